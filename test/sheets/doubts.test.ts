// Made-up files in the shape of real registers. Each is read rightly, or import says that it is not sure.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { parseCorrection, parseSynonym } from "../../src/sheets/options.ts";
import { csv, read, xlsx } from "./files.ts";

const sample = (name) => readFileSync(new URL(`./samples/${name}`, import.meta.url));
const itemsOf = ({ rows }) => rows.map(({ type, values }) => ({ ...values, type }));
const doubtsOf = ({ doubts }) => doubts.map(({ text }) => text).join("\n");

const CSV_SAMPLES = {
  "other-headers.csv": [{ owner: "Ann Sample", likelihood: 2, impact: 4, response: "Hire a spare" }],
  "topic-first.csv": [
    { title: "Data centre move may slip past launch" },
    { title: "Privacy notice may not be approved" },
  ],
  "jira-fr.csv": [
    {
      type: "issue",
      source_ref: "AB-1",
      assignee: "Anne Exemple",
      raised_by: "Luc Exemple",
      status: "open",
      due: "2026-02-20",
      raised: expect.stringContaining("2026-02-12"),
    },
    { source_ref: "AB-2", status: "resolved" },
  ],
};

describe("sample files", () => {
  it.each(Object.entries(CSV_SAMPLES))("reads %s, however it is saved again", async (name, expected) => {
    const rows = parse(sample(name));
    const padded = [["Harbour works"], [], ...rows.map((row) => ["", ...row.map((cell) => `${cell} `)])];
    for (const file of [
      sample(name),
      csv(rows, { bom: true, delimiter: ";", record_delimiter: "windows", quoted: true }),
      csv(rows, { delimiter: "\t" }),
      String(sample(name)).normalize("NFD"),
      await xlsx({ Sheet1: rows }),
      await xlsx({ Sheet1: padded }),
    ]) {
      expect(itemsOf(await read(file))).toMatchObject(expected);
    }
  });

  it("takes titles and ticked scores from under a two-row header", async () => {
    const items = itemsOf(await read(sample("two-row-header.xlsx")));
    const filled = { type: "risk", owner: expect.any(String), response: expect.any(String) };
    expect(items).toMatchObject([
      { ...filled, likelihood: 3 },
      { ...filled, likelihood: 2 },
    ]);
    expect(items.map(({ title }) => title)).not.toContain("Risk");
  });

  it("puts a workbook's own list before our vocabulary", async () => {
    expect(
      itemsOf(await read(sample("own-scale.xlsx")))
        .map(({ likelihood }) => likelihood)
        .sort(),
    ).toEqual([3, 4]);
  });

  it.each([undefined, "risk"])("makes no items of a legend, with the type %s", async (type) => {
    expect(itemsOf(await read(sample("legend-sheet.xlsx"), { type }))).toMatchObject([{ type: "risk" }]);
  });

  it("leaves risks unscored until it is told their scale", async () => {
    const asked = await read(sample("scores-to-20.csv"));
    expect(asked.rows[0].values.likelihood).toBeUndefined();
    expect(Object.values(asked.rows[0].extras)).toEqual(["19", "18"]);
    const told = await read(sample("scores-to-20.csv"), asked.doubts[0].fix);
    expect(itemsOf(told).map(({ likelihood }) => likelihood)).toEqual([5, 1, 3]);
    expect(told.doubts).toEqual([]);
  });

  it("reads any encoding that is named", async () => {
    const reading = await read(sample("gbk.csv"), { encoding: "gbk", type: "issue" });
    expect(reading.rows[0].values.title).toBe("打印机卡纸");
  });
});

it.each([
  ["Summary,Issue key,Issue Type,Status,Assignee,Created", "Bug,Done", "12/Mar/26 4:05 PM"],
  [
    "Zusammenfassung,Vorgangsschlüssel,Vorgangstyp,Status,Zugewiesene Person,Erstellt",
    "Aufgabe,Fertig",
    "12/Mär/26 4:05 PM",
  ],
  [
    "Résumé,Clé de ticket,Type de ticket,État,Personne assignée,Création",
    "Tâche,Terminé(e)",
    "12/mars/26 4:05 PM",
  ],
  [
    "Resumen,Clave de incidencia,Tipo de Incidencia,Estado,Persona asignada,Creada",
    "Error,Finalizada",
    "12/mar/26 4:05 PM",
  ],
  ["Riepilogo,Chiave ticket,Tipo ticket,Stato,Assegnatario,Creati", "Bug,Completato", "12/mar/26 4:05 PM"],
  ["Samenvatting,Issuecode,Issuetype,Status,Uitvoerder,Aangemaakt", "Taak,Gereed", "12/mrt/26 4:05 PM"],
  ["Resumo,Chave da item,Tipo de item,Status,Responsável,Criado", "Tarefa,Concluído", "12/mar/26 4:05 PM"],
  [
    "Podsumowanie,Klucz zgłoszenia,Typ zgłoszenia,Status,Osoba przypisana,Utworzono",
    "Zadanie,Gotowe",
    "12/mar/26 4:05 PM",
  ],
  [
    "Sammanfattning,Ärendenyckel,Ärendetyp,Status,Tilldelad person,Skapad",
    "Uppgift,Klart",
    "12/mar/26 4:05 PM",
  ],
])("reads a Jira export headed %s", async (header, kindAndStatus, created) => {
  const reading = await read(`${header}\nLogin fails,PAY-4,${kindAndStatus},Ana Ruiz,${created}\n`);
  expect(itemsOf(reading)).toMatchObject([
    {
      type: "issue",
      title: "Login fails",
      source_ref: "PAY-4",
      status: "resolved",
      assignee: "Ana Ruiz",
      raised: expect.stringContaining("2026-03-12"),
    },
  ]);
  expect(reading.doubts).toEqual([]);
});

describe("nothing is lost unsaid", () => {
  it("names the statuses that have no equal, keeps their words, and takes their meaning", async () => {
    const log = "Risk,Status\nFrost,Escalated\nFlood,Accepted\nFire,On hold\n";
    const reading = await read(log);
    expect(reading.rows.map(({ extras }) => extras["Status (as imported)"])).toEqual([
      "Escalated",
      "Accepted",
      "On hold",
    ]);
    expect(reading.warnings.join()).toMatch(/"Escalated".*"Accepted".*"On hold".*--value/);
    const told = await read(log, { synonyms: [parseSynonym("Accepted=closed")] });
    expect(told.rows[1].values.status).toBe("closed");
    expect(doubtsOf(told)).not.toContain("Accepted");
  });

  it("keeps the scores of a file's risks when the other rows are said to be issues", async () => {
    const log = "Type,Title,Likelihood,Impact\nRisk,Frost,4,5\n,Leak,,\n";
    expect(itemsOf(await read(log, { type: "issue" }))).toMatchObject([
      { type: "risk", likelihood: 4, impact: 5 },
      { type: "issue" },
    ]);
  });

  it("takes an issue's decision for its resolution, but not its mitigation", async () => {
    const [planned] = (await read("Issue,Mitigation\nRoof leaks,Order a new sheet\n")).rows;
    expect(planned.values.response).toBeUndefined();
    expect(Object.values(planned.extras)).toEqual(["Order a new sheet"]);
    const [decided] = (await read("Issue,Decision\nRoof leaks,We replaced the sheet\n")).rows;
    expect(decided.values.response).toBe("We replaced the sheet");
  });

  it("imports a first row in a workstream called Guidance", async () => {
    const log = "Risk,Workstream,Owner\nGyro drifts,Guidance,Ana\nFuel freezes,Engine,Bo\n";
    expect((await read(log)).rows).toHaveLength(2);
  });

  it("includes a row that it took for instructions, when told to", async () => {
    const log = "Question,Answer\nEnter the question,Enter the reply\nWho signs?,Ana does\n";
    const reading = await read(log);
    expect(reading.rows).toHaveLength(1);
    expect((await read(log, { include: ["2"] })).rows).toHaveLength(2);
  });

  it("doubts titles that are all alike, and scores that are all 1×1", async () => {
    const reading = await read("Risk,Probability,Impact\nDelay,2%,1\nDelay,4%,1\n");
    expect(doubtsOf(reading)).toMatch(/only 1 different title.*1×1/s);
  });

  it("offers a kept column only as the field that its header hints at", async () => {
    expect(doubtsOf(await read("Risk,Cost\nFrost,2\nFlood,4\n"))).toBe(
      'Column B "Cost" could be the cost. It is kept as it is.',
    );
  });

  it("offers a column of steps for the one score that is missing", async () => {
    const reading = await read("Risk,Outcome rating,Likelihood\nFrost,3,5\nFlood,4,2\n");
    expect(reading.warnings.join()).toContain('--map "Outcome rating=impact"');
  });

  it("takes no heading of a key for one of its steps", async () => {
    const steps = ["Almost certain", "Likely", "Probable", "Unlikely", "Rare"].map((label) => [label]);
    const file = await xlsx({
      Risks: [
        ["Title", "Likelihood"],
        ["Frost", "Almost certain"],
        ["Flood", "Probable"],
      ],
      Key: [["Likelihood table"], [], ["Rating"], ...steps],
    });
    expect(itemsOf(await read(file))).toMatchObject([{ likelihood: 5 }, { likelihood: 3 }]);
  });

  it("makes a kept column a field of the team's own", async () => {
    const corrections = [parseCorrection("Budget line=field")];
    const reading = await read("Risk,Budget line\nFrost,1200\nFlood,900\n", { corrections });
    expect(reading.newFields).toMatchObject([{ name: "Budget line", kind: "number", shared: false }]);
    expect(reading.rows[0].fields).toEqual({ "Budget line": 1200 });
  });
});
