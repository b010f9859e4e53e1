// Reads a value from exactly these words, or not at all.

import { isRefusal, Refusal } from "../../base/errors.ts";
import { respell } from "../../base/spelling.ts";
import { fold } from "../../base/text.ts";
import { today } from "../../register/dates/calendar.ts";
import { type Calendar, type Direction, resolveDay } from "../../register/dates/dates.ts";
import { landmarksNamed } from "../../register/dates/landmarks.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import type { Lookup } from "../../register/lookup.ts";
import { type Axis, convertStep, DEFAULT_SCALE, type Scale } from "../../register/method/scale.ts";
import { numbersIn, prioritiesIn, stepsIn } from "../vocabulary.ts";
import type { Names } from "../words.ts";
import type { Roster } from "./roster.ts";

/** What the words of a new item are read against. */
export interface Setting extends Pick<Lookup, "scope" | "aliases" | "limits">, Names, Roster {
  type?: ItemType;
}

const PRIORITY =
  /^(?:(?:very |super |top )?(?:low|medium|med|high|critical|crit|urgent|urgently|minor|major|highest|lowest)|p[0-5]|sev ?[1-4]|asap|blocker|showstopper|trivial|cosmetic)$/;

export function priorityFrom(typed: string): string | undefined {
  const words = respell(fold(typed), ["critical", "medium", "urgent"]);
  if (/^(?:not|non)[ -](?:very |that )?(?:urgent|important)$|^no (?:rush|hurry)$/.test(words)) return "low";
  return PRIORITY.test(words) ? prioritiesIn(words)[0] : undefined;
}

const TIME_WORD =
  /\b(?:mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|to[dmn]|tm|yest|eo[dwm]|co[bp]|w(?:ee)?k|month|quarter|year|day|fortnight|q[1-4]\b|2(?:moro|day|nite)|christmas|xmas|this (?:afternoon|evening))|day\b|\d\.\d\d\.$|\d(?:st|nd|rd|th|[/.-]\d)|(?:teen|tie|twelf|eleven)th\b|\b(?:twenty|thirty)[ -]/i;

/** A day, or the words themselves where the asker must be asked which day they mean. */
export function dayFrom(
  setting: Setting,
  typed: string,
  direction: Direction = "future",
): string | undefined {
  // A length of time is no day, and "1.5" is more often a version.
  const isOther = /^(?:(?:\d+|an?|one|two|three|four|six) \w+|\d+\.\d+|\d+-\d+)$/i.test(typed);
  if (
    direction === "future" &&
    /\b(?:ago|earlier|sooner)$|^(?:of|from|since) |\b(?:last (?!day|thing|working|\w+ (?:in|of) )|yesterday)/i.test(
      typed,
    )
  )
    return undefined;
  if (!TIME_WORD.test(typed) || (isOther && !/^\d+ (?:jan|feb|ma|ap|ju|au|sep|oc|no|dec)/i.test(typed)))
    return undefined;
  try {
    return resolveDay(setting, typed, direction);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return isRefusal(error, "ambiguous") ? typed : undefined;
  }
}

/** The words themselves, where they give a day by a milestone: "go-live", "2 weeks before M-1". */
export function milestoneDayFrom(setting: Setting, typed: string): string | undefined {
  const landmarks = setting.milestones?.filter(({ day }) => day) ?? [];
  const reads = (calendar: Calendar) => {
    try {
      return Boolean(resolveDay(calendar, typed));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return isRefusal(error, "ambiguous");
    }
  };
  return landmarks.length > 0 && reads({ ...setting, landmarks }) && !reads(setting) ? typed : undefined;
}

/** The ref of the one milestone that the words name. */
export function milestoneFrom({ milestones = [], scope }: Setting, typed: string): string | undefined {
  const [only, another] = landmarksNamed(fold(typed), milestones, today(scope));
  return another ? undefined : only?.ref;
}

const STEP_WORD =
  /^(?:(?:very|highly|almost|fairly|quite|pretty) )?(?:likely|unlikely|certain|possible|probable|rare|remote|low|medium|med|high|moderate|minor|major|severe|serious|significant|big|small|huge|massive|catastrophic|negligible|critical)$/;

export function stepFrom({ scope }: Setting, axis: Axis, typed: string): number | undefined {
  const words = fold(typed).replace(/ ?(?:\/|out of) ?(?:\d+|five)$/, "");
  const { scale } = scope.method;
  if (/^(?:\d\d?|one|two|three|four|five)$/.test(words)) return numbersIn(words)[0];
  const isLabel = scale.labels[axis].some((label) => fold(label) === words);
  return isLabel || STEP_WORD.test(words) ? stepNamed(scale, axis, words) : undefined;
}

/** By the project's own label, or else by an everyday word for that height of the scale. */
export function stepNamed(scale: Scale, axis: Axis, typed: string): number | undefined {
  const labelled = scale.labels[axis].findIndex((label) => fold(label) === fold(typed)) + 1;
  const [ofFive] = stepsIn(typed);
  return labelled || (ofFive && convertStep(Number(ofFive), DEFAULT_SCALE.size, scale.size));
}

/** A section's whole name or number, or the first words of just one. */
export function sectionFrom({ sections }: Setting, typed: string): string | undefined {
  const known = sections.flatMap((name) => fold(name).split(" "));
  const words = fold(typed).replace(/\p{L}+/gu, (word) => respell(word, known));
  const starting = sections.filter((name) => fold(name).startsWith(`${words} `));
  return sections.find((name) => fold(name) === words) ?? (starting.length === 1 ? starting[0] : undefined);
}

/** "£12k", "600 quid", "5 grand". A bare number counts only where a word has said that it is a cost. */
export function moneyFrom(typed: string, isNamed: boolean): string | undefined {
  const [, sign, size, unit] =
    /^(\p{Sc} ?)?\d(?:[\d,.]*\d)?( ?(?:k|m|bn|grand|thousand|million))?( (?:[A-Z]{3}|quid|pounds|dollars|euros))?$/u.exec(
      typed,
    ) ?? [undefined, undefined, undefined, null];
  if (unit === null || !(sign || unit || (isNamed && (size || typed.length > 2)))) return undefined;
  return typed.replace(/ ?grand/, "k").replace(/ (?:quid|pounds|dollars|euros)$/, "");
}
