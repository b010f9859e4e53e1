import readXlsxFile from "read-excel-file/node";
import { fromBufferPromise } from "yauzl";
import { Refusal } from "../../base/errors.ts";
import { cleanCell, type FileLimits, type Grid, megabytes, PREAMBLE_ROWS, tooManyRows } from "./grid.ts";

export async function readWorkbook(bytes: Buffer, limits: FileLimits, warnings: string[]): Promise<Grid[]> {
  try {
    await survey(bytes, limits, warnings);
    const sheets = await readXlsxFile(bytes);
    return sheets.map(({ sheet, data }) => ({ sheet, rows: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("The workbook is damaged or incomplete. Open it in a spreadsheet and save it again.");
  }
}

/** Streams through the archive, so that one past the limits is refused before any of it is held in memory. */
async function survey(bytes: Buffer, limits: FileLimits, warnings: string[]): Promise<void> {
  const archive = await fromBufferPromise(bytes);
  const names: string[] = [];
  let unpacked = 0;
  let rows = 0;
  let hyperlinks = false;
  for await (const entry of archive.eachEntry()) {
    names.push(entry.fileName);
    unpacked += entry.uncompressedSize;
    if (unpacked > limits.unpackedBytes) {
      throw new Refusal(`The workbook unpacks to more than ${megabytes(limits.unpackedBytes)}. Split it up.`);
    }
    // The stream fails if the entry holds more than it declares.
    for await (const chunk of await archive.openReadStreamPromise(entry)) {
      if (!entry.fileName.startsWith("xl/worksheets/")) continue;
      const xml = String(chunk);
      // Rows that are only formatted have no value and do not count.
      rows += xml.split(/<\/(?:\w+:)?row>/).filter((row) => /<\/(?:\w+:)?(?:v|is)>/.test(row)).length;
      rows -= /<\/(?:\w+:)?row>$/.test(xml) ? 0 : 1;
      hyperlinks ||= xml.includes("<hyperlink ");
      if (rows > limits.fileRows + PREAMBLE_ROWS) throw tooManyRows(limits);
    }
  }
  if (!names.includes("xl/workbook.xml")) {
    throw new Refusal("The file is an archive, but not an XLSX workbook. Save it as .xlsx or .csv.");
  }
  if (hyperlinks) warnings.push("Cells with a hyperlink were read as their text, without the address.");
  if (names.some((name) => /^xl\/(comments|threadedComments)/.test(name))) {
    warnings.push("The workbook has pop-up comments on cells. They were not read.");
  }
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
