import { z } from "zod";
import { keysOf } from "../base/records.ts";
import { capitalize } from "../base/text.ts";
import { type ItemType, Priority, Status, Strategy, TYPES, Visibility, WORKFLOW } from "./workflow.ts";

/** A person or a section. The id stays on the server. */
export const Named = z.object({ id: z.string(), name: z.string() });
export type Named = z.infer<typeof Named>;

const Scale = z.number().int().min(1).max(5);

/** What a QRI's fields hold. Dates are YYYY-MM-DD. */
export const Values = z.object({
  title: z.string(),
  description: z.string().nullable(),
  status: z.enum(Status),
  priority: z.enum(Priority).nullable(),
  owner: Named.nullable(),
  assignee: Named.nullable(),
  due: z.iso.date().nullable(),
  section: Named.nullable(),
  visibility: z.enum(Visibility),
  likelihood: Scale.nullable(),
  impact: Scale.nullable(),
  response: z.string().nullable(),
  strategy: z.enum(Strategy).nullable(),
});
export type Values = z.infer<typeof Values>;
export type FieldName = keyof Values;

export type Field = {
  /** The types that have this field. */
  types: readonly ItemType[];
  /** The types on which an external audience sees it. */
  shared: readonly ItemType[];
  /** False for a field that cannot be emptied. */
  optional: boolean;
} & (
  | { kind: "line" | "paragraph" | "person" | "date" | "section" | "scale" }
  | { kind: "choice"; choices: readonly string[] }
);

const OPEN_TO_ALL = { types: TYPES, shared: TYPES, optional: true };
const INSIDE = { ...OPEN_TO_ALL, shared: [] };
const RISK_ONLY = { ...INSIDE, types: ["risk"] } as const;

/** How each field is typed, checked, shown and hidden. Queries, cards, forms, tools and files all read this. */
export const FIELDS: Record<FieldName, Field> = {
  title: { ...OPEN_TO_ALL, kind: "line", optional: false },
  description: { ...OPEN_TO_ALL, kind: "paragraph" },
  status: { ...OPEN_TO_ALL, kind: "choice", choices: Object.values(Status), optional: false },
  priority: { ...OPEN_TO_ALL, kind: "choice", choices: Object.values(Priority) },
  owner: { ...OPEN_TO_ALL, kind: "person" },
  assignee: { ...OPEN_TO_ALL, kind: "person" },
  due: { ...OPEN_TO_ALL, kind: "date" },
  section: { ...INSIDE, kind: "section" },
  visibility: { ...OPEN_TO_ALL, kind: "choice", choices: Object.values(Visibility), optional: false },
  likelihood: { ...RISK_ONLY, kind: "scale" },
  impact: { ...RISK_ONLY, kind: "scale" },
  response: { ...OPEN_TO_ALL, kind: "paragraph", shared: ["question", "issue"] },
  strategy: { ...RISK_ONLY, kind: "choice", choices: Object.values(Strategy) },
};

export const FIELD_NAMES = keysOf(FIELDS);

export type Audience = "internal" | "external";

/** The fields that this type has and this audience may see. */
export function fieldsFor(type: ItemType, audience: Audience): FieldName[] {
  return FIELD_NAMES.filter((name) =>
    FIELDS[name][audience === "external" ? "shared" : "types"].includes(type),
  );
}

export function fieldLabel(name: FieldName, type: ItemType): string {
  return capitalize(name === "response" ? WORKFLOW[type].response : name);
}

/** A value as it stands in JSON and CSV: people and sections by name. */
export function plainValue(value: Values[FieldName] | undefined): string | number | null {
  return value && typeof value === "object" ? value.name : (value ?? null);
}

export function sameValue(one: Values[FieldName] | undefined, other: Values[FieldName] | undefined): boolean {
  const key = (value: typeof one) => (value && typeof value === "object" ? value.id : (value ?? null));
  return key(one) === key(other);
}

export function pickValues(values: Partial<Values>, names: readonly FieldName[]): Partial<Values> {
  return Object.fromEntries(
    names.filter((name) => values[name] !== undefined).map((name) => [name, values[name]]),
  );
}
