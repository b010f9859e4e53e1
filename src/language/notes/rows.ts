// A table's row, as an item's words and the fields that its other columns give.
import { fold } from "../../base/text.ts";
import { findChoice } from "../../register/items/words.ts";
import { TYPES } from "../../register/items/workflow.ts";
import type { Given } from "../entries/phrases.ts";
import { createRuns, merged } from "../entries/runs.ts";
import type { Setting } from "../entries/values.ts";
import { plainForm } from "../words.ts";
import { ownerNamed, teammateStarting } from "./claims/doers.ts";
import { readHeading } from "./headings.ts";

const NUMBERING = /^(?:#|no\.?|nr|id|ref)$/i;
const PROGRESS = /\b(?:status|state|progress|update|due|when|deadline|date)\b/i;
/** A new item says as much by itself. */
const UNSTARTED = /^(?:open|new|to ?do|not started|tb[acd])$/i;
const FINISHED = /^(?:done|closed|complete[d]?|resolved)$/i;
const TEXT_COLUMN =
  /^(?:mitigation|rationale|reason|answer|resolution|description|details?|context|background|note|comment)$/i;
/** A column's heading, as the word that a phrase for that field starts with. */
const FIELD_COLUMNS: [RegExp, string][] = [
  [/\b(?:owners?|who|responsible|responsibility|assigne(?:d|es?)|lead|person)\b/i, "owner"],
  [/\b(?:due|when|deadline|date)\b/i, "due"],
  [/^l$/i, "likelihood"],
  [/^i$/i, "impact"],
];

function typeOfColumn(setting: Setting, column: string) {
  const words = column.replace(/ (?:items?|description|name)$/i, "");
  const { holds, given } = readHeading(setting, words) ?? readHeading(setting, `${words}s`) ?? {};
  return findChoice(words, TYPES) ?? (holds === "records" ? given?.type : undefined);
}

export function isFinishedRow(cells: [column: string, text: string][]): boolean {
  return cells.some(([column, text]) => PROGRESS.test(column) && FINISHED.test(text));
}

export function readRow(setting: Setting, cells: [column: string, text: string][]) {
  // A template's empty row repeats its columns' headings.
  const filled = cells.filter(
    ([column, text]) => /[\p{L}\p{N}]/u.test(text) && !NUMBERING.test(column) && fold(column) !== fold(text),
  );
  const stated = filled.map(([column, text]) => /^(?:type|kind)$/i.test(column) && findChoice(text, TYPES));
  const headed = filled.map(([column]) => typeOfColumn(setting, column));
  // Whatever has someone and a day is a task.
  const isPlanned = FIELD_COLUMNS.slice(0, 2).every(([pattern]) =>
    cells.some(([column]) => pattern.test(column)),
  );
  const type =
    stated.find(Boolean) || headed.find(Boolean) || setting.type || (isPlanned ? "action" : undefined);

  const givens: Given[] = [];
  const texts = filled.filter(([column, text], at) => {
    // A decision's date is when it was made.
    if (headed[at] || (type === "decision" && /^date$/i.test(column))) return true;
    const word = FIELD_COLUMNS.find(([pattern]) => pattern.test(column))?.[1] ?? column;
    const phrase = plainForm(`${word}: ${text}`);
    const { phrases = [] } = createRuns({ ...setting, type }, phrase).between(0, phrase.length) ?? {};
    givens.push(...phrases.map(({ given }) => given));
    // Of several owners the first has the item, and the description names them all.
    const first = word === "owner" && type ? teammateStarting(setting, text) : undefined;
    if (first && first !== text) {
      givens.push(ownerNamed(setting, first));
      return true;
    }
    return phrases.length === 0 && !stated[at];
  });
  const longest = texts.toSorted((one, other) => other[1].length - one[1].length)[0];
  const title =
    !type && givens.length === 0
      ? texts[0]
      : (texts.find((cell) => headed[filled.indexOf(cell)] || /^(?:title|summary|what)$/i.test(cell[0])) ??
        longest);
  const others = texts.filter(
    (cell) => cell !== title && !(PROGRESS.test(cell[0]) && UNSTARTED.test(cell[1])),
  );
  // Other columns are kept as they stand: read as prose, "Raised by: Tess" might make her the owner.
  const isRead = ([column]: [string, string]) => !type || TEXT_COLUMN.test(column);
  const labelled = ([column, text]: [string, string]) => (type ? `${column}: ${text}` : text);
  return {
    text: [title?.[1] ?? "", ...others.filter(isRead).map(labelled)].join("\n"),
    aside: others
      .filter((cell) => !isRead(cell))
      .map(labelled)
      .join("\n"),
    given: merged([...givens, { type }]),
  };
}
