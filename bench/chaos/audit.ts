import { isAboutTickets } from "./tickets.ts";
import { batchIn, isPending, PARTS, repliesIn, saysMoved, titleOf } from "./traffic.ts";

/** Compares what people were told with the exported register. Every count of `faults` must be 0. */
export function audit(threads, items) {
  const stored = new Map();
  for (const { title } of items) stored.set(title, (stored.get(title) ?? 0) + 1);
  const copies = ({ number }) => PARTS.map((part) => stored.get(titleOf(number, part)) ?? 0);

  const batches = threads.flatMap((thread) => thread.batches);
  const replies = threads.flatMap(repliesIn);
  const answered = new Set(replies.map(({ text }) => batchIn(text)));
  const asked = new Map(batches.map(({ number, visibility }) => [number, visibility]));
  const chats = [...new Set(threads.map(({ chat }) => chat))];
  const accountedFor = new Set(replies);
  const howMany = (list, test) => list.filter(test).length;
  const strays = chats
    .flatMap(({ messages }) => messages)
    .filter((message) => !accountedFor.has(message) && !saysMoved(message) && !isAboutTickets(message));
  for (const { text } of strays) console.error(`This answers nothing: ${text}`);
  for (const { thread, text } of replies.filter(isPending))
    console.error(`Still pending in ${thread}: ${text}`);
  return {
    faults: {
      "acknowledged approvals lost": howMany(batches, (one) => one.approved && copies(one).includes(0)),
      "written twice": howMany(batches, (one) => Math.max(...copies(one)) > 1),
      "half-written batches": howMany(batches, (one) => new Set(copies(one)).size > 1),
      "items whose visibility is not what was asked": howMany(
        items,
        ({ title, visibility }) => visibility !== asked.get(batchIn(title)),
      ),
      "acknowledged mentions unanswered": howMany(batches, (one) => one.asked && !answered.has(one.number)),
      "cards left pending": howMany(replies, isPending),
      "replies that do not say Saved": howMany(replies, ({ text }) => !text.startsWith("Saved")),
      "messages that answer nothing": strays.length,
      "threads out of order": howMany(threads, (thread) => !isInOrder(repliesIn(thread))),
      "proposals never approved": howMany(batches, (one) => !one.approved),
    },
    facts: {
      "approvals acknowledged": howMany(batches, (one) => one.approved),
      "items written": items.length,
      "items shared": howMany(items, ({ visibility }) => visibility === "shared"),
      "cards sent by direct message": howMany(replies, ({ onlyFor }) => onlyFor),
      "repeated replies": replies.length - answered.size,
    },
  };
}

/** Each reply is compared with those before it in the same place: the thread, or the direct message. */
function isInOrder(replies) {
  return replies.every(({ text, channel }, index) =>
    replies
      .slice(0, index)
      .every((earlier) => earlier.channel !== channel || batchIn(earlier.text) <= batchIn(text)),
  );
}
