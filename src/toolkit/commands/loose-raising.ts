import { z } from "zod";
import { newItemsIn } from "../../language/gist/new-item.ts";
import { raisingKind } from "../../language/reading.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { CreateRequest } from "../../register/proposals/requests.ts";
import { proposeRequest } from "../proposals/propose.ts";
import { defineCommand } from "./command.ts";

/** "A lessons learned workshop" is no lesson. */
const ABOUT_THEM =
  "workshop|session|meeting|review|report|document|plan|payment|tracker|chart|process|form|board|template|procedure";

/**
 * Raises an item of this type from a message that asks for one midway or at its end. `cue` is the type's words.
 * `hint` is what marks one that nobody calls by those, as "in hindsight" does a lesson.
 */
export function looseRaising(type: ItemType, cue: string, hint = "(?!)") {
  return defineCommand({
    name: `new_${type}`,
    args: z.object({ items: z.array(CreateRequest) }),
    where: "project",
    forms: [],
    gist: {
      cue: `(?:${cue})(?!s?(?: learn\\w+)? (?:${ABOUT_THEM}))|^(?!.*\\b(?:${cue})\\b)(?=.*\\b(?:${hint})\\b)`,
      kinds: [raisingKind(type)],
      mood: "tells",
      raises: type,
      spare: Number.POSITIVE_INFINITY,
      read(slots) {
        // Where a title starts and ends is always a guess.
        slots.doubt("plain");
        const items = newItemsIn(slots, type, cue);
        return items && { items };
      },
    },
    examples: [],
    shorthandFor: "raise",
    run: (turn, { items }) => proposeRequest(turn, { kind: "create", items }),
  });
}
