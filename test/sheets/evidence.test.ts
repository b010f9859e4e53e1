// Made-up files, one for each way in which import weighs a header against the rest of its table.
import { describe, expect, it } from "vitest";
import { read, xlsx } from "./files.ts";

const itemsOf = ({ rows }) => rows.map(({ type, values }) => ({ ...values, type }));
const doubtsOf = ({ doubts }) => doubts.map(({ text }) => text).join("\n");
const table = (text) => text.split("\n").map((line) => line.split(","));

describe("columns", () => {
  it.each(["Response summary", "Potential responses", "Mitigation control", "Remediation actions"])(
    "has no doubt of %s, whose words agree",
    async (header) => {
      const reading = await read(`Potential risk,${header}\nFrost,Hire two heaters\n`);
      expect(itemsOf(reading)).toMatchObject([{ title: "Frost", response: "Hire two heaters" }]);
      expect(reading.doubts).toEqual([]);
    },
  );

  it.each([
    ["Target Completion Date", "2027-04-30"],
    ["Expected date of closure", "2027-04-30"],
    ["Actual completion date", undefined],
    ["Planned start date", undefined],
  ])("takes only a planned ending for the due date: %s", async (header, due) => {
    const { rows } = await read(`Risk,${header}\nFrost on site,2027-04-30\n`);
    expect(rows[0].values.due ?? undefined).toBe(due);
  });

  it("titles actions by their description", async () => {
    const reading = await read("Action description,Owner\nHire two heaters,Ana\n");
    expect(itemsOf(reading)).toMatchObject([{ type: "action", title: "Hire two heaters" }]);
  });

  it("titles a risk by its own description, not by the threat behind it", async () => {
    const reading = await read("Threat,Risk description\nHard frost,Pipes may burst on site\n");
    expect(reading.rows[0].values.title).toBe("Pipes may burst on site");
  });

  it("takes a finding for the title, and what is recommended for the response", async () => {
    const reading = await read("Finding,Recommendation\nGate is unlocked,Fit a lock\n", { type: "risk" });
    expect(itemsOf(reading)).toMatchObject([{ title: "Gate is unlocked", response: "Fit a lock" }]);
  });

  it("takes the response from plans, not from a pick list", async () => {
    const rows = ["Frost", "Flood", "Fire"].map(
      (risk) => `${risk},Nothing new needed,Insure against ${risk}`,
    );
    const reading = await read(`Risk,Response,Control\n${rows.join("\n")}`);
    expect(reading.rows[0].values.response).toBe("Insure against Frost");
  });

  it("takes sentences under a strategy's header for the response", async () => {
    const reading = await read("Risk,Approach\nFrost,Hire two heaters before the winter\n");
    expect(reading.rows[0].values.response).toBe("Hire two heaters before the winter");
  });

  it("does not close a risk that is yet to be mitigated", async () => {
    const reading = await read("Risk,Status\nFrost,Mitigate\nFlood,Open\n");
    expect(reading.rows[0].values.status).toBeUndefined();
    expect(doubtsOf(reading)).toContain('"Mitigate"');
  });

  it("takes no amount for a response, and no tick for a score", async () => {
    const reading = await read("Risk,Cost of measures,Impacts,Likelihood\nFrost,900 CHF,X,2\n");
    expect(reading.tables[0].columns.map(({ use }) => use)).toEqual(["title", "keep", "keep", "likelihood"]);
  });

  it("reads a word of a list with its subject beside it", async () => {
    const reading = await read(
      "Risk,Likelihood,Impact,Treatment\nFrost,Low probability,High impact,Accept the risk\n",
    );
    expect(itemsOf(reading)).toMatchObject([{ likelihood: 2, impact: 4, strategy: "accept" }]);
  });

  it("takes the steps beside a likelihood for its impact, and says so", async () => {
    const reading = await read("Risk,Harm,Likelihood\nFrost,3,5\nFlood,4,2\n");
    expect(itemsOf(reading)).toMatchObject([{ impact: 3 }, { impact: 4 }]);
    expect(doubtsOf(reading)).toContain('"Harm" as the impact');
  });

  it("reads the scores under a lone Residual as the residual ones", async () => {
    const reading = await read(
      ",,,Residual risk,\nRisk,Likelihood,Impact,Likelihood,Impact\nFrost,4,5,2,3\n",
    );
    expect(itemsOf(reading)).toMatchObject([
      { likelihood: 4, impact: 5, residualLikelihood: 2, residualImpact: 3 },
    ]);
    expect(reading.doubts).toEqual([]);
  });

  it("says when it takes the first of several owners", async () => {
    const log = "Risk,Owner\nFrost,Ana/Bo\nFlood,Bo\n";
    const reading = await read(log);
    expect(doubtsOf(reading)).toContain('several people, such as "Ana/Bo"');
    expect((await read(log, reading.doubts[0].fix)).doubts).toEqual([]);
  });

  it.each([
    ["ids under any header", "Tag,Risk\nF-1,Frost\nF-2,Flood"],
    ["modules", "Function,Risk\nUser Login,Frost\nOrder Entry,Flood"],
    ["amounts that could be dates", "Risk,Shortfall\nFrost,45000\nFlood,46000"],
    ["the day of writing", "Risk,Seen\nFrost,2027-01-04\nFlood,2027-01-04\nFire,2027-01-04"],
    ["a lone rank", "Risk,RPN\nFrost,4\nFlood,2"],
    ["consequences in words", "Risk,Business impact\nFrost,Work stops for days"],
  ])("asks nothing about %s", async (_, log) => {
    expect((await read(log)).doubts).toEqual([]);
  });
});

describe("tables", () => {
  it("goes by most headers for the type", async () => {
    const reading = await read("Issue type,Query,Issue status\nDesign,Login has no reset link,Open\n");
    expect(reading.rows[0].type).toBe("issue");
  });

  it("takes a risk register's only sheet for risks, whatever the template called it, and says so", async () => {
    const scored = table("Title,Probability\nFrost,High");
    const [file, name] = [await xlsx({ Issues: scored }), "Risk register.xlsx"];
    const reading = await read(file, { name });
    expect(itemsOf(reading)).toMatchObject([{ type: "risk", likelihood: 4 }]);
    expect((await read(file, { name, ...reading.doubts[0].fix })).rows[0].type).toBe("issue");
    const both = await read(await xlsx({ Risks: scored, Issues: scored }), { name });
    expect(both.rows.map(({ type }) => type)).toEqual(["risk", "issue"]);
  });

  it("leaves out a numbered legend on any sheet, without a question", async () => {
    const reading = await read(
      await xlsx({
        Risks: table("Title,Owner\nFrost,Ana"),
        Sheet2: table(
          "No,Risk level,Description\n3,High,Tell the board\n2,Medium,Plan for it\n1,Low,Live with it",
        ),
      }),
    );
    expect(itemsOf(reading)).toMatchObject([{ title: "Frost" }]);
    expect(reading.doubts).toEqual([]);
    expect(reading.remarks.join()).toContain("reads as a legend");
  });

  it("skips a key under the table without a question", async () => {
    const reading = await read(
      "Risk,Owner,Likelihood,Impact,Status\nFrost,Ana,2,5,Open\n\nRisk rating,Band\n1 to 10,Low\n",
    );
    expect([reading.rows.length, reading.skipped.length, reading.doubts]).toEqual([1, 2, []]);
  });
});

describe("issue and RAID logs", () => {
  it.each([
    [
      "a sentence with a header's word",
      "Kind,Description,Status\nRisk,The survey may hold no value for depth,Closed",
    ],
    [
      "an id with a kind's name",
      "Risk ID,Threat scenario,Treatment,Owner,Status\nRISK-002,Frost on site,Mitigate,Ana,Closed",
    ],
  ])("does not take a first item for more header: %s", async (_, text) => {
    expect((await read(text)).rows).toMatchObject([{ row: 2, type: "risk", values: { status: "closed" } }]);
  });

  it("leaves out numbered headings that are merged across the table", async () => {
    const rows = table("No,Risk,Likelihood,Impact,Owner\n1,Weather\n,Frost on site,2,3,Ana");
    const bytes = await xlsx({ Risks: rows }, (book) => book.worksheets[0].mergeCells("B2:E2"));
    const reading = await read(bytes);
    expect(itemsOf(reading)).toMatchObject([{ title: "Frost on site" }]);
    expect(doubtsOf(reading)).toContain('left out: 2 ("Weather")');
  });

  it("guesses that the only unexplained sentences after the scores are the plan", async () => {
    const text = "Risk,Likelihood,Impact,Our move\nFrost on site,2,3,Hire two heaters";
    const reading = await read(text);
    expect(reading.rows[0].values.response).toBe("Hire two heaters");
    expect(doubtsOf(reading)).toContain('"Our move" as the response');
    const two = await read(text.replace("move", "move,Their move").concat(",Pour a week later"));
    expect(two.rows[0].values.response ?? undefined).toBeUndefined();
  });

  it.each([
    "Field name,Issue type\nUNIT_PRICE,Negative amounts\nSHIP_DATE,Two formats",
    "Issue type,Recommended action\nNegative amounts,Ask the sales desk\nTwo formats,Convert them all",
    "Issue ID,Finding,Risk\nQ-1,Negative amounts,Totals may be low\nQ-2,Two formats,Sorting may fail",
  ])("titles issues by what went wrong: %s", async (text) => {
    expect(itemsOf(await read(text))).toMatchObject([
      { type: "issue", title: "Negative amounts" },
      { type: "issue", title: "Two formats" },
    ]);
  });

  it.each([
    ["Under remediation", "mitigating"],
    ["En mitigación", "mitigating"],
    ["Closed in May", "closed"],
    ["Close monitoring", "open"],
  ])("reads the status %s as %s, and says so", async (cell, status) => {
    const reading = await read(`Risk,Status\nFrost on site,${cell}`);
    expect(reading.rows[0].values.status ?? undefined).toBe(status);
    expect(doubtsOf(reading)).toContain(cell);
  });

  it("names the rows of a CSV that a bare comma has shifted", async () => {
    const text = "Risk,Mitigation\nFrost on site,Hire heaters\nFlood on site,Dig a drain, then pump";
    expect((await read(text)).doubts).toMatchObject([{ fix: { skip: ["3"] } }]);
    expect((await read(text, { skip: ["3"] })).doubts).toEqual([]);
  });
});
