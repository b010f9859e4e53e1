// Where the first reading is poor, the register may tell what a message is about.
import { isRefusal } from "../base/errors.ts";
import { RAISES } from "../register/access/permissions.ts";
import { findItem } from "../register/items/items.ts";
import { findRefs, parseRef, refsIn } from "../register/items/refs.ts";
import { isOpen, WORKFLOW } from "../register/items/workflow.ts";
import type { UpdateRequest } from "../register/proposals/requests.ts";
import { correctValue } from "./card-lines.ts";
import { onlyANote } from "./changing.ts";
import { itemSpokenOf, placeOfTitle, type Target } from "./descriptions.ts";
import { ordersLogging } from "./entries/asking-to-log.ts";
import { typeRaisedBy } from "./interpret.ts";
import { NO_ANSWER_YET } from "./offers.ts";
import type { Reader } from "./raising.ts";
import { LIKELY, plainReading, type Reading } from "./reading.ts";
import { readByNetwork } from "./requests.ts";
import { type Stretch, sentencesOf, wordCount } from "./sentences.ts";
import { cardInView, type Situation, settingOf } from "./situation.ts";
import { stanceOf } from "./stance.ts";
import { isRequestOfSorts } from "./talk.ts";
import { hasThanks } from "./vocabulary.ts";
import { plainForm } from "./words.ts";

export const LONGEST = 400;
/** Below this confidence, a new item may be news of an old one. */
const WEAK = 0.4;

/** Undefined if the first reading stands. A second one is never sure. */
export async function readAgain(reader: Reader, text: string, first?: Reading): Promise<Reading | undefined> {
  const { situation } = reader;
  if (text.length > LONGEST || situation.scope.role === "viewer") return undefined;
  const card = cardInView(situation);
  const isUnread = isPoor(situation, first);
  const value =
    card &&
    (isUnread || first?.kind === "cancel") &&
    correctValue(settingOf(situation, reader.names), card, text);
  if (value) return plainReading("set_fields", [value], { confidence: LIKELY });
  if (!isUnread) return first && answerIn(situation, text, first);
  const isRaising = first?.requests.some(({ kind }) => kind === "create") && first.chance >= LIKELY;
  const second =
    refsIn(text).length > 0
      ? !isRaising && (await asNews(situation, text, first))
      : ((await withRef(reader, text)) ?? (await asAnswer(situation, text, first)));
  if (second && first?.kind === "outside" && second.kind !== "show") return undefined;
  return second ? { ...second, chance: 1, confidence: Math.min(second.confidence, LIKELY) } : undefined;
}

function isPoor({ scope }: Situation, first?: Reading): boolean {
  if (!first || first.chance < LIKELY || first.kind === "none" || isRefusal(first.refusal, "no-item"))
    return true;
  if (first.kind === "outside") return first.confidence < LIKELY;
  const type = typeRaisedBy(first.kind);
  return !!type && (first.confidence < WEAK || !RAISES[scope.role].includes(type));
}

const changesOf = ({ requests }: Reading) =>
  requests.flatMap((one) => (one.kind === "update" ? one.changes : []));
const updating = (kind: Reading["kind"], change: UpdateRequest, remarks: string[] = []) =>
  plainReading(kind, [{ kind: "update", changes: [change] }], { remarks, confidence: LIKELY });

const ASKS_OF_ITEM = /^\W*(?:remind me wh\w+|did|ha(?:s|ve)|is|was|wh(?:o|os|en|ere))\b|\bwho is\b/i;

function pointerIn(text: string): Stretch | undefined {
  const match = /(?<=\b(?:make|close|give|mark|move|push) )that one\b/i.exec(text);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

/** The network reads a change far better where it has a ref, so it is shown one in place of the item's own words. */
async function withRef(reader: Reader, text: string): Promise<Reading | undefined> {
  const item = ordersLogging(plainForm(text))
    ? undefined
    : await itemSpokenOf(reader.situation, text, () => true);
  const place = item && (pointerIn(text) ?? placeOfTitle(item, text));
  if (!item || !place) return undefined;
  const [best] = await readByNetwork(reader, text.slice(0, place.start) + item.ref + text.slice(place.end));
  if (best?.kind === "show" && best.chance >= LIKELY && ASKS_OF_ITEM.test(text)) return best;
  const [change, ...others] = best ? changesOf(best) : [];
  if (!best || best.chance < LIKELY || change?.ref !== item.ref || others.length > 0) return undefined;
  const { ref, ...values } = change;
  // What is saved must be the writer's words, which never held this ref.
  const isChange =
    Object.keys(values).some((name) => name !== "note") && !JSON.stringify(values).includes(ref);
  const unexplained = best.unexplained.map((words) =>
    words.replace(ref, () => text.slice(place.start, place.end)),
  );
  return isChange && best.requests.length === 1 ? { ...best, unexplained } : undefined;
}

const ASKS_TO_RECORD = /\b(?:as (?:my|our|the) (?:answer|reply|response)|as answered)\b/i;

function isPutTo({ scope }: Situation, { type, status, assignee }: Target): boolean {
  return WORKFLOW[type].endsWithResponse === true && isOpen(status) && assignee?.id === scope.person?.id;
}

/** A doubtful change by a client, to a question that was put to them, is their answer unless they call it a note. */
async function answerIn(situation: Situation, text: string, first: Reading): Promise<Reading | undefined> {
  const [change, ...others] = changesOf(first);
  const parts = change && others.length === 0 && !change.status && !change.due && parseRef(change.ref);
  const isOther =
    NO_ANSWER_YET.test(plainForm(text)) ||
    /(?:^|\b(?:a|add|just|please) )(?:note|comment|update)\b/i.test(text);
  if (!parts || situation.scope.role !== "client" || first.confidence >= LIKELY || isOther) return undefined;
  const item = await findItem(situation.db, situation.scope, parts);
  if (!item || !isPutTo(situation, item) || change.owner || change.assignee || change.priority)
    return undefined;
  return updating("answer", {
    ref: item.ref,
    status: WORKFLOW[item.type].finished,
    response: change.note ?? text,
  });
}

/** Someone to whom a question was put, and who then speaks of it, is most likely answering. */
async function asAnswer(situation: Situation, text: string, first?: Reading): Promise<Reading | undefined> {
  const { scope } = situation;
  const type = first && typeRaisedBy(first.kind);
  const isReport = type && first.chance >= LIKELY && RAISES[scope.role].includes(type);
  const plain = plainForm(text);
  if (NO_ANSWER_YET.test(plain) || wordCount(text) < 4 || (isReport && !ASKS_TO_RECORD.test(plain)))
    return undefined;
  const question = await itemSpokenOf(
    situation,
    text,
    () => true,
    (item) => isPutTo(situation, item),
  );
  if (!question) return undefined;
  const sentences = sentencesOf(text);
  const isClosing = sentences.length > 1 && ASKS_TO_RECORD.test(plain.slice(sentences.at(-1)?.start));
  const response = text.slice(0, sentences.at(isClosing ? -2 : -1)?.end);
  return updating("answer", { ref: question.ref, status: WORKFLOW[question.type].finished, response });
}

/** News of a named item that asks for nothing is kept on it, whole. */
async function asNews(situation: Situation, text: string, first?: Reading): Promise<Reading | undefined> {
  const [ref = "", ...others] = refsIn(text);
  // News starts with its item, where a request that the bot cannot serve mostly ends with it.
  const isSubject = wordCount(text.slice(0, findRefs(text)[0]?.start)) <= 2 && first?.kind !== "outside";
  const isAsking =
    !isSubject ||
    isRequestOfSorts(plainForm(text)) ||
    /\?|\b(?:please|pls|share|client)\b/i.test(text) ||
    stanceOf(text).amends ||
    hasThanks(text);
  const hasSense =
    first &&
    (first.kind === "none" ? first.confidence >= LIKELY : first.requests.length > 0 || first.refusal);
  if (others.length > 0 || isAsking || hasSense || cardInView(situation) || wordCount(text) < 4)
    return undefined;
  const parts = parseRef(ref);
  const item = parts && (await findItem(situation.db, situation.scope, parts));
  return item ? updating("note", { ref, note: text }, [onlyANote("note", item)]) : undefined;
}
