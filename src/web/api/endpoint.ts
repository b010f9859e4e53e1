import type { Request } from "express";
import { z } from "zod";
import type { Caller } from "./caller.ts";
import { parseInput } from "./errors.ts";

/** One route. Its schemas check requests, type its answer, and make its part of the OpenAPI document. */
interface Spec<Query, Body, Answer> {
  name: string;
  summary: string;
  method?: "get" | "post";
  /** Under /api/v1, with `:name` for each parameter. */
  path: string;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  answer: z.ZodType<Answer>;
  run(caller: Caller, given: Given<Query, Body>): Promise<Answer>;
}

interface Given<Query, Body> {
  params: Request["params"];
  query: Query;
  body: Body;
  idempotencyKey?: string;
}

export interface Endpoint extends Omit<Spec<unknown, unknown, unknown>, "run"> {
  method: "get" | "post";
  /** A POST leaves a proposal that waits, so it is accepted rather than done. */
  status: 200 | 202;
  feed: boolean;
  call(caller: Caller, given: Given<unknown, unknown>): Promise<unknown>;
}

/** The answer of a feed. */
export const Csv = z.instanceof(Buffer<ArrayBufferLike>);

export function defineEndpoint<Answer, Query = never, Body = never>(
  spec: Spec<Query, Body, Answer>,
): Endpoint {
  const { run, method = "get", ...rest } = spec;
  const read = <T>(schema: z.ZodType<T> | undefined, given: unknown) => parseInput(schema ?? z.any(), given);
  return {
    ...rest,
    method,
    status: method === "post" ? 202 : 200,
    feed: spec.path.endsWith(".csv"),
    call: (caller, given) =>
      run(caller, { ...given, query: read(spec.query, given.query), body: read(spec.body, given.body) }),
  };
}
