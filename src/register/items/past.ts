// What items' history says, in SQL: when each began and ended, and how all stood on a past day.
import { snakeCase } from "../../base/text.ts";
import { join, raw, type Sql, sql } from "../../storage/database.ts";
import { Prisma } from "../../storage/generated/client.ts";
import { isInternal, sees, visibleEvents, visibleItems } from "../access/audience.ts";
import type { Scope } from "../access/scope.ts";
import { startOfDay } from "../dates/calendar.ts";
import { dayAfter } from "../dates/periods.ts";
import { FIELD_NAMES, FIELDS, type FieldName, isText } from "./fields.ts";
import { DONE_STATUSES, OPEN_STATUSES } from "./workflow.ts";

/** The first instant that is not part of the day. Without a day, that is just after now. */
export function endOf(scope: Scope, day?: string): Date {
  return day ? startOfDay(dayAfter(day, 1), scope) : new Date(scope.now.getTime() + 1);
}

/** Over the table `item`. To outsiders an item is as old as its latest sharing. */
export function startedAt(scope: Scope): Sql {
  if (sees(scope, "origins")) return sql`item.created_at`;
  return sql`(SELECT at FROM item_event WHERE item_id = item.id AND after ->> 'visibility' = 'shared'
    ORDER BY seq DESC LIMIT 1)`;
}

const IS_DONE = sql`item.status = ANY(${DONE_STATUSES}::status[])`;

/**
 * An aggregate over the events of an item that is done: when this audience last saw it leave an open status.
 * The planner cannot guess how many events pass a test of their JSON, so that is kept out of the WHERE.
 */
function lastClosing(scope: Scope, asOf?: string): Sql {
  const sinceSharing = isInternal(scope) ? sql`TRUE` : sql`event.after ->> 'visibility' IS NULL`;
  return sql`max(event.at) FILTER (WHERE event.before ->> 'status' = ANY(${OPEN_STATUSES}::text[]) AND ${sinceSharing}) AS at
    FROM item_event AS event WHERE event.kind <> 'created' AND ${visibleEvents(scope)}
      AND ${asOf ? sql`event.at < ${endOf(scope, asOf)}` : sql`TRUE`}`;
}

/** Over the table `item`. Null for what is open, and for what was already done when this audience first saw it. */
export function closedAt(scope: Scope, asOf?: string): Sql {
  return sql`CASE WHEN ${IS_DONE} THEN (SELECT ${lastClosing(scope, asOf)} AND event.item_id = item.id) END`;
}

/** Over the table `item`. See `Item.reachedAt`. */
export function reachedAt(reader: Pick<Scope, "audience">): Sql {
  return sql`CASE WHEN item.status = 'reached' THEN (
    SELECT CASE WHEN event.after ->> 'due' IS NULL AND event.before ->> 'status' IS NOT NULL THEN event.at END
    FROM item_event AS event WHERE event.item_id = item.id AND ${visibleEvents(reader)}
      AND (event.after ->> 'status' = 'reached' OR event.after ->> 'due' IS NOT NULL)
    ORDER BY event.seq DESC LIMIT 1) END`;
}

/** The same as `closedAt`, after `joinClosings`. One pass over the history is quicker than a look-up for every item. */
export const JOINED_CLOSED_AT = sql`closing.at`;

/** The planner drops this join from a query that does not use it. */
export function joinClosings(scope: Scope, asOf?: string): Sql {
  return sql`LEFT JOIN (SELECT event.item_id, ${lastClosing(scope, asOf)}
    AND event.project_id = ${scope.project.id}::uuid GROUP BY 1) AS closing
    ON closing.item_id = CASE WHEN ${IS_DONE} THEN item.id END`;
}

/**
 * A table called `item`: the register itself or, for a past day, its rows with every later change taken back.
 * Each column is worked out apart, so that a query pays only for those that it reads.
 */
export function itemsOn(scope: Scope, day: string | undefined): Sql {
  if (!day) return sql`item`;
  const end = endOf(scope, day);
  const since = sql`event.project_id = ${scope.project.id}::uuid AND event.at >= ${end} AND ${visibleEvents(scope)}`;
  const later = sql`${since} AND event.kind <> 'created'`;
  // Outsiders never get a text that has been replaced.
  const names = FIELD_NAMES.filter((name) => sees(scope, "withdrawnHistory") || !isText(name));
  const ownSeen = isInternal(scope) ? sql`TRUE` : sql`own ->> 'shared' = 'true' AND own ->> 'kind' <> 'text'`;
  const changedAt = isInternal(scope) ? "changed_at" : "shared_changed_at";
  const then: Record<string, Sql> = {
    ...Object.fromEntries(names.map((name) => [columnOf(name), undone(name)])),
    fields: sql`coalesce(jsonb_strip_nulls(item.fields || own.values), item.fields)`,
    reviewed_at: sql`CASE WHEN item.reviewed_at < ${end} THEN item.reviewed_at END`,
    [changedAt]: sql`CASE WHEN item.${raw(changedAt)} < ${end} THEN item.${raw(changedAt)} ELSE
      coalesce((SELECT max(at) FROM item_event AS event
        WHERE event.item_id = item.id AND event.at < ${end} AND ${visibleEvents(scope)}), item.created_at) END`,
  };
  const columns = ITEM_COLUMNS.map((name) => sql`${then[name] ?? raw(`item.${name}`)} AS ${raw(name)}`);
  // Where a key of `own` repeats, the last one stands, so its order is newest first.
  return sql`(SELECT ${join(columns)} FROM item
    LEFT JOIN (SELECT event.item_id, ${join(names.map(firstReplaced))} FROM item_event AS event
      WHERE ${later} GROUP BY 1) AS was ON was.item_id = item.id
    LEFT JOIN (SELECT event.item_id, jsonb_object_agg(own ->> 'name', own -> 'before' ORDER BY event.seq DESC) AS values
      FROM item_event AS event, jsonb_array_elements(event.fields) AS own
      WHERE ${later} AND own ->> 'kept' IS NULL AND ${ownSeen}
      GROUP BY 1) AS own ON own.item_id = item.id
    WHERE ${visibleItems(scope)} AND ${startedAt(scope)} < ${end}
      AND (${undone("status")} = ANY(${OPEN_STATUSES}::status[]) OR NOT EXISTS (
        SELECT FROM item_event AS event WHERE event.item_id = item.id AND event.kind = 'created' AND ${since}))) AS item`;
}

const ITEM_COLUMNS = Object.keys(Prisma.ItemScalarFieldEnum).map(snakeCase);

/** A choice has an enum that is named as its column is. */
const SQL_TYPES = {
  line: "text",
  paragraph: "text",
  person: "uuid",
  section: "uuid",
  money: "float8",
  number: "float8",
  scale: "int",
  date: "date",
};

const isId = (name: FieldName) => ["person", "section"].includes(FIELDS[name].kind);
const columnOf = (name: FieldName) => `${FIELDS[name].column}${isId(name) ? "_id" : ""}`;

/** An aggregate over an item's events: the JSON that the field held before the first of them that changed it. */
function firstReplaced(name: FieldName): Sql {
  const before = `event.before -> '${name}'`;
  return raw(
    `(array_agg(${before} ORDER BY event.seq) FILTER (WHERE ${before} IS NOT NULL))[1] AS ${columnOf(name)}`,
  );
}

/** Over `item` and `was`. */
function undone(name: FieldName): Sql {
  const [{ kind }, column] = [FIELDS[name], columnOf(name)];
  const value = `(was.${column} #>> '{${isId(name) ? "id" : ""}}')::${kind === "choice" ? column : SQL_TYPES[kind]}`;
  return raw(`CASE WHEN was.${column} IS NULL THEN item.${column} ELSE ${value} END`);
}
