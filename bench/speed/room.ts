import type { Posted, User } from "../../test/stand-ins/chat.ts";
import { startSlack } from "../../test/stand-ins/slack.ts";
import type { Request } from "./script.ts";
import { ASKER, TEAM } from "./tickets.ts";

const PATIENCE_MS = 60_000;

interface Heard {
  message: Posted;
  at: number;
}

export interface Exchange {
  message: Posted;
  /** From sending the event until Slack held the answer, and until the bot acknowledged the event. */
  ms: number;
  ackMs: number;
}

export type Room = Awaited<ReturnType<typeof openRoom>>;

/** A stand-in Slack with one channel, in which every answer is timed and checked. */
export async function openRoom() {
  const slack = await startSlack({ strict: false });
  const asker = slack.addUser(ASKER);
  const team = TEAM.map((name) => slack.addUser(name));
  const channel = slack.addChannel("benchmark", [asker, ...team]);

  // An answer can come before the acknowledgement that names its thread, so either side may be first.
  const heard = new Map<string | undefined, Heard[]>();
  const waiting = new Map<string | undefined, ((answer: Heard) => void)[]>();
  slack.onMessage((message) => {
    const answer = { message: { ...message }, at: performance.now() };
    const key = message.edits === 0 ? message.thread : editsOf(message);
    const waiter = waiting.get(key)?.shift();
    if (waiter) waiter(answer);
    else heard.set(key, [...(heard.get(key) ?? []), answer]);
  });

  async function nextIn(key?: string): Promise<Heard> {
    const early = heard.get(key)?.shift();
    if (early) return early;
    return new Promise((resolve, reject) => {
      waiting.set(key, [...(waiting.get(key) ?? []), resolve]);
      setTimeout(() => reject(new Error("No answer within a minute.")), PATIENCE_MS).unref();
    });
  }

  async function exchange(
    deliver: () => Promise<{ status: number; thread?: string }>,
    isRight: (message: Posted) => boolean,
    edited?: Posted,
  ): Promise<Exchange> {
    const start = performance.now();
    const { status, thread } = await deliver();
    const ackMs = performance.now() - start;
    if (status !== 200) throw new Error(`The bot answered HTTP ${status}.`);
    const { message, at } = await nextIn(edited ? editsOf(edited) : thread);
    if (!isRight(message)) throw new Error(`Not the expected answer: ${message.text}`);
    return { message, ms: at - start, ackMs };
  }

  return {
    slack,
    asker,
    team,
    channel,
    ask: ({ kind, text }: Request, user: User = asker, thread?: string) =>
      exchange(
        () => slack.say(user, channel, text, { thread }),
        kind === "list" || kind === "search" ? (message) => refsIn(message).length > 0 : isCard,
      ),
    approve: (card: Posted) =>
      exchange(
        () => slack.press(asker, card, "Approve"),
        ({ text }) => /^Saved I-\d+/.test(text),
        card,
      ),
  };
}

function editsOf({ id }: Posted): string {
  return `edits of ${id}`;
}

export function isCard({ buttons }: Posted): boolean {
  return buttons.some(({ label }) => label === "Approve");
}

/** The refs of a numbered list's rows. */
export function refsIn({ text }: Posted): string[] {
  return text.match(/(?<=^\d+\. \**)I-\d+/gm) ?? [];
}
