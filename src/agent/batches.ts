import { Refusal } from "../base/errors.ts";
import { draftChanges } from "../proposals/draft.ts";
import type { ChangeRequest, CreateRequest, UpdateRequest } from "../proposals/requests.ts";
import { corrected, meansCard } from "./corrections.ts";
import { resolveReference } from "./references.ts";
import { type Effect, fixedResult, type Work } from "./tools/tool.ts";

/** What a turn has asked for so far. Its creates share one card, and its updates another. */
export interface Batches {
  create?: Batch;
  update?: Batch;
}

interface Batch {
  request: ChangeRequest;
  replaces?: string;
}

/** Adds a request to the turn's batch of its kind, and checks the whole batch. Writes nothing. */
export async function propose(work: Work, asked: ChangeRequest, more = false): Promise<Effect> {
  const { turn, card, batches } = work;
  const settled = withRefs(work, asked);
  const earlierCorrection = Object.values(batches).find((batch) => batch.replaces);
  const correction = card && corrected(earlierCorrection?.request ?? card.request, settled, turn.text);
  const own = correction ?? settled;
  const earlier = batches[own.kind];
  const request = correction && earlier?.replaces ? correction : joined(earlier?.request, own);
  const replaces = correction ? card.id : earlier?.replaces;

  try {
    const changes = await draftChanges(turn, request);
    batches[request.kind] = { request, replaces };
    return {
      slot: request.kind,
      shown: { kind: "proposal", changes, replaces },
      result: fixedResult({ status: "card shown; not saved until approved", changes: changes.length }),
      continues: more,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const effect = work.refuse(error, { kind: "refused", request, error, replaces });
    // What the model will put right is left out. Otherwise the rest of the batch falls with it.
    if (!effect.faulty) batches[request.kind] = { request, replaces };
    return { ...effect, slot: request.kind, continues: effect.continues || more };
  }
}

function withRefs({ turn, card }: Work, request: ChangeRequest): ChangeRequest {
  if (request.kind === "create") return request;
  const settle = (ref: string) => {
    if (!meansCard(ref)) return resolveReference(turn, ref);
    return card ? ref : resolveReference(turn, "it");
  };
  return {
    kind: "update",
    changes: request.changes.map((change) => ({ ...change, ref: settle(change.ref) })),
  };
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
