#!/usr/bin/env node
import { Refusal, ServiceError } from "../base/errors.ts";
import { createProgram } from "./program.ts";

try {
  await createProgram().parseAsync();
} catch (error) {
  // The system's own message names the file and the cause.
  const aboutFile = error instanceof Error && "syscall" in error;
  if (!(error instanceof Refusal || error instanceof ServiceError || aboutFile)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
