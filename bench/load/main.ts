import { setTimeout as sleep } from "node:timers/promises";
import { Command, InvalidArgumentError } from "commander";
import { type Figure, isMet, machine, percentile, show, table } from "../speed/figures.ts";
import type { Exchange } from "../speed/room.ts";
import type { Request } from "../speed/script.ts";
import { type Bot, HAS_SERVERS, openStage } from "../speed/stage.ts";

const THREADS = 200;
const MODEL_MS = 1000;
/** The heap fills for this long: each model call's 60-second deadline stays until it fires, and the JIT adds code. */
const WARM_UP_SECONDS = 60;

function positive(typed: string): number {
  if (Number(typed) >= 1) return Number(typed);
  throw new InvalidArgumentError("It must be a number, 1 or more.");
}

const options = new Command("npm run bench:load --")
  .description("Steady mentions across 200 threads, with a scripted 1-second model. See docs/benchmarks.md.")
  .option("--data <dir>", "a folder with corpus.csv; without it the tickets are generated")
  .option("--items <n>", "how many of the tickets the register holds", positive, 500)
  .option("--rate <n>", "mentions a second", positive, 50)
  .option("--seconds <n>", "how long to keep it up", positive, 60)
  .option("--embedded", "use the embedded database even if there are servers")
  .option("--profile <dir>", "write the bot's CPU profile")
  .parse()
  .opts<{
    data?: string;
    items: number;
    rate: number;
    seconds: number;
    embedded?: boolean;
    profile?: string;
  }>();

/** Sends on the clock, whether or not the bot keeps up. Each thread goes through the kinds of request. */
async function offer(bot: Bot, requests: Request[], seconds: number) {
  const sent: Promise<Exchange>[] = [];
  const residentMb: number[] = [];
  const sampler = setInterval(async () => residentMb.push((await bot.usage()).residentMb), 1000);
  const start = performance.now();
  for (let index = 0; index < options.rate * seconds; index++) {
    await sleep(start + (index * 1000) / options.rate - performance.now());
    const [thread, round] = [index % THREADS, Math.floor(index / THREADS)];
    const request = requests[(thread + round) % requests.length];
    const exchange = bot.ask(request, bot.team[thread % bot.team.length], `1700000000.${100_000 + thread}`);
    exchange.catch((error: Error) => console.error(error.message));
    sent.push(exchange);
  }
  clearInterval(sampler);
  const settled = await Promise.allSettled(sent);
  const answered = settled.flatMap((one) => (one.status === "fulfilled" ? [one.value] : []));
  return { sent: sent.length, answered, residentMb };
}

async function measure(bot: Bot, requests: Request[]): Promise<Figure[]> {
  bot.setPace(() => MODEL_MS);
  await offer(bot, requests, WARM_UP_SECONDS);
  const [before, posted] = [await bot.usage("collect"), bot.slack.messages.length];
  const { sent, answered, residentMb } = await offer(bot, requests, options.seconds);
  const after = await bot.usage("collect");
  console.error(`Resident MB, each second: ${residentMb.map(show).join(" ")}`);

  const row = (
    measure: string,
    unit: string,
    value: number,
    verdict?: Partial<Figure["verdict"]>,
  ): Figure => ({
    measure,
    unit,
    values: { "qri-bot": value },
    verdict: { value, ...verdict },
  });
  const time = (key: "ms" | "ackMs", share: number) =>
    percentile(
      answered.map((one) => one[key]),
      share,
    );
  const third = Math.ceil(residentMb.length / 3);
  const [middle, last] = [residentMb.slice(third, -third), residentMb.slice(-third)].map((part) =>
    Math.max(...part),
  );
  return [
    row("Mentions answered, in order", "", answered.length, { atLeast: sent }),
    row("Messages posted", "", bot.slack.messages.length - posted, { atMost: sent }),
    row("Acknowledgement, median", "ms", time("ackMs", 0.5)),
    row("Acknowledgement, 99th percentile", "ms", time("ackMs", 0.99), { atMost: 300 }),
    row("Mention to answer, median", "ms", time("ms", 0.5)),
    row("Mention to answer, 99th percentile", "ms", time("ms", 0.99)),
    row("CPU time of the bot's process for a turn", "ms", (after.cpuMs - before.cpuMs) / sent),
    row("Most resident memory in the last third", "MB", last, {
      value: last / middle,
      of: "middle third",
      atMost: 1.1,
    }),
    row("Live heap afterwards", "MB", after.heapMb, {
      value: after.heapMb / before.heapMb,
      of: "before",
      atMost: 1.1,
    }),
  ];
}

const stage = await openStage(options);
try {
  const figures = await measure(await stage.start("qri-bot", options), stage.requests);
  const storage = HAS_SERVERS && !options.embedded ? "PostgreSQL and Redis" : "embedded database";
  console.log(`\n${options.rate} mentions a second for ${options.seconds} s; ${stage.label}; scripted model`);
  console.log(`${storage}; ${machine()}\n\n${table(figures, ["qri-bot"])}`);
  if (!figures.every(isMet)) process.exitCode = 1;
} finally {
  await stage.close();
}
