import { channelKey } from "../../base/place.ts";
import type { ProjectTurn } from "../../bot/turn.ts";
import type { Db } from "../../db/database.ts";
import { toJson } from "../../db/json.ts";
import { type Card, notice } from "../../reply/reply.ts";
import { readTiming, showTiming, type Timing, USUAL_TIMING } from "./timing.ts";

/** The target of the direct messages. Any other target is a channel's key. */
export const OWNERS = "owners";

/** The owners' messages are the team's business, so they are neither shown nor set where outsiders read. */
function seesOwners({ scope }: ProjectTurn): boolean {
  return scope.audience === "internal";
}

export function targetHere({ place }: ProjectTurn): string {
  return place.kind === "dm" ? OWNERS : channelKey(place);
}

function findDigest(db: Db, { scope }: ProjectTurn, target: string) {
  return db.digest.findUnique({ where: { projectId_target: { projectId: scope.project.id, target } } });
}

/** The owners' messages come on with a channel's digest, and move with it until they get a time of their own. */
export async function switchOn(db: Db, turn: ProjectTurn, target: string, typed: string): Promise<void> {
  const old = await findDigest(db, turn, target);
  const timing = readTiming(typed, old ?? USUAL_TIMING, turn.scope.project.timeZone);
  await setTiming(db, turn, target, timing);
  if (target === OWNERS || !seesOwners(turn)) return;
  const owners = await findDigest(db, turn, OWNERS);
  const together = owners && old ? showTiming(owners) === showTiming(old) : !owners && !old;
  if (together) await setTiming(db, turn, OWNERS, timing);
}

async function setTiming(
  db: Db,
  { scope, place }: ProjectTurn,
  target: string,
  timing: Timing,
): Promise<void> {
  const id = { projectId: scope.project.id, target };
  const topLevel = target === OWNERS ? undefined : toJson({ ...place, thread: undefined });
  const data = { ...timing, place: topLevel, timedAt: scope.now };
  await db.digest.upsert({ where: { projectId_target: id }, create: { ...id, ...data }, update: data });
}

/** The owners' messages go off with the last channel's digest. */
export async function switchOff(db: Db, turn: ProjectTurn, target: string): Promise<void> {
  const projectId = turn.scope.project.id;
  await db.digest.deleteMany({ where: { projectId, target } });
  const channels = await db.digest.count({ where: { projectId, target: { not: OWNERS } } });
  if (channels === 0 && seesOwners(turn)) await db.digest.deleteMany({ where: { projectId } });
}

export async function describeDigests(db: Db, turn: ProjectTurn): Promise<Card> {
  const { scope, place } = turn;
  const when = async (target: string) => {
    const digest = await findDigest(db, turn, target);
    return digest ? `${showTiming(digest)} (${scope.project.timeZone})` : "off";
  };
  const lines = [
    place.kind !== "dm" && `Weekly digest in this channel: ${await when(targetHere(turn))}.`,
    seesOwners(turn) && `Direct message to each owner on ${scope.project.name}: ${await when(OWNERS)}.`,
    'A manager can say "digest Monday 9:00" or "digest off". "digest now" shows one at once.',
  ];
  return notice(lines.filter(Boolean).join("\n"));
}
