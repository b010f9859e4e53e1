// `prisma generate` insists on downloading a schema engine that it never runs, which fails behind
// a firewall. Naming any existing executable as that engine skips the download.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";

const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

execFileSync(process.execPath, [prisma, "generate", "--schema", "prisma/schema", "--no-hints"], {
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
  stdio: ["ignore", process.stderr, process.stderr],
});
