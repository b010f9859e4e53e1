import { Refusal } from "../../base/errors.ts";
import { type Button, notice } from "../../cards/reply.ts";
import type { Shown } from "../../language/agent/contract.ts";
import { resolveFilter } from "../../register/operations/filter-request.ts";
import { type Effect, remember, say } from "../../toolkit/effects.ts";
import { showItem } from "../../toolkit/items/item-card.ts";
import { listButton, showList } from "../../toolkit/items/list.ts";
import { withdraw } from "../../toolkit/proposals/proposal-card.ts";
import { proposeChanges, settleRequest } from "../../toolkit/proposals/propose.ts";
import type { ChatTurn } from "../../toolkit/services.ts";
import type { ProjectTurn } from "../../toolkit/turn.ts";
import { showWords } from "./model-reply.ts";
import { route } from "./router.ts";

/** Renders what a message came to, whoever read it. One refusal does not take the rest with it. */
export async function present(turn: ChatTurn & ProjectTurn, all: Shown[]): Promise<Effect[]> {
  const effects: Effect[] = [];
  for (const shown of all) {
    const rendered = await render(turn, shown).catch((error: unknown) => {
      if (error instanceof Refusal) return tell(turn, error.message);
      throw error;
    });
    effects.push(...rendered);
  }
  return effects;
}

async function render(turn: ChatTurn & ProjectTurn, shown: Shown): Promise<Effect[]> {
  switch (shown.kind) {
    case "list":
      return showList(turn, shown.filter, shown.found);
    case "item":
      return showItem(turn, shown.item, shown.past);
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
      return route(turn, shown, "inferred");
    case "words":
      return showWords(turn, shown);
    case "notice":
      return tell(turn, shown.message);
  }
}

function tell(turn: ProjectTurn, message: string, ...choices: Button[]): Effect[] {
  return [say(turn, notice(message, ...choices)), remember(message)];
}

async function filterChoices(
  turn: ProjectTurn,
  { request, within, error }: Extract<Shown, { kind: "unclear" }>,
) {
  const choices = error.choices.map(async ({ label, alias }) => {
    const filter = await resolveFilter({ ...turn, aliases: { ...turn.aliases, ...alias } }, request, within);
    return listButton.button(label, { filter });
  });
  return Promise.all(choices);
}
