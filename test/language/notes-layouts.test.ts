// Other teams' habits of writing minutes. The notes here are sample data, and no network reads them.
import { expect, test } from "vitest";
import { parseSettings } from "../../src/app/settings.ts";
import { linesOf, readDocument } from "../../src/language/capture/read-document.ts";
import { operatorScope } from "../../src/register/access/scope.ts";
import { createProject } from "../../src/register/projects/projects.ts";
import { testDatabase } from "../support/database.ts";

const database = await testDatabase();
await createProject(database.db, { key: "HALL", name: "Hall", timeZone: "UTC" });
const scope = await operatorScope(database.db, "HALL", new Date("2027-04-20T10:00:00Z"));
await database.close();
const { limits } = parseSettings({});
const setting = { scope, limits, aliases: {}, people: ["Tess", "Lex", "Devon"], sections: [], fields: [] };

async function itemsIn(text: string) {
  const { records } = await readDocument(setting, undefined, linesOf(text));
  return records.filter(({ isDoubtful }) => !isDoubtful).map(({ item }) => item);
}

test.each([
  [
    "headings in HTML",
    "<h3>Actions</h3><ul><li>Tess to book the <b>big</b> room</li><li>Buy nuts &amp; bolts</li></ul>",
    ["action: Book the big room (Tess)", "action: Buy nuts & bolts"],
  ],
  [
    "a table in HTML",
    "<table><tr><th>Risk</th><th>Owner</th></tr><tr><td>Late paint</td><td>Lex</td></tr></table>",
    ["risk: Late paint (Lex)"],
  ],
  [
    "a table with tabs",
    "No.\tAction\tOwner\tDue\n1\tFix the gate\tTess\t30 April\n2\tOil the lock\tLex\tDone",
    ["action: Fix the gate (Tess)"],
  ],
  [
    "a template's table",
    "| Task | Assignee |\n|-|-|\n| [New signs] | [Lex and Tess] |\n| [task] | [assignee] |",
    ["action: New signs (Lex)"],
  ],
  [
    "a column that names no owner",
    "| Added | Decision (Reason) |\n|-|-|\n| Tess | Close the tea room |",
    ["decision: Close the tea room"],
  ],
  ["a heading with no space", "##Decisions\n* No raffle this year", ["decision: No raffle this year"]],
  [
    "a wiki's bullets",
    "* Action items\n** Lex to cut the keys\n* Other\n** The urn is nice",
    ["action: Cut the keys (Lex)"],
  ],
  [
    "a meeting bot's log",
    "16:02 <lex> nearly there\n16:03 <tess> #action Lex to cut the keys",
    ["action: Cut the keys (Lex)"],
  ],
  [
    "a meeting bot's summary",
    "* ACTION: Lex to cut the keys  (tess, 16:21:40)\n\nAction Items\n----\n* Lex to cut the keys",
    ["action: Cut the keys (Lex)"],
  ],
  [
    "plain text",
    "RISKS/ISSUES\nThe lift is down again\nThe band may not be free\n\nAOB\nCake on Friday",
    ["issue: The lift is down again", "risk: The band may not be free"],
  ],
  [
    "a stand-up",
    "Tess\nYesterday: fix the login\nToday: write the script\nBlockers: no key to the shed",
    ["action: Write the script (Tess)", "issue: No key to the shed (Tess)"],
  ],
  [
    "a wrapped bullet",
    "To do:\n-   Finish up work on the draft of the proposed new rules of the\n    road - for the board",
    ["action: Finish up work on the draft of the proposed new rules of the road - for the board"],
  ],
  [
    "owners in marks",
    "Actions:\n- {Tess} Print the map\n- Sweep the yard [L]\n- Count the chairs\n  Devon\n- Roof: Lex to ring the surveyor",
    [
      "action: Print the map (Tess)",
      "action: Sweep the yard (Lex)",
      "action: Count the chairs (Devon)",
      "action: Roof: Lex to ring the surveyor (Lex)",
    ],
  ],
  [
    "a handle that the notes explain",
    "Present:\n- Tess @tinker\n\nActions:\n- Print the map (@tinker)",
    ["action: Print the map (Tess)"],
  ],
  [
    "the last guest",
    "Absent\n  Devon\n\n- The team decided to close the tea room early",
    ["decision: Close the tea room early"],
  ],
  [
    "finished work",
    "## Actions taken\n- Order paint\n## To do\n- Open the account - DONE (ish)\n- Added Lex to the rota\n- Tess: ~book the hall~\n- Sweep the yard",
    ["action: Sweep the yard"],
  ],
  [
    "tasks among resolutions",
    "**Resolved**\n- Lex: install two shelves\n- No dogs in the hall",
    ["action: Install two shelves (Lex)", "decision: No dogs in the hall"],
  ],
  [
    "a list that completes a task",
    "Actions:\n- Fit new locks to:\n  - the gate\n  - the shed",
    ["action: Fit new locks to: the gate, the shed"],
  ],
  [
    "motions",
    "The minutes were read. Tess made the motion to approve, Lex second.\n\nThe hire fee goes up to 40. Moved by Tess, seconded by Lex.\n\nLex moved to appoint a caretaker. Motion failed.",
    ["decision: The hire fee goes up to 40"],
  ],
  [
    "a failed motion in a list",
    "- Motion to paint the kitchen blue\n  - Carried\n- Buy a second projector for the hall\n  - Seconded by Lex\n  - Failed",
    ["decision: Motion to paint the kitchen blue"],
  ],
  [
    "a page's settings and its footer",
    "---\ntitle: Minutes\nfiles:\n  - name: Action Log.doc\n    kind: word file\n---\n## Actions\n- Sweep the yard\n\n---\n\nThese notes are kept on the shared drive.",
    ["action: Sweep the yard"],
  ],
  [
    "a sentence with a heading's words",
    "Search this page for action items.\n- The roof\n- Next steps on the car park #12\n  - Covered last week",
    [],
  ],
  [
    "an agenda with boxes",
    "## Agenda\n- [ ] The summer fair\n- [ ] Order the bunting",
    ["action: Order the bunting"],
  ],
  [
    "initials in a table",
    "| Name | Initials |\n|-|-|\n| Tess | TJH |\n\n## Actions\n- TJH to print the map\n### Garden - Lex, Devon\n- ACTION: cut the hedge",
    ["action: Print the map (Tess)", "action: Cut the hedge (Lex)"],
  ],
  [
    "a label that leans on its line",
    "Notes\n- New booking form\n  - ACTION: implement\n- Fees #4 Outcome: keep the old prices",
    ["action: New booking form", "decision: Keep the old prices"],
  ],
  [
    "letters as labels",
    "I: backups unencrypted\nR: single region outage\nQ: who holds the key?",
    ["issue: Backups unencrypted", "risk: Single region outage", "question: Who holds the key?"],
  ],
  [
    "the next meeting",
    "We will meet again next Tuesday.\n\nNext meeting to be held on Friday.\n\nTess will send the agenda.",
    ["action: Send the agenda (Tess)"],
  ],
  [
    "tasks among what was agreed",
    "We agreed on the following:\n- No dogs in the hall\n- Lex will write the notice",
    ["decision: No dogs in the hall", "action: Write the notice (Lex)"],
  ],
  [
    "bold tags with spaces inside",
    "<p><strong>Action: </strong>Lex to cut the keys</p><p><strong>Action:</strong><strong> </strong>Oil the lock</p>",
    ["action: Cut the keys (Lex)", "action: Oil the lock"],
  ],
  [
    "a task that needs the sentence before it",
    "The hedge hides the road sign. Tess will contact the council.\n\nIt was further agreed that the shed must be locked.",
    [
      "action: The hedge hides the road sign. Tess will contact the council (Tess)",
      "decision: The shed must be locked",
    ],
  ],
  [
    "an election",
    "- Devon was elected chair of the hall committee",
    ["decision: Devon was elected chair of the hall committee"],
  ],
  [
    "an owner in the middle of an order",
    "- Update the web site (Tess) and tell the members",
    ["action: Update the web site (Tess) and tell the members (Tess)"],
  ],
  ["a count of votes", "- Tess: 8 votes for, 0 against\n- Guest: have we made the decision to stay?", []],
  ["letters as speakers", "R: nice weather\nD: a good turnout", []],
  [
    "a type at a lead-in's end",
    "Today's haul, all issues:\n* odd dates\n* wrong total",
    ["issue: Odd dates", "issue: Wrong total"],
  ],
  ["a question", "- The hall looks good\n- Have we agreed to the new fee?", []],
  [
    "troubles",
    "- Concern that the hall is too small\n- Can't start the painting until the roof is on",
    ["risk: Concern that the hall is too small", "dependency: Can't start the painting until the roof is on"],
  ],
])("%s", async (_, text, wanted) => {
  const items = await itemsIn(text);
  expect(items.map(({ type, title, owner }) => `${type}: ${title}${owner ? ` (${owner})` : ""}`)).toEqual(
    wanted,
  );
});

test("a row's other cells, and an address, are kept in the description", async () => {
  const items = await itemsIn(
    "| Action | Who | Site | Status |\n|-|-|-|-|\n| Fix the gate | Lex, Tess | North | Open |\n\nAI: read the new plan: https://example.org/plan",
  );
  expect(items.map(({ title, description }) => [title, description])).toEqual([
    ["Fix the gate", "Who: Lex, Tess\nSite: North"],
    ["Read the new plan", "https://example.org/plan"],
  ]);
});

const TASK = "- Tess will book the hall";

test.each([
  [`## 2. Art crawl (10 min)\n${TASK}`, "Art crawl"],
  [`## Art crawl\n### Discussion\n${TASK}`, "Art crawl"],
  [`## Art crawl\nActions:\n${TASK}\n## Budget`, "Art crawl"],
  [
    `- Art crawl - the other shops asked whether we would like to take part again this year\n  ${TASK}`,
    "Art crawl",
  ],
  [`## Budget\n## Art crawl\n#### Actions\n${TASK}`, undefined],
  [`## AOB\n${TASK}`, undefined],
  [`## Team updates\n${TASK}`, undefined],
  [`## Update from Lex\n${TASK}`, undefined],
  [`# Harbour board\n${TASK}`, undefined],
  [`Present: Tess, Lex\n${TASK}`, undefined],
  [`In the room: Zed and Yan\n${TASK}`, undefined],
  [`Tess, Lex, Zed\n${TASK}`, undefined],
  [`Monday 4th January 2027\n${TASK}`, undefined],
  [`Town hall, 10am\n${TASK}`, undefined],
  [`Zed Jones (Acme), Yan Lee (Council)\n${TASK}`, undefined],
  [`Zed joined late\n${TASK}\nActions\n- None`, undefined],
  [`Art crawl\n${TASK}\nBudget\n- Fine`, "Art crawl"],
  [`It was a short one.\n${TASK}`, undefined],
])("the topic in %j is %s", async (text, topic) => {
  const items = await itemsIn(`Site notes\n\n${text}`);
  expect(items.map(({ description }) => description)).toEqual([topic ? `Topic: ${topic}` : ""]);
});

test.each([
  ["The boiler failed its inspection. Lex will follow up"],
  ["Tess asked for two more scanners. Rejected"],
])("%j is one title", async (title) => {
  expect(await itemsIn(`- ${title}.`)).toMatchObject([{ title, description: "" }]);
});

test("a day in the worry beside a task is not its due date", async () => {
  const items = await itemsIn("- Lex will book the van by Friday, but the depot may be closed on Monday");
  expect(items).toMatchObject([{ title: "Book the van", due: "2027-04-23" }]);
});

test("the same words under two topics are two tasks", async () => {
  const items = await itemsIn(
    "## Roof\n- Tess will get three quotes\n## Boiler\n- Tess will get three quotes",
  );
  expect(items.map(({ description }) => description)).toEqual(["Topic: Roof", "Topic: Boiler"]);
});

test("the date in a table of decisions is no due date", async () => {
  const [item] = await itemsIn("| Date | Decision |\n|-|-|\n| 2027-04-02 | Keep the hall open |");
  expect([item.due, item.description]).toEqual([undefined, "Date: 2027-04-02"]);
});

const TALK = Array.from({ length: 12 }, (_, at) => `- Stall ${at} looked nice`).join("\n");

async function partedIn(text: string) {
  const { records } = await readDocument(setting, undefined, linesOf(text));
  const titles = (apart: boolean) =>
    records.filter(({ isDoubtful }) => isDoubtful === apart).map(({ item }) => `${item.type}: ${item.title}`);
  return { saved: titles(false), offered: titles(true) };
}

test.each([
  ["To do:\n- Picnic", "action: Picnic"],
  ["Open questions:\n- Technical feasibility", "question: Technical feasibility"],
  ["Issues:\n- Any added to the backlog?", "issue: Any added to the backlog?"],
  ["Fair\n- Outline the costs of a marquee", "action: Outline the costs of a marquee"],
])("%j is saved from a short list, and only offered from full notes", async (text, line) => {
  expect(await partedIn(text)).toEqual({ saved: [line], offered: [] });
  expect(await partedIn(`${TALK}\n\n${text}`)).toEqual({ saved: [], offered: [line] });
});

test.each([
  ["- Tess will move it forward soon", "action: Move it forward soon"],
  ["- Lex will ring Acme and Bolts about it", "action: Ring Acme and Bolts about it"],
  ["- Lex will take a look this week and report", "action: Take a look this week and report"],
])("%j does not say what it is about, so it is only offered", async (text, line) => {
  expect(await partedIn(text)).toEqual({ saved: [], offered: [line] });
});

test.each([
  "- Tess will chase the vendor by Friday. The delivery may slip into June.",
  "- Tess will chase the vendor by Friday, but the delivery may slip into June",
  "Actions:\n- Tess to chase the vendor by Friday; the delivery may slip into June",
])("the risk beside the promise in %j is offered apart", async (text) => {
  expect(await itemsIn(text)).toMatchObject([
    { title: "Chase the vendor", owner: "Tess", due: "2027-04-23" },
  ]);
  expect((await partedIn(text)).offered).toEqual(["risk: The delivery may slip into June"]);
});

test.each([
  ["Tess to ask if the hall is free tomorrow", "Ask if the hall is free tomorrow", undefined],
  ["Tess to ask if the hall is free by tomorrow", "Ask if the hall is free", "2027-04-21"],
  ["Tess to book the hall tomorrow", "Book the hall", "2027-04-21"],
])("the due date of %j", async (text, title, due) => {
  const [item] = await itemsIn(`AI: ${text}`);
  expect([item.title, item.due]).toEqual([title, due]);
});

test("a task for a group, or for a 'he' whom the notes do not name, is not the asker's", async () => {
  const items = await itemsIn("Actions:\n- The treasurer will send the accounts\n- He will post the results");
  expect(items.map(({ clear }) => clear)).toEqual([["owner"], ["owner"]]);
});

test("an initial with a full stop tells two namesakes apart", async () => {
  const namesakes = { ...setting, people: ["Mike Gray", "Mike Zane"] };
  const { records } = await readDocument(
    namesakes,
    undefined,
    linesOf("Actions:\n- Put up the signs (Mike Z.)"),
  );
  expect(records).toMatchObject([{ item: { owner: "Mike Zane" } }]);
});
