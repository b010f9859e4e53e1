// Reviews, notices and changes of team, where two things happen close together.
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { commit } from "../../src/chat/turn/commit.ts";
import { teamChecks } from "../../src/features/setup/team-checks.ts";
import { allowedInstead } from "../../src/toolkit/proposals/allowed-instead.ts";
import { approval } from "../support/approval.ts";
import { startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";

let bot;
let atlas;
beforeAll(async () => {
  bot = await startBot();
});
beforeEach(async () => {
  atlas = await sampleProject(bot);
});
afterEach(() => expect(bot.chat.refused).toEqual([]));
afterAll(() => bot.close());

const ask = async (who, text, where = atlas.team) => (await bot.say(who, where, text)).reply;
async function approve(who, card) {
  expect(approval(card), card.text).toBeDefined();
  await bot.press(who, card, approval(card));
  return card;
}
const save = async (who, text, where) => approve(who, await ask(who, text, where));
const sentTo = ({ account }, words = "You got this") =>
  bot.chat.messages.filter(({ channel, text }) => channel === account && text.includes(words));
const fill = async (who, card, label, values) => (await bot.press(who, card, label)).form.submit(values);
const changeTeam = async (label, values) => {
  const card = await ask(atlas.pam, "team");
  await fill(atlas.pam, card, label, values);
  return card;
};

test("each of a client's issues rings, Take in a review takes it, and the client is told", async () => {
  const { pam, devon, cleo, client, item } = atlas;
  await save(cleo, "issue: The site is down", client);
  await save(cleo, "issue: Payments fail", client);
  expect(sentTo(pam).map(({ edits }) => edits)).toEqual([0, 0]);

  const meeting = await ask(pam, "review");
  await bot.press(pam, meeting, "Take");
  await bot.press(devon, meeting, "Take");
  expect([(await item("I-1")).owner.name, (await item("I-2")).owner.name]).toEqual(["Pam", "Devon"]);
  expect(meeting.text).toMatch(/I-1.*owner now Pam.*I-2.*owner now Devon/s);
  expect(sentTo(cleo).at(-1).text).toMatch(/Pam has taken I-1.*Devon has taken I-2/s);
});

test("whoever presses Decided in a review is the decider", async () => {
  await atlas.seed({ "D-1": { title: "Use Postgres", status: "proposed", due: "2027-03-01" } });
  const meeting = await ask(atlas.pam, "review");
  await bot.press(atlas.pam, meeting, "Decided");
  expect(await atlas.item("D-1")).toMatchObject({ decider: { name: "Pam" }, decidedOn: "2027-03-10" });
  expect(meeting.text).toContain("D-1 Use Postgres: decided by Pam (Pam)");
});

test("two escalations of one item each ring, typed answers settle them, and one becomes a decision once", async () => {
  const { pam, devon, spence, seed, items } = atlas;
  await seed({ "R-1": { title: "Supplier may fold", owner: devon } });
  await save(pam, "escalate R-1 to Spence: may we switch supplier?");
  await save(devon, "escalate R-1 to Spence: can we pay them early?");
  expect(sentTo(spence).map((one) => [one.text.match(/asked Spence: (.*)/)[1], labels(one)[1]])).toEqual([
    ["may we switch supplier?", "Answer"],
    ["can we pay them early?", "Answer"],
  ]);

  expect((await ask(spence, "open risks", "dm")).text).toContain("1 in all");
  const which = await ask(spence, "Yes, go ahead with that", "dm");
  const { replies } = await bot.press(spence, which, "R-1 Pam: may we switch supplier?");
  await approve(spence, replies.at(-1));
  for (const words of ["No", "Pay half now and the rest in April", "answer R-1: not before April"])
    expect.soft((await ask(spence, words, "dm")).text, words).toContain("Answer to Devon's escalation");

  const answered = sentTo(pam, "Spence answered").at(-1);
  const propose = async () => (await bot.press(pam, answered, "Save as decision")).reply;
  const [first, second] = [await propose(), await propose()];
  await approve(pam, first);
  expect((await approve(pam, second)).text).toContain("already saved as a decision");
  expect(await items({ type: "decision" })).toMatchObject([
    { title: "may we switch supplier? Yes, go ahead with that", decider: { name: "Spence" } },
  ]);
  expect(labels(answered)).not.toContain("Save as decision");
});

test("what a client raises reaches a muted manager only if no manager is listening", async () => {
  const { pam, tess, cleo, client, join } = atlas;
  await ask(pam, "mute");
  await save(cleo, "issue: The site is down", client);
  await save(cleo, "note I-1: still down", client);
  expect(sentTo(pam)).toMatchObject([
    { text: expect.stringMatching(/raised I-1.*You are muted/s), edits: 0 },
  ]);
  await join(tess, "manager");
  await save(cleo, "issue: Payments fail", client);
  expect([sentTo(pam, "I-2").length, sentTo(tess, "I-2").length]).toEqual([0, 1]);
});

test("an escalation ends, and its asker is told, when the person asked leaves by any road", async () => {
  const { pam, devon, tess, seed, join } = atlas;
  await seed({ "R-1": { title: "Supplier may fold", owner: devon } });
  for (const name of ["Spence", "Tess"]) await save(devon, `escalate R-1 to ${name}: may we switch?`);
  await changeTeam("Remove", { Person: "Spence (viewer)" });
  expect(sentTo(devon, "Spence can no longer answer your escalation of R-1")).toHaveLength(1);
  await join(tess, "client");
  await bot.act(async () => commit(bot.services, await teamChecks.run(bot.services)).then(() => ({})));
  expect(sentTo(devon, "can no longer answer")).toHaveLength(2);
  expect((await ask(pam, "escalations")).text).toContain("No escalation is open");
});

test("a new client's internal items are handed over, and a hand-over from a leaver cannot be undone", async () => {
  const { pam, tess, seed, items } = atlas;
  await seed({
    "I-1": { title: "Margin is thin", owner: tess },
    "I-2": { title: "UAT is down", owner: tess, visibility: "shared" },
  });
  const owners = async () => (await items()).map(({ owner }) => owner.name);
  await bot.chat.leave(atlas.team, tess);
  const card = await changeTeam("Change role", {
    Person: "Tess (member)",
    Role: "Client: shared items only",
  });
  expect(card.text).toContain("Tess is a client, and still has 1 open item that they cannot see.");
  await fill(pam, card, "Hand over", { "Give them to": "Devon (member)" });
  expect(await owners()).toEqual(["Devon", "Tess"]);

  const removed = await changeTeam("Remove", { Person: "Tess (client)" });
  await fill(pam, removed, "Hand over", { "Give them to": "Devon (member)" });
  expect(await ask(pam, "undo")).toMatchObject({ text: "Tess is no longer on Atlas.", buttons: [] });
});

test("a client answers a question that they own", async () => {
  const { pam, cleo, client, item } = atlas;
  await atlas.seed({ "Q-1": { title: "Is the car park open?", owner: cleo, visibility: "shared" } });
  await save(cleo, "answer Q-1: From Monday", client);
  expect(await item("Q-1")).toMatchObject({ status: "answered", response: "From Monday" });
  expect((await ask(pam, "ask Cleo whether the lift works", client)).text).not.toContain(
    "can only add notes",
  );
});

test("Move date says that its item has since been resolved, whether or not its form was open", async () => {
  const { pam, devon, seed, item } = atlas;
  await seed({ "I-1": { title: "UAT is down", owner: devon, due: "2027-03-01" } });
  await save(pam, "chase I-1");
  const [message] = sentTo(devon, "would like an update");
  const { form } = await bot.press(devon, message, "Move date");
  await save(pam, "resolve I-1: restarted");
  expect((await form.submit({ Due: "2027-03-20" })).form.errors.Due).toContain("I-1 is already resolved");
  expect((await bot.press(devon, message, "Move date")).notice).toContain("I-1 is already resolved");
  expect((await item("I-1")).due).toBe("2027-03-01");
});

test("a note's card outlasts another person's note, but not a change to the item", async () => {
  const { pam, devon, tess, seed } = atlas;
  await seed({ "I-1": { title: "UAT is down" } });
  const [first, second] = [await ask(devon, "note I-1: mine"), await ask(pam, "note I-1: later", "dm")];
  await save(tess, "note I-1: theirs");
  expect((await approve(devon, first)).text).toMatch(/^Saved I-1/);
  await save(pam, "close I-1");
  expect((await approve(pam, second)).text).toMatch(/^Not saved/);
});

test("risks are listed worst first, and the client's channel is not asked about a field hidden there", async () => {
  const { pam, cleo, client, seed } = atlas;
  const risk = (likelihood, due) => ({ likelihood, impact: 4, priority: "high", due, visibility: "shared" });
  await seed({
    "R-1": { title: "Late", ...risk(4, "2027-03-12") },
    "R-2": { title: "Lost", ...risk(5, null) },
  });
  expect((await ask(pam, "show me the risks")).text).toMatch(/1\. R-2.*2\. R-1/s);
  for (const who of [pam, cleo])
    expect((await ask(who, "which risks have no mitigation?", client)).text).toContain(
      "I can't filter by mitigation here",
    );
});

test("words that a role may not save as asked are offered as a note, or as a question", async () => {
  const { devon, cleo, client, item } = atlas;
  await atlas.seed({ "Q-1": { title: "Is there a wide gate?" } });
  const refusal = await ask(devon, "answer Q-1: yes, one on each quay");
  await approve(devon, (await bot.press(devon, refusal, "Add it as a note")).reply);
  expect(await item("Q-1")).toMatchObject({ status: "open", response: null });
  expect((await ask(devon, "Q-1")).text).toContain("yes, one on each quay");

  const notHers = await ask(cleo, "change request: Add gift vouchers", client);
  await approve(cleo, (await bot.press(cleo, notHers, "Ask it as a question")).reply);
  expect(await item("Q-2")).toMatchObject({ title: "Add gift vouchers" });
  const inPieces = { kind: "update", changes: [{ ref: "Q-1", response: "posters", note: "were printed" }] };
  expect(allowedInstead({ role: "member" }, inPieces)).toBeUndefined();
  expect(labels(await ask(atlas.spence, "answer Q-1: no"))).toEqual([]);
});
