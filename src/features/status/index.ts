import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { capitalize } from "../../base/text.ts";
import { card, note, text } from "../../cards/reply.ts";
import { isInternal } from "../../register/access/audience.ts";
import { dayOf } from "../../register/dates/calendar.ts";
import { listSections } from "../../register/projects/sections.ts";
import { Colour, statusHistory } from "../../register/projects/status.ts";
import { isForClient } from "../../toolkit/commands/arguments.ts";
import { defineCommand, form, INSIDERS, MANAGERS } from "../../toolkit/commands/command.ts";
import { COLOUR_MARKS } from "../../toolkit/documents/as-card.ts";
import { remember, say } from "../../toolkit/effects.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { answerFrom, asManager } from "../../toolkit/gate.ts";
import { showDay } from "../../toolkit/reports/wording.ts";
import { DEED, proposeStatus, statusDraft } from "./status-draft.ts";
import { showEdited, updateCard, updateHandlers } from "./update-card.ts";
import { askingHowItGoes, colouring, coloursParts, readColour } from "./words.ts";

const forClient = z.boolean().optional();
const ASKING =
  "(?:(?:please|can you|could you) )?(?:(?:show|give|draft|write|prepare|make|do|create|i need)(?: me| up)? )?(?:the |a |my |our |this week['’]s )?";
const UPDATE =
  "(?:(?:weekly|project) )?status(?: update| e?-?mail)?|(?:weekly|project) update|rag(?: status)?";

const statusCommand = defineCommand({
  name: "status_update",
  args: z.object({ forClient }),
  where: "project",
  forms: [
    form(
      new RegExp(
        `${ASKING}(?:(client(?:['’]s)? (?:${UPDATE}|update))|(?:${UPDATE})(,? for (?:the )?client)?)(?: for this week)?(?:,? please)?`,
      ),
      ([before, after]) => ({ forClient: before || after ? true : undefined }),
    ),
  ],
  cue: /\b(?:status|update|rag|red|amber|green|on track|project doing|stand)\b/i,
  gist: askingHowItGoes,
  mistakenFor: ["report"],
  fromWords: (said) =>
    /\b(?:report|slides|deck|pack)\b/i.test(said.text) ? undefined : { forClient: isForClient(said) },
  examples: [
    "what's the project status?",
    "how is the project doing?",
    "how's the project going?",
    "I'm taking over this month, where are we at?",
    "give me the two-minute version, I'm seeing the MD shortly",
    "are we red, amber or green?",
    "is the project on track?",
    "write up a status update for the sponsor",
    "help me write the weekly status email",
    "what's our RAG status this week?",
    "put together this week's update",
    ["I need to send the weekly update for the client", { forClient: true }],
    ["draft a status update for our customer", { forClient: true }],
  ],
  help: {
    topic: "reports",
    example: "status",
    does: "the week's update, to edit and post; also status for the client, status history",
  },
  async run(asked, { forClient }) {
    // A draft for the client is the team's own until it is posted, so it is never drawn where they read.
    const drafts = forClient && (isInternal(asked.scope) || asked.scope.role === "manager");
    const turn = drafts ? await asManager(asked, "draft the client's update") : asked;
    return answerFrom(asked, turn, async () => [
      say(turn, await updateCard(turn, forClient ? "external" : turn.scope.audience)),
      remember("Showed the status update.", []),
    ]);
  },
});

const setCommand = defineCommand({
  name: "set_status",
  args: z.object({
    colour: z.enum(Colour).optional(),
    reason: z.string().optional(),
    commentary: z.string().optional(),
    forClient,
    ofParts: z.boolean().optional(),
  }),
  role: { needs: MANAGERS, to: DEED },
  where: "team",
  forms: [
    async (text, { db, scope }) => {
      const sections = async () => (scope ? await listSections(db, scope) : []).map(({ title }) => title);
      const name = scope?.project.name;
      return (await coloursParts(text, name, sections)) ? { ofParts: true } : readColour(text, name);
    },
    (text) => {
      const [, client, commentary] = /^(client )?(?:status )?commentary ?:\s*(.+)$/is.exec(text) ?? [];
      return commentary ? { commentary, forClient: client ? true : undefined } : undefined;
    },
  ],
  // A sentence that gives no colour sets nothing.
  fromWords: () => undefined,
  gist: colouring,
  examples: [
    [
      "the project is amber because of the settlement file",
      { colour: "amber", reason: "the settlement file" },
    ],
    [
      "we're red this week: the supplier has gone bust",
      { colour: "red", reason: "the supplier has gone bust" },
    ],
    ["set the project status to green", { colour: "green" }],
    ["mark us as amber due to late test data", { colour: "amber", reason: "late test data" }],
    ["overall status is now green, testing passed", { colour: "green", reason: "testing passed" }],
    ["can you move the project from amber to red?", { colour: "red" }],
    ["we are back to green", { colour: "green" }],
    ["budget's green, schedule's red", { ofParts: true }],
    ["RAG: amber - waiting for sign-off", { colour: "amber", reason: "waiting for sign-off" }],
    ["client status green: all on plan", { colour: "green", reason: "all on plan", forClient: true }],
  ],
  help: {
    topic: "reports",
    example: "status amber: REASON",
    does: "set the project's status to red, amber or green",
  },
  async run(turn, { forClient, ofParts, ...words }) {
    if (ofParts)
      throw new Refusal(
        'I keep one status for the whole project, and none for its parts, so I have changed nothing. Say "status amber: REASON" with the overall colour, and give the parts in the reason.',
      );
    return [
      await proposeStatus(turn, forClient ? "external" : "internal", words),
      remember("Posted a card for approval: the project's status"),
    ];
  },
});

const historyCommand = defineCommand({
  name: "status_history",
  args: z.object({}),
  role: { needs: INSIDERS, to: "see the status history", evenIfArchived: true },
  where: "team",
  forms: [form(/(?:show (?:me )?)?(?:the )?(?:project )?(?:status|rag) history/)],
  cue: /\b(?:rag|red|amber|green|project(?:'s)? status(?:es)?)\b/i,
  examples: [
    "how has the project status changed?",
    "when did we go amber?",
    "when did the project turn red?",
    "when were we last green?",
    "how long have we been amber?",
    "how long has the project been red?",
    "show the RAG over time",
    "what was our RAG status before?",
  ],
  async run(turn) {
    const { db, scope, limits } = turn;
    const entries = await statusHistory(db, scope, limits.listRows + 1);
    const title =
      entries.length > 0 ? "The project's status, newest first" : "The project has had no status yet";
    const lines = entries
      .slice(0, limits.listRows)
      .map(({ colour, reason, at, by }) =>
        text(
          `${COLOUR_MARKS[colour]} `,
          { bold: capitalize(colour) },
          `${reason && `: ${reason}`} · ${by}, ${showDay(dayOf(at, scope))}`,
        ),
      );
    const more = entries.length > limits.listRows && note(`These are the latest ${limits.listRows}.`);
    return [say(turn, card(title, text({ bold: title }), ...lines, more)), remember(title, [])];
  },
});

export const status: Feature = {
  commands: [setCommand, historyCommand, statusCommand],
  handlers: updateHandlers,
  drafts: [statusDraft],
  showOutcome: showEdited,
};
