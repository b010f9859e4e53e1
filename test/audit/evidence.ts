import { vi } from "vitest";

/** The bytes of the file that a message asks for. In Teams it follows a consent card, after the bot has gone quiet. */
export async function exportedBy(bot, ...message) {
  const before = bot.chat.messages.length;
  await bot.say(...message);
  return vi.waitUntil(() => bot.chat.messages.slice(before).find(({ file }) => file)?.file.bytes, 20_000);
}

/** Every table, the queue's too, with this text anywhere in a row. It uses none of the product's code. */
export async function tablesHolding(db, text) {
  const tables = await db.$queryRaw`
    SELECT tablename::text AS name, format('%I.%I', schemaname, tablename) AS path FROM pg_tables
    WHERE schemaname NOT IN ('pg_catalog', 'information_schema') ORDER BY 1`;
  const found = [];
  for (const { name, path } of tables) {
    const query = `SELECT 1 FROM ${path} AS whole WHERE strpos(lower(whole::text), lower($1)) > 0 LIMIT 1`;
    if ((await db.$queryRawUnsafe(query, text)).length > 0) found.push(name);
  }
  return found;
}
