// How long the built-in reader takes over one message, and how much memory it adds.
import { setTimeout as sleep } from "node:timers/promises";
import { createTagger } from "../../src/language/tagger.ts";
import { readWords } from "../../src/language/words.ts";
import { loadScenarios } from "../eval/scenarios.ts";
import { machine, percentile, show } from "../speed/figures.ts";

const TARGETS = { ms: 50, megabytes: 150 };
const NAMES = { people: [], sections: [], fields: [] };

const { scenarios } = loadScenarios(new URL("../eval/tuning.yaml", import.meta.url).pathname);
const messages = scenarios.map(({ say }) => say);

await sleep(500);
const before = process.memoryUsage.rss();
const tagger = createTagger();
async function timed(message: string): Promise<number> {
  const start = performance.now();
  for (const clause of await tagger(message, readWords(message, NAMES)))
    for (const { kind } of clause.kinds.slice(0, 2)) clause.as(kind);
  return performance.now() - start;
}

const first = await timed("the first message loads the weights");
const times = [];
let most = 0;
for (const message of [...messages, ...messages]) {
  times.push(await timed(message));
  most = Math.max(most, process.memoryUsage.rss());
}

const [slow, megabytes] = [percentile(times, 0.99), (most - before) / 2 ** 20];
console.log(`${messages.length} model-written messages, twice each, on ${machine()}.`);
console.table({
  "First message (ms)": show(first),
  "Median (ms)": show(percentile(times, 0.5)),
  "99th percentile (ms)": `${show(slow)}, of at most ${TARGETS.ms}`,
  "Added memory (MB)": `${show(megabytes)}, of at most ${TARGETS.megabytes}`,
});
process.exitCode = slow > TARGETS.ms || megabytes > TARGETS.megabytes ? 1 : 0;
