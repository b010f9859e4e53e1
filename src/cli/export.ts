import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { Refusal } from "../base/errors.ts";
import { count } from "../base/text.ts";
import { asExternal } from "../register/scope.ts";
import { exportFile, formatOf } from "../sheets/export/export-file.ts";
import { example } from "./example.ts";
import { withProject } from "./operator.ts";

export function addExportCommand(program: Command): void {
  program
    .command("export <key> <file>")
    .description("Write the register to an .xlsx, .csv or .json file, replacing it if it exists")
    .option("--external", "only what a client may see")
    .addHelpText("after", example("qri export ATLAS register.xlsx"))
    .action(async (key: string, path: string, { external }: { external?: boolean }) => {
      const format = formatOf(path);
      const { bytes, items } = await withProject(key, ({ db, scope }) =>
        exportFile(db, external ? asExternal(scope) : scope, format),
      );
      await writeFile(path, bytes).catch((error: Error) => {
        throw new Refusal(`Cannot write ${path}: ${error.message}`);
      });
      console.log(`Wrote ${count(items, "item")} to ${path}.`);
    });
}
