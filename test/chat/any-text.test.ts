import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PLATFORMS, startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";

const AWKWARD = [
  "\u0000",
  "\ud83d",
  "😀",
  "<!channel>",
  "<at>all</at>",
  "*",
  "`",
  "[x](y)",
  "'; --",
  "\\",
  "%",
  "{{",
  "\n",
  "$&",
];
const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary", maxLength: 5 })), { maxLength: 8 })
  .map((parts) => parts.join(""));

describe.each(PLATFORMS)("on %s", (platform) => {
  let bot;
  let atlas;
  beforeAll(async () => {
    bot = await startBot({ platform });
    atlas = await sampleProject(bot);
  });
  afterAll(() => bot.close());

  test("any text after any command is answered with a valid card, and saved or refused cleanly", async () => {
    const property = fc.asyncProperty(
      fc.constantFrom("risk: a", "risk:", "find ", "close r1 ", ""),
      awkwardText,
      async (start, text) => {
        const { reply } = await bot.say(atlas.pam, atlas.team, start + text);
        expect(reply.text).not.toContain("went wrong");
        if (!labels(reply).includes("Approve")) return;
        await bot.press(atlas.pam, reply, "Approve");
        expect(reply.text).toMatch(/^Saved R-\d+/);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 25 });
    expect((await atlas.items()).length).toBeGreaterThan(0);
    expect(bot.chat.refused).toEqual([]);
  });
});
