// Cells that hold one of a few words: a type, a status, a level, a priority.

import { keysOf, mapValues } from "../../base/records.ts";
import { isNearMiss } from "../../base/spelling.ts";
import { FIELDS, type FieldName } from "../../register/items/fields.ts";
import { wordsFor } from "../../register/items/vocabulary.ts";
import {
  type ItemType,
  isOpen,
  PRIORITIES,
  Status,
  Strategy,
  statusesOf,
  Visibility,
  WORKFLOW,
} from "../../register/items/workflow.ts";
import {
  BLANKS,
  KIND_IN_CELL,
  LEVELS,
  NO,
  PADDING,
  PRIORITY_OF_LEVEL,
  PRIORITY_WORDS,
  ROUGH_STATUSES,
  SIGNS,
  STATUS_PARTS,
  STATUSES,
  STATUSES_OF_TYPE,
  STRATEGIES,
  VISIBILITIES,
  YES,
} from "../vocabulary/values.ts";
import { lexicon, phrases, words } from "../vocabulary/words.ts";

/** The register's own words for some values, and those that only files use. */
function wordsOf<T extends string>(values: readonly T[], more: Partial<Record<T, string>>): Map<string, T> {
  return new Map(
    values.flatMap((value) =>
      phrases([...wordsFor(value), more[value]].join()).map((phrase) => [phrase, value] as const),
    ),
  );
}

const LEVEL_OF = new Map([...lexicon(LEVELS)].filter(([phrase, level]) => phrase !== level));
const ROUGH_STATUS_OF = new Map(
  [...lexicon(ROUGH_STATUSES)].filter(([phrase, status]) => phrase !== words(status)),
);
const PLAIN_STATUS_OF = new Map(
  [...wordsOf(Object.values(Status).reverse(), STATUSES)].filter(([phrase]) => !ROUGH_STATUS_OF.has(phrase)),
);
const STATUS_OF = new Map([...PLAIN_STATUS_OF, ...ROUGH_STATUS_OF]);
const PART_OF = new Map([...STATUS_OF, ...lexicon(STATUS_PARTS)]);
/** "Planned" is a milestone's status, and only roughly any other type's. */
const OWN_STATUS_OF = mapValues(
  WORKFLOW,
  (_, type) => new Map([...wordsOf(statusesOf(type), STATUSES), ...lexicon(STATUSES_OF_TYPE[type] ?? {})]),
);
const STRATEGY_OF = wordsOf(Object.values(Strategy), STRATEGIES);
const YES_OR_NO = lexicon({ yes: YES, no: NO });
const PADDING_WORDS = new Set(phrases(PADDING));
const BLANK = new Set(["", ...phrases(BLANKS)]);

const LEXICONS: Partial<Record<FieldName, Map<string, string | undefined>>> = {
  status: STATUS_OF,
  priority: new Map([
    ...[...LEVEL_OF].map(([phrase, level]) => [phrase, PRIORITY_OF_LEVEL[Number(level) - 1]] as const),
    ...wordsOf(PRIORITIES, PRIORITY_WORDS),
  ]),
  strategy: STRATEGY_OF,
  visibility: wordsOf(Object.values(Visibility), VISIBILITIES),
};

/** Shorter phrases are too often one letter from another word. */
const SHORTEST_WITH_TYPO = 6;
const REMARK = /[,(:;\n]| [-–—] |\. | (?:as|because|since|if|when|(?<![Rr]eady )for) /;
const LONGEST_STATUS = 3;
const BETWEEN = /^(\p{L}{1,12})(?: ?[-–/] ?| to | )(\p{L}{1,12})(?:$| ?\()/u;
/** Statuses that mean "finished" or "under way" of any type. */
const FINISHED: Status[] = ["done", "resolved", "answered", "implemented"];
const UNDER_WAY: Status[] = ["in_progress", "mitigating"];

/** Whether something follows the word itself, as in "Closed ()". "Terminé(e)" is one word. */
export function hasRemark(cell: string): boolean {
  return REMARK.test(cell.replace(/^\d+\W+|\(\p{L}\)$/gu, ""));
}

/** "n/a", "TBC", "-". A tick or a red dot says something. */
export function isBlank(cell: string): boolean {
  return cell.length <= 16 && BLANK.has(words(cell)) && !/\p{So}/u.test(cell);
}

/** The word for the sign that a cell opens with. */
function signIn(cell: string): string {
  return keysOf(SIGNS).find((word) => SIGNS[word].split(" ").some((sign) => cell.startsWith(sign))) ?? "";
}

export function readKind(cell: string): ItemType | undefined {
  return KIND_IN_CELL.get(words(cell));
}

export function readYesOrNo(cell: string): "yes" | "no" | undefined {
  return YES_OR_NO.get(words(cell) || signIn(cell).replace("done", "yes").replace("open", "no"));
}

/** From 1 for very low to 5 for very high. */
export function readLevel(cell: string): number | undefined {
  return higherOfTwo(cell) ?? (Number(lookUp(LEVEL_OF, cell)) || undefined);
}

/** Of "Medium-High" or "Low to medium", the cautious reading is the higher. */
export function higherOfTwo(cell: string): number | undefined {
  const [, one = "", other = ""] = BETWEEN.exec(cell) ?? [];
  const [first = 0, second = 0] = [one, other].map((half) => Number(half && LEVEL_OF.get(words(half))));
  return first && second && Math.abs(first - second) === 1 ? Math.max(first, second) : undefined;
}

export function readStatus(cell: string): Status | undefined {
  return lookUp(STATUS_OF, cell) ?? STATUS_OF.get(/^\W*x?\W*$/i.test(cell) ? signIn(cell) : "");
}

/** A field with no vocabulary takes the names of its choices. */
export function readChoice(name: FieldName, cell: string): string | undefined {
  const field = FIELDS[name];
  const own = field.kind === "choice" ? field.choices : [];
  return lookUp(LEXICONS[name] ?? new Map(own.map((choice) => [words(choice), choice])), cell);
}

/** The nearest status that this type has. It is `rough` where the cell says more than that status does. */
export function statusFor(type: ItemType, cell: string): { status: Status; rough: boolean } | undefined {
  const own = lookUp(OWN_STATUS_OF[type], cell);
  const said = own ?? readStatus(cell) ?? statusInPhrase(type, cell) ?? STATUS_OF.get(signIn(cell));
  if (!said) return undefined;
  const { open, underWay, finished } = WORKFLOW[type];
  const equal = [
    statusesOf(type).includes(said) && said,
    said === "open" && open[0],
    UNDER_WAY.includes(said) && underWay,
    FINISHED.includes(said) && finished,
  ].find(Boolean);
  return {
    status: equal || open[0],
    rough: !equal || !(own || lookUp(PLAIN_STATUS_OF, cell) || !words(cell)),
  };
}

/**
 * The first known words decide. They end an item only if they open the cell and are no order, so "Closed in release 2"
 * does, and neither "Almost done" nor "Close monitoring" does.
 */
function statusInPhrase(type: ItemType, cell: string): Status | undefined {
  const all = leadOf(cell).split(" ");
  // Deep in a sentence, "testing" is no status.
  for (let at = 0; at < (all.length > 5 ? 1 : all.length); at++) {
    for (let length = LONGEST_STATUS; length > 0; length--) {
      const phrase = all.slice(at, at + length).join(" ");
      const status = OWN_STATUS_OF[type].get(phrase) ?? PART_OF.get(phrase) ?? PART_OF.get(masculine(phrase));
      const isOrder = STATUS_OF.has(`${phrase}d`) || STATUS_OF.has(`${phrase}ed`);
      if (status && (isOpen(status) || (at === 0 && !isOrder))) return status;
    }
  }
  return undefined;
}

/** "cerradas" as "cerrado", and "fermees" as "ferme". */
function masculine(phrase: string): string {
  return phrase.replace(/(?<=...)(?:as?|os)$/, "o").replace(/(?<=...)ees?$/, "e");
}

/** The cell up to any remark, and without a number before it: "2 - High (agreed)" is "high". */
export function leadOf(cell: string): string {
  return words(cell.replace(/^\d+[\W_]+/, "").split(REMARK, 1)[0] ?? "");
}

/** Also reads "2 - High", "Closed ()", "Low risk" and "In progeress". */
function lookUp<T>(table: Map<string, T>, cell: string): T | undefined {
  const whole = words(cell);
  const bare = whole.split(" ").filter((word) => !PADDING_WORDS.has(word));
  const exact = [whole, leadOf(cell), bare.join(" "), masculine(whole)]
    .map((form) => table.get(form))
    .find(Boolean);
  // "Mitigate" is a word in its own right, and no slip for a status that says it is done.
  if (exact || whole.length < SHORTEST_WITH_TYPO || STRATEGY_OF.has(whole)) return exact;
  // With the same first letters, "unmitigated" is not taken for "mitigated". Nor is "validate" for "validated".
  const isSlipFor = (phrase: string) =>
    phrase.length >= SHORTEST_WITH_TYPO &&
    phrase !== `${whole}d` &&
    phrase.startsWith(whole.slice(0, 3)) &&
    isNearMiss(whole, phrase);
  return [...table].find(([phrase]) => isSlipFor(phrase))?.[1];
}
