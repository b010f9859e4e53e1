import { z } from "zod";
import { identityKey } from "../../base/place.ts";
import { allOf } from "../../base/text.ts";
import { type Block, buttons, type Card, card, heading, type Link, note } from "../../cards/reply.ts";
import { isInternal } from "../../register/access/audience.ts";
import { personIdOf } from "../../register/people/people.ts";
import {
  type Decision,
  decideProposal,
  type Withdrawal,
  withdrawProposal,
} from "../../register/proposals/lifecycle.ts";
import { type Proposal, proposalRow } from "../../register/proposals/proposal.ts";
import { openButton } from "../buttons.ts";
import type { Context, DraftKind } from "../context.ts";
import { type Effect, enqueue, insert, type Origin, redraw, say, write } from "../effects.ts";
import { defineInstantButton, type Pressed } from "../feature.ts";

const REFS_IN_HEADING = 5;
const Id = z.object({ id: z.string() });

export function draftKindOf({ catalogue }: Context, { draft }: Proposal): DraftKind {
  const found = catalogue.drafts.find(({ kind }) => kind === draft.kind);
  if (found) return found;
  throw new Error(`No feature reads drafts of kind ${draft.kind}`);
}

/** Drawn from the proposal's row alone, in every state. */
export function proposalCard(context: Context, proposal: Proposal): Card {
  const kind = draftKindOf(context, proposal);
  const { id, status, outcome, draft } = proposal;
  const title = kind.title(proposal);
  const { headline, footer } = wording(proposal, title);
  const only = requesterOnly(proposal);
  const refs = outcome?.refs?.slice(0, REFS_IN_HEADING) ?? [];
  const preview = status === "replaced" ? [] : kind.preview(context, proposal);
  // Where the preview opens with an item's title, that leads, and how the card stands is a line above it.
  const hasOwnHeading = preview[0]?.kind === "heading";
  return card(
    headline,
    hasOwnHeading ? note({ bold: headline }) : heading(headline),
    ...preview,
    draft.about.via !== undefined && note(`Proposed by the token "${draft.about.via}".`),
    note(`${draft.about.name} · ${footer}`),
    status === "pending" &&
      buttons(
        approve.button(approvalLabel(context, [proposal]), { id }, { ...only, style: "primary" }),
        ...kind.buttons(context, proposal),
        tableLink(context, proposal),
        cancel.button("Cancel", { id }, only),
      ),
    (status === "refused" || status === "expired") && buttons(...kind.buttons(context, proposal)),
    status === "applied" && buttons(...refs.map((ref) => openButton.button(`Open ${ref}`, { ref }))),
  );
}

/** In the client's own place everything is shared, and the card says so. */
export function approvalLabel(context: Context, proposals: Proposal[]): string {
  const shares = proposals.some((one) => isInternal(one) && draftKindOf(context, one).shares?.(one));
  return shares ? "Approve and share" : "Approve";
}

/** The link opens only for the requester, once they are signed in. */
function tableLink(context: Context, proposal: Proposal): Link | undefined {
  if (!context.publicUrl || !draftKindOf(context, proposal).table?.suits(proposal)) return undefined;
  return {
    label: "Open as a table",
    url: `${context.publicUrl}/p/${proposal.draft.about.key}/card/${proposal.cardId}`,
  };
}

function wording({ status, outcome, draft }: Proposal, title: string): { headline: string; footer: string } {
  const { requester } = draft.about;
  const refs = outcome?.refs ?? [];
  const which = refs.length <= REFS_IN_HEADING ? allOf(refs) : outcome?.ranges;
  const saved = which ? `Saved ${which}` : `Saved: ${title}`;
  const states = {
    pending: [title, `Nothing is stored until ${requester} approves.`],
    approved: [`Saving: ${title}`, `Approved by ${requester}.`],
    applied: [saved, `Approved by ${requester}.`],
    refused: [`Not saved: ${title}`, outcome?.reason ?? ""],
    cancelled: [`Cancelled: ${title}`, "Not saved."],
    replaced: [`Replaced: ${title}`, "Not saved. A newer card takes its place."],
    expired: [`Not saved: ${title}`, "This card expired before it was approved."],
  } as const;
  const [headline, footer] = states[status];
  return { headline, footer };
}

export function requesterOnly({ actor }: Pick<Proposal, "actor">) {
  return { only: identityKey(actor) };
}

function destinationOf({ place, audience, draft }: Proposal): Origin {
  return { place, scope: { audience, project: draft.about } };
}

/** Replaces a proposal's card with how it stands now. */
export function redrawProposal(context: Context, proposal: Proposal, cardId = proposal.cardId): Effect {
  const own = context.catalogue.showOutcome(context, proposal);
  if (own) return own;
  // A review that was left on a page never had a card, and chat need not hear that it has ended.
  if (proposal.draft.about.page && !["applied", "refused"].includes(proposal.status))
    return write(async () => []);
  const ifWithheld = proposal.status === "applied" ? "Saved." : "Not saved.";
  return redraw({ ...destinationOf(proposal), cardId }, proposalCard(context, proposal), { ifWithheld });
}

/** Shown on a card as it is first posted, and stored with no proposal. `spans` names the projects that it draws on. */
export interface Aside {
  block: Block;
  spans?: string[];
}

function withAside(shown: Card, aside?: Aside): Card {
  // Above the footer and the buttons.
  return aside ? { ...shown, blocks: shown.blocks.toSpliced(-2, 0, aside.block) } : shown;
}

/** Stores a proposal. A pending one gets its card, unless it waits on a page; an approved one goes to a worker, who reports on it. */
export function propose(context: Context, proposal: Proposal, aside?: Aside): Effect {
  if (proposal.draft.about.page && proposal.status === "pending") return insert(proposalRow(proposal));
  const next =
    proposal.status === "approved"
      ? enqueue({ name: "write", id: proposal.id })
      : say(destinationOf(proposal), withAside(proposalCard(context, proposal), aside), {
          cardId: proposal.cardId,
          spans: aside?.spans,
        });
  return { kind: "insert", insert: proposalRow(proposal), along: [next] };
}

/** Ends a pending proposal without writing it, which also kills its buttons. */
export function withdraw(context: Context, id: string, to: Withdrawal): Effect {
  return write(async (db) => {
    const moved = await withdrawProposal(db, id, to, context.clock());
    return moved ? [redrawProposal(context, moved)] : [];
  });
}

export const approve = defineInstantButton("approve", Id, (pressed, { id }) =>
  decideByPress(pressed, id, "approved"),
);
export const cancel = defineInstantButton("cancel", Id, (pressed, { id }) =>
  decideByPress(pressed, id, "cancelled"),
);

async function decideByPress(pressed: Pressed, id: string, to: Decision["to"]): Promise<Effect[]> {
  return [decide(pressed, id, await personIdOf(pressed.db, pressed.actor), to, pressed.cardId)];
}

/** A person's answer to a proposal, wherever they gave it. Its card in chat follows, or the copy that was pressed. */
export function decide(
  context: Context,
  id: string,
  personId: Decision["personId"],
  to: Decision["to"],
  cardId?: string,
): Effect {
  return write(async (db) => {
    const proposal = await decideProposal(db, id, { personId, to, now: context.clock() });
    if (!proposal) return [];
    return [
      proposal.status === "approved"
        ? enqueue({ name: "write", id })
        : redrawProposal(context, proposal, cardId),
    ];
  });
}
