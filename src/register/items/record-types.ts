import { ItemType } from "../../storage/generated/enums.ts";
import type { Part } from "./field-table.ts";
import type { RecordType } from "./type-row.ts";

/** Everything that differs between types. A new one needs its row here, its value in the Prisma enum and a migration. */
export const RECORD_TYPES: Record<ItemType, RecordType> = {
  question: {
    prefix: "Q",
    spacedRef: "anywhere",
    plural: "questions",
    words: ["q", "qs", "qn", "qns", "query", "queries", "clarification", "clarifications", "rfi", "rfis"],
    workflow: {
      response: "answer",
      open: ["open"],
      done: ["answered", "closed"],
      finished: "answered",
      needsResponse: "answered",
      endsWithResponse: true,
      becomes: "decision",
    },
    parts: ["work", "response"],
    shares: ["basics", "work", "response"],
    raisedBy: ["manager", "member", "client"],
    finishedByClient: ["owner", "assignee"],
    core: true,
  },
  risk: {
    prefix: "R",
    spacedRef: "anywhere",
    plural: "risks",
    words: ["r", "threat", "threats"],
    workflow: {
      response: "mitigation",
      open: ["open", "mitigating"],
      done: ["closed", "occurred"],
      underWay: "mitigating",
      finished: "closed",
      wentWrong: "occurred",
      leadsTo: { types: ["issue"], when: "has already happened" },
      becomes: "lesson",
    },
    parts: ["work", "response", "score", "cost", "acceptance"],
    shares: ["basics", "work"],
    raisedBy: ["manager", "member"],
    core: true,
  },
  issue: {
    prefix: "I",
    spacedRef: "alone",
    plural: "issues",
    words: ["i", "problem", "problems", "bug", "bugs", "defect", "defects", "incident", "incidents"],
    workflow: {
      response: "resolution",
      open: ["open", "in_progress"],
      done: ["resolved", "closed"],
      underWay: "in_progress",
      finished: "resolved",
      needsResponse: "resolved",
      becomes: "lesson",
    },
    parts: ["work", "response"],
    shares: ["basics", "work", "response"],
    raisedBy: ["manager", "member", "client"],
    finishedByClient: ["owner", "assignee"],
    core: true,
  },
  action: {
    prefix: "A",
    ordinaryWord: true,
    plural: "actions",
    words: ["task", "tasks", "todo", "todos", "to do", "to dos", "action item", "action items"],
    workflow: {
      response: "outcome",
      open: ["open", "in_progress"],
      done: ["done", "closed"],
      underWay: "in_progress",
      finished: "done",
    },
    parts: ["work", "response"],
    shares: ["basics", "work", "response"],
    raisedBy: ["manager", "member"],
    finishedByClient: ["owner", "assignee"],
  },
  decision: {
    prefix: "D",
    plural: "decisions",
    words: [],
    workflow: {
      response: "reason",
      open: ["proposed"],
      done: ["decided", "superseded", "closed"],
      finished: "decided",
      afterwards: { from: "decided", to: "superseded" },
      loggedFinished: true,
    },
    parts: ["work", "response", "decision"],
    labels: { decider: "decided by", decidedOn: "decided on" },
    listed: ["decider", "decidedOn"],
    shares: ["basics", "work", "decision"],
    raisedBy: ["manager", "member"],
    reportedApart: true,
  },
  assumption: {
    prefix: "AS",
    plural: "assumptions",
    words: [],
    workflow: {
      response: "finding",
      open: ["open"],
      done: ["confirmed", "disproved", "closed"],
      finished: "confirmed",
      wentWrong: "disproved",
      afterwards: { from: "confirmed", to: "disproved" },
      leadsTo: { types: ["issue", "risk"], when: "is already disproved", titled: "Disproved: " },
    },
    parts: ["work", "response"],
    labels: { due: "check by" },
    shares: ["basics", "work", "response"],
    raisedBy: ["manager", "member"],
  },
  dependency: {
    prefix: "DP",
    plural: "dependencies",
    words: ["dep", "deps"],
    workflow: {
      response: "outcome",
      open: ["open"],
      done: ["met", "missed", "closed"],
      finished: "met",
      wentWrong: "missed",
      afterwards: { from: "missed", to: "met" },
      endsWithNews: true,
    },
    parts: ["work", "response", "party"],
    labels: { due: "needed by", party: "depends on" },
    listed: ["party"],
    shares: ["basics", "work", "response", "party"],
    raisedBy: ["manager", "member"],
    finishedByClient: ["owner", "assignee"],
  },
  milestone: {
    prefix: "M",
    lookalike: true,
    ordinaryWord: true,
    plural: "milestones",
    words: ["key date", "key dates"],
    workflow: {
      response: "outcome",
      open: ["planned"],
      done: ["reached", "missed", "closed"],
      finished: "reached",
      wentWrong: "missed",
      afterwards: { from: "missed", to: "reached" },
    },
    parts: ["work", "response", "baseline"],
    labels: { due: "date" },
    listed: ["due", "firstDue"],
    shares: ["basics", "work", "response"],
    raisedBy: ["manager", "member"],
    reportedApart: true,
  },
  change: {
    prefix: "CR",
    lookalike: true,
    called: "change request",
    ordinaryWord: true,
    plural: "changes",
    words: [
      "change request",
      "change requests",
      "cr",
      "crs",
      "scope change",
      "scope changes",
      "change order",
      "change orders",
      "variation",
      "variations",
    ],
    workflow: {
      response: "reason",
      open: ["proposed", "approved"],
      done: ["implemented", "rejected", "closed"],
      finished: "implemented",
      verdict: { yes: "approved", no: "rejected", terms: ["title", "description", "cost", "days"] },
    },
    parts: ["work", "response", "decision", "cost", "days"],
    labels: { cost: "price", decider: "who decides" },
    listed: ["cost", "days", "decider"],
    shares: ["basics", "work", "decision", "cost", "days"],
    raisedBy: ["manager", "member"],
    reportedApart: true,
  },
  lesson: {
    prefix: "L",
    lookalike: true,
    ordinaryWord: true,
    plural: "lessons",
    words: ["lesson learned", "lessons learned", "lesson learnt", "lessons learnt", "learning", "learnings"],
    workflow: {
      response: "next time",
      open: ["open"],
      done: ["recorded", "closed"],
      finished: "recorded",
      starts: "recorded",
      loggedFinished: true,
    },
    parts: ["work", "response"],
    labels: { description: "what happened" },
    shares: ["basics", "work", "response"],
    raisedBy: ["manager", "member"],
  },
};

export const TYPES = Object.values(ItemType);
export const CORE_TYPES = TYPES.filter((type) => RECORD_TYPES[type].core);

/** Has only the common fields, so it stands in until a type is known. */
export const PLAINEST_TYPE: ItemType = "issue";

/** The type that counts towards the item that it belongs to. */
export const STEP_TYPE: ItemType = "action";

export function hasPart(type: ItemType, part: Part): boolean {
  return part === "basics" || RECORD_TYPES[type].parts.includes(part);
}

export function sharesPart(type: ItemType, part: Part): boolean {
  return hasPart(type, part) && RECORD_TYPES[type].shares?.includes(part) === true;
}

/** "risk", "change request". */
export function nameOf(type: ItemType): string {
  return RECORD_TYPES[type].called ?? type;
}

/** Whether a type has a likelihood and an impact, which its priority follows. */
export function isScored(type: ItemType): boolean {
  return hasPart(type, "score");
}

/** Whether a type stands for a day, which other items can block and which can be named as a date. */
export function isLandmark(type: ItemType): boolean {
  return hasPart(type, "baseline");
}

export function pluralOf(type: ItemType): string {
  return RECORD_TYPES[type].plural;
}

/** "a risk", "an issue". */
export function withArticle(type: ItemType): string {
  return `${/^[aeiou]/.test(type) ? "an" : "a"} ${nameOf(type)}`;
}
