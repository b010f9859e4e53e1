import { expect, test } from "vitest";
import { resolveDay } from "../../src/register/dates/dates.ts";
import { resolveSince } from "../../src/register/dates/instants.ts";
import { resolveDays } from "../../src/register/dates/periods.ts";

function day(
  typed,
  { now = "2027-03-10T10:00:00Z", timeZone = "Europe/London", dateOrder = "dmy", direction, own } = {},
) {
  return resolveDay(
    { aliases: {}, scope: { now: new Date(now), timeZone, project: { dateOrder } } },
    typed,
    direction,
    own,
  );
}

test.each([
  ["by fri", "2027-03-12"],
  ["next fri", "2027-03-19"],
  ["Monday", "2027-03-15"],
  ["eod friday", "2027-03-12"],
  ["thursday cob", "2027-03-11"],
  ["eod", "2027-03-10"],
  ["day after tomorrow", "2027-03-12"],
  ["end of june", "2027-06-30"],
  ["next week", "2027-03-17"],
  ["friday at 5pm", "2027-03-12"],
  ["Fri 12 March", "2027-03-12"],
  ["Oct 28", "2027-10-28"],
  ["Nov 19, 2028", "2028-11-19"],
  ["EOY", "2027-12-31"],
  ["tmrw", "2027-03-11"],
  ["in 3 working days", "2027-03-15"],
  ["in 2 weeks", "2027-03-24"],
  ["end of month", "2027-03-31"],
  ["end of next week", "2027-03-19"],
  ["the 2nd", "2027-04-02"],
  ["fri 12th", "2027-03-12"],
  ["5 Jan", "2028-01-05"],
  ["3/4", "2027-04-03"],
  ["2027-02-01", "2027-02-01"],
  ["2 weeks from today", "2027-03-24"],
  ["a week on friday", "2027-03-19"],
  ["friday week", "2027-03-19"],
  ["two days before 1 May", "2027-04-29"],
  ["in a fortnight", "2027-03-24"],
  ["mid april", "2027-04-15"],
  ["start of Q3", "2027-07-01"],
  ["month end", "2027-03-31"],
  ["tuesday next week", "2027-03-16"],
  ["the 3rd of April", "2027-04-03"],
  ["fridya", "2027-03-12"],
  ["tommorow", "2027-03-11"],
  ["close of business thursday", "2027-03-11"],
  ["12 March", "2027-03-12"],
  ["Tues", "2027-03-16"],
  ["thurs.", "2027-03-11"],
  ["week 12", "2027-03-26"],
  ["by wk12", "2027-03-26"],
  ["start of wk 12", "2027-03-22"],
  ["2028-W01", "2028-01-07"],
  ["week 2", "2028-01-14"],
  ["１５ March", "2027-03-15"],
  ["27.04.", "2027-04-27"],
  ["the last Friday in November", "2027-11-26"],
  ["first monday of next month", "2027-04-05"],
  ["b4 sat", "2027-03-13"],
  ["tomorrow am", "2027-03-11"],
  ["friday next", "2027-03-19"],
])("on Wednesday 10 March 2027, %s is %s", (typed, expected) => {
  expect(day(typed)).toBe(expected);
});

test.each([
  ["last weds", "2027-03-03"],
  ["friday", "2027-03-05"],
  ["this month", "2027-03-01"],
  ["1 June", "2026-06-01"],
])("looking back, %s is %s", (typed, expected) => {
  expect(day(typed, { direction: "past" })).toBe(expected);
});

test("the project's date order and the asker's time zone decide", () => {
  expect(day("4/3/2028", { dateOrder: "mdy" })).toBe("2028-04-03");
  expect(day("tomorrow", { now: "2027-03-10T20:00:00Z", timeZone: "Pacific/Auckland" })).toBe("2027-03-12");
});

test("a weekday that contradicts its date is asked about", () => {
  expect(() => day("thurs 12th")).toThrow("Thu 11 Mar or Fri 12 Mar");
});

test.each([
  "soonish",
  "2027-02-30",
  "31/31",
  "last sprint",
  "the sprint after friday",
  "march",
  "soon",
  "in the coming weeks",
  "in a few days",
  "the next few months",
  "week 54",
])("%s is refused with an example", (typed) => {
  expect(() => day(typed)).toThrow("next Friday");
});

test.each([
  ["a week later", "2027-04-08"],
  ["back two days", "2027-04-03"],
  ["forward by 3 days", "2027-03-29"],
  ["another month", "2027-05-01"],
  ["in a week", "2027-03-17"],
])("for an item due on 1 April, %s is %s", (typed, expected) => {
  expect(day(typed, { own: "2027-04-01" })).toBe(expected);
});

test("a date just past is asked about, unless it has its year or is a filter's", () => {
  const now = "2026-12-25T10:00:00Z";
  expect(() => day("20 Dec", { now })).toThrow("Sun 20 Dec or Mon 20 Dec 2027");
  expect(() => day("week 50", { now })).toThrow("Fri 11 Dec or Fri 17 Dec 2027");
  expect(day("20 Dec 2027", { now })).toBe("2027-12-20");
  expect(day("20 Dec", { now, direction: "near" })).toBe("2026-12-20");
});

test.each([
  ["next week", "near", "2027-03-15", "2027-03-21"],
  ["in April", "near", "2027-04-01", "2027-04-30"],
  ["the next 10 days", "near", "2027-03-10", "2027-03-20"],
  ["before June", "near", undefined, "2027-05-31"],
  ["after next week", "near", "2027-03-22", undefined],
  ["between 15 and 19 March", "near", "2027-03-15", "2027-03-19"],
  ["last month", "past", "2027-02-01", "2027-02-28"],
  ["since monday", "past", "2027-03-08", undefined],
  ["in the last two weeks", "past", "2027-02-24", undefined],
  ["over 30 days ago", "past", undefined, "2027-02-08"],
  ["from October to November", "past", "2026-10-01", "2026-11-30"],
  ["from 20 Dec to 2 Jan", "past", "2026-12-20", "2027-01-02"],
  ["from Monday to Sunday", "past", "2027-03-08", "2027-03-14"],
  ["week 12", "near", "2027-03-22", "2027-03-28"],
  ["since wk 50", "past", "2026-12-07", undefined],
  ["Q4", "past", "2026-10-01", "2026-12-31"],
])("the period %s", (typed, direction, from, until) => {
  const scope = {
    now: new Date("2027-03-10T10:00:00Z"),
    timeZone: "Europe/London",
    project: { dateOrder: "dmy" },
  };
  expect(resolveDays({ aliases: {}, scope }, typed, direction)).toEqual({ from, until });
});

test.each([
  ["2027-03-09", "2027-03-09"],
  ["2027-03-09T14:30:00Z", "2027-03-09T14:30:00.000Z"],
  ["2027-03-09T14:30:00 02:00", "2027-03-09T12:30:00.000Z"],
  ["2027-03-09 14:30", "2027-03-09T13:30:00.000Z"],
  ["yesterday at 3pm", "2027-03-09T14:00:00.000Z"],
])("in Paris, since %s is since %s", (typed, since) => {
  const scope = {
    now: new Date("2027-03-10T10:00:00Z"),
    timeZone: "Europe/Paris",
    project: { dateOrder: "dmy" },
  };
  expect(resolveSince({ aliases: {}, scope }, typed)).toBe(since);
});

test("today's weekday, for something that is due later, is asked about", () => {
  expect(day("wednesday")).toBe("2027-03-10");
  expect(() => day("wednesday", { own: "2027-03-12" })).toThrow(/10 Mar.*17 Mar/);
});

test.each([
  ["Europe/London", "2027-04-20T10:00:00Z"],
  ["Asia/Tokyo", "2027-04-20T03:00:00Z"],
  ["America/Denver", "2027-04-20T18:00:00Z"],
])("in %s, today's weekday and today's date are today", (timeZone, now) => {
  expect(["tuesday", "20 April"].map((typed) => day(typed, { now, timeZone }))).toEqual([
    "2027-04-20",
    "2027-04-20",
  ]);
});
