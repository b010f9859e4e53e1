// Accepting a risk, and saying when an item is to be looked at again.

import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { Gist } from "../../language/gist/gist.ts";
import { asDay } from "../../language/gist/slots.ts";
import { hasPart } from "../../register/items/record-types.ts";
import { parseRef } from "../../register/items/refs.ts";
import { defineCommand } from "../../toolkit/commands/command.ts";
import { doubted } from "../../toolkit/commands/doubted.ts";
import { namesSomeone, resolveParty } from "../../toolkit/commands/people.ts";
import { BECAUSE, NAME, namesDay, REF, sentences } from "../../toolkit/commands/sentences.ts";
import { showsItem } from "../../toolkit/commands/shows-item.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { proposeRequest } from "../../toolkit/proposals/propose.ts";
import type { Turn } from "../../toolkit/turn.ts";
import { comingReviews } from "./coming-reviews.ts";
import { answerButton, answerDeed, askDeed, askToConfirm, sendQuestion } from "./confirm.ts";
import { intervalsDeed, reviewIntervals } from "./intervals.ts";
import {
  accepting,
  askingOfAcceptance,
  confirming,
  isAcceptable,
  LOOK_AGAIN,
  reviewing,
  withdrawing,
} from "./words.ts";

const IN_VIEW = "(?:this|that|it)(?: (?:one|risk|item))?|the risk";
const RISK = `(?:(?:(?:the )?risk (?:(?:on|in|of) )?)?(?<ref>${REF})|${IN_VIEW})`;
const UNTIL =
  "(?:,? (?:(?:until|till|til|up to|through to) (?<until>(?:[^:;,]|, \\d){2,60}?)|for now|for (?<span>(?:the next |another )?[^:;]{1,20}? (?:day|week|month|quarter|year)s?)))?";
const TERMS = `${UNTIL}(?:${BECAUSE}(?<reason>.+))?`;
const WILLING =
  "(?:(?:has|have|is|are|am) )?(?:(?:formally|now|will|agreed to|decided to|(?:happy|content|willing|prepared) to) )?";

/** The ref that was typed, or else the one item that the conversation is about. */
function refInView({ history }: Turn, typed?: string): string | undefined {
  const [only, another] = history.findLast(({ refs }) => refs)?.refs ?? [];
  return typed ?? (another ? undefined : only);
}

const accept = defineCommand({
  name: "accept_risk",
  args: z.object({
    ref: z.string(),
    by: z.string().optional(),
    until: z.string().optional(),
    review: z.string().optional(),
    reason: z.string().optional(),
  }),
  where: "project",
  ...sentences(
    [
      `(?:(?:i|we)(?:'ll|'m|'re|'ve)? )?${WILLING}(?:accept(?:ed|ing)?|tolerate|live with) ${RISK}${TERMS}`,
      `(?:mark )?${RISK} (?:as |is |was |has been )?accepted(?: by (?<by>${NAME}))?${TERMS}`,
      `(?<by>${NAME}) ${WILLING}(?:accept(?:s|ed|ing)?|live with) ${RISK}${TERMS}`,
    ],
    async ({ by, until, span, reason, ...named }, turn) => {
      const ref = refInView(turn, named.ref) ?? "";
      const type = parseRef(ref)?.type;
      if (reason && new Gist(reason).says(`${LOOK_AGAIN} (?:in|on|at|next|after)`)) return undefined;
      if (until && !(await namesDay(turn, until))) return undefined;
      if (!type || !hasPart(type, "acceptance") || (by && !(await namesSomeone(turn, by)))) return undefined;
      return {
        ref,
        by,
        until: until ?? (span && `in ${span.replace(/^(?:the next|another) /i, "")}`),
        reason,
      };
    },
  ),
  gist: accepting,
  examples: [
    [
      "I accept R-1 until the end of June, because a fix costs more",
      { ref: "R-1", until: "the end of June", reason: "a fix costs more" },
    ],
    ["accept R-1", { ref: "R-1" }],
    ["we're accepting risk R-1 for 3 months", { ref: "R-1", until: "in 3 months" }],
    ["Helen accepts R-1 until 1 May", { ref: "R-1", by: "Helen", until: "1 May" }],
    [
      "the client has accepted R-1: they have a second supplier",
      { ref: "R-1", by: "the client", reason: "they have a second supplier" },
    ],
    ["R-1 was accepted by Priya", { ref: "R-1", by: "Priya" }],
    ["I'm happy to live with R-1 till Friday", { ref: "R-1", until: "Friday" }],
    ["we will tolerate R-1 as the impact is small", { ref: "R-1", reason: "the impact is small" }],
  ],
  help: {
    topic: "steering",
    example: "I accept R-2 until the end of June, because…",
    does: "record who accepts a risk, for how long and why",
    roles: ["manager", "member"],
  },
  async run(turn, { ref, by = "me", until, review, reason }) {
    const { id } = await resolveParty(turn, by);
    // A new acceptance keeps nothing of the last one's terms.
    const clear = [!until && "acceptedUntil", !reason && "acceptanceReason"].filter((name) => name !== false);
    const change = {
      ref,
      acceptedBy: id,
      acceptedUntil: until && asDay(turn, until),
      acceptanceReason: reason,
      reviewOn: review && asDay(turn, bare(review)),
      clear,
    };
    return proposeRequest(
      { ...turn, aliases: { ...turn.aliases, [id]: id } },
      { kind: "update", changes: [change] },
    );
  },
});

const withdraw = defineCommand({
  name: "end_acceptance",
  args: z.object({ ref: z.string(), strategy: z.string().optional(), note: z.string().optional() }),
  where: "project",
  forms: [],
  gist: withdrawing,
  examples: [],
  shorthandFor: "set_fields",
  run: (turn, change) =>
    proposeRequest(turn, {
      kind: "update",
      changes: [{ ...change, clear: change.strategy ? [] : ["strategy"] }],
    }),
});

const confirm = defineCommand({
  name: "ask_to_confirm",
  args: z.object({ ref: z.string() }),
  where: "team",
  role: { needs: ["manager", "member"], to: "ask anyone to confirm an acceptance" },
  ...sentences(
    [
      `(?:ask|get) ${NAME} to confirm (?:(?:that )?(?:he|she|they) accepts? |(?:the|his|her|their) acceptance (?:of|on) |accepting )?${RISK}`,
      `(?:ask for|get|request) (?:a )?confirmation (?:of|on|for) (?:the acceptance of )?${RISK}`,
    ],
    (named, turn) => {
      const ref = refInView(turn, named.ref) ?? "";
      return parseRef(ref)?.type === "risk" ? { ref } : undefined;
    },
  ),
  gist: confirming,
  examples: [
    "ask Helen to confirm R-1",
    "get Priya to confirm her acceptance of R-1",
    "can you ask the client to confirm that they accept R-1?",
    "ask them to confirm accepting R-1",
    "request confirmation of the acceptance of R-1",
    "please get confirmation on R-1",
    "ask Helen to confirm the acceptance of risk R-1",
    "ask for a confirmation of R-1",
  ].map((text): [string, { ref: string }] => [text, { ref: "R-1" }]),
  run: (turn, { ref }) => askToConfirm(turn, ref),
});

const ITEM = `(?:(?<ref>${REF})|${IN_VIEW})`;
const WHEN = "(?<when>(?:in|on|at|by|after|before|next|tomorrow|end|mid|early)\\b[^:;,]{0,60})";

const NO_REMINDER =
  'This sets the next review for the whole team, and sends no reminder of its own. From that day it comes up in "review", and in any digests that are on.';

const bare = (when: string) => when.replace(/^(?:at|after) /i, "");

const reviewAgain = defineCommand({
  name: "review_again",
  args: z.object({ refs: z.array(z.string()), when: z.string() }),
  where: "project",
  ...sentences(
    [
      `(?:we (?:should |will )?|we'll |i'll )?(?:(?:look at|review|check(?: on)?|revisit|reassess|come back to) ${ITEM}(?: again)?|look again at (?<again>${REF})) ${WHEN}`,
      `(?:set )?(?:the )?next review(?: date)? (?:of|for|on) ${ITEM} (?:is |to |should be )?(?<when>[^:;,]{2,60})`,
      `(?:set )?${ITEM}(?:'s)? next review(?: date)? (?:is |to )?(?<when>[^:;,]{2,60})`,
      `(?:park|snooze) ${ITEM} (?:(?:until|till) (?<when>[^:;,]{2,60})|for (?<span>[^:;,]{2,30}))`,
    ],
    async ({ ref, again, when = "", span }, turn) =>
      // "Check R-2 in Jira" names no day, and is left to the reader.
      (await namesDay(turn, bare(when) || `in ${span}`))
        ? {
            refs: [refInView(turn, ref ?? again) ?? []].flat(),
            when: when || `in ${span}`,
          }
        : undefined,
  ),
  gist: reviewing,
  examples: [
    ["look at R-1 again in 3 months", { refs: ["R-1"], when: "in 3 months" }],
    ["review I-4 next Friday", { refs: ["I-4"], when: "next Friday" }],
    ["let's revisit R-1 on 1 June", { refs: ["R-1"], when: "on 1 June" }],
    ["come back to I-4 in two weeks", { refs: ["I-4"], when: "in two weeks" }],
    ["the next review of R-1 is 15 April", { refs: ["R-1"], when: "15 April" }],
    ["set R-1's next review to end of May", { refs: ["R-1"], when: "end of May" }],
    ["park I-4 until Monday", { refs: ["I-4"], when: "Monday" }],
    ["snooze R-1 for a month", { refs: ["R-1"], when: "in a month" }],
  ],
  help: {
    topic: "steering",
    example: "look at R-2 again in 3 months",
    does: "keep an item out of reviews until then",
    roles: ["manager", "member"],
  },
  async run(turn, { refs, when }) {
    if (refs.length === 0)
      throw new Refusal(`Which item? Say "look at R-1 again ${when}".`, { code: "no-item" });
    const changes = refs.map((ref) => ({ ref, reviewOn: asDay(turn, bare(when)) }));
    return proposeRequest(turn, { kind: "update", changes }, undefined, { remarks: [NO_REMINDER] });
  },
});

export const acceptance: Feature = {
  commands: [
    confirm,
    withdraw,
    accept,
    reviewAgain,
    reviewIntervals,
    comingReviews,
    showsItem("show_acceptance", askingOfAcceptance),
    doubted("acceptance", accepting.cue, (slots) => slots.takeItem(isAcceptable, "(?!)")),
  ],
  handlers: [answerButton],
  drafts: [askDeed, answerDeed, intervalsDeed],
  onItems: async ({ db }, { author, proposal }) => (proposal ? sendQuestion(db, author, proposal) : []),
};
