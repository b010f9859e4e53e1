import { z } from "zod";
import type { Place } from "../../base/place.ts";
import { memberOf } from "../roster.ts";
import type { Activity } from "./activity.ts";
import { type Arrival, type Edge, happening } from "./arrival.ts";
import { type Mention, readMentions } from "./mentions.ts";

/** A message's other attachments are no files: one of them repeats its text as HTML. */
const Upload = z.object({
  contentType: z.literal("application/vnd.microsoft.teams.file.download.info"),
  name: z.string(),
  content: z.object({ downloadUrl: z.string() }),
});

export async function receiveMessage(edge: Edge, arrival: Arrival): Promise<void> {
  const { activity, place } = arrival;
  const toBot = activity.entities?.some(({ mentioned }) => mentioned?.id === activity.recipient.id);
  if (place.kind !== "dm" && !toBot) return;
  const mentions = await mentionsIn(edge, activity, place);
  const uploads = (activity.attachments ?? []).flatMap(
    (attachment) => Upload.safeParse(attachment).data ?? [],
  );
  await edge.reception.receive({
    kind: "message",
    ...happening(arrival),
    ...readMentions(activity.text ?? "", mentions, place.workspace),
    files: uploads.map(({ name, content }) => ({ name, source: content.downloadUrl })),
    link: linkTo(edge.connector.settings.appId, place, activity.id),
  });
}

function mentionsIn(edge: Edge, activity: Activity, place: Place): Promise<Mention[]> {
  const lookups = new Map<string, Promise<Mention["who"]>>();

  function identify(id: string, objectId: string | undefined) {
    if (id === activity.recipient.id) return "bot";
    if (!id.startsWith("29:")) return undefined;
    if (objectId) return { account: objectId };
    if (!lookups.has(id)) lookups.set(id, lookUp(edge, place, id));
    return lookups.get(id);
  }

  const entities = (activity.entities ?? []).flatMap(({ type, text, mentioned }) =>
    type === "mention" && text && mentioned ? [{ text, ...mentioned }] : [],
  );
  return Promise.all(
    entities.map(async ({ text, id, aadObjectId, name }) => ({
      text,
      name,
      who: await identify(id, aadObjectId),
    })),
  );
}

/** A failed lookup must not lose the message: the mention then reads as a typed name. */
async function lookUp({ connector, log }: Edge, place: Place, id: string): Promise<Mention["who"]> {
  try {
    const { account } = await memberOf(connector, place, id);
    return { account };
  } catch (err) {
    log.warn({ err }, "could not identify someone mentioned in Teams");
    return undefined;
  }
}

function linkTo(appId: string, place: Place, message: string): string {
  // Teams' clients know a chat with a bot by another id than the bot does.
  const chat = place.kind === "dm" ? `19:${place.channel}_${appId}@unq.gbl.spaces` : place.channel;
  const query = new URLSearchParams(
    place.kind === "channel"
      ? { tenantId: place.workspace, parentMessageId: place.thread ?? message }
      : { context: JSON.stringify({ contextType: "chat" }) },
  );
  return `https://teams.microsoft.com/l/message/${encodeURIComponent(chat)}/${encodeURIComponent(message)}?${query}`;
}
