import { z } from "zod";
import { Place } from "../base/place.ts";
import { newToken } from "../base/token.ts";
import type { Action, Block, Button, Card } from "../cards/reply.ts";
import type { Db } from "../storage/database.ts";
import type { Handler } from "../toolkit/feature.ts";
import type { Services } from "../toolkit/services.ts";
import { commandsOf } from "../toolkit/services.ts";

export const StoredAction = z.object({
  kind: z.string(),
  args: z.unknown(),
  project: z.string().optional(),
  only: z.string().optional(),
});

/** Swaps each button's action for a token. The actions go in the card's row. */
export function sealCard(card: Card, cardId: string): { sealed: Card<string>; actions: Action[] } {
  const actions: Action[] = [];
  const seal = (button: Button): Button<string> =>
    "url" in button ? button : { ...button, action: tokenFor(cardId, actions.push(button.action) - 1) };
  const blocks = card.blocks.map((block): Block<string> => {
    if (block.kind === "buttons") return { ...block, buttons: block.buttons.map(seal) };
    return block.kind === "text" ? { ...block, button: block.button && seal(block.button) } : block;
  });
  return { sealed: { ...card, blocks }, actions };
}

export function tokenFor(cardId: string, index: number): string {
  return `${cardId}.${index}`;
}

export interface Unsealed {
  cardId: string;
  place: Place;
  message: string | null;
  submitted: boolean;
  action: Action;
}

type CardRow = Pick<Unsealed, "message" | "submitted"> & {
  place: unknown;
  project: string | null;
  action: unknown;
};

export async function unseal(db: Db, token: string): Promise<Unsealed | undefined> {
  const [, cardId, index] = /^([\w-]{1,40})\.(\d{1,4})$/.exec(token) ?? [];
  if (!cardId) return undefined;
  const [row] = await db.$queryRaw<CardRow[]>`
    SELECT place, project_key AS project, message, submitted, actions -> ${Number(index)}::int AS action
    FROM card WHERE id = ${cardId}`;
  if (!row?.action) return undefined;
  const { args, project = row.project ?? undefined, ...action } = StoredAction.parse(row.action);
  return {
    cardId,
    place: Place.parse(row.place),
    message: row.message,
    submitted: row.submitted,
    action: { ...action, args, project },
  };
}

/**
 * The card that a press in `message` should redraw. After a crash or a lost answer a card can be posted
 * again, and it follows the copy that was pressed last. So that a later press cannot draw away the answer
 * to this one, the copy also gets a row of its own.
 */
export async function pressedCard(db: Db, found: Unsealed, message: string | undefined): Promise<string> {
  if (!message || message === found.message) return found.cardId;
  const id = found.message ? newToken() : found.cardId;
  await db.$executeRaw`
    WITH moved AS (UPDATE card SET message = ${message} WHERE id = ${found.cardId} RETURNING *)
    INSERT INTO card (id, place, project_key, actions, message)
    SELECT ${id}, place, project_key, actions, message FROM moved WHERE id <> ${id}`;
  return id;
}

export function handlerFor({ features }: Services, { kind }: Pick<Action, "kind">): Handler | undefined {
  const handler = features.flatMap(({ handlers = [] }) => handlers).find((one) => one.kind === kind);
  const command = commandsOf(features).find(({ name }) => name === kind);
  return handler ?? (command && { kind, mode: "turn", run: async (_, args) => [command.call(args)] });
}
