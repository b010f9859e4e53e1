import type pg from "pg";
import { migrationSql } from "../migrate.ts";

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/**
 * The tables that these migrations made. They are read from the catalogue, so a new one needs no edit
 * here; a table that no migration names is someone else's.
 */
export async function tablesOf(client: pg.PoolClient, migrations: string[]): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname AS name,
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname = ANY ($1)
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [await wordsIn(migrations)],
  );
  return rows;
}

/** Removes what these migrations made, extensions aside. */
export async function dropSchema(client: pg.PoolClient, migrations: string[]): Promise<void> {
  const { rows } = await client.query<{ statement: string }>(
    `SELECT format('DROP %s IF EXISTS %s CASCADE', kind, reference) AS statement FROM (
       SELECT 'TABLE', oid, oid::regclass::text, relname, relnamespace FROM pg_class WHERE relkind = 'r'
       UNION ALL SELECT 'SEQUENCE', oid, oid::regclass::text, relname, relnamespace FROM pg_class WHERE relkind = 'S'
       UNION ALL SELECT 'FUNCTION', oid, oid::regproc::text, proname, pronamespace FROM pg_proc
       UNION ALL SELECT 'TYPE', oid, oid::regtype::text, typname, typnamespace FROM pg_type WHERE typtype = 'e'
     ) AS objects (kind, id, reference, name, space)
     WHERE space = 'public'::regnamespace AND name = ANY ($1)
       AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND deptype = 'e')`,
    [[...(await wordsIn(migrations)), "_prisma_migrations"]],
  );
  for (const { statement } of rows) await client.query(statement);
}

/** Lets rows arrive in any order, with no trigger deriving more. The result checks the keys and ends that. */
export async function suspendRules(client: pg.PoolClient, tables: Table[]): Promise<() => Promise<void>> {
  const { rows } = await client.query<{ suspend: string; resume: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS suspend,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS resume
     FROM pg_constraint WHERE contype = 'f'
       AND conrelid IN (SELECT quote_ident(name)::regclass FROM unnest($1::text[]) AS name)
     UNION ALL
     SELECT format('ALTER TABLE %I DISABLE TRIGGER USER', name), format('ALTER TABLE %I ENABLE TRIGGER USER', name)
     FROM unnest($1::text[]) AS name`,
    [tables.map(({ name }) => name)],
  );
  await client.query(rows.map(({ suspend }) => suspend).join(";"));
  return async () => {
    await client.query(rows.map(({ resume }) => resume).join(";"));
  };
}

async function wordsIn(migrations: string[]): Promise<string[]> {
  const sources = await Promise.all(migrations.map(migrationSql));
  return [...new Set(sources.join(" ").replace(/--.*/g, "").match(/\w+/g))];
}
