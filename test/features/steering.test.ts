import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { PLATFORMS, startBot } from "../support/bot.ts";
import { labels } from "../support/conversation.ts";
import { sampleProject } from "../support/project.ts";

describe.each(PLATFORMS)("steering a project in plain words, on %s", (platform) => {
  let bot;
  let atlas;
  beforeAll(async () => {
    bot = await startBot({ platform });
  });
  beforeEach(async () => {
    bot.now = new Date("2027-03-10T10:00:00Z");
    atlas = await sampleProject(bot);
    await atlas.seed({
      "R-1": {
        title: "Pump may fail",
        likelihood: 3,
        impact: 5,
        priority: "high",
        cost: 10_000,
        owner: atlas.devon,
        due: "2027-09-01",
      },
    });
  });
  afterEach(() => expect(bot.chat.refused).toEqual([]));
  afterAll(() => bot.close());

  const ask = async (text, user = atlas.pam, where = atlas.team, options) =>
    (await bot.say(user, where, text, options)).reply;
  const press = (card, label, user = atlas.pam) => bot.press(user, card, label);
  async function save(text, user, label = "Approve") {
    const card = await ask(text, user);
    expect(labels(card), card.text).toContain(label);
    await press(card, label, user);
    expect(card.text).toMatch(/^Saved/m);
    return card;
  }
  const inbox = (user) => bot.chat.messages.filter(({ onlyFor }) => onlyFor === user.account);
  const everythingTo = (user) =>
    inbox(user)
      .map(({ text }) => text)
      .join("\n");
  async function agenda(day) {
    bot.now = new Date(`${day}T10:00:00Z`);
    const meeting = await ask("review", atlas.pam, "dm");
    const { text } = meeting;
    if (labels(meeting).includes("End review")) await press(meeting, "End review");
    return text;
  }

  test("a milestone's blockers are listed with theirs, and a late one is flagged", async () => {
    await atlas.seed({
      "M-1": { title: "Go-live", due: "2027-10-01" },
      "I-1": { title: "No spare parts", due: "2027-04-01" },
      "I-2": { title: "Old news", status: "closed" },
    });
    await save("R-1 and I-2 block go-live");
    await save("I-1 blocks R-1");
    await save("M-1 blocks I-1");
    expect((await ask("What's blocking go-live?")).text).not.toContain("⚠️");
    await save("move go-live to 25 August");
    const { text } = await ask("What's blocking go-live?");
    expect(text).toMatch(
      /2 in all.*brought forward 37 days.*R-1 Pump.*Due 7 days after M-1.*I-1 No spare parts.*Blocks R-1/s,
    );
    expect((await ask("m1")).text).toMatch(/Blocked by R-1.*due after this milestone/);
    await save("R-1 isn't blocking go-live any more");
    expect((await ask("What's blocking go-live?")).text).toContain("Nothing open is blocking");
    await save("we hit go-live");
    expect(await atlas.item("M-1")).toMatchObject({ status: "reached", firstDue: "2027-10-01" });
  });

  test("a change is put to the client by a manager, and a new price needs a new decision", async () => {
    const { devon, cleo, spence } = atlas;
    await atlas.seed({
      "CR-1": { title: "Second pump", owner: devon, cost: 12_000, costLow: 9000, costHigh: 31_000, days: 10 },
    });
    expect((await ask("put CR-1 to Cleo", devon)).text).toContain("can't put a change to the client");
    const put = await save("send CR-1 to the client for approval", atlas.pam, "Approve and share");
    expect(put.text).toMatch(/The client will read\s+Price: 12,000 · Days: 10/);
    const question = inbox(cleo).at(-1);
    expect(question.text).toMatch(/Second pump.*12,000.*10/s);

    await save("set CR-1 price: 14k", devon);
    await press(question, "Approve", cleo);
    expect(question.text).toMatch(/Nothing was saved.*14,000/s);
    await press(question, "Approve", cleo);
    expect(await atlas.item("CR-1")).toMatchObject({
      status: "approved",
      decider: { name: "Cleo" },
      decidedOn: "2027-03-10",
    });
    expect(everythingTo(devon)).toContain("proposed → approved");
    expect(everythingTo(atlas.pam)).toContain("proposed → approved");
    expect(everythingTo(cleo)).not.toMatch(/9,000|31,000/);

    await save("set CR-1 days: 15", devon);
    await save("ask Spence to approve CR-1", devon);
    await (await press(inbox(spence).at(-1), "Reject", spence)).form.submit({ Why: "Too late in the year" });
    expect(await atlas.item("CR-1")).toMatchObject({ status: "rejected", decider: { name: "Spence" } });
    expect((await ask("cr1")).text).toContain("Too late in the year");
  });

  test("an accepted risk stays out of reviews until that runs out or its score rises", async () => {
    await save("I accept r1 until the end of June, because a second pump costs more");
    expect(await atlas.item("R-1")).toMatchObject({
      ...{
        strategy: "accept",
        acceptedBy: { name: "Pam" },
        acceptedUntil: "2027-06-30",
        acceptanceReporter: null,
      },
      ...{ acceptanceReason: "a second pump costs more", owner: { name: "Devon" }, due: "2027-09-01" },
    });
    expect(await agenda("2027-06-30")).not.toContain("Pump");
    expect(await agenda("2027-07-01")).toContain("its acceptance ran out on Wed 30 Jun");
    await save("accept R-1 for 2 months");
    await save("set R-1 score: 4x5");
    expect(await agenda("2027-07-02")).toContain("its score has risen since it was accepted");
  });

  test("an acceptance that is reported for the client says so, until they confirm it", async () => {
    const card = await save("Cleo accepts R-1 until 1 May because the margin is thin");
    expect(card.text).toMatch(/Acceptance reported by.*Pam/s);
    expect((await press(card, "Ask Cleo to confirm")).text).toContain("cannot see R-1");
    await save("share R-1", atlas.pam, "Approve and share");
    await save("ask Cleo to confirm R-1", atlas.pam, "Approve and share");
    await press(inbox(atlas.cleo).at(-1), "Confirm", atlas.cleo);
    expect(await atlas.item("R-1")).toMatchObject({ acceptedBy: { name: "Cleo" }, acceptanceReporter: null });
    await ask("r1", atlas.cleo, "dm");
    expect(everythingTo(atlas.cleo)).toContain("until Sat 1 May");
    expect(everythingTo(atlas.cleo)).not.toMatch(/margin|10,000|3×5/);
  });

  test("an item has its own next review, and a priority its own interval", async () => {
    const { thread } = await bot.say(atlas.pam, atlas.team, "r1");
    await press(await ask("look at this again in 3 months", atlas.pam, atlas.team, { thread }), "Approve");
    await atlas.seed({
      "I-1": { title: "Sticky door", priority: "low" },
      "I-2": { title: "Leak", priority: "high" },
    });
    await save("review high items weekly, low every 6 months");
    expect(await agenda("2027-03-16")).not.toMatch(/Pump|door|Leak/);
    expect(await agenda("2027-03-17")).toMatch(/1 of 1.*Leak.*No review in 7 days/s);
    expect(await agenda("2027-06-10")).toMatch(/1 of 2.*Pump.*Its review was set for Thu 10 Jun/s);
  });

  test("a reserve is drawn down beside what the risks may cost, and no client sees it", async () => {
    await atlas.seed({
      "R-2": { title: "Flood", likelihood: 2, impact: 2, cost: 25_000 },
      "R-3": { title: "Strike" },
    });
    expect((await ask("set the contingency to 30k", atlas.devon)).text).toContain("As a member you can't");
    await save("set the contingency to 30k");
    const second = await ask("draw down 25k against R-2");
    await save("draw 6,000 from the reserve for R-1: a spare seal");
    await press(second, "Approve");
    expect(second.text).toContain("Only 24,000 of the reserve is left");
    const { text } = await ask("how much contingency is left?", atlas.spence);
    expect(text).toMatch(/Left\W+24,000.*Expected cost\W+12,500.*P50\W+10,000.*P80\W+25,000/s);
    expect(text).toMatch(
      /70% chance.*1,000 short of P80.*R-2 Flood.*R-1 Pump.*a spare seal.*independent.*1 open risk has no cost/s,
    );
    await bot.say(atlas.pam, atlas.client, "contingency");
    await bot.say(atlas.cleo, atlas.client, "contingency");
    const outside = bot.chat.messages.filter(
      ({ channel, onlyFor }) => channel === atlas.client.id || onlyFor === atlas.cleo.account,
    );
    expect(outside.map(({ text }) => text).join()).not.toMatch(/\d,\d00/);
  });

  test("a cover gets the notices and may act, without the right to share, until the day after", async () => {
    const { devon, tess } = atlas;
    expect((await ask("I'm away 11 to 22 March, Spence covers", devon)).text).toContain(
      "Spence cannot cover",
    );
    await save("I'm away 11 to 22 March, Tess covers", devon);
    expect(everythingTo(tess)).toContain("Devon is away from Thu 11 Mar to Mon 22 Mar");
    expect((await ask("set R-1 due: 1 May", tess)).text).toContain("you can't change R-1");

    bot.now = new Date("2027-03-22T22:00:00Z");
    await save("note on R-1: The maker called");
    expect(inbox(tess).at(-1).text).toMatch(/The maker called.*you cover for Devon/s);
    expect(everythingTo(devon)).not.toContain("The maker called");
    await save("set R-1 due: 1 May", tess);
    expect((await ask("share R-1", tess)).text).toContain("As a member you can't");

    await atlas.seed({ "CR-1": { title: "Second pump", cost: 12_000 } });
    const put = await ask("put CR-1 to Devon");
    expect(put.text).toMatch(/Devon is away until Mon 22 Mar.*Tess covers/);
    await press(put, "Approve");
    expect(labels(inbox(devon).at(-1))).toContain("Reject");
    const copy = inbox(tess).find(({ text }) => text.includes("whom you cover for, to decide"));
    expect([copy.text, labels(copy)]).toEqual([expect.stringContaining("It waits for Devon"), []]);

    bot.now = new Date("2027-03-23T00:30:00Z");
    expect((await ask("set R-1 due: 2 May", tess)).text).toContain("you can't change R-1");
    await save("note on R-1: Parts are here");
    expect(everythingTo(devon)).toContain("Parts are here");
  });

  test("loose words reach the same cards, and a doubt or a mere mention reaches none", async () => {
    bot.now = new Date("2027-06-15T10:00:00Z");
    await atlas.seed({
      "M-1": { title: "Pilot", due: "2027-10-01" },
      "CR-1": { title: "Second pump", cost: 12_000 },
    });
    await save("we've been given a risk reserve of 50k");
    for (const [words, shown] of [
      ["we'll live with R-1 till the pilot, a spare costs more", /Fri 1 Oct.*a spare costs more/s],
      ["nothing to do on r1 for now, revisit in six weeks", /Next review\W+none → Tue 27 Jul/],
      ["Spence said no to the pump change, too expensive", /proposed → rejected.*Spence.*too expensive/s],
      ["cr1 has gone up to 14k and 20 days", /12,000 → \W?14,000.*none → 20/s],
      ["CR-1 is going to cost 2k more", /12,000 → \W?14,000/],
      ["we can't start the pilot until R-1 is sorted", /R-1.*Blocks M-1/s],
      ["bad news, the pilot is going to be a week late", /Fri 1 Oct → Fri 8 Oct/],
      ["we had to dip into contingency for R-1, 3,200, a hired pump", /3,200.*46,800.*a hired pump/s],
      ["on a course 15 to 17 June, Tess will cover for me", /from Tue 15 Jun to Thu 17 Jun, and Tess covers/],
      ["Handover is on 29 July, put that in as a milestone", /New milestone.*Handover\n.*Thu 29 Jul/s],
      ["They want a third gate. That's a change request, 8k and 6 extra days", /third gate\n.*8,000.*6/s],
      ["one for the lessons log - nobody comes on Mondays", /New lesson.*Nobody comes on Mondays/s],
    ])
      expect.soft((await ask(words)).text, words).toMatch(shown);
    for (const [words, unwanted] of [
      ["if Spence approves CR-1 we start on Monday", /→ approved/],
      ["on R-1, the client accepted the test results", /Accepted by/],
      ["pilot training has slipped to Friday", /First date/],
      ["risk: 20k of contingency may not last", /Set the contingency/],
      ["we need a lessons learned workshop", /New lesson/],
    ])
      expect.soft((await ask(words)).text, words).not.toMatch(unwanted);
  });

  // The reader is the same on both platforms.
  test.runIf(platform === "slack").each([
    ["milestone: UAT sign-off on 12 April", /UAT sign-off\n.*Date\W+Mon 12 Apr/s],
    [
      "change request: add a second gate for £8,000 and 2 weeks, Cleo decides",
      /Add a second gate\n.*Cleo.*8,000.*Days\W+14/s,
    ],
    [
      "lesson: The permit took weeks. Next time, ask on day one",
      /The permit took weeks\n.*Next time\W+ask on day one/s,
    ],
    [
      "action: order signs, due 2 weeks before go-live, blocks go-live",
      /Order signs\n.*Mon 19 Apr.*Blocks M-1/s,
    ],
    ["risk: M1 closure may delay deliveries, L2 I4", /M1 closure may delay deliveries\n(?!.*M-1).*2×4/s],
    ["r1 is due before go-live", /Mon 3 May/],
    ["R-1 could cost between 5k and 50k, most likely 20k", /20,000.*5,000.*50,000/s],
    ["CR-1 will take 12 days", /Days\W+none → 12/],
    ["close CR-1", /proposed → closed/],
    ["which change requests are waiting?", /Proposed changes: 1 in all/],
    ["when is go-live?", /^M-1 Go-live/],
  ])("%s", async (text, shown) => {
    await atlas.seed({ "M-1": { title: "Go-live", due: "2027-05-03" }, "CR-1": { title: "Welsh" } });
    expect((await ask(text)).text).toMatch(shown);
  });

  test("sections are added in one sentence", async () => {
    await save("add sections Health and Safety, Gates and Launch");
    expect((await ask("sections")).text).toMatch(/Gates\nHealth and Safety\nLaunch/);
  });
});
