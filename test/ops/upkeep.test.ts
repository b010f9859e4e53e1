import { afterAll, beforeAll, expect, test } from "vitest";
import { sweep } from "../../src/app/workers/sweeper.ts";
import { upkeep } from "../../src/app/workers/upkeep.ts";
import { startBot } from "../support/bot.ts";
import { onServers } from "../support/database.ts";
import { sampleProject } from "../support/project.ts";

let bot;
beforeAll(async () => {
  bot = await startBot({ platform: "slack", env: { QRI_PROPOSAL_HOURS: "10000" } });
});
afterAll(() => bot.close());

const run = (id) => upkeep.schedules.find((schedule) => schedule.id === id).run(bot.services);

async function letPass(days) {
  bot.now = new Date(bot.now.getTime() + days * 86_400_000);
  const age = (table, column) =>
    bot.database.pool.query(`UPDATE ${table} SET ${column} = ${column} - interval '${days} days'`);
  for (const table of ["inbox", "outbox", "card", "kept_file"]) await age(table, "created_at");
  await age("conversation", "touched_at");
  await run("expire-rows");
}

async function counts() {
  const tables = ["inbox", "outbox", "card", "kept_file", "proposal", "interaction", "upload", "item_event"];
  const columns = tables.map((table) => `(SELECT count(*)::int FROM ${table}) AS ${table}`);
  const { rows } = await bot.database.pool.query(
    `SELECT ${columns}, count(memory)::int AS history FROM conversation`,
  );
  return rows[0];
}

test("finished rows expire after 30 days; unfinished and failed work and item history stay", async () => {
  const { pam, team, scope, items } = await sampleProject(bot);
  const saved = (await bot.say(pam, team, "risk: Saved")).reply;
  await bot.press(pam, saved, "Approve");
  const pending = (await bot.say(pam, team, "risk: Pending")).reply;
  bot.chat.fail({ on: "post", status: "final" });
  await bot.say(pam, team, "r1");
  const projectId = (await scope()).project.id;
  await bot.db.keptFile.create({ data: { id: "file", account: pam.account, file: {} } });
  await bot.db.interaction.create({ data: { projectId, at: bot.now, trace: {} } });
  const expiresAt = new Date(bot.now.getTime() + 30 * 86_400_000);
  await bot.db.upload.create({
    data: { id: crypto.randomUUID(), projectId, name: "a.csv", bytes: Buffer.from("a"), expiresAt },
  });

  const before = await counts();
  expect(Object.values(before)).not.toContain(0);
  await letPass(29);
  expect(await counts()).toEqual(before);
  await letPass(2);
  expect(await counts()).toEqual({
    ...{ inbox: 0, kept_file: 0, interaction: 0, upload: 0, history: 0 },
    ...{ outbox: 1, proposal: 1, card: 2, item_event: before.item_event },
  });

  expect((await bot.press(pam, saved, "Open R-1")).notice).toContain("no longer works");
  await bot.press(pam, pending, "Approve");
  expect(await items()).toHaveLength(2);
});

test.skipIf(onServers)(
  "the embedded database's tables are vacuumed and analysed once they have changed",
  async () => {
    const atlas = await sampleProject(bot);
    await atlas.seed(Object.fromEntries(Array.from({ length: 600 }, (_, at) => [`R-${at + 1}`, {}])));
    await run("vacuum");
    const { rows } = await bot.database.pool.query("SELECT reltuples FROM pg_class WHERE relname = 'item'");
    expect(rows[0].reltuples).toBe(await bot.db.item.count());
  },
);

test("each minute's first sweep sets every schedule, in case the queue has lost it", async () => {
  const set = [];
  const jobs = { ...bot.services.jobs, every: async (id) => set.push(id) };
  await sweep({ ...bot.services, jobs }, 1);
  expect(set).toEqual([]);
  await sweep({ ...bot.services, jobs }, 12);
  expect(set).toEqual(expect.arrayContaining(["digests", "reminders", "expire-rows", "poll-tickets"]));
});
