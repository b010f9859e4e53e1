import { format } from "node:util";
import { generateKeyPair } from "jose";
import { afterAll, expect, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { startAdapter } from "./adapter.ts";

const { teams, heard, answers, logged, serve, url, ada, channel } = await startAdapter();
const { privateKey: otherKey } = await generateKeyPair("RS256");
const printed = vi.spyOn(console, "error").mockImplementation(() => {});
afterAll(() => printed.mockRestore());

const message = (fields = {}) =>
  teams.activity(ada, "dm", { type: "message", text: "confidential", ...fields });
const EMULATOR = "https://sts.windows.net/d6d49420-f39b-4df7-a1dc-d59a935871db/";

test("a genuine activity is taken", async () => {
  expect((await teams.deliver(message())).status).toBe(200);
  expect(heard.receive).toHaveLength(1);
});

test.each([
  ["no token", null],
  ["the wrong issuer", { iss: "someone else" }],
  ["the wrong audience", { aud: "another app" }],
  ["no audience", { aud: undefined }],
  ["the wrong key", { key: otherKey }],
  ["an unknown key", { kid: "unknown" }],
  ["the wrong service URL", { serviceurl: `${teams.url}/elsewhere/` }],
  ["an expired token", { exp: Math.floor(Date.now() / 1000) - 600 }],
  ["the emulator's token", { iss: EMULATOR, ver: "1.0", appid: teams.settings.appId }],
  ["another bot's token", { iss: EMULATOR, ver: "1.0", appid: "another app" }],
])("%s gets 401 and is not stored", async (_, claims) => {
  expect((await teams.deliver(message(), claims)).status).toBe(401);
  expect(heard.receive).toEqual([]);
});

test.each([
  [
    "another tenant's conversation",
    { conversation: { id: "a:1", conversationType: "personal", tenantId: "x" } },
  ],
  ["another tenant's sender", { channelData: { tenant: { id: "x" } } }],
  ["no tenant", { conversation: { id: "a:1", conversationType: "personal" }, channelData: { tenant: null } }],
  ["no service URL", { serviceUrl: "" }],
  ["another of the Bot Framework's channels", { channelId: "webchat" }],
])("%s gets 401 and is not stored", async (_, fields) => {
  expect((await teams.deliver(message(fields))).status).toBe(401);
  expect(heard.receive).toEqual([]);
});

test("the key for an emulator's token is sought at the configured URL too", async () => {
  await serve({ ...teams.settings, openIdUrl: `${teams.settings.openIdUrl}&uncached` });
  await teams.deliver(message(), { iss: EMULATOR, ver: "1.0", appid: teams.settings.appId });
  expect(teams.requests).toEqual(["GET /login/openid", "GET /login/keys"]);
});

test.each(["", "  "])("the app id %j stops start-up", async (appId) => {
  await expect(serve({ ...teams.settings, appId })).rejects.toThrow(/TEAMS_APP_ID is empty/);
});

test("with the keys out of reach the answer is 500, which does not blame the sender", async () => {
  await serve({ ...teams.settings, openIdUrl: `${teams.url}/missing` });
  expect((await teams.deliver(message())).status).toBe(500);
  expect(heard.receive).toEqual([]);
});

test("a body over the limit gets 413, and a malformed one 400", async () => {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: "{confidential" };
  expect((await teams.deliver(message({ text: "x".repeat(DEFAULT_LIMITS.bodyBytes) }))).status).toBe(413);
  expect((await fetch(`${url}/api/messages`, post)).status).toBe(400);
  expect((await teams.deliver(message({ from: 7 }))).status).toBe(400);
  expect((await teams.deliver(message({ type: "invoke", name: "task/submit", value: {} }))).status).toBe(400);
  expect([...heard.receive, ...heard.submit]).toEqual([]);
});

test("what could not be stored gets 500, and no text or secret is written anywhere", async () => {
  answers.receive = ({ text }) => Promise.reject(new Error(`cannot store ${text}`));
  expect((await teams.say(ada, channel, "confidential")).status).toBe(500);

  const output = [...logged, ...printed.mock.calls.map((args) => format(...args))].join("\n");
  expect(output).toContain("could not take a Teams activity");
  expect(output).not.toMatch(/confidential|secret-|token-|eyJ/);
});

test("a delivery to a bot that is down can be made again", async () => {
  await (await serve()).close();
  const failure = await teams.say(ada, "dm", "hello").catch((error) => error);
  teams.deliverTo(url);
  expect((await failure.again()).status).toBe(200);
  expect(heard.receive).toMatchObject([{ text: "hello" }]);
});
