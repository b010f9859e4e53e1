import { sql } from "../db/database.ts";
import type { Embedder } from "../model/embedder.ts";
import { type ItemFilter, whereItems } from "../register/filter.ts";
import { type ItemList, itemsByIds, listItems } from "../register/items.ts";
import type { Lookup } from "../register/lookup.ts";

export type Searcher = Pick<Lookup, "db" | "scope" | "limits"> & { embedder?: Embedder };

export interface Found extends ItemList {
  /** A filter's total is exact. The other two are closest matches, and say what they were ranked by. */
  by: "filter" | "keywords" | "hybrid";
}

export async function searchItems(
  { db, scope }: Searcher,
  filter: ItemFilter,
  limit: number,
): Promise<Found> {
  if (!filter.text) return { ...(await listItems(db, scope, filter, limit)), by: "filter" };
  const words = sql`to_tsvector('english', concat_ws(' ', item.title, item.description))`;
  const query = sql`plainto_tsquery('english', ${filter.text})`;
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT item.id::text FROM item WHERE ${whereItems(scope, filter)} AND ${words} @@ ${query}
    ORDER BY ts_rank(${words}, ${query}) DESC, item.type, item.number`;
  const items = await itemsByIds(
    db,
    scope,
    rows.slice(0, limit).map(({ id }) => id),
  );
  return { items, total: rows.length, by: "keywords" };
}
