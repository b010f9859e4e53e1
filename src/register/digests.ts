import type { Place } from "../base/place.ts";
import type { Db } from "../db/database.ts";
import type { Digest } from "../db/generated/client.ts";
import { toJson } from "../db/json.ts";
import type { Scope } from "./scope.ts";

/** The target of the direct messages. Any other target is a channel's key. */
export const OWNERS = "owners";

export function findDigest(db: Db, scope: Scope, target: string): Promise<Digest | null> {
  return db.digest.findUnique({ where: { projectId_target: { projectId: scope.project.id, target } } });
}

/** A channel's digest is posted at the top level of `place`. */
export async function setDigest(
  db: Db,
  { scope, place }: { scope: Scope; place: Place },
  target: string,
  timing: Pick<Digest, "weekday" | "minute">,
): Promise<void> {
  const id = { projectId: scope.project.id, target };
  const topLevel = target === OWNERS ? undefined : toJson({ ...place, thread: undefined });
  const data = { ...timing, place: topLevel, timedAt: scope.now };
  await db.digest.upsert({ where: { projectId_target: id }, create: { ...id, ...data }, update: data });
}

export async function removeDigest(db: Db, scope: Scope, target: string): Promise<void> {
  await db.digest.deleteMany({ where: { projectId: scope.project.id, target } });
}

export function countChannelDigests(db: Db, scope: Scope): Promise<number> {
  return db.digest.count({ where: { projectId: scope.project.id, target: { not: OWNERS } } });
}
