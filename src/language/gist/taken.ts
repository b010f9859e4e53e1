// What is taken from a loose sentence, what the network expected of it, and how far the result is trusted.
import type { Kind, Role } from "../labels.ts";
import type { Stretch } from "../sentences.ts";
import type { Tagging } from "../tagger.ts";

/**
 * What a reading rests on, strongest first.
 * - whole: its cue and the network agree, and every word is accounted for. Only this is sure.
 * - plain: one of those two, with few words left. It comes before the reader.
 * - faint: its values alone, or many words left. It serves where the reader has nothing better.
 * - slight: it is only offered.
 */
export const EVIDENCE = ["whole", "plain", "faint", "slight"] as const;
export type Evidence = (typeof EVIDENCE)[number];

export const overlap = (one: Stretch, other: Stretch) => one.start < other.end && other.start < one.end;

export interface Taken extends Stretch {
  /** As typed. */
  text: string;
  groups: (string | undefined)[];
}

/** What the network made of a sentence that it took for the command. */
export interface Expected {
  kind: Kind;
  spans: (Stretch & { role: Role })[];
}

/** `offset` is where the sentence starts in the message that was tagged. */
export function expectedFrom({ kind, spans }: Tagging, offset = 0): Expected {
  const placed = spans.flatMap(({ role, words: [first, ...more] }) =>
    first && role !== "filler"
      ? { role, start: first.start - offset, end: (more.at(-1) ?? first).end - offset }
      : [],
  );
  return { kind, spans: placed };
}
