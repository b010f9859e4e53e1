// Grades import on a folder of real registers, with no flags. `expected.json` there gives each file's right values,
// or a list of them where more than one reading is fair.
import { readFile as load } from "node:fs/promises";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { oneLine } from "../../src/base/text.ts";
import { type ItemType, WORKFLOW } from "../../src/register/items/workflow.ts";
import { readFile } from "../../src/sheets/read/read-file.ts";

const Register = z.object({
  file: z.string(),
  half: z.string(),
  /** Left out for a document, whose items are listed in order, by their rows in their tables. */
  sheet: z.string().nullish(),
  /** An item that is no row of a table, such as one of a list, is found by its id or title. It is `optional` where leaving it out is fair. */
  items: z.array(z.looseObject({ row: z.number().optional(), optional: z.boolean().optional() })),
});

// `--totals` names no file and no fault, so that a set of files stays unseen.
const { values: flags, positionals } = parseArgs({
  options: { totals: { type: "boolean" } },
  allowPositionals: true,
});
const [folder = ".", half] = positionals;
const registers = z.array(Register).parse(JSON.parse(await load(join(folder, "expected.json"), "utf8")));

/** By field, how many items were right in it. */
type Tally = Record<string, { right: number; of: number }>;
const total: Tally = {};

/** A long title is cut, and so only its start is compared. */
function comparable(field: string, value: unknown): string {
  return oneLine(String(value ?? "")).slice(0, field === "title" ? 250 : undefined);
}

function firstStatus(type: ItemType): string {
  return WORKFLOW[type].starts ?? WORKFLOW[type].open[0];
}

async function grade({ file, sheet, items }: z.infer<typeof Register>) {
  const bytes = await load(join(folder, file));
  const request = { name: basename(file), bytes, limits: DEFAULT_LIMITS, projectDateOrder: "dmy" } as const;
  const { rows, doubts } = await readFile(request).catch((error) => ({
    rows: [],
    doubts: [{ text: `Refused: ${error.message}` }],
  }));
  const unclaimed = new Set(rows);
  const faults: string[] = [];
  const tally: Tally = {};
  for (const { row, optional, ...expected } of items) {
    const key = expected.source_ref ? "source_ref" : "title";
    const found = [...unclaimed].find((one) =>
      row === undefined
        ? comparable(key, one.values[key]) === comparable(key, expected[key])
        : one.row === row && (sheet === undefined || one.sheet === sheet),
    );
    if (found) unclaimed.delete(found);
    else if (optional) continue;
    const values: Record<string, unknown> = { ...found?.values, type: found?.type };
    for (const [field, value] of Object.entries(expected)) {
      const got = comparable(
        field,
        values[field] ?? (found && field === "status" ? firstStatus(found.type) : null),
      );
      const right = found !== undefined && [value].flat().some((one) => got === comparable(field, one));
      for (const counts of [tally, total]) {
        const { right: before = 0, of = 0 } = counts[field] ?? {};
        counts[field] = { right: before + Number(right), of: of + 1 };
      }
      if (!right) faults.push(`row ${row}, ${field}: "${got.slice(0, 30)}"`);
    }
  }
  faults.push(...[...unclaimed].map((one) => `${one.sheet}, row ${one.row} is no item`));
  return { file, faults, doubts, tally };
}

type Grade = Awaited<ReturnType<typeof grade>>;

function describe({ file, faults, doubts, tally }: Grade): void {
  console.log(`${file}: ${faults.length === 0 ? "right" : `${faults.length} wrong`}`);
  const fields = Object.entries(tally).map(([field, { right, of }]) => `${field} ${right}/${of}`);
  console.log(`  ${fields.join(", ")}`);
  for (const fault of faults.slice(0, 8)) console.log(`  ${fault}`);
  for (const { text } of doubts) console.log(`  Doubt: ${text}`);
}

const grades: Grade[] = [];
for (const register of registers) if (!half || register.half === half) grades.push(await grade(register));
if (!flags.totals) grades.forEach(describe);

const right = grades.filter(({ faults }) => faults.length === 0);
const wrong = grades.filter(({ faults }) => faults.length > 0);
const doubted = (some: Grade[]) => some.filter(({ doubts }) => doubts.length > 0).length;
console.log(`Files wholly right: ${right.length} of ${grades.length}`);
console.log(`Files wrong with a doubt: ${doubted(wrong)}`);
console.log(`Files wrong with no doubt: ${wrong.length - doubted(wrong)}`);
console.log(`Right files that raised a doubt: ${doubted(right)}`);
console.table(total);
