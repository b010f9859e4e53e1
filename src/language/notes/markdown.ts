// Chat, wikis, web pages and word processors have their own headings, bullets and ticks. Here they become Markdown's.

/** Markdown would take this heading for more of the bullet above it. */
const BETWEEN_LISTS =
  /(?<=^[ \t]{0,20}(?:[-*+]|\d+[.)]) .{1,300}\n)[*_]{0,2}\p{Lu}.{2,40}(?=\n+[ \t]{0,8}(?:[-*+]|\d+[.)]) )/gmu;

/** Markdown lets only a list that starts at 1 follow a line of prose. */
const NUMBERED = /^([ \t]{0,20})\d{1,2}\\?([.)])[ \t]/gm;

/** A web site's settings for the page, perhaps after a line of the sender's own. */
const FRONT_MATTER = /^((?:.{0,100}\n)?)---\n(?:title|layout|tags|date|id|parent):(?:.*\n){1,40}?---\n/;

export function asMarkdown(text: string): string {
  return withLabelsInFull(withoutHtml(text.replace(/\r\n?/g, "\n").replaceAll("\uFEFF", "")))
    .replace(FRONT_MATTER, "$1\n")
    .replace(TABBED, asTable)
    .replace(/^\|\|(.{1,300})\|\| *$/gm, (_, cells) => `\n${tableHead(cells.split("||"))}`)
    .replace(/^h([1-6])\. /gm, (_, level) => `${"#".repeat(Number(level))} `)
    .replace(/^\*(\*{1,4}) (?!.{0,300}\*\*)/gm, (_, depth) => `${"  ".repeat(depth.length)}* `)
    .replace(/^\[?\d\d:\d\d(?::\d\d)?\]? <[@+]?([\w|-]{1,30})> /gm, "- $1: ")
    .replace(/ {1,4}\([\w|-]{1,30}, \d\d:\d\d:\d\d\)$/gm, "")
    .replace(/^(={2,6}) ?([^=\n]+?) ?\1 *$/gm, (_, marks, words) => `${"#".repeat(marks.length)} ${words}`)
    .replace(/^(#{2,6}(?=\p{L})|#(?=\p{Lu}\p{Ll}+(?: \p{L}+)?:? *$))/gmu, "$1 ")
    .replace(/^\*\* ?([^*\n]{1,80}?) ?\*\*(?=:? *$)/gm, "**$1**")
    .replace(/(?<=\S\n)([~^])\1{3,} *$/gm, "---")
    .replace(/^([ \t]*)(?:[•●▪■‣·–—→➢➤\uF0B7\uF0A7]|[-=]>(?= )|o(?=\t))[ \t]*(?=\S)/gm, "$1- ")
    .replace(/^([ \t]*)[◦○][ \t]*(?=\S)/gm, "$1    - ")
    .replace(/^([ \t]*)(?:[-*] ){0,2}(?:\[ ?\](?!\()|[☐⬜]) ?(?:- )?/gm, "$1- [ ] ")
    .replace(/^([ \t]*)(?:[-*] ){0,2}(?:\[x\]|[☑✅✔✓]\uFE0F?|:white_check_mark:) ?(?:- )?/gimu, "$1- [x] ")
    .replace(/^([ \t]*)(?:\d{1,2}(?:\.\d{1,2})+\.?|\(?[a-z]\))[ \t]+(?=\p{Lu})/gmu, "$1- ")
    .replace(NUMBERED, (_, indent, mark) => `${indent}1${mark} `)
    .replace(BETWEEN_LISTS, "\n$&");
}

const LETTER = /(?<=^(?:[-*•] )?)[A-Z](?=: )/gm;
const LETTERS: Record<string, string> = { R: "Risk", I: "Issue", A: "Action", D: "Decision", Q: "Question" };

/** "R:" alone may be Rob speaking, and "A:" an answer. Among "I:" and the like they are labels. */
function withLabelsInFull(text: string): string {
  const used = new Set(text.match(LETTER));
  if (!used.has("I") || !used.has("R") || [...used].some((letter) => !LETTERS[letter])) return text;
  return text.replace(LETTER, (letter) =>
    letter === "A" && used.has("Q") ? letter : (LETTERS[letter] ?? letter),
  );
}

/** A tag in backticks is spoken of, and stays. */
function withoutHtml(text: string): string {
  return text
    .replace(/(?<!`)<(strong|b)>( {0,9})<\/\1>/gi, "$2")
    .replace(/(?<!`)( {0,9})<\/(?:strong|b)>/gi, "**$1")
    .replace(/(?<!`)<(?:strong|b)>( {0,9})/gi, "$1**")
    .replace(/(?<!`)<h([1-6])\b[^<>]*>/gi, (_, level) => `\n\n${"#".repeat(Number(level))} `)
    .replace(/(?<!`)<li\b[^<>]*>\s{0,80}(?:<p>)?/gi, "\n- ")
    .replace(/(?<!`)<\/?(?:su[pb]|u|i|em|span|font|mark)\b[^<>]*>|<\/(?:h[1-6]|li)>/gi, "")
    .replace(/(?<!`)<\/?(?:[ou]l|p|div)\b[^<>]*>/gi, "\n\n")
    .replace(/(?<!`)<table\b[\s\S]{1,20000}?<\/table>/gi, fromHtmlTable)
    .replace(/^ *<br ?\/?> *$/gim, "");
}

/** A table that was pasted from a document or a spreadsheet has a tab between its cells. */
const TABBED = /^(?:[^\t\n]{1,30}\t){1,9}[^\t\n]{1,30}(?:\n[^\t\n]{1,600}(?:\t[^\t\n]{0,600}){1,9}$)+/gm;
const COLUMN =
  /^(?:owner|who|responsible|assignee|assigned to|due(?: date)?|status|action|task|risk|issue|decision)$/i;

function asTable(block: string): string {
  const [head = [], ...rows] = block.split("\n").map((row) => row.split("\t"));
  return head.filter((cell) => COLUMN.test(cell.trim())).length >= 2 ? table(head, rows) : block;
}

function fromHtmlTable(html: string): string {
  const cellsOf = (row: string) =>
    row
      .split(/<t[dh]\b[^<>]*>/i)
      .slice(1)
      .map((cell) => cell.replace(/<[^<>]*>/g, " "));
  const [head = [], ...rows] = html
    .split(/<tr\b[^<>]*>/i)
    .slice(1)
    .map(cellsOf);
  return table(head, rows);
}

const tableRow = (cells: string[]) =>
  `| ${cells.map((cell) => cell.replace(/\s+/g, " ").replaceAll("|", "\\|")).join(" | ")} |`;
const tableHead = (cells: string[]) => `${tableRow(cells)}\n${tableRow(cells.map(() => "---"))}`;
const table = (head: string[], rows: string[][]) =>
  ["", tableHead(head), ...rows.map(tableRow), ""].join("\n");

const PAGE = { least: 58, most: 82 };

/** Whether a line stops at the edge of an editor's page, so that the next one goes on from it. */
function isFull(line: string, next: string, width: number): boolean {
  const fits = line.length + 1 + (next.split(" ")[0]?.length ?? 0) < width - 2;
  return !fits && !/^[\p{L} ]{1,20}:|^[-*+•] /u.test(next) && !/(?: {2}|[.!?:])$/.test(line);
}

/** A paragraph that an editor wrapped goes on even where the next word has a capital. */
export function withoutWraps(paragraph: string, isBullet: boolean): string {
  // No writer ends a line within a link.
  const lines = paragraph
    .replace(/\[[^[\]]{1,200}\](?=\()/g, (link) => link.replace(/\n */g, " "))
    .split("\n");
  const width = Math.max(...lines.map(({ length }) => length));
  const isPage = width >= PAGE.least && width <= PAGE.most;
  // Lines of prose that all start with a capital are as likely a list with no bullets.
  if (!isPage || !(isBullet || lines.slice(1).some((line) => /^\p{Ll}/u.test(line)))) return lines.join("\n");
  return lines
    .map((line, at) => line + (isFull(line, lines[at + 1]?.trim() ?? "", width) ? " " : "\n"))
    .join("")
    .trimEnd();
}
