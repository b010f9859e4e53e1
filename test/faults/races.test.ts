import pg from "pg";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { change, tick } from "../features/report-support.ts";
import { PLATFORMS, startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";
import { eventually } from "./waiting.ts";

const READS_AN_ITEM = /item\.title.*FROM item\b/s;

/** Lets `meanwhile` happen after the next such statement has read its rows, and before the bot sees them. */
function justAfter(statement, meanwhile) {
  const { query } = pg.Pool.prototype;
  const spy = vi.spyOn(pg.Pool.prototype, "query").mockImplementation(async function (config, ...rest) {
    const result = await query.call(this, config, ...rest);
    if (!statement.test(config.text ?? config)) return result;
    spy.mockRestore();
    await meanwhile();
    return result;
  });
}

describe.each(PLATFORMS)("on %s", (platform) => {
  let bot;
  let atlas;
  beforeAll(async () => {
    bot = await startBot({ platform });
  });
  beforeEach(async () => {
    bot.now = new Date("2027-03-10T10:00:00Z");
    atlas = await sampleProject(bot);
    await atlas.seed({ "I-1": { title: "UAT down", due: "2027-03-08" } });
  });
  afterEach(() => {
    vi.restoreAllMocks();
  });
  afterAll(() => bot.close());

  const ask = async (words) => (await bot.say(atlas.pam, atlas.team, words)).reply;
  const overtake = () => justAfter(READS_AN_ITEM, () => change(bot, atlas, "I-1", { due: "2027-04-01" }));
  async function expectNothingLost(text) {
    expect(await atlas.item("I-1")).toMatchObject({ due: "2027-04-01", status: "open", version: 2 });
    expect(text).toMatch(/I-1 was changed.* in the meantime \(due\)/);
  }

  describe("a write between a check and its drafting is not overwritten", () => {
    test("by a form", async () => {
      const { form } = await bot.press(atlas.pam, await ask("i1"), "Edit");
      overtake();
      await expectNothingLost((await form.submit({ Due: "2027-03-19" })).text);
    });

    test("by a review", async () => {
      const meeting = await ask("review");
      overtake();
      await expectNothingLost((await bot.press(atlas.pam, meeting, "Close")).text);
    });

    test("by an owner's digest", async () => {
      await ask("digest on");
      const { replies } = await tick(bot, "2027-03-15T09:00:00Z");
      const reminder = replies.find(({ channel }) => channel === atlas.pam.account);
      overtake();
      await expectNothingLost((await bot.press(atlas.pam, reminder, "Close")).text);
    });
  });

  test("a review that is asked for in two threads at once is one meeting", async () => {
    const here = { where: { projectId: (await atlas.scope()).project.id } };
    justAfter(/FROM "public"\."review"/, async () => {
      await bot.chat.say(atlas.tess, atlas.team, "review");
      await eventually(async () => expect(await bot.db.review.count(here)).toBe(1));
    });
    const { replies } = await bot.say(atlas.pam, atlas.team, "review");
    expect(await bot.db.review.count(here)).toBe(1);
    expect(replies.map(({ text }) => /1 of 1|continues in a newer/.exec(text)?.[0]).sort()).toEqual([
      "1 of 1",
      "continues in a newer",
    ]);
  });
});
