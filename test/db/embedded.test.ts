import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../../src/base/log.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { postgresBackend } from "../../src/storage/queue/backend.ts";
import { createJobs } from "../../src/storage/queue/jobs.ts";
import { eventually } from "../faults/waiting.ts";
import { copyEmptyDatabase } from "../support/database.ts";
import { scratchFolder } from "../support/scratch.ts";

test("transactions, failures and jobs share the one connection without mixing, and survive a reopening", async () => {
  const [folder, log] = [join(scratchFolder(), "data"), createLog("silent")];
  await copyEmptyDatabase(folder);
  const database = await openDatabase({ folder }, log);
  const { db } = database;
  const jobs = createJobs(await postgresBackend(database, true), log);
  const run = async (id) => void (await db.conversation.create({ data: { key: `job ${id}` } }));
  jobs.work({ turn: run, send: run, write: run, embed: run, schedule: run });

  async function mixedWork(number) {
    const key = `row ${number}`;
    const saving = db.$transaction(async (tx) => {
      await tx.conversation.create({ data: { key } });
      await tx.$queryRaw`SELECT 1 / ${number % 4}::int`;
    });
    const long = key.repeat(number * 100);
    const [saved, [{ echo }]] = await Promise.all([
      saving.then(
        () => true,
        () => false,
      ),
      db.$queryRaw`SELECT ${long}::text AS echo`,
      jobs.add({ name: "write", id: String(number) }),
    ]);
    expect([saved, echo === long]).toEqual([number % 4 > 0, true]);
    return saved ? [key, `job ${number}`] : [`job ${number}`];
  }
  const expected = (await Promise.all(Array.from({ length: 100 }, (_, number) => mixedWork(number)))).flat();
  await eventually(async () => expect(await db.conversation.count()).toBe(expected.length));
  await jobs.close().then(database.close);

  const reopened = await openDatabase({ folder }, log);
  onTestFinished(reopened.close);
  expect((await reopened.db.conversation.findMany()).map(({ key }) => key).sort()).toEqual(expected.sort());
  expect((await reopened.pool.query("SHOW fsync")).rows).toEqual([{ fsync: "on" }]);
}, 120_000);
