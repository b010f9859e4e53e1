// A record that was found in notes, as an item's title, description and fields.
import { type Entry, readEntry } from "../entries/entry.ts";
import type { Given } from "../entries/phrases.ts";
import { createRuns, merged } from "../entries/runs.ts";
import { nameAtStart } from "../entries/subject.ts";
import type { Setting } from "../entries/values.ts";
import { startsWithVerb } from "../entries/verbs.ts";
import { withoutReporting } from "../raising.ts";
import { sentencesOf, wordCount } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { sentencesIn } from "./claims/hunches.ts";
import type { Found } from "./found.ts";
import {
  asTopic,
  completed,
  endOfPoint,
  fromRuling,
  fromTask,
  fromVerb,
  fromWorry,
  needsTopic,
  pointsBack,
  startOf,
  withAntecedent,
  withoutLink,
  withoutMarks,
  withoutOwner,
} from "./titles.ts";
import { overlap } from "./topics.ts";

export function entryOf(outer: Setting, found: Found): Entry {
  const { line, text, type, given, speaker, details, certainty, topic, apart = [] } = found;
  const setting = { ...outer, speaker };
  // Outside a list of actions, a name before a colon is whoever spoke.
  const said = certainty !== "marked" && speaker ? nameAtStart(setting, text) : undefined;
  const isSpeaker = said && !said.isHandle && !(type === "action" && certainty === "doubtful");
  const { before, own, after } = parted({ ...setting, type }, isSpeaker ? text.slice(said.end) : text, found);
  const words = [own, ...details.map((detail) => detail.text)].join("\n");
  const entry = readEntry(setting, words, { type, given, isOneOfMany: true });
  const links = [line, ...details].flatMap((one) => one.links).filter((link) => /^https?:/.test(link));
  const stated = unbroken(String(entry.item.title), own);
  const { kept, link } = withoutLink(withoutOwner(setting, stated, entry.item.owner));
  const unreported = type === "decision" ? fromRuling(kept) : type === "risk" ? fromWorry(kept) : kept;
  const bare = withoutMarks(certainty === "marked" ? unreported : withoutReporting(unreported));
  const previous = sentencesIn(before).at(-1) ?? "";
  const paired = pointsBack(bare) ? withAntecedent(previous, sentencesIn(own)[0] ?? "") : undefined;
  // "ACTION: implement" is said of the line above it.
  const subject =
    type === "action" && wordCount(bare) === 1 && startsWithVerb(bare) && topic && asTopic(topic);
  const { title: point, rest } = paired
    ? { title: paired }
    : subject
      ? { title: subject, rest: bare }
      : pointOf(bare, found, entry);
  const title = completed(
    point,
    details.map((detail) => detail.text),
  );
  // What lies beyond another record of the paragraph is said of that one.
  const since = apart.reduce(
    (words, one) => words.split(one).at(-1) ?? "",
    paired ? before.slice(0, before.lastIndexOf(previous)) : before,
  );
  const until = apart.reduce((words, one) => words.split(one)[0] ?? "", after);
  const around = `${since}${until}`.replace(/ {2,}/g, " ").trim();
  const about = needsTopic(bare) && topic && overlap(topic, title).part < 1 && asTopic(topic);
  const context = [about, rest, /\p{L}/u.test(around) && around];
  const description = [...context, entry.item.description, found.aside, link, ...links]
    .filter(Boolean)
    .join("\n");
  const due = type === "action" && !entry.item.due ? wantedBy(setting, title) : {};
  return { ...entry, item: { ...entry.item, ...due, title, description } };
}

/** In "She wants the report by Friday, Tess will send it", the day is the task's. */
function wantedBy(setting: Setting, title: string): Pick<Given, "due"> {
  const [, day = ""] =
    /(?<!n't |not )\b(?:wants?|needs?|would like|asked for) [^,;.]{1,80}? (by [^,;.]{3,25})[,;.] /.exec(
      plainForm(title),
    ) ?? [];
  const { phrases = [] } = createRuns({ ...setting, type: "action" }, day).between(0, day.length) ?? {};
  const { due } = merged(phrases.map(({ given }) => given));
  return /^\d{4}-\d\d-\d\d$/.test(String(due)) ? { due } : {};
}

/** "To be released within two weeks" and "we need to book on Tuesday" keep their last words, which gave a field. */
function unbroken(title: string, words: string): string {
  const start = words.toLowerCase().indexOf(title.toLowerCase());
  if (start < 0 || !/ (?:within|with|by|for|until|before|after|of|to|at|be \w+ed|needs? to \w+)$/.test(title))
    return title;
  return (
    title + (/^ [^.,;(\n]{1,40}(?=[.,;(\n]|$)/.exec(words.slice(start + title.length))?.[0].trimEnd() ?? "")
  );
}

/** The words of a title that state the record, and any afterthought. */
function pointOf(
  words: string,
  { type, claim, sentence }: Found,
  { item }: Entry,
): { title: string; rest?: string } {
  const task = sentence?.slice(claim?.start) ?? "";
  const isSaid = claim?.isBare && (!claim.doer || item.owner);
  const title = type === "action" ? fromVerb(isSaid ? fromTask(words, task) : words) : words;
  // Only a task's claim tells where its own words are.
  const from = claim?.start && type === "action" && !title.endsWith("…") ? startOf(task, title) : undefined;
  const end = from === undefined ? undefined : endOfPoint(title, from);
  return end ? { title: title.slice(0, end), rest: title.slice(end).replace(/^[\s,;–—-]+/, "") } : { title };
}

/** The sentence that states a record, with any fields after it. A day in another sentence is not its due date. */
function parted(setting: Setting, text: string, { sentence, claim }: Found) {
  const sentences = sentencesOf(text);
  const at = sentences.findIndex(({ start, end }) => sentence?.endsWith(text.slice(start, end)));
  if (at < 0) return { before: "", own: text, after: "" };
  const runs = createRuns(setting, plainForm(text));
  const next = sentences
    .slice(at + 1)
    .find(({ start, end }) => !runs.between(start, end) && !/^\w+: /.test(text.slice(start, end)));
  const { start: first = 0, end: last = 0 } = sentences[at] ?? {};
  // A claim's places count from the start of its sentence, which may have lost a speaker's name since.
  const origin = last - (sentence?.length ?? 0);
  const start = Math.max(first, origin + (claim?.clause ?? 0));
  const end = next?.start ?? text.length;
  return { before: text.slice(0, start), own: text.slice(start, end), after: text.slice(end) };
}
