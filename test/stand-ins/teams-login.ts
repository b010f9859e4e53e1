import { randomUUID } from "node:crypto";
import express from "express";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { sendError } from "./teams-tenant.ts";

/** Microsoft's sign-in: the keys that sign activities, and the tokens that the bot's calls carry. */
export async function createLogin(tenant) {
  const { publicKey, privateKey } = await generateKeyPair("RS256");
  const jwk = { ...(await exportJWK(publicKey)), kid: "stand-in", use: "sig", endorsements: ["msteams"] };
  const issued = new Map();
  const CONNECTOR = "https://api.botframework.com/.default";
  const GRAPH = `${tenant.url}/.default`;
  const routes = express.Router();

  routes.get("/login/openid", (_request, response) => {
    response.json({ issuer: "https://api.botframework.com", jwks_uri: `${tenant.url}/login/keys` });
  });
  routes.get("/login/keys", (_request, response) => response.json({ keys: [jwk] }));
  routes.post("/login/token", express.urlencoded(), ({ body }, response) => {
    if (body.grant_type !== "client_credentials" || ![CONNECTOR, GRAPH].includes(body.scope)) {
      return response.status(400).json({ error: "invalid_request" });
    }
    if (body.client_id !== tenant.appId) return response.status(400).json({ error: "unauthorized_client" });
    if (body.client_secret !== tenant.appPassword)
      return response.status(401).json({ error: "invalid_client" });
    const token = `token-${randomUUID()}`;
    issued.set(`Bearer ${token}`, body.scope);
    return response.json({ token_type: "Bearer", expires_in: 3599, access_token: token });
  });

  const requireToken = (scope) => (request, response, next) =>
    issued.get(request.headers.authorization) === scope ? next() : sendError(response, 401, "Unauthorized");

  return {
    routes,
    revokeTokens: () => issued.clear(),

    requireBotToken: requireToken(CONNECTOR),
    requireGraphToken: requireToken(GRAPH),

    /** `claims` replace the true ones. Its `key` and `kid` sign in place of the published key. */
    sign(serviceurl, { key = privateKey, kid = jwk.kid, ...claims } = {}) {
      const now = Math.floor(Date.now() / 1000);
      const usual = {
        iss: "https://api.botframework.com",
        aud: tenant.appId,
        nbf: now - 60,
        exp: now + 3600,
      };
      return new SignJWT({ ...usual, serviceurl, ...claims })
        .setProtectedHeader({ alg: "RS256", kid })
        .sign(key);
    },
  };
}
