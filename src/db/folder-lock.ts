import { mkdir, readFile, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { z } from "zod";
import { Refusal } from "../base/errors.ts";

const STALE_MS = 10_000;
const Holder = z.object({ pid: z.number(), host: z.string(), command: z.string() });
type Holder = z.infer<typeof Holder>;

/** Two processes on one PGlite folder lose commits silently, so every command takes this lock. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true });
  const holderFile = join(folder, "holder.json");
  const deadline = Date.now() + STALE_MS + 3000;
  for (;;) {
    const holder = await readHolder(holderFile);
    // A long query blocks the holder's heartbeat, so a live holder keeps even a stale lock.
    if (holder && isRunningHere(holder)) throw inUse(folder, holder);
    const release = await tryLock(folder);
    if (release) {
      const command = ["qri", ...process.argv.slice(2, 3)].join(" ");
      await writeFile(holderFile, JSON.stringify({ pid: process.pid, host: hostname(), command }));
      return () => writeFile(holderFile, "").then(() => release());
    }
    if (Date.now() > deadline) throw inUse(folder, holder);
    await sleep(250);
  }
}

async function tryLock(folder: string) {
  try {
    return await lock(folder, { lockfilePath: join(folder, "lock"), stale: STALE_MS, update: 2000 });
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ELOCKED") return undefined;
    throw error;
  }
}

function readHolder(file: string): Promise<Holder | undefined> {
  return readFile(file, "utf8")
    .then((json) => Holder.parse(JSON.parse(json)))
    .catch(() => undefined);
}

function isRunningHere({ pid, host }: Holder): boolean {
  try {
    return host === hostname() && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function inUse(folder: string, holder: Holder | undefined): Refusal {
  const who = holder ? `"${holder.command}" (process ${holder.pid} on ${holder.host})` : "another process";
  return new Refusal(
    `The embedded database in ${folder} is in use by ${who}. Stop that first, or set DATABASE_URL to ` +
      "share a PostgreSQL server. If that process is not qri, delete holder.json from the folder.",
  );
}
