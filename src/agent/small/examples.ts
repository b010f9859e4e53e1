import type { Call } from "../contract.ts";

/** A message, and the calls or words that answer it. Arguments go in the order of their schema. */
export type Example = [said: string, answer: Call[] | string];

const call = (name: string) => (args: Call["args"]) => ({ name, args });
const search = call("search_qris");
const get = call("get_qri");
const create = call("create_qris");
const update = call("update_qris");
const command = call("run_command");

/** For a message that names an item, or points at one. */
export const ABOUT_AN_ITEM: Example[] = [
  ["where are we with q8", [get({ ref: "Q-8" })]],
  ["hand r21 over to omar", [update({ ref: "R-21", owner: "omar" })]],
  [
    "i17 done, we swapped the cable",
    [update({ ref: "I-17", status: "resolved", response: "we swapped the cable" })],
  ],
  ["i30 can wait until 5 june, low", [update({ ref: "I-30", priority: "low", due: "5 june" })]],
  ["fyi on r14: the council rang back", [update({ ref: "R-14", note: "the council rang back" })]],
  ["explain i25", [get({ ref: "I-25" })]],
  ["q2 they want it in blue", [update({ ref: "Q-2", response: "they want it in blue" })]],
  [
    "close r5, and log an issue that the van broke down",
    [update({ ref: "R-5", status: "closed" }), create({ type: "issue", title: "The van broke down" })],
  ],
  ["looked at r18, same as before", [update({ ref: "R-18", reviewed: true })]],
  ["that one should be medium", [update({ ref: "it", priority: "medium" })]],
];

export const ABOUT_THE_REGISTER: Example[] = [
  ["list omar's open risks", [search({ type: "risk", status: "open", involving: "omar" })]],
  [
    "risk - the crane might not be free in august",
    [create({ type: "risk", title: "The crane might not be free in August" })],
  ],
  ["seen anything on parking?", [search({ text: "parking" })]],
  [
    "log a medium issue, roof is leaking, priya to sort by next tues",
    [
      create({
        type: "issue",
        title: "Roof is leaking",
        priority: "medium",
        owner: "priya",
        due: "next tues",
      }),
    ],
  ],
  ["do any issues mention asbestos", [search({ type: "issue", text: "asbestos" })]],
  ["q about the lease, can we sublet", [create({ type: "question", title: "Can we sublet?" })]],
  ["send me an excel copy", [command({ command: "export" })]],
  [
    "which critical questions are late",
    [search({ type: "question", priority: ["critical"], due: "overdue" })],
  ],
  ["cheers", "You're welcome."],
  [
    "ask omar whether we need a permit",
    [create({ type: "question", title: "Do we need a permit?", assignee: "omar" })],
  ],
  ["I need a summary for the board", [command({ command: "report" })]],
  ["what moved since monday", [search({ changed_since: "monday" })]],
];
