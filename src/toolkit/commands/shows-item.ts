import { z } from "zod";
import type { GistReader } from "../../language/gist/evidence.ts";
import { showRef } from "../items/item-card.ts";
import { defineCommand } from "./command.ts";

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
