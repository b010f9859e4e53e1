import { stringify } from "csv-stringify/sync";
import ExcelJS from "exceljs";

const HEADER = [
  "ID",
  "Risk title",
  "Description",
  "Status",
  "Owner",
  "Due date",
  "Probability",
  "Impact",
  "Mitigation",
  "Workstream",
  "Category",
  "Date raised",
  "Comments",
];
const WORDS =
  "supplier permit crane budget payment design review migration outage contract delay testing audit".split(
    " ",
  );

/** A made-up risk log. No two rows share their text, and about 600 characters make a row. */
function rows(length: number): unknown[][] {
  const prose = (seed: number, words: number) =>
    `${Array.from({ length: words }, (_, at) => WORDS[(seed * 7 + at * at + (seed >> (at % 9))) % WORDS.length]).join(" ")} ${seed}`;
  const day = (index: number) => `${1 + (index % 28)}/${1 + (index % 12)}/${2020 + (index % 9)}`;
  return Array.from({ length }, (_, index) => [
    index + 1,
    prose(index, 7),
    prose(index + 1, 40),
    ["Open", "In progress", "Closed"][index % 3],
    `Person ${index % 40}`,
    day(index),
    `${index % 100}%`,
    1 + (index % 5),
    prose(index + 2, 16),
    `Workstream ${index % 12}`,
    WORDS[index % WORDS.length],
    day(index + 5),
    index % 4 === 0 ? prose(index + 3, 12) : "",
  ]);
}

export async function makeRegister(format: string, length: number): Promise<Buffer> {
  const all = [HEADER, ...rows(length)];
  if (format === "csv") return Buffer.from(stringify(all));
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet("Risks").addRows(all);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}
