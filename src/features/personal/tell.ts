import { dmWith, type PlatformName } from "../../base/place.ts";
import { type Effect, say } from "../../bot/effects.ts";
import type { Db } from "../../db/database.ts";
import { accountToTell } from "../../register/preferences.ts";
import type { Scope } from "../../register/scope.ts";
import type { Card } from "../../reply/reply.ts";

/** A direct message that nobody asked for. `scope` is the recipient's own, and the card is drawn from it. */
export async function tell(db: Db, scope: Scope, card: Card, prefer?: PlatformName): Promise<Effect[]> {
  const identity = scope.person && (await accountToTell(db, scope.person.id, prefer));
  return identity ? [say({ place: dmWith(identity), scope }, card, { unasked: true })] : [];
}
