import { batchIn, isPending, PARTS, repliesIn, titleOf } from "./traffic.ts";

/** Compares what people were told with the exported register. Every count of `faults` must be 0. */
export function audit(threads, items) {
  const stored = new Map();
  for (const { title } of items) stored.set(title, (stored.get(title) ?? 0) + 1);
  const copies = ({ number }) => PARTS.map((part) => stored.get(titleOf(number, part)) ?? 0);

  const batches = threads.flatMap((thread) => thread.batches);
  const replies = threads.flatMap(repliesIn);
  const answered = new Set(replies.map(({ text }) => batchIn(text)));
  const howMany = (list, test) => list.filter(test).length;
  return {
    faults: {
      "acknowledged approvals lost": howMany(batches, (one) => one.approved && copies(one).includes(0)),
      "written twice": howMany(batches, (one) => Math.max(...copies(one)) > 1),
      "half-written batches": howMany(batches, (one) => new Set(copies(one)).size > 1),
      "acknowledged mentions unanswered": howMany(batches, (one) => one.asked && !answered.has(one.number)),
      "cards left pending": howMany(replies, isPending),
      "replies that do not say Saved": howMany(replies, ({ text }) => !text.startsWith("Saved")),
      "threads out of order": howMany(threads, (thread) => !isInOrder(repliesIn(thread))),
      "proposals never approved": howMany(batches, (one) => !one.approved),
    },
    facts: {
      "approvals acknowledged": howMany(batches, (one) => one.approved),
      "items written": items.length,
      "repeated replies": replies.length - answered.size,
    },
  };
}

function isInOrder(replies) {
  const numbers = replies.map(({ text }) => batchIn(text));
  return numbers.every((number, index) => index === 0 || number >= numbers[index - 1]);
}
