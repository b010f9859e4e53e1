import { describeError, ServiceError } from "../../base/errors.ts";
import type { Place } from "../../base/place.ts";
import { Route } from "../../base/place.ts";
import { platformOf, type Services } from "../../bot/turn.ts";
import { sql } from "../../db/database.ts";
import { isInside } from "../../register/scope.ts";
import { surveyPlace } from "../../register/survey.ts";
import type { MessageRef } from "../../reply/platform.ts";
import type { Card } from "../../reply/reply.ts";
import { holding, type Lease, release, takeLease } from "../lease.ts";
import type { Letter } from "./outbox.ts";

/** With the waits doubling from a second up to five minutes, this covers an outage of about an hour. */
const MAX_ATTEMPTS = 20;
const LONGEST_WAIT_MS = 300_000;
const WITHHELD = "People outside the team can now read here, so I held back my reply. Please ask again.";

interface Waiting {
  seq: bigint;
  letter: Letter;
  attempts: number;
}

/** Sends a conversation's replies in order. One that must wait holds up only its own conversation. */
export async function sendReplies(services: Services, conversation: string): Promise<void> {
  const next = sql`SELECT * FROM (
      SELECT seq, letter, attempts, not_before FROM outbox
      WHERE conversation = ${conversation} AND status = 'pending' ORDER BY seq LIMIT 1
    ) AS first WHERE not_before IS NULL OR not_before <= now()`;
  for (;;) {
    const taken = await takeLease<Waiting>(services, "send", conversation, next);
    if (!taken) return;
    const { lease, row } = taken;
    await holding(services, lease, () => deliver(services, row.letter)).then(
      (message) => markSent(services, lease, row, message),
      (error: unknown) => markUnsent(services, lease, row, error),
    );
  }
}

async function deliver(services: Services, letter: Letter): Promise<MessageRef | undefined> {
  const place = await withRoute(services, letter.place);
  const platform = platformOf(services, place);
  const reply = (await mayBeRead(services, letter)) ? letter.reply : withheld(letter);
  const { manner } = letter;
  if (reply.kind === "file" || manner.kind === "post") return platform.post(place, reply);
  if (manner.kind === "whisper") return platform.whisper(place, manner.to, reply).then(() => undefined);
  if (manner.kind === "home") return platform.showHome(place, reply).then(() => undefined);

  const old = await services.db.card.findUnique({ where: { id: manner.cardId }, select: { message: true } });
  const postAnew = async () => {
    let message: MessageRef | undefined;
    for (const part of platform.split(reply)) message = await platform.post(place, part);
    return message;
  };
  const message = old?.message;
  if (!message) return postAnew();
  return platform.replace(place, message, reply).then(
    () => message,
    // Someone may have deleted the card, and the outcome must still be told.
    (error: unknown) => (isFinal(error) ? postAnew() : Promise.reject(error)),
  );
}

/** The audience is checked again, since a guest may have joined while the reply waited. */
async function mayBeRead(services: Services, { place, internalTo }: Letter): Promise<boolean> {
  if (!internalTo) return true;
  const survey = await surveyPlace(services, place);
  if (survey.lookupFailed) throw new ServiceError("Could not check who reads the channel", { final: false });
  return isInside(services.db, { place, survey }, internalTo);
}

function withheld({ ifWithheld }: Letter): Card<string> {
  const summary = ifWithheld
    ? `${ifWithheld} The details are hidden, as outsiders can now read here.`
    : WITHHELD;
  return { kind: "card", summary, blocks: [{ kind: "text", text: [summary] }] };
}

async function withRoute({ db }: Services, place: Place): Promise<Place> {
  if (Object.keys(place.route).length > 0) return place;
  const known = await db.workspace.findFirst({
    where: { platform: place.platform, NOT: { route: { equals: {} } } },
  });
  return { ...place, route: Route.parse(known?.route ?? {}) };
}

async function markSent({ db }: Services, lease: Lease, { seq, letter }: Waiting, message?: MessageRef) {
  // A press may already have said which message holds the card, and that one wins.
  const also =
    letter.cardId && message
      ? sql`UPDATE card SET message = ${message} WHERE id = ${letter.cardId} AND message IS NULL`
      : undefined;
  await release(db, lease, sql`UPDATE outbox SET status = 'done', letter = '{}' WHERE seq = ${seq}`, {
    also,
  });
}

async function markUnsent(services: Services, lease: Lease, { seq, attempts }: Waiting, error: unknown) {
  services.log.warn({ err: error, outbox: Number(seq) }, "a reply was not sent");
  const failed = isFinal(error) || attempts + 1 >= MAX_ATTEMPTS;
  const asked = error instanceof ServiceError ? error.retryAfterMs : undefined;
  const delayMs = asked ?? Math.min(LONGEST_WAIT_MS, 1000 * 2 ** attempts);
  await release(
    services.db,
    lease,
    sql`UPDATE outbox SET status = ${failed ? "failed" : "pending"}::work_status, attempts = attempts + 1,
      error = ${describeError(error)}, not_before = now() + make_interval(secs => ${delayMs / 1000})
      WHERE seq = ${seq}`,
  );
  // A little late, so that the job does not find the reply still waiting.
  if (!failed) await services.jobs.add({ name: "send", id: lease.conversation, delayMs: delayMs + 50 });
}

function isFinal(error: unknown): boolean {
  return error instanceof ServiceError && error.final;
}
