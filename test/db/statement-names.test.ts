import { expect, test } from "vitest";
import { BY_KEY, createStatementNamer } from "../../src/storage/statement-names.ts";

const nameOf = createStatementNamer();

test.each([
  "INSERT INTO item (title, due) SELECT title, due FROM json_populate_recordset(NULL::item, $1::json)",
  "INSERT INTO ref_counter VALUES ($1::uuid, $2::item_type, $3)",
  "WITH noted AS (UPDATE identity SET outsider = $1) SELECT",
  `SELECT title FROM item WHERE id = $1 ${BY_KEY}`,
])("a statement with one best plan is planned once: %s", (sql) => {
  expect(nameOf({ sql })).toMatch(/^qri_/);
});

test.each([
  "SELECT title FROM item WHERE project_id = $1",
  'SELECT text FROM "public"."note" WHERE text = $1',
  "INSERT INTO item_event (after) SELECT title FROM item",
])("a query of items is planned for its values: %s", (sql) => {
  expect(nameOf({ sql })).toBe("");
});
