// The phrases that give a field, such as "due Friday". A field is set only where one of these reads whole.

import { capitalize, fold } from "../../base/text.ts";
import { STEP_TYPE } from "../../register/items/record-types.ts";
import { refsIn } from "../../register/items/refs.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { splitEstimate } from "../../register/method/amounts.ts";
import { asksToShare, isAside } from "../sharing.ts";
import { numbersIn, prioritiesIn, strategiesIn } from "../vocabulary.ts";
import { LOOSE_TYPE_WORDS, onlyAsksToLog, RAISING_VERBS, SINGULAR, THE_LOG } from "./asking-to-log.ts";
import {
  both,
  cost,
  due,
  type Form,
  field,
  form,
  type Given,
  harm,
  has,
  isChange,
  link,
  named,
  type Phrase,
  person,
  priority,
  type Read,
  type Standing,
  score,
  section,
  step,
  sticky,
} from "./phrase-forms.ts";
import { dayFrom, milestoneDayFrom, milestoneFrom, moneyFrom, priorityFrom, type Setting } from "./values.ts";

export type { Given, Phrase };

const typeWord: Read = (typed) => {
  const [, adjective = "", word] =
    /^(?:(\w+)(?:[ -]priority)? )??(\w+(?: item| request)?)$/.exec(fold(typed)) ?? [];
  const type = SINGULAR.get(word ?? "");
  const level = priorityFrom(adjective);
  if (!type || (adjective && !level && adjective !== "new")) return undefined;
  return { type, asked: true, ...(level && { priority: level }) };
};

const shares: Read = (typed) =>
  asksToShare(typed) && refsIn(typed).length === 0 ? { visibility: "shared" } : undefined;

/** What is said of a risk or an issue may itself end in a day: "it may not be ready by Friday". */
const STATEMENTS: (ItemType | undefined)[] = ["risk", "issue", "decision", "assumption", "lesson", undefined];
const forDeeds = (otherwise: Standing) => (setting: Setting) =>
  STATEMENTS.includes(setting.type) || setting.type === "question" ? otherwise : "end";

const IT = "(?: it| this| that| them| both| one| this one)?";
const IS =
  "(?: ?[:=] ?| (?:(?:is|of|at|to|about|around|roughly|maybe|probably|a|say|assessed|should be|will be) )*)";
const TAKES = `(?:to|will|'ll|should|can|could|would|is to|is going to|needs? to)(?: probably| please)? (?:own|lead|take|handle|look|fix|sort|pick|chase|answer|deal|investigate|do(?! with)|drive|check|confirm|know|watch|manage)${IT}(?: (?:up|into|at|after|with|on|out))?${IT}`;
const LIKELIHOOD = "(?:likel[iy]hood|probability|prob|chance)";

const FORMS: Form[] = [
  named(`(?:owner|owned by|responsible)${IS}…`, "end", person("owner", true)),
  named(`(?:give|hand|pass)${IT}(?: over)? to …`, "end", person("owner", true)),
  named(`assign(?:ed|ee)?${IT}(?: to | is |: ?| )…`, "end", person("assignee", true)),
  named(`… ?(?:${TAKES})`, "pause", person("either")),
  named("… (?:to own|owns|(?:is|as) (?:the )?owner|owner|is on it|has it)", "pause", person("owner", true)),
  named("…(?:'s|'m) on it", "pause", person("owner")),
  named("(?=im )…", "pause", (typed) => (/^im on it$/i.test(typed) ? { owner: "me" } : undefined)),
  named(
    "…,? (?:can|could|would) you (?:please )?(?:take|pick up|own) (?:it|this|that)(?: one)?(?: back| over| on| up)?",
    "pause",
    person("owner"),
  ),
  form("(?:both|all|each) (?:are )?(?:for|to|with) …", "end", person("either", true)),
  form(`(?:for|to|with|on|put${IT} (?:on|with|against)) …`, "pause", person("either")),
  form("(?:ask|(?:for )?(?:the )?attention of|fao|attn:?) …", "pause", person("either")),
  named(
    "(?:ask|(?:question|query|doubt) (?:for|to|over to|in front of)|give(?= \\S+ (?:un)?till? )) …",
    "pause",
    (typed, setting) =>
      setting.type === "question" && !/^(?:me|i)$/i.test(typed)
        ? person("assignee")(typed, setting)
        : undefined,
  ),
  form("(?=@)…", "end", person("either")),
  form("…(?:'s(?: one)?)?", "alone", person("either")),
  form("…", "pause", (typed) =>
    /^(?:no (?:owner|one)|unowned|unassigned|nobody)(?: yet)?$/i.test(typed)
      ? { clear: ["owner"] }
      : undefined,
  ),
  named("(?:(?:decided|agreed|approved|made) by|decider:?) …", "pause", person("decider")),
  named(
    "(?:for )?… (?:decides|approves|to (?:decide|approve|sign off)|will decide)",
    "pause",
    (typed, setting) => (isChange(setting) ? person("decider")(typed, setting) : undefined),
  ),
  form("(?=(?:asked for|requested) by )…", "pause", (typed, setting) =>
    isChange(setting) && / by \S/.test(typed) ? { note: capitalize(typed) } : undefined,
  ),
  form(
    "(?:(?:decided|agreed|made) (?:on )?|(?<=(?:decided|agreed|made) by \\S{1,20} )on )…",
    "pause",
    (typed, setting) =>
      has(setting, "decidedOn")
        ? field("decidedOn", () => dayFrom(setting, typed, "past"))(typed, setting)
        : undefined,
  ),

  named(
    `(?:due(?: date)?|deadline|target date|eta|(?:needed|required|check) by)${IS}(?:(?:by|on|for) )?…`,
    "end",
    due,
  ),
  form(
    "(?:by|before|b4|until|till?|no later than) …",
    (setting) => (setting.type === "question" ? "end" : forDeeds("pause")(setting)),
    due,
  ),
  named(
    "due (?:(?:by|before|for|at) )?…",
    "end",
    field("due", (typed, setting) => milestoneDayFrom(setting, typed)),
  ),
  form(
    "(?:by|before|in time for|no later than) …",
    forDeeds("pause"),
    field("due", (typed, setting) => milestoneDayFrom(setting, typed)),
  ),
  form(
    String.raw`(?=\w+ (?:day|week|month)s? (?:before|after|ahead of) )…`,
    forDeeds("pause"),
    field("due", (typed, setting) => milestoneDayFrom(setting, typed)),
  ),
  // A bare "3 days" is what a change adds, and a bare "week 4" may be the term's or the project's. A risk's "3/4" is its score.
  form("(?:on )?…", forDeeds("alone"), (typed, setting) =>
    (isChange(setting) && /^\d+ .*(?:day|week)s?$/i.test(typed)) ||
    (setting.type === "risk" && /^[1-5]\/[1-5]$/.test(typed)) ||
    /\bweek \d/i.test(typed)
      ? undefined
      : due(typed, setting),
  ),
  form("(?:for|until|expected|target|within) …", "pause", due),

  named(`(?:priority|prio|pri|severity)${IS}…`, "end", priority),
  named(`pri(?:o|ority)?${IS}(?=[1-4])…`, "end", (typed, setting) => priority(`p${typed}`, setting)),
  named(
    "…[ -](?:priority|prio|pri|severity)",
    "end",
    field("priority", (typed) =>
      typed.includes(" ") ? priorityFrom(typed) : prioritiesIn(typed.replace(/^\w$/, ""))[0],
    ),
  ),
  form(
    `(?:(?:make|mark|call|set)${IT}(?: as| to)?|(?:it'?s|it is|this is|that'?s|i'd say))(?: (?:pretty|quite|fairly|really))? …`,
    "pause",
    priority,
  ),
  named(
    "(?:knock|bump|take|move|drop|raise|lower|put|bring|downgrade|upgrade) (?:it|this|that)(?: one)?(?: up| down)? to …",
    "pause",
    priority,
  ),
  form("(?:pretty|quite|fairly|very) …", "pause", (typed) =>
    /^(?:serious|important)$/i.test(typed) ? { priority: "high" } : undefined,
  ),
  form("…(?:,? not (?:low|medium|high|critical|urgent))?", "alone", priority),

  named(`residual(?: score)?${IS}…`, "end", score("residualLikelihood", "residualImpact", "x|by|\\*|/")),
  named(`(?:scored?|scores|rated?|rating)${IT}${IS}…`, "end", score("likelihood", "impact", "x|by|\\*|/")),
  form("…", ({ type }) => (type === "risk" ? "end" : "alone"), score("likelihood", "impact")),
  form("…", "alone", (typed, setting) =>
    setting.type === "risk" && /^[1-5]\D+[1-5]$/.test(typed)
      ? score("likelihood", "impact", "/|on|and")(typed, setting)
      : undefined,
  ),
  named(`residual ${LIKELIHOOD}${IS}…`, "end", step("residualLikelihood", "likelihood")),
  named(`residual impact${IS}…`, "end", step("residualImpact", "impact")),
  named(`(?:${LIKELIHOOD} and impact|impact and ${LIKELIHOOD})(?: are)?(?: both)?${IS}…`, "end", both),
  named(`… (?:for )?(?:both )?${LIKELIHOOD} and impact`, "pause", both),
  named(`${LIKELIHOOD}${IS}…`, "end", step("likelihood", "likelihood")),
  named(`(?:impact|consequence|severity)${IS}…`, "end", step("impact", "impact")),
  named(`… (?:for |on )?${LIKELIHOOD}`, "pause", step("likelihood", "likelihood")),
  named("… (?:for |on )?impact", "pause", step("impact", "impact")),
  form("(?=(?:\\w+ )?(?:un)?likely|almost certain)…", "pause", step("likelihood", "likelihood")),
  // Only beside a likelihood: in "if it floods, it would be a disaster" these words are the risk's own.
  form(
    "(?<=(?:likely|certain|possible),? (?:and|but) (?:it |that )?)(?:would|could|will|it'd) …",
    "pause",
    harm,
  ),
  form("l[ :=]?(?=\\d)…", "alone", step("likelihood", "likelihood")),
  form("i[ :=]?(?=\\d)…", "alone", step("impact", "impact")),

  named(`(?:costs?|costing|price|exposure|worth)(?: us)?${IS}…`, "pause", cost(true)),
  named(`(?:costs?|costing|price)(?: us)?${IS}…`, "pause", (typed, setting) => {
    const parts = has(setting, "cost") ? Object.values(splitEstimate(typed) ?? {}) : [];
    return parts.length === 3 && parts.every((part) => moneyFrom(part, true)) ? { cost: typed } : undefined;
  }),
  form("(?:for|at) …", "end", (typed, setting) =>
    isChange(setting) ? cost(false)(typed, setting) : undefined,
  ),
  form("(?:(?:adds?|plus|about|takes) |\\+)?…(?: more| extra)? weeks?", "pause", (typed, setting) =>
    isChange(setting) && /^(?:\d{1,3}|[a-z]+)$/i.test(typed) && numbersIn(typed)[0]
      ? { days: (numbersIn(typed)[0] ?? 0) * 7 }
      : undefined,
  ),
  form("\\+?…", "alone", (typed, setting) =>
    isChange(setting) && /^\d{1,4}d$/.test(typed) ? { days: Number.parseInt(typed, 10) } : undefined,
  ),
  form("…(?: at stake)?", "alone", (typed, setting) => cost(isChange(setting))(typed, setting)),
  form(
    "(?:(?:adds?|plus|about|takes) |\\+)?…(?: more| extra)?(?: working)? days?",
    "pause",
    (typed, setting) =>
      has(setting, "days") && setting.type && /^\d{1,4}$/.test(typed) ? { days: Number(typed) } : undefined,
  ),
  named(`(?:section|workstream|category)${IS}…`, "end", section),
  named(
    `(?:(?:file|put|stick|pop) (?:it|this|that)|(?:it|this|that) (?:goes|belongs)) (?:under|in) (?:the )?…(?: section| workstream)?`,
    "end",
    section,
  ),
  form(
    `(?:(?:file[d]?|put|stick|pop)${IT} )?(?:under|in|for) (?:the )?…(?: section| workstream| area)?`,
    "pause",
    section,
  ),
  named("(?:under|in|for) the … (?:section|workstream)", "pause", section),
  form("…(?: section| workstream)?", "alone", section),
  form("to (?:the )?… (?:section|workstream)", "alone", section),
  named(
    `strategy${IS}…`,
    "pause",
    field("strategy", (typed) => (/^\w+$/.test(typed) ? strategiesIn(typed)[0] : undefined)),
  ),

  named(`(?:(?:link(?:ed)?|tie|connected)${IT}|relate[sd]?) (?:to|with) …`, "end", link("links")),
  form("(?:belongs to|part of|under) …", "pause", link("belongsTo")),
  form("(?:on|for|to|against|re|see) …", "pause", link("parent")),
  form("(?:blocks|blocking) …", "pause", link("blocks")),
  form(
    "(?:blocks|blocking) …",
    "pause",
    field("blocks", (typed, setting) => milestoneFrom(setting, typed)),
  ),
  form("blocked by …", "pause", link("blockedBy")),

  form(
    `(?:${RAISING_VERBS})${IT}(?: please)?(?: down| up| in)?(?: ${THE_LOG})?(?: as| like)? (?:an? )?…`,
    "pause",
    typeWord,
  ),
  form(`(?:${RAISING_VERBS})${IT}(?: ${THE_LOG})? as …`, "pause", (typed) =>
    priorityFrom(typed) ? { asked: true, priority: priorityFrom(typed) } : undefined,
  ),
  form("…(?: please)", "alone", typeWord),
  form(
    "(?:as|it'?s|that'?s|this is|call it|make it) an? …(?: for the (?:list|log|register))?",
    "pause",
    (typed, setting) => (LOOSE_TYPE_WORDS.has(fold(typed)) ? undefined : typeWord(typed, setting)),
  ),
  form("…", "pause", (typed) => (onlyAsksToLog(typed) ? { asked: true } : undefined)),
  form("…", "pause", (typed) => (isAside(typed) ? { visibility: "internal" } : undefined)),
  // In an action, "and make it visible to the client" may be the rest of the task.
  form("(?=make (?:it|this) )…", ({ type }) => (type === STEP_TYPE ? "alone" : "end"), shares),
  form("…", "alone", shares),
];

const LONGEST_VALUE_WORDS = 6;
const COST_RANGE =
  /^(?:\S+ (?:low|best case)|(?:low|best case) \S+), (?:\S+ likely|(?:most )?likely \S+), (?:\S+ (?:high|worst case)|(?:high|worst case) \S*\w)/i;

/** Where a value that starts here could end, furthest first. Only a range of costs crosses a pause. */
function endsFrom(text: string, start: number): number[] {
  const [run = ""] =
    /^(?:(?![,;:!?.](?:\s|$)| -+ |[()[\]|\n]).){1,80}/su.exec(text.slice(start, start + 82)) ?? [];
  const ends = [...run.matchAll(/(?<=[\p{L}\p{N}])(?=\s|$|'(?:s|ll)\b|-pri)/gu)].map(
    ({ index }) => start + index,
  );
  const isWhole = (end: number) => !/^[\p{L}\p{N}]/u.test(text.slice(end, end + 1));
  const [range] = COST_RANGE.exec(text.slice(start, start + 82)) ?? [];
  return [
    ...(range ? [start + range.length] : []),
    ...ends.filter(isWhole).slice(0, LONGEST_VALUE_WORDS).reverse(),
  ];
}

function endOf(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** Every phrase that starts here, longest first. `text` is in its plain form. */
export function phrasesAt(setting: Setting, text: string, at: number): Phrase[] {
  const phrases = FORMS.flatMap(({ before, read, after, standing, isNamed }) => {
    const start = endOf(before, text, at);
    if (start === undefined) return [];
    return endsFrom(text, start).flatMap((valueEnd): Phrase[] => {
      const end = after ? endOf(after, text, valueEnd) : valueEnd;
      const given = end !== undefined && read(text.slice(start, valueEnd), setting);
      if (!given || end === undefined) return [];
      return [{ end, given, isNamed, standing: typeof standing === "string" ? standing : standing(setting) }];
    });
  });
  return [...phrases, ...ownFieldAt(setting, text, at)].sort((one, other) => other.end - one.end);
}

/** One of the team's own fields, by its name, with the words up to the next pause. */
function ownFieldAt({ fields }: Setting, text: string, at: number): Phrase[] {
  return fields.flatMap((name): Phrase[] => {
    if (fold(text.slice(at, at + name.length)) !== fold(name)) return [];
    const start = endOf(OWN_JOINER, text, at + name.length);
    const [end] = start === undefined ? [] : endsFrom(text, start);
    if (!end) return [];
    const standing = text.slice(at, start).includes(":") ? "end" : "alone";
    return [{ end, standing, given: { fields: { [name]: text.slice(start, end) } } }];
  });
}

const OWN_JOINER = sticky(" ?[:=] ?| (?:is )?");
