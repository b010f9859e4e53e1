import type { Shown } from "../agent/contract.ts";
import { runAgent } from "../agent/run.ts";
import { type Effect, remember, say, write } from "../features/effects.ts";
import { showItem } from "../features/items/item-card.ts";
import { showList } from "../features/items/list.ts";
import { proposeChanges, settleRequest } from "../features/proposals/propose.ts";
import type { ProjectTurn } from "../features/turn.ts";
import type { Model } from "../model/model.ts";
import { pendingProposal } from "../proposals/proposal.ts";
import { notice } from "../reply/reply.ts";

type RunCommand = (line: string) => Promise<Effect[] | undefined>;

/** Lets the model interpret a message, and has code render whatever it settled on. */
export async function askAgent(turn: ProjectTurn & { model: Model }, text: string, runCommand: RunCommand) {
  const pending =
    turn.history.length > 0 ? await pendingProposal(turn.db, turn.scope, turn.place) : undefined;
  const outcome = await runAgent({ ...turn, text, pending });
  const effects = [write((db) => outcome.record(db).then(() => []))];
  for (const shown of outcome.shown) effects.push(...(await render(turn, shown, runCommand)));
  return effects;
}

async function render(turn: ProjectTurn, shown: Shown, runCommand: RunCommand): Promise<Effect[]> {
  switch (shown.kind) {
    case "list":
      return showList(turn, shown.filter, shown.found);
    case "item":
      return showItem(turn, shown.item);
    case "proposal":
      return proposeChanges(turn, shown.changes, shown.replaces);
    case "refused":
      return settleRequest(turn, shown.request, shown.error);
    case "command":
      return (
        (await runCommand(shown.line)) ?? [
          say(turn, notice('I could not do that. Say "help" for the commands.')),
        ]
      );
    case "words":
      return [say(turn, notice(shown.markdown)), remember(shown.markdown)];
  }
}
