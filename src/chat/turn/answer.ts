import { Refusal } from "../../base/errors.ts";
import { type Effect, remember, say, whisper } from "../../bot/effects.ts";
import type { ChatTurn } from "../../bot/services.ts";
import { hook } from "../../bot/services.ts";
import { inProject } from "../../bot/turn.ts";
import { showHelp } from "../../features/help.ts";
import { askWhichProject } from "../../features/pick-project.ts";
import { notice } from "../../reply/reply.ts";
import { askAgent } from "./ask-agent.ts";

/** A command if one accounts for every word; otherwise the model. */
export async function answerText(turn: ChatTurn, text: string): Promise<Effect[]> {
  try {
    const { model } = turn;
    const commanded = turn.commands || !model ? await runCommand(turn, text) : undefined;
    if (commanded) return commanded;
    const here = inProject(turn);
    if (model)
      return await askAgent({ ...here, model }, text, (line) =>
        runCommand({ ...here, model: undefined }, line),
      );
    return showHelp(turn, "I didn't understand that.");
  } catch (error) {
    return refuse(turn, error, text);
  }
}

async function runCommand(turn: ChatTurn, text: string): Promise<Effect[] | undefined> {
  for (const command of turn.features.flatMap(({ commands = [] }) => commands)) {
    const effects = await command.run(turn, text.trim());
    if (effects) return effects;
  }
  return undefined;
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
