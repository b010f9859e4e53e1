import type { FilterRequest } from "../../operations/filter-request.ts";

/** Words that mean nothing in a request for a list. */
const FILLER = new Set(
  (
    "show list give get display see me us the our please pls can could you i what whats which is are " +
    "there do we have any still currently now that with and or of in on a all every everything"
  ).split(" "),
);

type Phrase = [pattern: RegExp, meaning: (words: string) => FilterRequest];

/** Tried in order at the start of what is left, so longer phrases come first. */
const PHRASES: Phrase[] = [
  [/^(questions|risks|issues)\b/, (type) => ({ type })],
  [/^(items|qris)\b/, () => ({})],
  [/^(in progress|open|done|closed|resolved|answered|mitigating|occurred|void)\b/, (status) => ({ status })],
  [/^(outstanding|unanswered|unresolved|active)\b/, () => ({ status: "open" })],
  [/^(any status|including (?:closed|done))\b/, () => ({ status: "any" })],
  [/^(low|medium|high|critical)(?: priority)?\b/, (word) => ({ priority: [word] })],
  [/^(overdue|late)\b/, () => ({ due: "overdue" })],
  [
    /^due (?:by )?(today|tomorrow|this week|this month|\d{4} \d\d \d\d)\b/,
    (day) => ({ due: isoOrWords(day) }),
  ],
  [/^(assigned to me)\b/, () => ({ assignee: "me" })],
  [/^(owned by me|i own)\b/, () => ({ owner: "me" })],
  [/^(mine|my)\b/, () => ({ involving: "me" })],
  [/^(unowned)\b/, () => ({ owner: "nobody" })],
  [/^(unassigned)\b/, () => ({ assignee: "nobody" })],
];

/** The filter that these words ask for, or undefined unless every word is a filter word or filler. */
export function parseList(typed: string): FilterRequest | undefined {
  let rest = typed
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[\s,.?!-]+/g, " ")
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
  return filter && { status: all ? "any" : "open", ...filter };
}

/** "Open and closed" or "risks and issues" is more than one filter can say. */
function combine(filter: FilterRequest, more: FilterRequest): FilterRequest | undefined {
  if (more.priority) return { ...filter, priority: [...(filter.priority ?? []), ...more.priority] };
  return Object.keys(more).some((key) => key in filter) ? undefined : { ...filter, ...more };
}

function isoOrWords(day: string): string {
  return /^\d/.test(day) ? day.replaceAll(" ", "-") : day;
}
