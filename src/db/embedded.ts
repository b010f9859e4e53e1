import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import pg from "pg";
import { EmbeddedSocket } from "./embedded-socket.ts";
import { lockFolder } from "./folder-lock.ts";

export interface Engine {
  pool: pg.Pool;
  close(): Promise<void>;
}

/** PGlite in a folder, which this process holds until it closes the engine. */
export async function openEmbedded(folder: string): Promise<Engine> {
  const unlock = await lockFolder(folder);
  try {
    const engine = await poolOver(await PGlite.create(join(folder, "database"), { extensions: { vector } }));
    return { pool: engine.pool, close: () => engine.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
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
