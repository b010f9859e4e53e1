// Where a loose sentence's clauses start and end.
import { type Stretch, trimmed } from "../sentences.ts";

const PAUSE = /[,;:.!?](?=\s|$)| [-|=]+ | (?=(?:so|but) )/g;
/** The space before a new clause, in a message with no punctuation. */
const RUN_ON =
  /(?<!\b(?:that|if|think|doubt|sure|hope|when|whether|because|says?|said|and|the|for)) (?=(?:(?:it|there|that|he|she)'s|we(?:'re|'ll| can| need)|i(?:'m|'ve|'d|'ll| had| want)|(?:can|could|would) you|you can|next time|no surprise|and (?:the|i|we|she|he|it|see))\b)/g;

/** Where nothing is punctuated, clauses can be `guessed` from their first words. */
export function clausesOf(plain: string, how: "marked" | "guessed"): Stretch[] {
  const runsOn = how === "guessed" && !/[,;:.!?] | - /.test(plain) ? plain.matchAll(RUN_ON) : [];
  const pauses = [...plain.matchAll(PAUSE), ...runsOn].sort((one, other) => one.index - other.index);
  return [0, ...pauses.map(({ index, 0: pause }) => index + pause.length)].flatMap(
    (start, at) => trimmed(plain, { start, end: pauses[at]?.index ?? plain.length }) ?? [],
  );
}
