// How a document opens an item: with a heading, or with a line that serves as one.
import { readChoice, readStatus } from "../read/choices.ts";
import { KNOWN, kindNamedIn, meaningsOf } from "../read/header-words.ts";
import { wordCount } from "../read/value-evidence.ts";
import { ABOUT_ITEMS } from "../vocabulary/headers.ts";
import { KIND_NAMED } from "../vocabulary/values.ts";
import { phrases, words } from "../vocabulary/words.ts";
import { cleanCell, type Part } from "./grid.ts";
import { isKnown, labelOf, labels, linesOf } from "./labels.ts";

/** By label. */
export type Cells = Map<string, string>;

/** "R-001: Flood", "[D4] Use oak" and "Risk #2 - Frost". */
const ID_FIRST = /^\[?((\p{L}{1,10})[-‑_ #]{0,2}\d{1,6})\]?(?:(?:[ .]{0,2}[-–—:|·] |\.? )(.+))?$/su;
/** "R-SEC-01: Leak" and "OQ-NEW-B - Buffer". */
const CODE_FIRST = /^\[?(([A-Z]{1,10})(?:[-_.][A-Z\d]{1,10}){1,3})\]?(?: [-–—]|[:.]) (.+)$/s;
const DATE_FIRST =
  /^\[?(\d{4}-\d\d-\d\d)(?:[ T]\d\d?:\d\d(?::\d\d)?(?: ?[A-Z]{1,4}\b)?)?\]?(?: ?[-–—:|·])? (.+)$/s;
/** "High - Flood" and "[High] Flood". */
const LEVEL_FIRST = /^(?:\[(\p{L}{3,8})\]|(\p{L}{3,8})(?: [-–—]|:)) (.+)$/su;
const ID_LABEL = /\bid$/i;
/** Under every level of heading, and a Word table's caption. */
export const LINE_DEPTH = 11;

/** A heading's title, and the id, the date or the priority that it opens with. */
export function nameOf(heading: string): Cells {
  const text = heading.replace(/^(?:\d{1,3}[.)][\d.]{0,8}|\p{Extended_Pictographic}\ufe0f?) /u, "");
  const [, id, prefix = "", rest] = ID_FIRST.exec(text) ?? CODE_FIRST.exec(text) ?? [];
  // "Phase 2" is no id, and a bare "P1" or "Q3" heads several items.
  if (id && (prefix === prefix.toUpperCase() || kindNamedIn(prefix)) && (rest || !/^[PQ]\d$/.test(id)))
    return filledCells({ ID: id, Title: rest });
  const [, day, dated] = DATE_FIRST.exec(text) ?? [];
  if (day) return filledCells({ Date: day, Title: dated });
  const [, bracketed, level = bracketed, ranked] = LEVEL_FIRST.exec(text) ?? [];
  return filledCells(
    level && readChoice("priority", level) ? { Title: ranked, Priority: level } : { Title: text },
  );
}

function filledCells(cells: Record<string, string | undefined>): Cells {
  return new Map(Object.entries(cells).flatMap(([label, text]) => (text ? [[label, text]] : [])));
}

/** A header, and a row for each item. "Mitigation" in some and "Mitigation plan" in the rest are one column. */
export function rowsOf(items: Cells[]): string[][] {
  const columns: string[][] = [];
  const bySubject = new Map<string, string[]>();
  for (const label of new Set(items.flatMap((cells) => [...cells.keys()]))) {
    const [best] = meaningsOf(label).toSorted((one, other) => other.weight - one.weight);
    const subject = best && best.weight >= KNOWN ? best.subject : "other";
    const alike = subject === "other" ? undefined : bySubject.get(subject);
    if (alike && !items.some((cells) => cells.has(label) && alike.some((one) => cells.has(one))))
      alike.push(label);
    else {
      const column = [label];
      columns.push(column);
      if (!alike) bySubject.set(subject, column);
    }
  }
  const rowOf = (cells: Cells) =>
    columns.map((names) => cleanCell(names.map((name) => cells.get(name) ?? "").join("")));
  return [columns.map(([name = ""]) => name), ...items.map(rowOf)];
}

/** Gives a heading to each item that a mere line opens, except inside an item or one of its fields. */
export function withItemHeadings(parts: Part[]): Part[] {
  const sections: Text[][] = [[]];
  for (const part of parts) {
    if ("heading" in part) sections.push([]);
    const [first = "", ...rest] = linesOf(part);
    sections.at(-1)?.push({ part, first, rest, listed: "text" in part && !!part.listed });
  }
  const opener = sections
    .flatMap(recurring)
    .find((label) => KIND_NAMED.has(words(label)) || ID_LABEL.test(label) || labels(label, "title"));
  return sections.flatMap((texts) => {
    const over = texts[0] && "heading" in texts[0].part ? texts[0].part.heading : "";
    const name = nameOf(over);
    const isItem = name.has("ID") || name.has("Date") || isLabel(over);
    return isItem ? texts.map(({ part }) => part) : headItems(texts, opener, !!kindNamedIn(over));
  });
}

interface Text {
  part: Part;
  first: string;
  rest: string[];
  listed: boolean;
}

function isField(line: string | undefined): boolean {
  return isKnown(labelOf(line));
}

/** The labels that have a value more than once in a section. */
function recurring(texts: Text[]): string[] {
  const seen = new Set<string>();
  const lines = texts.flatMap(({ first, rest }) => [first, ...rest]).filter((line) => !line.endsWith(":"));
  return [...new Set(lines.map(labelOf).filter((label) => label && (seen.has(label) || !seen.add(label))))];
}

/**
 * A line opens an item if fields such as "Owner: Ana" follow, and it has an id, the document's `opener` such as
 * "Risk:", or is short and the same field follows others. In a list, one entry with fields makes items of all.
 */
function headItems(texts: Text[], opener: string | undefined, underKind: boolean): Part[] {
  const repeated = new Set(recurring(texts).filter((label) => label !== opener && isKnown(label)));
  const hasFields = (text?: Text) => !!text && !isField(text.first) && text.rest.some(isField);
  let [afterField, listsItems] = [false, false];
  return texts.flatMap(({ part, first, rest, listed }, at): Part[] => {
    if (!("text" in part)) return [part];
    if (listed && !texts[at - 1]?.listed) {
      // After "Mitigation:", a list is of steps, though each may have its owner.
      listsItems = false;
      for (let next = at; texts[next]?.listed && (underKind || !afterField); next++)
        listsItems ||= hasFields(texts[next]);
    }
    afterField ||= isField(first);
    const [label, following] = [labelOf(first), rest[0] ?? texts[at + 1]?.first];
    const isId = ID_LABEL.test(label);
    const isShort = !listed && !label && wordCount(first) <= 12 && !first.endsWith(".");
    const named =
      label === opener ||
      nameOf(first).has("ID") ||
      (isId && listed && rest.length > 0) ||
      (isShort && underKind && repeated.has(labelOf(following)));
    const opens = named && (rest.some(isField) || isField(texts[at + 1]?.first));
    if (!opens && !(listed && listsItems && !isField(first))) return [part];
    if (isId) return [{ heading: "", depth: LINE_DEPTH }, part];
    const heading = label === opener ? first.slice(label.length + 1).trim() : first;
    return [{ heading, depth: LINE_DEPTH }, { text: rest.join("\n") }];
  });
}

/** "Mitigation" heads one field of an item. "Closed" and "Risks" head several items. */
function isLabel(heading: string): boolean {
  return isKnown(heading) && !heading.split(" ").some(kindNamedIn) && !readStatus(heading);
}

/** "Known issues" and "Risks & gaps" head items. "Related issues" and "Mitigation actions" are about them. */
export function namesItems(heading: string): boolean {
  if (heading.length > 200) return false;
  return heading
    .replace(/\(.*/s, "")
    .split(/[/&]/)
    .some((half) => {
      const all = words(half)
        .replace(/^[\d ]+/, "")
        .split(" ");
      const kind = all.findIndex((_, at) => KIND_NAMED.has(all.slice(at).join(" ")));
      const before = all.slice(0, Math.max(0, kind));
      if (kind < 0 || kind > 2 || before.some((word) => phrases(ABOUT_ITEMS).includes(word))) return false;
      return (
        before.every(readStatus) ||
        (half.trim().toLowerCase().endsWith("s") && kindNamedIn(half) !== "action")
      );
    });
}
