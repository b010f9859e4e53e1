import { z } from "zod";
import type { GistReader } from "../../language/gist/evidence.ts";
import type { Slots } from "../../language/gist/slots.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { showRef } from "../items/item-card.ts";
import { defineCommand } from "./command.ts";

/** Reads a question that names one item of a fitting type, and asks no more than the gist knows. */
export function itemAskedOf(fits: (type: ItemType) => boolean) {
  return async (slots: Slots) => {
    const ref = slots.isQuestion && (await slots.takeItem(fits, "(?!)"));
    slots.takePeople();
    return ref && slots.leftOver <= 1 ? { ref } : undefined;
  };
}

/** For loosely worded questions about one item, which its card answers. */
export function showsItem(name: string, gist: GistReader<{ ref: string }>) {
  return defineCommand({
    name,
    args: z.object({ ref: z.string() }),
    where: "project",
    forms: [],
    gist,
    examples: [],
    shorthandFor: "show",
    run: (turn, { ref }) => showRef(turn, ref),
  });
}
