import { type DateTime, Info } from "luxon";
import { Refusal } from "../base/errors.ts";
import { clip } from "../base/text.ts";
import { localTime, type Moment } from "../register/dates/calendar.ts";
import { checkTimeZone } from "../register/projects/projects.ts";

/** A time of the week on the project's wall clock. Monday is 1, and `minute` counts from midnight. */
export interface Timing {
  weekday: number;
  minute: number;
}

export const USUAL_TIMING: Timing = { weekday: 1, minute: 9 * 60 };

/** Values of `weekday` that stand for several days. */
const EVERY_DAY = 0;
const WORKING_DAYS = 8;

export function isDaily({ weekday }: Timing): boolean {
  return weekday === EVERY_DAY || weekday === WORKING_DAYS;
}

const FILLER = /\b(?:on|at|every|each|weekly|to|for|in|please)\b|,/gi;
const TIME = /\b(\d\d?)(?:[:.](\d\d))? ?([ap]m)?\b/i;
const ZONE = /\S+\/\S+|\b(?:utc|gmt|[a-z]{1,2}[sd]t|[cew]et)\b(?=\s*$)/i;

/** Reads "Mondays at 9", "daily 8:30", "fri 4:30pm" or "on". What is not said stays as in `current`. */
export function readTiming(typed: string, current: Timing, timeZone: string): Timing {
  const [zone = ""] = ZONE.exec(typed) ?? [];
  if (zone && checkTimeZone(zone) !== timeZone) {
    throw new Refusal(`Digests follow the project's time zone, ${timeZone}. Try "digest Monday 9:00".`);
  }
  const words = typed.replace(zone, "").replace(/\bnoon\b/i, "12:00");
  const time = TIME.exec(words);
  const dayWord = words.replace(TIME, "").replace(FILLER, "").trim().toLowerCase();
  if (dayWord.split(/\W+/).filter((word) => weekdayOf(word)).length > 1) {
    throw new Refusal(
      'A digest goes out on one day of the week, or on all. Name one day, or say "digest weekdays" or "digest daily".',
    );
  }
  const weekday = dayWord ? weekdayOf(dayWord) : current.weekday;
  const minute = time ? minuteOf(time) : current.minute;
  if (weekday !== undefined && minute !== undefined) return { weekday, minute };
  throw new Refusal(
    `I can't read "${clip(typed, 60, "…")}" as a time of the week. Try "digest Monday 9:00" or "digest Friday 4pm".`,
  );
}

function weekdayNames(): string[] {
  return Info.weekdays("long", { locale: "en-US" });
}

function weekdayOf(word: string): number | undefined {
  if (/^(?:daily|day|morning)$/.test(word)) return EVERY_DAY;
  if (/^(?:daily +)?(?:week|work|working )days?$/.test(word)) return WORKING_DAYS;
  const stem = word.replace(/s$/, "");
  const index = weekdayNames().findIndex((name) => stem.length >= 3 && name.toLowerCase().startsWith(stem));
  return index < 0 ? undefined : index + 1;
}

function minuteOf([, hours, minutes = "0", half]: RegExpExecArray): number | undefined {
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59 || (half ? hour < 1 || hour > 12 : hour > 23)) return undefined;
  // "At 3" is in the working day. The small hours are written "03:00" or "3am".
  const isAfternoon = half ? half.toLowerCase() === "pm" : /^[1-6]$/.test(hours ?? "");
  return ((half ? hour % 12 : hour) + (isAfternoon ? 12 : 0)) * 60 + minute;
}

/** "Mondays at 09:00". */
export function showTiming({ weekday, minute }: Timing): string {
  const time = [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
  const days = ["Every day", ...weekdayNames().map((name) => `${name}s`), "Monday to Friday"];
  return `${days[weekday]} at ${time}`;
}

/** The last time that the wall clock showed this. A time that a clock change skips comes an hour later. */
export function latestOccurrence({ weekday, minute }: Timing, moment: Moment): DateTime {
  const now = localTime(moment);
  const daysAgo = (days: number) =>
    now
      .minus({ days })
      .startOf("day")
      .set({ hour: Math.floor(minute / 60), minute: minute % 60 });
  const counts = (day: DateTime) =>
    weekday === EVERY_DAY || (weekday === WORKING_DAYS ? day.weekday <= 5 : day.weekday === weekday);
  let back = daysAgo(0) <= now ? 0 : 1;
  while (!counts(now.minus({ days: back }))) back += 1;
  return daysAgo(back);
}
