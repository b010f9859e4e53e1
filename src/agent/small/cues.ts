import { fold } from "../../base/text.ts";
import type { Section } from "../../register/sections.ts";
import { findChoice } from "../../register/words.ts";
import { type ItemType, PRIORITIES, type Priority, type Status, TYPES } from "../../register/workflow.ts";

// What code can read in a message by itself. The words are English; names, refs and scores are any language's.

const TYPE_CUES: Record<ItemType, RegExp> = {
  question: /\b(?:questions?|qs?)\b/,
  risk: /\brisks?\b/,
  issue: /\bis+ues?\b/,
  action: /\bactions?\b/,
  decision: /\bdecisions?\b/,
  assumption: /\bassumptions?\b/,
  dependency: /\bdependenc(?:y|ies)\b/,
};

const STATUS_CUES: Record<Status | "done", RegExp> = {
  open: /open|outstanding|active|\bun(?:answered|resolved)/,
  mitigating: /\bmitigat/,
  in_progress: /progress|\bstart|\bworking on|\bwip\b/,
  answered: /\banswer/,
  resolved: /\bresolv|\bfixed|\bsolved|\bsorted|\bdone\b/,
  occurred: /\boccur|\bhappen|\bmateriali/,
  closed: /\bclos|\bdone\b|\bfixed|\bfinished/,
  done: /\bdone\b|\bfinished|\bcomplete|\bclosed/,
  proposed: /\bproposed/,
  decided: /\bdecided/,
  superseded: /\bsupersed/,
  confirmed: /\bconfirmed/,
  disproved: /\bdisprov/,
  met: /\bmet\b/,
  missed: /\bmissed/,
  void: /\bvoid|\bmistake|\bduplicate|\bdelete/,
};

const WEEKDAY = "(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?";
const MONTH =
  "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";
const NUMBER = "\\d\\d?(?:st|nd|rd|th)?";
const DAYS = [
  "\\d{4}-\\d\\d-\\d\\d",
  "\\d\\d?/\\d\\d?(?:/\\d{2,4})?",
  `(?:${WEEKDAY},? )?(?:${NUMBER} (?:of )?${MONTH}|${MONTH} ${NUMBER})(?: \\d{4})?`,
  `(?:${WEEKDAY},? )?(?:the )?\\d\\d?(?:st|nd|rd|th)(?! one)`,
  `(?:(?:next|last|this) )?${WEEKDAY}`,
  "(?:in )?\\d+ (?:working |business )?(?:day|week|month)s?(?: ago)?",
  "(?:end of (?:the |this |next )?|next |last |this )(?:week|month|quarter|year)",
  "today|tomorrow|yesterday|tmrw|eod|eow|eom",
];
const DAY = new RegExp(`\\b(?:${DAYS.join("|")})\\b`);

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+(?:\.\d+)*/gu) ?? [];
}

/** The share of a value's words that the text has, give or take their endings. */
export function shareIn(text: string, value: string): number {
  const stems = new Set(wordsOf(text).map(stem));
  const words = wordsOf(value);
  return words.filter((word) => stems.has(stem(word))).length / Math.max(1, words.length);
}

function stem(word: string): string {
  return word.slice(0, 5);
}

/** The text without the words that are already accounted for. */
export function without(text: string, used: string): string {
  const taken = wordsOf(used);
  return fold(text).replace(/[\p{L}\p{N}]+(?:\.\d+)*/gu, (word) => {
    const index = taken.indexOf(word);
    if (index >= 0) taken.splice(index, 1);
    return index >= 0 ? "" : word;
  });
}

export function typesIn(text: string): ItemType[] {
  return TYPES.filter((type) => TYPE_CUES[type].test(fold(text)));
}

export function hasStatusCue(text: string, status: string): boolean {
  return Object.entries(STATUS_CUES).some(([name, cue]) => name === status && cue.test(fold(text)));
}

export function prioritiesIn(text: string): Priority[] {
  return [...new Set(wordsOf(text).flatMap((word) => findChoice(word, PRIORITIES) ?? []))];
}

export function scoreIn(text: string): { likelihood: string; impact: string } | undefined {
  const [, likelihood, impact] = /\b([1-5]) ?[x×*] ?([1-5])\b/i.exec(text) ?? [];
  return likelihood && impact ? { likelihood, impact } : undefined;
}

/** The first day that the text names, as typed. */
export function dayIn(text: string): string | undefined {
  return DAY.exec(fold(text))?.[0];
}

/** The name that the text has most of. Where several tie, only their shared first word, so that code asks. */
function nameIn(text: string, names: string[]): string | undefined {
  const words = wordsOf(text);
  const hits = (name: string) => wordsOf(name).filter((word) => words.includes(word)).length;
  const named = names.filter((name) => words.includes(wordsOf(name)[0] ?? ""));
  const best = named.filter((name) => named.every((other) => hits(other) <= hits(name)));
  if (best.length <= 1) return best[0];
  const firsts = new Set(best.map((name) => wordsOf(name)[0]));
  return firsts.size === 1 ? [...firsts][0] : undefined;
}

/** "To me" and "my", but not "show me". */
function meansAsker(text: string): boolean {
  return /\b(?:my|mine|myself|(?:to|from|on|by|its|it's) me|i(?:'?ll| will| can)? (?:take|own))\b/.test(
    fold(text).replaceAll("’", "'"),
  );
}

export function personIn(text: string, names: string[]): string | undefined {
  return nameIn(text, names) ?? (meansAsker(text) ? "me" : undefined);
}

/** A section named by a number such as 4.2, or by its title after "in" or "under". */
export function sectionIn(text: string, sections: Section[]): string | undefined {
  const words = ` ${wordsOf(text).join(" ")} `;
  const spellings = ({ number, title }: Section) => [
    ...(number?.includes(".") ? [number] : []),
    ...["in", "in the", "under", "section"].map((lead) => `${lead} ${wordsOf(title).join(" ")}`),
  ];
  return sections.find((section) => spellings(section).some((one) => words.includes(` ${one} `)))?.name;
}

/** A value, if most of its words are the message's. */
export function quoted(text: string, value: unknown): string | undefined {
  const words = typeof value === "string" || typeof value === "number" ? String(value) : "";
  return shareIn(text, words) > 0.5 ? words : undefined;
}

export function single<T>(values: T[]): T | undefined {
  return values.length === 1 ? values[0] : undefined;
}

export function given(args: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));
}
