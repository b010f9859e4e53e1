import { ItemType, type Status } from "../db/generated/enums.ts";

/** What a client sees of any shared record. */
const BASICS = [
  "title",
  "description",
  "status",
  "priority",
  "owner",
  "assignee",
  "due",
  "visibility",
] as const;
/** The fields that every type has. */
const COMMON_FIELDS = [...BASICS, "section", "response"] as const;
const SCORE_FIELDS = ["likelihood", "impact", "strategy"] as const;
type Field = (typeof COMMON_FIELDS | typeof SCORE_FIELDS)[number];

export interface Workflow {
  /** What this type calls its response. */
  response: string;
  open: Status[];
  done: Status[];
  /** The done status that cannot be reached without a response. */
  needsResponse?: Status;
  /** Giving the response reaches `needsResponse` by itself, and whoever raised the record is told. */
  endsWithResponse?: true;
  /** Reaching this status raises a linked record of another type. */
  leadsTo?: { status: Status; type: ItemType };
}

export interface RecordType {
  /** The "R" of R-12. */
  prefix: string;
  /** Where "r 12" is a ref: anywhere, or only when it stands alone, as "i 4" must. Otherwise it never is. */
  spacedRef?: "anywhere" | "alone";
  plural: string;
  /** What people type for it, besides its name and plural. */
  words: string[];
  workflow: Workflow;
  fields: readonly Field[];
  /** What a client sees of a shared record. Without this, nothing. */
  shared?: readonly Field[];
  raisedBy: readonly ("manager" | "member" | "client")[];
}

/** Everything that differs between types. A new one needs its row here, and a migration. */
export const RECORD_TYPES: Record<ItemType, RecordType> = {
  question: {
    prefix: "Q",
    spacedRef: "anywhere",
    plural: "questions",
    words: ["q"],
    workflow: {
      response: "answer",
      open: ["open"],
      done: ["answered", "closed"],
      needsResponse: "answered",
      endsWithResponse: true,
    },
    fields: COMMON_FIELDS,
    shared: [...BASICS, "response"],
    raisedBy: ["manager", "member", "client"],
  },
  risk: {
    prefix: "R",
    spacedRef: "anywhere",
    plural: "risks",
    words: ["r"],
    workflow: {
      response: "mitigation",
      open: ["open", "mitigating"],
      done: ["closed", "occurred"],
      leadsTo: { status: "occurred", type: "issue" },
    },
    fields: [...COMMON_FIELDS, ...SCORE_FIELDS],
    shared: BASICS,
    raisedBy: ["manager", "member"],
  },
  issue: {
    prefix: "I",
    spacedRef: "alone",
    plural: "issues",
    words: ["i"],
    workflow: {
      response: "resolution",
      open: ["open", "in_progress"],
      done: ["resolved", "closed"],
      needsResponse: "resolved",
    },
    fields: COMMON_FIELDS,
    shared: [...BASICS, "response"],
    raisedBy: ["manager", "member", "client"],
  },
};

export const TYPES = Object.values(ItemType);

/** Has only the common fields, so it stands in until a type is known. */
export const PLAINEST_TYPE: ItemType = "issue";

/** Whether a type has a likelihood and an impact, which its priority follows. */
export function isScored(type: ItemType): boolean {
  return RECORD_TYPES[type].fields.includes("likelihood");
}

export function pluralOf(type: ItemType): string {
  return RECORD_TYPES[type].plural;
}

/** "a risk", "an issue". */
export function withArticle(type: ItemType): string {
  return `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
}
