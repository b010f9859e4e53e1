// Slack's side of HTTP: tokens, scopes, injected faults and files.
import express from "express";
import { isProgress, METHODS, respond, SlackError } from "./slack-methods.ts";

/** Calls a minute, by tier. */
const RATIONS = { 2: 20, 3: 50, 4: 100 };

export function createApi(space, { botToken, appToken, scopes }) {
  const bears = (request, token) => request.get("authorization") === `Bearer ${token}`;

  function takeFault(on, id) {
    const names = [id, space.channels.get(id)?.user];
    const fault = space.faults.find(
      (one) =>
        one.on === on &&
        one.times > 0 &&
        (!one.channel || names.includes(one.channel)) &&
        (one.when?.() ?? true),
    );
    if (fault) fault.times -= 1;
    return fault;
  }

  const counts = new Map();

  function isOverRation(name) {
    if (!space.now) return false;
    const key = `${name} ${Math.floor(space.now() / 60_000)}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.get(key) > RATIONS[METHODS[name].tier];
  }

  function call(request, response) {
    const method = METHODS[request.params.method];
    const args = request.body ?? {};
    space.calls.push(request.params.method);
    if (!method) space.refused.push(`unknown_method: ${request.params.method}`);
    if (!method) throw new SlackError("unknown_method");
    if (!bears(request, botToken)) throw new SlackError("invalid_auth");
    if (!method.scopes.every((scope) => scopes.includes(scope))) throw new SlackError("missing_scope");
    if (isOverRation(request.params.method)) return sendFault(response, { status: 429, retryAfter: 60 });
    const target = args.channel ?? args.users ?? args.user;
    // Slack opens a direct message with anyone, so a blocked one also shows when posting to it.
    const isDmPost = method.on === "post" && !isProgress(args) && space.channels.get(target)?.is_im;
    const fault =
      takeFault(isProgress(args) ? undefined : method.on, target) ?? (isDmPost && takeFault("dm", target));
    const result = !fault || fault.afterStoring ? method.run(space, args) : undefined;
    if (fault) sendFault(response, fault);
    else response.set("x-oauth-scopes", scopes.join(",")).json({ ok: true, ...result });
  }

  const app = express().set("etag", false);
  app.post("/api/apps.connections.open", (request, response) => {
    if (!bears(request, appToken)) throw new SlackError("invalid_auth");
    response.json({ ok: true, url: space.url.replace("http", "ws") });
  });
  app.post("/api/:method", express.urlencoded({ limit: "10mb" }), call);
  app.post("/respond/:trigger", express.json(), (request, response) => {
    respond(space, request.params.trigger, request.body);
    response.send("ok");
  });
  app.post("/upload/:id", express.raw({ type: () => true, limit: "1gb" }), (request, response) => {
    space.files.get(request.params.id).bytes = request.body;
    response.send("OK");
  });
  app.get("/files/:id", (request, response) => {
    const file = space.files.get(request.params.id);
    const fault = takeFault("file");
    if (fault) sendFault(response, { ...fault, status: fault.status === "final" ? 404 : fault.status });
    else if (!bears(request, botToken) || !scopes.includes("files:read")) response.send("<p>Sign in</p>");
    else if (file) response.type("bin").send(file.bytes);
    else response.sendStatus(404);
  });
  app.use((error, _request, response, next) =>
    error instanceof SlackError ? response.json({ ok: false, error: error.message }) : next(error),
  );
  return app;
}

function sendFault(response, { status, retryAfter = status === 429 ? 1 : undefined }) {
  if (status === "final") throw new SlackError("channel_not_found");
  if (retryAfter !== undefined) response.set("retry-after", String(retryAfter));
  response.status(status).json({ ok: false, error: status === 429 ? "ratelimited" : "internal_error" });
}
