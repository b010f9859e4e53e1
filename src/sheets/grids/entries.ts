// Many documents give each item a section: a heading such as "R-4: Flood", over "Owner: Ana" or a table of
// two columns. Such sections become the rows of one table.
import { groupBy } from "../../base/records.ts";
import { readChoice, readKind, readStatus } from "../read/choices.ts";
import { kindNamedIn, namesLegend } from "../read/header-words.ts";
import { prefixOf, wordCount } from "../read/value-evidence.ts";
import { words } from "../vocabulary/words.ts";
import type { Heading, Part } from "./grid.ts";
import { type Cells, LINE_DEPTH, nameOf, namesItems, rowsOf } from "./item-headings.ts";
import { isKnown, LABELLED, labels, linesOf, NO_ITEM } from "./labels.ts";

interface Section {
  heading: Heading;
  /** The headings that it stands under, nearest first. */
  parents: Heading[];
  parts: Part[];
}

interface Entry {
  section: Section;
  cells: Cells;
}

interface EntryTable {
  heading: string;
  rows: string[][];
}

export interface Entries {
  /** By the part at which each begins. */
  tables: Map<Part, EntryTable>;
  taken: Set<Part>;
  /** Sections that have something of an item, but not enough. */
  others: EntryTable[];
}

export function findEntries(parts: Part[]): Entries {
  const written = parts.flatMap(linesOf).flatMap((line) => LABELLED.exec(line)?.[1] ?? []);
  const seen = new Set<string>();
  const usual = new Set(written.filter((label) => seen.has(label) || !seen.add(label)));
  const sections = sectionsOf(parts).map((section) => ({ section, cells: cellsOf(section, usual) }));
  const all = sections.filter(({ section }) => couldBeEntry(section));
  const keyOf = (section: Section) => `${section.heading.depth} ${groupOf(section)}`;
  const plain = all.filter(isEntry);
  const shapes = new Set(plain.flatMap((one) => marksOf(one).map((mark) => `${keyOf(one.section)} ${mark}`)));
  // Beside sections that are plainly items, one of their marks is enough.
  const alike = all.filter((one) => marksOf(one).some((mark) => shapes.has(`${keyOf(one.section)} ${mark}`)));
  const groups = [...groupBy(alike, ({ section }) => keyOf(section)).values()].filter(
    ([first, second]) => second || first?.cells.has("ID") || first?.section.heading.depth === LINE_DEPTH,
  );
  const items = new Map(groups.flat().map(({ section, cells }) => [section.heading, cells]));
  const entries: Entries = { tables: new Map(), taken: new Set(), others: [] };
  const others: Entry[] = [];
  for (const one of sections) {
    const { heading, parents, parts } = one.section;
    const [outer] = parents.flatMap((parent) => items.get(parent) ?? []);
    const isText = parts.every((part) => !("rows" in part));
    if (!items.has(heading) && !(outer && isText)) {
      if (mayBeEntry(one)) others.push(one);
      continue;
    }
    // What stands under an item's heading is part of it.
    if (!items.has(heading)) {
      const texts = [
        outer?.get("Description"),
        heading.heading,
        ...parts.map((part) => "text" in part && part.text),
      ];
      outer?.set("Description", texts.filter(Boolean).join("\n"));
    }
    for (const part of [heading, ...parts]) entries.taken.add(part);
  }
  for (const group of groups) {
    const [first] = group;
    if (first) entries.tables.set(first.section.heading, tableOf(group, groupOf(first.section)));
  }
  for (const [heading, group] of groupBy(others, ({ section }) => section.parents[0]?.heading ?? ""))
    entries.others.push(tableOf(group, heading));
  return entries;
}

function tableOf(group: Entry[], heading: string): EntryTable {
  const items = group.filter(({ cells }) => !NO_ITEM.test(cells.get("Title") ?? ""));
  return { heading, rows: rowsOf(withKinds(items.map(withInherited), heading)) };
}

/** It has an id, a risk's fields, or its place under a heading such as "Open issues". */
function mayBeEntry({ section: { heading, parents, parts }, cells }: Entry): boolean {
  if (parts.length === 0 || namesLegend(heading.heading)) return false;
  if (cells.has("ID")) return true;
  if (parts.some((part) => "rows" in part && part.rows.some((row) => row.length > 2))) return false;
  const isInner = heading.depth > 2 && !kindNamedIn(heading.heading);
  return (
    (isInner && namesItems(parents[0]?.heading ?? "")) ||
    labelsOf(cells).filter((label) => labels(label, "likelihood", "impact", "mitigation")).length > 1
  );
}

/** "Risk-1" beside "Issue-1" gives each its type. So do "R-1" and "I-1", unless their heading names one. */
function withKinds(items: Cells[], heading: string): Cells[] {
  const prefixes = items.map((cells) => prefixOf(cells.get("ID")));
  const kinds = prefixes.map((prefix) => (kindNamedIn(heading) ? kindNamedIn(prefix) : readKind(prefix)));
  if (new Set(kinds).size < 2 || !kinds.every(Boolean)) return items;
  // A label "Type" may hold a category, such as "Technical".
  return items.map((cells, at) => cells.set("RAID type", kinds[at] ?? ""));
}

/** An item under the heading "Closed" is closed, and one under "High risks" is high, unless it says otherwise. */
function withInherited({ section, cells }: Entry): Cells {
  const over = words(section.parents[0]?.heading.replace(/\(.*/s, "") ?? "");
  const rest = over
    .split(" ")
    .filter((word) => !kindNamedIn(word))
    .join(" ");
  const says = (subject: "status" | "priority") => [...cells.keys()].some((label) => labels(label, subject));
  if (wordCount(over) === 1 && readStatus(over) && !says("status")) cells.set("Status", over);
  if (readChoice("priority", rest) && !says("priority")) cells.set("Priority", rest);
  return cells;
}

/** Any section has a heading and some prose. */
function labelsOf(cells: Cells): string[] {
  return [...cells.keys()].filter((label) => label !== "Title" && label !== "Description");
}

/** What an item has in common with those beside it: a label, or its place in a list. */
function marksOf({ section, cells }: Entry): string[] {
  return [
    ...labelsOf(cells),
    ...(section.heading.depth === LINE_DEPTH || isListedProse(section) ? ["-"] : []),
  ];
}

/** Under "Open questions", a section of plain paragraphs is one. With a list, it may be a group of them. */
function isListedProse({ heading: { heading, depth }, parents, parts }: Section): boolean {
  const isProse = parts.length > 0 && parts.every((part) => "text" in part && !part.listed);
  const isInner = depth > 2 || /^\d/.test(heading);
  return (
    isProse &&
    isInner &&
    wordCount(heading) > 2 &&
    !namesItems(heading) &&
    namesItems(parents[0]?.heading ?? "")
  );
}

/** One label is enough if it is a risk's plan, or if a line heads the item in a log. */
function isEntry({ section, cells }: Entry): boolean {
  if (cells.has("ID")) return cells.size > 2;
  if (isListedProse(section)) return true;
  const known = labelsOf(cells).filter(isKnown);
  const tells = (label: string) => section.heading.depth === LINE_DEPTH || /^mitigat/i.test(label);
  return known.length >= 2 || (known.some(tells) && !!kindNamedIn(groupOf(section)));
}

/** A heading such as "Mitigation" is a label in the section over it, and so is any heading under one with an id. */
function sectionsOf(parts: Part[]): Section[] {
  const sections: Section[] = [];
  for (const part of parts) {
    const last = sections.at(-1);
    if (!("heading" in part) || (last && isLabelIn(last.heading, part))) last?.parts.push(part);
    else {
      const before = last ? [last.heading, ...last.parents] : [];
      sections.push({ heading: part, parents: before.filter(({ depth }) => depth < part.depth), parts: [] });
    }
  }
  return sections;
}

function isLabelIn(outer: Heading, { heading, depth }: Heading): boolean {
  if (depth <= outer.depth || nameOf(heading).has("ID")) return false;
  return nameOf(outer.heading).has("ID") || (outer.depth > 1 && isKnown(heading));
}

function couldBeEntry({ heading, parents, parts }: Section): boolean {
  const isForm = (rows: string[][]) =>
    rows.every((row) => row.length === 2) && rows.filter(([label = ""]) => isKnown(label)).length >= 2;
  return (
    ![heading, ...parents.slice(0, 1)].some(
      (one) => namesLegend(one.heading) && !nameOf(one.heading).has("ID"),
    ) && parts.every((part) => !("rows" in part) || isForm(part.rows) || nameOf(heading.heading).has("ID"))
  );
}

/** Under "Risk register", "Open issues" starts a table of its own. "High", "Cost risks" and "Supply and delivery issues" do not. */
function groupOf({ parents }: Section): string {
  const named = parents.map(({ heading }) => heading).filter(kindNamedIn);
  const outermost = named.at(-1) ?? parents.at(-1)?.heading ?? "";
  const saysMore = (heading: string) =>
    kindNamedIn(heading) !== kindNamedIn(outermost) || heading.split(" ").some(readStatus);
  return named.find((heading) => wordCount(heading) <= 3 && saysMore(heading)) ?? outermost;
}

/** Text belongs to the last label before it. `usual` labels recur in the document. */
function cellsOf({ heading, parts }: Section, usual: Set<string>): Cells {
  const cells = nameOf(heading.heading);
  let open = "Description";
  let plan: string | undefined;
  function put(label: string, text = ""): void {
    if (text) cells.set(label, cells.has(label) ? `${cells.get(label)}\n${text}` : text);
  }
  for (const [order, part] of parts.entries()) {
    const afterCode = "code" in (parts[order - 1] ?? {});
    if ("heading" in part) open = part.heading;
    if ("rows" in part) {
      for (const [at, [label = "", ...rest]] of part.rows.entries()) {
        // A form's first row may only say "Field" and "Value".
        if (rest.length === 1 && (at > 0 || isKnown(label) || wordCount(rest.join()) > 2))
          put(label, rest[0]);
        else if (rest.length !== 1) put(open, [label, ...rest].join(" | "));
      }
    }
    // A list or a block of code carries on the plan that a paragraph began.
    const listed = "text" in part && (part.listed || part.code);
    let label = (listed && plan) || open;
    if ("code" in part) put(label, part.text);
    for (const line of linesOf(part)) {
      const [, name, value] = LABELLED.exec(line) ?? [];
      // "Short term:" in a plan's list is a step of it.
      const isStep = listed && label === plan;
      const isLabel =
        name && (isKnown(name) || (!isStep && (afterCode || usual.has(name)) && wordCount(name) <= 4));
      if (isLabel) label = name;
      put(label, isLabel ? value?.trim() : line);
      // "Owner: Ana" is over with its paragraph, but a bare "Mitigation:" heads the next.
      if (isLabel) open = value?.trim() ? "Description" : name;
    }
    if (!listed) plan = labels(label, "mitigation", "resolution") ? label : undefined;
  }
  return cells;
}
