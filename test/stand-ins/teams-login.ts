import { randomUUID } from "node:crypto";
import express from "express";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { sendError } from "./teams-tenant.ts";

/** Microsoft's sign-in: the keys that sign activities, and the tokens that the bot's calls carry. */
export async function createLogin(tenant) {
  const { publicKey, privateKey } = await generateKeyPair("RS256");
  const jwk = { ...(await exportJWK(publicKey)), kid: "stand-in", use: "sig", endorsements: ["msteams"] };
  const issued = new Set();
  const routes = express.Router();

  routes.get("/login/openid", (_request, response) => {
    response.json({ issuer: "https://api.botframework.com", jwks_uri: `${tenant.url}/login/keys` });
  });
  routes.get("/login/keys", (_request, response) => response.json({ keys: [jwk] }));
  routes.post("/login/token", express.urlencoded(), ({ body }, response) => {
    if (body.grant_type !== "client_credentials" || body.scope !== "https://api.botframework.com/.default") {
      return response.status(400).json({ error: "invalid_request" });
    }
    if (body.client_id !== tenant.appId) return response.status(400).json({ error: "unauthorized_client" });
    if (body.client_secret !== tenant.appPassword)
      return response.status(401).json({ error: "invalid_client" });
    const token = `token-${randomUUID()}`;
    issued.add(`Bearer ${token}`);
    return response.json({ token_type: "Bearer", expires_in: 3599, access_token: token });
  });

  return {
    routes,
    revokeTokens: () => issued.clear(),

    requireBotToken(request, response, next) {
      if (issued.has(request.headers.authorization)) next();
      else sendError(response, 401, "Unauthorized");
    },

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
