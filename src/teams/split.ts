import { clip } from "../base/text.ts";
import { type Block, type Card, plainText, type Span } from "../reply/reply.ts";
import { renderBlock } from "./cards.ts";

/** Teams takes 100 KB of UTF-16 and advises staying under 80. This leaves room for the activity around it. */
const CARD_CHARS = 38_000;
/** A long block is cut into pieces this small, so that they fill each card well. */
const PIECE_CHARS = CARD_CHARS / 4;

const SHORTENED: Block<string> = { kind: "note", text: ["Shortened: Teams cannot show more in one card."] };

/** Cards that Teams takes, which together hold everything, in order. */
export function splitCard(card: Card<string>): Card<string>[] {
  if (sizeOf(card.blocks) <= CARD_CHARS) return [card];
  return pack(card.blocks, CARD_CHARS).map((blocks) => ({ ...card, blocks }));
}

/** One card that Teams takes. If text must go, the card says so and keeps its rows of buttons. */
export function fitCard(card: Card<string>): Card<string> {
  if (sizeOf(card.blocks) <= CARD_CHARS) return card;
  const [buttons = []] = pack(
    card.blocks.filter((block) => block.kind === "buttons"),
    PIECE_CHARS,
  );
  const ending = [SHORTENED, ...buttons];
  const [start = []] = pack(
    card.blocks.filter((block) => block.kind !== "buttons"),
    CARD_CHARS - sizeOf(ending),
  );
  return { ...card, blocks: [...start, ...ending] };
}

function sizeOf(blocks: Block<string>[]): number {
  return JSON.stringify(blocks.flatMap(renderBlock)).length;
}

function pack(blocks: Block<string>[], room: number): Block<string>[][] {
  const pages: Block<string>[][] = [];
  let left = 0;
  for (const piece of blocks.flatMap(inPieces)) {
    const size = sizeOf([piece]);
    if (size > left) {
      pages.push([]);
      left = room;
    }
    pages.at(-1)?.push(piece);
    left -= size;
  }
  return pages;
}

function inPieces(block: Block<string>): Block<string>[] {
  if (sizeOf([block]) <= PIECE_CHARS) return [block];
  const parts = halveBlock(block);
  return parts.length > 1 ? parts.flatMap(inPieces) : parts;
}

function halveBlock(block: Block<string>): Block<string>[] {
  switch (block.kind) {
    case "heading":
      return halveText(block.text).map((text) => ({ ...block, text }));
    case "note":
      return halveSpans(block.text).map((text) => ({ ...block, text }));
    case "text":
      return halveSpans(block.text).map((text, index) =>
        index === 0 ? { ...block, text } : { kind: "text", text },
      );
    case "facts":
      return halveFacts(block.facts).map((facts) => ({ ...block, facts }));
    case "buttons":
      return halveList(block.buttons).map((buttons) => ({ ...block, buttons }));
    case "divider":
      return [block];
  }
}

function halveFacts(facts: { label: string; value: string }[]) {
  const [only] = facts;
  if (!only || facts.length > 1) return halveList(facts);
  return halveText(only.value).map((value, index) => [{ label: index === 0 ? only.label : "", value }]);
}

function halveSpans(spans: Span[]): Span[][] {
  const [only] = spans;
  if (only === undefined || spans.length > 1) return halveList(spans);
  return halveText(plainText(spans)).map((text) => [withText(only, text)]);
}

function withText(span: Span, text: string): Span {
  if (typeof span === "string") return text;
  if ("bold" in span) return { bold: text };
  if ("italic" in span) return { italic: text };
  return "code" in span ? { code: text } : { label: text, url: span.url };
}

function halveList<T>(values: T[]): T[][] {
  const middle = Math.ceil(values.length / 2);
  return [values.slice(0, middle), values.slice(middle)].filter((half) => half.length > 0);
}

/** Cuts after a line or a word near the middle, where there is one. */
function halveText(text: string): string[] {
  const half = clip(text, Math.ceil(text.length / 2), "");
  const breaks = [half.lastIndexOf("\n") + 1, half.lastIndexOf(" ") + 1];
  const cut = breaks.find((index) => index > half.length / 2) ?? half.length;
  return [text.slice(0, cut), text.slice(cut)].filter((part) => part !== "");
}
