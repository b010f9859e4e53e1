import { z } from "zod";
import { identityKey } from "../../base/place.ts";
import { notice } from "../../cards/reply.ts";
import type { Slots } from "../../language/gist/slots.ts";
import { refOrMilestone } from "../../register/dates/milestone-days.ts";
import { getItem } from "../../register/items/items.ts";
import { remember, say } from "../effects.ts";
import { requestButton } from "../proposals/propose.ts";
import { defineCommand } from "./command.ts";

/** Answers "Cleo hasn't approved CR-2 yet": a command's `cue` and the item that it would change, after a "not" or an "if". */
export function doubted(
  name: string,
  cue: string,
  takeItem: (slots: Slots) => Promise<string | undefined> | string | undefined,
) {
  return defineCommand({
    name: `doubted_${name}`,
    args: z.object({ target: z.string(), words: z.string() }),
    where: "project",
    forms: [],
    gist: {
      cue,
      // Where the network finds a record or a request in it, the reader does better.
      kinds: ["note", "raise_risk", "raise_issue", "raise_action", "raise_assumption", "list"],
      mood: "any",
      async read(slots) {
        const target = slots.isInDoubt && !slots.isExpected && !slots.isQuestion && (await takeItem(slots));
        if (!target || slots.takeRefs().length > 0) return undefined;
        // A model may make more of it.
        slots.doubt("plain");
        slots.place({ start: 0, end: slots.typed.length });
        return { target, words: slots.typed };
      },
    },
    examples: [],
    shorthandFor: "none",
    async run(turn, { target, words }) {
      const { ref } = await getItem(turn.db, turn.scope, await refOrMilestone(turn, target));
      const said = `That sounds like a "no" or a "not yet", so I have left ${ref} as it is.`;
      const keep = requestButton.button(
        "Add it as a note",
        { request: { kind: "update", changes: [{ ref, note: words }] }, aliases: {} },
        { only: identityKey(turn.actor) },
      );
      return [
        say(turn, notice(said, ...(turn.scope.role === "viewer" ? [] : [keep]))),
        remember(said, [ref]),
      ];
    },
  });
}
