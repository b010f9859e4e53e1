// Markdown and Word documents, as their headings, texts and tables.
import { decodeHTML } from "entities";
import { lexer, type Token, type Tokens } from "marked";
import { z } from "zod";
import { cleanCell, type Grid, type Part, type Range } from "./grid.ts";
import { sheetsOf } from "./outline.ts";

export function readMarkdown(text: string): Grid[] {
  // Text that is pasted from a web page has no-break spaces, after which "#" and "-" mark nothing.
  return sheetsOf(lexer(text.replaceAll("\u00a0", " ")).flatMap(markdownParts));
}

function markdownParts(token: Token): Part[] {
  if (isTable(token)) return [markdownTable(token)];
  if (token.type === "heading") return [{ heading: markdownText(token), depth: token.depth }];
  if (token.type === "paragraph") return [{ text: markdownText(token) }];
  if (token.type === "code") return [{ text: token.text, code: true }];
  if (token.type === "list_item") {
    const tables = inside(token).filter(isTable).map(markdownTable);
    const text = inside(token)
      .filter((one) => !isTable(one))
      .map(markdownText)
      .join("\n")
      .trim();
    return [{ text, listed: tables.length === 0, ticked: !!token.checked }, ...tables];
  }
  return inside(token).flatMap(markdownParts);
}

function isTable(token: Token): token is Tokens.Table {
  return token.type === "table";
}

function inside(token: Token): Token[] {
  return ("items" in token ? token.items : "tokens" in token && token.tokens) || [];
}

function markdownTable({ header, rows, raw }: Tokens.Table): Part {
  const links: NonNullable<Grid["links"]> = new Map();
  const texts = [header, ...rows].map((cells, above) =>
    cells.map(({ tokens }, column) => {
      const [address] = tokens.flatMap((token) => ("href" in token ? String(token.href) : []));
      if (address && !address.startsWith("#"))
        links.set(above + 1, (links.get(above + 1) ?? new Map()).set(column, cleanCell(address)));
      return cleanCell(tokens.map(markdownText).join(""));
    }),
  );
  // The library drops the cells of a row that has more than the header.
  for (const [at, line] of raw.split("\n").slice(2).entries()) {
    const cells = line
      .trim()
      .replace(/^\|/, "")
      .split(/(?<!\\)\|/);
    texts[at + 1]?.push(...cells.slice(header.length).map(cleanCell).filter(Boolean));
  }
  return { rows: texts, links, headed: true };
}

/** Tags that only style or break text. Anything else in angle brackets is someone's words. */
const LINE_TAG = /^<(?:br|\/p|\/li)\b/i;
const STYLE_TAG =
  /^<(?:!--|\/?(?:a|b|i|u|p|em|strong|span|font|div|ul|ol|li|sub|sup|small|code|img|mark)\b)/i;

function markdownText(token: Token): string {
  if (token.type === "html")
    return LINE_TAG.test(token.raw) ? "\n" : STYLE_TAG.test(token.raw) ? "" : token.raw;
  if (token.type === "codespan") return token.text;
  if (token.type === "br") return "\n";
  const between = token.type === "list" || token.type === "list_item" ? "\n" : "";
  if (inside(token).length > 0) return inside(token).map(markdownText).join(between);
  return "text" in token ? decodeHTML(token.text) : "";
}

/** The part of mammoth's document model that holds text and tables. */
const WordNode = z.object({
  type: z.string(),
  value: z.unknown().optional(),
  styleName: z.string().nullish(),
  numbering: z.unknown().optional(),
  colSpan: z.number().optional(),
  rowSpan: z.number().optional(),
  get children() {
    return z.array(WordNode).optional();
  },
});
type WordNode = z.infer<typeof WordNode>;

/** Under all of Word's nine levels of heading. */
const CAPTION_DEPTH = 10;

export async function readWord(bytes: Buffer): Promise<Grid[]> {
  const { default: mammoth } = await import("mammoth");
  let body: WordNode[] = [];
  function transformDocument(document: object): object {
    body = WordNode.parse(document).children ?? [];
    return { ...document, children: [] };
  }
  await mammoth.convertToHtml({ buffer: bytes }, { transformDocument });
  const blocks = body.filter((node) => wordText(node).trim());
  return sheetsOf(
    blocks.flatMap((node, position): Part[] => {
      if (node.type === "table") return [wordTable(node)];
      // Many people make a heading by hand, as a short line over the table.
      const text = wordText(node).trim();
      const isCaption = blocks[position + 1]?.type === "table" && /^(?:\S+\s+){0,4}\S*[^.\s]$/.test(text);
      const [style, level = 0] = /^(?:heading|title) ?(\d)?/i.exec(node.styleName ?? "") ?? [];
      if (style || isCaption) return [{ heading: text, depth: style ? Number(level) : CAPTION_DEPTH }];
      return [{ text, listed: !!node.numbering }];
    }),
  );
}

function wordTable({ children = [] }: WordNode): Part {
  const merges: Range[] = [];
  const rows = children
    .filter(({ type }) => type === "tableRow")
    .map(({ children: cells = [] }, above) => {
      const texts: string[] = [];
      const top = above + 1;
      const open = merges.filter(({ bottom }) => bottom >= top);
      for (const cell of cells.filter(({ type }) => type === "tableCell")) {
        // A row has no cell where one from above reaches into it.
        while (open.some(({ left, right }) => left <= texts.length && texts.length <= right)) texts.push("");
        const { colSpan = 1, rowSpan = 1 } = cell;
        const left = texts.length;
        if (colSpan * rowSpan > 1)
          merges.push({ top, bottom: above + rowSpan, left, right: left + colSpan - 1 });
        texts.push(cleanCell(wordText(cell)), ...Array<string>(colSpan - 1).fill(""));
      }
      return texts;
    });
  return { rows, merges };
}

const WORD_SPACES: Record<string, string> = { paragraph: "\n", break: "\n", tab: " " };

function wordText({ type, value, children = [] }: WordNode): string {
  return type === "text" ? String(value) : children.map(wordText).join("") + (WORD_SPACES[type] ?? "");
}
