// Other tools' exports. A column that is not declared here is read by its header, if that is a known one.
import type { ItemType } from "../../register/items/workflow.ts";
import type { Target } from "../columns.ts";
import { CUSTOM_FIELD, JIRA_HEADERS, STATUS_CATEGORY } from "./jira.ts";

/** All lists are comma-separated. Case, accents and punctuation do not matter. */
export interface Tool {
  name: string;
  /** A table is this tool's if, of any one of these, it has a header from every list. */
  signs: string[][];
  /** That of the rows that state none. */
  type: ItemType;
  /** Best first. */
  columns: Partial<Record<Target, string>>;
  /** The tool's own words, under the word of ours that each means. */
  values?: Partial<Record<Target, Record<string, string>>>;
  /** A board's list, or a status's category. It gives the status where nothing else does. */
  stage?: string;
  /** Columns in which a date, a yes or 100% says that the item has ended in this way. */
  ended?: { done?: string; closed?: string };
  /** Where only such columns, as in "Custom field (Impact)", can be further fields. */
  customFields?: string;
  /** True where commas part several people, and never a surname from a first name. */
  listsPeople?: boolean;
  /** Where its dates such as 03/04/2027 usually have one order. Other dates in the file outrank it. */
  dateOrder?: "dmy" | "mdy";
  /** The title cell of a row that only heads other rows. */
  subheading?: string;
}

const { title = "", source_ref: key = "" } = JIRA_HEADERS;
const AZURE_TYPE = "work item type, workitem type";
const REDMINE_SUBJECT = "subject, thema, sujet, oggetto, onderwerp";

/** What most trackers call their columns. */
const USUAL = {
  title: "title",
  description: "description",
  status: "status",
  priority: "priority",
  assignee: "assignee, assigned to",
  raised_by: "created by, creator, author",
  raised: "created, created date, created at",
  due: "due date",
};

export const TOOLS: Tool[] = [
  {
    name: "Azure DevOps",
    signs: [[`${AZURE_TYPE}, system workitemtype`, "state, last state, area path, assigned to"]],
    type: "issue",
    columns: {
      ...USUAL,
      source_ref: "id, work item id",
      type: AZURE_TYPE,
      description: "description, repro steps",
      status: "state, last state",
      due: "due date, target date",
    },
    values: {
      // Its change requests are worked on and closed like bugs. Ours are approved or rejected.
      type: { issue: "change request" },
      status: { open: "proposed, approved, design, ready", "in progress": "committed", closed: "removed" },
      priority: { critical: "1", high: "2", medium: "3", low: "4" },
    },
  },
  {
    name: "Linear",
    signs: [["id", "team", "title", "creator, cycle number"]],
    type: "issue",
    columns: { ...USUAL, source_ref: "id" },
    values: { status: { open: "triage", "in progress": "in review", closed: "canceled, duplicate" } },
    ended: { done: "completed", closed: "canceled" },
  },
  {
    name: "Asana",
    // Its CSV export, and the same fields as its API names them.
    signs: [["task id, gid", "name", "completed at"]],
    type: "action",
    columns: {
      source_ref: "task id, gid",
      title: "name",
      description: "notes",
      assignee: "assignee, assignee name",
      raised: "created at",
      due: "due date, due on",
    },
    stage: "section column, column",
    ended: { done: "completed at" },
  },
  {
    name: "Trello",
    signs: [["card name", "list name"]],
    type: "action",
    columns: {
      source_ref: "card id",
      title: "card name",
      description: "card description",
      assignee: "members",
      due: "due date",
    },
    stage: "list name",
    ended: { done: "due complete", closed: "archived" },
    listsPeople: true,
  },
  {
    name: "GitHub",
    // A project's view, and a repository's issues as its API names their fields.
    signs: [
      ["title", "url", "assignees"],
      ["number, html url", "title", "state"],
    ],
    type: "issue",
    columns: {
      ...USUAL,
      source_ref: "number",
      description: "body",
      status: "state, status",
      assignee: "assignees, assignee, assignee login",
      raised_by: "author, author login, user, user login, user name",
    },
    values: { status: { open: "ready, no status", "in progress": "in review" } },
    listsPeople: true,
  },
  {
    name: "Redmine",
    signs: [["tracker", REDMINE_SUBJECT]],
    type: "issue",
    columns: {
      ...USUAL,
      source_ref: "#",
      type: "tracker",
      title: REDMINE_SUBJECT,
      due: "due date, abgabedatum",
      notes: "last notes",
    },
    values: { status: { open: "assigned", "in progress": "feedback", closed: "rejected" } },
  },
  {
    name: "Planner",
    signs: [["task name", "bucket name, bucket"]],
    type: "action",
    columns: {
      ...USUAL,
      source_ref: "task id",
      title: "task name",
      description: "description, notes",
      status: "progress, status",
    },
    ended: { done: "completed date" },
    dateOrder: "mdy",
  },
  {
    name: "monday",
    signs: [
      ["name", "subitems, item id auto generated"],
      ["name", "person", "status", "date"],
    ],
    type: "action",
    columns: {
      source_ref: "item id auto generated, item id",
      title: "name",
      status: "status",
      due: "due date, timeline end, date",
    },
    values: { status: { open: "stuck" } },
    listsPeople: true,
    subheading: "subitems",
  },
  {
    name: "Smartsheet",
    signs: [["task name, primary", "duration, predecessors", "finish, end date"]],
    type: "action",
    columns: { ...USUAL, title: "task name, primary", due: "finish, end date" },
    ended: { done: "% complete, done" },
    listsPeople: true,
  },
  {
    name: "Jira",
    signs: [[title, key]],
    type: "issue",
    columns: JIRA_HEADERS,
    stage: STATUS_CATEGORY,
    customFields: CUSTOM_FIELD,
  },
];
