import { allOf, fold } from "../../base/text.ts";
import { FIELDS, fieldLabel, fieldsFor } from "../../register/fields.ts";
import { formatRef, parseRef } from "../../register/refs.ts";
import { TYPES } from "../../register/workflow.ts";
import { columnLetter, isField, kindOf, TARGETS, type Target, targetNamed } from "../columns.ts";
import { isFault } from "../grids/faults.ts";
import type { Correction } from "../options.ts";
import type { Kind } from "../vocabulary/values.ts";
import { words } from "../vocabulary/words.ts";
import { isBlank, readChoice, readKind, readLevel, readStatus } from "./choices.ts";
import { readDate } from "./dates.ts";
import { meaningsOf } from "./header-words.ts";
import { scaleOf } from "./scales.ts";
import type { Column, Table } from "./tables.ts";

/** Besides a target: `keep` leaves the column as it is on each item, and `derived` is an export's score. */
export type Use = Target | "keep" | "derived";
export type Mapping = Map<Column, Use>;

const SAMPLE_SIZE = 200;
/** These have no counterpart in other people's files, where the same header means something else. */
const OURS_ONLY: Target[] = ["ref", "links", "link_meanings", "revision"];

export function corrects({ column: wanted }: Correction, column: Column, table: Table): boolean {
  const prefix = `${table.sheet ?? ""}!`;
  const name = fold(
    wanted.toLowerCase().startsWith(prefix.toLowerCase()) ? wanted.slice(prefix.length) : wanted,
  );
  const byHeader = table.columns.find((each) => fold(each.name) === name);
  return byHeader ? byHeader === column : name === columnLetter(column.index).toLowerCase();
}

/** Whether the table is an export of a register, edited or not. */
export function isExport({ columns }: Table): boolean {
  const targets = columns.map(({ label }) => targetNamed(label));
  return (["ref", "title", "revision"] as const).every((target) => targets.includes(target));
}

export function mapColumns(
  table: Table,
  kind: Kind | undefined,
  corrections: readonly Correction[],
): Mapping {
  const mapping: Mapping = new Map();
  const free = (target: Use) => target === "notes" || ![...mapping.values()].includes(target);
  for (const correction of corrections) {
    const column = table.columns.find((each) => corrects(correction, each, table));
    if (column) mapping.set(column, correction.use);
  }
  const exported = isExport(table);
  const candidates = exported ? exportedColumns(table, kind) : guessColumns(table, kind);
  for (const { column, target } of candidates) {
    if (!mapping.has(column) && free(target)) mapping.set(column, target);
  }
  if (!exported) table.warnings.push(...doubts(table, mapping, candidates, corrections));
  return new Map(table.columns.map((column) => [column, mapping.get(column) ?? "keep"]));
}

interface Candidate {
  column: Column;
  target: Use;
}

/** A workbook has a sheet for each type, which calls the fields what that type calls them. */
function exportedColumns({ columns }: Table, type: Kind | undefined): Candidate[] {
  return columns.flatMap((column) => {
    const header = words(column.label);
    const renamed = /^(answer|mitigation|resolution)$/.test(header)
      ? "response"
      : type &&
        fieldsFor(type, "internal").find(
          (name) => TARGETS.includes(name) && words(fieldLabel(name, type)) === header,
        );
    const target = header === "score" ? "derived" : (renamed ?? targetNamed(column.label));
    return target ? [{ column, target }] : [];
  });
}

/** Best first. The title chooses before all others, and a column with values before an empty one. */
function guessColumns(table: Table, kind: Kind | undefined): Candidate[] {
  const ours = hasOurRefs(table);
  const type = TYPES.find((each) => each === kind);
  const candidates = table.columns.flatMap((column) => {
    const sample = sampleOf(table, column);
    return meaningsOf(column.label)
      .filter(({ target }) => ours || !OURS_ONLY.includes(target))
      .filter(({ target }) => ours || !type || !isField(target) || FIELDS[target].types.includes(type))
      .filter(({ target }) => (ours && targetNamed(column.label) === target) || suits(target, column, sample))
      .map(({ target, rank }) => {
        // "Severity" beside a likelihood is an impact, and a "Response" of "Accept" is a strategy.
        const precedence =
          target === "title" ? -3000 : target === "strategy" || target === "impact" ? -1000 : 0;
        return { column, target, rank: rank + precedence + (sample.length === 0 ? 900 : 0) };
      });
  });
  return candidates.sort((one, other) => one.rank - other.rank);
}

/** The documented header. In anyone else's file, "Ref" is their own numbering and must update nothing here. */
function hasOurRefs(table: Table): boolean {
  const named = (target: Target) => table.columns.find(({ label }) => targetNamed(label) === target);
  const refs = named("ref");
  if (!refs || !named("title")) return false;
  const canonical = (cell: string) => {
    const parts = parseRef(cell);
    return parts && formatRef(parts) === cell.toUpperCase();
  };
  return !!named("source_ref") || (refs.label === "ref" && sampleOf(table, refs).every(canonical));
}

function sampleOf({ lines }: Table, { index }: Column): string[] {
  const sample: string[] = [];
  for (const { cells } of lines) {
    const cell = cells[index];
    if (cell && !isBlank(cell) && !isFault(cell) && sample.push(cell) === SAMPLE_SIZE) break;
  }
  return sample;
}

/** Whether the values bear the header out. "Impact" can head a score or a paragraph. */
function suits(target: Target, column: Column, sample: string[]): boolean {
  const mostly = (test: (cell: string) => unknown) => sample.filter(test).length >= sample.length / 2;
  const brief = (cell: string) => cell.split(/\s+/).length <= 4;
  const named = targetNamed(column.label) === target;
  if (column.label === "response") return named;
  if (target === "type") {
    // One "Risk" among a tracker's bugs and tasks is a risk. One "A" among categories is no assumption.
    const spelled = sample.filter((cell) => cell.length > 1).map(readKind);
    const anyOurs = /typ/i.test(column.label) && TYPES.some((type) => spelled.includes(type));
    return anyOurs || (sample.length > 0 && (spelled.length > 0 ? mostly(readKind) : sample.every(readKind)));
  }
  if (target === "source_ref") return mostly(brief);
  if (target === "status") return mostly((cell) => brief(cell) || readStatus(cell));
  if (target === "title") return named || mostly((cell) => /\p{L}{2}/u.test(cell) && !readLevel(cell));
  // A tracker's "Resolution" is a word such as "Done", not an account of what was done.
  if (target === "response")
    return named || sample.length === 0 || !mostly((cell) => brief(cell) && readStatus(cell));
  const kind = kindOf(target);
  if (kind === "date") return mostly((cell) => readDate(cell, "dmy")) || (target === "due" && mostly(brief));
  if (kind === "scale") return mostly(scaleOf(column.label, sample).read);
  return kind !== "choice" || !isField(target) || mostly((cell) => readChoice(target, cell)) || named;
}

/** Says where another column had as good a claim, and where a header's values did not suit it. */
function doubts(
  table: Table,
  mapping: Mapping,
  candidates: Candidate[],
  corrections: readonly Correction[],
): string[] {
  const describe = ({ index, name }: Column) => `${columnLetter(index)} "${name}"`;
  const open = table.columns.filter((column) => !mapping.has(column) && sampleOf(table, column).length > 0);
  const guessed = TARGETS.filter((target) => !corrections.some(({ use }) => use === target));
  return guessed.flatMap((target) => {
    const chosen = [...mapping].find(([, use]) => use === target)?.[0];
    const rivals = open.filter((column) =>
      candidates.some((each) => each.column === column && each.target === target),
    );
    const twins = rivals.filter(({ label }) => words(label) === words(chosen?.label ?? ""));
    if (chosen && twins.length > 0) {
      const others = allOf(twins.map(({ index }) => columnLetter(index)));
      return [`The ${target} could be in column ${describe(chosen)} or in ${others}. The first was used.`];
    }
    const refused = open.find(({ label }) => meaningsOf(label)[0]?.target === target);
    const worthSaying =
      isField(target) && FIELDS[target].types.length === TYPES.length
        ? target !== "response"
        : target === "likelihood";
    if (chosen || !refused || !worthSaying) return [];
    return [`Column ${describe(refused)} does not read as a ${target}, so it is kept as it is.`];
  });
}
