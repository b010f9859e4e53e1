import { z } from "zod";
import { ItemFilter } from "../register/items/filter.ts";
import { ItemType, Status } from "../register/items/workflow.ts";
import { declareButton, declareForm } from "./feature.ts";

// Items, forms and proposals each offer the others' buttons, so those are declared below all three.

export const openButton = declareButton("open", z.object({ ref: z.string() }));

export const exportListButton = declareButton("export-list", z.object({ filter: ItemFilter }));

/** A short form for one job. Without a focus, the form has every field. */
export const Focus = z.enum(["note", "score", "due", "response", "reply", "owner", "correct"]);
export type Focus = z.infer<typeof Focus>;

export const editButton = declareForm("edit", z.object({ ref: z.string(), focus: Focus.optional() }));

/** One of a proposal's changes. */
export const WhichChange = z.object({ id: z.string(), index: z.number() });
export type WhichChange = z.infer<typeof WhichChange>;

export const editProposalButton = declareForm("edit-proposal", WhichChange);

export const settleActionsButton = declareButton(
  "settle-actions",
  z.object({ id: z.string(), status: z.enum(Status) }),
);
export const raiseInsteadButton = declareButton(
  "raise-instead",
  z.object({ id: z.string(), type: z.enum(ItemType) }),
);
export const addLineButton = declareButton("add-line", WhichChange);
export const dropChangeButton = declareButton("drop-change", WhichChange);
export const insteadButton = declareButton("instead", WhichChange);

/** Someone whom a waiting card gives an item that they could not see or change. */
const Hindered = z.object({ id: z.string(), personId: z.string() });
export const shareTooButton = declareButton("share-too", Hindered);
export const makeMemberButton = declareButton("make-member", Hindered);
