// The whole bot in a tenant where the app was added to a team, and nobody has added it for themselves.
import { randomUUID } from "node:crypto";
import { afterAll, afterEach, beforeEach, describe, expect, test } from "vitest";
import { tick } from "../features/report-support.ts";
import { grantsOf } from "../stand-ins/teams-manifest.ts";
import { startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";

const DAY = 86_400_000;
const bot = await startBot({
  platform: "teams",
  env: (chat) => ({ PUBLIC_URL: "https://qri.example.com", TEAMS_GRAPH_URL: chat.url }),
});
const teams = bot.chat;
const { tenant } = teams;
const ask = (text, where = atlas.team) => bot.say(atlas.pam, where, text);
const chatOf = (user, { replies }) => replies.filter(({ channel }) => channel === user.account);
const edit = async (ref) => (await bot.press(atlas.pam, (await ask(ref)).reply, "Edit")).form;
let atlas;

/** Pam's message in her own chat, as Teams would write it. */
const write = (fields) =>
  bot.act(() => teams.deliver(teams.activity(atlas.pam, "dm", { type: "message", ...fields })));

beforeEach(async () => {
  tenant.teamId = `19:${randomUUID()}@thread.tacv2`;
  atlas = await sampleProject(bot);
  await atlas.seed({ "R-1": { title: "Margin erosion", owner: atlas.devon, likelihood: 1, impact: 1 } });
});
afterEach(() => expect(teams.refused).toEqual([]));
afterAll(() => bot.close());

describe("personal chats", () => {
  test("a file, a sign-in link and a notice all arrive", async () => {
    const exported = await ask("export");
    expect(exported.text).toMatch(/offered you \S+xlsx by direct message. Press Allow/);
    await expect
      .poll(() => teams.messages.at(-1).file?.name ?? teams.messages.at(-2).file?.name)
      .toMatch(/xlsx$/);
    expect(chatOf(atlas.pam, await ask("sign in")).map(labels)).toEqual([["Sign in"]]);
    const assigned = await (await edit("R-1")).submit({ Owner: "Tess" });
    expect(chatOf(atlas.tess, assigned)).toHaveLength(1);
  });

  test("someone who has never been seen is found in the roster of their project's channel", async () => {
    const { form } = await bot.press(atlas.pam, (await ask("R-1", "dm")).reply, "Edit");
    expect(await bot.db.teamsAddress.count({ where: { account: atlas.tess.account } })).toBe(0);
    expect(chatOf(atlas.tess, await form.submit({ Owner: "Tess" }))).toHaveLength(1);
  });

  test("someone from another tenant cannot be sent a file, and is told so", async () => {
    const partner = await atlas.join(teams.addUser("Pat", { home: "other" }), "manager");
    await teams.join(atlas.client, partner);
    await atlas.seed({ "I-1": { title: "Late parts", visibility: "shared" } });
    const { text } = await bot.say(partner, atlas.client, "export");
    expect(text).toContain("could not message you privately");
    expect(text).not.toMatch(/sent you|offered you/);
  });

  test("a private reply shows in the thread to one person, or failing that in their chat", async () => {
    const { thread, replies } = await ask("mute");
    expect(replies).toMatchObject([{ channel: atlas.team.id, thread, onlyFor: atlas.pam.account }]);
    tenant.takesTargeted = false;
    expect((await ask("unmute")).replies).toMatchObject([{ channel: atlas.pam.account }]);
    tenant.takesTargeted = true;
  });
});

describe("channels", () => {
  test.each(["private", "shared"])(
    "a %s channel is offered set-up once, when the app is added to it",
    async (kind) => {
      const channel = teams.addChannel(kind, [atlas.pam, atlas.devon], { [kind]: true, hasApp: false });
      const offer = await bot.invite(atlas.pam, channel);
      expect(offer.replies).toMatchObject([
        { channel: channel.id, text: expect.stringContaining("Which project") },
      ]);
      expect((await offer.again()).replies).toEqual([]);

      const { form } = await bot.press(atlas.pam, offer.reply, "Connect a project");
      const answer = kind === "private" ? "No: show everything here" : "Yes: show only shared items here";
      await form.submit({ "Do clients or other outsiders read this channel?": answer });
      const inChannel = (await ask("R-1", channel)).replies.filter(({ onlyFor }) => !onlyFor);
      expect(inChannel.some(({ text }) => text.includes("Margin"))).toBe(kind === "private");

      await bot.act(() => teams.uninstall(atlas.pam, channel));
      expect((await ask("channels", "dm")).text.match(/Stopped/g)).toHaveLength(1);
    },
  );

  test("a guest who joins the team counts at once in each of its channels", async () => {
    expect((await ask("R-1")).text).toContain("Margin");
    const guest = teams.addUser("Gus", { guest: true });
    tenant.channels.get(atlas.team.id).members.push(guest.account);
    await teams.update(atlas.client, {
      membersAdded: [{ id: "29:gus" }],
      channelData: { eventType: "teamMemberAdded" },
    });
    expect((await ask("R-1")).replies.filter(({ onlyFor, text }) => !onlyFor && /Margin/.test(text))).toEqual(
      [],
    );
  });

  const nextWeek = () => tick(bot, new Date(bot.now.getTime() + 7 * DAY).toISOString());
  const event = (eventType, where = atlas.team) => teams.update(where, { channelData: { eventType } });
  const unheard = (change) => Object.assign(tenant.channels.get(atlas.team.id), change) && {};

  test.each([
    ["the app leaves the team", () => teams.uninstall(atlas.pam, atlas.client), /removed from \S+-team/, 0],
    ["that event is missed", () => unheard({ hasApp: false }), /removed from \S+-team/, 0],
    ["the team is archived", () => event("teamArchived", atlas.client), /-team was archived/, 0],
    [
      "the channel is deleted",
      () => unheard({ deleted: true }) && event("channelDeleted"),
      /-team was deleted/,
      0,
    ],
    ["the channel is archived", () => unheard({ closed: true }), /-team is archived or closed to bots/, 1],
  ])("when %s, the digest stops and a manager is told once", async (_, lose, news, failures) => {
    await Promise.all([bot.db.digest.deleteMany(), bot.db.outbox.deleteMany()]);
    await ask("digest on");
    // Once the app has left the team, Teams lets it write only to those who have it in a chat of their own.
    await ask("help", "dm");
    const told = [await bot.act(lose), await nextWeek(), await nextWeek()];
    const notices = told.flatMap((one) => chatOf(atlas.pam, one)).map(({ text }) => text);
    expect(
      notices.filter((text) => news.test(text)),
      notices.join("\n"),
    ).toHaveLength(1);
    expect(told.flatMap(({ replies }) => replies).filter(({ channel }) => channel === atlas.team.id)).toEqual(
      [],
    );
    const failedThere = { status: "failed", conversation: { contains: atlas.team.id } };
    expect(await bot.db.outbox.count({ where: failedThere })).toBe(failures);
    expect((await ask("channels", "dm")).text).toMatch(/-team\nStopped: /);
  });

  test("`channels` shows names, follows a rename, and shows a channel that is back", async () => {
    await ask("help");
    await ask("help", atlas.client);
    await bot.act(() => teams.uninstall(atlas.pam, atlas.client));
    await bot.invite(atlas.pam, atlas.client);
    await bot.act(() => event("teamArchived").then(() => event("teamUnarchived")));
    const channel = { id: atlas.team.id, name: "Payments" };
    await teams.update(atlas.team, { channelData: { eventType: "channelRenamed", channel } });
    const { text } = await ask("channels", "dm");
    expect(text).toContain("Payments");
    expect(text).toContain(atlas.client.name);
    expect(text).not.toMatch(/Stopped|19:/);
  });
});

describe("messages", () => {
  const quoting = (preview, words) =>
    write({
      text: `<quoted messageId="1"/>\n${words}`,
      entities: [{ type: "quotedReply", quotedReply: { messageId: "1", preview } }],
    });

  test('a quoted reply is answered, and its quoted words serve "log this"', async () => {
    expect((await quoting("Anything?", "open risks")).text).toContain("Margin erosion");
    const offer = await quoting("UAT is down", "log this as an issue");
    await (await bot.press(atlas.pam, offer.reply, "Open the form")).form.submit();
    expect(await atlas.item("I-1")).toMatchObject({
      title: "UAT is down",
      sourceUrl: expect.stringContaining("/1?"),
    });
    expect((await quoting(undefined, "log this")).text).toContain("I was not shown the words");
  });

  test("a link and an emoji that are only in the HTML reach the register", async () => {
    const content =
      '<p>risk: <a href="https://x.test/plan">Cutover plan</a> is unsigned <emoji alt="🔥"></emoji></p>';
    const card = await write({
      text: "risk: Cutover plan is unsigned",
      attachments: [{ contentType: "text/html", content }],
    });
    await bot.press(atlas.pam, card.reply, "Approve");
    expect(JSON.stringify(await atlas.item("R-2"))).toMatch(
      /https:\/\/x.test\/plan.*🔥|🔥.*https:\/\/x.test\/plan/,
    );
  });

  test("Log as QRI fills its form from an alert that is only a card", async () => {
    const body = ["Disk full", "db-1 has 1% left"].map((text) => ({ type: "TextBlock", text }));
    const attachments = [
      { contentType: "application/vnd.microsoft.card.adaptive", content: JSON.stringify({ body }) },
    ];
    const { form } = await bot.capture(atlas.pam, atlas.team, "", { attachments });
    expect(form.values).toMatchObject({ Title: "Disk full", Description: "Disk full\ndb-1 has 1% left" });
  });
});

test("on a project with 1,000 people and 500 sections, any can be chosen, and each can be emptied", async () => {
  const projectId = (await atlas.scope()).project.id;
  await bot.db.$executeRaw`
    WITH made AS (INSERT INTO person (id, name)
      SELECT gen_random_uuid(), 'Person ' || n FROM generate_series(1, 1000) AS n RETURNING id)
    INSERT INTO member (project_id, person_id, role) SELECT ${projectId}::uuid, id, 'contact' FROM made`;
  const sections = Array.from({ length: 500 }, (_, index) => ({ projectId, name: `Area ${index + 1}` }));
  await bot.db.section.createMany({ data: sections });

  const chosen = { Owner: "Person 999", Assignee: "Person 1", Section: "Area 99" };
  await bot.press(atlas.pam, (await (await edit("R-1")).submit(chosen)).reply, "Approve");
  const form = await edit("R-1");
  expect(form.values).toMatchObject(chosen);
  await form.submit({ Owner: null, Section: null, Likelihood: null, Impact: null });
  expect(await atlas.item("R-1")).toMatchObject({
    owner: null,
    section: null,
    likelihood: null,
    impact: null,
  });
});

test("a disabled or deleted account is noticed within a day, and its items are offered for hand-over", async () => {
  const partner = await atlas.join(teams.addUser("Pat", { home: "other" }), "client");
  const due = [atlas.devon, atlas.tess, atlas.spence, partner].map(({ account }) => account);
  await bot.db.identity.updateMany({
    where: { account: { notIn: due } },
    data: { askedAt: new Date("2100-01-01") },
  });
  await bot.db.identity.updateMany({ where: { account: { in: due } }, data: { askedAt: null } });
  tenant.users.get(atlas.devon.account).standing = "disabled";
  tenant.users.get(atlas.tess.account).standing = "deleted";
  await bot.services.platforms.teams.renewProfiles();

  const { text, reply } = await ask("team");
  expect(text.match(/\w+(?= \(deactivated\))/g).sort()).toEqual(["Devon", "Tess"]);
  expect(labels(reply)).toContain("Hand over");
  expect((await (await edit("R-1")).submit({ Owner: "Tess (deactivated)" })).text).toContain(
    "is deactivated",
  );
});

test("the manifest grants all that a day's work needs, and nothing more", async () => {
  tenant.needed.clear();
  await ask("export");
  await bot.capture(atlas.pam, atlas.team, "Log me");
  await ask("help", teams.addChannel("chat", [atlas.pam], { group: true }));
  await bot.invite(atlas.pam, teams.addChannel("private", [atlas.pam], { private: true }));
  await ask("help", "dm");
  expect([...tenant.needed].sort()).toEqual([...grantsOf()].sort());
});
