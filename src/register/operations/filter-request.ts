// A filter in words, and how its conditions combine.
import { Refusal } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import { fieldLabel, fieldsFor } from "../items/fields.ts";
import { type Conditions, type ItemFilter, SORTS } from "../items/filter.ts";
import { getField } from "../items/project-fields.ts";
import { findChoice, readChoice } from "../items/words.ts";
import { type ItemType, PRIORITIES, statusesOf } from "../items/workflow.ts";
import type { Lookup } from "../lookup.ts";
import { findOwnField } from "../method/own-fields.ts";
import { readSearchText } from "../search/searcher.ts";
import {
  CONDITION_NAMES,
  CONDITIONS,
  type ConditionName,
  cannotFilter,
  fieldCondition,
  type ReadCondition,
  readPastDay,
} from "./conditions.ts";

/** A value that is wanted, or one that is ruled out. */
export type Term = string | { not: string };

/** A filter whose values are still in words. Of a list of wanted values, any one will do. */
export type FilterRequest<Value = Term> = Partial<Record<ConditionName, Value | Value[] | null>> & {
  /** Any field by its name, the team's own too. "none" finds the items that have no value. */
  fields?: Record<string, Value | Value[] | null> | null;
  /** Names conditions of which one is enough. */
  or?: string[] | null;
  /** A past day, to see items as they stood at its end. */
  as_of?: string | null;
  text?: string | null;
  sort?: string | null;
  top?: string | number | null;
};

export function termOf(value: string, isRuledOut: boolean): Term {
  return isRuledOut ? { not: value } : value;
}

/** The values that some terms want, and those that they rule out. */
export function sidesOf(given: Term | Term[] | null | undefined): Record<"wanted" | "unwanted", string[]> {
  const terms = [given ?? []].flat();
  return {
    wanted: terms.filter((term) => typeof term === "string").filter((term) => term.trim()),
    unwanted: terms.flatMap((term) => (typeof term === "string" ? [] : term.not)),
  };
}

/** `within` is an earlier filter to narrow. A condition that is given again replaces the earlier one. */
export async function resolveFilter(
  lookup: Lookup,
  request: FilterRequest,
  within: ItemFilter = {},
): Promise<ItemFilter> {
  const joined = (request.or ?? []).map(
    (name) => findOwnField(lookup.scope, name)?.name ?? readChoice("condition", name, CONDITION_NAMES),
  );
  const named = Object.entries(request.fields ?? {}).flatMap(([name, typed]) =>
    [typed ?? []].flat().some(Boolean) ? { field: getField(lookup.scope, name), typed } : [],
  );
  const isGivenAgain = ({ field }: Conditions) => named.some((one) => one.field.name === field?.name);
  const groups = (within.groups ?? []).filter(({ anyOf }) => !anyOf.every(isGivenAgain));
  const alternatives: Conditions[] = [];
  let filter = within;
  const demand = (anyOf: Conditions[], mayReplace: boolean) => {
    const [only, ...others] = anyOf;
    if (only && others.length === 0 && mayReplace) filter = { ...filter, ...only };
    else if (only) groups.push({ anyOf });
  };

  for (const name of CONDITION_NAMES) {
    const { wanted, unwanted } = await readValues(lookup, name, request[name], CONDITIONS[name]);
    if (unwanted.length > 0) groups.push({ anyOf: unwanted, not: true });
    if (joined.includes(name)) alternatives.push(...wanted);
    else if (name === "empty") for (const [index, one] of wanted.entries()) demand([one], index === 0);
    else demand(wanted, true);
  }
  for (const { field, typed } of named) {
    const { wanted, unwanted } = await readValues(lookup, field.name, typed, fieldCondition(field));
    if (unwanted.length > 0) groups.push({ anyOf: unwanted, not: true });
    if (joined.includes(field.name)) alternatives.push(...wanted);
    else demand(wanted, false);
  }
  demand(alternatives, false);
  checkSeenOnType(lookup, filter.type, [filter, ...groups.flatMap(({ anyOf }) => anyOf)]);

  const top = request.top ? readTop(String(request.top)) : undefined;
  const sort = request.sort?.trim() ? readChoice("sort", request.sort, SORTS) : top && "priority";
  return {
    ...filter,
    ...inItsOwnWords(filter),
    ...(groups.length > 0 && { groups }),
    ...(request.as_of?.trim() && { asOf: await readPastDay(lookup, request.as_of) }),
    ...(request.text?.trim() && { text: readSearchText(lookup, request.text) }),
    ...(sort && { sort }),
    ...(top && { top }),
  };
}

async function readValues(
  lookup: Lookup,
  name: string,
  given: FilterRequest[ConditionName],
  read: ReadCondition,
) {
  if ([given].flat().length > lookup.limits.batchChanges) {
    throw new Refusal(`A filter takes up to ${lookup.limits.batchChanges} values of ${name}.`, name);
  }
  const sides = sidesOf(given);
  const [wanted, unwanted]: [Conditions[], Conditions[]] = [[], []];
  for (const typed of sides.wanted) wanted.push(await read(lookup, typed));
  for (const typed of sides.unwanted) unwanted.push(await read(lookup, typed));
  if (name !== "priority" || wanted.length === 0) return { wanted, unwanted };
  const priority = PRIORITIES.filter((one) => wanted.some((given) => given.priority?.includes(one)));
  return { wanted: [{ priority }], unwanted };
}

/** A client sees a change's cost but no risk's, and "none" would be a false answer about risks. */
function checkSeenOnType({ scope }: Lookup, type: ItemType | undefined, all: Conditions[]): void {
  const asked = all.flatMap(({ cost, empty, field }) => [
    cost && ("cost" as const),
    empty,
    !field?.kind && field?.name,
  ]);
  const seen = type && fieldsFor(type, scope.audience);
  const hidden =
    type && fieldsFor(type, "internal").find((name) => asked.includes(name) && !seen?.includes(name));
  if (hidden) throw cannotFilter(fieldLabel(hidden, type).toLowerCase());
}

/** "Approved decisions" are the decided ones, though "approved" is a status of another type. */
function inItsOwnWords({ type, status }: ItemFilter): Conditions {
  const own =
    type && status && !["any", "open", "done"].includes(status) && findChoice(status, statusesOf(type));
  return own ? { status: own } : {};
}

function readTop(typed: string): number {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new Refusal(`"${clip(typed, 20, "…")}" is not a number of items.`, { field: "top", value: typed });
}
