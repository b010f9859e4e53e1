import type { Call, Shown } from "../../agent/contract.ts";
import { runAgent } from "../../agent/run.ts";
import { Refusal } from "../../base/errors.ts";
import { type Effect, insert, remember, say } from "../../bot/effects.ts";
import type { ProjectTurn } from "../../bot/turn.ts";
import { showItem } from "../../features/items/item-card.ts";
import { listButton, showList } from "../../features/items/list.ts";
import { withdraw } from "../../features/proposals/proposal-card.ts";
import { proposeChanges, settleRequest } from "../../features/proposals/propose.ts";
import type { Model } from "../../model/model.ts";
import { resolveFilter } from "../../operations/filter-request.ts";
import { pendingProposal } from "../../proposals/proposal.ts";
import { type Button, notice } from "../../reply/reply.ts";
import { showWords } from "./model-reply.ts";

type RunCommand = (line: string) => Promise<Effect[] | undefined>;

/** Lets the model interpret a message, and has code render whatever it settled on. */
export async function askAgent(turn: ProjectTurn & { model: Model }, text: string, runCommand: RunCommand) {
  const { db, scope, place, history } = turn;
  const pending = history.length > 0 ? await pendingProposal(db, scope, place) : undefined;
  const outcome = await runAgent({ ...turn, text, pending });
  const effects = outcome.record.map(insert);
  for (const shown of outcome.shown) {
    // One refusal must not take the turn's other cards, or its token count, with it.
    const rendered = await render(turn, shown, runCommand).catch((error: unknown) => {
      if (error instanceof Refusal) return tell(turn, error.message);
      throw error;
    });
    effects.push(...rendered);
  }
  return effects.map((effect) => withCalls(effect, outcome.calls));
}

async function render(turn: ProjectTurn, shown: Shown, runCommand: RunCommand): Promise<Effect[]> {
  switch (shown.kind) {
    case "list":
      return showList(turn, shown.filter, shown.found);
    case "item":
      return showItem(turn, shown.item);
    case "proposal":
      return proposeChanges(turn, shown.changes, shown.replaces);
    case "refused": {
      // The whole corrected request goes on, in buttons or in private, so the old card can go.
      const { request, error, aliases } = shown;
      const old = (error.code === "ambiguous" || error.code === "confidential") && shown.replaces;
      const asked = await settleRequest({ ...turn, aliases }, request, error);
      return old ? [withdraw(turn, old, "replaced"), ...asked] : asked;
    }
    case "unclear":
      return tell(turn, shown.error.message, ...(await filterChoices(turn, shown)));
    case "command":
      return (
        (await runCommand(shown.line)) ?? tell(turn, 'I could not do that. Say "help" for the commands.')
      );
    case "words":
      return showWords(turn, shown);
    case "notice":
      return tell(turn, shown.message);
  }
}

function tell(turn: ProjectTurn, message: string, ...choices: Button[]): Effect[] {
  return [say(turn, notice(message, ...choices)), remember(message)];
}

async function filterChoices(turn: ProjectTurn, { request, error }: Extract<Shown, { kind: "unclear" }>) {
  const choices = error.choices.map(async ({ label, alias }) => {
    const filter = await resolveFilter({ ...turn, aliases: { ...turn.aliases, ...alias } }, request);
    return listButton.button(label, { filter });
  });
  return Promise.all(choices);
}

function withCalls(effect: Effect, calls: Call[]): Effect {
  if (effect.kind !== "remember" || calls.length === 0) return effect;
  return { ...effect, exchange: { ...effect.exchange, calls } };
}
