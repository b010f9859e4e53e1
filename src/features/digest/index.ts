import { Refusal } from "../../base/errors.ts";
import { type Effect, say, write } from "../../bot/effects.ts";
import { command, type Feature } from "../../bot/feature.ts";
import { inProject, type ProjectTurn, requireChannel } from "../../bot/turn.ts";
import { isInternal } from "../../register/audience.ts";
import { OWNERS } from "../../register/digests.ts";
import { requireManager } from "../../register/permissions.ts";
import { notice } from "../../reply/reply.ts";
import { channelDigest } from "./channel-digest.ts";
import { settleItem } from "./owner-digest.ts";
import { sendDueDigests } from "./send-due.ts";
import { describeDigests, switchOff, switchOn, targetHere } from "./settings.ts";

const VERB =
  /(?:(?:turn|switch) (on|off) |(stop|disable|cancel) |(start|enable|schedule|set) |turn |switch )?/.source;

const digestCommand = command(
  new RegExp(`${VERB}(?:the |a )?(?:weekly )?digests?( (?:for |to )?owners)?(?:[ :]+(.{1,100}?))?`),
  {
    example: "digest Monday 9:00",
    does: "a weekly digest here, and to each owner; also digest off",
    roles: ["manager"],
  },
  async (asked, switched, stop, start, owners, rest) => {
    requireChannel(asked);
    const turn = inProject(asked);
    const words = stop ? "off" : (rest ?? switched ?? (start && "on"));
    if (!words) return [say(turn, await describeDigests(turn.db, turn))];
    if (/^(?:now|preview)$/i.test(words)) return showNow(turn);

    await requireManager(turn.db, turn.scope, "change the digests");
    if (owners && !isInternal(turn.scope))
      throw new Refusal("Set the owners' messages in a team channel, or in a direct message with me.");
    const target = owners ? OWNERS : targetHere(turn);
    const off = [words, switched].some((word) => /^(?:off|stop)$/i.test(word ?? ""));
    return [
      write(async (db) => {
        await (off ? switchOff(db, turn, target) : switchOn(db, turn, target, words));
        return [say(turn, await describeDigests(db, turn))];
      }),
    ];
  },
);

async function showNow(turn: ProjectTurn): Promise<Effect[]> {
  const quiet = notice(
    "Nothing is new, closed, rescored, overdue, unowned or stale, so no digest would be sent.",
  );
  return [say(turn, (await channelDigest(turn)) ?? quiet)];
}

export const digest: Feature = {
  commands: [digestCommand],
  handlers: [settleItem],
  schedules: [{ id: "digests", everyMs: 60_000, run: sendDueDigests }],
};
