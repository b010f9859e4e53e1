// What a column's values say about it. The header has its say in header-words.ts.
import type { Axis } from "../../register/method/scale.ts";
import { isField, kindOf, type Target } from "../columns.ts";
import { AXIS_WORDS } from "../vocabulary/values.ts";
import { phrases, words } from "../vocabulary/words.ts";
import { readChoice, readKind, readLevel, readStatus, readYesOrNo } from "./choices.ts";
import { readDate } from "./dates.ts";
import { hintIn } from "./header-words.ts";
import { moneyReader, parseScore } from "./numbers.ts";
import { type Column, mayMean, type Table } from "./table.ts";

/** The values are what the field holds; or they could be, in words of the team's own. */
export const FITS = 1;
const COULD_FIT = 0.4;

type Test = (cell: string) => unknown;

export function wordCount(cell: string): number {
  return cell.split(/\s+/).length;
}

export function shareOf(cells: readonly string[], test: Test): number {
  return cells.filter(test).length / Math.max(1, cells.length);
}

/** "7", "R1", "RISK-004", "2.1". */
export function isId(cell: string): boolean {
  return (
    /^[\p{L}#_ -]{0,8}\d[\d._-]{0,8}\p{L}?$/u.test(cell) && !/\p{L}{5} \d|\p{Ll}{2} \d+\p{L}/u.test(cell)
  );
}

/** "RISK" of "RISK-004". */
export function prefixOf(id: string | number | null | undefined): string {
  return /^\p{L}+/u.exec(String(id ?? ""))?.[0] ?? "";
}

/** A word of a fixed list, such as "High", "Open" or "Avoid". */
export function isListWord(cell: string): boolean {
  return (
    wordCount(cell) <= 3 &&
    !!(readLevel(cell) ?? readKind(cell) ?? readStatus(cell) ?? readChoice("strategy", cell))
  );
}

/** Words that someone chose, as against an id, an amount, a date or a word of a list. */
export function isFreeText(cell: string): boolean {
  const isFigure = /^\S+\d$|^[\d., ]+\p{L}{1,3}$/u.test(cell);
  return /\p{L}{2}/u.test(cell) && !isListWord(cell) && !isFigure && !readDate(cell, "dmy");
}

/** A person, a role or a team, or a few of them. */
export function couldBeName(cell: string): boolean {
  return /\p{L}/u.test(cell) && cell.length <= 80 && wordCount(cell) <= 8;
}

/** "Ann Sample", "A. Sample" or "Sample, Ann". */
export function looksLikePerson(cell: string): boolean {
  return /^\p{Lu}[\p{Ll}'.-]*,?(?: \p{Lu}[\p{L}'.-]*){1,2}$/u.test(cell) && !isListWord(cell);
}

export function isStep(cell: string): boolean {
  const score = parseScore(cell);
  return score ? score.value <= 100 : !!readLevel(cell);
}

/** From 0, where the values rule the field out, to 1. "Impact" can head a score, an amount or a paragraph. */
export function fitOf(target: Target, { sample, label }: Column): number {
  const mostly = (test: Test) => shareOf(sample, test) >= 0.5;
  const grade = (fits: unknown, could: unknown = false) => (fits ? FITS : could ? COULD_FIT : 0);
  const brief = (cell: string) => wordCount(cell) <= 4;
  const isDate = (cell: string) => readDate(cell, "dmy");
  const ownWords = () => mostly((cell) => brief(cell) && /\p{L}{2}/u.test(cell) && !isDate(cell));
  switch (target) {
    case "title":
      return titleFit(sample);
    case "type": {
      // One "Risk" among a tracker's bugs and tasks is a risk. One "A" among categories is no assumption.
      const spelled = sample.filter((cell) => cell.length > 1);
      const anyOurs = /typ/i.test(label) && spelled.some(readKind);
      return grade(anyOurs || (spelled.length > 0 ? mostly(readKind) : sample.every(readKind)));
    }
    case "source_ref":
      return grade(mostly(isId) && !mostly((cell) => cell.length > 6 && isDate(cell)), mostly(brief));
    case "status":
      return grade(mostly(readStatus), mostly(brief) && !mostly(isDate));
    case "strategy":
      // "Reduce, by hiring a second crane and…" is a plan.
      return grade(mostly((cell) => readChoice(target, cell) && wordCount(cell) <= 9));
    case "notes":
      // A tracker counts its comments.
      return grade(!mostly((cell) => /^\d+$/.test(cell)));
    case "description":
      return grade(mostly(isFreeText));
    case "response":
      // A tracker's "Resolution" is a word such as "Done", not an account of what was done.
      return grade(mostly(isFreeText) && !isPickList(sample), mostly(isFreeText));
  }
  switch (kindOf(target)) {
    case "date":
      return grade(mostly(isDate), target === "due" && mostly(brief));
    case "scale":
      return grade(mostly(isStep), ownWords());
    case "number":
    case "money": {
      const read = moneyReader(sample, null);
      return grade(mostly((cell) => (read(cell) ?? read(cell.replace(/[.,]/g, ""))) !== undefined));
    }
    case "person":
      return grade(
        mostly((cell) => couldBeName(cell) && !readStatus(cell) && !isDate(cell) && !readYesOrNo(cell)),
        mostly((cell) => /\p{L}/u.test(cell) && !isDate(cell)),
      );
    case "choice":
      return grade(isField(target) && mostly((cell) => readChoice(target, cell)), mostly(brief));
    default:
      return FITS;
  }
}

/** A few short phrases, over and over. */
function isPickList(sample: string[]): boolean {
  return new Set(sample).size <= sample.length / 3 && sample.every((cell) => wordCount(cell) <= 5);
}

/** Titles are words, differ from each other, and are seldom one word, a paragraph or a name like "UNIT_PRICE". */
function titleFit(sample: string[]): number {
  const text = shareOf(sample, isFreeText);
  const variety = new Set(sample).size / sample.length;
  const length = shareOf(sample, (cell) => wordCount(cell) > 1 && cell.length <= 100) >= 0.5 ? 1 : 0.85;
  const wording = shareOf(sample, (cell) => /^\w+$/.test(cell) && cell.includes("_")) >= 0.5 ? 0.5 : 1;
  return text < 0.5 ? 0 : (0.6 + 0.4 * variety) * length * wording;
}

/** The fields that the values give away with no help from a header. */
export function targetsShownBy(column: Column, table: Table): Target[] {
  const { sample, label } = column;
  const nearlyAll = (test: Test) => sample.length > 0 && shareOf(sample, test) >= 0.8;
  const uses = (axis: Axis) => nearlyAll((cell) => phrases(AXIS_WORDS[axis]).includes(words(cell)));
  const short = (cell: string) => wordCount(cell) <= 3;
  const shown: [Target, boolean][] = [
    ["type", nearlyAll((cell) => cell.length > 1 && readKind(cell))],
    ["status", nearlyAll((cell) => short(cell) && readStatus(cell)) || isDoneFlag(label, sample)],
    ["strategy", nearlyAll((cell) => short(cell) && readChoice("strategy", cell))],
    ["source_ref", column === table.columns[0] && new Set(sample).size === sample.length && nearlyAll(isId)],
    ["likelihood", uses("likelihood")],
    ["impact", uses("impact")],
  ];
  return shown.flatMap(([target, isShown]) => (isShown ? [target] : []));
}

/** "Resolved?" over yes and no. */
export function isDoneFlag(label: string, sample: string[]): boolean {
  return !!readStatus(label) && sample.length > 0 && shareOf(sample, readYesOrNo) >= 0.8;
}

/** Scores come in pairs: steps right beside the likelihood are its impact, unless their header says otherwise. */
export function stepsBesideLikelihood({ columns }: Table): Column[] {
  const at = columns.findIndex((column) => mayMean(column, "likelihood"));
  const isTaken = ({ meanings, label }: Column) =>
    !!hintIn(label) || meanings.some(({ subject }) => !/^(resolution|mitigation)$/.test(subject));
  return (at < 0 ? [] : [columns[at + 1], columns[at - 1]]).flatMap((column) =>
    column && column !== columns[0] && !isTaken(column) && shareOf(column.sample, isStep) >= 0.8
      ? column
      : [],
  );
}

/** A register goes from the risk to its scores to its plan: the only unexplained sentences after the scores. */
export function planAfterScores({ columns }: Table): Column[] {
  const scores = columns.findLastIndex((column) => mayMean(column, "likelihood", "impact"));
  const prose = columns
    .slice(scores + 1)
    .filter(
      ({ meanings, sample }) =>
        meanings.length === 0 && shareOf(sample, (cell) => wordCount(cell) >= 3) >= 0.7,
    );
  return scores >= 0 && prose.length === 1 ? prose.filter((one) => fitOf("response", one) === FITS) : [];
}

/** The first two columns whose product is a third. In a register, they are its scores. */
export function findFactors({ columns, lines }: Table): [Column, Column] | undefined {
  const numeric = columns.filter(({ sample }) => shareOf(sample, parseScore) >= 0.8).slice(0, 12);
  const rows = lines
    .slice(0, 20)
    .map(({ cells }) => numeric.map(({ index }) => parseScore(cells[index] ?? "")));
  const values = rows.map((row) => row.map((one) => (one?.value ?? 0) / (one?.outOf ?? 1)));
  for (const [first, one] of numeric.entries()) {
    for (const [second, other] of numeric.entries()) {
      const products = values.map((row) => (row[first] ?? 0) * (row[second] ?? 0));
      const holdsProduct = (third: number) => {
        const agreeing = products.filter(
          (product, at) => product && Math.abs(product - (values[at]?.[third] ?? 0)) < 0.01,
        );
        return new Set(agreeing).size >= 3 && agreeing.length >= products.filter(Boolean).length * 0.75;
      };
      if (second > first && numeric.some((_, third) => third > second && holdsProduct(third)))
        return [one, other];
    }
  }
  return undefined;
}
