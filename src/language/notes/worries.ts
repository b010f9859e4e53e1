// A bullet is one item, so a risk that shares it with a task is offered apart.
import { wordCount } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { type Informed, sentencesIn } from "./claims/hunches.ts";
import { statementsIn } from "./claims/statements.ts";
import { tasksIn } from "./claims/tasks.ts";
import type { Found } from "./found.ts";

/** How a sentence on what might happen starts. */
export const WORRY =
  /^(?!(?:I|it|this|that)\b)(?:\S+ ){1,4}(?:might|may) |^there(?:['’]s| is) an? (?:\w+ )?(?:chance|risk|danger)\b/i;

const JOINT = "[,;]? (?:but|though|although|however,?) |[,;] (?:and )?| [-–—] ";
const BETWEEN_CLAUSES = new RegExp(`${JOINT}| and (?=we |there|the )`);
const LAST_JOINT = new RegExp(`(?:${JOINT}| and )$`);
const MOST_CLAUSES = 12;

/** A line's records, and any risk that it states beside a task. */
export function withWorry(setting: Informed, records: Found[]): Found[] {
  const task = records.find(({ type, certainty }) => type === "action" && certainty !== "doubtful");
  if (!task || task.line.cells) return records;
  const worry = sentencesIn(task.text)
    .flatMap((sentence) => sentence.split(BETWEEN_CLAUSES))
    .slice(0, MOST_CLAUSES)
    .find((clause, _, { length }) => length > 1 && isWorry(setting, clause));
  const isKnown = records.some(
    ({ type, text, sentence = text }) => type !== "action" && sentence.includes(worry ?? ""),
  );
  if (!worry || isKnown) return records;
  const { line, speaker } = task;
  return [
    ...records.map((one) => (one === task ? { ...one, worry } : one)),
    { line, speaker, text: worry, type: "risk", given: {}, certainty: "doubtful", details: [] },
  ];
}

function isWorry(setting: Informed, clause: string): boolean {
  const plain = plainForm(clause.slice(0, 600));
  const isStated = () =>
    statementsIn(setting, plain).some(({ type, signs }) => type === "risk" && !signs.includes("hinted"));
  return (
    wordCount(plain) >= 4 &&
    !/^(?:wh\w+|how|it|this|that|so|as|if)\b/i.test(plain) &&
    (WORRY.test(plain) || isStated()) &&
    !tasksIn(setting, plain).some(({ doer, signs }) => doer || signs.includes("alone"))
  );
}

/** A task's words, and a worry that follows in the same sentence. A day in the worry is not the task's. */
export function withWorryApart(words: string, worry = ""): string[] {
  const at = worry ? words.indexOf(worry) : -1;
  const joint = LAST_JOINT.exec(words.slice(0, Math.max(0, at)));
  if (!joint) return [words];
  return [words.slice(0, joint.index) + words.slice(at + worry.length), worry];
}
