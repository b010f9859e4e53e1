import { Refusal } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { isOpen } from "../../register/workflow.ts";
import { columnLetter } from "../columns.ts";
import { checkFileSize, type FileLimits, type Grid, isArchive, tooManyRows } from "../grids/grid.ts";
import { decode, readCsv, readJson } from "../grids/text-files.ts";
import { readWorkbook } from "../grids/workbook.ts";
import type { ReadOptions } from "../options.ts";
import { TRACKER_HEADERS } from "../vocabulary/headers.ts";
import type { Kind } from "../vocabulary/values.ts";
import { phrases, words } from "../vocabulary/words.ts";
import { readStatus, statusFor } from "./choices.ts";
import type { DateOrder } from "./dates.ts";
import { kindNamedIn } from "./header-words.ts";
import { corrects, isExport, type Mapping, mapColumns, type Use } from "./mapping.ts";
import { type Row, readRows, type Skipped } from "./rows.ts";
import { findTables, type Table } from "./tables.ts";

export interface ReadRequest extends ReadOptions {
  name: string;
  bytes: Buffer;
  projectDateOrder: DateOrder;
  limits: FileLimits;
}

export interface MappedTable {
  sheet: string | null;
  headerRow: number;
  /** How many items it gave. */
  items: number;
  columns: { letter: string; header: string; use: Use }[];
}

export interface Reading {
  rows: Row[];
  skipped: Skipped[];
  tables: MappedTable[];
  warnings: string[];
}

const COMPOUND_FILE = "d0cf11e0";

/** From a file's bytes to plain rows. It knows nothing of any project's items, and writes nothing. */
export async function readFile(request: ReadRequest): Promise<Reading> {
  const reading: Reading = { rows: [], skipped: [], tables: [], warnings: [] };
  const corrections = request.corrections ?? [];
  const grids = (await readGrids(request, reading.warnings)).filter(({ rows }) =>
    rows.some((row) => row.some(Boolean)),
  );
  if (grids.length === 0) throw new Refusal("The file is empty.");
  const tables = grids.flatMap((grid) => {
    const found = findTables(
      grid,
      corrections.map(({ column }) => column),
    );
    if (found.length === 0)
      reading.warnings.push(`Sheet "${grid.sheet}" has no table of items, and was left out.`);
    return found;
  });
  if (tables.length === 0) throw noTable();
  const lost = corrections.find(
    (each) => !tables.some((table) => table.columns.some((column) => corrects(each, column, table))),
  );
  if (lost)
    throw new Refusal(`The file has no column "${lost.column}".`, {
      field: "map",
      remedy: "Name one by its header or letter.",
    });
  for (const table of tables) addTable(reading, table, request, tables.length > 1);
  if (reading.tables.length === 0) throw noTable();
  if (reading.rows.length + reading.skipped.length === 0)
    throw new Refusal("The file has a header, but no rows under it.");
  if (reading.rows.length > request.limits.fileRows) throw tooManyRows(request.limits);
  return reading;
}

async function readGrids(
  { name, bytes, encoding, limits }: ReadRequest,
  warnings: string[],
): Promise<Grid[]> {
  checkFileSize(bytes.length, limits);
  if (bytes.length === 0) return [];
  if (bytes.toString("hex", 0, 4) === COMPOUND_FILE) {
    throw new Refusal(
      bytes.includes("EncryptedPackage", 0, "utf16le")
        ? "The workbook is encrypted. Save a copy without the password, and import that."
        : "The file is an old .xls workbook, or an encrypted one. Save it as .xlsx with no password.",
    );
  }
  if (/\.xls[xm]$/i.test(name) || isArchive(bytes)) return readWorkbook(bytes, limits, warnings);
  const text = decode(bytes, encoding);
  // Many programs' "export to Excel" is a web page under that name.
  if (/^\s*<(?:!doctype|html|table|\?xml)\b/i.test(text)) {
    throw new Refusal("The file is HTML or XML. Open it in a spreadsheet, and save it as .xlsx or .csv.");
  }
  return [/\.json$/i.test(name) ? readJson(text, limits) : readCsv(text, limits)];
}

function noTable(): Refusal {
  return new Refusal(
    'The file has no recognisable table: no row names a column such as "Title", "Summary" or "Description".',
    {
      field: "map",
      remedy:
        'Add such a header, or name the column with --map "HEADER=title". A UTF-16 file needs --encoding.',
    },
  );
}

function addTable(reading: Reading, table: Table, request: ReadRequest, several: boolean): void {
  const stated = (several && kindNamedIn(table.caption)) || kindNamedIn(table.sheet ?? "");
  const mapping = mapColumns(table, stated ?? request.type, request.corrections ?? []);
  const uses = [...mapping.values()];
  const where = table.sheet === null ? "The file" : `Sheet "${table.sheet}"`;
  if (!uses.includes("title") && !uses.includes("description")) {
    reading.warnings.push(
      `${where} has no column of titles under row ${table.headerRow}, so that was left out.`,
    );
    return;
  }
  const kind = stated ?? request.type ?? kindOfColumns(table, mapping);
  if (!kind && !uses.includes("type") && !uses.includes("ref") && table.lines.length > 0) {
    const rows = count(table.lines.length, "row");
    throw new Refusal(`${where} does not say whether its ${rows} are questions, risks or issues.`, {
      field: "type",
      remedy: "Say which with --type.",
    });
  }
  const before = reading.rows.length;
  // "Closed risks" says what an empty status cell leaves out.
  const statuses = words(table.sheet ?? "")
    .split(" ")
    .flatMap((word) => readStatus(word) ?? []);
  const status = statuses.some(isOpen) ? undefined : statuses[0];
  const assigneeOwns = !uses.includes("owner") && !uses.includes("ref");
  for (const row of readRows(table, mapping, kind, request)) {
    if ("reason" in row) {
      reading.skipped.push(row);
      continue;
    }
    if (status) row.values.status ??= statusFor(row.type, status);
    if (assigneeOwns && row.values.assignee) row.values.owner = row.values.assignee;
    reading.rows.push(row);
  }
  const items = reading.rows.length - before;
  const columns = [...mapping].map(([{ index, name }, use]) => ({
    letter: columnLetter(index),
    header: name,
    use,
  }));
  reading.tables.push({ sheet: table.sheet, headerRow: table.headerRow, items, columns });
  if (items > 0)
    reading.warnings.push(
      ...table.warnings.map((warning) => (several && table.sheet ? `${table.sheet}: ${warning}` : warning)),
    );
}

/** "Risk ID", "Question" and a likelihood each give the kind away. So does a tracker's "Issue key". */
function kindOfColumns(table: Table, mapping: Mapping): Kind | undefined {
  if (isExport(table)) return undefined;
  const header = (use: Use) => [...mapping].find(([, each]) => each === use)?.[0].label ?? "";
  if (phrases(TRACKER_HEADERS).includes(words(header("source_ref")))) return "issue";
  const named = [header("title"), header("source_ref"), header("description"), table.caption].map(
    kindNamedIn,
  );
  return named.find(Boolean) ?? (header("likelihood") && !header("type") ? "risk" : undefined);
}
