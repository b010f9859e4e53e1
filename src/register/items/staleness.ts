import { type Sql, sql } from "../../storage/database.ts";
import { columnFor, sees } from "../access/audience.ts";
import type { Scope } from "../access/scope.ts";
import { today } from "../dates/calendar.ts";
import { endOf } from "./past.ts";

/** Over the table `item`, by the rule that `concernsOf` applies to one item for reviews and digests. */
export function isStale(scope: Scope, usualDays: number, asOf?: string): Sql {
  const own = sql`(${JSON.stringify(scope.method.reviewDays)}::jsonb ->> item.priority::text)::int`;
  const isQuietSince = (touched: Sql) =>
    sql`item.status <> 'approved' AND ${touched} < ${endOf(scope, asOf)}::timestamptz - coalesce(${own}, ${usualDays}::int) * interval '24 hours'`;
  const changedAt = columnFor(scope, "changedAt");
  if (!sees(scope, "reviews")) return isQuietSince(changedAt);

  const day = sql`${asOf ?? today(scope)}::date`;
  const touched = sql`CASE WHEN item.version = 1 THEN coalesce(item.reviewed_at, item.created_at) ELSE ${changedAt} END`;
  const isParked = sql`item.review_on > ${day} OR (item.accepted_until >= ${day} AND item.accepted_score IS NULL)`;
  const wasReviewed = sql`(item.reviewed_at AT TIME ZONE ${scope.timeZone}::text)::date >= item.review_on`;
  return sql`((item.review_on <= ${day} AND (${wasReviewed}) IS NOT TRUE) OR ((${isParked}) IS NOT TRUE AND ${isQuietSince(touched)}))`;
}
