// A last look at a table's items as a whole, for the signs of a wrong reading.
import { Refusal } from "../../base/errors.ts";
import { count, fold } from "../../base/text.ts";
import { pluralOf } from "../../register/items/record-types.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { type Doubt, doubtType, quote, some } from "../doubts.ts";
import { readKind } from "./choices.ts";
import { mapAs } from "./column-doubts.ts";
import { hasOurRefs } from "./formats.ts";
import { ROWS_IN_A_FIX } from "./item-lines.ts";
import { columnFor } from "./mapping.ts";
import type { RecordTable } from "./record-tables.ts";
import type { Row, Skipped } from "./rows.ts";
import { addressIn, describeColumn, filled, type Line, mayMean, type Table } from "./table.ts";
import { FITS, fitOf, isFreeText, isId, prefixOf, wordCount } from "./value-evidence.ts";

/** A table, and what became of its lines. */
export interface Outcome extends RecordTable {
  rows: Row[];
  skipped: Skipped[];
}

/** Fewer lost rows than this are for a doubt. */
const FEWEST_LOST = 4;

/** A reading that loses most of a file's records is wrong, unless the user has chosen its titles. */
export function refuseNonsense(outcomes: Outcome[]): void {
  const items = outcomes.reduce((sum, { rows }) => sum + rows.length, 0);
  const untyped = outcomes.flatMap((one) => wordyLines(one, "untyped")).length;
  const untitled = outcomes
    .filter((one) => !choseTitles(one))
    .flatMap((one) => [...wordyLines(one, "untitled"), ...recordsAbove(one.table)]).length;
  const lacking = outcomes.flatMap(({ skipped }) => skipped.filter(({ lack }) => lack)).length;
  const lost = items === 0 ? lacking : untyped + untitled;
  if (lost <= items || (lost < FEWEST_LOST && items > 0)) return;
  const outcome = `${count(items + lost, "row")} would give ${items === 0 ? "no item" : `only ${count(items, "item")}`}, so nothing was imported.`;
  throw untyped > untitled
    ? new Refusal(`${outcome} The rest have no type that I know.`, {
        field: "type",
        remedy: "Give theirs with --type, or map their words with --value.",
      })
    : new Refusal(`${outcome} The rest have no title where I looked for it.`, {
        field: "map",
        remedy: 'Name the column of titles with --map "HEADER=title".',
      });
}

function choseTitles({ options }: Outcome): boolean {
  return options.corrections?.some(({ use }) => use === "title") ?? false;
}

/** The lines that were skipped for a lack, though someone wrote in them. */
function wordyLines({ table, skipped }: Outcome, lack: Skipped["lack"]): Line[] {
  const rows = new Set(skipped.flatMap((one) => (one.lack === lack ? [one.row] : [])));
  return table.lines.filter(
    ({ row, cells }) => rows.has(row) && cells.some((cell) => wordCount(cell) >= 3 && isFreeText(cell)),
  );
}

/** Numbered rows over the header, as wide as it: an item was taken for the header. */
function recordsAbove({ above, columns }: Table): Line[] {
  return above.filter((line) => isId(line.cells[0] ?? "") && filled(line) > Math.max(1, columns.length / 2));
}

export function checkSense(outcome: Outcome): Doubt[] {
  const { table, rows } = outcome;
  if (table.exported) return [];
  const checks = [
    spilledRows(table, rows),
    poorTitles(outcome),
    flatScores(rows),
    scoresOfNoRisk(table, rows),
    typesAgainstIds(outcome),
  ];
  return checks.filter((doubt) => doubt !== undefined);
}

/** In a CSV, a comma outside quotes moves the rest of its row into the wrong columns. */
function spilledRows(table: Table, items: Row[]): Doubt | undefined {
  const width = (table.columns.findLast(({ label }) => label)?.index ?? 0) + 1;
  const imported = new Set(items.map(({ row }) => row));
  const spilled = table.lines.filter(
    ({ row, cells }) => imported.has(row) && cells.slice(width).some(Boolean),
  );
  const someFit = table.lines.some(({ cells }) => cells.length <= width);
  if (!table.delimited || spilled.length === 0 || !someFit) return undefined;
  const rows = spilled.map(({ row }) => addressIn(table, row));
  const text = `Some rows have more cells than the header, so their values may be in the wrong columns: ${some(rows)}. ${table.sheet === null ? "Text with a comma needs quotes around it" : "A bar in a cell needs a backslash before it"}.`;
  return { text, label: "Leave them out", fix: { skip: rows.slice(0, ROWS_IN_A_FIX) } };
}

function poorTitles(outcome: Outcome): Doubt | undefined {
  const { table, mapping, rows } = outcome;
  const claim = mapping.find(({ use }) => use === "title");
  if (!claim || choseTitles(outcome) || hasOurRefs(table)) return undefined;
  const titles = new Set(rows.map(({ values }) => values.title));
  const alike = rows.length > 1 && titles.size <= rows.length / 2;
  const wordy = wordyLines(outcome, "untitled");
  if (!alike && !wordy[0]) return undefined;
  const where = `column ${describeColumn(claim.column)}`;
  const text = alike
    ? `${count(rows.length, "item")} have only ${count(titles.size, "different title")} in ${where}.`
    : `${count(wordy.length, "row has", "rows have")} text but no title in ${where}, and will be left out, from row ${wordy[0]?.row}.`;
  const others = table.columns.filter((column) => column !== claim.column && fitOf("title", column) > 0.8);
  const other = others.find((column) => column === columnFor(mapping, "description")) ?? others[0];
  const label = other ? `Take titles from ${quote(other.name)}` : "That is right";
  return { text, label, fix: mapAs(table, other ?? claim.column, "title") };
}

function flatScores(rows: Row[]): Doubt | undefined {
  const scored = rows.filter(({ values }) => values.likelihood && values.impact);
  if (scored.length < 2 || scored.some(({ values }) => values.likelihood !== 1 || values.impact !== 1))
    return undefined;
  const text = `All ${scored.length} scored risks come out as 1×1, so their scale was probably misread.`;
  return { text, label: "Read them as 1-10", fix: { scale: { likelihood: 10, impact: 10 } } };
}

/** Where a row states no type, an id such as "I-4" among risks speaks against the one that it was given. */
function typesAgainstIds({ rows, mapping, table, options }: Outcome): Doubt | undefined {
  if (columnFor(mapping, "type") || table.tool || options.type) return undefined;
  const answered = new Set(options.synonyms?.map(({ word }) => fold(word)));
  const prefixes = new Set(rows.map(({ values }) => prefixOf(values.source_ref)));
  // Among other letters, "I" is the initial of a category. Alone, it may be the name of a list.
  const lettersTell = prefixes.size > 1 && [...prefixes].every((prefix) => !prefix || readKind(prefix));
  const against = rows.flatMap(({ type, values }) => {
    const word = prefixOf(values.source_ref);
    const means = word.length > 1 || lettersTell ? readKind(word) : undefined;
    const agrees = type.startsWith(fold(word)) || means === type || answered.has(fold(word));
    return means && !agrees
      ? [{ field: "type" as const, word, means, id: String(values.source_ref), type }]
      : [];
  });
  if (!against[0]) return undefined;
  const kinds = [...new Map(against.map((one) => [one.word, one])).values()];
  const hints = kinds.map(({ id, means }) => `${quote(id)} suggests ${pluralOf(means)}`);
  return {
    text: `${count(against.length, "row was", "rows were")} read as ${pluralOf(against[0].type)}, but ${some(hints)}.`,
    label: "Go by the ids",
    fix: { synonyms: kinds.map(({ field, word, means }) => ({ field, word, means })) },
  };
}

/** A sheet of likelihoods that is named "Issues" may be a copied template. */
function scoresOfNoRisk(table: Table, rows: Row[]): Doubt | undefined {
  const types = new Set<ItemType>(rows.map(({ type }) => type));
  const [type] = types;
  const likelihood = table.columns.find(
    (one) => mayMean(one, "likelihood") && fitOf("likelihood", one) === FITS,
  );
  if (!type || types.size > 1 || type === "risk" || !likelihood || table.sheet === null) return undefined;
  const text = `The rows were read as ${pluralOf(type)}, which have no likelihood, so ${quote(likelihood.name)} is only kept.`;
  return doubtType(text, table.sheet, "risk");
}
