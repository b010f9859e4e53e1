// How often a project looks at items of each priority.
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { capitalize, count } from "../../base/text.ts";
import { note, notice, text } from "../../cards/reply.ts";
import { PRIORITIES } from "../../register/items/workflow.ts";
import { lockMethod, saveMethod } from "../../register/method/method-edits.ts";
import { defineCommand, MANAGERS } from "../../toolkit/commands/command.ts";
import { sentences } from "../../toolkit/commands/sentences.ts";
import { say } from "../../toolkit/effects.ts";
import { defineDeed } from "../../toolkit/proposals/deed.ts";
import { Days, looseIntervals, readIntervals } from "./interval-words.ts";

const MOST_DAYS = 730;
function describe(days: Days): string[] {
  return PRIORITIES.toReversed().flatMap((one) =>
    days[one] ? `${capitalize(one)}: every ${count(days[one], "day")}` : [],
  );
}

export const intervalsDeed = defineDeed("review-intervals", z.object({ days: Days }), {
  title: () => "How often items are reviewed",
  preview: ({ days }) => [text(describe(days).join("\n")), note("This holds for open items of every type.")],
  async apply(db, scope, { days }) {
    const locked = await lockMethod(db, scope);
    await saveMethod(db, locked, { reviewDays: { ...locked.method.reviewDays, ...days } });
    return [];
  },
});

export const reviewIntervals = defineCommand({
  name: "review_intervals",
  args: z.object({ days: Days.optional() }),
  where: "team",
  role: { needs: MANAGERS, to: "set how often items are reviewed", when: ({ days }) => days !== undefined },
  ...sentences(
    [
      "(?:(?:show|what(?:'?s| is| are))(?: me)? )?(?:the |our )?(?:current )?review (?:intervals?|frequency|cadence|schedule|cycles?|periods?|rules)",
      "how (?:often|frequently) (?:do we (?:review|look at) (?:\\w+ ){0,2}(?:items|things|risks|ones)|(?:are|do) (?:\\w+ ){0,2}(?:items|things|risks|ones) (?:(?:get )?reviewed|come up for review))",
      "(?:(?:set )?(?:the )?review (?:intervals?|frequency|cadence)(?: to|:) |(?:we (?:should )?)?(?:review|look at|check) )(?<rules>.+)",
      "(?<rules>.+ reviewed .+)",
    ],
    ({ rules }) => {
      const days = rules && readIntervals(rules);
      return rules ? (days ? { days } : undefined) : {};
    },
    "asks",
  ),
  gist: looseIntervals,
  examples: [
    "how often do we review items?",
    "show me the review intervals",
    ["review critical items every week", { days: { critical: 7 } }],
    ["review high and critical weekly, low every 3 months", { days: { high: 7, critical: 7, low: 90 } }],
    ["low priority items should be reviewed quarterly", { days: { low: 91 } }],
    ["look at medium risks once a month", { days: { medium: 30 } }],
    ["set the review frequency to high every 10 days", { days: { high: 10 } }],
    ["we should check high priority items every other week", { days: { high: 14 } }],
  ],
  help: {
    topic: "steering",
    example: "review high weekly, low every 3 months",
    does: "how often each priority is reviewed",
    roles: MANAGERS,
  },
  async run(turn, { days }) {
    if (Object.values(days ?? {}).some((one) => one < 1 || one > MOST_DAYS))
      throw new Refusal(`A review interval is from 1 to ${MOST_DAYS} days.`);
    if (days) return intervalsDeed.propose(turn, { days });
    const set = describe(turn.scope.method.reviewDays);
    const others = `${set.length > 0 ? "Any other item" : "An open item"} comes up for review after ${count(turn.limits.staleDays, "day")} without a look.`;
    return [
      say(
        turn,
        notice([...set, others, 'A manager can say "review high weekly, low every 3 months".'].join("\n")),
      ),
    ];
  },
});
