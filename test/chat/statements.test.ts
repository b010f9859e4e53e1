import pg from "pg";
import { afterAll, expect, test, vi } from "vitest";
import { call } from "../stand-ins/model.ts";
import { startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";

const bot = await startBot({ model: true, env: { QRI_COMMANDS: "off" } });
const atlas = await sampleProject(bot);
await atlas.seed({ "I-1": { title: "Login fails" }, "I-2": { title: "Export is slow" } });
afterAll(() => bot.close());

/** What Prisma sends, which alone asks for rows as arrays. The queue's work and the test's own polling are left out. */
async function statementsDuring(work) {
  const query = vi.spyOn(pg.Client.prototype, "query");
  await work();
  const sent = query.mock.calls.map(([statement]) => statement);
  query.mockRestore();
  return sent.filter(({ rowMode, text }) => rowMode === "array" && !text.endsWith("AS busy"));
}

test("a list turn through the model takes at most 8 statements, from arrival to the sent reply", async () => {
  bot.model.respondWith(() => call("search_qris", { status: "open" }));
  const turns = [];
  // The first turn looks up the channel's readers, and the sweeper's timer may fall into another.
  for (let turn = 0; turn < 4; turn++) {
    turns.push(await statementsDuring(() => bot.say(atlas.pam, atlas.team, "what is still open?")));
    expect(bot.chat.messages.at(-1).text).toMatch(/I-1/);
  }
  const [fewest] = turns.sort((one, other) => one.length - other.length);
  const listed = fewest.map(({ text }) => text.replace(/\s+/g, " ").slice(0, 100)).join("\n");
  expect(listed).toContain("inbox");
  expect(fewest.length, listed).toBeLessThanOrEqual(8);
});
