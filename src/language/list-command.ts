import { nameOf, pluralOf } from "../register/items/record-types.ts";
import { REF_PATTERN } from "../register/items/refs.ts";
import { findChoice } from "../register/items/words.ts";
import { Status, statusLabel, TYPES, usualStatus } from "../register/items/workflow.ts";
import type { FilterRequest } from "../register/operations/filter-request.ts";

/** Words that mean nothing in a request for a list. */
const FILLER = new Set(
  (
    "show list give get display see me us the our please pls can could you what whats which is are " +
    "there do we have any still currently now that with and of in on a all every everything"
  ).split(" "),
);

function startsWith(words: string[]): RegExp {
  return new RegExp(`^(${words.join("|")})\\b`);
}

type Phrase = [pattern: RegExp, meaning: (words: string) => FilterRequest];

/** Tried in order at the start of what is left, so longer phrases come first. */
const PHRASES: Phrase[] = [
  [
    /^((?:finished|done|closed|completed|resolved) (?:jira |github )?tickets?|(?:whose |where the )?(?:jira |github )?tickets? (?:is|are|ha(?:s|ve)) (?:all )?(?:finished|done|closed|completed|resolved))\b/,
    () => ({ tickets: "finished" }),
  ],
  [startsWith(TYPES.flatMap((type) => [pluralOf(type), `${nameOf(type)}s`])), (type) => ({ type })],
  [/^(items|qris)\b/, () => ({})],
  [startsWith(Object.values(Status).map(statusLabel)), (status) => ({ status })],
  [new RegExp(`^(?:on|for|of|linked to) (${REF_PATTERN})\\b`, "iu"), (linked) => ({ linked })],
  [/^(outstanding|unanswered|unresolved|active)\b/, () => ({ status: "open" })],
  [
    /^(untriaged|(?:needs?|needing|awaiting|waiting for|for|to) triag(?:e|ing)|not (?:yet |been )*triaged(?: yet)?|triage(?: queue| list)?)\b/,
    () => ({ status: "untriaged" }),
  ],
  [/^(any status|including (?:closed|done))\b/, () => ({ status: "any" })],
  [
    /^(low|medium|high|critical)(?: priority)?\b(?: or(?= (?:low|medium|high|critical)))?/,
    (word) => ({ priority: [word] }),
  ],
  [/^(overdue|late)\b/, () => ({ due: "overdue" })],
  [
    /^due (?:by )?(today|tomorrow|this week|this month|\d{4} \d\d \d\d)\b/,
    (day) => ({ due: isoOrWords(day) }),
  ],
  // Most items have an owner and no assignee, and those are on their owner's plate.
  [/^(assigned to me)\b/, () => ({ involving: "me" })],
  [/^(owned by me|i own)\b/, () => ({ owner: "me" })],
  [/^(mine|my|i have)\b/, () => ({ involving: "me" })],
  [/^(unowned)\b/, () => ({ owner: "nobody" })],
  [/^(unassigned)\b/, () => ({ assignee: "nobody" })],
];

/** The filter that these words ask for, or undefined unless every word is a filter word or filler. */
export function parseList(typed: string): FilterRequest | undefined {
  let rest = typed
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/(?<=\b[a-z]{1,2})-(?=\d)/g, "")
    .replace(/[\s,.?!-]+/g, " ")
    .replace(/\b(?:can|could|may) i (?:have|get|see)\b/, "")
    .trim();
  let filter: FilterRequest | undefined;
  const all = /\b(?:all|every|everything)\b/.test(rest);
  while (rest) {
    const [pattern, meaning] = PHRASES.find(([candidate]) => candidate.test(rest)) ?? [/^(\S+)/];
    const [whole = rest, words = ""] = pattern.exec(rest) ?? [];
    rest = rest.slice(whole.length).trimStart();
    if (!meaning && FILLER.has(words)) continue;
    filter = meaning && combine(filter ?? {}, meaning(words));
    if (!filter) return undefined;
  }
  // "Confirmed" or "met" alone is someone's answer, not a request.
  if (!filter || /^(?:confirmed|decided|met|missed|proposed)\W*$/i.test(typed)) return undefined;
  return { status: all ? "any" : usualStatus(findChoice(String(filter.type), TYPES)), ...filter };
}

/** "Open and closed" or "risks and issues" is more than one filter can say. */
function combine(filter: FilterRequest, more: FilterRequest): FilterRequest | undefined {
  if (more.priority) return { ...filter, priority: [filter.priority ?? [], more.priority].flat() };
  return Object.keys(more).some((key) => key in filter) ? undefined : { ...filter, ...more };
}

function isoOrWords(day: string): string {
  return /^\d/.test(day) ? day.replaceAll(" ", "-") : day;
}
