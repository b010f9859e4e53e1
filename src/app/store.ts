import { Refusal } from "../base/errors.ts";
import type { Limits } from "../base/limits.ts";
import { createLog, type Log } from "../base/log.ts";
import { type Database, openDatabase } from "../db/database.ts";
import { createEmbedder, type Embedder } from "../model/embedder.ts";
import type { Settings } from "./settings.ts";

/** The register without the chat: all that most commands need. */
export interface Store extends Database {
  embedder?: Embedder;
  limits: Limits;
  log: Log;
  clock: () => Date;
}

export interface StoreParts {
  database?: Database;
  log?: Log;
  clock?: () => Date;
}

export async function openStore(settings: Settings, parts: StoreParts = {}): Promise<Store> {
  const { limits } = settings;
  const { log = createLog(settings.logLevel), clock = () => new Date() } = parts;
  const database =
    parts.database ?? (await openDatabase(settings.storage, log).catch(explainDatabase(settings)));
  const embedder = createEmbedder(settings.embeddings, limits, log);
  const close = async () => {
    await embedder?.close();
    await database.close();
  };
  return { ...database, embedder, limits, log, clock, close };
}

function explainDatabase({ storage }: Settings) {
  return (error: unknown): never => {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    const cause = error.message || ("code" in error ? String(error.code) : error.name);
    if ("folder" in storage) {
      throw new Refusal(`The database in QRI_DATA_DIR (${storage.folder}) could not be opened: ${cause}`);
    }
    throw new Refusal(
      `The database at DATABASE_URL could not be opened: ${cause}. Check the address and password, and that pgvector is installed.`,
    );
  };
}
