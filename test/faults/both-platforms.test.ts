import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { call, fails, says } from "../stand-ins/model.ts";
import { PLATFORMS, startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";
import { endWaits, eventually, slowModel } from "./waiting.ts";

describe.each(PLATFORMS)("on %s", (platform) => {
  let bot;
  let atlas;
  /** For what no adapter has a part in. */
  const once = test.runIf(platform === "slack");
  beforeAll(async () => {
    bot = await startBot({ platform, model: true });
  });
  beforeEach(async () => {
    atlas = await sampleProject(bot);
    await atlas.seed({ "R-1": { title: "Margin erosion" }, "I-4": { title: "UAT down" } });
  });
  afterEach(() => {
    expect(bot.chat.refused).toEqual([]);
    bot.model.verify();
  });
  afterAll(() => bot.close());

  const ask = (text, options) => bot.say(atlas.pam, atlas.team, text, options);
  const tell = (text, options) => bot.chat.say(atlas.pam, atlas.team, text, options);
  const inThread = ({ thread }) => bot.chat.messages.filter((message) => message.thread === thread);
  const waitingReply = () =>
    bot.db.outbox.findFirstOrThrow({ where: { status: "pending", NOT: { notBefore: null } } });
  const sendNow = ({ conversation }) =>
    bot.act(async () => {
      await endWaits(bot);
      await bot.services.jobs.add({ name: "send", id: conversation });
      return {};
    });

  describe("deliveries", () => {
    test("a slow turn is acknowledged at once, shows that it is working, and is answered once if redelivered", async () => {
      const signs = () => (bot.chat.typing ?? bot.chat.calls.filter((name) => /setStatus/.test(name))).length;
      const before = signs();
      const model = slowModel(bot.model, says("Nothing much."));
      const first = await tell("what should I worry about?");
      expect([first.status, (await first.again()).status]).toEqual([200, 200]);
      await eventually(() => expect(signs()).toBeGreaterThan(before));
      model.release();
      await bot.act(first.again);
      expect(inThread(first)).toMatchObject([{ text: expect.stringContaining("Nothing much.") }]);
    });

    test("three mentions in a busy thread get three replies, in order", async () => {
      const model = slowModel(bot.model, says("First."));
      const first = await tell("what should I worry about?");
      await Promise.all(["r1", "i4"].map((ref) => model.asked.then(() => tell(ref, first))));
      model.release();
      await bot.settle();
      expect(inThread(first).map(({ text }) => text.slice(0, 3))).toEqual(["Fir", "R-1", "I-4"]);
    });

    test("with no worker, mentions and an approval are acknowledged; a new process finishes each in its thread", async () => {
      const card = (await ask("close I-4")).reply;
      await bot.restart("web");
      const [one, two] = [await tell("r1"), await tell("help")];
      const presses = [
        await bot.chat.press(atlas.pam, card, "Approve"),
        await bot.chat.press(atlas.pam, card, "Approve"),
      ];
      const repeats = await Promise.all(presses.map(({ again }) => again()));
      for (const answer of [...presses, ...repeats])
        expect([answer.status, answer.notice]).toEqual([200, undefined]);
      expect(inThread(one)).toEqual([]);

      await bot.restart();
      await bot.settle();
      expect(inThread(one)).toMatchObject([{ text: expect.stringContaining("Margin erosion") }]);
      expect(inThread(two)).toHaveLength(1);
      expect(card.text).toContain("Saved I-4");
      expect((await atlas.item("I-4")).version).toBe(2);
    });

    once("a card outlives fifty more turns and a restart", async () => {
      const asked = await ask("close I-4");
      for (let turn = 0; turn < 50; turn++) await tell("r2", asked);
      await bot.settle();
      await bot.restart();
      await bot.press(atlas.pam, asked.reply, "Approve");
      expect(await atlas.item("I-4")).toMatchObject({ status: "closed", version: 2 });
    });
  });

  describe("large replies", () => {
    test("a 20,000-character answer arrives whole and in order", async () => {
      const points = Array.from(
        { length: 400 },
        (_, index) => `Point ${index} is that the weather may turn in spring.`,
      );
      bot.model.script(says(points.join("\n\n")));
      const { text } = await ask("tell me everything");
      expect(text.match(/Point.*/g)).toEqual(points);
    });

    test("a card with a 3,500-character description is settled, and a second press writes nothing", async () => {
      const description = "The vendor may slip. ".repeat(167).trim();
      bot.model.script(call("create_qris", { items: [{ type: "risk", title: "Vendor", description }] }));
      const { reply } = await ask("log the vendor risk");
      const stale = { ...reply };
      await bot.press(atlas.pam, reply, "Approve");
      await bot.press(atlas.pam, stale, "Approve");
      expect(labels(reply)).toEqual(["Open R-2"]);
      expect(await atlas.items({ type: "risk" })).toMatchObject([{}, { description }]);
    });

    test("600 matches give ten, ways to narrow them, and the whole as a file", async () => {
      const question = (index) => ({ title: `Question ${index}`, priority: index % 3 ? "low" : "high" });
      await atlas.seed(
        Object.fromEntries(Array.from({ length: 600 }, (_, n) => [`Q-${n + 1}`, question(n)])),
      );
      const { reply } = await ask("open questions");
      expect(reply.text).toContain("10 of 600");
      expect(labels(reply).join()).toContain("(200)");
      await bot.press(atlas.pam, reply, "All 600 as a file");
      await eventually(() => expect(bot.chat.messages.some(({ file }) => file)).toBe(true));
    });
  });

  describe("a failing platform", () => {
    test("a reply that fails holds its own thread, in order, and no other", async () => {
      bot.chat.fail({ on: "post", status: 500 });
      // As on a late try, so that the wait outlasts this test.
      await bot.database.pool.query("ALTER TABLE outbox ALTER attempts SET DEFAULT 9");
      const held = await tell("r1");
      const reply = await eventually(waitingReply);
      await bot.database.pool.query("ALTER TABLE outbox ALTER attempts SET DEFAULT 0");
      expect(reply.notBefore - reply.createdAt).toBeGreaterThanOrEqual(30_000);
      await tell("i4", held);
      const other = await tell("i4");
      await eventually(() => expect(inThread(other)).toHaveLength(1));
      expect(inThread(held)).toEqual([]);
      await sendNow(reply);
      expect(inThread(held).map(({ text }) => text.slice(0, 3))).toEqual(["R-1", "I-4"]);
    });

    test("a waiting internal reply is withheld once a guest has joined", async () => {
      bot.chat.fail({ on: "post", status: 429, retryAfter: 600 });
      await tell("r1");
      const reply = await eventually(waitingReply);
      await bot.chat.join(atlas.team, bot.chat.addUser("Gus", { guest: true }));
      const { text } = await sendNow(reply);
      expect(text).toContain("held back");
      expect(text).not.toContain("Margin");
    });

    test("a final error is tried once and kept, and the thread moves on", async () => {
      bot.chat.fail({ on: "post", status: "final" });
      const refused = await ask("r1");
      await ask("i4", refused);
      expect(inThread(refused)).toMatchObject([{ text: expect.stringContaining("I-4") }]);
      expect(await bot.db.outbox.findMany({ where: { status: "failed" } })).toMatchObject([{ attempts: 1 }]);
    });

    test("a card that was stored and then answered with 500 repeats, and both copies make one write", async () => {
      bot.chat.fail({ on: "post", status: 500, afterStoring: true });
      const { replies } = await ask("close I-4");
      expect(replies).toHaveLength(2);
      for (const copy of replies) await bot.press(atlas.pam, copy, "Approve");
      expect(replies.map(labels)).toEqual([["Open I-4"], ["Open I-4"]]);
      expect((await atlas.item("I-4")).version).toBe(2);
    });

    once("copies that are pressed while their updates must wait are each updated", async () => {
      bot.chat.fail({ on: "post", status: 500, afterStoring: true, times: 2 });
      const { replies } = await ask("close I-4");
      const [first, ...copies] = replies;
      await bot.press(atlas.pam, first, "Approve");
      bot.chat.fail({ on: "update", status: 429, retryAfter: 600 });
      for (const copy of copies) await bot.chat.press(atlas.pam, copy, "Approve");
      await sendNow(await eventually(waitingReply));
      expect(replies.map(labels)).toEqual([["Open I-4"], ["Open I-4"], ["Open I-4"]]);
    });
  });

  describe("a failing model", () => {
    once("the person is told, spent credit is not retried, and commands still work", async () => {
      bot.model.script(fails(500), fails(503), fails(500), fails(429, { type: "insufficient_quota" }));
      expect((await ask("what should I worry about?")).text).toMatch(/model.*HTTP 500/s);
      expect((await ask("and now?")).text).toContain("no credit");
      await bot.press(atlas.pam, (await ask("close I-4")).reply, "Approve");
      expect((await atlas.item("I-4")).status).toBe("closed");
    });
  });

  once("past the limit on length or on turns, the refusal says so and the model is not called", async () => {
    expect((await ask("long ".repeat(2500))).text).toContain("I read up to 12,000 characters");
    await bot.restart("all", { QRI_MAX_TURNS_PER_MINUTE: "2" });
    expect((await ask("r1")).text).toContain("Margin erosion");
    expect((await ask("what should I worry about?")).text).toContain("more than 2 requests in a minute");
    expect((await bot.say(atlas.tess, atlas.team, "r1")).text).toContain("Margin erosion");
    await bot.restart();
  });

  test("no secret and no message text reaches the log, even when the database quotes it", async () => {
    const { pool } = bot.database;
    await pool.query("ALTER TABLE proposal ADD CONSTRAINT broken CHECK (false) NOT VALID");
    bot.model.respondWith(() => call("create_qris", { items: [{ type: "risk", title: "Zanzibar" }] }));
    expect((await ask("log Zanzibar")).text).toContain("Something went wrong");
    await pool.query("ALTER TABLE proposal DROP CONSTRAINT broken");

    const log = bot.logs.join("");
    expect(log).toContain("a turn failed");
    expect(log).not.toMatch(/Zanzibar|Margin|worry|vendor/);
    const secrets = Object.entries(bot.variables).filter(([name]) =>
      /(TOKEN|SECRET|PASSWORD|KEY)$/.test(name),
    );
    expect(secrets.length).toBeGreaterThan(1);
    expect(secrets.filter(([, secret]) => log.includes(secret))).toEqual([]);
  });
});
