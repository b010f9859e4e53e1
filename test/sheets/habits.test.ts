// Made-up look-alikes of what teams do in their own files. None needs a flag.
import { expect, it } from "vitest";
import { linesOf, read, xlsx } from "./files.ts";

const PARAGRAPH =
  "The supplier has asked us to pay before delivery, which the contract does not allow. ".repeat(2);

it.each([
  [
    "a team's own steps of work, and a slip in a short word",
    "Issue,Status,Priority\nLeak,Test in UAT,Mediun\nCrack,Yet to start,Low\nDent,Aborted,Low",
    "status priority",
    ["in_progress | medium", "open | low", "closed | low"],
  ],
  [
    "Jira's category, over a guess at its status",
    "Issue key,Summary,Status,Status Category\nA-1,Leak,Ready for QA,To Do\nA-2,Dent,Aborted,Done",
    "status",
    ["open", "closed"],
  ],
  [
    "an Azure DevOps query with no state",
    "ID,Title,Assigned To,Work Item Type\n1,Leak,Ana,Issue\n2,New roof,Bo,Epic",
    "type title",
    ["issue | Leak", "issue | New roof"],
  ],
  [
    "a remark or a full stop after a name",
    "Issue,Allocated to\nLeak,Ana Sample.\nCrack,Bo Example — once the crane is back\nDent,Cy + Di",
    "owner",
    ["Ana Sample", "Bo Example", "Cy"],
  ],
  [
    "many risks with no score over 3",
    "Risk,Likelihood,Impact\nFrost,1,3\nFlood,2,2\nGales,3,1\nTheft,2,3\nStrike,1,1",
    "likelihood impact",
    ["1 | 5", "3 | 3", "5 | 1", "3 | 5", "1 | 1"],
  ],
  [
    "initials under the bands of a header",
    "Risk,Current,,Residual,\n,L,I,L,I\nFrost,4,5,2,3",
    "likelihood impact residualLikelihood residualImpact",
    ["4 | 5 | 2 | 3"],
  ],
  [
    "a name on each line",
    'Issue,Owner\nLeak,"Ana\nBo"\nCrack,"Bo\nCy"\nDent,"Di\nEd"',
    "owner",
    ["Ana", "Bo", "Di"],
  ],
  [
    "a brief description that is a paragraph",
    `Issue,Brief description\nLate invoice,"${PARAGRAPH}"\nNo permit,`,
    "title",
    ["Late invoice", "No permit"],
  ],
  [
    "Jira's category, over a word that sounds finished",
    "Issue key,Summary,Status,Status Category\nA-1,Leak,Verified by client,In Progress",
    "status",
    ["in_progress"],
  ],
  [
    "ticks and phrases for statuses",
    "Issue,Status\nLeak,✅\nCrack,Reject\nDent,Hold\nRust,Open",
    "status",
    ["resolved", "closed", "open", "open"],
  ],
  [
    "the higher of two levels, and a level with a remark",
    "Risk,Likelihood,Impact\nFrost,Low - Medium,Medium to High\nFlood,Not likely,High for the cellar",
    "likelihood impact",
    ["3 | 4", "2 | 4"],
  ],
  [
    "a scale that ends where its words do",
    "Risk,Likelihood,Impact\nFrost,1 - Low,3 - High\nFlood,3 - High,2 - Medium",
    "likelihood impact",
    ["1 | 5", "5 | 3"],
  ],
  [
    "one axis on the scale that the other states",
    "Risk,Likelihood (1-3),Impact\nFrost,1,3\nFlood,3,2",
    "likelihood impact",
    ["1 | 5", "5 | 3"],
  ],
  [
    "residual scores that are named two rows up",
    ",Before,,After mitigation,\n,(Scale),(Scale),(Scale),(Scale)\nRisk,Probability,Impact,Probability,Impact\nFrost,4,5,2,3",
    "likelihood impact residualLikelihood residualImpact",
    ["4 | 5 | 2 | 3"],
  ],
  [
    "a plan that is wrapped by hand",
    "No.,Risk identified,Mitigation\n1,Late steel,Order from a second\n,,mill in March\n2,Frost,Heat the mix",
    "title response",
    ["Late steel | Order from a second mill in March", "Frost | Heat the mix"],
  ],
  [
    "a tester's result as no resolution",
    "Issue,Current result\nLeak,The floor is wet through",
    "response",
    ["-"],
  ],
  [
    "a decision in full beside its title",
    "Decision ID,Title,Context,Decision\nD1,Timber,The frame is exposed,We will build it in oak",
    "title description status",
    ["Timber | We will build it in oak | decided"],
  ],
  ["a decision with its reason", "Decision,Rationale\nUse oak,It lasts for years", "status", ["decided"]],
  [
    "a decision that is still due",
    "Decision,Rationale,Due\nOak or pine,The joiner must know,2027-03-04",
    "status",
    ["open"],
  ],
])("reads %s", async (_, text, fields, lines) => {
  expect(linesOf(await read(text), fields)).toEqual(lines);
});

it("leaves out a working sheet that only has a type's word in its name", async () => {
  const file = await xlsx({
    Log: [
      ["Issue no", "Summary", "Status", "Owner"],
      [1, "The till rounds down", "Open", "Ana"],
    ],
    "Query changes": [
      ["Date", "Query"],
      ["2027-03-04", "ALTER TABLE sales ADD pence INT"],
    ],
  });
  const reading = await read(file, { name: "log.xlsx" });
  expect(linesOf(reading, "title")).toEqual(["The till rounds down"]);
  expect(reading.leftOut).toEqual(["Query changes"]);
});

it("doubts a cell that has a level on each line", async () => {
  const { warnings } = await read('Risk,Likelihood,Impact\nFrost,"Low\nHigh",Low\nFlood,Low,High');
  expect(warnings.join()).toContain("could not be read as likelihood");
});

it("offers a column of levels as the priority, where nothing else ranks the items", async () => {
  const { doubts } = await read("Issue,Heft\nLeak,High\nCrack,Low");
  expect(doubts.map(({ label }) => label)).toEqual(["Use it as the priority"]);
});

it.each([
  ["Issue,Sent to\nLeak,Ana\nCrack,Bo", "Use it as the owner"],
  [
    "Issue,Story\nLeak,Water comes in over the east door\nCrack,The slab has split along its edge",
    "Use it as the description",
  ],
  ["Risk,Likelihood,Impact\nFrost,1,3\nFlood,2,2\nGales,3,1\nTheft,2,3\nStrike,1,1", "Read them as 1-5"],
])("offers the other reading of %j", async (text, offer) => {
  expect((await read(text)).doubts.map(({ label }) => label)).toEqual([offer]);
});
