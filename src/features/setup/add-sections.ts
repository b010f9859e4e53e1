// "Add sections Payments, Gates and Launch".
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { allOf, count, fold } from "../../base/text.ts";
import { note, text } from "../../cards/reply.ts";
import { escaped } from "../../language/gist/slips.ts";
import type { Slots } from "../../language/gist/slots.ts";
import { Named } from "../../register/items/fields.ts";
import { readName } from "../../register/people/names.ts";
import { addSection } from "../../register/projects/section-edits.ts";
import { listSections, resolveSection } from "../../register/projects/sections.ts";
import { defineCommand, MANAGERS } from "../../toolkit/commands/command.ts";
import { sentences } from "../../toolkit/commands/sentences.ts";
import { defineDeed } from "../../toolkit/proposals/deed.ts";

const Sections = z.object({
  names: z.array(z.string()),
  parent: Named.optional(),
  present: z.array(z.string()),
});

/** "4.2 Refunds". */
export function numbered(typed: string): { name: string; number?: string } {
  const [, number, name = typed] = /^(\d+(?:\.\d+)*)\.? (.+)$/.exec(typed) ?? [];
  return { name, number };
}

export const sectionsDeed = defineDeed("sections", Sections, {
  title: ({ names }) => `Add ${count(names.length, "section")}`,
  preview: ({ names, parent, present }) => [
    text(names.join("\n")),
    !!parent && note(`Within ${parent.name}.`),
    present.length > 0 && note(`Already there: ${allOf(present)}.`),
  ],
  async apply(db, scope, { names, parent }) {
    for (const typed of names) await addSection(db, scope, { ...numbered(typed), parent });
    return [];
  },
});

const AFTER_NAMES =
  /(?: (?:for|to|in|on) (?:this|the|our) (?:project|log|register))?(?:,? (?:please|pls|thanks|thank you)){0,2}$/i;

/** Where there are commas, only the last "and" parts names, so "Health and Safety, Legal and IT" has three. */
function namesIn(typed: string, isSeveral: boolean): string[] {
  const list = typed.replace(AFTER_NAMES, "");
  const counted = list
    .split(/(?:^|,? (?:and )?)(?:one|another(?: one)?) (?:for|called|named) /i)
    .filter(Boolean);
  if (counted.length > 1) return counted;
  const parts = isSeveral ? list.split(/\s*[,;\n]\s*| [/+|] /).filter(Boolean) : [list];
  const last = parts.pop() ?? "";
  const hasOwnAnd = /^and /i.test(last) || !isSeveral || list.includes("\n");
  const ending = hasOwnAnd
    ? [last.replace(/^and /i, "")]
    : parts.length > 0
      ? last.split(/ and (?!.* and )/i)
      : last.split(/ and /i);
  return [...parts, ...ending].map((name) => name.replace(/^[-*•"'“\s]+(?:also )?|^also |["'”]$/g, ""));
}

const ADD = "(?:add|create|make|set up|(?:we |i )?need|new)";
export const SECTION = "(?:sub-?)?(?:section|workstream)";
const UNDER = "(?: (?:under|within) (?<parent>[^,:\\n]+?))?";

/** In a name, these show that the sentence goes on to something else. */
const NO_NAME =
  /^(?:to|on|in|of|about) |-\d|\b(?:one|another|sections?|please|we|i|you|it|them|so|because|is|are|then|too|also|as well|um+|erm?)\b(?<!IT)|[.!?] /;

const WANTED =
  "add(?:ed|ing)?|creat(?:e|ed|ing)|make|set|up|establish|introduce|open|define|new|need(?:ed)?|want(?:ed)?|like|required?|do with|use|have|give|stick|pop|missing|lack|further|more|extra|additional|following";
const LONGEST_NAME = 5;
const LIST_BEFORE =
  /\b(?:add|create|set up|make|need|have|want|like) (?!an? |some |more |new |the )([^.!?:]+?(?:,| and | & )[^.!?:]+?)(?: in| added)?(?: as)?(?: new)? $/i;
const DIVIDING =
  "(?:split|divide|carve|break|organi[sz]e) (?:up )?(?:the|our) (?:work|project|log|register)(?: up| down)? into";

/** The names after the word "sections", where the other words only ask for them. */
function takeList(slots: Slots): string[] | undefined {
  // "The risks from the section Training" asks for a list.
  if (!slots.isCued || slots.says("(?:risks|issues|questions|actions|items) (?:from|in|of|under)"))
    return undefined;
  const each = slots.find(`(?:an?|one) (?!new |sub)([\\w&-]+(?: [\\w&-]+)?) ${SECTION}`);
  if (!/s$/.test(slots.plain.slice(0, slots.cue.end)) && slots.says(WANTED)) {
    const [, own] =
      /\b(?:an?|one) (?!new |sub)([\w&-]+(?: [\w&-]+)?) $/i.exec(slots.typed.slice(0, slots.cue.start)) ?? [];
    if (own && each.length > 0)
      return [own, ...each.map(({ text }) => text.split(" ").slice(1, -1).join(" "))];
  }
  const [, named] = LIST_BEFORE.exec(slots.typed.slice(0, slots.cue.start)) ?? [];
  if (named && /^\W*(?:please|pls|too|as well|thanks)?\W*$/.test(slots.plain.slice(slots.cue.end)))
    return namesIn(named, true);
  const after = slots.typed.slice(slots.cue.end);
  const [lead = ""] =
    /^(?:[^:]{0,30}?(?: ?:| [-–—])|(?:[ ,]+(?:please|pls|called|named|namely|for|(?:with )?the names|one(?= for| called)))*)[ ,]+/i.exec(
      after,
    ) ?? [];
  const list = after
    .slice(lead.length)
    .replace(
      /(?:[,.] (?:(?:please|can you) )?(?:add|create|set) .*|,? (?:please|pls|thanks))?[.!?\s]*$/i,
      "",
    );
  const start = slots.cue.end + lead.length;
  const names = namesIn(
    list,
    /(?:s|into)$/i.test(slots.plain.slice(0, slots.cue.end)) || /,| for /.test(list),
  ).map((name) => name.replace(/^(?:(?:also|for) )+/i, ""));
  const isBare = names.length === 1 && !lead.trim() && /s$/.test(slots.plain.slice(0, slots.cue.end));
  if (!lead || isBare || names.some((name) => !name || name.split(" ").length > LONGEST_NAME))
    return undefined;
  slots.place({ start, end: start + list.length });
  const isWanted = slots.says(`${WANTED}|${DIVIDING}`) || (/[:-]/.test(lead) && names.length > 1);
  return isWanted ? names : undefined;
}

export const addSections = defineCommand({
  name: "add_sections",
  args: z.object({ names: z.array(z.string()), parent: z.string().optional() }),
  where: "team",
  role: { needs: MANAGERS, to: "add sections" },
  ...sentences(
    [
      `${ADD} (?:(?:an?|the|these|as|some|new|more|two|three|four|five|six|\\d+|following) )*${SECTION}(?<several>s)?${UNDER} ?(?<called>:)\\s*(?<list>.+)`,
      `${ADD} (?:(?:an?|the|some|new|more|two|three|four|five|six|\\d+) )*${SECTION}(?<several>s)? (?:(?<called>called|named) |for )?(?!to |under |within )(?<list>[^:]+?)${UNDER}`,
      `(?:(?:our|the) )?${SECTION}(?<several>s) (?:are|will be|should be):? (?<list>[^:]+(?:,| and )[^:]+)`,
      `add (?<list>[^:]+?) as (?:an? )?(?:new )?${SECTION}(?<several>s)?${UNDER}`,
    ],
    ({ list = "", several, called, parent }) => {
      const names = namesIn(list, !!several || list.includes(","));
      // "Make sections smaller" names none.
      const isName = (name: string) => !NO_NAME.test(name) && (called || /^[\p{Lu}\d]/u.test(name));
      return !names.every(isName) ? undefined : { names, parent };
    },
  ),
  gist: {
    cue: `${DIVIDING}(?! .*${SECTION})|${SECTION}s?`,
    known: `${WANTED}|called|named|namely|names|both|few|couple|two|three|four|five|six|\\d+|project`,
    kinds: ["add_sections"],
    mood: "tells",
    spare: 3,
    read(slots) {
      if (
        slots.says(
          `under|within|rename|remove|delete|merge|move|(?:in|from|of|to|by|per|each|which) (?:the )?${SECTION}`,
        )
      )
        return undefined;
      const tagged = slots.tagged("topic");
      const names = takeList(slots) ?? tagged.flatMap((list) => namesIn(slots.place(list).text, true));
      // Where a name ends is a guess.
      slots.doubt("plain");
      for (const name of names) slots.take(escaped(name));
      return names.length > 0 && !names.some((name) => NO_NAME.test(name)) ? { names } : undefined;
    },
  },
  examples: [
    ["add sections Payments, Gates and Launch", { names: ["Payments", "Gates", "Launch"] }],
    ["create three sections: Design, Build, Test", { names: ["Design", "Build", "Test"] }],
    ["add a section called Health and Safety", { names: ["Health and Safety"] }],
    ["we need sections for Legal and Finance", { names: ["Legal", "Finance"] }],
    ["add Hardware and Software as sections", { names: ["Hardware", "Software"] }],
    ["new workstreams: Data; Training", { names: ["Data", "Training"] }],
    [
      "set up sections 4.1 Cards, 4.2 Refunds under Payments",
      { names: ["4.1 Cards", "4.2 Refunds"], parent: "Payments" },
    ],
    ["please add the sections Civils, Power, and Fit out", { names: ["Civils", "Power", "Fit out"] }],
  ],
  help: { topic: "project", example: "add sections Design, Build and Test", does: "add several at once" },
  async run(turn, { names: typed, parent: within }) {
    const most = turn.limits.batchChanges;
    if (typed.length > most)
      throw new Refusal(`That is ${typed.length} sections, and one card takes ${most}.`);
    const parent = within ? await resolveSection(turn, within) : undefined;
    const siblings = (await listSections(turn.db, turn.scope)).filter(
      ({ parentId }) => parentId === (parent?.id ?? null),
    );
    const all = [...new Map(typed.map((name) => [fold(name), readName(name, "section")])).values()];
    const present = all.filter((name) =>
      siblings.some((one) => [one.name, one.title].map(fold).includes(fold(name))),
    );
    const names = all.filter((name) => !present.includes(name));
    if (names.length === 0) throw new Refusal(`The project already has ${allOf(present)}.`);
    return sectionsDeed.propose(turn, { names, parent: parent && Named.parse(parent), present });
  },
});
