import { ADAPTIVE, actionsOf, cardProblems, isTooBig, lineOf, nodesOf, textOf } from "./teams-cards.ts";

/** What the person sees of an invoke's response: nothing, a notice, or a form that `send` submits. */
export function readResponse(tenant, body, send, search) {
  if (body?.statusCode) return readExecuted(tenant, body);
  if (!body?.task) return {};
  if (body.task.type === "message") return { notice: body.task.value };
  const { title, card } = body.task.value;
  tenant.refused.push(
    ...(card.contentType === ADAPTIVE ? cardProblems(card.content) : ["a dialog with no card"]),
  );
  if (isTooBig(body)) tenant.refused.push("a dialog is over 100 KB");
  if (actionsOf(card.content).length === 0) return { notice: textOf(card.content) };
  return { form: openForm(title, card.content, send, search) };
}

function readExecuted(tenant, { type, value }) {
  if (type === ADAPTIVE) return { notice: textOf(value) };
  if (type !== "application/vnd.microsoft.activity.message" || typeof value !== "string") {
    tenant.refused.push("an invalid response to Action.Execute");
  }
  return { notice: value || undefined };
}

function openForm(title, card, send, search) {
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
      const values = inputs.map(async (input) => {
        const value = typed[input.label];
        return [input.id, value === undefined ? (input.value ?? "") : await entered(input, value, search)];
      });
      return send({ ...Object.fromEntries(await Promise.all(values)), ...actionsOf(card)[0].data }, as);
    },
  };
}

function shown({ value, choices, isMultiSelect }) {
  if (!value || !choices) return value || undefined;
  if (choices.find((choice) => choice.value === value)?.title === "(none)") return undefined;
  const titles = value.split(",").map((each) => choices.find((choice) => choice.value === each)?.title);
  return isMultiSelect ? titles : titles[0];
}

async function entered(input, value, search) {
  const dataset = input["choices.data"]?.dataset;
  if (dataset === "graph.microsoft.com/users") return value?.account ?? "";
  if (!input.choices) return value ?? "";
  // Teams has no way to take a choice back out of a menu, except by choosing another.
  const titles = [value ?? (input.isMultiSelect ? [] : "(none)")].flat();
  const chosen = titles.map(async (title) => {
    const found = dataset
      ? await search({ dataset, queryText: title, queryOptions: { skip: 0, top: 15 } })
      : {};
    const results =
      found.type === "application/vnd.microsoft.search.searchResponse" ? found.value.results : [];
    const offered = [...input.choices, ...results.slice(0, 15)];
    const choice = offered.find((each) => each.title === title);
    if (!choice)
      throw new Error(`No choice "${title}" among: ${offered.map((each) => each.title).join(", ")}`);
    return choice.value;
  });
  return (await Promise.all(chosen)).join(",");
}
