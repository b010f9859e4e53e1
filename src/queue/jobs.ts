import type { Log } from "../base/log.ts";
import { keysOf, mapValues } from "../base/records.ts";
import type { Backend } from "./backend.ts";

/** How many of each job one process runs at once. Turns mostly wait for the model. */
const CONCURRENCY = { turn: 100, send: 20, write: 5, embed: 1, schedule: 3 };

export type JobName = keyof typeof CONCURRENCY;

/**
 * A job is only a nudge. Its id names a conversation (turn, send), a proposal (write), a project's key
 * (embed) or a schedule, and the database says what is left to do there.
 */
export interface Job {
  name: JobName;
  id: string;
  delayMs?: number;
}

export interface Jobs {
  /** Never fails: the sweeper enqueues whatever a lost job left unfinished. */
  add(...jobs: Job[]): Promise<void>;
  /** Runs the `schedule` job with this id at an interval, once across all processes. */
  every(id: string, intervalMs: number): Promise<void>;
  work(handlers: Record<JobName, (id: string) => Promise<void>>): void;
  /** Rejects when the queue does not answer. */
  ping(): Promise<void>;
  /** Waits for running jobs. */
  close(): Promise<void>;
}

// Jobs get fresh ids and are not kept, because BullMQ silently ignores an id that it still holds.
const FORGET = { removeOnComplete: true, removeOnFail: true };

export function createJobs(backend: Backend, log: Log): Jobs {
  const warn = (err: unknown) => log.warn({ err }, "the queue failed");
  const queues = mapValues(CONCURRENCY, (_, name) => backend.queue(name));
  const workers: ReturnType<Backend["worker"]>[] = [];
  for (const queue of Object.values(queues)) queue.on("error", warn);

  return {
    async add(...jobs) {
      const added = jobs.map(({ name, id, delayMs }) =>
        queues[name].add(name, { id }, { ...FORGET, delay: delayMs }).catch(warn),
      );
      await Promise.all(added);
    },
    async every(id, intervalMs) {
      await backend.guardSchedule(id, () =>
        queues.schedule.upsertJobScheduler(id, { every: intervalMs }, { data: { id }, opts: FORGET }),
      );
    },
    work(handlers) {
      for (const name of keysOf(CONCURRENCY)) {
        const run = (id: string) =>
          handlers[name](id).catch((err) => log.error({ err, name }, "a job failed"));
        const worker = backend.worker(name, (job) => run(job.data.id), CONCURRENCY[name]);
        worker.on("error", warn);
        workers.push(worker);
      }
    },
    async ping() {
      await queues.turn.getWaitingCount();
    },
    async close() {
      await Promise.all(workers.map((worker) => worker.close()));
      await Promise.all(Object.values(queues).map((queue) => queue.close()));
      await backend.close();
    },
  };
}
