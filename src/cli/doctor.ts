import { type Command, Option } from "commander";
import type { Remedies } from "../app/doctor.ts";
import { loadCommandSettings } from "../app/settings.ts";
import type { Check } from "../base/check.ts";
import { example } from "./example.ts";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("Check the settings, database, queue, platforms and model, and list work that failed")
    .option("--retry", "put failed work back in the queue")
    .addOption(
      new Option("--discard", "drop failed messages and replies; approvals are kept").conflicts("retry"),
    )
    .option("--json", "print the checks as JSON")
    .addHelpText("after", example("qri doctor --retry"))
    .action(async (options: Remedies & { json?: boolean }) => {
      const { diagnose } = await import("../app/doctor.ts");
      const checks = await diagnose(loadCommandSettings, options);
      const ok = checks.every((check) => check.ok);
      console.log(options.json ? JSON.stringify({ ok, checks }) : checks.map(asText).join("\n"));
      if (!ok) process.exitCode = 1;
    });
}

function asText({ name, ok, warning, detail, fix }: Check): string {
  const lines = [`${name}: ${detail}`, ...(fix ? [`Fix: ${fix}`] : [])].join("\n");
  const passed = warning ? "warn  " : "ok    ";
  return (ok ? passed : "FAIL  ") + lines.replaceAll("\n", "\n      ");
}
