// Messages in the shapes that Slack's clients and other apps really send.
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { cardOf, startAdapter } from "./adapter.ts";

let now = 0;
const adapter = await startAdapter({ now: () => now });
const { slack, heard, platform } = adapter;
const ana = slack.addUser("Ana");
const team = slack.addChannel("team", [ana]);

const rich = (...elements) => ({ type: "rich_text", elements: [{ type: "rich_text_section", elements }] });
const words = (text) => ({ type: "text", text });
const plain = (text) => ({ type: "plain_text", text });
const mrkdwn = (text) => ({ type: "mrkdwn", text });
const PLAN = "https://docs.invalid/plan";

afterEach(() => {
  adapter.reset();
  expect(slack.refused).toEqual([]);
});
afterAll(() => adapter.close());

async function said(fields, text = "") {
  await slack.say(ana, "dm", text, { fields });
  return heard.at(-1);
}

async function captured(message) {
  await slack.capture(ana, team, { text: "", bot_id: "B0ALERTS", ...message });
  return heard.at(-1).text;
}

test("an emoji arrives as its character, and a workspace's own as its name", async () => {
  const emoji = [
    { type: "emoji", name: "fire", unicode: "1f525" },
    { type: "emoji", name: "+1", unicode: "1f44d-1f3fd", skin_tone: 4 },
    { type: "emoji", name: "shipit" },
  ];
  expect((await said({ blocks: [rich(...emoji)] }, ":fire::+1::shipit:")).text).toBe("🔥👍🏽:shipit:");
});

test("a user group or channel with no label reads as its name, unless the channel is private", async () => {
  const legal = slack.addUserGroup("legal");
  const secret = slack.addChannel("takeover", [ana], { isPrivate: true });
  const blocks = [
    rich(
      { type: "usergroup", usergroup_id: legal.id },
      ...[team, secret].flatMap(({ id }) => [words(" "), { type: "channel", channel_id: id }]),
    ),
  ];
  const text = `<!subteam^${legal.id}> <#${team.id}|> <#${secret.id}>`;
  expect((await said({ blocks })).text).toBe("@legal #team #private-channel");
  expect(await captured({ text })).toBe("@legal #team #private-channel");
});

test("an alert whose words are all in attachments is captured, title first", async () => {
  const alert = {
    fallback: "[FIRING:1]",
    title: "Checkout latency above 2 s",
    title_link: PLAN,
    text: "*p99* is 4.1 s &amp; rising",
    fields: [{ title: "Service", value: "checkout" }],
    footer: "Monitoring",
  };
  expect(await captured({ attachments: [alert] })).toBe(
    `Checkout latency above 2 s\np99 is 4.1 s & rising\nService: checkout\n${PLAN}\nMonitoring`,
  );
});

test.each([
  [{ type: "header", text: plain("Deploy failed") }, "Deploy failed"],
  [{ type: "section", text: mrkdwn("*Down*"), fields: [mrkdwn("since 9")] }, "Down\nsince 9"],
  [{ type: "context", elements: [mrkdwn("by"), plain("CI")] }, "by CI"],
  [{ type: "markdown", text: "a < b" }, "a < b"],
  [{ type: "actions", elements: [{ type: "button", text: plain("Plan"), url: PLAN }] }, `Plan (${PLAN})`],
  [{ type: "image", image_url: PLAN, alt_text: "Graph" }, `Graph (${PLAN})`],
  [{ type: "video", title: plain("Demo"), video_url: PLAN }, `Demo (${PLAN})`],
  [{ type: "table", rows: [[{ type: "raw_text", text: "a" }, rich(words("b"))]] }, "a\tb"],
  [{ type: "card", title: mrkdwn("Outage"), body: mrkdwn("EU only") }, "Outage\nEU only"],
  [rich({ type: "date", timestamp: 0, format: "{date}" }), "1970-01-01 00:00 UTC"],
  [rich({ type: "canvas", file_id: "F1" }), "(a Slack canvas)"],
  [{ type: "file", external_id: "1" }, "(a file that Slack does not name)"],
  [{ type: "hologram" }, "(something I cannot read)"],
])("another app's block is read: %j", async (block, expected) => {
  expect(await captured({ blocks: [block] })).toBe(expected);
});

test("a forwarded message brings its words, link and files", async () => {
  const forwarded = {
    is_share: true,
    from_url: PLAN,
    message_blocks: [{ message: { blocks: [rich(words("We may be late"))] } }],
    files: [{ id: "F1", name: "log.csv" }],
  };
  expect(await said({ attachments: [forwarded] }, "log this")).toMatchObject({
    text: `log this\nWe may be late\nlog.csv\n${PLAN}`,
    files: [{ name: "log.csv", source: "F1" }],
  });
});

test("a person's message sent through an app is heard, and a bot's is not", async () => {
  const fields = { bot_id: "B0RELAY", app_id: "A0RELAY" };
  await slack.say(slack.addUser("Deploys", { bot: true }), team, "open issues", { fields });
  await slack.say({ account: slack.botUser }, team, "open issues", { fields });
  await slack.say(ana, team, "open risks", { fields });
  expect(heard).toMatchObject([{ text: "open risks", actor: { account: ana.account } }]);
});

test("an app that answers in a person's name cannot keep a conversation going", async () => {
  const away = slack.addUser("Away");
  for (let turn = 0; turn < 25; turn++)
    await slack.say(away, "dm", "I am away", { fields: { bot_id: "B0AWAY" } });
  expect(heard).toHaveLength(20);
});

test("a form that takes longer than its trigger lasts opens at once, and is filled when ready", async () => {
  const inputs = [{ name: "title", label: "Title", kind: "line", value: "Late API" }];
  adapter.respond = async () => {
    await vi.waitFor(() => expect(slack.calls).toContain("views.open"), 20_000);
    now += 10_000;
    return { kind: "form", form: { title: "Edit", submitLabel: "Save", submit: "token", inputs } };
  };
  const place = {
    platform: "slack",
    workspace: slack.workspace,
    kind: "channel",
    channel: team.id,
    route: {},
  };
  await platform.post(
    place,
    cardOf({ kind: "buttons", buttons: [{ label: "Edit", action: "1", opensForm: true }] }),
  );
  slack.calls.length = 0;
  expect((await slack.press(ana, slack.messages.at(-1), "Edit")).form.values).toEqual({ Title: "Late API" });
});
