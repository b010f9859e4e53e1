import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { commandExamples } from "../src/app/command-examples.ts";
import { KINDS, type Kind, ROLES, type Role } from "../src/language/labels.ts";
import { TYPES } from "../src/register/items/record-types.ts";

export interface Part {
  text: string;
  role: Role;
}
export interface Clause {
  kind: Kind;
  parts: Part[];
}
export type Example = Clause[];

/** The reader's own kinds, one that raises each type, and then each command that has example sentences. */
export const ALL_KINDS = [
  ...new Set([
    ...KINDS,
    ...TYPES.map((type) => `raise_${type}`),
    ...commandExamples().map(({ name }) => name),
  ]),
];

const FOLDER = new URL("examples/", import.meta.url);

/** Every example. A line that breaks the format is refused by its file and number. */
export function loadExamples(): Example[] {
  return readdirSync(FOLDER).flatMap((file) =>
    readFileSync(new URL(file, FOLDER), "utf8")
      .split("\n")
      .flatMap((line, index) => {
        try {
          return line.trim() ? [parseExample(line)] : [];
        } catch (error) {
          throw new Error(`${file}, line ${index + 1}, is not a valid example: ${line}`, { cause: error });
        }
      }),
  );
}

const Columns = z.tuple([z.string(), z.string()]);
const Kinds = z.array(z.enum(ALL_KINDS));
const RoleName = z.enum(ROLES);

export function parseExample(line: string): Example {
  const [kinds, text] = Columns.parse(line.split("\t"));
  const clauses = text.replaceAll("\\n", "\n").split("‖");
  return Kinds.length(clauses.length)
    .parse(kinds.split("+"))
    .map((kind, index) => ({ kind, parts: parseParts(clauses[index] ?? "") }));
}

export function parseParts(marked: string): Part[] {
  return [...marked.matchAll(/\[([^\]]+)\]\((\w+)\)|[^[]+|\[/g)].map(([whole, text, role]) => {
    if (whole === "[") throw new Error("A bracket opens no span");
    return { text: text ?? whole, role: RoleName.parse(role ?? "filler") };
  });
}
