// What is said of a milestone, in loose words.
import { Refusal } from "../../base/errors.ts";
import { asTitle } from "../../language/entries/entry.ts";
import { asDay, type Slots } from "../../language/gist/slots.ts";
import { COUNT } from "../../language/gist/spoken.ts";
import { resolveDay } from "../../register/dates/dates.ts";
import { MONTHS } from "../../register/dates/time-words.ts";
import { isLandmark } from "../../register/items/record-types.ts";
import { REF_PATTERN } from "../../register/items/refs.ts";
import { defineGist } from "../../toolkit/commands/command.ts";

export const KEY_DATE = "(?:key|big|important|major) date";
const IN_THE_WAY =
  "block(?:s|ed|ing|ers?|ages?)?|h[oe]ld(?:s|ing)?(?= (?:\\S+ ){0,3}(?:up|back|hostage))|hold-?ups?|in (?:the|our) way|stop(?:s|ping)?|prevent(?:s|ing)?|show[- ]?stoppers?|road ?blocks?|wait(?:s|ing)? (?:on|for)|depend(?:s|ent|ant|ing|ency)?|reli(?:es|ant)|(?:hing|rest|hang|rid)(?:e|es|s|ing)? on|contingent on|pre-?(?:requisite|condition|req)s?|critical path|gat(?:e|es|ed|ing)|imped\\w+|obstacles?|obstruct\\w*|barriers?|hinder\\w*|conditional (?:on|upon)|stuck|stall(?:s|ed|ing)|hostage to|(?:stands?|standing|is) between|between us and|a must|must-have";

export const askingWhatBlocks = defineGist({
  cue: `${IN_THE_WAY}|derail|at risk|threaten\\w*|jeopardi[sz]\\w+|delay(?:ing)?|slow(?:s|ing)|keep(?:s|ing)? us from|(?:could|might|will|can) (?:hit|affect|hurt|impact|endanger|scupper|sink|kill)|(?:clear|ready|good to go) (?:for|to)|(?:has|have|needs?|got) to (?:happen|(?:be )?\\w+(?: out)? (?:before|for))|(?:must|needs) (?:we |be )?\\w+ (?:before|for|so)|(?:left|outstanding|remains?) (?:to \\w+ )?(?:before|for)|why can'?t|to (?:sort|fix|clear|finish|resolve)(?: out)? before`,
  kinds: ["blockers"],
  mood: "asks",
  spare: Number.POSITIVE_INFINITY,
  read(slots) {
    const target = slots.takeMilestone() ?? (slots.isExpected ? slots.takeRefs()[0] : undefined);
    const isOrder = !slots.isQuestion && slots.says("by \\S+ (?:day|week|month)s?|delay");
    const isOfAmount = slots.says("how (?:many|much|long)") && !slots.says(IN_THE_WAY);
    return target && !isOrder && !isOfAmount ? { target } : undefined;
  },
});

/** The item waits for the milestone. */
const REVERSED = `(?!m)(?:${REF_PATTERN}) (?:is )?(?:blocked|held|wait\\w+|depend\\w+|reli\\w+|hinges|can'?t|cannot|at risk)|(?:blocks|blocking|holds up|holding up|gates|puts?|putting|threatens|jeopardi[sz]es|endangers|(?:risk|threat) to) (?!m)(?:${REF_PATTERN})`;
const CANNOT = "nowhere|never|can'?t|can ?not|won'?t|will not|(?:is|are)n'?t|doesn'?t|not|no|unable to";
const UNTIL = "until|till|til|without|unless|while|before";

const THREATENS =
  "put(?:s|ting)?(?= .{1,60} (?:at risk|in (?:jeopardy|danger|doubt)))|threatens|jeopardi[sz]es|endangers|a (?:risk|threat) to|at risk(?= (?:from|because of|due to) )";

const notLandmark = (type: Parameters<typeof isLandmark>[0]) => !isLandmark(type);

/** `awaited` is something that the log does not hold yet. */
export const blocking = defineGist<{ target: string; refs: string[]; awaited?: string }>({
  cue: `(?:${CANNOT})(?= .*\\b(?:until|till|til|without|unless|while) )|(?<=^(?:until|without|unless|while) .*)(?:${CANNOT})|(?:can'?t|cannot|won'?t)(?=(?: \\S+){1,4} (?:because|due to|while|before|with) )|(?:can'?t|cannot|won'?t) (?:begin|start|happen|proceed|go ahead)|${IN_THE_WAY}|(?:must|has to|have to|needs? to|got to|gotta) (?:be \\w+|\\w+)(?: out| off)? (?:before|first)|needs?|requires?|${THREATENS}`,
  kinds: ["set_fields"],
  roles: ["blocks", "blocked_by"],
  mood: "any",
  known: `both|${UNTIL}|link\\w*|sort\\w*|fix\\w*|done|resol\\w+|clos\\w+|finish\\w*|clear\\w*|hit|start|happen(?:ing)?|reach|standing|hard|real|still|no|directly|completion|answer(?:ed)?|begin|open|first|because|block\\w*|proceed|run|way|place|ready|lands|through`,
  spare: 2,
  label: ({ refs, target }) => `${refs.join(", ")} blocks ${target}`,
  async read(slots) {
    // In "we can't launch because of R-1" the reason is the blocker.
    if (slots.find(REF_PATTERN).length === 0) slots.readReasonToo();
    const target = slots.takeMilestone();
    const isOther =
      slots.says(
        `${REVERSED}|no longer|any ?more|unblock\\w*|remove|due(?! to)|deadline|by (?:the )?\\w+day`,
      ) ||
      slots.says("(?:days?|weeks?|fortnight|months?) (?:before|ahead|prior)") ||
      (slots.says("needs?|requires?") && slots.says("by|in time for") && !slots.says(IN_THE_WAY));
    const isDoubted = slots.isQuestion || (slots.isInDoubt && !slots.says("^(?:without|until|unless)"));
    if (!target || isOther || isDoubted) return undefined;
    // A threat is less than a block, though a link is the nearest thing to it.
    if (slots.says(THREATENS)) slots.doubt("plain");
    slots.takeAll("at risk|in (?:jeopardy|danger|doubt)");
    const named = slots.takeRefs();
    const refs = named.length > 0 ? named : [(await slots.takeItem(notLandmark)) ?? []].flat();
    if (refs.length > 0) return { target, refs };
    const [lead] = slots.isCued && !slots.takeDay() ? slots.find("until|till|til|without|unless") : [];
    const clause =
      lead ??
      (/(?:blocked|depend\w+|reli\w+| on| upon| for)$/.test(slots.plain.slice(0, slots.cue.end))
        ? slots.cue
        : undefined);
    const awaited = clause && slots.takeWordsAfter(clause)?.replace(/^(?:by|on|upon) /i, "");
    return awaited?.includes(" ") ? { target, refs, awaited: asTitle(awaited) } : undefined;
  },
});

export const unblocking = defineGist({
  cue: "unblock\\w*|(?:no longer|is ?n[o']?t|does ?n[o']?t|not|stopped) (?:an? |actually |really )?(?:block(?:s|ed|ing|er)?|hold(?:s|ing)? (?:up|back)|h[eo]ld|wait(?:s|ing)? (?:on|for)|depend\\w*|in the way|gat\\w+|stop\\w+|needed for|threat\\w*|risk to|puts?(?= .* at risk))|(?:remove|take|drop|clear|delete|lift)(?= .*\\bblock)",
  mood: "tells",
  known: "more|anymore|longer|risk|take|remove|link|unlink|block\\w*",
  async read(slots) {
    const target = slots.takeMilestone();
    const ref = target && (await slots.takeItem(notLandmark));
    return target && ref ? { ref, target } : undefined;
  },
});

const MISSED =
  "missed|a miss|blew|blown|overshot|overran|came and went|(?:come|been) and gone|(?:sailed|flew|slid|went|gone) (?:straight |right )?(?:past|by)|fell through|failed|(?:did ?n[o']?t|could ?n[o']?t|failed to) (?:make|hit|meet|reach|happen|keep|achieve|manage|take place|go ahead|get there|start)|(?:was ?n[o']?t|(?<!(?:is|has|have|'s) )not|never) (?:achieved|reached|met|hit|made|happened)(?! yet)";
const REACHED =
  "hit|reached|achieved|attained|accomplished|(?<=we(?:'ve| have)?(?: \\w+)? )(?:made|arrived|(?:did|had|held|ran)(?= (?:it|the|our) ))|met|complete[d]?|done|finished|delivered|happened|passed|cleared|(?:tick|check|cross)(?:ed)?(?= (?:\\S+ ){0,3}off)|went (?:in|ahead|off|well|fine|smoothly|through|live|without a hitch)|took place|(?:was|been) held|arrived|nailed|smashed|landed|shipped|wrapped(?: up)?|a success|in the (?:bag|books)|behind us|over the line|under ?way|up and running|(?:away|off) on time|[✅✔✓🎉]|tick(?:ed)?|started|began|begun|commenced|got there|kicked off|(?:is|now) live";
/** A milestone's name, and how people say that it has happened. */
const DEEDS = Object.entries({
  "go.?live": "(?:went|gone|are|'re) live",
  "hand.?over": "handed over",
  "kick.?off": "kicked off",
  "cut.?over": "(?<=we(?:'ve| have)? (?:\\w+ly |just )?)cut over",
  "sign.?off": "signed off",
  launch: "launched",
});
const DEED = DEEDS.map(([, deed]) => deed).join("|");
const PLAINLY_MOVED =
  "mov(?:e|es|ed|ing)|push(?:es|ed|ing)?|slip(?:s|ped|ping)?|slid(?:e|es|ing)?|delay(?:s|ed|ing)?|(?:post|pre)pon(?:e|es|ed|ing)|re-?(?:schedul|plan|baselin|book|dat|arrang|forecast)\\w*|shift(?:s|ed|ing)?|bring(?:ing)?|brought|pull(?:ed|ing)?|defer(?:red)?|bump(?:ed|ing)?|new date|now(?= (?:on|planned|\\d))";
const MOVED = `${PLAINLY_MOVED}|(?:is|be) now|is (?:on(?! track)|(?:planned|set|booked|scheduled|slated|pencill?ed in) for)|changed?|late|advanced?|forecast|revised|extend(?:ed)?|put back|give(?= .*(?:another|more|extra))|(?:goes|going|go|gone) (?:back |out )?to(?! be)|(?:will|to|should) (?:be|happen|take place|start|land)|lands|falls|looking like|aiming for|target\\w*|confirmed for|date|now|ll be|hold(?= .* until)|(?:needs?|add)(?= .*(?:day|week|month))|lost|make it`;
/** "Pilot: 4 Nov" and "pilot +2 weeks" have no verb. */
const A_DAY = String.raw`(?<=[:>→=-] |\+)(?=\d)|(?=\d\d?(?:st|nd|rd|th)?(?: of)? (?:${MONTHS.map((name) => name.slice(0, 3)).join("|")})[^,;]*$)`;
export const MOVED_OR_MET = `${PLAINLY_MOVED}|reached|achieved|hit|met|miss(?:ed)?`;
const SPAN = `((?:a couple(?: of)?|${COUNT}|\\d{1,3}|an?|another)(?: (?:more|extra|working|further|whole|full))? (?:day|week|fortnight|month)s?|\\d{1,3} ?(?:wks?|days?|weeks?))`;

/** "We handed over the kitchen" names "Kitchen handover". */
function takeDeed(slots: Slots): string | undefined {
  const [noun] = DEEDS.find(([, deed]) => slots.says(`(?<!(?:to|can'?t|can|will|'ll) )(?:${deed})`)) ?? [];
  if (!noun) return undefined;
  const isNoun = new RegExp(`\\b${noun}\\b`, "i");
  const others = (name: string) => name.replace(isNoun, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  const [meant] = (slots.names.milestones ?? [])
    .filter(({ name }) => isNoun.test(name) && others(name).every((word) => slots.says(word)))
    .sort((one, other) => other.name.length - one.name.length);
  for (const word of others(meant?.name ?? "")) slots.take(word);
  return meant?.ref;
}

function takeNewDay(slots: Slots): string | undefined {
  slots.takeDay(
    "from|not(?: any ?)?(?: ?more| ?longer)?(?: on)?|no longer(?: on)?|instead of|rather than|was|(?:won'?t be|isn'?t|can'?t (?:do|make|be))(?: on)?",
  );
  // "In a week" is a day, but "bring it in a week" is a step.
  const isBrought = slots.says("(?:bring|brought|pull\\w*) (?:\\S+ ){1,4}in");
  const [span] =
    slots.take(
      `${isBrought ? "" : "(?<!in )"}${SPAN}(?! (?:before|after|from|ahead|prior|long|of (?!delay|slip)))`,
    )?.groups ?? [];
  const day =
    slots.takeDate("to|until|till|for|is|now|on|be|it") ??
    slots.takeDay("same day as|to|until|till") ??
    (span ? undefined : slots.takeDate());
  const isEarlier =
    isBrought ||
    slots.saysHere(
      "forward|earlier|sooner|early|in by|left|prepone[d]?|advanced?|pull\\w*|gained|(?<=(?:days?|weeks?|month) )off",
    );
  // "The pilot was discussed today" moves nothing.
  if (day && /^(?:today|yesterday|this morning|last)/i.test(day) && !slots.says(`to ${day}`))
    return undefined;
  return day ?? (span && `${span} ${isEarlier && !slots.saysHere("back|later") ? "earlier" : "later"}`);
}

function outcomeIn(slots: Slots): string | undefined {
  const kind = slots.expected?.kind;
  if (slots.says(MISSED) || kind === "failed") return "missed";
  const isPlanned =
    !/\b(?:pleased|happy|glad|delighted) to|(?:recorded|marked|ticked)\b/.test(slots.before(slots.cue)) &&
    /\b(?:will|ll|to|must|should|be)\b/.test(slots.before(slots.cue));
  const isReached =
    slots.saysHere(`${REACHED}|${DEED}`) || (kind === "close" && !slots.says("close\\w*|cancel\\w*"));
  return isReached && !isPlanned ? "reached" : undefined;
}

/** A day gone by on which it was reached. Today goes without saying. */
function takeDayReached(slots: Slots): string | undefined {
  const typed = slots.takeDate();
  const dayOf = (words: string) => resolveDay(slots.situation, words, "past");
  const day = typed && slots.isDate(typed) && !/week|month/.test(typed) ? dayOf(typed) : undefined;
  return day && day < dayOf("today") && day >= dayOf("3 months ago") ? day : undefined;
}

export const steering = defineGist<{ target: string; due?: string; status?: string; note?: string }>({
  cue: `${MISSED}|${REACHED}|${DEED}|${MOVED}|${A_DAY}`,
  kinds: ["set_fields", "close", "failed"],
  roles: ["item"],
  byValues: true,
  mood: "tells",
  known: `${MOVED}|${REACHED}|missed|forward|later|new|milestone|time|schedule|end|successfully|another|further|agreed|decided|left|give|not|more|longer|instead|planned|plan|asked|can't|week|ahead|early|bang|close|call|count`,
  spare: 0,
  label: ({ target, due, status }) => (status ? `Mark ${target} as ${status}` : `Move ${target}: ${due}`),
  read(slots) {
    const target = takeDeed(slots) ?? slots.takeMilestone();
    if (
      !target ||
      slots.saysHere("may(?<!\\d\\w* (?:of )?may)(?! \\d)|could(?! you| we)|risk|likely|review\\w*|still")
    )
      return undefined;
    // "The pilot is now done" has a word for moving, and "was reached today" a day.
    const outcome = outcomeIn(slots);
    const moved = !outcome || slots.says(PLAINLY_MOVED) ? takeNewDay(slots) : undefined;
    const status = moved ? undefined : outcome;
    const reached = status && takeDayReached(slots);
    const due = moved ?? (status === "reached" ? reached : undefined);
    // A month is no day, and is refused with the reason.
    if (moved && asDay(slots.situation, moved) !== moved) slots.doubt("plain");
    if (moved && slots.saysHere(PLAINLY_MOVED)) slots.allow(1);
    return due || status ? { target, due, status, note: slots.takeReason() } : undefined;
  },
});

export const dueByOne = defineGist({
  cue: "due|deadline|needed|give(?= \\S+ (?:until|till))|latest|no later than|(?=in time for|ahead of)|(?:done|finished|ready|answered|fixed|closed|resolved|sorted) by",
  kinds: ["set_fields"],
  roles: ["due"],
  byValues: true,
  mood: "tells",
  known:
    "due|deadline|date|latest|done|finish\\w*|complete\\w*|ready|answer(?:ed)?|fixed|closed|resolved|sorted|land",
  async read(slots) {
    const isCounted = (words: string) =>
      !slots.isDate(words) && (slots.isCued || /day|week|month/.test(words));
    const due = slots.names.milestones?.length ? slots.takeDay() : undefined;
    const ref = due && isCounted(due) && (await slots.takeItem(notLandmark, "(?!)"));
    return ref && due ? { ref, due } : undefined;
  },
});

/** "Are we still on for 8 Feb?" is about the one milestone on that day. */
function takeByItsDay(slots: Slots): string | undefined {
  const typed =
    slots.says("(?:still (?:on|good|ok|aiming|going)|on track) for") &&
    slots.takeDate("(?:(?:on|good|ok|aiming|going) )?for");
  const [only, another] = (slots.names.milestones ?? []).filter(
    ({ day }) => typed && day === dayMeant(slots, typed),
  );
  if (!only || another) return undefined;
  slots.doubt("plain");
  return only.ref;
}

function dayMeant({ situation }: Slots, typed: string): string | undefined {
  try {
    return resolveDay(situation, typed, "near");
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export const askingWhen = defineGist({
  cue: `${DEED}|when'?s?|date|what day|slip(?:ped|page)?|moved|late|still(?= (?:on|good|ok|aiming|going) for )|on track|still on|how long|how many (?:days|weeks)|how far|${KEY_DATE}s?|milestones?|(?:did|have) we (?:hit|make|made|reach|miss)\\w*|reached|achieved|happened`,
  byValues: true,
  mood: "asks",
  known:
    "what|whats|when|how|far|much|long|until|till|due|planned|original\\w*|first|date|slip\\w*|still|happening|scheduled|again|meant|supposed|remind|days?|weeks?|remain\\w*|left|away|gave|give|given|promised?|agreed?|current\\w*|latest|forecast|expected|baseline|target\\w*|aiming|before|moved|late|behind|track|happen|start|yet|against|versus|compared|plan|milestones?|which|big|key|important|major|main|dates|project",
  spare: 0,
  read(slots) {
    if (!slots.isQuestion && !slots.says("next|upcoming|key dates|remind me|confirm|let me know"))
      return undefined;
    const target = takeDeed(slots) ?? slots.takeMilestone() ?? takeByItsDay(slots);
    // "What is late for the pilot?" is about other items.
    if (target && slots.says("still|is|are")) slots.takeDate();
    if (target) return slots.leftOver <= Number(slots.isCued) ? { target } : undefined;
    const isAhead =
      slots.says(`${KEY_DATE}s?|milestones?`) &&
      slots.takeAll("next|upcoming|coming(?: up)?|ahead|left").length > 0;
    const isOfAll = isAhead || slots.says("key dates|(?:what|which) are (?:the|our) milestones");
    return isOfAll && slots.isExplained && !slots.says("slip\\w*|moved|late|behind") ? {} : undefined;
  },
});

export const askingWhatSlipped = defineGist({
  cue: "slip(?:s|ped|ping|page)?|moved|shifted|drift\\w*|pushed|delayed|baseline",
  mood: "asks",
  known:
    "what|whats|which|how|far|much|many|since|against|versus|vs|original\\w*|first|plan|baseline|dates?|start|started|right|later|slip\\w*|moved|give|compared",
  spare: 0,
  read: (slots) => (slots.take(`milestones?|${KEY_DATE}s?`) && slots.isExplained ? {} : undefined),
});
