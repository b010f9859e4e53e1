import { Refusal } from "../../base/errors.ts";
import { allOf } from "../../base/text.ts";
import { say } from "../../bot/effects.ts";
import { inProject, requireWritable } from "../../bot/turn.ts";
import { draftUpdates } from "../../proposals/draft.ts";
import { actionsLeftOpen } from "../../proposals/follow-ups.ts";
import type { Change } from "../../register/changes.ts";
import { itemsByIds } from "../../register/items.ts";
import { forbid, mayEdit } from "../../register/permissions.ts";
import { isOpen } from "../../register/workflow.ts";
import { notice } from "../../reply/reply.ts";
import { raiseInsteadButton, settleActionsButton } from "../buttons.ts";
import { changesOnCard } from "./changes-draft.ts";
import { otherTypesToRaise } from "./follow-up-questions.ts";
import { proposeChanges } from "./propose.ts";

/** On a waiting card the actions join its changes. After a saved one they get a card of their own. */
export const settleActions = settleActionsButton.handle(async (pressed, { id, status }) => {
  const turn = inProject(pressed);
  requireWritable(turn, "end those actions");
  const { db, scope, limits } = turn;
  const { proposal, changes } = await changesOnCard(turn, id, ["pending", "applied"]);
  const waiting = proposal.status === "pending" ? changes : [];
  const ids = actionsLeftOpen(changes).map((action) => action.id);
  const open = (await itemsByIds(db, scope, ids)).filter((action) => isOpen(action.status));
  if (open.length === 0) throw new Refusal("None of those actions is open any more.");
  const barred = allOf(open.filter((action) => !mayEdit(scope, action)).map(({ ref }) => ref));
  const allowed = open.filter((action) => mayEdit(scope, action));
  if (allowed.length === 0) await forbid(db, scope, `change ${barred}`);

  // An item has one version, so it cannot have two changes on one card.
  const requests = allowed
    .filter((action) => !waiting.some((change) => change.id === action.id))
    .slice(0, limits.batchChanges - waiting.length)
    .map(({ ref }) => ({ ref, status }));
  if (requests.length === 0) throw new Refusal("Approve this card first. It will then ask again.");
  const ended = await draftUpdates(turn, requests);
  return [
    ...(await proposeChanges(turn, [...waiting, ...ended], waiting.length > 0 ? id : undefined)),
    ...(barred ? [say(turn, notice(`I left out ${barred}, which you may not change.`))] : []),
  ];
});

export const raiseInstead = raiseInsteadButton.handle(async (pressed, { id, type }) => {
  const turn = inProject(pressed);
  const { changes } = await changesOnCard(turn, id, ["pending"]);
  const chosen = changes.map(
    (change): Change =>
      change.kind === "update" && otherTypesToRaise(change).includes(type)
        ? { ...change, raisesType: type }
        : change,
  );
  return proposeChanges(turn, chosen, id);
});
