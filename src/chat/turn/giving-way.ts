// A command whose forms read loose words is part of the reader, and may have taken a message that is another's.
import { isChanging } from "../../language/changing.ts";
import { typeRaisedBy } from "../../language/interpret.ts";
import type { Kind } from "../../language/labels.ts";
import { namesIn } from "../../language/reader.ts";
import { readWords } from "../../language/words.ts";
import type { CommandCall } from "../../register/operations/operations.ts";
import { type ChatTurn, commandsOf } from "../../toolkit/services.ts";
import { inProject } from "../../toolkit/turn.ts";
import { hasRival } from "./read-gist.ts";

/** Below this, the network also takes some questions about the log for changes to it. */
const ALL_BUT_CERTAIN = 0.95;

const commandOf = ({ features }: ChatTurn, { name }: CommandCall) =>
  commandsOf(features).find((one) => one.name === name);

export const readsLoosely = (turn: ChatTurn, call: CommandCall) => !!commandOf(turn, call)?.givesWay;

export async function isRivalled(turn: ChatTurn, call: CommandCall, text: string): Promise<boolean> {
  if (!commandOf(turn, call)?.givesWay?.(call.args)) return false;
  return (await hasRival(turn, text)) || surelyWrites(turn, text);
}

/** Whether the network is all but certain that some clause raises or changes an item. */
async function surelyWrites(turn: ChatTurn, text: string): Promise<boolean> {
  const { scope, tagger } = turn;
  if (!scope || !tagger) return false;
  // Any question that it does not know sounds to the network like one to be logged.
  const asks = /\?\W{0,3}$/.test(text) || /^(?:how|wh)[^?]*$/i.test(text);
  const writes = (kind: Kind) =>
    isChanging(kind) || (typeRaisedBy(kind) && !(asks && kind === "raise_question"));
  const clauses = await tagger(text, readWords(text, await namesIn(inProject(turn))));
  return clauses.some(
    ({ kinds }) =>
      kinds.reduce((sum, { kind, chance }) => sum + (writes(kind) ? chance : 0), 0) >= ALL_BUT_CERTAIN,
  );
}
