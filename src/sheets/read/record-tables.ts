// Which of a file's tables hold items, and of what type. A legend is never items, and never a reason to refuse.
import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../base/errors.ts";
import { count, fold } from "../../base/text.ts";
import { type ItemType, TYPES } from "../../register/items/workflow.ts";
import type { OwnField } from "../../register/method/method.ts";
import { isTarget, type Use } from "../columns.ts";
import { type Doubt, type Findings, quote } from "../doubts.ts";
import { isKnown } from "../grids/labels.ts";
import { type Layout, layoutOf } from "../layouts.ts";
import { mergeOptions, type ReadOptions } from "../options.ts";
import { words } from "../vocabulary/words.ts";
import { readKind } from "./choices.ts";
import { mapAs } from "./column-doubts.ts";
import { hasOurRefs } from "./formats.ts";
import { kindNamedIn, namesLegend } from "./header-words.ts";
import { namesLine, titleOf } from "./item-lines.ts";
import { listsItems, onlyRepeats } from "./left-out.ts";
import { columnFor, columnNamed, type Mapping, mapColumns } from "./mapping.ts";
import type { Table } from "./table.ts";
import { kindByName, kindOfColumns, kindOfFile, statesTypes } from "./table-kind.ts";
import { fitOf, isListWord, shareOf } from "./value-evidence.ts";

export interface RecordTable {
  table: Table;
  mapping: Mapping;
  /** That of the rows that state none. */
  kind: ItemType | undefined;
  /** The types that its rows can have. */
  types: readonly ItemType[];
  /** What the user says now, over what the project remembers. */
  options: ReadOptions;
  remembered: Layout | undefined;
  /** Whether the table itself says what its rows are. */
  evident: boolean;
}

export interface FileContext {
  name: string;
  options: ReadOptions;
  layouts: readonly Layout[];
  fields: readonly OwnField[];
}

const headersOf = ({ columns }: Table) => columns.map(({ name }) => fold(name));

export function chooseTables(tables: Table[], file: FileContext, findings: Findings): RecordTable[] {
  const plain = tables.filter(({ aside }) => !aside);
  const all = tables.map((table) => study(table, file, plain));
  const titled = all.filter(
    ({ table, mapping }) =>
      !table.aside && (columnFor(mapping, "title") ?? columnFor(mapping, "description")),
  );
  const names = (list: string[] = [], { table }: RecordTable) =>
    list.some((one) => fold(one) === fold(table.sheet ?? ""));
  const candidates = titled.filter((one) => !names(one.options.skip, one));
  const registers = candidates.filter((one) => !isLegend(one));
  const filled = registers.filter(({ table }) => table.lines.length > 0);
  // Where no table says what it is, the fullest is the register.
  const fullest = filled.toSorted((one, other) => fieldCount(other) - fieldCount(one)).slice(0, 1);
  const evident = filled.some((one) => one.evident) ? filled.filter((one) => one.evident) : fullest;

  function suspicion(one: RecordTable): string | undefined {
    if (isAskedFor(one) || candidates.length === 1) return undefined;
    if (registers.length > 0 && !registers.includes(one)) return "reads as a legend";
    if (registers.some((other) => repeats(one, other))) return "repeats the items of a fuller table";
    if (filled.some((other) => isThinBeside(one, other))) return "has few of the register's columns";
    const typed =
      one.options.type && one.mapping.some(({ use, basis }) => use === "title" && basis !== "guess");
    return one.evident || typed || twinOf(one, evident) || evident.includes(one) || evident.length === 0
      ? undefined
      : "does not say what its rows are";
  }

  function reasonToLeave(one: RecordTable): string | undefined {
    if (names(one.options.skip, one)) return UNWANTED;
    if (one.table.aside) return isAskedFor(one) ? undefined : one.table.aside;
    return titled.includes(one) ? suspicion(one) : "has no column of titles";
  }

  const reasons = new Map(all.map((one) => [one, reasonToLeave(one)]));
  const chosen = all.filter((one) => !reasons.get(one));
  const read = chosen.flatMap(({ table }) => table.lines);
  for (const [one, why] of reasons) {
    const { sheet, aside, lines } = one.table;
    if (!why) {
      if (aside || !isLegend(one) || names(one.options.include, one) || sheet === null) continue;
      const text = `${placeOf(one.table)} reads as a legend, but the file has no better one.`;
      findings.doubts.push({ text, label: "That is right", fix: { include: [sheet] } });
      continue;
    }
    const couldBeRegister = candidates.includes(one) && (!isLegend(one) || fieldCount(one) >= 4);
    const looksLost = !isNamedLegend(one.table) && listsItems(lines) && !onlyRepeats(lines, read);
    const offer = why !== UNWANTED && (couldBeRegister || looksLost) ? offerOf(one, why) : undefined;
    if (offer && !findings.doubts.some(({ fix }) => isDeepStrictEqual(fix, offer.fix)))
      findings.doubts.push(offer);
    else if (!aside || !one.table.delimited)
      findings.remarks.push(`${placeOf(one.table)} ${why}, and was left out.`);
  }
  return chosen.map((one) =>
    withKind(one, file, (twinOf(one, evident) ?? (one.table.aside ? evident[0] : undefined))?.kind),
  );
}

const UNWANTED = "was not wanted";

function placeOf({ sheet, headerRow, aside }: Table): string {
  if (aside) return sheet === null ? `The text from row ${headerRow + 1}` : `The text in "${sheet}"`;
  return `The table in row ${headerRow}${sheet === null ? "" : ` of sheet "${sheet}"`}`;
}

/** By its sheet, or by one of its rows. */
function isAskedFor({ table, mapping, options: { include = [] } }: RecordTable): boolean {
  return (
    include.some((one) => fold(one) === fold(table.sheet ?? "")) ||
    (table.sheet === null && table.lines.some((line) => namesLine(include, line, table, mapping)))
  );
}

/** A doubt whose answer takes a table that was left out. */
function offerOf({ table, mapping }: RecordTable, why: string): Doubt | undefined {
  const [first] = table.lines;
  if (!first) return undefined;
  const [column] = table.columns.toSorted((one, other) => fitOf("title", other) - fitOf("title", one));
  const title = titleOf(first, mapping);
  const isTitled = columnFor(mapping, "title") ?? columnFor(mapping, "description");
  const sample = `It has ${count(table.lines.length, "row")}, from ${quote(title || (first.cells[column?.index ?? 0] ?? ""))}.`;
  return {
    text: `${placeOf(table)} ${why}, and was left out. ${sample}`,
    label: "Import it",
    fix: {
      include: [table.sheet ?? `${first.row}`],
      ...(!isTitled && column && mapAs(table, column, "title")),
    },
  };
}

function isNamedLegend({ sheet, caption }: Table): boolean {
  return namesLegend(sheet ?? "") || namesLegend(caption);
}

/** A first mapping, for any type, and what the table says of its own type. */
function study(table: Table, file: FileContext, tables: Table[]): RecordTable {
  const remembered = layoutOf(headersOf(table), file.layouts);
  const earlier = (!file.options.forget && remembered?.options) || {};
  const corrections = file.options.corrections?.flatMap(({ column, use }) => {
    const name = columnNamed(table, column)?.name;
    return name ? [{ column: name, use }] : [];
  });
  const options = mergeOptions(earlier, { ...file.options, corrections });
  const renamed = options.synonyms?.find(({ word }) => fold(word) === fold(table.sheet ?? ""));
  const mapping = mapColumns(table, {
    types: TYPES,
    corrections: options.corrections ?? [],
    fields: file.fields,
  });
  const stated = readKind(renamed?.means ?? "") ?? kindByName(table, mapping, file.name, tables);
  const shown = kindOfColumns(table, mapping);
  const kind = stated ?? file.options.type ?? shown ?? earlier.type;
  // Any two columns of numbers can look like scores, which says little where another table is plainer.
  const guessed = mapping.some(({ use, basis }) => use === "likelihood" && basis === "guess");
  const named = mapping.some(({ column }) => kindNamedIn(column.label));
  const evident = !!(stated ?? (guessed && !named ? undefined : shown)) || statesTypes(mapping);
  return { table, mapping, kind, types: TYPES, options, remembered, evident };
}

/** Settles the type, and maps the columns again for it: an issue has no use for a likelihood or a mitigation. */
function withKind(one: RecordTable, file: FileContext, inherited: ItemType | undefined): RecordTable {
  const { table, options } = one;
  const mixed = statesTypes(one.mapping) || hasOurRefs(table);
  const kind = one.kind ?? inherited ?? (mixed ? undefined : kindOfFile(file.name));
  if (!kind && !mixed && table.lines.length > 0) {
    const where = table.sheet === null ? "The file" : `Sheet "${table.sheet}"`;
    const rows = count(table.lines.length, "row");
    throw new Refusal(`${where} does not say whether its ${rows} are questions, risks or issues.`, {
      field: "type",
      remedy: "Say which with --type, which also takes action, decision, assumption and dependency.",
    });
  }
  const types = kind && (!mixed || (table.exported && !columnFor(one.mapping, "type"))) ? [kind] : TYPES;
  const mapping = mapColumns(table, { types, corrections: options.corrections ?? [], fields: file.fields });
  return { ...one, kind, types, mapping };
}

function fieldCount({ mapping }: RecordTable): number {
  return mapping.filter(({ use, column }) => isTarget(use) && column.sample.length > 0).length;
}

/** It is named as one, has nothing that reads as titles, or goes through the words of a list. */
function isLegend(one: RecordTable): boolean {
  const { table, mapping } = one;
  const title = mapping.find(({ use }) => use === "title");
  if (table.exported || title?.basis === "given") return false;
  const has = (use: Use) => !!columnFor(mapping, use)?.sample.length;
  if (isNamedLegend(table)) return fieldCount(one) < 4 || title?.basis === "guess";
  if (isForm(table) && !has("source_ref")) return true;
  if (explainsSteps(one) && !has("response") && !has("owner")) return true;
  const [first, second] = table.columns.map(
    ({ sample }) =>
      sample.length > 1 && new Set(sample).size === sample.length && shareOf(sample, isListWord) >= 0.5,
  );
  // A legend may number its words, but so may a short register whose sheet says what it holds.
  const numbered = second && !has("response") && !kindNamedIn(table.sheet ?? "");
  const listsWords = (first && !has("source_ref")) || !!numbered;
  return listsWords && !has("owner") && (!has("type") || title?.basis === "guess");
}

/** It opens with each step of one axis, once, and has no other axis. */
function explainsSteps({ mapping }: RecordTable): boolean {
  const [axis, other] = mapping.filter(({ use }) => use === "likelihood" || use === "impact");
  const steps = axis?.column.sample ?? [];
  return axis === mapping[0] && !other && steps.length > 2 && new Set(steps).size === steps.length;
}

/** A cover page has its headers down the side: "Owner", "Author", "Status". */
function isForm({ columns: [first] }: Table): boolean {
  return !!first && first.sample.length > 1 && shareOf(first.sample, isKnown) >= 0.7;
}

/** Working such as "Risk owners" or "Threats" has no ids, and half the register's fields at most. */
function isThinBeside(one: RecordTable, other: RecordTable): boolean {
  const hasIds = columnFor(one.mapping, "source_ref") ?? columnFor(one.mapping, "ref");
  // "Open actions" plainly holds another type. "Query changes" only has a type's word in its name.
  const ending =
    words(one.table.sheet ?? "")
      .split(" ")
      .at(-1) ?? "";
  const mayBeWorking = one.kind === other.kind || (kindNamedIn(ending) ?? one.kind) !== one.kind;
  return (
    mayBeWorking &&
    !twinOf(one, [other]) &&
    !hasIds &&
    !one.table.tool &&
    fieldCount(one) * 2 <= fieldCount(other) &&
    fieldCount(other) > 3
  );
}

/** Another sheet of the same template. */
function twinOf({ table }: RecordTable, others: RecordTable[]): RecordTable | undefined {
  return others.find(
    (other) => other.table !== table && headersOf(other.table).join() === headersOf(table).join(),
  );
}

/** "Top three risks", or a sheet of further details. */
function repeats(one: RecordTable, fuller: RecordTable): boolean {
  const size = (table: RecordTable) => fieldCount(table) * 1000 + table.table.columns.length;
  if (size(one) >= size(fuller) || twinOf(one, [fuller]) || (one.evident && one.kind !== fuller.kind))
    return false;
  const cells = ({ mapping }: RecordTable, use: Use) => (columnFor(mapping, use)?.sample ?? []).map(fold);
  const shares = (use: Use) => {
    // Every list has a number 1.
    const known = new Set(cells(fuller, use).filter((cell) => /\p{L}/u.test(cell)));
    return cells(one, use).length > 1 && shareOf(cells(one, use), (cell) => known.has(cell)) >= 0.6;
  };
  return shares("title") || (shares("source_ref") && !columnFor(one.mapping, "likelihood"));
}

/** What is worth remembering of a table, in terms that hold for its next version. */
export function layoutFor({ table, mapping, options, remembered }: RecordTable): Layout | undefined {
  const byTitle = (selectors: string[] = []) => [
    ...selectors.filter((one) => !/(?:^|!)\d+$/.test(one)),
    ...(selectors.length > 0 ? [...table.lines, ...table.footer] : [])
      .filter((line) => namesLine(selectors, line, table, mapping))
      .map((line) => titleOf(line, mapping)),
  ];
  const { type, dateOrder, scale, synonyms } = options;
  // A field of the team's own is found by its name from now on.
  const corrections = options.corrections?.filter(({ use }) => use !== "field");
  const [include, skip] = [options.include, options.skip].map((rows) =>
    [...new Set(byTitle(rows))].filter(Boolean),
  );
  const lasting = { type, dateOrder, scale, synonyms, corrections, include, skip };
  const said = Object.entries(lasting).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value,
  );
  return said.length > 0 || remembered
    ? { headers: headersOf(table), options: Object.fromEntries(said) }
    : undefined;
}
