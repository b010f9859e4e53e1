import { expect, test } from "vitest";
import { resolveDay } from "../../src/register/dates.ts";

function day(
  typed,
  { now = "2027-03-10T10:00:00Z", timeZone = "Europe/London", dateOrder = "dmy", direction } = {},
) {
  return resolveDay(
    { aliases: {}, scope: { now: new Date(now), timeZone, project: { dateOrder } } },
    typed,
    direction,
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

test.each(["soonish", "2027-02-30", "31/31", "last sprint", "a week on friday", "mid april", "march"])(
  "%s is refused with an example",
  (typed) => {
    expect(() => day(typed)).toThrow("next Friday");
  },
);
