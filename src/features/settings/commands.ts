// Setting a field by its name, and listing by one.

import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { fold } from "../../base/text.ts";
import { parseList } from "../../language/list-command.ts";
import type { Scope } from "../../register/access/scope.ts";
import type { FieldName } from "../../register/items/fields.ts";
import { fieldNamed } from "../../register/items/project-fields.ts";
import { parseRef } from "../../register/items/refs.ts";
import { findOwnField } from "../../register/method/own-fields.ts";
import { CONDITIONS } from "../../register/operations/conditions.ts";
import { resolveFilter } from "../../register/operations/filter-request.ts";
import { parseFilter, type WrittenFilter } from "../../register/operations/written-filter.ts";
import type { UpdateRequest } from "../../register/proposals/requests.ts";
import { defineCommand, form } from "../../toolkit/commands/command.ts";
import { searchAndShow } from "../../toolkit/items/list.ts";
import { proposeRequest } from "../../toolkit/proposals/propose.ts";
import { inProject } from "../../toolkit/turn.ts";

/** Two fields that are given together, as "3x4". */
const PAIRS = new Map<string, [FieldName, FieldName]>([
  ["score", ["likelihood", "impact"]],
  ["residual", ["residualLikelihood", "residualImpact"]],
  ["residual score", ["residualLikelihood", "residualImpact"]],
]);
const MEASURES = ["score", "residual", "cost", "exposure"] as const;

export const setField = defineCommand({
  name: "set_named_field",
  args: z.object({ ref: z.string(), name: z.string(), value: z.string() }),
  where: "project",
  forms: [
    form(
      /set (\S{2,12}?)(?:['’]s)? (?!to |as )([^:\n]{1,60}?) ?:(?!\/\/)\s*(.*)/,
      ([ref = "", name = "", value = ""], turn) =>
        parseRef(ref) && !isSentence(inProject(turn).scope, name)
          ? { ref, name, value: value.trim() }
          : undefined,
    ),
  ],
  examples: [],
  shorthandFor: "set_fields",
  help: {
    topic: "changing",
    example: "set R-1 cost: 12k",
    does: "set any field by its name, the team's own too; none empties it",
    roles: ["manager", "member"],
  },
  run: (turn, { ref, name, value }) =>
    proposeRequest(turn, { kind: "update", changes: [{ ref, ...changeOf(turn.scope, name, value) }] }),
});

/** "Set R-1 owner to Pam: she asked" is not a field and its value. */
function isSentence(scope: Scope, name: string): boolean {
  return / to | as /.test(name) && !fieldNamed(scope, name);
}

function changeOf(scope: Scope, name: string, value: string): Omit<UpdateRequest, "ref"> {
  const own = findOwnField(scope, name);
  const empties =
    /^(?:none|empty|-)?$/.test(fold(value)) && !own?.choices.some((one) => fold(one) === fold(value));
  const pair = PAIRS.get(fold(name));
  if (pair) {
    const [, likelihood, impact] = /^(.+?) ?(?:[×*/,]| by |(?<=[\d ])x(?=[\d ])) ?(.+)$/i.exec(value) ?? [];
    if (empties) return { clear: pair };
    if (likelihood) return { [pair[0]]: likelihood, [pair[1]]: impact };
    throw new Refusal(`Give the likelihood and the impact, as in "${fold(name)}: 2x3".`);
  }
  if (fold(name) === "note") return { note: value };
  return empties ? { clear: [name] } : { fields: { [name]: value } };
}

/** The reader has its own words for the conditions, such as an owner or a due date. */
function isListedByName(scope: Scope, name: string): boolean {
  const field = fieldNamed(scope, name);
  return !!field && (field.own || !(field.name in CONDITIONS));
}

const measureOf = (name: string) => MEASURES.find((one) => one === fold(name));

export const listByField = defineCommand({
  name: "list_by_field",
  args: z.object({ which: z.string(), name: z.string(), value: z.string() }),
  where: "project",
  forms: [
    form(
      /(?:([^:\n]{1,120}?) )?(?:with|where) ([^:\n]{1,60}?)(?: ?: ?| is )(.{1,300}?)/,
      ([which = "items", name = "", value = ""], { scope }) =>
        scope && parseList(which) && (measureOf(name) || isListedByName(scope, name))
          ? { which, name, value }
          : undefined,
    ),
  ],
  examples: [],
  shorthandFor: "list",
  help: {
    topic: "finding",
    example: "risks with cost: over 10k",
    does: "list by cost, exposure, residual or a field of the team's own",
  },
  async run(turn, { which, name, value }) {
    const measure = measureOf(name);
    const condition: WrittenFilter = measure
      ? { [measure]: value, sort: measure === "cost" ? "exposure" : measure }
      : { fields: { [name]: alternatives(turn.scope, name, value) } };
    return searchAndShow(
      turn,
      await resolveFilter(turn, { ...parseList(which), ...(await parseFilter(turn, condition)) }),
    );
  },
});

/** "Legal or Commercial", unless that is one choice. */
function alternatives(scope: Scope, name: string, value: string): string[] {
  const field = findOwnField(scope, name);
  const isSeveral = field?.kind === "choice" && !field.choices.some((one) => fold(one) === fold(value));
  return isSeveral ? value.split(/,? or |, /i) : [value];
}
