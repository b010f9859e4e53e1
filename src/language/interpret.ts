import { isRefusal } from "../base/errors.ts";
import { parseRef, refsIn } from "../register/items/refs.ts";
import { type ItemType, TYPES } from "../register/items/workflow.ts";
import type { Request } from "../register/operations/operations.ts";
import { SHOWING_WORDS, strayPhrases } from "./accounting.ts";
import { isChanging, readChanging } from "./changing.ts";
import { targetsOf } from "./clause-items.ts";
import type { Kind } from "./labels.ts";
import { readList } from "./listing.ts";
import type { Parts } from "./parts.ts";
import { readReported } from "./raising.ts";
import type { Situation } from "./situation.ts";

/** "Do you think the pilot will slip?" reads like a risk, and reports none. */
const ASKS_FOR_OPINION = /\bdo (?:you|u) (?:think|reckon)\b(?!.{0,40}\b(?:log|raise|record|add)\b)/i;

export function typeRaisedBy(kind: Kind): ItemType | undefined {
  return TYPES.find((type) => kind === `raise_${type}`);
}

/** What a tagged clause asks for: nothing, for a remark. Undefined if it makes no sense as this kind. */
export async function interpret(situation: Situation, parts: Parts): Promise<Request[] | undefined> {
  const { kind } = parts;
  const type = typeRaisedBy(kind);
  if (type) return ASKS_FOR_OPINION.test(parts.whole) ? undefined : readReported(situation, parts, type);
  const calls = await situation.commandsIn?.(parts);
  if (calls) return calls;
  if (isChanging(kind)) return readChanging(situation, parts, kind);
  if (kind === "list") return readList(situation, parts);
  if (kind === "show") return readShowing(situation, parts);
  return kind === "none" || kind === "outside" ? [] : undefined;
}

const ASKS_OF_PAST =
  /\b(?:history|audit trail|(?:who|when|why)\b.{0,40}\b(?:chang|mov|lower|bump|push|edit|clos|reopen|re-?assign|rescor|renam|shar)(?:ed|e)?|who (?:set|put|made|gave|raised))\b/i;

/** A description that fits no one item is searched for. */
async function readShowing(situation: Situation, parts: Parts): Promise<Request[] | undefined> {
  try {
    const refs = (await targetsOf(situation, parts)).map(({ ref }) => ref).filter(parseRef);
    // An item's card answers most questions about it, but only one that is about it for certain.
    const isNamed = refsIn(parts.whole).length > 0;
    if (!isNamed) parts.strays.push(...strayPhrases(parts, SHOWING_WORDS));
    if (!isNamed && !parts.has("item") && parts.strays.length > 0) return undefined;
    const past = ASKS_OF_PAST.test(parts.mended) && ({ past: true } as const);
    return refs.length > 0
      ? refs.slice(0, situation.limits.listRows).map((ref) => ({ kind: "get", ref, ...past }))
      : undefined;
  } catch (error) {
    if (!isRefusal(error, "unknown-ref") || !error.value || parseRef(error.value)) throw error;
    parts.certainty *= 0.7;
    return [{ kind: "search", filter: { text: error.value } }];
  }
}
