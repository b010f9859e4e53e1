// A message and its situation in; the requests that it makes out, with how sure that is.
// Code reads whatever has a form. The network is asked only about what is left open.

import { isRefusal, Refusal } from "../base/errors.ts";
import { count, fold } from "../base/text.ts";
import { milestonesOf } from "../register/dates/milestone-days.ts";
import { refsIn } from "../register/items/refs.ts";
import { ownFields } from "../register/method/own-fields.ts";
import type { Request } from "../register/operations/operations.ts";
import { listTeam } from "../register/people/people.ts";
import { listSections } from "../register/projects/sections.ts";
import { correctLines } from "./card-lines.ts";
import { onCards } from "./cards.ts";
import { type Command, readCommand } from "./commands.ts";
import { withSpokenMarks, withSpokenRefs } from "./dictation.ts";
import { typeRaisedBy } from "./interpret.ts";
import type { Kind, Role } from "./labels.ts";
import { asSharing } from "./letting-see.ts";
import { readNotes } from "./notes/read-notes.ts";
import { withNewsOffered } from "./offers.ts";
import { isOtherLanguage } from "./other-languages.ts";
import { asksToUndo } from "./plain-asking.ts";
import { keptPrivate } from "./privacy.ts";
import { type Reader, readAsked } from "./raising.ts";
import { isExact, LIKELY, plainReading, type Reading, type Understanding } from "./reading.ts";
import { readReply } from "./replies.ts";
import { readByNetwork, readRequests } from "./requests.ts";
import { rewordCard } from "./rewording.ts";
import { LONGEST, readAgain } from "./second-reading.ts";
import { mayWantPrivacy, wantsPrivacy, withoutAsides } from "./sharing.ts";
import { cardInView, type Situation, settingOf } from "./situation.ts";
import type { Tagger } from "./tagger.ts";
import { asTalk } from "./talk.ts";
import { type Names, plainForm } from "./words.ts";

/** The confidence that needs no second opinion. A change is checked against its item, and a loose way of asking is not. */
const SURE = { change: 0.8, exact: 0.9, loose: 0.95 };
/** Below this a reading is not even offered. */
const WORTH_OFFERING = 0.15;
const MOST_OFFERED = 3;

/** Without a tagger only commands are read. `chosen` is a kind that the asker has picked. */
export async function understand(
  situation: Situation,
  tagger: Tagger | undefined,
  text: string,
  chosen?: Kind,
): Promise<Understanding> {
  const isTeam = situation.scope.role !== "client";
  const isPrivate = isTeam && wantsPrivacy(text);
  const kept = isPrivate ? withoutAsides(text) : text;
  const words = await asSharing(situation, withSpokenMarks(kept));
  let understood = await readText(situation, tagger, words, chosen).catch(refused);
  // Nobody asks to keep a mere remark from the client.
  const [best] = understood.readings;
  const asksNothing = !best || (best.requests.length === 0 && !best.refusal);
  if (kept !== text && !chosen && asksNothing && refsIn(words).length === 0)
    understood = await readText(situation, tagger, words, "raise").catch(refused);
  // A doubt is enough to keep words off a shared item, since the team can still share them afterwards.
  const keepsIn = (request: Request) =>
    isPrivate ||
    (isTeam && request.kind === "update" && situation.scope.audience === "internal" && mayWantPrivacy(text));
  const readings = [];
  for (const reading of understood.readings) {
    const requests = await Promise.all(
      reading.requests.map((one) => (keepsIn(one) ? keptPrivate(situation, one, text) : one)),
    );
    // An offer might put the words where the client reads them.
    const offers =
      isPrivate || (isTeam && reading.offers && mayWantPrivacy(text)) ? undefined : reading.offers;
    readings.push(onCards(situation, { ...reading, requests, offers }, text));
  }
  return { ...understood, readings };
}

function refused(refusal: unknown): Understanding {
  if (!(refusal instanceof Refusal)) throw refusal;
  return { by: "command", verdict: "sure", readings: [plainReading("set_fields", [], { refusal })] };
}

async function readText(situation: Situation, tagger: Tagger | undefined, text: string, chosen?: Kind) {
  const command = chosen ? undefined : await readCommand(situation, text);
  if (command && !command.hasText) return commanded(command, "sure");
  const reworded = chosen ? undefined : rewordCard(situation, text);
  if (reworded) return judged([plainReading("set_fields", [reworded], { confidence: LIKELY })]);
  if (!tagger) return commanded(command, "likely");
  refuseFloodOfRefs(situation, text);

  const reader = { situation, tagger, names: await namesIn(situation) };
  const readings = chosen ? await readAsChosen(reader, text, chosen) : await readFreely(reader, text);
  const understood = judged(readings);
  if (!command || command.request.kind === "create" || saysMore(readings[0], text)) return understood;
  return commanded(command, understood.verdict === "sure" ? "sure" : "likely");
}

/** "raise" leaves the type open. */
async function readAsChosen(reader: Reader, text: string, kind: Kind): Promise<Reading[]> {
  const type = typeRaisedBy(kind);
  return type || kind === "raise"
    ? [await readAsked(reader, text, { end: 0, given: { type } })]
    : readByNetwork(reader, text, kind);
}

/** What a client would like to have is a question for the team. */
const WISH =
  /^(?:\w+[,!] )?(?:(?:and|also) )?(?:(?:can|could|may) (?:we|i)|would it be possible to|any chance we could) (?:(?:also|please|maybe) )*(?:have|get|add|include) /i;
const HOW_IT_STANDS =
  /^where (?:are we(?: at)?|do we stand|have we got to) (?:with|on) (?:the )?([^,.?]{2,60})\??$/i;

async function readFreely(reader: Reader, text: string): Promise<Reading[]> {
  const { situation, names } = reader;
  const card = cardInView(situation);
  const corrected = card && correctLines(settingOf(situation, names), card, text);
  if (corrected) return [plainReading("set_fields", [corrected])];

  if (!card && asksToUndo(text)) return readByNetwork(reader, text, "undo");

  const readLine = async (line: string) =>
    ((await readRequests(reader, line)) ?? (await readByNetwork(reader, line)))[0];
  const notes = await readNotes(reader, text, readLine);
  const asked = notes ? [notes] : await readRequests(reader, text);
  if (asked) return asked;

  // "Q three" in a new item's words is a quarter, so those are read as they were typed.
  const spelled = text.length <= situation.limits.readerChars ? withSpokenRefs(text) : text;
  const ofRefs = spelled === text ? [] : await readByNetwork(reader, spelled);
  if (ofRefs[0]?.requests.some(({ kind }) => kind === "update" || kind === "get")) return ofRefs;

  const isForeign = isOtherLanguage(text);
  const readings =
    isForeign || text.length > situation.limits.readerChars ? [] : await readByNetwork(reader, text);
  const { threadItem, scope } = situation;
  const reply =
    threadItem && scope.role !== "viewer"
      ? await readReply(reader, threadItem, text, readings[0])
      : undefined;
  if (reply) return [reply];
  if (isForeign) return [plainReading("outside", [], { remarks: ["I read only English."] })];
  const second = threadItem ? undefined : await readAgain(reader, text, readings[0]);
  if (second) return [second];
  const all = asTalk(situation, text, readings);
  const [best, ...rest] = all;
  const isUnread = !best || best.requests.length === 0 || ["declined", "torn"].includes(verdictOn(best));
  if (isUnread && scope.role === "client" && WISH.test(plainForm(text)))
    return readAsChosen(reader, text, "raise_question");
  const [, topic] = (isUnread && !threadItem && HOW_IT_STANDS.exec(plainForm(text))) || [];
  if (topic)
    return [plainReading("list", [{ kind: "search", filter: { text: topic } }], { confidence: LIKELY })];
  const mayBeNews = best?.kind === "none" && !threadItem && scope.role !== "viewer" && text.length <= LONGEST;
  return mayBeNews ? [await withNewsOffered(situation, text, best), ...rest] : all;
}

function refuseFloodOfRefs({ limits }: Situation, text: string): void {
  const named = refsIn(text).length;
  if (named > 2 * limits.batchChanges)
    throw new Refusal(`That names ${count(named, "item")}, and I take up to ${limits.batchChanges} at once.`);
}

/** Whether the best reading leans on something said before: an item that it does not name, or a list to narrow. */
export function pointsBack({ readings: [best] }: Understanding): boolean {
  if (best?.kind === "list") return best.spans.some(({ role }) => role === "same");
  return isRefusal(best?.refusal, "no-item");
}

function judged(all: Reading[]): Understanding {
  const readings = all.filter(({ chance }) => chance >= WORTH_OFFERING).slice(0, MOST_OFFERED);
  return { by: "reader", verdict: verdictOn(readings[0]), readings };
}

function verdictOn(best: Reading | undefined): Understanding["verdict"] {
  if (!best) return "miss";
  if (best.kind === "outside") return "declined";
  const isQuestion = best.requests.length > 0 && best.requests.every(({ kind }) => kind === "search");
  if (best.kind === "list" && isQuestion && best.unexplained.length > 0) return "declined";
  if (best.chance < LIKELY) return best.kind === "none" ? "likely" : "torn";
  const isSettled =
    !isRefusal(best.refusal, "unknown-ref", "no-item", "invalid", "not-shared") && best.kind !== "help";
  // A remark may be a record in words that the reader does not know, so a model gets to see it.
  const isRemark = best.kind === "none" && best.spans.flatMap(({ words }) => words).length > 3;
  const isChange = best.requests.length > 0 && best.requests.every(({ kind }) => kind === "update");
  const least = !isExact(best) ? SURE.loose : isChange && best.spans.length > 0 ? SURE.change : SURE.exact;
  return best.confidence >= least && best.unexplained.length === 0 && isSettled && !isRemark
    ? "sure"
    : "likely";
}

/** Several readers ask in one turn. */
const looked = new WeakMap<Situation, Promise<Names>>();

export function namesIn(situation: Situation): Promise<Names> {
  const names = looked.get(situation) ?? lookUpNames(situation);
  looked.set(situation, names);
  return names;
}

async function lookUpNames({ db, scope, aliases }: Situation): Promise<Names> {
  const [team, sections, milestones] = await Promise.all([
    listTeam(db, scope),
    listSections(db, scope),
    milestonesOf({ db, scope }),
  ]);
  const people = [...team, ...(scope.person ? [scope.person] : [])].map(({ name }) => name);
  const mentioned = Object.keys(aliases).filter(
    (name) => !people.some((one) => fold(one) === name) && /^[\da-f-]{36}$|^$/.test(aliases[name] ?? ""),
  );
  return {
    people: [...new Set([...people, ...mentioned])],
    clients: team.filter(({ role }) => role === "client").map(({ name }) => name),
    sections: sections.flatMap(({ title, number }) => (number ? [title, number] : [title])),
    fields: ownFields(scope).map(({ name }) => name),
    milestones,
    project: fold(scope.project.name).split(" "),
  };
}

const COMMAND_KINDS = {
  search: "list",
  get: "show",
  create: "raise_issue",
  update: "set_fields",
  command: "help",
} as const;

function commanded(command: Command | undefined, verdict: Understanding["verdict"]): Understanding {
  if (!command) return { by: "command", verdict: "miss", readings: [] };
  return {
    by: "command",
    verdict,
    readings: [
      plainReading(COMMAND_KINDS[command.request.kind], [command.request], {
        remarks: command.remark ? [command.remark] : [],
      }),
    ],
  };
}

const FREE_TEXT: Role[] = ["filler", "title", "note", "response", "item", "topic"];

/** Whether a command's free text turned out to hold a field, a filter or a second request. */
function saysMore(reading: Reading | undefined, text: string): boolean {
  if (!reading || reading.requests.length === 0) return isRefusal(reading?.refusal, "ambiguous");
  // Words that the network takes for new items are still the command's text.
  if (reading.requests.every(({ kind }) => kind === "create")) return false;
  const isSeveral =
    reading.requests.flatMap((one): unknown[] => (one.kind === "update" ? one.changes : [one])).length > 1;
  // What follows "close I-8:" is its resolution, even if that names another item.
  if (/^\S+ \S+ ?:/.test(text) || isSeveral) return isSeveral;
  const isClosing = reading.kind === "close" && reading.spans.some(({ role }) => role === "response");
  return (
    reading.unexplained.length === 0 &&
    (isClosing || reading.spans.some(({ role }) => !FREE_TEXT.includes(role)))
  );
}
