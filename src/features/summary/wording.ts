// A summary in words.
import { DateTime } from "luxon";
import { allOf, count } from "../../base/text.ts";
import type { Scope } from "../../register/access/scope.ts";
import { showMoney } from "../../register/method/amounts.ts";
import { type Gap, MEASURES, type MeasureName } from "../../register/summary/measures.ts";
import type { Group, Summary } from "../../register/summary/summary.ts";
import type { SummaryRequest } from "./request.ts";

const NAMED_IN_A_TIE = 3;

const CALLED: Record<MeasureName, string> = {
  count: "count",
  exposure: "exposure",
  cost: "cost",
  score: "score",
  age: "age",
  days_overdue: "time overdue",
  time_to_answer: "time to answer",
  time_to_close: "time to close",
};

const PEOPLE: [string, string] = ["person has", "people have"];
const GROUPS_CALLED: Record<string, [string, string]> = {
  section: ["section has", "sections have"],
  project: ["project has", "projects have"],
};

/** Each completes a count, for one item and for several. */
const GAP_WORDS: Record<Gap, [string, string]> = {
  no_such_field: ["has no such field", "have no such field"],
  not_a_risk: ["is not a risk", "are not risks"],
  not_a_question: ["is not a question", "are not questions"],
  no_cost: ["has no cost", "have no cost"],
  no_likelihood: ["has no likelihood", "have no likelihood"],
  unscored: ["is unscored", "are unscored"],
  finished: ["is no longer open", "are no longer open"],
  still_open: ["is still open", "are still open"],
  unanswered: ["was closed with no answer", "were closed with no answer"],
  done_when_added: ["was already done when added", "were already done when added"],
  no_date: ["has no such date", "have no such date"],
  not_overdue: ["is not overdue", "are not overdue"],
};

export function showFigure(value: number, measure: MeasureName, { method }: Scope): string {
  const tenths = Math.round(value * 10) / 10;
  switch (MEASURES[measure].unit) {
    case "money":
      return showMoney(Math.round(value), method.currency);
    case "days":
      if (value >= 1) return count(tenths, "day");
      if (!measure.startsWith("time_to")) return "under a day";
      return value * 24 < 1 ? "under an hour" : count(Math.round(value * 24), "hour");
    case "items":
    case "points":
      return tenths.toLocaleString("en");
  }
}

/** The answer itself. `ranked` are the groups in the order that was asked for. */
export function answerOf(
  summary: Summary,
  ranked: Group[],
  { least, by, countsGroups }: SummaryRequest,
): string {
  const { measure, adds, value, largest, counted, total, mixesCurrencies, matches } = summary;
  const show = (figure: number, scope = matches[0].scope) => showFigure(figure, measure, scope);
  const called = `${adds ? "" : "average "}${CALLED[measure]}`;
  if (total === 0) return "There are none.";
  if (counted === 0) return `I can't work out the ${called}.`;
  if (mixesCurrencies) return "These projects count money in different currencies, so there is no one total.";

  const { unit } = MEASURES[measure];
  const extreme =
    !adds && counted > 1
      ? `, and the ${unit === "days" ? "longest" : "highest"} is ${show(largest ?? 0)}`
      : "";
  const each =
    unit === "money" && adds && counted > 1 && !summary.grouping
      ? ` That is ${show((value ?? 0) / counted)} each on average.`
      : "";
  const whole =
    measure === "count"
      ? `There ${counted === 1 ? "is" : "are"} ${show(counted)} in all${rateOf(summary)}.`
      : `The ${adds ? "total " : ""}${called} is ${show(value ?? 0)} over ${count(counted, "item")}${extreme}.${each}`;

  const named = ranked.filter(({ isBlank }) => !isBlank);
  if (countsGroups) return `${count(named.length, ...(GROUPS_CALLED[String(by)] ?? PEOPLE))} any. ${whole}`;
  const leaders = named.filter((group) => group.value === named[0]?.value);
  const [first] = leaders;
  // One project is no leader among projects.
  if (!first || (summary.grouping?.name === "project" && matches.length === 1)) return whole;
  const who =
    leaders.length > NAMED_IN_A_TIE ? `${leaders.length} of them` : allOf(leaders.map(({ label }) => label));
  const [most, fewest] = measure === "count" ? ["most", "fewest"] : [`highest ${called}`, `lowest ${called}`];
  const several = leaders.length > 1;
  const verb = several || summary.grouping?.name === "type" ? "have" : "has";
  const leading = `${who} ${verb} the ${least ? fewest : most}, with ${show(first.value ?? 0, first.scope)}${several ? " each" : ""}.`;
  // A total over projects has a row for each, though nobody asked which has the most.
  return by ? `${leading} ${whole}` : `${whole} ${leading}`;
}

/** Over the weeks or months from the first row to the last, empty ones included. */
function rateOf({ groups, grouping, counted }: Summary): string {
  const [first, last] = [groups[0]?.start, groups.at(-1)?.start];
  if (!first || !last || first === last) return "";
  const unit = grouping?.name.startsWith("week") ? "week" : "month";
  const periods = Math.round(DateTime.fromISO(last).diff(DateTime.fromISO(first), unit).as(unit)) + 1;
  return `, or ${Math.round((counted / periods) * 10) / 10} a ${unit} on average`;
}

/** The answer to "which risk has the biggest exposure?". */
export function leaderOf(
  { measure, adds, counted, value: whole }: Summary,
  rows: { label: string; value: number; scope: Scope }[],
  least: boolean,
): string | undefined {
  if (!rows[0]) return undefined;
  const { label, value, scope } = rows[0];

  const figure = showFigure(value, measure, scope);
  if (measure === "age") return `${label} is the ${least ? "newest" : "oldest"}, at ${figure}.`;
  if (measure === "days_overdue") return `${label} is the ${least ? "least" : "most"} overdue, by ${figure}.`;
  const leading = `${label} has the ${least ? "lowest" : "highest"} ${CALLED[measure]}, with ${figure}.`;
  if (!adds || counted === 1) return leading;
  const sum = rows.reduce((sofar, row) => sofar + row.value, 0);
  const part =
    rows.length > 1 && rows.length < counted
      ? `, of which these ${rows.length} make ${showFigure(sum, measure, scope)}`
      : "";
  return `${leading} The total is ${showFigure(whole ?? 0, measure, scope)}${part}.`;
}

/** "4 of 8 are left out: 3 have no cost and 1 has no likelihood." */
export function leftOutOf({ leftOut, total, counted }: Summary): string | undefined {
  if (leftOut.length === 0) return undefined;
  const reasons = leftOut.map(({ why, items }) => count(items, ...GAP_WORDS[why]));
  const left = total - counted;
  return `${left.toLocaleString("en")} of ${total.toLocaleString("en")} ${left === 1 ? "is" : "are"} left out: ${allOf(reasons)}.`;
}

const BAR_STEPS = 10;

/** Every bar is as long as the others, so that they line up in any font. */
export function barOf(value: number, largest: number): string {
  const filled = value > 0 ? Math.max(1, Math.round((value / largest) * BAR_STEPS)) : 0;
  return "█".repeat(filled) + "░".repeat(BAR_STEPS - filled);
}
