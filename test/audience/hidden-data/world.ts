// A project for the hidden-data property, with a ledger of which words people have knowingly shared.
// The ledger goes by what was on a person's screen when they acted, and never asks the product's policy.
import { expect } from "vitest";
import { commit } from "../../../src/chat/turn/commit.ts";
import { personScope } from "../../../src/register/access/scope.ts";
import { setWatching } from "../../../src/register/items/watching.ts";
import { addField } from "../../../src/register/method/field-edits.ts";
import { draftChanges } from "../../../src/register/proposals/draft.ts";
import { newProposal } from "../../../src/register/proposals/proposal.ts";
import { propose } from "../../../src/toolkit/proposals/proposal-card.ts";
import { tokenFor } from "../../api/client.ts";
import { call } from "../../stand-ins/model.ts";
import { sampleProject } from "../../support/project.ts";
import { readerFor } from "../../web/pages.ts";

export const TOPICS = [
  "supplier",
  "late",
  "payment",
  "invoicing",
  "firewall",
  "cutover",
  "vendor",
  "delivery",
];
export const TYPES = [
  "question",
  "risk",
  "issue",
  "action",
  "decision",
  "assumption",
  "dependency",
  "milestone",
  "change",
  "lesson",
];

/** The items that moves act on: one of each type. Every other one starts shared. */
export const IN_PLAY = ["R-2", "Q-1", "A-1", "I-12", "D-1", "AS-1", "DP-1", "M-1", "CR-1", "L-1"];
/** These stay as they are, so that lists are capped and there is always something of each kind. */
export const ALWAYS_SHARED = ["R-1", "I-1", "I-2", "I-3", "I-4", "I-5", "Q-2", "A-2", "D-2", "AS-2", "DP-2"];
export const ALWAYS_HIDDEN = ["R-3", "I-11"];
/** Shared too, and only the moves of steering touch them. */
const STEERED = ["M-2", "CR-2"];

/** A secret or a card's id, whose random letters now and then spell a mark. */
const RANDOM = /(?<![\w-])(?:qri_)?[\w-]{24}(?![\w-])/g;

/** Every text holds a mark of its own: `f` for a field that can be shared, `n` for a note, `x` for never. */
export const marksIn = (anything) =>
  JSON.stringify(anything ?? "")
    .replace(RANDOM, "")
    .match(/zq[fnx]\d+/g) ?? [];

export async function createWorld(bot, dice) {
  const atlas = await sampleProject(bot);
  const guest = bot.chat.addUser("Gus", { guest: true });
  const knowing = new Set();
  const checked = new Map(bot.chat.messages.map((message) => [message, message.edits]));
  let written = 0;

  const world = {
    ...atlas,
    bot,
    guest,
    /** A channel that is connected to no project. */
    leads: bot.chat.addChannel(`${atlas.key}-leads`, [atlas.pam, atlas.devon, atlas.tess]),
    guestIsIn: false,
    tessIsClient: false,
    /** Forms that are open, and cards that wait, each as `{ user, ref }` with its `form` or `card`. */
    forms: [],
    cards: [],

    pick: (choices) => choices[dice.next().value % choices.length],

    /** A new text that nobody has seen. Its topics are common, so it competes in searches. */
    words: (kind = "f") => `${world.pick(TOPICS)} ${world.pick(TOPICS)} zq${kind}${++written}`,

    /** Records that someone chose to share these texts, of one kind. */
    share(texts, kind = "f") {
      for (const mark of marksIn(texts)) if (mark[2] === kind) knowing.add(mark);
    },

    isOutsider: ({ account }) =>
      [atlas.cleo, guest, world.tessIsClient && atlas.tess].some((user) => user?.account === account),

    outsidersRead({ channel, onlyFor }) {
      if (onlyFor) return world.isOutsider({ account: onlyFor });
      if (channel === world.leads.id) return world.tessIsClient;
      const exposed = world.guestIsIn || world.tessIsClient;
      return channel === atlas.client.id || (channel === atlas.team.id && exposed);
    },

    expectKnowing(got, what) {
      const leaked = marksIn(got).filter((mark) => !knowing.has(mark));
      expect(leaked, `never knowingly shared, but in ${what}`).toEqual([]);
    },

    /** Checks every message that has been posted or changed, by who can read it now. */
    checkMessages() {
      for (const message of bot.chat.messages) {
        if (checked.get(message) === message.edits) continue;
        checked.set(message, message.edits);
        if (world.outsidersRead(message)) world.expectKnowing(message.raw, `"${message.text}"`);
      }
    },

    /** Has the scripted model make one tool call for this person. */
    async viaModel(user, where, tool, args) {
      bot.model.script(call(tool, args));
      const answer = await bot.say(user, where, "kindly look into it");
      bot.model.script();
      return answer;
    },

    /** Saves a request as Pam's, made in her direct message and approved there. */
    async save(request) {
      const scope = await personScope(bot.db, atlas.pam.person.id, atlas.key, bot.now);
      const actor = { platform: bot.chat.name, workspace: bot.chat.workspace, account: atlas.pam.account };
      const origin = { ...bot.services, scope, actor, aliases: {} };
      const draft = { kind: "changes", changes: await draftChanges(origin, request), duplicates: [] };
      await commit(bot.services, [propose(bot.services, newProposal(origin, draft, "approved"))]);
      await bot.settle();
    },
  };

  await fill(world);
  await (await sampleProject(bot, { name: "Borealis" })).join(atlas.cleo, "client");
  return Object.assign(world, {
    clientToken: await tokenFor(bot, atlas.cleo, "propose"),
    pageAsClient: await readerFor(bot, atlas.cleo),
  });
}

async function fill(world) {
  const { bot, pam, devon, cleo } = world;
  const item = (ref, index, visibility) => {
    const values = {
      title: world.words(),
      description: world.words(),
      priority: ["high", "medium"][index % 2],
      due: `2027-03-0${(index % 3) + 7}`,
      owner: IN_PLAY.includes(ref) ? devon : [pam, devon][index % 2],
      assignee: ["Q-1", "I-2"].includes(ref) ? cleo : undefined,
      ...(/^(?:R|D|CR)-/.test(ref) && { response: world.words("x") }),
      ...(ref.startsWith("DP-") && { party: world.words() }),
      ...(ref.startsWith("D-") && { status: "proposed" }),
      ...(ref.startsWith("CR-") && { cost: 12_000, days: 10 }),
      visibility,
      notes: [visibility, "internal"].map((visibility) => ({ text: world.words("n"), visibility })),
    };
    if (visibility === "shared") {
      world.share([values.title, values.description, values.party]);
      world.share(values.notes[0], "n");
    }
    return [ref, values];
  };
  for (const [name, shared] of Object.entries({ Workstream: true, Margin: false })) {
    const editor = { limits: bot.services.limits, scope: await world.scope() };
    await bot.db.$transaction((db) =>
      addField({ ...editor, db }, { name, kind: "text", choices: [], shared }),
    );
  }
  const today = new Date("2027-03-10T10:00:00Z");
  const shared = [...ALWAYS_SHARED, ...STEERED].map((ref, index) => item(ref, index, "shared"));
  // These are stale by today, so a hidden review or note would show if it counted as an update.
  bot.now = new Date("2027-01-05T09:00:00Z");
  await world.seed(Object.fromEntries(shared.slice(0, 3)));
  bot.now = new Date("2027-03-05T09:00:00Z");
  await world.seed(
    Object.fromEntries([
      ...shared.slice(3),
      ...ALWAYS_HIDDEN.map((ref, index) => item(ref, index, "internal")),
      ...IN_PLAY.map((ref, index) => item(ref, index, ["internal", "shared"][index % 2])),
    ]),
  );
  bot.now = today;
  // The client follows everything, even what is hidden from them, as if they had watched it while it was shared.
  for (const { person } of [cleo, world.tess]) {
    const theirs = await personScope(bot.db, person.id, world.key, bot.now);
    for (const one of await world.items()) await setWatching(bot.db, theirs, one, true);
  }
  for (const line of ["alerts here", "reminders on"]) await bot.say(pam, world.team, line);
  for (const where of [world.client, "dm"]) await bot.say(pam, where, "digest Wednesday 9:00");
}
