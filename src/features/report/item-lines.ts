import type { Item } from "../../register/items.ts";
import { type Block, type Span, text } from "../../reply/reply.ts";
import { refSpan } from "../items/list.ts";
import { shortTitle } from "../items/wording.ts";
import type { Linker } from "../page-links.ts";
import { number } from "./wording.ts";

const LINES = 5;
const TITLE_CHARS = 80;

export interface Line {
  item: Item;
  details: (string | false | null | undefined)[];
}

/** A titled paragraph with the true count and the first few items, or nothing if there are none. */
export function itemLines(linker: Linker, label: string, lines: Line[], most = LINES): Block | undefined {
  if (lines.length === 0) return undefined;
  const rows = lines.slice(0, most).flatMap(({ item, details }): Span[] => {
    const words = [shortTitle(item, TITLE_CHARS), ...details].filter(Boolean).join(" · ");
    return ["\n", refSpan(linker, item.ref), ` ${words}`];
  });
  const more = lines.length > most ? [`\nand ${number(lines.length - most)} more`] : [];
  return text({ bold: `${label} (${number(lines.length)})` }, ...rows, ...more);
}
