// A record that was found in notes, as an item's title, description and fields.
import { TOPIC_LABEL } from "../../register/proposals/requests.ts";
import { type Entry, readEntry } from "../entries/entry.ts";
import { createRuns } from "../entries/runs.ts";
import { nameAtStart } from "../entries/subject.ts";
import type { Setting } from "../entries/values.ts";
import { startsWithVerb } from "../entries/verbs.ts";
import { withoutReporting } from "../raising.ts";
import { sentencesOf, wordCount } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { isNobody, strangerStarting } from "./claims/doers.ts";
import { sentencesIn } from "./claims/hunches.ts";
import { isVerdict } from "./claims/motions.ts";
import { tasksIn } from "./claims/tasks.ts";
import type { Sign } from "./claims/weights.ts";
import { otherDayIn, wantedBy } from "./due.ts";
import type { Found } from "./found.ts";
import {
  completed,
  endOfPoint,
  fromRuling,
  fromTask,
  fromVerb,
  lacksPurpose,
  leans,
  pointsBack,
  startOf,
  withAntecedent,
  withoutLink,
  withoutMarks,
  withoutOwner,
} from "./titles.ts";
import { overlap } from "./topics.ts";
import { withWorryApart } from "./worries.ts";

/** An unmarked line that neither its title nor a topic explains comes back as doubtful. `unused` are sentences beside it. */
export function entryOf(
  outer: Setting,
  found: Found,
): Entry & Pick<Found, "certainty"> & { unused: string[] } {
  const { line, text, type, given, speaker, details, certainty, topic, apart = [] } = found;
  const setting = { ...outer, speaker };
  // Outside a list of actions, a name before a colon is whoever spoke.
  const said = certainty !== "marked" && speaker ? nameAtStart(setting, text) : undefined;
  const isSpeaker = said && !said.isHandle && !(type === "action" && certainty === "doubtful");
  const { before, own, after } = parted({ ...setting, type }, isSpeaker ? text.slice(said.end) : text, found);
  const [task, worry] = withWorryApart(own, found.worry);
  const words = [task, ...details.map((detail) => detail.text)].join("\n");
  const stranger = type === "action" && !given.owner ? strangerStarting(setting, own) : undefined;
  const told = { ...(stranger && { stranger }), ...given };
  const entry = readEntry(setting, words, { type, given: told, isOneOfMany: true, isNobody });
  const links = [line, ...details].flatMap((one) => one.links).filter((link) => /^https?:/.test(link));
  const otherDay = type === "action" && entry.item.due && !given.due ? otherDayIn(setting, words) : undefined;
  const stated = unbroken(String(entry.item.title), own, otherDay);
  const { kept, link } = withoutLink(withoutOwner(setting, stated, entry.item.owner));
  const unreported = type === "decision" ? fromRuling(kept) : kept;
  const bare = withoutMarks(certainty === "marked" ? unreported : withoutReporting(unreported));
  const previous = sentencesIn(before).at(-1) ?? "";
  const isBare = pointsBack(bare) || (lacksPurpose(bare) && !apart.includes(previous));
  const paired = isBare ? withAntecedent(previous, sentencesIn(own)[0] ?? "") : undefined;
  // A request is no decision without the "Approved" or "Rejected" after it.
  const verdict = after.trim();
  const isRuled = type === "decision" && !paired && wordCount(verdict) === 1 && isVerdict(verdict);
  const joined = isRuled ? withAntecedent(own.trim(), verdict) : paired;
  // "ACTION: implement" is said of the line above it.
  const subject = type === "action" && wordCount(bare) === 1 && startsWithVerb(bare) && topic;
  const { title: point, rest } = joined
    ? { title: joined }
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
  const until = apart.reduce((words, one) => words.split(one)[0] ?? "", isRuled && joined ? "" : after);
  const { tied, unused } = found.isAmongNews
    ? tiedTo(own, since, until)
    : { tied: since + until, unused: [] };
  const around = tied.replace(/ {2,}/g, " ").trim();
  const about = topic && !title.toLowerCase().includes(topic.toLowerCase()) && TOPIC_LABEL + topic;
  const context = [about, rest, worry, /\p{L}/u.test(around) && around];
  const description = [...context, entry.item.description, found.aside, link, ...links]
    .filter(Boolean)
    .join("\n");
  const due = otherDay
    ? { due: undefined }
    : type === "action" && !entry.item.due && wantedBy(setting, title);
  return {
    ...entry,
    certainty: found.claim && !paired && !topic && leans(title) ? "doubtful" : certainty,
    unused,
    item: { ...entry.item, ...due, ...unowned(setting, entry, title), title, description },
  };
}

const GOES_ON = /^(?:it|this|that|these|those|so|otherwise|because|if (?:so|not))\b/i;

/** The sentences on either side that keep to a record's matter, and the others. */
function tiedTo(own: string, before: string, after: string): { tied: string; unused: string[] } {
  const [earlier, later] = [sentencesIn(before), sentencesIn(after)];
  const follows = (first = "", second = "") =>
    !/[.!?]$/.test(first.trim()) || GOES_ON.test(second) || overlap(first, second).shared > 0;
  const from = earlier.findLastIndex((one, at) => !follows(one, earlier[at + 1] ?? own)) + 1;
  const end = later.findIndex((one, at) => !follows(later[at - 1] ?? own, one));
  const to = end < 0 ? later.length : end;
  return {
    tied: [...earlier.slice(from), ...later.slice(0, to)].join(" "),
    unused: [...earlier.slice(0, from), ...later.slice(to)],
  };
}

const OTHERS: Sign[] = ["group", "they"];

/** What "the treasurer will" or "he will" do is not the asker's. */
function unowned(setting: Setting, { item }: Entry, title: string): Pick<Entry["item"], "clear"> {
  const [task] = item.type === "action" && !item.owner ? tasksIn(setting, plainForm(title)) : [];
  const isOthers = !startsWithVerb(title) && task?.signs.some((sign) => OTHERS.includes(sign));
  return isOthers ? { clear: ["owner"] } : {};
}

/** "To be released within two weeks" and "we need to book on Tuesday" keep their last words, which gave a field. */
function unbroken(title: string, words: string, otherDay = ""): string {
  if (otherDay && words.toLowerCase().includes((title + otherDay).toLowerCase())) return title + otherDay;
  const start = words.toLowerCase().indexOf(title.toLowerCase());
  if (
    start < 0 ||
    !/ (?:within|during|with|through|by|for|until|before|after|of|to|at|be \w+ed|needs? to \w+)$/.test(title)
  )
    return title;
  return (
    title + (/^ [^.,;(\n]{1,40}(?=[.,;(\n]|$)/.exec(words.slice(start + title.length))?.[0].trimEnd() ?? "")
  );
}

/** The words of a title that state the record, and any afterthought. */
function pointOf(
  words: string,
  { type, claim, sentence, certainty }: Found,
  { item }: Entry,
): { title: string; rest?: string } {
  const task = sentence?.slice(claim?.start) ?? "";
  const isSaid = claim?.isBare && (!claim.doer || item.owner);
  const title = type === "action" ? fromVerb(isSaid ? fromTask(words, task) : words) : words;
  // A task's own words start where its claim says, or else at the verb that leads them.
  const start = claim?.start
    ? startOf(task, title)
    : certainty === "marked" && startsWithVerb(title)
      ? 0
      : undefined;
  const from = type === "action" && !title.endsWith("…") ? start : undefined;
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
