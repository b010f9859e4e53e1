// A table as the readers of its columns and rows see it.
import { columnLetter } from "../columns.ts";
import { type Findings, quote } from "../doubts.ts";
import type { DropDown, Range } from "../grids/grid.ts";
import type { Tool } from "../vocabulary/tools.ts";
import type { Meaning } from "./header-words.ts";

export interface Column {
  index: number;
  /** The header cell nearest the data. */
  label: string;
  /** The header above that, which may span several columns. */
  band: string;
  /** The label on one line, and unique in its table. */
  name: string;
  meanings: Meaning[];
  /** Its first values, without blanks and errors. */
  sample: string[];
}

export interface Line {
  /** As the spreadsheet numbers it. */
  row: number;
  cells: string[];
  /** Addresses of hyperlinks, by column. */
  links?: Map<number, string>;
  /** Words in the same row, past an empty column and under no header. */
  beside?: string;
}

export interface Table extends Findings {
  sheet: string | null;
  /** A lone cell above the header, such as "Open risks". */
  caption: string;
  headerRow: number;
  columns: Column[];
  /** True for an export of a register, edited or not. */
  exported: boolean;
  /** The tool that exported it. */
  tool: Tool | undefined;
  /** Why it is read only when asked for. */
  aside?: string;
  /** True where a stray comma or bar can move a row's cells. */
  delimited: boolean;
  lines: Line[];
  /** What stands over the header. */
  above: Line[];
  /** A legend or footnotes, set apart under the last item. */
  footer: Line[];
  merges: Range[];
  dropDowns: DropDown[];
}

export function filled(line: Line | undefined): number {
  return line?.cells.filter(Boolean).length ?? 0;
}

/** Whether a column's header can mean one of these, however loosely. */
export function mayMean({ meanings }: Column, ...subjects: Meaning["subject"][]): boolean {
  return meanings.some(({ subject }) => subjects.includes(subject));
}

export function cellsOf({ lines }: Table, { index }: Column): string[] {
  return lines.map(({ cells }) => cells[index] ?? "");
}

/** `D "Owner"`. */
export function describeColumn({ index, name }: Column): string {
  return `${columnLetter(index)} ${quote(name)}`;
}

/** A column or a row, as an option names it. */
export function addressIn({ sheet }: Table, part: Column | number): string {
  return `${sheet === null ? "" : `${sheet}!`}${typeof part === "number" ? part : part.name}`;
}
