// What can be asked of a register, as functions of a scope and typed words. They read, and return data.
// The reader, the model's tools and the API all come through here.

import { isRefusal, Refusal } from "../../base/errors.ts";
import type { Change } from "../items/changes.ts";
import type { ItemFilter } from "../items/filter.ts";
import { getItem, type Item } from "../items/items.ts";
import type { Aliases, Lookup } from "../lookup.ts";
import { draftChanges } from "../proposals/draft.ts";
import type { ChangeRequest } from "../proposals/requests.ts";
import { inReadingOrder } from "../search/reading-order.ts";
import { type Found, type Searcher, searchItems } from "../search/search.ts";
import { type FilterRequest, resolveFilter } from "./filter-request.ts";
import { draftLines } from "./linked-lines.ts";

export type Asker = Lookup & Searcher;

/** One of the features' commands. The router parses `args` with that command's schema. */
export interface CommandCall {
  kind: "command";
  name: string;
  args: unknown;
}

export type Request =
  /** `within` is an earlier list's filter, to narrow. */
  | { kind: "search"; filter: FilterRequest; within?: ItemFilter }
  /** `past` asks for its history, of which a card otherwise has only the last few lines. */
  | { kind: "get"; ref: string; past?: true }
  /** `replaces` is the id of a waiting card that this corrects. */
  | (ChangeRequest & { replaces?: string })
  | CommandCall;

/** What a request came to. Whoever asked presents it. */
export type Outcome =
  | { kind: "list"; filter: ItemFilter; found: Found }
  | { kind: "item"; item: Item; past?: true }
  | { kind: "proposal"; changes: Change[]; replaces?: string }
  /** A change, or a search, that the person must settle. */
  | { kind: "refused"; request: ChangeRequest; error: Refusal; replaces?: string; aliases: Aliases }
  | { kind: "unclear"; request: FilterRequest; within?: ItemFilter; error: Refusal }
  | CommandCall
  | { kind: "notice"; message: string };

type Outcomes<Kind> = Promise<Extract<Outcome, { kind: Kind }>>;

/** The first `limit` matches, and their true total. */
export async function search(
  asker: Asker,
  request: FilterRequest,
  limit: number,
  within?: ItemFilter,
): Outcomes<"list" | "unclear"> {
  try {
    const filter = await resolveFilter(asker, request, within);
    return { kind: "list", filter, found: await searchItems(asker, inReadingOrder(filter), limit) };
  } catch (error) {
    if (isRefusal(error, "ambiguous")) return { kind: "unclear", request, within, error };
    throw error;
  }
}

/** Checks a create or an update as a whole. Nothing is stored. */
export async function draft(
  asker: Lookup,
  request: ChangeRequest,
  replaces?: string,
): Outcomes<"proposal" | "refused"> {
  try {
    const changes = await (request.kind === "create"
      ? draftLines(asker, request.items)
      : draftChanges(asker, request));
    return { kind: "proposal", changes, replaces };
  } catch (error) {
    if (error instanceof Refusal)
      return { kind: "refused", request, error, replaces, aliases: asker.aliases };
    throw error;
  }
}

export async function perform(asker: Asker, request: Request): Promise<Outcome> {
  switch (request.kind) {
    case "search":
      return search(asker, request.filter, asker.limits.listRows, request.within);
    case "get":
      return {
        kind: "item",
        item: await getItem(asker.db, asker.scope, request.ref),
        ...(request.past && { past: true }),
      };
    case "command":
      return request;
    default: {
      const { replaces, ...change } = request;
      return draft(asker, change, replaces);
    }
  }
}
