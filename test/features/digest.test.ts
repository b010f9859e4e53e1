import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { isoDay } from "../../src/register/dates/calendar.ts";
import { latestOccurrence, readTiming, USUAL_TIMING } from "../../src/toolkit/timing.ts";
import { startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";
import { change, tick } from "./report-support.ts";

const WEDNESDAY = "2027-03-10T10:00:00Z";
const MONDAY = "2027-03-15T09:00:00Z";

describe("digests", () => {
  let bot;
  let atlas;
  beforeAll(async () => {
    bot = await startBot({ platform: "slack" });
  });
  beforeEach(async () => {
    await bot.db.digest.deleteMany();
    bot.now = new Date("2027-02-20T10:00:00Z");
    atlas = await sampleProject(bot);
    await atlas.seed({
      "R-1": {
        title: "Supplier API late",
        likelihood: 2,
        impact: 4,
        priority: "medium",
        visibility: "shared",
      },
      "R-2": { title: "Margin erosion", owner: atlas.devon },
      "I-1": { title: "UAT down", owner: atlas.tess, due: "2027-03-12" },
      "I-2": { title: "Build broken" },
    });
    bot.now = new Date(WEDNESDAY);
    await atlas.seed({ "Q-1": { title: "Who signs off?", owner: null } });
    await change(bot, atlas, "R-1", { likelihood: 4 });
    await change(bot, atlas, "I-2", { status: "closed" });
  });
  afterEach(() => expect(bot.chat.refused).toEqual([]));
  afterAll(() => bot.close());

  const switchOn = (where = atlas.team) => bot.say(atlas.pam, where, "digest on");
  const sentTo = ({ replies }, to) => replies.filter(({ channel }) => channel === (to.id ?? to.account));

  test("the scheduler posts one at the channel's top level, and tells each owner once", async () => {
    expect((await switchOn()).text).toMatch(/channel: Mondays at 09:00 \(Europe\/London\).*owner.*Mondays/s);
    const sent = await bot.act(async () => {
      bot.now = new Date(MONDAY);
      await bot.services.jobs.add(...[1, 2, 3].map(() => ({ name: "schedule", id: "digests" })));
      await vi.waitFor(
        async () => expect(await bot.db.digest.count({ where: { lastDay: "" } })).toBe(0),
        20_000,
      );
      return {};
    });
    const [digest] = sentTo(sent, atlas.team);
    expect(digest.thread).toBeUndefined();
    expect(digest.text).toMatch(/New \(1\)\nQ-1.*Closed \(1\)\nI-2.*Rescored \(1\)\n🟠 R-1.*16.*up from 8/s);
    expect(digest.text).toMatch(/Overdue \(1\)\nI-1.*Unowned \(1\)\nQ-1.*Stale \(2\)/s);
    const told = [atlas.team, atlas.tess, atlas.devon].map(({ id, account }) => id ?? account);
    expect(sent.replies.map(({ channel }) => channel).sort()).toEqual(told.sort());
    expect((await bot.press(atlas.pam, digest, "Start the review")).text).toContain("review: 1 of 4");
  });

  test("follows its channel to a new id", async () => {
    await switchOn();
    const moved = bot.chat.addChannel("moved", [atlas.pam]);
    const ids = { old_channel_id: atlas.team.id, new_channel_id: moved.id };
    await bot.chat.sendEvent({ type: "channel_id_changed", ...ids });
    const sent = await tick(bot, MONDAY);
    expect([sentTo(sent, atlas.team).length, sentTo(sent, moved).length]).toEqual([0, 1]);
    expect((await bot.say(atlas.pam, moved, "digest off")).text).toContain("channel: off");
    expect(await bot.db.digest.count()).toBe(0);
  });

  test("an owner moves a date, and the older card's Close does not overwrite that", async () => {
    await switchOn();
    const sent = await tick(bot, MONDAY);
    const [reminder] = sentTo(sent, atlas.tess);
    expect(labels(reminder)).toEqual(["Close", "Move date", "Add note", "No change"]);
    await (await bot.press(atlas.tess, reminder, "Move date")).form.submit({ Due: "2027-03-19" });

    const { reply } = await bot.press(atlas.tess, reminder, "Close");
    expect(reply.text).toContain("I-1 was changed by Tess in the meantime (due). Nothing was saved.");
    expect((await bot.press(atlas.tess, reply, "Close")).text).toContain("Saved I-1");
    expect(await atlas.item("I-1")).toMatchObject({ status: "closed", due: "2027-03-19" });

    await bot.press(atlas.devon, sentTo(sent, atlas.devon)[0], "No change");
    expect(sentTo(await tick(bot, "2027-03-22T09:00:00Z"), atlas.devon)).toEqual([]);
  });

  test("the client's channel hears of shared items only, by priority", async () => {
    expect((await switchOn(atlas.client)).text).not.toContain("owner");
    const { replies, text } = await tick(bot, MONDAY);
    expect(replies).toHaveLength(1);
    expect(text).toMatch(/R-1 Supplier API late · high · ▲ up from medium/);
    expect(text).not.toMatch(/R-2|I-\d|Q-1|×/);
  });

  test("nothing goes to a channel that was unbound, to a muted owner, or after it is switched off", async () => {
    await switchOn();
    await bot.db.channel.updateMany({ where: { channel: atlas.team.id }, data: { projectId: null } });
    await bot.db.person.update({ where: { id: atlas.tess.person.id }, data: { muted: true } });
    expect((await tick(bot, MONDAY)).replies.map(({ channel }) => channel)).toEqual([atlas.devon.account]);
    await bot.say(atlas.pam, "dm", "turn off the digest");
    expect((await tick(bot, "2027-03-22T09:00:00Z")).replies).toEqual([]);
  });

  test("a digest waits while the platform cannot say who reads the channel", async () => {
    await switchOn();
    await bot.say(atlas.pam, atlas.team, "digest owners off");
    await bot.db.channel.updateMany({ data: { checkedAt: null } });
    const unanswered = vi.spyOn(bot.services.platforms.slack, "readers").mockRejectedValue(new Error("down"));
    expect((await tick(bot, MONDAY)).replies).toEqual([]);
    unanswered.mockRestore();
    expect((await tick(bot, "2027-03-15T09:01:00Z")).text).toContain("Margin erosion");
  });

  test("switching off a channel that has no digest leaves the owners' messages on", async () => {
    await bot.say(atlas.pam, "dm", "digest on");
    expect((await bot.say(atlas.pam, atlas.team, "digest off")).text).toMatch(/each owner on Atlas: Mondays/);
  });

  test("a quiet project gets nothing", async () => {
    const quiet = await sampleProject(bot);
    await bot.say(quiet.pam, quiet.team, "digest on");
    expect((await tick(bot, MONDAY)).replies).toEqual([]);
  });

  test("only a manager sets it, and a bad schedule or zone is refused with an example", async () => {
    const say = async (words, user = atlas.pam) => (await bot.say(user, atlas.team, words)).text;
    expect(await say("digest on", atlas.devon)).toContain("As a member you can't");
    expect(await say("digest funday 25:00")).toContain('Try "digest Monday 9:00"');
    expect(await say("digest monday 9 Mars/Olympus")).toContain("such as Europe/London");
    expect(await say("digest monday 9 Asia/Tokyo")).toContain("follow the project's time zone");
    for (const words of ["digest mon and thu", "actually make the digest Tuesdays and Thursdays at 9am"])
      expect(await say(words)).toContain("one day of the week");
    expect(await bot.db.digest.count()).toBe(0);
  });
});

test.each([
  ["on", 1, "9:00"],
  ["every Friday at 4:30pm", 5, "16:30"],
  ["tues 12am", 2, "0:00"],
  ["Thursdays, noon", 4, "12:00"],
  ["at 17.45 Europe/London", 1, "17:45"],
])("reads the schedule %j", (typed, weekday, time) => {
  const [hour, minute] = time.split(":").map(Number);
  expect(readTiming(typed, USUAL_TIMING, "Europe/London")).toEqual({ weekday, minute: hour * 60 + minute });
});

test("a time that a clock change skips, or repeats, still falls on its own day", () => {
  const latest = (now) =>
    latestOccurrence({ weekday: 7, minute: 90 }, { now: new Date(now), timeZone: "Europe/London" });
  expect(isoDay(latest("2027-03-28T00:59:00Z"))).toBe("2027-03-21");
  expect(isoDay(latest("2027-03-28T01:30:00Z"))).toBe("2027-03-28");
  expect(isoDay(latest("2027-10-31T00:30:00Z"))).toBe("2027-10-31");
  expect(isoDay(latest("2027-10-31T01:15:00Z"))).toBe("2027-10-31");
});
