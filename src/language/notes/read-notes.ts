// A text of several lines, as the new items and changes that it holds.

import { allOf, count } from "../../base/text.ts";
import { findRefs } from "../../register/items/refs.ts";
import type { CreateRequest } from "../../register/proposals/requests.ts";
import type { Entry } from "../entries/entry.ts";
import { readOpening } from "../entries/opening.ts";
import { peopleNamed } from "../entries/roster.ts";
import type { Setting } from "../entries/values.ts";
import { inSituation, type Reader } from "../raising.ts";
import { joinReadings, plainReading, type Reading, raisingKind } from "../reading.ts";
import { sentencesOf, wordCount } from "../sentences.ts";
import { settingOf } from "../situation.ts";
import { likelihoodOf } from "./claims/weights.ts";
import { entryOf } from "./entry-of.ts";
import type { Found } from "./found.ts";
import { isFinished } from "./line-records.ts";
import { SHORT_LIST } from "./neighbours.ts";
import { type Line, outline } from "./outline.ts";
import { findRecords } from "./records.ts";
import { withoutRepeats } from "./repeats.ts";
import { settingFor } from "./setting.ts";
import { unadorned } from "./subjects.ts";
import { WORRY } from "./worries.ts";

const ANNOUNCED =
  /^\W*(?:[\p{L}'-]+ ){0,5}(?:notes|minutes|meeting|stand-?up|retro|workshop|review|catch-?up|call)\b/iu;

const OPENS_REPORT =
  /^\W*(?:notes?|from|just|back from|recap|quick (?:recap|summary|notes?)|summary|(?:I|we) (?:just )?had)\b/i;

/** "From my call with Sam: …" or "Just out of the call.", with several sentences after it, is a set of notes on one line. */
function withLeadInApart({ situation, names }: Reader, text: string): string {
  const [, leadIn = "", rest = ""] = /^([^:.!?]{1,60}[:.]) (.*)$/s.exec(text) ?? [];
  const isNotes = OPENS_REPORT.test(leadIn) && ANNOUNCED.test(leadIn) && findRefs(leadIn).length === 0;
  return isNotes && sentencesOf(rest).length > 2 && !readOpening(settingOf(situation, names), text)
    ? `${leadIn}\n\n${withWorriesApart(withCallerNamed(settingOf(situation, names), leadIn, rest))}`
    : "";
}

/** After "my call with Sam", "she will" is Sam, unless the notes name someone else. */
function withCallerNamed(setting: Setting, leadIn: string, notes: string): string {
  const [, name = ""] = /\bwith (\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?)[:.]$/u.exec(leadIn) ?? [];
  const [caller, ...namesakes] = name ? peopleNamed(setting, name) : [];
  if (!caller || namesakes.length > 0) return notes;
  return notes.replace(/(?<=^|[.!] )s?he(?= will |['’]ll | is going to )/gi, (pronoun, at: number) => {
    const earlier = notes.slice(0, at).match(/\p{Lu}\p{L}+/gu) ?? [];
    const isOther = (word: string) => peopleNamed(setting, word).some((one) => one !== caller);
    return earlier.some(isOther) ? pronoun : name;
  });
}

/** What might happen is weighed by itself: neither it nor the task beside it becomes the other's description. */
function withWorriesApart(notes: string): string {
  return sentencesOf(notes)
    .map(({ start, end }) => notes.slice(start, end))
    .map((one) => (WORRY.test(one) ? `\n\n${one}\n\n` : `${one} `))
    .join("");
}

/** `readLine` reads one line as if it were a message. Undefined if the text is no list and no set of notes. */
export async function readNotes(
  reader: Reader,
  text: string,
  readLine: (line: string) => Promise<Reading | undefined>,
): Promise<Reading | undefined> {
  const { situation, names, tagger } = reader;
  const lines = outline(text.includes("\n") ? text : withLeadInApart(reader, text));
  const bullets = lines.filter(({ form }) => form !== "prose").length;
  const isAnnounced = ANNOUNCED.test(lines[0]?.text ?? "") && wordCount(lines[0]?.text ?? "") <= 12;
  if (lines.length < 2) return undefined;

  const setting = await settingFor(settingOf(situation, names), tagger, lines);
  const { found, others } = findRecords(setting, lines);
  const taken = found.filter(({ certainty }) => certainty !== "doubtful");
  // One labelled item with more lines under it, or a reply in a thread, is no set of notes.
  const opening = readOpening(setting, text);
  const isOneItem = opening && !opening.several && taken.filter(({ line }) => line !== lines[0]).length === 0;
  // "Just had a call. The lift is stuck. …" may tell of one thing at length.
  const isStory = !text.includes("\n") && lines[0]?.text.endsWith(".");
  const isList =
    taken.length >= 2 || (!isStory && (isAnnounced || bullets >= 2 || taken[0]?.certainty === "marked"));
  if (
    isOneItem ||
    !isList ||
    (situation.threadItem && !taken.some(({ certainty }) => certainty === "marked"))
  )
    return undefined;

  const isShort = lines.length <= SHORT_LIST && !lines.some(({ form }) => form === "heading");
  const unsettled = [
    ...others,
    ...found.filter((one) => !taken.includes(one) || leadsWithRef(one)).map(({ line }) => line),
  ];
  const read = new Map<Line, Reading>();
  const guessed = new Map<Line, CreateRequest[]>();
  for (const line of unsettled.filter(
    (one) => !one.ticked && (isShort || findRefs(one.text)[0]?.start === 0),
  )) {
    const reading = line === lines[0] && isAnnounced ? undefined : await readLine(line.text);
    const isWanted = reading?.requests.every(({ kind }) =>
      kind === "update" ? findRefs(line.text).length > 0 : kind === "create" && isShort && !isFinished(line),
    );
    if (!reading?.requests.length || !isWanted) continue;
    if (reading.chance > 0.7) read.set(line, reading);
    else if (others.includes(line) && reading.requests[0]?.kind === "create")
      guessed.set(line, reading.requests[0].items);
  }

  const isAmongNews = !text.includes("\n") || (lines.length === 2 && bullets === 0);
  const entries = withoutRepeats(
    found
      .filter(({ line }) => !read.has(line))
      .map((one) => ({ ...one, ...entryOf(setting, { ...one, isAmongNews }) })),
  );
  const { entries: sure, remarks } = askingOnce(entries.filter(({ certainty }) => certainty !== "doubtful"));
  const inOrder = lines.flatMap((line) => [
    ...sure
      .filter((one) => one.line === line)
      .map(({ item, remarks, type }) =>
        plainReading(raisingKind(type), [{ kind: "create", items: [inSituation(situation, item)] }], {
          remarks,
        }),
      ),
    ...(read.has(line) ? [read.get(line) ?? []].flat() : []),
  ]);
  const doubtful = entries
    .filter(({ certainty }) => certainty === "doubtful")
    .sort((one, other) => likelihoodOf(other.claim, "minutes") - likelihoodOf(one.claim, "minutes"))
    .map(({ item }): CreateRequest => inSituation(situation, item));
  doubtful.push(...[...guessed.values()].flat());
  const topics = new Set(sure.map(({ topic }) => topic));
  const isShown = (words: string) =>
    entries.some(({ sentence, item }) => sentence === words || String(item.description).includes(words));
  const leftOut = [
    ...others
      .filter((line) => !read.has(line) && !guessed.has(line) && !(line === lines[0] && isAnnounced))
      .flatMap(({ text }) => (topics.has(unadorned(text)) ? [] : text)),
    ...new Set(entries.flatMap(({ unused }) => unused).filter((words) => !isShown(words))),
  ];
  const all = joinReadings([
    ...inOrder,
    plainReading("none", [], { remarks }),
    plainReading("none", [], { doubtful, ...leftOutOf(leftOut, isAmongNews) }),
  ]);
  const isSettled =
    taken.every(({ certainty }) => certainty === "marked") &&
    doubtful.length + leftOut.length + read.size === 0;
  return { ...all, confidence: isSettled && all.remarks.length === 0 ? 1 : 0.6 };
}

/** "R-4 rescored to 2x3" is a change to R-4, even under a heading of risks. */
function leadsWithRef({ line }: Found): boolean {
  return findRefs(line.text)[0]?.start === 0;
}

const NAMED_WHEN_FEW = 3;

function leftOutOf(lines: string[], isAllNamed: boolean): Partial<Reading> {
  if (isAllNamed || lines.length <= NAMED_WHEN_FEW) return { unexplained: lines };
  return {
    remarks: [
      `I left out ${count(lines.length, "line")} of attendance, agenda, finished work or discussion.`,
    ],
  };
}

/** Notes from a meeting of outsiders would ask who each line's owner is. For several lines, that is asked once. */
function askingOnce(entries: (Found & Entry)[]): { entries: (Found & Entry)[]; remarks: string[] } {
  const unowned = entries.filter(({ stranger, remarks }) => stranger && remarks.length === 1);
  if (unowned.length < 2) return { entries, remarks: [] };
  const names = allOf([...new Set(unowned.map(({ stranger }) => `"${stranger}"`))]);
  return {
    entries: entries.map((one) => (unowned.includes(one) ? { ...one, remarks: [] } : one)),
    remarks: [
      `I can't place ${names} on the team, so ${unowned.length} lines have no owner. Who should have them?`,
    ],
  };
}
