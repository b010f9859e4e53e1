// Whatever a reading leaves out is put to one test, which knows no layout: does it look like a list of items?
import { fold } from "../../base/text.ts";
import { isKnown } from "../grids/labels.ts";
import { leadOf } from "./choices.ts";
import type { Line } from "./table.ts";
import { isFreeText, isId, isListWord, isStep, wordCount } from "./value-evidence.ts";

/** Enough of a long sheet to judge it by. */
const MOST_LINES = 200;

function isSentence(cell: string): boolean {
  return wordCount(cell) >= 4 && isFreeText(cell);
}

/** "High", or "Owner - who answers for it". */
function isLabel(cell: string): boolean {
  const lead = leadOf(cell);
  return wordCount(lead) <= 3 && (isListWord(lead) || isKnown(lead));
}

/** "R-7", as against a number, which every list has. */
function isCode(cell: string): boolean {
  return isId(cell) && /^\p{L}/u.test(cell);
}

/**
 * Rows of sentences, or of ids with words. A legend or a form has sentences too, but its rows open with a
 * level, a status or a header.
 */
export function listsItems(all: Line[]): boolean {
  const rows = all.slice(0, MOST_LINES).map(({ cells }) => cells.filter(Boolean));
  const items = rows.filter((cells) => {
    const [first = "", second = ""] = cells;
    if (isCode(first)) return cells.slice(1).some(isFreeText);
    const opening = isStep(first) && second ? second : first;
    return !isLabel(first) && !isLabel(opening) && cells.some(isSentence);
  });
  const fewest = items.some(([first = ""]) => isCode(first)) ? 1 : 2;
  return items.length >= Math.max(fewest, rows.length / 2);
}

/** Whether each line names an item that is read from elsewhere, by its id or its words. */
export function onlyRepeats(lines: Line[], read: Line[]): boolean {
  const marks = ({ cells }: Line) => cells.filter((cell) => isCode(cell) || isSentence(cell)).map(fold);
  const known = new Set(read.slice(0, MOST_LINES).flatMap(marks));
  return lines.slice(0, MOST_LINES).every((line) => marks(line).some((mark) => known.has(mark)));
}
