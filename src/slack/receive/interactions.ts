import { z } from "zod";
import { type Actor, dmWith, type Place } from "../../base/place.ts";
import type { Answer } from "../../chat/events.ts";
import type { FormValues } from "../../reply/form.ts";
import { permalink } from "../install/installation.ts";
import { actorIn, channelPlace, dmPlace, markedThread, messageRef } from "../places.ts";
import type { Listening } from "./events.ts";
import { MessageBody, readText } from "./message-text.ts";

export const CAPTURE_ID = "capture";

/** An answer, and the ways of getting it to the person who acted. */
export interface Answered {
  answer: Answer;
  user: string;
  trigger: string;
  /** Absent on the home tab. */
  channel?: string;
  thread?: string;
  responseUrl?: string;
}

const User = z.object({ id: z.string(), team_id: z.string().optional() });

const BlockActions = z.object({
  user: User,
  trigger_id: z.string(),
  container: z.object({
    channel_id: z.string().optional(),
    message_ts: z.string().optional(),
    thread_ts: z.string().optional(),
    is_ephemeral: z.boolean().optional(),
  }),
  message: z.object({ thread_ts: z.string().optional() }).optional(),
  actions: z.array(z.object({ value: z.string().optional(), block_id: z.string().optional() })),
});

export async function onPress(listening: Listening, payload: unknown): Promise<Answered | undefined> {
  const { user, trigger_id, container, message, actions } = BlockActions.parse(payload);
  const [action] = actions;
  // A link button has no value: the person's own client opens it.
  if (!action?.value) return undefined;
  const { channel_id: channel, message_ts: ts } = container;
  const root = container.thread_ts ?? message?.thread_ts;
  // A top-level card becomes its own thread once someone replies to it.
  const thread = root === ts ? undefined : root;
  const actor = actorIn(listening.installation.workspace, user.id, user.team_id);
  const answer = await listening.reception.press({
    id: `slack/press/${trigger_id}`,
    place: await placeOf(listening, actor, channel, thread ?? markedThread(action.block_id)),
    actor,
    token: action.value,
    message: channel && ts && !container.is_ephemeral ? messageRef(channel, ts) : undefined,
  });
  return { answer, user: user.id, trigger: trigger_id, channel, thread };
}

const MessageAction = z.object({
  user: User,
  trigger_id: z.string(),
  response_url: z.string().optional(),
  channel: z.object({ id: z.string() }),
  message: MessageBody.extend({ ts: z.string(), thread_ts: z.string().optional() }),
});

export async function onCapture(listening: Listening, payload: unknown): Promise<Answered> {
  const { user, trigger_id, response_url, channel, message } = MessageAction.parse(payload);
  const { installation } = listening;
  const actor = actorIn(installation.workspace, user.id, user.team_id);
  // The message may be in two people's own conversation, where the bot cannot speak.
  const reachable = channel.id.startsWith("D") ? undefined : channel.id;
  const [place, text] = await Promise.all([
    placeOf(listening, actor, reachable, message.thread_ts ?? message.ts),
    textWithNames(listening, actor, message),
  ]);
  const answer = await listening.reception.capture({
    place,
    actor,
    text,
    link: permalink(installation, channel.id, message.ts, message.thread_ts),
  });
  return { answer, user: user.id, trigger: trigger_id, responseUrl: response_url };
}

/** Captured text goes into a form as it is, so a mention has to read as a name. */
async function textWithNames({ directory, installation }: Listening, actor: Actor, message: MessageBody) {
  const { text, mentions } = readText(message, installation.botUser);
  const named = await Promise.all(
    mentions.map(async ({ marker, account, name }) => {
      const profile = await directory.profile(dmWith(actor), account).catch(() => undefined);
      return { marker, name: profile?.name ?? name ?? account };
    }),
  );
  return named.reduce((result, { marker, name }) => result.replaceAll(marker, () => `@${name}`), text);
}

async function placeOf(
  listening: Listening,
  actor: Actor,
  channel?: string,
  thread?: string,
): Promise<Place> {
  if (!channel) return dmPlace(actor, undefined);
  if (channel.startsWith("D")) return dmPlace(actor, channel, thread);
  return { ...channelPlace(actor.workspace, channel), kind: await listening.kindOf(channel), thread };
}

const Option = z.object({ value: z.string() });

const InputState = z
  .object({
    value: z.string().nullish(),
    selected_date: z.string().nullish(),
    selected_user: z.string().nullish(),
    selected_option: Option.nullish(),
    selected_options: z.array(Option).nullish(),
  })
  .transform(
    (state) =>
      state.selected_options?.map((option) => option.value) ??
      state.selected_option?.value ??
      state.selected_date ??
      state.selected_user ??
      state.value,
  );

const ViewSubmission = z.object({
  user: User,
  view: z.object({
    private_metadata: z.string(),
    state: z.object({ values: z.record(z.string(), z.record(z.string(), InputState)) }),
  }),
});

/** Gives the errors to show beside the inputs, if the form was rejected. */
export async function onSubmit({ reception, installation }: Listening, payload: unknown) {
  const { user, view } = ViewSubmission.parse(payload);
  const values: FormValues = {};
  for (const [name, block] of Object.entries(view.state.values)) {
    const [value] = Object.values(block);
    if (value?.length) values[name] = value;
  }
  const actor = actorIn(installation.workspace, user.id, user.team_id);
  const verdict = await reception.submit({ actor, token: view.private_metadata, values });
  return verdict.kind === "rejected" ? verdict.errors : undefined;
}
