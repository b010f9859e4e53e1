import { type Command, command, type Feature } from "../../bot/feature.ts";
import { inProject, type Turn } from "../../bot/turn.ts";
import { resolveFilter } from "../../operations/filter-request.ts";
import { getItem } from "../../register/items.ts";
import { pluralOf } from "../../register/record-types.ts";
import { parseRef, REF_PATTERN } from "../../register/refs.ts";
import { TYPES, WORKFLOW } from "../../register/workflow.ts";
import { proposeRequest } from "../proposals/propose.ts";
import { openItem, showRef } from "./item-card.ts";
import { linkCommands } from "./link-commands.ts";
import { listButton, searchAndShow } from "./list.ts";
import { parseList } from "./list-grammar.ts";
import { reshareNote } from "./next-steps.ts";
import { raiseCommands } from "./raise-commands.ts";

const FILTER_WORD = new RegExp(`\\b(?:${TYPES.map(pluralOf).join("|")}|open|overdue|mine|my)\\b`, "i");

const list: Command = {
  help: { example: "open issues", does: "a list; also high priority risks, overdue, mine, assigned to me" },
  async run(turn, text) {
    const request = parseList(text);
    if (!request) return undefined;
    const here = inProject(turn);
    return searchAndShow(here, await resolveFilter(here, request));
  },
};

const show = command(
  new RegExp(`(?:(?:show|open|view)(?: me)? )?(${REF_PATTERN})`, "u"),
  { example: "r12", does: "one item, with its notes and history" },
  (turn, ref = "") => showRef(inProject(turn), ref),
);

const find = command(
  /(?:find|search)(?: for)?(?:\s+(.*?))?/,
  { example: "find payment terms", does: "search every item" },
  async (turn, words = "") => {
    // "find risks that Devon owns" holds filters, which a model can tell from the topic.
    if (hasModel(turn) && FILTER_WORD.test(words)) return undefined;
    const here = inProject(turn);
    const text = words.replace(/^(?:anything|everything|something) (?:about|on|related to) /i, "");
    return searchAndShow(here, await resolveFilter(here, { text }));
  },
);

const close = command(
  new RegExp(`close (${REF_PATTERN})(?:,? (?:please|pls|thanks)|([\\s:,-]{1,5})(\\S.*))?`, "u"),
  {
    example: "close I-4",
    does: "close an item; a resolution or answer can follow a colon",
    roles: ["manager", "member"],
  },
  async (turn, ref = "", separator, words) => {
    if (words && (hasModel(turn) || words.split(/[\s,]+/).some(parseRef))) return undefined;
    const here = inProject(turn);
    const { needsResponse } = WORKFLOW[(await getItem(here.db, here.scope, ref)).type];
    const change =
      separator?.includes(":") && needsResponse
        ? { status: needsResponse, response: words }
        : { status: "closed", note: words };
    return proposeRequest(here, { kind: "update", changes: [{ ref, ...change }] });
  },
);

function hasModel(turn: Turn): boolean {
  return turn.model !== undefined;
}

export const items: Feature = {
  commands: [list, show, find, ...raiseCommands, close, ...linkCommands],
  handlers: [listButton, openItem, reshareNote],
};
