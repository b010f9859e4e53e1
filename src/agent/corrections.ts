import { z } from "zod";
import { fold } from "../base/text.ts";
import type { ChangeRequest, CreateRequest, UpdateRequest } from "../proposals/requests.ts";
import { Change, type Creation, type Update } from "../register/changes.ts";
import {
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  type Named,
  plainValue,
  type Values,
} from "../register/fields.ts";
import type { Aliases } from "../register/lookup.ts";
import { findChoice } from "../register/words.ts";
import { TYPES } from "../register/workflow.ts";
import type { AgentTurn } from "./contract.ts";

/** The asker's waiting card, as the request that would draw it again. */
export interface PendingCard {
  id: string;
  request: ChangeRequest;
  /** The people and sections on it, which are settled already. */
  aliases: Aliases;
}

/** How people open a message that amends their last one. */
const AMENDS = /^(?:no|nope|nah|non|nein|oops|sorry|wait|actually|correction|i meant?|make (?:it|that))\b/;
const ADDS = /^no (?:change|news|update)|\b(?:also|another|one more|as well)\b/;
/** It takes these plainer words for a request about something else to end the card. */
const RETRACTS = /^(?:no|nope|nah)(?:[,.!]| (?:make|it|not|that)\b)|\b(?:i meant|wrong one|scrap that)\b/;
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
    aliases: Object.fromEntries(changes.flatMap(namedIn).map(({ id, name }) => [fold(name), id])),
    request: items.length > 0 ? { kind: "create", items } : { kind: "update", changes: updates },
  };
}

function namedIn(change: Change): Named[] {
  const values = Object.values(change.kind === "create" ? change.values : change.after);
  return values.filter((value) => typeof value === "object" && value !== null);
}

export function amends(message: string): boolean {
  return AMENDS.test(fold(message)) && !ADDS.test(fold(message));
}

function retracts(message: string): boolean {
  return RETRACTS.test(fold(message)) && !ADDS.test(fold(message));
}

/** The `ref` of a change to the card itself. */
export const CARD = "card";

/** The request that takes the card's place, or undefined if this one stands beside the card. */
export function corrected(
  card: ChangeRequest,
  request: ChangeRequest,
  message: string,
): ChangeRequest | undefined {
  if (request.kind === "create") {
    if (card.kind === "create") return correctedCreations(card.items, request.items, message);
    return retracts(message) ? request : undefined;
  }
  const patches = request.changes.filter(({ ref }) => ref === CARD);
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
  const [only] = old;
  const [next] = given;
  if (only && next && old.length + given.length === 2 && amends(message) && sameSubject(only, next)) {
    return { kind: "create", items: [STARTS_OVER.test(fold(message)) ? next : patchCreation(only, next)] };
  }
  return retracts(message) ? { kind: "create", items: given } : undefined;
}

/** Most of the longer words of one title are in the other, or the correction gives no title. */
function sameSubject(old: CreateRequest, next: CreateRequest): boolean {
  const words = ({ title }: CreateRequest): string[] => fold(String(title ?? "")).match(/\p{L}{4,}/gu) ?? [];
  const shared = words(next).filter((word) => words(old).includes(word));
  return !next.title || shared.length * 2 > Math.min(words(old).length, words(next).length);
}

function correctedUpdates(
  old: UpdateRequest[],
  given: UpdateRequest[],
  message: string,
): ChangeRequest | undefined {
  const patches = given.flatMap((change) =>
    change.ref === CARD ? old.map(({ ref }) => ({ ...change, ref })) : [change],
  );
  // Of two cards about one item, the second would go stale.
  const overlaps = patches.some(({ ref }) => old.some((change) => change.ref === ref));
  if (!overlaps && !retracts(message)) return undefined;
  const secondNote = patches.some(({ ref, note }) => note && old.some((one) => one.ref === ref && one.note));
  if (secondNote && !amends(message)) return undefined;
  if (!overlaps || STARTS_OVER.test(fold(message))) return { kind: "update", changes: patches };
  const kept = old.map((change) => patches.filter(({ ref }) => ref === change.ref).reduce(overlay, change));
  return {
    kind: "update",
    changes: [...kept, ...patches.filter(({ ref }) => !old.some((one) => one.ref === ref))],
  };
}

function overlay<T extends object>(base: T, patch: Partial<UpdateRequest | CreateRequest>): T {
  // Who may read a note is never inherited from another.
  const cleared = [...(("clear" in patch && patch.clear) || []), ...(patch.note ? ["noteVisibility"] : [])];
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

function attached({ notes: [note], links, fields = [] }: Change) {
  const own = Object.fromEntries(fields.map(({ name, after }) => [name, after]));
  return {
    note: note?.text,
    noteVisibility: note?.visibility,
    links: links.map(({ ref }) => ref),
    fields: own,
  };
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
  const own = (change.fields ?? []).flatMap((one) => (one.after === null ? one.name : []));
  const clear = [...FIELD_NAMES.filter((name) => after[name] === null), ...own];
  // A rescore brought its own priority, and will again.
  const values = after.likelihood || after.impact ? { ...after, priority: undefined } : after;
  return { ...typedValues(values), ...attached(change), ref, clear, reviewed };
}
