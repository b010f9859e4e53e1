import { z } from "zod";
import type { Refusal } from "../base/errors.ts";
import type { Insert } from "../db/insert.ts";
import type { Model } from "../model/model.ts";
import type { FilterRequest } from "../operations/filter-request.ts";
import type { Proposal } from "../proposals/proposal.ts";
import type { ChangeRequest } from "../proposals/requests.ts";
import type { Change } from "../register/changes.ts";
import type { ItemFilter } from "../register/filter.ts";
import type { Item } from "../register/items.ts";
import type { Aliases, Lookup } from "../register/lookup.ts";
import type { Found, Searcher } from "../search/search.ts";

/** A tool call, with its placeholders put back. */
export const Call = z.object({ name: z.string(), args: z.record(z.string(), z.unknown()) });
export type Call = z.infer<typeof Call>;

/** One earlier turn of a conversation, whether a command, a button or the model answered it. */
export const Exchange = z.object({
  personId: z.string(),
  speaker: z.string(),
  /** Empty for a button. */
  said: z.string(),
  /** The answer in a line, or the model's own words. */
  reply: z.string(),
  /** The items shown, in the order shown. */
  refs: z.array(z.string()).optional(),
  /** The tool calls that produced the answer. */
  calls: z.array(Call).optional(),
});
export type Exchange = z.infer<typeof Exchange>;

export interface AgentTurn extends Lookup, Searcher {
  model: Model;
  /** The message, with mentions as `@Name`; `aliases` resolves those. */
  text: string;
  /** The message's web link, which a new item keeps. */
  link?: string;
  /** Oldest first, all in this project and audience. */
  history: Exchange[];
  /** The asker's card that still waits in this conversation. */
  pending?: Proposal;
  /** Whether the interaction log keeps what was sent to the model and what came back. */
  traceText?: boolean;
}

/** What people should see. Code renders each. */
export type Shown =
  | { kind: "list"; filter: ItemFilter; found: Found }
  | { kind: "item"; item: Item }
  | { kind: "proposal"; changes: Change[]; replaces?: string }
  /** A request that the person must settle. */
  | { kind: "refused"; request: ChangeRequest; error: Refusal; replaces?: string; aliases: Aliases }
  | { kind: "unclear"; request: FilterRequest; error: Refusal }
  | { kind: "command"; line: string }
  /** `urls` are those that a person or a record supplied. `informed` says that the model read results. */
  | { kind: "words"; markdown: string; urls: string[]; informed: boolean }
  | { kind: "notice"; message: string };

export interface AgentOutcome {
  shown: Shown[];
  /** For this turn's Exchange. */
  calls: Call[];
  /** Writes the interaction log and token use, in the turn's own transaction. */
  record: Insert[];
}
