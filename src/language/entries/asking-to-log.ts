// The words that ask for something to be logged, and those that say as what.
import { pluralOf, RECORD_TYPES, TYPES } from "../../register/items/record-types.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { NOT } from "../negation.ts";

/** The words for each type, longest first, for use in a pattern. */
export const TYPE_WORDS = TYPES.flatMap((type) =>
  [type, ...RECORD_TYPES[type].words].map((word) => ({ type, word })),
)
  .filter(({ word }) => word.length > 1 && !TYPES.some((one) => word.endsWith("s") && one !== word))
  .sort((one, other) => other.word.length - one.word.length);

/** Words for a type that count only after a verb, as in "log a bug". */
export const LOOSE_TYPE_WORDS = new Map<string, ItemType>([
  ["q", "question"],
  ["query", "question"],
  ["to-do", "action"],
  ...["bug", "problem", "prob", "defect"].map((word) => [word, "issue"] as const),
]);

export const SINGULAR = new Map([
  ...TYPE_WORDS.map(({ word, type }) => [word, type] as const),
  ...LOOSE_TYPE_WORDS,
]);
export const PLURAL = new Map([
  ...TYPES.map((type) => [pluralOf(type), type] as const),
  ...[...SINGULAR].map(([word, type]) => [`${word}s`, type] as const),
]);

export const anyOf = (words: Iterable<string>) =>
  [...words].sort((one, other) => other.length - one.length).join("|");

export const RAISING_VERBS =
  "log|raise|record|track|add|capture|register|file|open|create|flag|note|put|pop|stick|enter|jot";
export const THE_LOG = "(?:to|in|on|into|onto) (?:the|our|your) (?:\\w+ )?(?:log|list|register|tracker)";

const [ONE, MANY] = [SINGULAR, PLURAL].map((words) => anyOf(words.keys()));
const IT = "(?:it|this|that|the same)(?: one)?";
const AMONG = `(?:to|in|on|with|among) the (?:open )?(?<many>${MANY})`;
const PLACED = `(?:${THE_LOG}|on (?:the )?record|in writing|as an? (?:\\w+ )?(?:${ONE})|${AMONG})`;

/** Each of these asks for it by itself. */
const ORDERS = [
  `(?:log|raise|record|track|capture)(?: ${IT})?`,
  `(?:add|put|pop|stick|jot|flag|file) ${IT}(?: down| in)?`,
  `(?:write|note|get) ${IT} (?:down|up)`,
  `(?:${RAISING_VERBS}|write|get|go|be (?:written|put))(?: ${IT})?(?: down)? ${PLACED}`,
  "(?:be|get it|needs?|wants|worth) (?:logg|rais|record|track|not)(?:ed|ing)",
].join("|");
const WHOLE_ORDER = new RegExp(`^(?:${ORDERS})$`, "i");
const ORDER_IN_TEXT = new RegExp(
  `(?:[.!?,;] (?:so |and |do |just )?|\\b(?:you|we|please|pls|kindly|(?:can|should|must)(?: ${IT})?|(?:this|it) needs to) )(?:${ORDERS})(?=\\W*$|[,.!?]| (?:please|pls|for me|under|against|as)\\b)`,
  "i",
);
/** These only suggest it, so they count among words that are no part of the item. */
const LOG_TALK = new RegExp(
  String.raw`\b(?:${[
    "(?:log|raise|track|record|capture|register|note|jot|flag|add|document|minute) (?:it|this|that|the same)",
    "(?:to|you|please|pls|kindly) (?:log|record|raise|track|register|capture|minute)",
    "log (?:pls|please|under|for)",
    "(?:put|note|jot|write|get|stick|pop) (?:it |this |that )?(?:down|in\\b(?! \\w)|up\\b(?! \\w))",
    `(?:put|stick|pop|make|call) (?:it|this|that) (?:official|as an?|an? (?:${ONE}))`,
    "(?:logged|raised|recorded|tracked) as",
    "(?:needs?|worth|wants|be|get it) (?:logg|rais|record|track)(?:ed|ing)",
    "(?:for|on|in|to) (?:the|your) (?:(?:risk|issue|raid|action|decision) )?(?:radar|list|log|register|pile|record)",
    `on record|in writing|(?:an?|new|another) (?:\\w+ )?(?:${TYPES.join("|")}|task|to-?do|worry|q)`,
  ].join("|")})\b`,
  "i",
);

/** Whether these words ask for it, and say no more. */
export const onlyAsksToLog = (words: string) => WHOLE_ORDER.test(words);

/** Whether a clause of the text does, after the words that it is about. */
export const ordersLogging = (text: string) => ORDER_IN_TEXT.test(text);

/** Where words first speak of logging something, or -1. */
export const logTalkAt = (words: string) => words.search(LOG_TALK);

const NAMED = new RegExp(
  `(?:(?<=^|[.,!?…] |\\b(?:an?|new|another|as|also|um|so) |\\b(?:${RAISING_VERBS}|document) th(?:e|is|at) )(?<one>${ONE})|(?:for|on|in|to) the (?<of>${ONE}) (?:log|list|register)|${AMONG})(?![\\w'-])`,
  "gi",
);
const DENIED = new RegExp(`(?:${NOT}|\\b(?:than|such|much of|more of)) (?:\\w+ ){0,2}$`, "i");
/** Talk has these words in other senses. */
const EVERYDAY = /^(?:change|problem|prob|bug|variation|learning|threat|to do)s?$/;

/** The one type that the words round an item name: "call it a risk", "add it to the questions". */
export function typeNamedIn(words: string): ItemType | undefined {
  const named = [...words.matchAll(NAMED)].flatMap(({ index, groups: { one, of, many } = {} }) => {
    const word = (one ?? of ?? many ?? "").toLowerCase();
    const counts = !EVERYDAY.test(word) && !DENIED.test(words.slice(0, index));
    return (counts && (SINGULAR.get(word) ?? PLURAL.get(word))) || [];
  });
  return new Set(named).size === 1 ? named[0] : undefined;
}
