import { setTimeout as sleep } from "node:timers/promises";
import { Router } from "express";
import type { Services } from "../bot/turn.ts";

const PATIENCE_MS = 3000;

export function healthRoute({ db, jobs }: Services): Router {
  return Router().get("/healthz", async (_request, response) => {
    const [database, queue] = await Promise.all([answers(db.$queryRaw`SELECT 1`), answers(jobs.ping())]);
    response.status(database && queue ? 200 : 503).json({ ok: database && queue, database, queue });
  });
}

function answers(probe: Promise<unknown>): Promise<boolean> {
  return Promise.race([probe.then(() => true), sleep(PATIENCE_MS, false, { ref: false })]).catch(() => false);
}
