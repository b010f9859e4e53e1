// Every call of a command comes through here, whoever made it. It checks the role, moves to a direct
// message, confirms, and asks back.
import { z } from "zod";
import { isRefusal, Refusal } from "../../base/errors.ts";
import { dmWith, Identity, identityKey } from "../../base/place.ts";
import { notice } from "../../cards/reply.ts";
import { requireManagerRole, requireOpen } from "../../register/access/permissions.ts";
import type { CommandCall } from "../../register/operations/operations.ts";
import type { Command } from "../../toolkit/commands/command.ts";
import { type Effect, redraw, remember, say } from "../../toolkit/effects.ts";
import { defineButton, type Feature } from "../../toolkit/feature.ts";
import { amongInsiders, answerFrom, requireAdmin } from "../../toolkit/gate.ts";
import { type ChatTurn, commandsOf } from "../../toolkit/services.ts";
import { inProject, requireChannel, type Turn } from "../../toolkit/turn.ts";

/** A call that waits for a yes or a choice, with the people whom its message mentioned. */
const Waiting = z.object({
  name: z.string(),
  args: z.unknown(),
  chose: z.string(),
  aliases: z.record(z.string(), z.string()),
  mentions: z.array(z.object({ name: z.string(), identity: Identity })),
});

const goAhead = defineButton("run-command", Waiting, async (turn, { name, args, chose, ...people }) => [
  redraw(turn, notice(`You chose: ${chose}`)),
  { kind: "command", name, args, message: { ...people, cardId: undefined } },
]);

/** Runs a call that its asker has yet to confirm or choose. */
export function callButton(turn: Turn, { name, args }: CommandCall, label: string, alias = {}) {
  const people = { aliases: { ...turn.aliases, ...alias }, mentions: turn.mentions };
  return goAhead.button(label, { name, args, chose: label, ...people }, { only: identityKey(turn.actor) });
}

export const router: Feature = { handlers: [goAhead] };

/** A `meant` call was typed exactly or pressed. One that was `inferred` from plain words may need confirming. */
export async function route(
  asked: ChatTurn,
  call: CommandCall,
  how: "meant" | "inferred",
): Promise<Effect[]> {
  const command = commandsOf(asked.features).find(({ name }) => name === call.name);
  const parsed = command?.args.safeParse(call.args);
  if (!command || !parsed?.success) throw new Refusal('I could not do that. Say "help" for the commands.');
  const args = parsed.data;

  if (command.where === "channel") requireChannel(asked);
  await checkRole(asked, command, args);
  const turn = await whereAnswered(asked, command);

  const answer = async () => {
    const deed = how === "inferred" && (await command.confirm?.(args, turn));
    if (!deed) return command.run(turn, args, asked.place);
    const question = `${deed} Shall I do that?`;
    return [say(turn, notice(question, callButton(turn, call, "Yes"))), remember(question)];
  };
  const askBack = (error: unknown) => {
    if (!isRefusal(error, "ambiguous")) throw error;
    const choices = error.choices.map(({ label, alias }) => callButton(turn, call, label, alias));
    return [say(turn, notice(error.message, ...choices))];
  };
  return answerFrom(asked, turn, () => answer().catch(askBack));
}

/** Runs before any move, so that a refusal names only people who may be named where it was asked. */
async function checkRole(turn: Turn, { role }: Command, args: unknown): Promise<void> {
  if (!role || role.when?.(args) === false) return;
  if (role.needs === "admin") return requireAdmin(turn, role.to);
  const { db, scope } = inProject(turn);
  if (!role.evenIfArchived) requireOpen(scope);
  if (!role.needs.includes(scope.role)) await requireManagerRole(db, scope, role.to);
}

async function whereAnswered(turn: Turn, { where, role }: Command): Promise<Turn> {
  if (where === "team") return amongInsiders(turn, role?.to ?? "do that");
  if (where !== "private" || turn.place.kind === "dm") return turn;
  return { ...turn, place: dmWith(turn.actor), cardId: undefined };
}
