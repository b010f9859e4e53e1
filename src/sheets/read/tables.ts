import { allOf, clip, count, oneLine } from "../../base/text.ts";
import { columnLetter } from "../columns.ts";
import { type Grid, PREAMBLE_ROWS, type Range } from "../grids/grid.ts";
import { words } from "../vocabulary/words.ts";
import { headerScore, kindNamedIn, meaningsOf } from "./header-words.ts";

export interface Column {
  index: number;
  /** The header cell nearest the data. */
  label: string;
  /** The label on one line, and unique in its table. */
  name: string;
}

export interface Line {
  /** As the spreadsheet numbers it. */
  row: number;
  cells: string[];
  /** Addresses of hyperlinks, by column. */
  links?: Map<number, string>;
}

export interface Table {
  sheet: string | null;
  /** A lone cell above the header, such as "Open risks". */
  caption: string;
  headerRow: number;
  columns: Column[];
  lines: Line[];
  merges: Range[];
  warnings: string[];
}

/** Finds a sheet's table, and any stacked under it. `named` are headers that the user mapped. */
export function findTables({ sheet, rows, merges = [], links }: Grid, named: readonly string[]): Table[] {
  const lines = rows
    .map((cells, index) => ({ row: index + 1, cells, links: links?.get(index + 1) }))
    .filter(({ cells }) => cells.some(Boolean));
  const starts = headerPositions(lines, new Set(named.map(words)), sheet === null);
  const captioned = (position: number) => filled(lines[position - 1]) === 1;
  return starts.map((start, order) => {
    const next = starts[order + 1];
    const end = next === undefined ? undefined : next - (captioned(next) ? 1 : 0);
    const above = order === 0 || captioned(start) ? lines[start - 1] : undefined;
    const table = { ...readTable(sheet, above, lines.slice(start, end)), merges };
    if (order === 0) table.warnings.push(...describeAbove(lines.slice(0, start), table.headerRow));
    return table;
  });
}

/** Lone cells are titles, and a row that touches the header is its band. Other rows could be records. */
function describeAbove(above: Line[], headerRow: number): string[] {
  if (!above.some((line) => filled(line) > 1 && line.row < headerRow - 1)) return [];
  return [`${count(above.length, "row")} above the header in row ${headerRow} had text that was left out.`];
}

function headerPositions(lines: Line[], named: Set<string>, alone: boolean): number[] {
  const scores = lines.slice(0, PREAMBLE_ROWS).map(({ cells }) => {
    return headerScore(cells) + 2 * cells.filter((cell) => named.has(words(cell))).length;
  });
  const best = Math.max(0, ...scores);
  // One known header is enough in a CSV. In a workbook it is more likely a legend.
  if (best === 0 || (best === 1 && !alone && !isBareList(lines, scores))) return [];
  const first = scores.findIndex(
    (score, position) => score === best || (score >= 2 && isHeader(lines[position], lines[position - 1])),
  );
  const heading = lines[first]?.cells.join();
  const later = lines.flatMap((line, position) => {
    const before = lines[position - 1];
    if (position <= first || !before) return [];
    const afterBreak = before.row < line.row - 1 || filled(before) === 1;
    const repeated = best > 1 && line.cells[0] === lines[first]?.cells[0] && line.cells.join() === heading;
    return repeated || (afterBreak && isHeader(line, before)) ? [position] : [];
  });
  return [first, ...later];
}

/** A first row with a title header, as wide as anything under it. */
function isBareList(lines: Line[], scores: number[]): boolean {
  return scores[0] === 1 && lines.every((line) => filled(line) <= filled(lines[0]));
}

function isHeader(line: Line | undefined, above: Line | undefined): boolean {
  if (!line || line.cells.some((cell) => /^[\d.,/-]+$/.test(cell))) return false;
  // Two known words could be a legend's, but not under a caption such as "Open issues".
  const caption = filled(above) === 1 ? (above?.cells.join(" ") ?? "") : "";
  const least = words(caption).split(" ").length <= 3 && kindNamedIn(caption) ? 2 : 3;
  return headerScore(line.cells) >= Math.max(least, filled(line) / 2);
}

function filled(line: Line | undefined): number {
  return line?.cells.filter(Boolean).length ?? 0;
}

function readTable(
  sheet: string | null,
  above: Line | undefined,
  [header, ...rest]: Line[],
): Omit<Table, "merges"> {
  const top = header?.cells ?? [];
  const lower = continuesHeader(top, rest[0]) ? (rest.shift()?.cells ?? []) : [];
  const upper = filled(above) > 1 && above?.row === (header?.row ?? 0) - 1 ? above.cells : [];
  const width = rest.reduce((most, { cells }) => Math.max(most, cells.length), top.length);
  const labels = Array.from(
    { length: width },
    (_, index) => lower[index] || top[index] || upper[index] || "",
  );
  const used = labels.map((label, index) => !!label || rest.some(({ cells }) => cells[index]));
  const beside = besideTable(labels, used, rest);
  const taken = new Set<string>();
  const columns = labels.flatMap((label, index) => {
    if (!used[index] || beside.includes(index)) return [];
    const bands = lower[index] ? top : upper;
    const repeated = labels.some((other, at) => at !== index && other === label);
    const band = repeated ? bands.slice(0, index + 1).findLast(Boolean) : "";
    const name = oneLine(band ? `${band}: ${label}` : label) || `Column ${columnLetter(index)}`;
    return [{ index, label, name: unique(clip(name, 120, "…"), taken) }];
  });
  const lines = rest.filter(({ cells }) => columns.some(({ index }) => cells[index]));
  const caption = filled(above) === 1 ? (above?.cells.find(Boolean) ?? "") : "";
  return {
    sheet,
    caption,
    headerRow: header?.row ?? 1,
    columns,
    lines,
    warnings: describeBeside(beside, rest),
  };
}

/** A second header row leaves the title's column empty, and names columns under a band such as "Initial". */
function continuesHeader(top: string[], line: Line | undefined): boolean {
  if (!line) return false;
  const isKey = (cell: string) =>
    meaningsOf(cell).some(({ target }) => /^(title|(source_)?ref)$/.test(target));
  if (top.some((cell, index) => line.cells[index] && isKey(cell))) return false;
  return line.cells.some((cell) => cell.length > 1 && meaningsOf(cell).length > 0);
}

/** Columns past an empty one that are no part of the table: they have no header, or list a header's choices. */
function besideTable(labels: string[], used: boolean[], lines: Line[]): number[] {
  const title = labels.findIndex((label) => meaningsOf(label).some(({ target }) => target === "title"));
  const left = used.lastIndexOf(false, title);
  const right = used.indexOf(false, title);
  const inside = (index: number) => index > left && (right < 0 || index < right);
  const known = new Set(labels.filter((_, index) => inside(index)).map(words));
  return labels.flatMap((label, index) => {
    if (!used[index] || inside(index)) return [];
    const values = lines.map(({ cells }) => cells[index]).filter(Boolean);
    const listsChoices = known.has(words(label).replace(/ (list|values|options)$/, ""));
    return !label || (listsChoices && new Set(values).size === values.length) ? [index] : [];
  });
}

function describeBeside(beside: number[], lines: Line[]): string[] {
  const cells = lines.flatMap(({ row, cells }) =>
    beside
      .filter((index) => cells[index])
      .map((index) => `${columnLetter(index)}${row} "${clip(cells[index] ?? "", 30, "…")}"`),
  );
  const shown = cells.length > 4 ? [...cells.slice(0, 3), `${cells.length - 3} more`] : cells;
  return cells.length > 0 ? [`Cells beside the table were left out: ${allOf(shown)}.`] : [];
}

function unique(name: string, taken: Set<string>): string {
  let candidate = name;
  for (let repeat = 2; taken.has(candidate); repeat++) candidate = `${name} ${repeat}`;
  taken.add(candidate);
  return candidate;
}
