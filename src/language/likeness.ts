// Whether a sentence is a close variant of an example. It needs no training, so a new command works at once.
import { respell } from "../base/spelling.ts";
import { TYPES } from "../register/items/workflow.ts";
import { readWords } from "./words.ts";

const wordSet = (words: string) => new Set(words.split(" "));

/** Words that do not tell one request from another. */
const LIGHT = wordSet(
  "a an the my our your me us i we you please pls plz kindly thanks thank hi hey hello can could will s d ll " +
    "m re ve like want need just now to of for on in at as with and is are be do get give show send let lets " +
    "again quickly today right some any",
);
/** Words that change what a sentence asks for, so that one is never passed over as a mere variation. */
const WEIGHTY = wordSet(
  `# t not no never dont off stop cancel remove delete only except unless without how why if when whether was were has it these those them note ${TYPES.join(" ")}`,
);
const ASKS =
  /^\W*(?:please|pls|kindly|(?:can|could|would|will) (?:you|we|i)|(?:i|we)(?:'d| would)? (?:want|need|like))\b/i;
/** How much of an example a sentence must have. */
const ENOUGH = 0.66;
const NO_NAMES = { people: [], sections: [], fields: [] };

/** Singular, and with every ref as "#". */
function tellingWords(text: string): string[] {
  return readWords(text, NO_NAMES)
    .map(({ text, mark }) => (mark === "ref" ? "#" : text))
    .filter((word) => /^[#\p{L}\p{N}]/u.test(word) && !LIGHT.has(word))
    .map((word) =>
      WEIGHTY.has(word) ? word : word.replace(/(?<=\p{L}{3})ies$/u, "y").replace(/(?<=\p{L}{2}[^s])s$/u, ""),
    );
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}

/** The words that are left once the arguments have taken theirs. */
function frame(words: string[], args: unknown): string[] {
  const taken = textsIn(args).flatMap(tellingWords);
  return words.filter((word) => {
    const at = taken.indexOf(word);
    return at < 0 || !taken.splice(at, 1);
  });
}

export interface Likeness {
  /** The share of the nearest example's words that the sentence has. */
  share: number;
  /** How many of them. */
  shared: number;
  /** Whether the examples and these arguments together account for the sentence. `strictly` allows no extra word. */
  accountsFor(args: unknown, strictly: boolean): boolean;
}

/** Prepares a sentence for comparing with many commands. */
export function sentence(text: string) {
  return { words: tellingWords(text), asks: ASKS.test(text) };
}

/** Compares sentences with one command's examples. Undefined means that none of them is near. */
export function likenessTo(examples: { text: string; args: unknown }[]) {
  const frames = examples.map(({ text, args }) => {
    const words = tellingWords(text);
    const left = frame(words, args);
    return [...new Set(left.length > 0 ? left : words)];
  });
  const known = [...new Set(frames.flat())];
  // A short word is too often one slip away from another.
  const mend = (word: string) => (word.length > 4 ? respell(word, known) : word);

  return ({ words, asks }: ReturnType<typeof sentence>): Likeness | undefined => {
    const said = new Set(words.map(mend));
    const [nearest] = frames
      .filter((own) => !own.includes("how") || said.has("how"))
      .map((own) => ({ size: own.length, shared: own.filter((word) => said.has(word)).length }))
      .map(({ size, shared }) => ({ shared, share: shared / size }))
      .filter(({ share }) => share >= ENOUGH)
      .sort((one, other) => other.share - one.share || other.shared - one.shared);
    if (!nearest) return undefined;
    return {
      ...nearest,
      accountsFor(args, strictly) {
        const left = frame(words, args).map(mend);
        if (strictly) return nearest.share === 1 && new Set(left).size <= nearest.shared;
        const [extra, ...more] = left.filter((word) => !known.includes(word));
        // "The history export is broken" has one extra word too, but it asks for nothing.
        return !extra || (asks && nearest.shared > 1 && more.length === 0 && !WEIGHTY.has(extra));
      },
    };
  };
}
