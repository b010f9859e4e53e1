import { describe, expect, it } from "vitest";
import { csv, linesOf, read, xlsx } from "./files.ts";

async function column(header, cells, options = {}) {
  const reading = await read(csv([["Title", header], ...cells.map((cell) => ["Frost", cell])]), {
    type: "risk",
    ...options,
  });
  const { use } = reading.tables[0].columns[1];
  return {
    ...reading,
    values: reading.rows.map(({ values }) => values[use]),
    said: reading.warnings.join("\n"),
  };
}

describe("likelihood and impact", () => {
  it.each([
    ["Likelihood", ["1", "3.0", "5", "4 - Likely"], [1, 3, 5, 4]],
    ["Likelihood", ["Rare", "LOW", "Medium", "likely", "Almost certain"], [1, 2, 3, 4, 5]],
    ["Probability", ["0,1", "0.6", "0.61", "1"], [1, 3, 4, 5]],
    ["Probability", ["20%", "21 %", "100%"], [1, 2, 5]],
    ["Probability (%)", ["5", "50"], [1, 3]],
    ["Impact", ["3/5", "9/10"], [3, 5]],
    ["Impact", ["2", "6", "10"], [1, 3, 5]],
    ["Impact (1-10)", ["2", "4"], [1, 2]],
    ["Impact (1-3)", ["1", "2", "3"], [1, 3, 5]],
  ])("%s: %j", async (header, cells, expected) => {
    expect((await column(header, cells)).values).toEqual(expected);
  });

  it("keeps the original of what it converts, and says so", async () => {
    const { rows, said } = await column("Probability", ["70%"]);
    expect(rows[0].extras).toEqual({ Probability: "70%" });
    expect(said).toContain("brought to 1-5");
  });

  it("makes no score of an amount, and keeps a score's own words", async () => {
    const { values, rows } = await column("Impact", ["2 weeks", "3k", "4 major", "2 - Bearable"]);
    expect(values).toEqual([undefined, undefined, 4, 2]);
    const kept = rows.map(({ extras }) => extras["Impact (as imported)"]);
    expect(kept).toEqual(["2 weeks", "3k", undefined, "2 - Bearable"]);
  });

  it("treats one value off the scale as unreadable, not as another scale", async () => {
    const { values, rows, said } = await column("Impact", ["2", "4", "7"]);
    expect(values).toEqual([2, 4, undefined]);
    expect(rows[2].extras).toEqual({ "Impact (as imported)": "7" });
    expect(said).toContain('"7" in row 4');
  });
});

describe("dates", () => {
  it("settles day and month by the column, then by the project, and says which", async () => {
    const byColumn = await column("Due", ["03/04/2027", "03/25/2027"]);
    expect(byColumn.values).toEqual(["2027-03-04", "2027-03-25"]);
    expect(byColumn.said).toContain("month first, as the other dates show");

    const byProject = await column("Due", ["03/04/2027"]);
    expect(byProject.values).toEqual(["2027-04-03"]);
    expect(byProject.said).toContain("day first, by the project's setting");
    expect((await column("Due", ["03/04/2027"], { dateOrder: "mdy" })).values).toEqual(["2027-03-04"]);
    expect((await column("Due", ["3/4/27", "3/25/27", "25/3/27"])).said).toContain("mixes both orders");
  });

  it("keeps what is no date, and guesses nothing", async () => {
    const cells = ["31/02/2027", "next Friday", "March 2027", "12"];
    const { values, rows } = await column("Deadline", cells);
    expect(values).toEqual(cells.map(() => undefined));
    expect(rows.map(({ extras }) => extras.Deadline)).toEqual(cells);
  });

  it("reads a workbook's dates and bare day numbers", async () => {
    const file = await xlsx({
      Risks: [
        ["Title", "Due"],
        ["Frost", new Date("2027-03-04")],
        ["Thaw", 46450],
      ],
    });
    expect((await read(file)).rows.map(({ values }) => values.due)).toEqual(["2027-03-04", "2027-03-04"]);
  });
});

describe("words and text", () => {
  it.each([
    [
      "open",
      ["Not yet fixed", "To be closed", "Waiting for support", "Ready for dev", "❌", "Pendiente de cierre"],
    ],
    ["in_progress", ["Ready for peer review", "Dev done", "Partly fixed", "Being fixed", "Em testes", "🚧"]],
    ["resolved", ["Fixed in 2.1", "Done 04/03/2027", "Deployed", "✅", "✅ Works", "[x]", "Corrigidas"]],
    [
      "closed",
      ["Declined", "Duplicate of 14", "Works as designed", "Superseded by I-4", "Rechazada", "Fermées"],
    ],
    [undefined, ["Almost done", "Close the gap", "🔴", "Ask Bo what the last round of testing showed"]],
  ])("reads a team's own statuses as %s", async (status, cells) => {
    const { values, said } = await column("Status", cells, { type: "issue" });
    expect(values).toEqual(cells.map(() => status));
    expect(said).toMatch(/no equal here|could not be read/);
  });

  it.each([
    [
      "Issue,Status,Date closed\nFrost,Zapped,2027-03-04\nHail,On hold,2027-03-04\nFog,Open,2027-03-04",
      "resolved open open",
    ],
    ["Summary,Issue key,Status,Resolution\nA,P-1,Zapped,Done\nB,P-2,Reopened,Done", "resolved open"],
    ["Summary,Issue key,Status,Status Category,Resolution\nA,P-1,Zapped,In Progress,Done", "in_progress"],
    ["Issue,Fixed?\nThe gate sticks,✔\nThe pump stops,✘", "resolved open"],
    ["#;Tracker;Status;Thema\n7;Fehler;Abgewiesen;Frost", "closed"],
  ])("settles a status by the rest of its row: %j", async (text, statuses) => {
    expect(linesOf(await read(text), "status").join(" ")).toBe(statuses);
  });

  it("reads a level or a date before a remark, and keeps the remark", async () => {
    const levels = await column("Impact", ["Low", "High", "High strategic", "Low to high"]);
    expect(levels.values).toEqual([2, 4, 4, undefined]);
    expect(levels.rows[2].extras).toEqual({ "Impact (as imported)": "High strategic" });
    const { values, rows } = await column("Deadline", ["2027-04-18 (before the audit)"]);
    expect([values, rows[0].extras]).toEqual([["2027-04-18"], { Deadline: "2027-04-18 (before the audit)" }]);
  });

  it("takes a tracker's name for the type of its file", async () => {
    const reading = await read("Summary,Sprint\nThe gate sticks,4", { name: "Jira (2).csv" });
    expect(linesOf(reading, "type")).toEqual(["issue"]);
  });

  it("maps trackers' statuses and priorities, through a slip of the finger", async () => {
    const statuses = await column("Status", ["NEW", "Reopened", "In progeress", "Done", "Unverified"], {
      type: "issue",
    });
    expect(statuses.values).toEqual(["open", "open", "in_progress", "resolved", undefined]);
    const priorities = await column("Priority", ["Blocker", "major", "Normal", "trivial", "n/a"]);
    expect(priorities.values).toEqual(["critical", "high", "medium", "low", null]);
  });

  it("keeps a remark that follows a status", async () => {
    const { values, rows } = await column("Status", ["Closed (see R-4)"]);
    expect(values).toEqual(["closed"]);
    expect(rows[0].extras).toEqual({ "Status (as imported)": "Closed (see R-4)" });
  });

  it("finds a risk among a tracker's own types", async () => {
    const { rows } = await column("Issue Type", ["Bug", "Task", "Risk"], { type: "issue" });
    expect(rows.map(({ type }) => type)).toEqual(["issue", "issue", "risk"]);
  });

  it("moves an overlong title's text to the description", async () => {
    const whole = "word ".repeat(100).trim();
    const [{ values }] = (await read(`Risk\n${whole}`)).rows;
    expect(values.title).toHaveLength(300);
    expect(values.description).toBe(whole);
  });
});
