import type { Effect, Say } from "../../bot/effects.ts";
import type { Services } from "../../bot/turn.ts";
import type { Db } from "../../db/database.ts";
import type { Job } from "../../queue/jobs.ts";
import { storeReplies } from "../send/outbox.ts";

/**
 * Carries out effects in one transaction, then enqueues the work that they leave. The caller sends
 * the replies of `ownConversation` itself, which saves them a trip through the queue.
 */
export async function commit(services: Services, effects: Effect[], ownConversation?: string): Promise<void> {
  if (effects.length === 0) return;
  const jobs = await services.db.$transaction(async (db) => {
    const left = await runWrites(db, effects);
    const says = left.filter((effect): effect is Say => effect.kind === "say");
    const conversations = await storeReplies(db, services.platforms, says);
    return [
      ...conversations.filter((id) => id !== ownConversation).map((id): Job => ({ name: "send", id })),
      ...left.flatMap((effect) => (effect.kind === "job" ? [effect.job] : [])),
    ];
  });
  await services.jobs.add(...jobs);
}

async function runWrites(db: Db, effects: Effect[]): Promise<Effect[]> {
  const left: Effect[] = [];
  for (const effect of effects) {
    left.push(...(effect.kind === "write" ? await runWrites(db, await effect.run(db)) : [effect]));
  }
  return left;
}
