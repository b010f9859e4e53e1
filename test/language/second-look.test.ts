// What code makes of a request where the network's first reading falls short. The real reader, with no model.
import { beforeAll, describe, expect, test } from "vitest";
import { labels } from "../support/conversation.ts";
import { startReading } from "./reading.ts";

const { bot, atlas, proposed, say } = await startReading();
await atlas.seed({
  "I-5": { title: "Cards charged twice on retry", priority: "low", owner: atlas.devon },
  "I-6": { title: "Badge printer jams", priority: "high", status: "in_progress" },
  "A-1": { title: "Book a room for the pilot briefing" },
  "I-7": { title: "Staging environment is down", owner: atlas.pam },
  "A-2": { title: "Confirm the 212 unmatched ticket holders" },
  "DP-2": { title: "Mains power at the north quay gates", party: "The harbour authority" },
  "Q-2": { title: "Will paper tickets still work?" },
  "D-2": { title: "Use sealed housings", status: "decided", response: "The quay floods" },
  "D-3": { title: "Monthly billing", status: "decided" },
  "D-1": { title: "Drop cheques", status: "proposed" },
  "Q-1": { title: "How many crew need a login", assignee: atlas.cleo, visibility: "shared" },
});

test.each([
  [
    "I wish to report that the fire doors do not close. Please log it.",
    { title: "The fire doors do not close" },
  ],
  ["I'd like to ask when the kiosks will arrive", { type: "question", title: "When the kiosks will arrive" }],
  ["The host might fail. Log that against Tess.", { type: "risk", title: "The host might fail" }],
  [
    "the hoist has stopped at level six log that as critical",
    { title: "The hoist has stopped at level six", priority: "critical" },
  ],
  [
    "The warranty may run out early. Add it to the risks, say 3 and 2",
    { type: "risk", likelihood: 3, impact: 2 },
  ],
  [
    "If Tess will leave early, nobody knows the payments. It should be written in the risks.",
    { title: "If Tess will leave early, nobody knows the payments", owner: "Pam" },
  ],
  [
    "add dependancy, need BT to put the line in by 14 may",
    { type: "dependency", party: "BT", due: "2027-05-14" },
  ],
  ["Need to ask Tess whether dogs need a ticket", { title: "Whether dogs need a ticket", assignee: "Tess" }],
  [
    "need to find out from Tess whether dogs need a ticket, by the 15th",
    { type: "question", assignee: "Tess", due: "2027-03-15" },
  ],
  [
    "need Tess to tell us by Thursday whether dogs need their own ticket",
    { title: "Whether dogs need their own ticket", assignee: "Tess", due: "2027-03-11" },
  ],
  ["ask Devon where we are with the canteen menu", { type: "question", assignee: "Devon" }],
  ["worried the union will object, fairly likely and would hurt a lot", { likelihood: 4, impact: 4 }],
  [
    "risk: if the quay floods, it would be a disaster",
    { title: expect.stringContaining("disaster"), impact: null },
  ],
  ["I'm nervous that the supplier will go bust", { type: "risk", title: "The supplier will go bust" }],
  ["My worry is the depot won't be ready", { type: "risk", title: "The depot won't be ready" }],
  ["one thing that worked well was testing on the quay", { type: "lesson" }],
  [
    "ugh the overtime calc is paying night shifts at day rate in UAT. thats critical, im on it",
    { type: "issue", priority: "critical" },
  ],
  ["Tess to find out whether the gates are insured", { type: "action", owner: "Tess" }],
  [
    "bit worried the timetable lands late and we have to reload the fares. Devon to own, medium",
    { type: "risk", owner: "Devon", priority: "medium" },
  ],
  ["one for next time: book the acquirer first", { type: "lesson", title: "Book the acquirer first" }],
  ["what went well - pairing saved us loads of time", { type: "lesson" }],
  ["what didn't go well: we tested too late", { type: "lesson", title: "We tested too late" }],
  ["For the record, we agreed this morning to drop Apple Pay", { type: "decision", title: "Drop Apple Pay" }],
  ["found a bug: fares show as zero. Pretty serious I'd say", { priority: "high", description: null }],
  ["action for Tess print the posters", { type: "action", title: "Print the posters", owner: "Tess" }],
  ["add acton on i4 order a spare head", { type: "action", links: ["I-4"] }],
  ["theres a chance the review takes longer than a week", { type: "risk" }],
  [
    "issue: the build fails. Log it as a constructor",
    { type: "issue", title: expect.stringMatching(/^the build fails/i) },
  ],
  ["create a risk the feedback comes late and make it visible to the client", { visibility: "shared" }],
  ["action: write the report and make it visible to the client", { visibility: "internal" }],
])("a new item: %s", async (text, item) => {
  expect(await proposed(text)).toMatchObject([item]);
});

test.each([
  ["issue cron ran twice. also risk we run out of addresses", ["issue", "risk"]],
  ["Two problems. The count is wrong on the boat. Lane numbers are missing.", ["issue", "issue"]],
])("labelled or counted: %s", async (text, types) => {
  expect((await proposed(text)).map(({ type }) => type)).toEqual(types);
});

test.each([
  [["I-4 is fixed, and give it to Tess"], { ref: "I-4", owner: "Tess" }],
  [["R-2: mitigating, owner Tess"], { owner: "Tess", status: "mitigating" }],
  [["R-2 status: mitigating"], { status: "mitigating" }],
  [["double charge bug -> in progress"], { ref: "I-5", status: "in_progress" }],
  [["Room's booked for the pilot briefing ✅"], { ref: "A-1", status: "done" }],
  [["i4", "so I'd knock this down to medium"], { ref: "I-4", priority: "medium" }],
  [["i4", "Tess can you take this back please"], { ref: "I-4", owner: "Tess" }],
  [["dp1", "the council have sent it, so this is met"], { ref: "DP-1", status: "met" }],
  [["we've made the call on D-1, cheques are out"], { status: "decided" }],
  [
    ["The answer on Q-1 is 200, and we accept shared logins."],
    { response: expect.stringMatching(/^200.*logins/) },
  ],
  [["issue: the gate wont lick", "*lock"], { title: "the gate wont lock" }],
  [["tell Cleo yes, they work until October (Q-2)"], { response: "yes, they work until October" }],
  [["answer Q-2: tell Tess at once"], { response: "tell Tess at once" }],
  [["plan B for R-1 is to lift by hand"], { response: "Hire a second crane\nFallback: lift by hand" }],
  [["another mitigation for R-1: ring them weekly"], { response: "Hire a second crane\nring them weekly" }],
  [["mitigation for R-1 is to ring them weekly"], { response: "ring them weekly" }],
  [["staging's back up, it was a full disk. You can close that one"], { ref: "I-7", status: "resolved" }],
  [["I-5 is back to being mine"], { owner: "Pam" }],
  [["i4", "retested with VoiceOver, all good now, closing"], { status: "resolved" }],
  [["i4", "can't reproduce it. Closing this"], { status: "closed" }],
  [["d1", "all fine without it, closing"], { status: "closed" }],
  [["i4", "retested and all good, can close"], { status: "resolved" }],
  [["change the title of I-4 to Checkout hangs, Tess"], { title: "Checkout hangs, Tess" }],
  [["close I four"], { ref: "I-4", status: "closed" }],
  [["I-4 resolved"], { status: "resolved" }],
  [["set I-6 back to open"], { status: "open" }],
  [["D-1 off the table. close"], { status: "closed" }],
  [["A-1 isn't needed any more, close it"], { status: "closed" }],
  [["Please transfer responsibility for I-5 from Devon to Tess."], { owner: "Tess" }],
  [["I won't make the 30th for A-1. Can we say 12 May?"], { due: "2027-05-12" }],
  [["All low priority issues, close them"], { ref: "I-5", status: "closed" }],
  [
    ["issue: the gate sticks, for Tess", "oops meant Lex not Tess"],
    { title: "The gate sticks", owner: "Lex" },
  ],
  [["issue: the gate sticks at Oban", "Not Oban. Mallaig."], { title: "the gate sticks at Mallaig" }],
])("a change: %s", async (texts, change) => {
  expect(await proposed(...texts)).toMatchObject([change]);
});

test.each([
  "don't close I-4",
  "close I-4 when the patch lands? not yet",
  "we never close I-4",
  "R-2 may be closed next week",
])("%s ends nothing", async (text) => {
  expect((await proposed(text)).filter(({ status }) => status)).toEqual([]);
});

test.each([
  [
    ["r2", "Devon can you get a quote for spares by Friday"],
    "Make it an action",
    /New action.*Get a quote for spares\n.*Devon.*12 Mar.*R-2/s,
  ],
  [["q2", "we think so, it's in the contract"], "Make it the answer", /→ answered/],
  [["d1", "yes let's go with it"], "Mark D-1 decided", /→ decided/],
  [["d1", "agreed"], "Mark D-1 decided", /→ decided/],
  [["power's on at north quay now"], "Mark DP-2 met", /→ met/],
  [
    ["harbour authority now saying power won't be on till the 19th"],
    "Add it to DP-2 as a note",
    /Note.*the 19th/s,
  ],
])("%s moves nothing, and offers: %s", async (texts, label, card) => {
  const { changes, reply, text } = await say(...texts);
  expect(changes.filter(({ status }) => status)).toEqual([]);
  expect(text).toMatch(/only a note|I changed nothing/);
  expect((await bot.press(atlas.pam, reply, label)).replies.at(-1).text).toMatch(card);
});

test.each([
  ["q2", "still waiting on legal"],
  ["q2", "we think so, but don't tell the client"],
  ["d1", "I don't agree with the costs"],
])("a reply to %s gets no offer: %s", async (...texts) => {
  expect((await say(...texts)).text).not.toContain("instead?");
});

test.each(["give I-4 to Noor", "give I-4 and I-5 to Noor, both due Friday"])(
  "a stranger is named: %s",
  async (text) => {
    expect((await say(text)).text).toContain('"Noor" is not on Atlas');
  },
);

test.each([
  ["add milestones Alpha (1 April), Beta (15 April) and GA (3 May)", ["Alpha", "Beta", "GA"]],
  ["two milestones: pilot 15 April, then launch on 3 May", ["Pilot", "Launch"]],
])("a list keeps each name: %s", async (text, titles) => {
  expect((await proposed(text)).map(({ title }) => title)).toEqual(titles);
});

test.each([
  ["ask Devon where we are with the cards charged twice bug", /^Chase Devon.*I-5/s],
  ["get updates from all owners before Friday", /^Chase/],
  ["why did we go with sealed housings?", /The reason for D-2: The quay floods/],
  ["why did we go with monthly billing?", /No reason is recorded for D-3/],
  ["what should I be doing today", /^Open items owned by or assigned to Pam/],
  ["end of month report", /1 Mar 2027 to 10 Mar 2027/],
  ["export Devon's issues", /: 1 item/],
  ["export the risks that upset the mayor", /exported nothing/],
  ["Tess is off today, Devon mentioned it to me", /^(?!Cover)/],
  ["Devon's off sick till friday, send his stuff to me", /from Wed 10 Mar to Fri 12 Mar/],
  ["remind me tmrw at 9 to ring Barclays", /\nRing Barclays\n.*11 Mar.*can't remind you at a set time/s],
  ["Noor can you map the old pay codes by 15th", /I don't know "Noor"/],
  ["anything you need from me this week?", /^(?!.*raised)/],
  ["end the review", /No review is under way/],
  ["reopen I-4, it still hangs", /I-4 is already open/],
  ["watch R-2 but only for score changes", /Not used: "but only for score changes"/],
  ["create sections called Front end and Ops for this project, thanks", /Front end\nOps\n/],
  ["the supplier has gone bust so we're red", /gone bust\n/],
  ["search isn't working", /^(?!Items about)/],
])("%s is answered with %s", async (text, reply) => {
  expect((await say(text)).text).toMatch(reply);
});

test("notes of a call know who she is, and keep a worry apart", async () => {
  const notes =
    "She likes it. She will send the logo by Monday. They might freeze spending in March. I need to book the room.";
  expect(await proposed(`from my call with Cleo: ${notes}`)).toMatchObject([
    { type: "action", owner: "Cleo" },
    { type: "risk" },
    { type: "action", owner: "Pam", description: null },
  ]);
});

test("a review is ended in words", async () => {
  await say("review");
  await say("ok thats enough, end the review");
  expect((await say("end the review")).text).toContain("No review is under way");
});

test("a review is moved on in words, which mean nothing of the kind outside one", async () => {
  await say("review");
  await say("skip");
  expect((await say("review")).text).toContain("review: 2 of");
  await say("ok that's enough for today");
  expect((await say("end the review")).text).toContain("No review is under way");
  expect((await say("skip")).text).not.toContain("review");
});

describe("words that are not used", () => {
  test.each([
    "if R-1 hits it'll cost us about £30,000",
    "I've been through the 212 ticket holders, all confirmed",
  ])("nothing is lost from: %s", async (words) => {
    const { text, changes } = await say(words);
    expect([changes.length, text]).toEqual([1, expect.not.stringContaining("Not used")]);
  });

  test("a way of asking is not named", async () => {
    const { text, changes } = await say("Would you be good enough to revise the likelihood of R-2 to 2?");
    expect([changes, text]).toMatchObject([[{ likelihood: 2 }], expect.not.stringContaining("Not used")]);
  });

  test("a clause that says something is", async () => {
    const { text } = await say("Only the staff entrance would be affected, so give R-2 to Tess");
    expect(text).toContain('Not used: "Only the staff entrance would be affected');
  });
});

test.each([
  ["I can now confirm that 212 crew members will require a login.", /answered/],
  ["I don't have an answer on Q-1 yet, so please don't mark it.", /^(?!.*answered)/s],
  ["I will find out how many crew need a login.", /^(?!.*answered)/s],
])("a client to whom a question was put says: %s", async (text, reply) => {
  expect((await bot.say(atlas.cleo, "dm", text)).text).toMatch(reply);
});

describe("a library's refit", () => {
  beforeAll(() =>
    atlas.seed({
      "I-20": { title: "The RFID tags are the wrong frequency" },
      "DP-20": { title: "We depend on council IT to open the firewall for the kiosks" },
      "M-1": { title: "Handover", status: "planned", due: "2027-06-08", visibility: "shared" },
      "M-2": { title: "Ribbon cutting", status: "planned", due: "2027-06-20" },
      "CR-1": { title: "Teams booking add-on", status: "proposed" },
    }),
  );

  test.each([
    [["r2", "mitigation is to train a deputy"], { ref: "R-2", response: "train a deputy" }],
    [["also public opening is 15 June, put that in as a milestone"], { title: "Public opening" }],
    [
      ["we depend on council IT to open the firewall for the kiosks, needed by 20 May"],
      { party: "council IT" },
    ],
    [
      ["ugh the shelves that arrived are the wrong size. critical, mine"],
      { title: "The shelves that arrived are the wrong size" },
    ],
    [["CR: swap carpet for vinyl in the foyer, 2k extra, no schedule impact"], { cost: 2000, days: 0 }],
    [["council IT opened the firewall today"], { ref: "DP-20", status: "met" }],
    [
      ["remind me about DP-1 in 2 weeks"],
      { type: "action", owner: "Pam", due: "2027-03-24", links: ["DP-1"] },
    ],
    [["ask Cleo to sign off M-1"], { type: "question", assignee: "Cleo", links: ["M-1"] }],
    [
      ["send the handover to Cleo for sign-off by Friday"],
      { type: "question", due: "2027-03-12", links: ["M-1"] },
    ],
    [["Let Cleo see Q-2"], { ref: "Q-2", visibility: "shared" }],
    [["Cleo should be able to see both milestones"], { ref: "M-2", visibility: "shared" }],
  ])("%j proposes %j", async (messages, change) => {
    expect(await proposed(...messages)).toMatchObject([change]);
  });

  test.each([
    ["where are we with the tags", /I-20/],
    ["what have we got so far", /^Open items/],
    ["final closure report as a word doc please", /The closing report/],
    ["Let Devon see Q-2", /^(?!.*→ shared)/s],
    ["let Cleo see Q-2 once it is answered", /^(?!.*→ shared)/s],
    ["council IT haven't opened the firewall", /^(?!.*→ met)/s],
  ])("%s is answered with %s", async (text, reply) => {
    expect((await say(text)).text).toMatch(reply);
  });

  test("an order with none of a command's words is offered no such command", async () => {
    const { reply } = await say("book a teams call with Cleo for 2pm tmrw");
    expect(labels(reply).join()).not.toContain("CR-1");
  });

  test("who changed a field is answered from beyond the last three changes", async () => {
    for (const text of ["make I-20 low", "note I-20: one", "note I-20: two", "note I-20: three"])
      await bot.press(atlas.pam, (await say(text)).reply, "Approve");
    expect((await say("who changed the priority on I-20?")).text).toMatch(/Pam: priority .* → low/);
  });

  test("a client's acceptance is a note, or the answer if they were asked for it", async () => {
    const accept = () =>
      bot.say(atlas.cleo, atlas.client, "I've been round and I accept the handover, subject to the snags");
    expect((await accept()).text).toMatch(/M-1.*Note.*subject to the snags/s);
    await bot.press(
      atlas.pam,
      (await bot.say(atlas.pam, atlas.client, "ask Cleo to sign off M-1")).reply,
      "Approve",
    );
    expect((await accept()).text).toMatch(/Do you sign off M-1.*answered.*subject to the snags/s);
  });

  test.each(["could we also have dark mode", "can we get a daily sales report after launch?"])(
    "a client's wish is a question: %s",
    async (text) => {
      expect((await bot.say(atlas.cleo, atlas.client, text)).text).toContain("New question");
    },
  );
});
