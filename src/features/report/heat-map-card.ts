// The heat map in chat, where a square can be coloured but holds no words.
import { count } from "../../base/text.ts";
import { type Block, type Card, card, note, text } from "../../cards/reply.ts";
import type { Priority } from "../../register/items/workflow.ts";
import type { HeatMap } from "../../toolkit/documents/document.ts";
import type { Figures } from "../../toolkit/reports/figures.ts";
import { heatMap } from "../../toolkit/reports/heat-map.ts";

const SQUARES: Record<Priority, string> = { critical: "🟥", high: "🟧", medium: "🟨", low: "🟩" };
const REFS_IN_A_LINE = 5;

export function heatMapCard(figures: Figures, closing?: Block): Card {
  const title = `Risk heat map: ${count(figures.openRisks.length, "open risk")}`;
  const blocks = heatMap(figures).flatMap((part) => {
    if (part.kind === "heat-map") return mapBlocks(part);
    return part.kind === "text" ? [note(part.text)] : [];
  });
  return card(title, text({ bold: title }), ...blocks, closing);
}

function mapBlocks({ rows }: HeatMap): Block[] {
  const squares = rows.map((row) => row.map((cell) => (cell.count > 0 ? SQUARES[cell.tone] : "⬜")).join(""));
  const lines = rows
    .flatMap((row, down) =>
      row.map((cell, at) => ({ ...cell, likelihood: rows.length - down, impact: at + 1 })),
    )
    .filter((cell) => cell.count > 0)
    .sort((one, other) => other.likelihood * other.impact - one.likelihood * one.impact)
    .map(({ tone, likelihood, impact, risks }) => {
      const more = risks.length > REFS_IN_A_LINE ? ` and ${risks.length - REFS_IN_A_LINE} more` : "";
      return `${SQUARES[tone]} ${likelihood}×${impact}: ${risks.slice(0, REFS_IN_A_LINE).join(", ")}${more}`;
    });
  if (lines.length === 0) return [];
  return [
    text(squares.join("\n")),
    note("Likelihood rises upwards, and impact to the right."),
    text(lines.join("\n")),
  ];
}
