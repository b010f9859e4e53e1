import JSZip from "jszip";
import { describe, expect, it } from "vitest";
import { csv, read, xlsx } from "./files.ts";

const merged = (rows, ...ranges) =>
  xlsx({ Risks: rows }, ({ worksheets: [sheet] }) => {
    for (const range of ranges) sheet.mergeCells(range);
  });

describe("errors and formulas", () => {
  it.each([
    ["a workbook", (rows) => xlsx({ Risks: rows }), (error) => ({ formula: "Z9", result: { error } })],
    ["a CSV", csv, String],
  ])("keeps an error in %s as text, and makes no owner or title of it", async (_, save, fault) => {
    const { rows, skipped, warnings } = await read(
      await save([
        ["Risk", "Owner", "Impact", "Cost"],
        ["Frost", fault("#N/A"), fault("#VALUE!"), fault("#DIV/0!")],
        [fault("#REF!")],
        ["Total", null, null, fault("#DIV/0!")],
      ]),
    );
    expect(rows.map(({ values }) => values)).toEqual([{ title: "Frost" }]);
    expect(rows[0].extras).toEqual({
      "Owner (as imported)": "#N/A",
      "Impact (as imported)": "#VALUE!",
      Cost: "#DIV/0!",
    });
    expect(skipped.map(({ reason }) => reason)).toEqual(["no title, only #REF!", "a row of totals"]);
    expect(warnings.join()).toContain('could not be read as owner, such as "#N/A" in row 2');
  });

  it("keeps a formula that has no stored result, and says how to get one", async () => {
    const { rows, warnings } = await read(
      await xlsx({
        Key: [],
        "Risks & more": [
          ["Title", "Owner", "Cost"],
          ["Frost", { formula: 'B9&"x"' }, { formula: "1+1", result: 2 }],
          ["Thaw", { formula: '""', result: "" }, { formula: "1-1", result: 0 }],
        ],
      }),
    );
    expect(rows.map(({ extras }) => extras)).toEqual([
      { "Owner (as imported)": '#UNCALCULATED! =B9&"x"', Cost: "2" },
      { Cost: "0" },
    ]);
    expect(warnings.join()).toMatch(/1 formula with no stored result, such as B2.*save it again/);
  });

  it("finds no fault in an empty result, or in a drop-down list's formula", async () => {
    const path = "xl/worksheets/sheet1.xml";
    const archive = await JSZip.loadAsync(
      await xlsx({
        Risks: [
          ["Title", "Cost"],
          ["Frost", { formula: "Z9", result: "x" }],
        ],
      }),
    );
    const sheet = await archive.file(path).async("string");
    const list = '<extLst><ext xmlns:xm="urn:xm"><xm:f>Key!A1:A3</xm:f></ext></extLst>';
    archive.file(path, sheet.replace("<v>x</v>", "<v/>").replace("</worksheet>", `${list}</worksheet>`));
    const { rows, warnings } = await read(await archive.generateAsync({ type: "nodebuffer" }));
    expect([rows[0].extras, warnings]).toEqual([{}, []]);
  });

  it("finds every error in a long sheet", async () => {
    const many = Array.from({ length: 2000 }, (_, index) => [`Frost ${index}`, { error: "#N/A" }]);
    const { rows } = await read(await xlsx({ Risks: [["Title", "Cost"], ...many] }));
    expect(rows.filter(({ extras }) => extras.Cost === "#N/A")).toHaveLength(2000);
  });
});

describe("merged cells", () => {
  it("gives a cell merged down to each of its rows, and to no other", async () => {
    const file = await merged([["Title", "Owner"], ["Frost", "Ana"], ["Thaw"], ["Flood"]], "B2:B3");
    expect((await read(file)).rows.map(({ values }) => values.owner)).toEqual(["Ana", "Ana", null]);
  });

  it("makes one item of the rows under a merged title", async () => {
    const rows = [
      ["ID", "Title", "Mitigation", "Owner", "Cost"],
      [1, "Frost", "Heat the slab", "Ana", 4],
      [null, null, "Pour in May", "Bo", 5],
      [2, "Flood", "Pump", "Cy"],
      [3, null, "Dig"],
    ];
    const reading = await read(await merged(rows, "A2:A3", "B2:B3", "B4:B5"));
    expect(reading.rows).toMatchObject([
      {
        values: { title: "Frost", response: "Heat the slab\nPour in May", owner: "Ana" },
        extras: { "Owner (as imported)": "Ana\nBo", Cost: "4\n5" },
      },
      { values: { source_ref: "2", title: "Flood" } },
      { values: { source_ref: "3", title: "Flood" } },
    ]);
    expect(reading.warnings.join()).toContain("1 row shares a merged title");
  });

  it("makes no item of a heading across the table", async () => {
    const file = await merged([["Title", "Owner", "Status"], ["Weather"], ["Frost", "Ana"]], "A2:C2");
    expect(await read(file)).toMatchObject({
      rows: [{ row: 3 }],
      skipped: [{ row: 2, reason: "a heading across the table" }],
    });
  });
});

it("keeps a hyperlink's address, unless the text is the address", async () => {
  const address = "https://example.com/?a=1&b=2";
  const { rows } = await read(
    await xlsx({
      Risks: [
        ["Title", "Evidence"],
        [
          { text: "Frost", hyperlink: address },
          { text: address, hyperlink: address },
        ],
        ["Thaw", { formula: `HYPERLINK("${address}","Survey")`, result: "Survey" }],
      ],
    }),
  );
  expect(rows.map(({ values, extras }) => [values.title, extras])).toEqual([
    ["Frost", { "Title (link)": address, Evidence: address }],
    ["Thaw", { Evidence: "Survey", "Evidence (link)": address }],
  ]);
});

it("gives a tracker's comments their time and author", async () => {
  const { rows } = await read(
    csv([
      ["Summary", "Issue key", "Reporter", "Reporter Id", "Comment", "Comment", "Comment"],
      [
        "Leak",
        "PAY-4",
        "Ana",
        "71:ab-1",
        "07/Mar/27 6:42 PM;71:ab-1;Seen; twice",
        "08/Mar/27 9:00 AM;bo;Mine",
        "a;b;c",
      ],
    ]),
  );
  expect(rows[0].notes).toEqual([
    { text: "Seen; twice", author: "Ana", at: "2027-03-07T18:42:00" },
    { text: "bo: Mine", at: "2027-03-08T09:00:00" },
    { text: "a;b;c" },
  ]);
});
