import { fork } from "node:child_process";
import { extname } from "node:path";
import { Refusal, type RefusalDetails } from "../../base/errors.ts";
import { checkFileSize, isArchive } from "../grids/grid.ts";
import type { Reading, ReadRequest } from "./read-file.ts";
import type { Row } from "./rows.ts";

export type ReaderMessage =
  | { kind: "rows"; rows: Row[] }
  | { kind: "done"; rest: Omit<Reading, "rows"> }
  | { kind: "refused"; reason: string; details: RefusalDetails }
  | { kind: "failed"; message: string };

/** Enough for a file at the limits. A small file can still ask for more: one cell far out widens every row. */
const HEAP_MB = 900;
/** Text this short is read sooner than a process starts. */
const SMALL_TEXT_BYTES = 8192;
const TIMEOUT_MS = 600_000;

/** `readFile` in a process of its own, so that it can neither hold up the bot nor use up its memory. */
export async function readApart(request: ReadRequest): Promise<Reading> {
  const { bytes, limits } = request;
  checkFileSize(bytes.length, limits);
  if (bytes.length <= SMALL_TEXT_BYTES && !isArchive(bytes))
    return (await import("./read-file.ts")).readFile(request);
  const extension = extname(import.meta.url);
  const loader = extension === ".ts" ? ["--import", "tsx"] : [];
  const reader = fork(new URL(`./reader-process${extension}`, import.meta.url), {
    execArgv: [`--max-old-space-size=${HEAP_MB}`, ...loader],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    timeout: TIMEOUT_MS,
  });
  const rows: Row[] = [];
  return new Promise<Reading>((resolve, reject) => {
    reader.on("message", (message: ReaderMessage) => {
      if (message.kind === "rows") rows.push(...message.rows);
      else if (message.kind === "done") resolve({ ...message.rest, rows });
      else if (message.kind === "refused") reject(new Refusal(message.reason, message.details));
      else reject(new Error(`Reading the file failed: ${message.message}`));
    });
    reader.on("error", reject);
    reader.on("close", (code, signal) => {
      const tooLarge = new Refusal(
        "The file takes too much memory or time to read. Split it up, or save it as CSV.",
      );
      reject(signal ? tooLarge : new Error(`The file reader ended with code ${code}`));
    });
    reader.send(request);
  }).finally(() => reader.kill());
}
