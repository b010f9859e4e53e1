import { z } from "zod";
import { join, raw, type Sql, sql } from "../../storage/database.ts";
import { columnFor, sees, visibleItems } from "../access/audience.ts";
import type { Scope } from "../access/scope.ts";
import { startOfDay, today } from "../dates/calendar.ts";
import { dayAfter } from "../dates/periods.ts";
import { scaleAt } from "../method/method.ts";
import { FieldCondition, meetsField } from "./field-filter.ts";
import { FIELD_NAMES, Named } from "./fields.ts";
import { closedAt, endOf, itemsOn } from "./past.ts";
import { isStale } from "./staleness.ts";
import { TicketsCondition, ticketsAre } from "./tickets.ts";
import { UNTRIAGED } from "./triage.ts";
import {
  DONE_STATUSES,
  ItemType,
  OPEN_STATUSES,
  Priority,
  Status,
  Strategy,
  Visibility,
} from "./workflow.ts";

export const SORTS = [
  "due",
  "priority",
  "score",
  "residual",
  "exposure",
  "newest",
  "oldest",
  "changed",
  "idle",
] as const;
export const STATUS_FILTERS = [...new Set(["any", "done", ...Object.values(Status)] as const)];

/** Both ends are included, unless it is `strict`, as "over 10" is. */
export const Range = z.object({ least: z.number(), most: z.number(), strict: z.boolean() }).partial();
export type Range = z.infer<typeof Range>;

/** What must all be true of an item. `open` and `done` are groups of statuses. */
export const Conditions = z
  .object({
    type: z.enum(ItemType),
    status: z.enum(STATUS_FILTERS),
    priority: z.array(z.enum(Priority)),
    /** Null means nobody. */
    owner: Named.nullable(),
    assignee: Named.nullable(),
    /** The owner or the assignee. */
    involving: Named,
    /** Whoever must act: the assignee, or else the owner. */
    holder: Named.nullable(),
    raiser: Named.nullable(),
    /** Any of the project's clients raised it, or is its owner or assignee. */
    client: z.enum(["raised", "involved"]),
    decider: Named,
    section: Named,
    /** The item at the other end of a link, named by its ref. */
    linked: Named,
    /** "overdue", or the last day. */
    due: z.string(),
    dueFrom: z.iso.date(),
    raisedSince: z.iso.date(),
    raisedUntil: z.iso.date(),
    /** A day, or an instant. */
    changedSince: z.union([z.iso.date(), z.iso.datetime()]),
    changedUntil: z.iso.date(),
    closedSince: z.iso.date(),
    closedUntil: z.iso.date(),
    decidedSince: z.iso.date(),
    decidedUntil: z.iso.date(),
    /** Open, and not changed or reviewed in this many days, unless its priority has a number of its own. */
    stale: z.number(),
    strategy: z.enum(Strategy),
    score: Range,
    likelihood: Range,
    impact: Range,
    /** The residual score. */
    residual: Range,
    cost: Range,
    exposure: Range,
    field: FieldCondition,
    empty: z.enum(FIELD_NAMES),
    visibility: z.enum(Visibility),
    untriaged: z.literal(true),
    tickets: TicketsCondition,
  })
  .partial();
export type Conditions = z.infer<typeof Conditions>;

/** Which items. With no status, any but void. */
export const ItemFilter = Conditions.extend({
  /** Of each group one must hold, or with `not`, none. */
  groups: z.array(z.object({ anyOf: z.array(Conditions), not: z.boolean().optional() })),
  /** Items as they stood at the end of this day. */
  asOf: z.iso.date(),
  /** Ranked by src/register/search; `whereItems` ignores these three. */
  text: z.string(),
  sort: z.enum(SORTS),
  top: z.number(),
}).partial();
export type ItemFilter = z.infer<typeof ItemFilter>;

/** Over the table `item` as it is now. */
export function whereItems(scope: Scope, filter: ItemFilter): Sql {
  if (!filter.asOf) return meetsFilter(scope, filter);
  return sql`${visibleItems(scope)}
    AND item.id IN (SELECT item.id FROM ${itemsOn(scope, filter.asOf)} WHERE ${meetsFilter(scope, filter)})`;
}

/** Over `itemsOn(scope, filter.asOf)`, for a query that also wants the values of that day. `closed` is when each ended. */
export function meetsFilter(
  scope: Scope,
  { groups = [], status = "any", asOf, ...conditions }: ItemFilter,
  closed = closedAt(scope, asOf),
): Sql {
  const either = groups.map(({ anyOf, not }) => {
    const alternatives = anyOf.map((one) => sql`(${meets(scope, one, closed, asOf)})`);
    return sql`(${join(alternatives, " OR ")}) ${not ? sql`IS NOT TRUE` : sql`IS TRUE`}`;
  });
  return join(
    [visibleItems(scope), meets(scope, { ...conditions, status }, closed, asOf), ...either],
    " AND ",
  );
}

/** A condition on what this audience may not see holds for nothing. */
function meets(scope: Scope, conditions: Conditions, closed: Sql, asOf?: string): Sql {
  const { holder, client, closedSince, closedUntil, decidedSince, decidedUntil, stale, strategy } =
    conditions;
  const { type, status, priority, owner, assignee, involving, raiser, section, due, dueFrom } = conditions;
  const { raisedSince, raisedUntil, changedSince, changedUntil, score, likelihood, impact } = conditions;
  const { residual, cost, exposure, field, decider, linked, empty, visibility } = conditions;
  const is = (column: Sql, person: Named | null) =>
    person ? sql`${column} = ${person.id}::uuid` : sql`${column} IS NULL`;
  const ifSeen = (what: Parameters<typeof sees>[1], test: Sql) => (sees(scope, what) ? test : sql`FALSE`);
  const since = (column: Sql, day: string) => sql`${column} >= ${startOfDay(day, scope)}`;
  const until = (column: Sql, day: string) => sql`${column} < ${startOfDay(dayAfter(day, 1), scope)}`;
  const raisedBy = (person: Named | null) => is(sql`item.raiser_id`, person);
  const tests = [
    status && hasStatus(status),
    type && sql`item.type = ${type}::item_type`,
    priority && sql`item.priority = ANY(${priority}::priority[])`,
    owner !== undefined && is(sql`item.owner_id`, owner),
    assignee !== undefined && is(sql`item.assignee_id`, assignee),
    involving && sql`(${is(sql`item.owner_id`, involving)} OR ${is(sql`item.assignee_id`, involving)})`,
    holder !== undefined && is(sql`coalesce(item.assignee_id, item.owner_id)`, holder),
    raiser !== undefined &&
      (raiser && raiser.id === scope.person?.id ? raisedBy(raiser) : ifSeen("origins", raisedBy(raiser))),
    client === "raised" && ifSeen("origins", sql`item.raiser_id IN ${clientsOf(scope)}`),
    client === "involved" &&
      sql`(item.owner_id IN ${clientsOf(scope)} OR item.assignee_id IN ${clientsOf(scope)})`,
    decider && meetsField(scope, { name: "decider", is: decider }),
    linked && ifSeen("links", sql`item.id IN (SELECT other_id FROM link WHERE item_id = ${linked.id}::uuid)`),
    section && ifSeen("section", inSection(section)),
    due === "overdue" && sql`item.due < ${asOf ?? today(scope)}::date AND ${hasStatus("open")}`,
    due && due !== "overdue" && sql`item.due <= ${due}::date`,
    dueFrom && sql`item.due >= ${dueFrom}::date`,
    raisedSince && ifSeen("origins", since(sql`item.created_at`, raisedSince)),
    raisedUntil && ifSeen("origins", until(sql`item.created_at`, raisedUntil)),
    changedSince && since(columnFor(scope, "changedAt"), changedSince),
    changedUntil && until(columnFor(scope, "changedAt"), changedUntil),
    closedSince && since(closed, closedSince),
    closedUntil && until(closed, closedUntil),
    (decidedSince || decidedUntil) &&
      meetsField(scope, { name: "decidedOn", least: decidedSince, most: decidedUntil }),
    stale !== undefined && sql`${hasStatus("open")} AND ${isStale(scope, stale, asOf)}`,
    strategy && meetsField(scope, { name: "strategy", is: strategy }),
    score && ifSeen("likelihood", inRange(sql`item.likelihood * item.impact`, score)),
    likelihood && meetsField(scope, { name: "likelihood", ...likelihood }),
    impact && meetsField(scope, { name: "impact", ...impact }),
    residual && ifSeen("residualLikelihood", inRange(RESIDUAL_SCORE, residual)),
    cost && meetsField(scope, { name: "cost", ...cost }),
    exposure && ifSeen("likelihood", inRange(exposureIn(scope, asOf), exposure)),
    field && meetsField(scope, field),
    empty && meetsField(scope, { name: empty }),
    visibility && sql`item.visibility = ${visibility}::visibility`,
    conditions.untriaged && UNTRIAGED,
    conditions.tickets && ifSeen("tickets", ticketsAre(conditions.tickets)),
  ].filter((test) => !!test);
  return tests.length > 0 ? join(tests, " AND ") : sql`TRUE`;
}

const RESIDUAL_SCORE = sql`item.residual_likelihood * item.residual_impact`;

function clientsOf({ project }: Scope): Sql {
  return sql`(SELECT person_id FROM member WHERE project_id = ${project.id}::uuid AND role = 'client')`;
}

export function exposureIn(scope: Scope, asOf?: string): Sql {
  const { percents } = asOf ? scaleAt(scope.method, endOf(scope, asOf)) : scope.method.scale;
  return sql`round(item.cost * (${percents}::float8[])[item.likelihood]) / 100`;
}

function inRange(value: Sql, { least = -1, most = Number.MAX_VALUE, strict }: Range): Sql {
  const isBelow = raw(strict ? "<" : "<=");
  return sql`${least}::float8 ${isBelow} ${value} AND ${value} ${isBelow} ${most}::float8`;
}

/** To outsiders an item is as old as its latest sharing. */
const LAST_SHARED = sql`(SELECT (at, seq) FROM item_event
  WHERE item_id = item.id AND after ->> 'visibility' = 'shared' ORDER BY seq DESC LIMIT 1)`;

/** Every order ends in the ref, so it is stable. */
export function orderItems(scope: Scope, sort: ItemFilter["sort"] = "due"): Sql {
  const dated = sees(scope, "origins");
  const priority = sql`item.priority DESC NULLS LAST`;
  const score = sees(scope, "likelihood") ? sql`item.likelihood * item.impact DESC NULLS LAST` : priority;
  const orders = {
    due: sql`item.due NULLS LAST, ${priority}`,
    priority: sql`${priority}, ${score}, item.due NULLS LAST`,
    score: sql`${score}, ${priority}`,
    residual: sees(scope, "residualLikelihood") ? sql`${RESIDUAL_SCORE} DESC NULLS LAST, ${score}` : priority,
    exposure: sees(scope, "likelihood") ? sql`${exposureIn(scope)} DESC NULLS LAST, ${score}` : priority,
    newest: dated ? sql`item.created_at DESC, item.number DESC` : sql`${LAST_SHARED} DESC`,
    oldest: dated ? sql`item.created_at` : LAST_SHARED,
    changed: sql`${columnFor(scope, "changedAt")} DESC`,
    idle: columnFor(scope, "changedAt"),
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
