import { overdueProposals } from "../../register/proposals/proposal.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { changesDraft, pickLine, showRest } from "../../toolkit/proposals/changes-draft.ts";
import { approve, cancel, withdraw } from "../../toolkit/proposals/proposal-card.ts";
import { addLine, dropChange, requestButton, takeInstead } from "../../toolkit/proposals/propose.ts";
import { approveInWords, neverMind, undo } from "./commands.ts";
import { raiseInstead, settleActions } from "./follow-up-answers.ts";
import { makeMember, shareToo } from "./hindrance-remedies.ts";

export const proposals: Feature = {
  commands: [approveInWords, undo, neverMind],
  handlers: [
    approve,
    cancel,
    dropChange,
    addLine,
    takeInstead,
    pickLine,
    requestButton,
    showRest,
    settleActions,
    raiseInstead,
    shareToo,
    makeMember,
  ],
  drafts: [changesDraft],
  schedules: [
    {
      id: "expire-proposals",
      everyMs: 60_000,
      async run(context) {
        const overdue = await overdueProposals(context.db, context.clock());
        return overdue.map((id) => withdraw(context, id, "expired"));
      },
    },
  ],
};
