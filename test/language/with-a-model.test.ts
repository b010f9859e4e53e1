// Who reads a message when there is both the real reader and a scripted model.
import { afterAll, afterEach, expect, test } from "vitest";
import { latestInteractions } from "../../src/language/agent/interaction-log.ts";
import { call, fails, says } from "../stand-ins/model.ts";
import { startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";

const bot = await startBot({ model: true, env: { QRI_READER: "on" } });
const atlas = await sampleProject(bot);
await atlas.seed({
  "I-1": { title: "Leak" },
  "M-1": { title: "Cutover", due: "2027-06-14" },
  "CR-1": { title: "Meal vouchers", cost: 900 },
});
afterEach(() => bot.model.verify());
afterAll(() => bot.close());

const CLEAR = "give i1 to Devon";
/** The reader makes a card of this, but cannot place the stranger. */
const DOUBTFUL = "log an issue that the lift is stuck, and give it to Zebedee";
const lift = call("create_qris", { type: "issue", title: "Lift is stuck", owner: "Tess" });

async function ask(text, ...steps) {
  bot.model.script(...steps);
  const answer = await bot.say(atlas.pam, atlas.team, text);
  const [trace] = await latestInteractions(bot.db, 1);
  const verdict = trace.reading?.verdict ?? "sure";
  return {
    ...answer,
    readBy: trace.readBy,
    verdict,
    waits: answer.replies.flatMap(labels).includes("Approve"),
  };
}

test("the reader takes what it is sure of, and the model gets the rest", async () => {
  expect(await ask(CLEAR)).toMatchObject({ readBy: "reader", waits: true });
  expect(await ask(DOUBTFUL, lift)).toMatchObject({ readBy: "model", text: expect.stringContaining("Tess") });
});

test.each([
  ["move cutover to 21 June", true],
  ["Cleo approved CR-1?", true],
  ["Cleo turned down the vouchers", false],
  ["approve CR-1 - but only if Cleo agrees", false],
  ["move cutover to whenever the kit lands", false],
  ["close I-1 and tell the plumber he can go home", false],
])("the model sees %j unless it is traced as sure", async (text, isSure) => {
  const { readBy, verdict } = await ask(text, ...(isSure ? [] : [says("Which do you mean?")]));
  expect([verdict === "sure", readBy !== "model"]).toEqual([isSure, isSure]);
});

test("a loose command that the model has no tool for still gets its card", async () => {
  const { text } = await ask("off skiing next week, Tess has the con", says("I cannot record absences."));
  expect(text).toMatch(/Pam is away.*Tess covers/);
});

test("when the model fails, the reader's reading is offered as its own", async () => {
  const { text, waits } = await ask(DOUBTFUL, fails(400));
  expect(text).toMatch(/my own reading.*lift is stuck.*don't know "Zebedee"/is);
  expect(waits).toBe(true);
});

test("a request that the model only talks about still gets a card, and none of the talk", async () => {
  const { text, waits } = await ask(DOUBTFUL, says("Understood, it is on my list."));
  expect(text).not.toContain("my list");
  expect(waits).toBe(true);
});

test("QRI_COMMANDS=off sends everything to the model", async () => {
  await bot.restart("all", { QRI_COMMANDS: "off" });
  expect(await ask(CLEAR, call("update_qris", { ref: "i1", owner: "Devon" }))).toMatchObject({
    readBy: "model",
  });
});

test("an error in a field that nobody typed is the model's to mend, and is never shown", async () => {
  await bot.restart("all");
  const invented = call("create_qris", { type: "issue", title: "Lift is stuck", likelihood: 3 });
  const { text, waits } = await ask(DOUBTFUL, invented, invented);
  expect(text).not.toContain("likelihood");
  expect(waits).toBe(true);
});

test("a small model only chooses among readings, and code fills in the one that it chose", async () => {
  await bot.restart("all", { QRI_SMALL_MODEL: "on" });
  const doubtful = "Some of the badges look a bit faded";
  const { text } = await ask(doubtful, call("choose", { choice: "issue", owner: "Tess" }));
  const { body } = bot.model.requests.at(-1);
  expect([body.tools.length, body.tool_choice]).toEqual([1, "required"]);
  expect(text).toContain(`New issue\n${doubtful}`);
  expect(text).not.toContain("Tess");
  expect(await ask(doubtful, call("choose", { choice: "nothing" }))).toMatchObject({ waits: false });
  expect(await ask(doubtful, fails(400))).toMatchObject({ waits: true });
  const remark = "Lovely weather on the walk round the old harbour this morning";
  expect(await ask(remark)).toMatchObject({ readBy: "reader", waits: false });
});

test("a small model's words are never shown from a turn that read nothing", async () => {
  await bot.restart("all", { QRI_SMALL_MODEL: "on", QRI_COMMANDS: "off" });
  const { text } = await ask("nice weather we're having", says("Mara is looking after the generator."));
  expect(text).not.toContain("Mara");
});
