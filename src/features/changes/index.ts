// Getting a change request decided. The type itself, and the rules of a verdict, are in the register.

import { z } from "zod";
import { notice } from "../../cards/reply.ts";
import { WANTING } from "../../language/gist/item-words.ts";
import { getItem, listItems, typesInUse } from "../../register/items/items.ts";
import { parseRef } from "../../register/items/refs.ts";
import type { UpdateRequest } from "../../register/proposals/requests.ts";
import { defineCommand } from "../../toolkit/commands/command.ts";
import { doubted } from "../../toolkit/commands/doubted.ts";
import { looseRaising } from "../../toolkit/commands/loose-raising.ts";
import { namesSomeone, resolveParty } from "../../toolkit/commands/people.ts";
import { BECAUSE, NAME, REF, sentences } from "../../toolkit/commands/sentences.ts";
import { showsItem } from "../../toolkit/commands/shows-item.ts";
import { remember, say } from "../../toolkit/effects.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { listButton, searchAndShow } from "../../toolkit/items/list.ts";
import { proposeRequest } from "../../toolkit/proposals/propose.ts";
import { totalsOf } from "../../toolkit/reports/steering-figures.ts";
import { showChangeTotals } from "../../toolkit/reports/steering-parts.ts";
import type { ProjectTurn } from "../../toolkit/turn.ts";
import { askDecider, putChange, putDeed } from "./put.ts";
import { approveChange, rejectChange } from "./verdict.ts";
import {
  askingTerms,
  askingWhatWaits,
  asksForTotals,
  deciding,
  hasVerdict,
  pricing,
  putting,
} from "./words.ts";

const CHANGE = `(?:the )?(?:change(?: request)? )?(?<ref>${REF})`;
const RAISED_AS = String.raw`(?:request for change|change (?:requests?|req|order|control|note)|scope change|(?:extra|new|additional) scope(?=:| -)|(?<=\ba )change(?= (?:in )?for .*(?:\p{Sc}|\dk|grand|thousand))|variation(?: order)?|cr|^rfc(?=.*\d(?:k|,\d{3}| days))|(?<=that'?s a |this is a )change|(?<=(?:as|raise|log|propose|formal) (?:a )?)change)(?![- ]?\d)`;
const FOR_A_VERDICT =
  "(?:for (?:a |their |her |his )?(?:decision|approval|sign[- ]?off)|to (?:decide|approve|sign off))";

function isChange(ref: string): boolean {
  const parts = parseRef(ref);
  return !!parts && hasVerdict(parts.type);
}

async function proposeWithDecider(turn: ProjectTurn, { by, ...change }: UpdateRequest & { by?: string }) {
  const item = await getItem(turn.db, turn.scope, change.ref);
  const decider = by ? (await resolveParty(turn, by, item.decider)).id : undefined;
  const aliases = { ...turn.aliases, ...(decider && { [decider]: decider }) };
  return proposeRequest({ ...turn, aliases }, { kind: "update", changes: [{ ...change, decider }] });
}

const put = defineCommand({
  name: "put_change",
  args: z.object({ ref: z.string(), to: z.string().optional() }),
  where: "team",
  role: { needs: ["manager", "member"], to: "put a change to its decider" },
  ...sentences(
    [
      `(?:put|send|submit) ${CHANGE}(?: (?:out|up|off))?(?: to (?:its|the) decider)?(?: ${FOR_A_VERDICT})?`,
      `(?:put|send|submit|take) ${CHANGE} (?:to|before) (?<to>${NAME})(?: ${FOR_A_VERDICT})?`,
      `(?:ask|get) (?<to>${NAME}) to (?:approve(?: or reject)?|decide(?: on)?|sign off(?: on)?) ${CHANGE}`,
      `(?:ask for|get|request) (?:a decision|approval|sign[- ]?off) (?:on|for|of) ${CHANGE}(?: from (?<to>${NAME}))?`,
    ],
    // "To Sam and Jo" and "to bed" have no one name.
    async ({ ref = "", to }, turn) =>
      isChange(ref) && (!to || /^\p{Lu}\S+$/u.test(to) || (await namesSomeone(turn, to)))
        ? { ref, to }
        : undefined,
  ),
  gist: putting,
  examples: [
    ["put CR-1 to Helen", { ref: "CR-1", to: "Helen" }],
    ["send CR-1 to the client for approval", { ref: "CR-1", to: "the client" }],
    ["ask Priya to approve CR-1", { ref: "CR-1", to: "Priya" }],
    ["submit CR-1 for approval", { ref: "CR-1" }],
    ["put CR-1 to its decider", { ref: "CR-1" }],
    ["can you get Helen to sign off CR-1?", { ref: "CR-1", to: "Helen" }],
    ["request a decision on CR-1 from Priya", { ref: "CR-1", to: "Priya" }],
    ["take change request CR-1 to Helen", { ref: "CR-1", to: "Helen" }],
  ],
  help: {
    topic: "steering",
    example: "put CR-1 to Cleo",
    does: "ask someone to approve or reject a change request",
  },
  run: (turn, { ref, to }) => putChange(turn, ref, to),
});

const VERDICT = "(?<status>approved|rejected|declined|signed off|turned down)";
const WHY = `(?:${BECAUSE}(?<note>.+))?`;

const decide = defineCommand({
  name: "decide_change",
  args: z.object({
    ref: z.string(),
    status: z.string(),
    by: z.string().optional(),
    decidedOn: z.string().optional(),
    note: z.string().optional(),
  }),
  where: "project",
  ...sentences(
    [
      `(?:(?:i|we) )?(?<status>approve|reject) ${CHANGE}${WHY}`,
      `(?:mark )?${CHANGE} (?:as |is |was |has been |got )?(?:now )?(?:${VERDICT}(?: by (?<by>${NAME}))?|(?<done>implemented|delivered))${WHY}`,
      `(?:i|we)(?:'ve| have)? (?:${VERDICT}|(?<done>implemented|delivered)) ${CHANGE}${WHY}`,
      `(?<by>${NAME}) (?:has |have )?${VERDICT} ${CHANGE}${WHY}`,
    ],
    async ({ ref = "", status, done = "", by, note }, turn) =>
      isChange(ref) && (!by || (await namesSomeone(turn, by)))
        ? { ref, status: status ?? done, by, note }
        : undefined,
  ),
  gist: deciding,
  examples: [
    ["approve CR-1", { ref: "CR-1", status: "approve" }],
    ["reject CR-1: not in this phase", { ref: "CR-1", status: "reject", note: "not in this phase" }],
    ["Helen has approved CR-1", { ref: "CR-1", status: "approved", by: "Helen" }],
    ["CR-1 was turned down by the client", { ref: "CR-1", status: "turned down", by: "the client" }],
    ["mark change request CR-1 as approved", { ref: "CR-1", status: "approved" }],
    ["we've implemented CR-1", { ref: "CR-1", status: "implemented" }],
    ["Priya signed off CR-1", { ref: "CR-1", status: "signed off", by: "Priya" }],
    [
      "CR-1 is rejected because it costs too much",
      { ref: "CR-1", status: "rejected", note: "it costs too much" },
    ],
  ],
  help: {
    topic: "steering",
    example: "change request: Add Welsh, £12k, 10 days",
    does: "raise one; also approve CR-1, reject CR-1",
    roles: ["manager", "member"],
  },
  run: proposeWithDecider,
});

const setTerms = defineCommand({
  name: "set_terms",
  args: z.object({
    ref: z.string(),
    cost: z.string().optional(),
    days: z.string().optional(),
    by: z.string().optional(),
  }),
  where: "project",
  forms: [],
  gist: pricing,
  examples: [],
  shorthandFor: "set_fields",
  run: proposeWithDecider,
});

const waiting = defineCommand({
  name: "waiting_changes",
  args: z.object({ by: z.string().optional() }),
  where: "project",
  forms: [],
  gist: askingWhatWaits,
  examples: [],
  shorthandFor: "list",
  run: async (turn, { by }) =>
    searchAndShow(turn, {
      type: "change",
      status: "proposed",
      ...(by && { decider: await resolveParty(turn, by) }),
    }),
});

const COUNTED = ["approved", "implemented", "proposed"] as const;

const totals = defineCommand({
  name: "change_totals",
  args: z.object({}),
  where: "project",
  forms: [(text, { scope }) => (scope && asksForTotals(text) ? {} : undefined)],
  examples: [],
  shorthandFor: "summary",
  async run(turn) {
    const { items } = await listItems(turn.db, turn.scope, { type: "change", status: "any" });
    const words = showChangeTotals(totalsOf(items), turn.scope.method.currency);
    const counted = { anyOf: COUNTED.map((status) => ({ status })) };
    return [
      say(
        turn,
        notice(words, listButton.button("List them", { filter: { type: "change", groups: [counted] } })),
      ),
      remember(words),
    ];
  },
});

/** In a project with no change requests, these words ask for the history. */
const changeLog = defineCommand({
  name: "change_log",
  args: z.object({}),
  where: "project",
  ...sentences(
    ["(?:show(?: me)? |what'?s (?:in|on) )?(?:the |our )?change log"],
    async (_, { db, scope }) => (scope && (await typesInUse(db, scope)).includes("change") ? {} : undefined),
    "asks",
  ),
  examples: [],
  shorthandFor: "list",
  run: (turn) => searchAndShow(turn, { type: "change", status: "any" }),
});

export const changes: Feature = {
  commands: [
    changeLog,
    looseRaising(
      "change",
      RAISED_AS,
      `${WANTING}|out of scope|not in (?:the )?scope|scope creep|extra scope`,
    ),
    put,
    decide,
    setTerms,
    waiting,
    totals,
    showsItem("show_terms", askingTerms),
    doubted("verdict", deciding.cue, (slots) => slots.takeItem(hasVerdict, "(?!)")),
  ],
  handlers: [approveChange, rejectChange],
  drafts: [putDeed],
  onItems: async ({ db }, { author, proposal }) => (proposal ? askDecider(db, author, proposal) : []),
};
