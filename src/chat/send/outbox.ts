import { conversationKey, type Place } from "../../base/place.ts";
import { storableJson } from "../../base/text.ts";
import { newToken } from "../../base/token.ts";
import type { Manner, Say } from "../../bot/effects.ts";
import type { Db } from "../../db/database.ts";
import type { Platforms } from "../../reply/platform.ts";
import type { Reply } from "../../reply/reply.ts";
import { sealCard } from "../cards.ts";

/** One call to the platform, waiting in the outbox. */
export interface Letter {
  place: Place;
  manner: Manner;
  reply: Reply<string>;
  /** The card row that should learn where this was posted. */
  cardId?: string;
  /** The key of the project whose internal data it holds. */
  internalTo?: string;
  ifWithheld?: string;
}

/** Puts replies in the outbox, in order, and returns their conversations. */
export async function storeReplies(db: Db, platforms: Platforms, says: Say[]): Promise<string[]> {
  if (says.length === 0) return [];
  const sealed = says.map((said) => seal(platforms, said));
  const cards = sealed.flatMap(({ card }) => card ?? []);
  const rows = sealed.flatMap(({ letters }) =>
    letters.map((letter) => ({ conversation: conversationKey(letter.place), letter })),
  );
  const conversations = [...new Set(rows.map(({ conversation }) => conversation))].sort();
  await db.$executeRaw`
    WITH known AS (
      INSERT INTO conversation (key) SELECT unnest(${conversations}::text[]) ON CONFLICT DO NOTHING
    ), cards AS (
      INSERT INTO card (id, place, project_key, actions)
      SELECT id, place, project_key, actions FROM jsonb_populate_recordset(NULL::card, ${storableJson(cards)}::jsonb)
    )
    INSERT INTO outbox (conversation, letter)
    SELECT conversation, letter FROM jsonb_populate_recordset(NULL::outbox, ${storableJson(rows)}::jsonb)`;
  return conversations;
}

function seal(platforms: Platforms, said: Say) {
  const { place, manner, reply, project, ifWithheld } = said;
  const envelope = { place, manner, ifWithheld, internalTo: said.internal ? project : undefined };
  if (reply.kind === "file") return { letters: [{ ...envelope, reply }] };

  const cardId = said.cardId ?? newToken();
  const { sealed, actions } = sealCard(reply, cardId);
  const kept = actions.length > 0 || said.cardId !== undefined;
  const parts = (manner.kind === "post" && platforms[place.platform]?.split(sealed)) || [sealed];
  const letters: Letter[] = parts.map((part) => ({
    ...envelope,
    reply: part,
    cardId: kept ? cardId : undefined,
  }));
  return { letters, card: kept ? { id: cardId, place, project_key: project, actions } : undefined };
}
