import { casual, GB } from "chrono-node/en";
import { DateTime } from "luxon";
import { Refusal } from "../base/errors.ts";
import { clip, fold } from "../base/text.ts";
import { formatDay, isoDay, localTime } from "./calendar.ts";
import { aliasOf, ambiguous, type Lookup } from "./lookup.ts";

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** Chat shorthand, in words that chrono reads. */
const SHORTHAND: [RegExp, string][] = [
  [/^(?:(?:due|by|on|before|until|since|from|the) )+/, ""],
  [/\b(?:tmrw|tmw|tmr|tomoz|2moro)\b/, "tomorrow"],
  [/\bweds\b/, "wed"],
  [/^(?:eod|cob|end of (?:the )?day)$/, "today"],
  [/^(?:eod|cob|end of (?:the )?day) (?:on )?| (?:by )?(?:eod|cob|end of (?:the )?day)$/, ""],
  [/^day after tomorrow$/, "in 2 days"],
];

/** Reads a day as people type it, in the asker's time zone. A bare "friday" is the one in `direction`. */
export function resolveDay(lookup: Lookup, typed: string, direction: "future" | "past" = "future"): string {
  const settled = aliasOf(lookup, typed);
  if (settled) return settled;
  const words = SHORTHAND.reduce(
    (text, [short, long]) => text.replace(short, long),
    fold(typed.slice(0, 100)),
  );
  const { scope } = lookup;
  const start = localTime(scope).startOf("day");
  const day = /^\d{4}-\d\d-\d\d(?:$|t)/.test(words)
    ? DateTime.fromISO(words.slice(0, 10))
    : (officeDay(words, start, direction) ?? spokenDay(words, start, direction, scope.project.dateOrder));
  if (!day?.isValid || day.year < 1900 || day.year > 2999) {
    const example = isoDay(start.plus({ days: 14 }));
    throw new Refusal(`I can't read "${clip(typed, 60, "…")}" as a date.`, {
      field: "due",
      value: typed,
      remedy: `Try "next Friday" or ${example}.`,
    });
  }

  const weekday = WEEKDAYS.findIndex((name) => new RegExp(`\\b${name}(?!th)`).test(words)) + 1;
  if (weekday === 0 || weekday === day.weekday || !/\d/.test(words)) return isoDay(day);
  const nearest = day.plus({ days: ((weekday - day.weekday + 10) % 7) - 3 });
  const days = [isoDay(nearest), isoDay(day)].sort();
  throw ambiguous(
    typed,
    days.map((value) => ({ label: formatDay(value, scope), value })),
  );
}

/** Working days, ends of periods and a bare day of the month, which chrono does not read. */
function officeDay(words: string, start: DateTime, direction: "future" | "past"): DateTime | undefined {
  const working = /^(?:in )?(\d{1,3}) (?:working|business|work) ?days?$/.exec(words);
  if (working) return afterWorkingDays(start, Number(working[1]));

  const period = /^(?:(end of )(?:the )?(this |next )?|(this ))(week|month|quarter|year)$/.exec(
    words.replace(/^eow$/, "end of week").replace(/^eom$/, "end of month"),
  );
  const unit = (["week", "month", "quarter", "year"] as const).find((name) => name === period?.[4]);
  if (period && unit) {
    if (direction === "past" && !period[1]) return start.startOf(unit);
    const end = start.plus({ [unit]: period[2] === "next " ? 1 : 0 }).endOf(unit);
    return unit === "week" ? DateTime.max(start, end.minus({ days: 2 })) : end;
  }

  const month = DateTime.fromFormat(/^end of ([a-z]{3})[a-z]*$/.exec(words)?.[1] ?? "", "LLL", {
    locale: "en-US",
  }).month;
  if (month) return start.plus({ months: (month - start.month + 12) % 12 }).endOf("month");

  const ordinal = /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? (?:the )?)?(\d\d?)(?:st|nd|rd|th)$/.exec(
    words,
  );
  if (!ordinal) return undefined;
  const step = direction === "future" ? 1 : -1;
  const days = Array.from({ length: 62 }, (_, offset) => start.plus({ days: offset * step }));
  return days.find(({ day }) => day === Number(ordinal[1]));
}

function afterWorkingDays(start: DateTime, amount: number): DateTime {
  let day = start;
  for (let left = amount; left > 0; left -= day.weekday <= 5 ? 1 : 0) day = day.plus({ days: 1 });
  return day;
}

function spokenDay(words: string, start: DateTime, direction: string, order: string): DateTime | undefined {
  const reference = { instant: start.set({ hour: 12 }).toJSDate(), timezone: start.offset };
  const forwardDate = direction === "future" && !/\b(?:last|ago|yesterday)\b/.test(words);
  const [found] = (order === "dmy" ? GB : casual).parse(words, reference, { forwardDate });
  // Chrono finds a date within any words, so "a week on friday" would be read as "a week".
  if (!found || /[\p{L}\p{N}]/u.test(words.replace(found.text, ""))) return undefined;
  const onlyMonth = found.start.isCertain("month") && !found.start.isCertain("day");
  if (onlyMonth && direction === "future") return undefined;
  const part = (unit: "year" | "month" | "day") => found.start.get(unit) ?? undefined;
  const day = start.set({ year: part("year"), month: part("month"), day: part("day") });
  if (direction === "future" || day <= start || found.start.isCertain("year")) return day;
  return day.minus(found.start.isCertain("month") ? { years: 1 } : { weeks: 1 });
}
