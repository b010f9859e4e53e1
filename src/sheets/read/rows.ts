import { clip, count, oneLine } from "../../base/text.ts";
import { FIELDS } from "../../register/fields.ts";
import { parseRef } from "../../register/refs.ts";
import { DEFAULT_SCALE, priorityOfScore } from "../../register/scale.ts";
import { type ItemType, scoreOf, TYPES } from "../../register/workflow.ts";
import { isField, keptName, type Target } from "../columns.ts";
import { isFault } from "../grids/faults.ts";
import type { FileLimits } from "../grids/grid.ts";
import type { FileNote } from "../note-cells.ts";
import { GUIDE_MARKS, GUIDE_OPENINGS, TOTALS } from "../vocabulary/headers.ts";
import type { Kind } from "../vocabulary/values.ts";
import { phrases, words } from "../vocabulary/words.ts";
import { type CellReader, type DateSettings, readerFor } from "./cells.ts";
import { readKind, readStatus, statusFor } from "./choices.ts";
import { notesReader } from "./comments.ts";
import type { Mapping, Use } from "./mapping.ts";
import { type MergedLine, mergeLines } from "./merged-rows.ts";
import type { Column, Line, Table } from "./tables.ts";

export interface Position {
  sheet: string | null;
  row: number;
}

export interface Skipped extends Position {
  reason: string;
}

/** One item as a file gives it. People and sections are names. */
export interface Row extends Position {
  type: ItemType;
  /** Null for an empty cell. Absent where the file has no such column, or the cell could not be read. */
  values: Partial<Record<Target, string | number | null>>;
  notes: FileNote[];
  /** Unmapped columns and unreadable values, by header. */
  extras: Record<string, string>;
}

interface Source {
  column: Column;
  use: Use;
  keptAs: string;
  reader?: CellReader;
  unreadable: Line[];
}

const MARKS = new Set(phrases(GUIDE_MARKS));
const TOTAL_MARKS = new Set(phrases(TOTALS));
const OPENINGS = phrases(GUIDE_OPENINGS);

/** `kind` is that of the rows that state none. */
export function readRows(
  table: Table,
  mapping: Mapping,
  kind: Kind | undefined,
  settings: DateSettings & { limits: FileLimits },
): (Row | Skipped)[] {
  const sources = [...mapping].map(([column, use]): Source => {
    const reader = use === "keep" || use === "derived" ? undefined : readerFor(use, column, table, settings);
    return { column, use, keptAs: keptName(column.name), reader, unreadable: [] };
  });
  const indexes = new Map(sources.map(({ use, column }) => [use, column.index]));
  const readNotes = notesReader(table, settings.dateOrder ?? settings.projectDateOrder);
  const lines = mergeLines(table, mapping);
  const rows = lines.map((line, order) => {
    const position = { sheet: table.sheet, row: line.row };
    const cell = (use: Use) => line.cells[indexes.get(use) ?? -1] ?? "";
    const rowKind = readKind(cell("type")) ?? parseRef(cell("ref"))?.type ?? kind;
    const type = TYPES.find((each) => each === rowKind);
    const skip = (reason: string) => ({ ...position, reason });
    if (line.heading) return skip("a heading across the table");
    const texts = [cell("title"), cell("description")].filter(Boolean);
    if (texts.every(isFault))
      return skip(texts[0] ? `no title, only ${clip(texts[0], 40, "…")}` : "no title");
    if (order === 0 && !cell("ref") && isGuide(line, cell("source_ref")))
      return skip("the template's instructions");
    if (order === lines.length - 1 && !cell("ref") && isTotal(line)) return skip("a row of totals");
    if (!rowKind) return skip(`no type: "${clip(cell("type"), 30, "…")}" is not question, risk or issue`);
    if (!type) return skip(`${/^a/.test(rowKind) ? "an" : "a"} ${rowKind}, not a question, risk or issue`);
    const { textChars } = settings.limits;
    const long = sources.find(
      ({ use, column }) => use !== "notes" && (line.cells[column.index] ?? "").length > textChars,
    );
    if (long) return skip(`"${long.column.name}" is longer than ${count(textChars, "character")}`);
    const row: Row = { ...position, type, values: {}, notes: [], extras: {} };
    for (const source of sources) {
      const text = line.cells[source.column.index];
      if (source.use !== "notes") take(row, source, line);
      else if (text) row.notes.push(...readNotes(text));
      keepUnseen(row, source, line);
    }
    fitTitle(row, settings.limits);
    fitPriority(row, cell("priority"), sources);
    return row;
  });
  table.warnings.push(...sources.flatMap(describeUnreadable));
  return rows;
}

function isGuide({ cells }: Line, id: string): boolean {
  if (/\d/.test(id) && id.length < 20) return false;
  const texts = cells.filter(Boolean);
  const instructs = (cell: string) =>
    /^[<[].*[>\]]$/s.test(cell) || OPENINGS.some((opening) => words(cell).startsWith(`${opening} `));
  return MARKS.has(words(texts[0] ?? "")) || id.split(" ").length > 3 || texts.filter(instructs).length >= 2;
}

function isTotal({ cells }: Line): boolean {
  const [label = "", ...rest] = cells.filter(Boolean);
  return TOTAL_MARKS.has(words(label)) && !rest.some((cell) => /\p{L}/u.test(cell) && !isFault(cell));
}

function take(row: Row, { column, use, keptAs, reader, unreadable }: Source, line: Line): void {
  const cell = line.cells[column.index] ?? "";
  if (use === "derived") return;
  if (use === "keep" || (isField(use) && !FIELDS[use].types.includes(row.type))) {
    if (cell) row.extras[keptAs] = cell;
  } else {
    const value = isFault(cell) ? undefined : cell ? reader?.read(cell) : null;
    const status = use === "status" && typeof value === "string" && readStatus(value);
    if (value !== undefined) row.values[use] = status ? statusFor(row.type, status) : value;
    else unreadable.push(line);
    if (cell && (value === undefined || value === null || reader?.loses?.(cell))) row.extras[keptAs] = cell;
  }
}

/** What a cell's text leaves out: its hyperlink, and what the item's further rows have in its column. */
function keepUnseen({ extras }: Row, { column, keptAs }: Source, { cells, links, spare }: MergedLine): void {
  const address = links?.get(column.index);
  const shown = cells[column.index];
  if (address && ![shown, `${shown}/`, `mailto:${shown}`].includes(address)) {
    extras[`${column.name} (link)`] = address;
  }
  const further = spare?.get(column.index);
  if (further) extras[keptAs] = `${shown}\n${further}`;
}

/** A title is one short line. What does not fit goes to the description, or is kept beside it. */
function fitTitle({ values, extras }: Row, { titleChars }: FileLimits): void {
  const whole = String(values.title || values.description);
  values.title = clip(oneLine(whole), titleChars, "…");
  if (oneLine(whole) === values.title || whole === values.description) return;
  if (values.description) extras[keptName("Title")] = whole;
  else values.description = whole;
}

/** A scored risk's priority follows its score, whatever the file says. */
function fitPriority({ values, extras }: Row, stated: string, sources: Source[]): void {
  const score = scoreOf({ likelihood: Number(values.likelihood), impact: Number(values.impact) });
  if (!score) return;
  const source = sources.find(({ use }) => use === "priority");
  // In an export, the priority is merely the old score's.
  const differs =
    values.priority && values.priority !== priorityOfScore(score, DEFAULT_SCALE) && !values.revision;
  if (source && differs) extras[source.keptAs] = stated;
  values.priority = priorityOfScore(score, DEFAULT_SCALE);
}

function describeUnreadable({ column, use, keptAs, unreadable }: Source): string[] {
  const [first] = unreadable;
  if (!first) return [];
  const example = `"${clip(oneLine(first.cells[column.index] ?? ""), 40, "…")}" in row ${first.row}`;
  const amount = `${count(unreadable.length, "value")} in "${column.name}"`;
  return [`${amount} could not be read as ${use}, such as ${example}. The text is kept as "${keptAs}".`];
}
