// What the bot says when its own reader is not sure, or has nothing to do.

import { z } from "zod";
import { ifRefused, isRefusal, type Refusal } from "../../base/errors.ts";
import { identityKey } from "../../base/place.ts";
import { allOf, capitalize, clip, count, oneLine } from "../../base/text.ts";

import { type Button, card, note, notice } from "../../cards/reply.ts";
import { startsWithVerb } from "../../language/entries/verbs.ts";
import type { Kind } from "../../language/labels.ts";
import type { Reading } from "../../language/reading.ts";

import { hasThanks } from "../../language/vocabulary.ts";
import { RAISES } from "../../register/access/permissions.ts";
import { withArticle } from "../../register/items/record-types.ts";
import { refsIn } from "../../register/items/refs.ts";
import { findChoice } from "../../register/items/words.ts";
import { TYPES } from "../../register/items/workflow.ts";
import { resolveFilter } from "../../register/operations/filter-request.ts";
import type { Request } from "../../register/operations/operations.ts";
import { type Effect, redraw, remember, say } from "../../toolkit/effects.ts";
import { answerWords, defineButton, type Feature } from "../../toolkit/feature.ts";
import { raiseItem } from "../../toolkit/forms/raise.ts";
import { listButton } from "../../toolkit/items/list.ts";
import { describeFilter } from "../../toolkit/items/list-heading.ts";
import { doubtfulLines } from "../../toolkit/proposals/new-lines.ts";
import { DOUBTFUL_LINES, requestButton } from "../../toolkit/proposals/propose.ts";
import type { ProjectTurn, Turn } from "../../toolkit/turn.ts";
import { callButton } from "./router.ts";

const Again = z.object({
  text: z.string(),
  aliases: z.record(z.string(), z.string()),
  link: z.string().optional(),
  kind: z.string().optional(),
  chose: z.string(),
});

/** Reads a message again, with what the person has now settled. */
const readAgain = defineButton("read-again", Again, async (turn, { text, aliases, link, kind, chose }) => [
  redraw(turn, notice(`You chose: ${chose}`)),
  answerWords(text, { aliases, link, mentions: [], cardId: undefined, readAs: { kind } }),
]);

export const readings: Feature = { handlers: [readAgain] };

function again(
  turn: ProjectTurn,
  label: string,
  text: string,
  settled: { kind?: Kind; alias?: Record<string, string> },
): Button {
  const args = {
    text,
    aliases: { ...turn.aliases, ...settled.alias },
    link: turn.link,
    kind: settled.kind,
    chose: label,
  };
  return readAgain.button(label, args, { only: identityKey(turn.actor) });
}

function logThis({ scope, link }: ProjectTurn, text: string): Button[] {
  return RAISES[scope.role].length > 0 ? [raiseItem.button("Log this", { text, link })] : [];
}

function answer(turn: Turn, message: string, ...choices: Button[]): Effect[] {
  return [say(turn, notice(message, ...choices)), remember(message)];
}

export function offerReadings(turn: ProjectTurn, text: string, offered: Reading[]): Effect[] {
  const useful = offered.filter(
    ({ requests, refusal }) => requests.length > 0 || isRefusal(refusal, "ambiguous"),
  );
  if (useful.length === 0) return sayMiss(turn, text);
  const choices = useful.map(({ kind, label, requests: [request] }) =>
    label && request?.kind === "command"
      ? callButton(turn, request, label)
      : again(turn, labelOf(kind, request), text, { kind }),
  );
  const raises = useful.some(({ kind }) => kind.startsWith("raise"));
  return answer(
    turn,
    "I am not sure what you want. Is it one of these?",
    ...choices,
    ...(raises ? [] : logThis(turn, text)),
  );
}

const VERBS: Partial<Record<Kind, string>> = {
  set_fields: "Change",
  note: "Add a note to",
  mitigation: "Mitigate",
  failed: "Record the bad outcome of",
  reviewed: "Mark as reviewed:",
  list: "List the items",
};

function labelOf(kind: Kind, request: Request | undefined): string {
  const type = findChoice(kind.replace("raise_", ""), TYPES);
  if (type) return `Raise ${withArticle(type)}`;
  if (request?.kind === "command") return capitalize(request.name.replaceAll("_", " "));
  const refs =
    request?.kind === "update"
      ? request.changes.map(({ ref }) => ref)
      : request?.kind === "get"
        ? [request.ref]
        : [];
  const what = refs.length > 2 ? count(refs.length, "item") : allOf(refs);
  return `${VERBS[kind] ?? capitalize(kind)} ${kind === "list" ? "" : what || "an item"}`.trim();
}

/** A question about which item is meant, or the reason that nothing can be done. */
export function askBack(turn: ProjectTurn, text: string, refusal: Refusal): Effect[] {
  const choices = refusal.choices.map(({ label, alias }) => again(turn, label, text, { alias }));
  const isUnfound = refusal.code === "unknown-ref" && refsIn(refusal.value ?? "").length === 0;
  const more = isUnfound ? logThis(turn, text) : offerToShare(turn, refusal);
  return answer(turn, refusal.message, ...choices, ...more);
}

function offerToShare({ scope, actor }: ProjectTurn, { code, value }: Refusal): Button[] {
  if (code !== "not-shared" || !value || scope.role !== "manager") return [];
  const changes = refsIn(value).map((ref) => ({ ref, visibility: "shared" }));
  const args = { request: { kind: "update", changes } as const, aliases: {} };
  return [requestButton.button("Share", args, { only: identityKey(actor) })];
}

export function sayMiss(turn: ProjectTurn, text: string): Effect[] {
  const limit = turn.limits.readerChars;
  if (text.length > limit) {
    const why = `That has ${count(text.length, "character")}, and with no language model I read up to ${count(limit, "character")}.`;
    return answer(turn, `${why} Send it in parts, or as a list.`, ...logThis(turn, text));
  }
  const [ref] = refsIn(text);
  const nearest = ref
    ? `"note ${ref}: …" or "close ${ref}"`
    : /\?\s*$/.test(text) || RAISES[turn.scope.role].length === 0
      ? '"open issues" or "find" and a few words'
      : '"issue:" and a title';
  return answer(turn, `I didn't understand that. Try ${nearest}, or say "help".`, ...logThis(turn, text));
}

export function answerRemark(
  turn: ProjectTurn,
  text: string,
  { doubtful = [], offers = [], remarks }: Reading,
): Effect[] {
  // An order that ends in "thanks" has not been carried out.
  const isOrder = startsWithVerb(text) && !hasThanks(text.split(" ").slice(0, 3).join(" "));
  if (hasThanks(text) && !isOrder && text.length < THANKS_CHARS) return answer(turn, "You're welcome.");
  const choices = offers.map(({ label, request }) =>
    requestButton.button(label, { request, aliases: turn.aliases }, { only: identityKey(turn.actor) }),
  );
  if (choices.length > 0) return answer(turn, remarks.join(" "), ...choices, ...logThis(turn, text));
  const nothing = "I saw nothing in that to record or look up.";
  if (doubtful.length === 0 || RAISES[turn.scope.role].length === 0)
    return answer(turn, nothing, ...logThis(turn, text));
  const plainly = "Nothing in that is plainly a record.";
  const offered = doubtfulLines(doubtful.slice(0, DOUBTFUL_LINES), (item) =>
    requestButton.button(
      "Add",
      { request: { kind: "create", items: [item] }, aliases: turn.aliases },
      { only: identityKey(turn.actor) },
    ),
  );
  return [say(turn, card(plainly, { kind: "text", text: [plainly] }, ...offered)), remember(plainly)];
}

const THANKS_CHARS = 80;

const quoted = (all: string[]) => {
  const some = all.slice(0, 5).map((words) => `"${clip(oneLine(words), 120, "…")}"`);
  return allOf(all.length > some.length ? [...some, `${all.length - some.length} more`] : some);
};

/** For what the bot cannot do, or a question that it could not place all of. A nearer list is only offered. */
export async function decline(
  turn: ProjectTurn,
  text: string,
  { requests: [near], unexplained, remarks }: Reading,
): Promise<Effect[]> {
  if (near?.kind !== "search") {
    const why =
      remarks[0] ??
      "I can't do that, or I didn't understand it. I keep this project's log of risks, issues and the like.";
    return answer(turn, `${why} Say "help" to see what I can do.`, ...logThis(turn, text));
  }
  const filter = await resolveFilter(turn, near.filter, near.within).catch(ifRefused);
  const nearest = filter
    ? [listButton.button(clip(describeFilter(filter, turn.scope), 70, "…"), { filter })]
    : [];
  return answer(turn, `I didn't understand ${quoted(unexplained)}, so I can't answer that.`, ...nearest);
}

/** Nothing that was typed is changed or dropped in silence. */
export function howRead({ remarks, unexplained }: Pick<Reading, "remarks" | "unexplained">): string[] {
  return unexplained.length > 0 ? [...remarks, `Not used: ${quoted(unexplained)}.`] : remarks;
}

/** For remarks that no card carries. */
export function sayAside(turn: Turn, remarks: string[]): Effect[] {
  const aside = remarks.join(" ");
  return aside ? [say(turn, card(aside, note(aside)))] : [];
}
