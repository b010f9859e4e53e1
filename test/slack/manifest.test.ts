import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { slackManifest } from "../../src/slack/install/manifest.ts";
import { EVENT_HANDLERS } from "../../src/slack/receive/events.ts";
import { METHODS } from "../stand-ins/slack-methods.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const manifest = slackManifest();
const events = manifest.settings.event_subscriptions.bot_events;

/** The other events need only the scopes that reading a channel does. */
const EVENT_SCOPES = { app_mention: "app_mentions:read", "message.im": "im:history" };

test("manifest.json is the Socket Mode manifest", () => {
  expect(JSON.parse(read("manifest.json"))).toEqual(manifest);
  expect(manifest.settings.socket_mode_enabled).toBe(true);
});

test("it subscribes to exactly the events that the code handles", () => {
  expect(events.map((event) => event.split(".")[0]).sort()).toEqual(Object.keys(EVENT_HANDLERS).sort());
});

test("it asks for exactly the scopes that the code needs, and the manual explains each", () => {
  const source = readdirSync(new URL("../../src/slack", import.meta.url)).map((file) =>
    read(`src/slack/${file}`),
  );
  const called = new Set(source.join().match(/(?<=\bclient\.)\w+(\.\w+)+(?=\()/g));
  expect([...called].sort()).toEqual(Object.keys(METHODS).sort());
  const needed = new Set([
    ...[...called].flatMap((method) => METHODS[method].scopes),
    ...events.flatMap((event) => EVENT_SCOPES[event] ?? []),
    ...manifest.features.shortcuts.map(() => "commands"),
  ]);
  expect(manifest.oauth_config.scopes.bot).toEqual([...needed].sort());
  for (const scope of needed) expect(read("docs/slack.md")).toContain(`\`${scope}\``);
});

test("its texts are within Slack's limits", () => {
  expect(manifest.display_information.name.length).toBeLessThanOrEqual(35);
  expect(manifest.display_information.description.length).toBeLessThanOrEqual(140);
  expect(manifest.features.agent_view.suggested_prompts.length).toBeLessThanOrEqual(4);
});

test.each(["https://qri.invalid/bot", "https://qri.invalid/bot/", "https://qri.invalid/bot/slack/events"])(
  "with %s, events and presses go over HTTP",
  (url) => {
    const endpoint = { request_url: "https://qri.invalid/bot/slack/events" };
    expect(slackManifest(url).settings).toMatchObject({
      socket_mode_enabled: false,
      event_subscriptions: endpoint,
      interactivity: endpoint,
    });
  },
);

test.each(["http://qri.invalid", "qri.invalid", "https://qri.invalid/?a=1"])("%s is refused", (url) => {
  expect(() => slackManifest(url)).toThrow("needs an https address");
});
