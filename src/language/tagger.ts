import { setImmediate } from "node:timers/promises";
import { respell } from "../base/spelling.ts";
import type { Kind, Role } from "./labels.ts";
import { createEncoder, type Encoder } from "./network/encoder.ts";
import { softmax } from "./network/matrix.ts";
import { loadWeights, type Weights } from "./network/weights.ts";
import { LINE_BREAK, type Word } from "./words.ts";

/** Words in a row that have one role. */
export interface Span {
  role: Role;
  /** As typed. */
  text: string;
  words: Word[];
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

export type Tagger = (message: string, words: Word[]) => Promise<Clause[]>;

interface Scored {
  word: Word;
  roles: Float32Array;
  kinds: Float32Array;
  startsClause: boolean;
}

/** Time grows faster than length, and the examples are no longer than this. */
const WINDOW_PIECES = 120;
/** What it costs, in log odds, to change role between two words. It stops a span breaking on one odd word. */
const CHANGE_COST = 1;

/** The weights are read when the first message needs them. */
export function createTagger(): Tagger {
  let network: { weights: Weights; encoder: Encoder } | undefined;
  return async (message, words) => {
    if (!network) {
      const weights = loadWeights();
      network = { weights, encoder: createEncoder(weights) };
    }
    const { weights, encoder } = network;
    const clauses: Scored[][] = [];
    for (const [index, window] of windows(words, encoder).entries()) {
      if (index > 0) await setImmediate();
      for (const scored of score(weights, encoder, window)) {
        if (scored.startsClause || clauses.length === 0) clauses.push([]);
        clauses.at(-1)?.push(scored);
      }
    }
    return clauses.map((clause) => asClause(weights, message, clause));
  };
}

interface Window {
  /** Read again, so that a line of a long list is still seen under its heading. */
  context: Word[];
  words: Word[];
}

/** Cuts a long message between lines where it can. */
function windows(words: Word[], { piecesOf }: Encoder): Window[] {
  const heading = words.slice(0, Math.min(12, words.findIndex(({ text }) => text === LINE_BREAK) + 1));
  const cut: Window[] = [];
  for (let rest = words; rest.length > 0; ) {
    let pieces = 0;
    const over = rest.findIndex(({ text }) => {
      pieces += piecesOf(text).length;
      return pieces > WINDOW_PIECES;
    });
    const lineEnd = rest.slice(0, over).findLastIndex(({ text }) => text === LINE_BREAK) + 1;
    const end = over < 0 ? rest.length : lineEnd || over;
    cut.push({ context: cut.length > 0 ? heading : [], words: rest.slice(0, end) });
    rest = rest.slice(end);
  }
  return cut;
}

function score({ roles, keyWords }: Weights, encoder: Encoder, { context, words }: Window): Scored[] {
  // "Critcal" would fall into pieces that mean nothing. What is saved is still the text as typed.
  const mended = [...context, ...words].map((word) =>
    word.mark === "plain" && encoder.piecesOf(word.text).length > 1
      ? { ...word, text: respell(word.text, keyWords) }
      : word,
  );
  const rows = encoder.scores(mended).slice(context.length);
  return words.map((word, index) => {
    const row = rows[index] ?? new Float32Array();
    return {
      word,
      roles: softmax(row.slice(0, roles.length)),
      kinds: row.slice(roles.length, -1),
      startsClause: (row.at(-1) ?? 0) > 0,
    };
  });
}

function asClause(weights: Weights, message: string, clause: Scored[]): Clause {
  const totals = Float32Array.from(weights.kinds, (_, k) =>
    clause.reduce((sum, { kinds }) => sum + (kinds[k] ?? 0), 0),
  );
  const chances = softmax(totals, 1 / clause.length);
  const chanceOf = (scored: Scored, role: Role) => scored.roles[weights.roles.indexOf(role)] ?? 0;
  return {
    words: clause.map(({ word }) => word),
    kinds: weights.kinds
      .map((kind, k) => ({ kind, chance: chances[k] ?? 0 }))
      .sort((one, other) => other.chance - one.chance),
    as(kind) {
      const path = likeliestPath(clause, weights.rolesOfKinds[kind] ?? ["filler"], chanceOf);
      const clarity = Math.min(...clause.map((scored, at) => chanceOf(scored, path[at] ?? "filler")));
      return { kind, clarity, spans: spansOf(message, clause, path) };
    },
  };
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

function spansOf(message: string, clause: Scored[], path: Role[]): Span[] {
  const runs: Omit<Span, "text">[] = [];
  for (const [at, { word }] of clause.entries()) {
    const role = path[at] ?? "filler";
    if (role !== path[at - 1]) runs.push({ role, words: [] });
    runs.at(-1)?.words.push(word);
  }
  return runs.map((run) => ({ ...run, text: message.slice(run.words[0]?.start, run.words.at(-1)?.end) }));
}
