import type { Message, ToolDefinition } from "../model/exchange.ts";
import type { Call, Exchange } from "./contract.ts";
import { PROMPT, runtimeBlock } from "./prompt.ts";
import { smallBriefing } from "./small/briefing.ts";
import { groundCall } from "./small/grounding.ts";
import { readMessage } from "./small/reading.ts";
import { offeredTools } from "./tools/offer.ts";
import type { Work } from "./tools/tool.ts";

/** How a model is briefed for one turn, and how far its calls are trusted. */
export interface Approach {
  tools: ToolDefinition[];
  /** Everything before the conversation. */
  opening: Message[];
  history: Exchange[];
  /** `alone` says that the response has no other call. */
  mend(call: Call, alone: boolean): Call;
}

/** A capable model gets rules and is taken at its word. A small one gets examples and is checked. */
export async function chooseApproach({ turn, outgoing, card }: Work): Promise<Approach> {
  if (!turn.model.small) {
    const opening = [PROMPT, await runtimeBlock(turn, outgoing, card !== undefined)];
    return { tools: offeredTools(turn.scope), opening, history: turn.history, mend: (call) => call };
  }
  const reading = await readMessage(turn, card !== undefined);
  return {
    ...smallBriefing(turn.scope, reading.targets.length > 0 ? "item" : "register"),
    history: reading.answers ? [reading.answers] : [],
    mend: (call, alone) => groundCall(reading, call, alone),
  };
}
