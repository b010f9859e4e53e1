import { Refusal } from "../base/errors.ts";
import { count, fold } from "../base/text.ts";
import { formatRef, parseRef } from "../register/refs.ts";
import type { AgentTurn, Exchange } from "./contract.ts";

type Memory = Pick<AgentTurn, "history" | "scope">;

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const PRONOUN = /^(?:it|this|that)(?: one)?$/;

/** The asker's own earlier turns here, oldest first. */
export function ownExchanges({ history, scope }: Memory): Exchange[] {
  return history.filter(({ personId }) => personId === scope.person?.id);
}

/** The items last shown to the asker, in the order shown. */
export function lastList(memory: Memory): string[] {
  return ownExchanges(memory).findLast(({ refs }) => refs?.length)?.refs ?? [];
}

/** The refs that a text names, however they are spelled. */
export function refsIn(text: string): string[] {
  const typed = text.match(/(?<![\p{L}\p{N}])(?:[qri]\p{Pd}?|[qr] )\d{1,9}(?![\p{L}\p{N}]|\.\d)/giu) ?? [];
  const refs = typed.flatMap((one) => parseRef(one) ?? []).map(formatRef);
  return [...new Set(refs)];
}

/**
 * Spells a ref out, and settles "it" or "the second one" from what the asker was shown.
 * Anything else comes back as it is.
 */
export function resolveReference(memory: Memory, typed: string): string {
  const parts = parseRef(typed);
  if (parts) return formatRef(parts);
  if (isPronoun(typed)) {
    const [only, ...others] = lastList(memory);
    if (only && others.length === 0) return only;
    throw whichItem();
  }
  const position = positionOf(fold(typed));
  if (position === undefined) return typed;
  // One item opened from a list does not take the list's place.
  const list = ownExchanges(memory).findLast(({ refs = [] }) => refs.length > 1)?.refs ?? lastList(memory);
  const ref = list.at(position);
  if (ref) return ref;
  if (list.length === 0) throw whichItem();
  throw new Refusal(`Your last list had only ${count(list.length, "item")}. Which one do you mean?`);
}

export function isPronoun(typed: string): boolean {
  return PRONOUN.test(fold(typed));
}

function whichItem(): Refusal {
  return new Refusal("Which item do you mean? Give its ref, such as R-12.");
}

function positionOf(words: string): number | undefined {
  const [, word = ""] = /^(?:the )?(\w+)(?: one| item)?$/.exec(words) ?? [];
  if (word === "last") return -1;
  const number = /^[1-9]\d?(?:st|nd|rd|th)$/.test(word)
    ? Number.parseInt(word, 10)
    : ORDINALS.indexOf(word) + 1;
  return number > 0 ? number - 1 : undefined;
}
