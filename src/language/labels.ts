// What the reader tells apart. reader/README.md defines each, and the examples there teach them.

/** What a clause asks for, as the written examples have it. */
// biome-ignore format: a line for each family
export const KINDS = [
  "raise_risk", "raise_issue", "raise_question", "raise_action", "raise_decision", "raise_assumption",
  "raise_dependency", "raise_milestone", "raise_change", "raise_lesson",
  "set_fields", "note", "answer", "mitigation", "close", "failed", "supersede", "start", "reopen", "void",
  "reviewed",
  "list", "show", "escalate", "watch", "unwatch",
  "cancel", "approve", "undo", "report", "export", "review", "portfolio", "team", "sections", "digest",
  "reminders", "mute", "help", "none", "outside",
] as const;
/** One of those, or the name of a command. The weights list the kinds that they were trained on. */
export type Kind = (typeof KINDS)[number] | (string & {});

/** What a word is to that request. */
// biome-ignore format: a line for each family
export const ROLES = [
  "filler",
  "title", "description", "note", "response", "topic", "party",
  "item", "link", "parent", "blocks", "blocked_by", "duplicate", "unlink",
  "owner", "assignee", "person", "raiser", "decider",
  "due", "raised", "changed",
  "priority", "likelihood", "impact", "score", "residual_likelihood", "residual_impact", "residual_score",
  "cost", "section", "strategy", "visibility", "clear", "type", "status", "field", "value",
  "not", "or", "top", "sort", "same", "from_priority", "from_section", "from_due", "unplaced",
] as const;
export type Role = (typeof ROLES)[number];

/** The roles that give a field a value which code must read. */
// biome-ignore format: one family
export const VALUES: Role[] = [
  "owner", "assignee", "due", "priority", "section", "score", "likelihood", "impact", "cost", "strategy",
];

/** What code knows of a word before the network sees it. */
export const MARKS = ["plain", "ref", "person", "section", "field"] as const;
export type Mark = (typeof MARKS)[number];
