// The conditions in a question that name a value, a range, or the lack of one.
import { findChoice } from "../../register/items/words.ts";
import { PRIORITIES } from "../../register/items/workflow.ts";
import type { ConditionName } from "../../register/operations/conditions.ts";
import { termOf } from "../../register/operations/filter-request.ts";
import { NUMBER_WORDS } from "./lexicon/periods.ts";
import type { Line, Term } from "./line.ts";
import { isA } from "./token.ts";
import type { Names } from "./tokenize.ts";

const MAY_BE_EMPTY =
  "field:owner|field:assignee|field:due|field:mitigation|field:score|field:residual|field:likelihood|field:impact|field:priority|field:section|field:strategy|field:description|measure:cost|role:owner|role:assignee";
const OF_RISKS = "field:mitigation|field:score|field:residual|field:likelihood|field:impact|field:strategy";

/** "No due date", "nobody owns", and "do all risks have an owner?", which is answered by those that do not. */
export function takeBlanks(line: Line): void {
  const asksOfAll = line.says(/^(?:do|does|has|have|is|are) (?:all|every)/) && !line.any("not");
  const [wanted] = (asksOfAll && line.find(MAY_BE_EMPTY)) || [];
  const lacking = line.all(MAY_BE_EMPTY).filter((field) => {
    const [before, after] = [line.beside(field, -1), line.beside(field, 1)];
    if (field.kind === "role" && (isA(after, "person|by") || (field.words === "own" && isA(before, "not"))))
      return false;
    return (
      field === wanted ||
      isA(before, "not|nobody") ||
      (isA(after, "nobody") && !isA(field, "measure")) ||
      (/^(?:missing|blank|empty|not)$/.test(after?.words ?? "") && !line.beside(field, 2))
    );
  });
  for (const field of lacking) {
    const [next, other] = [line.beside(field, 1), line.beside(field, 2)];
    const joined = isA(next, "or") ? other : /^and(?: an?| no)?$/.test(next?.lead ?? "") ? next : undefined;
    const also =
      joined && isA(joined, MAY_BE_EMPTY) && !isA(line.beside(joined, 1), "person|bound|number")
        ? [joined]
        : [];
    for (const { value } of [field, ...also]) {
      if (value === "owner" || value === "assignee") line.add(value, "nobody");
      else line.add("empty", value === "score" ? "likelihood" : value);
    }
    if (isA(field, OF_RISKS) && !line.any("type")) line.add("type", "risk");
    line.place(
      field,
      ...also,
      ...[line.beside(field, -1), next].filter(
        (term) => isA(term, "not|nobody") && (term !== next || !isA(line.beside(field, -1), "not")),
      ),
    );
    if (isA(next, "who|role:assignee|money")) line.place(next);
  }
}

/** "How many risks have a strategy?" */
export function takeFilled(line: Line): void {
  const last = line.terms.at(-1);
  const isFilled =
    last && line.all(MAY_BE_EMPTY).includes(last) && /\b(?:have|has|got|with) an?$/.test(last.lead);
  if (!isFilled || line.any("who|most|least")) return;
  if (last.value === "owner" || last.value === "assignee") line.add(last.value, "nobody", true);
  else line.add("empty", last.value === "score" ? "likelihood" : last.value, true);
  line.place(last);
}

const RANGED = "field:score|field:likelihood|field:impact|field:residual|measure:cost|measure:exposure";
const RANGES = ["score", "likelihood", "impact", "residual", "cost", "exposure"] as const;

export const numberOf = ({ value }: Term) => Number(value) || NUMBER_WORDS.indexOf(value) + 1 || 3;

/** "Scoring 12 or more", "over £50k", "impact between 3 and 5". */
export function takeRanges(line: Line): void {
  for (const amount of line.all("number|money").filter(({ value }) => value)) {
    if (!line.unplaced.includes(amount)) continue;
    const [before, after] = [line.beside(amount, -1), line.beside(amount, 1)];
    const bound = isA(before, "bound") || before?.words.startsWith("max") ? before : undefined;
    const named = [
      line.beside(amount, bound ? -2 : -1),
      line.beside(amount, isA(after, "upwards|downwards") ? 2 : 1),
    ];
    const isMoney = amount.kind === "money";
    const field = named.find((term, at) => isA(term, RANGED) && (at === 0 || isMoney || bound));
    const name = RANGES.find((one) => one === field?.value) ?? (isMoney ? "cost" : undefined);
    if (!name) continue;
    // "4 or 5" is a range.
    const next = isA(after, "or") ? line.beside(amount, 2) : undefined;
    const isRun = !!next && isA(next, "number") && numberOf(next) === numberOf(amount) + 1;
    if (isRun) line.place(after);
    const end = isRun
      ? next
      : isA(after, "number|money|upwards|downwards") && !isA(after, "money:")
        ? after
        : undefined;
    const digits = (term: Term) =>
      term.kind === "money" ? term.value.replace(/ ?grand/, "k") : numberOf(term);
    const tail = !end ? "" : end.value ? `to ${digits(end)}` : end.kind === "upwards" ? "or more" : "or less";
    line.add(
      name,
      `${isA(bound, "bound") ? bound?.value.replace("_", " ") : ""} ${digits(amount)} ${tail}`.trim(),
    );
    line.place(amount, bound, end, field, ...named.filter((term) => isMoney && isA(term, "money:")));
  }
  for (const [level, field] of [...line.takeAll("priority field:impact|field:likelihood")]) {
    const name = RANGES.find((one) => one === field?.value);
    const steps = { critical: "5", high: "4 or more", medium: "3", low: "2 or less" };
    if (name) line.add(name, steps[findChoice(level?.value ?? "", PRIORITIES) ?? "high"]);
  }
}

/** Places a concept with the "not" before it. "Not in Data or Training" rules out both. */
function takeEach(line: Line, concepts: string, add: (term: Term, isRuledOut: boolean) => void): void {
  let ruledOut: Term | undefined;
  for (const term of line.all(concepts)) {
    const before = line.beside(term, -1);
    // In "don't tell me we have issues", the "not" is another verb's.
    const reaches = !isA(term, "type") || !/\b(?:me|we|have|has|got)\b/.test(term.lead);
    const not =
      reaches && isA(before, "not") && line.unplaced.some((one) => one === before) ? before : undefined;
    const follows = isA(before, "or") ? line.beside(term, -2) : term.lead === "and" && before;
    ruledOut = not || (ruledOut && follows === ruledOut) ? term : undefined;
    line.place(term, not);
    add(term, !!ruledOut);
  }
}

const NAMED: ConditionName[] = ["type", "section", "visibility", "linked"];

export function takeValues(line: Line, fields: Names["fields"]): void {
  for (const name of NAMED) takeEach(line, name, ({ value }, not) => line.add(name, value, not));
  takeEach(line, "overdue", (_, not) => line.add("due", "overdue", not));
  takeEach(line, "choice", ({ value }, not) => {
    const name =
      (
        fields.find(({ choices, name }) => choices.includes(value) && line.any(`field:${name}`)) ??
        fields.find(({ choices }) => choices.includes(value))
      )?.name ?? "";
    const given = [line.filter.fields?.[name] ?? []].flat();
    line.filter.fields = { ...line.filter.fields, [name]: [...given, termOf(value, not)] };
    line.takeAll(`field:${name}`);
  });
  if (line.take("nobody")) line.add("involving", "nobody");
  takePriorities(line);
  takeStrategies(line);
  takeEach(line, "status|event:closed|event:resolved|event:answered|event:decided", (term, not) =>
    addStatus(line, term, not),
  );
  // "Priority high" and "the Payments section" name the field as well as its value.
  for (const name of ["type", "section", "priority", "status", "strategy"] as const)
    if (line.filter[name] || (name === "type" && line.any("all"))) line.takeAll(`field:${name}`);
}

function takePriorities(line: Line): void {
  takeEach(line, "priority", (term, not) => {
    const [before, after, next] = [-1, 1, 2].map((steps) => line.beside(term, steps));
    const range = [before, after, isA(after, "field:priority") ? next : undefined].find((one, at) =>
      isA(one, at === 0 ? "bound" : "upwards|downwards"),
    );
    const at = PRIORITIES.indexOf(findChoice(term.value, PRIORITIES) ?? "high");
    const own = isA(range, "bound:over|bound:under") ? 0 : 1;
    const isUp = isA(range, "upwards|bound:over|bound:at_least");
    const values = !range
      ? [term.value]
      : isUp
        ? PRIORITIES.slice(at + 1 - own)
        : PRIORITIES.slice(0, at + own);
    for (const value of values) line.add("priority", value, not);
    line.place(range, isA(before, "field:score") ? before : isA(after, "field:score") ? after : undefined);
  });
}

function takeStrategies(line: Line): void {
  const isOfChanges = line.any("type:change|type:decision");
  const mitigating = line.any("strategy|field:strategy") ? "|status:mitigating|field:mitigation" : "";
  takeEach(line, `strategy${mitigating}`, ({ kind, value }, not) => {
    if (isOfChanges && value === "accept") return line.add("status", "approved", not);
    line.add("strategy", kind === "strategy" ? value : "reduce", not);
    if (!line.any("type")) line.add("type", "risk");
  });
}

function addStatus(line: Line, term: Term, isRuledOut: boolean): void {
  const isDecidable = line.any("type:change|type:decision");
  // What was decided about something may be a question's answer.
  if (isA(term, "event:decided") && !line.any("type") && line.filter.text && !isRuledOut) return;
  if (isA(term, "event:decided") && !line.any("type")) line.add("type", "decision");
  const isEnding = isA(term, "event|status:confirmed|status:met|status:reached|status:approved");
  if (isRuledOut && isEnding) {
    if (isA(term, "event:answered") && !line.any("type")) line.add("type", "question");
    line.add("status", isA(term, "event:decided|status:approved") ? "proposed" : "open");
    return;
  }
  // A change that was turned down was decided too.
  if (isA(term, "event:decided") && line.any("type:change") && !/^agree/.test(term.words)) {
    line.add("status", "proposed", true);
    return;
  }
  const meanings: Record<string, string> = {
    pending: isDecidable ? "proposed" : "open",
    closed: "done",
    resolved: line.any("type:issue") ? "resolved" : "done",
    decided: line.any("type:change") ? "approved" : "decided",
  };
  line.add("status", meanings[term.value] ?? term.value, isRuledOut);
}
