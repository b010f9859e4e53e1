import { Refusal } from "../base/errors.ts";
import { draftChanges } from "../proposals/draft.ts";
import type { ChangeRequest, CreateRequest, UpdateRequest } from "../proposals/requests.ts";
import type { AgentTurn } from "./contract.ts";
import { CARD, corrected, type PendingCard } from "./corrections.ts";
import { isPronoun, ownExchanges, resolveReference } from "./references.ts";
import { type CallOutcome, fixedResult, type Work } from "./tools/tool.ts";

/** Adds a request to the turn's batch of its kind, and checks the whole batch. Writes nothing. */
export async function propose(work: Work, asked: ChangeRequest, more = false): Promise<CallOutcome> {
  const { turn, card, batches } = work;
  const settled = withRefs(work, asked);
  const earlierCorrection = Object.values(batches).find((batch) => batch.replaces);
  const correction = card && corrected(earlierCorrection?.request ?? card.request, settled, turn.text);
  const own = correction ?? settled;
  const earlier = batches[own.kind];
  const request = correction && earlier?.replaces ? correction : joined(earlier?.request, own);
  const replaces = correction ? card.id : earlier?.replaces;
  const aliases = { ...(replaces && card?.aliases), ...turn.aliases };

  try {
    const changes = await draftChanges({ ...turn, aliases }, request);
    batches[request.kind] = { request, replaces };
    return {
      slot: request.kind,
      shown: { kind: "proposal", changes, replaces },
      result: fixedResult({ status: "card shown; not saved until approved", changes: changes.length }),
      continues: more,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const outcome = work.refuse(error, { kind: "refused", request, error, replaces, aliases });
    // What the model will put right is left out. Otherwise the rest of the batch falls with it.
    if (!outcome.faulty) batches[request.kind] = { request, replaces };
    return { ...outcome, slot: request.kind, continues: outcome.continues || more };
  }
}

function withRefs({ turn, card }: Work, request: ChangeRequest): ChangeRequest {
  if (request.kind === "create") return request;
  const settle = (ref: string) => {
    if (/^(?:card|pending|draft)$/i.test(ref.trim())) return card ? CARD : resolveReference(turn, "it");
    return card && isPronoun(ref) && cardCameLast(turn, card) ? CARD : resolveReference(turn, ref);
  };
  return {
    kind: "update",
    changes: request.changes.map((change) => ({ ...change, ref: settle(change.ref) })),
  };
}

/** False once the asker has gone on to look at other items. */
function cardCameLast(turn: AgentTurn, { request }: PendingCard): boolean {
  const onCard = request.kind === "update" ? request.changes.map(({ ref }) => ref) : [];
  return (ownExchanges(turn).at(-1)?.refs ?? []).every((ref) => onCard.includes(ref));
}

function joined(earlier: ChangeRequest | undefined, next: ChangeRequest): ChangeRequest {
  if (next.kind === "create") {
    return { ...next, items: distinct(earlier?.kind === "create" ? earlier.items : [], next.items) };
  }
  return { ...next, changes: distinct(earlier?.kind === "update" ? earlier.changes : [], next.changes) };
}

/** Models repeat themselves, within a call and from one call to the next. */
function distinct<T extends CreateRequest | UpdateRequest>(earlier: T[], next: T[]): T[] {
  return [...new Map([...earlier, ...next].map((one) => [JSON.stringify(one), one])).values()];
}
