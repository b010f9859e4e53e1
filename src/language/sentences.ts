import { plainForm } from "./words.ts";

/** A stretch of a text. */
export interface Stretch {
  start: number;
  end: number;
}

// Intl.Segmenter is no use here: it breaks after "e.g." and "Dr.", and never before a small letter.
const ENDING = /[.!?]+["')\]]*(?=\s)|\n/g;
const ABBREVIATION =
  /(?:\b(?:e\.?g|i\.?e|etc|vs|cf|approx|incl|no|nr|mr|mrs|ms|dr|st|jr|sr|prof|dept|ltd|inc|fig|ver|[a-z](?:\.[a-z])+)|(?:^|\s)[a-z]|\.\.)\.$/i;

/** The sentences of a text, each with its closing punctuation. A line break ends one too. */
export function sentencesOf(text: string): Stretch[] {
  const plain = plainForm(text);
  const ends: number[] = [];
  for (const { 0: mark, index } of plain.matchAll(ENDING)) {
    const soFar = plain.slice(ends.at(-1) ?? 0, index + mark.length);
    if (mark === "\n" || !(ABBREVIATION.test(soFar) || isInsideBrackets(soFar, plain.slice(index))))
      ends.push(index + mark.length);
  }
  return [...ends, plain.length].flatMap(
    (end, at) => trimmed(plain, { start: ends[at - 1] ?? 0, end }) ?? [],
  );
}

function isInsideBrackets(before: string, after: string): boolean {
  return before.lastIndexOf("(") > before.lastIndexOf(")") && /^[^(\n]{0,200}\)/.test(after);
}

/** Without the space at its ends. Undefined if that is all there is. */
export function trimmed(text: string, { start, end }: Stretch): Stretch | undefined {
  const part = text.slice(start, end);
  const lead = part.length - part.trimStart().length;
  return part.trim() ? { start: start + lead, end: start + part.trimEnd().length } : undefined;
}

export function wordCount(text: string): number {
  return text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
}

/** A word that a phrase cannot end on. */
export const DANGLING =
  /(?:^|\s)(?:a|an|the|of|to|for|from|with|by|on|in|at|as|and|or|but|if|that|than|is|are|was|were|be|been|not|no|very|too|so|has|have|had|will|its|their|our|my|your|about|until|since|before|after|between|into|per|via|dated|every|each|this|last|next|\w+n't)\s*$/i;

const WRAPS_FROM = 45;

/** Whether a line break only wraps a sentence, as in text that was pasted from a narrow page. */
export function isWrapped(line: string, next: string): boolean {
  if (/[.!?:]["')]?\s*$/.test(line) || /^\s*(?:[-*+•]|\d+[.)]|[\p{L} ]{1,20}:|\p{L}+ [-–])\s/u.test(next))
    return false;
  return (
    line.length >= WRAPS_FROM && (/^\s*[\p{Ll}(]/u.test(next) || DANGLING.test(line) || /,\s*$/.test(line))
  );
}

/** The lines of a text, with each wrapped one made whole. */
export function unwrapped(text: string): string[] {
  const lines: string[] = [];
  let last = "";
  for (const line of text.split("\n")) {
    if (line.trim() && isWrapped(last, line)) lines.push(`${lines.pop()?.trimEnd()} ${line.trim()}`);
    else lines.push(line);
    last = line;
  }
  return lines;
}

export function endsInBrackets(text: string): boolean {
  return text.lastIndexOf("(") > text.lastIndexOf(")");
}
