import { median } from "../retrieval/data.ts";
import type { Figure } from "./figures.ts";
import { isCard, refsIn } from "./room.ts";
import { OPEN_ISSUES, type Request } from "./script.ts";
import { BOTS, type Bot, type Setup, type Stage } from "./stage.ts";

const CONVERSATION_TURNS = 16;
const TIMED_ROUNDS = 3;
const AT_ONCE = 32;
const BURST_TURNS = 192;
const BURSTS = 3;
/** Until the JIT compiler has settled, a turn takes about twice the time. */
const WARM_UP_TURNS = 960;

/** 400 ms, 1 ms for every 10 input tokens, and 12 ms for each output token. */
const likeAService = ({ inputTokens, outputTokens }) => 400 + inputTokens / 10 + 12 * outputTokens;

type Samples = Record<string, number>[];

/** Tokens, and waiting time with a model that is paced like a hosted one. */
export async function measureCost(stage: Stage): Promise<Figure[]> {
  const bots = await startAll(stage, { countsTokens: true });
  await checkSameRows(bots);
  const [create] = stage.requests.filter(({ kind }) => kind === "create");
  const once = await inTurns(bots, 1, async (bot) => ({
    list: await inputTokens(bot, () => bot.ask(OPEN_ISSUES)),
    mixed: await inputTokens(bot, () => converse(bot, stage.requests.slice(0, CONVERSATION_TURNS))),
  }));
  const timed = await inTurns(bots, TIMED_ROUNDS, async (bot) => {
    bot.setPace(likeAService);
    const [list, card] = [await bot.ask(OPEN_ISSUES), await bot.ask(create)];
    const { calls } = bot.model;
    const saved = await bot.approve(card.message);
    return { list: list.ms, card: card.ms, saved: saved.ms, calls: bot.model.calls - calls };
  });
  const read = await withReader(stage, create);
  const besidePeers = (samples: Samples[]) => [read, ...samples.slice(1)];
  const calls = figure("Model calls from Approve to saved card", "", timed, "calls");
  return [
    figure('Input, "show me all open issues"', "tokens", once, "list", { atMost: 1 / 8 }),
    figure("Input, mixed conversation", "tokens", once, "mixed", { atMost: 1 / 4 }),
    figure("Mention to list", "ms", timed, "list", { atMost: 0.5 }),
    figure("Mention to card", "ms", timed, "card"),
    figure("Approve to saved card", "ms", timed, "saved"),
    { ...calls, verdict: { value: calls.values["qri-bot"] ?? Number.NaN, atMost: 0 } },
    figure("Reader on: input, mixed conversation", "tokens", besidePeers(once), "mixed", { atMost: 1 / 50 }),
    figure("Reader on: mention to card", "ms", besidePeers(timed), "card", { atMost: 0.15 }),
    {
      measure: "Reader on: messages that needed no model",
      unit: `of ${CONVERSATION_TURNS}`,
      values: { "qri-bot": read[0].taken },
    },
  ];
}

/** The same conversation and card, with the built-in reader in front of the model. */
async function withReader(stage: Stage, create: Request): Promise<Samples> {
  const bot = await stage.start("qri-bot", { countsTokens: true, reader: true });
  const taken = await converse(bot, stage.requests.slice(0, CONVERSATION_TURNS));
  const mixed = bot.model.inputTokens;
  bot.setPace(likeAService);
  const [samples] = await inTurns([bot], TIMED_ROUNDS, async () => {
    const card = await bot.ask(create);
    await bot.approve(card.message);
    return { taken, mixed, card: card.ms };
  });
  return samples;
}

/** Turns a second with an instant model. Each turn opens a thread, so no bot carries history. */
export async function measureThroughput(stage: Stage): Promise<Figure[]> {
  const bots = await startAll(stage, {});
  const round = async (bot: Bot) => {
    const [mixed, lists] = [await burst(bot, stage.requests), await burst(bot, [OPEN_ISSUES])];
    return { mixed: mixed.perSecond, lists: lists.perSecond, cpu: mixed.cpuMs };
  };
  for (const bot of bots) await burst(bot, stage.requests, WARM_UP_TURNS);
  const samples = await inTurns(bots, BURSTS, round);
  return [
    figure("Instant model, mixed turns", "turns a second", samples, "mixed", { atLeast: 0.7 }),
    figure("Instant model, lists only", "turns a second", samples, "lists", { atLeast: 1.3 }),
    figure("CPU time of the bot's process for a mixed turn", "ms", samples, "cpu"),
  ];
}

async function startAll(stage: Stage, setup: Setup): Promise<Bot[]> {
  const bots: Bot[] = [];
  for (const name of BOTS) bots.push(await stage.start(name, setup));
  return bots;
}

async function checkSameRows(bots: Bot[]): Promise<void> {
  const lists = new Set<string>();
  for (const bot of bots) lists.add(refsIn((await bot.ask(OPEN_ISSUES)).message).join());
  if (lists.size > 1) throw new Error(`The bots list different rows: ${[...lists].join(" and ")}`);
}

/** The bots take turns, so that a busy machine slows all alike. Returns each bot's samples. */
async function inTurns(bots: Bot[], rounds: number, sample: (bot: Bot) => Promise<Samples[number]>) {
  const samples = bots.map((): Samples => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, bot] of bots.entries()) samples[index]?.push(await sample(bot));
  }
  return samples;
}

function figure(measure: string, unit: string, samples: Samples[], key: string, bound = {}): Figure {
  const [ours, peer, tuned] = samples.map((own) => median(own.map((sample) => sample[key])));
  return {
    measure,
    unit,
    values: { "qri-bot": ours, peer, "tuned peer": tuned },
    verdict: { value: ours / peer, of: "peer", ...bound },
  };
}

async function inputTokens({ model }: Bot, work: () => Promise<unknown>): Promise<number> {
  const before = model.inputTokens;
  await work();
  return model.inputTokens - before;
}

/** One thread, in which every card is approved. Returns how many messages were answered with no model call. */
export async function converse(bot: Bot, requests: Request[]): Promise<number> {
  let withoutModel = 0;
  let thread: string | undefined;
  for (const request of requests) {
    const { calls } = bot.model;
    const { message } = await bot.ask(request, bot.asker, thread);
    if (bot.model.calls === calls) withoutModel++;
    thread = message.thread;
    if (isCard(message)) await bot.approve(message);
  }
  return withoutModel;
}

export async function burst(bot: Bot, requests: Request[], turns = BURST_TURNS) {
  const [before, start] = [await bot.usage(), performance.now()];
  let sent = 0;
  const keepAsking = async () => {
    while (sent++ < turns) await bot.ask(requests[sent % requests.length], bot.team[sent % bot.team.length]);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepAsking));
  const perSecond = turns / ((performance.now() - start) / 1000);
  return { perSecond, cpuMs: ((await bot.usage()).cpuMs - before.cpuMs) / turns };
}
