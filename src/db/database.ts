import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Log } from "../base/log.ts";
import type { Engine } from "./embedded.ts";
import { Prisma, PrismaClient } from "./generated/client.ts";
import { migrate } from "./migrate.ts";

export const { sql, join, raw, empty } = Prisma;
export type Sql = Prisma.Sql;

/**
 * The client, or a transaction on it. Inside a transaction use only the transaction: the embedded
 * database has one connection, and the outer client would wait for it for ever.
 */
export type Db = Prisma.TransactionClient;

export interface Database extends Engine {
  db: PrismaClient;
  embedded: boolean;
}

export type Storage = { url: string } | { folder: string };

export async function openDatabase(storage: Storage, log: Log): Promise<Database> {
  if ("url" in storage) return connect(openServer(storage.url, log), false);
  const { openEmbedded } = await import("./embedded.ts");
  return connect(await openEmbedded(storage.folder), true);
}

/** Migrates an engine and puts Prisma on it. */
export async function connect(engine: Engine, embedded: boolean): Promise<Database> {
  try {
    await migrate(engine.pool);
  } catch (error) {
    await engine.close();
    throw error;
  }
  const db = new PrismaClient({
    adapter: new PrismaPg(engine.pool),
    // An import is one long transaction, and on the embedded database everything else queues behind it.
    transactionOptions: { maxWait: 120_000, timeout: 1_800_000 },
  });
  return { db, embedded, pool: engine.pool, close: () => db.$disconnect().then(engine.close) };
}

export function openServer(url: string, log: Log, connections = 10): Engine {
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    options: "-c search_path=public,bullmq -c TimeZone=UTC -c jit=off",
    connectionTimeoutMillis: 10_000,
    statement_timeout: 300_000,
    keepAlive: true,
  });
  // Without listeners, a restart of PostgreSQL would end this process. The failed query reports it.
  pool.on("error", (err) => log.warn({ err }, "lost a database connection"));
  pool.on("connect", (client) => client.on("error", () => {}));
  return { pool, close: () => pool.end() };
}
