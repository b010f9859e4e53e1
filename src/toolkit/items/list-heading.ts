import { allOf, anyOf, capitalize, clip } from "../../base/text.ts";
import { formatDay, type Moment, today } from "../../register/dates/calendar.ts";
import { formatSince } from "../../register/dates/instants.ts";
import { type FieldCondition, fieldOf } from "../../register/items/field-filter.ts";
import { fieldLabel, fieldWords, plainValue } from "../../register/items/fields.ts";
import type { Conditions, ItemFilter, Range } from "../../register/items/filter.ts";
import { called } from "../../register/items/kinds.ts";
import { pluralOf } from "../../register/items/record-types.ts";
import { showNumber } from "../../register/method/amounts.ts";

const ORDERS = {
  due: "soonest due first",
  priority: "highest priority first",
  score: "highest score first",
  residual: "highest residual score first",
  exposure: "largest exposure first",
  newest: "newest first",
  oldest: "oldest first",
  changed: "latest changed first",
  idle: "longest unchanged first",
};

/** "Open risks owned by Devon": every condition, so that a reader can see how the request was understood. */
export function describeFilter(filter: ItemFilter, moment: Moment): string {
  const { type, status, due, groups = [], text, top, sort, asOf, ...rest } = filter;
  const ofTypes = type ? undefined : groups.find((group) => !group.not && group.anyOf.every(isOnlyType));
  const types = type ? [type] : (ofTypes?.anyOf.flatMap((one) => one.type ?? []) ?? []);
  const either = groups
    .filter((group) => group !== ofTypes)
    .map((group) => {
      const alternatives = group.anyOf.map((one) => allOf(phrases(one, moment, type)));
      if (group.not) return allOf(alternatives.map(opposite));
      return alternatives.length === 1 ? alternatives.join() : `either ${anyOf(alternatives)}`;
    });
  const conditions = [
    ...phrases({ ...rest, due: due === "overdue" ? undefined : due }, moment, type),
    ...either,
    ...(text ? [`about "${clip(text, 60, "…")}"`] : []),
  ];
  const words = [
    top && `top ${top}`,
    status && status !== "any" && status.replace("_", " "),
    due === "overdue" && "overdue",
    types.length > 0 ? allOf(types.map(pluralOf)) : "items",
    allOf(conditions),
  ];
  return (
    capitalize(words.filter(Boolean).join(" ")) +
    (asOf ? `, as of ${formatDay(asOf, moment)}` : "") +
    (sort ? `, ${ORDERS[sort]}` : "")
  );
}

function opposite(phrase: string): string {
  if (phrase.startsWith("not ")) return phrase.slice("not ".length);
  return phrase.startsWith("with no ") ? phrase.replace("no", "a") : `not ${phrase}`;
}

function isOnlyType(conditions: Conditions): boolean {
  return Object.keys(conditions).join() === "type";
}

function phrases(conditions: Conditions, moment: Moment, listed: Conditions["type"]): string[] {
  const { type, status, priority, owner, assignee, involving, raiser, section, due, dueFrom } = conditions;
  const { raisedSince, raisedUntil, changedSince, changedUntil, score, likelihood, impact } = conditions;
  const { residual, cost, exposure, field, decider, linked, empty, visibility } = conditions;
  const { holder, client, closedSince, closedUntil, decidedSince, decidedUntil, stale, strategy } =
    conditions;
  const days = (verb: string, since: string, from?: string, until?: string) => {
    const [first, last] = [from, until].map((day) => day && formatSince(day, moment));
    if (from && from === until) return `${verb} on ${first}`;
    const isOpenEnded = !until || (verb !== "due" && until >= today(moment));
    if (first) return isOpenEnded ? `${verb} ${since} ${first}` : `${verb} from ${first} to ${last}`;
    return last && `${verb} by ${last}`;
  };
  const parts = [
    type && pluralOf(type),
    status && status !== "any" && status.replace("_", " "),
    priority && `of ${anyOf(priority)} priority`,
    owner !== undefined && (owner ? `owned by ${owner.name}` : "with no owner"),
    assignee !== undefined && (assignee ? `assigned to ${assignee.name}` : "with no assignee"),
    involving && `owned by or assigned to ${involving.name}`,
    conditions.tickets && `with ${conditions.tickets === "none" ? "no" : conditions.tickets} tickets`,
    conditions.untriaged && "from the client that nobody has taken",
    holder !== undefined && (holder ? `waiting on ${holder.name}` : "with no owner or assignee"),
    raiser !== undefined && (raiser ? `raised by ${raiser.name}` : "with no known raiser"),
    client && (client === "raised" ? "raised by the client" : "owned by or assigned to the client"),
    decider && `decided by ${decider.name}`,
    linked && `linked to ${linked.name}`,
    section && `in ${section.name}`,
    due === "overdue" ? "overdue" : days("due", "from", dueFrom, due),
    days("raised", "since", raisedSince, raisedUntil),
    changedUntil && !changedSince
      ? `not changed since ${formatSince(changedUntil, moment)}`
      : days("changed", "since", changedSince, changedUntil),
    days("closed", "since", closedSince, closedUntil),
    days("decided", "since", decidedSince, decidedUntil),
    stale !== undefined && "gone stale",
    strategy && `with the strategy ${strategy}`,
    score && `scoring ${describeRange(score)}`,
    likelihood && `with likelihood ${describeRange(likelihood)}`,
    impact && `with impact ${describeRange(impact)}`,
    residual && `with a residual score of ${describeRange(residual)}`,
    cost && `costing ${describeRange(cost)}`,
    exposure && `with an exposure of ${describeRange(exposure)}`,
    field && describeField(field, moment),
    empty &&
      `with no ${empty === "due" ? "due date" : listed ? fieldLabel(empty, listed).toLowerCase() : fieldWords(empty)}`,
    visibility && (visibility === "shared" ? "shared with the client" : "internal"),
  ];
  return parts.filter((part): part is string => !!part);
}

function describeField(condition: FieldCondition, moment: Moment): string {
  const { is, least, most, strict } = condition;
  const field = fieldOf(condition);
  const [name, { kind }] = [called(field), field];
  const isText = kind === "line" || kind === "paragraph";
  if (is !== undefined) return `with ${name} ${isText ? `containing "${is}"` : plainValue(is)}`;
  if (least === undefined && most === undefined) return `with no ${name}`;
  if (isText) return `with ${name} "${least}"`;
  if (kind !== "date") {
    const [from, to] = [least, most].map((bound) => (bound === undefined ? bound : Number(bound)));
    return `with ${name} ${describeRange({ least: from, most: to, strict })}`;
  }
  const [first, last] = [least, most].map((day) => day && formatDay(String(day), moment));
  if (first === last) return `with ${name} on ${first}`;
  return `with ${name} ${[first && `from ${first}`, last && `up to ${last}`].filter(Boolean).join(" ")}`;
}

function describeRange({ least, most, strict }: Range): string {
  const [first, last] = [least, most].map((bound) => (bound === undefined ? bound : showNumber(bound)));
  if (first && last) return first === last ? first : `${first} to ${last}`;
  if (strict) return first ? `over ${first}` : `under ${last}`;
  return first ? `${first} or more` : `${last} or less`;
}
