// People edit, share, unshare, undo, leave forms open, change roles and join, in a seeded random order.
// Whatever they do, outsiders get no text that was not knowingly shared, and hidden data changes nothing for them.

import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createEmbedder } from "../../src/inference/embedder.ts";
import { embedProject } from "../../src/register/search/indexing.ts";
import { startEmbeddings } from "../stand-ins/embeddings.ts";
import { startGitHub } from "../stand-ins/github.ts";
import { says } from "../stand-ins/model.ts";
import { PLATFORMS } from "../support/bot.ts";
import { holdSchedules } from "../tickets/trackers.ts";
import { startBotWithPages } from "../web/pages.ts";
import { EVIDENCE_MOVES } from "./hidden-data/evidence.ts";
import { HIDDEN_MOVES, MOVES } from "./hidden-data/moves.ts";
import { PAGE_MOVES, PAGE_READS } from "./hidden-data/pages.ts";
import { READS } from "./hidden-data/reads.ts";
import { HIDDEN_TICKET_MOVES, TICKET_MOVES, TICKET_READS } from "./hidden-data/tickets.ts";
import { createWorld, marksIn } from "./hidden-data/world.ts";

const RUNS = Number(process.env.QRI_TEST_RUNS ?? 1);
const SEED = Number(process.env.QRI_TEST_SEED ?? 27);

const PROGRAMS = [
  "mcp",
  "api /items?limit=5",
  "api /items/R-1",
  "api /items.csv",
  "api /history.csv",
  "api all /items.csv",
];

/** Every run plays every move, so a short one misses none. */
const DECK = Object.entries(MOVES).flatMap(([name, [times]]) => Array(times).fill(name));
const games = fc.record({
  order: fc.shuffledSubarray(DECK, { minLength: DECK.length }),
  dice: fc.infiniteStream(fc.nat()),
});

const ALL_MOVES = { ...MOVES, ...PAGE_MOVES, ...TICKET_MOVES };
/** Items are shared and unshared between the steps of a draft, since that is where accidents happen. */
const ON_PAGES = Object.entries(PAGE_MOVES).flatMap(([name, [times]]) =>
  Array(times).fill([name, "share or unshare"]).flat(),
);

/** A move can be refused, so any that never went through is played again until it does. */
async function play(world, order) {
  const untested = new Set(order);
  for (let round = 0; round < 20 && untested.size > 0; round += 1) {
    for (const name of round === 0 ? order : [...untested]) {
      if ((await ALL_MOVES[name][1](world)) !== false) untested.delete(name);
      world.checkMessages();
    }
  }
  expect([...untested], "moves that never went through").toEqual([]);
}

describe.each(PLATFORMS)("on %s", (platform) => {
  let bot;
  let service;
  beforeAll(async () => {
    service = await startEmbeddings();
    const github = await startGitHub({ clock: () => bot.now });
    bot = await startBotWithPages({
      platform,
      model: true,
      env: { ...github.env, QRI_READER: undefined, QRI_MAX_REQUESTS_PER_MINUTE: "100000" },
    });
    bot.github = github;
    holdSchedules(bot);
    bot.model.respondWith(() => says("That is all."));
    bot.services.embedder = createEmbedder(service.settings, bot.services.limits, bot.services.log);
  });
  afterAll(() => bot.close().then(service.close).then(bot.github.close));

  async function readEverything(world) {
    await embedProject({ ...bot.services, scope: await world.scope() });
    const got = {};
    for (const [name, read] of [...Object.entries(READS), ...PAGE_READS, ...TICKET_READS]) {
      got[name] = await read(world);
      world.expectKnowing(got[name], name);
    }
    world.checkMessages();
    return got;
  }

  /** Sharing can be taken back: nothing replaced, unshared or undone is in what outsiders can get now. */
  async function expectNothingWithdrawn({ key }, got) {
    const standing = marksIn(
      await bot.db.$queryRaw`
        SELECT title, item.description, response, party, fields -> 'Workstream',
          ARRAY(SELECT text FROM note WHERE item_id = item.id AND note.visibility = 'shared') AS notes
        FROM item JOIN project ON project.id = project_id WHERE key = ${key} AND visibility = 'shared'`,
    );
    for (const [name, one] of Object.entries(got)) {
      const withdrawn = marksIn(one).filter((mark) => !standing.includes(mark));
      expect(withdrawn, `withdrawn, but in ${name}`).toEqual([]);
    }
  }

  /** A read that found nothing would pass every other check. */
  function expectSubstance(got) {
    const text = (name) => JSON.stringify(got[name]);
    expect(text("open items")).toMatch(/10 of \d\d/);
    expect(text("what's mine")).toMatch(/across 2 projects.*I-2/);
    for (const name of ["api proposals", "mcp"]) expect(text(name)).toContain("Proposed by the token");
    expect(text("open items by type")).toMatch(/the most, with \d+/);
    expect(text("the client's update as posted")).toContain("status update");
    expect(text("a chase of the client")).toContain("would like an update on 1 item");
    expect(text("why")).toContain("No reason is shared for D-2");
    expect(text("digests")).toMatch(/weekly digest/);
    expect(text("review")).toMatch(/1 of \d+.*2 of \d+.*3 of \d+.*summary/);
    for (const name of [
      "report",
      "report slides since 2027-03-01",
      "report word since 2027-03-01",
      "export",
      "export csv",
      "page ",
      "page /R-1",
      ...PROGRAMS,
    ]) {
      expect(marksIn(got[name]), name).not.toEqual([]);
    }
  }

  function expectNotices({ cleo, spence }) {
    const toldTo = ({ account }) =>
      bot.chat.messages
        .filter(({ channel }) => channel === account)
        .map(({ text }) => text)
        .join();
    for (const news of [/zqn\d+.*You got this/s, /you chose to watch/]) expect(toldTo(cleo)).toMatch(news);
    expect(toldTo(spence)).toMatch(/Escalated to you.*zqx/s);
  }

  test("outsiders get only what was knowingly shared", { timeout: RUNS * 240_000 }, async () => {
    const property = fc.asyncProperty(games, async ({ order, dice }) => {
      const world = await createWorld(bot, dice);
      await play(world, order);
      await play(world, ON_PAGES);
      await play(world, Object.keys(TICKET_MOVES));
      expectNotices(world);
      const before = await readEverything(world);
      expectSubstance(before);
      await expectNothingWithdrawn(world, before);

      const heard = () => JSON.stringify(bot.chat.messages.filter(world.outsidersRead));
      for (const [name, move] of Object.entries({
        ...HIDDEN_MOVES,
        ...EVIDENCE_MOVES,
        ...HIDDEN_TICKET_MOVES,
      })) {
        const earlier = heard();
        await move(world);
        expect(heard() === earlier, `outsiders heard of: ${name}`).toBe(true);
      }
      expect(await readEverything(world)).toEqual(before);
    });
    await fc.assert(property, { seed: SEED + platform.charCodeAt(0), numRuns: RUNS, endOnFailure: true });
    expect(bot.chat.refused).toEqual([]);
  });
});
