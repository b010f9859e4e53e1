// How the value of each condition of a filter is read from words.
import { Refusal } from "../../base/errors.ts";
import { keysOf } from "../../base/records.ts";
import { clip, fold } from "../../base/text.ts";
import { sees } from "../access/audience.ts";
import { today } from "../dates/calendar.ts";
import { type Direction, resolveDay, timeWords } from "../dates/dates.ts";
import { resolveSince } from "../dates/instants.ts";
import { withMilestones } from "../dates/milestone-days.ts";
import { resolveDays } from "../dates/periods.ts";
import { conditionOn } from "../items/field-filter.ts";
import { FIELD_NAMES, FIELDS, type Field, type FieldName, fieldWords } from "../items/fields.ts";
import { type Conditions, Range, STATUS_FILTERS } from "../items/filter.ts";
import { getItem } from "../items/items.ts";
import { readTest } from "../items/kinds.ts";
import { fieldNamed } from "../items/project-fields.ts";
import { TicketsCondition } from "../items/tickets.ts";
import { readChoice } from "../items/words.ts";
import { PRIORITIES, Strategy, TYPES, Visibility } from "../items/workflow.ts";
import type { Lookup } from "../lookup.ts";
import { resolvePerson } from "../people/people.ts";
import { resolveSection } from "../projects/sections.ts";
import { readMoneyRange, readWholeRange } from "./ranges.ts";

export type ReadCondition = (lookup: Lookup, typed: string) => Conditions | Promise<Conditions>;

const THE_CLIENT = /^(?:the |a |our )?(?:client|customer)s?$/;

/** Each condition that can be asked for, under the name that tools, pages and programs give it. */
export const CONDITIONS = {
  type: (_, typed) => ({ type: readChoice("type", typed, TYPES) }),
  status(_, typed) {
    const status = readChoice("status", typed, [...STATUS_FILTERS, "untriaged" as const]);
    return status === "untriaged" ? { status: "open", untriaged: true } : { status };
  },
  priority(_, typed) {
    const named = readChoice("priority", typed, PRIORITIES);
    return { priority: named === "high" ? ["high", "critical"] : [named] };
  },
  owner: async (lookup, typed) => ({ owner: await personOrNobody(lookup, typed) }),
  assignee: async (lookup, typed) => ({ assignee: await personOrNobody(lookup, typed) }),
  async involving(lookup, typed) {
    if (THE_CLIENT.test(fold(typed))) return { client: "involved" };
    const person = await personOrNobody(lookup, typed);
    return person ? { involving: person } : { owner: null, assignee: null };
  },
  async raiser(lookup, typed) {
    if (THE_CLIENT.test(fold(typed))) {
      requireSeen(lookup, "origins", "who raised it");
      return { client: "raised" };
    }
    const raiser = await resolvePerson(lookup, typed);
    if (raiser.id !== lookup.scope.person?.id) requireSeen(lookup, "origins", "who raised it");
    return { raiser };
  },
  decider: async (lookup, typed) => ({ decider: await resolvePerson(lookup, typed) }),
  async linked(lookup, typed) {
    requireSeen(lookup, "links", "link");
    const { id, ref } = await getItem(lookup.db, lookup.scope, typed);
    return { linked: { id, name: ref } };
  },
  async section(lookup, typed) {
    requireSeen(lookup, "section");
    return { section: await resolveSection(lookup, typed) };
  },
  due: readDue,
  async raised(lookup, typed) {
    requireSeen(lookup, "origins", "when it was raised");
    const { from, until } = await daysOf(lookup, typed, "past");
    return { raisedSince: from, raisedUntil: until };
  },
  async changed(lookup, typed) {
    if (/^since .*\d(?::\d\d|\s?[ap]m\b)/i.test(typed)) return { changedSince: resolveSince(lookup, typed) };
    const { from, until } = await daysOf(lookup, typed, "past");
    return { changedSince: from, changedUntil: until };
  },
  changed_since: async (lookup, typed) => ({
    changedSince: await withMilestones(lookup, typed, (calendar) => resolveSince(calendar, typed)),
  }),
  score: (lookup, typed) => ({ score: readScore(lookup, "score", typed) }),
  likelihood: async (lookup, typed) => ({ likelihood: await rangeOf(lookup, "likelihood", typed) }),
  impact: async (lookup, typed) => ({ impact: await rangeOf(lookup, "impact", typed) }),
  residual: (lookup, typed) => ({ residual: readScore(lookup, "residual score", typed) }),
  cost: async (lookup, typed) => ({ cost: await rangeOf(lookup, "cost", typed) }),
  exposure(lookup, typed) {
    requireSeen(lookup, "likelihood", "exposure");
    return { exposure: readMoneyRange("exposure", typed) };
  },
  empty(lookup, typed) {
    const field = fieldNamed(lookup.scope, typed);
    if (field?.own) return { field: conditionOn(lookup.scope, field, {}) };
    const optional = FIELD_NAMES.filter((name) => FIELDS[name].optional);
    const empty = field?.name ?? readChoice("field", typed, optional);
    requireSeen(lookup, empty, fieldWords(empty));
    return { empty };
  },
  visibility: (_, typed) => ({ visibility: readChoice("visibility", typed, Object.values(Visibility)) }),
  async closed(lookup, typed) {
    const { from, until } = await daysOf(lookup, typed, "past");
    return { closedSince: from, closedUntil: until };
  },
  async decided(lookup, typed) {
    const { from, until } = await daysOf(lookup, typed, "past");
    return { decidedSince: from, decidedUntil: until };
  },
  stale({ limits }, typed) {
    readChoice("stale", typed, ["true", "yes"], "value of stale");
    return { stale: limits.staleDays };
  },
  strategy(lookup, typed) {
    requireSeen(lookup, "strategy");
    return { strategy: readChoice("strategy", typed, Object.values(Strategy)) };
  },
  tickets(lookup, typed) {
    requireSeen(lookup, "tickets");
    return { tickets: readChoice("state of tickets", typed, TicketsCondition.options) };
  },
} satisfies Record<string, ReadCondition>;

export type ConditionName = keyof typeof CONDITIONS;
export const CONDITION_NAMES = keysOf(CONDITIONS);

function requireSeen({ scope }: Lookup, what: Parameters<typeof sees>[1], called: string = what): void {
  if (!sees(scope, what)) throw cannotFilter(called);
}

export function cannotFilter(called: string): Refusal {
  return new Refusal(`I can't filter by ${called} here. Try words from the title.`);
}

function personOrNobody(lookup: Lookup, typed: string) {
  return /^(?:nobody|none|no ?one|unassigned|unowned)$/.test(fold(typed))
    ? null
    : resolvePerson(lookup, typed);
}

/** What is due on a day, or this week, includes what was due before. */
async function readDue(lookup: Lookup, typed: string): Promise<Conditions> {
  const words = timeWords(typed);
  if (words === "overdue") return { due: "overdue" };
  if (/^this (?:week|month|quarter|year)$/.test(words)) return { due: resolveDay(lookup, typed) };
  const { from, until } = await daysOf(lookup, typed, "near");
  return { due: until, dueFrom: from === until && !words.startsWith("on ") ? undefined : from };
}

/** A period stands for its last day. Undefined for today, which is how things stand. */
export async function readPastDay(lookup: Lookup, typed: string): Promise<string | undefined> {
  const { from, until = from ?? "" } = await daysOf(lookup, typed.replace(/^(?:the )?end of /i, ""), "past");
  if (until < today(lookup.scope)) return until;
  if ((from ?? "") <= today(lookup.scope)) return undefined;
  throw new Refusal(`"${clip(typed, 60, "…")}" is in the future.`, { field: "as_of", value: typed });
}

function daysOf(lookup: Lookup, typed: string, direction: Direction) {
  return withMilestones(lookup, typed, (calendar) => resolveDays(calendar, typed, direction));
}

function readScore(lookup: Lookup, name: string, typed: string): Range {
  requireSeen(lookup, "likelihood", name);
  return readWholeRange(name, typed);
}

async function rangeOf(lookup: Lookup, name: FieldName, typed: string): Promise<Range> {
  requireSeen(lookup, name);
  return Range.parse(await readTest(lookup, FIELDS[name], typed));
}

export function fieldCondition(field: Field): ReadCondition {
  return async (lookup, typed) => {
    if (!field.own) requireSeen(lookup, field.name, fieldWords(field.name));
    const isNone = /^(?:none|empty|blank)$/.test(fold(typed)) && !isChoice(field, typed);
    return { field: conditionOn(lookup.scope, field, isNone ? {} : await readTest(lookup, field, typed)) };
  };
}

/** A team may have a choice called "None" or "Not started". */
export function isChoice(field: Field, typed: string): boolean {
  return field.kind === "choice" && field.choices.some((choice) => fold(choice) === fold(typed));
}
