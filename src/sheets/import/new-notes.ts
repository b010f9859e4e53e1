import { oneLine } from "../../base/text.ts";
import type { FileNote } from "../note-cells.ts";

/**
 * The notes of a row that its item lacks. Where someone typed before or after a known note, only their words are
 * new, and those have neither its author nor its visibility.
 */
export function newNotes(notes: FileNote[], known: ReadonlySet<string>): FileNote[] {
  const intact = new Set(notes.map(({ text }) => oneLine(text)));
  const edited = [...known]
    .filter((text) => !intact.has(text))
    .sort((one, other) => other.length - one.length);
  return notes.flatMap((note) => {
    if (known.has(oneLine(note.text))) return [];
    let parts = note.text.split(/(?<=\s)(?=\S)/);
    // A cell that grows week by week holds several known notes, in any order.
    for (let rest = peel(parts, edited); rest; rest = peel(parts, edited)) parts = rest;
    const text = parts.join("").trim();
    return text === note.text ? note : text ? { text } : [];
  });
}

/** The words that are left when one known note is taken from either end. */
function peel(parts: string[], known: string[]): string[] | undefined {
  for (const note of known) {
    const length = note.split(" ").length;
    const start = oneLine(parts.slice(0, length).join(""));
    if (start === note || start.replace(/[.,;:]$/, "") === note) return parts.slice(length);
    if (oneLine(parts.slice(-length).join("")) === note) return parts.slice(0, -length);
  }
  return undefined;
}
