import type { Target } from "../columns.ts";
import { type FileNote, writeNotes } from "../note-cells.ts";
import { extraColumns, type ItemRecord } from "./records.ts";

export type Cell = string | number | null | undefined;

export interface OutputColumn {
  /** Absent for a column that an import kept. */
  target?: Target;
  header: string;
  cell(record: ItemRecord): Cell;
}

/** The targets in order, with as many columns of notes as the longest needs, then the kept columns. */
export function layOut(
  targets: Target[],
  records: ItemRecord[],
  show = (note: FileNote) => note,
): OutputColumn[] {
  const notes = new Map(
    records.flatMap((one) => (one.notes.length > 0 ? [[one, writeNotes(one.notes.map(show))] as const] : [])),
  );
  const noteColumns = [...notes.values()].reduce((most, cells) => Math.max(most, cells.length), 1);
  const own = targets.flatMap((target): OutputColumn[] => {
    const column = { target, header: target };
    if (target === "links") return [{ ...column, cell: ({ links }) => links.join(", ") }];
    if (target !== "notes") return [{ ...column, cell: ({ values }) => values[target] }];
    return Array.from({ length: noteColumns }, (_, index) => ({
      ...column,
      cell: (one) => notes.get(one)?.[index],
    }));
  });
  const kept = extraColumns(records).map(
    (header): OutputColumn => ({
      header,
      cell: ({ extras }) => (Object.hasOwn(extras, header) ? extras[header] : null),
    }),
  );
  return [...own, ...kept];
}
