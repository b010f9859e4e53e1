import { existsSync } from "node:fs";
import { join } from "node:path";

/** Other people's files, which are not part of the project. Tests that need them skip without them. */
export function publicData(...parts) {
  const path = process.env.QRI_TEST_DATA && join(process.env.QRI_TEST_DATA, ...parts);
  if (path && existsSync(path)) return path;
  console.warn(`Skipping tests of ${parts.join("/")}: QRI_TEST_DATA names no folder that holds it.`);
  return undefined;
}
