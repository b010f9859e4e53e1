import { TYPES } from "../../register/workflow.ts";
import { propose } from "../batches.ts";
import { batch, choice, FIELD_ARGUMENTS, flag, listOf, mayWrite, only, unusable } from "./arguments.ts";
import { defineTool } from "./tool.ts";

const NewItem = only({ type: choice(TYPES), ...FIELD_ARGUMENTS });

export const createQris = defineTool({
  name: "create_qris",
  description: "Propose new items. more=true if part of the request is left.",
  args: batch("items", only({ items: listOf(NewItem), more: flag.optional() })),
  offeredTo: mayWrite,
  unlisted: (caller) => [...unusable(caller), "status", "strategy", "note", "note_visibility", "links"],

  run(work, { items, more }) {
    const requests = items.map(({ note_visibility, ...item }) => ({
      ...item,
      noteVisibility: note_visibility,
      sourceUrl: work.turn.link,
    }));
    return propose(work, { kind: "create", items: requests }, more);
  },
});
