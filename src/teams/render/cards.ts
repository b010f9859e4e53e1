import { inBatches } from "../../base/records.ts";
import { clip, oneLine, storable } from "../../base/text.ts";
import type { Capacity } from "../../reply/fit.ts";
import type { Block, Button, Card, Fact } from "../../reply/reply.ts";
import { type AdaptiveCard, adaptiveCard, type Element, isOpenable, richText } from "./elements.ts";

/** Teams hides a set's further actions. */
const ACTIONS_PER_SET = 6;
const LABEL_CHARS = 75;
const FACT_LABEL_CHARS = 300;

/** Teams takes 100 KB of UTF-16 and advises staying under 80. This leaves room for the activity around a card. */
export const CARD: Capacity = { platform: "Teams", blocks: Infinity, chars: 38_000, render: renderBlock };

export function renderCard(card: Card<string>): AdaptiveCard {
  return adaptiveCard(card.blocks.flatMap(renderBlock));
}

function renderBlock(block: Block<string>): Element[] {
  switch (block.kind) {
    case "heading":
      return [richText([block.text], { weight: "Bolder", size: "Medium" })];
    case "text":
      return [beside(richText(block.text), actionSets(block.button ? [block.button] : []))];
    case "note":
      return [richText(block.text, { size: "Small", isSubtle: true })];
    case "facts":
      return block.facts.map(renderFact);
    case "buttons":
      return actionSets(block.buttons);
    case "divider":
      // A line belongs to the element under it, and renderers drop an element with nothing in it.
      return [{ ...richText([" "], { size: "Small" }), separator: true }];
  }
}

function beside(paragraph: Element, actions: Element[]): Element {
  if (actions.length === 0) return paragraph;
  return { type: "ColumnSet", columns: [column("stretch", [paragraph]), column("auto", actions)] };
}

function renderFact({ label, value, spans }: Fact, index: number): Element {
  const name = richText([clip(label, FACT_LABEL_CHARS, "…")], { weight: "Bolder" });
  return {
    type: "ColumnSet",
    spacing: index === 0 ? "Default" : "Small",
    columns: [column("110px", [name]), column("stretch", [richText(spans ?? [value])])],
  };
}

function column(width: string, items: Element[]): Element {
  return { type: "Column", width, items };
}

function actionSets(buttons: Button<string>[]): Element[] {
  const usable = buttons.filter((button) => !("url" in button) || isOpenable(button.url));
  return inBatches(usable.map(renderButton), ACTIONS_PER_SET).map((actions) => ({
    type: "ActionSet",
    actions,
  }));
}

function renderButton(button: Button<string>): Element {
  const title = clip(oneLine(storable(button.label)), LABEL_CHARS, "…") || "…";
  if ("url" in button) return { type: "Action.OpenUrl", title, url: storable(button.url) };
  const data = { token: button.action };
  if (button.opensForm)
    return { type: "Action.Submit", title, data: { ...data, msteams: { type: "task/fetch" } } };
  return { type: "Action.Execute", title, verb: "press", data };
}
