// Corrections to the lines of a waiting card: "drop 2", "the second action is for Devon", "add b".
import { randomUUID } from "node:crypto";
import { Refusal } from "../base/errors.ts";
import { fold } from "../base/text.ts";
import { findChoice } from "../register/items/words.ts";
import { TYPES } from "../register/items/workflow.ts";
import type { Request } from "../register/operations/operations.ts";
import { CARD, cardLines, type WaitingCard } from "../register/operations/waiting-card.ts";
import type { UpdateRequest } from "../register/proposals/requests.ts";
import { isCourtesy } from "./accounting.ts";
import { nearestName } from "./entries/roster.ts";
import { createRuns, merged } from "./entries/runs.ts";
import type { Setting } from "./entries/values.ts";
import { placesIn } from "./targets.ts";
import { typesIn } from "./vocabulary.ts";
import { plainForm } from "./words.ts";

const LEAD = /^(?:(?:no|oh|ok|okay|sorry|actually|and|also|please|pls|can you|could you)[,.!]? )*/;
const DROP =
  /^(?:drop|remove|delete|lose|skip|ignore|scrap|bin|cut|leave out|take out|take off|get rid of|don'?t (?:need|save|log|add)) (.+?)(?: from the card)?(?:,? please)?$/;
const KEEP = /^(?:(?:just|only) (?:keep |save )?|(?:keep|save) (?:just|only) )(.+?)(?:,? please)?$/;
const ADD = /^(?:add|include|take) ((?:[a-z](?:, ?| and | & | ))*[a-z])(?: too| as well)?(?:,? please)?$/;
const BELONGS = /^(.+?) (?:belongs? to|(?:is|are) (?:for|on|under|part of)|go(?:es)? (?:with|under)) (.+)$/;
const FILLING = /^(?:the|and|both|all|of|those|these|two|ones?|items?|lines?|rows?|numbers?|no|nr|new)$/;

/** Whether words look like a correction to a card's lines, before any card is at hand. */
export function picksLines(text: string): boolean {
  const words = plainForm(text).toLowerCase().replace(LEAD, "");
  return (
    [DROP, KEEP, ADD].some((pattern) => pattern.test(words)) ||
    /^(?:the (?:first|second|third|last) |the \w+s are |both |line \d|no\.? \d)/.test(words)
  );
}

/** The places of the lines that some words pick: by number, by type, or both. */
function picked(card: WaitingCard, words: string): number[] | undefined {
  const parts = (words.match(/[a-z\d]+/g) ?? []).filter(
    (word, at, all) => !FILLING.test(word) || (word === "two" && /first|last/.test(all[at - 1] ?? "")),
  );
  const types = parts.flatMap(typesIn);
  const rest = parts.filter((word) => typesIn(word).length === 0);
  const among = card.changes.flatMap(({ type }, at) =>
    types.length === 0 || types.includes(type) ? [at] : [],
  );
  if (rest.length === 0) return types.length > 0 && among.length > 0 ? among : undefined;
  // A number is the line's own, as the card shows it. "The second action" counts among the actions.
  const isNumbered = rest.every((word) => /^\d+$/.test(word));
  if (isNumbered && types.length > 0) return undefined;
  return placesIn(rest)?.map((place) => {
    const at = among.at(place);
    if (at !== undefined) return at;
    throw new Refusal(
      `The card has no such line. It has ${among.length}${types.length > 0 ? " of those" : ""}.`,
    );
  });
}

/** Undefined unless the words pick lines of the card, and code can read all the rest. */
export function correctLines(setting: Setting, card: WaitingCard, text: string): Request | undefined {
  const plain = plainForm(text)
    .trim()
    .replace(/[.!]+$/, "");
  const words = plain.toLowerCase().replace(LEAD, "");
  const { request, id: replaces } = card;

  const letters = ADD.exec(words)?.[1]?.match(/\b[a-z]\b/g) ?? [];
  const added = letters.flatMap((letter) => card.doubtful[letter.charCodeAt(0) - "a".charCodeAt(0)] ?? []);
  if (added.length > 0 && request.kind === "create")
    return { kind: "create", items: [...request.items, ...added], replaces };
  if (card.changes.length < 2) return undefined;

  const [dropped, kept] = [DROP, KEEP].map((pattern) => picked(card, pattern.exec(words)?.[1] ?? ""));
  if (dropped || kept) {
    const stays = (_: unknown, at: number) => (kept ? kept.includes(at) : !dropped?.includes(at));
    if (!card.changes.some(stays)) return { kind: "command", name: "cancel", args: {} };
    return request.kind === "create"
      ? { kind: "create", items: request.items.filter(stays), replaces }
      : { kind: "update", changes: request.changes.filter(stays), replaces };
  }

  const refs =
    request.kind === "create" ? cardLines(card).map(({ ref }) => ref) : request.changes.map(({ ref }) => ref);
  const changing = (places: number[], change: Omit<UpdateRequest, "ref"> & { type?: string }): Request => ({
    kind: "update",
    changes: places.map((at) => ({ ...change, ref: refs[at] ?? "" })),
  });
  const [, children = "", parents = ""] = BELONGS.exec(words) ?? [];
  const [parent, ...more] = (children && picked(card, parents)) || [];
  const under = parent !== undefined && more.length === 0 && picked(card, children);
  if (under && request.kind === "create") {
    const line = request.items[parent]?.line ?? randomUUID();
    const items = request.items.map((item, at) =>
      at === parent ? { ...item, line } : under.includes(at) ? { ...item, belongsTo: line } : item,
    );
    return { kind: "create", items, replaces };
  }

  const offset = plain.length - words.length;
  const [verb = ""] = /^(?:give|assign|make|set|move) /.exec(words) ?? [];
  for (const { index } of [...words.matchAll(/[ :,]/g)]
    .filter(({ index }) => index > verb.length)
    .slice(0, 6)
    .reverse()) {
    const places = picked(card, words.slice(verb.length, index));
    const rest = plain
      .slice(offset + index)
      .replace(/^[ :,]*(?:(?:is|are|should be|'s|goes?|as|will be) )?/i, "");
    const change = places && valuesIn({ ...setting, type: card.changes[places[0] ?? 0]?.type }, rest, verb);
    if (places && change) return changing(places, change);
  }
  return undefined;
}

const AMENDING =
  /^(?:(?:no|nope|oops|sorry|soz|oh|wait|actually|amend|correction|i|meant?|make (?:it|that)|it'?s)\b[,.:!]? )+/i;

/** "Oops, meant me not Tess" gives a card of one line a value and says no more. */
export function correctValue(
  setting: Setting,
  { changes: [only, ...others] }: WaitingCard,
  text: string,
): Request | undefined {
  const [lead] = AMENDING.exec(plainForm(text)) ?? [];
  if (!lead || !only || others.length > 0) return undefined;
  const rest = plainForm(text)
    .slice(lead.length)
    .replace(/,? not \S+$|[.!]+$/i, "");
  const near =
    /^\p{L}{3,}$/u.test(rest) && !isCourtesy(rest.toLowerCase()) ? nearestName(setting, rest) : undefined;
  const typed = { ...setting, type: only.type };
  const { owner, assignee, ...fields } = {
    owner: undefined,
    assignee: undefined,
    ...(valuesIn(typed, rest, "") ?? (near && { owner: near })),
  };
  const had = only.kind === "create" ? only.values : only.after;
  const person = owner ?? assignee;
  const change = { ...fields, ...(person && { [had.assignee ? "assignee" : "owner"]: person }) };
  return Object.keys(change).length > 0 ? { kind: "update", changes: [{ ...change, ref: CARD }] } : undefined;
}

function valuesIn(setting: Setting, rest: string, verb: string) {
  const type = findChoice(fold(rest).replace(/^(?:an?|really an?) |, not .*$/g, ""), TYPES);
  if (type) return { type };
  const words = rest.replace(/^to /i, verb === "assign " ? "assign to " : "");
  const { phrases = [] } = createRuns(setting, words).between(0, words.length) ?? {};
  const { asked, stranger, slip, ...fields } = merged(phrases.map(({ given }) => given));
  return phrases.length > 0 ? { ...(stranger && { owner: stranger }), ...fields } : undefined;
}
