import { afterAll, afterEach, expect, test } from "vitest";
import { call } from "../stand-ins/model.ts";
import { startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";

const bot = await startBot({ model: true, env: { QRI_SMALL_MODEL: "on" } });
const { model } = bot;
const atlas = await sampleProject(bot);
await atlas.seed({
  "I-1": { title: "Lift is stuck", due: "2027-03-11" },
  "I-2": { title: "Paint is peeling", owner: atlas.tess },
  "R-1": { title: "Frost", likelihood: 1, impact: 2, priority: "low" },
});
afterEach(() => model.verify());
afterAll(() => bot.close());

async function ask(text, step, thread?) {
  model.script(step);
  return bot.say(atlas.pam, atlas.team, text, { thread });
}

test("values that the message gives no ground for are dropped", async () => {
  const invented = {
    type: "issue",
    title: "Gate is broken",
    priority: "high",
    owner: "Devon",
    due: "next friday",
  };
  const { text } = await ask("issue: the gate is broken", call("create_qris", invented));
  expect(text).toMatch(/Gate is broken.*Owner: Pam/s);
  expect(text).not.toMatch(/high|Devon|Due/);
});

test("values that the model left out are read from the message, but not from its title", async () => {
  const title = "High winds may stop Tess working on Monday";
  const { text } = await ask(
    `risk: ${title}, 2x2, devon, by 2 april`,
    call("create_qris", { type: "risk", title }),
  );
  expect(text).toMatch(/Priority: low.*Owner: Devon.*Fri 2 Apr.*2×2/s);
});

test("the ref comes from the message or the asker's memory, never from the model", async () => {
  const wrongRef = call("update_qris", { ref: "R-21", status: "in_progress", priority: "low" });
  expect((await ask("i2 should be low", wrongRef)).text).toMatch(
    /^Change to I-2\n.*\n⚪ Priority: none → low\nInternal/,
  );
  expect((await ask("make it low", wrongRef)).text).toContain("Which item");
  const { thread } = await bot.say(atlas.pam, atlas.team, "open issues");
  expect((await ask("the first one is low", wrongRef, thread)).text).toContain("Change to I-1");
});

test("a search keeps only the filters that were asked for", async () => {
  const { text } = await ask(
    "what has tess got",
    call("search_qris", { type: "risk", text: "tess", due: "now" }),
  );
  expect(text).toContain("Open items owned by or assigned to Tess: 1 in all");
});

test("a short answer completes the request that drew the question", async () => {
  const { thread, text } = await ask(
    "please log an issue",
    call("create_qris", { type: "issue", title: "An issue" }),
  );
  expect(text).toBe("What is the issue?");
  const answer = await ask(
    "the drain smells",
    call("create_qris", { type: "risk", title: "The drain smells" }),
    thread,
  );
  expect(answer.text).toContain("New issue\nThe drain smells");
});

test("a statement that the model took for a question still makes a card, and a question does not", async () => {
  const look = call("get_qri", { ref: "I-2" });
  expect((await ask("i2 is low", look)).text).toContain("Priority: none → low");
  expect((await ask("is i2 low", look)).text).toContain("Issue in Atlas");
});

test("a title that says nothing is taken from the message", async () => {
  const empty = call("create_qris", { type: "issue", title: "New high issue" });
  expect((await ask("new high issue, the tap drips, tess", empty)).text).toMatch(
    /New issue\nthe tap drips.*high.*Tess/s,
  );
});

test("a viewer is offered no tool that writes, nor an example of one", async () => {
  model.script(call("get_qri", { ref: "I-1" }));
  await bot.say(atlas.spence, atlas.team, "how is i1 going");
  expect(JSON.stringify(model.requests.at(-1).body)).not.toMatch(/create_qris|update_qris/);
});

test("a question about an item shows it, though the model asked for a change", async () => {
  const { text } = await ask("who has i2", call("update_qris", { ref: "I-2", owner: "Omar" }));
  expect(text).toMatch(/^I-2.*Paint is peeling.*Tess/s);
});

test("stray words become neither a mitigation nor a date", async () => {
  const stray = { ref: "R-1", status: "closed", response: "s'il vous plaît", due: "vous" };
  const { text } = await ask("ferme r1 s'il vous plaît", call("update_qris", stray));
  expect(text).toMatch(/Status: open → closed/);
  expect(text).not.toMatch(/Mitigation|Due/);
});

test("a remark that calls for no resolution is kept as a note", async () => {
  const remark = "the engineer is on his way";
  const { text } = await ask(`i1 ${remark}`, call("update_qris", { ref: "I-1", response: remark }));
  expect(text).toMatch(/Note.*the engineer is on his way/s);
  expect(text).not.toMatch(/Resolution/);
});
