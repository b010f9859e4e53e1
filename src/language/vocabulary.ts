// Words for values from a closed set. The network has already said which set a span is from.

import { respell } from "../base/spelling.ts";
import { fold } from "../base/text.ts";
import type { FieldName } from "../register/items/fields.ts";
import { TYPES } from "../register/items/record-types.ts";
import { wordsFor } from "../register/items/vocabulary.ts";
import { PRIORITIES, type Priority, Status } from "../register/items/workflow.ts";
import { isNegated } from "./negation.ts";
import { wordCount } from "./sentences.ts";
import { mendSlip, plainForm } from "./words.ts";

/** Finds the values that some words name, in the table's order. Each entry lists its words and phrases. */
function vocabulary<T extends string>(table: [T, string][], mend = respell) {
  const entries = table.map(([value, words]) => ({ value, phrases: words.split(/,\s+/) }));
  const known = [
    ...new Set(entries.flatMap(({ phrases }) => phrases.flatMap((phrase) => phrase.split(" ")))),
  ];
  return (typed: string): T[] => {
    const words =
      fold(plainForm(typed))
        .replaceAll("'", "")
        .match(/[\p{L}\p{N}]+/gu) ?? [];
    let rest = ` ${words.map((word) => mend(word, known)).join(" ")} `;
    const found = entries.filter(({ phrases }) => {
      const before = rest;
      rest = phrases.reduce((left, phrase) => left.replaceAll(` ${phrase} `, " | "), rest);
      return rest !== before;
    });
    return [...new Set(found.map(({ value }) => value))];
  };
}

export function isSwitchedOff(typed: string): boolean {
  return isNegated(typed) || /\b(?:stop|off|disable|cancel|pause|mute|silence)\b/i.test(typed);
}

/** The register's own words for each value, and those that mean it only within a sentence. */
function entries<T extends string>(
  values: readonly T[],
  loose: Partial<Record<T, string>> = {},
): [T, string][] {
  return values.map((value) => [value, [...wordsFor(value), loose[value] ?? value].join(", ")]);
}

export const typesIn = vocabulary(
  entries(TYPES, {
    risk: "worries, concerns",
    issue: "fault, faults, blockers",
    decision: "decide, decided",
    assumption: "assuming, assumed, assume",
    dependency: "depending, depend, dependent",
    // A type's initial is a word like any other in a sentence.
  }).map(([type, words]) => [type, words.replace(/, \w(?=,)/g, "")]),
  mendSlip,
);

export const prioritiesIn = vocabulary(
  entries(PRIORITIES.toReversed(), {
    critical: "urgently, urgnt",
    high: "higher than normal",
    low: "can wait",
  }),
);

const directionIn = vocabulary([
  ["up", "up, higher, raise, increase, bump, upgrade, more, escalate"],
  ["down", "down, lower, drop, reduce, decrease, downgrade, less, deprioritise, deprioritize"],
]);

/** "Not urgent" is low. "Up" and "down" are one step from `now`. */
export function readPriority(typed: string, now?: Priority | null): Priority | undefined {
  const [named] = prioritiesIn(typed);
  if (isNegated(typed)) return named === "low" || named === "medium" ? undefined : "low";
  const [direction] = directionIn(typed);
  if (!direction || (named && !/\b(?:more|less)\b/i.test(typed))) return named;
  const step = PRIORITIES.indexOf(now ?? "medium") + (direction === "up" ? 1 : -1);
  return PRIORITIES[step] ?? now ?? undefined;
}

const NUMBER_WORDS = "one two three four five six seven eight nine ten".split(" ");

export function numbersIn(typed: string): number[] {
  const words =
    fold(plainForm(typed))
      .replace(/ ?out of \w+/, "")
      .match(/\d+|[a-z]+/g) ?? [];
  return words.map((word) => Number(word) || NUMBER_WORDS.indexOf(word) + 1).filter((number) => number > 0);
}

/** Steps of the usual scale of five. */
export const stepsIn = vocabulary([
  [
    "5",
    "very likely, very high, highly likely, almost certain, certain, catastrophic, severe, critical, huge, massive, max",
  ],
  ["1", "very unlikely, very low, highly unlikely, rare, remote, negligible, minimal, insignificant, tiny"],
  ["2", "unlikely, not likely, not very likely, low, minor, small, slim"],
  ["4", "likely, probable, high, major, serious, big, significant"],
  ["3", "possible, medium, med, moderate, middling, evens, even"],
]);

export const strategiesIn = vocabulary(entries(["accept", "avoid", "transfer", "reduce"]));

const readersIn = vocabulary([
  [
    "internal",
    `internal, internally, private, privately, hide, hidden, unshare, unshared, confidential, team only, inside,
    ourselves, between us, in house, just us, secret, withdraw, remove, out of, away from, off`,
  ],
  [
    "shared",
    `share, shared, sharing, client, clients, customer, customers, external, externally, visible, public, publish,
    published, see, show, expose, exposed, outside, them`,
  ],
]);

/** Undefined unless the words say one or the other: nothing is shared by default. */
export function readVisibility(typed: string): "internal" | "shared" | undefined {
  const [named] = readersIn(typed);
  if (!named || !(isNegated(typed) || /\bstop\b/i.test(typed))) return named;
  return named === "shared" ? "internal" : "shared";
}

export const fieldsIn = vocabulary<FieldName | "score" | "residual">([
  ["assignee", "assignee, assignees, unassigned, unassign, assigned, assignment"],
  [
    "owner",
    "owner, owners, unowned, ownerless, owned, owns, owning, ownership, orphaned, orphan, nobody, no one, name",
  ],
  ["due", "due, date, dates, deadline, deadlines, undated, eta, target"],
  [
    "response",
    `mitigation, mitigations, unmitigated, mitigated, plan, plans, answer, answers, resolution, response,
    treatment, reason, rationale`,
  ],
  ["score", "score, scores, scored, unscored, scoring, rating, rated, unrated, assessed"],
  ["likelihood", "likelihood, probability"],
  ["impact", "impact"],
  ["priority", "priority, prio, prioritised, unprioritised, prioritized"],
  ["section", "section, sections, category, workstream, unfiled, uncategorised, filed"],
  ["description", "description, descriptions, detail, details"],
  ["strategy", "strategy"],
  ["residual", "residual"],
  ["cost", "cost, costs, costed, uncosted, price"],
  ["decider", "decider"],
  ["party", "party"],
]);

/** As a filter has them, where `open` and `done` are groups. */
export const statusesIn = vocabulary<Status | "any" | "untriaged">([
  ["any", "all, every, everything, any, ever, regardless, whole, full, complete list"],
  ["untriaged", "untriaged, awaiting triage, waiting for triage, triage, triaging"],
  ...entries(["mitigating", "in_progress", "open", "done"], {
    in_progress: "worked on, working on, in flight, in hand",
    open: `live, current, pending, unconfirmed, unmet, unchecked, undecided, unfinished, remaining, left, ongoing,
      waiting, awaiting, incomplete, still`,
    done: "closed, close, fixed, sorted, solved, dealt with, cleared",
  }),
  ...entries(Object.values(Status), { decided: "taken, settled", disproved: "wrong, false, invalid" }),
]);

export const sortsIn = vocabulary([
  ["exposure", "exposure, cost, costliest, costly, expensive, dearest"],
  ["residual", "residual"],
  ["score", "score, scoring, scored, rated"],
  ["changed", "changed, updated, touched"],
  ["due", "due, deadline, deadlines, soonest, next, overdue, earliest, nearest"],
  ["oldest", "oldest, longest, age, old, stalest"],
  ["newest", "newest, latest, recent, recently, new, last"],
]);

export const lateIn = vocabulary([
  [
    "overdue",
    "overdue, over due, late, behind, slipped, past, passed, missed, expired, delay, delayed, overrun, blown",
  ],
]);

const ACKNOWLEDGES = /^(?:(?:k|kk|ok|okay|gr8|great|cool|nice|perfect|noted|got it)\b[^\p{L}\p{N}]*){2,3}$/iu;

/** "OK, great" and "thanks a lot" say nothing worth keeping. */
export function onlyAcknowledges(text: string): boolean {
  return ACKNOWLEDGES.test(plainForm(text)) || (hasThanks(text) && wordCount(text) <= 4);
}

/** No slip is forgiven, since "think" is one letter from "thank". */
export function hasThanks(text: string): boolean {
  return /\b(?:th[ax]nk(?:s|you)?|thnks|thanx|thx|ty|ta|cheers|grateful|appreciated?|merci|gracias)\b/i.test(
    text,
  );
}
