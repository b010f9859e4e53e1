// Does import grow linearly, in bounded memory? Usage: tsx bench/import/main.ts [URL of a scratch PostgreSQL]
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { makeRegister } from "./register.ts";

const SIZES = [5000, 50_000];
const MOST_TIMES_AS_LONG = 12;
const MOST_MB = 1500;
const SAMPLE_MS = 100;

const [url = ""] = process.argv.slice(2);
const scratch = await mkdtemp(join(tmpdir(), "qri-bench-"));

/** A process with its descendants, the file's reader among them. Linux only. */
async function residentMb(pid: number | string): Promise<number> {
  const read = (name: string) => readFile(`/proc/${pid}/${name}`, "utf8").catch(() => "");
  const own = Number(/VmRSS:\s*(\d+)/.exec(await read("status"))?.[1] ?? 0) / 1024;
  const children = (await read(`task/${pid}/children`)).split(" ").filter(Boolean);
  return (await Promise.all(children.map(residentMb))).reduce((sum, more) => sum + more, own);
}

async function measure(format: string, rows: number) {
  const file = join(scratch, `${rows}.${format}`);
  const bytes = await makeRegister(format, rows);
  await writeFile(file, bytes);
  const script = fileURLToPath(new URL("one-import.ts", import.meta.url));
  const run = promisify(execFile)(process.execPath, ["--import", "tsx", script, file, `${file}-data`, url]);
  let peak = 0;
  const sampler = setInterval(async () => {
    const now = await residentMb(run.child.pid ?? 0);
    peak = Math.max(peak, now);
  }, SAMPLE_MS);
  const { created, seconds, stallMs } = JSON.parse((await run.finally(() => clearInterval(sampler))).stdout);
  if (created !== rows) throw new Error(`${rows} rows made ${created} items`);
  if (peak === 0) throw new Error("Memory could not be measured: this needs Linux's /proc");
  const fileMb = Number((bytes.length / 2 ** 20).toFixed(1));
  return {
    format,
    rows,
    fileMb,
    seconds: Number(seconds.toFixed(1)),
    peakMb: Math.round(peak),
    stallMs: Math.round(stallMs),
  };
}

try {
  for (const format of ["csv", "xlsx"]) {
    const [small, large] = [await measure(format, SIZES[0]), await measure(format, SIZES[1])];
    const ratio = large.seconds / small.seconds;
    const passed = ratio <= MOST_TIMES_AS_LONG && large.peakMb < MOST_MB;
    console.table([small, large]);
    console.log(
      `${format}: ${ratio.toFixed(1)} times as long, ${large.peakMb} MB: ${passed ? "within" : "OUTSIDE"} bounds`,
    );
    if (!passed) process.exitCode = 1;
  }
} finally {
  await rm(scratch, { recursive: true });
}
