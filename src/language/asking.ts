// Which items a change to several is about: "give Sam's overdue actions to Mei".
import type { Scope } from "../register/access/scope.ts";
import { timeWords } from "../register/dates/dates.ts";
import { matchNames } from "../register/lookup.ts";
import type { ConditionName } from "../register/operations/conditions.ts";
import { type FilterRequest, type Term, termOf } from "../register/operations/filter-request.ts";
import { sectionNamed } from "./fields.ts";
import type { Role } from "./labels.ts";
import { endsAwaited, isNegated } from "./negation.ts";
import type { Parts } from "./parts.ts";
import type { Situation } from "./situation.ts";
import { lateIn, prioritiesIn, statusesIn, typesIn } from "./vocabulary.ts";
import { plainForm } from "./words.ts";

type ReadSpan = (typed: string, parts: Parts) => string[];

const people: ReadSpan = (typed, parts) => parts.people(typed);
const due: ReadSpan = (typed) => [
  lateIn(typed).length > 0 && !/\d/.test(timeWords(typed)) ? "overdue" : typed,
];
const priorities: ReadSpan = (typed) => {
  const named = prioritiesIn(typed);
  // Of several items "urgent" is a loose word, and "high" takes in critical.
  if (/urgent|top/i.test(typed)) return ["high"];
  if (named.join() !== "medium") return named;
  if (/above|higher|up|\+|least/i.test(typed)) return ["medium", "high"];
  return /below|lower|less/i.test(typed) ? ["medium", "low"] : named;
};
const sections: ReadSpan = (typed, parts) => {
  const whole = sectionNamed(parts, typed);
  return whole
    ? [whole]
    : typed.split(/,| (?:and|or) /i).map((one) => sectionNamed(parts, one) ?? one.trim());
};

const READERS: Partial<Record<Role, [ConditionName, ReadSpan]>> = {
  type: ["type", typesIn],
  status: ["status", readStatuses],
  person: ["involving", people],
  raiser: ["raiser", people],
  from_priority: ["priority", priorities],
  from_section: ["section", sections],
  from_due: ["due", due],
};

/** The filter of a change to several items. */
export function readSelection(situation: Situation, parts: Parts): FilterRequest {
  const filter = readConditions(situation, parts);
  const status = [filter.status ?? []].flat().filter((one) => one !== "any");
  return { ...filter, status: status.length > 0 ? status : parts.kind === "reopen" ? "done" : "open" };
}

function readConditions({ scope }: Situation, parts: Parts): FilterRequest {
  const conditions: Partial<Record<ConditionName, Term[]>> = {};
  const or = new Set<ConditionName>();
  let last: { name: ConditionName; negated: boolean } | undefined;
  let [negating, joining, listing] = [false, false, false];
  const ofProject = parts.spans("person", "section").filter(({ text }) => namesProject(scope, parts, text));
  for (const span of ofProject) parts.explain(span);
  for (const span of parts.tagging.spans.filter((one) => !ofProject.includes(one))) {
    const typed = plainForm(span.text);
    if (span.role === "not" || span.role === "or") parts.explain(span);
    negating ||= span.role === "not";
    joining ||= span.role === "or";
    const [name, read] = READERS[span.role] ?? [];
    const values = read?.(typed, parts) ?? [];
    if (!name || values.length === 0) {
      listing = /^(?:,|or|and|nor)$/i.test(typed);
      continue;
    }

    parts.explain(span);
    // "Not Sam or Mei" rules out both.
    const carried: boolean = listing && last?.name === name && last.negated;
    const isAwaited = name === "status" && endsAwaited(parts.message.slice(0, span.words.at(-1)?.end));
    const own = isAwaited || (["priority", "status"].includes(name) && isNegated(typed));
    const negated: boolean = negating || carried || own;
    conditions[name] = [...(conditions[name] ?? []), ...values.map((value) => termOf(value, negated))];
    if (joining && last && last.name !== name) or.add(last.name).add(name);
    last = { name, negated };
    [negating, joining, listing] = [false, false, false];
  }
  return { ...conditions, ...(or.size > 0 && { or: [...or] }) };
}

/** "On Atlas" is no condition, unless a person or a section has that name too. */
function namesProject({ project }: Scope, { names }: Parts, typed: string): boolean {
  const fits = (some: string[]) => matchNames(typed, some, (name) => [name]).length > 0;
  return fits([project.name]) && !fits([...names.people, ...names.sections]);
}

function readStatuses(typed: string): string[] {
  const named = statusesIn(typed);
  if (named.length > 1 && named.includes("any")) return named.filter((one) => one !== "any");
  return named.includes("in_progress") && !/progress/i.test(typed) ? [...named, "mitigating"] : named;
}
