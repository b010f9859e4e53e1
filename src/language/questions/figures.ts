// What a question measures, how it splits the answer, and what it ranks.
import { keysOf } from "../../base/records.ts";
import { MEASURE_NAMES, type MeasureName } from "../../register/summary/measures.ts";
import { numberOf } from "./conditions.ts";
import type { Line, Term } from "./line.ts";
import { isA } from "./token.ts";

const CLOSING = "event:closed|event:resolved|event:answered|event:decided";

const AGEING = /\b(?:been|had|old|since|sat|sitting|around|about|known|log|register)\b/;

/** Undefined unless the question names one. */
export function takeMeasure(line: Line): MeasureName | undefined {
  const measure = takeDuration(line) ?? takeAmount(line);
  if (!measure) {
    // "Are there more than five risks?" is answered by how many there are.
    const [, limit] =
      (line.says(/^(?:do|does|is|are|have|has)\b/) &&
        line.find("bound number status|priority|overdue|stale? type|things")) ||
      [];
    const counts =
      (limit && line.take("bound number")) ??
      line.take("count") ??
      line.take("amount") ??
      line.take("total") ??
      line.take("share");
    line.takeAll("total|amount|share");
    return counts && "count";
  }
  line.takeAll(`amount|total|money:|average${/^(?:cost|exposure)$/.test(measure) ? "|share" : ""}`);
  line.take("count duration");
  // A total says how many items it rests on.
  if (/^(?:cost|exposure)$/.test(measure) && line.says(/\band (?:what|how|the|total|their)\b/))
    line.take("count");
  // "Cost per change" is its average.
  if (!line.find("each type field")) line.take("each things");
  if (line.find("each type") && !line.find("each type field")) line.take("each");
  return measure;
}

function takeDuration(line: Line): MeasureName | undefined {
  const [named] = line.find("measure:days_overdue") ?? line.find("measure:age") ?? [];
  const isTimed = line.find("speed") || (line.find("duration") && !line.says(/\b(?:many|of) times\b/));
  if (!named && !isTimed) return undefined;
  const waitsForAnswer = line.any("implies:question") && !line.says(/\bbeen\b|\bunanswered\b/);
  const isPassing =
    line.find(`speed|${CLOSING}`) ||
    waitsForAnswer ||
    line.says(/\b(?:takes?|taking|took)\b(?!.* been )|\b(?:do|does|did) .*\b(?:sit|wait|stay|hang|last)/);
  const measure = named ? named.value : isPassing ? "time" : line.any("overdue") ? "days_overdue" : "age";
  if (
    !named &&
    !line.any(`type|things|overdue|person|who|field|section|status|${CLOSING}`) &&
    !line.says(/^what (?:has|is) been/)
  )
    return undefined;
  // "How many days do the changes add?" is not their age.
  const isAge =
    line.says(AGEING) ||
    (line.any("status|average|most|role") &&
      !line.any("total") &&
      !line.says(/\b(?:add\w*|extra|cost\w*)\b/));
  if (!named && measure === "age" && !isAge) return undefined;
  line.take("count measure:days_overdue");
  line.takeAll(`duration|speed|aged|measure:${measure}`);
  if (measure !== "time") {
    if (!line.any("person|who")) line.takeAll("role:holder");
    return MEASURE_NAMES.find((name) => name === measure);
  }
  const isAnswer =
    line.any("event:answered|implies:question") || (line.any("type:question") && !line.any("event:closed"));
  // "From raising to closing" and "stay open before they are closed" say no more than "to close".
  line.takeAll(
    `${CLOSING}|status:open|earlier${line.any("person|period") ? "" : "|event:raised|role:holder"}`,
  );
  return isAnswer ? "time_to_answer" : "time_to_close";
}

function takeAmount(line: Line): MeasureName | undefined {
  const isOfChanges = line.any("type:change|status:approved|status:rejected|status:implemented");
  if (line.take("measure:exposure")) return line.takeAll("measure:exposure|measure:cost") && "exposure";
  if (line.takeAll("measure:cost").length > 0) return "cost";
  if (line.take("money:")) return isOfChanges ? "cost" : "exposure";
  const [amount, next] = line.find("amount status|priority|overdue? type|things?") ?? [];
  const noun = amount && line.beside(amount, next ? 2 : 1);
  // "How much questions" is a count, and "how much risk" and "how much have we approved in changes" are not.
  const isCounted =
    isA(noun, "type") &&
    ((noun?.words.endsWith("s") && !noun.lead && !next?.lead) ||
      (/(?:register|log|list)$/.test(noun?.words ?? "") && amount?.words !== "how much"));
  if (amount && !isCounted && line.any("type:risk|type:change")) return isOfChanges ? "cost" : "exposure";
  // "How much is waiting for approval?"
  if (amount && !line.any("type|things") && line.any("status:proposed|status:approved|status:rejected")) {
    line.add("type", "change");
    return "cost";
  }
  if (
    isOfChanges &&
    !line.find("count") &&
    line.says(/\b(?:total|sum) (?:of|for|on)\b|\btotals$|^what (?:do|did|does|would) .* total$/)
  )
    return "cost";
  return line.find("average|total") && line.take("field:score") ? "score" : undefined;
}

/** "Who" is whoever must act, unless a verb gives another role: "who owns", "who raised". */
const WHO: [string, string][] = [
  ["role:owner", "owner"],
  ["role:assignee", "assignee"],
  ["role:holder", "holder"],
  ["event:raised", "raiser"],
  ["event:decided|status:approved|status:rejected", "decider"],
  ["event:closed|event:resolved|measure:exposure|measure:cost|money", "owner"],
];

export const BY_PROGRESS = "open or closed";
const UNGROUPED = "field:due|field:mitigation|field:description|field:score|field:residual";

/** "How many people have something overdue?" */
export function countsAField(line: Line): boolean {
  const [counts, field] = line.terms.filter((term) => !isA(term, "which"));
  return (
    isA(counts, "count") &&
    isA(field, "field:holder|field:owner|field:assignee|field:section|field:project") &&
    /s$|people/.test(field?.words ?? "") &&
    !!line.any("type|overdue|stale|status") &&
    !line.any("by|each|bound|most|least")
  );
}

export function takeGrouping(line: Line, countsGroups = false): string | undefined {
  const fields = line.all("field").filter((field) => !isA(field, UNGROUPED) && !namesValue(line, field));
  const cueOf = (field: Term) =>
    line.beside(field, isA(line.beside(field, -1), "type") && !field.lead ? -2 : -1);
  const isSorting = (field: Term) =>
    isA(field, "field:priority") &&
    (isA(line.beside(field, -1), "most|least|sorted") || line.any("sorted|ranked|number"));
  const cued = (cues: string) => fields.find((field) => isA(cueOf(field), cues) && !isSorting(field));
  const explicit =
    cued("by|each|bound:over") ??
    fields.find(
      (field) =>
        /\b(?:an?|across|between|every|against)(?: the)?$/.test(field.lead) ||
        (isA(line.beside(field, 1), "split|by") && !isA(line.beside(field, 2), "field")) ||
        line.beside(field, 1)?.lead === "wise" ||
        line.says(new RegExp(`\\b${field.words.replace(/\W/g, ".")} wise$`)) ||
        isA(cueOf(field), "all"),
    );
  const [who] = line.find("who") ?? [];
  const isRanking =
    countsGroups || line.find("most|least|ranked|split|versus|order:oldest|order:idle|count|speed");
  const field =
    explicit ?? cued("which") ?? (isRanking && !who ? fields.find((one) => !isSorting(one)) : undefined);
  const isPlace = !line.any("project") && line.find("where") && line.any("most|least|measure");
  const by = field?.value ?? (who ? "holder" : isPlace ? "section" : undefined);
  if (!by) return undefined;

  const cue = field && cueOf(field);
  line.place(field, isA(cue, "by|each|bound") ? cue : undefined);
  // "Who is our biggest risk owner?"
  const role =
    who && !field
      ? line.all("field").find((one) => isA(one, "field:owner|field:assignee|field:raiser|field:decider"))
      : undefined;
  if (role) {
    line.place(role, who);
    return role.value;
  }
  if (by === "holder" || by === "owner" || by === "assignee" || by === "raiser")
    line.takeAll("who|field:holder");
  line.takeAll(`field:${by}`);
  return by === "holder" ? roleAskedFor(line) : by === "progress" ? BY_PROGRESS : by;
}

/** "High priority" and "the Data section" are conditions. */
function namesValue(line: Line, field: Term): boolean {
  const before = line.beside(field, -1);
  const after = line.beside(field, isA(line.beside(field, 1), "not") ? 2 : 1);
  const kind = field.value;
  return (
    (isA(before, kind) && !field.lead) ||
    (isA(after, kind) &&
      !isA(before, "by|each") &&
      (!isA(before, "which") || !!field.lead) &&
      /^(?:is|of|)$/.test(after?.lead ?? ""))
  );
}

function roleAskedFor(line: Line): string {
  if (line.says(/^from whom?\b/) && !line.any("role")) return "raiser";
  const named = line.any("person") && !line.any("versus|or");
  const [concepts, role = "holder"] =
    WHO.find(([one]) => line.any(one) && !(named && one === "event:raised" && line.any("by"))) ?? [];
  if (concepts?.startsWith("role")) line.takeAll(concepts);
  // Most items have no assignee, and are on their owner's plate.
  return role === "assignee" && !line.any("type:question") ? "holder" : role;
}

const SIDES = {
  priority: "priority",
  section: "section",
  involving: "holder",
  owner: "owner",
  assignee: "assignee",
  raiser: "raiser",
  decider: "decider",
  type: "type",
  strategy: "strategy",
  status: "status",
};

/** To set values of one condition side by side is to group by it: "high vs low", "more in May or in June". */
export function takeSides(line: Line, isFigure: boolean): string | undefined {
  const isCompared = line.any("versus|compared|split|bound:over|bound:under");
  if (!isCompared && !isFigure) return undefined;
  const periods = (["raised", "closed", "decided", "due"] as const)
    .map((name) => line.wanted(name))
    .find(({ length }) => length > 1);
  const several = keysOf(SIDES).find(
    (name) =>
      line.wanted(name).filter((one) => one !== "any").length > (isCompared || name !== "priority" ? 1 : 2),
  );
  const own = Object.entries(line.filter.fields ?? {}).find(([, terms]) => [terms].flat().length > 1)?.[0];
  const unit = periods?.every((one) => /week$/.test(one))
    ? "week"
    : periods?.every((one) => /^(?:\w+ month|[a-z]+)$/.test(one) && !/day$/.test(one))
      ? "month"
      : undefined;
  const isProgress =
    line.wanted("status").length === 2 &&
    line.wanted("status").includes("open") &&
    line.wanted("status").some((one) => /^(?:done|resolved|answered)$/.test(one));
  const by = unit ?? (several === "status" && isProgress ? BY_PROGRESS : several && SIDES[several]) ?? own;
  if (by) line.takeAll("versus|bound:over|bound:under|count");
  return by;
}

const SORTS: [string, string][] = [
  ["field:residual", "residual"],
  ["field:score", "score"],
  ["field:priority", "priority"],
  ["field:due", "due"],
  ["event:due", "due"],
];

/** The order of a list, and how much of it is wanted: "the 3 oldest", "top 5 by score", "by due date". */
export function takeOrder(line: Line): void {
  const [order] = line.take("order") ?? [];
  const isRanked = line.find("most|sorted|ranked") || line.find("by field:score|field:residual|field:due");
  const [field, sort] = (isRanked && SORTS.find(([concept]) => line.find(concept))) || [];
  const isWorst = line.all("most").some((most) => line.isShaded(most, "size")) || line.find("ranked|sorted");
  // "The last issue that we closed" is not the last that was raised.
  const isLastEnded = order?.value === "newest" && line.any(`${CLOSING}|status:reached|status:approved`);
  const chosen =
    (isLastEnded ? "changed" : order?.value) ??
    line.filter.sort ??
    sort ??
    (isWorst ? "priority" : undefined);
  if (!chosen) return;
  line.filter.sort = chosen;
  line.takeAll(`most|sorted|ranked|by|order:${chosen}${field ? `|${field}` : ""}`);
  const [top] = line.take("number") ?? [];
  if (top) line.filter.top = numberOf(top);
  else if (
    line.says(
      /\b(?:worst|top|next|recent|last|\w+est) (?:\w+ ){0,2}(?:risk|issue|action|question|milestone|decision|change|item|thing)\b(?! (?:log|register|items|requests))/,
    )
  )
    line.filter.top = 1;
}
