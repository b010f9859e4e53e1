import { existsSync, fdatasyncSync, fstatSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import pg from "pg";
import { EmbeddedSocket } from "./embedded-socket.ts";
import { lockFolder } from "./folder-lock.ts";

/** PGlite's own parameters switch fsync off (-F), and its `fdatasync` does nothing. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((word) => word !== "-F"),
  "-c",
  "wal_sync_method=fsync",
];

export interface Engine {
  pool: pg.Pool;
  close(): Promise<void>;
}

/** PGlite in a folder, which this process holds until it closes the engine. */
export async function openEmbedded(folder: string): Promise<Engine> {
  const unlock = await lockFolder(folder);
  try {
    const engine = await poolOver(await openFolder(join(folder, "database")));
    return { pool: engine.pool, close: () => engine.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function openFolder(path: string): Promise<PGlite> {
  if (!existsSync(path)) await createFolder(path);
  const pglite = await PGlite.create(path, { extensions: { vector }, startParams: START_PARAMS });
  // PGlite's file system calls `fsync` if there is one, and comes with none. Windows cannot sync a folder.
  Object.assign(pglite.Module.NODEFS.stream_ops, {
    fsync({ nfd }: { nfd: number }) {
      if (process.platform !== "win32" || fstatSync(nfd).isFile()) fdatasyncSync(nfd);
      return 0;
    },
  });
  return pglite;
}

/** Made aside, because a first start that is interrupted would leave a folder that never opens. */
async function createFolder(path: string): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, path);
}

export async function poolOver(pglite: PGlite): Promise<Engine> {
  await pglite.exec("SET search_path TO public, bullmq; SET TIME ZONE 'UTC'");
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    ssl: false,
    stream: () => new EmbeddedSocket(pglite),
  });
  return { pool, close: () => pool.end().then(() => pglite.close()) };
}
