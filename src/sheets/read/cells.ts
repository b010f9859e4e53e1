// A reader for each column, which has looked at all of it first.

import { fold, oneLine } from "../../base/text.ts";
import { FIELDS, type Field } from "../../register/items/fields.ts";
import { ownField } from "../../register/items/project-fields.ts";
import { formatRef, parseRef } from "../../register/items/refs.ts";
import { findChoice } from "../../register/items/words.ts";
import { TYPES } from "../../register/items/workflow.ts";
import type { Method, OwnField } from "../../register/method/method.ts";
import { isField, kindOf, type Target } from "../columns.ts";
import { quote } from "../doubts.ts";
import type { FileLimits } from "../grids/grid.ts";
import { readMeanings } from "../link-cells.ts";
import type { ReadOptions } from "../options.ts";
import {
  hasRemark,
  higherOfTwo,
  isBlank,
  leadOf,
  readChoice,
  readKind,
  readLevel,
  readStatus,
  readYesOrNo,
} from "./choices.ts";
import { type DateOrder, readDate, surveyDates } from "./dates.ts";
import { toolSynonyms } from "./formats.ts";
import { kindNamedIn } from "./header-words.ts";
import { moneyReader, numberReader, parseScore } from "./numbers.ts";
import { type FileScales, placeOf, readStepCell } from "./scales.ts";
import { type Column, cellsOf, type Table } from "./table.ts";
import { couldBeName, isDoneFlag, shareOf } from "./value-evidence.ts";

/** Null for a cell that says there is no value, and undefined for one that cannot be read. */
export type CellValue = string | number | null | undefined;

export interface CellReader {
  read(cell: string): CellValue;
  /** True when reading loses detail, as from 70% to 4, so that the cell is kept as well. */
  loses?(cell: string): boolean;
  namesSeveral?(cell: string): boolean;
}

/** What reading one table depends on. */
export interface TableSettings {
  options: ReadOptions;
  projectDateOrder: DateOrder;
  limits: FileLimits;
  /** The project's, as it will be after the import. */
  method: Method;
  scales: FileScales;
}

const unread = (cell: string): CellValue => (isBlank(cell) ? null : undefined);
const LONGEST_SECTION = 200;
const ORDER_NAMES = { dmy: "day first", mdy: "month first" };

export function readerFor(target: Target, column: Column, table: Table, settings: TableSettings): CellReader {
  const reader = plainReader(target, column, table, settings);
  const field = isField(target) ? FIELDS[target] : undefined;
  if (target !== "type" && /^(line|paragraph)$/.test(kindOf(target))) return reader;
  // People are mapped when their names are looked up. A residual score shares the words of its axis.
  const fields = [undefined, target, field?.kind === "scale" && field.axis];
  const synonyms =
    kindOf(target) === "person" ? [] : [...toolSynonyms(table, target), ...(settings.options.synonyms ?? [])];
  const meant = new Map(
    synonyms
      .filter((one) => fields.includes(one.field) && (one.field || kindOf(target) !== "section"))
      .map(({ word, means }) => [
        fold(word),
        field?.kind === "scale" ? ownStep(means, reader, settings) : reader.read(means),
      ]),
  );
  return {
    ...reader,
    read: remembered((cell) => meant.get(fold(cell)) ?? reader.read(cell) ?? unread(cell)),
    loses: remembered((cell) => meant.get(fold(cell)) !== undefined || reader.loses?.(cell) === true),
  };
}

/** A number that the user gives a word is a step of the project's scale, whatever the file's. */
function ownStep(means: string, reader: CellReader, { method }: TableSettings): CellValue {
  const step = Number(means);
  if (Number.isNaN(step)) return reader.read(means);
  return Number.isInteger(step) && step >= 1 && step <= method.scale.size ? step : undefined;
}

function plainReader(target: Target, column: Column, table: Table, settings: TableSettings): CellReader {
  if (target === "type") {
    // A tracker's bugs and tasks are sorts of its issues.
    const isTracker = kindNamedIn(column.label) !== undefined || table.tool !== undefined;
    return { read: (cell) => readKind(cell) ?? (isTracker ? undefined : findChoice(cell, TYPES)) };
  }
  if (target === "ref") return { read: readRef };
  if (target === "source_ref" && !table.exported) return { read: (cell) => cell.replace(/^(\d+)\.0$/, "$1") };
  if (target === "links") return { read: readLinks };
  if (target === "link_meanings") return { read: (cell) => readMeanings(cell) && cell };
  if (target === "source_url") return { read: (cell) => (/^https?:\/\/\S+$/.test(cell) ? cell : undefined) };
  if (target === "status") return statusReader(column);
  const field = isField(target) ? FIELDS[target] : undefined;
  if (field?.kind === "scale") {
    const [own, { scale }] = [settings.scales[field.axis], settings.method];
    const read = (cell: string) => readStepCell(cell, own, field.axis, scale);
    const hasOwnWords = (cell: string) =>
      hasRemark(cell) || !!higherOfTwo(cell) || (!!parseScore(cell)?.label && !readLevel(cell));
    const converts = (cell: string) => {
      const place = placeOf(cell, own);
      return !!place && (own.falling || place.outOf !== scale.size || place.value !== read(cell));
    };
    return withOpening(column, { read, loses: (cell) => converts(cell) || hasOwnWords(cell) });
  }
  if (field) return fieldReader(field, column, table, settings);
  if (kindOf(target) === "date") return dateReader(column, table, settings);
  if (target === "raised_by") {
    const reader = fieldReader(FIELDS.owner, column, table, settings);
    // "Project risk" says where it came from. "Head of Risk" is someone.
    const isSource = (cell: string) => !table.exported && !!readKind(/^\S+ (\S{2,})$/.exec(cell)?.[1] ?? "");
    return { ...reader, read: (cell) => (isSource(cell) ? null : reader.read(cell)) };
  }
  return target === "parent_section"
    ? fieldReader(FIELDS.section, column, table, settings)
    : { read: (cell) => cell };
}

/** By the field's kind, whether it is built in or the team's own. */
function fieldReader(field: Field, column: Column, table: Table, settings: TableSettings): CellReader {
  switch (field.kind) {
    case "date":
      return dateReader(column, table, settings, 10);
    case "number":
      return { read: numberReader(cellsOf(table, column)) };
    case "money":
      return { read: moneyReader(cellsOf(table, column), settings.method.currency) };
    case "choice":
      if (field.own) return { read: (cell) => findChoice(cell, field.choices) };
      return withOpening(column, { read: (cell) => readChoice(field.name, cell), loses: hasRemark });
    case "person":
      // In an export, "Na" or "Unknown" is what someone is called.
      return table.exported ? { read: oneLine } : personReader(column, table);
    case "section":
      return {
        read: (cell) =>
          table.exported || (!isBlank(cell) && cell.length <= LONGEST_SECTION) ? oneLine(cell) : undefined,
      };
    default: {
      // A long title goes to the description later. The team's own texts have nowhere to go.
      const fits = (cell: string) => oneLine(cell).length <= settings.limits.titleChars;
      return { read: (cell) => (!field.own ? cell : fits(cell) ? oneLine(cell) : undefined) };
    }
  }
}

/** Among plain levels, "High strategic" is high. "Low to high" is not low. */
function withOpening(
  { sample }: Column,
  { read, loses }: Required<Omit<CellReader, "namesSeveral">>,
): CellReader {
  const amongLevels = shareOf(sample, readLevel) >= 0.5;
  function opening(cell: string): CellValue {
    const [first = "", ...rest] = leadOf(cell).split(" ");
    return amongLevels && rest.length > 0 && !rest.some(readLevel) ? read(first) : undefined;
  }
  return { read: (cell) => read(cell) ?? opening(cell), loses: (cell) => loses(cell) || !read(cell) };
}

/** Gives the status in words, since what they mean depends on the row's type. */
function statusReader({ label, sample }: Column): CellReader {
  if (!isDoneFlag(label, sample))
    return { read: (cell) => (isBlank(cell) ? undefined : cell), loses: hasRemark };
  const answers = { yes: label, no: readStatus(label) === "open" ? "closed" : "open" };
  function read(cell: string): CellValue {
    const answer = readYesOrNo(cell);
    return answer ? answers[answer] : readStatus(cell) && cell;
  }
  return { read };
}

/**
 * Of "Ann / Bo" the first is taken. "Sample, Ann" is one name, so a comma or a new line parts names only if one
 * of them also stands alone, or stands first in one cell and later in another.
 */
function personReader({ sample }: Column, { tool }: Table): CellReader {
  const partsOf = (cell: string) => cell.split(/ ?[,/\n] ?| & | and /).filter(Boolean);
  const lists = sample.map((cell) => partsOf(cell).map(fold));
  const later = new Set(lists.flatMap((names) => (names.length > 1 ? names.slice(1) : names)));
  const alone = new Set(lists.map(([name = ""]) => name).filter((name) => later.has(name)));
  const isList = (cell: string) => partsOf(cell).some((part) => alone.has(fold(part)));
  const byLine = sample.some((cell) => cell.includes("\n") && isList(cell));
  function first(cell: string): string {
    const one = cell.split(tool?.listsPeople ? /[,;]/ : /;| \+ /, 1)[0] ?? "";
    const parts = partsOf(one);
    const several = parts.length > 1 && (isList(one) || (byLine && one.includes("\n")));
    return oneLine((several && parts[0]) || one);
  }
  const read = (cell: string) => first(withoutRemark(cell));
  return {
    read: (cell) => (!isBlank(cell) && couldBeName(read(cell)) ? read(cell) : undefined),
    loses: (cell) => read(cell) !== oneLine(cell),
    namesSeveral: (cell) => read(cell) !== oneLine(withoutRemark(cell)),
  };
}

/** A name without its account in angle brackets, a remark after a dash, or a sentence's full stop. */
function withoutRemark(cell: string): string {
  const name = cell.replace(/(?<=\S) ?<[^<>]*[@\\][^<>]*>| — .*|(?<=\p{Ll}{4}|\))\.$/gsu, "");
  return couldBeName(name) ? name : name.replace(/ \([^()]*\)/g, "");
}

export function ownFieldReader(
  field: OwnField,
  column: Column,
  table: Table,
  settings: TableSettings,
): CellReader {
  const { read } = fieldReader(ownField(field), column, table, settings);
  if (field.kind === "text") return { read };
  const meant = (cell: string) =>
    settings.options.synonyms?.find(({ word }) => fold(word) === fold(cell))?.means;
  return { read: remembered((cell) => read(cell) ?? read(meant(cell) ?? cell) ?? unread(cell)) };
}

/** A column repeats few values many times. */
export function remembered<T>(read: (cell: string) => T): (cell: string) => T {
  const known = new Map<string, { value: T }>();
  return (cell) => {
    const found = known.get(cell) ?? { value: read(cell) };
    known.set(cell, found);
    return found.value;
  };
}

function readRef(cell: string): string | undefined {
  const parts = parseRef(cell);
  return parts && parts.number > 0 ? formatRef(parts) : undefined;
}

function readLinks(cell: string): string | undefined {
  const refs = cell
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map(readRef);
  return refs.every(Boolean) ? refs.join(" ") : undefined;
}

/** Day and month are settled by the user, else the column, else the table's other dates, else its tool, else the project. */
function dateReader(
  column: Column,
  table: Table,
  { options, projectDateOrder }: TableSettings,
  length?: number,
): CellReader {
  const { proven, doubtful } = surveyDates(cellsOf(table, column).map(withoutAside));
  const shown =
    proven.length > 0 || !doubtful ? proven : surveyDates(table.columns.flatMap((one) => one.sample)).proven;
  const byDates = shown.length === 1 ? shown[0] : undefined;
  const order = options.dateOrder ?? byDates ?? table.tool?.dateOrder ?? projectDateOrder;
  const said = `Dates in ${quote(column.name)}, such as ${doubtful}, were read ${ORDER_NAMES[order]}`;
  if (doubtful && options.dateOrder) table.remarks.push(`${said}, as asked.`);
  else if (doubtful && byDates) table.remarks.push(`${said}, as the other dates show.`);
  else if (doubtful) {
    const dateOrder = order === "dmy" ? "mdy" : "dmy";
    const mixed = proven.length > 1 ? " The column mixes both orders: check its dates." : "";
    const why = table.tool?.dateOrder ? `as is usual for ${table.tool.name}` : "by the project's setting";
    const text = `${said}, ${why}.${mixed}`;
    table.doubts.push({ text, label: `Read them ${ORDER_NAMES[dateOrder]}`, fix: { dateOrder } });
  }
  const read = (cell: string) => readDate(withoutAside(cell), order)?.slice(0, length);
  return { read, loses: (cell) => withoutAside(cell) !== cell };
}

/** "2027-04-18 (before the audit)". */
function withoutAside(cell: string): string {
  return cell.replace(/(?<=\d) \([^()]*\)$/, "");
}
