import { type DateTime, Info } from "luxon";
import { Refusal } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import { localTime, type Moment } from "../../register/calendar.ts";
import { checkTimeZone } from "../../register/projects.ts";

/** A time of the week on the project's wall clock. Monday is 1, and `minute` counts from midnight. */
export interface Timing {
  weekday: number;
  minute: number;
}

export const USUAL_TIMING: Timing = { weekday: 1, minute: 9 * 60 };

const FILLER = /\b(?:on|at|every|each|weekly|to|for|in|please)\b|,/gi;
const TIME = /\b(\d\d?)(?:[:.](\d\d))? ?([ap]m)?\b/i;
const ZONE = /\S+\/\S+|\b(?:utc|gmt|[a-z]{1,2}[sd]t|[cew]et)\b(?=\s*$)/i;

/** Reads "Mondays at 9", "fri 4:30pm" or "on". What is not said stays as in `current`. */
export function readTiming(typed: string, current: Timing, timeZone: string): Timing {
  const [zone = ""] = ZONE.exec(typed) ?? [];
  if (zone && checkTimeZone(zone) !== timeZone) {
    throw new Refusal(`Digests follow the project's time zone, ${timeZone}. Try "digest Monday 9:00".`);
  }
  const words = typed.replace(zone, "").replace(/\bnoon\b/i, "12:00");
  const time = TIME.exec(words);
  const dayWord = words.replace(TIME, "").replace(FILLER, "").trim().toLowerCase();
  const weekday = dayWord ? weekdayOf(dayWord) : current.weekday;
  const minute = time ? minuteOf(time) : current.minute;
  if (weekday && minute !== undefined) return { weekday, minute };
  throw new Refusal(
    `I can't read "${clip(typed, 60, "…")}" as a time of the week. Try "digest Monday 9:00" or "digest Friday 4pm".`,
  );
}

function weekdayNames(): string[] {
  return Info.weekdays("long", { locale: "en-US" });
}

function weekdayOf(word: string): number | undefined {
  const stem = word.replace(/s$/, "");
  const index = weekdayNames().findIndex((name) => stem.length >= 3 && name.toLowerCase().startsWith(stem));
  return index < 0 ? undefined : index + 1;
}

function minuteOf([, hours, minutes = "0", half]: RegExpExecArray): number | undefined {
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59 || (half ? hour < 1 || hour > 12 : hour > 23)) return undefined;
  const hourOfDay = half ? (hour % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : hour;
  return hourOfDay * 60 + minute;
}

/** "Mondays at 09:00". */
export function showTiming({ weekday, minute }: Timing): string {
  const time = [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return `${weekdayNames()[weekday - 1]}s at ${time}`;
}

/** The last time that the wall clock showed this. A time that a clock change skips comes an hour later. */
export function latestOccurrence({ weekday, minute }: Timing, moment: Moment): DateTime {
  const now = localTime(moment);
  const daysAgo = (days: number) =>
    now
      .minus({ days })
      .startOf("day")
      .set({ hour: Math.floor(minute / 60), minute: minute % 60 });
  const back = (now.weekday - weekday + 7) % 7;
  return daysAgo(back) <= now ? daysAgo(back) : daysAgo(back + 7);
}
