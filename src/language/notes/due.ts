// Whether a day that an action mentions is the day that it is due.
import type { Given } from "../entries/phrases.ts";
import { createRuns, merged } from "../entries/runs.ts";
import type { Setting } from "../entries/values.ts";
import { sentencesOf } from "../sentences.ts";
import { plainForm } from "../words.ts";

const DEADLINE = /\b(?:by|due|before|until|deadline)\b/i;
/** A day after these belongs to a condition or a habit: "ask if the hall is free on Friday". */
const OTHER_EVENT = /\b(?:if|whether|in case)\b[^,;:]{1,200}$|\b(?:(?:bi)?weekly|every)\b(?= at| on|$)/i;

/** The closing words of a sentence, if they name the day of something other than the task. */
export function otherDayIn(setting: Setting, words: string): string | undefined {
  const plain = plainForm(words);
  const runs = createRuns({ ...setting, type: "action" }, plain);
  const dated = sentencesOf(words).flatMap(({ start, end }, at) => {
    const { cut = end, run } = runs.closing(start, end) ?? {};
    const [head, tail] = [plain.slice(start, cut), words.slice(cut, end)];
    const isOther = OTHER_EVENT.test(head) || (at > 0 && /\b(?:was|were)\b/.test(head));
    const isDeadline = DEADLINE.test(tail) || !/^ \w/.test(tail);
    return run?.phrases.some(({ given }) => given.due) ? [{ tail, isOther: isOther && !isDeadline }] : [];
  });
  return dated.every(({ isOther }) => isOther) ? dated[0]?.tail.replace(/\.$/, "") : undefined;
}

/** In "She wants the report by Friday, Tess will send it", the day is the task's. */
export function wantedBy(setting: Setting, title: string): Pick<Given, "due"> {
  const [, day = ""] =
    /(?<!n't |not )\b(?:wants?|needs?|would like|asked for) [^,;.]{1,80}? (by [^,;.]{3,25})[,;.] /.exec(
      plainForm(title),
    ) ?? [];
  const { phrases = [] } = createRuns({ ...setting, type: "action" }, day).between(0, day.length) ?? {};
  const { due } = merged(phrases.map(({ given }) => given));
  return /^\d{4}-\d\d-\d\d$/.test(String(due)) ? { due } : {};
}
