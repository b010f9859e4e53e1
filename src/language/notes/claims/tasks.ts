// The tasks in a sentence. Each has someone who does it, a word that binds them, and a verb.
import type { Roster } from "../../entries/roster.ts";
import { nameAtStart } from "../../entries/subject.ts";
import { startsTask, startsWithVerb } from "../../entries/verbs.ts";
import { wordCount } from "../../sentences.ts";
import { pointsBack } from "../titles.ts";
import { topicWords } from "../topics.ts";
import { type Doer, doerOf, startsClause, teammateEnding, teammateStarting } from "./doers.ts";
import { type Claim, type Sign, signsOf } from "./weights.ts";

const BE = "(?:'m|'re|'s|am|is|are)(?: (?:also|now|currently|still|just))?";
/** "We agreed to" is a decision, so this binds only a person. */
const UNDERTAKES =
  "(?:ha(?:s|ve) )?(?:agree[sd]?|offer(?:s|ed)|promised|volunteer(?:s|ed|ing)?|committed|signed up|undertook) to";
const ANYONE = "(?:(?:(?:one|any|either) of )?you|u|someone|somebody|anyone|anybody)";
const LINKS: [Sign, string][] = [
  [
    "request",
    `(?:can|could|would|will) ${ANYONE}(?: (?:like|be able|be willing) to| mind)?|(?:do|does) ${ANYONE} (?:want|have time) to(?: volunteer to)?|are you (?:able|happy|ok) to|(?<=^|: )who (?:can|will|wants to)|I(?: want| need|'d like) you to|please|pls|(?:remember|don't forget) to`,
  ],
  [
    "promise",
    `'ll|will|shall|(?:${BE} )?(?:going to|gonna)|${UNDERTAKES}|(?:was|were|is|are|ha(?:s|ve) been) (?:asked|tasked|assigned|directed|instructed|requested) (?:to|with)|(?:took|takes?|has) (?:an|the) action(?: items?)? to|(?:is|are) to`,
  ],
  ["duty", "needs? to|(?:is|be) necessary to|ha(?:s|ve) to|must|(?:had|'d) better"],
  [
    "plan",
    `(?:${BE} )?(?:plan(?:s|ning)?|intends?|aim(?:s|ing)?|hop(?:es?|ing)|happy|willing) to|(?<=\\b(?:s?he|they) )would(?! (?:need|have) to)`,
  ],
  ["advice", "should|ought to|let'?s"],
  ["offer", "can|could"],
  ["wish", "(?:'d|would) like to|wants? to|would be (?:good|nice|helpful|great|useful) to"],
  ["underWay", String.raw`${BE}(?= \w+ing\b)`],
  ["promise", "to"],
];
const ADVERBS = String.raw`(?:(?:also|just|then|now|still|first|soon|all|each|both|please|maybe|perhaps|\w{4,}ly|(?:try|plan|aim|need|have|continue) to|(?:try|go|go ahead|go back) and|do is(?: to)?|um|uh),? ){0,4}`;
const LINK = new RegExp(
  String.raw`(?:(?<![\w'])|(?='))(?:${LINKS.map(([, words]) => `(${words})`).join("|")}),? ${ADVERBS}`,
  "gi",
);
const UNDERTAKING = new RegExp(`^${UNDERTAKES}`, "i");

/** What is done within the conversation itself. */
const TALKING =
  /^(?:share (?:my|the|your) screen|start(?! \w+ing| to | work)|kick|move (?:on|back)|hand (?:it )?over|turn (?:it )?(?:over|to)|(?:tell|give|walk|take|show) (?:you|us|me)|talk(?! to (?!us|you)| with)|sign (?:off|back|on|out)|get (?:going|some|lunch|coffee)|take (?:notes|that as)|fill (?:us|me) in|jump|wrap|end|run through|introduce|explain|confirm (?:that|this)|discuss (?:it|that|this)|read (?:it|that|this|out|through these)|open (?:it|up|the (?:meeting|floor))|ask (?:you|a question|my)|add (?:that|to that|one)\W*$|get (?:back to (?:that|this|it)|to|started|into|there)|make (?:a|one|the|some) (?:point|comment)|put it (?:this|that)|try it|do my best|let (?:me|us) know|keep (?:you|it|that|in)|note|leave|drop off|join|attend|(?:call|close) (?:the|this|it a) (?:meeting|day)|look at (?:the next|this|that)|take (?:a|the|your|some) (?:questions?|next|break|minute))\b/i;
/** Work that is done away from the meeting, and then is finished. */
const ERRAND =
  /^(?:send|e-?mail|mail|message|circulate|forward|share|write|draft|prepare|document|file|open an?|raise|create|schedule|book|arrange|organi[sz]e|coordinate|set ?up|follow[ -]?up|reach out|contact|chase|ping|ring|phone|ask|invite|remind|announce|report back|(?:talk|speak|meet) (?:to|with)(?! us| you)|check|confirm|look (?:into|at)|investigate|research|(?:find|figure) out|review|update|fix|finish|finali[sz]e|test|post|publish|upload|submit|order|buy|pay|let \S+ know|merge|release|compile|put together|work (?:on|out)|get (?:back to|in touch)|take (?:a look|an action)|have a look)\b/i;
const DEADLINE =
  /\b(?:by|before|on|this|next|until|after the)(?: (?:the|our|next))* (?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|week(?:end)?|month|meeting|call|sprint|morning|afternoon|evening|end|eo[dw])\b|\b(?:today|tonight|tomorrow|asap)\b|\b(?:by|before|due) (?:the )?(?:\d{1,2}(?:st|nd|rd|th|[/ ]\w)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* \d)/i;
const SUPPOSING =
  /\b(?:if|unless|whether|suppose|maybe|perhaps|might|don't (?:think|know)|not sure|who\s*$|(?:what|how|which|whatever) (?:\S+ ){1,2}$)/i;
/** As likely the name of a topic: "Test plan", "Release 2". */
const ALSO_A_NOUN =
  /^(?:review|update|test|document|post|schedule|release|order|research|file|mail|message|draft|check|merge|book|fix|pay|phone|contact) (?!the |an? |with |that |our )/;
const POINTS_BACK =
  /^take (?:the|an|that) action|^\S+(?: (?:up|out|on|into|at|with))?(?: (?:it|this|that|so|one|them|those))?(?: \w{1,5})?\W*$/i;
/** In "She wants a demo, I'll set it up", the sentence itself says what "it" is. */
const WANTED =
  /(?<!n't |not )\b(?:wants?|needs?|would like|asked for) (?:an?|the|some) [^,;.]{3,80}(?:[,;]| -| and| so) (?:so |and )?\S+ ?$/;
const PARTICIPLES: Record<string, string> = {
  ...{ sent: "send", written: "write", made: "make", done: "do", put: "put", set: "set", built: "build" },
  ...{ bought: "buy", paid: "pay", held: "hold", taken: "take", brought: "bring", given: "give" },
};

/** The words with their verb as a dictionary has it. Undefined if no task starts them. */
function asOrder(words: string): { order: string; isPassive: boolean } | undefined {
  const [, be, verb = "", rest = ""] =
    /^(be (?:\w+ly )?)?(\p{Ll}[\p{Ll}-]*)(?![\p{L}'])(.*)/su.exec(words) ?? [];
  const isPassive = !!be && !verb.endsWith("ing");
  if (!be && !/.{3}ing$/.test(verb))
    return verb && startsTask(words) ? { order: words, isPassive } : undefined;
  const stem = Object.hasOwn(PARTICIPLES, verb) ? PARTICIPLES[verb] : /^(.+?)(?:ing|ed)$/.exec(verb)?.[1];
  const known = stem && [stem, `${stem}e`, stem.slice(0, -1), stem.replace(/i$/, "y")].find(startsWithVerb);
  return known || (isPassive && stem) ? { order: (known || stem) + rest, isPassive } : undefined;
}

function signsOfDeed(order: string, sentence: string): Sign[] {
  const errand = ERRAND.test(order);
  return signsOf({
    errand,
    deed: !errand && startsWithVerb(order),
    talking: TALKING.test(order),
    deadline: DEADLINE.test(sentence),
  });
}

/** `sentence` is in its plain form. */
export function tasksIn(roster: Roster, sentence: string): Claim[] {
  const linked = [...sentence.matchAll(LINK)].flatMap((match) => linkedTask(roster, sentence, match) ?? []);
  return [...linked, ...orderIn(roster, sentence), ...handedOut(roster, sentence)];
}

function linkedTask(roster: Roster, sentence: string, match: RegExpExecArray): Claim | undefined {
  const at = match.slice(1).findIndex(Boolean);
  const [link] = LINKS[at] ?? [];
  const start = match.index + match[0].length;
  const before = sentence.slice(0, match.index);
  const { order, isPassive } = asOrder(sentence.slice(start)) ?? {};
  if (!link || !order) return undefined;
  const isRequest = link === "request";
  const addressed = isRequest ? addressedLast(roster, sentence) : undefined;
  const doer = addressed ?? (isRequest ? askedOf(roster, before) : doerOf(roster, before));
  const isPerson = ["teammate", "speaker", "stranger", "they"].includes(doer.sign);
  const isBareTo = at === LINKS.length - 1;
  if (
    (doer.sign === "thing" && !isPassive && !/^(?:would be|is nec|be nec)/i.test(match[0])) ||
    (UNDERTAKING.test(match[0]) && !isPerson) ||
    (isBareTo &&
      (isPassive
        ? /\b(?:ha[ds]|is|are|was|were|not)\b|n't\b/.test(before.slice(-60))
        : !takesBareTo(doer, order))) ||
    (/^(?:is|are) to/.test(match[0]) && doer.sign === "unsaid") ||
    (/^let/i.test(match[0]) && !startsClause(before))
  )
    return undefined;
  // "Remember to" and "don't forget to" are requests only at a clause's start.
  if (/^(?:remember|don't)/i.test(match[0]) && !startsClause(before)) return undefined;
  const who = isPassive ? "thing" : /^let/i.test(match[0]) ? "we" : doer.sign;
  const doubts = signsOf({
    supposed: isRequest
      ? !doer.name && /\b(?:if|when) (?:you|anyone|\w+ing)\b/i.test(sentence)
      : SUPPOSING.test(before),
    asked: !isRequest && /\?[^\w)]*$/.test(sentence.slice(-10)),
    vague: isPassive
      ? /^\W*(?:it|this|that|they)?\s*$/i.test(before)
      : POINTS_BACK.test(order) && !WANTED.test(before),
  });
  return {
    type: "action",
    signs: [who, link, ...signsOfDeed(order, sentence), ...doubts],
    // "The bylaws will be updated" and "I am writing it" need their first words.
    start: isPassive ? 0 : start + (sentence.startsWith("be ", start) ? 3 : 0),
    end: addressed?.lead.length,
    clause: isPassive || doer.sign === "they" ? undefined : clauseAfter(doer.lead, sentence.slice(start)),
    doer: isPassive ? undefined : doer.name,
    isBare: BINDING.includes(link) && !/^(?:thing|group|stranger|they)$/.test(who) && isOnly(doer, before),
  };
}

const BINDING: Sign[] = ["request", "promise", "duty", "plan", "advice"];

/** Whether some words name one doer, and hold no topic, condition or second person. */
function isOnly({ lead, name = "" }: Doer, words: string): boolean {
  const isSingle = !/\band\b|[&/+(]/.test(words) && topicWords(words).size <= topicWords(name).size;
  return isSingle && !LEADS_UP.test(lead);
}

const LEADS_UP = /\b(?:if|unless|when|once|after|before|until|not|no)\b|n't\b/i;
const NEWS_WORDS = 5;

/** In "Talked about the roof at length, Tom will ring the surveyor" the task stands without the news. */
function clauseAfter(lead: string, task: string): number | undefined {
  const isApart = /(?:[,;]| -+>?| =>) (?:so )?$/.test(lead) && wordCount(lead) >= NEWS_WORDS;
  const isAside = lead.lastIndexOf("(") > lead.lastIndexOf(")");
  return isApart && !isAside && !LEADS_UP.test(lead) && !pointsBack(task) && topicWords(task).size >= 3
    ? lead.length
    : undefined;
}

/** "Tom to ring them" and "we asked Tom to ring them" bind him. "Talk to Tom to find out" does not. */
function takesBareTo({ sign, lead }: Doer, order: string): boolean {
  const isFree = startsClause(lead) || /\b(?:asked|tasked|assigned|action) (?:the )?$/i.test(lead);
  const isObject =
    /\b(?:to|with|for|from|by|of|on|at|ask|ping|tell|remind|allow|help|get|want|like|need) $/i.test(lead);
  if (sign === "teammate") return isFree || (!isObject && startsWithVerb(order));
  return ["stranger", "group", "someone"].includes(sign) && isFree && startsWithVerb(order);
}

function askedOf(roster: Roster, before: string): Doer {
  const first = teammateStarting(roster, before);
  const doer = doerOf(roster, before);
  if (doer.sign === "teammate" || doer.sign === "group" || doer.name?.startsWith("@")) return doer;
  return first ? { sign: "teammate", name: first, lead: "" } : { sign: "someone", lead: before };
}

/** "Can you book the van, Tom?" */
function addressedLast(roster: Roster, sentence: string): Doer | undefined {
  const { name, lead = "" } = teammateEnding(roster, sentence.replace(/[?.! ]{1,9}$/, "")) ?? {};
  const pause = /, (?:please,? )?$/.exec(lead);
  return pause ? { sign: "teammate", name, lead: lead.slice(0, pause.index) } : undefined;
}

/** "The van is assigned to Tom", "Tom is responsible for the van". */
function handedOut(roster: Roster, sentence: string): Claim[] {
  const given = /\b(?:assigned|delegated|allocated) to:? /i.exec(sentence);
  const taken =
    / (?:(?:is|you are|are|will be) (?:responsible for|in charge of|taking on)|takes (?:on|care of)|volunteer(?:s|ed)\b(?! to))/.exec(
      sentence,
    );
  const doer = given
    ? teammateStarting(roster, sentence.slice(given.index + given[0].length))
    : taken && teammateEnding(roster, sentence.slice(0, taken.index))?.name;
  return doer && wordCount(sentence) > 3
    ? [{ type: "action", signs: ["teammate", "promise"], start: 0, doer }]
    : [];
}

/** A word with a particle or an article after it is as a rule a verb, unless it is of the few kinds that are not. */
const UNKNOWN_VERB =
  /^(?!(?:all|both|and|but|or|so|if|when|once|as|at|in|on|of|to|for|from|with|by|about|after|before|during|since|until|than|then|now|not|only|just|maybe|also|even|today|overall|is|are|be|has|had|have|can|could|should|would|will|did|like|over|under|half|what|why|how|where|here|there|got|went|held|began|made|took|sent|met|found|gave|ran|wrote|built|came|saw|kept|left|broke|brought|thought|per|via|because|while|within|without|through)\b)\p{L}{3,}(?<!ed|ing|[^s]s|ly) (?:out|up|down|the|an?|our) /iu;

export const isOrder = (words: string) => startsWithVerb(words) || UNKNOWN_VERB.test(words);

/** "Book the van", perhaps after a topic, a name or a condition. */
function orderIn(roster: Roster, sentence: string): Claim[] {
  const start = /^[^:]{1,40}(?::| -+|>) (?=\S)/.exec(sentence)?.[0].length ?? 0;
  const named = nameAtStart(roster, sentence);
  const name = named?.people.length ? named.name : teammateStarting(roster, sentence);
  const after = named?.people.length ? named.end : 0;
  const pause = /^(?:once|when|after|before|if|for)\b[^,]{1,60}, /i.exec(sentence)?.[0].length ?? 0;
  const at = [0, start, after, pause].find((one) => isOrder(sentence.slice(one)));
  if (at === undefined) return [];
  const order = sentence.slice(at).replace(/^./, (first) => first.toLowerCase());
  // Many a verb is a noun too, as in "Update on the roof" and "Review is late".
  if (
    /^\S+ (?:(?:(?!if |that |wh|sure )\S+ ){0,3}(?:is|are|was|were|has|have|will)|of|from|by)\b|^(?:update|report) on\b/.test(
      order,
    )
  )
    return [];
  const last = teammateEnding(roster, sentence.replace(/[\]). ]{1,9}$/, ""));
  const doer =
    (at > 0 ? name : undefined) ?? (last && /(?:[([>-]|^) ?$/.test(last.lead) ? last.name : undefined);
  const doubts = signsOf({
    owned: doer,
    alone: at === 0 && !doer && !ALSO_A_NOUN.test(order),
    asked: sentence.endsWith("?"),
    vague: POINTS_BACK.test(order),
  });
  return [
    {
      type: "action",
      signs: ["unsaid", "order", ...signsOfDeed(order, sentence), ...doubts],
      start: at,
      doer,
    },
  ];
}
