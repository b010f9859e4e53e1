import ExcelJS from "exceljs";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createEmbedder } from "../../src/model/embedder.ts";
import { draftUpdates } from "../../src/proposals/draft.ts";
import { blankValues } from "../../src/register/changes.ts";
import { addSection } from "../../src/register/section-edits.ts";
import { writeChanges } from "../../src/register/write.ts";
import { embedProject } from "../../src/search/indexing.ts";
import { askReport, tick } from "../features/report-support.ts";
import { startEmbeddings } from "../stand-ins/embeddings.ts";
import { call, says } from "../stand-ins/model.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";
import { readerFor, startBotWithPages } from "../web/pages.ts";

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
const PAGES = ["", "?status=any&sort=changed", "?text=late+payment", "/R-1", "/Q-1", "/I-2", "/R-3", "/R-4"];

let bot;
let readAsClient;
let atlas;
let service;
let embedder;
beforeAll(async () => {
  service = await startEmbeddings();
  bot = await startBotWithPages({ model: true });
  bot.model.respondWith(() => says("That is all."));
  embedder = createEmbedder(service.settings, bot.services.limits, bot.services.log);
  bot.services.embedder = embedder;
  atlas = await sampleProject(bot);
  const today = bot.now;
  const item = (index) => ({
    title: `${WORDS[index % 8]} ${WORDS[(index * 3 + 1) % 8]}`,
    priority: ["high", "medium"][index % 2],
    due: `2027-03-0${(index % 3) + 7}`,
    owner: [atlas.pam, atlas.devon][index % 2],
  });
  const notes = [{ text: "Agreed on the call", visibility: "shared" }];
  const shared = SHARED.map((ref, index) => [
    ref,
    { ...item(index), notes, visibility: "shared", ...(ref === "Q-1" && { owner: atlas.cleo }) },
  ]);
  // These are stale by today, so a hidden review or note would show if it counted as an update.
  bot.now = new Date("2027-01-05T09:00:00Z");
  await atlas.seed(Object.fromEntries(shared.slice(0, 3)));
  bot.now = new Date("2027-03-05T09:00:00Z");
  await atlas.seed(Object.fromEntries(shared.slice(3)));
  await atlas.seed(Object.fromEntries(HIDDEN.map((ref, index) => [ref, item(index)])));
  for (const where of [atlas.client, "dm"]) await bot.say(atlas.pam, where, "digest Wednesday 9:00");
  await bot.db.digest.updateMany({ data: { lastDay: "2027-03-10" } });
  bot.now = today;
  await (await sampleProject(bot, { name: "Borealis" })).join(atlas.cleo, "client");
  readAsClient = await readerFor(bot, atlas.cleo);
});
afterAll(() => bot.close().then(service.close));

async function contentOf({ name, bytes }) {
  if (!name.endsWith(".xlsx")) return bytes.toString();
  const workbook = await new ExcelJS.Workbook().xlsx.load(bytes);
  return workbook.worksheets.map((sheet) => sheet.getSheetValues());
}

/** Makes today's digests due again, and returns those that reach the client. */
async function digests() {
  const { replies } = await bot.act(async () => {
    await bot.db.digest.updateMany({ data: { lastDay: "2027-03-03", coveredTo: null } });
    return tick(bot, bot.now);
  });
  const sentTo = (id) => replies.filter(({ channel }) => channel === id);
  return { replies: [...sentTo(atlas.client.id), ...sentTo(atlas.cleo.account)] };
}

/** The meeting's one message, as it stands after each press. */
async function review() {
  const { reply } = await bot.say(atlas.pam, atlas.client, "review");
  const replies = [{ ...reply }];
  for (const label of ["Skip", "Skip", "End review"]) {
    await bot.press(atlas.pam, reply, label);
    replies.push({ ...reply });
  }
  return { replies };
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
  await record("what's mine", () => bot.say(atlas.cleo, "dm", "what's mine"));
  await record("digests", digests);
  await record("review", review);
  got.report = await askReport(bot, atlas.pam, atlas.team, "report for client since 2027-03-01");
  for (const path of PAGES) got[`page ${path}`] = await readAsClient(`/p/${atlas.key}${path}`);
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
  const texts = (name) => before[name].seen.map(([text]) => text).join("\n");
  expect(texts("what's mine")).toMatch(/across 2 projects.*Q-1/s);
  expect(texts("digests")).toMatch(/weekly digest.*Stale.*1 item needs you/s);
  expect(texts("review")).toMatch(/1 of 13.*2 of 13.*3 of 13.*summary/s);
  expect(before.report.html).toContain("R-1");
  expect(before["page /R-1"].body).toContain("Agreed on the call");

  const property = fc.asyncProperty(
    fc.array(hiddenChange, { minLength: 12, maxLength: 20 }),
    async (changes) => {
      for (const change of changes) await applyHidden(change);
      expect(await everythingOutsidersGet()).toEqual(before);
    },
  );
  await fc.assert(property, { seed: 27, numRuns: 3, endOnFailure: true });

  await applyHidden({ ref: "R-3", visibility: "shared", status: "open" });
  const after = await everythingOutsidersGet();
  for (const name of ["open items", "digests", "review", "report", "page ", "page /R-3"]) {
    expect(after[name], name).not.toEqual(before[name]);
  }
});
