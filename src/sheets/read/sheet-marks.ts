// The workbook library gives values only. What it passes over is picked out of a sheet's XML here.
import { decodeXML } from "entities";
import { uncalculated } from "./faults.ts";
import type { Range } from "./grid.ts";

export interface Marks {
  /** Errors, and formulas with no stored result. */
  faults: { range: Range; text: string }[];
  merges: Range[];
  /** The address is in the formula, or else under `relation` in the sheet's relationships. */
  links: { range: Range; address?: string; relation?: string; anchor?: string }[];
}

const WORTH_A_LOOK = /<(?:\w+:)?f[\s>/]|\st=["']e["']/;
const CELL_END = /<\/(?:\w+:)?c>/;
const FORMULA = /<(?:\w+:)?f(?:[\s/][^<>]*)?>([^<]*)/;
const VALUE = /<(?:\w+:)?v(?:[\s/][^<>]*)?>([^<]*)/;

/** `xml` is any part of a sheet that splits no row. */
export function addMarks(marks: Marks, xml: string): void {
  // Formulas after the last cell belong to drop-down lists and colour rules.
  const cells = WORTH_A_LOOK.test(xml) ? xml.split(CELL_END).slice(0, -1) : [];
  for (const cell of cells) addCell(marks, cell);
  for (const { ref } of tagsIn(xml, "mergeCell")) marks.merges.push(rangeOf(ref));
  for (const { ref, id, location } of tagsIn(xml, "hyperlink")) {
    marks.links.push({ range: rangeOf(ref), relation: id, anchor: location });
  }
}

/** The attributes of each tag with this name, without their namespaces. */
export function tagsIn(xml: string, name: string): Partial<Record<string, string>>[] {
  const tags = xml.matchAll(new RegExp(`<(?:\\w+:)?${name}\\s([^<]*)`, "g"));
  return Array.from(tags, ([, inside = ""]) => {
    const pairs = inside.matchAll(/\b(\w+)=(?:"([^"]*)"|'([^']*)')/g);
    return Object.fromEntries(
      Array.from(pairs, ([, key, one, other]) => [key, decodeXML(one ?? other ?? "")]),
    );
  });
}

/** Empty cells have no end tag, so the cell that `xml` ends in is its last. */
function addCell(marks: Marks, xml: string): void {
  if (!WORTH_A_LOOK.test(xml)) return;
  const { r: address, t: type } = tagsIn(xml, "c").at(-1) ?? {};
  const range = rangeOf(address);
  const formula = decodeXML(FORMULA.exec(xml)?.[1] ?? "");
  const value = VALUE.exec(xml)?.[1];
  const link = /^HYPERLINK\("([^"]+)"[,)]/i.exec(formula)?.[1];
  if (link) marks.links.push({ range, address: link });
  // A formula of type "str" may rightly give the empty text.
  const missing = type === "str" ? value === undefined : !value && type !== "inlineStr";
  if (type === "e" && value) marks.faults.push({ range, text: value });
  else if (missing && FORMULA.test(xml)) marks.faults.push({ range, text: uncalculated(formula) });
}

function rangeOf(text = ""): Range {
  const [, left = "A", top = "1", right = left, bottom = top] =
    /^([A-Z]{1,3})(\d{1,7})(?::([A-Z]{1,3})(\d{1,7}))?$/.exec(text) ?? [];
  return { top: Number(top), bottom: Number(bottom), left: columnIndex(left), right: columnIndex(right) };
}

function columnIndex(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
