import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { conversationKey } from "../../src/base/place.ts";
import { testDatabase } from "../support/database.ts";
import { publicData } from "../support/public-data.ts";
import { startAdapter } from "./adapter.ts";

const folder = publicData("payloads");
const WORKSPACE = "T00FAKE00AA";
const database = folder && (await testDatabase());

afterAll(() => database?.close());

/** The recordings' bots are renamed to the stand-in's. */
function load(name) {
  const json = readFileSync(join(folder, `${name}.json`), "utf8");
  return JSON.parse(json.replace(/U00FAKEBOT0\d|U04T5KKKLUE|U0ADXR1N57A/g, "U0QRIBOT"));
}

const wrap = (event) => ({ type: "event_callback", team_id: WORKSPACE, event });

async function heardFrom(payloads, workspace = WORKSPACE) {
  const adapter = await startAdapter({ workspace, database });
  onTestFinished(() => adapter.close());
  for (const payload of payloads) expect((await adapter.slack.deliver(payload)).status).toBe(200);
  expect(adapter.logged).toEqual([]);
  return adapter.heard;
}

describe.skipIf(!folder)("payloads recorded from Slack", () => {
  test("a mention's two events, and its edit, are one event", async () => {
    const mention = load("slack-twin-app-mention");
    const edited = {
      ...mention,
      event_id: "Ev2",
      event: { ...mention.event, edited: { ts: "1766458099.000000" } },
    };
    const heard = await heardFrom([mention, load("slack-twin-message"), edited]);
    expect(heard).toMatchObject(Array(3).fill({ id: "slack/C00FAKECHAN1/1766458026.240809", text: "1" }));
  });

  test("echoes, notices, other bots, edits and talk among people are ignored", async () => {
    const whole = [
      "slack-own-edit-echo",
      "slack-own-reply-echo",
      "slack-system-dm",
      "slack-thread-reply",
    ].map(load);
    const bare = ["slack-other-bot-message", "slack-user-edit"].map((name) => wrap(load(name)));
    const lifecycle = ["shape-slack-app-uninstalled", "shape-slack-tokens-revoked"].map((name) =>
      wrap(load(name).event),
    );
    const all = [...whole, ...bare, ...lifecycle];
    expect(await heardFrom(all)).toEqual([]);
    const bots = all.filter(({ event }) => event.bot_id || event.subtype);
    const inDms = bots.map((payload) => ({ ...payload, event: { ...payload.event, channel_type: "im" } }));
    expect(await heardFrom(inDms)).toEqual([]);
  });

  test("two direct messages are one conversation", async () => {
    const { directDM, followUp } = load("slack-dm");
    const place = { kind: "dm", channel: "U0ADXQT6CRW", route: { dm: "D0ACX51K95H" } };
    expect(await heardFrom([directDM, followUp], "T0ADGE2G4EM")).toMatchObject([
      { text: "hello hello", place, sentAt: 1771442483260 },
      { text: "cool!!", place },
    ]);
  });

  test("a channel reference and a pasted table become text", async () => {
    const table = load("slack-pasted-table");
    table.event.type = "app_mention";
    const heard = await heardFrom([load("slack-channel-reference").mention, table]);
    expect(heard[0].text).toBe("Can you see the name of this channel: #C00FAKECHAN2?");
    expect(heard[1].text).toMatch(/upgrades\?\nManufacturer\tIdentifier Listed\tUnits\nSamsung\tQB55C\t3$/);
  });

  test("a press is in its mention's conversation, and other interactions are only acknowledged", async () => {
    const { mention, action, reaction, staticSelectAction, radioButtonsAction } =
      load("slack-mention-and-buttons");
    const ours = { ...action, actions: [{ ...action.actions[0], value: "token" }] };
    const heard = await heardFrom([mention, ours, action, reaction, staticSelectAction, radioButtonsAction]);
    expect(heard).toMatchObject([
      { text: "Test" },
      { token: "token", message: "C00FAKECHAN1/1767326126.896109" },
    ]);
    expect(conversationKey(heard[1].place)).toBe(conversationKey(heard[0].place));
  });

  test("a submitted modal gives its values by name", async () => {
    const { viewSubmission } = load("slack-modal");
    viewSubmission.view.callback_id = "form";
    expect(await heardFrom([viewSubmission], "T00FAKE00BB")).toMatchObject([
      { token: viewSubmission.view.private_metadata, values: { message: "Hello!", category: "feature" } },
    ]);
  });

  test("in Slack Connect the installation is the workspace, whoever hosts the channel", async () => {
    const payloads = ["slack-connect-mention", "slack-connect-grid-mention", "slack-connect-file-share"].map(
      load,
    );
    // These recordings come without a text or time.
    for (const { event } of payloads) Object.assign(event, { text: "<@U0QRIBOT> hi", ts: "1.000001" });
    const heard = await heardFrom(payloads, "T03E94MJU");
    expect(heard).toMatchObject(Array(3).fill({ place: { workspace: "T03E94MJU", shared: true } }));
    expect(heard.slice(0, 2).map((event) => event.actor.home)).toEqual([undefined, "E013Y3SHLAY"]);
  });

  test("a changed channel id is reported", async () => {
    const { event } = load("shape-slack-channel-id-changed");
    const heard = await heardFrom([wrap({ ...event, old_channel_id: "G1", new_channel_id: "C1" })]);
    expect(heard).toMatchObject([{ kind: "moved", place: { channel: "G1" }, newChannel: "C1" }]);
  });

  test("no recording is left out", () => {
    const source = readFileSync(new URL(import.meta.url), "utf8");
    const names = readdirSync(folder).filter((name) => name.startsWith("slack-"));
    expect(names.filter((name) => !source.includes(`"${name.replace(".json", "")}"`))).toEqual([]);
  });
});
