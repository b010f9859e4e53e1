import { setTimeout as sleep } from "node:timers/promises";
import { Router } from "express";
import type { Services } from "../bot/services.ts";
import { stalledWork } from "../chat/stalled.ts";

const PATIENCE_MS = 3000;

/** Stalled work fails only a process that `works`: taking the others out of service would lose events. */
export function healthRoute({ db, jobs }: Services, { works }: { works: boolean }): Router {
  return Router().get("/healthz", async (_request, response) => {
    const [stalled, pong] = await Promise.all([
      inTime(stalledWork(db)),
      inTime(jobs.ping().then(() => true)),
    ]);
    const [database, queue] = [stalled !== undefined, pong !== undefined];
    const ok = database && queue && !(works && stalled);
    response.status(ok ? 200 : 503).json({ ok, database, queue, stalled: stalled || undefined });
  });
}

function inTime<T>(probe: Promise<T>): Promise<T | undefined> {
  return Promise.race([probe, sleep(PATIENCE_MS, undefined, { ref: false })]).catch(() => undefined);
}
