import { readLevel } from "./choices.ts";

/** How a column of likelihoods or impacts is brought to 1-5. */
export interface Scale {
  read(cell: string): number | undefined;
  /** For the preview, when the numbers were not 1-5 already. */
  converted?: string;
}

const LONGEST = 60;
const NUMBER =
  /^(\d*[.,]?\d+(?:[eE][+-]?\d+)?)\s*(?:(%)|(?:\/|of|out of)\s*(\d+))?(?:\s*([-–:.(])?\s*(\p{L}[\p{L} )]*))?$/u;
const DECLARED = /\b([01])\b[^\d]{0,12}?(?:-|–|\.\.|to|bis|à|a|tot)[^\d]{0,12}?\b(3|4|5|10|100)\b/i;

/** The header's stated range settles the scale. Without one, the whole column does. */
export function scaleOf(header: string, cells: readonly string[]): Scale {
  const parsed = cells.flatMap((cell) => parseNumber(cell) ?? []);
  const plain = parsed.filter(({ outOf }) => !outOf).map(({ value }) => value);
  const declared = Number(DECLARED.exec(header)?.[2]) || undefined;
  const top = declared ?? topOf(plain, header.includes("%") || parsed.some(({ outOf }) => outOf === 100));
  const share = top === 1 || parsed.some(({ outOf }) => outOf);
  const source = top === 1 || top === 100 || plain.length === 0 ? "a share of the whole" : `1-${top}`;
  return {
    converted: share || (top !== 5 && plain.length > 0) ? source : undefined,
    read(cell) {
      const number = parseNumber(cell);
      return number ? toFive(number.value, number.outOf ?? top) : readLevel(cell);
    },
  };
}

function parseNumber(cell: string): { value: number; outOf?: number } | undefined {
  if (cell.length > LONGEST) return undefined;
  const [, digits, percent, outOf, separator, label] = NUMBER.exec(cell.normalize("NFKC")) ?? [];
  // "4 likely" and "4 - tolerable" are scores. "4 weeks" and "4k" are amounts.
  if (!digits || (label && !separator && !percent && !outOf && !readLevel(label))) return undefined;
  return { value: Number(digits.replace(",", ".")), outOf: percent ? 100 : Number(outOf) || undefined };
}

function topOf(values: number[], percentages: boolean): number {
  const small = values.filter((value) => value <= 1);
  if (small.length > values.length / 2 && small.some((value) => value % 1 !== 0)) return 1;
  if (percentages) return 100;
  // One stray 7 among ones to fives is a slip, not another scale.
  const common = (floor: number) =>
    values.filter((value) => value > floor).length >= Math.max(2, values.length / 5);
  if (common(10)) return 100;
  return common(5) ? 10 : 5;
}

function toFive(value: number, top: number): number | undefined {
  if (value > top) return undefined;
  if (top > 1 && top <= 5) return value < 1 ? undefined : Math.round(1 + ((value - 1) * 4) / (top - 1));
  // Equal fifths, so 20% is 1 and 21% is 2. The rounding keeps 0.6 * 5 from passing 3.
  return Math.max(1, Math.ceil(Number(((value * 5) / top).toFixed(6))));
}
