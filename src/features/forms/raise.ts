import { z } from "zod";
import { clip, oneLine } from "../../base/text.ts";
import { defineForm, type FormDraft } from "../../bot/feature.ts";
import { forWriting, type ProjectTurn } from "../../bot/turn.ts";
import { draftCreates } from "../../proposals/draft.ts";
import type { CreateRequest } from "../../proposals/requests.ts";
import { usualVisibility } from "../../register/audience.ts";
import { blankValues, type Creation } from "../../register/changes.ts";
import { FIELD_NAMES, type Values } from "../../register/fields.ts";
import { forbid, RAISES } from "../../register/permissions.ts";
import { PLAINEST_TYPE } from "../../register/record-types.ts";
import { ItemType } from "../../register/workflow.ts";
import type { FormValues } from "../../reply/form.ts";
import { saveChanges } from "../proposals/propose.ts";
import { audienceLine, editableFields, fieldInputs, readForm, wordChoice } from "./inputs.ts";

const CAPTURED_TITLE_CHARS = 120;

export const RaiseState = z.object({
  /** Absent when the form asks for it. */
  type: z.enum(ItemType).optional(),
  names: z.array(z.enum(FIELD_NAMES)),
  sourceUrl: z.string().optional(),
  /** A captured message too long for the form's text box. */
  description: z.string().optional(),
});
export type RaiseState = z.infer<typeof RaiseState>;

export const raiseItem = defineForm("raise", {
  args: z.object({
    type: z.enum(ItemType).optional(),
    text: z.string().optional(),
    link: z.string().optional(),
  }),
  state: RaiseState,
  async open(turn, { type, text = "", link }) {
    const title = clip(oneLine(text.trim().split("\n")[0] ?? ""), CAPTURED_TITLE_CHARS, "…");
    const description = text.trim() === title ? null : text.trim();
    return openRaise(await forWriting(turn), type, { title, description }, link);
  },
  async submit(submitted, state, values) {
    const turn = await forWriting(submitted);
    return [saveChanges(turn, await readRaise(turn, state, values))];
  },
});

export async function openRaise(
  turn: ProjectTurn,
  type: ItemType | undefined,
  given: Partial<Values>,
  sourceUrl?: string,
): Promise<FormDraft<RaiseState>> {
  const { db, scope } = turn;
  const types = RAISES[scope.role];
  if (type ? !types.includes(type) : types.length === 0) await forbid(db, scope, `raise ${type ?? "item"}s`);

  const visibility = usualVisibility(scope);
  const values: Values = { ...blankValues("", type), owner: scope.person, visibility, ...given };
  // Until the type is known, the form has the fields that every type has.
  const subject = { type: type ?? PLAINEST_TYPE, values };
  const names = editableFields(scope, subject);
  const which = {
    kind: "choice",
    name: "type",
    label: "Type",
    required: true,
    choices: types.map(wordChoice),
  } as const;
  const description = names.includes("description") ? undefined : (values.description ?? undefined);
  return {
    title: type ? `New ${type}` : "Log this message",
    intro: audienceLine(scope, values.visibility),
    inputs: [...(type ? [] : [which]), ...(await fieldInputs(turn, subject, names))],
    submitLabel: "Save",
    state: { type, names, sourceUrl, description },
  };
}

export async function readRaise(
  turn: ProjectTurn,
  { type, names, ...kept }: RaiseState,
  values: FormValues,
  more: Partial<CreateRequest> = {},
): Promise<Creation[]> {
  const { fields, aliases } = readForm(names, {}, values);
  return draftCreates({ ...turn, aliases }, [
    { ...kept, ...fields, ...more, type: type ?? String(values.type ?? "") },
  ]);
}
