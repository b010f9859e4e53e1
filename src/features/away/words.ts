// Being away and coming back, in loose words.

import { makesSense, type Slots } from "../../language/gist/slots.ts";
import { COUNT } from "../../language/gist/spoken.ts";
import { overlap, type Taken } from "../../language/gist/taken.ts";
import { type Calendar, resolveDay, timeWords } from "../../register/dates/dates.ts";
import { type Days, dayAfter, resolveDays } from "../../register/dates/periods.ts";
import { pluralOf, TYPES } from "../../register/items/record-types.ts";
import { defineGist } from "../../toolkit/commands/command.ts";

const AWAY =
  "away|absent|a/l|off(?: work| sick)?|ooo|oof|out(?: of (?:the )?(?:office|country|town|station|action)|(?! of))|(?:annual |sick |parental |[mp]aternity |(?<=on |taking ))leave|holidays?|hols|vacation|pto|sick|travell?ing|(?:not|won'?t be) (?:around|about|in(?: (?:the )?office)?|here|working|available)|unavailable|absence|ill|unwell|offline|abroad|jury (?:service|duty)|sabbatical|honeymoon|(?:on|at) an? (?:training )?(?:course|conference|trip)|in hospital";
/** Said of people only, so they name a cover even if nobody is said to be away. */
const STANDING_IN =
  "cover(?:s|ing)? (?:for|me)|stand(?:s|ing)?[- ]in|step(?:s|ping)? (?:in|up)|fill(?:s|ing)? in|hold(?:s|ing)? the fort|mind(?:s|ing)? the (?:shop|store)|has the con+|deput\\w+|sub(?:s|bing)|substitut\\w+|act(?:s|ing)? (?:for|up)|in (?:my|his|her|their|\\w+'s) (?:place|stead)|(?:cover|delegate|proxy|back-?up)(?= ?[:=])|my (?:cover|delegate|proxy|back-?up|replacement)";
const LOOKING_AFTER =
  "cover(?:s|ed|ing)?|replac(?:es|e|ing|ement)|look(?:s|ing)? after|mind(?:s|ing)|pick(?:s|ing)? up|handl(?:e|es|ing)|keep(?:s|ing)? an eye";
const COVERING = `${STANDING_IN}|${LOOKING_AFTER}|tak(?:e|es|ing)|back-?up|in charge|(?:send|give|hand|route|forward|pass|direct|redirect|go|goes|speak|talk)(?= .*to )|(?:has|gets?) (?:my|it|his|her)|contact|ask|ping|inform|delegate|proxy|nominate|instead`;

const HANDING_OVER = `re-?assign\\w*|permanently|for good|the \\S+(?: \\S+)? (?:${TYPES.join("|")})|(?:hand|give|move|pass|transfer|assign)(?: \\S+){1,4} (?:${TYPES.map(pluralOf).join("|")})`;

/** "20-24 Sept" has no spaces for the date reader to go by. */
export function readDays(calendar: Calendar, typed: string): Days {
  const [, length, start = "today"] =
    /^(?:for )?(\w+ (?:day|week|month)s?)(?: (?:from|starting(?: on)?) (.+))?$/i.exec(typed) ?? [];
  const [, first, lasting] = /^(?:from |on )?(.+) for (\w+ (?:day|week|month)s?)$/i.exec(typed) ?? [];
  if (lasting) return readDays(calendar, `${lasting} from ${first}`);
  if (length && !/^(?:next|this|last|all) /i.test(length)) {
    const from = resolveDay(calendar, start, "near");
    return { from, until: dayAfter(resolveDay(calendar, `${length} later`, "future", from), -1) };
  }
  const [, monday] =
    /^(?:for )?(?:the )?(?:week (?:of|commencing|beginning|starting)|w\/[cb]) (.+)$/i.exec(typed) ?? [];
  if (monday) return readDays(calendar, `1 week from ${monday}`);
  // "Mon-Wed next week" names its week once.
  const spaced = typed
    .replace(/^(\d\d?)\/(\d\d?)(?: to | ?[-–] ?)(\d\d?)\/(\d\d?)$/, (_, ...parts) =>
      inDigits(calendar, parts),
    )
    .replace(/^(\p{L}+) [+&] (\p{L}+)$/u, "$1 and $2")
    .replace(/^(?:from )?(\p{L}+)(?: to | ?[-–] ?| and )(\p{L}+) ((?:next|this) week)$/iu, "$1 $3 to $2 $3")
    .replace(
      /(?<=\d(?:st|nd|rd|th)?) ?[-–] ?(?=\d\d?(?:st|nd|rd|th)? \p{L})|(?<=\p{L}) ?[-–] ?(?=\d|\p{L}{3}(?:\p{L}*day)?$)/u,
      " to ",
    );
  return resolveDays(
    calendar,
    spaced
      .replace(/^(?:un)?'?till? /i, "until ")
      .replace(/\b(?:thru|through)\b/i, "to")
      .replace(/^(?:all(?: of)?|(?:for )?the (?:whole|rest) of) /i, ""),
    "near",
  );
}

export const areDays = (calendar: Calendar, typed: string) => makesSense(() => readDays(calendar, typed));

/** "9/27-10/1" can only have its months first, whatever the project's order is. */
function inDigits({ scope }: Calendar, [a, b, c, d]: string[]): string {
  const [first, second] = scope.project.dateOrder === "dmy" ? [b, d] : [a, c];
  return Number(first) > 12 || Number(second) > 12 ? `${b}/${a} to ${d}/${c}` : `${a}/${b} to ${c}/${d}`;
}

const LENGTH = `(?:${COUNT}|\\d\\d?|an?|a couple of) (?:day|week|month)s?|a fortnight`;

/** One run of words, or a first day and, anywhere else, a length, a last day or the day of return. */
function takePeriod(slots: Slots): string | undefined {
  const isDays = (words: string) => !/^\d+$/.test(words) && areDays(slots.situation, words);
  const back = slots.takeRun(
    isDays,
    "(?:back|return(?:s|ing)?)(?: (?:in the office|at work|at my desk|in))?(?: on)?",
  );
  // With a day of return, the "last day" is the last one at work.
  const last = slots.takeRun(isDays, "last day(?: off| away| in)?(?: is|:)?|end(?:s|ing)");
  const [length] = slots.take(`(?<!in |next )(${LENGTH})(?! (?:ago|before|after))`)?.groups ?? [];
  const first = slots.takeRun(isDays);
  const from = first?.replace(/^(?:from|on|for|starting) /i, "") ?? "today";
  if (back && last && !first) return `1 day after ${last} to 1 day before ${back}`;
  if (first && /\b(?:to|until|till|through|thru)\b|\d ?[-–]/i.test(first)) return first;
  if (back || last) return `${from} to ${back ? `1 day before ${back}` : last?.replace(/^on /i, "")}`;
  if (length && !/week$/i.test(from)) return `${timeWords(length)} from ${from}`;
  const until = first && slots.takeRun(isDays, "to|until|till|til|through(?: to)?");
  return until ? `${from} to ${until}` : first;
}

const TELLS =
  /^(?:'s| is| has| had| was| just| already)* (?:\w+ed(?! to\b| up\b| in\b)|told|said|says|tells|thinks|reckons|knows|aware|let \w+ know|rang|(?:ok|fine) with)\b/;
const TOLD = /\b(?:according to|per|told|heard (?:it |that )?from|agreed with|cleared (?:it )?with|says) $/;

/** Whoever only brought the news, or has had it, is no cover. */
function onlyKnows(slots: Slots, one: Taken): boolean {
  return TELLS.test(slots.plain.slice(one.end)) || TOLD.test(slots.before(one));
}

/** Who is away, unless it is the asker, and who covers. `another` is a third person. */
function partsOf(slots: Slots, people: Taken[]) {
  const after = ({ end }: Taken) => slots.plain.slice(end);
  const isTagged = (one: Taken) => slots.tagged("person").some((span) => overlap(span, one));
  const isSaidToBeAway = (one: Taken) =>
    new RegExp(`^(?:'s| is| will be| has| takes| makes)?(?: (?:on|in|going on|taking))? (?:${AWAY})\\b`).test(
      after(one),
    ) || /\b(?:for|replaces?|replacing|covers|(?:will|to|can) cover|covering) $/.test(slots.before(one));
  const isSaidToCover = (one: Taken) =>
    new RegExp(
      `^(?:'s| is| will| can| to)?(?: going to)?(?: be)? (?:${STANDING_IN}|${LOOKING_AFTER})\\b`,
    ).test(after(one));
  const iCover = slots.says(
    `(?:i|i'?m|i'?ll)(?: am| will| can)?(?: be)? (?:${STANDING_IN}|${LOOKING_AFTER}|take)`,
  );
  const standIn = people.find(isSaidToCover);
  const who =
    people.find((one) => one !== standIn && isSaidToBeAway(one)) ??
    (slots.says("i|im|me|my") && !iCover
      ? undefined
      : people.find((one) => one !== standIn && isTagged(one))) ??
    (standIn || iCover ? people.find((one) => one.text !== standIn?.text) : undefined);
  const [named, another] = new Set(people.map(({ text }) => text).filter((name) => name !== who?.text));
  const isSentToMe = slots.says("(?:to|with|ask|contact|ping) me");
  const cover = named ?? (who && (iCover || isSentToMe) ? "me" : undefined);
  return { who, cover, another };
}

export const leaving = defineGist({
  cue: `${AWAY}|${STANDING_IN}|cover(?:s|ing)|(?<=to |will )cover|(?<=i'?m |i am |i'?ll be |i will be )(?:in|at)|look(?:s|ing)? after(?= (?:my|his|her) )|replac(?:e|es|ing)(?= (?:me|him|her)\\b)`,
  kinds: ["away"],
  known:
    "taking|while|during|things|stuff|anything|mine|notices|reminders|notifications|work|inclusive|starts?|starting",
  spare: Number.POSITIVE_INFINITY,
  mood: "any",
  read(slots) {
    if (
      (slots.isQuestion && !slots.isExpected) ||
      slots.says("if(?! (?:you|any))|might|may be|risk|cancel\\w*|no cover|nobody|no one")
    )
      return undefined;
    // "Hand her open issues to Sam" gives them a new owner, whatever the reason.
    if (slots.says(HANDING_OVER)) return undefined;
    // "The server is off until Friday".
    if (/^(?:the|our) .*\b(?:is|are|will be) /.test(slots.before(slots.cue)) && slots.isCued)
      return undefined;
    const days = takePeriod(slots);
    const people = slots.takePeople();
    const { who, cover, another } = partsOf(slots, people);
    // "Sam covers the demo on Friday" has nobody who is away.
    const isOwn =
      (slots.isExpected && (slots.isCued || slots.says(`i|im|me|my|${COVERING}`))) ||
      (slots.says(AWAY)
        ? slots.says("i|im|me|my|mine") || /^(?:\w+ )?$/.test(slots.before(slots.cue))
        : slots.says(STANDING_IN) || slots.says("i'?m|i am|i'?ll be|i will be"));
    // After "I'm off on Friday," a name is the cover's, whatever is said of them.
    const isAfterwards = (one: Taken) =>
      one.start - slots.before(one).length > slots.cue.end &&
      !/\b(?:with|too|also|tell|told) $/.test(slots.before(one)) &&
      !slots.says("too|also|as well");
    const isBystander = people.some((one) => one.text === cover && onlyKnows(slots, one));
    const isCovered =
      slots.says(COVERING) ||
      (!isBystander && (slots.isExpected || (slots.says(AWAY) && people.some(isAfterwards))));
    if (!days || another || !(who || isOwn)) return undefined;
    slots.takeAll(`${AWAY}|${COVERING}`);
    if (cover) return isCovered ? { who: who?.text, days, cover } : undefined;
    return !who && slots.says("i|im|ooo|leave|holiday|vacation") && slots.leftOver === 0
      ? { days }
      : undefined;
  },
});

export const returning = defineGist({
  cue: "(?:cancel|end|stop|remove|clear|drop|scrap|lift) (?:my|the|his|her) (?:cover|absence|leave|holiday|ooo)|(?:returned|resumed) (?:to work|work|duty|from (?:leave|holidays?|vacation))|(?:no (?:longer )?|does ?n'?t |don'?t )needs? (?:of |for |to )?(?:a |any |the )?cover|(?:came|come) back(?= early| today| this morning|$)|(?<=i'?m |i am )back(?=[,.!]|\\s*$)|back (?:early|from (?:my )?(?:leave|holidays?|vacation)|(?:at|in|to) (?:work|my desk|the office))",
  kinds: ["back"],
  known: "early|more|anymore|cover\\w*|stop|end|cancel|sending|things|desk|holiday|leave|trip|work|no|longer",
  mood: "tells",
  read(slots) {
    const isTheCover = ({ end }: Taken) => /^ (?:does ?n'?t|no longer) need/.test(slots.plain.slice(end));
    const [who, another] = slots.says("my|i|im|me")
      ? []
      : slots.takePeople().filter((one) => !isTheCover(one));
    // "Back from leave on Monday" has not happened yet.
    const isLater = slots.says("will|ll|tomorrow|next|on (?!leave)\\w+(?<=day|\\d|the)");
    const isBack =
      slots.isCued || slots.says("back|returned|after all|no longer|cancell?\\w*|again|resum\\w+");
    return isBack && !another && !isLater && slots.leftOver <= 1
      ? { who: who?.text, isGuess: !slots.isCued || undefined }
      : undefined;
  },
});

export const askingWhoIsAway = defineGist({
  cue: `(?:who|whos|anyone|anybody|which)(?= ?.{0,40}\\b(?:${AWAY}|${STANDING_IN}|${LOOKING_AFTER})\\b)|absences|cover arrangements|(?:what|any) cover|(?:is|when is|when's)(?= \\S+ (?:back|around|in(?= (?:this|next|today|tomorrow|on))|${AWAY})\\b)`,
  kinds: ["who_is_away"],
  mood: "asks",
  read(slots) {
    const isOfPeople =
      slots.takePeople().length > 0 ||
      slots.says("whos?|(?:any|every|some)(?:one|body)|people|team|cover\\w*");
    const isAboutAbsence =
      slots.takeAll(`${AWAY}|${STANDING_IN}`).length > 0 || (slots.isExpected && isOfPeople);
    // The network takes "are we still on for Friday?" for this too.
    if (!isAboutAbsence && !slots.isCued) return undefined;
    if (isAboutAbsence) slots.takeAll(`${LOOKING_AFTER}|while|during`);
    const known =
      "today|tomorrow|moment|present|week|month|days|next|soon|currently|coming|up|who|whom|what|when|covering|covers|back|around|place|team|people|colleagues|members|else|going|he|she|his|her|things|stuff|work|show|tell|know";
    return slots.isPlain(known) ? {} : undefined;
  },
});
