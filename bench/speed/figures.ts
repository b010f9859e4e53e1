import { cpus, totalmem } from "node:os";
import type { BotName } from "./stage.ts";

export interface Figure {
  measure: string;
  unit: string;
  values: Partial<Record<BotName, number>>;
  /** qri-bot's value, or its ratio to something, and the bound that this should keep. */
  verdict?: { value: number; of?: string; atMost?: number; atLeast?: number };
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export function show(value: number): string {
  return value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

export function machine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus().length} cores (${cpus()[0]?.model}), ${memory} GB, Node ${process.versions.node}`;
}

export function isMet({ verdict }: Figure): boolean {
  const { value = 0, atMost = Infinity, atLeast = -Infinity } = verdict ?? {};
  return value <= atMost && value >= atLeast;
}

/** A Markdown table, with a column for each of these bots. */
export function table(figures: Figure[], bots: readonly BotName[]): string {
  const header = ["Measure", ...bots, "Ratio", "Target"];
  const rows = figures.map((figure) => [
    figure.unit ? `${figure.measure} (${figure.unit})` : figure.measure,
    ...bots.map((bot) => (figure.values[bot] === undefined ? "" : show(figure.values[bot]))),
    figure.verdict?.of ? `${show(figure.verdict.value)} × ${figure.verdict.of}` : "",
    target(figure),
  ]);
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function target(figure: Figure): string {
  const { atMost, atLeast } = figure.verdict ?? {};
  const outcome = isMet(figure) ? "met" : "**missed**";
  if (atMost !== undefined) return `at most ${show(atMost)}: ${outcome}`;
  return atLeast === undefined ? "" : `at least ${show(atLeast)}: ${outcome}`;
}
