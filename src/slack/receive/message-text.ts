import { z } from "zod";
import { oneLine } from "../../base/text.ts";
import { escapeText } from "../render/spans.ts";

const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** Each kind of rich text, as Slack's escaped markup without the marks for styles. */
const Inline = z.union([
  z
    .object({
      type: z.literal("text"),
      text: z.string(),
      style: z.object({ strike: z.boolean().optional() }).optional(),
    })
    // Striking words out changes what they mean, so that mark stays.
    .transform(({ text, style }) => (style?.strike ? `~${escapeText(text)}~` : escapeText(text))),
  z
    .object({ type: z.literal("link"), url: z.string(), text: z.string().default("") })
    .transform(({ url, text }) => `<${escapeText(url).replaceAll("|", "%7C")}|${escapeText(text)}>`),
  z.object({ type: z.literal("user"), user_id: z.string() }).transform(({ user_id }) => `<@${user_id}>`),
  z.object({ type: z.literal("emoji"), name: z.string() }).transform(({ name }) => `:${name}:`),
]);

const Paragraph = z.object({ elements: z.array(Inline) }).transform(({ elements }) => elements.join(""));

const List = z
  .object({ style: z.string(), offset: z.number().default(0), elements: z.array(Paragraph) })
  .transform(({ style, offset, elements }) =>
    elements
      .map((item, index) => `${style === "ordered" ? `${offset + index + 1}.` : "•"} ${item}`)
      .join("\n"),
  );

const RichText = z
  .object({ type: z.literal("rich_text"), elements: z.array(z.union([List, Paragraph])) })
  .transform(({ elements }) => elements.map((part) => part.replace(/\n$/, "")).join("\n"));

const Cell = z.union([
  RichText,
  z.object({ text: z.string() }).transform(({ text }) => escapeText(text)),
  z.object({ value: z.number() }).transform(({ value }) => String(value)),
  z.null().transform(() => ""),
]);

const Table = z
  .object({ type: z.literal("table"), rows: z.array(z.array(Cell.catch("(unreadable)"))) })
  .transform(({ rows }) => rows.map((row) => row.map(oneLine).join("\t")).join("\n"));

export const MessageBody = z.object({
  text: z.string().default(""),
  blocks: z.array(z.unknown()).default([]),
  attachments: z
    .array(
      z.object({
        blocks: z.array(z.unknown()).default([]),
        is_share: z.boolean().optional(),
        text: z.string().optional(),
      }),
    )
    .default([]),
});
export type MessageBody = z.infer<typeof MessageBody>;

/** A message as plain text. Other people's mentions stay as `<@U…>` markers; the bot's own is dropped. */
export function readText(body: MessageBody, bot: string) {
  const mentioned = new Map<string, string | undefined>();
  const text = markupOf(body)
    .replace(new RegExp(`<@${bot}(\\|[^<>]*)?>[:,]? ?`, "g"), "")
    .replace(/<([^<>|]*)(?:\|([^<>]*))?>|&(?:amp|lt|gt);/g, (whole, target?: string, label?: string) => {
      if (target === undefined) return decode(whole);
      if (!target.startsWith("@")) return describeTarget(decode(target), decode(label ?? ""));
      mentioned.set(target.slice(1), label ? decode(label) : undefined);
      return `<${target}>`;
    });
  const mentions = [...mentioned].map(([account, name]) => ({ marker: `<@${account}>`, account, name }));
  // Tabs stay: one at either end is a table's empty cell.
  return { text: text.replace(/^[^\S\t]+/, "").replace(/(?<![^\S\t])[^\S\t]+$/, ""), mentions };
}

/** Blocks tell a typed `*` from a bold word. Where they hold something not known here, `text` is whole. */
function markupOf({ text, blocks, attachments }: MessageBody): string {
  const typed = blocks.filter((block) => !Table.safeParse(block).success);
  const rich = z.array(RichText).min(1).safeParse(typed);
  const forwarded = attachments.map((attachment) => (attachment.is_share ? attachment.text : undefined));
  const tables = [...blocks, ...attachments.flatMap((attachment) => attachment.blocks)].map(
    (block) => Table.safeParse(block).data,
  );
  return [...(rich.data ?? [text]), ...forwarded, ...tables].filter((part) => !!part).join("\n");
}

function decode(text: string): string {
  return text.replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);
}

function describeTarget(target: string, label: string): string {
  if (target.startsWith("#")) return `#${label || target.slice(1)}`;
  if (target.startsWith("!")) return label || `@${target.slice(1).split("^")[0]}`;
  // Slack links what looks like an address, and gives what was typed as the label.
  const bare = target.replace(/^(https?:\/\/|mailto:|tel:)/, "");
  if (label === target || label === bare) return label;
  if (!label) return target.startsWith("http") ? target : bare;
  return `${label} (${target})`;
}
