import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { commit } from "../../src/chat/turn/commit.ts";
import { chaseEscalations } from "../../src/features/chase/messages.ts";
import { deadlineIn } from "../../src/register/dates/deadline.ts";
import { addMember } from "../../src/register/people/team.ts";
import { startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";

let bot;
let atlas;
beforeAll(async () => {
  bot = await startBot();
});
beforeEach(async () => {
  bot.now = new Date("2027-03-09T10:00:00Z");
  atlas = await sampleProject(bot);
  const { tess, devon, cleo } = atlas;
  const due = "2027-03-05";
  await atlas.seed({
    "A-1": { title: "Order the spare", owner: tess, due },
    "A-2": { title: "Book the room", owner: tess, due },
    "A-3": { title: "Not due yet", owner: devon, due: "2027-04-01" },
    "I-1": { title: "UAT down", assignee: devon, due },
    "Q-1": { title: "Who signs off?", assignee: cleo, due, visibility: "shared" },
    "Q-2": { title: "Can they pay?", assignee: cleo, due },
  });
  bot.now = new Date("2027-03-10T10:00:00Z");
});
afterEach(() => expect(bot.chat.refused).toEqual([]));
afterAll(() => bot.close());

const say = (words, user = atlas.pam) => bot.say(user, atlas.team, words);
const approve = (card, user = atlas.pam) => bot.press(user, card, "Approve");
const to = ({ replies }, { account }) => replies.filter(({ channel }) => channel === account);

const tick = (instant) =>
  bot.act(async () => {
    bot.now = new Date(instant);
    const found = await Promise.all([1, 2].map(() => chaseEscalations(bot.services)));
    return Promise.all(found.map((effects) => commit(bot.services, effects))).then(() => ({}));
  });

test("each late person gets one message after Approve, and the asker sees who has answered", async () => {
  const { pam, tess, devon, cleo } = atlas;
  const asked = await say("Chase everyone who's overdue: the board meets tomorrow");
  const card = asked.reply;
  expect(asked.replies).toHaveLength(1);
  for (const line of [
    /Tess\nA-1 Order the spare\nA-2/,
    /Devon\nI-1/,
    /Cleo \(client\)\nQ-1/,
    /Cleo cannot see Q-2/,
  ])
    expect(card.text).toMatch(line);
  expect(card.text).not.toContain("A-3");

  const sent = await approve(card);
  expect([tess, devon, cleo].map((one) => to(sent, one).length)).toEqual([1, 1, 1]);
  const [[forTess], [forDevon], [forCleo]] = [tess, devon, cleo].map((one) => to(sent, one));
  expect(forTess.text).toMatch(/Pam would like an update on 2 items.*board meets.*A-1.*overdue.*A-2/s);
  expect(labels(forTess).slice(0, 3)).toEqual(["Done", "Move date", "Reply"]);
  expect(forCleo.text).toContain("Who signs off?");
  expect(forCleo.text).not.toMatch(/board|pay/);

  await approve((await bot.press(tess, forTess, "Done")).reply, tess);
  await (await bot.press(devon, forDevon, "Move date")).form.submit({ Due: "2027-03-19" });
  await (await bot.press(devon, forDevon, "Reply")).form.submit({ Note: "Waiting for a part" });
  const { text } = await bot.press(pam, card, "Who has answered");
  expect(text).toMatch(/2 of 3 people answered\nCleo\nQ-1 no answer yet/);
  expect(text).toContain("I-1 moved the date to Fri 19 Mar · replied: Waiting for a part");
  expect(text).toMatch(/A-1 marked it done\nA-2 no answer yet/);
  expect((await say("who hasn't replied?")).text).toBe(text);
});

test("nobody is chased twice in a day about one item, even from two waiting cards", async () => {
  const [first, second] = [await say("nudge Tess about A-2"), await say("chase Tess", atlas.devon)];
  expect(to(await approve(first.reply), atlas.tess)).toHaveLength(1);
  const [rest] = to(await approve(second.reply, atlas.devon), atlas.tess);
  expect([rest.text.includes("A-1"), rest.text.includes("A-2")]).toEqual([true, false]);
  expect(second.reply.text).toContain("Tess about A-2: that changed while the card waited");
  expect((await say("chase A-2")).text).toContain("Tess was already chased today about A-2");
  bot.now = new Date("2027-03-11T08:00:00Z");
  expect(to(await approve((await say("chase A-2")).reply), atlas.tess)).toHaveLength(1);
});

test("whoever cannot be asked is named, and only the team may chase", async () => {
  const vendor = await addMember(bot.db, await atlas.scope(), {
    name: "Vic",
    role: "contact",
    identities: [],
  });
  const due = "2027-03-01";
  await atlas.seed({
    "A-4": { owner: { person: vendor }, due },
    "A-5": { owner: null, due },
    "A-6": { due },
  });
  await bot.say(atlas.tess, "dm", "mute");
  const { text } = await say("chase overdue actions");
  for (const line of [
    "nobody to chase",
    "Tess has muted me: A-1 and A-2",
    "Vic has no account",
    "1 item has no owner",
    "Your own: A-6",
  ])
    expect(text).toContain(line);
  expect((await say("chase I-1", atlas.spence)).text).toContain("As a viewer you can't");
  expect((await say("chase the supplier about the invoice")).text).not.toMatch(
    /nobody to chase|Each gets one/,
  );
});

test("an item is chased by words of its title, and an approved change is left in peace", async () => {
  const owner = atlas.tess;
  await atlas.seed({
    "I-2": { title: "Old bookings have no vehicle length", owner },
    "AS-1": { title: "Every old booking records the vehicle's length", owner, status: "disproved" },
    "CR-1": { title: "Sell bicycle tickets", owner, status: "approved" },
    "CR-2": { title: "Offer Welsh", owner },
  });
  expect((await say("nudge Tess about the vehicle length thing")).text).toMatch(/Tess\nI-2 Old bookings/);
  const { text } = await say("ask the team for updates on their items");
  expect(text.match(/CR-\d/g)).toEqual(["CR-2"]);
});

test("someone who is away is chased through their cover", async () => {
  const { tess, devon } = atlas;
  await approve((await say("I'm away until 19 March, Devon covers", tess)).reply, tess);
  const { reply } = await say("nudge Tess about A-1");
  expect(reply.text).toMatch(/Devon\nA-1 Order the spare · for Tess, who is away/);
  const sent = await approve(reply);
  expect(to(sent, tess)).toEqual([]);
  const [message] = to(sent, devon);
  expect(message.text).toContain("You cover for Tess");
  await approve((await bot.press(devon, message, "Done")).reply, devon);
  expect((await say("chases")).text).toMatch(/Devon\nA-1 marked it done/);

  await approve((await say("escalate A-3 to Tess: decide by Friday")).reply);
  const due = await tick("2027-03-12T09:00Z");
  expect(labels(to(due, tess)[0])).toContain("Answer");
  expect(to(due, devon)[0].text).toMatch(/an answer is due from Tess.*Only they can answer/s);
  expect(labels(to(due, devon)[0])).not.toContain("Answer");
});

test("an escalation's 'by Friday' is chased on the day, and once more when it is late", async () => {
  const { reply } = await say("escalate A-3 to Spence: I need a decision by Friday, please");
  expect(reply.text).toContain("due by Fri 12 Mar");
  await approve(reply);
  const counts = [];
  for (const time of ["11T10:00", "12T08:00", "12T09:00", "12T11:00", "13T10:00", "15T09:00", "16T09:00"])
    counts.push(to(await tick(`2027-03-${time}Z`), atlas.spence).length);
  expect(counts).toEqual([0, 0, 1, 0, 0, 1, 0]);

  const [message] = to(await approve((await say("chase everyone")).reply), atlas.spence);
  expect(message.text).toContain("(due Fri 12 Mar, overdue)");
  await (await bot.press(atlas.spence, message, "Answer")).form.submit({ Answer: "Go ahead" });
  expect((await say("chases")).text).toMatch(/Spence\nA-3 replied: .*Go ahead/);
});

test("only a day that is still to come is a deadline", async () => {
  const lookup = { scope: await atlas.scope(), aliases: {} };
  const read = (text) => deadlineIn(lookup, text);
  expect(["raised by Tess. Decide by 19 March or we slip", "by end of month."].map(read)).toEqual([
    "2027-03-19",
    "2027-03-31",
  ]);
  expect(
    ["we are over by 20", "late by 3 days", "promised by 2027-01-05", "blocked by the vendor"].map(read),
  ).toEqual(Array(4).fill(undefined));
});
