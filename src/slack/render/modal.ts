import type { InputBlock, ModalView, PlainTextOption } from "@slack/types";
import { inBatches } from "../../base/records.ts";
import { clip, oneLine, storable } from "../../base/text.ts";
import type { Choice, Form, Input } from "../../reply/form.ts";
import { label } from "./spans.ts";

export const FORM_ID = "form";

const TITLE_CHARS = 24;
const TEXT_CHARS = 3000;
const LABEL_CHARS = 2000;
const OPTION_CHARS = 75;
const OPTIONS_IN_A_GROUP = 100;

export function renderModal(form: Form<string>): ModalView {
  const intro = form.intro ? [{ type: "section", text: label(form.intro, TEXT_CHARS) }] : [];
  // Slack refuses the whole view over one menu with nothing in it.
  const inputs = form.inputs.filter((input) => !("choices" in input) || input.choices.length > 0);
  return {
    type: "modal",
    callback_id: FORM_ID,
    private_metadata: form.submit,
    title: label(form.title, TITLE_CHARS),
    submit: label(form.submitLabel, TITLE_CHARS),
    close: label("Cancel", TITLE_CHARS),
    blocks: [...intro, ...inputs.map(renderInput)],
  };
}

/** The home tab has no conversation to put a notice in. */
export function noticeModal(text: string): ModalView {
  return {
    type: "modal",
    title: label("QRI", TITLE_CHARS),
    close: label("OK", TITLE_CHARS),
    blocks: [noticeBlock(text)],
  };
}

export function noticeBlock(text: string) {
  return { type: "section", block_id: "notice", text: label(text, TEXT_CHARS) };
}

function renderInput(input: Input): InputBlock {
  return {
    type: "input",
    block_id: input.name,
    label: label(input.label, LABEL_CHARS),
    optional: !input.required,
    hint: input.hint ? label(input.hint, LABEL_CHARS) : undefined,
    element: { ...renderElement(input), action_id: input.name },
  };
}

function renderElement(input: Input): InputBlock["element"] {
  switch (input.kind) {
    case "line":
      return { type: "plain_text_input", initial_value: initialText(oneLine(input.value ?? "")) };
    case "paragraph":
      return { type: "plain_text_input", multiline: true, initial_value: initialText(input.value ?? "") };
    case "date":
      return { type: "datepicker", initial_date: input.value || undefined };
    case "choice": {
      const chosen = input.choices.find((choice) => choice.value === input.value);
      return { type: "static_select", ...menu(input.choices), initial_option: chosen && option(chosen) };
    }
    case "choices": {
      const chosen = input.choices.filter((choice) => input.value?.includes(choice.value));
      const initial_options = chosen.length > 0 ? chosen.map(option) : undefined;
      return { type: "multi_static_select", ...menu(input.choices), initial_options };
    }
    case "account":
      return { type: "users_select" };
  }
}

function initialText(value: string): string | undefined {
  return clip(storable(value), TEXT_CHARS) || undefined;
}

function menu(choices: Choice[]) {
  if (choices.length <= OPTIONS_IN_A_GROUP) return { options: choices.map(option) };
  const groups = inBatches(choices, OPTIONS_IN_A_GROUP).map((group) => ({
    label: label(`From ${group[0]?.label}`, OPTION_CHARS),
    options: group.map(option),
  }));
  return { option_groups: groups };
}

function option(choice: Choice): PlainTextOption {
  return { text: label(choice.label, OPTION_CHARS), value: choice.value };
}
