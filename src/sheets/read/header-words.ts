// What a header says about its column, and how strongly. The values have their say in value-evidence.ts.
import { keysOf } from "../../base/records.ts";
import { isNearMiss } from "../../base/spelling.ts";
import { snakeCase } from "../../base/text.ts";
import { RECORD_TYPES } from "../../register/items/record-types.ts";
import { type ItemType, TYPES } from "../../register/items/workflow.ts";
import { TARGETS } from "../columns.ts";
import {
  ENDINGS,
  FILLER,
  HEADERS,
  HINTS,
  INHERENT,
  LEGENDS,
  MEASURES,
  MONEY,
  ONLY_ALONE,
  PLANNED,
  PREPOSITIONS,
  RESIDUAL,
  type Subject,
} from "../vocabulary/headers.ts";
import { JIRA_HEADERS } from "../vocabulary/jira.ts";
import { KIND_NAMED } from "../vocabulary/values.ts";
import { lexicon, mentions, phrases, words } from "../vocabulary/words.ts";

export interface Meaning {
  /** A type's name, as in a column headed "Risk", speaks of the title. */
  subject: Subject | ItemType;
  /** 1 for the subject's own name, and less for each looser way of matching. */
  weight: number;
}

/** From this weight, the header is a known one, and not merely something like it. */
export const KNOWN = 0.8;
const WEIGHTS = { respelled: 0.95, alternative: 0.92, inside: 0.6, coverage: 0.15, band: 0.75 };
const LONGEST_HEADER = 200;
const LONGEST_PHRASE = 4;
const SHORTEST_RESPELLED = 6;
/** Where two words meet in "RiskTitle" or "BugID". */
const INNER_CAPITAL = /(?<=\p{Ll}{2})(?=\p{Lu}(?:\p{Ll}|D$))/gu;

const LEGEND_NAMES = phrases(LEGENDS);
const HINT_OF = lexicon(HINTS);
const ALONE = new Set(phrases(ONLY_ALONE));
const EMPTY_WORDS = new Set(phrases(FILLER));
const FILLER_WORDS = new Set([FILLER, MEASURES, INHERENT, RESIDUAL].flatMap((list) => phrases(list)));
/** "Risk owner" is the owner, but "Action owner" is someone else. */
const KIND_WORDS = new Set(
  [...KIND_NAMED].filter(([, kind]) => !RECORD_TYPES[kind].ordinaryWord).map(([word]) => word),
);
const MEANINGS = meaningsByPhrase();
const VOCABULARY = new Set([...MEANINGS.keys(), ...FILLER_WORDS].flatMap((phrase) => phrase.split(" ")));
const SPELLINGS = [...VOCABULARY].filter((word) => word.length >= SHORTEST_RESPELLED);

/** These yield to any other subject in the same header: a "Response description" is the response. */
const GENERAL = new Set<Meaning["subject"]>([
  ...TYPES,
  "title",
  "name",
  "threat",
  "topic",
  "description",
  "notes",
]);
const RESIDUAL_OF: Partial<Record<Meaning["subject"], Subject>> = {
  likelihood: "residualLikelihood",
  impact: "residualImpact",
  priority: "other",
  score: "other",
};

function meaningsByPhrase(): Map<string, Meaning[]> {
  const table = new Map<string, Meaning[]>();
  function add(subject: Meaning["subject"], list: readonly string[]): void {
    for (const [position, phrase] of [...new Set(list)].entries()) {
      table.set(phrase, [...(table.get(phrase) ?? []), { subject, weight: 1 - position / 1000 }]);
    }
  }
  for (const subject of new Set([...TARGETS, ...keysOf(HEADERS)])) {
    const listed = phrases(HEADERS[subject]);
    const own = words(snakeCase(subject));
    const unnamed = listed.includes(own) || ["other", "response", "cost", "scale"].includes(subject);
    add(subject, unnamed ? listed : [own, ...listed]);
  }
  for (const kind of TYPES)
    add(
      kind,
      [...KIND_NAMED].flatMap(([phrase, named]) => (named === kind ? phrase : [])),
    );
  return table;
}

/** `band` is the header above, where one spans this column. */
export function meaningsOf(label: string, band = ""): Meaning[] {
  const own = meaningsOfCell(label);
  const above = meaningsOfCell(band).filter(({ subject, weight }) => weight >= KNOWN && !isGeneral(subject));
  // "Description" under "Treatment" describes the treatment.
  const kept = above.length > 0 ? own.filter(({ subject }) => !GENERAL.has(subject)) : own;
  const inherits = kept.every(({ subject }) => subject === "other" || subject === "score");
  const all = inherits ? [...kept, ...weaker(above, WEIGHTS.band)] : kept;
  const isAmount = /\p{Sc}/u.test(label) || mentions(label, MONEY);
  if (isAmount && all.some(({ subject }) => subject === "impact"))
    all.push({ subject: "cost", weight: KNOWN });
  if (!namesResidual(`${band} ${label}`)) return all;
  return all.map(({ subject, weight }) => ({ subject: RESIDUAL_OF[subject] ?? subject, weight }));
}

function isGeneral(subject: Meaning["subject"]): boolean {
  return GENERAL.has(subject) || subject === "other" || subject === "score";
}

function meaningsOfCell(header: string): Meaning[] {
  if (!header || header.length > LONGEST_HEADER) return [];
  const bare = header
    .replace(/\u00ad|(?<=\p{Ll})-\s+(?=\p{Ll})/gu, "")
    .replace("#", " # ")
    .replace(/[([][^)\]]*[)\]]?/g, " ")
    .replace(INNER_CAPITAL, " ");
  // A "Completion date" is when it ended, but a planned one is when it is due.
  if (mentions(bare, PLANNED) && mentions(bare, ENDINGS) && mentions(bare, "date"))
    return [{ subject: "due", weight: WEIGHTS.alternative }];
  const whole = bare.includes("/") ? (MEANINGS.get(words(bare)) ?? []) : asPhrase(bare);
  if (whole.length > 0) return [...whole];
  // "Comment/Question", or a name with instructions after it.
  const parts = /[\n:]/.test(bare) ? bare.split(/[\n:]/, 1) : bare.split(/\/| & /);
  const named = parts.flatMap(asPhrase).filter(({ subject }) => !bare.includes("\n") || !isKind(subject));
  if (axesAmong(named) === 2) return [{ subject: "score", weight: KNOWN }];
  // Of "Comments/Resolution", the more specific half says what the column is for.
  const specific = named.filter(({ subject }) => subject !== "notes");
  if (named.length > 0) return weaker(specific.length > 0 ? specific : named, WEIGHTS.alternative);
  return phrasesInside(bare);
}

function asPhrase(text: string): Meaning[] {
  const typed = words(text).split(" ");
  const find = (all: string[]) => {
    const essential = all.filter(isEssential);
    const specific = essential.filter((word) => !KIND_WORDS.has(word));
    const plain = all.filter((word) => !EMPTY_WORDS.has(word));
    const forms = specific.length > 0 ? [all, plain, essential, specific] : [all, plain];
    return forms.map((form) => MEANINGS.get(form.join(" "))).find(Boolean);
  };
  return find(typed) ?? weaker(find(typed.flatMap(knownWords)) ?? [], WEIGHTS.respelled);
}

function isEssential(word: string): boolean {
  return !FILLER_WORDS.has(word) && !/^\d+$/.test(word);
}

/** A word as the vocabulary has it: without a plural's ending or a slip, or as the parts of a compound. */
function knownWords(word: string): string[] {
  const singular = [
    word.replace(/ies$/, "y").replace(/(?<=...)s$/, ""),
    word.replace(/(?<=...)s$/, ""),
    word,
    word.replace(/(?<=...)(?:[ne]|e[sn])$/, ""),
    word.replace(/n$/, ""),
  ];
  const found = singular.find((form) => VOCABULARY.has(form));
  if (found || word.length < SHORTEST_RESPELLED) return [found ?? word];
  const [, kind, rest] = /^(risiko|risico|risk|problem)(.{2,})$/.exec(word) ?? [];
  if (kind && rest) return [kind, ...knownWords(rest)];
  const respelled =
    SPELLINGS.find((one) => one.startsWith(word.slice(0, 2)) && isNearMiss(word, one)) ?? word;
  const head =
    respelled === word && SPELLINGS.find((end) => word.length > end.length + 3 && word.endsWith(end));
  return head ? [word.slice(0, -head.length), head] : [respelled];
}

/** "Person in charge of tracking". The longest phrase at each word counts. */
function phrasesInside(text: string): Meaning[] {
  const all = words(text).split(" ").flatMap(knownWords).filter(isEssential);
  const qualifier = all.findIndex((word, at) => at > 0 && phrases(PREPOSITIONS).includes(word));
  const found: Meaning[] = [];
  const parts: Meaning[][] = [];
  let unread = all.length;
  for (let at = 0; at < all.length; at++) {
    const starting = all.slice(at, at + LONGEST_PHRASE).map((_, last) => all.slice(at, at + last + 1));
    const phrase = starting.findLast((one) => MEANINGS.has(one.join(" ")) && !ALONE.has(one.join(" ")));
    if (!phrase) continue;
    if (qualifier > 0 && at > qualifier && found.length > 0) break;
    const weight = WEIGHTS.inside + (WEIGHTS.coverage * phrase.length) / all.length;
    const meanings = MEANINGS.get(phrase.join(" ")) ?? [];
    found.push(...weaker(meanings, weight));
    parts.push(meanings);
    unread -= phrase.length;
    at += phrase.length - 1;
  }
  // "Impact category" and "Owner email" are about something else.
  const foreign = found.filter(({ subject }) => subject === "other");
  if (foreign.length > 0) return foreign;
  // "Impact value" is an impact, but "Risk level" and "Probability x impact" are the score.
  const scores = found.some(({ subject }) => subject === "score") || axesAmong(found) === 2;
  const isRiskLevel = all.length > 0 && all.every((word) => KIND_WORDS.has(word));
  if (isRiskLevel || (scores && axesAmong(found) !== 1)) return [{ subject: "score", weight: KNOWN }];
  const agreed = unread === 0 ? agreedBy(parts) : [];
  if (agreed.length > 0) return agreed;
  const specific = found.filter(({ subject }) => !GENERAL.has(subject));
  return specific.length > 0 ? specific : found;
}

/** A header is as good as known when its parts all say one thing: "Mitigation control", "Response summary". */
function agreedBy(parts: Meaning[][]): Meaning[] {
  const telling = parts.filter((part) => !part.every(canBeTitle));
  const isShared = ({ subject }: Meaning) =>
    telling.every((part) => part.some((one) => one.subject === subject));
  return weaker(telling.flat().filter(isShared), telling.length > 1 ? 1 : WEIGHTS.alternative);
}

function axesAmong(meanings: Meaning[]): number {
  return ["likelihood", "impact"].filter((axis) => meanings.some(({ subject }) => subject === axis)).length;
}

function isKind(subject: Meaning["subject"]): boolean {
  return TYPES.some((type) => type === subject);
}

function weaker(meanings: Meaning[], factor: number): Meaning[] {
  return meanings.map(({ subject, weight }) => ({ subject, weight: weight * factor }));
}

export function namesResidual(text: string): boolean {
  return mentions(text, RESIDUAL) && !mentions(text, INHERENT);
}

/** The field that a header only hints at, as "Cost" does. */
export function hintIn(label: string) {
  return HINT_OF.get(words(label.replace(/\(.*\)/s, "")));
}

export function canBeTitle({ subject }: Meaning): boolean {
  return GENERAL.has(subject) && subject !== "notes";
}

export function namesTitle(header: string): boolean {
  return meaningsOf(header).some((one) => one.weight >= KNOWN && canBeTitle(one));
}

const JIRA_WORDS = lexicon(JIRA_HEADERS);

/** How many different things a row names, if it were a header. A loose match counts for less than half. */
export function headerScore(row: readonly string[]): number {
  const worth = new Map<Meaning["subject"], number>();
  let titled = false;
  for (const cell of row) {
    if (!cell || cell.length > LONGEST_HEADER) continue;
    const inJira = JIRA_WORDS.get(words(cell));
    const meanings: Meaning[] = inJira ? [{ subject: inJira, weight: 1 }] : meaningsOfCell(cell);
    const [best] = meanings;
    if (!best || (best.weight < KNOWN && cell.split(/\s+/).length > 5)) continue;
    titled ||= meanings.some(canBeTitle);
    worth.set(best.subject, Math.max(worth.get(best.subject) ?? 0, best.weight >= KNOWN ? 1 : 0.4));
  }
  const score = [...worth.values()].reduce((sum, one) => sum + one, 0);
  return titled || score >= 2 ? score : 0;
}

/** The one kind of record that a name, a caption or a header speaks of. */
export function kindNamedIn(text: string): ItemType | undefined {
  const all = words(text.replace(/\(.*\)/s, "").replace(INNER_CAPITAL, " "));
  const parts = [all, ...all.split(" ")];
  const joined = /\bris(?:k|iko|ico)(?:log|reg|list|ana|matri|manag)/.test(all);
  const named = TYPES.filter(
    (kind) => parts.some((part) => KIND_NAMED.get(part) === kind) || (joined && kind === "risk"),
  );
  // "Risks and actions" is a sheet of risks.
  const kinds = named.length > 1 ? named.filter((kind) => !RECORD_TYPES[kind].ordinaryWord) : named;
  return kinds.length === 1 ? kinds[0] : undefined;
}

/** "Risk key" is a legend's name, and "Key risks" is not. */
export function namesLegend(text: string): boolean {
  const name = words(text.replace(/\(.*\)/s, "")).replace(/^[\d ]+/, "");
  return name.split(" ").length <= 4 && LEGEND_NAMES.some((end) => ` ${name}`.endsWith(` ${end}`));
}
