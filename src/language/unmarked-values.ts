// The network can see that a clause changes an item and still pass over the new value. Code then looks for a plain one.
import { MONTHS } from "../register/dates/time-words.ts";
import { CHANGING_WORDS, strayIn } from "./accounting.ts";
import { dayFrom, priorityFrom, type Setting, sectionFrom } from "./entries/values.ts";
import { type Role, VALUES } from "./labels.ts";
import { isNegated } from "./negation.ts";
import type { Parts } from "./parts.ts";
import { spansOf } from "./tagger.ts";
import { plainForm, type Word } from "./words.ts";

const LINKING = /\b(?:link|tie|join|connect)\b/;
const OWNING = /\b(?:own\w*|tak(?:es?|ing)|give|hand\w*|(?:re)?assign\w*|transfer|responsib\w+)\b/;
const HANDED = /\b(?:(?:is|'s|sits)(?: now)? with|(?:goes|over) to|back (?:to being|with|to)) $/i;

/** For a clause that changes fields. Beside other values, only a person whom "with" or "to" points at is taken. */
export function markValues(parts: Parts): void {
  const { spans } = parts.tagging;
  const isBare = spans.every(({ role }) => role === "filler" || role === "item");
  const [, second, ...more] = parts.spans("item");
  if (isBare && second && more.length === 0 && LINKING.test(parts.filler) && !isNegated(parts.filler)) {
    second.role = "link";
    return;
  }
  if (parts.has("owner", "assignee")) return;

  const words = parts.spans("filler").flatMap((span) => span.words);
  const isHanded = ({ start }: Word) => HANDED.test(parts.message.slice(0, start));
  const isGiven = (word: Word) => (isBare && OWNING.test(parts.filler)) || isHanded(word);
  const people = words.filter(
    (word) =>
      (word.mark === "person" || (/^(?:me|mine)$/.test(word.text) && isHanded(word))) &&
      isGiven(word) &&
      !/\b(?:from|off) $/i.test(parts.message.slice(0, word.start)),
  );
  const levels = isBare ? words.filter(({ text }) => priorityFrom(text)) : [];
  const [only, ...others] = [...people, ...levels];
  if (!only || others.length > 0) return;
  mark(parts, [only], people.length > 0 ? "owner" : "priority");
}

/** In "move all the open risks to Tom", he is to get them, and does not pick them. */
export function markReceiver(parts: Parts): void {
  const last = parts.spans("person").at(-1);
  const isBare = parts.kind === "set_fields" && !parts.has(...VALUES, "visibility", "clear");
  if (
    last &&
    isBare &&
    /(?<!assigned|belong|belonging) to $/i.test(parts.message.slice(0, last.words[0]?.start))
  )
    last.role = "owner";
}

/** A word between "all" and a type picks among those items. To miss it would change every one. */
export function markSelectors(parts: Parts): void {
  const words = parts.tagging.spans.flatMap((span) => span.words);
  const from = words.findIndex(({ text }) => /^(?:all|every|each)$/.test(text));
  const to = words.findIndex(({ start }) => start === parts.spans("type")[0]?.words[0]?.start);
  for (const word of from < 0 || to < 0 ? [] : words.slice(from + 1, to)) {
    const role = priorityFrom(word.text)
      ? "from_priority"
      : word.mark === "section"
        ? "from_section"
        : /^(?:overdue|late)$/.test(word.text) && "from_due";
    if (role && !parts.has(role)) mark(parts, [word], role);
  }
}

/** The network can pass over all of an answer, its leading "yes", or what an "and" adds to it. */
export function markResponse(parts: Parts): void {
  const { spans } = parts.tagging;
  const last = spans.at(-1);
  const isTelling = last?.role === "filler" && strayIn(parts, last, CHANGING_WORDS).length > 2;
  if (
    last &&
    isTelling &&
    spans.at(-2)?.role === "item" &&
    !parts.has("response", "note") &&
    !isNegated(last.text)
  )
    mark(parts, last.words.slice(last.words.findIndex(({ text }) => /\w/.test(text))), "response");
  const verdict = parts
    .spans("filler")
    .flatMap(({ words }) => words)
    .find(
      ({ text, start }) =>
        /^(?:yes|no)$/.test(text) &&
        /\b(?:tell \S+|say|is|it's) $/i.test(plainForm(parts.message.slice(0, start))),
    );
  if (verdict && parts.kind === "answer") mark(parts, [verdict], "response");
}

/** Without its "her", "give her open issues to Tom" would hand over everyone's. */
export function markPossessor(parts: Parts): void {
  const words = parts.spans("filler").flatMap((span) => span.words);
  const possessor = words.findLast(({ text, end }) => {
    const next = parts
      .spans("type", "status", "from_priority", "from_due")
      .map(({ words }) => words[0]?.start);
    return /^(?:my|his|her|their)$/.test(text) && next.includes(end + 1);
  });
  if (possessor && !parts.has("person")) mark(parts, [possessor], "person");
}

const CALLS_DUE =
  /\b(?:due(?: date)?(?: is| of| to| by| on)?|deadline(?: is| of| to)?|until|till?|(?:push|move|postpone|defer|extend)\b[^,.;]* to) $/i;
const CALLS_SECTION =
  /\b(?:move|put|file|stick|belongs?|goes|be|b)\b[^,.;]* (?:to|in|into|under) (?:the )?$/i;
const CALLS_PRIORITY = /\b(?:priority(?: is| to|:)?|(?:up|down|it|that) to|(?:make|want) (?:it|that)) $/i;
const CALLS_EMPTY = /\b(?:remove|clear|cancel|delete|drop|lose|wipe) (?:the|its) $/i;
const LONGEST_DAY = 4;

/** Values that the network left as filler, though the words before them say what they are. */
export function markNamedValues(setting: Setting, parts: Parts): void {
  const readers: [Role, RegExp, (typed: string) => unknown][] = [
    ["due", CALLS_DUE, (typed) => dayFrom(setting, typed)],
    ["section", CALLS_SECTION, (typed) => sectionFrom(setting, typed)],
    [
      "clear",
      CALLS_EMPTY,
      (typed) => /^(?:due date|date|deadline|owner|assignee|section)$/i.test(typed) && !parts.has(...VALUES),
    ],
    ["priority", CALLS_PRIORITY, priorityFrom],
  ];
  const plain = plainForm(parts.message);
  markStranger(setting, parts);
  for (const [role, calls, read] of readers.filter(([role]) => !parts.has(role))) {
    const runs = parts.spans("filler").flatMap(({ words }) =>
      words.flatMap(({ start }, at) => {
        const led = plain.slice(Math.max(0, start - 60), start);
        const isCalled =
          calls.test(led) && !isNegated(led.split(/[,.;] /).at(-1) ?? "") && !/\bwas\b[^,.;]*$/.test(led);
        return isCalled
          ? Array.from({ length: LONGEST_DAY }, (_, less) => words.slice(at, at + LONGEST_DAY - less))
          : [];
      }),
    );
    const run = runs.find(
      (words) =>
        /\w$/.test(words.at(-1)?.text ?? "") && read(plain.slice(words[0]?.start, words.at(-1)?.end)),
    );
    if (run) mark(parts, run, role);
  }
}

const GIVES = /\b(?:give|hand|(?:re)?assign|transfer)\b[^,.;]* to $/i;

/** In "give it to Noor" she is a person even if nobody has that name, so that the refusal says so. */
function markStranger(setting: Setting, parts: Parts): void {
  if (parts.kind !== "set_fields" || parts.has("owner", "assignee")) return;
  const name = parts
    .spans("filler", "due", "section")
    .flatMap(({ words }) => words)
    .find(({ start, end, text, mark }) => {
      const typed = parts.message.slice(start, end);
      const isOther = () => MONTHS.includes(text) || dayFrom(setting, typed) || priorityFrom(typed);
      const isName = mark === "plain" && /^\p{Lu}\p{Ll}+$/u.test(typed);
      return isName && GIVES.test(parts.message.slice(Math.max(0, start - 80), start)) && !isOther();
    });
  if (name) mark(parts, [name], "owner");
}

function mark(parts: Parts, words: Word[], role: Role): void {
  const { spans } = parts.tagging;
  const marked = spans.flatMap((span) =>
    span.words.some((one) => words.includes(one))
      ? spansOf(
          parts.message,
          span.words,
          span.words.map((one) => (words.includes(one) ? role : span.role)),
        )
      : span,
  );
  spans.splice(0, spans.length, ...marked);
  parts.certainty *= 0.7;
}

/** "Posters" and "have been reprinted" are one reason for closing, though the network may take half for a note. */
export function joinReason({ tagging: { spans }, message }: Parts): void {
  for (const [at, span] of spans.entries()) {
    const last = spans[at - 1];
    if (span.role !== "note" || last?.role !== "response") continue;
    const joint = message.slice((last.words.at(-1)?.end ?? 0) - 1, span.words[0]?.end);
    if (/^[\p{L}\p{N}] (?!(?:and|but|note)$)\p{L}/iu.test(joint)) span.role = "response";
  }
}

/** Values whose form says what they are, whatever the network took them for. */
export function mendRoles(parts: Parts): void {
  for (const span of parts.spans("due", "priority", "likelihood", "impact"))
    if (/^(?:\d ?x ?\d|l ?\d\W*i ?\d)$/i.test(plainForm(span.text))) span.role = "score";
  // In "it's high not medium" the network may see only the level that is turned down.
  const [level, another] = parts.spans("priority");
  const before = level && parts.tagging.spans[parts.tagging.spans.indexOf(level) - 1];
  const [meant, not] =
    before?.role === "filler" ? before.words.filter(({ text }) => text !== ",").slice(-2) : [];
  const isDenied = isNegated(parts.message.slice(before?.words[0]?.start, meant?.start));
  if (meant && not?.text === "not" && !another && !isDenied && priorityFrom(meant.text))
    mark(parts, [meant], "priority");
}
