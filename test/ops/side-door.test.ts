import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLog } from "../../src/base/log.ts";
import { verifyArchive } from "../../src/storage/backup/archive.ts";
import { backUpIfDue } from "../../src/storage/backup/scheduled.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { visit } from "../../src/storage/side-door.ts";
import { copyEmptyDatabase, testDatabase } from "../support/database.ts";
import { scratchFolder } from "../support/scratch.ts";

const log = createLog("silent");

test("a visitor shares the embedded database, and one that dies in a transaction leaves nothing", async () => {
  const folder = scratchFolder();
  await copyEmptyDatabase(folder);
  const host = await openDatabase({ folder }, log);
  const shut = await host.share(log);
  expect(statSync(join(folder, "door")).mode & 0o777).toBe(0o700);
  await host.pool.query("LISTEN jobs");
  const guest = await openDatabase({ folder, visitor: true }, log);

  const add = ({ db }, key) =>
    db.$transaction((tx) => tx.project.create({ data: { key, name: key, timeZone: "UTC" } }));
  await Promise.all(["AA", "BB", "CC", "DD"].map((key, index) => add(index % 2 ? host : guest, key)));
  const dying = await guest.pool.connect();
  await dying.query("BEGIN; UPDATE project SET name = 'Lost'");
  const seen = host.db.project
    .findMany({ orderBy: { key: "asc" } })
    .then((rows) => rows.map(({ name }) => name));
  dying.on("error", () => {}).connection.stream.destroy();
  dying.release(true);
  expect(await seen).toEqual(["AA", "BB", "CC", "DD"]);
  const { rows } = await host.pool.query(
    "SELECT pg_listening_channels() AS hears, current_setting('search_path') AS path",
  );
  expect(rows).toEqual([{ hears: "jobs", path: "public, bullmq" }]);

  await guest.close();
  await shut();
  expect(await visit(folder)).toBeUndefined();
  await host.close();
}, 180_000);

test("scheduled backups are written when due, and only the last few of them are kept", async ({
  onTestFinished,
}) => {
  const database = await testDatabase();
  onTestFinished(database.close);
  const plan = { folder: scratchFolder(), hours: 24, keep: 2 };
  writeFileSync(join(plan.folder, "mine.backup"), "");
  for (const time of ["01T09:00", "02T09:00", "02T20:00", "03T09:05"]) {
    await backUpIfDue(database.pool, plan, new Date(`2027-03-${time}Z`));
  }
  const kept = ["qri-2027-03-02T0900Z.backup", "qri-2027-03-03T0905Z.backup"];
  expect(readdirSync(plan.folder)).toEqual(["mine.backup", ...kept]);
  expect((await verifyArchive(join(plan.folder, kept[1]))).migrations).toContain("0001_register");
});
