// From a document's parts to sheets. Each table is one, named after the heading over it.
import { groupBy } from "../../base/records.ts";
import { clip, oneLine } from "../../base/text.ts";
import { kindNamedIn, namesTitle } from "../read/header-words.ts";
import { ABOUT_ITEMS } from "../vocabulary/headers.ts";
import { KIND_NAMED } from "../vocabulary/values.ts";
import { phrases, words } from "../vocabulary/words.ts";
import { findEntries } from "./entries.ts";
import { cleanCell, type Grid, type Part } from "./grid.ts";
import { type Cells, nameOf, namesItems, rowsOf, withItemHeadings } from "./item-headings.ts";
import { isKnown, NO_ITEM } from "./labels.ts";

type Table = Omit<Grid, "sheet">;

/** A log may also keep a plain list under a heading such as "Assumptions", or give each item a section or a form. */
export function sheetsOf(written: Part[]): Grid[] {
  const parts = withItemHeadings(written);
  const hasTable = parts.some((part) => "rows" in part);
  const { tables, taken, others } = findEntries(parts);
  const plain = parts.filter((part): part is Table => "rows" in part && !taken.has(part));
  const forms = formsAmong(plain);
  const sheets: Grid[] = [];
  const uses = new Map<string, number>();
  let heading = "";
  let list: Cells[] | undefined;
  const lists = new Map<Grid, Cells[]>();
  const loose: { heading: string; cells: Cells }[] = [];
  function add(under: string, table: Table): Grid {
    // An option names a column as "Sheet!Header".
    const name = clip(oneLine(cleanCell(under).replace(/!|:$/g, "")), 60, "…") || "Table";
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    const grid = { ...table, sheet: use > 1 ? `${name} (${use})` : name };
    sheets.push(grid);
    return grid;
  }
  // Minutes have lists under "Decisions" too, and are not for import.
  const isLog =
    hasTable || tables.size > 0 || namesLog(parts.find((part) => "heading" in part)?.heading ?? "");
  const listsItems = () =>
    (isLog && namesItems(heading)) ||
    (namesLog(heading) && !!kindNamedIn(heading) && !hasTable && tables.size === 0);
  for (const part of parts) {
    const entries = tables.get(part);
    if (entries && !plain.some((table) => addDetails(table.rows, entries.rows)))
      add(entries.heading, { rows: entries.rows, headed: true });
    if (taken.has(part)) continue;
    if ("heading" in part) {
      heading = part.heading || heading;
      list = undefined;
    } else if ("rows" in part) {
      if (part === forms[0]) add(heading, { rows: rowsOf(forms.map(cellsOfForm)), headed: true });
      else if (!forms.includes(part)) add(heading, part);
    } else if (!part.code && !NO_ITEM.test(part.text)) {
      const cells = nameOf(part.text);
      if (part.ticked) cells.set("Status", "done");
      if (part.listed && listsItems()) {
        if (!list) {
          list = [];
          lists.set(add(heading, { rows: [], headed: true }), list);
        }
        list.push(cells);
      } else if (cells.has("ID") || (part.listed && mayHeadItems(heading))) loose.push({ heading, cells });
    }
  }
  for (const [under, group] of groupBy(loose, (one) => one.heading))
    others.push({ heading: under, rows: rowsOf(group.map(({ cells }) => cells)) });
  for (const { heading: under, rows } of others) add(under, { rows, headed: true, aside: true });
  for (const [sheet, items] of lists) sheet.rows = rowsOf(items);
  const prose = parts.flatMap((part) =>
    taken.has(part) || "rows" in part || "code" in part ? [] : "text" in part ? part.text : part.heading,
  );
  return sheets.map((sheet, at) => (at === 0 ? { ...sheet, prose } : sheet));
}

/** It may head items, as "Risks that we accept" does. "Risk review" is about them. */
function mayHeadItems(heading: string): boolean {
  const all = words(heading).split(" ");
  const isAbout = (at: number) => all.slice(0, at).some((word) => phrases(ABOUT_ITEMS).includes(word));
  return all.some(
    (word, at) => KIND_NAMED.has(word) && !isAbout(at) && (word.endsWith("s") || namesLog(heading)),
  );
}

/** "RAID log", "Risk register (draft)" or plain "Risks". */
function namesLog(heading: string): boolean {
  const name = words(heading.replace(/\(.*/s, ""));
  return /\b(?:raid|(?:log|register)$)/.test(name) || KIND_NAMED.has(name);
}

/** Sections about items that a table lists are not further items. They fill its gaps, and give it more columns. */
function addDetails([header = [], ...rows]: string[][], [labels = [], ...details]: string[][]): boolean {
  const byId = new Map(rows.map((row) => [row[0], row]));
  const id = labels.indexOf("ID");
  // Without ids, they are the table's numbered rows in turn.
  const rowOf = (cells: string[], at: number) => byId.get(id < 0 ? `${at + 1}` : cells[id]);
  if (!header.some(namesTitle) || !details.every(rowOf) || (id < 0 && rows.length !== details.length))
    return false;
  function columnOf(name: string): number {
    const known = header.findIndex((one) => words(one) === words(name));
    if (known >= 0) return known;
    for (const row of rows) row.splice(header.length, 0, "");
    return header.push(name) - 1;
  }
  for (const [at, label] of labels.entries()) {
    if (at === id) continue;
    const name = label === "Title" ? "Discussed under" : label;
    const column = columnOf(name);
    for (const [order, cells] of details.entries()) {
      const [row, text = ""] = [rowOf(cells, order), cells[at]];
      if (!row) continue;
      row[column] ||= text;
      if (words(row[column]).includes(words(text))) continue;
      const rest = columnOf("From its section");
      row[rest] = `${row[rest]}\n${label}: ${text}`.trim();
    }
  }
  return true;
}

/** Two or more tables with the same labels down the side, a title among them. */
function formsAmong(tables: Table[]): Table[] {
  const forms = tables.filter(({ rows }) => {
    const labels = rows.map(([label = ""]) => label);
    return (
      rows.every((row) => row.length === 2) && labels.filter(isKnown).length >= 3 && labels.some(namesTitle)
    );
  });
  const opening = ({ rows }: Table) => words(rows[0]?.[0] ?? "");
  return [...groupBy(forms, opening).values()].find((alike) => alike.length > 1) ?? [];
}

function cellsOfForm({ rows }: Table): Cells {
  return new Map(rows.map(([label = "", value = ""]) => [label, value]));
}
