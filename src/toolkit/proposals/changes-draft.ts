import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { clip, count } from "../../base/text.ts";
import { type Block, card, note, text } from "../../cards/reply.ts";
import { Change, shares } from "../../register/items/changes.ts";
import { nameOf } from "../../register/items/record-types.ts";
import { applyChanges } from "../../register/proposals/apply.ts";
import { correctChanges } from "../../register/proposals/corrections.ts";
import { loadProposal, type Proposal } from "../../register/proposals/proposal.ts";
import { CreateRequest, Offer } from "../../register/proposals/requests.ts";
import { addLineButton, dropChangeButton, editProposalButton, insteadButton } from "../buttons.ts";
import type { Context, DraftKind } from "../context.ts";
import { say } from "../effects.ts";
import { defineButton } from "../feature.ts";
import { shortTitle } from "../items/wording.ts";
import { inProject, type ProjectTurn, requireChannel } from "../turn.ts";
import { previewChange } from "./change-preview.ts";
import { followUpQuestions } from "./follow-up-questions.ts";
import { hindranceWarnings } from "./hindrance-warnings.ts";
import { doubtfulLines, newLine, whoSeesLines } from "./new-lines.ts";
import { requesterOnly } from "./proposal-card.ts";

export const ChangesDraft = z.object({
  kind: z.literal("changes"),
  changes: z.array(Change),
  /** For each change, its likely duplicates as "R-7 Supplier API late (open)". */
  duplicates: z.array(z.array(z.string())),
  /** How the message was read, and which of its words were not used. */
  remarks: z.array(z.string()).optional(),
  /** Lines that may be records. They are not saved unless they are chosen. */
  doubtful: z.array(CreateRequest).optional(),
  /** What else the message may have meant. Choosing one replaces the card. */
  offers: z.array(Offer).optional(),
});
export type ChangesDraft = z.infer<typeof ChangesDraft>;

/** Shared among the changes on a card, so that it stays within what both platforms take. */
const CARD_TEXT_CHARS = 2400;
const EDIT_BUTTONS = 4;

export const changesDraft: DraftKind = {
  kind: "changes",
  title(proposal) {
    const { changes } = ChangesDraft.parse(proposal.draft);
    const [first] = changes;
    if (changes.length > 1) return count(changes.length, first?.kind === "create" ? "new item" : "change");
    return first?.kind === "update" ? `Change to ${first.ref}` : `New ${first && nameOf(first.type)}`;
  },
  preview(context, proposal) {
    const { changes, remarks = [], doubtful = [], offers = [] } = ChangesDraft.parse(proposal.draft);
    const hidden = changes.length - previewed(context, changes);
    const shown = previewRange(context, proposal, 0, changes.length - hidden);
    const isWaiting = proposal.status === "pending";
    const add = (_: unknown, index: number) =>
      addLineButton.button("Add", { id: proposal.id, index }, requesterOnly(proposal));
    const redoes = changes.some((change) => change.kind === "update" && change.redoes);
    return [
      ...(redoes ? [text({ bold: "Your last change was an undo." }, " This puts back what it undid.")] : []),
      ...shown,
      ...(hidden > 0 ? [note(`And ${hidden} more.`)] : []),
      ...(isWaiting && remarks.length > 0 ? [text(clip(remarks.join("\n"), CARD_TEXT_CHARS))] : []),
      ...(isWaiting ? offers : []).map(
        ({ label }, index): Block => ({
          kind: "text",
          text: [`${label} instead?`],
          button: insteadButton.button(label, { id: proposal.id, index }, requesterOnly(proposal)),
        }),
      ),
      ...(isWaiting ? doubtfulLines(doubtful, add) : []),
      ...hindranceWarnings(proposal, changes),
      ...followUpQuestions(proposal, changes),
    ];
  },
  shares: ({ draft }) => ChangesDraft.parse(draft).changes.some(shares),
  buttons(context, proposal) {
    const { changes } = ChangesDraft.parse(proposal.draft);
    const { id } = proposal;
    const only = requesterOnly(proposal);
    const editable = changes.every(fitsForm) ? changes : [];
    const edits =
      editable.length > EDIT_BUTTONS
        ? [pickLine.button("Edit a line", { id }, only)]
        : editable.map((change, index) =>
            editButton(proposal, index, changes.length === 1 ? "" : ` ${whichLine(change, index)}`),
          );
    return previewed(context, changes) < changes.length
      ? [showRest.button("Show the rest", { id }, only), ...edits]
      : edits;
  },
  table: {
    suits({ draft }) {
      const { changes } = ChangesDraft.parse(draft);
      return changes.length > EDIT_BUTTONS && changes.every(({ kind }) => kind === "create");
    },
    async open(asker, { draft }) {
      const { changes: lines, duplicates } = ChangesDraft.parse(draft);
      return {
        lines,
        correct: async (corrections): Promise<ChangesDraft> => ({
          kind: "changes",
          changes: await correctChanges({ ...asker, aliases: {} }, lines, corrections),
          duplicates: duplicates.filter(
            (_, index) => !corrections.some(({ line, becomes }) => line === index && !becomes),
          ),
        }),
      };
    },
  },
  async prepare(_services, proposal) {
    const { changes } = ChangesDraft.parse(proposal.draft);
    return async (db, scope) => {
      const written = await applyChanges(db, scope, changes, proposal.id);
      return { written, refs: written.map(({ ref }) => ref) };
    };
  },
};

/** Only the same change to many items is cut short, since the first few say what the rest are. */
function previewed({ limits }: Context, changes: Change[]): number {
  const shapes = changes.map(
    (change) => change.kind === "update" && JSON.stringify([change.after, change.notes, change.links]),
  );
  const isUniform =
    shapes.every((shape) => shape && shape === shapes[0]) ||
    changes.every((one) => one.kind === "update" && one.undoes);
  return isUniform ? Math.min(changes.length, limits.previewChanges) : changes.length;
}

const whichLine = (change: Change, index: number) =>
  change.kind === "update" ? change.ref : `no. ${index + 1}`;

function editButton(proposal: Proposal, index: number, which = "") {
  return editProposalButton.button(`Edit${which}`, { id: proposal.id, index }, requesterOnly(proposal));
}

/** A long card has no room for a second button on each line. */
export const pickLine = defineButton("pick-line", z.object({ id: z.string() }), async (pressed, { id }) => {
  const turn = inProject(pressed);
  const { proposal, changes } = await changesOnCard(turn, id, ["pending", "refused", "expired"]);
  const lines = changes.map((change, index): Block => {
    const words =
      change.kind === "update"
        ? `${change.ref} ${shortTitle(change, 60)}`
        : `${index + 1}. ${shortTitle(change.values, 60)}`;
    return { kind: "text", text: [words], button: editButton(proposal, index) };
  });
  return [say(turn, card("Which line?", text({ bold: "Which line?" }), ...lines))];
});

export const showRest = defineButton("show-rest", z.object({ id: z.string() }), async (pressed, { id }) => {
  const turn = inProject(pressed);
  const proposal = await loadProposal(turn.db, id);
  if (!proposal) return [];
  const rest = card("The rest of the changes", ...previewRange(turn, proposal, turn.limits.previewChanges));
  // Said for the proposal's own audience, so it is withheld if outsiders have joined since.
  return [say({ place: turn.place, scope: { ...turn.scope, audience: proposal.audience } }, rest)];
});

/** For a button that takes a card's changes further, which it may do only in some of the card's states. */
export async function changesOnCard(turn: ProjectTurn, id: string, states: Proposal["status"][]) {
  requireChannel(turn);
  const { db, scope } = turn;
  const proposal = await loadProposal(db, id);
  if (!proposal || !states.includes(proposal.status)) throw settled();
  if (proposal.audience !== scope.audience) {
    throw new Refusal("Who reads here has changed since that card was posted. Ask me again.");
  }
  return { proposal, changes: ChangesDraft.parse(proposal.draft).changes };
}

export function settled(): Refusal {
  return new Refusal("That card has already been approved, cancelled or replaced.");
}

/** A form can neither undo nor reshare a note. */
function fitsForm(change: Change): boolean {
  return change.kind === "create" || (!change.undoes && change.reshared.length === 0);
}

function previewRange({ limits }: Context, proposal: Proposal, from: number, to?: number): Block[] {
  const { changes, duplicates } = ChangesDraft.parse(proposal.draft);
  const shown = changes.slice(from, to);
  const viewing = {
    now: proposal.createdAt,
    timeZone: proposal.draft.about.timeZone,
    method: proposal.draft.about,
    audience: proposal.audience,
    alone: changes.length === 1,
    textChars: Math.max(120, Math.min(limits.detailChars, Math.floor(CARD_TEXT_CHARS / shown.length))),
  };
  const creations = shown.filter((change) => change.kind === "create");
  const isList = creations.length > 1;
  const lines = shown.flatMap((change, offset) => {
    const similar = proposal.status === "pending" ? (duplicates[from + offset] ?? []) : [];
    const warning =
      similar.length > 0 ? [note({ bold: "Possibly a duplicate of" }, `\n${similar.join("\n")}`)] : [];
    const index = from + offset;
    const ref = proposal.outcome?.refs?.[index];
    const mayDrop = proposal.status === "pending" && changes.length > 1;
    const button = mayDrop
      ? dropChangeButton.button("Drop", { id: proposal.id, index }, requesterOnly(proposal))
      : undefined;
    if (isList && change.kind === "create") {
      const more =
        similar.length > 0 ? ["\n", { italic: `Possibly a duplicate of ${similar.join("; ")}` }] : [];
      return [newLine(change, viewing, ref ?? `${index + 1}.`, more, button)];
    }
    const [title, ...details] = previewChange(change, viewing, ref);
    return [
      ...(title ? [button && title.kind === "text" ? { ...title, button } : title] : []),
      ...details,
      ...warning,
    ];
  });
  return isList ? [...lines, ...whoSeesLines(creations, viewing)] : lines;
}
