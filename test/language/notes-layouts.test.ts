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
    ["risk: The hall is too small", "dependency: Can't start the painting until the roof is on"],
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
