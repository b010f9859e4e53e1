// What REST takes and gives, made from the register's own tables. Every name is in snake case, as in exports.
import { z } from "zod";
import { keysOf, mapValues } from "../../base/records.ts";
import { snakeCase } from "../../base/text.ts";
import { ROLES, type Scope } from "../../register/access/scope.ts";
import type { ItemDetails } from "../../register/items/details.ts";
import { FIELD_NAMES, FIELDS, type Field, plainValue } from "../../register/items/fields.ts";
import { SORTS } from "../../register/items/filter.ts";
import { HISTORY_COLUMNS } from "../../register/items/history-rows.ts";
import type { Item } from "../../register/items/items.ts";
import { Status, TYPES, Visibility } from "../../register/items/workflow.ts";
import { CONDITIONS } from "../../register/operations/conditions.ts";
import { ChangeRequest, CreateRequest, UpdateRequest } from "../../register/proposals/requests.ts";
import type { Submission } from "../../register/proposals/submissions.ts";
import { ProposalStatus } from "../../storage/generated/enums.ts";

const Time = z.iso.datetime();
const Plain = z.union([z.string(), z.number()]);
const Several = z.preprocess((given) => [given].flat(), z.array(z.string()));

/** The search filters. Each may be repeated for "either", and a value may start with "not ". */
export const Filters = z.strictObject({
  ...mapValues(CONDITIONS, () => Several.optional()),
  fields: z
    .record(z.string(), Several)
    .optional()
    .describe("The team's own fields, each as field.NAME=VALUE"),
  or: Several.optional().describe("Names conditions of which one is enough"),
  as_of: z.string().optional().describe("A past day, for items as they stood at its end"),
  text: z.string().optional().describe("Ranks by these words, and their meaning"),
  sort: z.enum(SORTS).optional(),
  top: z.string().optional(),
});

export const PageQuery = Filters.extend({
  limit: z.coerce.number().int().min(1).optional(),
  cursor: z.string().optional().describe("The next_cursor of the page before"),
});

/** A request of chat's, under its public names. A name that it does not have is refused. */
function inSnakeCase(shape: z.ZodRawShape) {
  const names = keysOf(shape);
  return z
    .strictObject(
      Object.fromEntries(Object.entries(shape).map(([name, schema]) => [snakeCase(name), schema])),
    )
    .transform((given) => Object.fromEntries(names.map((name) => [name, given[snakeCase(name)]])));
}

const NewItem = inSnakeCase({
  ...CreateRequest.omit({ line: true }).shape,
  type: z.enum(TYPES),
  sourceUrl: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .optional(),
});

export const ProposalBody = z
  .discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("create"), items: z.array(NewItem).min(1) }),
    z.strictObject({ kind: z.literal("update"), changes: z.array(inSnakeCase(UpdateRequest.shape)).min(1) }),
  ])
  .transform((request) => ChangeRequest.parse(request));

export const ProjectJson = z.object({
  key: z.string(),
  name: z.string(),
  time_zone: z.string(),
  role: z.enum(ROLES),
  archived: z.boolean(),
});

export function projectJson({ project, role, archived }: Scope): z.infer<typeof ProjectJson> {
  return { key: project.key, name: project.name, time_zone: project.timeZone, role, archived };
}

function fieldSchema(field: Field): z.ZodType {
  if (field.kind === "choice") return z.enum(field.choices);
  if (field.kind === "date") return z.iso.date();
  return ["scale", "money", "number"].includes(field.kind) ? z.number() : z.string();
}

export const ItemJson = z.object({
  ref: z.string(),
  type: z.enum(TYPES),
  ...Object.fromEntries(
    Object.values(FIELDS).map((field) => [
      field.column,
      field.optional ? fieldSchema(field).nullable() : fieldSchema(field),
    ]),
  ),
  fields: z.record(z.string(), Plain).describe("The team's own, by name"),
  source_url: z.string().nullable(),
  raised: Time.nullable(),
  changed: Time,
});

/** An `Item` already lacks what its audience may not see. */
export function itemJson(item: Item): z.infer<typeof ItemJson> {
  return {
    ref: item.ref,
    type: item.type,
    ...Object.fromEntries(FIELD_NAMES.map((name) => [FIELDS[name].column, plainValue(item[name])])),
    fields: item.fields,
    source_url: item.sourceUrl,
    raised: item.createdAt?.toISOString() ?? null,
    changed: item.changedAt.toISOString(),
  };
}

export const DetailsJson = ItemJson.extend({
  notes: z.array(
    z.object({ when: Time, who: z.string().nullable(), text: z.string(), visibility: z.enum(Visibility) }),
  ),
  links: z.array(
    z.object({ meaning: z.string(), ref: z.string(), title: z.string(), status: z.enum(Status) }),
  ),
});

export function detailsJson({ item, notes, links }: ItemDetails): z.infer<typeof DetailsJson> {
  return {
    ...itemJson(item),
    notes: notes.map(({ at, author, text, visibility }) => ({
      when: at.toISOString(),
      who: author,
      text,
      visibility,
    })),
    links: links.map(({ meaning, ref, title, status }) => ({ meaning, ref, title, status })),
  };
}

export const HistoryJson = z.record(z.enum(HISTORY_COLUMNS), Plain.nullable());

export const ProposalJson = z.object({
  id: z.string(),
  status: z.enum(ProposalStatus),
  refs: z.array(z.string()).describe("What was written, once the status is applied"),
  refusal: z.object({ code: z.string(), message: z.string() }).nullable(),
  created: Time,
  expires: Time,
});

export function proposalJson({ id, proposal }: Submission): z.infer<typeof ProposalJson> {
  const { status, outcome, createdAt, expiresAt } = proposal;
  return {
    id,
    status,
    refs: outcome?.refs ?? [],
    refusal: outcome?.reason ? { code: outcome.code ?? "invalid", message: outcome.reason } : null,
    created: createdAt.toISOString(),
    expires: expiresAt.toISOString(),
  };
}
