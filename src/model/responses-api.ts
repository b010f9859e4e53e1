import type OpenAI from "openai";
import { z } from "zod";
import { ServiceError } from "../base/errors.ts";
import type { Limits } from "../base/limits.ts";
import { deadline } from "./client.ts";
import type { Answer, Message, Send } from "./exchange.ts";

const Item = z.object({
  type: z.string(),
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })).nullish(),
  call_id: z.string().nullish(),
  name: z.string().default(""),
  arguments: z.string().default("{}"),
});

const Response = z.object({
  status: z.string().nullish(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(Item),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      input_tokens_details: z.object({ cached_tokens: z.number().nullish() }).nullish(),
    })
    .nullish(),
});

export function responsesApi(client: OpenAI, model: string, limits: Limits): Send {
  return async ({ messages, tools }) => {
    const response = await client.responses.create(
      {
        model,
        input: messages.flatMap(toInput),
        tools: tools.map((tool) => ({ type: "function", ...tool, strict: false })),
        max_output_tokens: limits.outputTokens,
        // History is ours to trim, and the vendor need not keep a copy.
        store: false,
      },
      deadline(limits),
    );
    return toAnswer(Response.parse(response));
  };
}

function toInput(message: Message): OpenAI.Responses.ResponseInputItem[] {
  if (message.role === "tool") {
    return [{ type: "function_call_output", call_id: message.callId, output: message.text }];
  }
  const said = { role: message.role, content: message.text };
  if (message.role !== "assistant") return [said];
  const calls = message.calls.map(({ id, ...call }) => ({
    type: "function_call" as const,
    call_id: id,
    ...call,
  }));
  return message.text ? [said, ...calls] : calls;
}

function toAnswer({ status, incomplete_details, output, usage }: z.infer<typeof Response>): Answer {
  if (status === "failed") throw new ServiceError("The model service failed.", { final: false });
  const parts = output.filter((item) => item.type === "message").flatMap((item) => item.content ?? []);
  const refused =
    incomplete_details?.reason === "content_filter" || parts.some((part) => part.type === "refusal");
  const ending = status === "incomplete" ? "cut_off" : "complete";
  return {
    ending: refused ? "refused" : ending,
    text: parts.map((part) => part.text ?? "").join(""),
    calls: output
      .filter((item) => item.type === "function_call")
      .map((item) => ({ id: item.call_id ?? "", name: item.name, arguments: item.arguments })),
    ...(usage && {
      usage: {
        input: usage.input_tokens,
        output: usage.output_tokens,
        cached: usage.input_tokens_details?.cached_tokens ?? 0,
      },
    }),
  };
}
