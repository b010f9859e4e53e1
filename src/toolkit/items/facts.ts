// An item's short fields as labelled facts, the same on a card, a proposal and a page.

import type { Fact } from "../../cards/reply.ts";
import type { Scope } from "../../register/access/scope.ts";
import { dayOf, formatDay } from "../../register/dates/calendar.ts";
import type { Update } from "../../register/items/changes.ts";
import {
  type Audience,
  type Field,
  fieldsFor,
  showsScore,
  type Values,
} from "../../register/items/fields.ts";
import type { Item } from "../../register/items/items.ts";
import { type Showing, showField } from "../../register/items/kinds.ts";
import { fieldChanges, fieldsOf, type Holder, valueIn } from "../../register/items/project-fields.ts";
import { type ItemType, residualOf } from "../../register/items/workflow.ts";
import { exposureOf, showMoney } from "../../register/method/amounts.ts";
import { priorityMark, showScore, showSlip } from "./wording.ts";

/** Likelihood and impact are shown together, as a score. */
export function isShort({ kind }: Field): boolean {
  return kind !== "paragraph" && kind !== "scale";
}

/** Those of these fields that are short. Priority leads, and carries its mark. */
export function fieldFacts(fields: Field[], values: Holder, showing: Showing) {
  return fields
    .filter(isShort)
    .sort((one, other) => Number(other.key === "priority") - Number(one.key === "priority"))
    .map((field) => ({
      field,
      label: (field.key === "priority" ? priorityMark(values) : "") + field.label,
      value: showField(field, valueIn(values, field), showing),
    }));
}

/** The score, and the residual one if there is any. */
export function scoreFacts(type: ItemType, values: Values, audience: Audience): Fact[] {
  if (!showsScore(type, audience)) return [];
  const residual = residualOf(values);
  const score = { label: "Score", value: showScore(values) };
  return residual.likelihood || residual.impact
    ? [score, { label: "Residual", value: showScore(residual) }]
    : [score];
}

/** What is worked out from a stored item's fields: exposure, scores and slip. */
export function derivedFacts(item: Item, scope: Scope): Fact[] {
  const { scale, currency } = scope.method;
  const exposure = exposureOf(item.cost, item.likelihood, scale);
  const chance = scale.percents[(item.likelihood ?? 0) - 1];
  return [
    ...(exposure === null
      ? []
      : [{ label: "Exposure", value: `${showMoney(exposure, currency)} (${chance}% of the cost)` }]),
    ...scoreFacts(item.type, item, scope.audience),
    ...slipFacts(item),
    ...milestoneFacts(item, scope),
  ];
}

function milestoneFacts({ reachedAt }: Item, scope: Scope): Fact[] {
  return reachedAt ? [{ label: "Marked reached", value: formatDay(dayOf(reachedAt, scope), scope) }] : [];
}

function slipFacts({ due = null, firstDue = null }: Partial<Values>): Fact[] {
  const slip = showSlip({ due, firstDue });
  return slip ? [{ label: "Slip", value: slip.replace("slipped ", "") }] : [];
}

/** Of the team's own fields, or only those of one kind. */
export function ownFacts(item: Item, scope: Scope, kind?: Field["kind"]): Fact[] {
  const fields = fieldsOf(scope, item.type).filter(
    (field) => field.own && field.kind === (kind ?? field.kind) && valueIn(item, field) !== null,
  );
  return fieldFacts(fields, item, scope).map(({ label, value }) => ({ label, value }));
}

/** Old and new values of every short field that an update changes. */
export function changeFacts(change: Update, showing: Showing & { audience: Audience }): Fact[] {
  const { type, before, after } = change;
  const merged = { ...before, ...after };
  const scores = [
    { label: "Score", was: showScore(before), value: showScore(merged) },
    { label: "Residual", was: showScore(residualOf(before)), value: showScore(residualOf(merged)) },
  ].filter(({ was, value }) => was !== value);
  const names = fieldsFor(type, showing.audience).filter((name) => after[name] !== undefined);
  const short = fieldChanges(change, names, change.fields)
    .filter(({ field }) => isShort(field))
    .sort((one, other) => Number(other.field.key === "priority") - Number(one.field.key === "priority"))
    .map(({ field, ...values }) => ({
      label: (field.key === "priority" ? priorityMark(after) : "") + field.label,
      was: showField(field, values.before, showing),
      value: showField(field, values.after, showing),
    }));
  return [...scores, ...short];
}
