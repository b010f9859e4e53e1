// Where a loose sentence names a milestone: by its whole name, as a verb, with a slip, or by one word of it.
import { isNearMiss } from "../../base/spelling.ts";
import { endsName } from "../milestone-names.ts";
import { isSmallTalk } from "./chatter.ts";
import type { Gist } from "./gist.ts";
import { escaped } from "./slips.ts";
import type { Taken } from "./taken.ts";

/** Many names have these, and so do many sentences. */
const COMMON =
  /^(?:start|end|complete|done|ready|sign|review|final|first|second|phase|stage|new|live|date|day)$/;
const GIVES_A_DAY =
  /\b(?:(?:days?|weeks?|fortnight|months?) (?:before|after|ahead of)|same day as) (?:the )?$/;
const SHORTEST_SLIP = 5;

/** "Go-live" is also "going live", "cutover" is "cut over", and "Gates installed" is "the gates install". */
function spellings(name: string): string {
  return escaped(name)
    .replace(/(?<= \p{L}{4,})ed$/u, "(?:ed|e|y|ation|ion|al)?")
    .replace(/[ -]+|(?<=cut|hand|kick|roll|sign)(?=over|off|out)/g, "[ -]?")
    .replace(/\b(go|cut|hand|kick|roll)(?=\[)/, "$1(?:t?ing)?");
}

export function milestoneIn(
  gist: Gist,
  all: string[],
): (Taken & { name: string; isPart: boolean }) | undefined {
  const parts = all
    .flatMap((name) => name.toLowerCase().split(/[ -]/))
    .filter((word) => word.length > 2 && !COMMON.test(word) && !isSmallTalk(word));
  const words = all.length > 0 ? gist.find(String.raw`\p{L}{${SHORTEST_SLIP},}`) : [];
  const found = (name: string, isPart: boolean) =>
    [
      ...gist.find(`${spellings(name)}(?: milestone| date)?`),
      ...words.filter(({ text }) => !isPart && isSlip(text.toLowerCase(), name.toLowerCase())),
    ]
      .filter((one) => standsAlone(gist, one, isPart))
      .map((one) => ({ ...one, name, isPart }));
  const whole = all.flatMap((name) => found(name, false));
  const named = (whole.length > 0 ? whole : parts.flatMap((word) => found(word, true))).sort(
    (one, other) => one.start - other.start || other.end - one.end,
  );
  return named.find(({ start }) => !GIVES_A_DAY.test(gist.plain.slice(0, start))) ?? named[0];
}

/** "Pilots" and "piloted" are other words. */
function isSlip(typed: string, name: string): boolean {
  return typed[0] === name[0] && !typed.startsWith(name) && isNearMiss(typed, name);
}

/** In "pilot training" the name only describes something else, and "second fix" is not "First fix". */
function standsAlone(gist: Gist, { start, end }: Taken, isPart: boolean): boolean {
  const [, next = ""] = /^ (\p{L}+)/u.exec(gist.rest.slice(end)) ?? [];
  const [, last = ""] = /(\p{L}+) $/u.exec(gist.rest.slice(0, start)) ?? [];
  const endsThere =
    gist.tagged("item", "blocks").some((span) => span.end === end) ||
    endsName(next) ||
    isSmallTalk(next) ||
    (gist.isQuestion && next.endsWith("ing"));
  return endsThere && !(isPart && /^(?:first|second|third|final|other)$/.test(last));
}
