import { median } from "../retrieval/data.ts";
import { burst, converse } from "./beside-peer.ts";
import type { Figure } from "./figures.ts";
import { EVERYTHING, OPEN_ISSUES, OWN_LIST, type Request } from "./script.ts";
import type { Bot, Stage } from "./stage.ts";
import { OWN_ITEMS } from "./tickets.ts";

const MODEL_MS = 1000;
const OVERHEAD_ROUNDS = 7;
const SCALE_ROUNDS = 15;
/** Enough for the garbage collector to settle into its rhythm. */
const MEMORY_TURNS = 640;
const [SMALL, LARGE] = [10_000, 100_000];

/** What qri-bot adds to a one-second model, with no server to run. */
export async function measureOverhead(stage: Stage): Promise<Figure[]> {
  const bot = await stage.start("qri-bot", { embedded: true });
  await converse(bot, stage.requests.slice(0, 8));
  bot.setPace(() => MODEL_MS);
  const creates = stage.requests.filter(({ kind }) => kind === "create").slice(-OVERHEAD_ROUNDS);
  const times = { list: [] as number[], card: [] as number[] };
  for (const create of creates) {
    times.list.push((await bot.ask(OPEN_ISSUES)).ms);
    times.card.push((await bot.ask(create)).ms);
  }
  return Object.entries(times).map(([what, samples]) => ({
    measure: `Embedded, 1-second model: mention to ${what}`,
    unit: "ms",
    values: { "qri-bot": median(samples) },
    verdict: { value: median(samples) / MODEL_MS, of: "model", atMost: 1.15 },
  }));
}

/** Mention to list with an instant model, in a database of each size, and then the larger one's memory. */
export async function measureScale(stage: Stage): Promise<Figure[]> {
  const small = await stage.start("qri-bot", { size: SMALL });
  const large = await stage.start("qri-bot", { size: LARGE });

  async function compare(
    what: string,
    request: Request,
    totals: number[],
    atMost: number,
  ): Promise<Figure[]> {
    const times: number[][] = [[], []];
    for (let round = 0; round < SCALE_ROUNDS; round++) {
      for (const [index, bot] of [small, large].entries()) {
        const { ms, message } = await bot.ask(request, request === OWN_LIST ? bot.asker : bot.team[round]);
        const total = `10 of ${totals[index].toLocaleString("en")}`;
        if (!message.text.includes(total)) throw new Error(`Expected ${total}: ${message.text}`);
        times[index].push(ms);
      }
    }
    const [before, after] = times.map(median);
    return [
      { measure: `${what}, 10,000 items`, unit: "ms", values: { "qri-bot": before } },
      {
        measure: `${what}, 100,000 items`,
        unit: "ms",
        values: { "qri-bot": after },
        verdict: { value: after / before, of: "10,000", atMost },
      },
    ];
  }

  const lists = [
    ...(await compare(`List of one person's ${OWN_ITEMS}`, OWN_LIST, [OWN_ITEMS, OWN_ITEMS], 3)),
    ...(await compare("List of everything, with counts", EVERYTHING, [SMALL, LARGE], 10)),
  ];
  const memory = await peakMemory(large, stage, "PostgreSQL");
  return [...lists, { ...memory, verdict: { value: memory.values["qri-bot"], atMost: 350 } }];
}

export async function measureEmbeddedMemory(stage: Stage): Promise<Figure[]> {
  return [await peakMemory(await stage.start("qri-bot", { embedded: true, size: LARGE }), stage, "embedded")];
}

/** The most that the process has held, once it has done every kind of turn and a burst of lists. */
async function peakMemory(bot: Bot, { requests }: Stage, storage: string) {
  await converse(bot, [EVERYTHING, ...requests.slice(0, 4)]);
  await burst(
    bot,
    requests.filter(({ text }) => text.includes("Tess")),
    MEMORY_TURNS,
  );
  const values = { "qri-bot": (await bot.usage()).peakMb };
  return { measure: `Peak resident memory, 100,000 items, ${storage}`, unit: "MB", values };
}
