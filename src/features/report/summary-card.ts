import { capitalize, count } from "../../base/text.ts";
import { sees } from "../../register/audience.ts";
import type { Item } from "../../register/items.ts";
import { TYPES } from "../../register/workflow.ts";
import { type Card, card, heading, note, text } from "../../reply/reply.ts";
import { showGist, showScore } from "../items/wording.ts";
import type { Linker } from "../page-links.ts";
import { answerer, type Figures, type Flow } from "./figures.ts";
import { itemLines } from "./item-lines.ts";
import { showMovement } from "./timeline.ts";
import { headline, number, reportTitle, showDay, showEdition, showPeriod, showWaitingOn } from "./wording.ts";

const PEOPLE = 5;

/** The steering summary as it stands in chat. */
export function summaryCard(linker: Linker, figures: Figures): Card {
  const { scope, flow } = figures;
  const title = reportTitle(figures);
  const opening = [
    heading(title),
    note(`${showPeriod(figures)} · ${showEdition(figures)}`),
    text(headline(figures)),
  ];
  if (!figures.hasItems) return card(title, ...opening);

  const rating = (risk: Item) =>
    sees(scope, "likelihood") ? [showScore(risk), risk.priority] : [risk.priority ?? "unrated"];
  const risks = figures.risks.map(({ item, movement }) => ({
    item,
    details: [...rating(item), showMovement(movement), item.owner?.name],
  }));
  const issues = figures.issues.map(({ item, overdue }) => ({
    item,
    details: [showGist({ ...item, due: null }, scope), item.due && showDue(item.due, overdue)],
  }));
  const questions = figures.questions.map(({ item, daysOpen, overdue }) => ({
    item,
    details: [answerer(item)?.name ?? "nobody", `waiting ${count(daysOpen, "day")}`, overdue && "overdue"],
  }));
  return card(
    title,
    ...opening,
    ...itemLines(linker, "Top risks", risks),
    ...itemLines(linker, "Critical and high issues", issues),
    ...itemLines(linker, "Questions waiting", questions),
    questions.length > 0 && note(showWaitingOn(figures, PEOPLE)),
    { kind: "divider" },
    {
      kind: "facts",
      facts: TYPES.map((type) => ({ label: `${capitalize(type)}s`, value: showFlow(flow[type]) })),
    },
  );
}

function showDue(day: string, overdue: boolean): string {
  return `due ${showDay(day)}${overdue ? ", overdue" : ""}`;
}

function showFlow({ opened, reopened, closed, after }: Flow): string {
  const again = reopened > 0 ? `, ${number(reopened)} reopened` : "";
  return `${number(opened)} opened${again}, ${number(closed)} closed, ${number(after)} open`;
}
