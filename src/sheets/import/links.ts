import { count } from "../../base/text.ts";
import type { Db } from "../../db/database.ts";
import { formatRef } from "../../register/refs.ts";
import type { Scope } from "../../register/scope.ts";
import { keptName } from "../columns.ts";
import type { Row } from "../read/rows.ts";
import type { Current } from "./current.ts";
import type { Match } from "./matching.ts";
import type { RowChange } from "./row-changes.ts";

export function linkedRefs({ values }: Row): string[] {
  return values.links ? String(values.links).split(" ") : [];
}

/** A link names a row of the same file, or else an item here, unless the file is another project's. */
export async function addLinks(
  db: Db,
  scope: Scope,
  plan: { steps: RowChange[]; warnings: string[] },
  matches: Match[],
  standing: Map<string, Current>,
) {
  const linking = plan.steps.filter(({ match }) => match.row.values.links);
  if (linking.length === 0) return;
  const items = await db.item.findMany({
    where: { projectId: scope.project.id },
    select: { id: true, type: true, number: true },
  });
  const inProject = new Map(items.map((item) => [formatRef(item), item.id]));
  const refOf = new Map(items.map((item) => [item.id, formatRef(item)]));
  const inFile = new Map(matches.toReversed().map(({ row, itemId }) => [row.values.ref, itemId]));
  let dangling = 0;
  for (const { match, change } of linking) {
    const targets = linkedRefs(match.row).map((ref) => {
      return {
        ref,
        id: inFile.get(ref) ?? (match.revision?.ours === false ? undefined : inProject.get(ref)),
      };
    });
    const linked = standing.get(match.itemId ?? "")?.linkedRefs;
    change.links = targets.flatMap(({ ref, id }) =>
      id && id !== match.itemId && !linked?.has(refOf.get(id) ?? "") ? [{ id, ref }] : [],
    );
    const missing = targets.filter(({ id }) => !id).map(({ ref }) => ref);
    if (missing.length === 0) continue;
    dangling += missing.length;
    if (change.kind === "create")
      change.extras = { ...change.extras, [keptName("Links")]: missing.join(", ") };
  }
  if (dangling > 0)
    plan.warnings.push(`${count(dangling, "link leads", "links lead")} to no item here or in the file.`);
}
