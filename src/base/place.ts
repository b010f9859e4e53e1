import { z } from "zod";

export const PlatformName = z.enum(["slack", "teams"]);
export type PlatformName = z.infer<typeof PlatformName>;

/** A chat account: a Slack workspace and user id, or an Entra tenant and object id. */
export const Identity = z.object({ platform: PlatformName, workspace: z.string(), account: z.string() });
export type Identity = z.infer<typeof Identity>;

/** Who acted, as the platform verified it. `workspace` is always the installation's. */
export const Actor = Identity.extend({
  /** An outsider's own workspace, under which they may have been added to a team. */
  home: z.string().optional(),
  /** For display only: a name never identifies anyone. */
  name: z.string().optional(),
  timeZone: z.string().optional(),
});
export type Actor = z.infer<typeof Actor>;

/** Whatever an adapter needs to reach a place again. Nothing else reads it. */
export const Route = z.record(z.string(), z.string());
export type Route = z.infer<typeof Route>;

/** Where something is said. */
export const Place = z.object({
  platform: PlatformName,
  workspace: z.string(),
  kind: z.enum(["channel", "group", "dm"]),
  /** The channel or group chat. For a direct message, the person's account. */
  channel: z.string(),
  /** The thread's first message. Absent at the top level of a channel or chat. */
  thread: z.string().optional(),
  /** True when the event itself says that another organisation reads here. */
  shared: z.boolean().optional(),
  route: Route,
});
export type Place = z.infer<typeof Place>;

export function identityKey({ platform, workspace, account }: Identity): string {
  return `${platform}/${workspace}/${account}`;
}

export function channelKey({ platform, workspace, channel }: Place): string {
  return `${platform}/${workspace}/${channel}`;
}

/** Turns and replies are ordered, and history is kept, within one of these. */
export function conversationKey(place: Place): string {
  return place.kind === "dm" || !place.thread ? channelKey(place) : `${channelKey(place)}/${place.thread}`;
}

/** The direct message with someone. An empty route is filled from the workspace's when it is used. */
export function dmWith({ platform, workspace, account }: Identity): Place {
  return { platform, workspace, kind: "dm", channel: account, route: {} };
}
