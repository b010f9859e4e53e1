import { z } from "zod";
import { storable } from "../../base/text.ts";
import type { Choice, Form, FormErrors, FormValues, Input } from "../../reply/form.ts";
import { parsePart } from "../receive/activity.ts";
import { type AdaptiveCard, adaptiveCard, type Element, richText } from "./elements.ts";

/** Teams submits every input as a bare string, so an input's id says how to read it. */
const INPUT_ID = /^(line|paragraph|date|choice|choices|account)\.(.+)$/s;

const Submitted = z.looseObject({ token: z.string() });

export function renderForm(form: Form<string>, errors: FormErrors = {}): AdaptiveCard {
  const intro = form.intro ? [richText([form.intro])] : [];
  const fields = form.inputs.flatMap((input) => renderField(input, errors[input.name]));
  const submit = { type: "Action.Submit", title: storable(form.submitLabel), data: { token: form.submit } };
  return adaptiveCard([...intro, ...fields], [submit]);
}

/** The token and values in what a rendered form submits. */
export function readSubmitted(data: unknown): { token: string; values: FormValues } {
  const { token, ...inputs } = parsePart(Submitted, data);
  const values = Object.entries(inputs).flatMap(([id, value]) => {
    const [, kind, name] = INPUT_ID.exec(id) ?? [];
    if (!name || typeof value !== "string" || !value.trim()) return [];
    if (kind === "choices") return [[name, value.split(",").map(fromChoiceValue)]];
    return [[name, kind === "choice" ? fromChoiceValue(value) : value]];
  });
  return { token, values: Object.fromEntries(values) };
}

function renderField(input: Input, error: string | undefined): Element[] {
  const label = storable(input.label);
  const required = input.required && { isRequired: true, errorMessage: "This is needed." };
  const field: Element[] = [{ ...renderInput(input), id: `${input.kind}.${input.name}`, label, ...required }];
  if (error) {
    field.push({ ...richText([error], { color: "Attention" }), id: `error.${input.name}`, spacing: "Small" });
  }
  if (input.hint)
    field.push({ ...richText([input.hint], { size: "Small", isSubtle: true }), spacing: "Small" });
  return field;
}

function renderInput(input: Input): Element {
  switch (input.kind) {
    case "line":
      return { type: "Input.Text", value: input.value && storable(input.value) };
    case "paragraph":
      return { type: "Input.Text", isMultiline: true, value: input.value && storable(input.value) };
    case "date":
      return { type: "Input.Date", value: input.value };
    case "choice":
      return choiceSet(input.choices, input.value ? [input.value] : []);
    case "choices":
      return { ...choiceSet(input.choices, input.value ?? []), isMultiSelect: true };
    case "account":
      return {
        type: "Input.ChoiceSet",
        choices: [],
        "choices.data": { type: "Data.Query", dataset: "graph.microsoft.com/users" },
      };
  }
}

function choiceSet(choices: Choice[], chosen: string[]): Element {
  return {
    type: "Input.ChoiceSet",
    style: "compact",
    placeholder: "Choose",
    choices: choices.map(({ label, value }) => ({ title: storable(label), value: toChoiceValue(value) })),
    value: chosen.map(toChoiceValue).join(",") || undefined,
  };
}

/** Teams joins the chosen values with commas, so none may hold one. */
function toChoiceValue(value: string): string {
  return storable(value).replaceAll("%", "%25").replaceAll(",", "%2C");
}

function fromChoiceValue(value: string): string {
  return value.replaceAll("%2C", ",").replaceAll("%25", "%");
}
