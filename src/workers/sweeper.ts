import type { Services } from "../bot/services.ts";
import { MAX_WRITE_ATTEMPTS } from "../proposals/lifecycle.ts";
import type { Job } from "../queue/jobs.ts";
import { projectsToEmbed } from "../search/indexing.ts";

export const SWEEP_MS = 5000;
const ROUNDS_IN_A_MINUTE = 60_000 / SWEEP_MS;

/** Enqueues whatever the database says is unfinished and nobody holds, so that losing the queue loses nothing. */
export async function sweep({ db, jobs, embedder, features }: Services, round: number): Promise<void> {
  const unfinished = await db.$queryRaw<Job[]>`
    SELECT DISTINCT 'turn' AS name, key AS id FROM inbox JOIN conversation ON key = conversation
    WHERE status = 'pending' AND (turn_until IS NULL OR turn_until < now())
    UNION ALL
    SELECT DISTINCT 'send', key FROM outbox JOIN conversation ON key = conversation
    WHERE status = 'pending' AND (send_until IS NULL OR send_until < now())
      AND (not_before IS NULL OR not_before <= now())
    UNION ALL
    SELECT 'write', id::text FROM proposal
    WHERE status = 'approved' AND attempts < ${MAX_WRITE_ATTEMPTS}
      AND (attempts = 0 OR ${round % ROUNDS_IN_A_MINUTE === 0})`;
  await jobs.add(...unfinished);
  if (round % ROUNDS_IN_A_MINUTE > 0) return;

  for (const { id, everyMs } of features.flatMap(({ schedules = [] }) => schedules))
    await jobs.every(id, everyMs);
  const keys = embedder ? await projectsToEmbed(db, embedder) : [];
  await jobs.add(...keys.map((id): Job => ({ name: "embed", id })));
}
