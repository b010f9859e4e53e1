// Where the words round an item's are chat, no phrase reads whole. The network then points at values, and code reads them.

import { MONTHS } from "../../register/dates/time-words.ts";
import { FIELDS } from "../../register/items/fields.ts";
import { STEP_TYPE } from "../../register/items/record-types.ts";
import { refsIn } from "../../register/items/refs.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import type { Typed } from "../../register/proposals/requests.ts";
import type { Role } from "../labels.ts";
import { isNegated } from "../negation.ts";
import { type Stretch, wordCount } from "../sentences.ts";
import type { Span } from "../tagger.ts";
import { prioritiesIn } from "../vocabulary.ts";
import { plainForm } from "../words.ts";
import { has, link, score } from "./phrase-forms.ts";
import type { Given } from "./phrases.ts";
import { peopleNamed } from "./roster.ts";
import { dayFrom, moneyFrom, priorityFrom, type Setting, sectionFrom, stepFrom } from "./values.ts";

type Hint<Value = string | number> = (typed: string, setting: Setting) => Value | undefined;

/** A question is put to someone, so a name beside one is its assignee. */
const fieldOf = (role: Role, { type }: Setting) =>
  role === "owner" && type === "question" ? "assignee" : role;

const person: Hint<string> = (typed, setting) => {
  const [only, ...others] = peopleNamed(
    setting,
    typed.replace(/'(?:s|ll)?$| (?:will|can|is)$/, "").replace(/^(?:my|ill|i'm)$/i, "me"),
  );
  return others.length === 0 ? only : undefined;
};

/** Each with the words that its sentence must have too. */
const HINTS: Partial<Record<Role, [Hint, RegExp]>> = {
  owner: [
    person,
    /\b(?:own\w*|for|give|take|lead|look|deal|sort|fix|handle|on it|with|mine|have|care|name|against|find out|respond|chas\w+|watch\w*|hers|his)\b/i,
  ],
  assignee: [person, /\b(?:assign\w*|ask|for|answer|respond|find out)\b/i],
  due: [
    (typed, setting) =>
      dayFrom(setting, typed.replace(/^(\d\d?\.\d\d)$/, "$1.")) ?? dayFrom(setting, `in ${typed}`),
    /\b(?:due|by|before|within|deadline|until|needs?|promised|expect\w*|in \d)\b/i,
  ],
  priority: [(typed) => priorityFrom(typed) ?? loosePriority(typed), /./],
  response: [
    (typed, { type }) => (type === "risk" && wordCount(typed) > 2 ? typed : undefined),
    /\b(?:mitigat|plan|fall ?back)/i,
  ],
  cost: [
    (typed, setting) => (has(setting, "cost") ? moneyFrom(typed, false) : undefined),
    /cost|worth|price/i,
  ],
  likelihood: [
    (typed, setting) => stepFrom(setting, "likelihood", typed.replace(/(?<=\d) likely$/i, "")),
    /likel|prob|chance/i,
  ],
  impact: [(typed, setting) => stepFrom(setting, "impact", typed), /impact|severity/i],
  section: [(typed, setting) => sectionFrom(setting, typed), /./],
};

/** "Important", "no big deal". Words that weigh one level against another are left alone. */
function loosePriority(typed: string): string | undefined {
  if (/^(?:no|not|nothing)\b/i.test(typed))
    return /urgent|pressing|deal|major|hurry|rush|important/i.test(typed) ? "low" : undefined;
  const [only, ...others] = /\b(?:than|as)\b/i.test(typed) ? [] : prioritiesIn(typed);
  return others.length === 0 ? only : undefined;
}

const LINKS: Partial<Record<Role, keyof Typed | "parent">> = {
  link: "links",
  parent: "parent",
  blocks: "blocks",
  blocked_by: "blockedBy",
};

const HEDGING = /^(?:(?:oh|um+|erm?|maybe|perhaps|probably|say|about|and|a|fairly|quite|pretty) )+(?=\S)/i;

/** The field that a span gives, if code can read its words. */
export function hintOf(setting: Setting, { role, text }: Span): Given | undefined {
  const typed = role === "response" ? text : plainForm(text);
  if (role === "score" && has(setting, "likelihood")) return score("likelihood", "impact")(typed, setting);
  if (LINKS[role]) return link(LINKS[role])(typed, setting);
  const [read] = HINTS[role] ?? [];
  const value = read?.(typed, setting) ?? read?.(typed.replace(HEDGING, ""), setting);
  return value ? { [fieldOf(role, setting)]: value } : undefined;
}

/** Where the network is this sure of a value, its sentence needs no word that names the field. */
const BEYOND_DOUBT = 0.7;

/** In "say 3 and 2" or "a three and a three", the two steps come in the order of a score. */
export function inScoreOrder(spans: Span[]): Span[] {
  const steps = spans.filter(
    ({ role, text }) =>
      /^(?:likelihood|impact)$/.test(role) && /^(?:and )?(?:a )?(?:\d|one|two|three|four|five)$/i.test(text),
  );
  const [first, second, ...more] = steps;
  if (!first || !second || more.length > 0) return spans;
  const roleOf = (span: Span): Role =>
    first.role !== second.role ? span.role : span === first ? "likelihood" : "impact";
  return spans.map((span) => (steps.includes(span) ? { ...span, role: roleOf(span), clarity: 1 } : span));
}

/** The fields that are pointed at in these stretches of `text`. Their words stay in the description. */
export function hintedIn(setting: Setting, text: string, stretches: Stretch[], spans: Span[]): Given[] {
  return spans.flatMap((span) => {
    const {
      role,
      clarity = 0,
      words: [first],
    } = span;
    const stretch = stretches.find((one) => first && one.start <= first.start && first.start < one.end);
    const isMeant =
      stretch && (clarity >= BEYOND_DOUBT || HINTS[role]?.[1].test(text.slice(stretch.start, stretch.end)));
    const given = isMeant ? hintOf(setting, span) : undefined;
    // Nobody puts a question to themselves.
    return given && !(given.assignee === "me" && setting.type === "question") ? [given] : [];
  });
}

/** In "Kofi has kindly offered to take the photos", the title keeps the name of who will do it. */
export function doerHinted(setting: Setting, text: string, { start }: Stretch, spans: Span[]): Given[] {
  const end = spans.find(({ role }) => role === "title")?.words[0]?.start ?? start;
  const people = spans.filter(
    ({ role, clarity = 0 }) => /owner|assignee/.test(role) && clarity >= BEYOND_DOUBT,
  );
  const isDone = setting.type === STEP_TYPE || setting.type === "question";
  return isDone && !isNegated(text.slice(start, end))
    ? hintedIn(setting, text, [{ start, end }], people)
    : [];
}

const NAME = String.raw`(?:(?:[Tt]he|our) )?\p{Lu}[\p{L}&]+(?: \p{Lu}[\p{L}&]+){0,2}`;
const PARTY = new RegExp(
  String.raw`(?:(?:[Ww]aiting (?:on|for)|[Dd]epend\w* (?:on|upon|of)|[Rr]el(?:y|ying|iant) on|[Nn]eeds?) (${NAME}|the \p{L}+(?: team)?)(?= for | to |,)|from (${NAME}))`,
  "u",
);

/** "Waiting on Acme for the keys" and "the keys from Acme" say whom, whatever the network made of the name. */
export function partyNamed({ type }: Setting, text: string): Given {
  const [, before, after] = (type && FIELDS.party.types.includes(type) && PARTY.exec(text)) || [];
  const party = (before ?? after)?.replace(/(?:^| )(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day$/, "");
  return party && !MONTHS.includes(party.toLowerCase()) ? { party } : {};
}

const ANSWER_WANTED =
  /\b(?:needs?|wants?|ask) (?:\S+ ){0,3}to (?:tell \w+|let \w+ know|know|confirm|decide|say|find out) by ([^,;.?]{3,25}?),? (?:wh(?:ether|at|o|ich|en|ere|y)|if|how)\b/i;

/** In "we need to know by Friday whether it fits", the day is when the answer is due. */
export function answerDue(setting: Setting, text: string): Given {
  const match = setting.type === "question" || setting.type === STEP_TYPE ? ANSWER_WANTED.exec(text) : null;
  const due = match?.[1] && !isNegated(text.slice(0, match.index)) && dayFrom(setting, match[1]);
  return due ? { due } : {};
}

/** The network can end a name too soon, as in "council IT to open it". */
const REST_OF_NAME = /^(?:\p{Lu}[\p{L}&]+|team|department|dept|office)(?= to\b| for\b)/u;

/** What an action is for, on whom a dependency depends, and who took a decision and when. The title keeps those words too. */
export function partiesIn(setting: Setting, type: ItemType, spans: Span[]): Given {
  const named = (name: "party" | "decider") => {
    const at = FIELDS[name].types.includes(type) ? spans.findIndex(({ role }) => role === name) : -1;
    const [rest] = (name === "party" && REST_OF_NAME.exec(spans[at + 1]?.text ?? "")) || [];
    return spans[at] && [spans[at].text, rest].filter(Boolean).join(" ");
  };
  const [party, decider] = [named("party"), person(plainForm(named("decider") ?? ""), setting)];
  const isAskedFor = spans.some(({ text }) => /\b(?:asked|requested|wants)\b/i.test(text));
  const said = /\b(?:decided|agreed) (yesterday|(?:on|last) \w+day)\b/i.exec(
    spans.map(({ text }) => text).join(" "),
  )?.[1];
  const day =
    FIELDS.decidedOn.types.includes(type) && (spans.find(({ role }) => role === "raised")?.text ?? said);
  const decidedOn = day && dayFrom(setting, plainForm(day), "past");
  const parent = spans.find(({ role }) => role === "parent")?.text;
  const belongsTo = type === STEP_TYPE ? refsIn(parent ?? "") : [];
  return {
    ...(belongsTo.length > 0 && { belongsTo }),
    ...(decidedOn && { decidedOn }),
    ...(party && wordCount(party) <= 5 && { party }),
    ...(decider && decider !== "me" && !isAskedFor && { decider }),
  };
}

/** Whether the network sees a field in words that code took for none. */
export function hasUnreadField(spans: Span[], item: Typed): boolean {
  const isRead = (role: string) =>
    role in item || (/owner|assignee/.test(role) && ("owner" in item || "assignee" in item));
  return spans.some(({ role }) => (role in HINTS || /^(?:decider|visibility)$/.test(role)) && !isRead(role));
}
