import type { Activity } from "botbuilder";
import type { Place } from "../../base/place.ts";
import { clip, oneLine, storable } from "../../base/text.ts";
import { shortenCard } from "../../reply/fit.ts";
import type { MessageRef } from "../../reply/platform.ts";
import type { Card } from "../../reply/reply.ts";
import { type Connector, conversationOf, send } from "../connector.ts";
import { CARD, renderCard } from "../render/cards.ts";
import { asAttachment } from "../render/elements.ts";

const SUMMARY_CHARS = 150;

export function postCard(connector: Connector, place: Place, card: Card<string>) {
  return send(connector, place, cardActivity(card));
}

export async function replaceCard(
  connector: Connector,
  place: Place,
  message: MessageRef,
  card: Card<string>,
) {
  // A card at the top of a channel is the root of its own thread.
  const thread = place.kind === "channel" ? (place.thread ?? message) : undefined;
  const conversation = await conversationOf(connector, { ...place, thread });
  await connector.conversations(place).updateActivity(conversation, message, cardActivity(card));
}

export function sentence(text: string): Card<string> {
  return { kind: "card", summary: text, blocks: [{ kind: "text", text: [text] }] };
}

export function summaryLine(text: string): string {
  return clip(oneLine(storable(text)), SUMMARY_CHARS, "…");
}

/** It has no `text`: Teams would split it from the card and give no id for either. */
function cardActivity(card: Card<string>): Partial<Activity> {
  return {
    type: "message",
    summary: summaryLine(card.summary),
    attachments: [asAttachment(renderCard(shortenCard(card, CARD)))],
  };
}
