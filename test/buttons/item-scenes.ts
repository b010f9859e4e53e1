// An item's card, lists, and the cards that wait for approval.
import { expect } from "vitest";
import { labels } from "../support/conversation.ts";
import {
  EDITORS,
  givesFile,
  hasRole,
  MANAGER,
  movesTo,
  NOTES,
  OPENS,
  RAISES,
  RESCORES,
  SCORED,
  TRIAGE,
} from "./world.ts";

const PLAIN_MOVES =
  "Done Confirmed Disproved Met Missed Reached Superseded Approved Rejected Implemented Void";
const ON_AN_ITEM = {
  ...TRIAGE,
  ...Object.fromEntries(PLAIN_MOVES.split(" ").map((label) => [label, movesTo(label.toLowerCase())])),
  More: { keeps: true, check: ({ card }) => expect(labels(card).length).toBeGreaterThan(4) },
  Edit: { fill: { Title: "Renamed" }, item: { title: "Renamed" } },
  Correct: { fill: { Title: "Renamed" }, item: { title: "Renamed" } },
  "Add note": NOTES,
  Download: givesFile(/plan\.pdf/),
  Rescore: RESCORES,
  Start: movesTo("in_progress"),
  "Start mitigating": movesTo("mitigating"),
  "It occurred": movesTo("occurred"),
  Close: movesTo("closed"),
  Withdraw: movesTo("void"),
  Reopen: movesTo("open"),
  Answer: { fill: { Answer: "Yes" }, item: { status: "answered", response: "Yes" } },
  "Correct answer": { fill: { Answer: "No" }, item: { response: "No" } },
  "Withdraw answer": { approve: true, item: { status: "open", response: null } },
  Resolve: { fill: { Resolution: "Restarted" }, item: { status: "resolved" } },
  Decide: { fill: {}, item: ({ who }) => ({ status: "decided", decider: { name: who.name } }) },
  "Add action": RAISES,
  "Record as decision": { approve: true, says: /Saved D-/ },
  "Record as lesson": { approve: true, says: /Saved L-/ },
  Share: { approve: true, item: { visibility: "shared" } },
  Unshare: { approve: true, item: { visibility: "internal" } },
  "Share note *": { approve: true, says: /Saved.*becomes shared/s },
  "Unshare note *": { approve: true, says: /Saved.*becomes internal/s },
  "Put to Spence": { approve: true, says: /asks you to decide/ },
  "Ask Spence to confirm": { approve: true, says: /has it on record that you accept/ },
};

/** A card offers only the types that the project uses. */
const putTypesInUse = ({ seed }) => seed({ "A-1": {}, "D-1": {}, "L-1": {} });

function itemCard(make) {
  return {
    group: "item",
    buttons: ON_AN_ITEM,
    async show(world) {
      if (world.n === 100) await putTypesInUse(world);
      world.card = await world.ask(await make(world));
      expect.soft(labels(world.card).filter((label) => label !== "Download").length).toBeLessThanOrEqual(4);
      return world.card;
    },
  };
}
const cardOf = (prefix, values) => itemCard(({ add }) => add(prefix, values));
const notes = ["internal", "shared"].map((visibility) => ({ text: `Kept ${visibility}`, visibility }));

const CANCELS = { Cancel: { says: /^\s*Cancelled/ } };
const SAVES = { "Approve*": { says: /^\s*Saved/m }, ...CANCELS };
const EDITS = { fill: { Title: "Renamed" }, says: /Renamed/ };
const waiting = (roles, show, buttons) => ({
  group: "waiting",
  roles,
  show,
  buttons: { ...SAVES, "Edit*": EDITS, ...buttons },
});
const several = async ({ seed, n }, size) => {
  const refs = Array.from({ length: size }, (_, index) => `I-${n + index}`);
  await seed(
    Object.fromEntries(
      refs.map((ref, index) => [
        ref,
        { title: ref, visibility: "shared", priority: index % 2 ? "low" : "high" },
      ]),
    ),
  );
  return refs;
};

export const ITEM_SCENES = {
  "a risk": cardOf("R", { ...SCORED, notes }),
  "an internal issue": cardOf("I", { visibility: "internal", assignee: null }),
  "an issue": cardOf("I"),
  "a resolved issue": cardOf("I", { status: "resolved", response: "Restarted", assignee: null }),
  "a client's issue": itemCard(({ raiseAsClient }) => raiseAsClient()),
  "an issue with a file": itemCard(async ({ add, ask, follow, pam, team }) => {
    const ref = await add("I");
    const files = [{ name: "plan.pdf", bytes: Buffer.from("%PDF plan") }];
    await follow(
      await ask(`attach this to ${ref} and share it`, pam, team, { files }),
      "Approve and share",
      pam,
    );
    return ref;
  }),
  "a question": cardOf("Q"),
  "an answered question": cardOf("Q", { status: "answered", response: "Yes" }),
  "an action": cardOf("A"),
  "a proposed decision": cardOf("D"),
  "a decision": cardOf("D", { status: "decided" }),
  "an assumption": cardOf("AS"),
  "a dependency": cardOf("DP"),
  "a milestone": cardOf("M"),
  "a lesson": cardOf("L"),
  "a change request": itemCard(({ add, spence }) => add("CR", { decider: spence.person })),
  "an approved change request": cardOf("CR", { status: "approved" }),
  "a risk that someone is said to accept": itemCard(({ add, spence, pam }) =>
    add("R", { strategy: "accept", acceptedBy: spence.person, acceptanceReporter: pam.person }),
  ),

  "a long list": {
    async show(world) {
      if (world.n === 100) await several(world, 12);
      return world.ask("open issues");
    },
    buttons: {
      Open: OPENS,
      "All * as a file": givesFile(/\.xlsx$/),
      "* (*)": { keeps: true, says: /: 6 in all/ },
    },
  },
  "which type to raise": {
    roles: [...EDITORS, "client"],
    show: ({ ask }) => ask("new"),
    buttons: { "New *": RAISES },
  },
  "words that were not understood": {
    roles: ["member", "client"],
    show: ({ ask }) => ask("tell me a joke"),
    buttons: { "Log this": { ...RAISES, fill: { ...RAISES.fill, Type: "Issue" } } },
  },
  "a name that two people have": {
    roles: MANAGER,
    async show({ add, ask, bot, join, n }) {
      if (n === 100) for (const name of ["Sam Ash", "Sam Oak"]) await join(bot.chat.addUser(name), "member");
      return ask(`assign ${await add("I")} to Sam`);
    },
    buttons: { "Sam *": { approve: true, item: { assignee: { name: "Sam Ash" } } } },
  },
  "words that fit two items": {
    roles: ["member"],
    async show({ seed, ask, devon }) {
      await seed({
        "I-1": { title: "Printer jams", owner: devon },
        "I-2": { title: "Printer is offline", owner: devon },
      });
      return ask("close the printer issue");
    },
    buttons: { "I-*": { approve: true, says: /Saved I-[12].*closed/s } },
  },

  "a new item's card": waiting([...EDITORS, "client"], ({ ask, n }) => ask(`issue: Lift ${n} is stuck`)),
  "a saved card": {
    roles: [...EDITORS, "client"],
    show: ({ save, who, place }) => save("issue: The lift is stuck", who, place),
    buttons: { "Open *": OPENS },
  },
  "a card of many changes": waiting(
    MANAGER,
    async (world) => world.ask(`close ${(await several(world, 9)).join(", ")}`),
    {
      Drop: {
        approve: true,
        says: /Saved/,
        check: async ({ item, n }) => expect((await item(`I-${n}`)).status).toBe("open"),
      },
      "Show the rest": { keeps: true, says: /I-\d+08/ },
      "Edit a line": { keeps: true, says: /Which line/ },
    },
  ),
  "meeting notes with a doubtful line": waiting(
    ["member"],
    ({ ask }) =>
      ask(
        "# Fete committee\n## Updates\n- Photos are on the shared drive\n- The tea urn may need replacing\n## Action items\n- Order the bunting\n- Book the hall",
      ),
    {
      Add: { approve: true, says: /Saved A-\d+, A-\d+ and R-\d+/ },
      Drop: { approve: true, says: /Saved A-\d+\n.*Book the hall/s },
    },
  ),
  "a reply that may answer a question": waiting(
    MANAGER,
    async ({ add, bot, who, place }) => {
      const { thread } = await bot.say(who, place, await add("Q"));
      return (await bot.say(who, place, "we do, it's in the contract", { thread })).reply;
    },
    {
      "Make it the answer": {
        approve: true,
        item: { status: "answered", response: "we do, it's in the contract" },
      },
    },
  ),
  "a card for a viewer": {
    ...waiting(MANAGER, async ({ add, ask }) => ask(`assign ${await add("I")} to Spence`), {
      "Make Spence a member": { check: hasRole("Spence", "member") },
    }),
  },
  "a card for a client who cannot see it": waiting(
    MANAGER,
    async ({ add, ask }) =>
      ask(`assign ${await add("I", { visibility: "internal", assignee: null })} to Cleo`),
    { "Share it too": { approve: true, item: { visibility: "shared", assignee: { name: "Cleo" } } } },
  ),
  "a card that disproves an assumption": waiting(
    EDITORS,
    async ({ add, ask, follow }) => follow(await ask(await add("AS")), "Disproved"),
    { "Raise a risk instead": { approve: true, says: /Saved AS-\d+ and R-/ } },
  ),
  "a card that ends an item with an open action": waiting(
    EDITORS,
    async ({ add, ask, fill, seed, n }) => {
      await seed({ [`A-${n}`]: {} });
      const ref = await add("I");
      await fill(await ask(ref), "Add action", { Title: "Ring them" });
      return ask(`close ${ref}`);
    },
    {
      "Mark it done": { approve: true, says: /Saved I-\d+ and A-.*→ done/s },
      "Close it too": { approve: true, says: /Saved I-\d+ and A-.*→ closed.*→ closed/s },
    },
  ),
};
