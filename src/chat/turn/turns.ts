import { describeError, Refusal } from "../../base/errors.ts";
import { type Effect, say, write } from "../../bot/effects.ts";
import type { Services } from "../../bot/turn.ts";
import { type Sql, sql } from "../../db/database.ts";
import { notice } from "../../reply/reply.ts";
import { InboxEvent } from "../arrive/inbox.ts";
import { holding, type Lease, release, takeLease } from "../lease.ts";
import { sendReplies } from "../send/send.ts";
import { refuse } from "./answer.ts";
import { commit } from "./commit.ts";
import { dispatch } from "./dispatch.ts";
import { memorize } from "./memory.ts";

const MAX_ATTEMPTS = 3;
const RETRY_MS = 1000;
/** A turn slower than this shows that it is working. */
const SLOW_MS = 2000;

interface Waiting {
  seq: bigint;
  event: unknown;
  attempts: number;
  /** How many events this person sent in the minute up to this one. */
  recent: number;
  memory: unknown;
}

class LostLease extends Error {
  override readonly name = "LostLease";
}

/** Answers a conversation's waiting events, one at a time and in order. */
export async function runTurns(services: Services, conversation: string): Promise<void> {
  const next = sql`SELECT seq, event, attempts,
      (SELECT count(*)::int FROM (SELECT FROM inbox AS other
        WHERE other.actor = first.actor AND other.seq <= first.seq
          AND other.created_at > first.created_at - interval '1 minute'
        LIMIT ${services.limits.turnsPerMinute + 1}) AS capped) AS recent
    FROM (SELECT * FROM inbox WHERE conversation = ${conversation} AND status = 'pending'
      ORDER BY sent_at, seq LIMIT 1) AS first`;
  for (;;) {
    const taken = await takeLease<Waiting>(services, "turn", conversation, next);
    if (!taken) return;
    const { lease, row } = taken;
    const goOn = await holding(services, lease, () => runTurn(services, lease, row)).then(
      () => true,
      (error: unknown) => error instanceof LostLease || recover(services, lease, row, error),
    );
    await sendReplies(services, conversation);
    if (!goOn) return;
  }
}

async function runTurn(services: Services, lease: Lease, row: Waiting): Promise<void> {
  const event = InboxEvent.parse(row.event);
  const finish = (effects: Effect[], memory?: string) =>
    commit(
      services,
      [settle(lease, row, sql`status = 'done', event = '{}'`, memory), ...effects],
      lease.conversation,
    );

  const limit = services.limits.turnsPerMinute;
  if (row.recent > limit) {
    return finish([
      say(event, notice(`That is more than ${limit} requests in a minute. Try again shortly.`)),
    ]);
  }
  const showWorking = () =>
    services.platforms[event.place.platform]?.showWorking(event.place).catch(() => {});
  const slow = setTimeout(showWorking, SLOW_MS);
  const { turn, said, effects } = await dispatch(services, event, row.memory).finally(() =>
    clearTimeout(slow),
  );
  try {
    await finish(effects, turn.scope && memorize(turn.scope, turn.history, said, effects));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await finish(await refuse(turn, error));
  }
}

/** Marks the event and frees the conversation, or rolls the turn back if another worker has taken over. */
function settle(lease: Lease, { seq }: Waiting, assignments: Sql, memory?: string): Effect {
  const update = sql`UPDATE inbox SET ${assignments} WHERE seq = ${seq} AND status = 'pending'`;
  return write(async (db) => {
    if (await release(db, lease, update, { memory })) return [];
    throw new LostLease();
  });
}

/** Tries again later, or gives up and says so. True when the conversation can move on. */
async function recover(services: Services, lease: Lease, row: Waiting, error: unknown): Promise<boolean> {
  services.log.error({ err: error, inbox: Number(row.seq) }, "a turn failed");
  const givenUp = row.attempts + 1 >= MAX_ATTEMPTS;
  const noted = sql`status = ${givenUp ? "failed" : "pending"}::work_status, attempts = attempts + 1,
    error = ${describeError(error)}`;
  const { data: event } = InboxEvent.safeParse(row.event);
  const apology = notice("Something went wrong on my side, and nothing was changed. Please try again.");
  await commit(services, [settle(lease, row, noted), ...(givenUp && event ? [say(event, apology)] : [])]);
  if (!givenUp) await services.jobs.add({ name: "turn", id: lease.conversation, delayMs: RETRY_MS });
  return givenUp;
}
