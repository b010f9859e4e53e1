// What a person sees of Block Kit, and what their client sends back from a form.
import { buttonsOf, optionsOf } from "./slack-rules.ts";

function unescapeText(text) {
  return text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
}

function objectText({ type, text }) {
  if (type === "plain_text") return text;
  const unlinked = text.replace(/<[^<>|]*\|([^<>]*)>/g, "$1");
  return unescapeText(unlinked.replace(/(?<![a-z\d])([*_~`])(\S|\S.*?\S)\1(?![a-z\d])/gi, "$2"));
}

function blockText(block) {
  if (block.type === "context") return block.elements.map(objectText).join(" ");
  if (block.fields) return block.fields.map(objectText);
  if (block.type === "input") return [block.label.text, block.hint?.text].filter(Boolean).join("\n");
  if (block.type !== "rich_text") return block.text ? objectText(block.text) : [];
  return block.elements.map((section) => section.elements.map((element) => element.text).join(""));
}

export function look(blocks) {
  return {
    text: blocks.flatMap(blockText).join("\n"),
    buttons: buttonsOf(blocks).map((button) => ({
      label: button.text.text,
      ...(button.url ? { url: button.url } : { token: button.value }),
    })),
    raw: blocks,
  };
}

export const inputsOf = (view) => view.blocks.filter((block) => block.type === "input");

/** By label, as `OpenForm` shows them. */
export function initialValues(view) {
  const shown = ({ initial_value, initial_date, initial_option, initial_options }) =>
    initial_value ??
    initial_date ??
    initial_option?.text.text ??
    initial_options?.map((option) => option.text.text);
  return Object.fromEntries(inputsOf(view).map((input) => [input.label.text, shown(input.element)]));
}

/** The `state.values` of a submission. It throws on what no client would let a person enter. */
export function stateOf(view, values) {
  const inputs = inputsOf(view);
  const unknown = Object.keys(values).find((label) => !inputs.some((input) => input.label.text === label));
  if (unknown)
    throw new Error(`The form has no "${unknown}", only ${inputs.map((input) => input.label.text)}.`);
  return Object.fromEntries(
    inputs.map(({ block_id, label, element }) => [
      block_id,
      { [element.action_id]: { type: element.type, ...inputState(element, values[label.text] || null) } },
    ]),
  );
}

function inputState(element, value) {
  const pick = (label) => {
    const option = optionsOf(element).find((candidate) => candidate.text.text === label);
    if (!option)
      throw new Error(`No choice "${label}" among ${optionsOf(element).map((one) => one.text.text)}.`);
    return option;
  };
  if (/^(static|external)_select$/.test(element.type)) return { selected_option: value && pick(value) };
  if (element.type.startsWith("multi_")) return { selected_options: [value ?? []].flat().map(pick) };
  if (element.type === "users_select") return { selected_user: value?.account ?? value };
  return element.type === "datepicker" ? { selected_date: value } : { value };
}
