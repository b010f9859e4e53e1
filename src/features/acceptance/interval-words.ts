// "Critical and high weekly, low every 3 months".
import { z } from "zod";
import { Gist } from "../../language/gist/gist.ts";
import type { Taken } from "../../language/gist/taken.ts";
import { timeWords } from "../../register/dates/dates.ts";
import { findChoice } from "../../register/items/words.ts";
import { PRIORITIES, Priority } from "../../register/items/workflow.ts";
import { defineGist } from "../../toolkit/commands/command.ts";

export const Days = z.partialRecord(z.enum(Priority), z.number());
export type Days = z.infer<typeof Days>;

const DAYS_IN = { day: 1, dai: 1, week: 7, fortnight: 14, month: 30, quarter: 91, year: 365, annual: 365 };
const NUMBER = String.raw`(?:\d{1,3}|other|one|two|three|four|five|six|seven|eight|nine|ten|twelve|couple of)`;
const UNIT = "(?:day|week|fortnight|month|quarter|year)";
const OFTEN = [
  `(?:once|twice|${NUMBER} times?) (?:an?|per|every|each|in an?) (?:${NUMBER} )?${UNIT}s?`,
  `(?:every|each|per) (?:${NUMBER} )?${UNIT}s?`,
  `(?:twice |${NUMBER}[ -])?(?:daily|weekly|fortnightly|monthly|quarterly|yearly|annually)`,
  `${NUMBER}[ -]?(?:${UNIT}s?|d|w)`,
  // "High 7 days, medium 21" gives its unit once.
  String.raw`(?<=(?:${PRIORITIES.join("|")}|every)s?(?: ?[:=-])? )\d{1,3}|(?<=every )${NUMBER}|\d{1,3}(?= for )`,
].join("|");
const WHICH = `(?:${PRIORITIES.join("|")}|crit|med)s?|everything(?: else)?|all (?:items|risks)|(?:the )?(?:rest|others)`;
const KNOWN = String.raw`review\w*|priority|prio|risks?|items?|stuff|things|only|set|make|change|cycle|cadence|frequency|intervals?|least|instead|not|than|rather|too|slow|often|enough|look(?:ed)?|checked`;

function daysIn(typed: string, unitBefore: number): { days: number; unit: number } {
  const words = timeWords(typed.replace(/fortnight/i, "FN").replace(/\bother\b/i, "2"));
  const [, named] = Object.entries(DAYS_IN).find(([name]) => typed.toLowerCase().includes(name)) ?? [];
  const unit = named ?? (/\d ?w$/.test(words) ? 7 : /\d ?d$/.test(words) ? 1 : unitBefore);
  const times = words.startsWith("twice") ? 2 : Number(/^(\d+) times?/.exec(words)?.[1] ?? 1);
  const amount = Number(/(\d+)(?!\d| times?)/.exec(words)?.[1] ?? 1);
  return { days: Math.floor((amount * unit) / times), unit };
}

/** Each interval is for the priorities before it, or where the sentence starts with one, for those after it. */
function takeIntervals(gist: Gist): Days | undefined {
  const isOld = (one: Taken) =>
    /\b(?:from|not|instead of|rather than) $/.test(gist.before(one)) ||
    /^ (?:is|are)(?: too| ?n[o']t| overkill)/.test(gist.plain.slice(one.end));
  const intervals = gist.takeAll(OFTEN).filter((one) => !isOld(one));
  const groups = gist.takeAll(WHICH);
  const isReversed = (intervals[0]?.start ?? 0) < (groups[0]?.start ?? 0);
  const days: Days = {};
  const others: Days = {};
  let unit = 1;
  for (const [at, interval] of intervals.entries()) {
    const [from = -1, to = gist.plain.length] = isReversed
      ? [interval.start, intervals[at + 1]?.start]
      : [intervals[at - 1]?.start, interval.start];
    const named = groups.filter(({ start }) => start > from && start < to);
    if (named.length === 0) return undefined;
    const read = daysIn(interval.text, unit);
    unit = read.unit;
    for (const { text } of named) {
      const priority = findChoice(text.replace(/s$/i, ""), PRIORITIES);
      if (priority) days[priority] = read.days;
      else for (const one of PRIORITIES) others[one] = read.days;
    }
  }
  const isLeftOver = !isReversed && groups.some(({ start }) => start > (intervals.at(-1)?.start ?? -1));
  const hasNumber = gist.find(NUMBER).some(({ text }) => !/^one$/i.test(text));
  return intervals.length === 0 || isLeftOver || hasNumber ? undefined : { ...others, ...days };
}

/** Undefined unless every word is accounted for. A rule is for a priority, whatever the type, and the card says so. */
export function readIntervals(typed: string): Days | undefined {
  const gist = new Gist(typed);
  const days = takeIntervals(gist);
  return gist.isPlain(KNOWN) && gist.isWhole ? days : undefined;
}

export const looseIntervals = defineGist({
  cue: String.raw`review\w*|look(?:ed|ing)? at|check(?:ed|ing)?|revisit\w*|reassess\w*|cadence|stale|eyes on|see|go (?:over|through)|(?<=ly,.*)(?:daily|weekly|fortnightly|monthly|quarterly)`,
  kinds: ["review_intervals"],
  byValues: true,
  mood: "any",
  known: `${KNOWN}|how|what|when|long|before|until|counts?|goes|gets?|stale|remind|currently|current|force|meant|supposed|from|cut|dial|drop`,
  spare: 3,
  read(slots): { days?: Days } | undefined {
    const isNamed = slots.says("reviews? (?:intervals?|frequenc(?:y|ies)|cadence|cycles?|periods?|rules)");
    const isOfRule = isNamed || slots.says("how (?:often|frequently|regularly)|(?:how long|when) .* stale");
    if (slots.isQuestion || slots.says("(?:remind|tell) me how"))
      return slots.isExpected || (isOfRule && slots.isCued) ? {} : undefined;
    if (slots.isInDoubt && !slots.says("too often|so often|n'?t need")) return undefined;
    // The cue may be an interval itself.
    if (slots.plain.slice(0, slots.cue.end).endsWith("ly")) {
      const days = readIntervals(slots.typed);
      return days && slots.place({ start: 0, end: slots.typed.length }) && { days };
    }
    const days = takeIntervals(slots);
    if (days)
      return slots.isCued || slots.isExpected || slots.says("every|\\w+ly|once|twice") ? { days } : undefined;
    const isAsked = isNamed && slots.says("confirm|show|tell|remind|list|see|know|give");
    return isAsked && !slots.says(OFTEN) ? {} : undefined;
  },
});
