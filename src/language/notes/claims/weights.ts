// How much each sign says that a sentence is a record. No one phrase decides: the signs are added up.
// bench/eval/fit-signs.ts fits the numbers to labelled text. Fit them again after adding a sign or training the network.
import type { ItemType } from "../../../register/items/workflow.ts";

/** Minutes report what mattered. In chat people think aloud, and in speech far more so. */
export type Genre = "minutes" | "written" | "spoken";

type Weights = [minutes: number, written: number, spoken: number];
const COLUMNS: Record<Genre, 0 | 1 | 2> = { minutes: 0, written: 1, spoken: 2 };

const WEIGHTS = {
  // Who would do a task.
  teammate: [3.9, 2.3, 3.6],
  speaker: [3.4, 3.8, 2.2],
  group: [1.6, 1, 1],
  stranger: [1.3, 0, 0.4],
  they: [0.4, 0.6, -0.6],
  you: [-0.4, 0.9, 0.5],
  we: [2.3, 1, 0.7],
  someone: [-0.5, 0.7, 0],
  unsaid: [2.3, 0.1, 0.3],
  thing: [0.5, 0.4, 0],
  // How firmly: "will", "needs to", "can you", "plans to", "should", "can", "would like to", "is doing", "do it".
  promise: [3.6, 3.8, 2.3],
  duty: [2.6, 1.6, 1.2],
  request: [2.7, 3.1, 0.6],
  plan: [0.9, 2.9, 0.8],
  advice: [2.5, 1.9, 0.6],
  offer: [-2.2, 0.8, 0.6],
  wish: [-0.7, 0.7, -0.6],
  underWay: [-1.6, 0, -1.5],
  order: [-1.9, 0, 0.1],
  // What the task is. An order is `alone` when it is all of a bullet.
  errand: [2.9, 2.4, 2.4],
  deed: [0.8, 1.1, -0.4],
  talking: [-3.1, -5.1, -5],
  deadline: [1.4, 3, 3.1],
  owned: [1.9, -0.2, 0],
  alone: [3.5, 0.2, 0.1],
  // Decisions: "decided to", "approved", who or what did so, "we'll go with", "we could", approving the minutes.
  settled: [8.4, 8, 5.5],
  ruled: [2.6, 2.5, 1.6],
  byBody: [1.9, 2.6, 1.9],
  voted: [1.3, 3, 3],
  course: [6.8, 6.7, 4.2],
  proposal: [2.6, 2.5, 2.9],
  procedure: [-6.3, -5, -5],
  // Risks, issues, dependencies and assumptions. "There is a risk that" has `named` one, and "still" makes one `lasting`.
  named: [5.7, 7.1, 4.3],
  worry: [4.7, 7.1, 6.2],
  harm: [3.9, 5.7, 2.9],
  fault: [2.3, 3.9, 0.8],
  firstHand: [0.7, 2.6, 0.8],
  waiting: [7.9, 6.2, 3],
  doubt: [3.4, 0, 0],
  lasting: [2.6, 0, 0],
  hinted: [1.7, -0.4, 0.5],
  // No wording shows it, but the network takes it for a record. A trouble or a choice has more wordings than a task.
  guessed: [0.8, -0.7, 0.9],
  reported: [-0.3, 2.2, 0.6],
  // Any claim. One with a "you" is `advising`.
  supposed: [-3.6, -3.6, -3.1],
  asked: [-3.4, -4, -4],
  vague: [-2.8, -0.7, -2.2],
  brief: [-1.9, -0.1, 0],
  rambling: [-1.4, -0.9, -0.7],
  leadIn: [-2.8, -2.1, 0],
  advising: [-0.8, 0, 0],
  bygone: [0.6, -1.4, -0.9],
  // What stands round it: its heading, a speaker's name, a list of actions without it, the messages near it.
  // It is `mooted` under an agenda or a heading of ideas.
  expected: [1.8, 0, 0],
  past: [-4.8, 0, 0],
  quoted: [-1.7, 0, 0],
  later: [-0.9, 0, 0],
  nested: [-0.8, 0, 0],
  mooted: [-1.2, 0, 0],
  amongTasks: [1.2, 0, 0],
  unlisted: [-1.2, 0, 0],
  // Set by hand: a proposal that someone answers with "sounds good" belongs on the card.
  seconded: [0, 2.5, 1.3],
  repeated: [0, -3.7, -3.7],
} satisfies Record<string, Weights>;

export type Sign = keyof typeof WEIGHTS;

/** What a sentence may be, and the signs of that. */
export interface Claim {
  type: ItemType;
  signs: Sign[];
  /** Where its own words start and end in the sentence. */
  start: number;
  end?: number;
  /** Where its clause starts, if other news comes before that. */
  clause?: number;
  /** The words before `start` say no more than that one person, or nobody, is to do it. */
  isBare?: boolean;
  /** A name as it was said, or "me". */
  doer?: string;
  /** The network's log odds for it. Absent if the network did not read the sentence. */
  odds?: number;
}

export const PLAIN = 6;
const DOUBTFUL = 2.5;

/** What every claim starts from, and what each unit of the network's log odds adds. */
const BASE: Weights = [1.1, 0.1, 0.5];
const NETWORK: Weights = [0.3, 0.3, 0.3];
/** Where the network did not read a sentence, its wording is given the usual benefit. */
const USUAL_ODDS = 2;
/** What the network is this sure of is always offered. */
const STRONG_ODDS = 3;

export type Evidence = Pick<Claim, "signs" | "odds">;

/** A genre's weights, by name. */
export function weightsFor(genre: Genre): Record<string, number> {
  const rows = Object.entries({ ...WEIGHTS, base: BASE, network: NETWORK });
  return Object.fromEntries(rows.map(([name, row]) => [name, row[COLUMNS[genre]]]));
}

/** How many times each of those counts. */
export function featuresOf({ signs, odds = USUAL_ODDS }: Evidence): Record<string, number> {
  return { base: 1, network: odds, ...Object.fromEntries(signs.map((sign) => [sign, 1])) };
}

const BY_GENRE = {
  minutes: weightsFor("minutes"),
  written: weightsFor("written"),
  spoken: weightsFor("spoken"),
};

export function weightOf(evidence: Evidence, genre: Genre): number {
  const features = Object.entries(featuresOf(evidence));
  return features.reduce((sum, [name, times]) => sum + times * (BY_GENRE[genre][name] ?? 0), 0);
}

/** Undefined for a claim that is not worth offering. */
export function certaintyOf(claim: Evidence, genre: Genre) {
  const weight = weightOf(claim, genre);
  const isHunch = claim.signs.includes("guessed") && (claim.odds ?? 0) >= STRONG_ODDS;
  return weight >= PLAIN ? "plain" : weight >= DOUBTFUL || isHunch ? "doubtful" : undefined;
}

/** For putting doubtful lines in order. One that was not weighed is only just short of plain. */
export function likelihoodOf(evidence: Evidence | undefined, genre: Genre): number {
  return evidence ? weightOf(evidence, genre) : PLAIN;
}

/** The first of the heaviest. */
export function heaviest<T extends Evidence>(claims: T[], genre: Genre): T | undefined {
  return claims.toSorted((one, other) => weightOf(other, genre) - weightOf(one, genre))[0];
}

/** The signs whose test holds. */
export function signsOf(tests: Partial<Record<Sign, unknown>>): Sign[] {
  return SIGNS.filter((sign) => tests[sign]);
}

const SIGNS = Object.keys(WEIGHTS).filter((name): name is Sign => Object.hasOwn(WEIGHTS, name));
