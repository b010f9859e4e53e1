import { z } from "zod";
import { identityKey } from "../../base/place.ts";
import { card, note, notice } from "../../cards/reply.ts";
import { newItemsIn } from "../../language/gist/new-item.ts";
import { raisingKind } from "../../language/reading.ts";
import { RAISES } from "../../register/access/permissions.ts";
import { withArticle } from "../../register/items/record-types.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { CreateRequest } from "../../register/proposals/requests.ts";
import { remember, say } from "../effects.ts";
import { proposeRequest, requestButton } from "../proposals/propose.ts";
import { defineCommand } from "./command.ts";

/** "A lessons learned workshop" is no lesson. */
const ABOUT_THEM =
  "workshop|session|meeting|review|report|document|plan|payment|tracker|chart|process|form|board|template|procedure";

/** People ask for these by name, and get the nearest type. */
export const NO_TYPE =
  "(?<=^|(?:add|new|log|create|track) (?:an? |another )?)deliverable(?=:| -| for| called)";

/**
 * Raises an item of this type from a message that asks for one midway or at its end. `cue` is the type's words.
 * `hint` is what marks one that nobody calls by those, as "in hindsight" does a lesson.
 */
export function looseRaising(type: ItemType, cue: string, hint = "(?!)") {
  return defineCommand({
    name: `new_${type}`,
    args: z.object({ items: z.array(CreateRequest), words: z.string(), isStandIn: z.boolean() }),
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
        return items && { items, words: slots.typed, isStandIn: slots.says(NO_TYPE) };
      },
    },
    examples: [],
    shorthandFor: "raise",
    async run(turn, { items, words, isStandIn }) {
      const { role } = turn.scope;
      if (RAISES[role].includes(type) || !RAISES[role].includes("question")) {
        const remark = `The log has no type of that name, so this is ${withArticle(type)}.`;
        const proposed = await proposeRequest(turn, { kind: "create", items });
        return isStandIn ? [...proposed, say(turn, card(remark, note(remark)))] : proposed;
      }
      const said = `As a ${role} you can't raise ${withArticle(type)}, but you can put it to the team.`;
      const ask = requestButton.button(
        "Ask it as a question",
        {
          request: {
            kind: "create",
            items: [{ type: "question", title: items[0]?.title, description: words }],
          },
          aliases: {},
        },
        { only: identityKey(turn.actor) },
      );
      return [say(turn, notice(said, ask)), remember(said)];
    },
  });
}
