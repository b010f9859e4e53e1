// Words that ask nothing of the log: a remark, or something that the bot itself is asked to do or to know.
import { isRefusal } from "../base/errors.ts";
import { refsIn } from "../register/items/refs.ts";
import { logTalkAt, ordersLogging } from "./entries/asking-to-log.ts";
import { startsWithVerb } from "./entries/verbs.ts";
import { LIKELY, plainReading, type Reading } from "./reading.ts";
import { ORDER } from "./replies.ts";
import { wordCount } from "./sentences.ts";
import type { Situation } from "./situation.ts";
import { hasThanks, typesIn } from "./vocabulary.ts";
import { plainForm } from "./words.ts";

/** The network's readings, or in their place the one that says that the log has no part in this. */
export function asTalk(situation: Situation, text: string, readings: Reading[]): Reading[] {
  const [best] = readings;
  const words = plainForm(text).replace(/^(?:(?:please|pls|hi|hey),? )+/i, "");
  const isTalk = isLooseTalk(situation, text, best);
  // A question or an order is no mere remark, even if there is nothing here to do about it.
  const isAsked =
    isTalk || best?.kind === "none" ? isRequestOfSorts(words) : isForTheBot(situation, words, best);
  if (isAsked) return [plainReading("outside", [])];
  return isTalk ? [plainReading("none", [], { confidence: 0 }), ...readings] : readings;
}

const QUESTION =
  /^(?:wh(?:at|o|en|ere|y|ich)|how (?!are you)|(?:can|could|would|will|do|does|is|are) (?!it\b|that\b))/i;

export function isRequestOfSorts(words: string): boolean {
  const isAsking = QUESTION.test(words) || /\bplease\W*$/i.test(words) || startsWithVerb(words);
  return isAsking && wordCount(words) > 2 && !hasThanks(words);
}

/** How sure the network must be that a bare order is a task for the team. */
const PLAIN_TASK = 0.9;
const ABOUT_THE_TEAM = /\b(?:we|our|us|they|their|client|anyone|log|question|task|action|remind me)\b/i;

/** "Order ten mounts" and "will it snow?" name nobody and do not mention the log, so they are said to the bot. */
function isForTheBot({ scope }: Situation, words: string, best?: Reading): boolean {
  const [request, ...others] = best?.requests ?? [];
  const [item, ...more] = request?.kind === "create" ? request.items : [];
  if (!best || !item || others.length + more.length > 0 || scope.role === "client") return false;
  const isBare =
    !item.owner && !item.assignee && !item.priority && !item.description && refsIn(words).length === 0;
  const startsAlike = String(item.title).slice(0, 8).toLowerCase() === words.slice(0, 8).toLowerCase();
  if (!isBare || !startsAlike || ABOUT_THE_TEAM.test(words)) return false;
  if (item.type === "question") return !item.due && !item.section && QUESTION.test(words);
  return (
    item.type === "action" &&
    startsWithVerb(words) &&
    best.confidence < PLAIN_TASK &&
    !/\bby\b/i.test(words.slice(String(item.title).length))
  );
}

const SHORTEST_TALK_WORDS = 5;
/** On real text, a card that nobody asked for was nearly always wrong below this confidence. */
const MERE_GUESS = 0.07;

const speaksOfLog = (words: string) =>
  logTalkAt(words) >= 0 ||
  ordersLogging(words) ||
  typesIn(words).length > 0 ||
  /\b(?:please|pls|priority|owner|due|log|(?:that|it)'?s (?:critical|urgent))\b/i.test(words);

/** A sentence that names no item and fits no reading is taken for talk, which loses least: it gets Log this. */
function isLooseTalk({ limits }: Situation, text: string, best?: Reading): boolean {
  const isSentence = wordCount(text) >= SHORTEST_TALK_WORDS && text.length <= limits.readerChars;
  if (!isSentence || refsIn(text).length > 0 || best?.kind === "outside") return false;
  if (!best || best.chance < LIKELY) return !/\?\s*$/.test(text);
  if (best.kind.startsWith("raise_")) return best.confidence < MERE_GUESS && !speaksOfLog(plainForm(text));
  // It was taken for a change to an item that does not exist, and nothing in it asks for one.
  return isRefusal(best.refusal, "unknown-ref") && best.confidence < LIKELY && !ORDER.test(text);
}
