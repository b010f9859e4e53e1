// Code reads the structure of lists and meeting notes. The notes here are sample data.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PLATFORMS } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { startReading } from "./reading.ts";

const MINUTES = `notes from today:
# Weekly meeting
Present: Pam, Tess, Lex
## Updates
- The stall rota went out on Monday
- Photos are on the shared drive
- The tea urn may need replacing
## Action items
- [ ] Order the bunting (@Tess)
- [x] Book the hall
- Ring the council about parking -- Lex
## Biggest risks
- Rain on the day`;

const gist = (changes) => changes.map(({ type, title, owner }) => `${type}: ${title} (${owner})`);
const risks = (size) =>
  Array.from({ length: size }, (_, at) => `- Vendor API ${at + 1} may not be ready for SIT - Devon - 4x5`);

describe.each(PLATFORMS)("on %s", async (platform) => {
  const { bot, atlas, say } = await startReading({ platform });

  test("minutes give their records, offer a doubtful line apart, and save only what is on the card", async () => {
    const { changes, reply } = await say(MINUTES);
    expect(gist(changes)).toEqual([
      "action: Order the bunting (Tess)",
      "action: Ring the council about parking (Lex)",
      "risk: Rain on the day (Pam)",
    ]);
    expect(reply.text).toMatch(/Not included.*a\. Risk: The tea urn may need replacing/s);
    const added = (await bot.press(atlas.pam, reply, "Add")).reply;
    await bot.press(atlas.pam, added, "Approve");
    expect(added.text).toContain("Saved A-1, A-2, R-5 and R-6");
  });

  test("a long list is shown whole, and any line can be edited", async () => {
    const { changes, text, replies } = await say(risks(25).join("\n"));
    expect(changes).toEqual(
      Array(25).fill(expect.objectContaining({ owner: "Devon", likelihood: 4, impact: 5 })),
    );
    expect(text).toContain("25. Risk: Vendor API 25 may");
    const picker = await bot.press(atlas.pam, replies.at(-1), "Edit a line");
    const { form } = await bot.press(atlas.pam, picker.reply, "Edit");
    const edited = await form.submit({ Title: "The first API may be late" });
    expect(edited.text).toMatch(/1\. Risk: The first API may be late.*25\. Risk/s);
    expect(bot.chat.refused).toEqual([]);
  });
});

describe("structure", async () => {
  const { bot, atlas, say, proposed } = await startReading();

  test("unknown owners are asked about once, and words that are no name not at all", async () => {
    const { text } = await say(
      "Actions:\n- Zebedee to cut the keys\n- Xavier to oil the lock\n- @everyone should read the plan",
    );
    expect(text).toContain(`I can't place "Zebedee" and "Xavier" on the team, so 2 lines have no owner`);
    expect(text).not.toContain("I don't know");
  });

  test.each([
    "- (**Zed Ash**): README changes for both repositories",
    "- Zed: reviews, landing page for phones",
    "- @zedash is carrying on with the parser",
    "- Zed asked about the lease and will look into it further",
    "### Zed + Xan\n- Put up the posters",
  ])("a task of someone who is not on the team is not the asker's: %s", async (line) => {
    const { changes, text } = await say(
      `notes from today:\n## Action items\n${line}\n## Next steps\n- Tess to book the van`,
    );
    expect(changes.map(({ owner }) => owner)).toEqual([null, "Tess"]);
    expect(text).toMatch(/"@?Zed/i);
  });

  test("a title does not stop at 'during'", async () => {
    const changes = await proposed(
      "Actions:\n- Tess to book the van\n- A plan will be made by the leads during this week.",
    );
    expect(changes[1].title).toBe("A plan will be made by the leads during this week");
  });

  test("finished work is not even offered", async () => {
    const { text } = await say(
      "## Notes\n- Tweaked the diagrams to reflect the new accounts\n- Held a scrum meeting to assign tasks\n- Tess to book the van",
    );
    expect(text).toContain("Book the van");
    expect(text).not.toContain("Not included");
  });

  test("a lead-in that ends in a type gives that type to each bullet", async () => {
    const { changes } = await say(
      "Today's haul, all issues:\n- odd dates\n- wrong total\n- Tess can't log in",
    );
    expect(changes.map(({ type }) => type)).toEqual(["issue", "issue", "issue"]);
  });

  test("a list of N labelled lines gives N items, of the types that it states", async () => {
    const oneOf = (...words) => fc.constantFrom(...words);
    const line = fc.record({
      label: oneOf(
        ["Risk", "risk"],
        ["AI", "action"],
        ["issue", "issue"],
        ["Agreed", "decision"],
        ["RESOLVED", "decision"],
        ["**Question**", "question"],
      ),
      words: oneOf(
        "refund scope unclear",
        "loss of data, trust and revenue",
        "we will not use v2.1",
        "close the old site and so on",
      ),
      tail: oneOf("", ", Devon", " - Tess", " (@Lex)"),
    });
    const list = fc.tuple(oneOf("", "- ", "• ", "1. "), fc.array(line, { minLength: 2, maxLength: 30 }));
    for (const [mark, lines] of fc.sample(list, { seed: 23, numRuns: 12 })) {
      const text = lines.map(({ label, words, tail }) => `${mark}${label[0]}: ${words}${tail}`).join("\n");
      const expected = lines.map(({ label, words, tail }) => [
        label[1],
        words,
        /\w+/.exec(tail)?.[0] ?? "Pam",
      ]);
      const got = (await proposed(text)).map(({ type, title, owner, assignee }) => [
        type,
        title.toLowerCase(),
        assignee ?? owner,
      ]);
      expect(got, text).toEqual(expected);
    }
  });

  test.each([
    [
      "Risk: The crane may fail\nDevon to chase the vendor by Friday\nAgreed: launch on the north quay first",
      [
        "risk: The crane may fail (Pam)",
        "action: Chase the vendor (Devon)",
        "decision: Launch on the north quay first (Pam)",
      ],
    ],
    [
      "AI: @Devon chase vendor\nAI: Tess: book training room",
      ["action: Chase vendor (Devon)", "action: Book training room (Tess)"],
    ],
    [
      "Actions for Tess:\n- ring the printer about the late proofs for the summer\n  brochure\n- MC to count the chairs",
      [
        "action: Ring the printer about the late proofs for the summer brochure (Tess)",
        "action: Count the chairs (May Chen)",
      ],
    ],
    [
      "| Action | Who | Status |\n|---|---|---|\n| Paint the gate | Lex | open |\n| Oil the lock | Tess | done |\n| Sweep the yard | Devon | |",
      ["action: Paint the gate (Lex)", "action: Sweep the yard (Devon)"],
    ],
    [
      "## Attendees\n- [ ] May Chen\n\nThe roof came up. Tess said that she would ring the surveyor.\nThe committee voted 5-1 to close the tea room.\nDevon agreed that it was a pity.\nWe may need to think about it.",
      [
        "action: Tess said that she would ring the surveyor (Tess)",
        "decision: The committee voted 5-1 to close the tea room (Pam)",
      ],
    ],
    [
      "## Tess\nLast week:\n- Print the posters\n\nThis week:\n- Hang the posters in the library\n## Hall\n- Raise the hire fee to 40 an hour\n  - Approved",
      ["action: Hang the posters in the library (Tess)", "decision: Raise the hire fee to 40 an hour (Pam)"],
    ],
    [
      "- The gate needs oil. ACTION: Lex\n- #agreed no dogs in the hall\n**Our action items this month**\n- Website\n  - New photos (Tess) by then",
      [
        "action: The gate needs oil (Lex)",
        "decision: No dogs in the hall (Pam)",
        "action: New photos (Tess) by then (Tess)",
      ],
    ],
    [
      "Actions:\n- The gate sticks. Lex will oil the hinge.\n- Sweep the yard. Tess will lend a broom.",
      ["action: Oil the hinge (Lex)", "action: Sweep the yard (Pam)"],
    ],
    [
      "Notes\n7. Roof\n8. Tess will ring the surveyor\n## Actions\n***Lex***\n> ***Carried over***\n> - We need to oil the gate hinge\n\n***Devon***\n- See above\n- Next meeting: 3 May\n- Sweep the yard",
      [
        "action: Ring the surveyor (Tess)",
        "action: Oil the gate hinge (Lex)",
        "action: Sweep the yard (Devon)",
      ],
    ],
    [
      "## Action items\n- Tess: book the van\n### Hall update\n- The floor looks good\n\nQ: Is the hall free in May?\nA: Yes, all month.\nQ: Who holds the keys?",
      ["action: Book the van (Tess)", "question: Who holds the keys? (Pam)"],
    ],
    [
      "Actions:\n- Tess: hall safety\n  - Check the fire doors\n- → We should repaint the stage (Lex)\n- Devon will be collecting the keys from the council\n- Tell the parish council and the school governors about the new Hire\n  Agreement",
      [
        "action: Check the fire doors (Tess)",
        "action: Repaint the stage (Lex)",
        "action: Collecting the keys from the council (Devon)",
        "action: Tell the parish council and the school governors about the new Hire Agreement (Pam)",
      ],
    ],
    [
      "| Action | Who | Due |\n|---|---|---|\n| Paint the gate | Lex | 3 May |\n| Oil the lock | Tess | Done |",
      ["action: Paint the gate (Lex)"],
    ],
    [
      "Devon will:\n- fetch the urn\n\nWe agreed on the following:\n- no raffle this year",
      ["action: Fetch the urn (Devon)", "decision: No raffle this year (Pam)"],
    ],
  ])("%s", async (text, items) => {
    expect(gist(await proposed(text))).toEqual(items);
  });

  test("a lead-in that shares is a heading, and shares only its own list", async () => {
    const text =
      "please log these risks and share them with the client:\n- Rain on the day\n- The band may cancel\n\nActions:\n- ring the band";
    expect((await proposed(text)).map(({ title, visibility }) => [title, visibility])).toEqual([
      ["Rain on the day", "shared"],
      ["The band may cancel", "shared"],
      ["Ring the band", "internal"],
    ]);
  });

  test("a teammate's task needs no well-known verb", async () => {
    expect(gist(await proposed("Tess should dedupe the member records by next Friday"))).toEqual([
      "action: Dedupe the member records (Tess)",
    ]);
  });

  test("in a short list, a line that may be a record is on the card or offered", async () => {
    const { text } = await say(
      "Notes from Monday's standup:\n- Tess will order two test scanners by Thursday\n- Decided to use QR codes rather than barcodes\n- Refund emails are going to spam",
    );
    expect(text).toMatch(/Order two test scanners.*Use QR codes.*Issue: Refund emails are going to spam/s);
  });

  test("a title that points back keeps what it points at, and takes no day from the words round it", async () => {
    const changes = await proposed(
      "# Minutes\n## New roof\nThe survey is planned for next year. Tess will look into it.\n## Hall\nDevon will find the plans from 2 years ago.",
    );
    expect(changes).toMatchObject([
      {
        title: "The survey is planned for next year. Tess will look into it",
        owner: "Tess",
        due: null,
        description: "Topic: New roof",
      },
      { title: "Find the plans from 2 years ago", due: null },
    ]);
  });

  test("a line's topic is on the card and in the item, and who came is in neither", async () => {
    const { changes, text } = await say(
      "Notes from site mtg 4 Jan\nPresent: Tess, Devon, Lex\n- Devon to book the electrician\n- Art crawl\n  - Tess will look into it",
    );
    expect(changes.map(({ description }) => description)).toEqual([null, "Topic: Art crawl"]);
    expect(text).toContain("2. Action: Tess will look into it\nTopic: Art crawl\nOwner: Tess");
    expect(text).toContain('Not used: "Present: Tess, Devon, Lex".');
  });

  test("in a meeting told in one paragraph, a sentence on another matter is named as not used", async () => {
    const { changes, text } = await say(
      "From my call with Lex: The weather was lovely. Tess will send the audit report. It runs to forty pages. Finance liked the demo. We decided to keep the phone line open.",
    );
    expect(changes.map(({ description }) => description)).toEqual(["It runs to forty pages.", null]);
    expect(text).toContain('Not used: "The weather was lovely." and "Finance liked the demo."');
  });

  test("the fields that close a paragraph do not make all of it one item", async () => {
    const changes = await proposed(
      "From my call with Lex: The weather was lovely. Finance liked the demo. Tess will book the room, high, by Friday.",
    );
    expect(changes).toMatchObject([{ title: "Book the room", priority: "high", description: null }]);
  });

  test("a paragraph's records are not each other's descriptions, and an afterthought is no part of a title", async () => {
    const changes = await proposed(
      "# Minutes\nTess plans to send the forms to the council tomorrow. The lift in the west stand is still out of order.\n\nLex will draft a new hire agreement for the main hall and the kitchen - the old one dates from before the extension was built and nobody can find it.",
    );
    expect(changes.map(({ title, description }) => [title, description])).toEqual([
      ["Send the forms to the council", null],
      ["The lift in the west stand is still out of order", null],
      [
        "Draft a new hire agreement for the main hall and the kitchen",
        "the old one dates from before the extension was built and nobody can find it",
      ],
    ]);
  });

  test("an action that two lists word differently is saved once, and its twin is offered", async () => {
    const { changes, text } = await say(
      "## Discussion\n- Talked about the roof at some length, Lex will photograph the loose tiles\n## Action items\n- Tess to send the hire agreement to the council\n- Test gate 1\n## Next steps\n- Tess: get the hire agreement over to the council\n- Test gate 2",
    );
    expect(changes.map(({ title, description }) => [title, description])).toEqual([
      ["Photograph the loose tiles", "Talked about the roof at some length,"],
      ["Send the hire agreement to the council", null],
      ["Test gate 1", null],
      ["Test gate 2", null],
    ]);
    expect(text).toMatch(/Not included.*Get the hire agreement over/s);
  });

  test("a meeting told in one paragraph gives each record, and a day that the task is wanted by", async () => {
    expect(
      await proposed(
        "Just out of the steering call. It went well. They want the audit report by 22 Apr, Tess will send it. We decided to keep the phone line open. The main worry is that marketing may announce the date too soon. Next meeting is on the 18th.",
      ),
    ).toMatchObject([
      { type: "action", owner: "Tess", due: "2027-04-22", description: null },
      { type: "decision", title: "Keep the phone line open", description: null },
      { type: "risk", title: "Marketing may announce the date too soon", description: null },
    ]);
  });

  test("a promise to see to what is wanted is an action, apart from the worry beside it", async () => {
    expect(
      await proposed(
        "from the steerco call: Cleo is happy with progress. She wants a demo on 21 Apr, I'll set it up. Finance confirmed the PO has been raised. There's a chance the harbour master retires before go-live.",
      ),
    ).toMatchObject([
      { type: "action", title: "She wants a demo on 21 Apr, I'll set it up", description: null },
      { type: "risk", title: "The harbour master retires before go-live", description: null },
    ]);
  });

  test("a question that someone is to answer is put to them", async () => {
    expect(
      await proposed("Notes:\n- Does the office need a printer? Tess to confirm\n- Cake in the kitchen"),
    ).toMatchObject([{ type: "question", title: "Does the office need a printer?", assignee: "Tess" }]);
  });

  test("many owners who fit nobody are asked about once", async () => {
    const { changes, text } = await say(
      "Actions:\n- Zed to buy paint\n- Yan can paint the gate\n- Zed will oil the lock",
    );
    expect(changes.map(({ owner }) => owner)).toEqual([null, null, null]);
    expect(text).toContain(`I can't place "Zed" and "Yan" on the team, so 3 lines have no owner.`);
  });

  test("a parent holds for every line", async () => {
    for (const text of [
      "action on r4: Devon to run the load test\naction on r4: Tess to buy a CDN",
      "Actions on R-4:\n- run the test\n- buy a CDN",
    ])
      expect((await proposed(text)).map(({ links }) => links)).toEqual([["R-4"], ["R-4"]]);
  });

  test("an owner who fits nobody is asked about, and is never the asker", async () => {
    const { changes, text } = await say("Actions:\n- Zebedee to buy paint\n- Lex to paint the gate");
    expect(gist(changes)).toEqual(["action: Zebedee to buy paint (null)", "action: Paint the gate (Lex)"]);
    expect(text).toContain(`I don't know "Zebedee"`);
    const asked = await proposed("Actions:\n- Acme: please send the drawings\n- Please fix the links");
    expect(asked.map(({ owner }) => owner)).toEqual([null, "Pam"]);
  });

  const CARD =
    "Risk: The crane may fail\nAction: ring the yard\nAction: buy a winch\nDecision: launch in June";
  test.each([
    ["drop 2", { title: ["The crane may fail", "Buy a winch", "Launch in June"] }],
    ["remove line 3", { title: ["The crane may fail", "Ring the yard", "Launch in June"] }],
    ["drop the decision", { type: ["risk", "action", "action"] }],
    ["the second action is for Devon", { owner: ["Pam", "Pam", "Devon", "Pam"] }],
    [
      "the actions are due 20 Apr",
      { due: [null, "2027-04-20", "2027-04-20", null], type: ["risk", "action", "action", "decision"] },
    ],
  ])("%s corrects the card", async (words, columns) => {
    const changes = await proposed(CARD, words);
    for (const [name, values] of Object.entries(columns))
      expect(changes.map((one) => one[name])).toEqual(values);
  });

  test("lines can belong to another line of the same card", async () => {
    const { reply } = await say(CARD, "both actions belong to the risk");
    await bot.press(atlas.pam, reply, "Approve");
    expect((await say("r5")).text).toMatch(/Ring the yard.*Buy a winch/s);
  });

  test("a correction keeps a score, and swaps only the words that it names", async () => {
    const scored = await say("risk: The crane may fail, 2x3", "no, make it critical");
    expect([scored.text, scored.changes]).toMatchObject([
      expect.stringContaining("follows its score"),
      [{ impact: 3 }],
    ]);
    expect(
      await proposed("issue: The ticket printers jam", "it's the label printers, not ticket printers"),
    ).toMatchObject([{ title: "The label printers jam" }]);
  });

  test("a new message in the channel answers the asker's waiting card or question", async () => {
    await say("issue: Gate is stuck");
    expect((await bot.say(atlas.pam, atlas.team, "high")).text).toMatch(/Gate is stuck.*high/s);
    await say("risk:");
    expect(labels((await bot.say(atlas.pam, atlas.team, "the tide tables are old")).reply)).toContain(
      "Approve",
    );
  });

  test("a file that was not used is named", async () => {
    const files = [{ name: "plan.xyz", bytes: Buffer.from("?") }];
    expect((await bot.say(atlas.pam, "dm", "open risks", { files })).text).toMatch(/plan\.xyz/);
  });
});
