// A document's fields, which are lines such as "Owner: Ana".
import { readKind } from "../read/choices.ts";
import { KNOWN, kindNamedIn, type Meaning, meaningsOf } from "../read/header-words.ts";
import type { Part } from "./grid.ts";

export const LABELLED = /^(\p{L}[^:.\n]{0,39}):(?:\s(.*))?$/su;

/** What stands where a log has no item yet. */
export const NO_ITEM = /^\W?(?:currently )?none\b(?! of )/i;

export function isKnown(label: string): boolean {
  return meaningsOf(label).some(({ weight }) => weight >= KNOWN);
}

/** Whether a label is a known header for one of these. */
export function labels(label: string, ...subjects: Meaning["subject"][]): boolean {
  return meaningsOf(label).some(({ subject, weight }) => weight >= KNOWN && subjects.includes(subject));
}

export function labelOf(line = ""): string {
  return LABELLED.exec(line)?.[1] ?? "";
}

/** Before a further label: a bar, a dash, the end of a clause, or a value of one word. */
const BEFORE_LABEL =
  /(?: ([|·•]) | [-–—→] |[,;] |(?<=\.) |(?<=^[\p{L} ]{1,24}: \p{L}{1,12}) )(?=(\p{L}[\p{L} ]{0,24}): )/gu;

/** One line can hold several labels, as in "Likelihood: High | Impact: Low" and "Flood - Mitigation: Sandbags". */
export function linesOf(part: Part | undefined): string[] {
  if (!part || !("text" in part) || part.code) return [];
  const parted = (gap: string, bar: string | undefined, label: string) =>
    bar || (/^\p{Lu}/u.test(label) && isKnown(label) && !readKind(label)) ? "\n" : gap;
  return part.text
    .split("\n")
    .flatMap((line) => withColon(line.trim()).replace(BEFORE_LABEL, parted).split("\n"));
}

const PLAIN_FIELDS = ["description", "likelihood", "impact", "mitigation", "reason", "owner"] as const;

/** "Mitigation" alone, or before a dash or a full stop, is a label too. Bold type set it apart in the document. */
function withColon(line: string): string {
  const [, label = "", value = ""] =
    /^(\p{Lu}\p{L}{2,15}(?: \p{L}{2,12})?)(?:\.?$|(?:\.| [-–—]) (.+))/su.exec(line) ?? [];
  const isPlain = labels(label, ...PLAIN_FIELDS);
  return isPlain && !kindNamedIn(label.split(" ").at(-1) ?? "") ? `${label}: ${value}`.trim() : line;
}
