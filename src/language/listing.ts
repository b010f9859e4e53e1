// A clause that the network takes for a list. It is read as any question is, and the network only tells what unknown words are.

import { Refusal } from "../base/errors.ts";
import { mapValues } from "../base/records.ts";
import { resolveDays } from "../register/dates/periods.ts";
import { findRefs } from "../register/items/refs.ts";
import { ownFields } from "../register/method/own-fields.ts";
import { termOf } from "../register/operations/filter-request.ts";
import type { Request } from "../register/operations/operations.ts";
import { readOwnFields } from "./fields.ts";
import type { Role } from "./labels.ts";
import type { Parts } from "./parts.ts";
import { ON_THIS, readListing } from "./questions/read-question.ts";
import { has, isA, NOT_KNOWN } from "./questions/token.ts";
import { clausesIn, type Hint, type Names } from "./questions/tokenize.ts";
import { lastShown, ownExchanges, type Situation } from "./situation.ts";
import type { Span } from "./tagger.ts";
import { plainForm } from "./words.ts";

const CONCEPTS: Partial<Record<Role, string>> = {
  topic: "topic",
  party: "topic",
  section: "section",
  person: "person",
  owner: "person",
  assignee: "person",
  raiser: "person",
  decider: "person",
  due: "period",
  raised: "period",
  changed: "period",
};
/** How sure the network must be that words set no condition. Those that do mostly come last. */
const CLEAR_FILLER = { leading: 0.7, trailing: 0.85 };
const LINKING = /^(?:link\w*|block\w*|connected|attached|parent|child\w*|steps?)$/;

/** Undefined if the words give no condition and name no list, since that is no request for everything. */
export function readList(situation: Situation, parts: Parts): Request[] | undefined {
  const { scope } = situation;
  const known: Names = {
    ...parts.names,
    milestones: parts.names.milestones?.map(({ name }) => name) ?? [],
    projects: [scope.project.name],
    fields: ownFields(scope),
    isClient: scope.role === "client",
  };
  const { fields, spoken } = ownConditions(situation, parts, known);
  const hints = [
    ...refHints(parts),
    ...pointerHints(situation, parts),
    ...parts.tagging.spans.flatMap((span) => hintsIn(situation, parts, span, known)),
    ...spoken,
  ];
  const lists = ownExchanges(situation).filter(({ filter }) => filter);
  const reading = readListing(
    plainForm(parts.whole),
    { ...known, hints },
    lists.map(({ said }) => said),
  );
  if (!reading) return undefined;
  parts.explainAll();
  if ("unplaced" in reading) {
    parts.strays.push(reading.unplaced);
    return [{ kind: "search", filter: {} }];
  }

  const filter = { ...reading.filter, ...(fields && { fields: { ...reading.filter.fields, ...fields } }) };
  if (reading.across || reading.measure)
    return [{ kind: "command", name: "summary", args: { ...reading, filter } }];
  return [{ kind: "search", filter, within: reading.narrows ? lists.at(-1)?.filter : undefined }];
}

/** In a list, a ref asks for what is linked to that item. */
function refHints({ whole }: Parts): Hint[] {
  const refs = findRefs(whole).map(({ start, end }) => whole.slice(start, end));
  const verbs =
    refs.length > 0
      ? whole
          .toLowerCase()
          .split(/\W+/)
          .filter((word) => LINKING.test(word))
      : [];
  return [...refs.map((ref) => ({ phrase: ref, kind: "linked", value: ref })), ...verbs.map(asFiller)];
}

/** So does "on this", where one item is in view. */
function pointerHints(situation: Situation, { whole }: Parts): Hint[] {
  const [, phrase] = ON_THIS.exec(plainForm(whole)) ?? [];
  const [ref, another] = situation.threadItem ? [situation.threadItem] : lastShown(situation);
  return phrase && ref && !another ? [{ phrase, kind: "linked", value: ref }] : [];
}

const asFiller = (phrase: string): Hint => ({ phrase, kind: "filler", value: "" });

function hintsIn(situation: Situation, parts: Parts, span: Span, known: Names): Hint[] {
  const phrase = plainForm(span.text);
  const tokens = clausesIn(phrase, known).flat();
  const kind = CONCEPTS[span.role];
  const isNew =
    has(tokens, NOT_KNOWN) || (kind === "topic" && !has(tokens, "section|person|project|choice|type|things"));
  const isMistaken =
    (kind === "period" && !isPeriod(situation, parts, span.text)) ||
    (kind === "person" && has(tokens, "person"));
  if (!isNew || isMistaken) return [];
  if (kind)
    return [{ phrase, kind, value: kind === "person" ? (parts.people(phrase)[0] ?? phrase) : span.text }];
  if (
    span.role !== "filler" ||
    !isWayOfAsking(
      parts.tagging.spans,
      span,
      tokens.map((token) => isA(token, "unknown")),
    )
  )
    return [];
  parts.certainty *= 0.8;
  return tokens.filter((token) => isA(token, "unknown")).map(({ words }) => asFiller(words));
}

function isPeriod(situation: Situation, { names }: Parts, typed: string): boolean {
  try {
    resolveDays({ ...situation, landmarks: names.milestones }, typed, "near");
    return true;
  } catch (error) {
    if (error instanceof Refusal) return error.code === "ambiguous";
    throw error;
  }
}

/** "Have a rummage for" is one. A word beside a type's, as in "which milestones slipped", says which of them are meant. */
function isWayOfAsking(spans: Span[], span: Span, areUnknown: boolean[]): boolean {
  const [before, after] = [-1, 1].map((step) => spans[spans.indexOf(span) + step]);
  // "What's Sam's mobile?" names no items at all, so its last word is what is asked for.
  if (!after && !spans.some(({ role }) => role === "type" || role === "status" || role === "due"))
    return false;
  // In "what's the tab for changes?" it is a figure that we do not know.
  if (/\bthe \w+ (?:for|of|on)\b/i.test(span.text) && /^wh/i.test(span.text)) return false;
  const picks = (after?.role === "type" && areUnknown.at(-1)) || (before?.role === "type" && areUnknown[0]);
  return (
    !picks &&
    spans.length > 1 &&
    (span.clarity ?? 0) >= (after ? CLEAR_FILLER.leading : CLEAR_FILLER.trailing)
  );
}

/** The lexicon knows a field's choices, but not a number, date or text that it may hold. */
function ownConditions(situation: Situation, parts: Parts, known: Names) {
  const isChoice = parts.spans("value").some(({ text }) => has(clausesIn(text, known).flat(), "choice"));
  const named = isChoice ? undefined : readOwnFields(situation, parts);
  return {
    fields: named && mapValues(named, (value) => termOf(value, parts.has("not"))),
    spoken: named ? parts.spans("field", "value", "not").map(({ text }) => asFiller(text)) : [],
  };
}
