import { z } from "zod";
import { ItemFilter } from "../../register/items/filter.ts";
import { CONDITION_NAMES } from "../../register/operations/conditions.ts";
import type { FilterRequest } from "../../register/operations/filter-request.ts";
import { MEASURE_NAMES } from "../../register/summary/measures.ts";

const Term = z.union([z.string(), z.object({ not: z.string() })]);
const Terms = z.union([Term, z.array(Term)]).nullish();

const Filter: z.ZodType<FilterRequest> = z.object({
  ...Object.fromEntries(CONDITION_NAMES.map((name) => [name, Terms])),
  fields: z.record(z.string(), Terms.unwrap()).nullish(),
  or: z.array(z.string()).nullish(),
  as_of: z.string().nullish(),
  text: z.string().nullish(),
  sort: z.string().nullish(),
  top: z.union([z.string(), z.number()]).nullish(),
});

const OneQuestion = z.object({
  filter: Filter,
  /** Without one, it asks for the items themselves. */
  measure: z.enum(MEASURE_NAMES).optional(),
  adds: z.boolean().optional(),
  by: z.string().optional(),
  /** It asks how many groups there are. */
  countsGroups: z.boolean().optional(),
  least: z.boolean().optional(),
  /** It asks which items have the most or least of the measure, and for this many of them. */
  ranks: z.number().optional(),
  across: z.enum(["current", "ever"]).optional(),
  /** The only projects that it is about, by name. */
  projects: z.array(z.string()).optional(),
  /** It narrows the last list. */
  narrows: z.boolean().optional(),
  /** The items of which the matches are to be given as a share. */
  outOf: Filter.optional(),
  /** Other items, whose figure is to stand beside this one. */
  beside: Filter.optional(),
  /** A past day, whose figure is to stand beside today's. */
  versus: z.string().optional(),
  /** From a row of an answer that spans projects: its group, and the key of its one project if it has one. */
  row: z
    .object({ narrower: ItemFilter.shape.groups.unwrap().element, project: z.string().optional() })
    .optional(),
  /** It asks for the reasons of the decisions that it finds. */
  why: z.boolean().optional(),
  /** A word that was passed over, which the answer names. */
  unused: z.string().optional(),
  /** Words of the question that were not understood. Nothing is then answered. */
  unplaced: z.string().optional(),
});

/** `second` is another question in the same message. */
export const SummaryRequest = OneQuestion.extend({ second: OneQuestion.optional() });
export type SummaryRequest = z.infer<typeof SummaryRequest>;
