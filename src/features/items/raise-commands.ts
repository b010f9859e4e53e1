import { type Command, command } from "../../bot/feature.ts";
import { inProject } from "../../bot/turn.ts";
import { STEP_TYPE } from "../../register/record-types.ts";
import { REF_PATTERN } from "../../register/refs.ts";
import { readChoice } from "../../register/words.ts";
import { TYPES, WORKFLOW } from "../../register/workflow.ts";
import { proposeRequest } from "../proposals/propose.ts";

const TYPE = `(${TYPES.join("|")}|q)`;
const HEADED = new RegExp(`^(?:new )?(proposed )?${TYPE}(?: (?:on|for) (${REF_PATTERN}))?\\s*:(.*)$`, "isu");

/** "risk: TITLE", "action on R-1: TITLE", "proposed decision: TITLE". */
const raise: Command = {
  help: {
    example: "risk: TITLE",
    does: "raise one; also issue: and question:",
    roles: ["manager", "member", "client"],
  },
  async run(turn, text) {
    const [, proposed, named, on, words = ""] = HEADED.exec(text) ?? [];
    // Free text may hold an owner or a date, so it is the model's when there is one.
    if (!named || (turn.model && words.trim())) return undefined;
    const type = readChoice("type", named, TYPES);
    const { loggedFinished, finished } = WORKFLOW[type];
    const [title, ...rest] = words.trim().split("\n");
    const item = {
      type,
      title,
      description: rest.join("\n"),
      status: loggedFinished && !proposed ? finished : undefined,
      [type === STEP_TYPE ? "belongsTo" : "links"]: on,
      sourceUrl: turn.link,
    };
    return proposeRequest(inProject(turn), { kind: "create", items: [item] });
  },
};

const become = command(
  new RegExp(`(?:make|record|turn) (${REF_PATTERN}) (?:as |into )?an? ${TYPE}`, "u"),
  {
    example: "action on R-2: TITLE",
    does: "also action:, decision:, assumption:, dependency:, and make Q-3 a decision",
    roles: ["manager", "member"],
  },
  (turn, from, type = "") => proposeRequest(inProject(turn), { kind: "create", items: [{ type, from }] }),
);

export const raiseCommands = [raise, become];
