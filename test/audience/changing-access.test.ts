import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { commit } from "../../src/chat/turn/commit.ts";
import { issueToken } from "../../src/register/access/tokens.ts";
import { historyRows } from "../../src/register/items/history-rows.ts";
import { addMember } from "../../src/register/people/team.ts";
import { backUp } from "../../src/storage/backup/back-up.ts";
import { restore } from "../../src/storage/backup/restore.ts";
import { restClient, SECRET, tokenFor } from "../api/client.ts";
import { PLATFORMS } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { testDatabase } from "../support/database.ts";
import { sampleProject } from "../support/project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { readerFor, startBotWithPages } from "../web/pages.ts";

const DAY_MS = 86_400_000;

describe.each(PLATFORMS)("on %s", (platform) => {
  let bot;
  const onTeams = platform === "teams";
  let admin;
  /** For what no adapter has a part in. */
  const once = test.runIf(platform === "slack");
  function env(chat) {
    admin = chat.addUser("Adi");
    return { QRI_AUDIENCE_SECONDS: "0", QRI_ADMINS: `${chat.workspace}/${admin.account}` };
  }
  beforeAll(async () => {
    bot = await startBotWithPages({ platform, env });
  });
  afterAll(() => bot.close());

  async function project() {
    const atlas = await sampleProject(bot);
    await atlas.seed({ "R-1": { title: "Margin is thin" } });
    return atlas;
  }
  const statusWith = async (token) => (await restClient(bot, token)("/projects")).status;
  const inChannel = ({ replies }) => replies.flatMap(({ onlyFor, text }) => (onlyFor ? [] : text)).join();

  /** Runs schedules `days` later, as two workers at once. Returns a function that gives what someone was sent. */
  async function later(days, ...ids) {
    const before = bot.chat.messages.length;
    bot.now = new Date(bot.now.getTime() + days * DAY_MS);
    const schedules = bot.services.features.flatMap(({ schedules = [] }) => schedules);
    for (const id of ids) {
      const { run } = schedules.find((one) => one.id === id);
      await Promise.all([1, 2].map(async () => commit(bot.services, await run(bot.services))));
    }
    await bot.settle();
    return (user) => bot.chat.messages.slice(before).filter(({ channel }) => channel === user.account);
  }

  /** Each minute's run asks about some accounts, so this one's turn may take several. */
  async function askGraphAbout({ account }, deactivated) {
    await later(2);
    await expect
      .poll(
        async () => {
          await later(0, "renew-profiles");
          return bot.services.db.identity.findFirst({ where: { account } });
        },
        { timeout: 30_000 },
      )
      .toMatchObject({ deactivated });
  }

  async function becomeGuest(user) {
    if (onTeams) bot.chat.tenant.users.get(user.account).guest = true;
    else await bot.chat.changeUser(user, { is_restricted: true });
  }

  once("a token lasts 90 days, and its holder is asked once to renew it", async () => {
    const { devon } = await project();
    const token = await tokenFor(bot, devon);
    await bot.say(devon, "dm", "mute");
    expect((await later(82, "token-reminders"))(devon)).toEqual([]);
    const reminders = (await later(2, "token-reminders"))(devon);
    expect(reminders.map(labels)).toEqual([["Renew", "Revoke"]]);
    expect(await statusWith(token)).toBe(200);
    expect((await later(6, "token-reminders"))(devon)).toEqual([]);
    expect(await statusWith(token)).toBe(401);

    await bot.press(devon, reminders[0], "Renew");
    expect((await later(89, "token-reminders"))(devon)).toHaveLength(1);
    expect(await statusWith(token)).toBe(200);
  });

  once("a secret that nobody hides is hidden after a day", async () => {
    const { devon } = await project();
    const { reply } = await bot.say(devon, "dm", "token new");
    const [token] = SECRET.exec(reply.text);
    await later(0, "hide-secrets");
    expect(reply.text).toContain(token);
    await bot.db.$executeRaw`UPDATE card SET created_at = created_at - interval '25 hours'`;
    await later(0, "hide-secrets");
    expect([reply.text.includes(token), reply.edits, await statusWith(token)]).toEqual([false, 1, 200]);
  });

  test.skipIf(onTeams)(
    "the operator's token for someone from another organisation reaches them",
    async () => {
      const { key, scope } = await project();
      const pat = bot.chat.addUser("Pat", { team: "T0OTHER" });
      const actor = { platform, workspace: "T0OTHER", account: pat.account };
      await addMember(bot.db, await scope(), { name: "Pat", role: "client", identities: [actor] });
      const { token, secret } = await issueToken(
        { ...bot.services, now: bot.now, actor },
        { power: "propose" },
      );
      expect(token.actor).toMatchObject({ workspace: bot.chat.workspace, home: "T0OTHER" });
      const body = { kind: "create", items: [{ type: "issue", title: "Build fails" }] };
      const sent = await bot.act(() => restClient(bot, secret)(`/projects/${key}/proposals`, { body }));
      expect((await bot.press(pat, sent.reply, "Approve")).status).toBe(200);
      expect(sent.reply.text).toContain("Saved");
    },
  );

  test("another project's client is an outsider until they are given a role here", async () => {
    const [atlas, other] = [await project(), await project()];
    await bot.chat.join(atlas.team, other.cleo);
    const asked = await bot.say(atlas.devon, atlas.team, "R-1");
    expect(inChannel(asked)).not.toContain("Margin");
    expect(asked.text).toContain("Cleo (who is or was a client)");
    // As after the deletion of their project.
    await bot.db.member.deleteMany({ where: { personId: other.cleo.person.id } });
    expect(inChannel(await bot.say(atlas.devon, atlas.team, "R-1"))).not.toContain("Margin");
    await atlas.join(other.cleo, "viewer");
    expect(inChannel(await bot.say(atlas.devon, atlas.team, "R-1"))).toContain("Margin");
  });

  test("a member who becomes a guest has no access until a manager confirms it", async () => {
    const { pam, devon, key, scope } = await project();
    const [api, page] = [restClient(bot, await tokenFor(bot, devon)), await readerFor(bot, devon)];
    const reads = async () => [
      (await bot.say(devon, "dm", "R-1")).text.includes("Margin"),
      (await api(`/projects/${key}/items/R-1`)).status === 200,
      (await page(`/p/${key}/R-1`)).status === 200,
    ];
    expect(await reads()).toEqual([true, true, true]);
    const before = bot.chat.messages.length;
    await becomeGuest(devon);
    expect(await reads()).toEqual([false, false, false]);

    await later(0, "team-checks");
    const questions = bot.chat.messages.slice(before).filter(({ channel }) => channel === pam.account);
    expect(questions.map(labels)).toEqual([["Keep as member", "Make client", "Take off the team"]]);
    const team = await bot.say(pam, "dm", "team");
    await bot.press(pam, questions[0], "Keep as member");
    expect((await bot.press(pam, team.reply, "Make client")).text).toContain("already settled");
    await later(2, "renew-profiles");
    expect(await reads()).toEqual([true, true, true]);
    const changes = (await historyRows(bot.db, await scope())).filter(
      ({ field, before }) => field === "role" && before,
    );
    expect(changes.toSorted((one, other) => one.after.localeCompare(other.after))).toMatchObject([
      { subject: "Devon", before: "member", after: "held, as a guest" },
      { who: "Pam", subject: "Devon", before: "held, as a guest", after: "member" },
    ]);
  });

  test("the daily check finds a guest who never writes, and admins hear if that was the only manager", async () => {
    const { pam, team, key } = await project();
    const api = restClient(bot, await tokenFor(bot, pam));
    await bot.chat.join(team, admin);
    await bot.say(pam, team, "R-1");
    await (onTeams ? becomeGuest(pam) : bot.chat.unheard(() => becomeGuest(pam)));
    const before = bot.chat.messages.length;
    await later(2, "renew-profiles", "team-checks");
    expect((await api(`/projects/${key}/items/R-1`)).status).toBe(404);
    expect(bot.chat.messages.slice(before)).toMatchObject([
      { channel: admin.account, text: expect.stringContaining(key) },
    ]);
  });

  test.runIf(onTeams)(
    "a reader who may be a guest makes a channel unknown until a manager says who they are",
    async () => {
      const { pam, devon, team } = await project();
      const uma = bot.chat.addUser("Uma", { roster: { userRole: undefined } });
      const vic = bot.chat.addUser("Vic", { roster: { tenantId: undefined } });
      for (const user of [uma, vic]) await bot.chat.join(team, user);
      const ask = () => bot.say(devon, team, "R-1");
      const first = await ask();
      expect(inChannel(first)).toMatch(/^I could not check who reads this channel[^,]*,[^,]*$/);
      const question = first.replies.find(({ channel }) => channel === pam.account);
      expect(question.text).toMatch(/Uma.*Vic/s);
      expect((await ask()).replies.filter(({ channel }) => channel === pam.account)).toEqual([]);

      await bot.press(pam, question, "Colleague: make viewer");
      expect(inChannel(await ask())).not.toContain("Margin");
      await bot.press(pam, question, "Outsider: make client");
      expect(inChannel(await ask())).toContain("Limited view");
      await bot.chat.leave(team, vic);
      expect(inChannel(await ask())).toContain("Margin");
    },
  );

  once(
    "after a restore, sessions have ended, tokens need a new secret, and managers check their team",
    async () => {
      const { pam, devon, key } = await project();
      const [token, page] = [await tokenFor(bot, devon), await readerFor(bot, devon)];
      const path = join(scratchFolder(), "qri.backup");
      await backUp(bot.database.pool, path);
      const target = await testDatabase({ changesSchema: true });
      const restored = await restore(path, async () => ({ pool: target.pool, close: async () => {} }));
      expect(restored.access.find((one) => one.key === key).people).toContainEqual({
        name: "Devon",
        role: "member",
      });
      const before = bot.chat.messages.length;
      await bot.moveTo(target);

      expect([await statusWith(token), (await page("/p")).status]).toEqual([401, 401]);
      await later(0, "team-checks", "token-reminders");
      const sentTo = (user) =>
        bot.chat.messages.slice(before).filter(({ channel }) => channel === user.account);
      expect(sentTo(pam)).toMatchObject([{ text: expect.stringMatching(/check its team.*Devon/s) }]);
      const [fresh] = SECRET.exec((await bot.press(devon, sentTo(devon)[0], "New secret")).text);
      expect([await statusWith(token), await statusWith(fresh)]).toEqual([401, 200]);
      const { form } = await bot.press(pam, sentTo(pam)[0], "Remove");
      await form.submit({ Person: "Devon (member)" });
      expect((await restClient(bot, fresh)(`/projects/${key}`)).status).toBe(404);
    },
  );

  test("a deactivated account's session ends, and does not come back with the account", async () => {
    if (onTeams) await bot.restart("all", { TEAMS_GRAPH_URL: bot.chat.url });
    const { devon } = await project();
    const page = await readerFor(bot, devon);
    expect((await page("/p")).status).toBe(200);
    for (const off of [true, false]) {
      if (onTeams) bot.chat.tenant.users.get(devon.account).standing = off ? "disabled" : undefined;
      else await bot.chat.changeUser(devon, { deleted: off });
      if (onTeams) await askGraphAbout(devon, off);
      expect((await page("/p")).status).toBe(401);
    }
    expect((await (await readerFor(bot, devon))("/p")).status).toBe(200);
  });

  test.runIf(onTeams)("Microsoft Graph settles what a roster leaves out", async () => {
    await bot.restart("all", { TEAMS_GRAPH_URL: bot.chat.url });
    const { devon, team } = await project();
    const roster = { userRole: undefined, userPrincipalName: undefined };
    await bot.chat.join(team, bot.chat.addUser("Uma", { roster }));
    expect(inChannel(await bot.say(devon, team, "R-1"))).toContain("Margin");
    await bot.chat.join(team, bot.chat.addUser("Gus", { roster, guest: true }));
    expect(inChannel(await bot.say(devon, team, "R-1"))).toContain("Limited view");
  });
});
