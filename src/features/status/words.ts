// Sentences that give the project a colour, or ask how it stands.

import { fold } from "../../base/text.ts";
import { isChatter } from "../../language/gist/chatter.ts";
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

const ANY_COLOUR = /\b(?:red|amber|green)\b/i;
/** A colour that is given to something, unlike those in "red tape" and "from amber to red". */
const GIVEN =
  /(?<!\b(?:from|was|were|not) )\b(red|amber|green)\b(?= ?(?:$|[,;.:!(–—]|- )| (?:and|but|because|due|as|since|on|for|now|again|overall|this|though|too)\b)/gi;
/** Whatever follows this is the reason, other colours and all. */
const COMMAND = /^(?:client )?status (?:red|amber|green) ?:/i;

const coloursIn = (typed: string) => new Set(typed.toLowerCase().match(GIVEN));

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
    if (coloursIn(slots.plain).size > 1) return undefined;
    const reason = slots.takeReason();
    const known = `${[...BEFORE].join("|")}|set|mark|move|put|call\\w*|think|say|looking|downgrade|upgrade|report\\w*|today`;
    const forClient = slots.says("client|customer") || undefined;
    slots.knows(known);
    // The network expects a status wherever there is a colour, so what has the colour is checked here.
    const { start, end } = slots.cue;
    const [object = ""] = /^ (?:on|for|in) [^,;.:¦]*/.exec(slots.rest.slice(end)) ?? [];
    const own = fold(slots.situation.scope.project.name).split(" ");
    const isOfOther = (`${slots.before({ start, end })} ${object}`.match(/\p{L}+/gu) ?? []).some(
      (word) => !isChatter(word) && !slots.isKnown(word) && !own.includes(word),
    );
    return colour && isOfProject && !isOfOther && slots.isPlain(known)
      ? { colour, reason, forClient }
      : undefined;
  },
});

const AREAS = "budget|costs?|schedule|time(?:line)?|scope|quality|resourc\\w+|benefits";
const LINKS =
  /\b(?:the|section|workstream|status|rag|is|are|s|has|gone|now|still|back|to|as|at|for|on|we|re)\b/g;

/** Whether it gives a colour to a part of the project, or several colours. Neither says what the whole project is. */
export async function coloursParts(
  typed: string,
  projectName: string | undefined,
  sections: () => Promise<string[]>,
): Promise<boolean> {
  if (!ANY_COLOUR.test(typed) || typed.endsWith("?") || COMMAND.test(typed)) return false;
  if (readColour(typed, projectName) && coloursIn(typed).size > 1) return true;
  const [first = ""] = typed
    .replace(LEAD_IN, "")
    .replace(VERB, "")
    .split(/[,;.]| (?:and|but|because|due) | - /, 1);
  const bare = (words: string) =>
    fold(words)
      .replace(/['’:=]/g, " ")
      .replace(LINKS, "")
      .replace(/\s+/g, " ")
      .trim();
  const part = bare(first.replace(ANY_COLOUR, ""));
  if (!ANY_COLOUR.test(first) || !part) return false;
  // "Red gates" and "the green schedule" only describe something.
  if (/^(?:the )?(?:red|amber|green) (?!for |on )/i.test(first)) return false;
  return new RegExp(`^(?:${AREAS})$`).test(part) || (await sections()).some((title) => bare(title) === part);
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
