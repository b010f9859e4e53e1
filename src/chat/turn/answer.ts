// Who reads a message: a command, the built-in reader, or the model.

import { Refusal } from "../../base/errors.ts";
import { notice } from "../../cards/reply.ts";
import { traceRows, tracesIn } from "../../language/agent/interaction-log.ts";
import { answerToQuestion, correctionOf, isBareValue, type Restated } from "../../language/answers.ts";
import { picksLines } from "../../language/card-lines.ts";
import { withLimitsNamed } from "../../language/limits.ts";
import { parseList } from "../../language/list-command.ts";
import type { Parts } from "../../language/parts.ts";
import { namesIn, pointsBack, understand } from "../../language/reader.ts";
import { wantsPrivacy } from "../../language/sharing.ts";
import { isInternal } from "../../register/access/audience.ts";
import type { CommandCall } from "../../register/operations/operations.ts";
import { carriedOver, type Effect, insert, remember, say, whisper } from "../../toolkit/effects.ts";
import { READ_OUTSIDE } from "../../toolkit/proposals/propose.ts";
import { type ChatTurn, hook } from "../../toolkit/services.ts";
import { inPrivate, inProject } from "../../toolkit/turn.ts";
import { askModel, askToChoose } from "./ask-model.ts";
import { asEscalationAnswer } from "./escalation-answer.ts";
import { followReader, type ReadTurn, readingTrace } from "./follow-reader.ts";
import { isRivalled, readsLoosely } from "./giving-way.ts";
import { recallLatestThread } from "./memory.ts";
import { askWhichProject } from "./pick-project.ts";
import { byExactForm, byKind, byLikeness, withoutProject } from "./read-commands.ts";
import { withGist } from "./read-gist.ts";
import { route } from "./router.ts";
import { situationOf } from "./situation.ts";

export async function answerText(asked: ChatTurn, typed: string): Promise<Effect[]> {
  const turn = await carriedOn(asked, typed);
  try {
    if (turn.model && !turn.commands && !turn.readAs) return await read(turn, { text: typed }, true);
    const restated = turn.readAs ? { text: typed, ...turn.readAs } : await asAnswer(turn, typed);
    if (restated) return await read(turn, { settled: true, ...restated });
    const matched = await byExactForm(turn, typed);
    const isLoose = matched && readsLoosely(turn, matched);
    const givesWay = isLoose && (await isRivalled(turn, matched, typed));
    const calls = givesWay ? undefined : matched ? [matched] : await inPlainWords(turn, typed);
    if (!calls) return await read(turn, { text: typed });
    const commanded: Effect[] = [];
    for (const call of calls) commanded.push(...(await route(turn, call, matched ? "meant" : "inferred")));
    const isTraced = commanded.some((one) => one.kind === "insert" && tracesIn(one.insert).length > 0);
    const trace =
      turn.scope && !isTraced
        ? traceRows(turn.scope, turn.limits, { readBy: matched && !isLoose ? "command" : "reader" })
        : [];
    return [...commanded, ...trace.map(insert)];
  } catch (error) {
    return refuse(turn, error, typed);
  }
}

/** The commands that are known before the reader is asked. With the reader off, plain words are the model's. */
async function inPlainWords(turn: ChatTurn, typed: string): Promise<CommandCall[] | undefined> {
  const { tagger, scope, limits } = turn;
  if (!tagger || typed.length > limits.readerChars) return undefined;
  return (await byLikeness(turn, tagger, typed)) ?? (scope ? undefined : withoutProject(turn, tagger, typed));
}

/** An answer to the bot's question, or a value for the card or item in view, comes before any command. */
async function asAnswer(turn: ChatTurn, typed: string): Promise<Restated | undefined> {
  if (!turn.scope) return undefined;
  const here = inProject(turn);
  const answer = answerToQuestion(here, typed);
  return (
    answer ?? (turn.tagger && isBareValue(typed) ? correctionOf(await situationOf(here), typed) : undefined)
  );
}

const LONGEST_ANSWER = 200;

/** A new message in a channel carries on from the asker's last one there, if that left a question or a card waiting. */
async function carriedOn(turn: ChatTurn, typed: string): Promise<ChatTurn> {
  if (!turn.scope || !turn.startsThread || typed.length > LONGEST_ANSWER) return turn;
  const history = await recallLatestThread(inProject(turn));
  const { asks, proposal } = history.at(-1) ?? {};
  const earlier = { ...turn, history, startsThread: false };
  if (asks && answerToQuestion(inProject(earlier), typed)) return earlier;
  const isCorrection = proposal && (isBareValue(typed) || picksLines(typed));
  return isCorrection && (await situationOf(inProject(earlier))).card ? earlier : turn;
}

/** A `settled` message is the reader's own to finish, so it never goes to the model. */
async function read(
  turn: ChatTurn,
  message: Restated & { settled?: true },
  modelFirst = false,
): Promise<Effect[]> {
  const text = message.text.trim();
  const aliases = { ...turn.aliases, ...message.aliases };
  const situation = await situationOf({ ...inProject(turn), aliases }, parseList(text) === undefined);
  const aside = !isInternal(situation.scope) && wantsPrivacy(text) && (await inPrivate(situation));
  if (!aside) return readIn(situation, turn, message, modelFirst);
  const moved = { ...situation, ...aside, card: undefined };
  return carriedOver(turn.place, aside, READ_OUTSIDE, await readIn(moved, turn, message, modelFirst));
}

async function readIn(
  here: ReadTurn,
  turn: ChatTurn,
  message: Restated & { settled?: true },
  modelFirst: boolean,
): Promise<Effect[]> {
  const text = message.text.trim();
  const situation = { ...here, commandsIn: (parts: Parts) => byKind(here, parts) };
  const { model, tagger } = situation;
  // A model that goes first has no use for a reading, unless it fails.
  if (model && modelFirst) return askModel({ ...situation, model }, text);
  const byReader = () => understand(situation, tagger, text, message.kind);
  const found = message.settled ? await byReader() : await withGist(situation, text, byReader);
  const isCommand = found.readings[0]?.requests.some(({ kind }) => kind === "command");
  const understood = isCommand ? withLimitsNamed(found, text, await namesIn(situation)) : found;
  const history = turn.startsThread && pointsBack(understood) ? await recallLatestThread(situation) : [];
  if (history.length > 0) return read({ ...turn, history, startsThread: false }, message);
  const isForModel = !message.settled && understood.verdict !== "sure";
  // A model may make a change of what the reader could not, but never for a viewer.
  const mayBeAnswer = !model || !isForModel || situation.scope.role === "viewer";
  const answer = mayBeAnswer && (await asEscalationAnswer(situation, text, understood));
  if (answer) return route(situation, answer, "meant");
  // No model sees a settled message, and that is what "sure" says.
  const verdict = message.settled && understood.verdict === "likely" ? "sure" : understood.verdict;
  const trace = { readBy: understood.by, reading: readingTrace({ ...understood, verdict }, turn.traceText) };
  const traced = traceRows(situation.scope, turn.limits, trace).map(insert);
  if (model && isForModel) {
    const asked = await (model.small && tagger ? askToChoose : askModel)(
      { ...situation, model },
      text,
      understood,
    );
    if (asked) return asked;
  }
  return [...(await followReader(situation, text, understood)), ...traced];
}

/** Tells the person why not. Anything but a Refusal is a fault of ours, and is thrown on. */
export async function refuse(turn: ChatTurn, error: unknown, said = ""): Promise<Effect[]> {
  if (!(error instanceof Refusal)) throw error;
  const lost = error.code === "no-access";
  if (lost && turn.access.kind === "which-project") return askWhichProject(turn, turn.access.scopes, said);
  // Teams whispers by direct message, where a channel's buttons would not work.
  if (turn.cardId) return [whisper(turn, notice(error.message))];
  const waysIn = lost ? await hook(turn, "waysIn")?.(turn) : undefined;
  return [say(turn, notice(error.message, ...(waysIn ?? []))), remember(error.message)];
}
