import { Refusal } from "../base/errors.ts";
import { allOf } from "../base/text.ts";
import type { Db } from "../db/database.ts";
import type { Change, Update } from "../register/changes.ts";
import { historyOf } from "../register/details.ts";
import { FIELD_NAMES, FIELDS, fieldLabel, type Named } from "../register/fields.ts";
import { type Item, lockItems, unknownRef } from "../register/items.ts";
import { teammates } from "../register/people.ts";
import type { Scope } from "../register/scope.ts";
import { listSections } from "../register/sections.ts";
import { type Written, writeChanges } from "../register/write.ts";
import { checkCreation, checkUpdate } from "./rules.ts";

/** Checks approved changes against the register as it is now, and writes them. Call in a transaction. */
export async function applyChanges(
  db: Db,
  scope: Scope,
  changes: Change[],
  proposalId?: string,
): Promise<Written[]> {
  const ids = changes.flatMap((change) => (change.kind === "update" ? [change.id] : []));
  const items = ids.length > 0 ? await lockItems(db, scope, ids) : [];
  for (const change of changes) {
    if (change.kind === "create") {
      await checkCreation(db, scope, change);
      continue;
    }
    const item = items.find(({ id }) => id === change.id);
    if (!item) throw unknownRef(change.ref);
    await checkVersion(db, scope, item, change);
    await checkUpdate(db, scope, item, change);
  }
  await checkStillThere(db, scope, changes);
  return writeChanges(db, scope, changes, proposalId);
}

/** Refuses, saying what has changed since `version`. */
export async function checkVersion(db: Db, scope: Scope, item: Item, { version }: Pick<Update, "version">) {
  if (item.version === version) return;
  const events = await historyOf(db, scope, { itemIds: [item.id], latest: Math.abs(item.version - version) });
  const fields = FIELD_NAMES.filter((name) => events.some((event) => event.fields.includes(name)));
  const what =
    fields.length > 0 ? ` (${allOf(fields.map((name) => fieldLabel(name, item.type).toLowerCase()))})` : "";
  const who = events[0]?.by ? ` by ${events[0].by}` : "";
  throw new Refusal(`${item.ref} was changed${who} in the meantime${what}.`, { code: "stale" });
}

async function checkStillThere(db: Db, scope: Scope, changes: Change[]): Promise<void> {
  const named = (kind: "person" | "section") =>
    changes.flatMap((change) => {
      const values = change.kind === "create" ? change.values : change.after;
      return FIELD_NAMES.flatMap((name): Named[] => {
        const value = values[name];
        return FIELDS[name].kind === kind && value && typeof value === "object" ? [value] : [];
      });
    });
  const missing = (wanted: Named[], present: Named[]) =>
    wanted.find(({ id }) => !present.some((one) => one.id === id));

  const people = named("person").filter(({ id }) => id !== scope.person?.id);
  const left =
    people.length > 0 &&
    missing(
      people,
      await teammates(
        db,
        scope,
        people.map(({ id }) => id),
      ),
    );
  if (left) throw new Refusal(`${left.name} is no longer on ${scope.project.name}.`, { code: "stale" });
  const sections = named("section");
  const removed = sections.length > 0 && missing(sections, await listSections(db, scope));
  if (removed) throw new Refusal(`The section ${removed.name} has been removed.`, { code: "stale" });
}
