import { type FileNote, readNotes } from "../note-cells.ts";
import { words } from "../vocabulary/words.ts";
import { type DateOrder, readDate } from "./dates.ts";
import type { Table } from "./table.ts";

/** Jira writes a comment as "time;account;text". */
const TRACKER_COMMENT = /^([^;\n]{6,30}\d:\d\d[^;\n]{0,12});([\w:.@-]+);(.+)$/s;

/** Reads the table's cells of notes. */
export function notesReader(table: Table, order: DateOrder): (cell: string) => FileNote[] {
  let names: Map<string | undefined, string> | undefined;
  return (cell) => {
    const [, time = "", account, text = ""] = TRACKER_COMMENT.exec(cell) ?? [];
    const at = readDate(time, order);
    if (!at) return readNotes(cell);
    names ??= namesByAccount(table);
    const author = names.get(account);
    return [author ? { text: text.trim(), author, at } : { text: `${account}: ${text.trim()}`, at }];
  };
}

/** From pairs of columns such as "Reporter" and "Reporter Id". */
function namesByAccount({ columns, lines }: Table): Map<string | undefined, string> {
  const names = new Map<string | undefined, string>();
  for (const person of columns) {
    const twins = columns.filter(({ label }) => label === person.label);
    // Each language words "Reporter Id" in its own way, but all put it right after the names.
    const account = columns[columns.indexOf(person) + twins.length];
    if (!account || !words(account.label).split(" ").includes("id")) continue;
    for (const { cells } of lines) {
      const name = cells[person.index];
      if (name && cells[account.index]) names.set(cells[account.index], name);
    }
  }
  return names;
}
