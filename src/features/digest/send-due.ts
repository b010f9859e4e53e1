import { Place } from "../../base/place.ts";
import { type Effect, say, write } from "../../bot/effects.ts";
import type { Services } from "../../bot/turn.ts";
import type { Digest } from "../../db/generated/client.ts";
import { isoDay } from "../../register/calendar.ts";
import { listTeam } from "../../register/people.ts";
import { isGone } from "../../register/presence.ts";
import { isInside, personScope, scheduleScope } from "../../register/scope.ts";
import { surveyPlace } from "../../register/survey.ts";
import { tell } from "../personal/tell.ts";
import { DAY_MS, justAfter } from "../report/timeline.ts";
import { checkChannel } from "../setup/lost-channel.ts";
import { channelDigest } from "./channel-digest.ts";
import { ownerDigest } from "./owner-digest.ts";
import { latestOccurrence } from "./timing.ts";

/** How long a digest waits for the platform to say who reads its channel, before assuming that outsiders do. */
const PATIENCE_MS = DAY_MS;

interface Due {
  digest: Digest;
  projectKey: string;
  /** The local day that it is for, and the moment at which it fell due. */
  day: string;
  at: Date;
  now: Date;
}

/** Only the latest occurrence is ever owed, so after downtime one digest covers the whole gap. */
export async function sendDueDigests(services: Services): Promise<Effect[]> {
  const effects: Effect[] = [];
  for (const due of await findDue(services)) {
    try {
      const { place } = due.digest;
      const sending = await (place ? toChannel(services, due, Place.parse(place)) : toOwners(services, due));
      if (sending) effects.push(claim(due, sending));
    } catch (err) {
      services.log.error({ err, project: due.projectKey }, "a digest could not be made");
    }
  }
  return effects;
}

async function findDue({ db, clock }: Services): Promise<Due[]> {
  const now = clock();
  // In one order, so that two workers claiming the same digests cannot deadlock.
  const digests = await db.digest.findMany({ orderBy: [{ projectId: "asc" }, { target: "asc" }] });
  const projects = await db.project.findMany({
    where: { id: { in: digests.map(({ projectId }) => projectId) } },
  });
  return digests.flatMap((digest) => {
    const project = projects.find(({ id }) => id === digest.projectId);
    if (!project) return [];
    const latest = latestOccurrence(digest, { now, timeZone: project.timeZone });
    const due = { digest, projectKey: project.key, day: isoDay(latest), at: latest.toJSDate(), now };
    // By day, so that neither a repeated hour nor a new time or zone brings a second one.
    return due.at > digest.timedAt && due.day > digest.lastDay ? [due] : [];
  });
}

/** Of any number of workers, the one whose update finds the row as it was read goes on to send. */
function claim({ digest, day, now }: Due, sending: Effect[]): Effect {
  const { projectId, target, lastDay, timedAt } = digest;
  return write(async (db) => {
    const { count } = await db.digest.updateMany({
      where: { projectId, target, lastDay, timedAt },
      data: { lastDay: day, coveredTo: justAfter(now) },
    });
    return count > 0 ? sending : [];
  });
}

/** Undefined leaves the digest for the next tick. */
async function toChannel(services: Services, due: Due, place: Place): Promise<Effect[] | undefined> {
  const { digest, projectKey, at, now } = due;
  const news = await checkChannel(services, place);
  if (news.length > 0 || (await isGone(services.db, place))) return news;
  const survey = await surveyPlace(services, place);
  if (survey.lookupFailed && now.getTime() - at.getTime() < PATIENCE_MS) return undefined;
  const connected = survey.boundProjectId
    ? survey.boundProjectId === digest.projectId
    : await isInside(services.db, { place, survey }, projectKey);
  if (!connected) return [];
  const scope = await scheduleScope(services.db, projectKey, now, { place, survey });
  const card = await channelDigest({ ...services, scope }, digest.coveredTo ?? undefined);
  return card ? [say({ place, scope }, card)] : [];
}

async function toOwners(services: Services, { projectKey, now }: Due): Promise<Effect[]> {
  const effects: Effect[] = [];
  for (const { id } of await listTeam(services.db, await scheduleScope(services.db, projectKey, now))) {
    const scope = await personScope(services.db, id, projectKey, now);
    const card = scope && (await ownerDigest({ ...services, scope }));
    if (card) effects.push(write((db) => tell(db, scope, card)));
  }
  return effects;
}
