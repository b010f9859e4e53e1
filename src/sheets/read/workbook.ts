import readXlsxFile from "read-excel-file/node";
import { Refusal } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { columnLetter } from "../columns.ts";
import { surveyArchive } from "./archive.ts";
import { isUncalculated } from "./faults.ts";
import { cleanCell, type FileLimits, type Grid } from "./grid.ts";
import type { Marks } from "./sheet-marks.ts";

export async function readWorkbook(bytes: Buffer, limits: FileLimits, warnings: string[]): Promise<Grid[]> {
  try {
    const { marks, hasComments } = await surveyArchive(bytes, limits);
    if (hasComments) warnings.push("The workbook has pop-up comments on cells. They were not read.");
    warnings.push(...[...marks].flatMap(([sheet, { faults }]) => describeUncalculated(sheet, faults)));
    const sheets = await readXlsxFile(bytes);
    return sheets.map(({ sheet, data }) => {
      const rows = data.map((row) => row.map(cellText));
      return withMarks({ sheet, rows }, marks.get(sheet));
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("The workbook is damaged or incomplete. Open it in a spreadsheet and save it again.");
  }
}

function withMarks({ sheet, rows }: Grid, marks: Marks | undefined): Grid {
  for (const { range, text } of marks?.faults ?? []) {
    while (rows.length < range.top) rows.push([]);
    const cells = rows[range.top - 1] ?? [];
    while (cells.length < range.left) cells.push("");
    cells[range.left] = cleanCell(text);
  }
  const links: Grid["links"] = new Map();
  for (const { range, address } of marks?.links ?? []) {
    // Without an address, it is a jump within the workbook.
    if (!address) continue;
    for (let row = range.top; row <= Math.min(range.bottom, rows.length); row++) {
      links.set(row, (links.get(row) ?? new Map()).set(range.left, cleanCell(address)));
    }
  }
  return { sheet, rows, merges: marks?.merges, links };
}

function describeUncalculated(sheet: string | undefined, faults: Marks["faults"]): string[] {
  const ranges = faults.filter(({ text }) => isUncalculated(text)).map(({ range }) => range);
  if (!ranges[0]) return [];
  const example = `${columnLetter(ranges[0].left)}${ranges[0].top}`;
  return [
    `Sheet "${sheet}" has ${count(ranges.length, "formula")} with no stored result, such as ${example}. ` +
      "To read the results, open the file in a spreadsheet and save it again.",
  ];
}

function cellText(value: unknown): string {
  if (value === null) return "";
  // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3 there.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  if (!(value instanceof Date)) return cleanCell(String(value));
  if (Number.isNaN(value.getTime())) return "";
  const second = new Date(Math.round(value.getTime() / 1000) * 1000);
  return second.toISOString().replace(/(T00:00:00)?\.000Z$/, "");
}
