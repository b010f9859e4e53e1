// A command takes the values that it knows of, and would pass over words that narrow it: "but only for score changes".
import { fold } from "../base/text.ts";
import { isChatter } from "./gist/chatter.ts";
import { escaped } from "./gist/slips.ts";
import type { Reading, Understanding } from "./reading.ts";
import { type Names, plainForm } from "./words.ts";

const LIMITING =
  "(?:but )?only (?:for|if|when|about|on|in|from|with|the|those)|but (?:only|just|not)|except|excluding|apart from|other than|unless|without|leav(?:e|ing) out";
const TO_NEXT_PAUSE = "(?:(?![.!?](?: |$))[^,;:()]){1,120}";
/** Enough of a word to know it in a value, whatever its ending. */
const STEM = 4;

/** A reading of commands names each limit that none of their values holds, and is then no longer sure. */
export function withLimitsNamed(understood: Understanding, text: string, names: Names): Understanding {
  const [best, ...others] = understood.readings;
  const left = best ? limitsLeft(best, text, names) : [];
  if (!best || left.length === 0) return understood;
  const unexplained = [
    ...best.unexplained.filter((one) => !left.some((limit) => limit.includes(one))),
    ...left,
  ];
  const verdict = understood.verdict === "sure" ? "likely" : understood.verdict;
  return { ...understood, verdict, readings: [{ ...best, unexplained }, ...others] };
}

function limitsLeft({ requests, unexplained }: Reading, text: string, { sections }: Names): string[] {
  // A question about the log has had each of its words placed.
  const calls = requests.flatMap((one) => (one.kind === "command" && one.name !== "summary" ? one : []));
  if (calls.length === 0 || calls.length < requests.length) return [];
  const held = fold(JSON.stringify([calls.map(({ name, args }) => [name, args]), unexplained]));
  const section =
    sections
      .filter((name) => /\p{L}/u.test(name))
      .map(escaped)
      .join("|") || "(?!)";
  const limits = new RegExp(
    `\\b(?:(?:${LIMITING}) (${TO_NEXT_PAUSE})|(?:in|for|under) (?:the )?(${section})\\b)`,
    "giu",
  );
  return [...plainForm(text).matchAll(limits)].flatMap(({ index, 0: whole, 1: words, 2: name }) => {
    const telling = (fold(words ?? name ?? "").match(/[\p{L}\p{N}]+/gu) ?? []).filter(
      (one) => !isChatter(one),
    );
    const isLost = telling.length > 0 && !telling.some((word) => held.includes(word.slice(0, STEM)));
    return isLost ? text.slice(index, index + whole.length).trim() : [];
  });
}
