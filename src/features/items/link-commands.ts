import { keysOf } from "../../base/records.ts";
import { command } from "../../bot/feature.ts";
import { inProject } from "../../bot/turn.ts";
import { LINK_FIELDS } from "../../proposals/requests.ts";
import { meaningLabel } from "../../register/links.ts";
import { REF_PATTERN } from "../../register/refs.ts";
import { proposeRequest } from "../proposals/propose.ts";

const REF = `(${REF_PATTERN})`;

/** From "blocked by" to the request's `blockedBy`. */
const FIELD_OF = new Map(
  keysOf(LINK_FIELDS).flatMap((field) => {
    const meaning = LINK_FIELDS[field];
    return meaning ? [[meaningLabel(meaning), field] as const] : [];
  }),
);

const relate = command(
  new RegExp(`${REF} (?:is )?(${[...FIELD_OF.keys()].join("|")}) ${REF}`, "u"),
  {
    example: "I-4 blocks R-2",
    does: "link two items; also belongs to, led to, duplicates, relates to, and unlink I-4 from R-2",
    roles: ["manager", "member"],
  },
  (turn, ref = "", words = "", other) => {
    const field = FIELD_OF.get(words.toLowerCase()) ?? "links";
    return proposeRequest(inProject(turn), { kind: "update", changes: [{ ref, [field]: other }] });
  },
);

const link = command(
  new RegExp(`(link|unlink) ${REF} (?:to|from|and|with) ${REF}`, "u"),
  undefined,
  (turn, verb = "", ref = "", other) => {
    const field = verb.toLowerCase() === "link" ? "links" : "unlink";
    return proposeRequest(inProject(turn), { kind: "update", changes: [{ ref, [field]: other }] });
  },
);

export const linkCommands = [relate, link];
