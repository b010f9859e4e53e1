import { clip, count } from "../../base/text.ts";
import { card, note, notice } from "../../cards/reply.ts";
import { traceRows } from "../../language/agent/interaction-log.ts";
import { ON_THIS, type Reading, readMistaken, readQuestion } from "../../language/questions/read-question.ts";
import type { ItemFilter } from "../../register/items/filter.ts";
import { listItems } from "../../register/items/items.ts";
import { type FilterRequest, resolveFilter } from "../../register/operations/filter-request.ts";
import { MEASURES } from "../../register/summary/measures.ts";
import { summarize } from "../../register/summary/summary.ts";
import { defineCommand } from "../../toolkit/commands/command.ts";
import { questionNames } from "../../toolkit/commands/question-names.ts";
import { type Effect, insert, remember, say } from "../../toolkit/effects.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { NOT_APPROVED, searchAndShow } from "../../toolkit/items/list.ts";
import { inProject, type ProjectTurn, type Turn } from "../../toolkit/turn.ts";
import { answerAcross } from "./across.ts";
import { answerCard } from "./answer-card.ts";
import { compare } from "./compare.ts";
import { reasonsFor } from "./reasons.ts";
import { SummaryRequest } from "./request.ts";

const ownHistory = ({ history, scope }: Turn) =>
  history.filter(({ personId }) => personId === scope?.person?.id);

/** Other commands have such lists too, and a statement may sound like one. */
function isPlainList({ measure, across, filter, second }: SummaryRequest): boolean {
  const { stale, changed, strategy, closed, decided, as_of } = filter;
  return !(measure || second || across || stale || changed || strategy || closed || decided || as_of);
}

/** The contingency and the changes have such totals too. They take no conditions. */
function isPlainSum({ measure, filter, adds, by, ...more }: SummaryRequest): boolean {
  const isMoney = measure !== undefined && MEASURES[measure].unit === "money";
  const isBare = Object.keys(filter).every((name) => name === "type" || name === "status");
  // They give what is approved apart from what waits, and neither an average nor a total of every status.
  const isUsual =
    (adds === undefined || (adds && String(filter.status) !== "any")) && (!by || by === "status");
  // What waits for a decision is the cue of a list too, and a list gives no total.
  const isPending = String(filter.status) === "proposed";
  return (
    isMoney && isBare && !isPending && isUsual && Object.values(more).every((value) => value === undefined)
  );
}

async function fromQuestion(text: string, turn: Turn): Promise<SummaryRequest | undefined> {
  const mayBeOfItem = turn.place.thread || turn.history.some(({ refs }) => refs?.length === 1);
  if (mayBeOfItem && ON_THIS.test(text)) return undefined;
  const own = ownHistory(turn);
  const reading = await readQuestion(text, {
    lookUp: () => questionNames(turn),
    earlier: own.filter(({ filter }) => filter).map(({ said }) => said),
    hasCard: own.at(-1)?.proposal !== undefined,
  });
  const request = asRequest(reading, turn);
  const asksWhy = request && /\bwhy\b/i.test(text) && String(request.filter.type) === "decision";
  return asksWhy ? { ...request, why: true } : request;
}

/** What the code cannot place is left to a model, where there is one. */
function asRequest(reading: Reading | undefined, { model }: Turn): SummaryRequest | undefined {
  if (!reading || !("unplaced" in reading)) return reading;
  return model && !model.small ? undefined : { filter: {}, ...reading };
}

async function answer(asked: Turn, request: SummaryRequest): Promise<Effect[]> {
  const { filter, measure, by, across, unplaced } = request;
  if (unplaced) {
    const words = `I did not understand "${clip(unplaced, 100, "…")}" in that question, so I have not answered it. I can count items or give their exposure, cost, age, days overdue or time to close, as in "open issues by owner".`;
    const reading = { verdict: "declined" as const, kind: "summary", spans: [], unexplained: 1 };
    // A trace belongs to a project. This one holds no words, so any of the asker's will do.
    const scope = asked.access.kind === "which-project" ? asked.access.scopes[0] : asked.scope;
    const trace = scope ? traceRows(scope, asked.limits, { readBy: "reader", reading }) : [];
    return [say(asked, notice(words)), remember(words), ...trace.map(insert)];
  }
  if (across) return answerAcross(asked, request);
  const turn = inProject(asked);
  if (measure && (request.outOf || request.versus || request.beside))
    return compare(turn, { ...request, measure });
  // A list opens with its count, and its rows are the best table for one.
  if (!measure || (measure === "count" && !by)) {
    const within = request.narrows ? ownHistory(turn).findLast((one) => one.filter)?.filter : undefined;
    const found = await withoutApproved(turn, await resolveFilter(turn, filter, within));
    const list = await searchAndShow(turn, found, measure === "count");
    const reasons = request.why ? await reasonsFor(turn, found) : "";
    if (reasons) return [...list, say(turn, notice(reasons))];
    return filter.closed ? [...list, ...(await undatedClosings(turn, filter))] : list;
  }
  const summary = await summarize([turn], { filter, measure, by, adds: request.adds });
  const reply = await answerCard(turn, summary, request);
  return [say(turn, reply), remember(reply.summary, [], { filter: summary.matches[0].filter })];
}

/** An approved change is open until it is built, but nobody has neglected it. The heading says that it is left out. */
async function withoutApproved({ db, scope }: ProjectTurn, filter: ItemFilter): Promise<ItemFilter> {
  const { type, status, changedSince, changedUntil, groups = [] } = filter;
  if (type || status !== "open" || changedSince || !changedUntil) return filter;
  const { items } = await listItems(db, scope, { ...filter, status: "approved" }, 1);
  return items.length > 0 ? { ...filter, groups: [...groups, NOT_APPROVED] } : filter;
}

/** What was added as done has no closing day, so no period finds it. */
async function undatedClosings(turn: ProjectTurn, filter: FilterRequest): Promise<Effect[]> {
  const { leftOut } = await summarize([turn], {
    filter: { ...filter, closed: undefined },
    measure: "time_to_close",
  });
  const undated = leftOut.find(({ why }) => why === "done_when_added")?.items;
  if (!undated) return [];
  return aside(
    turn,
    `Not counted: ${count(undated, "item")} already done when added, and so with no closing day.`,
  );
}

const aside = (turn: Turn, words: string) => [say(turn, card(words, note(words)))];

const MISTAKEN_FOR = ["sections", "team", "portfolio", "help", "show"];
const open = { status: ["open"] };

const summaryCommand = defineCommand({
  name: "summary",
  args: SummaryRequest,
  where: "anywhere",
  forms: [fromQuestion],
  givesWay: (request) => isPlainList(request) || isPlainSum(request),
  mistakenFor: MISTAKEN_FOR,
  // The exact form reads every question that it can place whole, and a guess would answer another question.
  async fromWords({ text, parts }, turn) {
    const request = MISTAKEN_FOR.includes(parts.kind)
      ? asRequest(await readMistaken(text, () => questionNames(turn)), turn)
      : undefined;
    if (request) parts.explainAll();
    return request;
  },
  examples: [
    ["who has the most overdue?", { measure: "count", by: "holder", filter: { due: ["overdue"], ...open } }],
    ["what's our total exposure?", { measure: "exposure", filter: { type: ["risk"], ...open } }],
    ["open issues by priority", { measure: "count", by: "priority", filter: { type: ["issue"], ...open } }],
    ["how old are our risks on average?", { measure: "age", filter: { type: ["risk"], ...open } }],
    [
      "how long do client questions take to answer?",
      {
        measure: "time_to_answer",
        filter: {
          type: ["question"],
          raiser: ["client"],
          involving: ["client"],
          or: ["raiser", "involving"],
          status: ["any"],
        },
      },
    ],
    [
      "what did the log look like on 20 Dec?",
      { measure: "count", by: "type", filter: { as_of: "20 dec", ...open } },
    ],
    ["which risks are stale?", { filter: { type: ["risk"], stale: ["true"], ...open } }],
    [
      "high risks on all my projects",
      { across: "current", filter: { type: ["risk"], priority: ["high"], ...open } },
    ],
    ["have we had vendor problems before?", { across: "ever", filter: { text: "vendor", status: ["any"] } }],
  ],
  help: {
    topic: "finding",
    example: "who has the most overdue?",
    does: "counts, totals and averages; also exposure by section, high risks on all my projects",
  },
  async run(turn, request) {
    const first = await answer(turn, request);
    const second = request.second ? await answer(turn, request.second) : [];
    return [...first, ...second, ...(request.unused ? aside(turn, `Not used: "${request.unused}".`) : [])];
  },
});

export const summary: Feature = { commands: [summaryCommand] };
