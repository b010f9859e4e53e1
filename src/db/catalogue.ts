import type pg from "pg";
import { Prisma } from "./generated/client.ts";

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** The bot's tables are the Prisma models, in snake case. Any other table is someone else's. */
export const TABLE_NAMES = Object.keys(Prisma.ModelName).map((model) =>
  model.replace(/\B[A-Z]/g, "_$&").toLowerCase(),
);

/** Those of the bot's tables that this database has, which are fewer if an older release made it. */
export async function tablesOf(client: pg.PoolClient): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname AS name,
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname = ANY ($1)
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [TABLE_NAMES],
  );
  return rows;
}
