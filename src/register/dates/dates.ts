import { casual, GB } from "chrono-node/en";
import { DateTime } from "luxon";
import { Refusal } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import { type Aliases, aliasOf, ambiguous } from "../lookup.ts";
import { formatDay, isoDay, localTime, type Moment } from "./calendar.ts";
import { type Landmark, landmarksNamed, whichLandmark } from "./landmarks.ts";
import { AMOUNT, MONTHS, timeWords, UNITS, VAGUE, WEEKDAY, WEEKDAYS } from "./time-words.ts";

export { timeWords };

/** Which day a bare "friday" or "3 May" is. `near` looks ahead, but takes a date just past as that one. */
export type Direction = "future" | "past" | "near";

/** All that reading a date takes of a Lookup. */
export interface Calendar {
  aliases: Aliases;
  landmarks?: Landmark[];
  scope: Moment & { project: { dateOrder: string } };
}

interface Reckoning {
  today: DateTime;
  direction: Direction;
  order: string;
  /** The day that these words name, if they are a landmark's. */
  named(words: string): DateTime | undefined;
}

/** Where days come first, Chrono takes "Oct 28" for October 2028. */
const MONTH_FIRST = new RegExp(
  String.raw`(?<!\d\w* (?:of )?)\b((?:${MONTHS.map((name) => name.slice(0, 3)).join("|")})[a-z]*)\.? ([12]?\d|3[01])(?=,? \d{4}|$)`,
);

/** Without its year, a date up to this long ago may mean either year. */
const JUST_PAST_DAYS = 31;

/** Reads a day as people type it, in the asker's time zone. "A week later" counts from `own`, or else today. */
export function resolveDay(
  lookup: Calendar,
  typed: string,
  direction: Direction = "future",
  own?: string | null,
) {
  const settled = aliasOf(lookup, typed);
  if (settled) return settled;
  const { scope } = lookup;
  const words = timeWords(typed).replace(
    /^(?:(?:due|date|deadline|of|by|on|to|for|before|until|since|from|the) )+/,
    "",
  );
  const today = localTime(scope).startOf("day");
  const from = own ? DateTime.fromISO(own, { zone: today.zone }) : today;
  let landmark: DateTime | undefined;
  const named = (name: string) => {
    landmark = landmarkDay(lookup, name, today);
    return landmark;
  };
  const day =
    shifted(words, from) ?? readDay(words, { today, direction, order: scope.project.dateOrder, named });
  if (!day?.isValid || day.year < 1900 || day.year > 2999) {
    throw new Refusal(`I can't read "${clip(typed, 60, "…")}" as a date.`, {
      field: "due",
      value: typed,
      remedy: `Try "next Friday" or ${isoDay(today.plus({ days: 14 }))}.`,
    });
  }

  if (landmark) return isoDay(day);
  const earlier = justPast(words, day, today);
  const meant = earlier && direction === "near" ? earlier : day;
  // "Till Monday", said on a Monday of something that is due later, hardly brings it forward to today.
  const mayBeNextWeek = from > today && day.hasSame(today, "day") && new RegExp(`^${WEEKDAY}$`).test(words);
  const doubted = mayBeNextWeek ? day.plus({ weeks: 1 }) : contradiction(words, meant);
  const other = earlier && direction === "future" ? earlier : doubted;
  if (!other) return isoDay(meant);
  const days = [isoDay(other), isoDay(meant)].sort();
  throw ambiguous(
    typed,
    days.map((value) => ({ label: formatDay(value, scope), value })),
  );
}

function landmarkDay(lookup: Calendar, words: string, today: DateTime): DateTime | undefined {
  const found = landmarksNamed(words, lookup.landmarks ?? [], isoDay(today), timeWords);
  const day = aliasOf(lookup, words) ?? (found.length === 1 ? found[0]?.day : undefined);
  if (found.length === 0) return undefined;
  if (day) return DateTime.fromISO(day, { zone: today.zone });
  throw whichLandmark(words, found, (one) => one.day);
}

/** The same date a year earlier, if no year was typed and that one was only days ago. */
function justPast(words: string, day: DateTime, today: DateTime): DateTime | undefined {
  const isWeek = /\bweek \d/.test(words);
  const earlier = isWeek ? day.set({ weekYear: day.weekYear - 1 }) : day.minus({ years: 1 });
  const daysAgo = today.diff(earlier, "days").days;
  const saysWhen = new RegExp(String.raw`\d{4}|\d[/.-]\d+[/.-]\d|next year|${AMOUNT}`).test(words);
  return !saysWhen && daysAgo > 0 && daysAgo <= JUST_PAST_DAYS ? earlier : undefined;
}

/** For "Thursday 12th" when the 12th is a Friday, the nearest Thursday. */
function contradiction(words: string, day: DateTime): DateTime | undefined {
  const weekday = weekdayIn(words);
  if (weekday === 0 || weekday === day.weekday || !/\d/.test(words)) return undefined;
  if (new RegExp(AMOUNT).test(words)) return undefined;
  return day.plus({ days: ((weekday - day.weekday + 10) % 7) - 3 });
}

function weekdayIn(words: string): number {
  const [typed = "?"] = new RegExp(`\\b${WEEKDAY}`).exec(words) ?? [];
  return WEEKDAYS.findIndex((name) => name.startsWith(typed.slice(0, 3))) + 1;
}

/** "A week later", "back 2 days", "forward by a month", "+3 days". */
function shifted(words: string, from: DateTime): DateTime | undefined {
  const [, before = "", amount, unit = "", after = ""] =
    new RegExp(`^(\\D*)${AMOUNT}(.*)$`).exec(words.replace(/ (?:more|extra) /, " ")) ?? [];
  const cues = `${before} ${after}`.match(/[a-z]+|[+-]/g) ?? [];
  const earlier = cues.some((cue) => /^(?:earlier|sooner|forwards?|-)$/.test(cue));
  const known = cues.every((cue) =>
    /^(?:earlier|sooner|forwards?|later|back|out|further|more|plus|by|[+-])$/.test(cue),
  );
  return amount && known ? moved(from, Number(amount) * (earlier ? -1 : 1), unit) : undefined;
}

function moved(from: DateTime, amount: number, unit: string): DateTime {
  if (UNITS.some((name) => name === unit)) return from.plus({ [unit]: amount });
  let day = from;
  for (let left = Math.abs(amount); left > 0; left -= day.weekday <= 5 ? 1 : 0) {
    day = day.plus({ days: Math.sign(amount) });
  }
  return day;
}

function readDay(words: string, reckoning: Reckoning): DateTime | undefined {
  if (/^\d{4}-\d\d-\d\d(?:$|t)/.test(words)) return DateTime.fromISO(words.slice(0, 10));
  if (VAGUE.test(words)) return undefined;
  return (
    weekdayOfMonth(words, reckoning) ??
    countedDay(words, reckoning) ??
    partOfPeriod(words, reckoning) ??
    dayOfMonth(words, reckoning) ??
    spokenDay(words, reckoning) ??
    reckoning.named(words)
  );
}

/** "The last Friday in November", "second Tuesday of next month". */
function weekdayOfMonth(words: string, { today, direction }: Reckoning): DateTime | undefined {
  const pattern = `^(first|second|third|fourth|last|[1-4](?:st|nd|rd|th)) (${WEEKDAY}) (?:in|of) (?:the )?(.+)$`;
  const [, place = "", weekday = "", month] = new RegExp(pattern).exec(words) ?? [];
  const period = month ? namedPeriod(month, today, direction) : undefined;
  if (period?.unit !== "month") return undefined;
  const days = Array.from({ length: period.start.daysInMonth ?? 0 }, (_, at) =>
    period.start.plus({ days: at }),
  );
  const number = Number.parseInt(place, 10) || ["first", "second", "third", "fourth"].indexOf(place) + 1;
  return days.filter((day) => day.weekday === weekdayIn(weekday)).at(number - 1);
}

/** "In 3 working days", "2 weeks from today", "a week on Friday", "2 days before 1 May". */
function countedDay(words: string, reckoning: Reckoning): DateTime | undefined {
  const pattern = `^(?:in |within )?${AMOUNT}(?: (from|after|on|before) (?:the )?(.+)| (today|tomorrow))?$`;
  const [, amount, unit = "", way, other, near = "today"] =
    new RegExp(pattern).exec(words.replace(/ ago$/, " before today")) ?? [];
  const from = amount && readDay(other ?? near, reckoning);
  return from ? moved(from, Number(amount) * (way === "before" ? -1 : 1), unit) : undefined;
}

/** "End of next week", "week 12", "mid April", "start of Q3", "this month". A week ends on its Friday. */
function partOfPeriod(words: string, { today, direction }: Reckoning): DateTime | undefined {
  const [, part, name = ""] =
    /^(?:(end|start|beginning|early|mid|middle)[ -](?:of )?(?:the )?)?(.+)$/.exec(words) ?? [];
  const period = part || /^(?:this|week) /.test(name) ? namedPeriod(name, today, direction) : undefined;
  if (!period) return undefined;
  const { start, unit } = period;
  if (part?.startsWith("mid"))
    return start.plus({ days: { day: 0, week: 2, month: 14, quarter: 45, year: 181 }[unit] });
  if (part ? part !== "end" : direction === "past") return start;
  const friday = start.plus({ days: 4 });
  if (unit === "week") return start.hasSame(today, "week") ? DateTime.max(today, friday) : friday;
  return start.endOf(unit);
}

/** "Next week", "week 12", "the month", "March", "March 2027", "Q3". */
export function namedPeriod(words: string, today: DateTime, direction: Direction) {
  const week = numberedWeek(words, today, direction);
  if (week) return { unit: "week" as const, start: week };
  const [, which, name = "", year] =
    /^(?:(this|next|last|previous) )?([a-z]+|q[1-4])(?: (\d{4}))?$/.exec(words) ?? [];
  const step = which === "next" ? 1 : which === undefined || which === "this" ? 0 : -1;
  const plain = UNITS.find((one) => one === name);
  if (plain) return { unit: plain, start: today.plus({ [plain]: step }).startOf(plain) };

  const unit: (typeof UNITS)[number] = /\d/.test(name) ? "quarter" : "month";
  const named = MONTHS.findIndex((one) => name.length >= 3 && one.startsWith(name)) + 1;
  const month = unit === "quarter" ? Number(name[1]) * 3 - 2 : named;
  if (month === 0) return undefined;
  const start = today.set({ year: Number(year ?? today.year), month, day: 1 });
  if (year) return { unit, start };
  if (direction === "past" || step < 0)
    return { unit, start: start > today ? start.minus({ years: 1 }) : start };
  return { unit, start: start.endOf(unit) < today ? start.plus({ years: 1 }) : start };
}

/** The Monday of an ISO week. Without a year, it is the next such week, or looking back, the last. */
function numberedWeek(words: string, today: DateTime, direction: Direction): DateTime | undefined {
  const [, number, year] = /^week (\d\d?)(?: (\d{4}))?$/.exec(words) ?? [];
  if (!number) return undefined;
  const weekNumber = Number(number);
  const step = direction === "past" ? -1 : 1;
  const isOtherYear = (weekNumber - today.weekNumber) * step < 0;
  const weekYear = Number(year ?? today.weekYear + (isOtherYear ? step : 0));
  const monday = DateTime.fromObject({ weekYear, weekNumber }, { zone: today.zone });
  return monday.isValid ? monday : undefined;
}

/** "The 2nd", "Fri 12th". */
function dayOfMonth(words: string, { today, direction }: Reckoning): DateTime | undefined {
  const ordinal = new RegExp(
    String.raw`^(?:${WEEKDAY},? (?:the )?(\d\d?)(?:st|nd|rd|th)?|(\d\d?)(?:st|nd|rd|th))$`,
  );
  const [, afterWeekday, alone] = ordinal.exec(words) ?? [];
  const wanted = Number(afterWeekday ?? alone);
  if (!wanted) return undefined;
  const step = direction === "past" ? -1 : 1;
  const days = Array.from({ length: 62 }, (_, offset) => today.plus({ days: offset * step }));
  return days.find(({ day }) => day === wanted);
}

function spokenDay(words: string, { today, direction, order }: Reckoning): DateTime | undefined {
  // Given a zone other than the server's, Chrono finds that today has passed. So it gets today's noon on the server's clock.
  const reference = new Date(today.year, today.month - 1, today.day, 12);
  const ahead = direction !== "past";
  const forwardDate = ahead && !/\b(?:last|ago|yesterday)\b/.test(words);
  const plain = words
    .replace(/\bthe /g, "")
    .replace(/^next week,? (?:on )?(\w+)$/, "$1 next week")
    .replace(MONTH_FIRST, "$2 $1");
  const [found] = (order === "dmy" ? GB : casual).parse(plain, reference, { forwardDate });
  // Chrono finds a date within any words, so "the sprint after friday" would be read as "friday".
  if (!found || /[\p{L}\p{N}]/u.test(plain.replace(found.text, ""))) return undefined;
  const onlyMonth = found.start.isCertain("month") && !found.start.isCertain("day");
  if (onlyMonth && ahead) return undefined;
  const part = (unit: "year" | "month" | "day") => found.start.get(unit) ?? undefined;
  const day = today.set({ year: part("year"), month: part("month"), day: part("day") });
  if (ahead || day <= today || found.start.isCertain("year")) return day;
  return day.minus(found.start.isCertain("month") ? { years: 1 } : { weeks: 1 });
}
