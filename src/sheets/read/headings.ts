// From a table's header rows to its columns.
import { clip, oneLine } from "../../base/text.ts";
import { columnLetter } from "../columns.ts";
import { quote, some } from "../doubts.ts";
import { isFault } from "../grids/faults.ts";
import type { Range } from "../grids/grid.ts";
import { words } from "../vocabulary/words.ts";
import { isBlank, readKind, readLevel, readStatus } from "./choices.ts";
import { canBeTitle, KNOWN, meaningsOf, namesLegend, namesResidual, namesTitle } from "./header-words.ts";
import { type Column, filled, type Line } from "./table.ts";
import { isId, wordCount } from "./value-evidence.ts";

type Heading = Pick<Column, "index" | "label" | "band">;

const SAMPLE_SIZE = 200;
const MOST_FURTHER_ROWS = 2;
const TICK = /^[x✓✔✗✘☑☒●•√*]$/iu;

/** `lines` start with the header. Up to two rows that touch it from above, and two below, may belong to it. */
export function readHeadings(above: Line[], [header, ...body]: Line[], merges: Range[]) {
  const [band, over] = [above.at(-1), above.at(-2)];
  const stack = band && header && isBand(band, header) ? [band, header] : [header];
  if (
    over &&
    band &&
    stack[0] === band &&
    isBand(over, band) &&
    namesResidual(over.cells.findLast(Boolean) ?? "")
  )
    stack.unshift(over);
  for (let more = 0; more < MOST_FURTHER_ROWS && continuesHeader(stack, body[0]); more++)
    stack.push(body.shift());
  const rows = stack.filter((line) => line !== undefined);
  const width = [...rows, ...body].reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const all = Array.from({ length: width }, (_, index) => headingAt(rows, index, merges));
  const used = all.map(({ index, label }) => !!label || body.some(({ cells }) => cells[index]));
  const beside = besideTable(all, used, body);
  // With no header anywhere over them, sentences beside a row are remarks on it.
  const loose = beside.every((index) => !all[index]?.label) ? beside : [];
  for (const line of loose.length > 0 ? body : []) {
    const texts = loose.flatMap((index) => line.cells[index] || []);
    if (texts.some((text) => wordCount(text) >= 3)) line.beside = texts.join("\n");
  }
  const inTable = ({ cells }: Line) => cells.some((cell, index) => cell && !beside.includes(index));
  const remarks = describeBeside(
    beside,
    beside.length > 0 ? body.filter((line) => !line.beside || !inTable(line)) : [],
  );
  const headings = joinTicks(
    all.filter(({ index }) => used[index] && !beside.includes(index)),
    body,
  );
  const taken = new Set<string>();
  const columns = headings.map((heading): Column => {
    const { index, label, band } = heading;
    const repeated = all.some((other) => other.index !== index && other.label === label);
    const name = oneLine(repeated && band ? `${band}: ${label}` : label) || `Column ${columnLetter(index)}`;
    const meanings = meaningsOf(label, band);
    return { ...heading, name: unique(clip(name, 120, "…"), taken), meanings, sample: sampleOf(body, index) };
  });
  return { columns, remarks, body: body.filter(({ cells }) => columns.some(({ index }) => cells[index])) };
}

/** A lone cell is the table's caption, unless it stands over later columns and calls them residual. */
function isBand(line: Line, header: Line): boolean {
  const overLater = line.cells.findIndex(Boolean) > header.cells.findIndex(Boolean) + 1;
  return (
    line.row + 1 === header.row && (filled(line) > 1 || (overLater && namesResidual(line.cells.join(" "))))
  );
}

/** A further header row has no item's title or id, and names columns or the steps of a scale. */
function continuesHeader(stack: (Line | undefined)[], line: Line | undefined): boolean {
  if (!line || !filled(stack[0])) return false;
  const known = (cell: string) => meaningsOf(cell).filter(({ weight }) => weight >= KNOWN);
  const isKey = (cell: string) =>
    known(cell).some((one) => canBeTitle(one) || /^(source_)?ref$/.test(one.subject));
  const labelAt = (index: number) => stack.findLast((above) => above?.cells[index])?.cells[index] ?? "";
  const news = line.cells.flatMap((cell, index) =>
    cell && cell !== labelAt(index) ? { cell, above: labelAt(index) } : [],
  );
  // "RISK-002" and a sentence can both hold a header's word.
  // One "L" may be a low score, but "L" and "I" name both axes.
  const initials = news.some(({ cell }) => cell === "I");
  const isName = (cell: string) =>
    (cell.length > 1 || initials) && !isId(cell) && wordCount(cell.split(/[\n(:]/, 1).join()) <= 5;
  const naming = news.filter(({ cell }) => isName(cell) && known(cell).length > 0);
  const steps = news.filter(({ cell, above }) => !above && (readLevel(cell) || /^\d$/.test(cell)));
  // "Risk" can stand over "Owner", but an item may well be titled "Cost".
  const isItems = (one: (typeof news)[number]) =>
    isKey(one.above) && (naming.length < 2 || !naming.includes(one));
  if (news.some(isItems)) return false;
  const hasKeyColumn = stack.some((above) => above?.cells.some(isKey));
  return hasKeyColumn
    ? naming.length > 0 || steps.length >= 2
    : naming.length >= Math.max(2, news.length / 2);
}

/** The lowest header cell is the label. The band is the nearest above it, whether in its column or spanning it. */
function headingAt(rows: Line[], index: number, merges: Range[]): Heading {
  const level = rows.findLastIndex(({ cells }) => cells[index]);
  const label = rows[level]?.cells[index] ?? "";
  const bands = rows.slice(0, Math.max(0, level)).map(({ row, cells }) => {
    const start = cells.slice(0, index + 1).findLastIndex(Boolean);
    const merge = merges.find(({ top, left }) => top === row && left === start);
    return merge && merge.right < index ? "" : cells[start];
  });
  const others = bands.filter((band) => band && band !== label);
  return { index, label, band: others.findLast((band = "") => namesResidual(band)) ?? others.at(-1) ?? "" };
}

/** Columns such as "Low", "Medium" and "High" that hold only ticks are one column, of the ticked labels. */
function joinTicks(headings: Heading[], body: Line[]): Heading[] {
  const isChoice = (label: string) =>
    /^\d\d?$/.test(label) || readLevel(label) || readKind(label) || readStatus(label);
  const isTicked = ({ index, label }: Heading) =>
    !!isChoice(label) && body.every(({ cells }) => !cells[index] || TICK.test(cells[index]));
  const groups: { ticked: boolean; members: [Heading, ...Heading[]] }[] = [];
  for (const heading of headings) {
    const [last, ticked] = [groups.at(-1), isTicked(heading)];
    if (ticked && last?.ticked && last.members[0].band === heading.band) last.members.push(heading);
    else groups.push({ ticked, members: [heading] });
  }
  return groups.flatMap(({ members }) => {
    const [{ index, band }] = members;
    const ticksIn = ({ cells }: Line) => members.filter((one) => cells[one.index]).map(({ label }) => label);
    if (members.length < 2 || !body.some((line) => ticksIn(line).length > 0)) return members;
    for (const line of body) {
      const ticked = ticksIn(line).join(" / ");
      line.cells = line.cells.map((cell, at) => (members.some((one) => one.index === at) ? "" : cell));
      if (ticked) line.cells[index] = ticked;
    }
    return [{ index, label: band || members.map(({ label }) => label).join(" / "), band: "" }];
  });
}

/** Columns past an empty one that are no part of the table: they have no header, or are a list or a legend. */
function besideTable(all: Heading[], used: boolean[], body: Line[]): number[] {
  const title = all.findIndex(({ label }) => namesTitle(label));
  if (title < 0) return [];
  const left = used.lastIndexOf(false, title);
  const right = used.indexOf(false, title);
  const inside = (index: number) => index > left && (right < 0 || index < right);
  const known = new Set(all.filter(({ index }) => inside(index)).map(({ label }) => words(label)));
  function explains({ index, label }: Heading): boolean {
    const values = body.map(({ cells }) => cells[index]).filter(Boolean);
    const listsChoices = known.has(words(label).replace(/ (list|values|options)$/, ""));
    return namesLegend(label) || (listsChoices && new Set(values).size === values.length);
  }
  return all.flatMap((heading) => {
    const { index, label } = heading;
    if (!used[index] || inside(index)) return [];
    const opener = all[used.lastIndexOf(false, index) + 1] ?? heading;
    return !label || explains(heading) || (opener.label && explains(opener)) ? [index] : [];
  });
}

function describeBeside(beside: number[], body: Line[]): string[] {
  const cells = body.flatMap(({ row, cells }) =>
    beside.flatMap((index) => (cells[index] ? `${columnLetter(index)}${row} ${quote(cells[index])}` : [])),
  );
  return cells.length > 0 ? [`Cells beside the table were left out: ${some(cells, 3)}.`] : [];
}

function sampleOf(body: Line[], index: number): string[] {
  const sample: string[] = [];
  for (const { cells } of body) {
    const cell = cells[index];
    if (cell && !isBlank(cell) && !isFault(cell) && sample.push(cell) === SAMPLE_SIZE) break;
  }
  return sample;
}

function unique(name: string, taken: Set<string>): string {
  let candidate = name;
  for (let repeat = 2; taken.has(candidate); repeat++) candidate = `${name} ${repeat}`;
  taken.add(candidate);
  return candidate;
}
