import { z } from "zod";
import { mapValues } from "../../base/records.ts";
import type { Message, ToolDefinition } from "../../model/exchange.ts";
import { callId } from "../history.ts";
import { mayWrite } from "../tools/arguments.ts";
import { definition, TOOLS } from "../tools/offer.ts";
import type { Caller } from "../tools/tool.ts";
import { ABOUT_AN_ITEM, ABOUT_THE_REGISTER, type Example } from "./examples.ts";

/** What precedes the conversation: the same objects every time, so that they are cached and counted once. */
interface Briefing {
  tools: ToolDefinition[];
  opening: Message[];
}

const RULES: Message = {
  role: "system",
  text:
    "You keep a project's register of questions, risks and issues. Turn each message into a tool call. " +
    "Copy values from the message and leave out every other argument. Never say that anything is saved.",
};

const READING = ["search_qris", "get_qri", "list_team", "run_command"];
const TOPICS = {
  item: { tools: ["get_qri", "create_qris", "update_qris"], examples: ABOUT_AN_ITEM },
  register: {
    tools: ["search_qris", "list_team", "create_qris", "run_command"],
    examples: ABOUT_THE_REGISTER,
  },
};
export type Topic = keyof typeof TOPICS;

/** A small model fills in every argument that it is shown, so it is shown only the common ones. */
const UNLISTED = ["show", "more", "sort", "strategy", "note_visibility", "description"];
const UNLISTED_BY_TOOL: Record<string, string[]> = {
  search_qris: ["owner", "assignee", "section"],
  create_qris: ["status", "note", "links", "response", "likelihood", "impact", "section", "visibility"],
};

const Wrapped = z.object({
  properties: z.union([
    z.object({ items: z.object({ items: z.looseObject({}) }) }).transform(({ items }) => items.items),
    z.object({ changes: z.object({ items: z.looseObject({}) }) }).transform(({ changes }) => changes.items),
  ]),
});

const BRIEFINGS = mapValues(TOPICS, ({ tools, examples }) => ({
  writer: briefing(tools, examples),
  reader: briefing(
    tools.filter((name) => READING.includes(name)),
    examples,
  ),
}));

export function smallBriefing(caller: Caller, topic: Topic): Briefing {
  return BRIEFINGS[topic][mayWrite(caller) ? "writer" : "reader"];
}

function briefing(names: string[], examples: Example[]): Briefing {
  const tools = TOOLS.filter(({ name }) => names.includes(name)).map((tool) => {
    const full = definition(tool, [...UNLISTED, ...(UNLISTED_BY_TOOL[tool.name] ?? [])]);
    // One item a call: a batch's brackets are one more thing to get wrong.
    const parameters = Wrapped.safeParse(full.parameters).data?.properties ?? full.parameters;
    return { ...full, description: full.description.replace(/\. .*/, "."), parameters };
  });
  const usable = examples.filter(
    ([, answer]) => typeof answer === "string" || answer.every(({ name }) => names.includes(name)),
  );
  return { tools, opening: [RULES, ...usable.flatMap(asMessages)] };
}

function asMessages([said, answer]: Example, index: number): Message[] {
  const asked: Message = { role: "user", text: said };
  if (typeof answer === "string") return [asked, { role: "assistant", text: answer, calls: [] }];
  const calls = answer.map(({ name, args }, position) => ({
    id: callId("e", index * 10 + position),
    name,
    arguments: JSON.stringify(args),
  }));
  const results = calls.map(({ id }): Message => ({ role: "tool", callId: id, text: "ok" }));
  return [asked, { role: "assistant", text: "", calls }, ...results];
}
