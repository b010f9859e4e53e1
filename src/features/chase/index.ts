import { isRefusal, Refusal } from "../../base/errors.ts";
import { notice } from "../../cards/reply.ts";
import { parseList } from "../../language/list-command.ts";
import { readText } from "../../register/items/kinds.ts";
import { resolveFilter } from "../../register/operations/filter-request.ts";
import { resolvePerson } from "../../register/people/people.ts";
import { newProposal } from "../../register/proposals/proposal.ts";
import { defineCommand } from "../../toolkit/commands/command.ts";
import { remember, say } from "../../toolkit/effects.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { describeFilter } from "../../toolkit/items/list-heading.ts";
import { propose } from "../../toolkit/proposals/proposal-card.ts";
import { inProject, type Turn } from "../../toolkit/turn.ts";
import { answersCommand } from "./answers.ts";
import { type ChaseDraft, chaseDraft, DEED, sendAndShow } from "./chase-draft.ts";
import { chaseEscalations } from "./messages.ts";
import { aboutItems, aboutMatches, planFor, toCovers } from "./plan.ts";
import { Chasing, chasing, readChase } from "./words.ts";

function isPerson(turn: Turn, name: string): Promise<boolean> {
  return resolvePerson(inProject(turn), name).then(
    () => true,
    (error: unknown) => (error instanceof Refusal ? isRefusal(error, "ambiguous") : Promise.reject(error)),
  );
}

const chaseCommand = defineCommand({
  name: "chase",
  args: Chasing,
  role: { needs: ["manager", "member"], to: DEED },
  where: "team",
  forms: [(text, turn) => readChase(text, (name) => isPerson(turn, name))],
  // Without this, a sentence that only sounds like a chase would ask everyone who is overdue.
  fromWords: () => undefined,
  gist: chasing,
  examples: [
    "chase everyone who's overdue",
    "can you nudge people about their late items?",
    "send a reminder to everyone with something overdue",
    ["nudge Helen about R-1", { people: ["Helen"], refs: ["R-1"] }],
    ["please chase up I-4", { refs: ["I-4"] }],
    ["ask Priya for an update on I-4", { people: ["Priya"], refs: ["I-4"] }],
    [
      "remind Helen and Priya about their overdue actions",
      { people: ["Helen", "Priya"], about: "overdue actions" },
    ],
    ["ask the team for updates on their items by Thursday", { about: "items", words: "by Thursday" }],
    ["chase the open questions", { about: "the open questions" }],
    [
      "nudge Helen about R-1, the client is asking",
      { people: ["Helen"], refs: ["R-1"], words: "the client is asking" },
    ],
    [
      "ping Priya about R-1: we need this today",
      { people: ["Priya"], refs: ["R-1"], words: "we need this today" },
    ],
  ],
  help: {
    topic: "notices",
    example: "chase everyone who's overdue",
    does: "ask each for an update; also nudge Tom about A-2, who has answered",
  },
  async run(turn, { people: names = [], refs, about = "overdue", words = "" }) {
    const { db, scope, limits } = turn;
    const people = await Promise.all(names.map((name) => resolvePerson(turn, name)));
    const request = parseList(about);
    if (!request) throw new Refusal(`I can't read "${about}" as a list. Try "chase overdue actions".`);
    const filter = await resolveFilter(turn, { ...request, status: "open" });
    const wanted = refs?.length
      ? await aboutItems(turn, refs, people)
      : await aboutMatches(turn, filter, people);
    const plan = await planFor(
      db,
      scope,
      { ...wanted, asks: await toCovers(db, scope, wanted.asks) },
      limits.batchChanges,
    );
    if (plan.people.length === 0) {
      const whose = people.length > 0 ? ` for ${people.map(({ name }) => name).join(" or ")}` : "";
      const why =
        plan.leftOut.length > 0 ? plan.leftOut : [`${describeFilter(filter, scope)}${whose}: none.`];
      return [
        say(turn, notice(["There is nobody to chase.", ...why].join("\n"))),
        remember("There is nobody to chase."),
      ];
    }
    const draft: ChaseDraft = {
      kind: "chase",
      ...plan,
      words: readText("message", words, limits.detailChars) || undefined,
    };
    return [
      propose(turn, newProposal(turn, draft, "pending")),
      remember("Posted a card for approval: a chase", refs),
    ];
  },
});

export const chase: Feature = {
  commands: [answersCommand, chaseCommand],
  drafts: [chaseDraft],
  schedules: [{ id: "escalation-dates", everyMs: 60_000, run: chaseEscalations }],
  showOutcome: sendAndShow,
};
