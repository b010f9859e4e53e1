import type { Actor, Place } from "../../base/place.ts";
import type { Role } from "../../register/scope.ts";
import type { RoomName, Setup } from "./wire.ts";

/** The playground stands where Slack would. Its Teams style draws the same replies as Adaptive Cards. */
export const WORKSPACE = { platform: "slack", workspace: "playground" } as const;

export const ACCOUNTS = ["priya", "devon", "tess", "sam", "cleo", "noor"] as const;
export type Account = (typeof ACCOUNTS)[number];

/** Sample people. */
export const CAST: Record<Account, { name: string; role?: Role }> = {
  priya: { name: "Priya Nair", role: "manager" },
  devon: { name: "Devon Clarke", role: "member" },
  tess: { name: "Tess Okafor", role: "member" },
  sam: { name: "Sam Whitlock", role: "viewer" },
  cleo: { name: "Cleo Marsh", role: "client" },
  noor: { name: "Noor Haddad" },
};

export const ROOMS: Setup["rooms"] = [
  { name: "team", label: "# harbour-team", about: "Team channel: replies may show every item" },
  { name: "client", label: "# harbour-client", about: "Client channel: replies show shared items only" },
  { name: "dm", label: "Direct message", about: "Only you and the bot" },
];

export function mayEnter(account: Account, room: string): boolean {
  return room !== "team" || CAST[account].role !== "client";
}

export function actorOf(account: Account): Actor {
  return { ...WORKSPACE, account, name: CAST[account].name };
}

export function placeOf(account: Account, room: RoomName): Place {
  if (room === "dm") return { ...WORKSPACE, kind: "dm", channel: account, route: {} };
  return { ...WORKSPACE, kind: "channel", channel: room, route: {} };
}
