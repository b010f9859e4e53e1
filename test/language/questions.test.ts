import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseExample } from "../../reader/examples.ts";
import { parseList } from "../../src/language/list-command.ts";
import { readQuestion } from "../../src/language/questions/read-question.ts";

const NAMES = {
  people: [
    "Priya Nair",
    "Devon Clarke",
    "Tess Okafor",
    "Cleo Marsh",
    ..."Nadia Callum Imran Sofia Declan Mei Olu Gareth Ruth Anders".split(" "),
  ],
  clients: ["Ruth", "Anders"],
  sections: ["Payments", "Gates", "Integration", "Hardware", "Data", "Training", "Commercial"],
  milestones: ["Go-live", "Steering board", "UAT start", "Pilot"],
  projects: ["Atlas", "Larkspur", "Osprey"],
  fields: [{ name: "Category", choices: ["Supplier", "Technical", "People"] }],
};

/** "count by owner type=risk", with its conditions in order of name and a status of open left out. */
function inShort(head, conditions) {
  const named = conditions
    .filter((one) => one !== "status=open")
    .map((one) => one.replace(/=the /, "=").toLowerCase());
  return [head.toLowerCase().trim(), ...named.sort()].join(" | ");
}

function tidied(wanted) {
  const [head, ...conditions] = wanted.replace(/ least$/, "").split(/ (?=\w+=)/);
  return inShort(wanted.endsWith(" least") ? `${head} least` : head, conditions);
}

async function read(question) {
  const earlier = question.split(" >> ");
  const reading = await readQuestion(earlier.pop(), { earlier, lookUp: async () => NAMES });
  if (!reading || "unplaced" in reading) return reading ? "unclear" : "-";
  return [reading, reading.second ?? []].flat().map(described).join(" && ");
}

function described({
  filter,
  measure = "list",
  by,
  countsGroups,
  across,
  least,
  outOf,
  versus,
  ranks,
  beside,
}) {
  const { fields, ...conditions } = filter;
  const show = (terms) =>
    [terms]
      .flat()
      .map((term) => (term.not ? `not ${term.not}` : term))
      .join();
  const head = [
    measure,
    by && `by ${by}`,
    countsGroups && "groups",
    across && "across",
    ranks && "ranked",
    least && "least",
  ]
    .filter(Boolean)
    .join(" ");
  return inShort(
    head,
    Object.entries({
      ...conditions,
      ...fields,
      ...(versus && { versus }),
      ...(beside && { beside: beside.closed }),
      ...(outOf && { of: outOf.status }),
    }).map(([name, terms]) => `${name}=${show(terms)}`),
  );
}

test("a manager's questions are read whole, or said to be unclear, or left alone", async () => {
  const lines = readFileSync(new URL("manager-questions.txt", import.meta.url), "utf8").split("\n");
  const cases = lines.filter((line) => /^[^#]/.test(line)).map((line) => line.split(" | "));
  expect(cases.length).toBeGreaterThan(100);
  const readings = await Promise.all(cases.map(([question]) => read(question)));
  const wrong = cases.flatMap(([question, wanted], index) => {
    const expected = wanted.split(" && ").map(tidied).join(" && ");
    return readings[index] === expected ? [] : [`${question} gave [${readings[index]}], not [${expected}]`];
  });
  expect(wrong).toEqual([]);
});

test("a list keeps the asker in it, unless they only ask to have it", () => {
  expect(parseList("do I have any actions due this week")).toMatchObject({
    involving: "me",
    type: "actions",
  });
  expect(parseList("can I have the open risks")).toEqual({ status: "open", type: "risks" });
});

test("talk, minutes and reports are hardly ever taken for a question", { timeout: 120_000 }, async () => {
  const texts = ["talk", "remarks", "minutes", "reports", "raising-loosely", "changing-loosely"]
    .flatMap((file) =>
      readFileSync(new URL(`../../reader/examples/${file}.tsv`, import.meta.url), "utf8")
        .trim()
        .split("\n"),
    )
    .filter(Boolean)
    .map(parseExample)
    .filter((clauses) => clauses.every(({ kind }) => kind !== "list" && kind !== "show"))
    .map((clauses) => clauses.flatMap(({ parts }) => parts.map(({ text }) => text)).join(""));
  const taken = [];
  for (const text of texts) if ((await read(text)) !== "-") taken.push(text);
  expect(texts.length).toBeGreaterThan(4000);
  expect(taken.length, taken.join("\n")).toBeLessThan(texts.length / 300);
});
