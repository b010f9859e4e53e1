import { randomUUID } from "node:crypto";
import { Refusal } from "../../base/errors.ts";
import { keysOf } from "../../base/records.ts";
import { allOf, count } from "../../base/text.ts";
import type { Db } from "../../db/database.ts";
import type { Update } from "../../register/changes.ts";
import { requireManager } from "../../register/permissions.ts";
import { parseRef } from "../../register/refs.ts";
import type { Scope } from "../../register/scope.ts";
import { checkMove, statusesOf } from "../../register/workflow.ts";
import { keptName } from "../columns.ts";
import { mapPaced } from "../pace.ts";
import type { Reading } from "../read/read-file.ts";
import type { Row, Skipped } from "../read/rows.ts";
import { type Current, loadCurrent } from "./current.ts";
import { addLinks, altersLinks } from "./links.ts";
import { type Match, matchRows } from "./matching.ts";
import { loadNames, type Names } from "./names.ts";
import {
  changedFields,
  creationOf,
  newNotes,
  type Resolver,
  type RowChange,
  updateOf,
} from "./row-changes.ts";

/** What importing a file would do to the register as it is now. */
export interface Plan {
  file: string;
  reading: Reading;
  steps: RowChange[];
  unchanged: number;
  /** Rows that were not applied, because the item has changed since or the move is not allowed. */
  conflicts: (Skipped & { ref: string })[];
  names: Names;
  warnings: string[];
}

export async function planImport(db: Db, scope: Scope, file: string, reading: Reading): Promise<Plan> {
  await requireManager(db, scope, "import a file");
  if (scope.audience === "external") throw new Refusal("Files can't be imported where the client reads.");
  const warnings = [...reading.warnings, ...repeatedIds(reading.rows)];
  const matches = await matchRows(db, scope, reading.rows, file, warnings);
  const standing = await loadCurrent(
    db,
    scope,
    matches.flatMap(({ itemId, seen }) => (!seen && itemId) || []),
  );
  const resolver: Resolver = { scope, names: await loadNames(db, scope), shared: new Set() };
  const plan: Plan = {
    file,
    reading,
    steps: [],
    unchanged: 0,
    conflicts: [],
    names: resolver.names,
    warnings,
  };
  const keepNumber = await numberKeeper(db, scope);

  await mapPaced(matches, (match) => {
    const current = standing.get(match.itemId ?? "");
    if (match.seen) plan.unchanged++;
    else if (current) planUpdate(plan, resolver, match, current);
    else {
      match.itemId = randomUUID();
      plan.steps.push({
        match,
        change: creationOf(resolver, match.row, match.itemId, keepNumber(match.row)),
      });
    }
  });
  await addLinks(db, scope, plan, matches, standing);
  const idle = plan.steps.length;
  plan.steps = plan.steps.filter(({ change }) => change.kind === "create" || changesSomething(change));
  plan.unchanged += idle - plan.steps.length;

  warnings.unshift(...warningsAbout(plan.steps, resolver.shared));
  return plan;
}

function warningsAbout(steps: Plan["steps"], sharedNames: Set<string>): string[] {
  const shares = steps.filter(
    ({ change }) => (change.kind === "create" ? change.values : change.after).visibility === "shared",
  );
  const renumbered = steps.filter(
    ({ match, change }) => match.row.values.ref && change.kind === "create" && !change.number,
  );
  const warnings = [
    shares.length > 0 && `The file marks ${count(shares.length, "item")} as shared with the client.`,
    renumbered.length > 0 &&
      `${count(renumbered.length, "item gets", "items get")} a new ref, because the one in the file is taken.`,
    ...[...sharedNames].map(
      (name) => `Several people are called ${name}, so nobody was chosen. The name is kept on each item.`,
    ),
  ];
  return warnings.filter((warning) => warning !== false);
}

function planUpdate(plan: Plan, resolver: Resolver, match: Match, current: Current): void {
  const { item } = current;
  const { row, revision, basis } = match;
  const conflict = (reason: string) =>
    plan.conflicts.push({ sheet: row.sheet, row: row.row, ref: item.ref, reason });
  const version = revision?.ours && revision.audience === "external" ? current.sharedVersion : item.version;
  const fields = changedFields(match, current);
  try {
    if (row.type !== item.type)
      throw new Refusal(`${item.ref} cannot change its type. Empty the ref to raise a new item.`);
    if (basis !== undefined && basis !== version) {
      const differences = [
        ...fields,
        ...Object.keys(row.extras).filter((name) => row.extras[name] !== item.extras?.[name]),
        ...(newNotes(row, current).length > 0 ? ["notes"] : []),
        ...(altersLinks(row, current) && revision?.ours ? ["links"] : []),
      ];
      if (differences.length > 0)
        throw new Refusal(
          `conflict: ${item.ref} changed in the meantime, and differs in ${allOf(differences)}`,
        );
      plan.unchanged++;
      return;
    }
    const status =
      fields.includes("status") && statusesOf(item.type).find((one) => one === row.values.status);
    if (status) checkMove(item.ref, item.type, item.status, status);
    plan.steps.push({ match, change: updateOf(resolver, match, current, emptyColumns(plan.reading, row)) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    conflict(error.message);
  }
}

function emptyColumns({ tables }: Reading, row: Row): string[] {
  const table = tables.findLast(({ sheet, headerRow }) => sheet === row.sheet && headerRow < row.row);
  const kept = table?.columns.filter(({ use }) => use === "keep").map(({ header }) => keptName(header));
  return kept?.filter((name) => !row.extras[name]) ?? [];
}

function changesSomething({ after, notes, links, extras, sourceRef }: Update): boolean {
  return keysOf(after).length + notes.length + links.length > 0 || !!extras || !!sourceRef;
}

/** An exported ref survives where it has never been used. */
async function numberKeeper(db: Db, { project }: Scope): Promise<(row: Row) => number | undefined> {
  const counters = await db.refCounter.findMany({ where: { projectId: project.id } });
  const given = new Set<unknown>();
  return ({ type, values }) => {
    const parts = parseRef(String(values.ref ?? ""));
    const last = counters.find((counter) => counter.type === type)?.last ?? 0;
    if (parts?.type !== type || parts.number <= last || given.has(values.ref)) return undefined;
    given.add(values.ref);
    return parts.number;
  };
}

function repeatedIds(rows: Row[]): string[] {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const { type, values } of rows) {
    const id = values.ref ?? values.source_ref;
    if (id && seen.has(`${type} ${id}`)) repeated.add(String(id));
    seen.add(`${type} ${id}`);
  }
  if (repeated.size === 0) return [];
  const some = [...repeated].slice(0, 5).join(", ") + (repeated.size > 5 ? ", …" : "");
  return [`${count(repeated.size, "id is", "ids are")} repeated (${some}). Each row is an item of its own.`];
}
