import { oneLine } from "../../base/text.ts";
import { formatRef, parseRef } from "../../register/refs.ts";
import { isField, kindOf, type Target } from "../columns.ts";
import { readMeanings } from "../link-cells.ts";
import { hasRemark, isBlank, readChoice, readKind, readLevel } from "./choices.ts";
import { type DateOrder, readDate, surveyDates } from "./dates.ts";
import { isExport } from "./mapping.ts";
import { scaleOf } from "./scales.ts";
import type { Column, Table } from "./tables.ts";

/** Null for a cell that says there is no value, and undefined for one that cannot be read. */
export type CellValue = string | number | null | undefined;

export interface CellReader {
  read(cell: string): CellValue;
  /** True when reading loses detail, as from 70% to 4, so that the cell is kept as well. */
  loses?(cell: string): boolean;
}

export interface DateSettings {
  /** The user's word for this file. */
  dateOrder?: DateOrder;
  projectDateOrder: DateOrder;
}

const LONGEST_NAME = 200;
const ORDER_NAMES = { dmy: "day first", mdy: "month first" };

/** A reader for one column, which has looked at all of it. What it settled goes into the table's warnings. */
export function readerFor(target: Target, column: Column, table: Table, settings: DateSettings): CellReader {
  const cells = () => table.lines.map((line) => line.cells[column.index] ?? "");
  if (target === "type") return { read: remembering(readKind) };
  if (target === "ref") return { read: readRef };
  if (target === "source_ref" && !isExport(table))
    return { read: (cell) => cell.replace(/^(\d+)\.0$/, "$1") };
  if (target === "links") return { read: readLinks };
  if (target === "link_meanings") return { read: (cell) => readMeanings(cell) && cell };
  if (target === "source_url") return { read: (cell) => (/^https?:\/\/\S+$/.test(cell) ? cell : undefined) };
  switch (kindOf(target)) {
    case "date": {
      const order = settleOrder(column, cells(), settings, table.warnings);
      return {
        read: remembering((cell) => readDate(cell, order)?.slice(0, isField(target) ? 10 : undefined)),
      };
    }
    case "scale": {
      const { read, converted } = scaleOf(column.label, cells());
      if (converted) table.warnings.push(`"${column.name}" was read as ${converted} and brought to 1-5.`);
      const hasOwnWords = (cell: string) => hasRemark(cell) || (/\p{L}/u.test(cell) && !readLevel(cell));
      return { read: remembering(read), loses: (cell) => !!converted || hasOwnWords(cell) };
    }
    case "choice":
      return {
        read: remembering((cell) => (isField(target) ? readChoice(target, cell) : undefined)),
        loses: hasRemark,
      };
    case "person":
    case "section":
      // In an export, "Na" or "Unknown" is what someone is called.
      return { read: remembering(isExport(table) ? oneLine : readName) };
    default:
      return { read: (cell) => cell };
  }
}

/** A column repeats few values many times. */
function remembering(read: (cell: string) => CellValue): (cell: string) => CellValue {
  const known = new Map<string, CellValue>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, read(cell) ?? (isBlank(cell) ? null : undefined));
    return known.get(cell);
  };
}

function readName(cell: string): string | undefined {
  return isBlank(cell) || cell.length > LONGEST_NAME ? undefined : oneLine(cell);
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

function settleOrder(column: Column, cells: string[], settings: DateSettings, warnings: string[]): DateOrder {
  const { proven, doubtful } = surveyDates(cells);
  const byColumn = proven.length === 1 ? proven[0] : undefined;
  const order = settings.dateOrder ?? byColumn ?? settings.projectDateOrder;
  if (!doubtful) return order;
  const mixed = proven.length > 1 ? " The column mixes both orders: check its dates." : "";
  const reason = settings.dateOrder
    ? "as asked"
    : byColumn
      ? "as the column's other dates show"
      : "by the project's setting";
  warnings.push(
    `Dates in "${column.name}", such as ${doubtful}, were read ${ORDER_NAMES[order]}, ${reason}.${mixed}`,
  );
  return order;
}
