// Spells in which both platforms fail. Each brings traffic of its own, so that it is sure to strike something.
import { setTimeout as sleep } from "node:timers/promises";
import { spell } from "../../test/stand-ins/meter.ts";
import { repliesTo, until } from "./traffic.ts";

/** The run's QRI_AUDIENCE_SECONDS: short, so that a spell soon meets a lookup. */
export const READERS_TRUSTED_SECONDS = 1;

/** `places` are team channels, and `seconds` says how long the two long spells last. */
export function planSpells({ places, traffic, seconds, signal }) {
  const pause = (length) => sleep(length * 1000, undefined, { signal });
  const readersExpire = () => pause(READERS_TRUSTED_SECONDS + 0.2);
  const startThreads = (options = {}) => places.map((place) => traffic.startThread(place, options));
  const cardsFor = (threads) =>
    until(() => threads.every((thread) => repliesTo(thread, thread.batches.at(-1)).length > 0), signal);

  /** How many calls each spell failed. */
  const struck = {};
  async function failing(name, kinds, fault, meanwhile) {
    const spells = places.flatMap(({ chat }) => kinds.map((on) => spell(chat, { on, ...fault })));
    await meanwhile();
    for (const { end } of spells) end();
    struck[name] = spells.reduce((sum, { failed }) => sum + failed, 0);
  }

  const upsets = {
    /** Risks are raised in a team channel whose readers cannot be learned. */
    "failed lookups": (name) =>
      failing(name, ["lookup"], { status: 500 }, () => readersExpire().then(startThreads).then(cardsFor)),

    "a spell of 429s": (name) =>
      failing(name, ["post", "update"], { status: 429, retryAfter: seconds.retryAfter }, async () => {
        startThreads();
        await pause(seconds.limited);
      }),

    /** Cards are approved while no call to a platform succeeds. */
    async "a platform outage"(name) {
      let isDown = false;
      await cardsFor(startThreads({ mayApprove: () => isDown }));
      await failing(name, ["lookup", "post", "update", "dm"], { status: 503 }, async () => {
        await readersExpire();
        isDown = true;
        await pause(seconds.outage);
      });
    },
  };
  return { upsets, struck };
}
