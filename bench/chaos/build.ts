import { execFile } from "node:child_process";
import { cp, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const GUARD = "status: move.from,";

/** Builds the package into the scratch folder, and returns the path of its command. */
export async function buildCopy(scratch) {
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  await promisify(execFile)(tsc, ["--noCheck", "--outDir", join(scratch, "dist")], { cwd: ROOT });
  const { files, bin } = JSON.parse(await readFile(join(ROOT, "package.json"), "utf8"));
  for (const path of ["package.json", ...files.filter((path) => path !== "dist")])
    await cp(join(ROOT, path), join(scratch, path), { recursive: true });
  await symlink(join(ROOT, "node_modules"), join(scratch, "node_modules"));
  return join(scratch, bin.qri);
}

/** In the copy only: lets a proposal move to a status whatever status it has. */
export async function breakGuard(scratch) {
  const file = join(scratch, "dist/proposals/proposal.js");
  const source = await readFile(file, "utf8");
  if (!source.includes(GUARD)) throw new Error(`"${GUARD}" is no longer in moveProposal.`);
  await writeFile(file, source.replace(GUARD, ""));
}
