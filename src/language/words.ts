import { isNearMiss, respell } from "../base/spelling.ts";
import { fold } from "../base/text.ts";
import type { Landmark } from "../register/dates/landmarks.ts";
import { findRefs, parseRef } from "../register/items/refs.ts";
import type { Mark } from "./labels.ts";

export interface Word {
  /** As the network reads it: folded, with a ref as its type's name. */
  text: string;
  start: number;
  end: number;
  mark: Mark;
  /** The word of a request that the network took it to be a slip for. */
  meant?: string;
}

/** The names that a project knows. */
export interface Names {
  people: string[];
  /** Those of them who are the client. */
  clients?: string[];
  sections: string[];
  /** The team's own. */
  fields: string[];
  /** The words of the project's name, folded. */
  project?: string[];
  milestones?: Landmark[];
}

export const LINE_BREAK = "¶";
const WORD = /https?:\/\/\S+|\p{L}[\p{L}\p{M}]*|\p{N}+|\n\s*|[\p{P}\p{Sc}\p{Sm}]|\p{Extended_Pictographic}/gu;

/** Other keyboards' forms of each character as the plain one. Every character keeps its position. */
export function plainForm(text: string): string {
  return text
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\p{Zs}\u200B\u200E\u200F\u2060\u3164\uFEFF]/gu, " ")
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[×✕]/g, "x")
    .replaceAll("。", ".")
    .replace(/[、،]/g, ",");
}

/** Splits a message, and marks the words that are refs or that name a person, a section or a field. */
export function readWords(message: string, names: Names): Word[] {
  const text = plainForm(message);
  const refs = findRefs(text).map(({ ref, start, end }): Word => {
    return { text: parseRef(ref)?.type ?? ref, start, end, mark: "ref" };
  });
  const others = split(text).filter(
    ({ start }) => !refs.some((ref) => ref.start <= start && start < ref.end),
  );
  const words = [...refs, ...others].sort((one, other) => one.start - other.start);

  for (const section of names.sections) markPhrase(words, split(plainForm(section)), "section");
  for (const field of names.fields) markPhrase(words, split(plainForm(field)), "field");
  const people = new Set(names.people.flatMap((name) => fold(name).match(/\p{L}{2,}/gu) ?? []));
  for (const word of words)
    if (word.mark !== "ref" && people.has(word.text) && !isModal(text, word)) word.mark = "person";
  return words;
}

/** In "medium will do" and "it may be late", those words name no Will and no May. */
function isModal(text: string, { start, end }: Word): boolean {
  return (
    /^(?:will|may) (?:not|be|do|have|need|get|go)\b/.test(text.slice(start, end + 6)) &&
    !/\b(?:to|for|can|ask|let) $/i.test(text.slice(Math.max(0, start - 5), start))
  );
}

function split(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: typed, index: start }) => ({
    text: spelling(typed),
    start,
    end: start + typed.length,
    mark: "plain",
  }));
}

function spelling(typed: string): string {
  if (typed.startsWith("\n")) return LINE_BREAK;
  return typed.includes("://") ? "url" : fold(typed);
}

/** Only a long word is forgiven a slip, as short ones are too often each other's neighbours. */
function isSameWord(typed: string, word: string): boolean {
  return typed === word || (word.length > 6 && typed[0] === word[0] && isNearMiss(typed, word));
}

/** The one known word that this is with a letter dropped, doubled or swapped. "Charge" is no slip for "change". */
export function mendSlip(typed: string, known: readonly string[]): string {
  const letters = (word: string) => [...word].sort().join();
  const keepsLetters = (word: string) =>
    word[0] === typed[0] &&
    (typed.length > LONG_WORD ||
      (word.length === typed.length
        ? letters(word) === letters(typed)
        : [...typed].every((letter) => word.includes(letter))));
  return known.includes(typed) ? typed : respell(typed, known.filter(keepsLetters));
}

/** A longer word is rarely another's neighbour, so any slip in it is forgiven. */
const LONG_WORD = 7;

function markPhrase(words: Word[], phrase: Word[], mark: Mark): void {
  for (const [at] of words.entries()) {
    if (!phrase.every(({ text }, offset) => isSameWord(words[at + offset]?.text ?? "", text))) continue;
    for (const word of words.slice(at, at + phrase.length)) if (word.mark === "plain") word.mark = mark;
  }
}
