import { z } from "zod";
import { retryAfterMs, ServiceError } from "../base/errors.ts";
import type { Limits } from "../base/limits.ts";

/** Statuses below 500 that a later try can cure. A 401 does with a fresh token. */
const PASSING = [401, 408, 409, 412, 429];

/** Only the code is kept of an error's body, since its message can quote what was sent. */
const Code = z.string().regex(/^\w{1,60}$/);
const ErrorBody = z.object({
  error: z.union([Code, z.object({ code: Code }).transform(({ code }) => code)]),
});

/** One request, with a time-out that covers the body too. A redirect is returned, never followed. */
export async function requestOnce<T>(
  url: string,
  init: RequestInit,
  limits: Limits,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const signal = AbortSignal.timeout(limits.platformSeconds * 1000);
  try {
    return await read(await fetch(url, { ...init, redirect: "manual", signal }));
  } catch (error) {
    if (signal.aborted) {
      throw new ServiceError(`Teams did not answer within ${limits.platformSeconds} s`, { final: false });
    }
    // This is how fetch reports a connection that failed or broke.
    if (error instanceof TypeError) throw new ServiceError("Teams could not be reached", { final: false });
    throw error;
  }
}

/** The body of a successful response. */
export async function readText(response: Response): Promise<string> {
  if (!response.ok) throw await failureOf(response);
  return response.text();
}

export async function failureOf(response: Response, passing = PASSING): Promise<ServiceError> {
  const { status, headers } = response;
  const code = ErrorBody.safeParse(await response.json().catch(() => undefined)).data?.error;
  return new ServiceError(`Teams answered ${status}${code ? ` ${code}` : ""}`, {
    final: status < 500 && !passing.includes(status),
    retryAfterMs: retryAfterMs(status, Number(headers.get("retry-after"))),
  });
}

export function parseBody<T>(schema: z.ZodType<T>, body: string): T {
  try {
    return schema.parse(JSON.parse(body));
  } catch {
    throw new ServiceError("Teams gave an answer of an unknown shape", { final: false });
  }
}
