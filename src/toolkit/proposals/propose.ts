import { z } from "zod";
import { isRefusal, Refusal } from "../../base/errors.ts";
import { identityKey } from "../../base/place.ts";
import { allOf, count, fold } from "../../base/text.ts";
import { type Button, notice } from "../../cards/reply.ts";
import { usualVisibility } from "../../register/access/audience.ts";
import type { Change } from "../../register/items/changes.ts";
import { unknownRef } from "../../register/items/items.ts";
import { statusLabel } from "../../register/items/workflow.ts";
import { draftLines } from "../../register/operations/linked-lines.ts";
import { draftChanges } from "../../register/proposals/draft.ts";
import {
  loadProposal,
  newProposal,
  type Proposal,
  type Proposer,
} from "../../register/proposals/proposal.ts";
import { ChangeRequest } from "../../register/proposals/requests.ts";
import { likelyDuplicates } from "../../register/search/duplicates.ts";
import type { Searcher } from "../../register/search/searcher.ts";
import { addLineButton, dropChangeButton, editButton, insteadButton } from "../buttons.ts";
import { carriedOver, type Effect, redraw, remember, say } from "../effects.ts";
import { defineButton } from "../feature.ts";
import { lessonHint } from "../items/lessons.ts";
import { shortTitle } from "../items/wording.ts";
import { inPrivate, inProject, type ProjectTurn } from "../turn.ts";
import { allowedInstead } from "./allowed-instead.ts";
import { ChangesDraft, changesOnCard } from "./changes-draft.ts";
import { propose, withdraw } from "./proposal-card.ts";

/** Posts a card for a request, or asks what must be settled first. */
export async function proposeRequest(
  turn: ProjectTurn,
  request: ChangeRequest,
  replaces?: string,
  told?: Told,
): Promise<Effect[]> {
  try {
    const changes = await (request.kind === "create"
      ? draftLines(turn, request.items)
      : draftChanges(turn, request));
    return await proposeChanges(turn, changes, replaces, told);
  } catch (error) {
    return settleRequest(turn, request, error);
  }
}

/** More than this many would bury the lines that are on the card. */
export const DOUBTFUL_LINES = 10;

/** How a message was read, for its card to say. */
export type Told = Pick<ChangesDraft, "remarks" | "doubtful" | "offers">;

/** `replaces` is a pending proposal that this one corrects. */
export async function proposeChanges(
  turn: ProjectTurn,
  changes: Change[],
  replaces?: string,
  { remarks = [], doubtful = [], offers }: Told = {},
): Promise<Effect[]> {
  const refs = changes.flatMap((change) => (change.kind === "update" ? [change.ref] : []));
  const subjects = changes.map((change) =>
    change.kind === "update" ? change.ref : shortTitle(change.values, 60),
  );
  const offered = [...doubtful, ...(replaces ? await stillDoubtful(turn, replaces, changes) : [])];
  const unshown = offered.length - DOUBTFUL_LINES;
  const proposal = await changesProposal(turn, withFiles(turn, changes), {
    remarks: unshown > 0 ? [...remarks, `I left out ${count(unshown, "more doubtful line")}.`] : remarks,
    doubtful: offered.slice(0, DOUBTFUL_LINES),
    offers,
  });
  return [
    ...(replaces ? [withdraw(turn, replaces, "replaced")] : []),
    propose(turn, proposal, await lessonHint(turn, changes)),
    remember(
      `Posted a card for approval: ${allOf(subjects.slice(0, 5))}`,
      refs.length > 0 ? refs : undefined,
      { proposal: proposal.id },
    ),
  ];
}

/** The files that came with a message go on the first item that its words are about. */
function withFiles({ evidence = [], scope }: ProjectTurn, changes: Change[]): Change[] {
  const [first, ...rest] = changes;
  const files = evidence.splice(0).map((one) => ({ ...one, visibility: usualVisibility(scope) }));
  if (!first || files.length === 0) return changes;
  return [{ ...first, evidence: [...(first.evidence ?? []), ...files] }, ...rest];
}

/** What the card that is being replaced offered, and the new one has not taken. */
async function stillDoubtful({ db }: ProjectTurn, id: string, changes: Change[]) {
  const { doubtful = [] } = ChangesDraft.safeParse((await loadProposal(db, id))?.draft).data ?? {};
  const titles = changes.flatMap((change) => (change.kind === "create" ? fold(change.values.title) : []));
  return doubtful.filter(({ title }) => !titles.includes(fold(String(title))));
}

/** A pending proposal, with a warning of likely duplicates. Nothing is stored. */
export async function changesProposal(
  asker: Proposer & Searcher,
  changes: Change[],
  told: Told = {},
): Promise<Proposal> {
  const creates = changes.filter((change) => change.kind === "create");
  const drafts = creates.map(({ type, values }) => ({ ...values, type }));
  const similar = drafts.length > 0 ? await likelyDuplicates(asker, drafts) : [];
  const duplicates = creates.map(({ links }, index) =>
    (similar[index] ?? [])
      .filter((item) => !links.some((link) => link.id === item.id))
      .map((item) => `${item.ref} ${shortTitle(item, 80)} (${statusLabel(item.status)})`),
  );
  const draft: ChangesDraft = { kind: "changes", changes, duplicates, ...told };
  return newProposal(asker, draft, "pending");
}

/** For changes that the person has approved by submitting a form or pressing a button that says what it does. */
export function saveChanges(turn: ProjectTurn, changes: Change[], cardId?: string): Effect {
  const draft: ChangesDraft = { kind: "changes", changes, duplicates: [] };
  return propose(turn, { ...newProposal(turn, draft, "approved"), ...(cardId && { cardId }) });
}

/** Posts a card again without one of its lines. */
export const dropChange = dropChangeButton.handle(async (pressed, { id, index }) => {
  const turn = inProject(pressed);
  const { changes } = await changesOnCard(turn, id, ["pending"]);
  const dropped = changes[index]?.id;
  const rest = changes.toSpliced(index, 1).map((one) => ({
    ...one,
    links: one.links.filter((link) => link.id !== dropped || changes[index]?.kind === "update"),
  }));
  return proposeChanges(turn, rest, id);
});

/** Posts a card again with one of the lines that it only offered. */
export const addLine = addLineButton.handle(async (pressed, { id, index }) => {
  const turn = inProject(pressed);
  const { proposal, changes } = await changesOnCard(turn, id, ["pending"]);
  const items = ChangesDraft.parse(proposal.draft).doubtful?.slice(index, index + 1) ?? [];
  const added = await draftChanges(turn, { kind: "create", items });
  // New items and changes never share a card.
  return changes[0]?.kind === "create"
    ? proposeChanges(turn, [...changes, ...added], id)
    : proposeChanges(turn, added);
});

/** Puts another reading of the message in a card's place. */
export const takeInstead = insteadButton.handle(async (pressed, { id, index }) => {
  const turn = inProject(pressed);
  const { proposal } = await changesOnCard(turn, id, ["pending"]);
  const offer = ChangesDraft.parse(proposal.draft).offers?.[index];
  return offer ? proposeRequest(turn, offer.request, id) : [];
});

/** Makes a request again, with what the person has now chosen. */
export const requestButton = defineButton(
  "request",
  z.object({
    request: ChangeRequest,
    aliases: z.record(z.string(), z.string()),
    chose: z.string().optional(),
  }),
  async (turn, { request, aliases, chose }) => [
    ...(chose ? [redraw(turn, notice(`You chose ${chose}.`))] : []),
    ...(await proposeRequest({ ...inProject(turn), aliases }, request)),
  ],
);

/** Explains why a request made no card, with buttons for whatever would settle it. */
export async function settleRequest(
  turn: ProjectTurn,
  request: ChangeRequest,
  error: unknown,
): Promise<Effect[]> {
  if (isRefusal(error, "confidential")) return continueInPrivate(turn, request, error);
  // A press that is not allowed is answered to the presser alone.
  if (!(error instanceof Refusal) || (error.code === "forbidden" && turn.cardId)) throw error;
  return [say(turn, notice(error.message, ...remedies(turn, request, error))), remember(error.message)];
}

function remedies(turn: ProjectTurn, request: ChangeRequest, error: Refusal): Button[] {
  const only = { only: identityKey(turn.actor) };
  if (error.code === "ambiguous") {
    return error.choices.map(({ label, alias }) =>
      requestButton.button(label, { request, aliases: { ...turn.aliases, ...alias }, chose: label }, only),
    );
  }
  if (error.code === "needs-rescore" && error.value) {
    return [editButton.button("Rescore", { ref: error.value, focus: "score" })];
  }
  if (error.code === "forbidden") {
    const instead = allowedInstead(turn.scope, request);
    return instead
      ? [requestButton.button(instead.label, { request: instead.request, aliases: {} }, only)]
      : [];
  }
  if (error.code !== "unknown-ref" || request.kind !== "update") return [];
  const changes = request.changes.filter(({ ref }) => unknownRef(ref).value !== error.value);
  if (changes.length === 0 || changes.length === request.changes.length) return [];
  const label = `Only ${allOf(changes.map(({ ref }) => ref.toUpperCase()))}`;
  return [requestButton.button(label, { request: { kind: "update", changes }, aliases: turn.aliases }, only)];
}

export const READ_OUTSIDE =
  "Someone outside the team can read the channel where you wrote that, so you may want to delete your message.";

async function continueInPrivate(
  turn: ProjectTurn,
  request: ChangeRequest,
  error: Refusal,
): Promise<Effect[]> {
  const aside = await inPrivate(turn);
  if (!aside) return [say(turn, notice("That part is kept by the project team. Ask them to set it."))];
  if (turn.place.kind === "dm") throw error;
  const why = turn.cardId
    ? "Someone outside the team can read that channel, so I'm answering here."
    : READ_OUTSIDE;
  return carriedOver(turn.place, aside, why, await proposeRequest(aside, request));
}
