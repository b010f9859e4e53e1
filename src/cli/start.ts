import { setFlagsFromString } from "node:v8";
import { type Command, Option } from "commander";
import type { ProcessRole } from "../app/serve.ts";
import { loadSettings } from "../app/settings.ts";
import { example } from "./example.ts";

export function addStartCommand(program: Command): void {
  program
    .command("start")
    .description("Serve Slack and Teams or, with neither set up, the playground")
    .addOption(
      new Option("--role <role>", "what this process does").choices(["all", "web", "worker"]).default("all"),
    )
    .addHelpText("after", example("qri start --role worker"))
    .action(async ({ role }: { role: ProcessRole }) => {
      // Left alone, V8 lets garbage grow to four times the live heap before it collects.
      setFlagsFromString("--heap-growing-percent=50");
      const settings = loadSettings();
      const { start } = await import("../app/start.ts");
      const running = await start(settings, role);
      console.error(`qri is running at ${running.url}`);

      await new Promise((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));
      // Work cut off at the deadline is in the database, and the next worker takes it up.
      setTimeout(() => process.exit(1), settings.limits.drainSeconds * 1000).unref();
      await running.stop();
      process.exit(0);
    });
}
