// How a payload reaches the bot: a signed request, or an envelope on its socket.
import { createHmac, randomUUID } from "node:crypto";
import { WebSocketServer } from "ws";

const isEvent = (payload) => ["event_callback", "url_verification"].includes(payload.type);

export function httpTransport(signingSecret) {
  let urls = [];
  let turn = 0;
  return {
    deliverTo(...botUrls) {
      urls = botUrls;
    },
    async send(payload, { retry = 0, secret = signingSecret, ageSeconds = 0 } = {}) {
      const json = JSON.stringify(payload);
      const body = isEvent(payload) ? json : `payload=${encodeURIComponent(json)}`;
      const timestamp = Math.floor(Date.now() / 1000) - ageSeconds;
      const signature = createHmac("sha256", secret).update(`v0:${timestamp}:${body}`).digest("hex");
      const headers = {
        "content-type": isEvent(payload) ? "application/json" : "application/x-www-form-urlencoded",
        "x-slack-request-timestamp": String(timestamp),
        "x-slack-signature": `v0=${signature}`,
        ...(retry > 0 && { "x-slack-retry-num": String(retry), "x-slack-retry-reason": "http_timeout" }),
      };
      const url = new URL("/slack/events", urls[turn++ % urls.length]);
      const response = await fetch(url, {
        method: "POST",
        headers,
        body,
        signal: AbortSignal.timeout(30_000),
      });
      const text = await response.text();
      return { status: response.status, body: text.startsWith("{") ? JSON.parse(text) : undefined };
    },
    close() {},
  };
}

/** An acknowledged envelope reads as status 200, and one left unacknowledged as 504. */
export function socketTransport(server, ackMs) {
  const sockets = new WebSocketServer({ server });
  const waiting = new Map();
  let turn = 0;
  sockets.on("connection", (socket) => {
    socket.on("message", (data) => {
      const { envelope_id, payload } = JSON.parse(data);
      waiting.get(envelope_id)?.({ status: 200, body: payload });
    });
    socket.send(JSON.stringify({ type: "hello" }));
  });
  return {
    deliverTo() {},
    async send(payload, { retry = 0 } = {}) {
      const socket = [...sockets.clients][turn++ % sockets.clients.size];
      if (!socket) throw new Error("The bot has no socket open.");
      const envelope_id = randomUUID();
      const acknowledged = new Promise((resolve) => waiting.set(envelope_id, resolve));
      const timer = setTimeout(waiting.get(envelope_id), ackMs, { status: 504 });
      const type = isEvent(payload) ? "events_api" : "interactive";
      socket.send(JSON.stringify({ type, envelope_id, payload, retry_attempt: retry }));
      const result = await acknowledged;
      clearTimeout(timer);
      waiting.delete(envelope_id);
      return result;
    },
    /** Asks for a new connection, as Slack does every few hours, and waits for it. */
    async refresh() {
      const old = [...sockets.clients];
      const connected = new Promise((resolve) => sockets.once("connection", resolve));
      for (const socket of old)
        socket.send(JSON.stringify({ type: "disconnect", reason: "refresh_requested" }));
      await connected;
      await Promise.all(old.map((socket) => new Promise((resolve) => socket.once("close", resolve).close())));
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    },
  };
}

/** Makes a `Delivery` of one attempt. If the bot is down, the error carries `again` too. */
export async function delivery(attempt, retry = 0) {
  const again = () => delivery(attempt, retry + 1);
  try {
    return { ...(await attempt(retry)), again };
  } catch (error) {
    throw Object.assign(new Error(`Not delivered: ${error.message}`, { cause: error }), { again });
  }
}
