// From a message to its clauses, and from each clause's words to concepts.
import { groupBy } from "../../base/records.ts";
import { isNearMiss } from "../../base/spelling.ts";
import { fold } from "../../base/text.ts";
import {
  EVENTS,
  FIELDS,
  JOINS,
  OUR_SIDE,
  PEOPLE,
  STATES,
  SUBJECTS,
  TYPE_NAMES,
} from "./lexicon/conditions.ts";
import { MEASURES, RANKS, SPLITS } from "./lexicon/figures.ts";
import { MANNERS, SHORT_FORMS } from "./lexicon/manners.ts";
import { FORMS, NUMBER_WORDS, periodsAt } from "./lexicon/periods.ts";
import { spellOut } from "./lexicon/phrases.ts";
import { asSubject } from "./subjects.ts";
import { withSupposition } from "./suppositions.ts";
import { type Concept, conceptsIn, type Token } from "./token.ts";

/** What a project calls its people, sections and own fields, as far as the asker may know. */
export interface Names {
  people: string[];
  /** Those of them who are the client's. */
  clients?: string[];
  /** The asker is one of them. */
  isClient?: boolean;
  sections: string[];
  milestones: string[];
  projects: string[];
  fields: { name: string; choices: string[] }[];
  /** What the network makes of words that are not in the lexicon. */
  hints?: Hint[];
}

export interface Hint extends Concept {
  phrase: string;
}

interface Word {
  plain: string;
  typed: string;
}

type Known = Map<string, Concept[]>;

const LONGEST_PHRASE = 9;
const PAUSE = /(?<!\bno|\bvs|\bavg|\bincl|\bexcl|\bapprox)[,;:.!?…]+(?:\s|$)|\s[-–—]+\s|[()—]/i;
const EMOJI_NAME = /(?<!\S):[a-z+][a-z\d_+-]{1,40}:(?!\S)/g;
const WORD =
  /\d{4}-\d\d-\d\d|[£$€]?\d[\d,.:/]{0,15}(?<=\d)\p{L}*|(?:w|o)\/[ods]?(?!\p{L})|[\p{L}\p{N}]+(?:'\p{L}+)?|[<>]=?|[£$€%#+&/]/giu;

const SPOKEN_SUM = new RegExp(`\\b(?:${NUMBER_WORDS.join("|")})(?= (?:thousand|grand|million)\\b)`, "gi");

const CONTRACTIONS: [RegExp, string][] = [
  [/^(\d{1,3})(?:d|days?)$/, "$1 days"],
  [/^(\d{1,3})(?:w|wks?|weeks?)$/, "$1 weeks"],
  [/^(\d{1,3})(?:mo|mths?|months?)$/, "$1 months"],
  [/^(top|last|next)(\d{1,3})$/, "$1 $2"],
  [/^(what|who|how|that|there|it|where|he|she)'s$|^(what|who|how|that|there|where|wat)s$/, "$1$2 is"],
  [/^(have|has|had|do|does|did|are|is|was|were)n'?t$/, "$1 not"],
  [/^can'?t$|^cannot$/, "can not"],
  [/'ve$|(?<=^i|^we)ve$/, " have"],
  [/'re$/, " are"],
  [/^i'?m$/, "i am"],
  [/'d$/, " would"],
  [/'ll$/, " will"],
  [/'s$/, " 's"],
];

function wordsIn(text: string): Word[] {
  const plain = text
    .replace(/[’‘]/g, "'")
    .replace(SPOKEN_SUM, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1))
    .replace(/(?<=\d) ?(\+|plus|or more) (days|weeks|wks|months)\b/gi, " $2 $1");
  return (plain.match(WORD) ?? []).flatMap((typed) => {
    const short = SHORT_FORMS.get(fold(typed)) ?? fold(typed);
    const long = CONTRACTIONS.reduce((word, [from, to]) => word.replace(from, to), short);
    return long.split(" ").map((plain, at) => ({ plain, typed: at === 0 ? typed : "" }));
  });
}

const plainly = (words: Word[]) => words.map(({ plain }) => plain).join(" ");

let spelledOut: { known: Known; words: Map<string | undefined, string[]> } | undefined;

/** It is spelled out at the first question, and not at start-up. */
function lexicon() {
  if (spelledOut) return spelledOut;
  const tables = [
    MANNERS,
    TYPE_NAMES,
    SUBJECTS,
    JOINS,
    FIELDS,
    PEOPLE,
    EVENTS,
    STATES,
    MEASURES,
    RANKS,
    SPLITS,
  ];
  const phrases = [...spellOut(...tables)];
  const meanings = new Map<string, Concept[]>();
  for (const [, meaning] of phrases) if (!meanings.has(meaning)) meanings.set(meaning, conceptsIn(meaning));
  spelledOut = {
    known: new Map(phrases.map(([phrase, meaning]) => [phrase, meanings.get(meaning) ?? []])),
    words: groupBy(
      [...new Set([...phrases.flatMap(([phrase]) => phrase.split(" ")), ...TIME_WORDS])],
      (word) => word[0],
    ),
  };
  return spelledOut;
}

const TIME_WORDS =
  `january february march april june july august september october november december monday tuesday
  wednesday thursday friday saturday sunday yesterday tomorrow today fortnight quarter year since recently`.split(
    /\s+/,
  );

const spelledNames = new WeakMap<Names, Known>();

function phrasesOf({ people, sections, milestones, projects, fields, isClient, hints = [] }: Names): Known {
  const known: Known = new Map();
  const add = (phrase: string, kind: string, value: string) => {
    const plain = plainly(wordsIn(phrase));
    for (const form of [`${plain}s`, plain.replace(/y$/, "ies"), plain.replace(/s$/, ""), plain])
      known.set(form, [{ kind, value }]);
  };
  for (const { name, choices } of fields) {
    for (const choice of choices) add(choice, "choice", choice);
    add(name, "field", name);
  }
  for (const name of milestones)
    for (const [phrase, value] of periodsAt(name, plainly(wordsIn(name))))
      known.set(phrase, [{ kind: "period", value }]);
  for (const name of projects) add(name, "project", name);
  for (const name of sections) add(name, "section", name);
  // A first name is left as it is, since it may be more than one person's.
  for (const name of people) for (const part of [...name.split(" "), name]) add(part, "person", part);
  const ours = conceptsIn(`${isClient ? "" : "not "}person:client`);
  for (const phrase of spellOut({ ours: OUR_SIDE }).keys()) known.set(phrase, ours);
  for (const { phrase, ...concept } of hints) known.set(plainly(wordsIn(phrase)), [concept]);
  return known;
}

export const NO_NAMES: Names = { people: [], sections: [], milestones: [], projects: [], fields: [] };

export function clausesIn(text: string, names: Names): Token[][] {
  const named = spelledNames.get(names) ?? phrasesOf(names);
  spelledNames.set(names, named);
  const nameWords = [...named.keys()].filter((phrase) => !phrase.includes(" "));
  return text
    .replace(EMOJI_NAME, " ")
    .split(PAUSE)
    .map((clause) => wordsIn(clause).map((word) => ({ ...word, plain: mended(word.plain, nameWords) })))
    .filter((words) => words.length > 0)
    .map((words) => withSupposition(tokensOf(withParticlesJoined(words), named)).map(asSubject));
}

const PARTICLE = /^(?:a?round|back|off|down|forward|up|out)$/;

/** "Who turns actions around?" is "who turns around actions?", where the verb means nothing without its particle. */
function withParticlesJoined(words: Word[]): Word[] {
  const { known } = lexicon();
  for (const [at, { plain }] of words.entries()) {
    if (known.has(plain) || PARTICLE.test(words[at + 1]?.plain ?? "")) continue;
    const end = words.findIndex((word, index) => index > at && index <= at + 4 && PARTICLE.test(word.plain));
    const particle = words[end];
    if (particle && known.has(`${plain} ${particle.plain}`))
      return words.toSpliced(end, 1).toSpliced(at + 1, 0, particle);
  }
  return words;
}

interface Match {
  length: number;
  concepts: Concept[];
  /** The reading of a clause that costs least is taken. */
  cost: number;
}

const UNKNOWN: Match = { length: 1, concepts: [{ kind: "unknown", value: "" }], cost: 1.5 };
/** A date or a name is a little surer than a phrase that would cut into it, as "due next" would in "due next week". */
const COSTS = { phrase: 1, form: 0.9, name: 0.85, doubtfulName: 1.1 };
/** A word that could go either way goes to the phrase that means something: "in | all projects", not "in all | projects". */
const WORD_PASSED_OVER = 0.03;

/** The fewest phrases that make up the words, and of those readings the one that starts with the longest. */
function tokensOf(words: Word[], named: Known): Token[] {
  const best = [{ cost: 0, tokens: [] as Token[] }];
  for (let at = words.length - 1; at >= 0; at -= 1) {
    const readings = matchesAt(words, at, named).map(({ length, concepts, cost }) => {
      const taken = words.slice(at, at + length);
      const said = { words: plainly(taken), typed: taken.flatMap(({ typed }) => typed || []).join(" ") };
      const own = concepts.map((concept, index) => ({
        ...concept,
        ...(index ? { words: "", typed: "" } : said),
      }));
      const rest = best[length - 1] ?? { cost: 0, tokens: [] };
      return { cost: cost + rest.cost, tokens: [...own, ...rest.tokens] };
    });
    best.unshift(readings.reduce((one, other) => (other.cost < one.cost - 0.01 ? other : one)));
  }
  return best[0]?.tokens ?? [];
}

/** Longest first. */
function matchesAt(words: Word[], at: number, named: Known): Match[] {
  const rest = words.slice(at);
  const matches = [formAt(rest) ?? UNKNOWN];
  let phrase = "";
  for (let length = 1; length <= Math.min(rest.length, LONGEST_PHRASE); length += 1) {
    phrase += `${phrase && " "}${rest[length - 1]?.plain}`;
    const [name, known] = [named.get(phrase), lexicon().known.get(phrase)];
    if (!name && !known) continue;
    // "Will" is a teammate and "will" is not. A section called "Risks" or "Cost" does not take over that word.
    const isCapital =
      /^\p{Lu}\p{Ll}/u.test(rest[0]?.typed ?? "") && (at > 0 || known?.[0]?.kind === "filler");
    const isName = !known || isCapital || !/^(?:person|section|project|choice)$/.test(name?.[0]?.kind ?? "");
    if (name) matches.push({ length, concepts: name, cost: isName ? COSTS.name : COSTS.doubtfulName });
    const passedOver = known?.[0]?.kind === "filler" ? (length - 1) * WORD_PASSED_OVER : 0;
    if (known) matches.push({ length, concepts: known, cost: COSTS.phrase + passedOver });
  }
  return matches.sort((one, other) => other.length - one.length);
}

function formAt(words: Word[]): Match | undefined {
  const text = plainly(words);
  for (const [kind, form] of Object.entries(FORMS)) {
    const [whole, value = ""] = form.exec(text) ?? [];
    if (whole) return { length: whole.split(" ").length, concepts: [{ kind, value }], cost: COSTS.form };
  }
  return undefined;
}

/** The known word that this is a slip for, if there is just one, or else the word itself. */
function mended(word: string, names: string[]): string {
  const words = lexicon().words.get(word[0]) ?? [];
  if (
    word.length < 4 ||
    lexicon().known.has(word) ||
    /\d/.test(word) ||
    words.includes(word) ||
    names.includes(word) ||
    formAt([{ plain: word, typed: "" }])
  )
    return word;
  const near = [...words, ...names].filter(
    (known) => known[0] === word[0] && Math.abs(known.length - word.length) < 2 && isSlip(word, known),
  );
  const [best] = near.sort(
    (one, other) => Number(one.at(-1) !== word.at(-1)) - Number(other.at(-1) !== word.at(-1)),
  );
  return best ?? word;
}

const letters = (word: string) => [...word].sort().join("");
const undoubled = (word: string) => word.replace(/(.)\1/g, "$1");

/** Most changes to a short word make another word: "stage" is no slip for "stale", nor "clock" for "lock". */
function isSlip(typed: string, known: string): boolean {
  // One slip cannot change both of these letters, and they are far quicker to compare.
  if ((typed[1] !== known[1] && typed.at(-1) !== known.at(-1)) || !isNearMiss(typed, known)) return false;
  if (letters(typed) === letters(known) || undoubled(typed) === undoubled(known)) return true;
  const isLeftOut = [...known].some((_, at) => known.slice(0, at) + known.slice(at + 1) === typed);
  const isOneOff = [...typed].some((_, at) =>
    [known, known.slice(0, at) + known.slice(at + 1)].includes(typed.slice(0, at) + typed.slice(at + 1)),
  );
  return (
    (isLeftOut && known.length >= 6) || (isOneOff && known.length >= 7 && !/(?:ing|ed|er|ly)$/.test(typed))
  );
}
