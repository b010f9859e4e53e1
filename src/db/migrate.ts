import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import type pg from "pg";
import { Refusal } from "../base/errors.ts";

const FOLDER = new URL("../../prisma/migrations/", import.meta.url);
const LOCK = 0x717269; // "qri"

/** The table that `prisma migrate` keeps, so that its tools agree with ours. */
const LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

export async function migrationNames(): Promise<string[]> {
  const entries = await readdir(FOLDER, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
}

/** Applies the missing migrations, all or none, once however many processes start together. */
export async function migrate(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(
      `BEGIN; SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock(${LOCK}); ${LEDGER}`,
    );
    const ledger = await client.query<{ name: string }>(
      "SELECT migration_name AS name FROM _prisma_migrations",
    );
    const applied = ledger.rows.map(({ name }) => name);
    const known = await migrationNames();
    const unknown = applied.find((name) => !known.includes(name));
    if (unknown) {
      throw new Refusal(
        `This database was written by a newer release (migration ${unknown}) and was left untouched. Upgrade qri-bot.`,
      );
    }
    for (const name of known.filter((name) => !applied.includes(name))) await apply(client, name);
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
}

async function apply(client: pg.PoolClient, name: string): Promise<void> {
  const sql = await readFile(new URL(`${name}/migration.sql`, FOLDER), "utf8");
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
  );
}
