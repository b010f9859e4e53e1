import { snakeCase } from "../../base/text.ts";
import { FIELDS } from "../../register/fields.ts";
import { isField, isLater, type Target } from "../columns.ts";
import { writeMeanings } from "../link-cells.ts";
import { type FileNote, writeNotes } from "../note-cells.ts";
import { extraColumns, type ItemRecord } from "./records.ts";

export type Cell = string | number | null | undefined;

export interface OutputColumn {
  /** Absent for a column that an import kept. */
  target?: Target;
  header: string;
  cell(record: ItemRecord): Cell;
}

/** The targets in order, with as many columns of notes as the longest needs. Kept columns go before the later ones. */
export function layOut(
  targets: Target[],
  records: ItemRecord[],
  show = (note: FileNote) => note,
): OutputColumn[] {
  const notes = new Map(
    records.flatMap((one) => (one.notes.length > 0 ? [[one, writeNotes(one.notes.map(show))] as const] : [])),
  );
  const noteColumns = [...notes.values()].reduce((most, cells) => Math.max(most, cells.length), 1);
  const columnsOf = (target: Target): OutputColumn[] => {
    const column = { target, header: snakeCase(target) };
    if (target === "links")
      return [{ ...column, cell: ({ links }) => links.map(({ ref }) => ref).join(", ") }];
    if (target === "link_meanings") return [{ ...column, cell: ({ links }) => writeMeanings(links) }];
    if (target !== "notes") return [{ ...column, cell: ({ values }) => values[target] }];
    return Array.from({ length: noteColumns }, (_, index) => ({
      ...column,
      cell: (one) => notes.get(one)?.[index],
    }));
  };
  const kept = extraColumns(records).map(
    (header): OutputColumn => ({
      header,
      cell: ({ extras }) => (Object.hasOwn(extras, header) ? extras[header] : null),
    }),
  );
  const later = targets.filter((target) => isLater(target) && records.some((one) => hasUse(one, target)));
  const ofOrigin = (...headers: (keyof NonNullable<ItemRecord["origin"]>)[]): OutputColumn[] =>
    records[0]?.origin ? headers.map((header) => ({ header, cell: ({ origin }) => origin?.[header] })) : [];
  return [
    ...ofOrigin("project"),
    ...targets.filter((one) => !isLater(one)).flatMap(columnsOf),
    ...kept,
    ...later.flatMap(columnsOf),
    ...ofOrigin("scale", "currency"),
  ];
}

function hasUse({ type, links }: ItemRecord, target: Target): boolean {
  return isField(target) ? FIELDS[target].types.includes(type) : writeMeanings(links) !== "";
}
