import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import pg from "pg";
import { createLog } from "../../src/base/log.ts";
import { connect, openDatabase } from "../../src/storage/database.ts";
import { shareSession } from "../../src/storage/embedded/session.ts";
import { engineOver } from "../../src/storage/embedded.ts";
import { migrationNames, migrationSql } from "../../src/storage/migrate.ts";
import { postgresBackend } from "../../src/storage/queue/backend.ts";
import { openSideDoor } from "../../src/storage/side-door.ts";

const CACHE = fileURLToPath(new URL("../../node_modules/.cache/qri/", import.meta.url));
const spare = [];

export const onServers = Boolean(process.env.TEST_DATABASE_URL);

/** An empty database on the test server, as settings. Without a server, no settings: the embedded default. */
export async function freshServers() {
  const { TEST_DATABASE_URL: server, TEST_REDIS_URL: redis } = process.env;
  if (!server) return { env: {}, async drop() {} };
  const name = `qri_${randomUUID().replaceAll("-", "")}`;
  await onServer(server, `CREATE DATABASE ${name}`);
  return {
    env: {
      DATABASE_URL: new URL(`/${name}`, server).href,
      ...(redis && { REDIS_URL: redis, QRI_QUEUE_PREFIX: name }),
    },
    drop: () => onServer(server, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}

/**
 * A migrated, empty database: on TEST_DATABASE_URL's server, or else PGlite in memory. Closing discards its rows.
 * Starting PGlite takes a second, so a later test gets this one again, unless this test `changesSchema` for good.
 */
export async function testDatabase({ changesSchema = false } = {}) {
  const { env, drop } = await freshServers();
  if (env.DATABASE_URL) {
    const database = await openDatabase({ url: env.DATABASE_URL }, createLog("silent"));
    return { ...database, env, close: () => database.close().then(drop) };
  }
  // An open PGlite keeps a process alive, and only the test runner ends its own.
  const isKept = process.env.VITEST && !changesSchema;
  const { pglite, session } =
    (isKept && spare.pop()) || (await startSession({ loadDataDir: await snapshot() }));
  return {
    ...(await connectTo(session, () => (isKept ? keepEmptied(pglite, session) : pglite.close()))),
    env,
  };
}

/** In this thread, which saves starting another. */
async function startSession(options) {
  const pglite = await PGlite.create({ extensions: { vector }, ...options });
  return { pglite, session: await shareSession(pglite) };
}

async function connectTo(session, afterwards) {
  const engine = engineOver(session.attach);
  const close = () => engine.close().then(session.emptied).then(afterwards);
  const shareIn = (folder) => openSideDoor(folder, session.attach, createLog("warn"));
  return { ...(await connect({ ...engine, close }, true)), shareIn };
}

/** The session keeps its prepared statements, each of which PostgreSQL would otherwise plan six times more. */
async function keepEmptied(pglite, session) {
  const { rows } = await pglite.query(`SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
    WHERE schemaname IN ('public', 'bullmq') AND tablename NOT IN ('_prisma_migrations', 'migration')`);
  await pglite.exec(`TRUNCATE ${rows.map(({ name }) => name).join()} RESTART IDENTITY; UNLISTEN *`);
  spare.push({ pglite, session });
}

async function onServer(connectionString, statement) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** PGlite takes seconds to make a database, and a tenth of that to load one. */
async function snapshot() {
  const file = await cached(".tar", async (draft) => {
    const { pglite, session } = await startSession();
    const database = await connectTo(session, () => pglite.close());
    await postgresBackend(database, true);
    await writeFile(draft, Buffer.from(await (await pglite.dumpDataDir("none")).arrayBuffer()));
    await database.close();
  });
  return new Blob([await readFile(file)]);
}

/** Gives a data folder the empty database that a first start would make. */
export async function copyEmptyDatabase(folder) {
  const made = await cached(".database", async (draft) => {
    await (await PGlite.create(draft, { extensions: { vector }, loadDataDir: await snapshot() })).close();
  });
  await mkdir(folder, { mode: 0o700, recursive: true });
  await cp(made, join(folder, "database"), { recursive: true });
}

/** The path of something that `make` writes once for each set of migrations. */
async function cached(suffix, make) {
  const hash = createHash("sha256");
  for (const name of await migrationNames()) hash.update(await migrationSql(name));
  const path = join(CACHE, `empty-${hash.digest("hex")}${suffix}`);
  if (existsSync(path)) return path;
  const draft = join(CACHE, randomUUID());
  await mkdir(CACHE, { recursive: true });
  await make(draft);
  // Another worker may have been quicker.
  await rename(draft, path).catch(() => rm(draft, { recursive: true }));
  return path;
}
