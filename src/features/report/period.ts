import { DateTime } from "luxon";
import { Refusal } from "../../base/errors.ts";
import { clip, fold } from "../../base/text.ts";
import type { Db } from "../../db/database.ts";
import { isoDay, localTime, type Moment, startOfDay } from "../../register/calendar.ts";
import { resolveDay } from "../../register/dates.ts";
import type { Lookup } from "../../register/lookup.ts";
import { lastReportEnd } from "../../register/report-marks.ts";
import type { Scope } from "../../register/scope.ts";
import { justAfter, type Period } from "./timeline.ts";

const FIRST_REPORT_WEEKS = 4;
const UNITS = ["day", "week", "month", "quarter", "year"] as const;

export type ReportPeriod = Period & { sinceLastReport?: boolean };

/** Everyone gets the same report, so its days are the project's and not the asker's. */
export function projectMoment({ now, project }: Scope): Moment {
  return { now, timeZone: project.timeZone };
}

/** Reads "since 1 March", "last month", "past 6 weeks", "March" or "from 1 Feb to 14 Feb". */
export async function resolvePeriod(lookup: Lookup, typed = ""): Promise<ReportPeriod> {
  const { db, scope } = lookup;
  const words = fold(typed).replace(/^(?:(?:for|in|over|of|covering) )?(?:the )?/, "");
  if (/^(?:since (?:the |my |our )?(?:last|previous) (?:report|one|time))?$/.test(words))
    return sinceLastReport(db, scope);

  const now = localTime(projectMoment(scope));
  const period = calendarPeriod(words, now) ?? betweenDays(lookup, words);
  const refuse = (why: string) =>
    new Refusal(`${why} Try "last month", "past 6 weeks" or "since ${isoDay(now.minus({ weeks: 2 }))}".`);
  const quoted = `"${clip(typed, 60, "…")}"`;
  if (!period) throw refuse(`I can't read ${quoted} as a period.`);
  if (period.from > scope.now) throw refuse(`${quoted} is in the future.`);
  if (period.from >= period.to) throw refuse(`${quoted} ends before it starts.`);
  return period.to > scope.now ? { ...period, to: justAfter(scope.now) } : period;
}

function calendarPeriod(words: string, now: DateTime): Period | undefined {
  const whole = (day: DateTime, unit: (typeof UNITS)[number]) => ({
    from: day.startOf(unit).toJSDate(),
    to: justAfter(day.endOf(unit).toJSDate()),
  });
  const [, which, amount, unitWord] =
    /^(this|last|previous|past) (?:([1-9]\d{0,2}) )?(\w+?)s?$/.exec(words) ?? [];
  const unit = UNITS.find((name) => name === unitWord);
  if (unit && (amount || which === "past")) {
    const first = now.minus({ [unit]: Number(amount ?? 1) }).plus({ days: 1 });
    return { from: first.startOf("day").toJSDate(), to: justAfter(now.toJSDate()) };
  }
  if (unit) return whole(now.minus({ [unit]: which === "this" ? 0 : 1 }), unit);

  const dated = /\d$/.test(words);
  const month = ["LLLL yyyy", "LLL yyyy"]
    .map((format) => {
      return DateTime.fromFormat(dated ? words : `${words} ${now.year}`, format, {
        zone: now.zone,
        locale: "en-US",
      });
    })
    .find(({ isValid }) => isValid);
  return month && whole(dated || month <= now ? month : month.minus({ years: 1 }), "month");
}

function betweenDays(lookup: Lookup, words: string): Period | undefined {
  const [, first, last] = /^(?:since|from|between) (.+?)(?: (?:to|until|and) (.+))?$/.exec(words) ?? [];
  if (!first) return undefined;
  const moment = projectMoment(lookup.scope);
  const start = (day: string) => startOfDay(resolveDay(lookup, day, "past"), moment);
  try {
    const end = last
      ? localTime({ ...moment, now: start(last) })
          .endOf("day")
          .toJSDate()
      : moment.now;
    return { from: start(first), to: justAfter(end) };
  } catch (error) {
    // The date reader's own example is a day to come, which would not work here.
    if (error instanceof Refusal && error.code !== "ambiguous") return undefined;
    throw error;
  }
}

/** Today's reports are passed over, so that one can be made again after a correction. */
async function sinceLastReport(db: Db, scope: Scope): Promise<ReportPeriod> {
  const midnight = localTime(projectMoment(scope)).startOf("day");
  const last = await lastReportEnd(db, scope, midnight.toJSDate());
  const from = last ?? midnight.minus({ weeks: FIRST_REPORT_WEEKS, days: -1 }).toJSDate();
  return { from, to: justAfter(scope.now), sinceLastReport: last !== undefined };
}
