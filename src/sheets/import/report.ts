import { z } from "zod";
import { mapValues } from "../../base/records.ts";
import { allOf, clip, count } from "../../base/text.ts";
import { FIELD_NAMES, fieldLabel } from "../../register/fields.ts";
import { pluralOf, RECORD_TYPES } from "../../register/record-types.ts";
import { ItemType, TYPES } from "../../register/workflow.ts";
import { TARGETS, targetLabel } from "../columns.ts";
import type { Plan } from "./plan.ts";

const Skipped = z.object({ sheet: z.string().nullable(), row: z.number(), reason: z.string() });

/** What an import did, or would do. `qri import --json` prints it, and the preview card is drawn from it. */
export const Report = z.object({
  created: z.number(),
  updated: z.number(),
  /** Every row that was not applied and is not unchanged. Conflicts are among them. */
  skipped: z.array(Skipped),
  unchanged: z.number(),
  conflicts: z.number(),
  /** Of the items created. */
  by_type: z.record(z.enum(ItemType), z.number().default(0)),
  updates: z.array(z.object({ ref: z.string(), fields: z.array(z.string()) })),
  tables: z.array(
    z.object({
      sheet: z.string().nullable(),
      header_row: z.number(),
      columns: z.array(
        z.object({ letter: z.string(), header: z.string(), use: z.enum([...TARGETS, "keep", "derived"]) }),
      ),
    }),
  ),
  new_contacts: z.array(z.string()),
  new_sections: z.array(z.string()),
  warnings: z.array(z.string()),
});
export type Report = z.infer<typeof Report>;

export function reportOf({ reading, steps, unchanged, conflicts, names, warnings }: Plan): Report {
  const changes = steps.map(({ change }) => change);
  const by_type = mapValues(RECORD_TYPES, () => 0);
  for (const { kind, type } of changes) by_type[type] += kind === "create" ? 1 : 0;
  const updates = changes.flatMap((change) => {
    if (change.kind === "create") return [];
    const fields = [
      ...FIELD_NAMES.filter((name) => name in change.after).map((name) =>
        fieldLabel(name, change.type).toLowerCase(),
      ),
      change.notes.length > 0 && "notes",
      change.links.length > 0 && "links",
      (change.extras || change.sourceRef) && "imported columns",
      change.raises && `raises a linked ${change.raisesType}`,
    ];
    return [{ ref: change.ref, fields: fields.filter((field) => typeof field === "string") }];
  });
  return {
    created: changes.length - updates.length,
    updated: updates.length,
    skipped: [...conflicts, ...reading.skipped],
    unchanged,
    conflicts: conflicts.length,
    by_type,
    updates,
    tables: reading.tables
      .filter(({ items }) => items > 0)
      .map(({ sheet, headerRow, columns }) => ({ sheet, header_row: headerRow, columns })),
    new_contacts: names.newContacts.map(({ name }) => name),
    new_sections: names.newSections.map(({ name }) => name),
    warnings,
  };
}

/** "12 new (9 risks and 3 issues), 2 updated, 1 skipped". */
export function describeCounts(report: Report): string {
  const types = TYPES.filter((type) => report.by_type[type]).map((type) =>
    count(report.by_type[type], type, pluralOf(type)),
  );
  const amount = (value: number, word: string) => value > 0 && count(value, word, word);
  const parts = [
    report.created > 0 && `${amount(report.created, "new")} (${allOf(types)})`,
    amount(report.updated, "updated"),
    amount(report.unchanged, "unchanged"),
    amount(report.conflicts, "in conflict"),
    amount(report.skipped.length - report.conflicts, "skipped"),
  ];
  return parts.filter(Boolean).join(", ");
}

/** Which column became which field, and which are kept as they are. */
export function describeColumns({ columns }: Report["tables"][number]): string[] {
  const name = (header: string) => `"${clip(header, 40, "…")}"`;
  const mapped = columns.flatMap(({ header, use }) =>
    use === "keep" || use === "derived" ? [] : `${name(header)} → ${targetLabel(use).toLowerCase()}`,
  );
  const kept = columns.filter(({ use }) => use === "keep").map(({ header }) => name(header));
  return [mapped.join(", "), ...(kept.length > 0 ? [`Kept as they are: ${some(kept)}`] : [])];
}

/** One line for each sheet and reason: "Assumptions, rows 4-12: an assumption, not a question, risk or issue". */
export function describeSkipped(skipped: Report["skipped"]): string[] {
  const groups = new Map<string, { sheet: string | null; reason: string; runs: [number, number][] }>();
  for (const { sheet, row, reason } of skipped) {
    const group = groups.get(`${sheet} ${reason}`) ?? { sheet, reason, runs: [] };
    groups.set(`${sheet} ${reason}`, group);
    const run = group.runs.at(-1);
    if (run?.[1] === row - 1) run[1] = row;
    else group.runs.push([row, row]);
  }
  return [...groups.values()].map(({ sheet, reason, runs }) => {
    const rows = runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)).join(", ");
    return `${sheet ? `${sheet}, row` : "Row"}${/\D/.test(rows) ? "s" : ""} ${rows}: ${reason}`;
  });
}

/** The whole report as plain text. */
export function reportText(report: Report): string {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
  return [
    describeCounts(report),
    ...report.tables.flatMap((table) => section(describeTable(table), describeColumns(table))),
    ...section(
      "Updates",
      report.updates.map(({ ref, fields }) => `${ref}: ${allOf(fields)}`),
    ),
    ...section("New contacts", report.new_contacts),
    ...section("New sections", report.new_sections),
    ...section("Warnings", report.warnings),
    ...section("Not imported", describeSkipped(report.skipped)),
  ].join("\n");
}

export function describeTable({ sheet, header_row }: Report["tables"][number]): string {
  return `Columns${sheet ? ` of ${sheet}` : ""} (header in row ${header_row})`;
}

/** The first few, and how many more there are. */
export function some(values: string[], most = 8): string {
  return allOf(
    values.length > most + 1 ? [...values.slice(0, most), `${values.length - most} more`] : values,
  );
}
