import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { grade } from "../../bench/eval/grade.ts";
import { gradeNotes, isClean, offeredIn } from "../../bench/eval/notes-grade.ts";
import { quoteAll } from "../../bench/eval/sources.ts";
import { blankValues } from "../../src/register/items/changes.ts";

const NOTHING = { creates: [], updates: [], buttons: [], files: [] };
const REPLY = {
  asker: "Pam",
  text: "A reply",
  fileText: "",
  buttons: [],
  files: [],
  changes: [],
  leaked: [],
};
const failureOf = (wanted, seen, scenario = {}) =>
  grade({ say: "hm", expect: [{ ...NOTHING, ...wanted }], ...scenario }, { ...REPLY, ...seen })?.kind;

test.each([
  [{ quiet: true }, { gaveUp: "declined" }, undefined],
  [{ quiet: true }, { gaveUp: "miss" }, "not understood"],
  [{ quiet: true }, { gaveUp: "torn" }, "not understood"],
  [{ shows: [] }, { gaveUp: "declined" }, "not understood"],
  [{ creates: [{ type: "risk" }] }, { gaveUp: "declined" }, "not understood"],
  [{ declines: true }, { gaveUp: "torn" }, undefined],
  [{ declines: true }, { gaveUp: "miss", listed: true }, "wrong rows"],
  [{ declines: true }, {}, "wrong reply"],
  [{ quiet: true }, { helped: true }, "not understood"],
])("wanting %j and seeing %j is graded %s", (wanted, seen, kind) => {
  expect(failureOf(wanted, seen)).toBe(kind);
});

test("help passes where it was asked for, though never as the rows that were wanted", () => {
  const asked = { say: "how do I use this?" };
  expect(failureOf({ quiet: true }, { helped: true }, asked)).toBeUndefined();
  expect(failureOf({ includes: ["R-12"] }, { helped: true, text: "R-12" }, asked)).toBe("not understood");
});

test.each([
  ["The page crashes on my iPad when I pick a date", "It is not new.", undefined],
  ["The page crashes", "It is not new.", undefined],
  ["Crashes on my iPad", "It is not new.", "wrong card"],
  ["The page crashes on my iPad when I", "It is not new.", "wrong card"],
  ["The page crashes", "It is new.", "wrong card"],
])("real text saved as %j with %j is graded %s", (title, description, kind) => {
  const quoted = "The page crashes on my iPad when I pick a date. It is not new.";
  const values = { ...blankValues(title), description };
  const changes = [{ kind: "create", type: "issue", values, notes: [], links: [] }];
  const creates = [{ type: "issue", title: "crashes", whole: [4, 16] }];
  expect(failureOf({ creates }, { changes }, { quoted })).toBe(kind);
});

test("a note must hold all of the quoted text", () => {
  const noted = (text) =>
    failureOf(
      { updates: [{ ref: "I-2", note: "{}" }] },
      { changes: [{ kind: "update", ref: "I-2", after: {}, notes: [{ text }], links: [] }] },
      { quoted: "the load test is booked for *Monday*" },
    );
  expect(noted("The load test is booked for Monday")).toBeUndefined();
  expect(noted("Monday")).toBe("wrong card");
});

test("in notes, fragments, lost negations and second items are junk, and an optional record counts neither way", () => {
  const record = (words, more) => ({ type: ["action"], words, owner: null, optional: false, ...more });
  const item = (title, more) => ({ type: "action", title, description: "", people: ["Pam"], ...more });
  const records = [
    record("order the bunting", { owner: "Tess" }),
    record("ring the parish council, and ask them whether we can park on the green"),
    record("do not sell tickets at the gate"),
    record("book the hall for the rehearsal"),
    record("tidy the shed", { optional: true }),
    record("paint the sign", { optional: true }),
  ];
  const junk = [
    "Order the bunting today",
    "Park on the green",
    "Sell tickets at the gate",
    "Book the hall for the",
  ];
  const items = [
    item("Order the bunting"),
    item("Ring the parish council", { type: "risk" }),
    item("Tidy the shed"),
  ];
  const text = records.map(({ words }) => `- ${words}`).join("\n");

  const graded = gradeNotes(text, records, [...junk.map((title) => item(title)), ...items]);

  expect(graded.records).toMatchObject([
    { item: items[0], rightType: true, rightOwner: false },
    { item: items[1], rightType: false },
    { item: undefined },
    { item: undefined },
  ]);
  expect(graded.junk.map(({ title }) => title)).toEqual(junk);
});

test.each([
  ["Book room", "Sam Lee", true],
  ["Book room", "Pam", false],
  ["Book", "Sam Lee", false],
])("%j owned by %s stands for 'Sam to book room': %s", (title, owner, isFair) => {
  const record = { type: ["action"], words: "Sam to book room", owner: "Sam Lee", optional: false };
  const item = { type: "action", title, description: "", people: [owner] };
  expect(gradeNotes(record.words, [record], [item]).junk).toEqual(isFair ? [] : [item]);
});

test.each([
  ["its record", [{}], true],
  ["nothing", [], false],
  ["junk too", [{}, { title: "Nice weather" }], false],
  ["the wrong type", [{ type: "risk" }], false],
  ["the wrong owner", [{ people: ["Pam"] }], false],
])("whether a card with %s is clean", (_, lines, wanted) => {
  const record = { type: ["action"], words: "order the bunting", owner: "Tess", optional: false };
  const right = { type: "action", title: "Order the bunting", description: "", people: ["Tess"] };
  const items = lines.map((line) => ({ ...right, ...line }));
  expect(isClean(gradeNotes(record.words, [record], items))).toBe(wanted);
});

test("only a reply's lettered lines count as offered", () => {
  const offered = offeredIn("1. Action: Oil the lock\nNot included.\na. Risk: It may rain");
  expect(offered).toMatchObject([{ type: "risk", title: "It may rain" }]);
});

test("text is quoted from a clone by commit and string offsets, and what is missing is named", () => {
  const folder = mkdtempSync(join(tmpdir(), "sources-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const cwd = join(folder, "fete+minutes");
  mkdirSync(cwd);
  const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  writeFileSync(join(cwd, "week 1.md"), "Fête 🎉\nOrder the bunting\n");
  git("init");
  git("add", ".");
  git("-c", "user.name=Pam", "-c", "user.email=pam@example.com", "commit", "--no-gpg-sign", "-m", "Minutes");
  const source = {
    repo: "fete/minutes",
    commit: git("rev-parse", "HEAD"),
    path: "week 1.md",
    from: 8,
    to: 25,
  };

  const quotes = quoteAll([{ ...source, from: 0, to: 4 }, source], folder);

  expect([...quotes.values()]).toEqual(["Fête", "Order the bunting"]);
  expect(() => quoteAll([source], undefined)).toThrow("--sources");
  expect(() => quoteAll([{ ...source, repo: "fete/other" }], folder)).toThrow("git clone");
  expect(() => quoteAll([{ ...source, path: "week 2.md" }], folder)).toThrow("no week 2.md");
  expect(() => quoteAll([{ ...source, to: 99 }], folder)).toThrow("no text from 8 to 99");
});
