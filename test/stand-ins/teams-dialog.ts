import { ADAPTIVE, actionsOf, cardProblems, lineOf, nodesOf, textOf } from "./teams-cards.ts";

/** What the person sees of an invoke's response: nothing, a notice, or a form that `send` submits. */
export function readResponse(tenant, body, send) {
  if (body?.statusCode) return readExecuted(tenant, body);
  if (!body?.task) return {};
  if (body.task.type === "message") return { notice: body.task.value };
  const { title, card } = body.task.value;
  tenant.refused.push(
    ...(card.contentType === ADAPTIVE ? cardProblems(card.content) : ["a dialog with no card"]),
  );
  if (actionsOf(card.content).length === 0) return { notice: textOf(card.content) };
  return { form: openForm(title, card.content, send) };
}

function readExecuted(tenant, { type, value }) {
  if (type === ADAPTIVE) return { notice: textOf(value) };
  if (type !== "application/vnd.microsoft.activity.message" || typeof value !== "string") {
    tenant.refused.push("an invalid response to Action.Execute");
  }
  return { notice: value || undefined };
}

function openForm(title, card, send) {
  const inputs = nodesOf(card).filter(({ type }) => type.startsWith("Input."));
  const errors = inputs.flatMap((input) => {
    const under = card.body[card.body.indexOf(input) + 1];
    return under?.inlines?.[0].color === "Attention" ? [[input.label, lineOf(under)]] : [];
  });
  return {
    title,
    text: textOf(card),
    values: Object.fromEntries(inputs.map((input) => [input.label, shown(input)])),
    errors: Object.fromEntries(errors),
    raw: card,
    async submit(typed = {}, as = undefined) {
      const unknown = Object.keys(typed).find((label) => !inputs.some((input) => input.label === label));
      if (unknown)
        throw new Error(`No input "${unknown}" among: ${inputs.map(({ label }) => label).join(", ")}`);
      const values = inputs.map((input) => {
        const value = typed[input.label];
        return [input.id, value === undefined ? (input.value ?? "") : entered(input, value)];
      });
      return send({ ...Object.fromEntries(values), ...actionsOf(card)[0].data }, as);
    },
  };
}

function shown({ value, choices, isMultiSelect }) {
  if (!value || !choices) return value || undefined;
  const titles = value.split(",").map((each) => choices.find((choice) => choice.value === each)?.title);
  return isMultiSelect ? titles : titles[0];
}

function entered(input, value) {
  if (value === null) return "";
  if (input["choices.data"]) return value.account;
  if (!input.choices) return value;
  const chosen = [value].flat().map((title) => {
    const choice = input.choices.find((each) => each.title === title);
    if (!choice)
      throw new Error(`No choice "${title}" among: ${input.choices.map((each) => each.title).join(", ")}`);
    return choice.value;
  });
  return chosen.join(",");
}
