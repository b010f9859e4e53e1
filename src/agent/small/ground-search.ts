import { STATUS_FILTERS } from "../../register/filter.ts";
import type { Call } from "../contract.ts";
import {
  dayIn,
  hasStatusCue,
  personIn,
  prioritiesIn,
  sectionIn,
  shareIn,
  single,
  typesIn,
  wordsOf,
} from "./cues.ts";
import type { Reading } from "./reading.ts";

/** Words about the register itself, which are never what a search is about. */
const NOT_A_TOPIC = new Set([
  ...STATUS_FILTERS,
  ..."question questions risk risks issue issues item items section priority status".split(" "),
  ..."due overdue deadline past late changed since me my mine all the its is are on in by for to".split(" "),
]);

/** The filters that the message gives ground for. The model contributes the topic. */
export function groundSearch({ text, names, sections }: Reading, args: Call["args"]): Call["args"] {
  const words = wordsOf(text);
  const types = typesIn(text);
  const involving = personIn(text, names);
  const section = sectionIn(text, sections);
  const priority = prioritiesIn(text);
  const day = dayIn(text);
  const changed =
    day !== undefined && (args.changed_since !== undefined || /\b(?:since|changed)\b/i.test(text));

  // Words that went to the wrong argument are the topic too, unless a filter accounts for them.
  const filters = wordsOf([involving, section, day, ...priority].join(" "));
  const isTopic = (word: string) =>
    shareIn(text, word) > 0 && !filters.includes(word) && !NOT_A_TOPIC.has(word);
  const topic = [args.text, args.section, args.involving]
    .map((value) =>
      wordsOf(String(value ?? ""))
        .filter(isTopic)
        .join(" "),
    )
    .find(Boolean);
  const overdue = words.includes("overdue") || (!topic && /\b(?:late|past|behind|missed)\b/i.test(text));

  const named = STATUS_FILTERS.find((status) => status !== "any" && words.includes(status));
  const status = hasStatusCue(text, String(args.status)) ? args.status : named;
  const anyStatus = topic || changed || /\b(?:all|every)/i.test(text);
  return {
    type: types.length === 0 ? unreadType(words, args.type) : single(types),
    status: status ?? (anyStatus ? undefined : "open"),
    priority: priority.length > 0 ? priority : undefined,
    involving,
    section,
    due: overdue ? "overdue" : (!changed && day) || undefined,
    changed_since: changed ? day : undefined,
    text: topic,
  };
}

/** A type that the message may name in another language, or misspelt: some word starts as the type does. */
function unreadType(words: string[], type: unknown): unknown {
  return words.some((word) => word.length > 3 && word.startsWith(String(type).slice(0, 2)))
    ? type
    : undefined;
}
