import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { sendReplies } from "../../src/chat/send/send.ts";
import { commit } from "../../src/chat/turn/commit.ts";
import { runTurns } from "../../src/chat/turn/turns.ts";
import { runWrite } from "../../src/chat/writes.ts";
import { sendDueDigests } from "../../src/features/digest/send-due.ts";
import { operatorScope } from "../../src/register/access/scope.ts";
import { blankValues } from "../../src/register/items/changes.ts";
import { writeChanges } from "../../src/register/items/write.ts";
import { bindChannel, createProject } from "../../src/register/projects/projects.ts";
import { meter, spell } from "../stand-ins/meter.ts";
import { says } from "../stand-ins/model.ts";
import { PLATFORMS, startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";
import { endWaits, eventually } from "./waiting.ts";

const WEDNESDAY = new Date("2027-03-10T10:00:00Z");
/** Monday's digests are more than a day late. */
const NEXT_TUESDAY = new Date("2027-03-16T10:00:00Z");
const DIGESTS = 65;

describe.each(PLATFORMS)("on %s", (platform) => {
  let bot;
  let atlas;
  /** For what no adapter has a part in. */
  const once = test.runIf(platform === "slack");
  beforeAll(async () => {
    bot = await startBot({ platform, model: true, env: { PUBLIC_URL: "https://qri.example" } });
    // No worker runs by itself, so that each test says who tries what, and when.
    await bot.restart("web");
  });
  beforeEach(async () => {
    bot.now = WEDNESDAY;
    atlas = await sampleProject(bot);
    await atlas.seed({
      "R-1": { title: "Margin erosion" },
      "I-4": { title: "UAT down", visibility: "shared" },
    });
  });
  afterEach(() => expect(bot.chat.refused).toEqual([]));
  afterAll(() => bot.close());

  const pending = { where: { status: "pending" }, distinct: "conversation", orderBy: { seq: "asc" } };
  const inThread = ({ thread }) => bot.chat.messages.filter((message) => message.thread === thread);
  const texts = (asked) => inThread(asked).map(({ text }) => text);
  const until = (fault) => {
    onTestFinished(fault.end);
    return fault;
  };

  /** Each conversation gets a worker that shares nothing with the others but the database. */
  async function send() {
    for (const { conversation } of await bot.db.outbox.findMany(pending))
      await sendReplies(bot.services, conversation);
  }

  async function ask(text, { where = atlas.team, ...options } = {}) {
    const delivery = await bot.chat.say(atlas.pam, where, text, options);
    for (const { conversation } of await bot.db.inbox.findMany(pending))
      await runTurns(bot.services, conversation);
    return delivery;
  }

  const sendAfterWaits = () => endWaits(bot).then(send);
  const hoursPass = (hours) => bot.db.$executeRaw`
    UPDATE outbox SET created_at = created_at - make_interval(hours => ${hours}),
      failing_since = failing_since - make_interval(hours => ${hours}) WHERE status = 'pending'`;

  async function nextMinuteOfDigests() {
    bot.now = new Date(Math.max(NEXT_TUESDAY.getTime(), bot.now.getTime() + 60_000));
    await commit(bot.services, await sendDueDigests(bot.services));
    await send();
  }

  describe("told to wait", () => {
    test("a reply outlasts any spell of 429s, and is sent once", async () => {
      const limited = until(spell(bot.chat, { on: "post", status: 429, retryAfter: 5 }));
      const asked = await ask("r1");
      while (limited.failed < 30) await hoursPass(1).then(sendAfterWaits);
      expect(await bot.db.outbox.findMany(pending)).toMatchObject([{ attempts: 0 }]);
      limited.end();
      await sendAfterWaits();
      expect(texts(asked)).toEqual([expect.stringContaining("Margin erosion")]);
    });

    test("after a 429 no worker calls that method for as long as it asks, and other methods go on", async () => {
      const [card] = inThread(await ask("close I-4"));
      const limited = until(spell(bot.chat, { on: "post", status: 429, retryAfter: 600 }));
      const first = await ask("r1");
      const other = await ask("i4");
      await ask("i4", first);
      await bot.chat.press(atlas.pam, card, "Cancel");
      await send();
      expect([limited.failed, card.text]).toEqual([1, expect.stringContaining("Cancelled")]);
      const waiting = await bot.db.outbox.findMany(pending);
      expect(waiting[0].notBefore - waiting[0].createdAt).toBeGreaterThanOrEqual(600_000);
      expect(waiting[1].notBefore - waiting[0].createdAt).toBeGreaterThanOrEqual(599_990);

      limited.end();
      await sendAfterWaits();
      expect(texts(first).map((text) => text.slice(0, 3))).toEqual(["R-1", "I-4"]);
      expect(texts(other)).toHaveLength(1);
    });

    test("a 429 that names no time is still a wait, and no failure", async () => {
      const limited = until(spell(bot.chat, { on: "post", status: 429, retryAfter: 0 }));
      const asked = await ask("r1");
      expect(await bot.db.outbox.findMany(pending)).toMatchObject([{ attempts: 0, failingSince: null }]);
      limited.end();
      await sendAfterWaits();
      expect(texts(asked)).toHaveLength(1);
    });

    once("when a hold ends, a person's reply goes before a digest that has waited longer", async () => {
      await ask("digest on");
      await ask("digest owners off");
      const limited = until(spell(bot.chat, { on: "post", status: 429, retryAfter: 600 }));
      await nextMinuteOfDigests();
      const asked = await ask("r1");
      limited.end();

      await bot.db.$executeRaw`UPDATE hold SET until = now()`;
      await bot.db.outbox.updateMany({ data: { notBefore: null } });
      await send();
      expect(bot.chat.messages.at(-1).thread).toBe(asked.thread);
      await sendAfterWaits();
      expect(bot.chat.messages.at(-1).text).toContain("weekly digest");
      await bot.db.digest.deleteMany();
    });

    test("more digests than a minute allows, a day late, all go out within the limits, and people are answered meanwhile", async () => {
      const channels = await projectsWithDigests(bot, atlas.pam, DIGESTS);
      const digests = () => bot.chat.messages.filter(({ channel }) => channels.includes(channel));
      const now = () => bot.now.getTime();

      const refusing = until(meter(bot.chat, "lookup", { perMinute: 0, now }));
      await nextMinuteOfDigests();
      await nextMinuteOfDigests();
      // Slack is asked two things at once about a channel.
      expect(refusing.failed).toBeLessThanOrEqual(2);
      expect(await bot.db.digest.count({ where: { lastDay: "" } })).toBe(DIGESTS);
      refusing.end();
      await endWaits(bot);

      const meters = ["lookup", "post"].map((on) => until(meter(bot.chat, on, { perMinute: 60, now })));
      for (let minute = 1; minute <= Math.ceil(DIGESTS / 15); minute++) {
        await nextMinuteOfDigests();
        expect(digests()).toHaveLength(Math.min(15 * minute, DIGESTS));
        await bot.db.channel.updateMany({ data: { checkedAt: null } });
        expect(texts(await ask("open risks"))).toEqual([expect.stringContaining("Margin erosion")]);
      }
      expect(meters.map(({ failed }) => failed)).toEqual([0, 0]);
      expect(new Set(digests().map(({ channel }) => channel)).size).toBe(DIGESTS);
      expect(digests().filter(({ text }) => !text.includes("Internal issue"))).toEqual([]);
      await bot.db.digest.deleteMany();
    });
  });

  once("a failing reply is given up after a day, however few or many tries that took", async () => {
    const outage = until(spell(bot.chat, { on: "post", status: 500 }));
    await ask("r1");
    while (outage.failed < 25) await sendAfterWaits();
    await hoursPass(23).then(sendAfterWaits);
    expect(await bot.db.outbox.count({ where: { status: "failed" } })).toBe(0);
    await hoursPass(1).then(sendAfterWaits);
    expect(await bot.db.outbox.count({ where: { status: "failed" } })).toBe(1);
  });

  test("an approval outlasts a platform's outage and a restart, and is written with no operator", async () => {
    const asked = await ask("close I-4");
    const [card] = inThread(asked);
    await bot.chat.press(atlas.pam, card, "Approve");
    await bot.db.channel.updateMany({ data: { checkedAt: null } });
    const outage = ["lookup", "post", "update"].map((on) => until(spell(bot.chat, { on, status: 503 })));
    const { id } = await bot.db.proposal.findFirstOrThrow({ where: { status: "approved" } });
    bot.now = new Date(WEDNESDAY.getTime() + 8 * 60_000);
    // More tries than a fault of our own is given.
    await Promise.all(Array.from({ length: 12 }, () => runWrite(bot.services, id)));
    expect((await atlas.item("I-4")).status).toBe("open");

    for (const { end } of outage) end();
    onTestFinished(() => bot.restart("web"));
    await bot.restart();
    await eventually(() => expect(card.text).toContain("Saved I-4"));
    expect(await atlas.item("I-4")).toMatchObject({ status: "closed", version: 2 });
    await bot.settle();
    expect(texts(asked)).toEqual([card.text]);
  });

  describe("what goes by direct message", () => {
    const COULD_NOT = expect.stringContaining("I could not message you privately");
    const failDm = (status) => until(spell(bot.chat, { on: "dm", status }));

    test("is said to be sent only once it has been", async () => {
      const outage = failDm(500);
      const asked = await ask("team", { where: atlas.client });
      await send();
      expect([outage.failed, texts(asked)]).toEqual([1, []]);
      outage.end();
      await sendAfterWaits().then(send);
      expect(texts(asked)).toEqual(["I've replied by direct message."]);
    });

    // Slack takes a file, and a private link, in the channel itself.
    test.each(platform === "teams" ? ["team", "export", "sign in"] : ["team"])(
      "is said not to have been, if it cannot be: %s",
      async (words) => {
        failDm("final");
        const asked = await ask(words, { where: atlas.client });
        await send().then(send);
        expect(texts(asked).at(-1)).toEqual(COULD_NOT);
        expect(texts(asked).join()).not.toMatch(/I've|sign-in/);
      },
    );
  });

  once(
    "while one project's turns wait on a hung model, commands and other projects are answered",
    async () => {
      await bot.restart("all", { QRI_MAX_MODEL_TURNS: "4" });
      const other = await sampleProject(bot);
      let release;
      const hung = new Promise((resolve) => {
        release = () => resolve(says("At last."));
      });
      onTestFinished(release);
      bot.model.respondWith(({ messages }) => (/worry/.test(messages.at(-1).text) ? hung : says("At once.")));
      // More than the worker has jobs for turns.
      const waiting = [];
      while (waiting.length < 56) waiting.push(await bot.chat.say(atlas.pam, atlas.team, "should I worry?"));

      const answered = [
        await bot.chat.say(other.pam, other.team, "help"),
        await bot.chat.say(atlas.pam, atlas.team, "r1"),
        await bot.chat.say(other.pam, other.team, "how is the weather?"),
      ];
      await eventually(() => expect(answered.flatMap(texts).join()).toMatch(/Commands.*Margin.*At once/s));
      await eventually(() => expect(bot.model.requests).toHaveLength(3 + 1));

      release();
      await bot.settle();
      expect(waiting.map(texts)).toEqual(waiting.map(() => [expect.stringContaining("At last.")]));
      expect(bot.model.requests).toHaveLength(waiting.length + 1);
    },
  );
});

/** Projects with one new internal issue each, and a channel whose digest is due on Mondays. Returns the channels' ids. */
async function projectsWithDigests({ db, chat, now }, reader, howMany) {
  const where = { platform: chat.name, workspace: chat.workspace };
  const route = chat.serviceUrl ? { serviceUrl: chat.serviceUrl } : {};
  const issue = { kind: "create", type: "issue", notes: [], links: [] };
  const channels = [];
  while (channels.length < howMany) {
    const key = `D${channels.length}`;
    const { id: channel } = chat.addChannel(key, [reader]);
    await createProject(db, { key, name: key, timeZone: "Europe/London" });
    const scope = await operatorScope(db, key, now);
    await bindChannel(db, scope, { ...where, channel }, false);
    await writeChanges(db, scope, [{ ...issue, values: blankValues("Internal issue") }]);
    const place = { ...where, kind: "channel", channel, route };
    await db.digest.create({
      data: { projectId: scope.project.id, target: channel, place, weekday: 1, minute: 540, timedAt: now },
    });
    channels.push(channel);
  }
  return channels;
}
