// The form of a text: its headings, bullets, ticks and tables, as one list of lines.
import { decodeHTMLStrict } from "entities";
import { Lexer, lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { unwrapped } from "../sentences.ts";
import { asMarkdown, withoutWraps } from "./markdown.ts";

export interface Line {
  /** Without markup. A link stands as its words. */
  text: string;
  /** The addresses behind those words. */
  links: string[];
  form: "heading" | "prose" | "bullet";
  /** A line lies under the nearest earlier one of a lower rank. */
  rank: number;
  /** Of a tick box. What is struck through counts as ticked. */
  ticked?: boolean;
  /** Of a table's row: each cell by its column's heading. */
  cells?: [column: string, text: string][];
  /** Who said it, in a thread or a transcript. */
  speaker?: string;
}

/** Markdown's headings have ranks 1 to 6. */
export const RANKS = { label: 7, prose: 8, bullet: 10 };

export function outline(text: string): Line[] {
  return linesOf(lexer(asMarkdown(text)), RANKS.bullet);
}

const isKnown = (token: Token): token is MarkedToken => token.type !== "";

function linesOf(tokens: Token[], bulletRank: number): Line[] {
  return tokens.filter(isKnown).flatMap((token, at, all): Line[] => {
    switch (token.type) {
      case "heading":
        // Dashes under the last of several lines make them all one heading.
        return prose(token.text, RANKS.prose).map((line, index, { length }) =>
          index === length - 1 ? { ...line, form: "heading", rank: token.depth } : line,
        );
      case "paragraph":
      case "text": {
        // A sentence after a rule across the page is no part of the list above that.
        const isFooter =
          all.slice(Math.max(0, at - 2), at).some(({ type }) => type === "hr") && /\.\s*$/.test(token.text);
        return prose(token.text, bulletRank > RANKS.bullet ? bulletRank : RANKS.prose).map((line) =>
          isFooter ? { ...line, rank: 1 } : line,
        );
      }
      case "blockquote":
        // A heading inside a quotation does not end the one outside it.
        return linesOf(token.tokens, bulletRank).map((line) =>
          line.rank === RANKS.label ? { ...line, rank: RANKS.prose } : line,
        );
      case "list":
        return token.items.flatMap((item) => bullet(item, bulletRank));
      case "table":
        return token.rows.map((row) => tableRow(token.header, row, bulletRank));
      case "code":
        // People indent a list too far more often than they indent code.
        return token.codeBlockStyle === "indented" ? linesOf(lexer(token.text), bulletRank) : [];
      case "html":
        return token.text.startsWith("<!--")
          ? []
          : linesOf(lexer(token.text.replace(/<[^<>]*>/g, "").replaceAll("<", "‹")), bulletRank);
      default:
        return [];
    }
  });
}

/** All of a line but for a name before it. */
const STRUCK = /^(?:[^\s~]{1,20} )?~~?[^\s~\d][^~]*~~?\W*$/;

function prose(markdown: string, rank: number): Line[] {
  return unwrapped(withoutWraps(markdown, rank > RANKS.bullet)).flatMap((typed): Line[] => {
    const line = inline(typed.trim());
    const isBold = /^(\*{1,3}|__)[^*_]+\1:?$/.test(typed.trim()) && rank === RANKS.prose;
    const struck = STRUCK.test(typed.trim()) && { ticked: true };
    return line.text
      ? [{ ...line, ...struck, form: isBold ? "heading" : "prose", rank: isBold ? RANKS.label : rank }]
      : [];
  });
}

function bullet({ tokens, task, checked }: Tokens.ListItem, rank: number): Line[] {
  const [first, ...rest] = linesOf(tokens, rank + 2);
  if (!first) return [];
  const text = first.text.replace(/^\[[ x]\] /i, "");
  // Markdown takes a heading that follows a bullet with no blank line for more of that bullet.
  const others = rest.map((line) =>
    line.form === "prose" &&
    rank === RANKS.bullet &&
    /^[\p{L} ]{3,30}:/u.test(line.text) &&
    !FIELD_LINE.test(line.text)
      ? { ...line, rank: RANKS.prose }
      : line,
  );
  return [{ ...first, text, form: "bullet", rank, ...(task && { ticked: checked === true }) }, ...others];
}

const FIELD_LINE = /^(?:owner|assignee|due|priority|likelihood|impact|score|section|mitigation|note)\b/i;

function tableRow(header: Tokens.TableCell[], row: Tokens.TableCell[], rank: number): Line {
  const cells = row.map(({ text }) => inline(text));
  return {
    text: cells
      .map(({ text }) => text)
      .filter(Boolean)
      .join(" - "),
    links: cells.flatMap(({ links }) => links),
    form: "bullet",
    rank,
    // Templates put each cell's words in square brackets.
    cells: cells.map(({ text }, at) => [
      inline(header[at]?.text ?? "").text,
      text.replace(/^\[([^[\]]{2,})\]$/, "$1").trim(),
    ]),
  };
}

function inline(markdown: string): Pick<Line, "text" | "links"> {
  const links: string[] = [];
  const words = (tokens: Token[]): string =>
    tokens
      .filter(isKnown)
      .map((token) => {
        if (token.type === "link" && token.text !== token.href && token.raw.startsWith("["))
          links.push(token.href);
        else if (token.type === "link") return token.raw.startsWith("[") ? token.href : token.raw;
        if (token.type === "escape") return token.text;
        if (token.type === "image") return "";
        if (token.type === "html" && /^<br\b/i.test(token.raw)) return "\n";
        if (token.type === "text" && !token.tokens)
          return decodeHTMLStrict(token.raw).replaceAll("\u00A0", " ");
        // The stars of "3*4 or 2*5" are no emphasis.
        const isMarkup = "tokens" in token && token.tokens && !/^\*\d/.test(token.raw);
        return isMarkup ? words(token.tokens ?? []) : token.raw;
      })
      .join("");
  return { text: words(Lexer.lexInline(markdown)).trim(), links };
}
