// Slips of the fingers in the words that name a command. The pattern is widened, so the text stays as it was typed.
import { plainForm } from "../words.ts";

const STEMS =
  "accept approv block change confirm contingency cover decider decision delay holiday implement lesson milestone postpon project reached reject request reserve review section";

/** Two neighbours swapped, or a letter dropped or doubled. The first and last letters stay, so none is another word. */
function slipsOf(stem: string): string[] {
  return [...stem.slice(1, -1)].flatMap((letter, index) => {
    const [before, next, after] = [stem.slice(0, index + 1), stem.charAt(index + 2), stem.slice(index + 3)];
    return [next + letter, next, letter + letter + next].map((middle) => before + middle + after);
  });
}

const SPELLINGS = new Map(STEMS.split(" ").map((stem) => [stem, [...new Set([stem, ...slipsOf(stem)])]]));
const STEM = new RegExp(STEMS.replaceAll(" ", "|"), "g");

/** Every cue is tried on every message. Some patterns hold a project's names, so only so many are kept. */
const compiled = new Map<string, RegExp>();
const MOST_KEPT = 2000;

function forgiving(pattern: string, flags: string): RegExp {
  const known = compiled.get(pattern);
  if (known) return known;
  if (compiled.size >= MOST_KEPT) compiled.clear();
  const made = new RegExp(
    pattern.replace(STEM, (stem) => `(?:${SPELLINGS.get(stem)?.join("|")})`),
    flags,
  );
  compiled.set(pattern, made);
  return made;
}

/** A name, as a pattern. */
export const escaped = (name: string) =>
  plainForm(name)
    .toLowerCase()
    .replace(/[.*+?^${}()|[\]\\/]/g, "\\$&");

export const wholeWord = (pattern: string) => forgiving(`^(?:${pattern})$`, "u");

/** A match neither starts nor ends within a word. */
export function wordsIn(text: string, pattern: string): RegExpExecArray[] {
  const words = forgiving(
    String.raw`(?<![\p{L}\p{N}])(?:${pattern})(?:(?<![\p{L}\p{N}])|(?![\p{L}\p{N}]))`,
    "giu",
  );
  // `matchAll` copies its pattern, which takes longer than finding nothing.
  return text.search(words) < 0 ? [] : [...text.matchAll(words)];
}
