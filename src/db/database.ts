import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { describeError, Refusal } from "../base/errors.ts";
import type { Log } from "../base/log.ts";
import type { Engine } from "./embedded.ts";
import { Prisma, PrismaClient } from "./generated/client.ts";
import { migrate } from "./migrate.ts";
import { createStatementNamer } from "./statement-names.ts";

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
  return connect(await openEngine(storage, log), "folder" in storage).catch(explainFailure(storage));
}

/** The database as it stands, with no migration applied. */
export async function openEngine(storage: Storage, log: Log): Promise<Engine> {
  if ("folder" in storage) {
    const { openEmbedded } = await import("./embedded.ts");
    return openEmbedded(storage.folder).catch(explainFailure(storage));
  }
  const engine = openServer(storage.url, log);
  await engine.pool.query("SELECT").catch(explainFailure(storage));
  return engine;
}

function explainFailure(storage: Storage) {
  return (error: unknown): never => {
    if (error instanceof Refusal) throw error;
    const cause = (error instanceof Error && error.message) || describeError(error);
    throw new Refusal(
      "folder" in storage
        ? `The database in QRI_DATA_DIR (${storage.folder}) could not be opened: ${cause}. Check that the folder can be written, or restore a backup into a new one.`
        : `The database at DATABASE_URL could not be opened: ${cause}. Check the address and password, and that pgvector is installed.`,
    );
  };
}

/** Migrates an engine and puts Prisma on it. */
export async function connect(engine: Engine, embedded: boolean): Promise<Database> {
  try {
    await migrate(engine.pool);
  } catch (error) {
    await engine.close();
    throw error;
  }
  return withPrisma(engine, embedded);
}

export function withPrisma(engine: Engine, embedded: boolean): Database {
  const db = new PrismaClient({
    // The other formats capture a stack for every query.
    errorFormat: "minimal",
    adapter: new PrismaPg(engine.pool, embedded ? {} : { statementNameGenerator: createStatementNamer() }),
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
