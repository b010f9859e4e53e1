import { z } from "zod";
import { fold } from "../base/text.ts";
import type { ChangeRequest, CreateRequest, UpdateRequest } from "../proposals/requests.ts";
import { Change, type Creation, type Update } from "../register/changes.ts";
import { FIELD_NAMES, FIELDS, type FieldName, plainValue, type Values } from "../register/fields.ts";
import { findChoice } from "../register/words.ts";
import { TYPES } from "../register/workflow.ts";
import type { AgentTurn } from "./contract.ts";

/** The asker's waiting card, as the request that would draw it again. */
export interface PendingCard {
  id: string;
  request: ChangeRequest;
}

/** How people open a message that takes back their last one. */
const TAKES_BACK =
  /^(?:no|nope|nah|non|nein|oops|sorry|wait|actually|correction|i meant?|make (?:it|that))\b/;
/** These ask for something in place of the card, not for a change to it. */
const STARTS_OVER = /\b(?:instead|just|only|don'?t)\b/;

const ItemDraft = z.object({ changes: z.array(Change).min(1) });

export function pendingCard({ pending }: AgentTurn): PendingCard | undefined {
  const changes = ItemDraft.safeParse(pending?.draft).data?.changes;
  if (!pending || !changes) return undefined;
  const items = changes.filter((change) => change.kind === "create").map(asCreateRequest);
  const updates = changes.filter((change) => change.kind === "update").map(asUpdateRequest);
  return {
    id: pending.id,
    request: items.length > 0 ? { kind: "create", items } : { kind: "update", changes: updates },
  };
}

export function takesBack(message: string): boolean {
  return TAKES_BACK.test(fold(message));
}

export function meansCard(ref: string): boolean {
  return /^(?:card|pending|draft|it|this|that)$/i.test(ref.trim());
}

/** The request that takes the card's place, or undefined if this one stands beside the card. */
export function corrected(
  card: ChangeRequest,
  request: ChangeRequest,
  message: string,
): ChangeRequest | undefined {
  if (request.kind === "create") {
    if (card.kind === "create") return correctedCreations(card.items, request.items, message);
    return takesBack(message) ? request : undefined;
  }
  const patches = request.changes.filter(({ ref }) => meansCard(ref));
  if (card.kind === "update") return correctedUpdates(card.changes, request.changes, message);
  if (patches.length === 0) return undefined;
  return { kind: "create", items: card.items.map((item) => patches.reduce(patchCreation, item)) };
}

function correctedCreations(
  old: CreateRequest[],
  given: CreateRequest[],
  message: string,
): ChangeRequest | undefined {
  const twinOf = (item: CreateRequest, others: CreateRequest[]) =>
    others.find(({ title }) => fold(String(title)) === fold(String(item.title)));
  if (given.every((item) => twinOf(item, old))) {
    return { kind: "create", items: old.map((item) => patchCreation(item, twinOf(item, given) ?? {})) };
  }
  if (!takesBack(message)) return undefined;
  const [only] = old;
  const reworded = only && old.length === 1 && given.length === 1 && !STARTS_OVER.test(fold(message));
  return { kind: "create", items: reworded ? given.map((item) => patchCreation(only, item)) : given };
}

function correctedUpdates(
  old: UpdateRequest[],
  given: UpdateRequest[],
  message: string,
): ChangeRequest | undefined {
  const patches = given.flatMap((change) =>
    meansCard(change.ref) ? old.map(({ ref }) => ({ ...change, ref })) : [change],
  );
  // Two cards about one item could never both be saved.
  const overlaps = patches.some(({ ref }) => old.some((change) => change.ref === ref));
  if (!overlaps && !takesBack(message)) return undefined;
  if (!overlaps || STARTS_OVER.test(fold(message))) return { kind: "update", changes: patches };
  const kept = old.map((change) => patches.filter(({ ref }) => ref === change.ref).reduce(overlay, change));
  return {
    kind: "update",
    changes: [...kept, ...patches.filter(({ ref }) => !old.some((one) => one.ref === ref))],
  };
}

function overlay<T extends object>(base: T, patch: Partial<UpdateRequest | CreateRequest>): T {
  const cleared = ("clear" in patch && patch.clear) || [];
  const kept = { ...base, ...Object.fromEntries(cleared.map((name) => [name, undefined])) };
  return { ...kept, ...Object.fromEntries(Object.entries(patch).filter(([, value]) => value != null)) };
}

function patchCreation(item: CreateRequest, patch: Partial<UpdateRequest | CreateRequest>): CreateRequest {
  const type = findChoice(overlay(item, patch).type, TYPES);
  const foreign = FIELD_NAMES.filter((name) => type && !FIELDS[name].types.includes(type));
  // A priority that was asked for would lose to the old score.
  const unscored: FieldName[] =
    patch.priority && !patch.likelihood && !patch.impact ? ["likelihood", "impact"] : [];
  return overlay(overlay(item, { clear: [...foreign, ...unscored] }), patch);
}

function typedValues(values: Partial<Values>) {
  return Object.fromEntries(FIELD_NAMES.map((name) => [name, plainValue(values[name]) ?? undefined]));
}

function attached({ notes: [note], links }: Change) {
  return { note: note?.text, noteVisibility: note?.visibility, links: links.map(({ ref }) => ref) };
}

function asCreateRequest(change: Creation): CreateRequest {
  return {
    ...typedValues(change.values),
    ...attached(change),
    type: change.type,
    sourceUrl: change.sourceUrl,
  };
}

function asUpdateRequest(change: Update): UpdateRequest {
  const { ref, after, reviewed } = change;
  const clear = FIELD_NAMES.filter((name) => after[name] === null);
  // A rescore brought its own priority, and will again.
  const values = after.likelihood || after.impact ? { ...after, priority: undefined } : after;
  return { ...typedValues(values), ...attached(change), ref, clear, reviewed };
}
