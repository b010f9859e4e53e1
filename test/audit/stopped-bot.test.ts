import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { createLog } from "../../src/base/log.ts";
import { createProgram } from "../../src/cli/program.ts";
import { createProject } from "../../src/register/projects/projects.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { copyEmptyDatabase } from "../support/database.ts";
import { scratchFolder } from "../support/scratch.ts";

const log = createLog("silent");
const doorOf = (folder) => join(folder, "door", ".s.PGSQL.1");
const folder = mkdtempSync(join(tmpdir(), "qri-"));
await copyEmptyDatabase(folder);
const bot = await openDatabase({ folder }, log);
const shut = await bot.share(log);
await createProject(bot.db, { key: "ATLAS", name: "Zqx works", timeZone: "UTC" });
afterAll(async () => {
  await shut().then(bot.close);
  rmSync(folder, { recursive: true });
});

/** A data folder whose door leads to the bot's, and is gone for good once a command has sent these words, in order. */
async function diesAt([...words]) {
  const front = scratchFolder();
  mkdirSync(join(front, "door"));
  const server = createServer((guest) => {
    const host = connect(doorOf(folder));
    host.pipe(guest.on("error", () => {}).on("close", () => host.destroy()));
    guest.on("data", (bytes) => {
      if (bytes.includes(words[0])) words.shift();
      if (words.length > 0) return void host.write(bytes);
      server.close();
      guest.destroy();
    });
  });
  await once(server.listen(doorOf(front)), "listening");
  return front;
}

test.each([
  ["opening", ["_prisma_migrations"], "Nothing was changed"],
  ["rewriting", ['UPDATE "project"'], "Nothing was changed"],
  ["committing", ["SAVEPOINT", "COMMIT"], "either whole or not at all"],
])("qri redact says where it stands when the bot is killed while it is %s", async (_, words, says) => {
  vi.stubEnv("QRI_DATA_DIR", await diesAt(words)).stubEnv("QRI_EMBEDDINGS", "off");
  const run = createProgram().parseAsync(["redact", "ATLAS", "Zqx", "--yes"], { from: "user" });
  await expect(run).rejects.toMatchObject({ name: "Refusal", message: expect.stringContaining(says) });
  expect((await bot.db.project.findFirst()).name).toBe("Zqx works");
});
