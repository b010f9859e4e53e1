import { type Kind, type Role, VALUES } from "./labels.ts";
import { loadNetwork, type Network } from "./network/load.ts";
import { type Scored, scoreWords, softmax } from "./network/scores.ts";
import type { Word } from "./words.ts";

/** Words in a row that have one role. */
export interface Span {
  role: Role;
  /** As typed. */
  text: string;
  words: Word[];
  /** How likely its least certain word is to have that role. Absent if code gave the role. */
  clarity?: number;
}

/** A clause, taken as one kind of request. */
export interface Tagging {
  kind: Kind;
  /** All of its words, filler too. */
  spans: Span[];
  /** How likely the least certain word's role is. */
  clarity: number;
}

/** A part of a message that asks for one thing. */
export interface Clause {
  words: Word[];
  /** Every kind, likeliest first. */
  kinds: { kind: Kind; chance: number }[];
  as(kind: Kind): Tagging;
}

/** For many lines, call it for all of them before awaiting any: they then queue on the network's thread. */
export type Tagger = (message: string, words: Word[]) => Promise<Clause[]>;

/** What it costs, in log odds, to change role between two words. It stops a span breaking on one odd word. */
const CHANGE_COST = 0.9;

/** "It is fixed, so give it to Tom" sets a field too, though no example of closing does. The network must be sure of it. */
const WITH_VALUES: Kind[] = ["note", "answer", "mitigation", "close", "failed", "start", "reopen"];
const SELECTORS: Role[] = ["from_priority", "from_section", "from_due"];
const CLEAR_VALUE = 0.6;

/** The network is loaded when the first message needs it, once in a process. */
export function createTagger(): Tagger {
  // Commands and the reader ask about the same message one after the other.
  let last: { key: string; scores: Scored[] } | undefined;
  return async (message, words) => {
    const network = await loadNetwork();
    const key = JSON.stringify(words);
    const scores = last?.key === key ? last.scores : await scoreWords(network, words);
    last = { key, scores };
    const clauses: Scored[][] = [];
    for (const scored of scores) {
      if (scored.startsClause || clauses.length === 0) clauses.push([]);
      clauses.at(-1)?.push(scored);
    }
    return clauses.map((clause) => asClause(network, message, clause));
  };
}

function asClause(network: Network, message: string, clause: Scored[]): Clause {
  const totals = Float32Array.from(network.kinds, (_, k) =>
    clause.reduce((sum, { kinds }) => sum + (kinds[k] ?? 0), 0),
  );
  const chances = softmax(totals, 1 / clause.length);
  const chanceOf = (scored: Scored, role: Role) => scored.roles[network.roles.indexOf(role)] ?? 0;
  return {
    words: clause.map(({ word }) => word),
    kinds: network.kinds
      .map((kind, k) => ({ kind, chance: chances[k] ?? 0 }))
      .sort((one, other) => other.chance - one.chance),
    as(kind) {
      const own = network.rolesOfKinds[kind] ?? ["filler"];
      const wider = WITH_VALUES.includes(kind)
        ? likeliestPath(clause, [...new Set([...own, ...VALUES, ...SELECTORS])], chanceOf)
        : undefined;
      const isClear = wider?.every(
        (role, at) => own.includes(role) || (clause[at] && chanceOf(clause[at], role) >= CLEAR_VALUE),
      );
      const path = wider && isClear ? wider : likeliestPath(clause, own, chanceOf);
      for (const [at, { word }] of clause.entries()) joinGlued(path, at, clause[at - 1]?.word, word);
      const chances = clause.map((scored, at) => chanceOf(scored, path[at] ?? "filler"));
      return {
        kind,
        clarity: Math.min(...chances),
        spans: spansOf(
          message,
          clause.map(({ word }) => word),
          path,
          chances,
        ),
      };
    },
  };
}

/** The halves of "29th", "b4" and "node2" have one role, where the 2 of "p2" or "sev2" is a value. */
function joinGlued(path: Role[], at: number, before: Word | undefined, { start, text }: Word): void {
  if (before?.end !== start) return;
  const roles = path.slice(at - 1, at + 1);
  const [both, [first = "filler"]] = [before.text + text, roles];
  if (/^\d+(?:st|nd|rd|th)$/.test(both)) path.fill(roles.includes("due") ? "due" : first, at - 1, at + 1);
  else if (both === "b4" && roles.includes("due")) path.fill("filler", at - 1, at + 1);
  else if (/^(?!sev|pri|imp|likel|prob|due|by)\p{L}{2,}\d+$/u.test(both) && /^\d/.test(text))
    path[at] = first;
}

/** Viterbi's search, over the roles that one kind allows. */
function likeliestPath(
  clause: Scored[],
  roles: Role[],
  chanceOf: (scored: Scored, role: Role) => number,
): Role[] {
  type Path = { roles: Role[]; score: number };
  const best = (paths: Path[]) => paths.reduce((one, other) => (other.score > one.score ? other : one));
  let paths: Path[] = roles.map(() => ({ roles: [], score: 0 }));
  for (const scored of clause) {
    const leader = best(paths);
    const changing = { ...leader, score: leader.score - CHANGE_COST };
    paths = roles.map((role, index) => {
      const before = best([paths[index] ?? changing, changing]);
      return { roles: [...before.roles, role], score: before.score + Math.log(chanceOf(scored, role)) };
    });
  }
  return best(paths).roles;
}

/** `path` is each word's role, and `chances` how likely the network finds that. */
export function spansOf(message: string, all: Word[], path: Role[], chances?: number[]): Span[] {
  const starts = [...path.keys()].filter((at) => path[at] !== path[at - 1]);
  return starts.map((from, index) => {
    const to = starts[index + 1];
    const words = all.slice(from, to);
    const text = message.slice(words[0]?.start, words.at(-1)?.end);
    return {
      role: path[from] ?? "filler",
      text,
      words,
      clarity: chances && Math.min(...chances.slice(from, to)),
    };
  });
}
