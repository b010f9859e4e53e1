import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { backUp } from "../../src/storage/backup/back-up.ts";
import { restore } from "../../src/storage/backup/restore.ts";
import { TABLE_NAMES } from "../../src/storage/catalogue.ts";
import { applyMigrations, changingSchema, migrationNames } from "../../src/storage/migrate.ts";
import { eventually } from "../faults/waiting.ts";
import { startBot } from "../support/bot.ts";
import { BIN, NODE_ARGS, sandbox } from "../support/command.ts";
import { onServers, testDatabase } from "../support/database.ts";
import { sampleProject } from "../support/project.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Every byte, and more than one chunk of a stream. */
const ATTACHED = Buffer.from(Array.from({ length: 70_000 }, (_, at) => at % 256));

let bot;
let atlas;
let sound;
beforeAll(async () => {
  bot = await startBot();
  atlas = await sampleProject(bot);
  const many = Array.from({ length: 2100 }, (_, index) => [`Q-${index + 1}`, { title: `Question ${index}` }]);
  await atlas.seed({
    ...Object.fromEntries(many),
    "R-7": {
      title: `O'Brien's "API" \\N 遅延 🙂`,
      description: "two\r\nlines\u2028and\ta tab",
      due: "2027-03-08",
      notes: [{ text: "null", visibility: "internal" }],
    },
  });
  await bot.press(atlas.pam, (await bot.say(atlas.pam, atlas.team, "issue: Saved")).reply, "Approve");
  const files = [{ name: "plan.pdf", bytes: ATTACHED }];
  await bot.press(
    atlas.pam,
    (await bot.say(atlas.pam, atlas.team, "attach this to R-7", { files })).reply,
    "Approve",
  );
  await bot.say(atlas.pam, atlas.team, "issue: Still pending");
  await bot.db
    .$executeRaw`INSERT INTO upload SELECT gen_random_uuid(), id, 'a.xlsx', '\\x00ff5c', '2999-01-01' FROM project`;
  await bot.db
    .$executeRaw`INSERT INTO item_vector (item_id, source, chunk, project_id, shared, model, embedding)
    SELECT id, 'title', 0, project_id, false, 'm', '[0.1,-1e-7,3]' FROM item LIMIT 1`;
});
afterAll(() => bot.close());

/** Every row, key and trigger, read without the backup's own code. */
async function contents(pool) {
  const tables = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
  const found = {};
  for (const { tablename } of tables.rows.filter(({ tablename }) => tablename !== "_prisma_migrations")) {
    const digest = `SELECT md5(string_agg(t::text, '' ORDER BY t::text COLLATE "C")) FROM "${tablename}" AS t`;
    found[tablename] = (await pool.query(digest)).rows[0].md5;
  }
  const rules = await pool.query(`
    SELECT pg_get_constraintdef(oid) AS rule FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype = 'f'
    UNION ALL SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal AND tgrelid::regclass::text NOT LIKE 'job%'`);
  return { ...found, rules: rules.rows.map(({ rule }) => rule).sort() };
}

async function emptyTarget() {
  const target = await testDatabase({ changesSchema: true });
  onTestFinished(target.close);
  return { ...target, open: async () => ({ pool: target.pool, close: async () => {} }) };
}

async function freshBackup(pool = bot.database.pool) {
  const path = join(scratchFolder(), "qri.backup");
  await backUp(pool, path, onServers ? undefined : scratchFolder());
  return path;
}

test("every table that the migrations make has a Prisma model, which is what puts it in a backup", async () => {
  const { rules: _, ...tables } = await contents(bot.database.pool);
  expect(Object.keys(tables).sort()).toEqual(TABLE_NAMES.toSorted());
});

test("every row, and every attached file, goes to the embedded database and back, through the commands", async () => {
  const path = await freshBackup();
  expect((await stat(path)).mode & 0o077).toBe(0);
  const { qri, close } = await sandbox({ DATABASE_URL: "" });
  onTestFinished(close);
  expect(await qri("restore", path, "--moving")).toMatch(
    /Restored 2,102 items.*was made .* ago.*P\d+: Pam \(manager\), Devon \(member\).*tokens go on working/s,
  );
  await qri("backup", path);

  const target = await emptyTarget();
  await restore(path, target.open, { moving: true });
  expect(await contents(target.pool)).toEqual(await contents(bot.database.pool));
  const kept = await target.db.attachment.findMany();
  expect(kept.map(({ bytes }) => ATTACHED.equals(bytes))).toEqual([true]);

  const next = "INSERT INTO outbox (conversation, letter) VALUES ('new', '{}') RETURNING seq::int";
  expect((await target.pool.query(next)).rows[0].seq).toBeGreaterThan(await bot.db.outbox.count());
  await expect(target.db.itemEvent.deleteMany()).rejects.toThrow("append-only");
}, 120_000);

test.each([
  ["cut short", (bytes) => bytes.subarray(0, -20), "damaged"],
  ["with a bit flipped", (bytes) => bytes.fill(bytes[9000] ^ 1, 9000, 9001), "damaged"],
  ["that is empty", () => "", "damaged"],
  ["of another kind", () => "ref,title\nR-1,Late", "damaged"],
  ["without its last line", (bytes) => edited(bytes, /.*\n$/, ""), "damaged"],
  ["without some rows", (bytes) => edited(bytes, /.*"table":"note".*\n/s, ""), "damaged"],
  ["from a newer release", (bytes) => edited(bytes, '"0001_', '"9999_later","0001_'), "newer release"],
])("a file %s is refused before the target is opened", async (_, spoil, reason) => {
  sound ??= await readFile(await freshBackup());
  const path = join(scratchFolder(), "spoilt.backup");
  await writeFile(path, spoil(Buffer.from(sound)));
  await expect(restore(path, () => expect.unreachable())).rejects.toThrow(reason);
});

function edited(bytes, from, to) {
  const lines = gunzipSync(bytes)
    .toString()
    .split(/(?<=\n)/);
  const index = lines.findLastIndex((line) => line.search(from) >= 0);
  return gzipSync(lines.with(index, lines[index].replace(from, to)).join(""));
}

test("a target with rows is left as it was, and so is one that the rows do not fit", async () => {
  const [path, target] = [await freshBackup(), await emptyTarget()];
  const empty = await contents(target.pool);
  const misfit = `${path}.misfit`;
  await writeFile(misfit, edited(await readFile(path), /(?<="table":"project".*\[\[")\w{8}/, "00000000"));
  await expect(restore(misfit, target.open)).rejects.toThrow("nothing was changed");
  expect(await contents(target.pool)).toEqual(empty);

  await target.db.person.create({ data: { id: crypto.randomUUID(), name: "Already here" } });
  const before = await contents(target.pool);
  await expect(restore(path, target.open)).rejects.toThrow("not empty");
  expect(await contents(target.pool)).toEqual(before);
});

test("an older release's backup is brought up to date by the migrations", async () => {
  const old = await emptyTarget();
  const names = await migrationNames();
  await changingSchema(old.pool, async (client) => {
    await client.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    await applyMigrations(client, names.slice(0, 2));
    await client.query(
      "INSERT INTO project (id, key, name, time_zone) VALUES (gen_random_uuid(), 'OLD', 'Old', 'UTC')",
    );
    await client.query("CREATE TABLE words AS SELECT 1");
  });
  const target = await emptyTarget();
  // Someone else's, though the migrations use these words.
  await target.pool.query("CREATE TABLE title AS SELECT 1; CREATE FUNCTION heading() RETURNS int RETURN 1");
  await restore(await freshBackup(old.pool), target.open);
  expect((await target.pool.query("SELECT heading() FROM title")).rows).toEqual([{ heading: 1 }]);
  expect(await target.db.project.findMany()).toMatchObject([{ key: "OLD" }]);
  expect((await target.pool.query("SELECT FROM _prisma_migrations")).rowCount).toBe(names.length);
});

test.skipIf(!onServers)("a backup taken while items are written holds no half of a write", async () => {
  const laterEvents = async ({ db }) => (await db.itemEvent.count()) - (await db.item.count());
  const before = await laterEvents(bot);
  let writing = true;
  const writer = (async () => {
    for (let number = 100; writing; number++) await atlas.seed({ [`R-${number}`]: { title: "Meanwhile" } });
  })();
  const path = await freshBackup().finally(() => (writing = false));
  await writer;
  const target = await emptyTarget();
  await restore(path, target.open);
  expect(await laterEvents(target)).toBe(before);
});

test("a path that cannot be used is named, and no part file is left", async () => {
  const folder = scratchFolder();
  await expect(backUp(bot.database.pool, join(folder, "no/such"))).rejects.toThrow(/Cannot write.*ENOENT/);
  await expect(restore(join(folder, "none"), () => expect.unreachable())).rejects.toThrow(
    /Cannot read.*ENOENT/,
  );
  expect(await readdir(folder)).toEqual([]);
});

test.skipIf(!onServers)(
  "a backup that is stopped leaves no part file, and one that is killed leaves none for long",
  async () => {
    const folder = scratchFolder();
    const blocker = await bot.database.pool.connect();
    // A backup reads the sequences last, so this holds it up with its file half written.
    const { rows } = await blocker.query("SELECT sequencename FROM pg_sequences WHERE schemaname = 'public'");
    await blocker.query(`BEGIN; ALTER SEQUENCE ${rows[0].sequencename} CACHE 1`);
    async function interrupt(signal, name) {
      const child = spawn(process.execPath, [...NODE_ARGS, BIN, "backup", name], {
        cwd: folder,
        env: bot.database.env,
      });
      await eventually(async () => expect((await readdir(folder)).join()).toContain(name));
      child.kill(signal);
      await once(child, "exit");
      return readdir(folder);
    }
    try {
      expect(await interrupt("SIGTERM", "monday")).toEqual([]);
      const [old] = await interrupt("SIGKILL", "monday");
      await utimes(join(folder, old), 0, 0);
      expect(await interrupt("SIGKILL", "tuesday")).toEqual([expect.stringMatching(/^tuesday.*part$/)]);
    } finally {
      await blocker.query("ROLLBACK").finally(() => blocker.release());
    }
    await backUp(bot.database.pool, join(folder, "tuesday"));
    expect(await readdir(folder)).toEqual(["tuesday"]);
  },
);
