import { readFileSync } from "node:fs";

/** What an app's manifest lets it do, as names that the stand-in asks for before it does each. */
export function grantsOf(manifest = JSON.parse(readFileSync("teams/manifest.json", "utf8"))) {
  const [bot] = manifest.bots;
  const actions = manifest.composeExtensions.flatMap(({ commands }) => commands);
  // Consent is given to an Entra app, so it counts only with one named.
  const consents = manifest.webApplicationInfo?.resource
    ? manifest.authorization.permissions.resourceSpecific
    : [];
  return new Set([
    ...bot.scopes.map((scope) => `scope ${scope}`),
    ...(bot.supportsFiles ? ["files"] : []),
    ...actions.flatMap(({ id, context }) => context.map((where) => `action ${id} on ${where}`)),
    ...(manifest.supportsChannelFeatures === "tier1" ? ["private and shared channels"] : []),
    ...consents.map(({ name }) => name),
    ...manifest.permissions,
  ]);
}
