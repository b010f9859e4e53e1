import { FIELDS, type FieldName } from "../../register/fields.ts";
import { type ItemType, isOpen, type Status, statusesOf, TYPES, WORKFLOW } from "../../register/workflow.ts";
import {
  BLANKS,
  KIND_SHORTHANDS,
  KINDS,
  type Kind,
  LEVELS,
  PRIORITY_OF_LEVEL,
  PRIORITY_WORDS,
  STATUSES,
  STRATEGIES,
  VISIBILITIES,
} from "../vocabulary/values.ts";
import { lexicon, phrases, words } from "../vocabulary/words.ts";

const KIND_OF = new Map([...lexicon(KINDS), ...lexicon(KIND_SHORTHANDS)]);
const LEVEL_OF = new Map([...lexicon(LEVELS)].filter(([phrase, level]) => phrase !== level));
const STATUS_OF = lexicon(STATUSES);
const BLANK = new Set(["", ...phrases(BLANKS)]);

const LEXICONS: Partial<Record<FieldName, Map<string, string | undefined>>> = {
  status: STATUS_OF,
  priority: new Map([
    ...[...LEVEL_OF].map(([phrase, level]) => [phrase, PRIORITY_OF_LEVEL[Number(level) - 1]] as const),
    ...lexicon(PRIORITY_WORDS),
  ]),
  strategy: lexicon(STRATEGIES),
  visibility: lexicon(VISIBILITIES),
};

/** Shorter phrases are too often one letter from another word: "unmitigated" is two from "mitigated". */
const SHORTEST_WITH_TYPO = 8;

const REMARK = /[,(:;\n]| [-–] /;

/** Whether something follows the word itself, as in "Closed ()". */
export function hasRemark(cell: string): boolean {
  return REMARK.test(cell.replace(/^\d+\W+/, ""));
}

/** "n/a", "TBC", "-". */
export function isBlank(cell: string): boolean {
  return cell.length <= 12 && BLANK.has(words(cell));
}

export function readKind(cell: string): Kind | undefined {
  return KIND_OF.get(words(cell));
}

export function readLevel(cell: string): number | undefined {
  return Number(lookUp(LEVEL_OF, cell)) || undefined;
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

/** The nearest status that this type has: a risk that is "in progress" is being mitigated. */
export function statusFor(type: ItemType, status: Status): Status {
  if (statusesOf(type).includes(status)) return status;
  const { open, underWay, finished, wentWrong } = WORKFLOW[type];
  if (status === "in_progress" || status === "mitigating") return underWay ?? open[0];
  // A tracker's "Confirmed" means that the fault is real.
  if (isOpen(status) || status === "confirmed") return open[0];
  const bad = TYPES.some((other) => WORKFLOW[other].wentWrong === status);
  return bad ? (wentWrong ?? open[0]) : finished;
}

/** Also reads "2 - High", "Closed ()" and "In progeress". */
function lookUp<T>(table: Map<string, T>, cell: string): T | undefined {
  const whole = words(cell);
  const lead = words(cell.replace(/^\d+\W+/, "").split(REMARK, 1)[0] ?? "");
  const exact = table.get(whole) ?? table.get(lead);
  if (exact || whole.length < SHORTEST_WITH_TYPO) return exact;
  return [...table].find(
    ([phrase]) => phrase.length >= SHORTEST_WITH_TYPO && oneEditApart(phrase, whole),
  )?.[1];
}

function oneEditApart(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 1) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const rest = Math.max(one.length, other.length) - at - 1;
  return one.slice(one.length - rest) === other.slice(other.length - rest);
}
