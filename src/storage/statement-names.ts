import { createHash } from "node:crypto";

const MOST_STATEMENTS = 200;

/** Marks a query of a few items by their keys, whose best plan is the same in every project. */
export const BY_KEY = "/* by key */";

const INSERT_TARGET = /^\s*INSERT INTO \w+ \([^)]*\)\s*SELECT [\w\s,]+ FROM jsonb?_populate_recordset/;
/** After "::" such a word is a type. */
const READS_ITEMS = /(?<!::)\b(?:item|note\b|link\b|imported_row)/;

/**
 * Names the statements that each connection should plan once, which is most of the cost of a short one.
 * Other queries of items get no name: their best plan depends on the size of the project and on the filter.
 */
export function createStatementNamer(): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  return ({ sql }) => {
    if (!names.has(sql) && names.size < MOST_STATEMENTS && hasOnePlan(sql)) {
      // From the text, so that two clients on one connection cannot give one name to different statements.
      names.set(sql, `qri_${createHash("sha256").update(sql).digest("base64url")}`);
    }
    return names.get(sql) ?? "";
  };
}

function hasOnePlan(sql: string): boolean {
  return sql.includes(BY_KEY) || !READS_ITEMS.test(sql.replace(INSERT_TARGET, ""));
}
