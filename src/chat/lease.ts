import type { Services } from "../bot/turn.ts";
import { type Db, empty, raw, type Sql, sql } from "../db/database.ts";

/** The right to run a conversation's next turn, or to send its next reply. It expires if its holder dies. */
export interface Lease {
  work: "turn" | "send";
  conversation: string;
  /** Goes up with each new holder, so that a holder who was given up for dead cannot commit. */
  fence: number;
}

/** Takes the lease if it is free and `next` finds a row, and returns that row with the fence and memory. */
export async function takeLease<Row>(
  { db, limits }: Services,
  work: Lease["work"],
  conversation: string,
  next: Sql,
): Promise<{ lease: Lease; row: Row & { memory: unknown } } | undefined> {
  const [until, fence] = [raw(`${work}_until`), raw(`${work}_fence`)];
  const [row] = await db.$queryRaw<(Row & { fence: number; memory: unknown })[]>`
    UPDATE conversation SET ${fence} = ${fence} + 1, ${until} = ${expiry(limits.leaseSeconds)}, touched_at = now()
    FROM (${next}) AS next
    WHERE key = ${conversation} AND (${until} IS NULL OR ${until} < now())
    RETURNING ${fence} AS fence, ${work === "turn" ? sql`memory` : sql`NULL AS memory`}, next.*`;
  return row && { lease: { work, conversation, fence: row.fence }, row };
}

/** Keeps the lease for as long as `task` runs. */
export async function holding<T>(
  { db, limits, log }: Services,
  lease: Lease,
  task: () => Promise<T>,
): Promise<T> {
  const until = raw(`${lease.work}_until`);
  const renew = () =>
    db.$executeRaw`UPDATE conversation SET ${until} = ${expiry(limits.leaseSeconds)}
      WHERE ${isHeld(lease)} AND ${until} IS NOT NULL`.catch((err) =>
      log.warn({ err }, "could not renew a lease"),
    );
  const timer = setInterval(renew, (limits.leaseSeconds * 1000) / 3);
  return task().finally(() => clearInterval(timer));
}

interface Extras {
  /** The conversation's new memory, as JSON. */
  memory?: string;
  /** Another change to make in the same statement, whoever holds the lease. */
  also?: Sql;
}

/**
 * Frees the lease and runs `update`, an UPDATE that ends in its WHERE clause, as one statement.
 * False, with `update` not applied, when someone else has taken over.
 */
export async function release(
  db: Db,
  lease: Lease,
  update: Sql,
  { memory, also }: Extras = {},
): Promise<boolean> {
  const updated = await db.$executeRaw`
    WITH released AS (
      UPDATE conversation SET ${raw(`${lease.work}_until`)} = NULL, memory = coalesce(${memory ?? null}::jsonb, memory)
      WHERE ${isHeld(lease)} RETURNING key)
    ${also ? sql`, also AS (${also})` : empty}
    ${update} AND EXISTS (SELECT FROM released)`;
  return updated > 0;
}

function isHeld({ work, conversation, fence }: Lease): Sql {
  return sql`key = ${conversation} AND ${raw(`${work}_fence`)} = ${fence}`;
}

function expiry(seconds: number): Sql {
  return sql`now() + make_interval(secs => ${seconds})`;
}
