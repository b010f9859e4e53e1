// Which scale a table's scores are on, and how they are brought to the project's.
import { allOf } from "../../base/text.ts";
import { FIELDS, STEP_FIELDS } from "../../register/items/fields.ts";
import {
  type Axis,
  convertStep,
  DEFAULT_SCALE,
  FEWEST_STEPS,
  priorityOfScore,
  type Scale,
} from "../../register/method/scale.ts";
import { type Doubt, quote } from "../doubts.ts";
import type { ReadOptions } from "../options.ts";
import { readScoring, type Scoring } from "../scale-cells.ts";
import { words } from "../vocabulary/words.ts";
import { higherOfTwo, leadOf, readLevel } from "./choices.ts";
import { type Key, type Steps, stepsSaidOf } from "./keys.ts";
import { columnFor, type Mapping } from "./mapping.ts";
import { parseScore, type Score } from "./numbers.ts";
import { type Column, cellsOf, type Table } from "./table.ts";
import { shareOf } from "./value-evidence.ts";

/** One axis as the file has it. */
export interface FileScale {
  columns: Column[];
  /** What its plain numbers are out of: 1 for fractions. Undefined where nothing tells. */
  top: number | undefined;
  /** `stated` by the user or the workbook, `shown` by a % or a fraction, or else `assumed`. */
  basis: "stated" | "shown" | "assumed";
  /** The workbook's own words, lowest first. */
  labels: string[];
  /** Its plain numbers. */
  numbers: number[];
  /** True where its own words show that 1 is the worst, as in "1 Catastrophic". */
  falling: boolean;
}
export type FileScales = Record<Axis, FileScale>;

/** Our five levels on a shorter scale, where "low" is the bottom step. */
const LEVELS_ON: Record<number, number[]> = { 3: [1, 1, 2, 3, 3], 4: [1, 1, 2, 3, 4] };

export function scalesOf(
  table: Table,
  mapping: Mapping,
  key: Key,
  given: ReadOptions["scale"],
  size: number,
) {
  const exported = exportedScoring(table, mapping);
  function scaleOf(axis: Axis): FileScale {
    const columns = STEP_FIELDS.flatMap((name) => {
      const field = FIELDS[name];
      return (field.kind === "scale" && field.axis === axis && columnFor(mapping, name)) || [];
    });
    const cells = columns.flatMap((column) => cellsOf(table, column)).filter(Boolean);
    const scores = [...new Set(cells)].flatMap((cell) => parseScore(cell) ?? []);
    const numbers = cells.flatMap((cell) => {
      const score = parseScore(cell);
      return score && !score.outOf ? [score.value] : [];
    });
    const said = columns.flatMap((column) => stepsSaidOf(column, axis, table, key));
    const steps = said.filter((one) => explains(one, cells.slice(0, 200), size));
    // A sentence may be about something else, so it counts only where every number bears it out.
    const inProse = [key.inProse?.[axis]].find((top = 0) => numbers.length > 0 && highestOf(numbers) <= top);
    const stated = given?.[axis] ?? exported?.size ?? steps[0]?.size ?? inProse;
    const labels = steps.find((one) => one.size === stated && one.labels.length > 0)?.labels ?? [];
    const falling = falls([...labels.map((label, at) => ({ value: at + 1, label })), ...scores]);
    const found = { columns, labels: falling ? labels.toReversed() : labels, numbers, falling };
    const fractions = numbers.filter((value) => value <= 1);
    if (fractions.length > numbers.length / 2 && fractions.some((value) => value % 1 !== 0))
      return { ...found, top: 1, basis: "shown" };
    if (stated) return { ...found, top: stated, basis: "stated" };
    if (columns.some(({ label }) => label.includes("%")) || scores.some(({ outOf }) => outOf === 100))
      return { ...found, top: 100, basis: "shown" };
    return { ...found, top: topByLabel(scores, size) ?? assumeTop(numbers, size, axis), basis: "assumed" };
  }
  const scales: FileScales = { likelihood: scaleOf("likelihood"), impact: scaleOf("impact") };
  // A register's two axes are nearly always alike, so one that stays low follows the other.
  const assumed = Object.values(scales).filter(({ basis, top }) => basis === "assumed" && top !== 100);
  const tops = assumed.map(({ top }) => top ?? Number.NaN);
  const stated = Object.values(scales).find(({ basis }) => basis === "stated")?.top ?? 0;
  for (const scale of assumed) {
    const follows = stated <= 10 && scale.numbers.length > 0 && highestOf(scale.numbers) <= stated;
    scale.top = follows ? stated : Math.max(...tops) || undefined;
  }
  // Many risks with no score over 3 are on a scale of three.
  const numbers = assumed.filter((one) => one.numbers.length > 0).map((one) => highestOf(one.numbers));
  if (numbers.length === 2 && highestOf(numbers) === 3 && staysLow(table.lines.length, 3, size))
    for (const scale of assumed) scale.top = 3;
  return scales;
}

function falls(steps: Pick<Score, "value" | "label">[]): boolean {
  const levels = steps
    .toSorted((one, other) => one.value - other.value)
    .flatMap(({ label = "" }) => readLevel(label) ?? []);
  return new Set(levels).size > 1 && levels.every((level, at) => level <= (levels[at - 1] ?? level));
}

function staysLow(rows: number, highest: number, size: number): boolean {
  return rows * (size - highest) >= 10;
}

/** An export says its scale, unless that is the default. */
export function exportedScoring(table: Table, mapping: Mapping): Scoring | undefined {
  if (!table.exported) return undefined;
  return readScoring(columnFor(mapping, "scale")?.sample[0] ?? "") ?? DEFAULT_SCALE;
}

/** Whether most cells are these steps. A bare "Low, Medium, High" says no more than the words do. */
function explains({ size, labels, numbered }: Steps, cells: string[], projectSize: number): boolean {
  const levels = new Set(labels.map(readLevel).filter(Boolean));
  if (!numbered && size !== projectSize && levels.size === size) return false;
  const own = labels.map(words);
  const isStep = (cell: string) =>
    own.includes(leadOf(cell)) || (parseScore(cell)?.value ?? size + 1) <= size;
  return cells.length === 0 || shareOf(cells, isStep) >= 0.5;
}

/** Where "High" is 3, or "Critical" is 4, and nothing is higher, the scale ends there. */
function topByLabel(scores: Score[], size: number): number | undefined {
  const highest = highestOf(scores.map(({ value }) => value));
  const ends = ({ value, label = "" }: Score) => value === highest && (readLevel(label) ?? 0) > highest;
  return highest >= FEWEST_STEPS && highest < size && scores.some(ends) ? highest : undefined;
}

function assumeTop(numbers: number[], size: number, axis: Axis): number | undefined {
  const highest = highestOf(numbers);
  // Most registers score 1 to 5, so a single 5 tells. One stray 7 among ones to fives is a slip.
  if (highest > size && highest <= 5) return 5;
  // A template's unused rows are often zeros.
  const scored = numbers.filter(Boolean);
  if (scored.filter((value) => value > size).length < Math.max(2, scored.length / 5)) return size;
  const roundPercentages = axis === "likelihood" && highest > 25 && numbers.every((value) => value % 5 === 0);
  return [5, 10, ...(roundPercentages ? [100] : [])].find((top) => highest <= top);
}

function highestOf(numbers: number[]): number {
  return numbers.reduce((most, value) => Math.max(most, value), 0);
}

/** A cell's place on the file's own scale, if it is a number or one of the workbook's words. */
export function placeOf(
  cell: string,
  { top, labels, falling }: FileScale,
): { value: number; outOf?: number } | undefined {
  const score = parseScore(cell);
  const outOf = score?.outOf ?? top;
  const turns = falling && top && top <= 10 && top > 1 && outOf === top;
  if (score) return { value: turns && score.value <= top ? top + 1 - score.value : score.value, outOf };
  const step = labels.findIndex((label) => words(label) === leadOf(cell)) + 1;
  return step > 0 ? { value: step, outOf: labels.length } : undefined;
}

/** The workbook's own words outrank the project's, and those outrank our vocabulary. */
export function readStepCell(
  cell: string,
  own: FileScale,
  axis: Axis,
  { size, labels }: Scale,
): number | undefined {
  // A level on each line belongs to several items.
  const [, second = ""] = cell.split("\n", 2);
  if (/^\p{L}+$/u.test(second) && readLevel(second) && !parseScore(cell)) return undefined;
  const place = placeOf(cell, own);
  if (place) return place.outOf ? toStep(place.value, place.outOf, size) : undefined;
  const lead = higherOfTwo(cell) ? words(cell) : leadOf(cell);
  const labelled = labels[axis].findIndex((label) => words(label) === lead) + 1;
  const level = readLevel(cell);
  return labelled || (level && (LEVELS_ON[size]?.[level - 1] ?? convertStep(level, 5, size)));
}

function toStep(value: number, top: number, size: number): number | undefined {
  if (value > top) return undefined;
  if (top > 1 && top < 10) return value < 1 ? undefined : convertStep(value, top, size);
  // Equal parts, so of five steps 20% is 1 and 21% is 2. The rounding keeps 0.6 * 5 from passing 3.
  return Math.max(1, Math.ceil(Number(((value * size) / top).toFixed(6))));
}

/** A step of another scale falls between two of ours. This picks the nearest pair that keeps the risk's band. */
export function stepsInBand(own: [number, number], from: Scoring, to: Scoring): [number, number] | undefined {
  const [likelihood = 0, impact = 0] = own.map((step) => 1 + ((step - 1) * (to.size - 1)) / (from.size - 1));
  const either = (height: number) => [Math.round(height), Math.floor(height), Math.ceil(height)];
  const distance = ([one, other]: [number, number]) => Math.abs(one - likelihood) + Math.abs(other - impact);
  return either(likelihood)
    .flatMap((one) => either(impact).map((other): [number, number] => [one, other]))
    .sort((one, other) => distance(one) - distance(other))
    .find(([one, other]) => priorityOfScore(one * other, to) === priorityOfScore(own[0] * own[1], from));
}

/** Says what was converted, and doubts a scale that only the numbers suggest. */
export function describeScales(table: Table, scales: FileScales, size: number): void {
  for (const { columns, top, basis, numbers, labels, falling } of Object.values(scales)) {
    if (falling && columns[0])
      table.remarks.push(`In ${quote(columns[0].name)}, 1 was read as the highest, as its words say.`);
    const shares = columns.some(({ sample }) => sample.some((cell) => parseScore(cell)?.outOf));
    const converted = top !== size && (numbers.length > 0 || labels.length > 0);
    if (!columns[0] || !(shares || (converted && basis !== "assumed"))) continue;
    const source = shares || top === 1 || top === 100 ? "a share of the whole" : `1-${top}`;
    table.remarks.push(`${quote(columns[0].name)} was read as ${source} and brought to 1-${size}.`);
  }
  table.doubts.push(...doubtAssumed(scales, size, table.lines.length));
}

function doubtAssumed(scales: FileScales, size: number, rows: number): Doubt[] {
  const isAssumed = ({ basis, numbers }: FileScale) => basis === "assumed" && numbers.length > 0;
  const assumed = Object.values(scales).filter(isAssumed);
  const names = allOf(assumed.flatMap(({ columns }) => columns.slice(0, 1).map(({ name }) => quote(name))));
  const highest = highestOf(assumed.flatMap(({ numbers }) => numbers));
  function doubt(text: string, label: string, topFor: (scale: FileScale) => number): Doubt[] {
    const [likelihood, impact] = Object.values(scales).map((scale) =>
      // Fractions read the same whatever the scale is said to be.
      isAssumed(scale) || scale.top === 1
        ? topFor(scale.top === 1 ? (assumed[0] ?? scale) : scale)
        : scale.top,
    );
    return [{ text, label, fix: { scale: { likelihood: likelihood ?? size, impact: impact ?? size } } }];
  }
  if (assumed.some(({ top }) => !top)) {
    const round = highest > 50 ? Math.max(100, Math.ceil(highest)) : Math.ceil(highest / 5) * 5;
    const text = `The numbers in ${names} go up to ${highest}, and nothing says out of what.`;
    return doubt(
      `${text} They are kept, and the risks are left unscored.`,
      `Read them as 1-${round}`,
      () => round,
    );
  }
  const other = assumed.find(({ top }) => top !== size);
  if (other) {
    const text = `Nothing states the scale of ${names}. From the numbers it was read as 1-${other.top}, and brought to 1-${size}.`;
    if (other.top === 3 && staysLow(rows, 3, size)) return doubt(text, `Read them as 1-${size}`, () => size);
    return doubt(text, "That is right", ({ top = size }) => top);
  }
  // Many risks with none at the top suggest a shorter scale, on which they would be higher.
  if (assumed.length < 2 || highest < 3 || !staysLow(rows, highest, size)) return [];
  const text = `No score is above ${highest}, and nothing states the scale. They were read as steps of 1-${size}.`;
  return doubt(text, `Read them as 1-${Math.ceil(highest)}`, () => Math.ceil(highest));
}
