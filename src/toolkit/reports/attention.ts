import type { Limits } from "../../base/limits.ts";
import { count } from "../../base/text.ts";
import { sees } from "../../register/access/audience.ts";
import type { Scope } from "../../register/access/scope.ts";
import { dayOf, today } from "../../register/dates/calendar.ts";
import type { Item } from "../../register/items/items.ts";
import { isScored } from "../../register/items/record-types.ts";
import { howTicketsEnded } from "../../register/items/tickets.ts";
import { scoreOf } from "../../register/items/workflow.ts";
import { type Leaver, leavesOnlyInternal } from "../../register/people/team.ts";
import { labelled, showValue } from "../items/wording.ts";
import { isHigh } from "./figures.ts";
import { DAY_MS, priorityRank, worstFirst } from "./timeline.ts";

/** Reviews and digests are weekly, so this is what falls due before the next one. */
const SOON_DAYS = 7;

export interface Viewpoint {
  scope: Scope;
  limits: Limits;
}

/** Why an open item needs attention: each reason in words, where it applies. */
export type Concerns = Record<
  "untriaged" | "overdue" | "dueSoon" | "high" | "unowned" | "unscored" | "acceptance" | "stale" | "tickets",
  string | false
>;

/** Reads the calendar once, for use on any number of open items. */
export function concernsOf({ scope, limits }: Viewpoint): (item: Item) => Concerns {
  const day = today(scope);
  const lastLook = sees(scope, "reviews") ? "review" : "update";
  return (item) => {
    const daysLeft = item.due ? (Date.parse(item.due) - Date.parse(day)) / DAY_MS : Number.POSITIVE_INFINITY;
    const quietDays = Math.floor((scope.now.getTime() - lastTouched(item).getTime()) / DAY_MS);
    const lacksScore = isScored(item.type) && scoreOf(item) === null;
    const interval = item.priority ? scope.method.reviewDays[item.priority] : undefined;
    const acceptance = acceptanceConcern(item, day, scope);
    // Someone has said when it is next to be looked at, so until then it is neither stale nor pressing for its priority.
    const isParked = (item.reviewOn ?? "") > day || (!acceptance && item.acceptedUntil !== null);
    const isSettled = isParked || interval !== undefined || (!acceptance && item.acceptedBy !== null);
    const lastReview = item.reviewedAt ? dayOf(item.reviewedAt, scope) : "";
    const isReviewDue = item.reviewOn !== null && item.reviewOn <= day && lastReview < item.reviewOn;
    // An approved change has had its decision, and may rest until it is built.
    const isQuiet = !isParked && item.status !== "approved" && quietDays >= (interval ?? limits.staleDays);
    return {
      untriaged: item.untriaged && "raised by the client, and not taken yet",
      overdue: daysLeft < 0 && `${count(-daysLeft, "day")} overdue`,
      dueSoon: daysLeft >= 0 && daysLeft < SOON_DAYS && labelled("due", item, scope),
      high: isHigh(item) && !isSettled && `${item.priority} priority`,
      unowned: !item.owner && !item.untriaged && "no owner",
      unscored: sees(scope, "likelihood") && lacksScore && "unscored",
      acceptance,
      tickets: howTicketsEnded(item.tickets),
      stale: isReviewDue
        ? `its review was set for ${showValue("reviewOn", item.reviewOn, scope)}`
        : isQuiet && `no ${lastLook} in ${count(quietDays, "day")}`,
    };
  };
}

function acceptanceConcern(
  { acceptedUntil, acceptedScore }: Item,
  day: string,
  scope: Scope,
): string | false {
  if (acceptedScore !== null) return "its score has risen since it was accepted";
  return (
    acceptedUntil !== null &&
    acceptedUntil < day &&
    `its acceptance ran out on ${showValue("acceptedUntil", acceptedUntil, scope)}`
  );
}

/** Being imported is not being looked at, so an item unchanged since then goes by its own dates. */
function lastTouched({ version, reviewedAt, createdAt, changedAt }: Item): Date {
  return (version === 1 && (reviewedAt ?? createdAt)) || changedAt;
}

export function leaversOn({ owner, assignee, visibility }: Item, leavers: Leaver[]): Leaver[] {
  return leavers
    .filter(({ id }) => id === owner?.id || id === assignee?.id)
    .filter((leaver) => visibility === "internal" || !leavesOnlyInternal(leaver));
}

/**
 * The open items that a meeting should take: the client's untaken ones, then worst first.
 * What was reviewed today is not taken again, unless it is in `unsettled`.
 */
export function agendaOf(
  viewpoint: Viewpoint,
  open: Item[],
  leavers: Leaver[],
  unsettled: Item[] = [],
): Item[] {
  const { scope } = viewpoint;
  const concerns = concernsOf(viewpoint);
  const day = today(scope);
  // Being overdue counts for a little more than one step of priority.
  const weight = (item: Item) => priorityRank(item) + (item.due && item.due < day ? 1.5 : 0);
  const triageFirst = (one: Item, other: Item) => Number(other.untriaged) - Number(one.untriaged);
  return open
    .filter((item) => Object.values(concerns(item)).some(Boolean) || leaversOn(item, leavers).length > 0)
    .filter((item) => !item.reviewedAt || dayOf(item.reviewedAt, scope) !== day || unsettled.includes(item))
    .sort((one, other) => triageFirst(one, other) || weight(other) - weight(one) || worstFirst(one, other));
}
