// What a table's names and columns say of the type of its rows.
import { CORE_TYPES } from "../../register/items/record-types.ts";
import { type ItemType, TYPES } from "../../register/items/workflow.ts";
import type { Use } from "../columns.ts";
import { doubtType } from "../doubts.ts";
import { TOOLS } from "../vocabulary/tools.ts";
import { words } from "../vocabulary/words.ts";
import { readKind } from "./choices.ts";
import { kindNamedIn } from "./header-words.ts";
import { columnFor, type Mapping, mapColumns } from "./mapping.ts";
import type { Table } from "./table.ts";

/** By caption or sheet. A template's "Issues" is outvoted by likelihoods, in a file of risks with no other register. */
export function kindByName(
  table: Table,
  mapping: Mapping,
  fileName: string,
  tables: Table[],
): ItemType | undefined {
  const named = (tables.length > 1 && kindNamedIn(table.caption)) || kindNamedIn(table.sheet ?? "");
  const alone = tables.every((other) => other === table || other.columns.length < table.columns.length / 2);
  const ofRisks =
    alone && columnFor(mapping, "likelihood")?.sample.length && kindNamedIn(fileName) === "risk";
  if (named !== "issue" || table.sheet === null || !ofRisks) return named;
  const text = `Sheet "${table.sheet}" was read as risks, for its likelihoods and the file's name.`;
  table.doubts.push(doubtType(text, table.sheet, "issue"));
  return "risk";
}

/** "Issue type" and "Issue status" outvote titles that are headed "Query". Unscored rows' "Issue ID" votes twice. */
function outvoted(kind: ItemType | undefined, mapping: Mapping): ItemType | undefined {
  const ids = columnFor(mapping, "likelihood") ? [] : mapping.filter(({ use }) => use === "source_ref");
  const votes = (one: ItemType) =>
    [...mapping, ...ids].filter(({ column }) => kindNamedIn(column.label) === one).length;
  if (!kind || !CORE_TYPES.includes(kind)) return kind;
  return CORE_TYPES.find((other) => votes(other) > Math.max(1, votes(kind))) ?? kind;
}

/** "risks.csv", or a tracker's "Jira (2).csv" with columns of the user's choice. "Monday" may be only a day. */
export function kindOfFile(name: string): ItemType | undefined {
  const stem = name.replace(/\.\w+$/, "");
  const tool = TOOLS.find((one) => ` ${words(stem)} `.includes(` ${words(one.name)} `));
  return kindNamedIn(stem) ?? (tool?.type === "issue" ? tool.type : undefined);
}

export function statesTypes(mapping: Mapping): boolean {
  return mapping.some(({ use }) => use === "type" || use === "ref");
}

/** "Risk ID", "Question" and a likelihood each give the kind away. So does a known tool. */
export function kindOfColumns(table: Table, mapping: Mapping): ItemType | undefined {
  if (table.exported) return undefined;
  const likelihood = mapping.some(({ use, basis }) => use === "likelihood" && basis !== "guess");
  // A board can be given the columns of a risk register, but a tracker's tickets state their types.
  if (table.tool) return likelihood && !statesTypes(mapping) ? "risk" : table.tool.type;
  const header = (use: Use) => columnFor(mapping, use)?.label ?? "";
  const named = [header("title"), header("source_ref"), header("description"), table.caption].map(
    kindNamedIn,
  );
  const onlyRisks = (columnFor(mapping, "type")?.sample ?? []).every(
    (cell) => (readKind(cell) ?? "risk") === "risk",
  );
  const shown =
    outvoted(named.find(Boolean), mapping) ?? (header("likelihood") && onlyRisks ? "risk" : undefined);
  if (shown || !mapping.some(({ use, basis }) => use === "title" && basis === "given")) return shown;
  // A column headed "Risk" still tells, once the user has taken the titles from another.
  const uncorrected = mapColumns(table, { types: TYPES, corrections: [], fields: [] });
  return kindNamedIn(columnFor(uncorrected, "title")?.label ?? "");
}
