import { Refusal } from "../base/errors.ts";
import type { FileLimits } from "./grids/grid.ts";
import { kindNamedIn } from "./read/header-words.ts";
import { readApart } from "./read/read-apart.ts";
import { words } from "./vocabulary/words.ts";

/**
 * Whether a Word, Markdown or text file is a register to import, as against minutes. Minutes often end in a
 * table of actions or decisions, so such a table counts only in a file that is named as a log.
 */
export async function holdsRegister(
  file: { name: string; bytes: Buffer },
  limits: FileLimits,
): Promise<boolean> {
  const name = words(file.name);
  if (/\b(?:minutes|meeting|notes|transcript|agenda)\b/.test(name)) return false;
  const isLog = /register|\b(?:logs?|raid|tracker)\b/.test(name);
  try {
    const { rows, tables } = await readApart({
      name: file.name,
      bytes: file.bytes,
      limits,
      projectDateOrder: "dmy",
    });
    // Any text or list is a table of one column, and minutes may add an owner or a paragraph to each entry.
    const fewest = isLog || kindNamedIn(name) ? 2 : 3;
    const wide = new Set(tables.flatMap(({ sheet, columns }) => (columns.length >= fewest ? [sheet] : [])));
    return rows.some(
      ({ sheet, type }) => wide.has(sheet) && (isLog || (type !== "action" && type !== "decision")),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return isLog && error.field === "type";
  }
}
