import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PLATFORMS, startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";

/** How many texts stand side by side in the widest row, and the text that is drawn largest. */
const LOOKS = {
  slack: (blocks) => ({
    columns: blocks.some(({ fields }) => fields?.length > 1) ? 2 : 1,
    heading: blocks.find(({ type }) => type === "header").text.text,
  }),
  teams: ({ body }) => ({
    columns: Math.max(...body.map(({ columns }) => columns?.length ?? 1)),
    heading: body.flatMap(({ inlines = [] }) => inlines).find(({ size }) => size === "Medium").text,
  }),
};

describe.each(PLATFORMS)("how cards read on %s", (platform) => {
  let bot;
  let atlas;
  beforeAll(async () => {
    bot = await startBot({ platform });
    atlas = await sampleProject(bot);
    await atlas.seed({
      "I-1": { title: "UAT down", priority: "critical", due: "2027-03-12" },
      "I-2": { title: "x".repeat(110), priority: "low" },
      "I-3": { title: "See [link](https://example.invalid)" },
    });
  });
  afterAll(() => bot.close());
  const ask = async (text) => (await bot.say(atlas.pam, atlas.team, text)).reply;

  test("an item leads with its title, then its marked priority, with short fields side by side", async () => {
    const { raw, text } = await ask("I-1");
    expect(LOOKS[platform](raw)).toEqual({ columns: 2, heading: "I-1 UAT down" });
    expect(text.split("\n")[2]).toBe("🔴 Priority: critical");
  });

  test("a change leads with the title, and what changed has a line to itself", async () => {
    const { raw, text } = await ask("close I-1");
    expect(LOOKS[platform](raw)).toEqual({ columns: 1, heading: "I-1 UAT down" });
    expect(text).toMatch(/^Change to I-1\nI-1 UAT down\nStatus: open → closed\n/);
  });

  test("a list marks priorities, and an awkward title stays text and keeps its button in view", async () => {
    const { raw, text, buttons } = await ask("open issues");
    expect(text).toMatch(/UAT down\n🔴 critical.*\n⚪ low.*See \[link\]\(https/s);
    expect(buttons).toHaveLength(3);
    if (platform === "slack") expect(raw.filter(({ accessory }) => accessory)).toHaveLength(1);
  });
});
