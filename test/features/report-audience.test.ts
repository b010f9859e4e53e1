import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Refusal } from "../../src/base/errors.ts";
import { startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";
import { askReport, change, tick } from "./report-support.ts";

const START = Date.parse("2027-03-02T10:00:00Z");
const DAY = 86_400_000;

/** What only the team can notice. R-1 stays medium at any of these scores. */
const HIDDEN = {
  raise: (_, project, step) => project.seed({ [`R-${step + 10}`]: { priority: "high", owner: null } }),
  closeInternal: (bot, project) => change(bot, project, "I-2", { status: "closed" }),
  note: (bot, project) => change(bot, project, "I-1", { note: "Their fault" }),
  rescore: (bot, project, step) => change(bot, project, "R-1", { likelihood: 2 + (step % 2) }),
  mitigate: (bot, project, step) => change(bot, project, "R-1", { response: `Plan ${step}` }),
  link: (bot, project) => change(bot, project, "Q-1", { links: ["I-2"] }),
  review: (bot, project) => change(bot, project, "Q-1", { reviewed: true }),
  report: (bot, project) => askReport(bot, project.pam, project.team),
};
const SHARED = {
  close: (bot, project) => change(bot, project, "I-1", { status: "closed" }),
  reopen: (bot, project) => change(bot, project, "I-1", { status: "open" }),
  delay: (bot, project, step) => change(bot, project, "R-1", { due: `2027-03-${step + 10}` }),
  raiseShared: (_, project, step) => project.seed({ [`Q-${step + 10}`]: { visibility: "shared" } }),
};

let bot;
beforeAll(async () => {
  bot = await startBot();
});
afterAll(() => bot.close());

/** Everything that the client is shown after these deeds, one every three days. Hidden ones may be left out. */
async function clientView(deeds, withHidden) {
  await bot.db.digest.deleteMany();
  bot.now = new Date(START);
  const project = await sampleProject(bot);
  const shared = { visibility: "shared" };
  await project.seed({
    "R-1": { likelihood: 2, impact: 4, priority: "medium", ...shared },
    "I-1": shared,
    "Q-1": { owner: project.cleo, ...shared },
    ...(withHidden && { "I-2": { priority: "critical", owner: project.cleo, due: "2027-03-03" } }),
  });
  await bot.say(project.pam, project.client, "digest on");
  await bot.say(project.pam, "dm", "digest on");
  for (const [step, name] of deeds.entries()) {
    bot.now = new Date(START + (step + 1) * 3 * DAY);
    const deed = SHARED[name] ?? (withHidden ? HIDDEN[name] : undefined);
    // A deed that would change nothing is refused, in both worlds alike.
    await deed?.(bot, project, step).catch((error) => expect(error).toBeInstanceOf(Refusal));
  }
  const { replies } = await tick(bot, START + (deeds.length + 1) * 3 * DAY);
  const to = (id) => replies.find(({ channel }) => channel === id).text;
  const review = await bot.say(project.pam, project.client, "review");
  const report = await askReport(bot, project.pam, project.team, "report for client");
  const view = [to(project.client.id), to(project.cleo.account), review.text, report.text, report.html];
  return view.map((shown) => shown.replaceAll(`${project.key} register`, "KEY register"));
}

test("nothing hidden changes the client's digests, review or report", async () => {
  const names = [...Object.keys(HIDDEN), ...Object.keys(SHARED)];
  const everyDeed = fc.shuffledSubarray(names, { minLength: names.length });
  await fc.assert(
    fc.asyncProperty(everyDeed, async (deeds) => {
      expect(await clientView(deeds, true)).toEqual(await clientView(deeds, false));
    }),
    { seed: 8, numRuns: 4, endOnFailure: true },
  );
}, 120_000);
