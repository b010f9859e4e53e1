import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { note, text } from "../../cards/reply.ts";
import { getItem } from "../../register/items/items.ts";
import { readText } from "../../register/items/kinds.ts";
import { parseAmount, readMoney, showMoney, splitEstimate } from "../../register/method/amounts.ts";
import { addEntry, checkEntry, type ReserveEntry, reserveOf } from "../../register/projects/reserve.ts";
import { defineCommand, INSIDERS, MANAGERS } from "../../toolkit/commands/command.ts";
import { doubted } from "../../toolkit/commands/doubted.ts";
import { BECAUSE, REF, sentences } from "../../toolkit/commands/sentences.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { shortTitle } from "../../toolkit/items/wording.ts";
import { defineDeed } from "../../toolkit/proposals/deed.ts";
import { proposeRequest } from "../../toolkit/proposals/propose.ts";
import type { ProjectTurn } from "../../toolkit/turn.ts";
import { showContingency } from "./show.ts";
import { askingWhatIsLeft, drawing, estimating, settingReserve } from "./words.ts";

const RESERVE =
  "(?:(?:the|our|a) )?(?:project(?:'s)? )?(?:(?:risk |contingency )?reserve|contingency(?: (?:budget|fund|pot))?|risk budget)";
const AMOUNT = String.raw`(?<amount>(?:[a-z]{0,2}\p{Sc} ?|[a-z]{3} )?\d(?:[\d,. ]*\d)?(?: ?(?:k|m|bn|thousand|million)\b)?(?: ?\p{Sc}| (?!for|and|out|off)[a-z]{3}\b)?)`;
const WHY = `(?:(?:${BECAUSE}|,? (?:for|to) |, )(?<reason>.+))?`;

const Entry = z.object({
  amount: z.number(),
  item: z.object({ id: z.string(), ref: z.string(), title: z.string() }).optional(),
  reason: z.string().optional(),
  /** When the card was drawn. */
  left: z.number(),
});

const entryDeed = defineDeed("reserve-entry", Entry, {
  title: ({ item, amount }) =>
    !item ? "Set the contingency" : amount < 0 ? "Put contingency back" : "Draw down contingency",
  preview({ amount, item, reason, left }, { method }) {
    const money = (value: number) => showMoney(Math.abs(value), method.currency);
    return [
      !!item && text({ bold: `${item.ref} ${shortTitle(item)}` }),
      {
        kind: "facts",
        facts: [
          { label: item ? "Amount" : "Reserve", value: money(amount) },
          { label: "Left afterwards", value: money(left) },
        ],
      },
      !!reason && text({ bold: "Reason" }, `\n${reason}`),
      note("Internal: only the team will see this."),
    ];
  },
  apply: (db, scope, entry) => addEntry(db, scope, entry).then(() => []),
});

async function proposeEntry(turn: ProjectTurn, entry: ReserveEntry & Omit<z.infer<typeof Entry>, "left">) {
  return entryDeed.propose(turn, { ...entry, left: await checkEntry(turn.db, turn.scope, entry) });
}

const show = defineCommand({
  name: "contingency",
  args: z.object({}),
  where: "team",
  role: { needs: INSIDERS, to: "see the contingency", evenIfArchived: true },
  ...sentences(
    [
      `(?:(?:show|give)(?: me| us)? |what(?:'?s| is) (?:left (?:in|of) )?|how(?:'?s| is) )?${RESERVE}(?: (?:left|looking|position|status|balance))?`,
      `how much (?:of |is left (?:in|of) )?${RESERVE}(?: (?:is|do we have|have we(?: got)?))?(?: (?:left|remaining|remains|drawn|used))?`,
      `(?:do we have|is there|have we got) enough ${RESERVE}(?: left)?|is ${RESERVE} enough`,
      "(?:(?:show(?: me)?|what(?:'?s| is| are)) )?(?:the |our )?(?:p[58]0(?: and p[58]0)?|expected cost)(?: of (?:all )?(?:the |our )?(?:open )?risks(?: (?:al)?together| in total| combined)?)?",
    ],
    () => ({}),
    "asks",
  ),
  gist: askingWhatIsLeft,
  examples: [
    "how much contingency is left?",
    "show me the contingency",
    "what's left in the reserve?",
    "do we have enough contingency?",
    "what is our P80?",
    "what's the expected cost of the open risks?",
    "how is the contingency looking?",
    "how much of the risk reserve have we used?",
  ],
  help: {
    topic: "steering",
    example: "contingency",
    does: "what is left of the reserve, beside what the open risks may cost",
  },
  run: showContingency,
});

const setReserve = defineCommand({
  name: "set_reserve",
  args: z.object({ amount: z.string(), adds: z.boolean().optional(), cuts: z.boolean().optional() }),
  where: "team",
  role: { needs: MANAGERS, to: "set the contingency" },
  ...sentences(
    [
      `(?:(?:set|make|change|raise|increase|cut|reduce|lower) )?${RESERVE}(?::| (?:to|at|of|is(?: now)?))? ${AMOUNT}`,
      `we have (?:${RESERVE} of ${AMOUNT})`,
      `(?:we have|set aside|hold|keep) ${AMOUNT} (?:(?:of|as|for|in) )?${RESERVE}`,
      `(?<adds>add) ${AMOUNT} to ${RESERVE}`,
      `(?<adds>raise|increase|top up) ${RESERVE} by ${AMOUNT}`,
    ],
    ({ amount = "", adds }) => ({ amount, adds: adds ? true : undefined }),
  ),
  gist: settingReserve,
  examples: [
    ["set the contingency to 50k", { amount: "50k" }],
    ["our contingency reserve is £120,000", { amount: "£120,000" }],
    ["we have 80k of contingency", { amount: "80k" }],
    ["set aside 25,000 as a risk reserve", { amount: "25,000" }],
    ["set a reserve of 1.2m", { amount: "1.2m" }],
    ["reduce the contingency budget to 40k", { amount: "40k" }],
    ["add 10k to the contingency", { amount: "10k", adds: true }],
    ["top up the reserve by 5000", { amount: "5000", adds: true }],
  ],
  help: {
    topic: "steering",
    example: "set the contingency to 50k",
    does: "set the reserve; also draw 5k against R-2",
  },
  async run(turn, { amount, adds, cuts }) {
    const held = adds || cuts ? ((await reserveOf(turn.db, turn.scope))?.amount ?? 0) : 0;
    const given = readMoney(amount, turn.scope.method.currency);
    if (cuts && given > held) throw new Refusal("That is more than the whole reserve.");
    return proposeEntry(turn, { amount: held + (cuts ? -given : given) });
  },
});

const AGAINST = `(?:against|for|on|to cover|to pay for) (?<ref>${REF})`;

const drawDown = defineCommand({
  name: "draw_down",
  args: z.object({
    amount: z.string(),
    ref: z.string().optional(),
    back: z.boolean().optional(),
    reason: z.string().optional(),
  }),
  where: "team",
  role: { needs: MANAGERS, to: "draw down the contingency" },
  ...sentences(
    [
      `(?:we )?(?:draw|drew)(?: ?down)? ${AMOUNT}(?: down)?(?: (?:of|from) ${RESERVE})? ${AGAINST}${WHY}`,
      `(?:we )?(?:take|took|used?|spen[dt]|release) ${AMOUNT} (?:of|from|out of) ${RESERVE} ${AGAINST}${WHY}`,
      `(?:draw|drew)(?: ?down)? ${AMOUNT} ${AGAINST} from ${RESERVE}${WHY}`,
      `(?<back>put|return|give) (?:back )?${AMOUNT} (?:back )?(?:in|into|to) ${RESERVE} (?:from|for|on) (?<ref>${REF})${WHY}`,
    ].reverse(),
    ({ amount = "", ref = "", back, reason }) => ({ amount, ref, back: back ? true : undefined, reason }),
  ),
  gist: drawing,
  examples: [
    ["draw down 5k against R-1", { amount: "5k", ref: "R-1" }],
    ["draw £12,000 from the contingency for I-4", { amount: "£12,000", ref: "I-4" }],
    ["take 3k out of the reserve to cover I-4", { amount: "3k", ref: "I-4" }],
    [
      "use 800 of the contingency on I-4 for a hired printer",
      { amount: "800", ref: "I-4", reason: "a hired printer" },
    ],
    ["we spent 2.5k of the reserve on R-1", { amount: "2.5k", ref: "R-1" }],
    ["drawdown 10k against R-1: second supplier", { amount: "10k", ref: "R-1", reason: "second supplier" }],
    ["put 2k back into the contingency from R-1", { amount: "2k", ref: "R-1", back: true }],
    ["return 500 to the reserve from I-4", { amount: "500", ref: "I-4", back: true }],
  ],
  async run(turn, { amount, ref: typed, back, reason = "" }) {
    if (!typed) throw new Refusal(`Which item is it for? Say "draw ${amount} against R-1".`);
    const { id, ref, title } = await getItem(turn.db, turn.scope, typed);
    return proposeEntry(turn, {
      amount: readMoney(amount, turn.scope.method.currency) * (back ? -1 : 1),
      item: { id, ref, title },
      reason: readText("reason", reason, turn.limits.titleChars) || undefined,
    });
  },
});

const estimate = defineCommand({
  name: "set_estimate",
  args: z.object({ ref: z.string(), cost: z.string() }),
  where: "project",
  ...sentences(
    [
      `(?<ref>${REF}) (?:(?:could|would|will|might|may|now) )?costs?(?: us)? (?<cost>[^:]{5,80})`,
      `(?:set )?(?:the )?cost (?:of|for|on) (?<ref>${REF}) (?:is|to) (?<cost>[^:]{5,80})`,
    ],
    // One amount is the reader's.
    ({ ref = "", cost = "" }) => {
      const parts = Object.values(splitEstimate(cost) ?? {});
      return parts.length > 0 && parts.every((part) => parseAmount(part) !== undefined)
        ? { ref, cost }
        : undefined;
    },
  ),
  gist: estimating,
  examples: [],
  shorthandFor: "set_fields",
  run: (turn, change) => proposeRequest(turn, { kind: "update", changes: [change] }),
});

export const contingency: Feature = {
  commands: [
    drawDown,
    setReserve,
    show,
    estimate,
    doubted("drawdown", "draw(?: ?down)?(?= \\W?\\d)", (slots) => slots.takeRefs()[0]),
  ],
  drafts: [entryDeed],
};
