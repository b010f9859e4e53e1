import { tool } from "ai";
import { z } from "zod";

const Type = z.enum(["question", "risk", "issue"]);
const Priority = z.enum(["low", "medium", "high", "critical"]);
const Fields = z
  .object({
    description: z.string(),
    priority: Priority,
    owner: z.string(),
    assignee: z.string(),
    due: z.string().describe("YYYY-MM-DD"),
  })
  .partial();

const SEARCH = `
  SELECT ref, type, title, left(description, 300) AS description, status, priority, owner, assignee, due::text,
    total FROM (
    SELECT *, count(*) OVER ()::int AS total FROM item
    WHERE ($1::text IS NULL OR type = $1) AND ($2::text IS NULL OR status = $2)
      AND ($3::priority[] IS NULL OR priority = ANY($3)) AND ($4::text IS NULL OR $4 IN (owner, assignee))
      AND ($5::text IS NULL OR words @@ websearch_to_tsquery('english', $5))
    ORDER BY ts_rank(words, websearch_to_tsquery('english', $5)) DESC, due, priority DESC NULLS LAST, number
    LIMIT $6
  ) AS found`;

const withoutNulls = (row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));

export function createTools(db, maxRows) {
  return {
    search_qris: tool({
      description: "List, count or find items.",
      inputSchema: z
        .object({
          type: Type,
          status: z.string(),
          priority: z.array(Priority),
          involving: z.string().describe("owner or assignee, or me"),
          text: z.string(),
        })
        .partial(),
      async execute({ type, status, priority, involving, text }, { experimental_context: { asker } }) {
        const person = involving === "me" ? asker : involving;
        const levels = priority && `{${priority}}`;
        const { rows } = await db.query(SEARCH, [type, status, levels, person, text, maxRows]);
        return { total: rows[0]?.total ?? 0, rows: rows.map(({ total: _, ...row }) => withoutNulls(row)) };
      },
    }),

    get_qri: tool({
      description: "Read one item.",
      inputSchema: z.object({ ref: z.string() }),
      async execute({ ref }) {
        const { rows } = await db.query("SELECT to_jsonb(item) - 'words' AS item FROM item WHERE ref = $1", [
          ref,
        ]);
        return rows[0]?.item ?? "Not found.";
      },
    }),

    create_qris: tool({
      description: "Create items.",
      inputSchema: z.object({ items: z.array(Fields.extend({ type: Type, title: z.string() })) }),
      needsApproval: true,
      async execute({ items }) {
        const { rows } = await db.query(
          `INSERT INTO item (type, title, description, priority, owner, assignee, due)
          SELECT type, title, description, priority, owner, assignee, due
          FROM json_populate_recordset(NULL::item, $1::text::json) RETURNING ref`,
          [JSON.stringify(items)],
        );
        return { saved: rows.map(({ ref }) => ref) };
      },
    }),

    update_qris: tool({
      description: "Change existing items.",
      inputSchema: z.object({
        changes: z.array(
          Fields.extend({ ref: z.string(), status: z.string().optional(), note: z.string().optional() }),
        ),
      }),
      needsApproval: true,
      async execute({ changes }, { experimental_context: { asker } }) {
        for (const { ref, note, ...fields } of changes) {
          await db.query(
            `UPDATE item SET (description, status, priority, owner, assignee, due) = (
              SELECT description, status, priority, owner, assignee, due
              FROM json_populate_record(item, $2::text::json)
            ) WHERE ref = $1`,
            [ref, JSON.stringify(fields)],
          );
          if (note) await db.query("INSERT INTO note VALUES ($1, $2, $3)", [ref, asker, note]);
        }
        return { saved: changes.map(({ ref }) => ref) };
      },
    }),
  };
}
