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

/** A vocabulary's comma-separated list. */
export function phrases(list = ""): string[] {
  return list.split(",").map(words).filter(Boolean);
}

/** From each phrase to its meaning. A meaning's own name is one of its phrases. */
export function lexicon<K extends string>(table: Partial<Record<K, string>>): Map<string, K> {
  return new Map(
    keysOf(table).flatMap((key) => phrases(`${key},${table[key]}`).map((phrase) => [phrase, key] as const)),
  );
}
