// The records in minutes or any other document: the reading of pasted notes, a part at a time.

import { setImmediate as breathe } from "node:timers/promises";
import { findRefs } from "../../register/items/refs.ts";
import type { Setting } from "../entries/values.ts";
import { likelihoodOf } from "../notes/claims/weights.ts";
import { entryOf } from "../notes/entry-of.ts";
import type { Found } from "../notes/found.ts";
import { type Line, outline } from "../notes/outline.ts";
import { findRecords } from "../notes/records.ts";
import { withoutRepeats } from "../notes/repeats.ts";
import { settingFor } from "../notes/setting.ts";
import type { Tagger } from "../tagger.ts";
import { mentionsIn } from "./mentions.ts";
import type { Captured, Findings, Passage } from "./passage.ts";

/** Markdown's reader slows with the square of a text's length, and runs out of stack on deep nesting. */
const PART = /[\s\S]{1,6000}(?:\n\n|$)|[\s\S]{1,6000}\n|[\s\S]{1,3000}/g;
const TOO_DEEP = /^(?:[ \t]{0,8}(?:>|[-*+] |\d{1,9}[.)] )){12,}/gm;
const LINES_AT_ONCE = 150;

function partsOf(text: string): string[] {
  return (
    text
      .replace(TOO_DEEP, "- ")
      .replace(/([*_~[(<`\\])\1{8,}/g, "$1$1$1")
      .match(PART) ?? []
  );
}

export function linesOf(text: string): Line[] {
  return partsOf(text).flatMap(outline);
}

/** A line of a document. Its place is the heading above it. */
export type DocumentLine = Line & Passage;

export async function documentLines(text: string): Promise<DocumentLine[]> {
  const lines: DocumentLine[] = [];
  let place: string | undefined;
  let tableHead = "";
  for (const part of partsOf(text)) {
    await breathe();
    // A table that is cut in two needs its headings again.
    const whole = part.startsWith("|") ? tableHead + part : part;
    const head = whole.match(/^\|.*\n\|[-:| ]+\n/gm)?.at(-1);
    tableHead = head && /\|\n$/.test(whole.slice(-2)) ? head : "";
    for (const line of outline(whole)) {
      if (line.form === "heading") place = line.text.slice(0, 40);
      lines.push({ ...line, place });
    }
  }
  return lines;
}

export async function readDocument(
  outer: Setting,
  tagger: Tagger | undefined,
  lines: DocumentLine[],
): Promise<Findings> {
  const setting = await settingFor(outer, tagger, lines);
  const records: (Omit<Captured, "isDoubtful"> & Pick<Found, "certainty" | "list" | "topic">)[] = [];
  const mentions: Findings["mentions"] = [];
  for (const section of sectionsOf(lines)) {
    await breathe();
    const { found, others } = findRecords(setting, section);
    for (const one of found) {
      await breathe();
      const passage = section.find((line) => line === one.line) ?? one.line;
      const quotation = one.sentence ?? one.line.text;
      if (findRefs(one.line.text)[0]?.start === 0) others.push(one.line);
      else {
        const { item, certainty } = entryOf(setting, one);
        const weight = likelihoodOf(one.claim, "minutes");
        records.push({ certainty, list: one.list, topic: one.topic, weight, item, quotation, passage });
      }
    }
    mentions.push(...others.flatMap((line) => mentionsIn(setting, line.text, line)));
  }
  const single = withoutRepeats(records).map(({ certainty, list: _, topic: __, ...record }) => ({
    ...record,
    isDoubtful: certainty === "doubtful",
  }));
  return { records: single, mentions };
}

/** Cuts at a heading where it can. A section that is cut elsewhere keeps its heading. */
function sectionsOf(lines: DocumentLine[]): DocumentLine[][] {
  const sections: DocumentLine[][] = [];
  let heading: DocumentLine[] = [];
  for (const line of lines) {
    const last = sections.at(-1);
    const isHeading = line.form === "heading";
    if (last && last.length < (isHeading ? 1 : 2) * LINES_AT_ONCE) last.push(line);
    else sections.push(isHeading ? [line] : [...heading, line]);
    if (isHeading) heading = [line];
  }
  return sections;
}
