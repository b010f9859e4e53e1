// What people ask, and what the scripted model makes of it. Both bots get the same tool calls.
import { call, says } from "../../test/stand-ins/model.ts";
import type { Ticket } from "./tickets.ts";

export interface Request {
  kind: "list" | "search" | "create" | "update";
  text: string;
  step: ReturnType<typeof call>;
}

const list = (text: string, filter: object): Request => ({
  kind: "list",
  text,
  step: call("search_qris", filter),
});

export const OPEN_ISSUES = list("show me all open issues", { type: "issue", status: "open" });
export const OWN_LIST = list("what is on my plate?", { status: "open", involving: "me" });
export const EVERYTHING = list("show me everything", {});

const LISTS = [
  OPEN_ISSUES,
  list("which urgent issues are open?", { type: "issue", status: "open", priority: ["high", "critical"] }),
  list("what does Tess have open?", { status: "open", involving: "Tess" }),
  list("show me the closed issues", { type: "issue", status: "closed" }),
];
const ROUNDS = 24;

/** Rounds of a list, a text search, a create and an update. The first four are the mixed conversation. */
export function mixedRequests(tickets: Ticket[]): Request[] {
  return Array.from({ length: ROUNDS }, (_, round): Request[] => {
    const number = 1 + Math.floor((round * tickets.length) / ROUNDS);
    const text = longestWords(tickets[number - 1]?.title ?? "");
    const [ref, note] = [`I-${number}`, "Seen again in the weekly build"];
    const item = { type: "issue", title: `Customer reports a fault with ${text}`, priority: "high" };
    return [
      LISTS[round % LISTS.length] ?? OPEN_ISSUES,
      { kind: "search", text: `anything about ${text}?`, step: call("search_qris", { text }) },
      {
        kind: "create",
        text: `log a high issue: ${item.title}.`,
        step: call("create_qris", { items: [item] }),
      },
      {
        kind: "update",
        text: `make ${ref} critical and note: ${note}.`,
        step: call("update_qris", { changes: [{ ref, priority: "critical", note }] }),
      },
    ];
  }).flat();
}

function longestWords(title: string): string {
  const words = title.toLowerCase().match(/[a-z]+/g) ?? [];
  return words
    .sort((one, other) => other.length - one.length)
    .slice(0, 2)
    .join(" ");
}

/** A message gets its tool call. A tool's result gets the shortest answer that shows what qri-bot shows. */
export function responder(requests: Request[]) {
  return ({ messages }: { messages: { role: string; text: string }[] }) => {
    const { role, text = "" } = messages.at(-1) ?? {};
    if (role !== "tool") return requests.find((request) => text.includes(request.text))?.step;
    const { saved, rows, total } = JSON.parse(text);
    if (saved) return says(`Saved ${saved.join(", ")}.`);
    const lines = rows.slice(0, 10).map(({ ref, title, status, priority, owner }, index: number) => {
      return `${index + 1}. **${ref}** ${title} (${status}, ${priority}, ${owner})`;
    });
    return says([`${lines.length} of ${total}:`, ...lines].join("\n"));
  };
}
