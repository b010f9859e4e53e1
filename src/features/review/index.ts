import { randomUUID } from "node:crypto";
import { z } from "zod";
import { channelKey } from "../../base/place.ts";
import { count } from "../../base/text.ts";
import { toJson } from "../../db/json.ts";
import { listItems } from "../../register/items.ts";
import { forbid, mayNote } from "../../register/permissions.ts";
import { notice } from "../../reply/reply.ts";
import { type Effect, remember, say, write } from "../effects.ts";
import { command, defineButton, type Feature } from "../feature.ts";
import { inProject, type Turn } from "../turn.ts";
import { agendaOf } from "./attention.ts";
import { amend, decide, end, endMeeting, skip } from "./decisions.ts";
import { showOutcome } from "./outcome.ts";
import { showMeeting } from "./show-meeting.ts";

export const reviewButton = defineButton("review", z.object({}), startReview);

export const review: Feature = {
  commands: [
    command(
      /(?:let['’]?s )?(?:(?:start|run|do|begin) )?(?:an? |the |our )?(?:weekly )?review(?: meeting)?(?:,? please)?/,
      {
        example: "review",
        does: "go through what needs attention, worst first",
        roles: ["manager", "member"],
      },
      startReview,
    ),
  ],
  handlers: [reviewButton, decide, amend, skip, end],
  showOutcome,
};

async function startReview(asked: Turn): Promise<Effect[]> {
  const turn = inProject(asked);
  const { db, scope, place, limits } = turn;
  if (!mayNote(scope)) await forbid(db, scope, "run a review");
  const { items: open } = await listItems(db, scope, { status: "open" });
  const waiting = agendaOf(turn, open);
  if (waiting.length === 0) {
    return [
      say(turn, notice(`Nothing needs a review today. ${count(open.length, "item is", "items are")} open.`)),
    ];
  }

  const agenda = waiting.slice(0, limits.reviewItems).map(({ id }) => id);
  const here = { projectId: scope.project.id, channel: channelKey(place), audience: scope.audience };
  const unfinished = await db.review.findMany({ where: { ...here, ended: false }, select: { id: true } });
  const start = { id: randomUUID(), agenda, beyond: waiting.length - agenda.length, cardId: "" };
  const meeting = {
    ...start,
    place,
    audience: scope.audience,
    position: 0,
    saving: null,
    minutes: [],
    ended: false,
  };
  return [
    ...unfinished.map(({ id }) => endMeeting(turn, id)),
    write(async (db) => {
      await db.review.createMany({ data: { ...here, ...start, place: toJson(place), createdAt: scope.now } });
      return [await showMeeting(turn, db, meeting, { projectKey: scope.project.key, first: true })];
    }),
    remember("Started a review."),
  ];
}
