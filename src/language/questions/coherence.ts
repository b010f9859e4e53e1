// Every word may be placed, and the whole still be something that nobody would ask. Then a word was taken in the wrong sense.
import { findChoice } from "../../register/items/words.ts";
import { statusesOf, TYPES } from "../../register/items/workflow.ts";
import type { Asked } from "./compose.ts";
import type { Line, Term } from "./line.ts";
import { isA } from "./token.ts";

const DATES = ["raised", "closed", "decided", "due", "changed"] as const;
const OF_ANY_TYPE = /^(?:any|open|done|untriaged|void)$/;

/** Each gives the concepts to doubt, as `status|period`. */
const CHECKS: ((line: Line, asked: Asked) => string | false)[] = [
  // "This morning I need those raised this week" does not ask for either period.
  (line) =>
    DATES.some((name) => line.wanted(name).length > 1) &&
    !line.any("or|versus|compared|bound") &&
    !line.terms.some((term) => isA(term, "period") && /\b(?:and)\b|&/.test(term.lead)) &&
    "period",
  // No risk is ever answered.
  (line, { measure }) => {
    const named = line.filter.type || measure !== "exposure" ? line.wanted("type") : ["risk"];
    const types = named.flatMap((typed) => findChoice(typed, TYPES) ?? []);
    const isPossible = (status: string) =>
      OF_ANY_TYPE.test(status) || types.some((type) => findChoice(status, statusesOf(type)));
    return (
      types.length > 0 &&
      line.wanted("status").length > 0 &&
      !line.wanted("status").some(isPossible) &&
      "status|event"
    );
  },
  // Nothing both has a value and lacks it.
  (line) =>
    (["priority", "section", "strategy"] as const).some(
      (name) => line.wanted(name).length > 0 && line.wanted("empty").includes(name),
    ) &&
    !line.any("or") &&
    "priority|section|strategy|field",
  // A table is ranked one way.
  (line, { by }) =>
    !!by && !!line.any("most") && !!line.any("least") && !line.says(/\b(?:and|or|to)\b/) && "most|least",
  // A change is approved on the day that it is decided, and may be closed on another.
  (line) =>
    !!line.filter.closed &&
    line.wanted("status").some((one) => /^(?:approved|proposed)$/.test(one)) &&
    "status|event",
  // Nobody waits for what has ended.
  (line, { measure }) =>
    !measure?.startsWith("time_to") &&
    line.says(/\b(?:a?waiting|awaits?)\b/) &&
    line.wanted("status").length === 1 &&
    /^(?:approved|answered|done|resolved|decided)$/.test(line.wanted("status").join()) &&
    "status|event",
  // Only what is open is overdue.
  (line) =>
    line.wanted("due").includes("overdue") &&
    !line.any("or") &&
    line.wanted("status").some((one) => /^(?:done|answered|resolved|decided)$/.test(one)) &&
    "overdue|event|measure",
  (line) => !!line.filter.stale && !!line.filter.closed && "stale|event|not",
  // Whoever has none is in no group, so "who has nothing overdue?" has no answer here.
  (line, { by }) =>
    !!by &&
    !!line.any("who|which") &&
    line.says(
      /\b(?:has|have|got|with|owns?|holds?|raised|closed) (?:nothing|none|zero|no (?:open |overdue )?(?:items|risks|issues|actions|questions))\b/,
    ) &&
    "not",
  // What items "add up to" is not their number.
  (line, { measure }) =>
    measure === "count" && line.says(/\b(?:adds? up|comes?|amounts?) to$/) && "amount|total",
  // A share or a change is worked out for one project, and as one figure.
  (_, { across, versus, by }) => !!across && !!versus && !by && "across|project",
  (line, { across, by }) => !!line.any("share") && !!across && !by && "share",
  // "What is Sam waiting for from Mei?" gives them different roles.
  (line) =>
    (["involving", "raiser"] as const).some((name) => line.wanted(name).length > 1) &&
    line.terms.some(
      (term, at) =>
        isA(term, "person") &&
        /\b(?:from|for|to|with)\b/.test(term.lead) &&
        isA(line.terms[at - 1], "role|event") &&
        line.terms.slice(0, at).some((one) => isA(one, "person")),
    ) &&
    !line.any("or|versus|compared|bound") &&
    "person",
  // "Which risk has the highest impact?" asks for a risk, and not for a count of each impact.
  (line, { by }) => /^(?:impact|likelihood)$/.test(by ?? "") && !line.any("by|each|split") && "field",
  // One type cannot be split by type.
  (line, { by }) => by === "type" && line.wanted("type").length === 1 && "split|field:type",
  // "High cost risks" are not those of high priority.
  (line) =>
    line.terms.some((term) => isA(term, "priority") && isBareMeasure(line.beside(term, 1))) && "priority",
];

const isBareMeasure = (term?: Term) => isA(term, "measure:cost|measure:age|money|duration") && !term?.lead;

/** Leaves the doubtful words unplaced. */
export function checkCoherence(line: Line, asked: Asked): void {
  for (const check of CHECKS) {
    const concepts = check(line, asked);
    if (concepts) line.unplace(concepts);
  }
}
