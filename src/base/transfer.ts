import type { Limits } from "./limits.ts";

/** A file of tens of megabytes gets this many times as long as a call. */
const CALLS_PER_TRANSFER = 6;

/** The limits under which a file moves to or from Slack or Teams. */
export function forTransfer(limits: Limits): Limits {
  return { ...limits, platformSeconds: limits.platformSeconds * CALLS_PER_TRANSFER };
}

/** The body, or undefined as soon as it is known to be over `maxBytes`. */
export async function readUpTo(response: Response, maxBytes: number): Promise<Buffer | undefined> {
  if (Number(response.headers.get("content-length")) > maxBytes) {
    await response.body?.cancel();
    return undefined;
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
