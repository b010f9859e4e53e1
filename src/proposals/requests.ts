import { z } from "zod";
import { Refusal } from "../base/errors.ts";
import { mapValues } from "../base/records.ts";
import { allOf, count, oneLine, storable } from "../base/text.ts";
import { resolveDay } from "../register/dates.ts";
import { FIELD_NAMES, FIELDS, type FieldName, fieldsFor, Values } from "../register/fields.ts";
import type { Lookup } from "../register/lookup.ts";
import { resolvePerson } from "../register/people.ts";
import { pluralOf } from "../register/record-types.ts";
import { resolveSection } from "../register/sections.ts";
import { readChoice } from "../register/words.ts";
import { type ItemType, statusesOf } from "../register/workflow.ts";

/** Fields in typed words, from a tool call, a command or a form. Absent, null and blank mean not given. */
const Typed = z.object({
  ...mapValues(FIELDS, () => z.union([z.string(), z.number()]).nullish()),
  note: z.string().nullish(),
  noteVisibility: z.string().nullish(),
  links: z.array(z.string()).nullish(),
});
export type Typed = z.infer<typeof Typed>;

export const CreateRequest = Typed.extend({ type: z.string(), sourceUrl: z.string().optional() });
export type CreateRequest = z.infer<typeof CreateRequest>;

export const UpdateRequest = Typed.extend({
  ref: z.string(),
  clear: z.array(z.string()).nullish(),
  reviewed: z.boolean().nullish(),
});
export type UpdateRequest = z.infer<typeof UpdateRequest>;

export const ChangeRequest = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("create"), items: z.array(CreateRequest) }),
  z.object({ kind: z.literal("update"), changes: z.array(UpdateRequest) }),
]);
export type ChangeRequest = z.infer<typeof ChangeRequest>;

/** Something internal was asked for where outsiders read. It can continue in a direct message. */
export function confidential(): Refusal {
  return new Refusal("That can't be done where the client reads.", { code: "confidential" });
}

/** The fields that a request gives, resolved. */
export async function readValues(lookup: Lookup, type: ItemType, request: Typed): Promise<Partial<Values>> {
  const entries = [];
  for (const name of FIELD_NAMES) {
    const typed = String(request[name] ?? "").trim();
    if (!typed) continue;
    checkFieldIsOpen(lookup, type, name);
    entries.push([name, await readValue(lookup, type, name, typed).catch(blame(name))]);
  }
  return Values.partial().parse(Object.fromEntries(entries));
}

export function checkFieldIsOpen({ scope }: Lookup, type: ItemType, name: FieldName): void {
  const { types } = FIELDS[name];
  if (!types.includes(type)) {
    throw new Refusal(`Only ${allOf(types.map(pluralOf))} have a ${name}, not ${pluralOf(type)}.`, name);
  }
  if (!fieldsFor(type, scope.audience).includes(name)) throw confidential();
}

async function readValue(lookup: Lookup, type: ItemType, name: FieldName, typed: string) {
  const field = FIELDS[name];
  switch (field.kind) {
    case "line":
      return readText(name, oneLine(typed), lookup.limits.titleChars);
    case "paragraph":
      return readText(name, typed, lookup.limits.textChars);
    case "choice":
      return readChoice(name, typed, name === "status" ? statusesOf(type) : field.choices);
    case "person":
      return resolvePerson(lookup, typed);
    case "section":
      return resolveSection(lookup, typed);
    case "date":
      return resolveDay(lookup, typed);
    case "scale":
      if (/^[1-5]$/.test(typed)) return Number(typed);
      throw new Refusal(`The ${name} must be a whole number from 1 to 5, not "${typed.slice(0, 20)}".`, {
        value: typed,
      });
  }
}

export function readText(name: string, typed: string, limit: number): string {
  const text = storable(typed).trim();
  if (text.length <= limit) return text;
  throw new Refusal(`That ${name} has ${count(text.length, "character")}; the limit is ${limit}.`, name);
}

/** Lets a form show a refusal beside the field that caused it. */
function blame(name: FieldName) {
  return (error: unknown): never => {
    throw error instanceof Refusal ? new Refusal(error.reason, { ...error, field: name }) : error;
  };
}
