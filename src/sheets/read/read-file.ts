// From a file's bytes to plain rows. It knows nothing of any project's items, and writes nothing.
import { Refusal } from "../../base/errors.ts";
import { isOpen } from "../../register/items/workflow.ts";
import type { OwnField } from "../../register/method/method.ts";
import { Method } from "../../register/method/method.ts";
import type { Scale } from "../../register/method/scale.ts";
import { columnLetter, type Use } from "../columns.ts";
import type { Findings } from "../doubts.ts";
import { checkFileSize, type FileLimits, type Grid, tooManyRows } from "../grids/grid.ts";
import { readPackedGrids, readTextGrids } from "../grids/read-grids.ts";
import { isPacked, refuseUnread } from "../grids/signatures.ts";
import type { Habits, Layout } from "../layouts.ts";
import { ReadOptions, type Synonym, writeFlags } from "../options.ts";
import { words } from "../vocabulary/words.ts";
import { readStatus, statusFor } from "./choices.ts";
import { columnDoubts } from "./column-doubts.ts";
import { newFieldsOf, noScaleToAdopt, offerScale, ownScaleOf } from "./file-method.ts";
import { findTables, findUnheaded, upright } from "./find-tables.ts";
import { findKey } from "./keys.ts";
import { columnFor, columnNamed } from "./mapping.ts";
import { chooseTables, layoutFor, type RecordTable } from "./record-tables.ts";
import { type Row, type RowSettings, readRows, type Skipped } from "./rows.ts";
import { describeScales, scalesOf } from "./scales.ts";
import { checkSense, type Outcome, refuseNonsense } from "./sense.ts";
import type { Table } from "./table.ts";

export interface ReadRequest extends ReadOptions, Habits {
  name: string;
  bytes: Buffer;
  limits: FileLimits;
}

export interface MappedTable {
  sheet: string | null;
  headerRow: number;
  /** How many items it gave. */
  items: number;
  columns: { letter: string; header: string; use: Use }[];
}

export interface Reading extends Findings {
  rows: Row[];
  skipped: Skipped[];
  tables: MappedTable[];
  /** The sheets that gave no table of items. */
  leftOut: string[];
  /** True for one of our exports, whose names are whole. */
  exported: boolean;
  ignoreIds?: boolean;
  /** True where the user has just said how its scores are to be read. */
  rescored: boolean;
  /** What the user has said of names, now or earlier. */
  synonyms: Synonym[];
  /** The remembered layouts that were used, and what to remember from now on. */
  recalled: Layout[];
  layouts: Layout[];
  /** What the project's method gains. The rows are already read by it. */
  newScale?: Scale;
  newFields: OwnField[];
}

export async function readFile(request: ReadRequest): Promise<Reading> {
  const { bytes, limits } = request;
  checkFileSize(bytes.length, limits);
  refuseUnread(request);
  if (!isPacked(request)) return readTextFile(request);
  const remarks: string[] = [];
  return readGrids(request, await readPackedGrids(request, remarks), remarks);
}

/** It never waits, so a caller can stop it at a time limit. */
export function readTextFile(request: ReadRequest): Reading {
  return readGrids(request, readTextGrids(request), []);
}

function readGrids(request: ReadRequest, all: Grid[], remarks: string[]): Reading {
  const { name, limits, projectDateOrder, layouts = [], method: before = Method.parse({}) } = request;
  const options = ReadOptions.parse(request);
  const findings: Findings = { doubts: [], remarks };
  const grids = all
    .filter(({ rows }) => rows.some((row) => row.some(Boolean)))
    .map((grid) => upright(grid, remarks));
  if (all.every(({ aside }) => aside && !options.include?.length) && request.bytes.length > 0)
    throw new Refusal("The document has no table, and no section for each item. Import does not read prose.");
  if (grids.length === 0) throw new Refusal("The file is empty.");
  const tables = tablesIn(grids, options, layouts, findings);
  const chosen = chooseTables(tables, { name, options, layouts, fields: before.fields }, findings);
  if (chosen.length === 0) throw noTable();

  const key = findKey(
    grids,
    chosen.map(({ table }) => table),
  );
  const scored = chosen.map((one) => {
    const scales = scalesOf(one.table, one.mapping, key, one.options.scale, before.scale.size);
    return { ...one, scales, own: ownScaleOf(one, scales, key, before.scale) };
  });
  const offered = scored.find(({ own, table }) => own && table.lines.length > 0)?.own;
  if (options.adoptScale && !offered) throw noScaleToAdopt();
  const newScale = options.adoptScale ? offered?.scale : undefined;
  if (offered && !newScale) findings.doubts.push(...offerScale(offered, before.scale));
  const newFields = newFieldsOf(chosen, before);
  if (newFields.length > 0 && before.fields.length + newFields.length > limits.ownFields)
    throw new Refusal(`A project can have up to ${limits.ownFields} fields of its own. Remove one first.`);
  const method = { ...before, scale: newScale ?? before.scale, fields: [...before.fields, ...newFields] };

  const reading: Reading = {
    ...findings,
    rows: [],
    skipped: [],
    tables: [],
    leftOut: grids.flatMap(({ sheet, aside }) =>
      sheet && !aside && !chosen.some(({ table }) => table.sheet === sheet) ? sheet : [],
    ),
    exported: chosen.every(({ table }) => table.exported),
    ignoreIds: options.ignoreIds,
    rescored: !!(options.scale ?? newScale) || !!options.synonyms?.some(({ field }) => field !== "status"),
    synonyms: chosen.flatMap((one) => one.options.synonyms ?? []),
    recalled: chosen.flatMap(({ remembered }) => remembered ?? []),
    layouts: chosen.flatMap((one) => layoutFor(one) ?? []),
    newScale,
    newFields,
  };
  const outcomes = scored.map((one) => {
    const scoring = one.own?.banded ? one.own.scale : undefined;
    return addTable(reading, one, { ...one, scoring, method, limits, projectDateOrder }, chosen.length > 1);
  });
  refuseNonsense(outcomes);
  if (reading.rows.length + reading.skipped.length === 0)
    throw new Refusal("The file has a header, but no rows under it.");
  if (reading.rows.length > limits.fileRows) throw tooManyRows(limits);
  return reading;
}

function tablesIn(
  grids: Grid[],
  { corrections = [] }: ReadOptions,
  layouts: Layout[],
  { remarks }: Findings,
): Table[] {
  const earlier = layouts
    .flatMap(({ options }) => options.corrections ?? [])
    .filter(({ use }) => use === "title");
  const headers = [...corrections, ...earlier].map(({ column }) => column.slice(column.indexOf("!") + 1));
  // A column's letter must not be taken for a cell that holds an "L" or an "H".
  const named = headers.filter((header) => header.length > 1);
  const headed = grids.flatMap((grid) => findTables(grid, named));
  const tables = grids.flatMap((grid) => {
    const found = [...findUnheaded(grid, headed), ...headed.filter(({ sheet }) => sheet === grid.sheet)];
    if (found.length === 0) remarks.push(`Sheet "${grid.sheet}" has no table of items, and was left out.`);
    return found;
  });
  if (tables.length === 0) throw noTable();
  const lost = corrections.find(({ column }) => !tables.some((table) => columnNamed(table, column)));
  if (!lost) return tables;
  throw new Refusal(`The file has no column "${lost.column}".`, {
    field: "map",
    remedy: "Name one by its header or letter.",
  });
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

function addTable(reading: Reading, one: RecordTable, settings: RowSettings, several: boolean): Outcome {
  const { table, mapping, types, remembered, options } = one;
  const recalled = !options.forget && remembered && writeFlags(remembered.options);
  if (table.tool && table.lines.length > 0) table.remarks.push(`Read as an export of ${table.tool.name}.`);
  if (recalled) table.remarks.push(`Remembered from an earlier file with these columns: ${recalled}`);
  table.doubts.push(...columnDoubts(table, mapping, types));
  describeScales(table, settings.scales, settings.method.scale.size);
  const all = readRows(table, mapping, settings);
  const rows = all.filter((row): row is Row => !("reason" in row));
  const skipped = all.filter((row) => "reason" in row);
  fillUnsaid(rows, one);
  const outcome = { ...one, rows, skipped };
  table.doubts.push(...checkSense(outcome));

  reading.rows = reading.rows.concat(rows);
  reading.skipped = reading.skipped.concat(skipped.map(({ sheet, row, reason }) => ({ sheet, row, reason })));
  const columns = mapping.map(({ column, use }) => ({
    letter: columnLetter(column.index),
    header: column.name,
    use,
  }));
  reading.tables.push({ sheet: table.sheet, headerRow: table.headerRow, items: rows.length, columns });
  if (all.length === 0) return outcome;
  const located = (text: string) => (several && table.sheet ? `${table.sheet}: ${text}` : text);
  reading.doubts.push(...table.doubts.map((doubt) => ({ ...doubt, text: located(doubt.text) })));
  reading.remarks.push(...table.remarks.map(located));
  return outcome;
}

/** What the table implies, where a row's own cells are silent. */
function fillUnsaid(rows: Row[], { table, mapping }: RecordTable): void {
  // "Closed risks" says what an empty status cell leaves out.
  const said = words(table.sheet ?? "")
    .split(" ")
    .flatMap((word) => readStatus(word) ?? []);
  const ofSheet = said.some(isOpen) ? undefined : said[0];
  const assigneeOwns = !columnFor(mapping, "owner") && !columnFor(mapping, "ref");
  const statusless = !columnFor(mapping, "status") && !columnFor(mapping, "ref");
  const awaited = said.some(isOpen) || !!columnFor(mapping, "due");
  for (const { type, values } of rows) {
    if (ofSheet) values.status ??= statusFor(type, ofSheet)?.status;
    // A log's decisions have been made, unless they are due or still put as questions.
    const isMade = values.decidedOn || (!awaited && !String(values.title).endsWith("?"));
    if (statusless && type === "decision" && isMade) values.status ??= "decided";
    if (assigneeOwns && values.assignee) values.owner = values.assignee;
  }
}
