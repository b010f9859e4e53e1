import { describe, expect, test } from "vitest";
import { ChatEvent } from "../../src/chat/events.ts";
import { startAdapter } from "./adapter.ts";

const { teams, heard, ada, ben, channel } = await startAdapter();

/** A message that mentions the bot, with other fields on top. */
function mentioning(user, where, fields = {}) {
  const bot = { type: "mention", text: "<at>QRI</at>", mentioned: { id: `28:${teams.settings.appId}` } };
  return teams.activity(
    user,
    where,
    { type: "message", text: "<at>QRI</at> hi", entities: [bot], ...fields },
    "1",
  );
}

describe("messages", () => {
  test("a mention says who wrote what, where, and how to find it again", async () => {
    const { thread } = await teams.say(ada, channel, "R&D <needs> this");
    const [event] = heard.receive;
    expect(ChatEvent.parse(event)).toMatchObject({
      kind: "message",
      text: "R&D <needs> this",
      files: [],
      actor: { workspace: teams.workspace, account: ada.account, name: "Ada", timeZone: "Europe/Lisbon" },
      place: { kind: "channel", channel: channel.id, thread, route: { serviceUrl: teams.serviceUrl } },
    });
    expect(decodeURIComponent(event.link)).toContain(`/l/message/${channel.id}/${thread}?`);
  });

  test("a redelivery has the same id, and the same message id in another chat does not", async () => {
    await (await teams.deliver(mentioning(ada, channel, { id: "7" }))).again();
    await teams.deliver(mentioning(ada, "dm", { id: "7" }));
    const [first, repeated, other] = heard.receive.map(({ id }) => id);
    expect(repeated).toBe(first);
    expect(other).not.toBe(first);
  });

  test("a personal chat is the person's direct message", async () => {
    await teams.say(ben, "dm", "hello");
    expect(heard.receive[0].place).toMatchObject({ kind: "dm", channel: ben.account });
  });

  test.each(["groupChat", "unheard of"])(
    "a %s whose id starts a: is no direct message",
    async (conversationType) => {
      const conversation = { id: "a:1x", conversationType, tenantId: teams.workspace };
      await teams.deliver(mentioning(ada, "dm", { conversation }));
      expect(heard.receive[0].place).toMatchObject({ kind: "group", channel: "a:1x" });
      expect(heard.receive[0].place.thread).toBeUndefined();
    },
  );

  test("someone from another tenant is heard in a shared channel, and known by their home", async () => {
    const shared = teams.addChannel("with the client", [ada], { shared: true });
    await teams.deliver(mentioning(ben, shared, { channelData: { tenant: { id: "client" } } }));
    expect(heard.receive).toMatchObject([
      { place: { shared: true }, actor: { workspace: teams.workspace, home: "client" } },
    ]);
  });

  test.each([
    ["a message with no mention", { entities: [] }],
    ["an edit", { type: "messageUpdate", channelData: { eventType: "editMessage" } }],
    ["another bot's message", { from: { id: "28:other", aadObjectId: "other" } }],
    ["an anonymous person's message", { from: { id: "29:anonymous" } }],
  ])("%s is acknowledged and dropped", async (_, fields) => {
    expect((await teams.deliver(mentioning(ada, channel, fields))).status).toBe(200);
    expect(heard.receive).toEqual([]);
  });
});

describe("mentions of other people", () => {
  test("namesakes stay in the text, each with their own object id", async () => {
    const sams = [teams.addUser("Sam O'Neil"), teams.addUser("Sam O'Neil")];
    const where = teams.addChannel("namesakes", [ada, ...sams]);
    await teams.say(ada, where, "assign R-3 to @Sam O'Neil and R-4 to @Sam O'Neil", { mentions: sams });
    const [{ text, mentions }] = heard.receive;
    expect(mentions.map(({ identity }) => identity.account)).toEqual(sams.map(({ account }) => account));
    expect(text).toBe(`assign R-3 to ${mentions[0].marker} and R-4 to ${mentions[1].marker}`);
  });

  test("when the lookup fails, the message is kept and the mention reads as a name", async () => {
    teams.fail({ on: "lookup", status: 503 });
    await teams.say(ada, channel, "assign R-3 to @Ben", { mentions: [ben] });
    expect(heard.receive).toMatchObject([{ text: "assign R-3 to @Ben", mentions: [] }]);
  });
});

describe("changes to a channel", () => {
  test("an installation is one invitation, though Teams reports it twice", async () => {
    await teams.invite(ada, channel);
    expect(heard.receive).toMatchObject([
      { kind: "invited", actor: { account: ada.account }, place: { channel: channel.id, thread: undefined } },
    ]);
  });

  test("joining, leaving and sharing each say that the readers changed", async () => {
    const where = teams.addChannel("changing", [ada]);
    await teams.join(where, ben);
    await teams.deliver(
      teams.activity(ada, where, { type: "conversationUpdate", membersRemoved: [{ id: "29:x" }] }),
    );
    await teams.share(where);
    expect(heard.channelChanged.map(({ kind, place }) => [kind, place.channel, place.shared])).toEqual([
      ["readers", where.id, undefined],
      ["readers", where.id, undefined],
      ["readers", where.id, true],
    ]);
  });
});
