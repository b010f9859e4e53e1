import { Refusal } from "../base/errors.ts";
import { keysOf } from "../base/records.ts";
import { allOf, fold } from "../base/text.ts";
import { parseRef, refsIn } from "../register/items/refs.ts";
import { isOpen, type Status, statusLabel, WORKFLOW } from "../register/items/workflow.ts";
import type { Request } from "../register/operations/operations.ts";
import type { UpdateRequest } from "../register/proposals/requests.ts";
import { CHANGING_WORDS, lengthenTexts, nameStrays, strayPhrases } from "./accounting.ts";
import { selected, targetsOf } from "./clause-items.ts";
import { lengthenDescription, type Target, tellingWords } from "./descriptions.ts";
import { finish } from "./ending.ts";
import { asTitle } from "./entries/entry.ts";
import { fillerOf } from "./entries/framing.ts";
import { type Fields, readFields } from "./fields.ts";
import { type Kind, VALUES } from "./labels.ts";
import { isNegated } from "./negation.ts";
import type { Parts } from "./parts.ts";
import { asksToMove, asksToStart, isHedged, MOVING_WORDS, REPLACING_WORDS } from "./plain-asking.ts";
import { answer, besideMitigation, respond, wordsFor } from "./responses.ts";
import { DANGLING } from "./sentences.ts";
import { cardInView, type Situation, settingOf } from "./situation.ts";
import { stanceOf } from "./stance.ts";
import { CERTAINTY } from "./targets.ts";
import { joinReason, markNamedValues, markResponse, markValues, mendRoles } from "./unmarked-values.ts";
import { typesIn } from "./vocabulary.ts";
import { plainForm } from "./words.ts";

/** What a kind of clause does to one item. Undefined if it makes no sense of that item. */
type Verb = (target: Target, parts: Parts) => (Fields & { reviewed?: true }) | undefined;

const VERBS = {
  set_fields: (_, parts) => ({ note: parts.text("note"), response: parts.text("response") }),
  note: (target, parts) => ({ note: wordsFor("note", target, parts) }),
  mitigation: (target, parts) => (target.type === "question" ? answer : respond("mitigation"))(target, parts),
  answer,
  close: finish,
  failed: moveTo(({ type }) => WORKFLOW[type].wentWrong),
  start: moveTo(({ type }) => WORKFLOW[type].underWay),
  reopen: moveTo(({ type, status }) =>
    isOpen(status) && status !== WORKFLOW[type].underWay ? undefined : WORKFLOW[type].open[0],
  ),
  supersede: moveTo(({ type }) => WORKFLOW[type].done.find((status) => status === "superseded")),
  void: moveTo(() => "void"),
  reviewed: (_, parts) => ({ reviewed: true, note: parts.text("note") }),
} satisfies Partial<Record<Kind, Verb>>;

export function isChanging(kind: Kind): kind is keyof typeof VERBS {
  return kind in VERBS;
}

const NEEDS_WORDS: Kind[] = ["note", "mitigation", "answer"];
const SAYS_NOTE = /\b(?:note|comment)\b/;
/** A "might" in an item's description is no doubt about it. Starting ends nothing, so it needs no set words. */
function isMoveAsked({ kind, mended, filler, tagging }: Parts): boolean {
  const isPlain = asksToMove(kind, mended) || asksToMove(kind, filler.replaceAll(/…|\.{3}/g, "it"));
  return isPlain || (kind === "start" && tagging.clarity > CLEAR_START && !isHedged(mended));
}
const CLEAR_START = 0.8;

export async function readChanging(
  situation: Situation,
  parts: Parts,
  kind: keyof typeof VERBS,
): Promise<Request[] | undefined> {
  // An order is no title, though under a card nothing else need ask for a new one.
  const isOrder = parts
    .spans("title")
    .some(({ text }) => /\b(?:give|assign|make|set|put) (?:it|that)\b/i.test(text));
  if (isOrder && !REPLACING_WORDS.title.test(parts.filler)) parts.recast("title", "filler");
  if (kind === "set_fields") markValues(parts);
  if (kind !== "note") markNamedValues(settingOf(situation, parts.names), parts);
  mendRoles(parts);
  if (kind === "close") joinReason(parts);
  if (deniesValue(parts) && !givesAnother(parts)) return asRemark(situation, parts);
  if (!isMoveAsked(parts)) return asRemark(situation, parts, true);
  const linked = kind === "set_fields" && onlyLinks(parts);
  if (linked) return [{ kind: "update", changes: [linked] }];
  if (!NEEDS_WORDS.includes(kind)) await lengthenDescription(situation, parts);
  lengthenTexts(parts, MOVING_WORDS[kind]);
  if (kind === "answer" || kind === "mitigation") markResponse(parts);
  const chosen = await selected(situation, parts);
  const targets = chosen?.items ?? (await targetsOf(situation, parts, (target) => suits(kind, target)));

  // A remark that asks for no note is not put on an item that it may have nothing to do with.
  const isUnasked =
    kind === "note" && !/\b(?:note|comment|add|update|jot|log|record|put)\b/i.test(parts.whole);
  if (isUnasked && parts.certainty <= CERTAINTY.faint) return undefined;
  // One answer rarely fits several questions, so that has to be asked for.
  if (kind === "answer" && targets.length > 1 && !REPLACING_WORDS.response.test(parts.filler))
    return undefined;
  if (!mayReplace(parts, targets)) return asRemark(situation, parts);
  const strays = strayPhrases(parts, CHANGING_WORDS, MOVING_WORDS[kind]);
  const isStarted = kind !== "start" && asksToStart(fillerOf(parts.tagging.spans));
  const isAllRemark = !parts.has("note", "response") && !/\b(?:note|comment|add|update)\b/.test(parts.filler);
  const breaksOff = parts.spans("note").some(({ text }) => DANGLING.test(text));
  if (
    kind === "note" &&
    ((strays.length > 0 && !isStarted && !(parts.has(...VALUES) && SAYS_NOTE.test(parts.filler))) ||
      hasLooseValue(parts) ||
      isAllRemark ||
      breaksOff)
  )
    return asRemark(situation, parts);
  nameStrays(
    parts,
    MOVING_WORDS[isStarted ? "start" : kind],
    targets.flatMap(({ title }) => tellingWords(title)),
  );

  const changes: UpdateRequest[] = [];
  for (const target of targets) {
    const effect = VERBS[kind](target, parts);
    if (!effect && kind === "reopen" && /^re-?open\b/i.test(parts.whole) && targets.length === 1)
      throw new Refusal(`${target.ref} is already open. To add to it, say "note ${target.ref}: …".`);
    if (!effect) return undefined;
    const fields = { ...(await readFields(situation, parts, target)), ...retitled(parts, target) };
    const status = isStarted ? WORKFLOW[target.type].underWay : undefined;
    const change = withNoteReaders({ ...fields, ...(status && { status }), ...withoutBlanks(effect) }, kind);
    changes.push({
      ref: target.ref,
      ...handedOver(besideMitigation(situation, change, target, parts), target, chosen?.from),
    });
  }
  if (parts.has("visibility")) refuseIdleSharing(targets, changes);
  // In "wrong ref, I-9" there is no note.
  const isRetracted = kind === "set_fields" && cardInView(situation) && stanceOf(parts.message).retracts;
  const asks = ({ ref: _, ...change }: UpdateRequest) =>
    Object.keys(change).some((name) => name !== "note" || !isRetracted);
  if (changes.some(asks)) return [{ kind: "update", changes }];

  // "Sorry, I meant I-9" names an item and nothing to do to it.
  const waiting = cardInView(situation)?.request;
  const [only, ...others] = waiting?.kind === "update" ? waiting.changes : [];
  if (!only || others.length > 0 || targets.some(({ ref }) => ref === only.ref)) return undefined;
  return [{ kind: "update", changes: targets.map(({ ref }) => ({ ...only, ref })) }];
}

/** "They are the same story, so tie I-3 and I-2 together" has two refs, which outrank any description of them. */
function onlyLinks(parts: Parts): UpdateRequest | undefined {
  const [ref, links, ...others] = refsIn(parts.whole);
  const asks = /\b(?:link|tie|join|connect)\b/.test(parts.filler) && !isNegated(parts.whole);
  const isMuddled =
    parts.spans("item").length !== 1 || refsIn(parts.spans("item")[0]?.text ?? "").length !== 1;
  if (!ref || !links || others.length > 0 || !asks || !isMuddled || parts.has("unlink", ...VALUES))
    return undefined;
  parts.take("item", "link");
  return { ref, links };
}

/** The reading that loses least: all of the clause, as a note on the item that it names. */
async function asRemark(situation: Situation, parts: Parts, mayMove = false): Promise<Request[] | undefined> {
  const isAbout = parts.has("item") && (parts.kind === "note" || parts.tagging.clarity > 0.5);
  const names = isAbout || parts.tagging.spans.some(({ words }) => words.some(({ mark }) => mark === "ref"));
  const isQuestion = parts.kind !== "note" && /\?\s*$/.test(parts.whole);
  if (!names || isQuestion || refsIn(parts.whole).length > 3) return undefined;
  const targets = await targetsOf(situation, parts);
  if (!targets.every(({ ref }) => parseRef(ref))) return undefined;
  parts.explainAll();
  parts.certainty *= 0.7;
  const [only] = targets;
  if (only && mayMove && !isHedged(parts.whole)) {
    if (parts.kind === "close" && targets.length === 1 && tellsOfDoing(only, parts.whole))
      return [
        {
          kind: "update",
          changes: [{ ref: only.ref, status: WORKFLOW[only.type].finished, note: parts.whole }],
        },
      ];
    parts.remarks.push(onlyANote(parts.kind, only));
  }
  return [{ kind: "update", changes: targets.map(({ ref }) => ({ ref, note: parts.whole })) }];
}

/** "They opened the firewall" ends the wait for them "to open the firewall". */
function tellsOfDoing({ type, title, status }: Target, text: string): boolean {
  const verbs = [...title.toLowerCase().matchAll(/(?:^|\bto )([a-z]{3,}?)e? /g)].map(([, stem]) => stem);
  const isDone = verbs.some((stem) => new RegExp(`\\b${stem}\\w?ed\\b`, "i").test(text));
  return (
    !!WORKFLOW[type].endsWithNews && isOpen(status) && isDone && !/\b(?:but|only|some|wrong)\b/i.test(text)
  );
}

/** For a note that may have been meant to do more. */
export function onlyANote(kind: Kind, { ref, type }: Pick<Target, "ref" | "type">): string {
  const { finished, wentWrong, underWay } = WORKFLOW[type];
  const status =
    kind === "close" ? finished : kind === "failed" ? wentWrong : kind === "start" ? underWay : undefined;
  return `That is only a note, and changes no field.${status ? ` If you meant more, say "${ref} is ${statusLabel(status)}".` : ""}`;
}

/** What comes after one of these is said afresh, even with no punctuation. */
const FRESH_START = /[,;:.!?]| - | (?:so|but|yeah|ok|okay|let's|that's|(?:is|was|has|does)(?:n't)? it)(?= )/i;

/** "Don't give it to Tom" names a value, and asks for the opposite. */
function deniesValue({ tagging: { spans }, whole }: Parts): boolean {
  const first = spans.findIndex(({ role }) => VALUES.includes(role));
  const before = spans
    .slice(0, Math.max(first, 0))
    .map(({ role, text }) => (role === "filler" ? plainForm(text) : role === "item" ? "that" : ","));
  const clause = ` ${before.join(" ")} `.split(FRESH_START).at(-1) ?? "";
  // "It won't be ready until Friday" gives that day.
  if (spans[first]?.role === "due" && /\b(?:un)?till? +$/i.test(clause)) return false;
  // "No" answers the card, or says that a field is empty.
  return isNegated(clause.replace(/\b(?:no|without)\b/gi, "")) || /\bun-?accept/i.test(whole);
}

/** "I won't make the 30th. Can we say 12 May?" denies one value, which is then passed over, and gives another. */
function givesAnother(parts: Parts): boolean {
  const [first, second] = parts.spans(...VALUES);
  if (!first || second?.role !== first.role) return false;
  first.role = "filler";
  const between = parts.message.slice(first.words[0]?.start, second.words[0]?.start);
  return FRESH_START.test(between) && !deniesValue(parts);
}

/** In a note, a name or a day is more often part of what is said than a field. */
function hasLooseValue(parts: Parts): boolean {
  return (
    parts.has(...VALUES) &&
    !/\b(?:give|assign\w*|own\w*|due|priority|make|set|push|move|score|likelihood|impact|defer|extend|and (?:\w+ ){0,3}note)\b/.test(
      parts.filler,
    )
  );
}

/** Text that nothing asked to replace is left out, if there is another change to make. */
function mayReplace(parts: Parts, targets: Target[]): boolean {
  const isNew = targets.every(({ ref }) => !parseRef(ref));
  if (isNew && parts.has("response") && !REPLACING_WORDS.response.test(parts.filler)) return false;
  const unasked = keysOf(REPLACING_WORDS).filter((role) => {
    if (!parts.has(role) || isNew || REPLACING_WORDS[role].test(parts.filler)) return false;
    if (role !== "response") return parts.kind === "set_fields";
    return (
      parts.kind === "set_fields" ||
      (NEEDS_WORDS.includes(parts.kind) && targets.some(({ response }) => response))
    );
  });
  for (const role of unasked) parts.recast(role, "topic");
  return unasked.length === 0 || (parts.kind === "set_fields" && parts.has(...VALUES));
}

/** Words about sharing that would change nothing get the plain fact, so that nobody thinks that they shared it. */
function refuseIdleSharing(targets: Target[], changes: UpdateRequest[]): void {
  const isIdle = changes.every(({ ref, visibility, ...rest }) => visibility !== "shared" && isEmpty(rest));
  if (!isIdle || !targets.every(({ ref, visibility }) => parseRef(ref) && visibility === "internal")) return;
  const refs = targets.map(({ ref }) => ref);
  const isMeant = changes.every(({ visibility }) => visibility === "internal");
  const reason = `${allOf(refs)} ${refs.length > 1 ? "stay" : "stays"} internal: the team sees it, and the client does not.`;
  throw new Refusal(reason, { code: "not-shared", value: isMeant ? undefined : refs.join(" ") });
}

const isEmpty = (fields: object) => Object.keys(fields).length === 0;

/** What is handed over from someone replaces them where they stand, as owner, assignee or both. */
function handedOver(change: Fields, { owner, assignee }: Target, from: string | undefined): Fields {
  const to = change.owner ?? change.assignee;
  if (!from || !to) return change;
  return {
    ...change,
    owner: owner?.id === from ? to : undefined,
    assignee: assignee?.id === from ? to : undefined,
  };
}

function suits(kind: Kind, { type, status }: Target): boolean {
  const { response, wentWrong, underWay, done } = WORKFLOW[type];
  if (kind === "answer" || kind === "mitigation") return response === kind;
  if (kind === "reopen") return !isOpen(status);
  if (kind === "supersede") return done.includes("superseded");
  return isOpen(status) && (kind !== "failed" || !!wentWrong) && (kind !== "start" || !!underWay);
}

function moveTo(statusOf: (target: Target) => Status | undefined): Verb {
  return (target, parts) => {
    const status = statusOf(target);
    return status && { status, note: parts.text("note", "response", "title") };
  };
}

/** A new title, or for a card's line a new type. */
function retitled(parts: Parts, { ref }: Target): Fields & { type?: string } {
  if (parts.kind !== "set_fields") return {};
  const title = parts.text("title");
  const type = parseRef(ref) ? undefined : parts.value("type", (typed) => typesIn(fold(typed))[0]);
  return withoutBlanks({ title: title && asTitle(title), type });
}

/** "A shared note" says who reads the note, not who reads the item. */
function withNoteReaders({ visibility, ...change }: Fields, kind: Kind): Fields {
  if (!visibility) return change;
  return kind === "note" ? { ...change, noteVisibility: String(visibility) } : { ...change, visibility };
}

function withoutBlanks<T extends object>(fields: T): Partial<T> {
  const kept: Partial<T> = { ...fields };
  for (const name in kept) if (kept[name] === undefined) delete kept[name];
  return kept;
}
