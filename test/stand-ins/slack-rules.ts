// What Slack refuses in Block Kit, written from its reference and apart from the adapter's own constants.
import { z } from "zod";

const chars = (max) =>
  z
    .string()
    .min(1)
    .max(max)
    .refine((text) => text.isWellFormed() && !text.includes("\0"), "NUL or half an emoji");
const plain = (max) =>
  z.strictObject({ type: z.literal("plain_text"), text: chars(max), emoji: z.boolean().optional() });
const mrkdwn = (max) =>
  z.strictObject({ type: z.literal("mrkdwn"), text: chars(max), verbatim: z.boolean().optional() });
const text = (max) => z.discriminatedUnion("type", [plain(max), mrkdwn(max)]);
const block = (type, shape) =>
  z.strictObject({ type: z.literal(type), block_id: chars(255).optional(), ...shape });
const element = (type, shape) => z.strictObject({ type: z.literal(type), action_id: chars(255), ...shape });
const url = z.url().max(3000);

const Button = element("button", {
  text: plain(75),
  value: chars(2000).optional(),
  url: url.optional(),
  style: z.enum(["primary", "danger"]).optional(),
});

const Option = z.strictObject({ text: plain(75), value: chars(150) });
const Options = z.array(Option).min(1).max(100);
const menu = {
  options: Options.optional(),
  option_groups: z
    .array(z.strictObject({ label: plain(75), options: Options }))
    .min(1)
    .max(100)
    .optional(),
};

const searched = { min_query_length: z.int().optional(), placeholder: plain(150).optional() };
const Matches = z.union([
  z.strictObject({ options: z.array(Option).max(100) }),
  z.strictObject({ option_groups: menu.option_groups.unwrap() }),
]);

export const optionsOf = (select) =>
  select.options ?? select.option_groups?.flatMap((group) => group.options) ?? [];

function isSoundMenu(select) {
  const options = optionsOf(select);
  const offered = new Set(options.map((option) => JSON.stringify(option)));
  const initial = select.initial_options ?? (select.initial_option ? [select.initial_option] : []);
  const distinct = new Set(options.map((option) => option.value)).size === options.length;
  return options.length > 0 && distinct && initial.every((option) => offered.has(JSON.stringify(option)));
}

const InputElement = z.discriminatedUnion("type", [
  element("plain_text_input", { multiline: z.boolean().optional(), initial_value: chars(3000).optional() }),
  element("datepicker", { initial_date: z.iso.date().optional() }),
  element("users_select", {}),
  element("external_select", { ...searched, initial_option: Option.optional() }),
  element("multi_external_select", { ...searched, initial_options: Options.optional() }),
  element("static_select", { ...menu, initial_option: Option.optional() }).refine(isSoundMenu, "bad options"),
  element("multi_static_select", { ...menu, initial_options: Options.optional() }).refine(
    isSoundMenu,
    "bad options",
  ),
]);

const RichElement = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("text"),
    text: chars(Infinity),
    style: z.record(z.string(), z.boolean()).optional(),
  }),
  z.strictObject({ type: z.literal("link"), url, text: chars(Infinity) }),
]);
const RichSection = z.strictObject({
  type: z.literal("rich_text_section"),
  elements: z.array(RichElement).min(1),
});

const Block = z.discriminatedUnion("type", [
  block("header", { text: plain(150) }),
  block("section", {
    text: text(3000).optional(),
    fields: z.array(text(2000)).min(1).max(10).optional(),
    accessory: Button.optional(),
  }).refine((section) => section.text || section.fields, "a section needs text or fields"),
  block("context", { elements: z.array(text(3000)).min(1).max(10) }),
  block("actions", { elements: z.array(Button).min(1).max(25) }),
  block("divider", {}),
  block("rich_text", { elements: z.array(RichSection).min(1) }),
  block("input", {
    label: plain(2000),
    hint: plain(2000).optional(),
    optional: z.boolean(),
    element: InputElement,
  }),
]);

const isDistinct = (ids) => new Set(ids).size === ids.length;

const blocks = (max) =>
  z
    .array(Block)
    .min(1)
    .max(max)
    .refine((all) => isDistinct(all.flatMap((one) => one.block_id ?? [])), "duplicate block_id")
    .refine((all) => isDistinct(buttonsOf(all).map((button) => button.action_id)), "duplicate action_id");

const Message = z.object({
  text: chars(4000),
  blocks: blocks(50).refine((all) => JSON.stringify(all).length <= 13_000, "msg_blocks_too_long"),
});

const View = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("home"), blocks: blocks(100) }),
  z
    .strictObject({
      type: z.literal("modal"),
      title: plain(24),
      submit: plain(24).optional(),
      close: plain(24).optional(),
      callback_id: chars(255).optional(),
      private_metadata: z.string().max(3000).optional(),
      blocks: z.union([z.tuple([]), blocks(100)]),
    })
    .refine((view) => view.submit || view.blocks.every((one) => one.type !== "input"), "inputs need submit"),
]);

export function buttonsOf(all) {
  return all.flatMap((one) => {
    const buttons = one.type === "actions" ? one.elements : one.accessory ? [one.accessory] : [];
    return buttons.map((button) => ({ ...button, block_id: one.block_id }));
  });
}

function faultsOf(schema, value) {
  return (
    schema.safeParse(value).error?.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`) ?? []
  );
}

/** Slack would take these, and then ping someone or link what it finds. */
function hazardsOf(all, summary = "") {
  const objects = all.flatMap((one) => (one.type === "context" ? one.elements : (one.text ?? [])));
  const marked = objects.filter((object) => object.type === "mrkdwn");
  const pings = [summary, ...marked.map((object) => object.text)].some((markup) => /<[@!#]/.test(markup));
  return [
    pings && "a ping",
    marked.some((object) => !object.verbatim) && "mrkdwn that is not verbatim",
  ].filter(Boolean);
}

export function messageFaults(message) {
  const faults = faultsOf(Message, message);
  return faults.length > 0 ? faults : hazardsOf(message.blocks, message.text);
}

export function viewFaults(view) {
  if (Buffer.byteLength(JSON.stringify(view)) > 250_000) return ["view_too_large"];
  const faults = faultsOf(View, view);
  return faults.length > 0 ? faults : hazardsOf(view.blocks);
}

/** Of the answer to a search in a menu. */
export const matchFaults = (answer) => faultsOf(Matches, answer);
