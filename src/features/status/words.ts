// Sentences that give the project a colour, or ask how it stands.

import { fold } from "../../base/text.ts";
import type { Colour } from "../../register/projects/status.ts";
import { defineGist } from "../../toolkit/commands/command.ts";

const COLOURS: Record<string, Colour> = {
  red: "red",
  amber: "amber",
  yellow: "amber",
  orange: "amber",
  green: "green",
};

const LEAD_IN =
  /^(?:(?:ok|okay|so|fyi|please|pls|can you|could you|let['’]s|i think|i['’]d say|overall|this week|for (?:the )?client)[ ,:]+)*/i;
const VERB = /^(?:set|mark|change|move|put|make|flag|turn|update|rate|keep|take|report|call)\s+/i;
/** The words that can stand between the start of the sentence and its colour. */
const BEFORE = new Set(
  (
    "the our this project projects programme program overall status rag rating health client clients we were us " +
    "is are s re has have ve gone goes going went turned moved moving now still back to as at from in into for " +
    "currently officially week stays staying remains of on red amber green"
  ).split(" "),
);
const SUBJECT = /\b(?:project|program(?:me)?|status|rag|we|us|health)\b/;
const AFTER = /^(?:\s+(?:now|again|overall|today|this week|for now|please|for (?:the )?client))*/i;
const BECAUSE =
  /^(?:\s*[,:;.(–—]+\s*|\s+-+\s*|\s+(?=because|due|owing|as\b|since|given|thanks|on account|until|after|while))(?:because of|because|due to|owing to|on account of|thanks to|reason:?|as(?= )|since|given)?\s*/i;

export interface Coloured {
  colour: Colour;
  reason?: string;
  forClient?: true;
}

/** Undefined unless everything before the colour names the project, and anything after it is a reason. */
export function readColour(typed: string, projectName = ""): Coloured | undefined {
  const [, before = "", word = "", after = ""] =
    /^(.{1,120}?)\b(red|amber|yellow|orange|green)\b(?! (?:to|→) (?:red|amber|green)\b)(.*)$/isu.exec(
      typed,
    ) ?? [];
  const colour = COLOURS[word.toLowerCase()];
  const onlyAsks = typed.endsWith("?") && !/^(?:can|could) you/i.test(typed);
  if (!colour || onlyAsks) return undefined;

  const plain = fold(before.replace(LEAD_IN, "").replace(VERB, ""));
  const names = [fold(projectName), fold(projectName).split(" ")[0]].filter((name) => !!name);
  const subject = names.reduce<string>((words, name = "") => words.replace(name, "project"), plain);
  const words = subject.split(/[\s'’:=-]+/).filter(Boolean);
  if (
    !SUBJECT.test(subject) ||
    /^(?:is|are|has|have|were)\b/.test(subject) ||
    !words.every((one) => BEFORE.has(one))
  )
    return undefined;

  const [aside = ""] = AFTER.exec(after) ?? [];
  const rest = after.slice(aside.length);
  const [because] = BECAUSE.exec(rest) ?? [];
  if (because === undefined && !/^[\s!?]*$/.test(rest)) return undefined;
  const reason = because === undefined ? "" : rest.slice(because.length).trim();
  return { colour, reason: reason || undefined, forClient: /\bclient/i.test(before + aside) || undefined };
}

export const colouring = defineGist<Coloured>({
  cue: "(?:red|amber|green)(?! (?:to|→) (?:red|amber|green))",
  mood: "tells",
  read(slots) {
    const colour = COLOURS[slots.plain.slice(slots.cue.start, slots.cue.end)];
    const isOfProject =
      slots.says("project|programme|program|rag|overall|we|us|calling it") || slots.isExpected;
    const reason = slots.takeReason();
    const known = `${[...BEFORE].join("|")}|set|mark|move|put|call\\w*|think|say|looking|downgrade|upgrade|report\\w*|today`;
    const forClient = slots.says("client|customer") || undefined;
    return colour && isOfProject && slots.isPlain(known) ? { colour, reason, forClient } : undefined;
  },
});

const AREA =
  /^(?:the )?(?:budget|costs?|schedule|time(?:line)?|scope|quality|resourc\w+|benefits)(?:['’]s| is| are|:)? (red|amber|green)$/i;

/** "Budget's green, schedule's red". A project has one status, so it takes the worst, with all of it as the reason. */
export function readAreas(typed: string): Coloured | undefined {
  const reason = typed.replace(/\.$/, "");
  const named = reason
    .split(/[,;] (?:and |but )?| (?:and|but) /)
    .map((one) => AREA.exec(one)?.[1]?.toLowerCase());
  const colour = (["red", "amber", "green"] as const).find((one) => named.includes(one));
  return colour && named.length > 1 && named.every(Boolean) ? { colour, reason } : undefined;
}

export const askingHowItGoes = defineGist<{ forClient?: boolean }>({
  cue: [
    "how(?:'?s| is| are) (?:(?:the|our|this) project|things|everything|we) (?:going|doing|looking|getting on|coming along|progressing|tracking)",
    "where (?:are we(?: at| up to)?|do (?:we|things) stand)",
    "(?:(?:one|two|five|[125])[- ]minute|short|elevator) (?:version|pitch)",
  ].join("|"),
  mood: "asks",

  // "Where are we with the scanners?" is about the scanners.
  read: (slots) => (slots.isPlain("overall|far|week|moment|project|give|tell") ? {} : undefined),
});
