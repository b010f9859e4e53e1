import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { type Command, Option } from "commander";
import { Refusal } from "../base/errors.ts";
import type { Limits } from "../base/limits.ts";
import { readChoice } from "../register/words.ts";
import { TYPES } from "../register/workflow.ts";
import { checkFileSize } from "../sheets/grids/grid.ts";
import { applyImport } from "../sheets/import/apply.ts";
import { planImport } from "../sheets/import/plan.ts";
import { reportOf, reportText } from "../sheets/import/report.ts";
import { DATE_ORDERS, parseCorrection, type ReadOptions } from "../sheets/options.ts";
import { readApart } from "../sheets/read/read-apart.ts";
import { example } from "./example.ts";
import { type Operator, withProject } from "./operator.ts";
import { finishEmbedding } from "./reindex.ts";

interface Flags extends Pick<ReadOptions, "encoding" | "dateOrder"> {
  type?: string;
  map?: string[];
  dryRun?: boolean;
  json?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command("import <key> <file>")
    .description("Bring in a register from an XLSX, CSV or JSON file")
    .option("--type <type>", "the type of rows that state none: question, risk or issue")
    .option("--map <column=field>", "correct a column, named by header or letter; can be repeated", collect)
    .addOption(new Option("--date-order <order>", "how 03/04 is read in this file").choices(DATE_ORDERS))
    .option("--encoding <name>", "of text that is not UTF-8, such as windows-1252")
    .option("--dry-run", "show what would happen, and write nothing")
    .option("--json", "print the report as JSON")
    .addHelpText("after", example('qri import ATLAS raid-log.xlsx --map "Lead=owner" --dry-run'))
    .action((key: string, path: string, flags: Flags) =>
      withProject(key, (operator) => runImport(operator, path, flags)),
    );
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

async function runImport(operator: Operator, path: string, flags: Flags): Promise<void> {
  const report = await importFile(operator, path, flags);
  const opening = flags.dryRun ? "Dry run, nothing saved" : "Imported";
  console.log(flags.json ? JSON.stringify(report) : `${opening}: ${reportText(report)}`);
  if (!flags.dryRun) await finishEmbedding(operator);
}

async function importFile({ db, scope, limits }: Operator, path: string, flags: Flags) {
  const file = basename(path);
  const reading = await readApart({
    name: file,
    type: flags.type ? readChoice("type", flags.type, TYPES) : undefined,
    corrections: flags.map?.map(parseCorrection),
    encoding: flags.encoding,
    dateOrder: flags.dateOrder,
    bytes: await load(path, limits),
    projectDateOrder: scope.project.dateOrder,
    limits,
  });
  if (flags.dryRun) return reportOf(await planImport(db, scope, file, reading));
  const { plan } = await db.$transaction((tx) => applyImport(tx, scope, { file, reading }));
  return reportOf(plan);
}

async function load(path: string, limits: Limits): Promise<Buffer> {
  try {
    checkFileSize((await stat(path)).size, limits);
    return await readFile(path);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`Cannot read ${path}: ${error instanceof Error ? error.message : error}`);
  }
}
