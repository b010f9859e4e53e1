import { clip, TRUNCATED } from "../../base/text.ts";
import { type Block, type Card, plainText, type Span } from "../../reply/reply.ts";
import { renderBlock } from "./blocks.ts";

interface Room {
  blocks: number;
  /** Characters of Block Kit JSON. */
  chars: number;
}

/** Slack refuses a message near 13,200 characters, and does not say which it counts. We count them all. */
export const MESSAGE: Room = { blocks: 50, chars: 12_000 };
export const HOME: Room = { blocks: 100, chars: 50_000 };

const SHORTENED: Block<string> = { kind: "note", text: ["Shortened to fit Slack."] };
const CLIP_LENGTHS = [8000, 4000, 2000, 1000, 300, 100];

/** Several cards that each fit a message, with everything kept and in order. */
export function splitCard(card: Card<string>): Card<string>[] {
  if (fits(card.blocks, MESSAGE)) return [card];
  const parts = pack(card.blocks.flatMap(pieces), MESSAGE);
  return parts.map((blocks, index) => ({
    ...card,
    summary: index === 0 ? card.summary : `(${index + 1} of ${parts.length}) ${card.summary}`,
    blocks,
  }));
}

/** One card that fits and says so if it was cut. Long texts go first, then later blocks; closing buttons stay. */
export function shortenCard(card: Card<string>, room: Room): Card<string> {
  if (fits(card.blocks, room)) return card;
  let clipped = card.blocks;
  for (const length of CLIP_LENGTHS) {
    clipped = card.blocks.map((block) => clipBlock(block, length));
    if (fits([...clipped, SHORTENED], room)) return { ...card, blocks: [...clipped, SHORTENED] };
  }
  const small = clipped.flatMap(pieces);
  const buttons = small.findLast((block) => block.kind === "buttons");
  const kept = buttons && fits([buttons, SHORTENED], room) ? [buttons, SHORTENED] : [SHORTENED];
  const rest = small.filter((block) => !kept.includes(block));
  const taken = measure(kept);
  const [start = []] = pack(rest, { blocks: room.blocks - taken.blocks, chars: room.chars - taken.chars });
  return { ...card, blocks: fits([...start, ...kept], room) ? [...start, ...kept] : kept };
}

function measure(blocks: Block<string>[]): Room {
  // A block's position shows in its action ids, so measure at the longest.
  const rendered = blocks.flatMap((block) => renderBlock(block, 999));
  return { blocks: rendered.length, chars: JSON.stringify(rendered).length };
}

function fits(blocks: Block<string>[], room: Room): boolean {
  const size = measure(blocks);
  return size.blocks <= room.blocks && size.chars <= room.chars;
}

function pack(blocks: Block<string>[], room: Room): Block<string>[][] {
  const parts: Block<string>[][] = [];
  let left: Room = { blocks: -1, chars: -1 };
  for (const block of blocks) {
    const size = measure([block]);
    if (size.blocks > left.blocks || size.chars > left.chars) {
      parts.push([]);
      left = room;
    }
    parts.at(-1)?.push(block);
    left = { blocks: left.blocks - size.blocks, chars: left.chars - size.chars };
  }
  return parts;
}

function pieces(block: Block<string>): Block<string>[] {
  const halves = fits([block], MESSAGE) ? [block] : halveBlock(block);
  return halves.length > 1 ? halves.flatMap(pieces) : halves;
}

function halveBlock(block: Block<string>): Block<string>[] {
  switch (block.kind) {
    case "heading":
      return pieces({ kind: "text", text: [{ bold: block.text }] });
    case "text": {
      const halves = halveSpans(block.text);
      return halves.map((text, index) =>
        index < halves.length - 1 ? { kind: "text", text } : { ...block, text },
      );
    }
    case "note":
      return halveSpans(block.text).map((text) => ({ ...block, text }));
    case "facts": {
      const [only, second] = block.facts;
      if (!only || second) return halveList(block.facts).map((facts) => ({ ...block, facts }));
      return pieces({ kind: "text", text: [{ bold: `${only.label}:` }, ` ${only.value}`] });
    }
    case "buttons":
      return halveList(block.buttons).map((buttons) => ({ ...block, buttons }));
    case "divider":
      return [block];
  }
}

function halveList<T>(list: T[]): T[][] {
  const middle = Math.ceil(list.length / 2);
  return list.length > 1 ? [list.slice(0, middle), list.slice(middle)] : [list];
}

/** Cuts near the middle: after a line if one ends there, else after a word, and never inside an emoji. */
function halveSpans(spans: Span[]): Span[][] {
  const text = plainText(spans);
  const half = clip(text, Math.ceil(text.length / 2), "");
  const breaks = [half.lastIndexOf("\n") + 1, half.lastIndexOf(" ") + 1];
  const cut = breaks.find((index) => index > half.length * 0.8) ?? half.length;
  if (cut === 0 || cut === text.length) return [spans];
  return [sliceSpans(spans, 0, cut), sliceSpans(spans, cut, text.length)];
}

function sliceSpans(spans: Span[], start: number, end: number): Span[] {
  let offset = 0;
  return spans.flatMap((span) => {
    const whole = plainText([span]);
    const text = whole.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += whole.length;
    return text ? [withText(span, text)] : [];
  });
}

function withText(span: Span, text: string): Span {
  if (typeof span === "string") return text;
  if ("url" in span) return { ...span, label: text };
  if ("bold" in span) return { bold: text };
  return "italic" in span ? { italic: text } : { code: text };
}

function clipBlock(block: Block<string>, length: number): Block<string> {
  if (block.kind === "heading") return { ...block, text: clip(block.text, length) };
  if (block.kind === "facts") {
    return { ...block, facts: block.facts.map((fact) => ({ ...fact, value: clip(fact.value, length) })) };
  }
  if (block.kind === "buttons" || block.kind === "divider") return block;
  const text = plainText(block.text);
  if (text.length <= length) return block;
  return { ...block, text: [...sliceSpans(block.text, 0, clip(text, length, "").length), TRUNCATED] };
}
