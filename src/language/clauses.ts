// The network proposes where a message's clauses start. Code keeps only the cuts that the words bear out.

import { SINGULAR } from "./entries/asking-to-log.ts";
import { typeStated } from "./entries/framing.ts";
import type { Clause } from "./tagger.ts";
import { typesIn } from "./vocabulary.ts";
import { LINE_BREAK } from "./words.ts";

/** Clauses that stand side by side, as one. */
export function asOneClause(clauses: Clause[]): Clause | undefined {
  const [first, second] = clauses;
  if (!first || !second) return first;
  // Small talk says little about what the rest asks for.
  const weights = clauses.map((clause) => clause.words.length * (likeliest(clause) === "none" ? 0.3 : 1));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const chanceOf = (kind: string) =>
    clauses.reduce(
      (sum, one, at) =>
        sum + (one.kinds.find((other) => other.kind === kind)?.chance ?? 0) * (weights[at] ?? 0),
      0,
    ) / total;
  return {
    words: clauses.flatMap(({ words }) => words),
    kinds: first.kinds
      .map(({ kind }) => ({ kind, chance: chanceOf(kind) }))
      .sort((one, other) => other.chance - one.chance),
    as(kind) {
      const taggings = clauses.map((clause) => clause.as(kind));
      return {
        kind,
        spans: taggings.flatMap(({ spans }) => spans),
        clarity: Math.min(...taggings.map(({ clarity }) => clarity)),
      };
    },
  };
}

const likeliest = ({ kinds }: Clause) => kinds[0]?.kind ?? "none";
const isStatement = (clause: Clause) => /^(?:raise_|none$|note$|outside$)/.test(likeliest(clause));
const hasTitle = (clause: Clause) => clause.as(likeliest(clause)).spans.some(({ role }) => role === "title");
const namesItem = (clause: Clause) =>
  clause.as(likeliest(clause)).spans.some(({ role, words }) => role === "item" && words.length > 1) ||
  clause.words.some(({ mark }) => mark === "ref");

/** "And also the hosting risk" goes on with the request before it. */
const onlyNamesItem = (clause: Clause) =>
  clause
    .as(likeliest(clause))
    .spans.every(
      ({ role, words }) =>
        role === "item" || words.every(({ text }) => /^(?:and|also|too|plus|as|well|\W)$/.test(text)),
    );

/** `standsAlone` tells whether a sentence plainly is a record of its own, as "Tom to ring them" is. */
export function settledClauses(clauses: Clause[], standsAlone: (clause: Clause) => boolean): Clause[] {
  if (clauses.some(countsSeveral)) return clauses;
  const groups: Clause[][] = [];
  for (const clause of clauses) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    if (!group || !last || isCut(last, clause, standsAlone)) groups.push([clause]);
    else group.push(clause);
  }
  return groups.flatMap((group) => asOneClause(group) ?? []);
}

/** "Two risks came up at the board" is neither of them. */
export function onlyAnnounces(clause: Clause): boolean {
  return countsSeveral(clause) && clause.as(likeliest(clause)).spans.every(({ role }) => role === "filler");
}

const COUNTS = /^(?:two|three|four|five|2|3|4|5|both|couple|few|several)$/;
const COUNTED = /^(?:things|problems|items|snags|bugs|jobs|points|worries|concerns|bits)$/;

/** "Two problems", "a question and an issue". */
function countsSeveral({ words }: Clause): boolean {
  const isPluralType = (word: string) =>
    COUNTED.test(word) || (word.endsWith("s") && typesIn(word).length > 0);
  const opening = words.slice(0, 12).map(({ text }) => text);
  const named = opening.filter(
    (word, at) => /^(?:an?|one)$/.test(opening[at - 1] ?? "") && typesIn(word).length > 0,
  );
  return (
    named.length > 1 ||
    opening.some((word, at) => COUNTS.test(word) && opening.slice(at + 1, at + 4).some(isPluralType)) ||
    /\ball \w+s :/.test(opening.join(" "))
  );
}

function isCut(last: Clause, next: Clause, standsAlone: (clause: Clause) => boolean): boolean {
  const joint = [last.words.at(-1)?.text, next.words[0]?.text];
  const startsSentence = joint.some((word) => word === LINE_BREAK || /^[.!?;]$/.test(word ?? ""));
  if (
    joint.includes(LINE_BREAK) &&
    typesIn(next.words.find(({ text }) => /\p{L}/u.test(text))?.text ?? "").length > 0
  )
    return true;
  if (!startsSentence && !isStatement(last) && onlyNamesItem(next)) return false;
  const isRaising = likeliest(next).startsWith("raise_");
  // An answer that goes on after an "and" is still one answer.
  if (
    /^(?:answer|mitigation)$/.test(likeliest(next)) &&
    likeliest(last) === likeliest(next) &&
    !namesItem(next)
  )
    return false;
  // "And also a risk that…" labels a second item, and "and add a note that…" is a second change.
  if (
    isRaising &&
    joint.some((word) => /^(?:and|also|plus|\W)$/.test(word ?? "") || SINGULAR.has(word ?? "")) &&
    likeliest(last) !== "none" &&
    hasTitle(next) &&
    typeStated(next) &&
    (hasTitle(last) || namesItem(last))
  )
    return true;
  if (
    likeliest(next) === "note" &&
    !isStatement(last) &&
    next.words.slice(0, 6).some(({ text }) => /^(?:note|comment)$/.test(text))
  )
    return true;
  // In "we are not going ahead, so close D-2" the first part is the reason.
  const isReason =
    /^so$/.test(next.words.find(({ text }) => /\w/.test(text))?.text ?? "") && !isStatement(next);
  if (isReason && likeliest(last).startsWith("raise_") && !typeStated(last) && namesItem(next)) return false;
  if (isStatement(next) && !namesItem(next)) {
    return (
      isRaising &&
      (isStatement(last) ? startsSentence && standsAlone(next) : startsSentence || standsAlone(next))
    );
  }
  // A change that names no item cannot follow a report: its words are more about that.
  return !(
    isStatement(last) &&
    !namesItem(last) &&
    !namesItem(next) &&
    likeliest(last) !== "none" &&
    likeliest(next) !== "list"
  );
}
