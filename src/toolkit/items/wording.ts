import { clip, count, oneLine } from "../../base/text.ts";
import type { Scope } from "../../register/access/scope.ts";
import { dayOf, formatDay, type Moment } from "../../register/dates/calendar.ts";
import { daysBetween } from "../../register/dates/periods.ts";
import { FIELDS, type FieldName, fieldLabel, showsScore, type Values } from "../../register/items/fields.ts";
import { type Item, isOverdue } from "../../register/items/items.ts";
import { type Showing, showField } from "../../register/items/kinds.ts";
import { type LinkChange, type LinkMeaning, meaningLabel } from "../../register/items/links.ts";
import { type Priority, scoreOf, statusLabel, WORKFLOW } from "../../register/items/workflow.ts";

export type { Showing };

const PRIORITY_MARKS: Record<Priority, string> = { critical: "🔴", high: "🟠", medium: "🟡", low: "⚪" };

/** Chat has no coloured text, so a line about an item can start with a coloured dot. It ends in a space. */
export function priorityMark({ priority }: Partial<Values>): string {
  return priority ? `${PRIORITY_MARKS[priority]} ` : "";
}

/** A field's value as people read it. */
export function showValue(name: FieldName, value: Values[FieldName] | undefined, showing: Showing): string {
  return showField(FIELDS[name], value, showing);
}

/** "3×4 = 12". */
export function showScore(risk: Partial<Values>): string {
  const score = scoreOf(risk);
  if (score) return `${risk.likelihood}×${risk.impact} = ${score}`;
  return risk.likelihood || risk.impact
    ? `${risk.likelihood ?? "?"}×${risk.impact ?? "?"}, unscored`
    : "unscored";
}

/** "high · Tess · due Mon 8 Mar, overdue". */
export function showGist(item: Item, scope: Scope): string {
  const due = item.due && `${labelled("due", item, scope)}${isOverdue(item, scope) ? ", overdue" : ""}`;
  const inside = scope.audience === "internal";
  const parts = [
    item.priority,
    showStanding(item, scope),
    showsScore(item.type, scope.audience) && showScore(item),
    item.owner?.name,
    item.assignee && `assigned to ${item.assignee.name}`,
    item.party && clip(labelled("party", item, scope), 80, "…"),
    ...(WORKFLOW[item.type].verdict ? showTerms(item, scope) : []),
    due,
    showSlip(item),
    showActions(item),
    inside && item.visibility === "shared" && "shared",
  ];
  return parts.filter(Boolean).join(" · ");
}

/** "£12,000" and "10 days": what a change request asks for. */
export function showTerms({ cost, days }: Pick<Values, "cost" | "days">, showing: Showing): string[] {
  return [cost !== null && showValue("cost", cost, showing), days !== null && count(days, "day")].filter(
    (part) => part !== false,
  );
}

/** "slipped 14 days", for a milestone that has left its first date. */
export function showSlip({ due, firstDue }: Pick<Values, "due" | "firstDue">): string | null {
  const days = due && firstDue ? daysBetween(firstDue, due) : 0;
  return days === 0 ? null : `${days > 0 ? "slipped" : "brought forward"} ${count(Math.abs(days), "day")}`;
}

/** "needed by Fri 12 Mar". */
export function labelled(name: FieldName, item: Item, showing: Showing): string {
  return `${fieldLabel(name, item.type).toLowerCase()} ${showValue(name, item[name], showing)}`;
}

/** "in progress", "decided by Pam on Mon 8 Mar", or nothing for an item that is simply open. */
export function showStanding({ type, status, decider, decidedOn, reachedAt }: Item, moment: Moment): string {
  if (reachedAt) return `marked ${status} on ${formatDay(dayOf(reachedAt, moment), moment)}`;
  const { finished, verdict } = WORKFLOW[type];
  if (!(verdict ? [verdict.yes, verdict.no] : [finished]).includes(status))
    return status === "open" ? "" : statusLabel(status);
  const words = [status, decider && `by ${decider.name}`, decidedOn && `on ${formatDay(decidedOn, moment)}`];
  return words.filter(Boolean).join(" ");
}

/** "2 of 3 actions done". */
export function showActions({ actions }: Pick<Item, "actions">): string | null {
  return actions && `${actions.done} of ${count(actions.total, "action")} done`;
}

/** "belongs to R-1; no longer blocks I-2". */
export function showLinkChanges(links: LinkChange[]): string {
  const label = (meaning: LinkMeaning) => (meaning === "relates_to" ? "linked to" : meaningLabel(meaning));
  const phrases = links.map(({ ref, meaning, was }) => {
    if (!meaning) return `no longer ${label(was ?? "relates_to")} ${ref}`;
    return `${label(meaning)} ${ref}${was ? ` (was: ${label(was)})` : ""}`;
  });
  return phrases.join("; ");
}

export function shortTitle({ title }: Pick<Item, "title">, length = 120): string {
  return clip(oneLine(title), length, "…");
}
