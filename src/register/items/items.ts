import { Refusal } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import { type Db, empty, raw, type Sql, sql } from "../../storage/database.ts";
import { BY_KEY } from "../../storage/statement-names.ts";
import { columnFor, isInternal, sees, visibleItems } from "../access/audience.ts";
import type { Scope } from "../access/scope.ts";
import { today } from "../dates/calendar.ts";
import { type OwnValues, ownFields } from "../method/own-fields.ts";
import { type Audience, FIELD_NAMES, FIELDS, type FieldName, type Values } from "./fields.ts";
import { type ItemFilter, meetsFilter, orderItems, whereItems } from "./filter.ts";
import { itemsOn, reachedAt } from "./past.ts";
import { CORE_TYPES, pluralOf, STEP_TYPE, TYPES } from "./record-types.ts";
import { formatRef, parseRef, type RefParts } from "./refs.ts";
import { TICKETS_COLUMN, type Ticket } from "./tickets.ts";
import { UNTRIAGED } from "./triage.ts";
import { DONE_STATUSES, type ItemType, isOpen } from "./workflow.ts";

/** Up to this many items, planning the query takes longer than running it. */
const FEW = 25;

/** A QRI as one scope may see it. What its audience may not see is null, as if it had never been set. */
export interface Item extends Values {
  id: string;
  ref: string;
  type: ItemType;
  number: number;
  raiserId: string | null;
  sourceRef: string | null;
  sourceUrl: string | null;
  /** The team's own fields that have a value, by name. */
  fields: OwnValues;
  extras: Record<string, string> | null;
  createdAt: Date | null;
  reviewedAt: Date | null;
  /** When a milestone was marked as reached, unless it was given a date then or later. That date is then the day. */
  reachedAt: Date | null;
  /** Of the actions that belong to it, if any do. Void ones do not count. */
  actions: { done: number; total: number } | null;
  /** In Jira or GitHub, if it has any. */
  tickets: Ticket[] | null;
  /** A client raised it, and nobody has taken it yet. */
  untriaged: boolean;
  /** These two count only the changes that this audience could see. */
  version: number;
  changedAt: Date;
}

export interface ItemList {
  total: number;
  items: Item[];
}

/** The first `limit` matches, or all of them, and how many there are. */
export async function listItems(db: Db, scope: Scope, filter: ItemFilter, limit?: number): Promise<ItemList> {
  const order = orderItems(scope, filter.sort);
  const [table, where] = [itemsOn(scope, filter.asOf), meetsFilter(scope, filter)];
  if (limit === undefined) {
    const items = await selectItems(db, scope, where, sql`ORDER BY ${order}`, table);
    return { items, total: items.length };
  }
  // The matches are counted only if there may be more.
  const rows = await db.$queryRaw<(ItemRow & { total: number | null })[]>`
    SELECT ${columnsFor(scope)},
      CASE WHEN count(*) OVER () = ${limit} THEN (SELECT count(*)::int FROM ${table} WHERE ${where}) END AS total
    FROM (SELECT * FROM ${table} WHERE ${where} ORDER BY ${order} LIMIT ${limit}) AS item ORDER BY ${order}`;
  return { items: rows.map(({ total: _, ...row }) => toItem(row)), total: rows[0]?.total ?? rows.length };
}

export async function countItems(db: Db, scope: Scope, filter: ItemFilter): Promise<number> {
  const [row] = await db.$queryRaw<{ total: number }[]>`
    SELECT count(*)::int AS total FROM item WHERE ${whereItems(scope, filter)}`;
  return row?.total ?? 0;
}

/** The types to offer and count: the core ones, and any other of which this audience can see an item. */
export async function typesInUse(db: Db, scope: Scope): Promise<ItemType[]> {
  const used = await db.$queryRaw<{ type: ItemType }[]>`
    SELECT wanted::text AS type FROM unnest(enum_range(NULL::item_type)) AS wanted
    WHERE EXISTS (SELECT FROM item WHERE ${whereItems(scope, {})} AND item.type = wanted)`;
  return typesAmong(used);
}

export function typesAmong(items: { type: ItemType }[]): ItemType[] {
  return TYPES.filter((type) => CORE_TYPES.includes(type) || items.some((item) => item.type === type));
}

/** In the order of `ids`, without any that the scope may not see. */
export async function itemsByIds(db: Db, scope: Scope, ids: string[], asOf?: string): Promise<Item[]> {
  if (ids.length === 0) return [];
  const items =
    asOf || ids.length > FEW
      ? await selectItems(db, scope, sql`item.id = ANY(${ids}::uuid[])`, empty, itemsOn(scope, asOf))
      : await selectItems(db, scope, sql`TRUE`, raw(BY_KEY), eachByKey(ids));
  const byId = new Map(items.map((item) => [item.id, item]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** The inner SELECT hides how many there are, and OFFSET keeps each a lookup, so that one plan serves every call. */
function eachByKey(ids: string[]): Sql {
  return sql`unnest((SELECT ${ids}::uuid[])) AS wanted, LATERAL (SELECT * FROM item WHERE id = wanted OFFSET 0) AS item`;
}

/** Holds the items until the transaction ends. Locks are taken in one order, so writers cannot deadlock. */
export function lockItems(db: Db, scope: Scope, ids: string[]): Promise<Item[]> {
  const lock = sql`ORDER BY item.id FOR NO KEY UPDATE OF item`;
  return selectItems(db, scope, sql`item.id = ANY(${ids}::uuid[])`, lock);
}

export async function findItem(db: Db, scope: Scope, { type, number }: RefParts): Promise<Item | undefined> {
  const [item] = await selectItems(
    db,
    scope,
    sql`item.type = ${type}::item_type AND item.number = ${number}`,
    raw(BY_KEY),
  );
  return item;
}

/** A hidden item is refused in the same words as one that does not exist. */
export function unknownRef(typed: string): Refusal {
  const parts = parseRef(typed);
  if (!parts) {
    const remedy = "Refs look like Q-3, R-12 or I-4.";
    return new Refusal(`"${clip(typed, 60, "…")}" is not a ref.`, {
      code: "unknown-ref",
      value: typed,
      remedy,
    });
  }
  const value = formatRef(parts);
  const remedy = `Say "open ${pluralOf(parts.type)}" for a list, or "find" and a few words.`;
  return new Refusal(`I can't find ${value}.`, { code: "unknown-ref", value, remedy });
}

export async function getItem(db: Db, scope: Scope, typedRef: string): Promise<Item> {
  const parts = parseRef(typedRef);
  const item = parts && (await findItem(db, scope, parts));
  if (!item) throw unknownRef(typedRef);
  return item;
}

export function isOverdue(item: Item, scope: Scope): boolean {
  return item.due !== null && isOpen(item.status) && item.due < today(scope);
}

async function selectItems(
  db: Db,
  scope: Scope,
  where: Sql,
  tail: Sql = empty,
  table = sql`item`,
): Promise<Item[]> {
  const rows = await db.$queryRaw<ItemRow[]>`
    SELECT ${columnsFor(scope)} FROM ${table} WHERE ${visibleItems(scope)} AND ${where} ${tail}`;
  return rows.map(toItem);
}

type ItemRow = Omit<Item, "ref">;

function toItem(row: ItemRow): Item {
  return { ...row, ref: formatRef(row) };
}

function columnsFor(scope: Scope): Sql {
  return sql`${COLUMNS[scope.audience]}, ${ownColumn(scope)} AS fields`;
}

function ownColumn(scope: Scope): Sql {
  if (isInternal(scope)) return sql`item.fields`;
  const names = ownFields(scope).map(({ name }) => name);
  return sql`(SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(item.fields)
    WHERE key = ANY(${names}::text[]))`;
}

function fieldColumn(name: FieldName): string {
  const { kind, column } = FIELDS[name];
  const named = (table: string, label: string) =>
    `(SELECT json_build_object('id', id, 'name', ${label}) FROM ${table} WHERE id = item.${column}_id)`;
  if (kind === "person") return named("person", "name");
  if (kind === "section") return named("section", "concat_ws(' ', number, name)");
  return kind === "date" || kind === "choice" ? `item.${column}::text` : `item.${column}`;
}

function externalColumn(name: FieldName): string {
  const { shared } = FIELDS[name];
  if (shared.length === 0) return "NULL";
  return `CASE WHEN item.type IN (${shared.map((type) => `'${type}'`).join(", ")}) THEN ${fieldColumn(name)} END`;
}

const ACTIONS_COLUMN = `(
  SELECT json_build_object('total', count(*),
    'done', count(*) FILTER (WHERE step.status = ANY('{${DONE_STATUSES.join()}}')))
  FROM link JOIN item AS step ON step.id = link.other_id
  WHERE link.item_id = item.id AND link.meaning = 'includes' AND step.type = '${STEP_TYPE}' AND step.status <> 'void'
  HAVING count(*) > 0)`;

/** What an audience may not see is selected as null, so it is never loaded. */
function columnsOf(audience: Audience): Sql {
  const reader = { audience };
  const origin = (column: string) => (sees(reader, "origins") ? column : "NULL");
  const field = isInternal(reader) ? fieldColumn : externalColumn;
  const plain = [
    'item.id::text, item.type::text, item.number, item.raiser_id::text AS "raiserId"',
    `${origin("item.source_ref")} AS "sourceRef"`,
    `${origin("item.source_url")} AS "sourceUrl"`,
    `${origin("item.extras")} AS extras`,
    `${origin("item.created_at")} AS "createdAt"`,
    `${sees(reader, "reviews") ? "item.reviewed_at" : "NULL"} AS "reviewedAt"`,
    `${sees(reader, "links") ? ACTIONS_COLUMN : "NULL"} AS actions`,
    `${sees(reader, "tickets") ? TICKETS_COLUMN : "NULL"} AS tickets`,
    ...FIELD_NAMES.map((name) => `${field(name)} AS "${name}"`),
  ];
  return sql`${raw(plain.join(", "))}, ${UNTRIAGED} AS untriaged, ${reachedAt(reader)} AS "reachedAt",
    ${columnFor(reader, "version")} AS version, ${columnFor(reader, "changedAt")} AS "changedAt"`;
}

const COLUMNS = { internal: columnsOf("internal"), external: columnsOf("external") };
