import type { InputBlock, ModalView, SectionBlock } from "@slack/types";
import type { SyntheticEvent } from "react";

type Modal = Omit<ModalView, "blocks"> & { blocks: (InputBlock | SectionBlock)[] };

interface Props {
  json: string;
  errors: Record<string, string>;
  submit(submitted: object): void;
}

/** Draws a modal's JSON with the browser's own inputs: the Block Kit renderer's cannot be read. */
export function SlackForm({ json, errors, submit }: Props) {
  const modal: Modal = JSON.parse(json);
  const inputs = modal.blocks.filter((block) => block.type === "input");

  function onSubmit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const values = inputs.flatMap(({ block_id: name = "", element }) => {
      const given = typed.getAll(name).filter((value) => String(value).trim());
      if (given.length === 0) return [];
      return [[name, element.type === "multi_static_select" ? given : given[0]]];
    });
    submit({ token: modal.private_metadata, values: Object.fromEntries(values) });
  }

  return (
    <form onSubmit={onSubmit}>
      {modal.blocks.map((block) =>
        block.type === "input" ? (
          <Field key={block.block_id} block={block} error={errors[block.block_id ?? ""]} />
        ) : (
          <p key={block.text?.text}>{block.text?.text}</p>
        ),
      )}
      <button type="submit" className="primary">
        {modal.submit?.text}
      </button>
    </form>
  );
}

function Field({ block, error }: { block: InputBlock; error?: string }) {
  return (
    <div className="field">
      <label htmlFor={`field-${block.block_id}`}>
        {block.label.text} {block.optional && <small>(optional)</small>}
      </label>
      <Control {...block} />
      {error && (
        <p role="alert" id={`error.${block.block_id}`}>
          {error}
        </p>
      )}
      {block.hint && <small>{block.hint.text}</small>}
    </div>
  );
}

function Control({ block_id: name, optional, element }: InputBlock) {
  const common = { id: `field-${name}`, name, required: !optional };
  if (element.type === "datepicker")
    return <input {...common} type="date" defaultValue={element.initial_date} />;
  if (element.type === "plain_text_input") {
    const Tag = element.multiline ? "textarea" : "input";
    return <Tag {...common} defaultValue={element.initial_value} />;
  }
  if (element.type !== "static_select" && element.type !== "multi_static_select") return null;
  const multiple = element.type === "multi_static_select";
  const options = element.options ?? element.option_groups?.flatMap((group) => group.options) ?? [];
  const chosen = multiple
    ? element.initial_options?.map(({ value }) => value ?? "")
    : element.initial_option?.value;
  return (
    <select {...common} multiple={multiple} defaultValue={chosen}>
      {!multiple && <option value="">Choose</option>}
      {options.map(({ text, value }) => (
        <option key={value} value={value}>
          {text.text}
        </option>
      ))}
    </select>
  );
}
