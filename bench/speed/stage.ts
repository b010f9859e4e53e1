import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { startModel } from "../../test/stand-ins/model.ts";
import { freshServers } from "../../test/support/database.ts";
import { buildCopy } from "../chaos/build.ts";
import { type Launch, launch } from "./process.ts";
import { openRoom, type Room } from "./room.ts";
import { EVERYTHING, mixedRequests, OWN_LIST, responder } from "./script.ts";
import { seed } from "./seed.ts";
import { loadData } from "./tickets.ts";

const PEER = fileURLToPath(new URL("../peer/", import.meta.url));

export const HAS_SERVERS = Boolean(process.env.TEST_DATABASE_URL && process.env.TEST_REDIS_URL);
export const BOTS = ["qri-bot", "peer", "tuned peer"] as const;
export type BotName = (typeof BOTS)[number];

export interface Setup {
  /** Without servers, every bot is embedded. */
  embedded?: boolean;
  size?: number;
  /** False saves the stand-in's time, which would otherwise be taken from the bots. */
  countsTokens?: boolean;
  /** Lets qri-bot's built-in reader take what it can. Otherwise every message goes to the model. */
  reader?: boolean;
}

type Pace = (call: { inputTokens: number; outputTokens: number }) => number;

export type Stage = Awaited<ReturnType<typeof openStage>>;
export type Bot = Awaited<ReturnType<Stage["start"]>>;

/** Builds qri-bot, and starts bots as processes of their own, each behind its stand-ins and on fresh data. */
export async function openStage(options: { data?: string; items?: number; profile?: string }) {
  const { label, tickets } = await loadData(options.data, options.items);
  const requests = mixedRequests(tickets);
  const folder = await mkdtemp(join(tmpdir(), "qri-bench-"));
  const command = await buildCopy(folder);
  let stops: (() => Promise<unknown>)[] = [];

  async function ours(room: Room, env: Launch["env"], { size = tickets.length, reader }: Setup) {
    const data = await mkdtemp(join(folder, "data-"));
    await seed(env.DATABASE_URL ? { url: env.DATABASE_URL } : { folder: data }, room, tickets, size);
    const settings = {
      QRI_DATA_DIR: data,
      QRI_COMMANDS: reader ? "on" : "off",
      QRI_EMBEDDINGS: "off",
      QRI_LOG_LEVEL: "warn",
    };
    return { script: command, args: ["start"], env: { ...env, ...settings } };
  }

  async function peer(env: Launch["env"], tuned: boolean) {
    if (!existsSync(join(PEER, "node_modules")))
      throw new Error("Install the peer: npm ci --prefix bench/peer");
    const file = join(folder, "items.json");
    await writeFile(file, JSON.stringify(tickets));
    return { script: join(PEER, "main.js"), env: { ...env, ITEMS_FILE: file, TUNED: tuned ? "1" : "0" } };
  }

  async function start(name: BotName, setup: Setup = {}) {
    const { embedded, countsTokens = false } = setup;
    let pace: Pace = () => 0;
    const model = await startModel({ record: false, counts: countsTokens, delay: (call) => pace(call) });
    model.respondWith(responder([...requests, OWN_LIST, EVERYTHING]));
    const room = await openRoom();
    const servers = HAS_SERVERS && !embedded ? await freshServers() : undefined;
    stops.push(model.close, room.slack.close, async () => servers?.drop());

    const env = { PORT: "0", HOST: "127.0.0.1", ...room.slack.env, ...model.env, ...servers?.env };
    const how = name === "qri-bot" ? await ours(room, env, setup) : await peer(env, name === "tuned peer");
    const profile = options.profile && resolve(options.profile, name);
    const { url, usage, stop } = await launch({ ...how, cwd: folder, profile });
    stops.push(stop);
    room.slack.deliverTo(url);
    const setPace = (next: Pace) => {
      pace = next;
    };
    return { ...room, name, usage, model: model.totals, setPace };
  }

  /** Stops every bot, so that none takes time from the next measure. */
  async function clear(): Promise<void> {
    const running = stops.toReversed();
    stops = [];
    for (const stop of running) await stop();
  }

  const close = () => clear().finally(() => rm(folder, { recursive: true }));
  return { label, requests, start, clear, close };
}
