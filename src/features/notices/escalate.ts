import { randomUUID } from "node:crypto";
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { clip, count } from "../../base/text.ts";
import { buttons, card, note, text } from "../../cards/reply.ts";
import { deadlineIn } from "../../register/dates/deadline.ts";
import { openEscalations } from "../../register/items/escalations.ts";
import type { Named } from "../../register/items/fields.ts";
import { getItem, type Item } from "../../register/items/items.ts";
import { readText } from "../../register/items/kinds.ts";
import { resolvePerson } from "../../register/people/people.ts";
import { accountToTell } from "../../register/people/preferences.ts";
import { newProposal } from "../../register/proposals/proposal.ts";
import { namesSomeone } from "../../toolkit/commands/people.ts";
import { type Effect, remember, say } from "../../toolkit/effects.ts";
import { amongInsiders, answerFrom } from "../../toolkit/gate.ts";
import { itemRow } from "../../toolkit/items/list.ts";
import { shortTitle } from "../../toolkit/items/wording.ts";
import { propose } from "../../toolkit/proposals/proposal-card.ts";
import { showEscalation } from "../../toolkit/reports/wording.ts";
import { inProject, type ProjectTurn, type Turn } from "../../toolkit/turn.ts";
import { proposeDecision } from "./escalation-decision.ts";
import {
  answerButton,
  checkMayEscalate,
  decisionButton,
  type EscalationDraft,
  escalationButtons,
  escalationToSettle,
  withdrawButton,
} from "./escalation-draft.ts";

export async function escalate(turn: ProjectTurn, request: { ref: string; to?: string; words?: string }) {
  const { db, scope, limits } = turn;
  const item = await getItem(db, scope, request.ref);
  const words = readText("request", request.words ?? "", limits.detailChars);
  // An escalation goes to one person, and "the steering group" names none.
  const isGroup = /^(?:the|our) /i.test(request.to ?? "") && !(await namesSomeone(turn, request.to ?? ""));
  const whom = isGroup ? undefined : request.to?.trim();
  if (!whom || !words) {
    const example = `escalate ${item.ref} to ${whom || "Helen"}: ${clip(words, 200, "…") || "need a decision by Friday"}`;
    const lacking = words ? "to which person" : whom ? "what you need" : "to whom, and what you need";
    throw new Refusal(`Say ${lacking}, as in "${example}".`);
  }
  const to = await resolvePerson(turn, whom);
  await checkMayEscalate(db, scope, item, to);
  const step = await proposeStep(turn, { step: "ask", id: randomUUID(), item, other: to, words });
  return [step, remember(`Posted a card for approval: escalate ${item.ref}`, [item.ref])];
}

async function proposeStep(
  turn: ProjectTurn,
  { item, other, ...step }: Pick<EscalationDraft, "step" | "id" | "words"> & { item: Item; other: Named },
  status: "pending" | "approved" = "pending",
): Promise<Effect> {
  const about = { itemId: item.id, ref: item.ref, title: item.title };
  const muted = !(await accountToTell(turn.db, other.id));
  const due = step.step === "ask" ? deadlineIn(turn, step.words) : undefined;
  const draft: EscalationDraft = { kind: "escalation", ...step, ...about, other, muted, due };
  return propose(turn, newProposal(turn, draft, status));
}

/** A form's answer is approved by being submitted. A reply in a thread waits on a card. */
export async function proposeAnswer(turn: ProjectTurn, id: string, typed: string, status?: "approved") {
  const { item, by } = await escalationToSettle(turn.db, turn.scope, id, "answer");
  const words = readText("answer", typed, turn.limits.textChars);
  return [await proposeStep(turn, { step: "answer", id, item, other: by, words }, status)];
}

async function proposeWithdrawal(turn: ProjectTurn, id: string): Promise<Effect[]> {
  const { item, to, request } = await escalationToSettle(turn.db, turn.scope, id, "withdraw");
  return [await proposeStep(turn, { step: "withdraw", id, item, other: to, words: request })];
}

/** Where an item has several, the list has a button for each. */
export async function withdrawFrom(turn: ProjectTurn, typed: string): Promise<Effect[]> {
  const { id, ref } = await getItem(turn.db, turn.scope, typed);
  const [only, another] = (await openEscalations(turn.db, turn.scope)).filter(({ item }) => item.id === id);
  if (!only) throw new Refusal(`${ref} has no open escalation.`);
  return another ? listEscalations(turn) : proposeWithdrawal(turn, only.id);
}

export async function listEscalations(turn: ProjectTurn): Promise<Effect[]> {
  const { db, scope, limits } = turn;
  const open = await openEscalations(db, scope);
  const summary =
    open.length > 0 ? `${count(open.length, "open escalation")}, oldest first` : "No escalation is open.";
  const rows = open
    .slice(0, limits.listRows)
    .flatMap((one) => [
      itemRow(turn, one.item),
      text(showEscalation(one, scope)),
      buttons(...escalationButtons(scope, one)),
    ]);
  const more = open.length - limits.listRows;
  return [
    say(turn, card(summary, text({ bold: summary }), ...rows, more > 0 && note(`And ${more} more.`))),
    remember(summary),
  ];
}

export const escalationHandlers = [
  answerButton.handle({
    state: z.object({ id: z.string() }),
    async open(pressed, { id }) {
      const { db, scope } = inProject(pressed);
      const { item, by, request } = await escalationToSettle(db, scope, id, "answer");
      return {
        title: `Answer on ${item.ref}`,
        intro: `${shortTitle(item)}\n${by.name} asked: ${request}\nInternal: only the team sees your answer.`,
        inputs: [{ kind: "paragraph", name: "answer", label: "Answer", required: true }],
        submitLabel: "Answer",
        state: { id },
      };
    },
    submit: (turn, { id }, { answer }) => proposeAnswer(inProject(turn), id, String(answer), "approved"),
  }),
  withdrawButton.handle((pressed, { id }) => inside(pressed, (turn) => proposeWithdrawal(turn, id))),
  decisionButton.handle((pressed, { id }) => inside(pressed, (turn) => proposeDecision(turn, id))),
];

/** An outsider may have joined the channel since its card was posted. */
async function inside(pressed: Turn, act: (turn: ProjectTurn) => Promise<Effect[]>): Promise<Effect[]> {
  const turn = await amongInsiders(pressed, "use escalations");
  return answerFrom(pressed, turn, () => act(turn));
}
