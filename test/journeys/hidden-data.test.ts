import ExcelJS from "exceljs";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createEmbedder } from "../../src/model/embedder.ts";
import { draftUpdates } from "../../src/proposals/draft.ts";
import { blankValues } from "../../src/register/changes.ts";
import { addSection } from "../../src/register/sections.ts";
import { writeChanges } from "../../src/register/write.ts";
import { embedProject } from "../../src/search/indexing.ts";
import { startEmbeddings } from "../stand-ins/embeddings.ts";
import { call, says } from "../stand-ins/model.ts";
import { startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";

// Whatever happens to internal items, notes and fields, everything that an external audience gets, and
// everything that the model is sent on its behalf, stays the same.

const WORDS = ["supplier", "late", "payment", "invoicing", "firewall", "cutover", "vendor", "delivery"];
const SHARED = ["R-1", "R-2", "Q-1", ...Array.from({ length: 10 }, (_, index) => `I-${index + 1}`)];
const HIDDEN = ["R-3", "I-11"];

const COMMANDS = [
  ...[
    "open items",
    "all risks",
    "overdue",
    "high priority issues",
    "mine",
    "unowned",
    "undo",
    "r1",
    "r3",
    "r4",
    "i11",
  ],
  ...["find supplier late", "find payment", "close r3", "close i1", "export csv", "export"],
];
const CALLS = [
  ["search_qris", { text: "late payment", show: false }],
  ["search_qris", { sort: "changed", changed_since: "2027-03-01", show: false }],
  ["search_qris", { type: "risk", sort: "score", show: false }],
  ["search_qris", { changed_since: "2027-03-10", owner: "Tess" }],
  ["search_qris", { section: "payment" }],
  ["get_qri", { ref: "R-1", show: false }],
  ["get_project", {}],
  ["list_team", {}],
  ["search_sections", { text: "payment" }],
  ["create_qris", { items: [{ type: "issue", title: "Supplier late with payment" }] }],
  ["update_qris", { changes: [{ ref: "R-2", priority: "critical" }] }],
  ["update_qris", { changes: [{ ref: "I-2", owner: "Spence" }] }],
];

let bot;
let atlas;
let service;
let embedder;
beforeAll(async () => {
  service = await startEmbeddings();
  bot = await startBot({ model: true });
  bot.model.respondWith(() => says("That is all."));
  embedder = createEmbedder(service.settings, bot.services.limits, bot.services.log);
  bot.services.embedder = embedder;
  atlas = await sampleProject(bot);
  const today = bot.now;
  bot.now = new Date("2027-03-05T09:00:00Z");
  const item = (index) => ({
    title: `${WORDS[index % 8]} ${WORDS[(index * 3 + 1) % 8]}`,
    priority: ["high", "medium"][index % 2],
    due: `2027-03-0${(index % 3) + 7}`,
    owner: [atlas.pam, atlas.devon][index % 2],
  });
  const notes = [{ text: "Agreed on the call", visibility: "shared" }];
  await atlas.seed(
    Object.fromEntries(SHARED.map((ref, index) => [ref, { ...item(index), notes, visibility: "shared" }])),
  );
  await atlas.seed(Object.fromEntries(HIDDEN.map((ref, index) => [ref, item(index)])));
  bot.now = today;
});
afterAll(() => bot.close().then(service.close));

async function contentOf({ name, bytes }) {
  if (!name.endsWith(".xlsx")) return bytes.toString();
  const workbook = await new ExcelJS.Workbook().xlsx.load(bytes);
  return workbook.worksheets.map((sheet) => sheet.getSheetValues());
}

async function everythingOutsidersGet() {
  await embedProject({ ...bot.services, scope: await atlas.scope() });
  const got = {};
  async function record(name, act) {
    const asked = bot.model.requests.length;
    const { replies } = await act();
    const seen = replies.map(async (reply) => [
      reply.text,
      labels(reply),
      reply.file && (await contentOf(reply.file)),
    ]);
    // The stand-in numbers its calls, and that number comes back in the next request.
    const sent = JSON.stringify(bot.model.requests.slice(asked).map(({ body }) => body)).replace(
      /call_\d+_/g,
      "",
    );
    got[name] = { seen: await Promise.all(seen), sent };
  }
  for (const line of COMMANDS) await record(line, () => bot.say(atlas.pam, atlas.client, line));
  await record("the client's own list", () => bot.say(atlas.cleo, atlas.team, "all items"));
  for (const [tool, args] of CALLS) {
    bot.model.script(call(tool, args));
    await record(`${tool} ${JSON.stringify(args)}`, () =>
      bot.say(atlas.pam, atlas.client, "kindly look into it"),
    );
  }
  return got;
}

const phrase = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 })
  .map((words) => words.join(" "));
const scale = fc.integer({ min: 4, max: 5 });
const hiddenChange = fc.oneof(
  fc.record({
    raise: fc.constantFrom("question", "risk", "issue"),
    title: phrase,
    owner: fc.constantFrom("tess", "spence"),
  }),
  fc.record({
    ref: fc.constantFrom(...HIDDEN),
    title: phrase,
    note: phrase,
    status: fc.constantFrom("void", "closed", "open"),
  }),
  fc.record({
    ref: fc.constantFrom(...SHARED),
    note: phrase,
    reviewed: fc.boolean(),
    links: fc.subarray([...HIDDEN, "Q-1"]),
  }),
  fc.record({ ref: fc.constantFrom(...SHARED), section: phrase }),
  // R-1 is high, and so is any of these scores: its priority, which the client does see, stays.
  fc.record({
    ref: fc.constant("R-1"),
    likelihood: scale,
    impact: scale,
    response: phrase,
    strategy: fc.constant("reduce"),
  }),
);

let sections = 0;
async function applyHidden({ raise, ...change }) {
  const { db, limits } = bot.services;
  const scope = await atlas.scope();
  if (raise) {
    const values = { ...blankValues(change.title), owner: atlas[change.owner].person, due: "2027-03-01" };
    return writeChanges(db, scope, [{ kind: "create", type: raise, values, notes: [], links: [] }]);
  }
  const section =
    change.section && (await addSection(db, scope, { name: change.section, number: String(++sections) }));
  const request = { note: "internal", ...change, section: section?.name };
  return writeChanges(db, scope, await draftUpdates({ db, scope, limits, aliases: {} }, [request]));
}

test("hidden data cannot change what an external audience gets", { timeout: 240_000 }, async () => {
  const before = await everythingOutsidersGet();
  expect(JSON.stringify(before["open items"].seen)).toContain("10 of 13");

  const property = fc.asyncProperty(
    fc.array(hiddenChange, { minLength: 12, maxLength: 20 }),
    async (changes) => {
      for (const change of changes) await applyHidden(change);
      expect(await everythingOutsidersGet()).toEqual(before);
    },
  );
  await fc.assert(property, { seed: 27, numRuns: 3, endOnFailure: true });

  await applyHidden({ ref: "R-3", visibility: "shared", status: "open" });
  expect(await everythingOutsidersGet()).not.toEqual(before);
});
