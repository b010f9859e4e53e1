// What a file's sentences say of its scoring, as in "Likelihood is rated from 1 to 3".
import { type Axis, FEWEST_STEPS, MOST_STEPS } from "../../register/method/scale.ts";
import { AXIS_NAMES } from "../vocabulary/headers.ts";
import { mentions } from "../vocabulary/words.ts";

const LONGEST_SENTENCE = 400;
/** "1-3" and "1 (rare) to 5". */
const FROM_ONE =
  /(?<![\w.,-])1(?: ?\([^()]{1,30}\))? ?(?:-|–|to|bis|à) ?(\d\d?)(?![\w%]|[.,]\d|\s(?:hours|days|weeks|months|years))/;
const ANY_RANGE = /\d ?(?:-|–|to) ?\d/g;
/** The number in "2 = medium" or "M=2". */
const DEFINED = /(?<![\w.,-])(\d\d?) ?= ?\p{L}|\p{L} ?= ?(\d\d?)(?![\w%-]|[.,]\d)/gu;
const SQUARE = /\b(\d\d?) ?[x×] ?\1 (?:risk )?(?:matrix|scale|grid|scoring)/i;

/** How many steps each axis has. An axis is left out where nothing is said of it, or two different things. */
export function sizesInProse(texts: readonly string[]): Partial<Record<Axis, number>> {
  const sentences = texts
    .flatMap((text) => text.split(/\n|(?<=\.) (?=\p{Lu})/u))
    .filter((sentence) => sentence.length <= LONGEST_SENTENCE && /\d/.test(sentence));
  function sizeOf(axis: Axis): number | undefined {
    const sizes = new Set(sentences.flatMap((sentence) => sizeIn(sentence, axis) ?? []));
    const [size, other] = [...sizes].filter((one) => one >= FEWEST_STEPS && one <= MOST_STEPS);
    return other ? undefined : size;
  }
  return { likelihood: sizeOf("likelihood"), impact: sizeOf("impact") };
}

function sizeIn(sentence: string, axis: Axis): number | undefined {
  const square = SQUARE.exec(sentence);
  if (square) return Number(square[1]);
  if (!mentions(sentence, AXIS_NAMES[axis])) return undefined;
  const defined = new Set(
    [...sentence.matchAll(DEFINED)].map(([, before, after]) => Number(before ?? after)),
  );
  if (defined.has(1) && defined.size >= FEWEST_STEPS) return Math.max(...defined);
  // In "1-3 is low, and 4-6 is medium", the ranges are bands of the score.
  const ranges = sentence.match(ANY_RANGE) ?? [];
  const [, top] = (new Set(ranges).size <= 1 && FROM_ONE.exec(sentence)) || [];
  const isProduct = /\b(?:likelihood|probability|impact) ?[x×*] ?\p{L}[^(]*$/iu.test(
    sentence.split(/\d/, 1).join(),
  );
  return top && !isProduct ? Number(top) : undefined;
}
