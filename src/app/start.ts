import { Refusal } from "../base/errors.ts";
import { openApp } from "./app.ts";
import { type ProcessRole, type Running, serve } from "./serve.ts";
import type { Settings } from "./settings.ts";

export async function start(settings: Settings, role: ProcessRole): Promise<Running> {
  if (role !== "all" && "folder" in settings.storage) {
    throw new Refusal(`--role ${role} needs DATABASE_URL, since the embedded database takes one process.`);
  }
  if (role === "all" && !settings.slack && !settings.teams) {
    return (await import("./playground.ts")).startPlayground(settings);
  }
  return serve(await openApp(settings), role);
}
