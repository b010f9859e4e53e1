// "Chase everyone who's overdue", "nudge Tom about A-2: any news?".

import { z } from "zod";
import { ifRefused } from "../../base/errors.ts";
import { ASKS_FOR_NEWS, NEWS_OF } from "../../language/gist/moods.ts";
import { parseList } from "../../language/list-command.ts";
import type { Situation } from "../../language/situation.ts";
import { findTargets } from "../../language/targets.ts";
import { parseRef, REF_PATTERN, refsIn } from "../../register/items/refs.ts";
import { isOpen } from "../../register/items/workflow.ts";
import { defineGist } from "../../toolkit/commands/command.ts";

export const Chasing = z.object({
  people: z.array(z.string()).optional(),
  refs: z.array(z.string()).optional(),
  /** The words of a list, such as "open questions". With neither this nor refs, it is what is overdue. */
  about: z.string().optional(),
  words: z.string().optional(),
});
export type Chasing = z.infer<typeof Chasing>;

const LEAD_IN = "(?:(?:please|pls|can you|could you|would you|go and|let['’]s|i (?:want|need) you to) )*";
const VERB =
  "chase(?: up| down)?|nudge|remind|ping|prod|poke|follow up(?: with)?|send (?:an? )?(?:reminder|nudge|chaser)s?(?: to)?";
const REQUEST = new RegExp(
  `^${LEAD_IN}(?:${VERB})\\b ?([^:]{0,300}?)(?:,? please)?[.!?]*(?::\\s*(.+))?$`,
  "isu",
);
const ON_WHAT_BY_WHEN = "( on .{1,200}?)?(?: ((?:by|before) .{1,60}?))?[.!?]*$";
const ASKING = new RegExp(
  `^${LEAD_IN}ask (?:(.{1,100}?) )?for (?:an update|updates|news)${ON_WHAT_BY_WHEN}`,
  "isu",
);
const GETTING = new RegExp(
  `^${LEAD_IN}(?:get|collect|gather|request) (?:an update|updates) from (.{1,100}?)${ON_WHAT_BY_WHEN}`,
  "isu",
);
const EVERYONE =
  /^(?:everyone|everybody|anyone|people|them all|all (?:the )?owners|the (?:owners?|team)|owners|whoever|those)\b(?: who['’]s| who (?:is|are|has|have|owns?)| with| of| that['’]s| is| owns)?(?: (?:something|anything))? ?/i;
const ABOUT = /(?:^| )(?:about|on|for|re|regarding|over) /i;
const BEFORE_OWN_WORDS =
  /(?:[,;.]| [-–—])? (?:and )?(?:(?:tell|telling) (?:him|her|them)|say|saying|because)(?: that)? |(?:[,;.]| [-–—]) /gi;
const MORE_REQUEST =
  /^(?:and|but|not|except|apart|other|only|just|also|then|if|unless|when|on|at|by|before|after|tomorrow|next|every|thanks|thank you|cheers|please|pls)\b|^\S+$/i;
const ONLY_REFS = new RegExp(`^(?:(?:${REF_PATTERN})(?:,? and |, ?| |$))+$`, "iu");

/** Undefined unless every word is a person, a ref, part of a list, or the asker's own after a pause. `isPerson` knows the team. */
export async function readChase(
  text: string,
  isPerson: (name: string) => Promise<boolean>,
): Promise<Chasing | undefined> {
  const [asking, who = "everyone", what = " on open items", byWhen] =
    ASKING.exec(text) ?? GETTING.exec(text) ?? [];
  const [, rest, words] = asking ? ["", who + what, byWhen] : (REQUEST.exec(text) ?? []);
  if (rest === undefined) return undefined;
  const whole = await readWhoAndWhat(rest, isPerson);
  if (whole) return { ...whole, words };

  for (const { index, 0: pause } of rest.matchAll(BEFORE_OWN_WORDS)) {
    const after = rest.slice(index + pause.length);
    // "…, and close it" or "…, not Sam" is more of the request, and no message.
    if (MORE_REQUEST.test(after) || refsIn(after).length > 0) return undefined;
    const chase = await readWhoAndWhat(rest.slice(0, index), isPerson);
    if (chase && index > 0) return { ...chase, words: [after, words].filter(Boolean).join(": ") };
  }
  return undefined;
}

async function readWhoAndWhat(
  rest: string,
  isPerson: (name: string) => Promise<boolean>,
): Promise<Chasing | undefined> {
  const general = rest.replace(EVERYONE, "");
  const everybodys = readSubject(general.replace(new RegExp(`^${ABOUT.source}`, "i"), ""));
  if (everybodys) return everybodys;

  const at = ABOUT.exec(rest);
  const [who, what] = at
    ? [rest.slice(0, at.index), rest.slice(at.index + at[0].length)]
    : rest.split(/['’]s /);
  const subject = readSubject(what ?? "");
  const people = (who ?? "")
    .replace(/ up$/i, "")
    .split(/,? (?:and|&) |, ?| (?=@)/)
    .filter(Boolean);
  if (!subject || people.length === 0 || people.includes("me")) return undefined;
  // With a ref the request is plain, so an unknown name is worth a refusal. "Chase the supplier" is an action.
  const known = await Promise.all(
    people.map(async (name) => (subject.refs && !/^the /i.test(name)) || isPerson(name)),
  );
  return known.every(Boolean) ? { people, ...subject } : undefined;
}

function readSubject(typed: string): Pick<Chasing, "refs" | "about"> | undefined {
  if (ONLY_REFS.test(typed)) return { refs: refsIn(typed) };
  const list = typed
    .replace(/\b(?:his|her|their|stuff|things|work|ones|anything|running|that['’]s|what['’]s)\b/gi, "")
    .replace(/\s+/g, " ")
    .trim();
  if (/^(?:(?:all |the |everything )*(?:overdue|late|behind)(?: items)?)?$/i.test(list)) return {};
  return parseList(list) ? { about: list } : undefined;
}

/** Only what is open can be chased, so an ended item with a like title is no rival. */
async function openItemCalled(situation: Situation, words: string): Promise<string | undefined> {
  const found = await findTargets(situation, words, ({ status }) => isOpen(status)).catch(ifRefused);
  const [only, another] = found?.targets ?? [];
  return only && !another && parseRef(only.ref) ? only.ref : undefined;
}

export const chasing = defineGist<Chasing>({
  cue: `chase(?: up)?|nudge|poke|prod|ping|hassle|badger|reminders?|remind(?! (?:me|us))|${ASKS_FOR_NEWS}`,
  mood: "tells",
  async read(slots) {
    // The bot only writes to people.
    if (!slots.isCued && slots.says("ring|phone|call|text")) return undefined;
    // A chase asks for an update, and for nothing else.
    if (!slots.isCued && slots.says("ask \\S+(?: \\S+)? to(?! (?:update|reply|respond|get back))"))
      return undefined;
    // Whoever is named after these is to be left alone.
    if (slots.says("(?<=(?:,|but) )not|except|apart from|other than")) return undefined;
    // "Tom will chase the supplier" is an action.
    if (
      /\b(?:will|to|should|i'll|we'll) $/.test(slots.before(slots.cue)) &&
      !slots.says("(?:like|want|need) (?:you )?to")
    )
      return undefined;
    const people = slots.takePeople().map(({ text }) => text);
    const [topic] =
      people.length > 0 ? slots.find(`(?:${NEWS_OF}|about|on|re|regarding) (the \\w[^,;.¦]*)`) : [];
    slots.takeAll(NEWS_OF);
    const typed = slots.takeRefs();
    const words = topic?.groups[0]?.replace(/ (?:is|are) (?:going|coming along|progressing)$/, "") ?? "";
    const isDescribed =
      topic && typed.length === 0 && !/\b(?:overdue|late) (?:items|ones|stuff|things)\b/i.test(words);
    const meant = isDescribed ? await openItemCalled(slots.situation, words) : undefined;
    if (topic && meant) slots.place(topic);
    const named = isDescribed ? [meant ?? (await slots.takeItem())] : typed;
    const refs = named.filter((ref) => ref !== undefined);
    const isOverdue = refs.length === 0 && slots.takeAll("overdue|late").length > 0;
    const known =
      "send|give|everyone|anyone|whoever|people|owners?|stuff|things|their|his|her|him|up|about|re|regarding|who|gentle|friendly";
    if (refs.length < named.length || !(refs.length > 0 || isOverdue) || !slots.isPlain(known))
      return undefined;
    return { people: people.length > 0 ? people : undefined, refs: isOverdue ? undefined : refs };
  },
});
