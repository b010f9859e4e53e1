import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { fold, oneLine } from "../../base/text.ts";
import { buttons } from "../../cards/reply.ts";
import { isInternal } from "../../register/access/audience.ts";
import { requireManagerRole } from "../../register/access/permissions.ts";
import { asExternal } from "../../register/access/scope.ts";
import { dayOf } from "../../register/dates/calendar.ts";
import { listItems } from "../../register/items/items.ts";
import { markReport } from "../../register/projects/report-marks.ts";
import { CLOSING_REPORT, isForClient, periodIn } from "../../toolkit/commands/arguments.ts";
import { type Command, defineCommand, form } from "../../toolkit/commands/command.ts";
import { asCard } from "../../toolkit/documents/as-card.ts";
import { asFile, DocumentFormat } from "../../toolkit/documents/files.ts";
import { documentFormatIn, withoutFormat } from "../../toolkit/documents/format-words.ts";
import { type Effect, remember, say, write } from "../../toolkit/effects.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { giveFile } from "../../toolkit/give-file.ts";
import { reportFigures } from "../../toolkit/reports/figures.ts";
import { projectMoment, resolvePeriod } from "../../toolkit/reports/period.ts";
import { inProject, type ProjectTurn, type Turn } from "../../toolkit/turn.ts";
import { heatMapCard } from "./heat-map-card.ts";
import { reportPage } from "./page.ts";
import { closingReport, steeringReport } from "./steering-report.ts";

const ASKING = /(?:please )?(?:(?:show|give|send|get|make|run|create|prepare)(?: me| us)? )?(?:an? |the )?/
  .source;
const KINDS =
  /((?:(?:client(?:['’]s)?|external|internal|steering|steerco|status|project|weekly|monthly) ){0,3})/.source;
const THANKS = "(?:,? (?:please|pls|plz|thanks))?";
const FOR_CLIENT = /\b(?:for (?:the )?client|client(?:['’]s)? version)\b/i;
const PERIOD_WORD = /^(?:since|from|between|for|in|over|covering|this|last|past|previous|next)\b/i;
/** More words than this after "report" ask for more than a period. */
const PERIOD_WORDS = 8;

const CLOSING = new RegExp(`\\b${CLOSING_REPORT}`, "i");
const HEAT_MAP = /(?:heat ?map|risk matrix)/i;

const EXACT = new RegExp(`${ASKING}${KINDS}(report|slides|slide deck|deck)(?:[ ,]+(.{1,200}?))??${THANKS}`);

const WANTING =
  /(?:(?:i|we)(?: need| want|['’]d like| would like) |(?:can|could) (?:(?:i|we) (?:have|get|see) |you ))?/
    .source;
/** The meeting that it is for is no period to report on. */
const MEETING =
  /(?:the |our |my )?(?:(?:this |next )?\w+['’]s )?(?:steerco|steering(?: committee| group| board)?|(?:project )?board)(?: meeting| call)?(?: (?:on |this |next )?(?:\w+day|tomorrow|week))?/
    .source;
const FOR_MEETING = new RegExp(
  `${WANTING}${ASKING}(?:some )?(report|pack|slides|slide deck|deck|presentation) for ${MEETING}${THANKS}`,
);

/** The word before "report", where it says which report is meant. */
const CALLED =
  /\b(?:an?|the|our|my|some) (?:(?!(?:an?|the|to|for|of|and|in|as) )[\w'-]+ ){0,3}?([\w'-]+) reports?\b/i;
const OURS =
  /^(?:an?|the|to|steer\w*|committee|group|board|meeting|status|progress|highlights?|summary|update|project|programme|raid|qri|log|risks?|issues?|rag|exec\w*|management|sponsor|stakeholders?|governance|pmo?|client\S*|customer|external|internal|team|\w+'s|\w+ly|(?:\w+-)?(?:week|month|quarter|end)|q[1-4]|full|whole|latest|last|current|usual|standard|regular|same|new|fresh|updated|quick|short|brief|simple|basic|detailed|complete|overall|level|final|draft|first|next|proper|formal|written|printable|(?:one-)?page|word|pdf|html|powerpoint|\S+-(?:facing|safe|ready|friendly|date))$/i;

/** "A sales report" is some other report, unless that is the project's name. */
function isOtherReport(text: string, { scope }: Turn): boolean {
  const [, called] = (!CLOSING.test(text) && CALLED.exec(text)) || [];
  return (
    !!called &&
    !OURS.test(called) &&
    !fold(scope?.project.name ?? "")
      .split(" ")
      .includes(fold(called))
  );
}

/** "Report a broken build" is not about a period, and a model may make sense of an unusual one. */
async function isPeriod(turn: Turn, typed: string): Promise<boolean> {
  if (/^an? /i.test(typed)) return false;
  if (turn.model && typed.split(" ").length > PERIOD_WORDS) return false;
  if (turn.model ? /^since /i.test(typed) : PERIOD_WORD.test(typed) || !typed.includes(" ")) return true;
  return resolvePeriod(inProject(turn), typed).then(
    () => true,
    (error: unknown) => (error instanceof Refusal ? false : Promise.reject(error)),
  );
}

const Wanted = z.object({
  period: z.string().optional(),
  forClient: z.boolean().optional(),
  internal: z.boolean().optional(),
  format: DocumentFormat.optional(),
  /** Of the whole project, as it ends. */
  closing: z.boolean().optional(),
  onlyMap: z.boolean().optional(),
});

const reportCommand: Command<z.infer<typeof Wanted>> = defineCommand({
  name: "report",
  args: Wanted,
  where: "project",
  forms: [
    form(FOR_MEETING, ([noun = ""]) => ({ format: documentFormatIn(noun) })),
    form(new RegExp(`${WANTING}${ASKING}(?:our )?(?:risks? )?${HEAT_MAP.source}${THANKS}`), () => ({
      onlyMap: true,
    })),
    form(EXACT, async ([kinds = "", noun = "", rest = ""], turn) => {
      const period = oneLine(withoutFormat(rest).replace(FOR_CLIENT, "")) || undefined;
      // "Slides are late" says something about slides, and asks for none.
      const mayBePeriod = /report/i.test(noun) || PERIOD_WORD.test(period ?? "for");
      if (!mayBePeriod || (period && !(await isPeriod(turn, period)))) return undefined;
      const forClient = FOR_CLIENT.test(rest) || /client|external/i.test(kinds) || undefined;
      return {
        period,
        forClient,
        format: documentFormatIn(`${noun} ${rest}`),
        internal: /internal/i.test(kinds) || undefined,
      };
    }),
  ],
  fromWords: (said, turn) =>
    /\b(?:to|^) ?report an? /i.test(said.text) || isOtherReport(said.text, turn)
      ? undefined
      : {
          period: periodIn(said),
          forClient: isForClient(said),
          format: documentFormatIn(said.text),
          closing: CLOSING.test(said.text) || undefined,
          onlyMap: (HEAT_MAP.test(said.text) && !/\b(?:report|pack)\b/i.test(said.text)) || undefined,
        },
  examples: [
    "can you do the steerco pack?",
    "put together something for the steering committee",
    ["make me the steering slides", { format: "slides" }],
    ["can I have the report as a PowerPoint?", { format: "slides" }],
    ["I need a deck for the steering committee", { format: "slides" }],
    ["I need a deck for Thursday's steerco", { format: "slides" }],
    ["put together some slides for the board meeting", { format: "slides" }],
    ["prepare a presentation for the client", { format: "slides", forClient: true }],
    ["can I have the report as a Word document?", { format: "word" }],
    ["I need the steering report in Word", { format: "word" }],
    ["a Word version of the report for the client", { format: "word", forClient: true }],
    "I need the report for the board",
    "draft a highlight report",
    ["show us the risk heat map", { onlyMap: true }],
    ["I need a status report covering last month", { period: "last month" }],
    ["pull together a report for this quarter", { period: "this quarter" }],
    ["I'd like a report for the client", { forClient: true }],
  ],
  help: {
    topic: "reports",
    rank: 6,
    example: "report",
    does: "the steering report; also report slides, report word, report last month, report for client",
  },
  async run(turn, { period: typed, forClient = false, internal = false, format = "html", closing, onlyMap }) {
    const scope = forClient ? asExternal(turn.scope) : turn.scope;
    const period = await resolvePeriod({ ...turn, scope }, closing ? await sinceTheStart(turn) : typed);
    await checkEdition(turn, forClient, internal);
    const figures = await reportFigures(turn.db, scope, period, { everyOpenItem: closing });
    // The client's edition has no scores to draw a map from.
    if (onlyMap && format === "html" && !typed && isInternal(scope)) {
      const map = heatMapCard(figures, buttons(reportCommand.button("Full report", {})));
      return [say(turn, map), remember(map.summary)];
    }
    const document = (closing ? closingReport : steeringReport)(figures, turn.publicUrl);
    const name = `${scope.project.key}-report${isInternal(scope) ? "" : "-client"}-${figures.lastDay}`;
    const file = await asFile(
      format,
      document,
      name,
      `The ${closing ? "closing" : "full"} report, for ${document.period}.`,
    );
    const again = (label: string, wanted: DocumentFormat) =>
      reportCommand.button(label, { period: typed, forClient, closing, format: wanted });
    const summary = asCard(document, buttons(again("Slides", "slides"), again("Word", "word")));
    return [
      ...(format === "html" ? [say(turn, summary)] : []),
      ...giveFile(turn, file),
      write((db) => markReport(db, scope, period).then((): Effect[] => [])),
      remember(summary.summary),
    ];
  },
});

async function sinceTheStart({ db, scope }: ProjectTurn): Promise<string> {
  const [first] = (await listItems(db, scope, { sort: "oldest" }, 1)).items;
  const start = Math.min(first?.createdAt?.getTime() ?? Number.POSITIVE_INFINITY, scope.now.getTime());
  return `since ${dayOf(new Date(start), projectMoment(scope))}`;
}

async function checkEdition(
  { db, scope }: ProjectTurn,
  forClient: boolean,
  internal: boolean,
): Promise<void> {
  if (forClient && isInternal(scope)) await requireManagerRole(db, scope, "make the client's report");
  if (internal && !isInternal(scope))
    throw new Refusal('Here I can give only the client\'s version. Say "report" for that.');
}

export const report: Feature = {
  commands: [reportCommand],
  pages: [{ path: "/p/:key/report", draw: reportPage }],
};
