// How programs and models write a filter: "a, b" for either value, and "not a" to rule one out.
// It is parsed here once. Inside, a filter is a FilterRequest, in which negation is data.

import { Refusal } from "../../base/errors.ts";
import { mapValues } from "../../base/records.ts";
import type { Field } from "../items/fields.ts";
import { getField } from "../items/project-fields.ts";
import type { Lookup } from "../lookup.ts";
import { CONDITION_NAMES, CONDITIONS, fieldCondition, isChoice, type ReadCondition } from "./conditions.ts";
import { type FilterRequest, sidesOf, type Term } from "./filter-request.ts";

export type WrittenFilter = FilterRequest<string>;

/** "Not in a month" and "not for a week" are periods, and rule nothing out. */
const NEGATED = /^\s*not (?!in |for )(.+)$/is;

export async function parseFilter(lookup: Lookup, written: WrittenFilter): Promise<FilterRequest> {
  const termsOf = async (given: string | string[], read: ReadCondition, field?: Field) =>
    (await valuesOf(lookup, given, read)).map((typed): Term => {
      const not = NEGATED.exec(typed)?.[1];
      return not === undefined || (field && isChoice(field, typed)) ? typed : { not };
    });
  const request: FilterRequest = { ...written };
  for (const name of CONDITION_NAMES) {
    const given = written[name];
    if (given) request[name] = await termsOf(given, CONDITIONS[name]);
  }
  const fields = [];
  for (const [name, given] of Object.entries(written.fields ?? {})) {
    if (!given?.length) continue;
    const field = getField(lookup.scope, name);
    fields.push([name, await termsOf(given, fieldCondition(field), field)]);
  }
  return { ...request, fields: Object.fromEntries(fields) };
}

/** The reverse, to show a model what the reader made of a message. */
export function writeFilter({ fields, ...request }: FilterRequest) {
  const write = (given: Term | Term[] | null | undefined) => {
    const { wanted, unwanted } = sidesOf(given);
    const values = [...wanted, ...unwanted.map((value) => `not ${value}`)];
    return Array.isArray(given) ? values : values[0];
  };
  const conditions = CONDITION_NAMES.filter((name) => name in request).map((name) => [
    name,
    write(request[name]),
  ]);
  return { ...request, ...Object.fromEntries(conditions), fields: fields && mapValues(fields, write) };
}

/** A comma parts values, unless the whole is one, as "Smith, Jo" or "March 3, 2027" may be. */
async function valuesOf(lookup: Lookup, given: string | string[], read: ReadCondition): Promise<string[]> {
  if (Array.isArray(given) || !given.includes(",")) return [given].flat();
  try {
    await read(lookup, given);
    return [given];
  } catch (error) {
    if (error instanceof Refusal) return given.split(",").map((one) => one.trim());
    throw error;
  }
}
