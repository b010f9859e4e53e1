import { Refusal } from "../base/errors.ts";
import { keysOf } from "../base/records.ts";
import { clip, fold } from "../base/text.ts";
import { sees } from "../register/audience.ts";
import { resolveDay, timeWords } from "../register/dates.ts";
import { FIELD_NAMES, FIELDS } from "../register/fields.ts";
import { type Conditions, type ItemFilter, type Range, SORTS, STATUS_FILTERS } from "../register/filter.ts";
import type { Lookup } from "../register/lookup.ts";
import { resolvePerson } from "../register/people.ts";
import { resolveDays } from "../register/periods.ts";
import { resolveSection } from "../register/sections.ts";
import { readChoice } from "../register/words.ts";
import { PRIORITIES, TYPES, Visibility } from "../register/workflow.ts";
import { readSearchText } from "../search/searcher.ts";

type ReadCondition = (lookup: Lookup, typed: string) => Conditions | Promise<Conditions>;

/** Each condition that can be asked for, under the name that tools, pages and programs give it. */
const CONDITIONS = {
  type: (_, typed) => ({ type: readChoice("type", typed, TYPES) }),
  status: (_, typed) => ({ status: readChoice("status", typed, STATUS_FILTERS) }),
  priority(_, typed) {
    const named = readChoice("priority", typed, PRIORITIES);
    return { priority: named === "high" ? ["high", "critical"] : [named] };
  },
  owner: async (lookup, typed) => ({ owner: await personOrNobody(lookup, typed) }),
  assignee: async (lookup, typed) => ({ assignee: await personOrNobody(lookup, typed) }),
  async involving(lookup, typed) {
    const person = await personOrNobody(lookup, typed);
    return person ? { involving: person } : { owner: null, assignee: null };
  },
  async raiser(lookup, typed) {
    const raiser = await resolvePerson(lookup, typed);
    if (raiser.id !== lookup.scope.person?.id) requireSeen(lookup, "origins", "who raised it");
    return { raiser };
  },
  async section(lookup, typed) {
    requireSeen(lookup, "section");
    return { section: await resolveSection(lookup, typed) };
  },
  due: readDue,
  raised(lookup, typed) {
    requireSeen(lookup, "origins", "when it was raised");
    const { from, until } = resolveDays(lookup, typed, "past");
    return { raisedSince: from, raisedUntil: until };
  },
  changed(lookup, typed) {
    const { from, until } = resolveDays(lookup, typed, "past");
    return { changedSince: from, changedUntil: until };
  },
  changed_since: (lookup, typed) => ({ changedSince: resolveDay(lookup, typed, "past") }),
  score: (lookup, typed) => ({ score: readRange(lookup, "score", typed) }),
  likelihood: (lookup, typed) => ({ likelihood: readRange(lookup, "likelihood", typed) }),
  impact: (lookup, typed) => ({ impact: readRange(lookup, "impact", typed) }),
  empty(lookup, typed) {
    const empty = readChoice(
      "field",
      typed,
      FIELD_NAMES.filter((name) => FIELDS[name].optional),
    );
    requireSeen(lookup, empty);
    return { empty };
  },
  visibility: (_, typed) => ({ visibility: readChoice("visibility", typed, Object.values(Visibility)) }),
} satisfies Record<string, ReadCondition>;

export type ConditionName = keyof typeof CONDITIONS;
export const CONDITION_NAMES = keysOf(CONDITIONS);

/** A filter in typed words. Of a list, any one will do, and a value that starts with "not " is ruled out. */
export type FilterRequest = Partial<Record<ConditionName, string | string[] | null>> & {
  /** Names conditions of which one is enough. */
  or?: string[] | null;
  text?: string | null;
  sort?: string | null;
  top?: string | number | null;
};

/** `within` is an earlier filter to narrow. A condition that is given again replaces the earlier one. */
export async function resolveFilter(
  lookup: Lookup,
  request: FilterRequest,
  within: ItemFilter = {},
): Promise<ItemFilter> {
  const joined = (request.or ?? []).map((name) => readChoice("condition", name, CONDITION_NAMES));
  const groups = [...(within.groups ?? [])];
  const alternatives: Conditions[] = [];
  let filter = within;
  const demand = (anyOf: Conditions[], mayReplace: boolean) => {
    const [only, ...others] = anyOf;
    if (only && others.length === 0 && mayReplace) filter = { ...filter, ...only };
    else if (only) groups.push({ anyOf });
  };

  for (const name of CONDITION_NAMES) {
    const { wanted, unwanted } = await readValues(lookup, name, [request[name] ?? []].flat());
    if (unwanted.length > 0) groups.push({ anyOf: unwanted, not: true });
    if (joined.includes(name)) alternatives.push(...wanted);
    else if (name === "empty") for (const [index, one] of wanted.entries()) demand([one], index === 0);
    else demand(wanted, true);
  }
  demand(alternatives, false);

  const top = request.top ? readTop(String(request.top)) : undefined;
  const sort = request.sort?.trim() ? readChoice("sort", request.sort, SORTS) : top && "priority";
  return {
    ...filter,
    ...(groups.length > 0 && { groups }),
    ...(request.text?.trim() && { text: readSearchText(lookup, request.text) }),
    ...(sort && { sort }),
    ...(top && { top }),
  };
}

async function readValues(lookup: Lookup, name: ConditionName, values: string[]) {
  const [wanted, unwanted]: [Conditions[], Conditions[]] = [[], []];
  if (values.length > lookup.limits.batchChanges) {
    throw new Refusal(`A filter takes up to ${lookup.limits.batchChanges} values of ${name}.`, name);
  }
  for (const typed of values.filter((one) => one.trim())) {
    const [, negated] = /^\s*not (?!in |for )(.+)$/is.exec(typed) ?? [];
    (negated ? unwanted : wanted).push(await CONDITIONS[name](lookup, negated ?? typed));
  }
  if (name !== "priority" || wanted.length === 0) return { wanted, unwanted };
  const priority = PRIORITIES.filter((one) => wanted.some((given) => given.priority?.includes(one)));
  return { wanted: [{ priority }], unwanted };
}

function requireSeen({ scope }: Lookup, what: Parameters<typeof sees>[1], called: string = what): void {
  if (!sees(scope, what)) throw new Refusal(`I can't filter by ${called} here. Try words from the title.`);
}

function personOrNobody(lookup: Lookup, typed: string) {
  return /^(?:nobody|none|no ?one|unassigned|unowned)$/.test(fold(typed))
    ? null
    : resolvePerson(lookup, typed);
}

/** What is due on a day, or this week, includes what was due before. */
function readDue(lookup: Lookup, typed: string): Conditions {
  const words = timeWords(typed);
  if (words === "overdue") return { due: "overdue" };
  if (/^this (?:week|month|quarter|year)$/.test(words)) return { due: resolveDay(lookup, typed) };
  const { from, until } = resolveDays(lookup, typed, "near");
  return { due: until, dueFrom: from === until && !words.startsWith("on ") ? undefined : from };
}

/** "12", "12+", ">= 12", "under 3", "8 to 12". */
function readRange(lookup: Lookup, name: string, typed: string): Range {
  requireSeen(lookup, "likelihood", name);
  const words = fold(typed);
  const [first, second] = words.match(/\d{1,4}/g)?.map(Number) ?? [];
  if (first === undefined) {
    const remedy = 'Try "12 or more", "under 4" or "8 to 12".';
    throw new Refusal(`I can't read "${clip(typed, 60, "…")}" as a ${name}.`, {
      field: name,
      value: typed,
      remedy,
    });
  }
  if (second !== undefined) return { least: Math.min(first, second), most: Math.max(first, second) };
  const negated = /\bno(?:t)? /.test(words);
  const included = negated || /[=≥≤+]|\b(?:or|and|at|up to|plus|min\w*|max\w*|from)\b/.test(words);
  const above =
    /[>≥+]|\b(?:above|over|more|greater|higher|bigger|least|plus|min\w*|from|up(?! to)|exceed\w*|worse)\b/.test(
      words,
    );
  const below = /[<≤]|\b(?:below|under|less|lower|smaller|fewer|most|max\w*|up to)\b/.test(words);
  if (above === below) return { least: first, most: first };
  const margin = included ? 0 : 1;
  return above !== negated ? { least: first + margin } : { most: first - margin };
}

function readTop(typed: string): number {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new Refusal(`"${clip(typed, 20, "…")}" is not a number of items.`, { field: "top", value: typed });
}
