// The answer: a sentence, and a small table whose rows open their items.
import { clip, count } from "../../base/text.ts";
import { type Block, type Button, type Card, card, note, text } from "../../cards/reply.ts";
import type { Scope } from "../../register/access/scope.ts";
import { contributions, type Group, narrowed, type Summary } from "../../register/summary/summary.ts";
import { openButton } from "../../toolkit/buttons.ts";
import { buttonFor } from "../../toolkit/commands/command.ts";
import { sectionBlocks } from "../../toolkit/documents/as-card.ts";
import { section } from "../../toolkit/documents/document.ts";
import { dotted, listOf } from "../../toolkit/documents/lists.ts";
import { listButton } from "../../toolkit/items/list.ts";
import { describeFilter } from "../../toolkit/items/list-heading.ts";
import { shortTitle } from "../../toolkit/items/wording.ts";
import type { Turn } from "../../toolkit/turn.ts";
import type { SummaryRequest } from "./request.ts";
import { answerOf, barOf, leaderOf, leftOutOf, showFigure } from "./wording.ts";

const ITEMS_SHOWN = 5;
const LABEL_CHARS = 60;

interface Bar {
  label: string;
  value: number;
  scope: Scope;
  detail?: string;
  button?: Button;
}

export async function answerCard(
  turn: Turn,
  summary: Summary,
  request: SummaryRequest,
  remark?: string,
): Promise<Card> {
  const { matches, grouping, groups, measure } = summary;
  const [{ scope, filter }] = matches;
  const { least = false, across } = request;
  const ranked = groups.toSorted((one, other) => ((other.value ?? 0) - (one.value ?? 0)) * (least ? -1 : 1));
  const most = turn.limits.listRows;
  const shown = grouping?.inTime ? groups.slice(-most) : ranked.slice(0, most);
  const bars = grouping
    ? shown.map((group) => groupBar(summary, request, group))
    : await itemBars(turn, summary, request);

  const title = [
    describeFilter(filter, scope),
    across && `in ${count(matches.length, "project")}`,
    grouping && `by ${grouping.name === "holder" ? "assignee or else owner" : grouping.name}`,
  ]
    .filter(Boolean)
    .join(", ");
  const leader = request.ranks && !summary.mixesCurrencies && leaderOf(summary, bars, least);
  const answer = leader || answerOf(summary, ranked, request);
  const remarks = [
    leftOutOf(summary),
    filter.text && "These are the closest matches to those words, so the figure is not exact.",
    least && measure === "count" && "Whoever or whatever has none is not listed.",
    remark,
    !across && turn.place.kind === "dm" && scope.project.name,
  ].filter(Boolean);
  return card(
    `${title}. ${answer}`,
    text({ bold: title }, `\n${answer}`),
    ...table(bars, summary, grouping ? groups.length : summary.counted),
    remarks.length > 0 && note(remarks.join(" ")),
  );
}

export function table(bars: Bar[], { measure, mixesCurrencies }: Summary, total: number): Block[] {
  const largest = Math.max(...bars.map(({ value }) => value));
  const list = listOf(
    bars,
    [
      { name: "Group", cell: ({ label }) => clip(label, LABEL_CHARS, "…") },
      {
        name: "Figure",
        cell: ({ value, scope, detail }) => dotted(showFigure(value, measure, scope), detail),
      },
    ],
    {
      ...{ total, most: bars.length, chatRows: bars.length },
      // Amounts in different currencies cannot be compared by length.
      extras: ({ value, button }) => ({ button, mark: mixesCurrencies ? "" : `${barOf(value, largest)} ` }),
    },
  );
  return sectionBlocks(section(undefined, list));
}

function groupBar({ matches, measure, adds }: Summary, request: SummaryRequest, group: Group): Bar {
  const [first] = matches;
  const { scope = first.scope, narrower, label, value, counted } = group;
  const { key } = scope.project;
  const row = { narrower, project: group.scope && key };
  const button = request.across
    ? buttonFor("summary")("Show", { filter: request.filter, across: request.across, row })
    : listButton.button("Show", { filter: narrowed(first.filter, narrower) }, { project: key });
  const needsKey = request.across && group.scope && label !== scope.project.name;
  const detail = measure === "count" ? "" : `${adds ? "" : "over "}${count(counted, "item")}`;
  return { label: needsKey ? `${key} ${label}` : label, value: value ?? 0, scope, detail, button };
}

async function itemBars(turn: Turn, summary: Summary, { ranks, least }: SummaryRequest): Promise<Bar[]> {
  const most = Math.min(ranks ?? ITEMS_SHOWN, turn.limits.listRows);
  return (await contributions(turn, summary, most, least)).map(({ scope, item, value }) => ({
    label: `${item.ref} ${shortTitle(item, LABEL_CHARS)}`,
    ...{ value, scope },
    button: openButton.button("Open", { ref: item.ref }, { project: scope.project.key }),
  }));
}
