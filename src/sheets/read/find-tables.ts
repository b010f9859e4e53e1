// Where a sheet's tables start and end.
import { count } from "../../base/text.ts";
import { type Grid, PREAMBLE_ROWS } from "../grids/grid.ts";
import { labels } from "../grids/labels.ts";
import { words } from "../vocabulary/words.ts";
import { readStatus } from "./choices.ts";
import { isExport, toolOf } from "./formats.ts";
import { headerScore, kindNamedIn, namesLegend, namesTitle } from "./header-words.ts";
import { readHeadings } from "./headings.ts";
import { listsItems } from "./left-out.ts";
import { type Column, filled, type Line, type Table } from "./table.ts";
import { isFreeText, isId, isListWord, shareOf } from "./value-evidence.ts";

/** Finds a sheet's table, and any stacked under it. `named` are headers that the user mapped. */
export function findTables(grid: Grid, named: readonly string[]): Table[] {
  const lines = linesIn(grid);
  const searched = grid.headed ? lines.slice(0, 1) : lines;
  const starts = grid.aside ? [0] : headerPositions(searched, new Set(named.map(words)), grid.sheet === null);
  const captioned = (position: number) => filled(lines[position - 1]) === 1;
  return starts.map((start, order) => {
    const next = starts[order + 1];
    const end = next === undefined ? undefined : next - (captioned(next) ? 1 : 0);
    const above = lines.slice(order === 0 ? 0 : start - Number(captioned(start)), start);
    return tableOf(grid, above, lines.slice(start, end));
  });
}

/** Rows under no known header, if they list items. They take the header of a table as wide, or are told by their values. */
export function findUnheaded(grid: Grid, found: Table[]): Table[] {
  const own = found.find(({ sheet }) => sheet === grid.sheet);
  // Over a header, a lone cell is a title or an instruction.
  const lines = own ? own.above.filter((line) => filled(line) > own.columns.length / 2) : linesIn(grid);
  const [first] = lines;
  const body = lines.slice(grid.headed ? 1 : 0);
  // `gh issue list` writes no header, and a CSV has no other table to prefer.
  const isList = !own && grid.sheet === null && body.every(({ cells }) => isId(cells[0] ?? ""));
  if (!first || !(isList || listsItems(body))) return [];
  const width = body.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const twin = own ?? found.find(({ columns }) => !grid.headed && columns.at(-1)?.index === width - 1);
  const cells = twin
    ? Array.from({ length: width }, (_, at) => twin.columns.find(({ index }) => index === at)?.label ?? "")
    : grid.headed
      ? first.cells
      : [];
  const header = { row: grid.headed ? first.row : first.row - 1, cells };
  const table = tableOf(grid, [], [header, ...body]);
  if (!own && twin && grid.sheet && continues(table, twin) && !namesLegend(grid.sheet)) {
    const text = `It has no header, and was read as the rest of "${twin.sheet}".`;
    table.doubts.push({ text, label: "Leave it out", fix: { skip: [grid.sheet] } });
  } else if (!isList) table.aside = "has no header that I know";
  return [table];
}

/** A sheet with its headers down the side and an item in each column, turned the usual way. */
export function upright(grid: Grid, remarks: string[]): Grid {
  const { sheet, rows, aside } = grid;
  if (aside || rows.length > PREAMBLE_ROWS) return grid;
  const width = Math.max(...rows.map((row) => row.length));
  const turned = Array.from({ length: width }, (_, at) => rows.map((row) => row[at] ?? ""));
  const at = turned.slice(0, 2).findLastIndex((cells) => headerScore(cells) >= 4 && cells.some(namesTitle));
  const title = turned[at]?.findIndex(namesTitle) ?? 0;
  const titles = turned.slice(at + 1).filter((cells) => isFreeText(cells[title] ?? ""));
  if (at < 0 || titles.length < 3 || rows.some((row) => headerScore(row) * 2 > headerScore(turned[at] ?? [])))
    return grid;
  remarks.push(`${sheet ?? "The file"} has an item in each column. Its rows are counted by those columns.`);
  return {
    ...grid,
    rows: turned.map((cells, index) => (index < at ? [] : cells)),
    merges: [],
    links: undefined,
    dropDowns: [],
  };
}

/** Each of several columns holds the sort of value that it does in the other table. */
function continues({ columns }: Table, twin: Table): boolean {
  const sortOf = ({ sample }: Column) =>
    [isFreeText, isListWord].findIndex((test) => shareOf(sample, test) >= 0.5);
  const isAlike = (column: Column, at: number, other = twin.columns[at]) =>
    other?.index === column.index && (column.sample.length === 0 || sortOf(column) === sortOf(other));
  return columns.length > 1 && columns.every((column, at) => isAlike(column, at));
}

function linesIn({ rows, links }: Grid): Line[] {
  return rows
    .map((cells, index) => ({ row: index + 1, cells, links: links?.get(index + 1) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** `lines` start with the header. */
function tableOf(grid: Grid, above: Line[], lines: Line[]): Table {
  const { sheet, merges = [], dropDowns = [] } = grid;
  const headerRow = lines[0]?.row ?? 1;
  const { columns, body, remarks } = readHeadings(above, lines, merges);
  const footer = body.splice(footerStart(body));
  return {
    sheet,
    caption: above.findLast((line) => filled(line) === 1)?.cells.find(Boolean) ?? "",
    headerRow,
    columns,
    exported: isExport(columns),
    tool: toolOf(columns),
    aside: grid.aside ? "is not laid out as items" : undefined,
    delimited: sheet === null || !!grid.headed,
    lines: body,
    above,
    footer,
    merges,
    dropDowns,
    doubts: [],
    remarks: [...remarks, ...describeAbove(above, headerRow)],
  };
}

/** Lone cells are titles, and a row that touches the header is its band. Other rows could be records. */
function describeAbove(above: Line[], headerRow: number): string[] {
  if (!above.some((line) => filled(line) > 1 && line.row < headerRow - 1)) return [];
  return [`${count(above.length, "row")} above the header in row ${headerRow} had text that was left out.`];
}

function headerPositions(lines: Line[], named: Set<string>, alone: boolean): number[] {
  const scores = lines.slice(0, PREAMBLE_ROWS).map(({ cells }) => {
    // A row that opens with a number is an item, unless it names a title and holds no status. Even then, it is a poor header.
    const isNumbered = /^\d+$/.test(cells.find(Boolean) ?? "");
    const share = !isNumbered ? 1 : cells.some(namesTitle) && !cells.some(readStatus) ? 0.5 : 0;
    return headerScore(cells) * share + 2 * cells.filter((cell) => named.has(words(cell))).length;
  });
  const best = Math.max(0, ...scores);
  // One known header is enough in a CSV. In a workbook it is more likely a legend.
  if (best < 1 || (best < 2 && !alone && !isBareList(lines, scores))) return [];
  const early = scores.findIndex(
    (score, position) => score === best || (score >= 2 && isHeader(lines[position], lines[position - 1])),
  );
  // A band of group names can read as a header, right above a better one.
  const first = (scores[early + 1] ?? 0) > (scores[early] ?? 0) ? early + 1 : early;
  const top = lines[first]?.cells ?? [];
  const title = top.findIndex(namesTitle);
  const later = lines.flatMap((line, position) => {
    const before = lines[position - 1];
    if (position <= first || !before) return [];
    const afterBreak = before.row < line.row - 1 || filled(before) === 1;
    const repeated = best >= 2 && line.cells[0] === top[0] && line.cells.join() === top.join();
    const sameTitle =
      afterBreak && !!top[title] && line.cells[title] === top[title] && !kindNamedIn(top[title]);
    return repeated || sameTitle || (afterBreak && isHeader(line, before)) ? [position] : [];
  });
  return [first, ...later];
}

/** A first row with a title header, and nothing under it that touches it from the right. */
function isBareList([first, ...rest]: Line[], [score = 0]: number[]): boolean {
  const past = (first?.cells.findLastIndex(Boolean) ?? 0) + 1;
  return score >= 1 && !rest.some(({ cells }) => cells[past]);
}

function isHeader(line: Line | undefined, above: Line | undefined): boolean {
  if (!line || line.cells.some((cell) => /^[\d.,/-]+$/.test(cell))) return false;
  // Two known words could be a legend's, but not under a caption such as "Open issues".
  const caption = filled(above) === 1 ? (above?.cells.join(" ") ?? "") : "";
  const least = words(caption).split(" ").length <= 3 && kindNamedIn(caption) ? 2 : 3;
  return headerScore(line.cells) >= Math.max(least, filled(line) / 2);
}

/** "Key", or the name of a score. */
export function opensLegend(line: Line | undefined): boolean {
  const opening = line?.cells.find(Boolean) ?? "";
  return opening.length <= 40 && (labels(opening, "likelihood", "impact", "score") || namesLegend(opening));
}

/** After a gap: a legend's heading, or nothing but thin rows in a table of full ones. */
function footerStart(lines: Line[]): number {
  const usual = Math.max(0, ...lines.slice(0, 3).map(filled));
  const isThin = (line: Line) => filled(line) < usual / 2;
  const hasId = (line: Line | undefined) => isId(line?.cells.find(Boolean) ?? "");
  const lastFull = lines.findLastIndex((line) => !isThin(line));
  const gaps = lines.flatMap(({ row }, position) =>
    row > (lines[position - 1]?.row ?? row) + 1 ? [position] : [],
  );
  // Where most rows have a gap before them, a gap sets nothing apart.
  const telling = gaps.length === 1 || gaps.length < lines.length / 2;
  return (
    gaps.find(
      (at) =>
        (telling && at > lastFull && !hasId(lines[at])) ||
        (filled(lines[at]) < usual && opensLegend(lines[at])),
    ) ?? lines.length
  );
}
