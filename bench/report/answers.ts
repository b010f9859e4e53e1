// At 40,000 items, is a summary within twice a list of everything, and the slides within twice the HTML report?
// Embedded database, or the server at TEST_DATABASE_URL.
import { DEFAULT_LIMITS as limits } from "../../src/base/limits.ts";
import { steeringReport } from "../../src/features/report/steering-report.ts";
import { operatorScope } from "../../src/register/access/scope.ts";
import { search } from "../../src/register/operations/operations.ts";
import { narrowings } from "../../src/register/search/facets.ts";
import { contributions, summarize } from "../../src/register/summary/summary.ts";
import { drawAs } from "../../src/toolkit/documents/files.ts";
import { reportFigures } from "../../src/toolkit/reports/figures.ts";
import { resolvePeriod } from "../../src/toolkit/reports/period.ts";
import { testDatabase } from "../../test/support/database.ts";
import { makeHistory, NOW } from "./history.ts";

const ITEMS = 40_000;
const ROUNDS = 15;
const MOST_TIMES_AS_LONG = 2;

const { db, close } = await testDatabase();
await makeHistory(db, "SAMPLE", ITEMS);
await db.$executeRaw`UPDATE item SET cost = 100 * number WHERE type = 'risk'`;
await db.$executeRaw`VACUUM ANALYZE`;
const asker = { db, limits, aliases: {}, scope: await operatorScope(db, "SAMPLE", NOW) };

/** As chat makes it: the first rows, the true count, and the ways to narrow it. */
async function list() {
  const { filter, found } = await search(asker, { status: "any" }, limits.listRows);
  if (found.total !== ITEMS) throw new Error("The list has the wrong count");
  await narrowings(asker, filter, found);
}

const summary =
  (measure, by?: string, filter = {}) =>
  async () => {
    const answer = await summarize([asker], { filter, measure, by });
    if (!answer.value) throw new Error(`The ${measure} has no figure`);
    if (!by) await contributions(asker, answer, 5);
  };

const report = (format) => async () => {
  const figures = await reportFigures(db, asker.scope, await resolvePeriod(asker));
  await drawAs(format, steeringReport(figures));
};

/** In each set, the first is what the others are measured against. */
const SETS = [
  {
    "list of everything": list,
    "count of everything by owner": summary("count", "owner", { status: "any" }),
    "most overdue": summary("count", "holder", { due: "overdue" }),
    "total exposure": summary("exposure"),
    "age by priority": summary("age", "priority"),
    "raised by week": summary("count", "week", { status: "any" }),
    "time to close by owner": summary("time_to_close", "owner"),
    "closed by week": summary("count", "week", { closed: "since 2027-04-01" }),
    "a past day by type": summary("count", "type", { as_of: "2027-05-10" }),
  },
  { "HTML report": report("html"), slides: report("slides"), Word: report("word") },
];

const results = [];
for (const set of SETS) {
  const cases = Object.entries(set).map(([name, run]) => ({ name, run, times: [] }));
  // In turn, so that other work on the machine slows all alike. The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { run, times } of cases) {
      const started = performance.now();
      await run();
      if (round > 0) times.push(performance.now() - started);
    }
  }
  const medians = cases.map(({ times }) => times.sort((one, other) => one - other)[(ROUNDS - 1) / 2]);
  for (const [index, { name }] of cases.entries())
    results.push({
      name,
      medianMs: Math.round(medians[index]),
      ratio: Number((medians[index] / medians[0]).toFixed(2)),
    });
}
await close();
console.table(results);
if (results.some(({ ratio }) => ratio > MOST_TIMES_AS_LONG)) process.exitCode = 1;
