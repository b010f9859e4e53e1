// Arguments that several commands read from plain words.
import { readVisibility } from "../../language/vocabulary.ts";
import { matchNames } from "../../register/lookup.ts";
import { FORMATS, type Format } from "../../sheets/export/export-file.ts";
import type { Said } from "./command.ts";

const PERIOD =
  /\b(?:(?:this|last|past|previous) (?:\w+ )?(?:day|week|fortnight|month|quarter|year)s?\b|since [^,.?!]+)/i;
const FOR_CLIENT =
  /\b(?:for|with|to) (?:the |our )?(?:client|customer)\b|\bclient(?:'s|-safe)? (?:version|copy|edition)/i;
const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
/** A list of days is taken whole, so that none is dropped. */
const DAYS = new RegExp(
  `\\b(?:${WEEKDAY}(?:s?(?:,|,? and| ?[&+/]) ?(?:on )?${WEEKDAY})*|weekdays?|working days?|daily|(?<=(?:every|each) )(?:day|morning))`,
  "i",
);
const TIME_OF_DAY = /\b(?:\d\d?(?:[:.]\d\d)? ?[ap]m|\d\d?[:.]\d\d|(?<=at )\d\d?|noon)\b/i;
const PAST_THE_HOUR = /\b(half|quarter) (?:past |(to) )?(\d\d?)\b/i;
const PART_OF_DAY = /\b(?:(morning)|afternoon|evening|night)s?\b/i;

/** Undefined for a workbook, which is the usual one. */
export function formatIn(text = ""): Format | undefined {
  const words = text.toLowerCase().split(/\W+/);
  return FORMATS.find((format) => format !== "xlsx" && words.includes(format));
}

export function periodIn({ text, parts }: Said): string | undefined {
  const tagged = parts.text("changed")?.replace(/['’]s?$/, "");
  // An "end of month report" is on the month, and not on its last day.
  const ending = tagged?.replace(/^(?:the )?end[ -]of[ -](?:the )?(week|month|quarter)$/i, "this $1");
  return ending ?? PERIOD.exec(text)?.[0];
}

export function isForClient({ text, parts }: Said): true | undefined {
  const tagged = parts.value("visibility", readVisibility);
  const readers = [...text.matchAll(/\b(?:to|for) (\p{Lu}\p{L}+)/gu)].flatMap(([, name = ""]) =>
    matchNames(name, parts.names.people, (one) => [one]),
  );
  const isToClient = readers.some((name) => parts.names.clients?.includes(name));
  return (tagged ? tagged === "shared" : isToClient || FOR_CLIENT.test(text)) || undefined;
}

/** The day and time of the week, as `readTiming` takes them. */
export function timingIn({ text, parts }: Said): string | undefined {
  const tagged = parts
    .text("due")
    ?.replace(/\b(?:every|each) week\b|\bweekly\b,?/i, "")
    .trim();
  const day = DAYS.exec(text)?.[0];
  const [, part, to, hour] = PAST_THE_HOUR.exec(text) ?? [];
  const minutes = /half/i.test(part ?? "") ? 30 : to ? 45 : 15;
  const time = hour ? `${Number(hour) - Number(!!to)}:${minutes}` : TIME_OF_DAY.exec(text)?.[0];
  const [partOfDay, morning] = time && /^[\d:.]{1,4}$/.test(time) ? (PART_OF_DAY.exec(text) ?? []) : [];
  const half = partOfDay && (morning ? "am" : "pm");
  // The network knows short and misspelt days, such as "weds", which the pattern does not.
  return day || !tagged ? [day, time, half].filter(Boolean).join(" ") || undefined : tagged;
}

/** Whether a sentence asks how things stand, and so must change nothing. */
export function onlyAsks(text: string): boolean {
  return /^(?:is|are|do (?:we|i|you)|does|did|wh\w+|how|show|tell me (?:wh|if|how))\b/i.test(text);
}

/** What people call the report on a whole project. */
export const CLOSING_REPORT =
  "(?:closure|closing|close-?(?:out|down)|wrap-?up|end[- ](?:of[- ])?project|project[- ]end|final project) report";
