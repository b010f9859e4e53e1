import { channelKey } from "../../base/place.ts";
import type { ProjectTurn } from "../../bot/turn.ts";
import type { Db } from "../../db/database.ts";
import { countChannelDigests, findDigest, OWNERS, removeDigest, setDigest } from "../../register/digests.ts";
import { type Card, notice } from "../../reply/reply.ts";
import { readTiming, showTiming, USUAL_TIMING } from "./timing.ts";

/** The owners' messages are the team's business, so they are neither shown nor set where outsiders read. */
function seesOwners({ scope }: ProjectTurn): boolean {
  return scope.audience === "internal";
}

export function targetHere({ place }: ProjectTurn): string {
  return place.kind === "dm" ? OWNERS : channelKey(place);
}

/** The owners' messages come on with a channel's digest, and move with it until they get a time of their own. */
export async function switchOn(db: Db, turn: ProjectTurn, target: string, typed: string): Promise<void> {
  const old = await findDigest(db, turn.scope, target);
  const timing = readTiming(typed, old ?? USUAL_TIMING, turn.scope.project.timeZone);
  await setDigest(db, turn, target, timing);
  if (target === OWNERS || !seesOwners(turn)) return;
  const owners = await findDigest(db, turn.scope, OWNERS);
  const together = owners && old ? showTiming(owners) === showTiming(old) : !owners && !old;
  if (together) await setDigest(db, turn, OWNERS, timing);
}

/** The owners' messages go off with the last channel's digest. */
export async function switchOff(db: Db, turn: ProjectTurn, target: string): Promise<void> {
  await removeDigest(db, turn.scope, target);
  const wasLast = (await countChannelDigests(db, turn.scope)) === 0;
  if (wasLast && seesOwners(turn)) await removeDigest(db, turn.scope, OWNERS);
}

export async function describeDigests(db: Db, turn: ProjectTurn): Promise<Card> {
  const { scope, place } = turn;
  const when = async (target: string) => {
    const digest = await findDigest(db, turn.scope, target);
    return digest ? `${showTiming(digest)} (${scope.project.timeZone})` : "off";
  };
  const lines = [
    place.kind !== "dm" && `Weekly digest in this channel: ${await when(targetHere(turn))}.`,
    seesOwners(turn) && `Direct message to each owner on ${scope.project.name}: ${await when(OWNERS)}.`,
    'A manager can say "digest Monday 9:00" or "digest off". "digest now" shows one at once.',
  ];
  return notice(lines.filter(Boolean).join("\n"));
}
