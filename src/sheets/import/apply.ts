import type { Db } from "../../db/database.ts";
import { checkVersion } from "../../proposals/apply.ts";
import { lockItems } from "../../register/items.ts";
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
  const written = await writeChanges(db, scope, changes, request.proposalId);
  await rememberRows(
    db,
    scope,
    request.file,
    plan.steps.map(({ match }) => match),
  );
  return { plan, written };
}
