// Rate limits and outages for either chat stand-in. Benchmarks use neither.
import type { ChatStandIn, Fault } from "./chat.ts";

/** Takes so many calls of a kind in each minute of `now()`, and answers the rest with 429, until it is ended. */
export function meter(chat: ChatStandIn, on: Fault["on"], { perMinute, now, retryAfter = 60 }) {
  const counts = new Map<number, number>();
  return spell(chat, { on, status: 429, retryAfter }, () => {
    const minute = Math.floor(now() / 60_000);
    counts.set(minute, (counts.get(minute) ?? 0) + 1);
    return counts.get(minute) > perMinute;
  });
}

/** Fails every call of a kind, or those that `strikes` picks, until it is ended. */
export function spell(chat: ChatStandIn, fault: Fault, strikes = () => true) {
  let ended = false;
  const state = {
    failed: 0,
    end() {
      ended = true;
    },
  };
  const when = () => {
    const struck = !ended && strikes();
    if (struck) state.failed += 1;
    return struck;
  };
  chat.fail({ ...fault, times: Number.POSITIVE_INFINITY, when });
  return state;
}
