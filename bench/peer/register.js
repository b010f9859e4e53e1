import { readFile } from "node:fs/promises";
import pg from "pg";

const SCHEMA = [
  "CREATE TYPE priority AS ENUM ('low', 'medium', 'high', 'critical')",
  `CREATE TABLE item (
    number serial PRIMARY KEY, type text NOT NULL, title text NOT NULL, description text,
    status text NOT NULL DEFAULT 'open', priority priority, owner text, assignee text, due date,
    ref text GENERATED ALWAYS AS (upper(left(type, 1)) || '-' || number::text) STORED UNIQUE,
    words tsvector GENERATED ALWAYS AS (to_tsvector('english', title || ' ' || coalesce(description, ''))) STORED
  )`,
  "CREATE TABLE note (ref text NOT NULL REFERENCES item (ref), author text NOT NULL, text text NOT NULL)",
  "CREATE INDEX ON item USING gin (words)",
  "CREATE INDEX ON item (status, type)",
  "CREATE INDEX ON item (assignee)",
];

/** Fills an empty PostgreSQL database, or PGlite in memory, with the items in a JSON file. */
export async function openRegister(url, itemsFile) {
  const db = url
    ? new pg.Pool({ connectionString: url })
    : new (await import("@electric-sql/pglite")).PGlite();
  for (const statement of SCHEMA) await db.query(statement);
  await db.query(
    `INSERT INTO item (type, title, description, status, priority, owner, assignee)
    SELECT 'issue', title, description, status, priority, owner, assignee
    FROM json_populate_recordset(NULL::item, $1::text::json)`,
    [await readFile(itemsFile, "utf8")],
  );
  await db.query("VACUUM ANALYZE");
  return db;
}
