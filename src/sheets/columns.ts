import { capitalize, fold, snakeCase } from "../base/text.ts";
import { FIELD_NAMES, FIELDS, type Field, type FieldName } from "../register/fields.ts";

/** What a file holds about an item, beyond the register's table of fields. */
const IDENTITY = ["ref", "source_ref", "type"] as const;
const RECORD = [
  "parent_section",
  "raised_by",
  "raised",
  "reviewed",
  "source_url",
  "links",
  "notes",
  "revision",
] as const;

/** Programs read the first columns by position, so these come last, and only in a file that has a use for them. */
const LATER_TARGETS = ["party", "decider", "decidedOn", "link_meanings"] as const;

/** What a column can become, in the order of an exported CSV. */
export const TARGETS = [
  ...IDENTITY,
  ...FIELD_NAMES.filter((name) => !isLater(name) && !/^(?:residual|cost)/.test(name)),
  ...RECORD,
  ...LATER_TARGETS,
] as const;
export type Target = (typeof TARGETS)[number];

/** Columns that an exported workbook adds or renames. */
const WORKBOOK_HEADERS = ["score", "answer", "mitigation", "resolution"];
const RESERVED = new Set([...TARGETS.map(targetWords), ...WORKBOOK_HEADERS]);

export function isLater(target: string): boolean {
  return LATER_TARGETS.some((one) => one === target);
}

export function isField(target: Target): target is FieldName {
  return target in FIELDS;
}

export function kindOf(target: Target): Field["kind"] {
  if (isField(target)) return FIELDS[target].kind;
  if (target === "raised_by") return "person";
  if (target === "parent_section") return "section";
  return target === "raised" || target === "reviewed" ? "date" : "line";
}

export function targetLabel(target: Target): string {
  return capitalize(targetWords(target));
}

/** The target that a header names outright: "source_ref" or "Source ref". */
export function targetNamed(header: string): Target | undefined {
  return TARGETS.find((target) => targetWords(target) === plainHeader(header));
}

/** The name under which a column is kept on an item. It never collides with an export's own columns. */
export function keptName(header: string): string {
  return RESERVED.has(plainHeader(header)) ? `${header} (as imported)` : header;
}

/** 0 is "A", 26 is "AA". */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}

function targetWords(target: Target): string {
  return plainHeader(snakeCase(target));
}

function plainHeader(header: string): string {
  return fold(header.replaceAll("_", " "));
}
