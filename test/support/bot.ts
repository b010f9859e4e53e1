import { openApp } from "../../src/app/app.ts";
import { serve } from "../../src/app/serve.ts";
import { parseSettings } from "../../src/app/settings.ts";
import { createLog } from "../../src/base/log.ts";
import { startModel } from "../stand-ins/model.ts";
import { converse } from "./conversation.ts";
import { testDatabase } from "./database.ts";
import { createIdleWatch } from "./idle.ts";

export const PLATFORMS = ["slack", "teams"];

export async function startChat(platform, options) {
  if (!platform) return (await import("../stand-ins/in-process.ts")).startInProcess();
  if (platform === "slack") return (await import("../stand-ins/slack.ts")).startSlack(options);
  return (await import("../stand-ins/teams.ts")).startTeams(options);
}

/**
 * The whole bot in this process, on a real database and queue, on the in-process platform. Name a `platform`
 * only to test what is that vendor's own, or its faults: the real adapter and SDK then talk to a stand-in over HTTP.
 * `model: true` adds the scripted model. `env` may be a function of the chat stand-in.
 * `standIn` holds options for that stand-in. The clock stands at `bot.now`, which a test may set.
 * Of the schedules only the database's tidying runs by itself. A test runs any other when it has set the clock.
 */
export async function startBot({ platform, model: scripted = false, env = {}, standIn } = {}) {
  const [chat, model, database] = await Promise.all([
    startChat(platform, standIn),
    scripted ? startModel() : undefined,
    testDatabase(),
  ]);
  const logs = [];
  const bot = { chat, model, logs, db: database.db, now: new Date("2027-03-10T10:00:00Z") };
  const variables = {
    ...{ PORT: "0", HOST: "127.0.0.1", QRI_EMBEDDINGS: "off", QRI_MAX_TURNS_PER_MINUTE: "100000" },
    QRI_BACKUP_HOURS: "0",
    ...database.env,
    ...chat.env,
    // A scripted model is there to be called, so the reader leaves it everything unless a test says otherwise.
    ...(model && { ...model.env, QRI_READER: "off" }),
    ...(typeof env === "function" ? env(chat) : env),
  };

  Object.assign(bot, { database, variables });

  let watch = createIdleWatch(database.db);
  let running;
  async function start(role = "all", changed = {}) {
    const app = await openApp(parseSettings({ ...variables, ...changed }), {
      database: { ...bot.database, close: async () => {} },
      platforms: chat.platforms,
      clock: () => bot.now,
      log: createLog("info", { write: (line) => logs.push(line) }),
    });
    const { jobs } = app.services;
    const { every } = jobs;
    jobs.every = async (id, ms) => id === "vacuum" && every(id, ms);
    watch.listenTo(jobs);
    running = await serve(app, role);
    if (platform) chat.deliverTo(running.url);
    else chat.handTo(app.reception);
    Object.assign(bot, { url: running.url, services: app.services, reception: app.reception });
  }

  /** Waits until every event is answered, every approval written and every reply sent. */
  async function settle(patienceMs = 40_000) {
    if (!(await watch.idle(patienceMs)))
      throw new Error(`The bot did not finish:\n${logs.slice(-5).join("")}`);
  }

  await start();
  return Object.assign(
    bot,
    converse(chat, () => settle(bot.patienceMs)),
    {
      settle,
      /** Starts again on the same data, perhaps in another role or with other settings. */
      restart: (role, changed) => running.stop().then(() => start(role, changed)),
      /** Starts again on another test database, and closes the one that it had. */
      async moveTo(other) {
        await running.stop().then(bot.database.close);
        Object.assign(bot, { database: other, db: other.db });
        Object.assign(variables, other.env);
        watch = createIdleWatch(other.db);
        await start();
      },
      async close() {
        await running.stop();
        await Promise.all([chat.close(), model?.close(), bot.database.close()]);
      },
    },
  );
}
