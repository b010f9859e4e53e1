// New items from a message: those that it asks for, and those that it only reports.

import { Refusal } from "../base/errors.ts";
import { isInternal } from "../register/access/audience.ts";
import { FIELDS } from "../register/items/fields.ts";
import { STEP_TYPE } from "../register/items/record-types.ts";
import { refsIn } from "../register/items/refs.ts";
import type { ItemType } from "../register/items/workflow.ts";
import type { Request } from "../register/operations/operations.ts";
import type { CreateRequest } from "../register/proposals/requests.ts";
import { isCourtesy } from "./accounting.ts";
import { targetsOf } from "./clause-items.ts";
import { asOneClause } from "./clauses.ts";
import { typeNamedIn } from "./entries/asking-to-log.ts";
import { type Cue, cuesOf } from "./entries/cues.ts";
import { asTitle, type Entry, readEntry } from "./entries/entry.ts";
import { hasUnreadField, partiesIn } from "./entries/hints.ts";
import { type Opening, REMINDING } from "./entries/opening.ts";
import { createRuns, merged } from "./entries/runs.ts";
import { listedIn } from "./entries/several.ts";
import { cuesIn, guessType } from "./entries/type-guess.ts";
import type { Setting } from "./entries/values.ts";
import { isNegated } from "./negation.ts";
import type { Parts } from "./parts.ts";
import { plainReading, type Reading, raisingKind } from "./reading.ts";
import { sentencesOf, wordCount } from "./sentences.ts";
import { type Situation, settingOf } from "./situation.ts";
import type { Span, Tagger, Tagging } from "./tagger.ts";
import { type Names, plainForm, readWords } from "./words.ts";

/** What reading a message takes besides its words. */
export interface Reader {
  situation: Situation;
  names: Names;
  tagger: Tagger;
}

/** Below this the network is guessing at which words are which, and code goes without its hints. */
const CLEAR_ROLES = 0.15;

/** A doubt about one value, or about the chat, leaves the other hints standing. */
function clearSpans({ spans }: Tagging): Span[] {
  const isUnclear = ({ clarity = 1 }: Span) => clarity < CLEAR_ROLES;
  const lacksTitle = spans.some((span) => span.role === "title" && isUnclear(span));
  return spans.map((span) =>
    isUnclear(span) || (lacksTitle && span.role === "title") ? { ...span, role: "filler" } : span,
  );
}

/** The item or items after an opening. `context` is what led up to it. */
export async function readAsked(
  reader: Reader,
  text: string,
  opening: Opening,
  context = "",
): Promise<Reading> {
  const { situation, names, tagger } = reader;
  const setting = settingOf(situation, names);
  const words = text.slice(opening.end).trim();
  const stated = opening.given.type;
  if (!/[\p{L}\p{N}]/u.test(words)) {
    const refusal = new Refusal(`What is the ${stated ?? "item"}?`, {
      code: "no-words",
      value: `${stated ?? "log this"}:`,
    });
    return plainReading(raisingKind(stated ?? "issue"), [], { refusal });
  }

  // The network learned from whole requests, so it is shown the opening too, unless that names no type.
  const shown = stated ? text : " ".repeat(opening.end) + text.slice(opening.end);
  const isShort = text.length <= situation.limits.readerChars;
  const clause = isShort ? asOneClause(await tagger(shown, readWords(shown, names))) : undefined;
  const { type, share } = stated ? { type: stated, share: 1 } : guessType(setting, words, clause);
  const { each, given } = opening.several
    ? listedIn({ ...setting, type }, words, opening.several.count)
    : { each: [words], given: {} };
  const tagging = each.length === 1 && !opening.several ? clause?.as(raisingKind(type)) : undefined;
  const spans = tagging ? clearSpans(tagging) : [];
  const entries = each.map((one) =>
    readEntry(setting, spans.length > 0 ? one.padStart(text.trimEnd().length) : one, {
      type,
      spans,
      given: merged([partiesIn(setting, type, tagging?.spans ?? []), opening.given, given]),
      isOneOfMany: each.length > 1,
      isTitle:
        stated && opening.end > 0
          ? (sentence) => type !== STEP_TYPE && hasCue(setting, sentence, { type, isFirm: true })
          : statesType(setting, type, one, spans),
    }),
  );
  // What follows a bare label, such as "risk:", is kept just as it was typed.
  const isAsTyped =
    /^\W*(?:new )?\w+ ?:\s*$/i.test(plainForm(text.slice(0, opening.end))) && !entries[0]?.hasFields;
  const items = entries.map(({ item }) => ({
    ...inSituation(situation, item),
    title: isAsTyped && words.indexOf(String(item.title)) < 2 ? item.title : asTitle(String(item.title)),
    description: [context, item.description].filter(Boolean).join("\n"),
  }));
  const isMiscounted = opening.several && each.length !== (opening.several.count ?? Math.max(each.length, 2));
  const remarks = entries.flatMap((entry) => entry.remarks);
  if (REMINDING.test(text)) remarks.push(NO_ALARM);
  const isDisputed = entries.some((entry) => hasLooseFields(entry) || hasUnreadField(spans, entry.item));
  // Of several sentences, any might have been the better title.
  const isChosen = entries.some(({ item }) => item.description);
  const isSettled = remarks.length === 0 && !isMiscounted && !context && !isDisputed && !isChosen;
  return plainReading(raisingKind(type), [{ kind: "create", items }], {
    remarks,
    confidence: isSettled ? share : share / 2,
  });
}

export const NO_ALARM =
  "I can't remind you at a set time, so this is an action, which the project's reminders and digests cover if they are on.";

const FIELD_WORDS =
  /\b(?:owner|owns?|assign\w*|due|deadline|priority|urgent|likelihood|impact|score|visible to|attention of|shared|client can see)\b|@/i;

/** Words of fields that no phrase accounted for, of which a language model might make more. */
function hasLooseFields({ item }: Entry): boolean {
  const title = String(item.title);
  const lacksParty = FIELDS.party.types.some((type) => type === item.type) && !item.party;
  // "For Tess" may be whose it is, and "no, it's a risk" a second thought.
  const isUnsettled =
    /^(?:no|sorry),? (?:it|an?|make)\b/i.test(title) || (/ for \p{Lu}\p{Ll}+$/u.test(title) && !item.owner);
  return (
    isUnsettled || FIELD_WORDS.test(`${title} ${item.description}`) || refsIn(title).length > 0 || lacksParty
  );
}

/** An opening that stands at the end, as in "the lift is stuck, log it". */
export function closingRequest(setting: Setting, text: string): Opening | undefined {
  const isAboutAnother = /\b(?:back|as (?:(?:our|the|my) (?:answer|reply)|done|fixed|answered|sorted))\b/i;
  if (refsIn(text).length > 0 || isAboutAnother.test(text)) return undefined;
  const runs = createRuns(setting, plainForm(text));
  const closings = sentencesOf(text).map(({ start, end }) => runs.closing(start, end));
  const { asked, type } = merged(closings.flatMap((one) => one?.run.phrases ?? []).map(({ given }) => given));
  const isSeveral = /\b(?:two|three|both)\b/i.test(text);
  const named = type ?? typeNamedIn(plainForm(text.slice(sentencesOf(text)[1]?.start ?? text.length)));
  return asked && closings[0]?.cut !== 0 && !isSeveral ? { end: 0, given: { type: named } } : undefined;
}

/** A new item keeps its message's link, and an action that is raised in an item's thread belongs to that item. */
export function inSituation({ link, threadItem, scope }: Situation, item: CreateRequest): CreateRequest {
  const parent = item.type === STEP_TYPE && isInternal(scope) && !item.links ? threadItem : undefined;
  return { belongsTo: parent, ...item, sourceUrl: link };
}

function hasCue(setting: Setting, sentence: string, { type, isFirm }: Cue): boolean {
  return cuesOf(setting, sentence).some((cue) => cue.type === type && cue.isFirm === isFirm);
}

/** The sentence that states the item: the one that the network points at, or else the one whose wording says so. */
function statesType(setting: Setting, type: ItemType, text: string, spans: Span[]) {
  const titles = spans.flatMap((span) => (span.role === "title" ? span.text.slice(0, 20) : []));
  const own = cuesIn(setting, text).filter((cue) => cue.type === type);
  const isFirm = own.some((cue) => cue.isFirm);
  return (sentence: string) =>
    titles.length > 0 && (!isFirm || titles.length === 1)
      ? titles.some((title) => sentence.includes(title))
      : hasCue(setting, sentence, { type, isFirm });
}

const REPORTING =
  /^(?:(?:for the record|fyi|heads up|ok|so|hi|hey|also|right|well|ugh|oh|hmm)[,:!-]* )*(?:ugh+|argh+|hmm+|oof|omg|btw|(?:so|oh|hi|hey)(?=,)|(?:(?:we|i)(?:'ve| have)? |it was |it has been )?(?:decided|agreed)(?: this morning| this afternoon| today)?(?: to| that)|we(?:'re| are) working on the (?:basis|assumption) that|(?:a )?bit (?:worried|concerned|nervous)(?: that)?|(?:my|our|the|one) (?:(?:main|big|biggest|only|other|real) )?(?:worry|concern|fear) is(?: that)?|there(?:'s| is) a (?:risk(?: that| of)?|chance(?: that|(?= the )))|(?:i'm|i am|we're|we are) (?:a bit |a little |quite |really |slightly )?(?:worried|concerned|nervous|anxious|uneasy|assuming)(?: that)?|we assume(?: that)?|fyi|heads up)[,:]? /i;

/** The title of a report starts after "we decided to" and the like, unless that would hide a "not". */
export function withoutReporting(sentence: string): string {
  const rest = sentence.slice(REPORTING.exec(plainForm(sentence))?.[0].length ?? 0);
  return wordCount(rest) >= 2 && !isNegated(rest.split(" ")[0] ?? "") && !/^(?:about|on|with)\b/i.test(rest)
    ? rest
    : sentence;
}

/** A clause that the network takes for a new item, though nothing in it asks for one. */
export async function readReported(
  situation: Situation,
  parts: Parts,
  type: ItemType,
): Promise<Request[] | undefined> {
  if (!parts.has("title") && parts.has("item")) {
    const sources = await targetsOf(situation, parts);
    return [{ kind: "create", items: sources.map(({ ref }) => ({ type, from: ref })) }];
  }
  // "Not to hire" is no title without the "we decided" before it.
  const isDeclined = type === "decision" && isNegated(parts.spans("title")[0]?.words[0]?.text ?? "");
  const spans = isDeclined ? [] : clearSpans(parts.tagging);
  const isOnlyRef = parts
    .spans("title")
    .some(
      ({ words }) =>
        words[0]?.mark === "ref" &&
        words.every(({ mark, text }) => mark === "ref" || isCourtesy(text) || isNegated(text)),
    );
  if (wordCount(parts.whole) < 2 || isOnlyRef) return undefined;
  const setting = settingOf(situation, parts.names);
  // Spaces stand in for the rest of the message, so that the spans keep their places.
  const end = parts.tagging.spans.at(-1)?.words.at(-1)?.end;
  const words = parts.whole.replace(/^(?:[\s,;.-]|and |also |(?:two|three|a couple of) things[:,] )+/i, "");
  const { item, remarks, hasFields } = readEntry(
    setting,
    words.padStart(parts.message.slice(0, end).trimEnd().length),
    {
      type,
      spans,
      given: partiesIn(setting, type, parts.tagging.spans),
      isTitle: statesType(setting, type, words, spans),
    },
  );
  parts.explainAll();
  parts.remarks.push(...remarks);
  const isDisputed =
    hasLooseFields({ item, remarks, hasFields }) ||
    hasUnreadField(spans, item) ||
    parts.spans("title").length > 1;
  if (remarks.length > 0 || isDisputed) parts.certainty *= 0.5;
  const title = asTitle(withoutReporting(String(item.title)));
  const status = item.status && UNDECIDED.test(parts.mended) ? undefined : item.status;
  return [{ kind: "create", items: [inSituation(situation, { ...item, title, status })] }];
}

const UNDECIDED =
  /\b(?:propos\w*|suggest\w*|needs? (?:a |to )?deci\w*|decision (?:is )?(?:needed|required)|to be (?:decided|made|agreed)|not (?:yet )?(?:decided|agreed|final))\b/i;
