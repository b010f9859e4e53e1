// The ways to split a set of items. Each gives a key in SQL, and the condition that finds one key's items again.
import { DateTime } from "luxon";
import { Refusal } from "../../base/errors.ts";
import { anyOf, capitalize, clip, fold } from "../../base/text.ts";
import { raw, type Sql, sql } from "../../storage/database.ts";
import { sees } from "../access/audience.ts";
import type { Scope } from "../access/scope.ts";
import { isoDay } from "../dates/calendar.ts";
import { conditionOn } from "../items/field-filter.ts";
import { FIELDS, type Field, type Named } from "../items/fields.ts";
import type { Conditions, ItemFilter } from "../items/filter.ts";
import { JOINED_CLOSED_AT } from "../items/past.ts";
import { fieldNamed } from "../items/project-fields.ts";
import { isLandmark, pluralOf, TYPES } from "../items/record-types.ts";
import { findChoice } from "../items/words.ts";
import { OPEN_STATUSES } from "../items/workflow.ts";
import { ownFields } from "../method/own-fields.ts";
import { hasField, type MeasureName } from "./measures.ts";

/** Any other field, the team's own too, is grouped by under its name. The `holder` is the assignee, or else the owner. */
export const GROUP_NAMES = [
  "owner",
  "assignee",
  "holder",
  "raiser",
  "type",
  "status",
  "priority",
  "section",
  "week",
  "month",
  "project",
] as const;

export interface Grouping {
  /** "owner", "month raised". */
  name: string;
  /** Over the table `item`, joined to its closings. Null is the group of those that have none. */
  key: Sql;
  /** Over `key`, for one that is an id. */
  nameOf?: Sql;
  /** Whether an item can be in any group at all. */
  applies?: Sql;
  /** Its groups are listed in order of time. */
  inTime?: boolean;
  /** The same key means something else in another project. */
  local?: boolean;
  describe(key: string | null, name: string): { label: string; narrower: Narrower };
}

/** One more group of a filter. */
export type Narrower = NonNullable<ItemFilter["groups"]>[number];

const only = (conditions: Conditions): Narrower => ({ anyOf: [conditions] });
const PERSON_NAME = sql`(SELECT name FROM person WHERE id = key)`;

export function groupingOf(scope: Scope, typed: string, filter: ItemFilter, measure: MeasureName): Grouping {
  const word = fold(typed);
  const field = fieldNamed(scope, typed);
  if (field?.own) return byField(scope, field);
  if (word === "project") return byProject(scope);
  if (word === "type") return BY_TYPE;
  if (word === "open or closed") return BY_PROGRESS;
  if (word === "week" || word === "month") return byTime(scope, word, filter, measure);
  if (word === "holder")
    return byPerson("holder", sql`coalesce(item.assignee_id, item.owner_id)`, (holder) => ({ holder }));
  if (word === "raiser") {
    requireSeen(scope, "origins", "who raised it");
    return byPerson("raiser", sql`item.raiser_id`, (raiser) => ({ raiser }));
  }
  if (field && field.kind !== "paragraph") return byField(scope, field);
  const legal = [...GROUP_NAMES, ...ownFields(scope).map(({ name }) => name)];
  throw new Refusal(`I can't group by "${clip(typed, 60, "…")}".`, {
    field: "group_by",
    value: typed,
    remedy: `Use ${anyOf(legal)}.`,
  });
}

function requireSeen(scope: Scope, what: Parameters<typeof sees>[1], called: string): void {
  if (!sees(scope, what)) throw new Refusal(`I can't group by ${called} here.`, { field: "group_by" });
}

function byProject({ project }: Scope): Grouping {
  return {
    name: "project",
    key: sql`'all'::text`,
    local: true,
    describe: () => ({ label: project.name, narrower: only({}) }),
  };
}

const BY_TYPE: Grouping = {
  name: "type",
  key: sql`item.type`,
  describe(key) {
    const type = findChoice(key ?? "", TYPES);
    return { label: type ? capitalize(pluralOf(type)) : "", narrower: only({ type }) };
  },
};

/** Several statuses are open, so "open vs closed" is not answered by a row for each. */
const BY_PROGRESS: Grouping = {
  name: "open or closed",
  key: sql`CASE WHEN item.status = ANY(${OPEN_STATUSES}::status[]) THEN 'open' ELSE 'done' END`,
  describe: (key) =>
    key === "open"
      ? { label: "Open", narrower: only({ status: "open" }) }
      : { label: "Closed", narrower: { anyOf: [{ status: "open" }], not: true } },
};

function byPerson(name: string, key: Sql, condition: (person: Named | null) => Conditions): Grouping {
  return {
    ...{ name, key, nameOf: PERSON_NAME },
    describe: (id, name) => ({
      label: id ? name : "Nobody",
      narrower: only(condition(id ? { id, name } : null)),
    }),
  };
}

function byField(scope: Scope, field: Field): Grouping {
  const name = field.own ? field.name : field.label.toLowerCase();
  if (!field.own) requireSeen(scope, field.name, name);
  const applies = field.own ? undefined : hasField(scope, field.name);
  const test = (given: Parameters<typeof conditionOn>[2]) => ({ field: conditionOn(scope, field, given) });
  const none = { label: `No ${name}`, narrower: only(field.own ? test({}) : { empty: field.name }) };
  if (field.own) return { name, key: sql`item.fields ->> ${field.name}::text`, describe };
  const column = `item.${FIELDS[field.name].column}`;

  if (field.kind === "person") {
    const direct = field.name === "owner" || field.name === "assignee" ? field.name : undefined;
    const condition = (is: Named | null) => {
      if (!is) return { empty: field.name };
      return direct ? { [direct]: is } : test({ is });
    };
    return { ...byPerson(name, raw(`${column}_id`), condition), applies };
  }
  if (field.kind !== "section") return { name, applies, key: raw(column), describe };
  // A list of a section takes in its subsections, so they are counted with it.
  return {
    ...{ name, applies, local: true },
    key: sql`(SELECT coalesce(parent_id, id) FROM section WHERE id = item.section_id)`,
    nameOf: sql`(SELECT concat_ws(' ', number, name) FROM section WHERE id = key)`,
    describe: (id, label) => (id ? { label, narrower: only({ section: { id, name: label } }) } : none),
  };

  function describe(key: string | null) {
    if (key === null) return none;
    if (field.kind === "choice")
      return {
        label: field.own ? key : capitalize(key.replace("_", " ")),
        narrower: only(test({ is: key })),
      };
    const value = ["number", "money", "scale"].includes(field.kind) ? Number(key) : key;
    return { label: key, narrower: only(test({ least: value, most: value })) };
  }
}

/** By the date that the question is about, which is when items were raised unless it speaks of another. */
function byTime(scope: Scope, unit: "week" | "month", filter: ItemFilter, measure: MeasureName): Grouping {
  const local = (instant: Sql) => sql`(${instant}) AT TIME ZONE ${scope.timeZone}::text`;
  const dates = {
    decided: {
      day: sql`item.decided_on`,
      between: (decidedSince: string, decidedUntil: string) => ({ decidedSince, decidedUntil }),
    },
    closed: {
      day: local(JOINED_CLOSED_AT),
      between: (closedSince: string, closedUntil: string) => ({ closedSince, closedUntil }),
    },
    due: { day: sql`item.due`, between: (dueFrom: string, due: string) => ({ dueFrom, due }) },
    raised: {
      day: local(sql`item.created_at`),
      between: (raisedSince: string, raisedUntil: string) => ({ raisedSince, raisedUntil }),
    },
  };
  const which = dateInQuestion(filter, measure);
  if (which === "raised") requireSeen(scope, "origins", "when it was raised");
  const { day, between } = dates[which];
  const seen = which === "decided" ? sql`CASE WHEN ${hasField(scope, "decidedOn")} THEN ${day} END` : day;
  const key = sql`date_trunc(${unit}::text, (${seen})::timestamp)::date`;
  return {
    ...{ name: `${unit} ${which}`, key, inTime: true },
    describe(first) {
      const start = DateTime.fromISO(first ?? "", { zone: "utc", locale: "en-US" });
      const label = unit === "week" ? `Week of ${start.toFormat("d LLL yyyy")}` : start.toFormat("LLL yyyy");
      return { label, narrower: only(between(isoDay(start), isoDay(start.endOf(unit)))) };
    },
  };
}

function dateInQuestion(filter: ItemFilter, measure: MeasureName) {
  const {
    decidedSince,
    decidedUntil,
    closedSince,
    closedUntil,
    raisedSince,
    raisedUntil,
    status,
    due,
    dueFrom,
    type,
    // Two periods side by side are alternatives, and both are of the same date.
  } = { ...filter.groups?.find(({ not }) => !not)?.anyOf[0], ...filter };
  if (decidedSince || decidedUntil || (type === "decision" && !raisedSince)) return "decided";
  if (closedSince || closedUntil || measure.startsWith("time_to")) return "closed";
  if (raisedSince || raisedUntil) return "raised";
  if (status && status !== "open" && status !== "any" && !OPEN_STATUSES.includes(status)) return "closed";
  const hasDueDate = filter.groups?.some(
    ({ not, anyOf }) => not && anyOf.some(({ empty }) => empty === "due"),
  );
  return due || dueFrom || hasDueDate || (type && isLandmark(type)) ? "due" : "raised";
}
