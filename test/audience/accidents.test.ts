// The ways in which internal text could reach a client without anyone choosing to share it.

import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { addMember } from "../../src/register/people/team.ts";
import { bindChannel } from "../../src/register/projects/projects.ts";
import { spell } from "../stand-ins/meter.ts";
import { approval } from "../support/approval.ts";
import { PLATFORMS } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";
import { readerFor, startBotWithPages } from "../web/pages.ts";

describe.each(PLATFORMS)("on %s", (platform) => {
  let bot;
  let atlas;
  beforeAll(async () => {
    bot = await startBotWithPages({ platform });
  });
  beforeEach(async () => {
    atlas = await sampleProject(bot);
    await atlas.seed({
      "R-1": { title: "We underbid", owner: atlas.devon },
      "I-1": { title: "UAT down", description: "Since Monday", visibility: "shared", owner: atlas.devon },
    });
  });
  afterEach(() => {
    vi.restoreAllMocks();
    expect(bot.chat.refused).toEqual([]);
  });
  afterAll(() => bot.close());

  const ask = async (text, user = atlas.pam, where = atlas.team) => (await bot.say(user, where, text)).reply;
  const edit = async (ref, user = atlas.pam) => (await bot.press(user, await ask(ref, user), "Edit")).form;
  const approve = (card, user = atlas.pam) => bot.press(user, card, approval(card));
  const step = async (ref, label) => (await bot.press(atlas.pam, await ask(ref), label)).reply;
  const errorOf = ({ form }) => Object.values(form.errors).join();
  const guest = () => bot.chat.addUser("Gus", { guest: true });
  const cardIn = ({ replies }) => replies.find(approval);
  const readBy = ({ replies }, id) =>
    replies.flatMap(({ channel, text }) => (channel === id ? [text] : [])).join("\n");

  describe("when the readers cannot be listed", () => {
    test("one failed lookup is tried again", async () => {
      bot.chat.fail({ on: "lookup", status: 500, channel: atlas.team.id });
      const card = await ask("risk: Key staff may leave");
      expect(card.channel).toBe(atlas.team.id);
      await approve(card);
      expect((await atlas.item("R-2")).visibility).toBe("internal");
    });

    test("the bot says so, and gives the whole answer by direct message", async () => {
      const outage = spell(bot.chat, { on: "lookup", status: 500, channel: atlas.team.id });
      for (const words of ["open risks", "r1"]) {
        const answer = await bot.say(atlas.devon, atlas.team, words);
        expect(readBy(answer, atlas.team.id)).toBe(
          "I could not check who reads this channel, so I've replied by direct message.",
        );
        expect(readBy(answer, atlas.devon.account)).toContain("We underbid");
      }
      const card = cardIn(await bot.say(atlas.devon, atlas.team, "risk: Key staff may leave"));
      expect(card.onlyFor).toBe(atlas.devon.account);
      await approve(card, atlas.devon);
      outage.end();
      expect((await atlas.item("R-2")).visibility).toBe("internal");
    });
  });

  describe("when a client reads a team channel", () => {
    const roleOf = async ({ account }) => {
      const person = { identities: { some: { account } } };
      return (await bot.db.member.findFirst({ where: { person } }))?.role;
    };
    const submitOnTeamCard = async (label, values) =>
      (await bot.press(atlas.pam, await ask("team"), label)).form.submit(values);
    const CLIENT = "Client: shared items only";
    const GRANTS = {
      async "Add as client"() {
        const request = await bot.press(atlas.newt, await ask("open risks", atlas.newt), "Ask for access");
        const card = request.replies.find(({ channel }) => channel === atlas.pam.account);
        return [atlas.newt, await bot.press(atlas.pam, card, "Add as client")];
      },
      async "Add person"() {
        return [atlas.newt, await submitOnTeamCard("Add person", { Account: atlas.newt, Role: CLIENT })];
      },
      async "Change role"() {
        return [atlas.tess, await submitOnTeamCard("Change role", { Person: "Tess (member)", Role: CLIENT })];
      },
      async "Link contact"() {
        await addMember(bot.db, await atlas.scope(), { name: "N. Ewt", role: "contact", identities: [] });
        return [atlas.newt, await submitOnTeamCard("Link contact", { Account: atlas.newt, Role: CLIENT })];
      },
    };

    test.each(Object.keys(GRANTS))("%s warns before it grants the role", async (way) => {
      const [person, { reply }] = await GRANTS[way]();
      expect(reply.text).toMatch(`Nothing is changed yet. ${person.name} can read`);
      expect(await roleOf(person)).not.toBe("client");
      await bot.press(atlas.pam, reply, "Make client anyway");
      expect(await roleOf(person)).toBe("client");
    });

    test("a typed grant warns only of someone who reads there, or may", async () => {
      const grant = async (user) =>
        (await bot.say(atlas.pam, atlas.team, `add @${user.name} as client`, { mentions: [user] })).text;
      expect(await grant(atlas.newt)).toContain("Newt can read");
      const other = bot.chat.addChannel("other", [atlas.pam]);
      const typed = { mentions: [atlas.cleo] };
      const ofCleo = async () =>
        readBy(await bot.say(atlas.pam, atlas.client, "add @Cleo as client", typed), atlas.pam.account);
      expect(await ofCleo()).toBe("Give Cleo a role on Atlas?");

      const place = { platform, workspace: bot.chat.workspace, channel: other.id };
      await bindChannel(bot.db, await atlas.scope(), place, false);
      const outage = spell(bot.chat, { on: "lookup", status: 500, channel: other.id });
      expect(await ofCleo()).toContain("I could not check whether Cleo can read");
      outage.end();
    });

    test("changes go on by direct message as internal, and the manager hears once how to mend it", async () => {
      await atlas.join(atlas.newt, "client");
      const raised = await bot.say(atlas.devon, atlas.team, "risk: Key staff may leave");
      expect(readBy(raised, atlas.team.id)).toBe("I've replied by direct message.");
      expect(readBy(raised, atlas.pam.account)).toMatch(
        /Outsiders can read.*Newt \(who is or was a client\).*Remove them from the channel/s,
      );
      await approve(cardIn(raised), atlas.devon);
      expect((await atlas.item("R-2")).visibility).toBe("internal");

      const listed = await bot.say(atlas.devon, atlas.team, "open risks");
      expect(listed.replies).toHaveLength(1);
      expect(listed.text).toContain("Limited view");
      expect(listed.text).not.toContain("underbid");
      expect((await ask("r1")).text).toContain("Limited view");
      for (const words of ["undo", "review"])
        expect((await ask(words)).text).toContain("in a direct message");

      await bot.chat.leave(atlas.team, atlas.newt);
      expect((await ask("open risks")).text).toContain("We underbid");
    });

    test("a form there is internal, and is not saved once the channel is the client's", async () => {
      await bot.chat.join(atlas.team, guest());
      const offer = (await bot.say(atlas.devon, atlas.team, "new issue")).replies.find(
        ({ channel }) => channel === atlas.team.id,
      );
      const open = async () => (await bot.press(atlas.devon, offer, "New issue")).form;
      const [first, second] = [await open(), await open()];
      expect(readBy(await first.submit({ Title: "Margin is gone" }), atlas.team.id)).not.toContain("Margin");
      expect((await atlas.item("I-2")).visibility).toBe("internal");

      const place = { platform, workspace: bot.chat.workspace, channel: atlas.team.id };
      await bindChannel(bot.db, await atlas.scope(), place, true);
      expect(errorOf(await second.submit({ Title: "Margin is gone" }))).toContain(
        "Who reads here has changed",
      );
    });
  });

  // No adapter has a part in these.
  describe.runIf(platform === "slack")("when an item changes under an open form or card", () => {
    test("text written for the team is not saved on an item that has been shared", async () => {
      const form = await edit("r1", atlas.devon);
      await approve(await step("r1", "Share"));
      expect(errorOf(await form.submit({ Description: "By 40%" }))).toContain("has since been shared");
      expect((await atlas.item("R-1")).description).toBeNull();
    });

    test("neither a form nor a card shares text that its sharer never saw", async () => {
      const [form, card] = [await edit("r1"), await step("r1", "Share")];
      await (await edit("r1", atlas.devon)).submit({ Description: "By 40%" });
      expect(errorOf(await form.submit({ Visibility: "Shared" }))).toContain("read what you would share");
      await approve(card);
      expect(card.text).toContain("Not saved");
      expect((await atlas.item("R-1")).visibility).toBe("internal");
    });

    test("a card made for the team is neither approved nor edited on to a shared item", async () => {
      const card = await ask("close r1 because we lied", atlas.devon);
      await approve(await step("r1", "Share"));
      await approve(card, atlas.devon);
      expect(card.text).toContain("Not saved");
      const pressed = await bot.press(atlas.devon, card, "Edit");
      expect(pressed.form?.values.Title).toBeUndefined();
      expect((await atlas.item("R-1")).status).toBe("open");
    });

    test("a card that shares shows every text that the client will get", async () => {
      const title = `${"Long title. ".repeat(11)}We lied`;
      await atlas.seed({ "I-2": { title, description: "Since May", response: "Restarted" } });
      expect((await step("i2", "Share")).text).toMatch(/We lied.*Since May.*Restarted/s);
    });

    test("a form that would share a note which it does not show makes a card that does", async () => {
      await atlas.seed({ "I-2": { notes: [{ text: "Agreed in May", visibility: "shared" }] } });
      const card = cardIn(await (await edit("i2")).submit({ Visibility: "Shared" }));
      expect(card.text).toMatch(/The client will read\s+Agreed in May/);
      expect((await atlas.item("I-2")).visibility).toBe("internal");
    });
  });

  test("the client's history starts at the latest sharing, and holds no replaced text", async () => {
    const readAsClient = await readerFor(bot, atlas.cleo);
    const page = async () => (await readAsClient(`/p/${atlas.key}/I-1`)).body;
    await (await edit("i1")).submit({ Title: "UAT is down", Priority: "Critical" });
    await (await edit("i1")).submit({ Description: "Their own fault" });
    expect((await ask("undo", atlas.pam, atlas.client)).text).not.toContain("Since Monday");
    await approve(await ask("undo"));
    const seen = (await page()) + (await ask("i1", atlas.cleo, "dm")).text;
    expect(seen).toMatch(/title edited.*priority \S+ → critical/s);
    expect(seen).not.toMatch(/Their own fault|UAT down/);

    await approve(await step("i1", "Unshare"));
    await approve(await step("i1", "Share"));
    expect(await page()).toContain("Since Monday");
    expect(await page()).not.toMatch(/Their own fault|UAT down|edited|→/);
    expect((await (await readerFor(bot, atlas.pam))(`/p/${atlas.key}/I-1`)).body).toContain(
      "Their own fault",
    );
  });

  describe("a lookup of readers is stale", () => {
    test("if a guest joined while it was under way", async () => {
      const adapter = bot.services.platforms[platform];
      const { readers } = adapter;
      vi.spyOn(adapter, "readers").mockImplementationOnce(async (place) => {
        const beforeTheJoin = await readers(place);
        await bot.chat.join(atlas.team, guest());
        return beforeTheJoin;
      });
      const shown = readBy(await bot.say(atlas.pam, atlas.team, "open risks"), atlas.team.id);
      expect(shown).toContain("Limited view");
      expect(shown).not.toContain("underbid");
    });

    test("if it is dated in the future", async () => {
      await ask("open risks");
      await bot.chat.join(atlas.team, guest());
      // As if the platform had sent no word of the join, and the clock had then been set back an hour.
      await bot.db.$executeRaw`
        UPDATE channel SET checked_at = now() + interval '1 hour' WHERE channel = ${atlas.team.id}`;
      const shown = readBy(await bot.say(atlas.pam, atlas.team, "open risks"), atlas.team.id);
      expect(shown).toContain("Limited view");
      expect(shown).not.toContain("underbid");
    });
  });
});
