// Milestones by name: what blocks one, and moving or ending one. The type itself is a row of record-types.ts.

import { z } from "zod";
import { milestonesNamed, refOrMilestone } from "../../register/dates/milestone-days.ts";
import { isLandmark } from "../../register/items/record-types.ts";
import { parseRef, refsIn } from "../../register/items/refs.ts";
import { defineCommand, INSIDERS } from "../../toolkit/commands/command.ts";
import { doubted } from "../../toolkit/commands/doubted.ts";
import { looseRaising, NO_TYPE } from "../../toolkit/commands/loose-raising.ts";
import { namesDay, REF, sentences } from "../../toolkit/commands/sentences.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { showRef } from "../../toolkit/items/item-card.ts";
import { searchAndShow } from "../../toolkit/items/list.ts";
import { proposeRequest } from "../../toolkit/proposals/propose.ts";
import type { Turn } from "../../toolkit/turn.ts";
import { showBlockers } from "./blockers.ts";
import { showSlipped } from "./slips.ts";
import {
  askingWhatBlocks,
  askingWhatSlipped,
  askingWhen,
  blocking,
  dueByOne,
  KEY_DATE,
  MOVED_OR_MET,
  steering,
  unblocking,
} from "./words.ts";

const TARGET = "(?<target>[^:,;]{2,80}?)";
const BLOCKING =
  "(?:blocking|holding up|holding back|stopping|delaying|in the way of|standing in the way of)";

/** Any other words are left to the reader. */
async function isMilestone({ db, scope }: Turn, typed: string): Promise<boolean> {
  const parts = parseRef(typed);
  return parts ? isLandmark(parts.type) : !!scope && (await milestonesNamed({ db, scope }, typed)).length > 0;
}

const blockers = defineCommand({
  name: "blockers",
  args: z.object({ target: z.string() }),
  where: "team",
  role: { needs: INSIDERS, to: "see what blocks an item", evenIfArchived: true },
  ...sentences(
    [
      `(?:(?:show|tell) me )?(?:what(?:'?s| is| are)|(?:what|which) \\w+ are|is (?:there )?anything|anything|everything) (?:still |currently )?${BLOCKING} ${TARGET}`,
      `what (?:still )?blocks ${TARGET}`,
      `what(?:'?s| is) ${TARGET} (?:blocked by|waiting (?:on|for))`,
      `(?:(?:show|list)(?: me)? |what are |are there |any )*(?:the )?blockers (?:for|on|of|to) ${TARGET}`,
      `(?:why )?is ${TARGET} blocked`,
    ],
    async ({ target = "" }, turn) =>
      parseRef(target) || (await isMilestone(turn, target)) ? { target } : undefined,
    "asks",
  ),
  gist: askingWhatBlocks,
  examples: [
    ["what's blocking M-1?", { target: "M-1" }],
    ["what is holding up M-1", { target: "M-1" }],
    ["is anything in the way of M-1?", { target: "M-1" }],
    ["show me the blockers for M-1", { target: "M-1" }],
    ["what blocks I-4?", { target: "I-4" }],
    ["what is I-4 waiting on?", { target: "I-4" }],
    ["which items are delaying M-1?", { target: "M-1" }],
    ["why is M-1 blocked?", { target: "M-1" }],
  ],
  help: {
    topic: "steering",
    example: "what's blocking M-1?",
    does: "a milestone's blockers, and theirs",
  },
  run: (turn, { target }) => showBlockers(turn, target),
});

const blockMilestone = defineCommand({
  name: "block_milestone",
  args: z.object({ refs: z.array(z.string()), target: z.string(), awaited: z.string().optional() }),
  where: "project",
  ...sentences(
    [
      `(?<refs>${REF}(?:(?:,? and|,) ${REF})*) (?:blocks?|(?:is|are) (?:${BLOCKING}|(?:a )?blockers? (?:for|to))|must be done before) ${TARGET}`,
      `${TARGET} (?:is blocked by|is waiting (?:on|for)|depends on) (?<refs>${REF}(?:(?:,? and|,) ${REF})*)`,
    ],
    async ({ refs = "", target = "" }, turn) =>
      (await isMilestone(turn, target))
        ? { refs: refs.split(/,? and |, /i).flatMap(refsIn), target }
        : undefined,
  ),
  gist: blocking,
  examples: [],
  shorthandFor: "set_fields",
  run: (turn, { refs, target, awaited }) =>
    proposeRequest(
      turn,
      awaited
        ? { kind: "create", items: [{ type: "dependency", title: awaited, blocks: target }] }
        : { kind: "update", changes: refs.map((ref) => ({ ref, blocks: target })) },
    ),
});

const unblockMilestone = defineCommand({
  name: "unblock_milestone",
  args: z.object({ ref: z.string(), target: z.string() }),
  where: "project",
  forms: [],
  gist: unblocking,
  examples: [],
  shorthandFor: "set_fields",
  run: async (turn, { ref, target }) =>
    proposeRequest(turn, { kind: "update", changes: [{ ref, unlink: await refOrMilestone(turn, target) }] }),
});

const slipped = defineCommand({
  name: "slipped_milestones",
  args: z.object({}),
  where: "project",
  ...sentences(["wh(?:at|ich) milestones have slipped"], () => ({}), "asks"),
  gist: askingWhatSlipped,
  examples: [],
  shorthandFor: "list",
  run: showSlipped,
});

const steerMilestone = defineCommand({
  name: "steer_milestone",
  args: z.object({
    target: z.string(),
    due: z.string().optional(),
    status: z.string().optional(),
    note: z.string().optional(),
  }),
  where: "project",
  ...sentences(
    [
      `(?:move|push|slip|delay|reschedule|postpone) ${TARGET} (?:(?:out |back )?(?:to|until) (?<due>[^:,;]+)|(?<by>(?:(?:out|back) (?:by )?|by )[^:,;]+))`,
      `we(?:'ve| have)? (?<status>hit|reached|missed) ${TARGET}`,
      `(?:mark )?${TARGET} (?:as |is |was |has been )?(?<status>reached|achieved|missed)`,
    ],
    async ({ target = "", by, due = by && `${by} later`, status }, turn) =>
      (await isMilestone(turn, target)) && (!due || (await namesDay(turn, due, false)))
        ? { target, due, status }
        : undefined,
  ),
  gist: steering,
  examples: [],
  shorthandFor: "set_fields",
  help: {
    topic: "steering",
    example: "milestone: Go-live, due 3 May",
    does: "a key date; also move go-live to 17 May, we hit go-live",
    roles: ["manager", "member"],
  },
  run: async (turn, { target, ...change }) =>
    proposeRequest(turn, {
      kind: "update",
      changes: [{ ref: await refOrMilestone(turn, target), ...change }],
    }),
});

const dueByMilestone = defineCommand({
  name: "due_by_milestone",
  args: z.object({ ref: z.string(), due: z.string() }),
  where: "project",
  forms: [],
  gist: dueByOne,
  examples: [],
  shorthandFor: "set_fields",
  run: (turn, change) => proposeRequest(turn, { kind: "update", changes: [change] }),
});

const whenIs = defineCommand({
  name: "when_is",
  args: z.object({ target: z.string().optional() }),
  where: "project",
  forms: [],
  gist: askingWhen,
  examples: [],
  shorthandFor: "list",
  run: async (turn, { target }) =>
    target
      ? showRef(turn, await refOrMilestone(turn, target))
      : searchAndShow(turn, { type: "milestone", status: "open" }),
});

export const milestones: Feature = {
  commands: [
    looseRaising(
      "milestone",
      `milestones?|mile stone|${NO_TYPE}|${KEY_DATE}s?|^ms(?=:| -)`,
      "(?:is|are) (?:pencill?ed in|slated|scheduled|planned) for",
    ),
    blockers,
    unblockMilestone,
    blockMilestone,
    slipped,
    steerMilestone,
    dueByMilestone,
    whenIs,
    doubted("milestone", MOVED_OR_MET, (slots) => slots.takeMilestone()),
  ],
};
