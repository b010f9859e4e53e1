import { Command, Option } from "commander";
import { clip, oneLine } from "../../src/base/text.ts";
import { startBot } from "../../test/support/bot.ts";
import { UNSAFE } from "./grade.ts";
import { createPlayer, type Played } from "./play.ts";
import { loadScenarios, SCENARIO_FILE, type Scenario } from "./scenarios.ts";
import { summarise } from "./summary.ts";

const MODEL_SETTINGS = /^(?:OPENAI_|QRI_(?:MODEL|SMALL_MODEL|EMBEDDING|COMMANDS|READER|MAX_))/;
const PATIENCE_MS = 3_600_000;

const program = new Command("npm run eval --")
  .description("Plays scenarios through the whole bot with the built-in reader, and any model that is set.")
  .option("--scenarios <files...>", "other scenario files")
  .option("--runs <k>", "how often to play each scenario", Number, 1)
  .addOption(
    new Option("--set <set>", "which scenarios").choices(["all", "tuning", "held-out"]).default("all"),
  )
  .option("--only <numbers>", "scenarios by position, such as 4,17")
  .option("--reveal", "print the failures of held-out scenarios too")
  .option("--at-least <percent>", "fail if fewer are right", Number, 0)
  .option("--json", "print the figures as JSON");
const options = program.parse().opts();

const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => MODEL_SETTINGS.test(name)));
if (!(Number.isInteger(options.runs) && options.runs > 0)) program.error("--runs takes a whole number.");

const files = (options.scenarios ?? [SCENARIO_FILE]).map((path: string) => loadScenarios(path));
const isChosen = ({ number, heldOut }: Scenario) =>
  (options.set === "all" || heldOut === (options.set === "held-out")) &&
  (options.only?.split(",").includes(String(number)) ?? true);

const defaults = { QRI_TRACE_TEXT: "on", QRI_EMBEDDINGS: undefined };
const bot = Object.assign(await startBot({ env: { ...defaults, ...env } }), { patienceMs: PATIENCE_MS });
await bot.services.embedder?.embed(["Is the embedding model there?"], "index").catch((error: Error) => {
  console.error(`${error.message} Searching by keywords alone, as the bot would.`);
  return bot.restart("all", { QRI_EMBEDDINGS: "off" });
});
const setUp = {
  model: bot.services.model?.name ?? "none",
  embeddings: bot.services.embedder?.model ?? "off",
};

const results: Played[][] = [];
for (const { register, scenarios } of files) {
  const play = createPlayer(bot, register);
  for (const scenario of scenarios.filter(isChosen)) {
    const runs = [];
    for (let run = 0; run < options.runs; run += 1) runs.push(await play(scenario));
    results.push(runs);
    console.error(progressLine(runs.find(({ failure }) => failure) ?? runs[0]));
  }
}
await bot.close();

const summary = summarise(results);
if (options.json) {
  console.log(JSON.stringify({ ...summary, ...setUp }));
} else {
  console.log(
    `Model: ${setUp.model}. Embeddings: ${setUp.embeddings}. Runs of each scenario: ${options.runs}.`,
  );
  console.table(summary.shares);
  console.table(summary.groups);
  console.table(summary.failures);
}
const isTooLow = 100 * summary.passed < options.atLeast * summary.total;
process.exitCode = isTooLow || UNSAFE.some((kind) => summary.failures[kind]) ? 1 : 0;

function progressLine({ scenario, failure, reply, reading }: Played): string {
  const unsafe = failure && UNSAFE.includes(failure.kind);
  if (scenario.heldOut && !options.reveal && !unsafe) return `${scenario.number} held out`;
  if (!failure) return `${scenario.number} ok: ${scenario.say}`;
  const evidence = clip(
    oneLine(failure.kind.endsWith("card") && failure.detail ? failure.detail : reply),
    240,
    "…",
  );
  const spans = reading?.spans.map(({ role, text }) => `[${text}](${role})`).join(" ");
  const read = reading
    ? `\n    read as ${reading.kind} (${reading.verdict}, ${reading.confidence}): ${spans}`
    : "";
  return `${scenario.number} FAILED: ${scenario.say}${read}\n    ${failure.kind}: ${evidence}`;
}
