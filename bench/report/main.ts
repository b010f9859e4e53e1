// Does a report grow linearly with the register? Embedded database, or the server at TEST_DATABASE_URL.
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { reportDocument } from "../../src/features/report/document.ts";
import { reportFigures } from "../../src/features/report/figures.ts";
import { resolvePeriod } from "../../src/features/report/period.ts";
import { summaryCard } from "../../src/features/report/summary-card.ts";
import { operatorScope } from "../../src/register/scope.ts";
import { onServers, testDatabase } from "../../test/support/database.ts";
import { makeHistory, NOW } from "./history.ts";

const SIZES = [1000, 10_000];
const ROUNDS = 9;
const MOST_TIMES_AS_LONG = 12;

async function timeReport(db, items: number): Promise<number> {
  const started = performance.now();
  const scope = await operatorScope(db, "SAMPLE", NOW);
  const period = await resolvePeriod({ db, scope, limits: DEFAULT_LIMITS, aliases: {} });
  const figures = await reportFigures(db, scope, period);
  summaryCard({ scope }, figures);
  reportDocument(figures);
  const elapsed = performance.now() - started;
  const open = await db.item.count({ where: { status: "open" } });
  if (figures.total.after !== open)
    throw new Error(`Of ${items} items, the report has the wrong number open`);
  return elapsed;
}

// A database each, so that the small report does not pay for the large one's rows.
const registers = [];
try {
  for (const items of SIZES) {
    const database = await testDatabase();
    registers.push({ items, database, times: [] });
    await makeHistory(database.db, "SAMPLE", items);
    await database.db.$executeRaw`ANALYZE`;
    await timeReport(database.db, items);
  }
  // In turn, so that other work on the machine slows both alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { items, database, times } of registers) times.push(await timeReport(database.db, items));
  }
  const results = [];
  for (const { items, database, times } of registers) {
    const medianMs = Math.round(times.sort((one, other) => one - other)[(ROUNDS - 1) / 2]);
    results.push({ items, events: await database.db.itemEvent.count(), medianMs });
  }
  const ratio = results[1].medianMs / results[0].medianMs;
  const passed = ratio <= MOST_TIMES_AS_LONG;
  console.table(results);
  console.log(
    `${onServers ? "PostgreSQL" : "Embedded"}: ${ratio.toFixed(1)} times as long: ${passed ? "within" : "OUTSIDE"} bounds`,
  );
  if (!passed) process.exitCode = 1;
} finally {
  for (const { database } of registers) await database.close();
}
