import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { readColour } from "../../src/features/status/words.ts";
import { startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { officeParts, slidesOf, wordsOf } from "../support/office.ts";
import { sampleProject } from "../support/project.ts";
import { askReport, change } from "./report-support.ts";

let bot;
let atlas;
beforeAll(async () => {
  bot = await startBot();
});
beforeEach(async () => {
  bot.now = new Date("2027-02-01T10:00:00Z");
  atlas = await sampleProject(bot);
  const shared = { visibility: "shared" };
  await atlas.seed({
    "R-1": { title: "API late", likelihood: 2, impact: 4, priority: "medium", ...shared },
    "I-1": { title: "Margin is thin", owner: atlas.tess, due: "2027-03-08" },
    "I-2": { title: "UAT down", ...shared },
    "Q-1": { title: "Who signs off?", assignee: atlas.cleo, ...shared },
  });
  bot.now = new Date("2027-03-10T10:00:00Z");
  await change(bot, atlas, "R-1", { likelihood: 5 });
  await change(bot, atlas, "I-2", { status: "closed" });
  await atlas.seed({
    "D-1": { title: "Buy it", status: "decided", decidedOn: "2027-03-09", decider: atlas.pam.person },
  });
});
afterEach(() => expect(bot.chat.refused).toEqual([]));
afterAll(() => bot.close());

const say = (words, where = atlas.team, user = atlas.pam) => bot.say(user, where, words);
const approve = async (words) => bot.press(atlas.pam, (await say(words)).reply, "Approve");
const postedIn = ({ replies }, { id }) => replies.filter(({ channel, thread }) => channel === id && !thread);
async function edit(card, values) {
  await (await bot.press(atlas.pam, card, "Edit")).form.submit(values);
}

test("a status waits for approval, keeps its history, and leads the team's report and the portfolio", async () => {
  const { reply } = await say("The project is amber because of the settlement file");
  expect(reply.text).toMatch(/Amber: the settlement file.*Internal/s);
  expect((await say("status")).text).not.toContain("settlement");
  await bot.press(atlas.pam, reply, "Approve");
  bot.now = new Date("2027-04-02T10:00:00Z");
  await approve("we're red: the bank said no");

  expect((await say("status history")).text).toMatch(
    /Red: the bank said no · Pam, 2 Apr 2027.*Amber: the settlement/s,
  );
  const report = await askReport(bot, atlas.pam, atlas.team);
  expect(report.text).toMatch(/Red: the bank said no \(set 2 Apr 2027, was amber\)\n\d items are open/);
  expect(report.html).toMatch(/pill red">Red.*the bank said no.*Risk heat map/s);
  expect((await askReport(bot, atlas.pam, atlas.team, "report last month")).text).toContain(
    "Amber: the settlement",
  );
  expect((await say("portfolio", "dm")).text).toMatch(
    /1 project is red\..*Atlas · 🔴 Red: the bank said no/s,
  );

  const outside = await askReport(bot, atlas.pam, atlas.team, "report for client");
  expect(outside.html + (await say("status", atlas.client)).text).not.toMatch(/bank|settlement/);
  expect((await say("status green", atlas.team, atlas.devon)).text).toContain("As a member you can't");
  expect(postedIn(await say("status green: all is well", atlas.client), atlas.client)).toEqual([]);
});

test("the manager edits the week's update, and posts it once or copies it", async () => {
  const { reply } = await say("status");
  expect(reply.text).toMatch(
    /What moved \(1\)\n🟠 R-1 API late · high · ▲ up from 8.*Finished \(1\)\nI-2.*Decided \(1\)\nD-1/s,
  );
  expect(reply.text).toMatch(
    /I-1 Margin is thin · from Tess · due 8 Mar 2027, overdue\nQ-1 Who signs off\? · from Cleo: an answer/,
  );
  await edit(reply, { Status: "Amber", Reason: "Late API", Commentary: "A hard week." });
  expect(reply.text).toMatch(/Amber: Late API.*A hard week\./s);

  expect((await bot.press(atlas.pam, reply, "Copy for a mail")).text).toMatch(
    /^Atlas: status update\n.*A hard week.*Who signs off/s,
  );
  const { file } = (await bot.press(atlas.pam, reply, "Word")).reply;
  expect((await officeParts(file.bytes))["word/document.xml"]).toContain("A hard week.");

  const stale = { ...reply };
  const [posted] = postedIn(await bot.press(atlas.pam, reply, "Post"), atlas.team);
  expect([posted.text, labels(posted)]).toEqual([expect.stringContaining("A hard week."), []]);
  expect(postedIn(await bot.press(atlas.pam, stale, "Post"), atlas.team)).toEqual([]);

  expect(labels((await say("status", atlas.team, atlas.devon)).reply)).toEqual([]);
  bot.now = new Date("2027-03-18T10:00:00Z");
  expect((await say("status")).text).not.toContain("A hard week");
});

test("milestones, changes and the contingency are in the update and the deck, as far as each audience may know", async () => {
  const shared = { visibility: "shared" };
  await atlas.seed({
    "M-1": { title: "Go-live", status: "planned", due: "2027-04-09", firstDue: "2027-04-02", ...shared },
    "CR-1": {
      title: "Add refunds",
      status: "proposed",
      cost: 4000,
      days: 3,
      decider: atlas.cleo.person,
      ...shared,
    },
  });
  await approve("set the contingency to 90k");
  expect((await say("status")).text).toMatch(
    /Milestones \(1\)\nM-1 Go-live.*slipped 7 days.*CR-1 Add refunds.*4,000.*Contingency.*90,000.*from Cleo: a decision/s,
  );
  const { text } = await say("status for the client");
  expect(text).toMatch(/M-1 Go-live.*CR-1 Add refunds/s);
  expect(text).not.toMatch(/slipped|Contingency|90,000/);
  const deck = slidesOf(
    await officeParts((await askReport(bot, atlas.pam, atlas.team, "report slides")).bytes),
  );
  expect(deck.map(wordsOf).join("\n")).toMatch(
    /Go-live.*Contingency.*Decisions needed\|Changes.*Add refunds/s,
  );
});

test("the client's update has its own words, and goes only as it was shown", async () => {
  await approve("status red: we underpriced it");
  await approve("commentary: They will not pay");
  const { reply } = await bot.press(atlas.pam, (await say("status")).reply, "For the client");
  await edit(reply, { Status: "Green", Reason: "On plan", Commentary: "Thank you for the data." });
  expect(reply.text).not.toMatch(/underpriced|will not pay|Margin|Buy it|×|up from 8/);
  expect((await say("status", "dm", atlas.cleo)).text).not.toMatch(/On plan|Thank you/);

  await change(bot, atlas, "Q-1", { visibility: "internal" });
  expect(postedIn(await bot.press(atlas.pam, reply, "Post to the client"), atlas.client)).toEqual([]);
  expect(reply.text).toContain("It changed after you saw it");
  const shown = reply.text;
  const [posted] = postedIn(await bot.press(atlas.pam, reply, "Post to the client"), atlas.client);
  expect(posted.text).toMatch(/Green: On plan.*Thank you for the data.*API late/s);
  expect(shown.startsWith(posted.text)).toBe(true);
  expect((await say("status", "dm", atlas.cleo)).text).toContain("Green: On plan");

  await approve("client status amber: not told yet");
  const asked = await say("status for the client", atlas.client);
  expect(
    asked.replies
      .filter(({ channel }) => channel === atlas.client.id)
      .map(({ text }) => text)
      .join(),
  ).not.toContain("not told");
});

test("the colour of a part, or two colours at once, is not the project's status", async () => {
  await approve("add sections Payments, Migration");
  for (const words of [
    "Payments is green, Migration is red because of the missing season tickets",
    "Payments is red",
    "we're green on Payments",
    "we're green, the gateway is red",
    "budget's green, schedule's red",
  ])
    expect((await say(words)).text, words).toContain("one status for the whole project");
  expect((await say("the gateway is green because the fix went in")).text).not.toContain("Project status");
  expect((await say("status amber: Payments is green, Migration is red")).text).toContain(
    "Amber: Payments is green, Migration is red",
  );
});

test.each([
  "is the project amber?",
  "the status light on the gate is red",
  "R-1 is red",
  "the project is not green",
  "we are green with envy",
  "risk: the project goes red if the supplier is late",
  "the project is red-flagged by audit",
])("%j sets no status", (text) => expect(readColour(text, "Atlas")).toBeUndefined());
