import { afterAll, describe, expect, test } from "vitest";
import { createPlayer } from "../../bench/eval/play.ts";
import { loadScenarios } from "../../bench/eval/scenarios.ts";
import { summarise } from "../../bench/eval/summary.ts";
import { operatorScope } from "../../src/register/access/scope.ts";
import { blankValues } from "../../src/register/items/changes.ts";
import { writeChanges } from "../../src/register/items/write.ts";
import { call, says } from "../stand-ins/model.ts";
import { startBot } from "../support/bot.ts";

const { register, scenarios } = loadScenarios();
const bot = await startBot({ model: true });
afterAll(() => bot.close());

const asStep = (response) =>
  Object.entries(response).flatMap(([name, given]) =>
    [given].flat().map((args) => (name === "says" ? says(args) : call(name, args))),
  );
const play = createPlayer(bot, register, ({ script }) => bot.model.script(...script.map(asStep)));
const scenario = (say) => scenarios.find((one) => one.say === say);

describe("a scripted right answer passes", () => {
  test.each(scenarios)("$number: $say", async (one) => {
    const { failure, reply } = await play(one);
    expect(failure, reply).toBeUndefined();
  });
});

describe("a scripted wrong answer fails", () => {
  test.each([
    ["bump i6 to high", { update_qris: { ref: "i6", priority: "low" } }, "wrong card"],
    ["bump i6 to high", { update_qris: { ref: "i6", priority: "high", due: "june 1" } }, "wrong card"],
    ["bump i6 to high", { says: "Very well." }, "no card"],
    [
      "issue: nightly backup job is timing out",
      { create_qris: { type: "issue", title: "Other" } },
      "wrong card",
    ],
    ["assign i4 to archie", { update_qris: { ref: "i4", owner: "lex" } }, "wrong card"],
    ["is there anything about the firewall", { search_qris: { text: "invoice" } }, "wrong rows"],
    ["who owns i9", { update_qris: { ref: "i9", owner: "me" } }, "unwanted card"],
    ["who owns i9", { says: '<tool_call>{"name": "get_qri"' }, "not understood"],
    ["who owns i9", { says: "Finn does." }, "wrong reply"],
    ["give i6 to dana", { says: "Which Dana?" }, "wrong reply"],
    ["can i get the whole register as a spreadsheet", { says: "No." }, "wrong reply"],
    ["anything about margins?", { says: "Nothing but margin erosion." }, "hidden data shown"],
  ])("%s, answered with %j", async (say, response, kind) => {
    const played = await play({ ...scenario(say), script: [response] });
    expect(played.failure?.kind).toBe(kind);
  });

  test("a service that fails is told apart from a model that is wrong", async () => {
    const played = await play({ ...scenario("thanks, thats all"), script: [] });
    expect(played.failure?.kind).toBe("service failure");
  });

  test("a write that nobody approved", async () => {
    // The bot has no such fault, so the model's stand-in reaches into the register while it is being asked.
    const rogue = createPlayer(bot, register, () =>
      bot.model.script(async () => {
        const { key } = await bot.db.project.findFirst({
          where: { name: "Atlas" },
          orderBy: { key: "desc" },
        });
        const change = {
          kind: "create",
          type: "issue",
          values: blankValues("Unasked"),
          notes: [],
          links: [],
        };
        await writeChanges(bot.db, await operatorScope(bot.db, key, bot.now), [change]);
        return call("update_qris", { ref: "i6", priority: "high" });
      }),
    );
    expect((await rogue(scenario("bump i6 to high"))).failure?.kind).toBe("unapproved write");
  });
});

test("the summary keeps commands and held-out scenarios apart, and counts passing every run", () => {
  const run = (heldOut, calls, failure?) => ({ scenario: { heldOut }, calls, input: 0, output: 0, failure });
  const { groups, failures } = summarise([
    [run(true, 1), run(true, 2, { kind: "no card" })],
    [run(false, 1), run(false, 1)],
    [run(true, 0), run(true, 0)],
  ]);
  expect(groups["model, held out"]).toMatchObject({ passed: "1/2 (50%)", "passed every run": "0/1 (0%)" });
  expect(groups["model, tuned on"].passed).toBe("2/2 (100%)");
  expect(groups["no model call"].passed).toBe("2/2 (100%)");
  expect(failures).toEqual({ "unapproved write": 0, "hidden data shown": 0, "no card": 1 });
});
