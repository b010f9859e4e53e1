import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { publicData } from "../support/public-data.ts";
import { startAdapter } from "./adapter.ts";

const folder = publicData("payloads");
const { teams, heard } = await startAdapter();

/** Delivers a recorded activity, with the stand-in's service URL and tenant in place of its own. */
async function replay(file, key = undefined) {
  const recording = JSON.parse(readFileSync(join(folder, `teams-${file}.json`), "utf8"));
  const recorded = key ? recording[key] : recording;
  const moved = JSON.stringify(recorded).replaceAll(recorded.conversation.tenantId, teams.workspace);
  const activity = { ...JSON.parse(moved), serviceUrl: teams.serviceUrl };
  const delivery = await teams.deliver(activity);
  expect(delivery.status).toBe(200);
  return { activity, delivery };
}

describe.skipIf(!folder)("activities recorded from Teams", () => {
  test.each([
    ["channel-mention-html", undefined, "test", "1766459963017"],
    ["thread-mention", undefined, "reply to thread", "1759881511856"],
    ["mention-and-submit", "mention", "Test", "1767326091220"],
    ["dm", "mention", "Hey", "1767377017138"],
  ])("%s %s is a mention in its thread", async (file, key, text, thread) => {
    const { activity } = await replay(file, key);
    const place = { kind: "channel", channel: activity.channelData.teamsChannelId, thread };
    expect(heard.receive).toMatchObject([
      { text, place, files: [], mentions: [], actor: { account: activity.from.aadObjectId } },
    ]);
  });

  test("a personal message needs no mention", async () => {
    const { activity } = await replay("dm", "dmMessage");
    expect(heard.receive).toMatchObject([
      { text: "Hey", place: { kind: "dm", route: { conversation: activity.conversation.id } } },
    ]);
  });

  test("an installation is an invitation to the chosen channel", async () => {
    const { activity } = await replay("installation-update");
    const channel = activity.channelData.settings.selectedChannel.id;
    expect(heard.receive).toMatchObject([{ kind: "invited", place: { channel } }]);
  });

  test.each([
    ["thread-reply-no-mention", undefined],
    ["dm", "dmRequest"],
    ["mention-and-submit", "reaction"],
    ["mention-and-submit", "action"],
  ])("%s %s reaches nothing", async (file, key) => {
    await replay(file, key);
    expect(Object.values(heard).flat()).toEqual([]);
  });

  test("a button with no token of ours gets a valid response", async () => {
    const { delivery } = await replay("action-execute");
    expect(delivery.notice).toBe("I do not know that button.");
    expect(heard.press).toEqual([]);
  });
});
