import { z } from "zod";
import { groupBy } from "../../base/records.ts";
import { clip, count, oneLine } from "../../base/text.ts";
import { buttons, card, note, notice, text } from "../../cards/reply.ts";
import type { Scope } from "../../register/access/scope.ts";
import { dayOf, formatDay } from "../../register/dates/calendar.ts";
import { type Item, itemsByIds } from "../../register/items/items.ts";
import { isOpen, statusLabel } from "../../register/items/workflow.ts";
import { buttonFor, defineCommand, form, INSIDERS } from "../../toolkit/commands/command.ts";
import { remember, say } from "../../toolkit/effects.ts";
import { refSpan } from "../../toolkit/items/list.ts";
import { type Answer, answersTo, latestRound } from "./queries.ts";

const REPLY_CHARS = 120;
const WHO =
  "who(?:['’]s| has| have| hasn['’]?t| has not| is yet to)?(?: not)? (?:answered|replied|responded|got back(?: to me)?)";

const ANYONE =
  "(?:has|have|did) (?:any|every)(?:one|body) (?:(?:got(?:ten)?|get|come) back(?: to (?:me|us))?|answer(?:ed)?|repl(?:y|ied)|respond(?:ed)?)(?: to me)?";

export const answersCommand = defineCommand({
  name: "chase_answers",
  args: z.object({ round: z.uuid().optional() }),
  role: { needs: INSIDERS, to: "see who has answered", evenIfArchived: true },
  where: "team",
  forms: [
    form(
      new RegExp(
        `chases|chase (?:status|answers)|(?:${WHO}|${ANYONE})(?: (?:to )?(?:my|the) (?:chase|nudge)s?)?(?: yet| so far)?`,
      ),
    ),
  ],
  cue: /\b(?:chas(?:e|es|ed|ing|ers?)|nudge[sd]?)\b/i,
  examples: [
    "who has answered my chase?",
    "who hasn't replied to the nudge yet?",
    "did anyone respond to my chase?",
    "any replies to the chase?",
    "what came of the chasing?",
    "who did I chase?",
    "has anyone got back to me?",
    "has everyone I chased got back to me?",
    "how did the nudges go?",
  ],
  async run(turn, { round: given }) {
    const { db, scope } = turn;
    const round = given ?? (await latestRound(db, scope));
    const answers = round ? await answersTo(db, scope, round) : [];
    if (!answers[0])
      return [say(turn, notice('Nobody has been chased. Try "chase everyone who is overdue".'))];

    const items = new Map(
      (
        await itemsByIds(
          db,
          scope,
          answers.map(({ itemId }) => itemId),
        )
      ).map((item) => [item.id, item]),
    );
    const people = [...groupBy(answers, ({ person }) => person.id).values()];
    const hasAnswered = (theirs: Answer[]) => theirs.some(({ touched }) => touched);
    const title = `${people.filter(hasAnswered).length} of ${count(people.length, "person", "people")} answered`;
    const blocks = people
      .sort((one, other) => Number(hasAnswered(one)) - Number(hasAnswered(other)))
      .map((theirs) =>
        text(
          { bold: theirs[0]?.person.name ?? "" },
          ...theirs.flatMap((answer) => {
            const item = items.get(answer.itemId);
            return item ? ["\n", refSpan(turn, item.ref), ` ${describe(answer, item, scope)}`] : [];
          }),
        ),
      );
    const when = note(`Chased on ${formatDay(dayOf(answers[0].at, scope), scope)}.`);
    const again = buttons(buttonFor("chase_answers")("Check again", { round }));
    return [say(turn, card(title, text({ bold: title }), ...blocks, when, again)), remember(title, [])];
  },
});

function describe({ status, due, words, touched, settled }: Answer, item: Item, scope: Scope): string {
  const deeds = [
    status && `marked it ${statusLabel(status)}`,
    due && `moved the date to ${formatDay(due, scope)}`,
    words && `replied: ${clip(oneLine(words), REPLY_CHARS, "…")}`,
  ].filter(Boolean);
  if (touched) return deeds.join(" · ") || "updated it";
  if (!isOpen(item.status)) return `no answer, but it is now ${statusLabel(item.status)}`;
  return settled ? "no answer is needed now" : "no answer yet";
}
