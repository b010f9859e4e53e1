import type { Request, RequestHandler } from "express";

const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;
const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host"];

/**
 * The playground has no sign-in and spends the model's key. Listening on loopback keeps other machines out;
 * this keeps out other sites in the same browser, names pointed at loopback, and tunnels.
 */
export const localOnly: RequestHandler = (request, response, next) => {
  if (isLocal(request)) next();
  else response.status(403).type("text").send("The playground answers only its own page, on localhost.");
};

function isLocal(request: Request): boolean {
  const { host = "", origin } = request.headers;
  if (!LOOPBACK.test(host) || PROXY_HEADERS.some((name) => name in request.headers)) return false;
  if (origin !== undefined) return origin === `http://${host}`;
  const fromElsewhere = ["cross-site", "same-site"].includes(request.get("sec-fetch-site") ?? "");
  return !fromElsewhere || (request.method === "GET" && request.get("sec-fetch-dest") === "document");
}
