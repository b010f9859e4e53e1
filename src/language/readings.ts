// Weighs the ways to take a clause: the network's odds, what the situation makes likely, and what makes sense.
import { isRefusal, Refusal } from "../base/errors.ts";
import type { Request } from "../register/operations/operations.ts";
import { CHANGING_WORDS, SHOWING_WORDS, strayPhrases } from "./accounting.ts";
import { isChanging } from "./changing.ts";
import { logTalkAt, ordersLogging } from "./entries/asking-to-log.ts";
import { fillerOf, typeStated } from "./entries/framing.ts";
import { hintOf } from "./entries/hints.ts";
import { createRuns } from "./entries/runs.ts";
import { cuesIn, guessType } from "./entries/type-guess.ts";
import { interpret, typeRaisedBy } from "./interpret.ts";
import { type Kind, VALUES } from "./labels.ts";
import { Parts } from "./parts.ts";
import { asksToMove, kindsOrdered, MOVING_WORDS } from "./plain-asking.ts";
import { type Reading, raisingKind } from "./reading.ts";
import { cardInView, type Situation, settingOf } from "./situation.ts";
import { stanceOf } from "./stance.ts";
import type { Clause } from "./tagger.ts";
import { type Names, plainForm, type Word } from "./words.ts";

const KINDS_TRIED = 4;
/** A kind this much less likely than the best so far is not worth its queries. */
const WORTH_TRYING = 0.1;
/** What is left of a kind's odds when it makes no sense, names no item, or needs a question. */
const LEFT = { senseless: 0.25, unfound: 0.2, asking: 0.7 };

/** Best first. `chosen` is the kind that the asker has picked. */
export async function readClause(
  situation: Situation,
  message: string,
  clause: Clause,
  names: Names,
  chosen?: Kind,
): Promise<Reading[]> {
  const text = message.slice(clause.words[0]?.start, clause.words.at(-1)?.end);
  const odds = chosen ? [{ kind: chosen, chance: 1, share: 1 }] : oddsOf(situation, names, clause, text);
  odds.sort((one, other) => other.chance - one.chance);
  let total = odds.reduce((sum, { chance }) => sum + chance, 0);

  const readings: Reading[] = [];
  for (const { kind, chance, share } of odds.slice(0, KINDS_TRIED)) {
    if (readings.some((reading) => chance < reading.chance * WORTH_TRYING)) break;
    const reading = await readAs(situation, new Parts(message, clause.as(kind), names));
    const left = !reading
      ? LEFT.senseless
      : isRefusal(reading.refusal, "unknown-ref", "no-item")
        ? LEFT.unfound
        : reading.refusal
          ? LEFT.asking
          : 1;
    total -= chance * (1 - left);
    const same = reading && readings.find((other) => sameEffect(other, reading));
    if (same) same.chance += chance * left;
    else if (reading)
      readings.push({ ...reading, chance: chance * left, confidence: reading.confidence * share });
  }
  return readings
    .map(({ chance, confidence, ...reading }) => ({
      ...reading,
      chance: chance / total,
      confidence: (confidence * chance) / total,
    }))
    .sort((one, other) => other.chance - one.chance);
}

async function readAs(situation: Situation, parts: Parts): Promise<Reading | undefined> {
  const { kind, tagging } = parts;
  const about = () => ({
    kind,
    chance: 1,
    spans: tagging.spans,
    remarks: [...new Set(parts.remarks)],
    confidence: parts.certainty * tagging.clarity,
  });
  try {
    const requests = await interpret(situation, parts);
    return (
      requests && {
        ...about(),
        requests,
        unexplained: [...parts.unexplained, ...overlooked(parts, requests)],
        wording: parts.wording,
      }
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // "Which item do you mean?" is a fair answer only to words that plainly ask for a change.
    const isUnplain =
      strayPhrases(parts, [...CHANGING_WORDS, ...SHOWING_WORDS], MOVING_WORDS[kind]).length > 0;
    if (error.code === "no-item" && (isUnplain || parts.has("note", "response", "title"))) return undefined;
    return { ...about(), requests: [], refusal: error, unexplained: [] };
  }
}

/** A ref that a request does not hold. */
function overlooked(parts: Parts, requests: Request[]): string[] {
  if (!parts.has("item") || requests.every(({ kind }) => kind !== "update")) return [];
  const refs = parts.spans("filler").flatMap(({ words }) => words.filter(({ mark }) => mark === "ref"));
  return stanceOf(parts.message).amends ? [] : refs.map(({ start, end }) => parts.message.slice(start, end));
}

function sameEffect(one: Reading, other: Reading): boolean {
  const effect = ({ requests, refusal }: Reading) => JSON.stringify([requests, refusal?.message]);
  return effect(one) === effect(other);
}

/** How much likelier a report is to be a record, by the best evidence in its wording. */
const REPORT_WEIGHTS = { firm: 30, fields: 10, faint: 1, none: 0.25 };
/** How much likelier a change is where a clause starts with its verb. */
const ORDERED = 6;
/** Below this the network cannot say which words state a record, which is how it fares on other people's talk. */
const CLEAR_TITLE = 0.5;
const CLEAR_VALUE = 0.8;

/**
 * Each kind's odds. All the kinds that raise an item count as one, since doubt about its type is no doubt
 * that it is a record. `share` is how sure that type is.
 */
function oddsOf(situation: Situation, names: Names, clause: Clause, text: string) {
  const setting = settingOf(situation, names);
  const stated = typeStated(clause);
  const { type, share } = stated ? { type: stated, share: 1 } : guessType(setting, text, clause);
  const cues = cuesIn(setting, text);
  const hasRef = clause.words.some(({ mark }) => mark === "ref");
  const runs = createRuns(setting, plainForm(text));
  const hasFields = !!runs.closing(0, text.length)?.run.phrases.length;
  // "Q-5: section Ports, prio high", or under a card "Tess should own it", holds nothing but values.
  const { start = 0 } = clause.words[0] ?? {};
  const ref = clause.words.findLast(
    ({ mark }, at) => mark === "ref" && clause.words.slice(0, at).every(isInListOfRefs),
  );
  const isOnlyValues =
    (ref || cardInView(situation)) &&
    !asksToMove("close", text) &&
    runs.between(ref ? ref.end - start : 0, text.length)?.phrases.length;
  const isFirm = !hasRef && cues.some((cue) => cue.isFirm && cue.type === type);
  const tagging = clause.as(raisingKind(type));
  const hasValue = tagging.spans
    .slice(tagging.spans.findIndex(({ role }) => role === "title"))
    .some(
      (span) =>
        /owner|assignee|section|score/.test(span.role) &&
        (span.clarity ?? 0) >= CLEAR_VALUE &&
        hintOf({ ...setting, type }, span),
    );
  const isMeant =
    !!stated || hasValue || logTalkAt(fillerOf(tagging.spans)) >= 0 || /\blikelihood\b/i.test(text);
  const isCued = isMeant || cues.some((cue) => cue.type === type) || situation.scope.role === "client";
  const isOrdered = !hasRef && ordersLogging(plainForm(text));
  const evidence =
    isFirm || isOrdered ? "firm" : hasFields && !hasRef ? "fields" : isCued || hasRef ? "faint" : "none";

  const raising = clause.kinds
    .filter(({ kind }) => typeRaisedBy(kind))
    .reduce((sum, { chance }) => sum + chance, 0);
  const isMuddled = !isFirm && !isMeant && !hasFields && !hasRef && tagging.clarity * share < CLEAR_TITLE;
  const doubted = isMuddled ? raising * (isCued && type === "issue" ? 0.4 : 0.7) : 0;
  const ordered = kindsOrdered(clause.words.map(({ text, meant = text }) => meant).join(" "));
  // Whoever only wants to see an item gives it no value.
  const givesValue =
    !text.includes("?") &&
    clause
      .as("set_fields")
      .spans.some(({ role, clarity = 0 }) => VALUES.includes(role) && clarity >= CLEAR_VALUE) &&
    !/^(?:wh\w+|is|does|show|how)\b/i.test(text);
  const others = clause.kinds
    .filter(({ kind }) => !typeRaisedBy(kind))
    .map(({ kind, chance }) => ({
      kind,
      share: 1,
      chance:
        (chance + (kind === "none" ? doubted : 0)) *
        (ordered.includes(kind) ? ORDERED : 1) *
        (kind === "show" && givesValue ? 1 / ORDERED : 1) *
        (kind === "set_fields" && isOnlyValues ? REPORT_WEIGHTS.firm : prior(situation, text, kind)),
    }));
  const chance = (raising - doubted + (isFirm || isOrdered ? 0.01 : 0)) * REPORT_WEIGHTS[evidence];
  return [...others, { kind: raisingKind(type), chance, share }];
}

const isInListOfRefs = ({ mark, text }: Word) => mark === "ref" || /^(?:,|&|and)$/.test(text);

/** The network sees only words. This is how much likelier the situation makes each kind. */
function prior(situation: Situation, text: string, kind: Kind): number {
  const hasCard = cardInView(situation) !== undefined;
  if (hasCard && (kind === "set_fields" || kind === "cancel")) return stanceOf(text).amends ? 8 : 4;
  if (hasCard && kind === "undo") return 2;
  if (situation.threadItem && isChanging(kind)) return kind === "note" ? 4 : 2;
  return 1;
}
