import { z } from "zod";
import { Refusal } from "../base/errors.ts";
import { fold, oneLine, storable } from "../base/text.ts";
import { join, type Sql, sql } from "../db/database.ts";
import { columnFor, sees, visibleItems } from "./audience.ts";
import { startOfDay, today } from "./calendar.ts";
import { resolveDay } from "./dates.ts";
import { Named } from "./fields.ts";
import type { Lookup } from "./lookup.ts";
import { resolvePerson } from "./people.ts";
import type { Scope } from "./scope.ts";
import { resolveSection } from "./sections.ts";
import { readChoice } from "./words.ts";
import { DONE_STATUSES, ItemType, OPEN_STATUSES, PRIORITIES, Priority, Status, TYPES } from "./workflow.ts";

export const SORTS = ["due", "priority", "score", "newest", "oldest", "changed"] as const;
export const STATUS_FILTERS = ["any", "done", ...Object.values(Status)] as const;

/** Which items. `open` is the group of open statuses; no status means any but void. */
export const ItemFilter = z
  .object({
    type: z.enum(ItemType),
    status: z.enum(STATUS_FILTERS),
    priority: z.array(z.enum(Priority)),
    /** Null means nobody. */
    owner: Named.nullable(),
    assignee: Named.nullable(),
    /** The owner or the assignee. */
    involving: Named,
    section: Named,
    /** "overdue", or the last day. */
    due: z.string(),
    changedSince: z.iso.date(),
    /** Ranked by src/search; `whereItems` ignores it. */
    text: z.string(),
    sort: z.enum(SORTS),
  })
  .partial();
export type ItemFilter = z.infer<typeof ItemFilter>;

/** A filter in typed words. */
export type FilterRequest = Partial<Record<Exclude<keyof ItemFilter, "priority">, string | null>> & {
  priority?: string[] | null;
};

export async function resolveFilter(lookup: Lookup, request: FilterRequest): Promise<ItemFilter> {
  const read = <T>(typed: string | null | undefined, reader: (typed: string) => T) =>
    typed?.trim() ? reader(typed) : undefined;
  const personOrNobody = (typed: string) =>
    /^(?:nobody|none|no ?one|unassigned|unowned)$/.test(fold(typed)) ? null : resolvePerson(lookup, typed);
  if (request.section && !sees(lookup.scope, "section")) {
    throw new Refusal("I can't filter by section here. Try words from the title.");
  }
  return {
    type: read(request.type, (typed) => readChoice("type", typed, TYPES)),
    status: read(request.status, (typed) => readChoice("status", typed, STATUS_FILTERS)),
    priority: readPriorities(request.priority ?? []),
    owner: await read(request.owner, personOrNobody),
    assignee: await read(request.assignee, personOrNobody),
    involving: await read(request.involving, (typed) => resolvePerson(lookup, typed)),
    section: await read(request.section, (typed) => resolveSection(lookup, typed)),
    due: read(request.due, (typed) => (fold(typed) === "overdue" ? "overdue" : resolveDay(lookup, typed))),
    changedSince: read(request.changedSince, (typed) => resolveDay(lookup, typed, "past")),
    text: read(request.text, (typed) => readSearchText(lookup, typed)),
    sort: read(request.sort, (typed) => readChoice("sort", typed, SORTS)),
  };
}

function readPriorities(typed: string[]): Priority[] | undefined {
  const named = typed.map((word) => readChoice("priority", word, PRIORITIES));
  const wanted = PRIORITIES.filter(
    (one) => named.includes(one) || (one === "critical" && named.includes("high")),
  );
  return wanted.length > 0 ? wanted : undefined;
}

function readSearchText({ limits }: Lookup, typed: string): string {
  if (typed.length <= limits.searchChars) return oneLine(storable(typed));
  throw new Refusal(
    `That search has ${typed.length} characters; the limit is ${limits.searchChars}. Try a few words.`,
  );
}

export function whereItems(scope: Scope, filter: ItemFilter): Sql {
  const { type, priority, owner, assignee, involving, section, due, changedSince } = filter;
  const is = (column: Sql, person: Named | null) =>
    person ? sql`${column} = ${person.id}::uuid` : sql`${column} IS NULL`;
  const conditions = [
    visibleItems(scope),
    hasStatus(filter.status ?? "any"),
    type && sql`item.type = ${type}::item_type`,
    priority && sql`item.priority = ANY(${priority}::priority[])`,
    owner !== undefined && is(sql`item.owner_id`, owner),
    assignee !== undefined && is(sql`item.assignee_id`, assignee),
    involving && sql`(${is(sql`item.owner_id`, involving)} OR ${is(sql`item.assignee_id`, involving)})`,
    section && sees(scope, "section") && inSection(section),
    due === "overdue" && sql`item.due < ${today(scope)}::date AND ${hasStatus("open")}`,
    due && due !== "overdue" && sql`item.due <= ${due}::date`,
    changedSince && sql`${columnFor(scope, "changedAt")} >= ${startOfDay(changedSince, scope)}`,
  ];
  return join(
    conditions.filter((condition) => !!condition),
    " AND ",
  );
}

/** Every order ends in the ref, so it is stable. */
export function orderItems(scope: Scope, sort: ItemFilter["sort"] = "due"): Sql {
  const dated = sees(scope, "origins");
  const priority = sql`item.priority DESC NULLS LAST`;
  const score = sees(scope, "likelihood") ? sql`item.likelihood * item.impact DESC NULLS LAST` : priority;
  const orders = {
    due: sql`item.due NULLS LAST, ${priority}`,
    priority: sql`${priority}, ${score}, item.due NULLS LAST`,
    score: sql`${score}, ${priority}`,
    newest: dated ? sql`item.created_at DESC, item.number DESC` : sql`item.number DESC`,
    oldest: dated ? sql`item.created_at` : sql`item.number`,
    changed: sql`${columnFor(scope, "changedAt")} DESC`,
  };
  return sql`${orders[sort]}, item.type, item.number`;
}

function hasStatus(status: (typeof STATUS_FILTERS)[number]): Sql {
  if (status === "any") return sql`item.status <> 'void'`;
  if (status === "open") return sql`item.status = ANY(${OPEN_STATUSES}::status[])`;
  if (status === "done") return sql`item.status = ANY(${DONE_STATUSES}::status[])`;
  return sql`item.status = ${status}::status`;
}

function inSection({ id }: Named): Sql {
  return sql`item.section_id IN (SELECT id FROM section WHERE ${id}::uuid IN (id, parent_id))`;
}
