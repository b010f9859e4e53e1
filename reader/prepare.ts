// Prints what train.py learns from, as JSON: the examples, varied afresh for each pass, and split into
// words by the same code that reads messages.
import { KINDS, MARKS, ROLES } from "../src/language/labels.ts";
import { type Names, readWords } from "../src/language/words.ts";
import { type Example, loadExamples } from "./examples.ts";
import { createVariety } from "./vary.ts";

function labelled({ example, names }: { example: Example; names: Names }) {
  const characters = example.flatMap(({ parts }, clause) =>
    parts.flatMap(({ text, role }) => text.split("").map((character) => ({ character, role, clause }))),
  );
  const words = readWords(characters.map(({ character }) => character).join(""), names);
  return {
    words: words.map(({ text }) => text),
    marks: words.map(({ mark }) => MARKS.indexOf(mark)),
    roles: words.map(({ start }) => ROLES.indexOf(characters[start]?.role ?? "filler")),
    clauses: words.map(({ start }) => characters[start]?.clause),
    kinds: example.map(({ kind }) => KINDS.indexOf(kind)),
  };
}

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

const examples = loadExamples();
const vary = createVariety(examples, random);
const passes = Array.from({ length: Number(process.argv[2]) }, () => examples.map(vary).map(labelled));
process.stdout.write(JSON.stringify({ kinds: KINDS, roles: ROLES, marks: MARKS, passes }));
