// The program that read-apart.ts starts: it takes one request, sends the rows back in parts, and ends.
import { describeError, Refusal } from "../../base/errors.ts";
import { inBatches } from "../../base/records.ts";
import type { ReaderMessage } from "./read-apart.ts";
import { type ReadRequest, readFile } from "./read-file.ts";

const ROWS_IN_A_MESSAGE = 1000;

function send(message: ReaderMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

process.once("message", async (request: ReadRequest): Promise<unknown> => {
  try {
    const { rows, ...rest } = await readFile(request);
    for (const part of inBatches(rows, ROWS_IN_A_MESSAGE)) await send({ kind: "rows", rows: part });
    return send({ kind: "done", rest });
  } catch (error) {
    if (!(error instanceof Refusal)) return send({ kind: "failed", message: describeError(error) });
    const { reason, code, field, remedy } = error;
    return send({ kind: "refused", reason, details: { code, field, remedy } });
  }
});
