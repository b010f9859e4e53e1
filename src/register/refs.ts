import { type ItemType, TYPES, WORKFLOW } from "./workflow.ts";

export interface RefParts {
  type: ItemType;
  number: number;
}

export function formatRef({ type, number }: RefParts): string {
  return `${WORKFLOW[type].letter}-${number}`;
}

/** Reads "R-12" as people and models write it: "r12", "#R 12", "R–012", "qri://R-12". */
export function parseRef(text: string): RefParts | undefined {
  const [, letter, digits] = /^(?:qri:\/\/|#)?([qri])[\s\p{Pd}]?(\d{1,9})$/iu.exec(text.trim()) ?? [];
  const type = TYPES.find((candidate) => WORKFLOW[candidate].letter === letter?.toUpperCase());
  return type && { type, number: Number(digits) };
}
