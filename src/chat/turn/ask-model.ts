import type { Shown } from "../../agent/contract.ts";
import { traceRows } from "../../agent/interaction-log.ts";
import { runAgent } from "../../agent/run.ts";
import { asCalls } from "../../agent/suggestion.ts";
import { type Effect, insert, say } from "../../bot/effects.ts";
import type { Understanding } from "../../language/reader.ts";
import type { Model } from "../../model/model.ts";
import { notice } from "../../reply/reply.ts";
import { followReader, type ReadTurn, readingTrace } from "./follow-reader.ts";
import { present } from "./present.ts";

/**
 * Lets the model interpret a message, with the reader's reading to fall back on. Undefined if a small model
 * could add nothing, since its tools cannot say what the reader has read.
 */
export async function askModel(
  turn: ReadTurn & { model: Model },
  text: string,
  understood: Understanding,
  always: boolean,
) {
  const [best] = understood.readings;
  const suggested = best?.requests;
  if (turn.model.small && !always && understood.verdict === "likely" && !asCalls(suggested ?? []))
    return undefined;

  const { shown, failed, calls, trace } = await runAgent({ ...turn, text, suggested });
  const record = { ...trace, readBy: "model", reading: readingTrace(understood, turn.traceText) } as const;
  const logged = traceRows(turn.scope, turn.limits, record).map(insert);
  const asksSomething = !!best?.refusal || (best?.kind !== "help" && !!suggested?.length);

  if (failed && asksSomething) {
    const why = shown.flatMap((one) =>
      one.kind === "notice" ? [say(turn, notice(`${one.message} This is my own reading.`))] : [],
    );
    return [...logged, ...why, ...(await followReader(turn, text, understood))];
  }
  // Words from a model that read nothing and proposed nothing are no answer to a request.
  if (shown.every((one) => isGroundless(one, turn.model.small)) && (asksSomething || turn.model.small)) {
    return [...logged, ...(await followReader(turn, text, understood))];
  }
  const effects = await present(turn, shown);
  return [
    ...logged,
    ...effects.map(
      (effect): Effect =>
        effect.kind === "remember" && calls.length > 0
          ? { ...effect, exchange: { ...effect.exchange, calls } }
          : effect,
    ),
  ];
}

/** A capable model may still ask one question back. */
function isGroundless(shown: Shown, small: boolean): boolean {
  if (shown.kind !== "words" || shown.informed) return false;
  return small || !/^[^.!\n]*\?\s*$/.test(shown.markdown);
}
