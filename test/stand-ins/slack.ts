// Slack on loopback, for the real SDKs to talk to. It grants the scopes, and sends the events, that
// the manifest names and no others.
import { readFileSync } from "node:fs";
import type { ChatStandIn, Delivery, Posted, User } from "./chat.ts";
import { serveOnLoopback } from "./loopback.ts";
import { createApi } from "./slack-api.ts";
import { eventSenders } from "./slack-events.ts";
import { interactionSenders } from "./slack-interactions.ts";
import { delivery, httpTransport, socketTransport } from "./slack-transport.ts";
import { BOT, createWorkspace, newId } from "./slack-workspace.ts";

const MANIFEST = new URL("../../manifest.json", import.meta.url);

export interface SlackStandIn extends ChatStandIn {
  botUser: string;
  /** `env` in the adapter's own shape. */
  settings: { botToken: string; apiUrl: string; signingSecret?: string; appToken?: string };
  /** The Web API's methods, in the order called. */
  calls: string[];
  /** Each sign of work that was shown. These are not among `messages`. */
  progress: string[];
  /** The view appears in `messages` with `home: true`, and changes in place afterwards. */
  openHome(user: User): Promise<Delivery>;
  /** Sends any payload. The options make it a retry, or give it a wrong or stale signature. */
  deliver(
    payload: unknown,
    options?: { retry?: number; secret?: string; ageSeconds?: number },
  ): Promise<Delivery>;
  /** Hears of each new or changed message, until the function that it returns is called. */
  onMessage(listener: (message: Posted) => void): () => void;
}

/**
 * With `strict: false` it takes any message unchecked, plain text too: for benchmarks, and for other bots.
 * With `now`, a clock in milliseconds, it rations each method by its tier and expires triggers.
 */
export async function startSlack(options = {}): Promise<SlackStandIn> {
  const { socketMode = false, workspace = newId("T"), ackMs = 10_000, strict = true } = options;
  const manifest = options.manifest ?? JSON.parse(readFileSync(MANIFEST, "utf8"));
  const scopes = options.scopes ?? manifest.oauth_config.scopes.bot;
  const [botToken, appToken, signingSecret] = ["xoxb-", "xapp-", "secret-"].map(newId);
  const space = createWorkspace(workspace, { strict, manifest, now: options.now });
  const api = await serveOnLoopback(createApi(space, { botToken, appToken, scopes }));
  // A connection that closed just as the bot reused it would pass for a fault of Slack's.
  api.server.keepAliveTimeout = 120_000;
  space.url = api.url;
  const apiUrl = `${api.url}/api/`;
  const transport = socketMode ? socketTransport(api.server, ackMs) : httpTransport(signingSecret);

  return {
    name: "slack",
    workspace,
    botUser: BOT,
    settings: { botToken, apiUrl, ...(socketMode ? { appToken } : { signingSecret }) },
    env: {
      SLACK_BOT_TOKEN: botToken,
      SLACK_API_URL: apiUrl,
      ...(socketMode ? { SLACK_APP_TOKEN: appToken } : { SLACK_SIGNING_SECRET: signingSecret }),
    },
    deliverTo: transport.deliverTo,
    refreshSocket: transport.refresh,
    addUser: space.addUser,
    addChannel: space.addChannel,
    addUserGroup: space.addUserGroup,
    ...eventSenders(space, transport),
    ...interactionSenders(space, transport),
    messages: space.messages,
    refused: space.refused,
    calls: space.calls,
    progress: space.progress,
    deliver: (payload, how = {}) =>
      delivery((retry) => transport.send(payload, { ...how, retry: (how.retry ?? 0) + retry })),
    onMessage(listener) {
      space.changes.on("message", listener);
      return () => void space.changes.off("message", listener);
    },
    /** A fault strikes once unless `times` says otherwise. */
    fail(fault) {
      space.faults.push({ ...fault, times: fault.times ?? 1 });
    },
    async close() {
      transport.close();
      await api.close();
    },
  };
}
