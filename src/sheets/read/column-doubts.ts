// Where the choice of columns rests on thin evidence.
import { allOf } from "../../base/text.ts";
import { FIELDS } from "../../register/items/fields.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { isField, type Target, type Use, useLabel } from "../columns.ts";
import type { Doubt } from "../doubts.ts";
import { labels } from "../grids/labels.ts";
import { readLevel } from "./choices.ts";
import { hintIn, KNOWN } from "./header-words.ts";
import { columnFor, type Mapping } from "./mapping.ts";
import { addressIn, type Column, describeColumn, mayMean, type Table } from "./table.ts";
import {
  FITS,
  fitOf,
  isStep,
  looksLikePerson,
  shareOf,
  targetsShownBy,
  wordCount,
} from "./value-evidence.ts";

/** The fields that would be missed, and what their values look like under a header that says nothing. */
const LOOKS: Partial<Record<Target, (cell: string, label: string) => unknown>> = {
  owner: (cell, label) =>
    looksLikePerson(cell) || (/ (?:to|with)$/i.test(label) && /^\p{Lu}/u.test(cell) && wordCount(cell) <= 3),
  likelihood: isStep,
  impact: isStep,
  priority: (cell) => wordCount(cell) <= 2 && readLevel(cell),
  response: (cell) => wordCount(cell) >= 3,
  description: (cell) => wordCount(cell) >= 6,
  due: (cell) => Number.isNaN(Number(cell)),
  cost: () => false,
  status: () => false,
};
const SECOND_SCORE: Partial<Record<Use, Target>> = {
  likelihood: "residualLikelihood",
  impact: "residualImpact",
};

export function columnDoubts(table: Table, mapping: Mapping, types: readonly ItemType[]): Doubt[] {
  if (table.exported) return [];
  const spare = mapping.flatMap(({ use, basis, column }) =>
    use === "keep" && basis !== "given" && column.sample.length > 0 ? [column] : [],
  );
  const offers = table.tool ? [] : missedFields(table, mapping, spare, types);
  return [...guesses(table, mapping), ...twins(table, mapping, spare), ...offers];
}

export function mapAs(table: Table, column: Column, use: Target | "keep" | "field"): Doubt["fix"] {
  return { corrections: [{ column: addressIn(table, column), use }] };
}

function guesses(table: Table, mapping: Mapping): Doubt[] {
  // Ids that open the table and all differ need no header.
  const isPlain = (column: Column, use: Use) =>
    use === "source_ref" && targetsShownBy(column, table).includes(use);
  const guessed = mapping.flatMap(({ basis, column, use }) =>
    basis === "guess" && use !== "derived" && !isPlain(column, use) ? [{ column, use }] : [],
  );
  if (guessed.length === 0) return [];
  const list = allOf(guessed.map(({ column, use }) => `${describeColumn(column)} as the ${useLabel(use)}`));
  const corrections = guessed.map(({ column, use }) => ({ column: addressIn(table, column), use }));
  return [
    { text: `With little to go by, I read column ${list}.`, label: "That is right", fix: { corrections } },
  ];
}

/** Another column has as good a claim as the one that was used. */
function twins(table: Table, mapping: Mapping, spare: Column[]): Doubt[] {
  return mapping.flatMap(({ column: chosen, use, basis }) => {
    if (basis === "given" || !isField(use) || use === "description") return [];
    const twin = spare.find(({ label }) => label === chosen.label);
    if (!twin || fitOf(use, twin) < FITS) return [];
    const second = SECOND_SCORE[use];
    const other = second && !columnFor(mapping, second) ? second : use;
    const text = `The ${useLabel(use)} could be in column ${describeColumn(chosen)} or in ${describeColumn(twin)}.`;
    const label = other === use ? "Use the second" : "The second is residual";
    return [{ text: `${text} The first was used.`, label, fix: mapAs(table, twin, other) }];
  });
}

function lacksOnly(mapping: Mapping, target: Target): boolean {
  const missing = (["likelihood", "impact"] as const).filter((axis) => !columnFor(mapping, axis));
  return missing.length === 1 && missing[0] === target;
}

/** Whether a column whose values would suit a field shows, by its header or its table, that it is something else. */
function seemsOther(column: Column, target: Target, mapping: Mapping): boolean {
  const { index, label, meanings, sample } = column;
  if (hintIn(label) || meanings.some(({ subject, weight }) => weight >= KNOWN || subject === "other"))
    return true;
  switch (target) {
    case "response":
      return mayMean(column, "impact", "likelihood");
    case "description":
      return meanings.length > 0 || index - 1 !== columnFor(mapping, "title")?.index;
    case "due":
      // One date all the way down is when the list was made.
      return meanings.length > 0 || (sample.length > 2 && new Set(sample).size === 1);
    case "priority":
      return !!(columnFor(mapping, "likelihood") ?? columnFor(mapping, "impact"));
    case "owner":
      // Names that come before the title are those of modules and areas.
      return index < (columnFor(mapping, "title")?.index ?? 0);
    default:
      // Steps with no second column of them are a rank.
      return !mapping.some(
        (other) =>
          other.column !== column &&
          /^(keep|likelihood|impact)$/.test(other.use) &&
          shareOf(other.column.sample, isStep) >= 0.7,
      );
  }
}

/** A field has no column, though one that was kept has its header or looks like it. */
function missedFields(table: Table, mapping: Mapping, spare: Column[], types: readonly ItemType[]): Doubt[] {
  const offered = new Set<Column>();
  return Object.entries(LOOKS).flatMap(([target, looks]) => {
    if (!isField(target) || !FIELDS[target].types.some((type) => types.includes(type))) return [];
    // Other types have too many columns of sentences to ask about, unless one is headed as a plan.
    const isPlan = ({ label }: Column) => target === "response" && labels(label, "mitigation");
    const open = spare.filter(
      (one) => !offered.has(one) && (target !== "response" || types.includes("risk") || isPlan(one)),
    );
    if (columnFor(mapping, target) || (target === "owner" && columnFor(mapping, "assignee"))) return [];
    // Beside one score, a column of steps is worth a question whatever its header says.
    const pairs = (column: Column) =>
      lacksOnly(mapping, target) &&
      !column.meanings.some(
        ({ subject }) => subject !== target && /score|likelihood|impact/i.test(subject),
      ) &&
      shareOf(column.sample, isStep) >= 0.7;
    const suits = (column: Column) =>
      fitOf(target, column) === FITS &&
      (hintIn(column.label) === target ||
        (!types.includes("risk") && isPlan(column)) ||
        (shareOf(column.sample, (cell) => looks(cell, column.label)) >= 0.7 &&
          !seemsOther(column, target, mapping)));
    const isNamed = ({ label }: Column) =>
      !/^(impact|priority|description)$/.test(target) && labels(label, target);
    const column = open.find(suits) ?? open.find(isNamed) ?? open.find(pairs);
    if (!column) return [];
    offered.add(column);
    const why = suits(column) || pairs(column) ? "could be the" : "does not read as the";
    const text = `Column ${describeColumn(column)} ${why} ${useLabel(target)}. It is kept as it is.`;
    return [{ text, label: `Use it as the ${useLabel(target)}`, fix: mapAs(table, column, target) }];
  });
}
