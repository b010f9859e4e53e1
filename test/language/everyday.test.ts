// The real reader, with no model, through the whole bot.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { refsIn } from "../../src/register/items/refs.ts";
import { addSection } from "../../src/register/projects/section-edits.ts";
import { startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";

describe("everyday language", () => {
  let bot;
  let atlas;
  beforeAll(async () => {
    bot = await startBot();
    atlas = await sampleProject(bot);
    const { devon, tess } = atlas;
    await addSection(bot.db, await atlas.scope(), { name: "Finance" });
    await atlas.seed({
      "R-1": {
        title: "Single hardware supplier",
        likelihood: 3,
        impact: 4,
        priority: "medium",
        owner: devon,
      },
      "R-2": { title: "Key tester leaving", response: "Train a deputy", owner: tess, visibility: "shared" },
      "I-7": { title: "Invoice totals differ", due: "2027-03-05", assignee: tess },
      "I-8": { title: "Firewall blocks SFTP", due: "2027-03-19", owner: devon },
      "Q-3": { title: "Data retention period", assignee: tess },
    });
  });
  afterAll(() => bot.close());

  /** Pam says each in one thread. Returns what each got. */
  async function thread(...messages) {
    const said = [];
    for (const text of messages)
      said.push(
        await bot.say(atlas.pam, atlas.team, text, { thread: said[0]?.thread, mentions: [atlas.tess] }),
      );
    return said;
  }

  /** What the card that the last message got would save. */
  async function proposed(...messages) {
    const before = await bot.db.proposal.count();
    await thread(...messages);
    const made = await bot.db.proposal.findMany({ orderBy: { seq: "asc" }, skip: before });
    return made
      .filter(({ status }) => status === "pending")
      .flatMap(({ draft }) => draft.changes)
      .map(({ ref, type, values, after, notes }) => ({
        ref,
        type,
        ...values,
        ...after,
        note: notes[0]?.text,
      }));
  }

  const listed = async (...messages) => refsIn((await thread(...messages)).at(-1).text).sort();
  const [devon, tess] = [{ name: "Devon" }, { name: "Tess" }];

  test.each([
    [
      "the vendor API may slip, high, give it to Devon by Friday",
      { type: "risk", title: "The vendor API may slip", priority: "high", owner: devon, due: "2027-03-12" },
    ],
    [
      "risk: Crane may be late @Tess 3x4 due 15 Apr",
      { title: "Crane may be late", owner: tess, likelihood: 3, impact: 4, due: "2027-04-15" },
    ],
    ["the rollout may slip into Q3, high", { type: "risk", title: "The rollout may slip into Q3" }],
    [
      "new issue: high CPU on the Friday batch",
      { title: "high CPU on the Friday batch", priority: null, due: null },
    ],
    ["ｉｓｓｕｅ： lift is stuck， high", { type: "issue", title: "Lift is stuck", priority: "high" }],
    ["we decided to go with the second supplier", { type: "decision", status: "decided" }],
    ["Action on r1: Tess to order a spare by Friday", { type: "action", owner: tess, due: "2027-03-12" }],
    ["close I-8: duplicate of I-7", { ref: "I-8", status: "resolved", response: "duplicate of I-7" }],
    ["give the invoice one to Devon", { ref: "I-7", owner: devon }],
    ["push i8 a week later", { ref: "I-8", due: "2027-03-26" }],
    ["i8 is due 2 weeks from today", { ref: "I-8", due: "2027-03-24" }],
    ["i8 is not urgent", { ref: "I-8", priority: "low" }],
    [
      "I-7 is back to being Devon's, and it's high not medium",
      { ref: "I-7", owner: devon, priority: "high" },
    ],
    [
      "for next time: start certification three months earlier",
      { type: "lesson", title: expect.stringContaining("three months earlier") },
    ],
    [
      "action: Start certification two weeks earlier",
      { title: "Start certification two weeks earlier", due: null },
    ],
    [
      "need Tess to tell us by Thursday whether dogs need their own ticket",
      { type: "question", due: "2027-03-11" },
    ],
    [
      "we'd like to add gift vouchers to the scope",
      { type: "change", title: "Add gift vouchers to the scope" },
    ],
    [
      "posters have been reprinted so I-8 can go",
      { ref: "I-8", response: "posters have been reprinted", note: undefined },
    ],
    ["r1 now 4x5", { ref: "R-1", likelihood: 4, impact: 5 }],
  ])("%s", async (text, change) => {
    expect(await proposed(text)).toMatchObject([change]);
  });

  test("a change can pick its items by a filter, or by place in the last list", async () => {
    const handed = await proposed("give all of Devon's open items to Tess");
    expect(handed.map(({ ref, owner }) => `${ref} ${owner.name}`).sort()).toEqual(["I-8 Tess", "R-1 Tess"]);
    const [, second] = refsIn((await thread("open issues"))[0].text);
    expect(await proposed("open issues", "make the second one high")).toMatchObject([{ ref: second }]);
  });

  test("a long description is all the item's, and what runs on past it is not", async () => {
    const other = await sampleProject(bot);
    await other.seed({
      "I-1": { title: "Tabs get the active panel" },
      "I-2": { title: "Tabs get wrong height when near a float" },
    });
    const card = async (text) => (await bot.say(other.pam, other.team, text)).text;
    expect(await card("close the one about tabs getting the wrong height near a float")).toMatch(
      /^Change to I-2(?!.*(?:Note|Resolution))/s,
    );
    expect(await card("close the active panel one we rewrote the parser")).toMatch(
      /I-1.*we rewrote the parser/s,
    );
  });

  test("a denial closes nothing, and a slip in a name is said", async () => {
    expect((await proposed("i8 is not fixed yet")).filter(({ status }) => status)).toEqual([]);
    expect((await thread("give i7 to Devno"))[0].text).toMatch(/"Devno".*Devon/);
  });

  test("a date that has just passed is asked about", async () => {
    const [{ reply }] = await thread("i8 is due 5 March");
    expect(labels(reply).join()).toBe("Fri 5 Mar,Sun 5 Mar 2028");
  });

  test.each([
    ["overdue or unassigned", ["I-7", "I-8", "R-1", "R-2"]],
    ["risks and questions", ["Q-3", "R-1", "R-2"]],
    ["which risks have no mitigation?", ["R-1"]],
    ["issues not owned by Devon", ["I-7"]],
    ["what can the client see?", ["R-2"]],
    ["risks scoring 12 or more", ["R-1"]],
    ["what's due next week", ["I-8"]],
  ])("%s", async (text, refs) => {
    expect(await listed(text)).toEqual(refs);
  });

  test("the project's own name is no condition", async () => {
    expect(await listed("What are the live risks on Atlas?")).toEqual(["R-1", "R-2"]);
  });

  test("a follow-up narrows the last list", async () => {
    expect(await listed("open issues", "only Devon's")).toEqual(["I-8"]);
  });

  test("pasted notes give one card, from which a line can be dropped", async () => {
    const notes = `Notes from today:
- Risk: the depot may flood
- Action: Tess to book the van by Friday
- Decision: we will launch in Leeds first`;
    const [{ reply }] = await thread(notes);
    await bot.press(
      atlas.pam,
      reply,
      labels(reply).find((label) => label.startsWith("Drop")),
    );
    const { draft } = await bot.db.proposal.findFirst({
      where: { status: "pending" },
      orderBy: { seq: "desc" },
    });
    expect(draft.changes.map(({ type }) => type)).toEqual(["action", "decision"]);
  });

  test("a bare value corrects the waiting card, and never mind cancels it", async () => {
    expect(await proposed("issue: Lift is stuck", "high")).toMatchObject([
      { title: "Lift is stuck", priority: "high" },
    ]);
    expect(await proposed("issue: Lift is stuck", "no, give it to Tess")).toMatchObject([{ owner: tess }]);
    expect(await proposed("issue: Lift 2 is stuck", "sorry, it's lift 5 not lift 2")).toMatchObject([
      { title: "lift 5 is stuck" },
    ]);
    expect(await proposed("issue: Lift is stuck", "never mind")).toEqual([]);
  });

  test("cancel finds the asker's card from another thread", async () => {
    const [{ reply }] = await thread("issue: Door is jammed");
    await thread("cancel");
    expect(labels(reply)).not.toContain("Approve");
  });

  test("a new message in the channel carries on from the asker's last one", async () => {
    const [{ reply }] = await thread("issue: Gate is stuck");
    expect((await bot.say(atlas.devon, atlas.team, "give it to Tess")).text).toContain("Which item");
    expect(await proposed("actually give it to Tess")).toMatchObject([
      { title: "Gate is stuck", owner: { name: expect.stringContaining("Tess") } },
    ]);
    expect(labels(reply)).not.toContain("Approve");

    await thread("open issues");
    expect(await listed("only Devon's")).toEqual(["I-8"]);
  });

  test("but not in another channel, as a reply in someone's thread, or much later", async () => {
    const which = expect.stringContaining("Which item");
    const { thread: devons } = await bot.say(atlas.devon, atlas.team, "help");
    for (const [channel, options] of [[atlas.client], [atlas.team, { thread: devons }]]) {
      await thread("r1");
      expect((await bot.say(atlas.pam, channel, "give it to Tess", options)).text).toEqual(which);
    }
    await thread("r1");
    await bot.db.$executeRaw`UPDATE conversation SET touched_at = touched_at - interval '11 minutes'`;
    expect((await thread("give it to Tess"))[0].text).toEqual(which);
  });

  test("a client's wish for more scope is a change, which they may ask as a question", async () => {
    const { text, reply } = await bot.say(
      atlas.cleo,
      atlas.client,
      "we'd like to add gift cards to the scope",
    );
    expect(text).toContain("can't raise changes");
    expect(labels(reply)).toContain("Ask it as a question");
  });

  test("a client carries on too, but nothing internal is carried on once a guest reads", async () => {
    const { cleo, client } = atlas;
    await bot.say(cleo, client, "issue: Portal is slow");
    expect((await bot.say(cleo, client, "actually make it critical")).text).toMatch(
      /Portal is slow.*critical/s,
    );

    const own = await sampleProject(bot);
    await own.seed({ "R-1": { title: "We underbid" } });
    await bot.say(own.pam, own.team, "r1");
    await bot.chat.join(own.team, bot.chat.addUser("Gus", { guest: true }));
    const { text } = await bot.say(own.pam, own.team, "give it to Tess");
    expect(text).toContain("Which item");
    expect(text).not.toMatch(/underbid|R-1\b/);
  });

  test("an issue may repeat a risk, but a decision in the same words does not", async () => {
    const warning = async (type) => (await thread(`${type}: Single hardware supplier`))[0].text;
    expect(await warning("issue")).toMatch(/duplicate.*R-1/s);
    expect(await warning("decision")).not.toContain("duplicate");
  });

  test("in an item's thread, words are about that item, and other text is offered as a note", async () => {
    expect(await proposed("i8", "due Friday")).toMatchObject([{ ref: "I-8", due: "2027-03-12" }]);
    expect(await proposed("i8", "fixed")).toMatchObject([
      { ref: "I-8", status: expect.stringMatching(/closed|resolved/) },
    ]);
    const remark = "Network team rang back, they are looking at the rule";
    expect(await proposed("i8", remark)).toMatchObject([
      { ref: "I-8", note: expect.stringContaining("rang back") },
    ]);
  });

  test("what asks for nothing gets a short answer and Log this, and proposes nothing", async () => {
    const [{ reply }] = await thread("nice weather we're having");
    expect(reply.text.split("\n").length).toBeLessThan(3);
    expect(labels(reply)).toEqual(["Log this"]);
  });

  test("the reader finds nothing by description that the audience may not see", async () => {
    const { text } = await bot.say(atlas.pam, atlas.client, "close the firewall one");
    expect(text).not.toMatch(/SFTP|I-8/);
    expect(text).toContain("can't find");
  });
});
