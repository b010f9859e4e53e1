// From a table's lines to items.
import { hash } from "node:crypto";
import { clip, count, fold, oneLine } from "../../base/text.ts";
import { FIELDS, STEP_FIELDS } from "../../register/items/fields.ts";
import { isScored } from "../../register/items/record-types.ts";
import { parseRef } from "../../register/items/refs.ts";
import { DONE_STATUSES, type ItemType, isOpen, scoreOf, TYPES } from "../../register/items/workflow.ts";
import { findOwnField, type OwnValue } from "../../register/method/own-fields.ts";
import { priorityOfScore } from "../../register/method/scale.ts";
import { isField, isTarget, keptName, type Target, type Use } from "../columns.ts";
import { quote } from "../doubts.ts";
import { isFault } from "../grids/faults.ts";
import type { FileLimits } from "../grids/grid.ts";
import type { FileNote } from "../note-cells.ts";
import type { Scoring } from "../scale-cells.ts";
import { type CellReader, ownFieldReader, readerFor, remembered, type TableSettings } from "./cells.ts";
import { readKind, statusFor } from "./choices.ts";
import { notesReader } from "./comments.ts";
import { endingReader } from "./endings.ts";
import { judgeLines } from "./item-lines.ts";
import type { Claim, Mapping } from "./mapping.ts";
import type { MergedLine } from "./merged-rows.ts";
import { placeOf, stepsInBand } from "./scales.ts";
import type { Line, Table } from "./table.ts";
import { doubtValues, type Unsure } from "./value-doubts.ts";
import { prefixOf } from "./value-evidence.ts";

export interface Position {
  sheet: string | null;
  row: number;
}

export interface Skipped extends Position {
  reason: string;
  /** Set where it could be an item, but for this. */
  lack?: "untitled" | "untyped";
}

/** One item as a file gives it. People and sections are names. */
export interface Row extends Position {
  type: ItemType;
  /** Null for an empty cell. Absent where the file has no such column, or the cell could not be read. */
  values: Partial<Record<Target, string | number | null>>;
  /** The team's own fields, in the same way. */
  fields: Record<string, OwnValue | null>;
  notes: FileNote[];
  /** Unmapped columns and unreadable values, by header. */
  extras: Record<string, string>;
  /** A hash of the row as the file has it, however that is read. */
  cells: string;
  /** The cells that score it, as they were written. */
  scores: { field: ScoreField; cell: string; keptAs: string }[];
  /** True if one of its values was not understood, or only roughly. */
  doubtful?: true;
}

const SCORE_FIELDS = [...STEP_FIELDS, "priority"] as const;
type ScoreField = (typeof SCORE_FIELDS)[number];

export interface RowSettings extends TableSettings {
  /** That of the rows that state none. */
  kind: ItemType | undefined;
  /** The file's own scale, if it also states its bands. */
  scoring: Scoring | undefined;
}

interface Source extends Claim, Unsure {
  keptAs: string;
  reader?: CellReader;
  /** The team's own field that it fills. */
  field?: string;
}

export function readRows(table: Table, mapping: Mapping, settings: RowSettings): (Row | Skipped)[] {
  const sources = mapping.map((claim) => sourceOf(claim, table, settings));
  const byUse = new Map(sources.map((source) => [source.use, source]));
  const readNotes = notesReader(table, settings.options.dateOrder ?? settings.projectDateOrder);
  const statuses = new Map(TYPES.map((type) => [type, remembered((cell) => statusFor(type, cell))]));
  const scoring = SCORE_FIELDS.flatMap((field) => {
    const keptAs = byUse.get(field)?.keptAs;
    return keptAs ? [{ field, keptAs }] : [];
  });
  const endingOf = endingReader(table, mapping);
  const typeById = new Map(
    settings.options.synonyms?.flatMap(({ field, word, means }) =>
      field === "type" && word ? [[fold(word), readKind(means)]] : [],
    ),
  );

  /** Turns the status's words into a status of the row's type. */
  function fitStatus(row: Row, source: Source, line: Line): void {
    const [said, cell = ""] = [row.values.status, line.cells[source.column.index]];
    if (typeof said !== "string") return;
    const direct = statuses.get(row.type)?.(said);
    // A tracker knows better than we can guess whether a step of the team's own is under way or over.
    const ending =
      !direct || (table.tool && direct.rough && said === cell) ? endingOf(line, row.type) : undefined;
    const bothOver = direct && ending && !isOpen(direct.status) && !isOpen(ending);
    const found = (!bothOver && ending) || direct?.status;
    if (found) row.values.status = found;
    else delete row.values.status;
    if (direct && !direct.rough) return;
    row.extras[source.keptAs] = cell;
    // Where the user gave the word its meaning, there is nothing left to ask.
    if (said !== cell && direct) return;
    row.doubtful = true;
    if (found) source.rough.set(cell, found);
    else source.unreadable.push(line);
  }

  const rows = judgeLines(table, mapping, settings.options).map((line) => {
    const position = { sheet: table.sheet, row: line.row };
    const cell = (use: Use) => line.cells[byUse.get(use)?.column.index ?? -1] ?? "";
    const skip = (reason: string, lack?: Skipped["lack"]): Skipped => ({ ...position, reason, lack });
    if (line.skipped) return skip(line.skipped, line.lack);
    const stated = byUse.get("type")?.reader?.read(cell("type"));
    const type =
      TYPES.find((one) => one === stated) ??
      parseRef(cell("ref"))?.type ??
      typeById.get(fold(prefixOf(cell("source_ref")))) ??
      settings.kind;
    if (!type) {
      byUse.get("type")?.untyped.push(line);
      return skip(`no type: ${quote(cell("type"))} is none that I know`, "untyped");
    }
    const { textChars } = settings.limits;
    const long = sources.find(
      ({ use, column }) => use !== "notes" && (line.cells[column.index] ?? "").length > textChars,
    );
    if (long) return skip(`"${long.column.name}" is longer than ${count(textChars, "character")}`);
    const cells = hash("sha256", JSON.stringify([table.sheet, line.cells]), "base64url").slice(0, 22);
    const scores = isScored(type) ? scoring.map((one) => ({ ...one, cell: cell(one.field) })) : [];
    const row: Row = { ...position, type, cells, scores, values: {}, fields: {}, notes: [], extras: {} };
    for (const source of sources) {
      const text = line.cells[source.column.index];
      if (source.use !== "notes") take(row, source, line);
      else if (text) row.notes.push(...readNotes(text));
      if (source.use === "status") fitStatus(row, source, line);
      keepUnseen(row, source, line);
    }
    if (line.beside) row.extras["Beside the table"] = line.beside;
    const ending = endingOf(line, type);
    // A task that its tool has ticked off is over, whatever a column of the team's own still says.
    const isOver =
      ending &&
      table.tool?.ended &&
      !isOpen(ending) &&
      !DONE_STATUSES.some((one) => one === row.values.status);
    if (ending && (isOver || !row.values.status)) row.values.status = ending;
    fitTitle(row, settings.limits);
    keepBand(row, cell, settings);
    fitPriority(row, byUse.get("priority"), line, settings);
    return row;
  });
  for (const source of sources) doubtValues(table, source, settings);
  return rows;
}

function sourceOf(claim: Claim, table: Table, settings: TableSettings): Source {
  const { column, use } = claim;
  const named = (name: string) => findOwnField({ audience: "internal", method: settings.method }, name);
  const own = use === "field" ? (named(column.name) ?? named(column.label)) : undefined;
  const reader = isTarget(use)
    ? readerFor(use, column, table, settings)
    : own && ownFieldReader(own, column, table, settings);
  const unsure = { unreadable: [], untyped: [], rough: new Map() };
  return { ...claim, ...unsure, keptAs: keptName(column.name, !!own), reader, field: own?.name };
}

function take(row: Row, source: Source, line: Line): void {
  const { column, use, keptAs, reader, field } = source;
  const cell = line.cells[column.index] ?? "";
  if (use === "derived" || use === "scale") return;
  const applies = source.types.includes(row.type) && (!isField(use) || FIELDS[use].types.includes(row.type));
  if (!reader || !applies) {
    if (cell) row.extras[keptAs] = cell;
    return;
  }
  const value = isFault(cell) ? undefined : cell ? reader.read(cell) : null;
  if (value === undefined) source.unreadable.push(line);
  else if (field) row.fields[field] = value;
  else if (isTarget(use)) row.values[use] = value;
  if (value === undefined && use !== "type") row.doubtful = true;
  if (cell && (value === undefined || value === null || reader.loses?.(cell))) row.extras[keptAs] = cell;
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

/** A risk that the file's key calls high stays high on the project's scale. */
function keepBand(
  { values }: Row,
  cell: (use: Use) => string,
  { scoring, scales, method }: RowSettings,
): void {
  if (!scoring || scoring.size === method.scale.size) return;
  for (const [likelihood, impact] of [
    ["likelihood", "impact"],
    ["residualLikelihood", "residualImpact"],
  ] as const) {
    const [one, other] = [placeOf(cell(likelihood), scales.likelihood), placeOf(cell(impact), scales.impact)];
    if (
      !values[likelihood] ||
      !values[impact] ||
      one?.outOf !== scoring.size ||
      other?.outOf !== scoring.size
    )
      continue;
    const steps = stepsInBand([one.value, other.value], scoring, method.scale);
    if (steps) [values[likelihood], values[impact]] = steps;
  }
}

/** A scored risk's priority follows its score, whatever the file says. */
function fitPriority(row: Row, source: Source | undefined, line: Line, { method }: TableSettings): void {
  const { values, extras } = row;
  const score = scoreOf({ likelihood: Number(values.likelihood), impact: Number(values.impact) });
  if (!score) return;
  const priority = priorityOfScore(score, method.scale);
  // In an export, the priority is merely the old score's.
  if (source && values.priority && values.priority !== priority && !values.revision) {
    extras[source.keptAs] = line.cells[source.column.index] ?? "";
    source.rough.set(`${line.row}`, priority);
  }
  if (source?.unreadable.at(-1) === line) source.unreadable.pop();
  values.priority = priority;
}
