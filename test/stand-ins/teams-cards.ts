// How Teams judges an Adaptive Card, and what a reader sees of one.

export const ADAPTIVE = "application/vnd.microsoft.card.adaptive";

const REQUIRED = {
  AdaptiveCard: ["body"],
  Container: ["items"],
  ColumnSet: ["columns"],
  Column: ["items"],
  RichTextBlock: ["inlines"],
  TextRun: ["text"],
  TextBlock: ["text"],
  ActionSet: ["actions"],
  "Action.Execute": ["title", "verb"],
  "Action.Submit": ["title"],
  "Action.OpenUrl": ["url"],
  "Input.Text": ["id"],
  "Input.Date": ["id"],
  "Input.ChoiceSet": ["id", "choices"],
};

export function nodesOf(node) {
  const children = ["body", "items", "columns", "inlines", "actions", "selectAction"].flatMap(
    (key) => node[key] ?? [],
  );
  return [node, ...children.flatMap(nodesOf)];
}

/** Whether Teams would answer 413: it counts a message as UTF-16. */
export function isTooBig(activity) {
  return JSON.stringify(activity).length * 2 > 100 * 1024;
}

/** Why Teams would refuse the card, or show it wrongly. */
export function cardProblems(card) {
  const nodes = nodesOf(card);
  const problems = nodes.flatMap(nodeProblems);
  if (card.type !== "AdaptiveCard" || card.version !== "1.5") problems.push("not an Adaptive Card 1.5");
  const ids = nodes.flatMap((node) => node.id ?? []);
  if (new Set(ids).size < ids.length) problems.push("an id is used twice");
  return problems;
}

function nodeProblems(node) {
  const required = REQUIRED[node.type];
  if (!required) return [`unknown type ${node.type}`];
  const problems = required.filter((key) => !node[key]).map((key) => `${node.type} has no ${key}`);
  const texts = [node.text, node.title, node.label, node.value].filter((text) => typeof text === "string");
  if (texts.some((text) => !text.isWellFormed() || text.includes("\0")))
    problems.push("text is not valid Unicode");
  if (/\{\{(DATE|TIME)\(/.test(node.text ?? "")) problems.push("text would be expanded as a date");
  if (node.actions?.length > 6) problems.push("more than six actions in a set");
  if (node.url && !/^(https?|mailto):/i.test(node.url)) problems.push("a link that Teams does not open");
  if (node.type === "Input.Date" && !/^(\d{4}-\d\d-\d\d)?$/.test(node.value ?? ""))
    problems.push("a bad date");
  return problems;
}

/** A line for each paragraph of the card, column by column. */
export function textOf(card) {
  return card.body
    .map(lineOf)
    .filter((line) => line.trim())
    .join("\n");
}

export function lineOf(node) {
  if (node.inlines) return node.inlines.map((run) => run.text).join("");
  const parts = (node.columns ?? node.items ?? []).map(lineOf).filter((part) => part.trim());
  return node.text ?? parts.join("\n");
}

export function actionsOf(card) {
  return nodesOf(card).flatMap((node) => node.actions ?? []);
}

export function viewOf(card) {
  const buttons = actionsOf(card).map(({ title, url, data }) =>
    url ? { label: title, url } : { label: title, token: data?.token },
  );
  return { text: textOf(card), buttons, raw: card };
}
