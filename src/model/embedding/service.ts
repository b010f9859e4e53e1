import OpenAI, { APIConnectionTimeoutError, APIError } from "openai";
import { z } from "zod";
import { ServiceError } from "../../base/errors.ts";
import type { Limits } from "../../base/limits.ts";
import { inBatches } from "../../base/records.ts";
import { maskText } from "../masking.ts";
import { type Purpose, TextRefused, type Vector, type VectorSource } from "./source.ts";

/** Well inside OpenAI's 300,000 tokens a call in any script, and small enough for self-hosted servers. */
const TEXTS_PER_CALL = 32;
/** Past this, a search is better answered by keywords alone. */
const SEARCH_SECONDS = 5;

const Answer = z.object({
  data: z.array(z.object({ index: z.number().optional(), embedding: z.array(z.number()) })),
});

/** An OpenAI-compatible `/embeddings` service. It sees masked text only. */
export function openService(
  settings: { model: string; apiKey?: string; baseUrl?: string },
  limits: Limits,
): VectorSource {
  const stop = new AbortController();
  const client = new OpenAI({
    // The SDK insists on a key, which a self-hosted server may not want.
    apiKey: settings.apiKey ?? "none",
    baseURL: settings.baseUrl ?? "https://api.openai.com/v1",
    logLevel: "off",
  });

  async function call(texts: string[], purpose: Purpose): Promise<Vector[]> {
    const patience =
      purpose === "search"
        ? { timeout: Math.min(limits.modelSeconds, SEARCH_SECONDS) * 1000, maxRetries: 0 }
        : { timeout: limits.modelSeconds * 1000, maxRetries: 2 };
    const answer = await client.embeddings
      .create(
        // By default the SDK asks for base64, and garbles the numbers of a server that ignores that.
        { model: settings.model, input: texts.map(maskText), encoding_format: "float" },
        // The SDK's own timeout ends when the headers arrive, and a body can stall too.
        { ...patience, signal: AbortSignal.any([stop.signal, deadline(patience)]) },
      )
      .catch((error: unknown) => Promise.reject(explain(error)));
    const parsed = Answer.safeParse(answer);
    if (!parsed.success) throw new ServiceError("The embedding service sent no vectors.", { final: true });
    return parsed.data.data
      .sort((one, other) => (one.index ?? 0) - (other.index ?? 0))
      .map(({ embedding }) => embedding);
  }

  return {
    async embed(texts, purpose) {
      const vectors: Vector[] = [];
      for (const batch of inBatches(texts, TEXTS_PER_CALL)) vectors.push(...(await call(batch, purpose)));
      return vectors;
    },
    async close() {
      stop.abort();
    },
  };
}

function deadline({ timeout, maxRetries }: { timeout: number; maxRetries: number }): AbortSignal {
  return AbortSignal.timeout(timeout * (maxRetries + 1) + 1000);
}

/** The service's own message can quote the text or the key, so only the status is passed on. */
function explain(error: unknown): ServiceError {
  const status: unknown = error instanceof APIError ? error.status : undefined;
  if (typeof status !== "number") {
    const fault = error instanceof APIConnectionTimeoutError ? "did not answer in time" : "cannot be reached";
    return new ServiceError(`The embedding service ${fault}.`, { final: false });
  }
  if (status === 400 || status === 413 || status === 422) {
    return new TextRefused(`The embedding service refused a text (HTTP ${status}).`, { final: true });
  }
  const causes: Record<number, string> = {
    401: "refused the API key",
    403: "refused the API key",
    404: "does not know the model",
    429: "is over its rate limit or out of credit",
  };
  const message = `The embedding service ${causes[status] ?? "failed"} (HTTP ${status}).`;
  return new ServiceError(message, { final: status < 500 && status !== 429 });
}
