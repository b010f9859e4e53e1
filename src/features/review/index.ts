import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { channelKey } from "../../base/place.ts";
import { allOf, count } from "../../base/text.ts";
import { notice } from "../../cards/reply.ts";
import { dayOf, startOfDay, today } from "../../register/dates/calendar.ts";
import { type Item, listItems } from "../../register/items/items.ts";
import { pluralOf, TYPES } from "../../register/items/record-types.ts";
import { type ItemType, isOpen } from "../../register/items/workflow.ts";
import { leaversWithItems } from "../../register/people/team.ts";
import {
  beginOrJoin,
  lockMeeting,
  type Minute,
  meetingsAt,
  runs,
  type Venue,
} from "../../register/projects/meetings.ts";
import { defineCommand, form, WRITERS } from "../../toolkit/commands/command.ts";
import { type Effect, redraw, remember, say, write } from "../../toolkit/effects.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { agendaOf } from "../../toolkit/reports/attention.ts";
import { inProject, type ProjectTurn, requireWritable } from "../../toolkit/turn.ts";
import { amend, decide, end, endMeeting, notRunning, skip, skipItem } from "./decisions.ts";
import { outcomesOf } from "./minutes.ts";
import { showOutcome } from "./outcome.ts";
import { showMeeting } from "./show-meeting.ts";

const reviewCommand = defineCommand({
  name: "review",
  args: z.object({
    type: z.enum(TYPES).optional(),
    ends: z.boolean().optional(),
    skips: z.boolean().optional(),
  }),
  where: "project",
  role: { needs: WRITERS, to: "run a review" },
  forms: [
    form(
      /(?:let['’]?s )?(?:(?:start|run|do|begin) )?(?:an? |the |our )?(?:weekly )?review(?: meeting)?(?:,? please)?/,
    ),
    form(
      /(?:[^,.;:]{1,30}[,.] )?(?:(?:ok|please|let['’]?s|can we|can you) )*(?:end|stop|finish|wrap up|close) (?:the |this |our )?review(?: meeting)?(?: here| there| now)?(?:,? (?:please|pls|thanks))?/,
      () => ({ ends: true }),
    ),
    form(
      /(?:ok(?:ay)?,? |right,? )?(?:let['’]?s )?(?:(skip(?: (?:it|this|that)(?: one)?)?|next (?:one|item))|that['’]?s (?:enough|all|it) for (?:today|now)|stop (?:there|here))(?:,? (?:please|pls|thanks))?/,
      async ([skips], turn) => {
        // Outside a review, or under a waiting card, these words mean something else.
        if (!turn.scope || turn.history.at(-1)?.proposal) return undefined;
        const { running } = await meetingsHere(inProject(turn));
        return running && (skips ? { skips: true } : { ends: true });
      },
    ),
  ],
  gist: {
    cue: `(?:walk|(?:go|run|step|work|walk|take|talk|whizz)(?: us| me)? (?:through|over|down)|review|triage) (?:the|our) (?:open |top )?(?:${TYPES.map(pluralOf).join("|")}|risk(?= (?:log|register))|raid|log|register|items)(?: log| register)?`,
    mood: "any",
    known: "time|together|one|each|start|everybody|ready|worst|first",
    // "Go through the risks and list the late ones" asks for something else.
    read(slots) {
      const isNow = slots.says("let'?s|shall we|time to|can we|walk|us") && !slots.says("will|ll|yesterday");
      const type = TYPES.find((one) => slots.says(`${pluralOf(one)}|${one}(?= (?:log|register))`));
      return isNow && slots.isExplained ? { type } : undefined;
    },
  },
  examples: [
    "everyone's here, start the review",
    "time to go through the log together",
    "kick off the RAID review",
    "can we hold a review now?",
    "carry on with the review meeting",
    "walk us through what needs attention",
    "build the agenda for the RAID call",
    "please begin the fortnightly review",
  ],
  help: {
    topic: "reports",
    example: "review",
    does: "go through what needs attention, worst first",
    roles: ["manager", "member"],
  },
  run: startReview,
});

export const review: Feature = {
  commands: [reviewCommand],
  handlers: [decide, amend, skip, end],
  showOutcome,
};

async function meetingsHere({ db, scope, place }: ProjectTurn) {
  const here = { projectId: scope.project.id, channel: channelKey(place), audience: scope.audience };
  const { todays, abandoned } = await meetingsAt(db, here, startOfDay(today(scope), scope));
  return { here, todays, abandoned, running: todays.find(({ ended }) => !ended) };
}

async function startReview(
  turn: ProjectTurn,
  { type, ends, skips }: { type?: ItemType; ends?: boolean; skips?: boolean },
): Promise<Effect[]> {
  const { db, scope } = turn;
  requireWritable(turn, "run a review");
  const { here, todays, abandoned, running } = await meetingsHere(turn);
  if (ends || skips) {
    if (!running) throw new Refusal("No review is under way here.");
    if (skips) return skipItem(turn, { meetingId: running.id, position: running.position });
    if (!runs(scope, running)) throw notRunning("end it");
    return [endMeeting(turn, running.id), remember("Ended the review.")];
  }
  if (running) return [bringHere(turn, running.id)];
  const { items: open } = await listItems(db, scope, { status: "open", type });

  const minutes = todays.flatMap((one) => one.minutes);
  const waiting = await stillWaiting(turn, open, minutes);
  const howMany = `${count(open.length, `${type ?? "item"} is`, `${type ? pluralOf(type) : "items"} are`)} open.`;
  const nothing = `Nothing needs a review today. ${howMany}`;
  const why = whyLeftOut(turn, open, waiting, minutes);
  const leftOut = why ? `${howMany} Left out: ${why}.` : undefined;
  return [
    ...abandoned.map((id) => endMeeting(turn, id)),
    waiting.length > 0 ? beginMeeting(turn, here, waiting, leftOut) : say(turn, notice(nothing)),
    remember(waiting.length > 0 ? "Started a review." : nothing),
  ];
}

/** What today's meetings have not reached or, once there is none of that, what they skipped. */
async function stillWaiting(turn: ProjectTurn, open: Item[], minutes: Minute[]): Promise<Item[]> {
  const { db, scope } = turn;
  const outcomes = await outcomesOf(db, scope, open, minutes);
  const wasEnded = ({ id }: Item) =>
    minutes.some(({ itemId, status }) => itemId === id && status && !isOpen(status));
  const unsettled = outcomes
    .filter(({ item, kind }) => kind === "undone" || wasEnded(item))
    .map(({ item }) => item);
  // Where the client reads there are no review dates to go by, only these outcomes.
  const kindOf = (item: Item) =>
    unsettled.includes(item) ? undefined : outcomes.find((one) => one.item === item)?.kind;
  const agenda = agendaOf(turn, open, await leaversWithItems(db, scope), unsettled);
  const unreached = agenda.filter((item) => !kindOf(item));
  return unreached.length > 0 ? unreached : agenda.filter((item) => kindOf(item) === "skipped");
}

function whyLeftOut(
  { scope, limits }: ProjectTurn,
  open: Item[],
  waiting: Item[],
  minutes: Minute[],
): string {
  const others = open.filter((item) => !waiting.includes(item));
  const seen = others.filter(
    ({ id, reviewedAt }) =>
      minutes.some(({ itemId }) => itemId === id) ||
      (reviewedAt && dayOf(reviewedAt, scope) === today(scope)),
  ).length;
  const reasons: [number, string][] = [
    [seen, "already reviewed today"],
    [others.length - seen, "with nothing that needs attention now"],
    [waiting.length - limits.reviewItems, "that must wait for the next review"],
  ];
  return allOf(reasons.filter(([many]) => many > 0).map((reason) => reason.join(" ")));
}

function beginMeeting(turn: ProjectTurn, venue: Venue, waiting: Item[], leftOut?: string): Effect {
  const { scope, place, limits } = turn;
  const agenda = waiting.slice(0, limits.reviewItems).map(({ id }) => id);
  const start = {
    place,
    agenda,
    runners: scope.person ? [scope.person.id] : [],
    beyond: waiting.length - agenda.length,
    createdAt: scope.now,
  };
  return write(async (db) => {
    const { meeting, begun } = await beginOrJoin(db, venue, start);
    if (!begun) return [bringHere(turn, meeting.id)];
    return [await showMeeting(turn, db, meeting, { projectKey: scope.project.key, first: true, leftOut })];
  });
}

/** A channel has one meeting at a time, so asking again moves its message and loses nothing. */
function bringHere(turn: ProjectTurn, id: string): Effect {
  return write(async (db) => {
    const meeting = await lockMeeting(db, id);
    if (!meeting) return [];
    const { person, role } = turn.scope;
    const joins = person && role === "member" && !runs(turn.scope, meeting);
    const runners = joins ? [...meeting.runners, person.id] : meeting.runners;
    const showing = { projectKey: turn.scope.project.key, first: true };
    return [
      redraw(meeting, notice("This review continues in a newer message.")),
      await showMeeting(turn, db, { ...meeting, runners, place: turn.place }, showing),
    ];
  });
}
