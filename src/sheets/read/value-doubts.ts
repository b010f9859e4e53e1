// Values that were not understood, or only roughly. Their words stay on the item, and the preview names them.
import { count } from "../../base/text.ts";
import { FIELDS } from "../../register/items/fields.ts";
import { isField, isTarget, kindOf, type Target, type Use, useLabel } from "../columns.ts";
import { doubtAboutWords, quote, some } from "../doubts.ts";
import type { CellReader, TableSettings } from "./cells.ts";
import { mapAs } from "./column-doubts.ts";
import { kindNamedIn } from "./header-words.ts";
import type { Claim } from "./mapping.ts";
import type { Line, Table } from "./table.ts";

/** What reading one column left open. */
export interface Unsure {
  unreadable: Line[];
  /** Rows that were skipped, since this column's word is no type. */
  untyped: Line[];
  /** By a status's words, or by a priority's row: the value that was used instead. */
  rough: Map<string, string>;
}

/** A meaning to show in a flag, for each field whose words a person can map. */
const EXAMPLES: Partial<Record<Use, string>> = {
  type: "issue",
  status: "open",
  priority: "high",
  strategy: "reduce",
  visibility: "internal",
};
const EXAMPLES_BY_KIND: Record<string, string> = { scale: "3", date: "2027-03-31", money: "12000" };

export function doubtValues(
  table: Table,
  source: Claim & Unsure & { reader?: CellReader; keptAs: string },
  { scales }: TableSettings,
): void {
  const { column, use, basis, reader, unreadable, untyped, rough } = source;
  const wordsIn = (lines: Line[]) =>
    [...new Set(lines.map(({ cells }) => cells[column.index] ?? ""))].filter(Boolean);
  const kept = `kept as ${quote(source.keptAs)}`;
  const ask = (text: string, field: Target, words: string[], meaning?: string) => {
    const example = meaning ?? EXAMPLES[field] ?? EXAMPLES_BY_KIND[kindOf(field)];
    if (example && words.length > 0) table.doubts.push(doubtAboutWords(text, field, words, example));
    else table.doubts.push({ text, label: "Keep the whole column", fix: mapAs(table, column, "keep") });
  };

  if (untyped.length > 0) {
    const words = wordsIn(untyped);
    const text = `${count(untyped.length, "row has", "rows have")} no type that I know, and will be left out`;
    if (words.length > 0) ask(`${text}: ${some(words.map(quote))}.`, "type", words);
    else table.doubts.push({ text: `${text}.`, label: "Import them as issues", fix: { type: "issue" } });
  }
  if (use === "status" && rough.size > 0) {
    const readings = [...rough].map(([word, status]) => `${quote(word)} as ${status.replace("_", " ")}`);
    ask(`Some statuses have no equal here. I read ${some(readings)}. The words are ${kept}.`, use, [
      ...rough.keys(),
    ]);
  }
  if (use === "priority" && rough.size > 0) {
    const risks = count(rough.size, "risk");
    table.remarks.push(
      `The priority of ${risks} follows the score, and differs from the file's, which is ${kept}.`,
    );
  }
  const shared =
    isTarget(use) && basis !== "given" && column.sample.find((cell) => reader?.namesSeveral?.(cell));
  if (shared) {
    const text = `Some cells in ${quote(column.name)} name several people, such as ${quote(shared)}. The first is the ${useLabel(use)}, and the text is ${kept}.`;
    table.doubts.push({ text, label: "That is right", fix: mapAs(table, column, use) });
  }
  const [first] = unreadable;
  const field = isField(use) ? FIELDS[use] : undefined;
  // Numbers on an unknown scale have a doubt of their own, and a tracker's types are all issues.
  const isTracker = use === "type" && (table.tool || kindNamedIn(column.label));
  if (!first || (field?.kind === "scale" && !scales[field.axis].top) || isTracker) return;
  const words = wordsIn(unreadable);
  const amount = `${count(unreadable.length, "value")} in ${quote(column.name)} could not be read as ${useLabel(use)}`;
  const more = words.length > 1 ? `; also ${some(words.slice(1).map(quote), 5)}` : "";
  const text = `${amount}, such as ${quote(words[0] ?? "")} in row ${first.row}${more}. The text is ${kept}.`;
  if (isTarget(use)) ask(text, use, words);
  else table.doubts.push({ text, label: "Keep the whole column", fix: mapAs(table, column, "keep") });
}
