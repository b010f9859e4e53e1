// Does an import in chat keep other people waiting? On TEST_DATABASE_URL's server, or else embedded.
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { startBot } from "../../test/support/bot.ts";
import { sampleProject } from "../../test/support/project.ts";
import { makeRegister } from "./register.ts";

const SLACK_DEADLINE_MS = 3000;
const PAUSE_MS = 200;

const bot = await startBot();
const { pam, devon, team } = await sampleProject(bot);
const rows = bot.services.embedded ? DEFAULT_LIMITS.embeddedChatRows : 50_000;
const files = [{ name: "log.csv", bytes: await makeRegister("csv", rows) }];
const waits: number[] = [];

async function keepAskingUntil(done: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 600_000; !done(); await sleep(PAUSE_MS)) {
    if (Date.now() > deadline) throw new Error("The import did not finish");
    const start = performance.now();
    const { status } = await bot.chat.say(devon, team, "help");
    if (status !== 200) throw new Error(`A message was answered with ${status}`);
    waits.push(performance.now() - start);
  }
}

const preview = () => bot.chat.messages.find(({ text }) => text.includes("Import of log.csv"));
await bot.chat.say(pam, "dm", "import", { files });
await keepAskingUntil(preview);
const card = preview();
await bot.chat.press(pam, card, "Approve");
await keepAskingUntil(() => card.text.startsWith("Saved"));

const slowest = Math.round(Math.max(...waits));
console.log(
  `${await bot.db.item.count()} rows saved; slowest of ${waits.length} acknowledgements: ${slowest} ms`,
);
if (slowest > SLACK_DEADLINE_MS) process.exitCode = 1;
await bot.close();
