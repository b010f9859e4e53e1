// What a reading leaves out, or guesses against the file, is kept on the item or is a doubt.
import { expect, it } from "vitest";
import { csv, linesOf, read, xlsx } from "./files.ts";

const BUGS = [
  ["Bug", "Solution"],
  ["The gate sticks in the wet", "Plane the lower edge"],
];
const MORE = [
  ["The pump stops after an hour", "Clean the intake each week"],
  ["The lamp by the shed flickers", "Fit a new starter"],
];
const TITLES = MORE.map(([title]) => title);
const TABLE =
  "# Risk register\n| ID | Risk | Mitigation |\n|-|-|-|\n| R-1 | Frost | Fleece |\n| R-2 | Flood | Sandbags |\n\n";
const md = { name: "log.md" };

it.each([
  [
    "a sheet of other values",
    "log.xlsx",
    () => xlsx({ Sheet1: BUGS, Sheet2: TITLES.map((one) => [one, 4]) }),
  ],
  [
    "a narrower sheet with no header",
    "log.xlsx",
    () => xlsx({ Sheet1: BUGS, Later: TITLES.map((one) => [one]) }),
  ],
  ["rows over the header", "log.csv", () => csv([...MORE, [], ...BUGS])],
  ["a list under a heading", "log.md", () => `${TABLE}## Risks that we live with\n- ${TITLES.join("\n- ")}`],
  ["paragraphs with ids", "log.md", () => `${TABLE}## Later\nR-3: ${TITLES[0]}\n\nR-4: ${TITLES[1]}`],
  [
    "sections with ids",
    "log.md",
    () => `${TABLE}## R-3: ${TITLES[0]}\n|a|b|\n|-|-|\n\n## R-4: ${TITLES[1]}\n|a|b|\n|-|-|`,
  ],
])("offers to take %s", async (_, name, make) => {
  const bytes = await make();
  const before = await read(bytes, { name });
  const offers = before.doubts.filter(({ label }) => label === "Import it");
  expect(offers.map(({ text }) => text)).toEqual([expect.stringContaining("2 rows")]);
  const after = await read(bytes, { name, ...offers[0].fix });
  expect(linesOf(after, "title").toSorted()).toEqual([...linesOf(before, "title"), ...TITLES].toSorted());
  expect(new Set(linesOf(after, "type")).size).toBe(1);
  expect(after.doubts.filter(({ label }) => label === "Import it")).toEqual([]);
});

it.each([
  "- Open - nobody has worked on it yet\n- Closed - it can no longer happen",
  "## How we review risks\n- We meet on the first Monday\n- The chair reads out each one",
  "## Risks to watch\n- R-1: The forecast is for a cold May\n- R-2: The river is already high",
])("has no doubt about a legend, a procedure or a recap: %s", async (text) => {
  const reading = await read(TABLE + text, md);
  expect(reading.doubts).toEqual([]);
  expect(reading.rows).toHaveLength(2);
});

it.each([
  [
    "in a section, where its row has the field",
    "log.md",
    `${TABLE}## R-1: Frost\nMitigation: Light the old stove`,
  ],
  [
    "under an item's own subheading",
    "log.md",
    "# Risks\n## Frost\nLikelihood: Low\nImpact: High\n### Ideas so far\nLight the old stove\n## Flood\nLikelihood: Low\nImpact: Low",
  ],
  ["beside its row", "log.csv", "Risk,Owner,,\nFrost,Ana,,Light the old stove\nFlood,Bo,,"],
])("keeps an item's words %s", async (_, name, text) => {
  const { rows } = await read(text, { name });
  expect(rows.map((row) => JSON.stringify(row).includes("Light the old stove"))).toEqual([true, false]);
});

it("reads a sheet with no header as the rest of one like it, and offers to leave it out", async () => {
  const bytes = await xlsx({ Sheet1: BUGS, Sheet2: MORE });
  const reading = await read(bytes, { name: "log.xlsx" });
  expect(linesOf(reading, "title response")).toEqual([BUGS[1], ...MORE].map((row) => row.join(" | ")));
  expect((await read(bytes, { name: "log.xlsx", ...reading.doubts[0].fix })).rows).toHaveLength(1);
});

it("reads a list with no header by its values, and takes none of its rows for one", async () => {
  const text = `12,CLOSED,${TITLES[0]},bug\n11,OPEN,${TITLES[1]},bug\n9,OPEN,The gate sticks in the wet,question`;
  const reading = await read(text, { name: "issues.csv" });
  expect(linesOf(reading, "source_ref status title")).toEqual([
    `12 | closed | ${TITLES[0]}`,
    `11 | open | ${TITLES[1]}`,
    "9 | open | The gate sticks in the wet",
  ]);
  expect(reading.doubts[0].text).toContain("With little to go by");
});

it("reads a sheet with an item in each column", async () => {
  const Sheet1 = [
    ["Bug", "ID", 1, 2, 3],
    ["", "Title", "Gate sticks", "Pump stops", "Lamp flickers"],
    ["Tracking", "Owner", "Ana", "Bo", "Cy"],
    ["", "Priority", "Low", "High", "Low"],
  ];
  const reading = await read(await xlsx({ Sheet1 }), { name: "bugs.xlsx" });
  expect(linesOf(reading, "title owner priority")).toEqual([
    "Gate sticks | Ana | low",
    "Pump stops | Bo | high",
    "Lamp flickers | Cy | low",
  ]);
  expect(reading.remarks.join()).toContain("an item in each column");
});

it("offers an issue's plan as its response", async () => {
  const { doubts } = await read("Issue,Countermeasure\nThe gate sticks,Plane the lower edge");
  expect(doubts.map(({ label }) => label)).toEqual(["Use it as the response"]);
});

it("takes a threat register for risks, and a controlled one for under way", async () => {
  const text = `${TABLE}## Threat register\n| ID | Threat | Status |\n|-|-|-|\n| T1 | Hail | Controlled |\n| T2 | Fog | Replaced by T1 |`;
  expect(linesOf(await read(text, md), "type status").slice(2)).toEqual([
    "risk | mitigating",
    "risk | closed",
  ]);
});

it("keeps and doubts the cells that a bar pushes off a Markdown row", async () => {
  const reading = await read(TABLE.replace("Frost", "Frost | hail"), md);
  expect(Object.values(reading.rows[0].extras)).toEqual(["Fleece"]);
  expect(reading.warnings.join()).toContain("more cells than the header");
});

it("takes a ticked entry of a list as done", async () => {
  const reading = await read("# Issue log\n## Issues\n- [x] The gate sticks\n- [ ] The pump stops", md);
  expect(linesOf(reading, "title status")).toEqual(["The gate sticks | resolved", "The pump stops | -"]);
});

it("doubts a type that the ids speak against, unless their letters are categories", async () => {
  const text = "ID,Title\nR-1,Frost in May\nI-1,The gate sticks\n";
  const name = "risks.csv";
  const [{ fix }] = (await read(text, { name })).doubts;
  const answered = await read(text, { name, ...fix });
  expect([linesOf(answered, "type"), answered.doubts]).toEqual([["risk", "issue"], []]);
  expect((await read(`${text}T-1,Someone moves the fence`, { name })).doubts).toEqual([]);
});

it.each([
  [
    "a key",
    ["1", "3"],
    [["Impact key"], [1, "Catastrophic"], [2, "Major"], [3, "Moderate"], [4, "Minor"], [5, "Negligible"]],
  ],
  ["the cells", ["1 - Critical", "3 - Medium"], []],
])("reads 1 as the worst score by %s", async (_, [frost, flood], Key) => {
  const Risks = [
    ["Risk", "Likelihood", "Impact"],
    ["Frost", 2, frost],
    ["Flood", 5, flood],
  ];
  const reading = await read(await xlsx({ Risks, Key }), { name: "log.xlsx" });
  expect(linesOf(reading, "likelihood impact")).toEqual(["2 | 5", "5 | 3"]);
  expect(reading.warnings.join()).toContain("1 was read as the highest");
});

it("reads a status after its number, and an implemented issue as resolved", async () => {
  const reading = await read("Issue,Status\nThe gate sticks,3_In Progress\nThe pump stops,Implemented");
  expect(linesOf(reading, "status")).toEqual(["in_progress", "resolved"]);
});
