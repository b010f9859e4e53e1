// Milestones, changes, acceptance, contingency and cover in loose words, on the real reader with no model.
import { expect, test } from "vitest";
import { labels } from "../support/conversation.ts";
import { startReading } from "./reading.ts";

const { bot, atlas, say, proposed } = await startReading();
await atlas.seed({
  "M-1": { title: "Cutover", due: "2027-06-14" },
  "CR-1": { title: "Second pump", cost: 12_000, days: 10 },
  "CR-2": { title: "Wider gate", status: "implemented", cost: 3000, days: 2 },
  "R-5": { title: "Rates may rise", strategy: "accept" },
  "CR-3": { title: "Meal vouchers for the night shift", cost: 900 },
  "M-4": { title: "Go-live", due: "2027-07-05" },
  "L-1": { title: "Workshops clashed with the audit" },
});

async function ask(text) {
  await bot.db.$executeRaw`UPDATE conversation SET memory = NULL WHERE memory IS NOT NULL`;
  return bot.say(atlas.pam, atlas.team, text);
}
await bot.press(atlas.pam, (await ask("set the contingency to 50k")).reply, "Approve");
await atlas.seed({ "A-1": { title: "Ring the crane firm" }, "A-2": { title: "Rotate the keys" } });
await bot.press(atlas.pam, (await ask("link A-1 to R-1")).reply, "Approve");

test.each([
  ["move cutover to 21 June because the kit is late", [{ due: "2027-06-21", note: "the kit is late" }]],
  ["cutover: 21 June", [{ ref: "M-1", due: "2027-06-21" }]],
  ["cutover moved from 14 June to 28 June", [{ due: "2027-06-28" }]],
  ["we need one more week for cutover", [{ due: "2027-06-21" }]],
  ["sadly M-1 was not achieved", [{ status: "missed" }]],
  ["we can't cut over because of R-1", [{ ref: "R-1", links: ["M-1"] }]],
  ["I need I-4 in time for cutover", [{ ref: "I-4", due: "2027-06-14" }]],
  ["add a milestone called Audit for two weeks after cutover", [{ title: "Audit", due: "2027-06-28" }]],
  [
    "two more milestones: demo on 8 April and invoice on 3 May",
    [
      { title: "Demo", due: "2027-04-08" },
      { title: "Invoice", due: "2027-05-03" },
    ],
  ],
  ["raise a CR for single sign-on, 9k, a month", [{ title: "Single sign-on", cost: 9000, days: 30 }]],
  ["change request one is going to be eight and a half thousand now", [{ ref: "CR-1", cost: 8500 }]],
  ["move cutover to the 20th of June no sorry the 21st", [{ due: "2027-06-21" }]],
  [
    "new change request comma bigger fonts comma fifteen hundred pounds comma one day",
    [{ title: "Bigger fonts", cost: 1500, days: 1 }],
  ],
  [":rocket: milestone → load test complete, Oct 28", [{ title: "Load test complete", due: "2027-10-28" }]],
  ["I accept R two until Friday", [{ ref: "R-2", acceptedUntil: "2027-03-12" }]],
  ["discount CR-1 by 500", [{ cost: 11_500 }]],
  ["CR-1 needs 3 more days", [{ days: 13 }]],
  ["the decision on CR-1 rests with Tess rather than Devon", [{ decider: "Tess" }]],
  ["Cleo has decided against CR-1", [{ status: "rejected", decider: "Cleo" }]],
  ["Lesson for the future: name the data owner first", [{ title: "Name the data owner first" }]],
  ["Devon's accepted R-2 through April", [{ acceptedBy: "Devon", acceptedUntil: "2027-04-30" }]],
  ["we no longer accept R-5, we'll mitigate it", [{ ref: "R-5", strategy: "reduce" }]],
  ["withdraw the acceptance of R-5", [{ ref: "R-5", strategy: null }]],
  ["R-1 and R-2 are both for review on 20 April", Array(2).fill({ reviewOn: "2027-04-20" })],
  ["R-2 is somewhere between 5k and 20k, most likely 10", [{ cost: 10_000, costLow: 5000 }]],
  ["risk: failover is slow. Cost 10k low, 25k likely, 60k high", [{ cost: 25_000, costHigh: 60_000 }]],
  ["action: freeze the code, three days before cutover", [{ title: "Freeze the code", due: "2027-06-11" }]],
  ["Cleo turned down the vouchers", [{ ref: "CR-3", status: "rejected", decider: "Cleo" }]],
  ["CR-1 and CR-3 both approved", Array(2).fill({ status: "approved" })],
  ["go-live can't happen until the council permit is in", [{ ref: "DP-1", links: ["M-4"] }]],
  [
    "go-live can't happen until the fire certificate arrives",
    [{ type: "dependency", title: "The fire certificate arrives", links: ["M-4"] }],
  ],
  [
    "client wants a returns portal, 8 grand and 6 days",
    [{ type: "change", title: "A returns portal", cost: 8000, days: 6 }],
  ],
  ["kick cutover down the road two weeks", [{ ref: "M-1", due: "2027-06-28" }]],
  ["bring cutover in a week", [{ due: "2027-06-07" }]],
  ["move cutover and go-live to 2 August", Array(2).fill({ due: "2027-08-02" })],
  ["we went live yesterday", [{ ref: "M-4", status: "reached", due: "2027-03-09" }]],
  ["in hindsight we should have surveyed the site first", [{ type: "lesson" }]],
  ["update L-1, the advice should be: ask for the calendar", [{ response: "Ask for the calendar" }]],
  [
    "we'll live with R-2, a contractor can step in. look again in June",
    [{ acceptanceReason: "a contractor can step in", reviewOn: "2027-06-01" }],
  ],
  [
    "I accept R-2 because cover is cheap, revisit in 2 weeks",
    [{ acceptanceReason: "cover is cheap", reviewOn: "2027-03-24" }],
  ],
  ["R-2 puts the cutover milestone at risk", [{ ref: "R-2", links: ["M-1"] }]],
  ["go-live is at risk from R-1", [{ ref: "R-1", links: ["M-4"] }]],
  [
    "UAT sign-off is pencilled in for 25 May, I own it",
    [{ type: "milestone", title: "UAT sign-off", due: "2027-05-25" }],
  ],
  ["Cleo signed off CR-1 on the phone yesterday", [{ status: "approved", decidedOn: "2027-03-09" }]],
  ["Cleo said no to CR-1 on Monday", [{ status: "rejected", decidedOn: "2027-03-08" }]],
  ["CR-1 was approved by Cleo on 3 March", [{ decider: "Cleo", decidedOn: "2027-03-03" }]],
  ["Cleo approved CR-1 to start on Monday", [{ decidedOn: "2027-03-10" }]],
  ["Cleo rejected CR-1 because the price rose yesterday", [{ decidedOn: "2027-03-10" }]],
  ["cutover is pencilled in for 21 June", [{ ref: "M-1", due: "2027-06-21" }]],
])("%s", async (text, changes) => {
  expect(await proposed(text)).toMatchObject(changes);
});

test.each([
  ["what do the approved changes add up to?", /1 change, 3,000 and 2 days.*2 changes, 12,900 and 10 days/],
  ["review cycle: critical 2 days, high 7, the rest four-weekly", /2 days.*7 days.*28 days.*28 days/s],
  ["I want criticals reviewed twice a week", /Critical: every 3 days/],
  ["the contingency pot is a hundred and seventy five thousand pounds", /Reserve\W+175,000/],
  ["take £3,200 out of contingency for the retest", /Which item is it for/],
  ["draw down two grand from the contingency", /Which item is it for/],
  ["PTO Oct 11-15, Tess is subbing", /Mon 11 Oct to Fri 15 Oct/],
  ["OOO 9/27–10/1, ping Tess instead", /Mon 27 Sep to Fri 1 Oct/],
  ["Tess's covering for me tomorrow", /Pam is away on Thu 11 Mar, and Tess covers/],
  ["which change requests await Tess's decision?", /^Proposed changes/],
  ["I-4 ate 4 000 of the contingency", /I-4.*4,000.*46,000/s],
  ["off from Monday, back on 22 March. Tess is standing in", /Mon 15 Mar to Sun 21 Mar, and Tess covers/],
  ["Devon is at a wedding next week and I replace him", /Devon is away.*Pam covers/],
  ["on leave Mon-Wed next week, cover is Tess", /Mon 15 Mar to Wed 17 Mar/],
  ["two new sections please, one for Safety and one for Legal", /Add 2 sections\s+Safety\nLegal/],
  ["can I have a Safety section and a Legal section", /Add 2 sections\s+Safety\nLegal/],
  ["off from Monday for a fortnight, bother Tess instead", /Mon 15 Mar to Sun 28 Mar, and Tess covers/],
  ["last day Friday, back 29 March, Tess will hold the fort", /Sat 13 Mar to Sun 28 Mar/],
  ["finance want 20k of the contingency back", /Reserve\W+30,000/],
  ["cutover still 14 June?", /^M-1 Cutover/],
  ["how many days till cutover?", /in 96 days/],
  ["I'm off from the 15th to the 19th, Tess's covering for me", /19 Mar, and Tess covers/],
  [
    "R-1 needs to go up to the steering group, we can't fix it ourselves",
    /Say to which person.*we can't fix it ourselves/,
  ],
  ["write the end of project report", /^Closing Atlas/],
  [
    "add a deliverable: Training pack, Tess, due 25 April",
    /New milestone\s+Training pack.*Tess.*25 Apr.*no type of that name/s,
  ],
  ["let's walk through the risks one by one", /review: 1 of 4\s+R-/],
  ["put together the end of project report", /^Closing Atlas/],
  ["no reminders for me at weekends pls", /changed nothing.*"mute"/],
  ["turn off reminders for Devon", /changed nothing/],
  ["stop the reminders until Monday", /changed nothing/],
  ["are we still on for 14 June?", /^M-1 Cutover/],
  ["are we on track for 5 July?", /^M-4 Go-live/],
  ["Devon is off sick today, send his stuff to me", /Devon is away on Wed 10 Mar, and Pam covers/],
  ["dump the risks into Excel", /^Atlas: 4 items(?!.*Not used)/s],
  ["export the open issues as csv", /^Atlas: 1 item\b/],
  ["could you ask Tess to make the call on CR-1?", /^(?!I am not sure).*Tess/s],
  ["the board has topped up the pot, so make the contingency 240k", /Reserve\W+240,000/],
  ["change log", /^(?=.*CR-1)(?=.*CR-2)(?!.*history)/s],
  ["risk heatmap pls", /^Risk heat map/],
  ["can we get a quick progress report?", /steering report/],
  ["remind me on Thursday to look at R-1", /Look at R-1.*11 Mar.*can't remind you/s],
  ["top up the reserve, 20k", /Reserve\W+70,000/],
  ["where are we on change control, how much is approved and how much is pending?", /3,000.*12,900/],
])("%s", async (text, shown) => {
  expect((await ask(text)).text).toMatch(shown);
});

test.each([
  ["Cleo would accept R-2 only if we paid", /Accepted by/],
  ["in case Cleo approves CR-1, we will need a crane", /→ approved/],
  ["Cleo is happy with the progress on CR-1", /→ approved/],
  ["how many people turned up to training", /Lessons/],
  ["I'm away from Thursday, so the checkout issue had better go to Tess", /is away|when it ends/],
  ["the cutover plan is done", /→ reached/],
  ["I doubt we'll hit cutover", /→ reached/],
  ["we hit a snag with cutover", /→ reached/],
  ["the contingency won't cover R-1 at 40k", /Draw down/],
  ["the server is off until Friday, Tess is handling it", /is away/],
  ["Devon's off next week, so hand all his open issues to Tess", /is away/],
  ["Cleo approved CR-1?", /→ approved/],
  ["Has it been approved yet? It's CR-1 I think", /→ approved/],
  ["approve CR-1 - but only if Cleo agrees", /→ approved/],
  ["if Cleo says yes, mark CR-1 approved", /→ approved/],
  ["Cleo approved the pump house drawings", /→ approved/],
  ["Cleo accepts R-2 as long as we pay for freight", /Accepted by/],
  ["we had a good chat about cutover yesterday", /→/],
  ["move cutover to the last sunny day in June", /→/],
  ["Cleo wants the report by Friday", /New change/],
  ["book me a driving lesson", /New lesson/],
  ["approve CR-1 as soon as Cleo replies", /→ approved/],
  ["Cleo signed the NDA, CR-1 next", /→ approved/],
  ["CR-1 was raised 20 days ago", /→/],
  ["put CR-1 to bed", /will be asked|client will read/],
  ["cutover starts at 9", /→/],
  ["make sections smaller", /Add 1 section/],
  ["archive the project plan", /Archive Atlas/],
  ["I accept the crane milestone, provided it is not late", /left R-1/],
  ["give me the risks from the section Training", /Add 1 section/],
  ["book a room for cutover next Thursday", /one of these/],
  ["are we still on for 9 June?", /away|Cutover/],
  ["my dentist is scheduled for 4 May", /New milestone/],
  ["the call is scheduled for 3pm tomorrow", /New milestone/],
  ["cutover puts R-4 at risk", /blocks/i],
  ["R-2 no longer puts cutover at risk", /→ closed/],
  ["I accept R-2 until the review in December", /Next review/],
  ["I accept R-2, we check it on Mondays", /Next review/],
  ["can we get a daily sales report after launch?", /steering report/],
  ["I need the pen test report", /steering report/],
  ["I'm out of ideas", /ends the cover/],
])("%s is not taken for a request", async (text, unwanted) => {
  expect((await ask(text)).text).not.toMatch(unwanted);
});

test.each([
  ["what's the fallback if it fails?", /^R-1.*Hire a second crane/s],
  ["do we have a plan B?", /^R-1.*Hire a second crane/s],
  ["who's got the last action on this?", /^(?!.*Rotate the keys).*Ring the crane firm/s],
  ["any open actions on this?", /^(?!.*Rotate the keys).*Ring the crane firm/s],
  ["how many actions are open on it?", /^(?!.*Rotate the keys).*Ring the crane firm/s],
])("in an item's thread, %s is about that item", async (question, shown) => {
  expect(await say("R-1", question)).toMatchObject({ text: expect.stringMatching(shown), changes: [] });
});

test("the milestones that have slipped are those whose date is later than their first", async () => {
  await atlas.seed({
    "M-2": { title: "Survey", due: "2027-05-10", firstDue: "2027-05-03" },
    "M-3": { title: "Opening", due: "2027-07-01", firstDue: "2027-07-08" },
  });
  expect((await ask("have any milestones slipped?")).text).toMatch(/1 of 4\s+M-2 Survey.*slipped 7 days/s);
});

test("what has not happened changes nothing, and can be kept as a note", async () => {
  const { reply } = await ask("suppose Cleo approves CR-1");
  expect([reply.text, labels(reply)]).toEqual([
    expect.stringContaining("left CR-1 as it is"),
    ["Add it as a note"],
  ]);
  expect((await bot.press(atlas.pam, reply, "Add it as a note")).text).toMatch(
    /Note \(internal\)\s+suppose Cleo/,
  );
});

test("a verdict in words that it does not know is asked about, and a button gives the card", async () => {
  const { reply } = await ask("Cleo has kiboshed CR-1");
  expect(labels(reply)).toEqual(["Mark CR-1 as approved", "Mark CR-1 as rejected", "Log this"]);
  expect((await bot.press(atlas.pam, reply, "Mark CR-1 as rejected")).text).toMatch(/→ rejected.*Cleo/s);
});

test("a section is renamed in words, and keeps its number", async () => {
  const approve = async (text) => bot.press(atlas.pam, (await ask(text)).reply, "Approve");
  await approve("add sections 9.1 Yard");
  await approve("the Yard section should really be called Depot");
  expect((await ask("sections")).text).toMatch(/^(?!.*Yard).*9\.1 Depot/s);
});

test("a milestone shows the day on which it was marked as reached, unless it was given the day", async () => {
  await atlas.seed({
    "M-8": { title: "Fit out", due: "2027-03-05" },
    "M-9": { title: "Piling", due: "2027-03-01" },
  });
  for (const text of ["we reached M-8", "M-9 was reached on 4 March"])
    await bot.press(atlas.pam, (await ask(text)).reply, "Approve");
  const { text } = await ask("reached milestones");
  expect(text).toMatch(/Fit out\s+marked reached on Wed 10 Mar.*date Fri 5 Mar/);
  expect(text).toMatch(/Piling\s+reached.*date Thu 4 Mar.*slipped 3 days/);
});

test("a milestone that is named for its end is known by the work", async () => {
  await atlas.seed({ "M-10": { title: "Gates installed", due: "2027-04-12" } });
  expect(await proposed("gates install is slipping a week")).toMatchObject([
    { ref: "M-10", due: "2027-04-19" },
  ]);
});

test("the items that are up for review in a period are listed", async () => {
  await atlas.seed({
    "A-7": { title: "Count the spares", reviewOn: "2027-10-12" },
    "A-8": { title: "Renew the lease", reviewOn: "2027-11-01" },
  });
  expect((await ask("what's up for review in October?")).text).toMatch(/^(?!.*A-8).*: 1\s+Tue 12 Oct: A-7/s);
  expect((await ask("which risks are up for review in October?")).text).toMatch(
    /^Open risks with a next review.*none/,
  );
});

test("a review says how many items it leaves out, and why", async () => {
  await atlas.seed({
    "Q-7": { title: "Who holds the keys", due: "2027-03-01" },
    "Q-8": { title: "Which colour", priority: "low", due: "2027-12-01", reviewOn: "2027-12-01" },
  });
  await bot.db.review.deleteMany();
  expect((await ask("let's walk through the questions")).text).toMatch(
    /1 of 1.*2 questions are open. Left out: 1 with nothing that needs attention now/s,
  );
});

test("undo names what was saved last, and does not pass over it to an earlier change", async () => {
  for (const text of ["move cutover to 21 June", "set the contingency to 60k"])
    await bot.press(atlas.pam, (await ask(text)).reply, "Approve");
  await bot.db.proposal.updateMany({ where: { status: "pending" }, data: { status: "cancelled" } });
  expect((await ask("oops, undo that")).text).toMatch(/you saved was "Set the contingency"/);
});

test("a client who asks for a change can put it to the team as a question", async () => {
  const words = "We'd like to add gift cards to the site, can you cost that up as a change?";
  const { reply } = await bot.say(atlas.cleo, "dm", words);
  expect((await bot.press(atlas.cleo, reply, "Ask it as a question")).text).toMatch(
    /New question.*gift cards/s,
  );
});
