import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseCorrection } from "../../src/sheets/options.ts";
import { publicData } from "../support/public-data.ts";
import { csv, read, xlsx } from "./files.ts";

const titles = ({ rows }) => rows.map(({ type, values }) => `${type}: ${values.title}`);

describe("finding the table", () => {
  it("looks past a title and a legend, away from A1, and joins a two-row header", async () => {
    const rows = [
      [null, "Harbour works"],
      [null, "Name", "What the risk is called"],
      [],
      [null, "No.", "Risk title", "Before", null, "After", null, "Owner"],
      [null, null, null, "Likelihood", "Impact", "Likelihood", "Impact"],
      [null, 1, "Crane is late", 4, { formula: "2+3", result: 5 }, 2, 2, "Ana"],
      [null, 2],
    ];
    const file = await xlsx({ Sheet1: rows, Key: [["Impact"], [1, "Minor"]] }, (book) =>
      book.worksheets[0].mergeCells("D4:E4"),
    );
    const reading = await read(file, { name: "log.xlsx" });

    expect(reading.rows).toMatchObject([
      {
        type: "risk",
        row: 6,
        values: {
          source_ref: "1",
          title: "Crane is late",
          likelihood: 4,
          impact: 5,
          priority: "high",
          owner: "Ana",
          residualLikelihood: 2,
          residualImpact: 2,
        },
      },
    ]);
    expect(reading.skipped).toEqual([{ sheet: "Sheet1", row: 7, reason: "no title" }]);
    expect(reading.warnings.join()).toMatch(/"Key" has no table/);
  });

  it("takes the type from the row, then the sheet, then the flag", async () => {
    const header = ["ID", "Description", "Status"];
    const file = await xlsx({
      Risiken: [header, [1, "Frost"]],
      "Closed issues": [header, [1, "Leak"]],
      Assumptions: [header, [1, "Funding holds"]],
      Log: [
        ["Type", "Title"],
        ["Q", "Who signs?"],
        ["Dependency", "Permit"],
        ["", "Untyped"],
      ],
    });
    const reading = await read(file, { type: "issue" });

    expect(titles(reading)).toEqual([
      "risk: Frost",
      "issue: Leak",
      "assumption: Funding holds",
      "question: Who signs?",
      "dependency: Permit",
      "issue: Untyped",
    ]);
    expect(reading.rows[1].values.status).toBe("closed");
    expect(reading.skipped).toEqual([]);
  });

  it("reads tables stacked on one sheet, each under its caption", async () => {
    const text = "Risks\nID,Title,Owner\n1,Frost,Ana\n\nIssues\nID,Title,Status,Owner\n1,Leak,Open,Bo\n";
    expect(titles(await read(text))).toEqual(["risk: Frost", "issue: Leak"]);
  });

  it.each(["Title,Status\nLeak,Open", "Title,Status,Owner\nLeak,Open,Bo"])(
    "reads stacked tables with only two known columns: %#",
    async (issues) => {
      const text = `Risks\nTitle,Owner\nFrost,Ana\n\nOpen issues\n${issues}\n`;
      expect(titles(await read(text))).toEqual(["risk: Frost", "issue: Leak"]);
    },
  );

  it("says so when rows above the header could be records", async () => {
    const table = "Risk,Status,Owner\nFrost,Open,Ana\n";
    expect((await read(`Worry,Lead\nThaw,Bo\n\n${table}`)).warnings).toEqual([
      "2 rows above the header in row 4 had text that was left out.",
    ]);
    expect((await read(`Harbour works\n\n${table}`)).warnings).toEqual([]);
  });

  it("closes nothing for being on a sheet of open and closed items", async () => {
    const file = await xlsx({ "Open and closed risks": [["Title", "Status"], ["Frost"]] });
    expect((await read(file)).rows[0].values.status).toBeNull();
  });

  it("skips a guide row and totals, and leaves a lookup list out, saying so", async () => {
    const reading = await read(
      csv([
        ["Question", "Answer", "Status", "Cost", "", "Status"],
        ["Enter the question", "Enter the reply", "", "", "", "Open"],
        ["Who signs?", "", "Open", "4", "", "Closed"],
        ["", "", "", "", "", "Answered"],
        ["Total", "", "", "4"],
      ]),
    );
    expect(reading.rows).toMatchObject([{ type: "question", values: { status: "open" } }]);
    expect(reading.rows[0].extras).toEqual({ Cost: "4" });
    expect(reading.skipped.map(({ reason }) => reason)).toEqual([
      "the template's instructions",
      "a row of totals",
    ]);
    expect(reading.warnings.join()).toContain('beside the table were left out: F2 "Open"');
  });

  it("reads a tracker's export, with its repeated columns", async () => {
    const { rows } = await read(
      "Summary,Issue key,Issue id,Issue Type,Status,Priority,Resolution,Assignee,Due date,Labels,Labels,Comment,Comment\n" +
        "Login fails,PAY-4,1001,Bug,Done,Highest,Done,Ana,07/Mar/27 12:00 AM,web,auth,First,Second\n",
    );
    expect(rows[0]).toMatchObject({
      type: "issue",
      values: {
        source_ref: "PAY-4",
        status: "resolved",
        priority: "critical",
        owner: "Ana",
        assignee: "Ana",
        due: "2027-03-07",
      },
      notes: [{ text: "First" }, { text: "Second" }],
      extras: { "Issue id": "1001", "Issue Type": "Bug", Labels: "web", "Labels 2": "auth" },
    });
  });

  it.each([
    "Risiko;Eintrittswahrscheinlichkeit;Auswirkung;Verantwortlich;Status;Fällig am\nX1 a;hoch;gering;Ana;in Bearbeitung;4. März 2027",
    "Risque;Probabilité;Gravité;Responsable;État;Date d'échéance\nX1 a;Élevée;Faible;Ana;En cours;4 mars 2027",
    "Riesgo;Probabilidad;Impacto;Responsable;Estado;Fecha límite\nX1 a;Alta;Bajo;Ana;En curso;4 de marzo de 2027",
    "Rischio;Probabilità;Impatto;Responsabile;Stato;Scadenza\nX1 a;Alta;Basso;Ana;In corso;4 marzo 2027",
    "Risico;Kans;Gevolg;Eigenaar;Status;Deadline\nX1 a;Hoog;Laag;Ana;In behandeling;4 maart 2027",
    "Ryzyko;Prawdopodobieństwo;Wpływ;Właściciel;Status;Termin\nX1 a;Wysokie;Niski;Ana;W toku;4 marca 2027",
  ])("reads headers and values in other languages: %#", async (text) => {
    const { rows } = await read(text.replace("X1 a", "Frost"));
    const values = {
      title: "Frost",
      likelihood: 4,
      impact: 2,
      owner: "Ana",
      status: "mitigating",
      due: "2027-03-04",
    };
    expect(rows).toMatchObject([{ type: "risk", values }]);
  });

  it("takes corrections by header or letter, even when no header is known", async () => {
    const text = "Harbour works\nWorry,Lead,Status\nFrost,Ana,Open\n";
    await expect(read(text)).rejects.toThrow(/no recognisable table/);
    const corrections = ["worry=title", "B=Owner", "Status=keep"].map(parseCorrection);
    const { rows } = await read(text, { type: "risk", corrections });
    expect(rows).toMatchObject([
      { values: { title: "Frost", owner: "Ana" }, extras: { "Status (as imported)": "Open" } },
    ]);
    await expect(read("Title\nFrost", { corrections })).rejects.toThrow('no column "worry"');
  });
});

it("gives the same items however the register was saved", async () => {
  const header = ["ID", "Title", "Status", "Due date", "Probability", "Impact"];
  const records = [
    ["1", "Crane, late; again", "Open", [2027, 3, 4], 0.35, "High"],
    ["2", 'Say "when"', "Closed", [2027, 3, 25], 0.8, "Low"],
  ];
  const month = ([, number]) => ["January", "February", "March"][number - 1];
  const spellings = [
    ([y, m, d]) => `${y}-${m}-${d}`,
    ([y, m, d]) => `${d}.${m}.${y}`,
    ([y, m, d]) => `${m}/${d}/${y - 2000}`,
    (date) => `${month(date)} ${date[2]}th, ${date[0]}`,
    (date) => `${date[2]}-${month(date).slice(0, 3)}-27 00:00`,
    ([y, m, d]) => String(Date.UTC(y, m - 1, d) / 86_400_000 + 25_569),
  ];
  const styles = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    record_delimiter: fc.constantFrom("\n", "\r\n", "\r"),
    bom: fc.boolean(),
    quoted: fc.boolean(),
    letters: fc.constantFrom(
      (text) => text,
      (text) => text.toUpperCase(),
      (text) => ` ${text.toLowerCase()}  `,
    ),
    date: fc.constantFrom(...spellings),
    share: fc.constantFrom(
      String,
      (value) => String(value).replace(".", ","),
      (value) => `${value * 100} %`,
    ),
    above: fc.constantFrom([], [["Harbour works, risk log"], []], [[""], ["Updated:", "March"]]),
    between: fc.constantFrom([], [[]], [["", "", ""]]),
  });
  const save = ({ letters, date, share, above, between, ...format }) => {
    const rows = records.flatMap(([id, title, status, due, chance, impact]) => [
      ...between,
      [id, title, letters(status), date(due), share(chance), letters(impact)],
    ]);
    return csv([...above, header.map(letters), ...rows], format);
  };
  const expected = [
    {
      source_ref: "1",
      title: records[0][1],
      status: "open",
      due: "2027-03-04",
      likelihood: 2,
      impact: 4,
      priority: "medium",
    },
    {
      source_ref: "2",
      title: records[1][1],
      status: "closed",
      due: "2027-03-25",
      likelihood: 4,
      impact: 2,
      priority: "medium",
    },
  ];
  const same = fc.asyncProperty(styles, async (style) => {
    expect((await read(save(style))).rows.map(({ values }) => values)).toEqual(expected);
  });
  await fc.assert(same, { seed: 7, numRuns: 150 });
});

const registers = publicData("registers");
describe.skipIf(!registers)("public registers", () => {
  const index = registers ? JSON.parse(readFileSync(join(registers, "index.json"), "utf8")) : [];

  it("each gives its listed count, with only the type and at most an encoding", async () => {
    expect(index.length).toBeGreaterThan(0);
    for (const { file, type, qris, phrase, other_records } of index) {
      const attempt = (more) =>
        read(readFileSync(join(registers, file)), { name: file, type: type ?? undefined, ...more });
      const reading = await attempt({}).catch((error) => {
        expect(error.field, file).toBe("encoding");
        return attempt({ encoding: "windows-1252" });
      });
      expect(reading.rows.length, file).toBe(qris + other_records);
      expect(JSON.stringify(reading.rows), file).toContain(phrase);
    }
  });
});
