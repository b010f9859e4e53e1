import { stringify } from "csv-stringify/sync";
import ExcelJS from "exceljs";
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { readFile } from "../../src/sheets/read/read-file.ts";

export function csv(rows, options = {}) {
  return Buffer.from(stringify(rows, options));
}

/** A workbook from rows by sheet name. */
export async function xlsx(sheets, adjust = (_workbook) => {}) {
  const workbook = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) workbook.addWorksheet(name).addRows(rows);
  adjust(workbook);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

export function read(content, options = {}) {
  const request = { name: "log.csv", projectDateOrder: "dmy", limits: DEFAULT_LIMITS, ...options };
  return readFile({ ...request, bytes: Buffer.from(content) });
}
