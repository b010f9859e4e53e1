// "What's up for review in October?"
import { z } from "zod";
import { card, note, text } from "../../cards/reply.ts";
import { makesSense } from "../../language/gist/slots.ts";
import { formatDay } from "../../register/dates/calendar.ts";
import { resolveDays } from "../../register/dates/periods.ts";
import { listItems } from "../../register/items/items.ts";
import { pluralOf, TYPES } from "../../register/items/record-types.ts";
import { resolveFilter } from "../../register/operations/filter-request.ts";
import { defineCommand, INSIDERS } from "../../toolkit/commands/command.ts";
import { remember, say } from "../../toolkit/effects.ts";
import { itemRow } from "../../toolkit/items/list.ts";

export const comingReviews = defineCommand({
  name: "coming_reviews",
  args: z.object({ period: z.string(), type: z.enum(TYPES).optional(), who: z.string().optional() }),
  where: "team",
  role: { needs: INSIDERS, to: "see when items are reviewed", evenIfArchived: true },
  forms: [],
  gist: {
    cue: "(?:up|due|down|scheduled|set) for (?:an? )?review|to be reviewed|reviews(?= (?:are )?(?:due|coming))",
    mood: "asks",
    known: "what|whats|which|anything|items|due|coming",
    spare: 0,
    read(slots) {
      const isPeriod = (words: string) => makesSense(() => resolveDays(slots.situation, words, "future"));
      const period = slots.isQuestion && slots.takeRun(isPeriod);
      const type = TYPES.find((one) => slots.take(pluralOf(one)));
      const who = slots.take("my|mine") ? "me" : slots.takePeople()[0]?.text;
      return period && slots.isExplained ? { period, type, who } : undefined;
    },
  },
  examples: [],
  shorthandFor: "list",
  async run(turn, { period, type, who }) {
    const { db, scope, limits } = turn;
    const { from: least, until: most } = resolveDays(turn, period, "future");
    const filter = await resolveFilter(turn, { status: "open", type, involving: who });
    const { items } = await listItems(db, scope, { ...filter, field: { name: "reviewOn", least, most } });
    const due = items
      .flatMap((item) => (item.reviewOn ? { item, day: item.reviewOn } : []))
      .sort((one, other) => one.day.localeCompare(other.day));
    const shown = due.slice(0, limits.listRows);
    const summary = `Open ${type ? pluralOf(type) : "items"}${who ? ` of ${who === "me" ? "yours" : who}` : ""} with a next review ${period}: ${due.length || "none"}`;
    const reply = card(
      summary,
      text({ bold: summary }),
      ...shown.map(({ item, day }) => itemRow(turn, item, `${formatDay(day, scope)}: `)),
      shown.length < due.length && note(`And ${due.length - shown.length} more.`),
      note(
        'Only review dates that someone set are counted. "review" brings up all that needs attention now.',
      ),
    );
    const refs = shown.map(({ item }) => item.ref);
    return [say(turn, reply), remember(summary, refs)];
  },
});
