import { empty, type Sql, sql } from "../db/database.ts";
import { columnFor, visibleItems, visibleVectors } from "../register/audience.ts";
import { type ItemFilter, whereItems } from "../register/filter.ts";
import type { Scope } from "../register/scope.ts";
import type { Candidates } from "./scoring.ts";

export interface Measures {
  /** An aggregate over the item's rows of `item_vector`. Absent when there is nothing to compare them to. */
  similarity?: Sql;
  /** A condition on `item` that makes it a match whatever it scores. */
  literal: Sql;
}

/** The one place where search reads words and vectors, and so where it picks those of the audience. */
export function itemCandidates(scope: Scope, filter: ItemFilter, measures: Measures): Candidates {
  const wanted = sql`(${whereItems(scope, filter)})`;
  const similarity = measures.similarity
    ? sql`CASE WHEN ${wanted} THEN (SELECT ${measures.similarity} FROM item_vector
        WHERE item_vector.item_id = item.id AND ${visibleVectors(scope)}) END`
    : sql`NULL::float8`;
  return {
    from: sql`FROM item JOIN item_words ON item_words.item_id = item.id
      WHERE ${visibleItems(scope)} ${filter.status === "void" ? empty : sql`AND item.status <> 'void'`}`,
    words: columnFor(scope, "words"),
    columns: sql`item.id, item.type, item.number, ${wanted} AS wanted,
      ${similarity} AS similarity, ${measures.literal} AS literal`,
  };
}
