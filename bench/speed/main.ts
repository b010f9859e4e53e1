import { writeFile } from "node:fs/promises";
import { Command, Option } from "commander";
import { keysOf } from "../../src/base/records.ts";
import { measureEmbeddedMemory, measureOverhead, measureScale } from "./alone.ts";
import { measureCost, measureThroughput } from "./beside-peer.ts";
import { chart } from "./chart.ts";
import { type Figure, machine, table } from "./figures.ts";
import { BOTS, HAS_SERVERS, openStage } from "./stage.ts";

const PARTS = {
  cost: { measure: measureCost, needsServers: false },
  throughput: { measure: measureThroughput, needsServers: true },
  overhead: { measure: measureOverhead, needsServers: false },
  scale: { measure: measureScale, needsServers: true },
  "embedded-memory": { measure: measureEmbeddedMemory, needsServers: false },
};

const options = new Command("npm run bench --")
  .description("Cost and speed beside the peer, with a scripted model. See docs/benchmarks.md.")
  .option("--data <dir>", "a folder with corpus.csv; without it the tickets are generated")
  .addOption(new Option("--only <parts...>", "measure these alone").choices(keysOf(PARTS)))
  .option("--chart <file>", "write an SVG chart")
  .option("--profile <dir>", "write each bot's CPU profile")
  .parse()
  .opts<{ data?: string; only?: (keyof typeof PARTS)[]; chart?: string; profile?: string }>();

const stage = await openStage(options);
const figures: Figure[] = [];
try {
  for (const name of options.only ?? keysOf(PARTS)) {
    if (PARTS[name].needsServers && !HAS_SERVERS) {
      console.log(`Skipping ${name}: it needs TEST_DATABASE_URL and TEST_REDIS_URL.`);
      continue;
    }
    console.error(`Measuring ${name}…`);
    figures.push(...(await PARTS[name].measure(stage)));
    await stage.clear();
  }
} finally {
  await stage.close();
}

const storage = HAS_SERVERS ? "PostgreSQL and Redis" : "embedded databases";
const caption = `${stage.label}; scripted model; ${storage}; ${machine()}`;
console.log(`\n${caption}\n\n${table(figures, BOTS)}`);
if (options.chart) await writeFile(options.chart, chart(figures, caption));
