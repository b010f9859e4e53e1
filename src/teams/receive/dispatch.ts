import type { Activity } from "./activity.ts";
import { type Arrival, actorOf, type Edge, happening, placeOf } from "./arrival.ts";
import { INVOKES, pressByMessage } from "./invokes.ts";
import { receiveMessage } from "./messages.ts";

export interface Outcome {
  status: number;
  body?: unknown;
}

/** Hands a verified activity to the application. Edits, reactions and the like are acknowledged and dropped. */
export async function dispatch(edge: Edge, activity: Activity): Promise<Outcome> {
  const place = placeOf(edge.connector.settings, activity);
  if (place.kind !== "dm" && changesReaders(activity)) {
    await edge.reception.channelChanged({ kind: "readers", place });
  }
  const actor = actorOf(edge.connector.settings, activity);
  if (!actor) return { status: activity.type === "invoke" ? 403 : 200 };
  const arrival = { activity, place, actor };

  if (activity.type === "invoke") {
    const invoke = Object.entries(INVOKES).find(([name]) => name === activity.name)?.[1];
    return invoke ? { status: 200, body: await invoke(edge, arrival) } : { status: 501 };
  }
  if (activity.type === "message") {
    await (activity.value && !activity.text ? pressByMessage(edge, arrival) : receiveMessage(edge, arrival));
  }
  // A conversationUpdate reports the same installation under another id, so only this one counts.
  if (activity.type === "installationUpdate" && activity.action === "add") await invited(edge, arrival);
  return { status: 200 };
}

function changesReaders({ type, membersAdded, membersRemoved, channelData }: Activity): boolean {
  if (type !== "conversationUpdate") return false;
  const sharing = /^channel(Un)?shared$/i.test(channelData?.eventType ?? "");
  return sharing || !!membersAdded?.length || !!membersRemoved?.length;
}

/** A bot is added to a whole team, with one channel chosen for it to start in. */
function invited({ reception }: Edge, arrival: Arrival): Promise<void> {
  const { place, activity } = arrival;
  const chosen = place.kind === "channel" ? activity.channelData?.settings?.selectedChannel?.id : undefined;
  return reception.receive({
    kind: "invited",
    ...happening(arrival),
    place: { ...place, channel: chosen ?? place.channel, thread: undefined },
  });
}
