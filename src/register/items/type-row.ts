// What a row of record-types.ts can say.
import type { ItemType, Status } from "../../storage/generated/enums.ts";
import type { FieldName, Part } from "./field-table.ts";

export interface Workflow {
  /** What this type calls its response. */
  response: string;
  /** A new record starts in the first. */
  open: [Status, ...Status[]];
  done: Status[];
  /** The open status that says work has started. */
  underWay?: Status;
  /** The done statuses that say it ended well, and badly. */
  finished: Status;
  wentWrong?: Status;
  /** A done status that can give way to another without being reopened. */
  afterwards?: { from: Status; to: Status };
  /** The done status that cannot be reached without a response. */
  needsResponse?: Status;
  /** Giving the response reaches `needsResponse` by itself, and whoever raised the record is told. */
  endsWithResponse?: true;
  /** It is awaited, so plain news of it is likely to be its end. */
  endsWithNews?: true;
  /** Going wrong raises a linked record, of the first of these types unless another is asked for. */
  leadsTo?: {
    types: [ItemType, ...ItemType[]];
    /** Completes "a risk that". */
    when: string;
    /** Put before the title, where that would otherwise say the opposite of what is now known. */
    titled?: string;
  };
  /** Once it has ended, it can be recorded as this type too. */
  becomes?: ItemType;
  /** It is mostly written down once it is finished, so it is raised that way and lists show done ones too. */
  loggedFinished?: true;
  /** Where a new record starts, if not in the first open status. */
  starts?: Status;
  /** Only its decider or a manager can give it one of these, and a change to its `terms` takes a yes back. */
  verdict?: { yes: Status; no: Status; terms: FieldName[] };
}

export interface RecordType {
  /** The "R" of R-12. */
  prefix: string;
  /** Where "r 12" is a ref: anywhere, or only when it stands alone, as "i 4" must. Otherwise it never is. */
  spacedRef?: "anywhere" | "alone";
  /** "M1" or "L2" often means something else, so within a text it is a ref only where that is plainly meant. */
  lookalike?: true;
  /** Its name is also an ordinary word in a register of another type, as in a risk's "Action owner". */
  ordinaryWord?: true;
  plural: string;
  /** What it is called in full, where its name alone would mislead. */
  called?: string;
  /** What people type for it, besides its name and plural. */
  words: string[];
  workflow: Workflow;
  /** The parts of the table of fields that it has, besides the basics. */
  parts: Part[];
  /** Where this type has its own name for a field. */
  labels?: Partial<Record<FieldName, string>>;
  /** The fields that a table of this type alone shows first. */
  listed?: FieldName[];
  /** The parts that a client sees of a shared record. Without this, nothing. */
  shares?: Part[];
  raisedBy: readonly ("manager" | "member" | "client")[];
  /** A client who is named in one of these fields can give the response and finish the record. */
  finishedByClient?: readonly ("owner" | "assignee")[];
  /** A report has a section for it, so one that has ended is not listed again with the finished work. */
  reportedApart?: true;
  /** Offered and counted in every project. Any other type shows only once a project has one. */
  core?: true;
}
