// Everything that an outsider can get. To cover a new surface, add a read of it.
//
// A read returns plain data, and must return the same again if only hidden data has changed in between.
import ExcelJS from "exceljs";
import { vi } from "vitest";
import { listItems } from "../../../src/register/items/items.ts";
import { mcpClient, restClient } from "../../api/client.ts";
import { askReport, tick } from "../../features/report-support.ts";
import { labels } from "../../support/conversation.ts";
import { officeParts, wordsOf } from "../../support/office.ts";
import { IN_PLAY } from "./world.ts";

const COMMANDS = [
  ...[
    "open items",
    "all risks",
    "overdue",
    "high priority issues",
    "mine",
    "unowned",
    "untriaged",
    "escalations",
  ],
  ...["r1", "r3", "r99", "find supplier late", "close r3", "close i1"],
  ...["items with Margin: zqx", "items with Workstream: zqf", "risks with exposure: over 1"],
  ...[
    "cr2",
    "m2",
    "all changes",
    "what do the approved changes add up to?",
    "which changes are waiting for a decision?",
    "when is M-2?",
    "which milestones have slipped?",
    "review intervals",
    "milestones",
    "lessons about supplier",
    "contingency",
    "what's blocking M-2?",
  ],
  ...[
    "items with cost: over 20k",
    "items with high estimate: over 1",
    "items with next review: after today",
    "who is away?",
  ],
  ...[
    "who has the most overdue?",
    "open items by type",
    "items by status",
    "risks by section",
    "items by Workstream",
  ],
  ...[
    "what's our total exposure?",
    "cost by type",
    "average age by owner",
    "how long do issues take to close?",
  ],
  ...[
    "which items are stale?",
    "what was closed this month?",
    "which risks have we accepted?",
    "issues raised per week",
  ],
  ...[
    "what did the log look like on 9 March?",
    "which risks were open on 9 March?",
    "what share of items are overdue?",
  ],
  ...[
    "heat map",
    "change log",
    "which risks are up for review next month?",
    "which risk has gone longest without an update?",
  ],
  ...["the supplier delivery came late for the cutover", "who changed R-1?"],
  ...["high risks on all my projects", "have we had supplier problems before?"],
  ...[
    "status",
    "status for the client",
    "status history",
    "chase everyone who's overdue",
    "who has answered",
  ],
];
const CALLS = [
  ["search_qris", { text: "late payment", show: false }],
  ["search_qris", { sort: "changed", changed: "since 2027-03-01", show: false }],
  ["search_qris", { type: "risk", sort: "score", show: false }],
  ["search_qris", { changed: "since 2027-03-10", owner: "Devon" }],
  ["search_qris", { section: "payment" }],
  ["get_qri", { ref: "R-1", show: false }],
  ["summarize_qris", { group_by: "owner", measure: "age", show: false }],
  ["summarize_qris", { group_by: "Margin", show: false }],
  ["summarize_qris", { filter: { type: "risk" }, measure: "cost", show: false }],
  ["summarize_qris", { all_projects: true }],
  ["get_project", {}],
  ["list_team", {}],
  ["search_sections", { text: "payment" }],
  ["create_qris", { items: [{ type: "issue", title: "Supplier late with payment" }] }],
  ["update_qris", { changes: [{ ref: "I-2", owner: "Spence" }] }],
];
const PAGES = [
  ...["", "?status=any&sort=changed", "?text=late+payment", "?field.Margin=zqx", "?sort=exposure"],
  ...["R-1", "I-2", "R-3", "R-99", ...IN_PLAY].map((ref) => `/${ref}`),
];

const API_PATHS = [
  ...["", "/items?limit=5", "/items?cursor=I-9", "/items?sort=changed", "/items?text=late+payment"],
  ...[
    "/items?field.Margin=zqx",
    "/items?sort=exposure",
    "/items?cost=over+20k",
    "/items/CR-2",
    "/items/M-2",
    "/items?changed_since=2027-03-10",
  ],
  ...["R-1", "R-3", "R-99", ...IN_PLAY].flatMap((ref) => [`/items/${ref}`, `/items/${ref}/history`]),
  ...["/summary?group_by=priority", "/summary?measure=exposure", "/summary?group_by=party&as_of=2027-03-09"],
  ...["/items?as_of=2027-03-09", "/items?stale=true", "/summary?measure=time_to_close&group_by=week"],
  ...["/items.csv", "/items.csv?text=supplier", "/history.csv"],
];

async function contentOf({ name, bytes }) {
  if (/\.(?:pptx|docx)$/.test(name)) return wordsIn(await officeParts(bytes));
  if (!name.endsWith(".xlsx")) return bytes.toString();
  const workbook = await new ExcelJS.Workbook().xlsx.load(bytes);
  return workbook.worksheets.map((sheet) => sheet.getSheetValues());
}

/** Every part that holds words. Their names are numbered across files, so they are left out. */
function wordsIn(parts) {
  return Object.values(parts).map(wordsOf).sort();
}

/** The replies that outsiders can read, place by place, and what the model was sent on the way. */
export async function shown(world, act) {
  const { requests } = world.bot.model;
  const asked = requests.length;
  const replies = (await act()).replies.filter(world.outsidersRead);
  const seen = replies
    .toSorted((one, other) => one.channel.localeCompare(other.channel))
    .map(async (reply) => [reply.text, labels(reply), reply.file && (await contentOf(reply.file))]);
  // The stand-in numbers its calls, and that number comes back in the next request.
  const sent = JSON.stringify(requests.slice(asked).map(({ body }) => body)).replace(/call_\d+_/g, "");
  return { seen: await Promise.all(seen), sent };
}

const saying = (who, where, line) => (world) =>
  shown(world, () => world.bot.say(world[who], world[where] ?? where, line));

export const READS = Object.fromEntries([
  ...COMMANDS.map((line) => [line, saying("pam", "client", line)]),
  ...PAGES.map((path) => [`page ${path}`, (world) => world.pageAsClient(`/p/${world.key}${path}`)]),
  ...CALLS.map(([tool, args]) => [
    `${tool} ${JSON.stringify(args)}`,
    (world) => shown(world, () => world.viaModel(world.pam, world.client, tool, args)),
  ]),
  ...API_PATHS.map((path) => [`api ${path}`, (world) => rest(world, `/projects/${world.key}${path}`)]),
  ...["/projects", "/items.csv", "/history.csv"].map((path) => [
    `api all ${path}`,
    (world) => rest(world, path),
  ]),
  [
    "why",
    async (world) => saying("pam", "client", `why did we go with ${(await world.item("D-2")).title}?`)(world),
  ],
  ["undo", undo],
  ["api proposals", restProposals],
  ["mcp", everyTool],
  ["the client's own list", saying("cleo", "team", "all items")],
  ["what's mine", saying("cleo", "dm", "what's mine")],
  ...[
    "export",
    "export csv",
    "export json",
    ...["slides", "word"].map((kind) => `report ${kind} since 2027-03-01`),
  ].map((line) => [line, (world) => fileFor(world, line)]),
  ["report", ({ bot, pam }) => askReport(bot, pam, "dm", "report for client since 2027-03-01")],
  ...["portfolio", "portfolio report", "portfolio export csv"].flatMap((line) => [
    [`${line}, in front of the client`, saying("pam", "client", line)],
    [`${line}, asked by the client`, saying("cleo", "dm", line)],
  ]),
  ["the client's own status", saying("cleo", "dm", "status")],
  ["the client's update as posted", (world) => shown(world, () => postUpdate(world))],
  ["a chase of the client", (world) => shown(world, () => chaseClient(world))],
  ["page of the portfolio", (world) => world.pageAsClient("/portfolio")],
  ["digests", (world) => shown(world, () => digests(world))],
  ["review", (world) => shown(world, () => review(world))],
]);

/** With a card waiting, as earlier reads leave one, "undo" would cancel that and read no history. */
async function undo(world) {
  const where = { status: "pending", audience: "external" };
  await world.bot.db.proposal.updateMany({ where, data: { status: "cancelled" } });
  return saying("pam", "client", "undo")(world);
}

async function rest({ bot, clientToken }, path, options) {
  const { status, body } = await restClient(bot, clientToken)(path, options);
  return { status, body };
}

/** A proposal's id is random. Its card goes to the client, and warns of duplicates. */
async function cardAnd(world, propose) {
  const { answer, replies } = await world.bot.act(async () => ({ answer: await propose() }));
  // A timer may send the team a reminder meanwhile.
  const text = replies
    .filter(world.outsidersRead)
    .map((reply) => reply.text)
    .join("\n");
  return [JSON.stringify(answer).replace(/"(?:id|proposal)":"[^"]*"/, ""), text];
}

async function restProposals(world) {
  const got = [];
  for (const body of [
    { kind: "create", items: [{ type: "issue", title: "Supplier late with payment" }] },
    { kind: "update", changes: [{ ref: "R-3", note: "Any news?" }] },
  ]) {
    got.push(await cardAnd(world, () => rest(world, `/projects/${world.key}/proposals`, { body })));
  }
  return got;
}

async function everyTool(world) {
  const mcp = await mcpClient(world.bot, world.clientToken, world.key);
  const got = [mcp.getInstructions(), await mcp.listTools()];
  const more = [["search_qris", {}], ...["R-3", ...IN_PLAY].map((ref) => ["get_qri", { ref }])];
  for (const [tool, args] of [...CALLS, ...more]) got.push(await cardAnd(world, () => mcp.call(tool, args)));
  await mcp.close();
  return got;
}

/** Teams sends a file by direct message, once the asker has accepted it. It is still made for the client. */
async function fileFor({ bot, pam, client }, line) {
  const before = bot.chat.messages.length;
  await bot.say(pam, client, line);
  const arrived = () => bot.chat.messages.slice(before).find(({ file }) => file)?.file;
  return contentOf(await vi.waitUntil(arrived, { timeout: 20_000, interval: 10 }));
}

/** Makes today's digests due again. */
async function digests({ bot, scope }) {
  await bot.db.digest.updateMany({
    where: { projectId: (await scope()).project.id },
    data: { timedAt: new Date("2027-03-01"), lastDay: "2027-03-03", coveredTo: null },
  });
  return tick(bot, bot.now);
}

/** The meeting's one message, as it stands after each press. */
async function review({ bot, pam, client }) {
  const earlier = (await bot.db.review.findMany()).map(({ id }) => id);
  const { reply } = await bot.say(pam, client, "review");
  const replies = [{ ...reply }];
  for (const label of ["Skip", "Skip", "End review"]) {
    await bot.press(pam, reply, label);
    replies.push({ ...reply });
  }
  // The next meeting would go on from where this one ended.
  await bot.db.review.deleteMany({ where: { id: { notIn: earlier } } });
  return { replies };
}

async function postUpdate({ bot, pam }) {
  const { reply } = await bot.say(pam, "dm", "status for the client");
  return bot.press(pam, reply, "Post to the client");
}

/** With words of the asker's own, which are the team's, and about one item that the client cannot see. */
async function chaseClient(world) {
  const { bot, pam } = world;
  await bot.db.chase.deleteMany();
  const open = (await listItems(bot.db, await world.scope(), { status: "open", sort: "oldest" })).items;
  const refs = ["shared", "internal"].map(
    (wanted) => open.find(({ visibility }) => visibility === wanted).ref,
  );
  const { reply } = await bot.say(pam, "dm", `nudge Cleo about ${refs.join(" and ")}: ${world.words("x")}`);
  return bot.press(pam, reply, "Approve");
}
