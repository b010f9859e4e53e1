import { Refusal } from "../../base/errors.ts";
import type { Limits } from "../../base/limits.ts";
import { count, storable } from "../../base/text.ts";

/** A sheet as text, whatever kind of file it came from. Dates are ISO. Row 1 is `rows[0]`. */
export interface Grid {
  /** Null in a CSV or JSON file. */
  sheet: string | null;
  rows: string[][];
  merges?: Range[];
  /** Addresses of hyperlinks, by row and then by column. */
  links?: Map<number, Map<number, string>>;
  dropDowns?: DropDown[];
  /** True where the format itself makes the first row the header. */
  headed?: boolean;
  /** True for lists and sections of a document that are not plainly items. */
  aside?: boolean;
  /** In a document, the text outside its tables. The first sheet has all of it. */
  prose?: string[];
}

export interface Heading {
  heading: string;
  /** 1 for the outermost. */
  depth: number;
}

/** Of a document: a heading, a paragraph or an entry of a list, a block of code, or a table. */
export type Part =
  Heading | { text: string; listed?: boolean; ticked?: boolean; code?: boolean } | Omit<Grid, "sheet">;

/** The choices that a spreadsheet offers for some cells. */
export interface DropDown {
  ranges: Range[];
  choices: string[];
}

/** Rows count from 1, and columns from 0. */
export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export type FileLimits = Pick<
  Limits,
  "fileBytes" | "fileSeconds" | "unpackedBytes" | "fileRows" | "titleChars" | "textChars" | "ownFields"
>;

/** How far down a sheet its first header may be. Readers allow this many rows beyond the limit on items. */
export const PREAMBLE_ROWS = 200;

/** Accents are composed, since macOS can save them as separate marks. */
export function cleanCell(text: string): string {
  return text && storable(text).normalize().replace(/\r\n?/g, "\n").trim();
}

export function tooManyRows(limits: FileLimits): Refusal {
  return new Refusal(
    `The file has more than ${count(limits.fileRows, "row")}. Split it and import each part.`,
  );
}

export function megabytes(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toPrecision(3))} MB`;
}

export function checkFileSize(bytes: number, limits: FileLimits): void {
  if (bytes <= limits.fileBytes) return;
  throw new Refusal(`The file is larger than ${megabytes(limits.fileBytes)}. Split it and import each part.`);
}
