#!/usr/bin/env node
import { Refusal, ServiceError } from "../base/errors.ts";
import { createProgram } from "./program.ts";

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof Refusal || error instanceof ServiceError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
