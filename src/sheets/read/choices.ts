// Cells that hold one of a few words: a type, a status, a level, a priority.

import { mapValues } from "../../base/records.ts";
import { isNearMiss } from "../../base/spelling.ts";
import { FIELDS, type FieldName } from "../../register/items/fields.ts";
import { wordsFor } from "../../register/items/vocabulary.ts";
import {
  type ItemType,
  PRIORITIES,
  Status,
  Strategy,
  statusesOf,
  Visibility,
  WORKFLOW,
} from "../../register/items/workflow.ts";
import { HEADERS } from "../vocabulary/headers.ts";
import {
  BLANKS,
  DURING,
  KIND_IN_CELL,
  LEVELS,
  NO,
  PADDING,
  PRIORITY_OF_LEVEL,
  PRIORITY_WORDS,
  ROUGH_STATUSES,
  STATUSES,
  STATUSES_OF_TYPE,
  STEPS_OF_WORK,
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
/** "Under remediation", "In risoluzione": any name for the work on an item says that it is under way. */
const AT_WORK = phrases(DURING).flatMap((during) =>
  phrases(`mitigation,resolution,${HEADERS.mitigation},${HEADERS.resolution}`).map(
    (work) => [`${during} ${work}`, "in_progress"] as const,
  ),
);
const STATUS_OF = new Map([...AT_WORK, ...PLAIN_STATUS_OF, ...ROUGH_STATUS_OF]);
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
const REMARK = /[,(:;\n]| [-–—] |\. | (?:as|because|since|for|if|when) /;
/** "Closed in release 2" opens with a state. "Close monitoring" does not. "Testing in progress" ends with one. */
const STATE_IN_PHRASE = /^(?:\p{L}+ed|open|active|pending|waiting|awaiting)(?= )|(?<!not )\bin progress$/iu;
const BETWEEN = /^(\p{L}{1,12})(?: ?[-–/] ?| to | )(\p{L}{1,12})(?:$| ?\()/u;
/** Statuses that mean "finished" or "under way" of any type. */
const FINISHED: Status[] = ["done", "resolved", "answered", "implemented"];
const UNDER_WAY: Status[] = ["in_progress", "mitigating"];

/** Whether something follows the word itself, as in "Closed ()". "Terminé(e)" is one word. */
export function hasRemark(cell: string): boolean {
  return REMARK.test(cell.replace(/^\d+\W+|\(\p{L}\)$/gu, ""));
}

/** "n/a", "TBC", "-". */
export function isBlank(cell: string): boolean {
  return cell.length <= 16 && BLANK.has(words(cell));
}

export function readKind(cell: string): ItemType | undefined {
  return KIND_IN_CELL.get(words(cell));
}

export function readYesOrNo(cell: string): "yes" | "no" | undefined {
  return YES_OR_NO.get(words(cell));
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
  return lookUp(STATUS_OF, cell);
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
  const said =
    own ?? readStatus(cell) ?? readStatus(STATE_IN_PHRASE.exec(cell)?.[0] ?? "") ?? stepOfWork(cell);
  if (!said) return undefined;
  const { open, underWay, finished } = WORKFLOW[type];
  const equal = [
    statusesOf(type).includes(said) && said,
    said === "open" && open[0],
    UNDER_WAY.includes(said) && underWay,
    FINISHED.includes(said) && finished,
  ].find(Boolean);
  return { status: equal || open[0], rough: !equal || !(own || lookUp(PLAIN_STATUS_OF, cell)) };
}

function stepOfWork(cell: string): Status | undefined {
  const all = words(cell).split(" ");
  return all.length <= 4 && all.some((word) => phrases(STEPS_OF_WORK).includes(word))
    ? "in_progress"
    : undefined;
}

/** The cell up to any remark, and without a number before it: "2 - High (agreed)" is "high". */
export function leadOf(cell: string): string {
  return words(cell.replace(/^\d+[\W_]+/, "").split(REMARK, 1)[0] ?? "");
}

/** Also reads "2 - High", "Closed ()", "Low risk" and "In progeress". */
function lookUp<T>(table: Map<string, T>, cell: string): T | undefined {
  const whole = words(cell);
  const bare = whole.split(" ").filter((word) => !PADDING_WORDS.has(word));
  const exact = table.get(whole) ?? table.get(leadOf(cell)) ?? table.get(bare.join(" "));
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
