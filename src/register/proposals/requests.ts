import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { mapValues } from "../../base/records.ts";
import { Evidence } from "../items/evidence.ts";
import { FIELDS } from "../items/fields.ts";
import type { LinkChange, LinkMeaning } from "../items/links.ts";

/** The fields of a request that name other items, and what each makes the link mean. */
export const LINK_FIELDS = {
  links: "relates_to",
  belongsTo: "belongs_to",
  includes: "includes",
  blocks: "blocks",
  blockedBy: "blocked_by",
  ledTo: "led_to",
  cameFrom: "came_from",
  duplicates: "duplicates",
  duplicatedBy: "duplicated_by",
  unlink: null,
} as const satisfies Record<string, LinkMeaning | null>;

/** Fields in typed words, from a tool call, a command or a form. Absent, null and blank mean not given. */
const Typed = z.object({
  ...mapValues(FIELDS, () => z.union([z.string(), z.number()]).nullish()),
  /** Fields by the names that people call them, the team's own among them. */
  fields: z.record(z.string(), z.union([z.string(), z.number()]).nullish()).nullish(),
  /** Fields to empty, ours or the team's own. A new item is its raiser's unless this names the owner. */
  clear: z.array(z.string()).nullish(),
  note: z.string().nullish(),
  noteVisibility: z.string().nullish(),
  /** Only code sets this: no tool or endpoint offers it. */
  evidence: z.array(Evidence).optional(),
  ...mapValues(LINK_FIELDS, () => z.union([z.string(), z.array(z.string())]).nullish()),
});
export type Typed = z.infer<typeof Typed>;

export const CreateRequest = Typed.extend({
  type: z.string(),
  sourceUrl: z.string().optional(),
  /** The ref of a record that becomes this one, as an answered question becomes a decision. */
  from: z.string().nullish(),
  /** A UUID by which other new items on the same card can name this one in `belongsTo`. */
  line: z.string().optional(),
});
export type CreateRequest = z.infer<typeof CreateRequest>;

export const UpdateRequest = Typed.extend({
  ref: z.string(),
  reviewed: z.boolean().nullish(),
  /** The type to raise, when the new status leads to one of several. */
  raises: z.string().nullish(),
});
export type UpdateRequest = z.infer<typeof UpdateRequest>;

export const ChangeRequest = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("create"), items: z.array(CreateRequest) }),
  z.object({ kind: z.literal("update"), changes: z.array(UpdateRequest) }),
]);
export type ChangeRequest = z.infer<typeof ChangeRequest>;

/** Another way to take a message, with the words of its button. */
export const Offer = z.object({ label: z.string(), request: ChangeRequest });
export type Offer = z.infer<typeof Offer>;

/** The request that would make these changes of links again. */
export function linkRequest(links: LinkChange[]): Typed {
  return mapValues(LINK_FIELDS, (wanted) =>
    links.filter(({ meaning }) => meaning === wanted).map(({ ref }) => ref),
  );
}

/** Something internal was asked for where outsiders read. It can continue in a direct message. */
export function confidential(): Refusal {
  return new Refusal("That can't be done where the client reads.", { code: "confidential" });
}

/** Starts the description of an item from notes, before the heading that it stood under. */
export const TOPIC_LABEL = "Topic: ";
