// A cell that shows a fault is kept as text, and never becomes an owner, a title or an empty field.
import { ERROR_VALUES } from "../vocabulary/values.ts";

const UNCALCULATED = "#UNCALCULATED!";
const ERRORS = new Set(ERROR_VALUES.split(/\s+/));

/** What stands for a formula that was saved without its result. */
export function uncalculated(formula: string): string {
  return formula ? `${UNCALCULATED} =${formula}` : UNCALCULATED;
}

export function isUncalculated(cell: string): boolean {
  return cell.startsWith(UNCALCULATED);
}

export function isFault(cell: string): boolean {
  return cell.startsWith("#") && (ERRORS.has(cell) || isUncalculated(cell));
}
