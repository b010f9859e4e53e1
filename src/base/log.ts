import { type DestinationStream, type Logger, pino } from "pino";
import { describeError } from "./errors.ts";

export type Log = Logger;

/** JSON lines on standard error. Errors passed as `err` keep their kind and stack frames, not their text. */
export function createLog(level: string, stream: DestinationStream = pino.destination(2)): Log {
  return pino({ level, base: undefined, serializers: { err: serializeError }, hooks: { logMethod } }, stream);
}

function serializeError(error: unknown) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return { kind: describeError(error), frames: stack.match(/(?<=^ {4}at ).*:\d+:\d+\)?$/gm)?.slice(0, 8) };
}

/** Without a message of ours, pino would log the error's own. */
function logMethod(this: Log, args: Parameters<Log["info"]>, write: Log["info"]): void {
  const [details, message] = args;
  if (typeof details === "object" && message === undefined) write.call(this, details, "unnamed event");
  else write.apply(this, args);
}

const SELDOM_MS = 60_000;

/** For a failure that repeats: logs each cause once a minute, with how often it has struck since the last line. */
export function warnSeldom(log: Log, message: string): (err: unknown) => void {
  const causes = new Map<string, { quietUntil: number; times: number }>();
  return (err) => {
    const cause = describeError(err);
    const seen = causes.get(cause) ?? { quietUntil: 0, times: 0 };
    seen.times += 1;
    if (performance.now() < seen.quietUntil) return;
    log.warn({ err, times: seen.times }, message);
    causes.set(cause, { quietUntil: performance.now() + SELDOM_MS, times: 0 });
  };
}
