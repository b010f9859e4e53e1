import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { archiveProject } from "../../src/features/archive/queries.ts";
import { latestInteractions } from "../../src/language/agent/interaction-log.ts";
import { startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";
import { change } from "./report-support.ts";

let bot;
let atlas;
let boreal;
beforeAll(async () => {
  bot = await startBot();
  bot.now = new Date("2026-12-01T10:00:00Z");
  atlas = await sampleProject(bot, { key: "ATLAS" });
  boreal = await sampleProject(bot, { key: "BOREAL", name: "Boreal" });
  const old = await sampleProject(bot, { key: "OLD", name: "Old" });
  for (const [key, currency] of [
    ["ATLAS", "GBP"],
    ["BOREAL", "EUR"],
  ])
    await bot.db.project.update({ where: { key }, data: { method: { currency } } });
  const { pam, tess, devon, cleo } = atlas;
  for (const other of [boreal, old]) await other.join(pam, "viewer");
  await atlas.seed({
    "R-1": {
      title: "API late",
      likelihood: 4,
      impact: 4,
      priority: "high",
      cost: 10_000,
      visibility: "shared",
    },
    "R-2": {
      title: "Flood",
      likelihood: 1,
      impact: 5,
      priority: "low",
      cost: 50_000,
      strategy: "accept",
      owner: tess,
    },
    "R-3": { title: "No price yet", likelihood: 2, impact: 2, priority: "low" },
    "I-1": { title: "UAT down", owner: tess, due: "2027-03-01" },
    "I-2": { title: "Slow search", assignee: tess, due: "2027-03-05" },
    "I-3": { title: "Bad data", owner: devon, due: "2027-03-09" },
    "I-4": { title: "Old fault", owner: devon },
  });
  await boreal.seed({ "R-1": { title: "Strike", likelihood: 5, impact: 4, priority: "high", cost: 1000 } });
  await old.seed({ "I-1": { title: "The vendor went bust", status: "closed" } });
  await archiveProject(bot.db, await old.scope());
  for (const words of ["question: Who signs?", "question: Which port?", "question: When?"])
    await bot.press(cleo, (await bot.say(cleo, atlas.client, words)).reply, "Approve");
  for (const [day, ref] of [
    ["03", "Q-1"],
    ["07", "Q-2"],
  ]) {
    bot.now = new Date(`2026-12-${day}T10:00:00Z`);
    await change(bot, atlas, ref, { response: "Pam" });
  }
  bot.now = new Date("2027-03-09T10:00:00Z");
  await change(bot, atlas, "I-4", { status: "closed", owner: "Tess" });
  await change(bot, atlas, "R-1", { likelihood: 5 });
  bot.now = new Date("2027-03-10T10:00:00Z");
});
afterEach(() => expect(bot.chat.refused).toEqual([]));
afterAll(() => bot.close());

const ask = (words, where = atlas.team, user = atlas.pam) => bot.say(user, where, words);
const answer = async (...what) => (await ask(...what)).text;

test("the answer is a sentence and bars, worst first, and a row opens its items", async () => {
  const { reply } = await ask("who has the most overdue?");
  expect(reply.text).toMatch(
    /Tess has the most, with 2\. There are 3 in all\.\n█{10} Tess · 2\n█{5}░{5} Devon · 1/,
  );
  expect((await bot.press(atlas.pam, reply, "Show")).text).toMatch(/2 in all\n1\. I-1.*2\. I-2/s);
});

test("a figure says how many items it leaves out, and why", async () => {
  expect(await answer("what's our total exposure?")).toMatch(
    /total exposure is £14,000 over 2 items.*R-1 API late · £9,000.*R-2 Flood · £5,000.*1 of 3 is left out: 1 has no cost/s,
  );
  expect(await answer("how long do client questions take to answer?")).toMatch(
    /raised by the client\nThe average time to answer is 4 days over 2 items, and the longest is 6 days.*1 is still open/s,
  );
});

test("a past day, a share, a comparison and the new conditions are answered", async () => {
  const { reply } = await ask("what did the log look like on 20 Dec?");
  expect(reply.text).toMatch(/as of Sun 20 Dec 2026, by type.*Issues · 4.*Risks · 3.*Questions · 1/s);
  expect((await bot.press(atlas.pam, reply, "Show")).text).toMatch(/4 in all.*I-4 Old fault\nDevon/s);
  expect(await answer("has our exposure gone up since January?")).toContain(
    "£14,000, up from £12,000 on Sun 31 Jan",
  );
  expect(await answer("what share of issues are overdue?")).toContain("100%: 3 of 3.");
  const refs = async (words) => (await answer(words)).match(/(?<=^\d\. )\S+/gm);
  expect(await refs("which risks are stale?")).toEqual(["R-2", "R-3"]);
  expect(await refs("risks not updated in the last 30 days")).toEqual(["R-2", "R-3"]);
  expect(await refs("which risks have we accepted?")).toEqual(["R-2"]);
  expect(await refs("what was closed this week?")).toEqual(["I-4"]);
});

test("open is set beside closed, raised beside closed, and a table in time gives its average", async () => {
  const { reply } = await ask("how many issues are open vs closed?");
  expect(reply.text).toMatch(/Open · 3.*Closed · 1/s);
  expect((await bot.press(atlas.pam, reply, "Show")).text).toMatch(/3 in all/);
  expect(await answer("issues raised vs closed this week")).toContain("0 raised and 1 closed.");
  expect(await answer("how many items did we close each month?")).toMatch(
    /in all, or [\d.]+ a month on average/,
  );
});

test("what is not understood, or may not be known here, is said and not guessed", async () => {
  expect(await answer("how many risks did the auditors dislike?")).toContain(
    'I did not understand "auditors dislike"',
  );
  for (const words of ["what's our total exposure?", "what is the total cost of risks?", "risks by section"])
    expect(await answer(words, atlas.client)).toMatch(/^I can't .* here/);
  expect(await answer("open items by type", atlas.client)).toMatch(/There are 2 in all/);
});

test("other projects show only where every reader is inside them, and enter no history", async () => {
  expect(await answer("high risks on all my projects", "dm")).toMatch(
    /in 2 projects: 2 in all\n(?:ATLAS|BOREAL) R-1.*\n(?:ATLAS|BOREAL) R-1/,
  );
  const leads = bot.chat.addChannel("leads", [atlas.pam, atlas.tess]);
  expect(await answer("high risks on all my projects", leads)).toMatch(
    /in 1 project: 1 in all\nATLAS R-1[^\n]*\nThis holds only/,
  );
  expect(await answer("have we had vendor problems before?", "dm")).toMatch(
    /OLD I-1 The vendor went bust.*archived project/,
  );
  expect(await answer("total exposure across all projects", "dm")).toMatch(
    /no one total.*Atlas · £14,000.*Boreal · €900/s,
  );
  const { reply } = await ask("which project has the most risks?", "dm");
  expect((await bot.press(atlas.pam, reply, "Show")).text).toMatch(/in 1 project: 3 in all/);
  const memories = await bot.db.conversation.findMany({ select: { memory: true } });
  expect(JSON.stringify(memories)).not.toMatch(/Strike|Boreal|went bust/);
  expect(await answer("high risks on all my projects", "dm", atlas.cleo)).not.toMatch(/Strike|API late/);
});

test("two questions get two answers, and each sentence opens with what was asked for", async () => {
  expect(await answer("how many issues are open, and which risk has the most exposure?")).toMatch(
    /Open issues: 3 in all.*R-1 API late has the highest exposure, with £9,000\. The total is £14,000\./s,
  );
  expect(await answer("how many people have overdue items?")).toContain("\n2 people have any.");
  expect(await answer("how many risks are there across all projects?", "dm")).toContain(
    "\nThere are 4 in all. Atlas has",
  );
  expect(await answer("issues due, month by month")).toContain("There are 3 in all");
  expect(await answer("which risk has gone longest without an update?")).toMatch(/1\. R-2.*3\. R-1/s);
  expect(await answer("anything more than a month overdue?")).toContain("due by Tue 9 Feb: none");
});

test("a question goes to no command that cannot answer it, and a statement is not taken for one", async () => {
  expect(await answer("We're reviewing contingency, what's the exposure by priority?")).toContain(
    "High has the highest exposure",
  );
  expect(await answer("when was the last risk raised?")).toMatch(/^I did not understand "when"[^\n]*$/);
  const { reply } = await ask("Key assumption, critical: the core banking system needs no changes");
  expect(reply.text).toContain("New assumption");
  await bot.press(atlas.pam, reply, "Cancel");
});

test("a list of what was closed in a period says what has no closing day", async () => {
  await atlas.seed({ "R-4": { title: "Came in closed", status: "closed" } });
  expect(await answer("which risks did we close this week?")).toMatch(
    /: none\n.*1 item already done when added/s,
  );
});

test("how many is answered with the number, even where the list is cut short", async () => {
  const actions = Array.from({ length: 12 }, (_, at) => [`A-${at + 1}`, { title: `Task ${at + 1}` }]);
  await atlas.seed(Object.fromEntries(actions));
  expect(await answer("how many actions are open?")).toContain("12 in all, 10 shown");
  const { reply } = await ask("top 2 actions");
  expect((await bot.press(atlas.pam, reply, "All 12 as a file")).text).toContain("12 items");
});

test("a decline leaves a trace, even where no project is chosen", async () => {
  const before = await bot.db.interaction.count();
  expect(await answer("how many risks did the auditors dislike on all my projects?", "dm")).toContain(
    "did not understand",
  );
  const traces = await latestInteractions(bot.db, (await bot.db.interaction.count()) - before);
  expect(traces.map(({ reading }) => reading?.verdict)).toContain("declined");
});

test("a card gives its item's age, and the heat map is drawn in chat", async () => {
  expect(await answer("how long has I-3 been open?")).toMatch(/raised \d+ days ago/);
  expect(await answer("show me the heatmap")).toMatch(
    /3 open risks\n⬜{3}🟧⬜\n⬜{5}.*5×4: R-1.*1×5: R-2.*2×2: R-3/su,
  );
  expect(await answer("show me the heatmap", atlas.client)).not.toMatch(/5×4|R-2/);
});

test("an approved change is not stale, and a total's list holds what was counted", async () => {
  await atlas.seed({
    "CR-1": { title: "Bicycles", status: "approved", cost: 100 },
    "CR-2": { title: "Welsh", cost: 20 },
    "CR-3": { title: "Vouchers", status: "rejected", cost: 5 },
  });
  bot.now = new Date("2027-04-10T10:00:00Z");
  expect((await answer("which changes are stale?")).match(/CR-\d/g)).toEqual(["CR-2"]);
  expect(await answer("what's not been touched for a fortnight")).toMatch(
    /^Open items not changed since Sat 27 Mar and not approved/,
  );
  expect(await answer("If we said yes to all the pending CRs, how much would it cost?")).toContain("£20");
  const { reply } = await ask("how much have the approved changes added so far?");
  expect((await bot.press(atlas.pam, reply, "List them")).text.match(/CR-\d/g).sort()).toEqual([
    "CR-1",
    "CR-2",
  ]);
});
