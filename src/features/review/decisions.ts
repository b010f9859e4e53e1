import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { isInternal, sees } from "../../register/access/audience.ts";
import { forbid, mayAnswer, mayEdit, mayNote } from "../../register/access/permissions.ts";
import { asExternal, type Scope } from "../../register/access/scope.ts";
import type { Update } from "../../register/items/changes.ts";
import { getItem, type Item, itemsByIds } from "../../register/items/items.ts";
import { hasPart } from "../../register/items/record-types.ts";
import { WORKFLOW } from "../../register/items/workflow.ts";
import {
  AgendaStep,
  findMeeting,
  isAt,
  lockMeeting,
  type Meeting,
  requireStep,
  runs,
  storeMeeting,
  withMinute,
} from "../../register/projects/meetings.ts";
import { draftUpdateOf } from "../../register/proposals/draft.ts";
import { isHindered } from "../../register/proposals/hindrances.ts";
import { newProposal } from "../../register/proposals/proposal.ts";
import { type Effect, write } from "../../toolkit/effects.ts";
import { EditState, openEdit, readEdit, sharesUnseenText } from "../../toolkit/forms/edit.ts";
import { changedSince } from "../../toolkit/items/changed-since.ts";
import { draftTaking } from "../../toolkit/items/triage.ts";
import { propose } from "../../toolkit/proposals/proposal-card.ts";
import { proposeChanges } from "../../toolkit/proposals/propose.ts";
import { inProject, moveTurn, type ProjectTurn, requireWritable, type Turn } from "../../toolkit/turn.ts";
import { amendButton, decideButton, endButton, skipButton } from "./buttons.ts";
import type { ReviewDraft } from "./outcome.ts";
import { showMeeting } from "./show-meeting.ts";

export const decide = decideButton.handle(async (pressed, shown) => {
  const turn = await attend(pressed, shown);
  const { db, scope } = turn;
  const item = await getItem(db, scope, shown.ref);
  const finishes = shown.as === WORKFLOW[item.type].finished;
  const may = shown.take ? scope.role !== "client" : (finishes ? mayAnswer : mayEdit)(scope, item);
  const deed = `${shown.take ? "take" : "decide on"} ${item.ref}`;
  if (!may) await forbid(db, scope, deed, " Update lets you add a note.");
  const warning = await changedSince(turn, item, shown.version);
  if (warning) return [carryOn(turn, shown, (meeting) => meeting, `${warning} Nothing was saved.`)];

  // Review dates are internal, so where the client reads, "no change" goes in the summary alone.
  const reviewed = sees(scope, "reviews");
  if (shown.take) {
    const taking = await draftTaking(turn, item, reviewed && mayEdit(scope, item));
    return [save(turn, shown, taking, "first only")];
  }
  if (!shown.close && !reviewed) return [pass(turn, shown, "unchanged")];
  const changes = await draftUpdateOf(turn, item, {
    reviewed,
    status: shown.close ? (shown.as ?? "closed") : null,
    decider: finishes && hasPart(item.type, "decision") && !item.decider ? "me" : null,
  });
  return [save(turn, shown, changes, "first only")];
});

export const amend = amendButton.handle({
  state: z.object({ step: AgendaStep, edit: EditState }),
  async open(pressed, { ref, rescore, meetingId, position }) {
    const step = { meetingId, position };
    const turn = await attend(pressed, step);
    requireStep(await findMeeting(turn.db, meetingId), step);
    const item = await getItem(turn.db, turn.scope, ref);
    const form = await openEdit(turn, ref, rescore ? "score" : widestFocus(turn.scope, item));
    return { ...form, state: { step, edit: form.state } };
  },
  async submit(submitted, { step, edit }, values) {
    const turn = await attend(submitted, step);
    const item = await getItem(turn.db, turn.scope, edit.ref);
    const reviewed = sees(turn.scope, "reviews") && mayEdit(turn.scope, item);
    const changes = await readEdit(turn, edit, values, { reviewed });
    if (sharesUnseenText(changes, values)) {
      const reason = `This form does not show all that the client would read. Share ${item.ref} from its own card.`;
      throw new Refusal(reason, "visibility");
    }
    if (isHindered(changes)) return proposeChanges(turn, changes);
    return [save(turn, step, changes, (await movesOn(turn, step, item)) ? "even if late" : "aside")];
  },
});

export const skip = skipButton.handle(skipItem);

export async function skipItem(pressed: Turn, step: AgendaStep): Promise<Effect[]> {
  const turn = await attend(pressed, step);
  const id = (await findMeeting(turn.db, step.meetingId))?.agenda[step.position];
  const [item] = await itemsByIds(turn.db, turn.scope, id ? [id] : []);
  if (!(await movesOn(turn, step, item))) throw notRunning("skip someone else's item");
  return [pass(turn, step, "skipped")];
}

export const end = endButton.handle(async (pressed, step) => {
  const turn = await attend(pressed, step);
  if (!(await movesOn(turn, step))) throw notRunning("end it");
  return [endMeeting(turn, step.meetingId)];
});

/** Those who run a meeting move it, and so does whoever the item in hand falls to. */
async function movesOn({ db, scope }: ProjectTurn, { meetingId }: AgendaStep, item?: Item): Promise<boolean> {
  const meeting = await findMeeting(db, meetingId);
  return !meeting || runs(scope, meeting) || (item !== undefined && mayAnswer(scope, item));
}

export function notRunning(deed: string): Refusal {
  return new Refusal(`Only a manager or whoever runs this review can ${deed}.`, { code: "forbidden" });
}

export function endMeeting(turn: ProjectTurn, id: string): Effect {
  return write(async (db) => {
    const meeting = await lockMeeting(db, id);
    if (meeting?.ended !== false) return [];
    return [await showMeeting(turn, db, { ...meeting, ended: true }, { projectKey: turn.scope.project.key })];
  });
}

/** A meeting keeps the audience that it began with, and stops if outsiders join an internal one. */
async function attend(pressed: Turn, { meetingId }: AgendaStep): Promise<ProjectTurn> {
  const turn = inProject(pressed);
  if (!mayNote(turn.scope)) await forbid(turn.db, turn.scope, "act in a review");
  requireWritable(turn, "go on with a review");
  const meeting = await findMeeting(turn.db, meetingId);
  if (meeting && !isInternal(meeting)) return moveTurn(turn, asExternal(turn.scope));
  if (isInternal(turn.scope)) return turn;
  throw new Refusal(
    'People outside the team can now read here. Say "review" to go through the shared items.',
  );
}

function widestFocus(scope: Scope, item: Item) {
  if (mayEdit(scope, item)) return undefined;
  return mayAnswer(scope, item) ? "response" : "note";
}

function carryOn(
  turn: ProjectTurn,
  step: AgendaStep,
  change: (meeting: Meeting) => Meeting,
  warning?: string,
): Effect {
  return write(async (db) => {
    const meeting = change(requireStep(await lockMeeting(db, step.meetingId), step));
    return [await showMeeting(turn, db, meeting, { projectKey: turn.scope.project.key, warning })];
  });
}

/** Moves on without writing to the register. */
function pass(turn: ProjectTurn, step: AgendaStep, kind: "unchanged" | "skipped"): Effect {
  const by = turn.scope.person?.name ?? "";
  return carryOn(turn, step, (meeting) =>
    withMinute(meeting, { itemId: meeting.agenda[step.position] ?? "", kind, by }, step),
  );
}

/**
 * Hands changes to the writer; the meeting moves on when they are written. A press counts only if it is
 * the first for its item, but what someone typed in a form is kept even if the meeting has moved on.
 * An aside is saved and minuted, and the meeting stays where it is.
 */
function save(
  turn: ProjectTurn,
  step: AgendaStep,
  changes: Update[],
  when: "first only" | "even if late" | "aside",
): Effect {
  const draft: ReviewDraft = {
    kind: "changes",
    changes,
    duplicates: [],
    review: step,
    aside: when === "aside",
  };
  const proposal = newProposal(turn, draft, "approved");
  return write(async (db) => {
    const meeting = await lockMeeting(db, step.meetingId);
    if (when === "first only") requireStep(meeting, step);
    if (!draft.aside && isAt(meeting, step)) await storeMeeting(db, { ...meeting, saving: proposal.id });
    return [propose(turn, proposal)];
  });
}
