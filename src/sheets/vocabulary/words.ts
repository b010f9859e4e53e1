import { keysOf } from "../../base/records.ts";
import { fold } from "../../base/text.ts";

/** Text reduced to its words: "Risk_ID:" is "risk id". */
export function words(text: string): string {
  return fold(text)
    .replaceAll("ß", "ss")
    .replaceAll("ł", "l")
    .replace(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();
}

/** Some lists are looked through for every cell. */
const PARSED = new Map<string, readonly string[]>();

/** A vocabulary's comma-separated list. Never give it a file's own text, since each list is kept. */
export function phrases(list = ""): readonly string[] {
  const parsed = PARSED.get(list) ?? list.split(",").map(words).filter(Boolean);
  PARSED.set(list, parsed);
  return parsed;
}

/** Whether the text has any of a list's single words. */
export function mentions(text: string, list: string): boolean {
  const all = words(text).split(" ");
  return phrases(list).some((word) => all.includes(word));
}

/** From each phrase to its meaning. A meaning's own name is one of its phrases. */
export function lexicon<K extends string>(table: Partial<Record<K, string>>): Map<string, K> {
  return new Map(
    keysOf(table).flatMap((key) => phrases(`${key},${table[key]}`).map((phrase) => [phrase, key] as const)),
  );
}
