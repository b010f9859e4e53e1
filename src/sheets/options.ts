import { z } from "zod";
import { Refusal } from "../base/errors.ts";
import { clip } from "../base/text.ts";
import { readChoice } from "../register/words.ts";
import { ItemType } from "../register/workflow.ts";
import { TARGETS, targetNamed } from "./columns.ts";

export const USES = [...TARGETS, "keep"] as const;
export const DATE_ORDERS = ["dmy", "mdy"] as const;

/** The user's word on a column, which is named by its header or letter, after "Sheet!" for one sheet only. */
const Correction = z.object({ column: z.string(), use: z.enum(USES) });
export type Correction = z.infer<typeof Correction>;

/** What the user can say about a file. */
export const ReadOptions = z
  .object({
    type: z.enum(ItemType),
    encoding: z.string(),
    dateOrder: z.enum(DATE_ORDERS),
    corrections: z.array(Correction),
  })
  .partial();
export type ReadOptions = z.infer<typeof ReadOptions>;

/** Reads "Risk owner=owner". */
export function parseCorrection(typed: string): Correction {
  const [, column, use] = /^(.+)=(.+)$/s.exec(typed) ?? [];
  if (!column || !use)
    throw new Refusal(
      `"${clip(typed, 60, "…")}" is not a mapping. Write COLUMN=FIELD, such as "Lead=owner".`,
    );
  return { column: column.trim(), use: targetNamed(use) ?? readChoice("field", use, USES) };
}
