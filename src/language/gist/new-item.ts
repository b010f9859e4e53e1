// A new item whose type is named somewhere in the message: "Go-live is on 3 May, put that in as a milestone".

import { fold } from "../../base/text.ts";
import { hasPart, isLandmark } from "../../register/items/record-types.ts";
import { refsIn } from "../../register/items/refs.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import type { CreateRequest } from "../../register/proposals/requests.ts";
import { isCourtesy } from "../accounting.ts";
import { asTitle, readEntry } from "../entries/entry.ts";
import { readOpening } from "../entries/opening.ts";
import { inSituation } from "../raising.ts";
import { asksToShare } from "../sharing.ts";
import { settingOf } from "../situation.ts";
import { wordsLeft } from "./item-words.ts";
import { Slots } from "./slots.ts";
import { SPOKEN_REF } from "./spoken.ts";
import { overlap, type Taken } from "./taken.ts";

const VERB =
  "add|log|raise|record|capture|put|stick|pop|track|create|make|set up|open|write|register|note|save|keep(?:ing)?|propose|get|enter|submit|request|draft|mark|pencil|treat|have|need|like|want|go|remember(?:ing)?|noting|note (?:to|for)|introduce|define|include|bung|chuck|throw|drop|file|spin up|knock up|write up|draw up|jot|flag|logging|adding|raising|recording|capturing|putting|logged|recorded|be";
const POLITELY =
  "(?:(?:is there a way|is it possible|please|pls|kindly|wish|so|and|can|could|would|you|we'll|we|i|i'd|let's|should|to|just|need|want|like|worth|forgot) )*";
/** The words of the request that stand round the type's word. */
const BEFORE = `${POLITELY}(?:(?:${VERB}) )?(?:(?:it|this|that|one|that'?s|it'?s|this is|that is|is|something) )?(?:(?:in|down|up|through) )?(?:(?:as|to|for|on|into|under|like) )?(?:(?:an?|one|another|new|our|the|big|more|further|project|formal|key|important|major|extra|additional) )*`;
const AFTER =
  "(?: (?:log|list|register|schedule|item|in|here|down|needed|please|pls|for (?:me|us|next time|future projects|the future)|from (?:this|the|our) \\w+))*";
const IN_CHARGE =
  "(?:'s| is| will| to)? (?:run(?:s|ning)?|own(?:s|ing)?|lead(?:s|ing)?|accountable|responsible)(?: it| this| that)?";
const DECIDING =
  "(?:'s| is| will| to)? (?:decides?|deciding|approves?|sign(?:s)? (?:it )?off|(?:be )?the (?:approver|decider)|call|decision|has the (?:final )?say)(?: it)?";
const DECIDER =
  "(?:approver|decider|decision[- ]maker|authority)(?: is| will be|:)?|(?:decided|approved|signed off) by|(?:decision|approval|sign[- ]off)(?: (?:is|rests|sits|lies))?(?: with| by| from|:)";

/** Undefined where the reader does as well, or the message has more in it than this can keep. */
export function newItemsIn(slots: Slots, type: ItemType, cue: string): CreateRequest[] | undefined {
  const { situation, names, typed } = slots;
  const setting = { ...settingOf(situation, names), type };
  const opening = readOpening(setting, typed);
  if (opening?.several || asksToShare(typed) || refsIn(typed).length > 0) return undefined;
  if (new RegExp(`^${SPOKEN_REF}\\b`).test(slots.plain)) return undefined;
  if (slots.says("from th(?:is|at) (?:one|risk|issue)(?=:)")) return undefined;
  // "Open change requests" asks for a list.
  if (/^open \w+(?: \w+)?s$/.test(slots.plain.slice(0, slots.cue.end))) return undefined;
  const isCalledOne = slots.cue.end > 0;
  if (!isCalledOne && slots.says("contingency|the reserve")) return undefined;
  const several = isLandmark(type) && isCalledOne ? severalDated(slots, type) : undefined;
  if (several) return several;
  const [title] = slots.tagged("title");
  const request =
    (isCalledOne ? takeRequest(slots) : undefined) ?? (title && "plain") ?? unasked(slots, type);
  if (!request) return undefined;
  // The request may be made twice: "Takeaway: …. Can that go in the lessons?"
  slots.takeAll(
    `(?<=[.,!?-] )${POLITELY}(?:(?:it|this|that) )?(?:be )?(?:${VERB})(?:ed)? ${BEFORE}(?:in (?:the )?)?(?:${cue})${AFTER}\\W*$`,
  );

  slots.takeAll("note to self|(?:and )?i(?:'ll| will)? own (?:it|this|that)");
  if (isLandmark(type))
    slots.takeAll("(?:in|on|to|for|into|onto) the (?:plan|timeline|schedule|diary|calendar|programme)");
  // Dictated advice has no pause before it.
  for (const { start } of slots.find(
    "(?<=\\w )(?<!(?:the|for|so|and|but|until) )(?:next time|in future|from now on)(?= \\w)",
  ))
    slots.place({ start: start - 1, end: start });
  const given = takeFields(slots, type);
  const hasValue = (given.days ?? given.cost ?? given.due) !== undefined;
  // After a label the reader does as well, unless there is a value that only these types have.
  const isLabelled = opening?.given.type && !/^(?:in|down)\b/i.test(typed.slice(opening.end).trim());
  const [words, ...more] = quotedName(slots, type) ?? wordsLeft(slots, title, hasPart(type, "days"));
  const isValued = hasPart(type, "days") || isLandmark(type);
  const needsValue = isLabelled || (request !== "plain" && isValued);
  if (!words || (needsValue && !hasValue) || (request === "bare" && !isValued && !unasked(slots, type)))
    return undefined;
  // Someone who wants a thing with a price and a length of time is asking for a change.
  if (request !== "plain" && !(given.cost && given.days) && !(isCalledOne && hasValue)) slots.doubt("faint");
  if (request === "unasked" && !isCalledOne && hasPart(type, "days") && !given.cost) return undefined;
  // A milestone that nobody called one is no more than a name and a day.
  if (!isCalledOne && isLandmark(type) && (!given.due || more.length > 0)) return undefined;

  // "My dentist is booked for Friday" is someone's diary.
  const isDiary =
    slots.says("^(?:my|his|her)") || !/\d/.test(String(given.due)) || /\d ?[ap]m\b|\d:\d/.test(slots.plain);
  if (request === "unasked" && !isCalledOne && isLandmark(type) && isDiary) return undefined;

  // "We reached the milestone Go-live" is news of one that exists.
  if (isLandmark(type) && (!given.due || (request === "unasked" && !isCalledOne)) && isKnown(slots, words))
    return undefined;

  // What follows "lesson for next time:" is advice, if what happened came before it.
  const label = /[.!] .* for next time:/.test(slots.plain) ? "Next time, " : "";
  const all = [words, ...more.map((run) => (typed.indexOf(run) > slots.cue.end ? label + run : run))].join(
    "\n",
  );
  const isTitle = (sentence: string) => words.startsWith(sentence);
  const { item: read } = readEntry(setting, all, { type, isTitle });
  // With its fields gone, a title may end in a length of time: "keep logs for seven years".
  const isCutShort = read.due && !/\b(?:due|by(?! \S+ (?:day|week|month|year))|before|deadline)\b/i.test(all);
  const item = isCutShort ? { type, title: words, description: more.join("\n") } : read;
  return [inSituation(situation, { ...item, ...given, title: asTitle(String(item.title)) })];
}

/** "Two milestones to log: the demo on 8 Oct and the invoice on 17 Dec". */
function severalDated(slots: Slots, type: ItemType): CreateRequest[] | undefined {
  const { situation, names, typed, cue } = slots;
  // Words with a day in them are the first of the list, and do not lead up to it.
  const [, list = ""] = /^(?:[^:\d]{0,30}?(?::| -| for| are|,))? (.+)$/.exec(typed.slice(cue.end)) ?? [];
  const parts = list.split(/[,;] (?:and )?(?:then )?| and (?:then )?/);
  if (parts.length < 2) return undefined;
  const items = parts.flatMap((part) => {
    const own = new Slots(situation, names, part);
    const due = own.takeDate();
    const [title, ...more] = wordsLeft(own);
    return due && title && more.length === 0 && !isKnown(own, title)
      ? inSituation(situation, { type, title: asTitle(title), due })
      : [];
  });
  return items.length === parts.length ? items : undefined;
}

/** A milestone is only a name and a day, so the words round a name in quotes are the request. */
function quotedName({ rest, typed }: Slots, type: ItemType): string[] | undefined {
  const [only, another] = rest.matchAll(/"[^"¦]{2,}"/g);
  const isShort =
    only &&
    rest
      .replace(only[0], "")
      .split(/[ ¦]+/)
      .filter((word) => !isCourtesy(word)).length <= 4;
  return isLandmark(type) && isShort && !another
    ? [typed.slice(only.index + 1, only.index + only[0].length - 1)]
    : undefined;
}

function isKnown({ names }: Slots, title: string): boolean {
  return !!names.milestones?.some(
    ({ name }) => fold(title).startsWith(fold(name)) || fold(title).endsWith(fold(name)),
  );
}

function takeFields(slots: Slots, type: ItemType): Partial<CreateRequest> {
  const personAs = (label: string, doing: string) =>
    (slots.takePeople("", label)[0] ?? slots.takePeople(doing)[0])?.text;
  const isChange = hasPart(type, "days");
  const fields = {
    days: isChange ? slots.takeDays() : undefined,
    cost: isChange ? slots.takeAmounts((one) => isPrice(slots, one))[0]?.text : undefined,
    decider: isChange ? personAs(DECIDER, DECIDING) : undefined,
    due: isLandmark(type) ? (slots.takeDay("(?:on )?(?:the )?same day as") ?? slots.takeDate()) : undefined,
    owner: personAs("owner:?|owned by", IN_CHARGE),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** In "add 500 licences" and "a £5 voucher" the amount is part of what is wanted. */
function isPrice(slots: Slots, amount: Taken): boolean {
  if (slots.tagged("cost").some((cost) => overlap(cost, amount))) return true;
  const isLast = /^ ?(?:$|[,;.)/|¦-]|(?:and|plus|for) )/.test(slots.rest.slice(amount.end));
  const isCalledOne =
    /(?:^|\b(?:for|at|about|around|is|its|reckon|estimate|price|costs?|(?:price|cost) of|and) )$/.test(
      slots.before(amount),
    );
  const isBesideDays = /^[ ,/]+¦/.test(slots.rest.slice(amount.end));
  return (
    isLast &&
    (isCalledOne ||
      (isBesideDays && !/^20\d\d$/.test(amount.text) && !/\b(?:to|of) $/.test(slots.before(amount))) ||
      (/[^\d,.]/.test(amount.text) && !/\b(?:to|of) $/.test(slots.before(amount))))
  );
}

/** Nobody asks for it, but a hint or "a milestone" brings up a new one. "The milestone" and "lessons" do not. */
function unasked(slots: Slots, type: ItemType): "unasked" | undefined {
  const isOld = /\b(?:the|that|this|our|each|every|next|last|no|missed|hit|reached)(?: \w+)? $/.test(
    slots.before(slots.cue),
  );
  const { end } = slots.cue;
  // In "the lesson plan" and "book me a driving lesson" it is part of something else.
  const endsThere = /^(?:[,:;.]| -| (?:is|was|that|from|for|here|this|to|on|we|i)\b)/.test(
    slots.plain.slice(end),
  );
  const isOne = end === 0 || (!slots.plain.slice(0, end).endsWith("s") && (endsThere || type !== "lesson"));
  return slots.isCued && !isOld && isOne ? "unasked" : undefined;
}

/** Takes the words that ask for it. "We missed another milestone" has none, and a `bare` one only starts with the type. */
function takeRequest(slots: Slots): "plain" | "bare" | undefined {
  const lead = slots.before(slots.cue);
  const [before = ""] = new RegExp(`(?<![^ ])${BEFORE}$`).exec(lead) ?? [];
  const [after = ""] = new RegExp(`^${AFTER}\\b`).exec(slots.plain.slice(slots.cue.end)) ?? [];
  const { start, end } = slots.place({
    start: slots.cue.start - before.length,
    end: slots.cue.end + after.length,
  });
  if (new RegExp(`\\b(?:${VERB}|that'?s|this is|that is|is a|one for|for the)\\b`).test(before))
    return "plain";
  // "Put the demo in as a milestone" has the item's words between its verb and its type.
  const [verb] = /\b(?:as|to|on) /.test(before) ? slots.find(`${POLITELY}(?:${VERB})`) : [];
  if (verb && verb.end < start && slots.before(verb) === "") return slots.place(verb) && "plain";
  const [next, opener] = [slots.plain.slice(end), slots.plain.slice(0, start)];
  // "The board has set a further milestone, the audit, for 3 May" names it straight afterwards.
  if (
    /\b(?:an?|another) /.test(before) &&
    /^(?:[,:]| -| called| named) /.test(next) &&
    !/\b(?:missed|hit|reached)\b/.test(lead)
  )
    return slots.place({ start: slots.cue.start - lead.length, end: start }) && "plain";
  // "CR please" is a clause of its own.
  if (/\bplease|pls/.test(after) && lead === before) return "plain";
  // "The scanners froze. Lesson: test in the cold."
  if (next.startsWith(":") && lead === before && /[.!] $/.test(opener)) return "plain";
  if (
    !/^\s*(?:note to self,? |[\w-]+ )?$/.test(opener) ||
    /^ (?:is|was|has|will|are|were|\w+ed)\b/.test(next)
  )
    return undefined;
  slots.place({ start: 0, end: start });
  if (/^ ?(?::|(?<= )[-|→])|^ we /.test(next)) return "plain";
  return /\b(?:the|our|th(?:is|at)|next|last|any|all) |s$/.test(slots.plain.slice(0, slots.cue.end))
    ? undefined
    : "bare";
}
