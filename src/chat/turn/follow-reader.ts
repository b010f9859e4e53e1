import { Refusal } from "../../base/errors.ts";
import { maskText } from "../../inference/masking.ts";
import type { Trace } from "../../language/agent/interaction-log.ts";
import { questionOf } from "../../language/answers.ts";
import type { Understanding } from "../../language/reading.ts";
import type { Situation } from "../../language/situation.ts";
import { type Outcome, perform, type Request } from "../../register/operations/operations.ts";
import type { Effect } from "../../toolkit/effects.ts";
import { proposeChanges } from "../../toolkit/proposals/propose.ts";
import type { ChatTurn } from "../../toolkit/services.ts";
import type { ProjectTurn } from "../../toolkit/turn.ts";
import { present } from "./present.ts";
import { answerRemark, askBack, decline, howRead, offerReadings, sayAside, sayMiss } from "./readings.ts";

export type ReadTurn = ChatTurn & ProjectTurn & Situation;

/** Acts on the best reading, or offers the readings, or says that there is none. */
export async function followReader(
  turn: ReadTurn,
  text: string,
  { verdict, readings }: Understanding,
): Promise<Effect[]> {
  const [best] = readings;
  if (!best) return sayMiss(turn, text);
  if (verdict === "torn") return offerReadings(turn, text, readings);
  if (verdict === "declined") return decline(turn, text, best);
  if (best.refusal) return withQuestion(askBack(turn, text, best.refusal), turn, text, best.refusal);
  if (best.requests.length === 0) return answerRemark(turn, text, best);

  const outcomes = [];
  for (const request of best.requests) outcomes.push(await performHere(turn, request));
  const told = { remarks: howRead(best), doubtful: best.doubtful, offers: best.offers };
  // What was left out is said on the card, where it is seen before Approve.
  const carrier = outcomes.findLast((outcome) => outcome.kind === "proposal");
  const effects: Effect[] = [];
  for (const outcome of outcomes) {
    const shown =
      outcome === carrier
        ? await proposeChanges(turn, carrier.changes, carrier.replaces, told)
        : await present(turn, [outcome]);
    effects.push(...("error" in outcome ? withQuestion(shown, turn, text, outcome.error) : shown));
  }
  return carrier ? effects : [...effects, ...sayAside(turn, told.remarks)];
}

function performHere(turn: ReadTurn, request: Request): Promise<Outcome> {
  const replaced = "replaces" in request && request.replaces ? turn.card : undefined;
  return perform({ ...turn, aliases: { ...replaced?.aliases, ...turn.aliases } }, request).catch(
    (error: unknown) => {
      if (error instanceof Refusal) return { kind: "notice", message: error.message };
      throw error;
    },
  );
}

/** Notes in the history what a refusal asks, so that it can be answered in words as well as by its buttons. */
function withQuestion(effects: Effect[], { aliases }: ReadTurn, text: string, refusal: Refusal): Effect[] {
  const asks = questionOf(refusal, text, aliases);
  return effects.map((effect) =>
    effect.kind === "remember" ? { ...effect, exchange: { ...effect.exchange, asks } } : effect,
  );
}

export function readingTrace(
  { by, verdict, readings: [best] }: Understanding,
  withText: boolean,
): Trace["reading"] {
  if (by === "command") return verdict === "sure" ? undefined : { verdict, spans: [], unexplained: 0 };
  const spans = best?.spans.filter(({ role }) => role !== "filler") ?? [];
  return {
    verdict,
    kind: best?.kind,
    confidence: best && Math.round(best.confidence * 100) / 100,
    spans: spans.map(({ role, text }) => ({ role, text: withText ? maskText(text) : undefined })),
    unexplained: best?.unexplained.length ?? 0,
  };
}
