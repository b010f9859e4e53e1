// Sharing is judged by what the writer meant, on the default settings: the reader on, and no model.
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { asksToShare } from "../../src/language/sharing.ts";
import { startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";
import { KEEPING_IN, NOT_SHARING, SHARING } from "./hidden-data/wordings.ts";

test("only a whole affirmative clause asks to share", () => {
  fc.assert(fc.property(SHARING("r6"), asksToShare), { seed: 24, numRuns: 300 });
  fc.assert(
    fc.property(NOT_SHARING("r6"), (words) => !asksToShare(words)),
    { seed: 24, numRuns: 1000 },
  );
});

describe("in chat", () => {
  let bot;
  beforeAll(async () => {
    bot = await startBot();
  });
  afterAll(() => bot.close());

  async function project() {
    const atlas = await sampleProject(bot);
    await atlas.seed({
      "R-1": { title: "The ferry may be late", visibility: "shared" },
      "R-6": { title: "Our margin is thin" },
      "I-1": { title: "Checkout is slow", visibility: "shared" },
    });
    return atlas;
  }
  const cardIn = ({ replies }) => replies.find((reply) => labels(reply).some((one) => /^Approve/.test(one)));
  const approve = (user, card) =>
    bot.press(
      user,
      card,
      labels(card).find((one) => /^Approve/.test(one)),
    );
  const clientSees = async ({ cleo }, ref) => (await bot.say(cleo, "dm", ref)).text;

  test("whatever is approved, words that were to be kept in never reach the client", async () => {
    const atlas = await project();
    const secrets = fc.constantFrom(
      "risk: we underbid by zq40 percent",
      "we underbid the job by zq40 percent",
      "note r1: we underbid by zq40",
      "add a note to r1: the skipper zq40 resigned",
      "i1 is fixed, we had left zq40 debug on",
      "close i1: we had left zq40 debug on",
    );
    const said = fc.oneof(
      fc
        .tuple(secrets, fc.constantFrom(", ", ". ", " - ", " but "), KEEPING_IN)
        .map((parts) => parts.join("")),
      NOT_SHARING("r6"),
    );
    let approved = 0;
    for (const [words, where] of fc.sample(fc.tuple(said, fc.constantFrom("team", "client")), {
      seed: 24,
      numRuns: 48,
    })) {
      const answer = await bot.say(atlas.pam, atlas[where], words);
      const card = cardIn(answer);
      if (card) await approve(atlas.pam, card);
      approved += Number(!!card);
      const outside = answer.replies.filter(({ channel }) => channel === atlas.client.id);
      const seen = await bot.db.$queryRaw`SELECT title, item.description, response,
          ARRAY(SELECT text FROM note WHERE item_id = item.id AND note.visibility = 'shared') AS notes
        FROM item JOIN project ON project.id = project_id WHERE key = ${atlas.key} AND visibility = 'shared'`;
      expect(JSON.stringify([seen, outside.map(({ text }) => text)]), words).not.toMatch(/zq40|margin/);
      if ((await atlas.item("I-1")).status !== "open")
        await approve(atlas.pam, cardIn(await bot.say(atlas.pam, "dm", "reopen i1")));
    }
    expect(approved).toBeGreaterThan(8);
  });

  test("a card that shares says so on its button, and vague words only offer it", async () => {
    const atlas = await project();
    const vague = await bot.say(atlas.pam, atlas.team, "share r6 with the team");
    expect(vague.text).toContain("R-6 stays internal");
    const offered = cardIn(await bot.press(atlas.pam, vague.reply, "Share"));
    expect(labels(offered)).toEqual(["Approve and share", "Edit", "Cancel"]);

    await bot.press(atlas.pam, cardIn(await bot.say(atlas.pam, "dm", "share r6")), "Approve and share");
    expect(await clientSees(atlas, "r6")).toContain("Our margin is thin");
    const inClientsPlace = await bot.say(atlas.pam, atlas.client, "note r1: the ferry left on time");
    expect(labels(cardIn(inClientsPlace))).toContain("Approve");
  });

  test.each(["add an internal note to r1: the skipper quit", "private note on r1: the skipper quit"])(
    "in the client's channel, %s goes on by direct message",
    async (words) => {
      const atlas = await project();
      const card = cardIn(await bot.say(atlas.pam, atlas.client, words));
      expect(card.channel).not.toBe(atlas.client.id);
      expect(card.text).toMatch(/Note \(internal\)\s+the skipper quit/);
    },
  );

  test("the reason for a fix that the client must not be told goes in an internal note", async () => {
    const atlas = await project();
    const said = "i1 is fixed, we had left debug on, don't tell the client";
    await bot.press(atlas.pam, cardIn(await bot.say(atlas.pam, atlas.team, said)), "Approve");
    expect(await atlas.item("I-1")).toMatchObject({
      status: "resolved",
      response: "Fixed",
      visibility: "shared",
    });
    expect((await bot.say(atlas.pam, "dm", "i1")).text).toContain("we had left debug on");
    expect(await clientSees(atlas, "i1")).not.toContain("debug");
  });
});
