import { z } from "zod";
import { allOf, clip, oneLine } from "../base/text.ts";
import { ReadOptions, Synonym, writeFlags } from "./options.ts";

/** Something that import could not be sure of, and what would settle it. */
export const Doubt = z.object({
  text: z.string(),
  /** What `fix` does, short enough for a button. */
  label: z.string(),
  fix: ReadOptions,
  /** Values that only a person can give a meaning. `fix` is then an example. */
  words: z.array(Synonym.omit({ means: true })).optional(),
});
export type Doubt = z.infer<typeof Doubt>;

/** What an import has to say. Remarks need no answer. */
export interface Findings {
  doubts: Doubt[];
  remarks: string[];
}

const MOST_WORDS = 12;

export function doubtAboutWords(
  text: string,
  field: Synonym["field"],
  words: string[],
  example: string,
): Doubt {
  const asked = words.slice(0, MOST_WORDS).map((word) => ({ field, word: clip(oneLine(word), 100, "") }));
  const synonyms = asked.slice(0, 1).map((one) => ({ ...one, means: example }));
  return { text, label: "Map values", fix: { synonyms }, words: asked };
}

/** Offers another type for a sheet's rows. */
export function doubtType(text: string, sheet: string, means: "risk" | "issue"): Doubt {
  return { text, label: `They are ${means}s`, fix: doubtAboutWords(text, "type", [sheet], means).fix };
}

/** As the command line warns of it. */
export function describeDoubt({ text, label, fix, words }: Doubt): string {
  return `${text} ${label}${words ? ", such as" : ""}: ${writeFlags(fix)}`;
}

/** The first few, and how many more there are. */
export function some(values: string[], most = 8): string {
  return allOf(
    values.length > most + 1 ? [...values.slice(0, most), `${values.length - most} more`] : values,
  );
}

/** A cell or a header inside a sentence. */
export function quote(text: string): string {
  return `"${clip(oneLine(text), 40, "…")}"`;
}
