// The requests in a message that is no list and no set of notes.

import { isRefusal } from "../base/errors.ts";
import { refsIn } from "../register/items/refs.ts";
import { isCourtesy } from "./accounting.ts";
import { asOneClause, onlyAnnounces, settledClauses } from "./clauses.ts";
import { ordersLogging } from "./entries/asking-to-log.ts";
import { cuesOf } from "./entries/cues.ts";
import { type Opening, readOpening } from "./entries/opening.ts";
import { type Piece, piecesOf } from "./entries/several.ts";
import type { Kind } from "./labels.ts";
import { parseList } from "./list-command.ts";
import { closingRequest, type Reader, readAsked } from "./raising.ts";
import { joinReadings, LIKELY, plainReading, type Reading, raisingKind } from "./reading.ts";
import { readClause } from "./readings.ts";
import { readReplacing } from "./replacing.ts";
import { unwrapped, wordCount } from "./sentences.ts";
import { cardInView, type Situation, settingOf } from "./situation.ts";
import type { Clause } from "./tagger.ts";
import { UNNAMED } from "./targets.ts";
import { plainForm, readWords } from "./words.ts";

/** A message that asks for a new item in so many words, with anything else that it asks. Otherwise undefined. */
export async function readRequests(reader: Reader, typed: string): Promise<Reading[] | undefined> {
  const { situation, names } = reader;
  const setting = settingOf(situation, names);
  const text = unwrapped(typed).join("\n");
  const replacing = await readReplacing(reader, text);
  if (replacing) return [replacing];
  const pieces = piecesOf(setting, text).map((piece) => (isNewItem(piece) ? piece : { text: piece.text }));
  if (!pieces.some(({ opening }) => opening)) {
    // With a card waiting, "that's a risk" corrects it.
    const closing = cardInView(situation) || situation.threadItem ? undefined : closingRequest(setting, text);
    const isNew = closing && !(await asksMore(reader, text, closing));
    return isNew ? [await readAsked(reader, text, closing)] : undefined;
  }

  const closing = await requestAfterItem(reader, text, pieces);
  if (closing) return [await readAsked(reader, text, closing)];

  const readings: Reading[] = [];
  let context = "";
  for (const [at, { text: words, opening }] of pieces.entries()) {
    const [reading] = opening
      ? [await readAsked(reader, words, opening, context)]
      : await readByNetwork(reader, words);
    // "There's a risk that…, and an issue that…" are two items.
    const isFirstOfTwo =
      /^,? and an? /i.test(text.slice(words.length)) && /\bthere(?:'s| is) an? /i.test(plainForm(words));
    const isRequest =
      reading &&
      (opening ||
        (at === 0 && (isFirstOfTwo || ordersLogging(plainForm(words)))) ||
        reading.requests.some(({ kind }) => kind !== "create") ||
        reading.refusal);
    const leadsUp =
      at === 0 && !opening && (!isRequest || (refsIn(words).length === 0 && reading.unexplained.length > 0));
    context = leadsUp && wordCount(words) > 3 ? words : "";
    if (!leadsUp) readings.push(isRequest ? reading : plainReading("none", [], { unexplained: [words] }));
  }
  return [joinReadings(readings)];
}

/** "The missing order is on its way, jot that down" asks for a note, and a message may label a second item. */
async function asksMore(reader: Reader, text: string, { given }: Opening): Promise<boolean> {
  if (text.length > reader.situation.limits.readerChars) return false;
  const [best] = await readByNetwork(reader, text);
  const kinds = best && best.chance >= LIKELY ? best.requests.map(({ kind }) => kind) : [];
  return kinds.length > 1 || (kinds.includes("update") && !given.type);
}

/** In "The load takes 19 hours. Please log the issue, priority 2", the item's words come before the request. */
async function requestAfterItem({ situation, names, tagger }: Reader, text: string, pieces: Piece[]) {
  const [first, second, ...more] = pieces;
  const { end = 0, given, several } = second?.opening ?? {};
  if (!first || first.opening || !second || !given?.type || several || more.length > 0) return undefined;
  const bringsWords = /(?::| that| to| about)\s*$/i.test(second.text.slice(0, end));
  if (bringsWords || refsIn(first.text).length > 0 || text.length > situation.limits.readerChars)
    return undefined;
  const spans =
    asOneClause(await tagger(text, readWords(text, names)))?.as(raisingKind(given.type)).spans ?? [];
  const titleWords = spans.flatMap(({ role, words }) => (role === "title" ? words : []));
  const earlier = titleWords.filter(({ start }) => start < first.text.length);
  return earlier.length > 2 * (titleWords.length - earlier.length) ? { end: 0, given } : undefined;
}

/** "Raise an issue from R-4" and "raise an issue for that" start from an item, which the network finds. */
function isNewItem({ text, opening }: Piece): boolean {
  if (!opening) return false;
  const [head, words] = [text.slice(0, opening.end), text.slice(opening.end).trim()];
  // "Q5: asked legal again" is about that question, where "Q1: who pays?" numbers a new one.
  if (/^q-?\d+\W*$/i.test(head) && !words.includes("?")) return false;
  if (/:\s*$/.test(head)) return true;
  const startsFromItem =
    /^(?:from|out of|off)\b|^(?:it|this|that)\W*$/i.test(words) || (!words && refsIn(head).length > 0);
  const startsWithRef = refsIn(words.split(" ")[0] ?? "").length > 0;
  const isQuestion =
    (opening.several && text.endsWith("?") && opening.given.type !== "question") || parseList(words);
  return !startsFromItem && !startsWithRef && !isQuestion;
}

/** Best first. `chosen` is a kind that the asker has picked. */
export async function readByNetwork(
  { situation, names, tagger }: Reader,
  text: string,
  chosen?: Kind,
): Promise<Reading[]> {
  const setting = settingOf(situation, names);
  const wordsOf = ({ words }: Clause) =>
    text.slice(words[0]?.start, words.at(-1)?.end).replace(/^(?:[\s,;.]|and )+/, "");
  const standsAlone = (clause: Clause) =>
    !!readOpening(setting, wordsOf(clause)) || cuesOf(setting, wordsOf(clause)).some(({ isFirm }) => isFirm);
  const clauses = settledClauses(await tagger(text, readWords(text, names)), standsAlone);
  const [only] = clauses;
  if (only && clauses.length === 1) return readClause(situation, text, only, names, chosen);

  const readings: Reading[] = [];
  for (const clause of clauses.filter((one) => !onlyAnnounces(one))) {
    const [best] = await readClause(pointingAt(situation, readings.at(-1)), text, clause, names);
    const isRead =
      best && best.chance >= 0.4 && (best.requests.length > 0 || (best.refusal && !isUnfound(best)));
    const unexplained = clause.words.every(({ text }) => isCourtesy(text)) ? [] : [wordsOf(clause)];
    readings.push(
      isRead ? best : plainReading(best?.kind === "outside" ? "outside" : "none", [], { unexplained }),
    );
  }
  const asking = readings.filter(({ requests }) => requests.length > 0);
  // Chat beside a question is no condition of it.
  const isQuestion = asking.length > 0 && asking.every(({ kind }) => kind === "list");
  return [joinReadings(isQuestion ? asking : readings)];
}

/** After a change, "it" is the item that was changed. */
function pointingAt(situation: Situation, last?: Reading): Situation {
  const refs =
    last?.requests.flatMap((one) => (one.kind === "update" ? one.changes.map(({ ref }) => ref) : [])) ?? [];
  const pointers = refs.length === 0 ? [] : refs.length === 1 ? [UNNAMED, "that", "this"] : ["them"];
  return {
    ...situation,
    aliases: {
      ...situation.aliases,
      ...Object.fromEntries(pointers.map((word) => [word, refs.join(" and ")])),
    },
  };
}

/** Beside other requests, a description that fits no item was more likely never one. */
function isUnfound({ refusal }: Reading): boolean {
  return isRefusal(refusal, "unknown-ref", "no-item") && refsIn(refusal.value ?? "").length === 0;
}
