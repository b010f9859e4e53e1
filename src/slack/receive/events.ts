import { z } from "zod";
import type { Place } from "../../base/place.ts";
import type { Reception } from "../../chat/events.ts";
import type { Platform } from "../../reply/platform.ts";
import { type Installation, type KindOf, permalink } from "../install/installation.ts";
import { actorIn, channelPlace, dmPlace } from "../places.ts";
import { MessageBody, readText } from "./message-text.ts";

export interface Listening {
  reception: Reception;
  installation: Installation;
  directory: Pick<Platform, "profile">;
  kindOf: KindOf;
}

type Handler = (listening: Listening, event: unknown, shared: boolean) => Promise<void>;

/** Every event that the bot acts on, by type. */
export const EVENT_HANDLERS = {
  app_mention: onMessage,
  message: onMessage,
  app_home_opened: onHomeOpened,
  member_joined_channel: onJoined,
  member_left_channel: onReadersChanged,
  channel_shared: onReadersChanged,
  channel_unshared: onReadersChanged,
  channel_id_changed: onMoved,
} satisfies Record<string, Handler>;

const HUMAN_SUBTYPES = [undefined, "file_share", "thread_broadcast", "me_message"];
/** Slack's own notices look like a person's messages. */
const SYSTEM_USERS = ["USLACK", "USLACKBOT"];

const Timestamp = z.string().regex(/^\d+(\.\d+)?$/);
const Author = z.object({ subtype: z.string().optional(), bot_id: z.string().nullish() });

const SlackMessage = MessageBody.extend({
  type: z.string(),
  user: z.string(),
  user_team: z.string().optional(),
  channel: z.string(),
  channel_type: z.string().optional(),
  ts: Timestamp,
  thread_ts: z.string().optional(),
  files: z
    .array(
      z.object({
        id: z.string(),
        name: z.string().nullish(),
        url_private_download: z.string().optional(),
        url_private: z.string().optional(),
      }),
    )
    .default([]),
});

async function onMessage({ reception, installation, kindOf }: Listening, event: unknown, shared: boolean) {
  const { workspace, botUser } = installation;
  const author = Author.parse(event);
  if (author.bot_id || !HUMAN_SUBTYPES.includes(author.subtype)) return;
  const message = SlackMessage.parse(event);
  const { channel, ts, thread_ts } = message;
  if (message.user === botUser || SYSTEM_USERS.includes(message.user)) return;
  const isDm = message.channel_type === "im" || channel.startsWith("D");
  if (!isDm && message.type !== "app_mention" && !message.text.includes(`<@${botUser}`)) return;

  const actor = actorIn(workspace, message.user, message.user_team);
  const place: Place = isDm
    ? dmPlace(actor, channel, thread_ts)
    : {
        ...channelPlace(workspace, channel),
        kind: await kindOf(channel, message.channel_type),
        thread: thread_ts ?? ts,
        route: thread_ts ? {} : { unstarted: "yes" },
      };
  const { text, mentions } = readText(message, botUser);
  await reception.receive({
    kind: "message",
    // A mention's twin, its retries and its edits differ in event id, but not in this.
    id: `slack/${channel}/${ts}`,
    place: { ...place, shared },
    actor,
    sentAt: milliseconds(ts),
    text,
    mentions: mentions.map(({ account, ...mention }) => ({
      ...mention,
      identity: actorIn(workspace, account),
    })),
    files: message.files.map((file) => ({
      name: file.name ?? file.id,
      source: file.url_private_download ?? file.url_private ?? file.id,
    })),
    link: permalink(installation, channel, ts, thread_ts),
  });
}

const HomeOpened = z.object({
  user: z.string(),
  channel: z.string().optional(),
  tab: z.string().optional(),
  event_ts: Timestamp,
});

async function onHomeOpened({ reception, installation }: Listening, event: unknown) {
  const { user, channel, tab, event_ts } = HomeOpened.parse(event);
  if (tab !== "home") return;
  const actor = actorIn(installation.workspace, user);
  const id = `slack/${user}/home/${event_ts}`;
  await reception.receive({
    kind: "home",
    id,
    place: dmPlace(actor, channel),
    actor,
    sentAt: milliseconds(event_ts),
  });
}

const Joined = z.object({
  user: z.string(),
  channel: z.string(),
  inviter: z.string().optional(),
  event_ts: Timestamp,
});

async function onJoined(listening: Listening, event: unknown, shared: boolean) {
  const { workspace, botUser } = listening.installation;
  const { user, channel, inviter, event_ts } = Joined.parse(event);
  if (user !== botUser || !inviter) return onReadersChanged(listening, event, shared);
  await listening.reception.receive({
    kind: "invited",
    id: `slack/${channel}/invited/${event_ts}`,
    place: { ...channelPlace(workspace, channel), kind: await listening.kindOf(channel), shared },
    actor: actorIn(workspace, inviter),
    sentAt: milliseconds(event_ts),
  });
}

const ChannelEvent = z.object({ type: z.string(), channel: z.string() });

async function onReadersChanged({ reception, installation }: Listening, event: unknown, shared: boolean) {
  const { type, channel } = ChannelEvent.parse(event);
  const place = {
    ...channelPlace(installation.workspace, channel),
    shared: shared || type === "channel_shared",
  };
  await reception.channelChanged({ kind: "readers", place });
}

const Moved = z.object({ old_channel_id: z.string(), new_channel_id: z.string() });

async function onMoved({ reception, installation }: Listening, event: unknown) {
  const moved = Moved.parse(event);
  const place = channelPlace(installation.workspace, moved.old_channel_id);
  await reception.channelChanged({ kind: "moved", place, newChannel: moved.new_channel_id });
}

function milliseconds(ts: string): number {
  return Math.round(Number(ts) * 1000);
}
