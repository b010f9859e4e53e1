// Several new items on one card. Every one is shown, as a numbered line.

import { capitalize, clip, oneLine } from "../../base/text.ts";
import { type Block, type Button, note, type Span, text } from "../../cards/reply.ts";
import type { Creation } from "../../register/items/changes.ts";
import { nameOf } from "../../register/items/record-types.ts";
import { type CreateRequest, TOPIC_LABEL } from "../../register/proposals/requests.ts";
import { quotation } from "../items/evidence.ts";
import { previewChange, type Viewing } from "./change-preview.ts";

const DOUBTFUL_CHARS = 160;

/** The same facts as a card of its own would show, in one block, so that fifty of them fit a message or two. */
export function newLine(
  change: Creation,
  viewing: Viewing,
  name: string,
  more: Span[],
  button?: Button,
): Block {
  const { topic, rest } = withTopicApart(change.values.description);
  const values = { ...change.values, description: rest };
  const [, ...details] = previewChange({ ...change, values }, { ...viewing, alone: false });
  const lines = details.slice(0, -1).flatMap((block): Span[] => {
    if (block.kind === "facts")
      return [`\n${block.facts.map(({ label, value }) => `${label}: ${value}`).join(" · ")}`];
    return block.kind === "text" ? ["\n", ...block.text] : [];
  });
  return {
    kind: "text",
    text: [
      { bold: `${name} ${capitalize(nameOf(change.type))}: ${values.title}` },
      ...topic,
      ...lines,
      ...more,
    ],
    button,
  };
}

/** What a line is about stands straight under its title, with no heading of its own. */
function withTopicApart(description: string | null): { topic: Span[]; rest: string | null } {
  const [first = "", ...others] = description?.split("\n") ?? [];
  if (!first.startsWith(TOPIC_LABEL) || first.length > DOUBTFUL_CHARS)
    return { topic: [], rest: description };
  return { topic: [`\n${first}`], rest: others.join("\n") || null };
}

/** Who will see the lines, said once for all that it holds for. */
export function whoSeesLines(changes: Creation[], viewing: Viewing): Block[] {
  const groups = new Map<string, number[]>();
  for (const [at, change] of changes.entries()) {
    const last = previewChange(change, viewing).at(-1);
    const words = last?.kind === "note" ? last.text.join("") : "";
    groups.set(words, [...(groups.get(words) ?? []), at + 1]);
  }
  return [...groups].map(([words, numbers]) =>
    note(groups.size > 1 ? `No. ${numbers.join(", ")}: ${words}` : words),
  );
}

/** Lines that may be records, each under a letter. None is saved unless it is chosen. */
export function doubtfulLines(
  doubtful: CreateRequest[],
  buttonFor: (item: CreateRequest, at: number) => Button,
): Block[] {
  if (doubtful.length === 0) return [];
  return [
    { kind: "divider" },
    text({ bold: "Not included." }, " These may be records too:"),
    ...doubtful.map((item, at): Block => {
      const words = `${String.fromCharCode(97 + at)}. ${capitalize(item.type)}: ${clip(oneLine(String(item.title)), DOUBTFUL_CHARS, "…")}`;
      const quoted = (item.evidence ?? []).flatMap((one) => ["\n", ...quotation(one)]);
      const { topic } = withTopicApart(String(item.description ?? ""));
      return { kind: "text", text: [words, ...topic, ...quoted], button: buttonFor(item, at) };
    }),
  ];
}
