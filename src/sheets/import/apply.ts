import { inBatches } from "../../base/records.ts";
import type { Db } from "../../db/database.ts";
import { checkVersion } from "../../proposals/apply.ts";
import type { Change } from "../../register/changes.ts";
import { lockItems } from "../../register/items.ts";
import { OPPOSITE } from "../../register/links.ts";
import type { Scope } from "../../register/scope.ts";
import { type Written, writeChanges } from "../../register/write.ts";
import type { Reading } from "../read/read-file.ts";
import { rememberRows } from "./matching.ts";
import { saveNames } from "./names.ts";
import { type Plan, planImport } from "./plan.ts";

export interface ImportRequest {
  file: string;
  reading: Reading;
  proposalId?: string;
  /** Sees the plan before anything is written, and may refuse it. */
  check?(plan: Plan): void;
}

/** Preparing a batch holds up every other request, so it must be short. */
const CHANGES_AT_A_TIME = 1000;

/** Plans against the register as it is now, and writes the plan. Call in a transaction. */
export async function applyImport(
  db: Db,
  scope: Scope,
  request: ImportRequest,
): Promise<{ plan: Plan; written: Written[] }> {
  // One import at a time in a project, or the same file given twice at once would be created twice.
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`import ${scope.project.id}`}, 0))`;
  const plan = await planImport(db, scope, request.file, request.reading);
  request.check?.(plan);

  const changes = plan.steps.map(({ change }) => change);
  const updates = new Map(
    changes.flatMap((change) => (change.kind === "update" ? [[change.id, change] as const] : [])),
  );
  for (const item of await lockItems(db, scope, [...updates.keys()])) {
    await checkVersion(db, scope, item, updates.get(item.id) ?? item);
  }
  await saveNames(db, scope, plan.names);
  const written: Written[] = [];
  for (const batch of inBatches(inWritingOrder(changes), CHANGES_AT_A_TIME)) {
    written.push(...(await writeChanges(db, scope, batch, request.proposalId)));
  }
  await rememberRows(
    db,
    scope,
    request.file,
    plan.steps.map(({ match }) => match),
  );
  return { plan, written };
}

/** Kept refs come before new ones are counted out, and a link is written with the later of its two items. */
function inWritingOrder(changes: Change[]): Change[] {
  const stage = (change: Change) => (change.kind === "update" ? 2 : change.number ? 0 : 1);
  const ordered = changes.toSorted((one, other) => stage(one) - stage(other));
  const unwritten = new Map(
    ordered.flatMap((change) => (change.kind === "create" ? [[change.id, change] as const] : [])),
  );
  for (const change of ordered) {
    unwritten.delete(change.id);
    for (const { id, ref, meaning } of change.links) {
      unwritten.get(id)?.links.push({ id: change.id ?? "", ref, meaning: meaning && OPPOSITE[meaning] });
    }
    change.links = change.links.filter(({ id }) => !unwritten.has(id));
  }
  return ordered;
}
