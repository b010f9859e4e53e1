import type { Refusal } from "../base/errors.ts";
import type { ItemType } from "../register/items/workflow.ts";
import type { Request } from "../register/operations/operations.ts";
import type { CreateRequest, Offer } from "../register/proposals/requests.ts";
import { KINDS, type Kind } from "./labels.ts";
import type { Span } from "./tagger.ts";

/** Below this chance, the best reading is not given unasked. */
export const LIKELY = 0.5;

/** One way to take a message, or a clause of it. */
export interface Reading {
  kind: Kind;
  requests: Request[];
  /** In place of requests: what must be asked, or why they cannot be made. */
  refusal?: Refusal;
  /** Its share of the belief, from 0 to 1. */
  chance: number;
  /** That, less any doubt about its parts. */
  confidence: number;
  /** Words that are in no field, and are no lead-in or courtesy. */
  unexplained: string[];
  /** Ways of asking that are too loose to be sure of, and too empty to name. */
  wording?: string[];
  /** What the asker should be told about how their words were taken. */
  remarks: string[];
  /** Lines that may be records. They are offered, and not saved unless they are chosen. */
  doubtful?: CreateRequest[];
  /** What else the message may have meant. Each is only a button. */
  offers?: Offer[];
  /** The words of its button, for a command that is only offered. */
  label?: string;
  spans: Span[];
}

export interface Understanding {
  by: "command" | "reader";
  /** Best first. */
  readings: Reading[];
  /**
   * `sure` has explained every word, and needs no second opinion. `torn` has two or three readings to offer.
   * `declined` knows that it cannot do what was asked, or could not place all of a question.
   */
  verdict: "sure" | "likely" | "torn" | "declined" | "miss";
}

/** A reading that code alone came to. */
export function plainReading(kind: Kind, requests: Request[], more: Partial<Reading> = {}): Reading {
  return { kind, requests, chance: 1, confidence: 1, unexplained: [], remarks: [], spans: [], ...more };
}

/** Whether the reading has no word left over, not even a loose way of asking. */
export function isExact({ unexplained, wording = [] }: Reading): boolean {
  return unexplained.length + wording.length === 0;
}

/** The network knows only some types. It need not know the others, since code reads a type's word. */
export function raisingKind(type: ItemType): Kind {
  return KINDS.find((kind) => kind === `raise_${type}`) ?? "raise_issue";
}

/** The readings of a message's parts, as one. Its lines can be dropped, which serves better than a choice. */
export function joinReadings(readings: Reading[]): Reading {
  const asking = readings.filter(({ requests }) => requests.length > 0);
  const question = readings.find(
    ({ refusal }) => refusal && (refusal.code === "ambiguous" || asking.length === 0),
  );
  const failed = readings.flatMap((one) => (one === question ? [] : (one.refusal?.reason ?? [])));
  return {
    kind: (question ?? asking[0] ?? readings[0])?.kind ?? "none",
    requests: question ? [] : readings.flatMap(({ requests }) => requests),
    refusal: question?.refusal,
    chance: readings.length > 0 ? 1 : 0,
    confidence: Math.min(failed.length > 0 ? 0.5 : 1, ...readings.map(({ confidence }) => confidence)),
    unexplained: readings.flatMap(({ unexplained }) => unexplained),
    wording: readings.flatMap(({ wording = [] }) => wording),
    remarks: [...readings.flatMap(({ remarks }) => remarks), ...failed],
    doubtful: readings.flatMap(({ doubtful = [] }) => doubtful),
    spans: readings.flatMap(({ spans }) => spans),
  };
}
