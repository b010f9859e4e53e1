// The words that ask for a new item and state its type: "Risk (Tess):", "AI:", "please log an issue that".

import { fold } from "../../base/text.ts";
import { STEP_TYPE, TYPES } from "../../register/items/record-types.ts";
import { REF_PATTERN, refsIn } from "../../register/items/refs.ts";
import { type ItemType, WORKFLOW } from "../../register/items/workflow.ts";
import { asksToShare, isAside } from "../sharing.ts";
import { numbersIn } from "../vocabulary.ts";
import { mendSlip, plainForm } from "../words.ts";
import { anyOf, PLURAL, RAISING_VERBS, SINGULAR, THE_LOG } from "./asking-to-log.ts";
import type { Given } from "./phrases.ts";
import { peopleNamed } from "./roster.ts";
import { createRuns, merged } from "./runs.ts";
import { dayFrom, priorityFrom, type Setting } from "./values.ts";
import { startsWithVerb } from "./verbs.ts";

export interface Opening {
  /** Where the item's own words start. */
  end: number;
  /** Its `type` is absent for "log this:". */
  given: Given;
  /** It announces several items, and perhaps how many. */
  several?: { count?: number };
}

/** Labels that minutes use. Each counts only before a colon or a dash. */
const LABELS = new Map(
  Object.entries<ItemType>({
    ...{ ai: "action", ap: "action", "action point": "action", "next step": "action", "follow up": "action" },
    ...{ "to-do": "action", "follow-up": "action", resolved: "decision", resolution: "decision" },
    ...{ agreed: "decision", decided: "decision", consensus: "decision", "decision made": "decision" },
    ...{ blocker: "issue", problem: "issue", bug: "issue", concern: "risk", q: "question" },
    ...{ "open question": "question", assumed: "assumption", assuming: "assumption" },
  }),
);

const TYPE = anyOf([...SINGULAR.keys(), ...PLURAL.keys()]);

const GREETING = `(?:hi|hiya|hello|hey|(?:good )?(?:morning|afternoon|evening))(?: there| all| team| bot)?|ok|okay|um+|erm?|uh|yeah|so|also|and|oh|right|well|fyi|btw|sorry|actually|no(?=,)|quick one|one more(?: thing)?|heads up`;
const POLITE = `please(?: to)?|pls|plz|kindly|just|go ahead and|(?:can|could|would|will) (?:you|u|we)|(?:may|can|could) i|(?:i|we)(?:'d| would| should) like (?:you )?to|(?:i |we )?(?:want|wish|need|have) to|let'?s|we should|probably|better`;
const COURTESY = `(?:(?:${GREETING})[,.!:-]* |(?:${POLITE}),? ){0,6}`;
const COUNT = "(?<count>\\d\\d?|two|three|four|five|six|a few|some|several|a couple of|these|the following)";
const SORT =
  "(?<sort>(?:(?:new|more|open|proposed|formal|separate|quick|potential|possible|working|shared|internal|external|private|client[ -]visible|low|medium|high|critical|urgent|minor|major|p[0-4])(?:[ -]priority)?,? ){0,3})";
const WORD_END = String.raw`(?![\p{L}\p{N}']|-\p{L}| ?[#-]?\d+\b(?![:)] ))`;
const THIS = "(?: (?:this|it|that|these|the following)(?: one)?)?(?: down| up)?";
const NOUN = `(?:(?<article>an?|another|one(?: more)?|the following|the) |${COUNT} )?${SORT}(?<type>${TYPE})${WORD_END}`;

const REQUEST = new RegExp(
  `^${COURTESY}(?<verb>${RAISING_VERBS}|report|give me|make(?=(?: for me| please)? (?:(?:an )?action|the action to|an? (?:new )?(?:risk|issue|task)))|have(?= an? (?:risk|issue|action) (?:for|about|that) ))(?: for me| please)?(?:${THIS}(?: in| ${THE_LOG})?,? as|(?: down| up)?(?: ${THE_LOG})?):? ${NOUN}(?: ${THE_LOG}| in(?= (?:about|for|that|on) |:))?`,
  "iu",
);
/** "Here's one I'd like logged as a question:" */
const PASSIVE = new RegExp(
  `^(?:(?!not |never |was |been |already )[\\p{L}']+,? ){1,8}(?<verb>(?:logg|rais|record|track|add|captur)(?:ed|ing)) as ${NOUN}(?= ?:)`,
  "iu",
);
const UNTYPED = new RegExp(
  `^${COURTESY}(?:(?:log|raise|record|track|capture)${THIS}(?: ${THE_LOG})?|(?:${RAISING_VERBS})${THIS} ${THE_LOG}|(?:add|note|flag) (?:this|the following)|(?:one |something )?for the (?:\\w+ )?(?:log|register))(?:,? please| for me)?(?: ?[:,]| -+| that(?! (?:as|and|for|with|please|against|under|one|too)\\b))\\s+`,
  "iu",
);
/** "Report a broken build" tells of it. "Report a breach to the regulator" is a task. */
const REPORTS_FAULT = new RegExp(`^${COURTESY}report (?=an? )(?!.* (?:to|by) )`, "iu");
/** "We'd like to add gift vouchers to the scope" asks for a change. */
const CHANGES_SCOPE =
  /^(?:we|i)(?:'d like| would like| want) to (?=(?:add|include|bring|remove|drop|take) (?!(?:it|this|that) (?:to|in|into|from|out) )[^.,;:]{1,80} (?:to|in|into|from|out of) (?:the )?(?:project(?:'s)? )?scope(?:[,.!]|$| please| for ))/i;
/** "Ask Tom: who pays?", "I'd like to ask when it opens". */
const PUTS_QUESTION = new RegExp(
  `^${COURTESY}(?:(?:i want )?ask (?:to )?(\\S+(?: \\p{Lu}\\S+)?): (?=[^?]{1,300}\\?)|(?:(?<=(?:like|wish|want|need) to )|(?=ask (?!me |us )\\S+ wh))(?:ask|enquire|inquire|find out(?: from)?|(?:check|confirm) with)(?: (\\S+))?? (?=(?:wh(?:en|ether|at|o|ich|ere|y)|how|if) (?!.*\\b(?:${anyOf(PLURAL.keys())}|items|overdue)\\b)))`,
  "iu",
);
/** "Need Tom to tell us by Friday whether it fits". With no day, "let us know if" only sets a condition. */
const NEEDS_ANSWER = new RegExp(
  `^${COURTESY}(?:(?:i|we) )?(?:need|want|can|could) (\\S+(?: \\S+)??)(?: to| please)? (?:tell (?:us|me)|let (?:us|me) know|confirm(?= b)|clarify)(?: (?:by|before) (.{3,30}?) (?=wh|how |if )| (?=wh|how ))(?=(?:wh(?:ether|at|o|ich|ere|y)|how|if) )`,
  "iu",
);
/** "Remind me tomorrow at 9 to ring the bank". To look at something again is a review. */
export const REMINDING = new RegExp(
  `^${COURTESY}remind me (?:(?:on )?(.{3,30}?)(?: at \\d\\d?(?:[:.]\\d\\d)? ?(?:[ap]m)?| morning| afternoon)? )??to (?!(?:look|review|revisit|check|come back|reassess)\\b)`,
  "iu",
);
const NAMING = new RegExp(
  `^${COURTESY}(?:(?:i|we)(?:'ve| have)?(?: got)? |here'?s |got |(?:i )?(?:found|spotted) )?${NOUN}`,
  "iu",
);
const LABEL = new RegExp(`^#?(?<type>${anyOf(LABELS.keys())})(?: ?#?\\d\\d?)?${WORD_END}`, "iu");
/** Bullets, numbers and emphasis that a label may stand behind. */
const MARKS = /^(?:[\s*_>•#[-]|\d{1,3}[.)] )*/;
const CLOSER = /^[*_\]]*(?: ?[:,.!?](?:[*_]+(?=\s))?(?:\s+|$)|:(?!\/)| ?-+> ?| -+ | [/|] | ?= ?|\n\s*)/;
const LEADS_ON = /^ (?:that|to|called|titled|named|saying|about|for|on|re|around|of|asking|please|pls)\b:? /i;
/** One more clause before the colon, as in "log these risks and share them:". */
const JOINED = /^,? and ((?:(?! (?:and|but|then|so) )[\p{L} '-])+):\s*/iu;
const ON_AN_ITEM = new RegExp(`^ (?:on|for|under) (?:${REF_PATTERN})(?= \\p{L})`, "iu");
const LONGEST_QUALIFIER = 80;

/** Undefined unless the text starts by asking for a new item. */
export function readOpening(setting: Setting, text: string): Opening | undefined {
  const plain = plainForm(text.slice(0, 400));
  const start = MARKS.exec(plain)?.[0].length ?? 0;
  const direct = openingAt(setting, plain, start);
  if (direct) return direct;
  const mended = withSlipMended(setting, plain, start);
  if (mended) return mended;
  // "Yuki, 30 Apr, low, new issue: …"
  for (const { index, 0: pause } of plain.slice(0, LONGEST_QUALIFIER).matchAll(/[,:] | - /g)) {
    const later = openingAt(setting, plain, index + pause.length);
    const run = later && createRuns({ ...setting, type: later.given.type }, plain).between(start, index);
    if (later && run)
      return { ...later, given: merged([...run.phrases.map(({ given }) => given), later.given]) };
  }
  return undefined;
}

/** "New isue" and "add qustion". */
function withSlipMended(setting: Setting, plain: string, start: number): Opening | undefined {
  for (const { index, 0: typed } of [...plain.matchAll(/\p{L}+/gu)].slice(0, 5)) {
    const meant = mendSlip(fold(typed), [...TYPES, "proposed"]);
    const isSlip = meant !== fold(typed) && !/(?:ent|ive|ing)$/.test(typed);
    const opening =
      isSlip && openingAt(setting, plain.slice(0, index) + meant + plain.slice(index + typed.length), start);
    if (opening && !opening.several && opening.end > index && !typed.endsWith("s"))
      return { ...opening, end: opening.end + typed.length - meant.length };
  }
  return undefined;
}

function openingAt(setting: Setting, plain: string, start: number): Opening | undefined {
  const rest = plain.slice(start);
  const match = REQUEST.exec(rest) ?? PASSIVE.exec(rest) ?? NAMING.exec(rest) ?? LABEL.exec(rest);
  if (!match?.groups) {
    const [reporting] = REPORTS_FAULT.exec(rest) ?? [];
    if (reporting) return { end: start + reporting.length, given: { type: "issue", asked: true } };
    const [wishing] = (refsIn(rest).length === 0 && CHANGES_SCOPE.exec(rest)) || [];
    if (wishing) return { end: start + wishing.length, given: { type: "change", asked: true } };
    const [asking, first, name = first] = PUTS_QUESTION.exec(rest) ?? [];
    const [assignee, ...namesakes] = peopleNamed(setting, name ?? "");
    if (asking && (assignee || !name) && namesakes.length === 0 && (first || refsIn(rest).length === 0))
      return {
        end: start + asking.length,
        given: { type: "question", asked: true, ...(assignee && { assignee }) },
      };
    const needed = answerNeeded(setting, rest) ?? ownTask(setting, rest);
    if (needed) return { ...needed, end: start + needed.end };
    const [untyped] = UNTYPED.exec(rest) ?? [];
    if (!untyped) return undefined;
    return (
      openingAt(setting, plain, start + untyped.length) ?? {
        end: start + untyped.length,
        given: { asked: true },
      }
    );
  }

  const { verb, article, count, sort = "", type: typed = "" } = match.groups;
  const word = fold(typed);
  const isOnlyFeared = /potential|possible/i.test(sort) && word === "problem";
  const type = isOnlyFeared ? "risk" : (SINGULAR.get(word) ?? PLURAL.get(word) ?? LABELS.get(word));
  const isPlural = !SINGULAR.has(word) && PLURAL.has(word);
  const isAnnounced = !!verb || /\b(?:new|more)\b/i.test(sort) || /another|one more/i.test(article ?? "");
  // "Open risks" and "high priority issues" ask for a list, and "the risk" is one that exists.
  if (
    (isPlural && /^give/i.test(verb ?? "")) ||
    (isPlural && !count && (/^(?:open|report)$/i.test(verb ?? "") || (!isAnnounced && sort)))
  )
    return undefined;
  if (/^give/i.test(verb ?? "") && type !== "action") return undefined;
  if (!type || (!verb && article?.toLowerCase() === "the") || /^quick /i.test(sort)) return undefined;

  // "Change to R-4: due Friday" is a change to that risk.
  if (word === "change" && !verb && !/^ ?:/.test(rest.slice(match[0].length))) return undefined;
  const isLoose =
    (isAnnounced || /^\d$/.test(count ?? "")) &&
    !(isPlural && !count) &&
    (article?.toLowerCase() !== "the" || (type === STEP_TYPE && rest.startsWith(" to ", match[0].length)));
  const after = afterNoun(
    { ...setting, type },
    plain,
    start + match[0].length,
    isLoose,
    LABELS.has(word) || (isPlural && !(count && rest.startsWith(". ", match[0].length))),
  );
  if (!after) return undefined;
  const given = merged([{ type, asked: true }, sortOf(type, sort), after.given]);
  return { end: after.end, given, several: isPlural ? { count: numbersIn(count ?? "")[0] } : undefined };
}

function answerNeeded(setting: Setting, words: string): Opening | undefined {
  const [needing, name = "", day] = NEEDS_ANSWER.exec(words) ?? [];
  const [assignee, namesake] = needing && !/^(?:you|u|i|we)$/i.test(name) ? peopleNamed(setting, name) : [];
  const due = day && dayFrom(setting, day);
  if (!needing || !assignee || namesake || (day && !due) || refsIn(words).length > 0) return undefined;
  return { end: needing.length, given: { type: "question", asked: true, assignee, ...(due && { due }) } };
}

function ownTask(setting: Setting, words: string): Opening | undefined {
  const [reminding, day] = REMINDING.exec(words) ?? [];
  const due = day && dayFrom(setting, day);
  if (!reminding || (day && !due) || refsIn(words).length > 0) return undefined;
  return { end: reminding.length, given: { type: STEP_TYPE, asked: true, ...(due && { due }) } };
}

/** What "a new high priority" or "proposed" says of the item. */
function sortOf(type: ItemType, sort: string): Given {
  const words = fold(sort).split(/[ ,-]+/);
  const priority = words.map(priorityFrom).find(Boolean);
  const { open, loggedFinished } = WORKFLOW[type];
  const isShared = words.includes("shared") || words.includes("visible");
  return {
    ...(priority && { priority }),
    ...(loggedFinished && (words.includes("proposed") || words.includes("open")) && { status: open[0] }),
    ...(isShared && { visibility: "shared" }),
  };
}

/**
 * What stands between the type's word and the item's: phrases such as "for Tess", and then a colon or the like.
 * An opening that `isLoose` needs no colon, and one that `isTerse` needs a colon or a dash and no other mark.
 */
function afterNoun(setting: Setting, plain: string, at: number, isLoose: boolean, isTerse: boolean) {
  const [joined, clause = ""] = JOINED.exec(plain.slice(at)) ?? [];
  const visibility = isAside(clause) ? "internal" : asksToShare(clause) && "shared";
  if (joined && visibility) return { end: at + joined.length, given: { visibility } satisfies Given };
  const runs = createRuns(setting, plain);
  const near = plain.slice(at, at + LONGEST_QUALIFIER).split("\n")[0] ?? "";
  const stops = [...near.matchAll(/[*_\]]*[:,.?]| -+| [/|] |-+>| ?=| (?:that|to|called|titled)\b|$/g)].map(
    ({ index }) => at + index,
  );
  // A colon is the surest end, so the first that works is taken, before any comma.
  const isColon = (stop: number) => /^[*_\]]* ?:/.test(plain.slice(stop));
  for (const stop of [...stops.filter(isColon), ...stops.reverse()]) {
    const run = runs.between(at, stop);
    const isBare = !/[\p{L}\p{N}]/u.test(plain.slice(at, stop));
    // Nobody puts a question to themselves, so "for me" is a courtesy there.
    const whom = `every(?:one|body)|all|you|us|the (?:log|list|register|pile)${setting.type === "question" ? "|me" : ""}`;
    const forAll = new RegExp(`^ for (?:${whom})$`, "i").test(plain.slice(at, stop));
    if (!(isBare || forAll || run?.phrases.length)) continue;
    const next = plain.slice(stop);
    const isTask =
      setting.type === STEP_TYPE && next.startsWith(" to ") && run?.phrases.some(({ given }) => given.owner);
    const leadsOn = isLoose || isTask || /^ that /i.test(next);
    const closer = CLOSER.exec(next)?.[0] ?? (leadsOn ? LEADS_ON.exec(next)?.[0] : undefined);
    // "Risk, not issue" corrects a card.
    if (/^, not\b/i.test(next)) return undefined;
    if (closer === undefined || (isTerse && !isLoose && !/[:\n-]/.test(closer))) continue;
    const called = /^call it /i.exec(next.slice(closer.length))?.[0] ?? "";
    return {
      end: stop + closer.length + called.length,
      given: forAll ? {} : merged(run?.phrases.map(({ given }) => given) ?? []),
    };
  }
  // In "action for Tess print the posters", the task's verb ends the opening.
  const [doer = "", name = ""] = /^ for (\S+) /i.exec(plain.slice(at)) ?? [];
  const [owner, ...namesakes] = setting.type === STEP_TYPE ? peopleNamed(setting, name) : [];
  if (owner && namesakes.length === 0 && startsWithVerb(plain.slice(at + doer.length)))
    return { end: at + doer.length, given: { owner } };
  // Words before a colon that no phrase reads are left for the network to look at.
  if (!isLoose || /^ (?!that\b)[^:.!?]{1,40}: /.test(plain.slice(at))) return undefined;
  const [parent] = ON_AN_ITEM.exec(plain.slice(at)) ?? [];
  const linked = parent && setting.type === STEP_TYPE && runs.between(at, at + parent.length);
  if (linked) return { end: at + parent.length, given: merged(linked.phrases.map(({ given }) => given)) };
  // A capital after the type's word starts the item's own words: "add an action To do the wiring".
  const leadsOn = LEADS_ON.exec(plain.slice(at))?.[0] ?? "";
  return { end: at + (/\p{Lu}/u.test(leadsOn) ? 0 : leadsOn.length), given: {} };
}
