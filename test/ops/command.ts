import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import express from "express";
import { onTestFinished } from "vitest";
import { serveOnLoopback } from "../stand-ins/loopback.ts";

const ROOT = new URL("../../", import.meta.url);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "qri-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the command line from source, in an empty folder and with only these settings. */
export function spawnQri(words, env) {
  const loader = new URL("node_modules/tsx/dist/loader.mjs", ROOT).href;
  const main = fileURLToPath(new URL("src/cli/main.ts", ROOT));
  const child = spawn(process.execPath, ["--import", loader, main, ...words], {
    cwd: scratchFolder(),
    env: { QRI_EMBEDDINGS: "off", HOST: "127.0.0.1", PORT: "0", ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
  return { child, output, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
}

export const qri = (words, env) => spawnQri(words, env).ended;

/** A loopback address at which a server of ours has just stopped listening. */
export async function closedPort() {
  const { url, close } = await serveOnLoopback(express());
  await close();
  return new URL(url).host;
}
