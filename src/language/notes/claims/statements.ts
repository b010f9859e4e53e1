// The decisions, risks, issues, dependencies and assumptions in a sentence.
import type { ItemType } from "../../../register/items/workflow.ts";
import { cuesOf } from "../../entries/cues.ts";
import type { Setting } from "../../entries/values.ts";
import { isNegated } from "../../negation.ts";
import { doerOf } from "./doers.ts";
import { isProcedure, RULED } from "./motions.ts";
import { type Claim, type Sign, signsOf } from "./weights.ts";

const WE_WILL = "(?:let'?s|we ?'ll|we will|we ?'re going to|we are going to)(?: also| just| now| then)?";
const HARM =
  "(?:slip|fail|miss|delay|break|lose|block|overrun|crash|leak|hurt|cause|run out|be (?:late|delayed|too|a problem|an issue)|not (?:be (?:ready|able|available|enough|done|finished|free)|have|get|make|work|arrive|deliver|finish|meet))";

/** `title` marks where the record's own words start. */
const FORMS: [ItemType, Sign, RegExp][] = (
  [
    [
      "decision",
      "settled",
      String.raw`\b(?:decide[sd]|resolve[sd](?= t[oh][ a]| by)(?: by(?: \w+){1,3})?|vote[sd](?<!the votes|\d votes)|seconded(?: by \S+(?: \S+)?)?(?= that)|agree[sd]|(?<=\bwe |^)agree(?= to| on)|(?<=\bwe )chose|opted|settled|concluded(?= that))(?: \w+ly| \d+-\d+)?(?:,? (?:to|that|not|on|upon|we|against|for|in favou?r)\b|:)`,
    ],
    [
      "decision",
      "settled",
      String.raw`\b(?:consensus|agreement|decision|verdict|conclusion)(?: \w+)? (?:is|was)(?: made| reached)?(?: to| that| for|:)|(?:^|[,;] )(?:\w+ )?(?<!no |seek |need )(?:consensus|agreement|decision(?= to)) (?:that|to|on|for)\b|\b(?:reached|have|has|had|with|general|there (?:is|was)) (?:consensus|agreement) (?:on|that|to|for)\b|(?<!need an? )\bmotion(?:ed|s)? (?:\w+ ){0,4}(?:to|that)\b|\bmove[sd]? (?:that|unanimously|to (?:approve|accept|adopt|appoint|allocate|spend|amend|have|make|table))\b|\b(?:we|all|everyone|team|group) (?:\w+ )?(?:agreed|decided) (?:an?|the) |\b(?:made|took|reached) (?:an? |the )?(?:final )?decision\b`,
    ],
    ["decision", "ruled", String.raw`\b${RULED}\b`],
    [
      "decision",
      "course",
      String.raw`\b${WE_WILL} (?:not|no longer|(?<title>)(?:go (?:with|for|ahead)|stick|only|use|keep|allow|drop|skip|postpone|defer|cancel|switch|adopt|leave|stay with|hold off))\b|\b(?:we(?: ?'re| are) |^)(?:(?:going|sticking|moving forward) (?:with|on)|adopting|switching to|moving to|dropping)\b|\bwe won't (?!be|have|know|need)|\bfrom now on\b|\b(?:will|to) be (?:postponed|put off|deferred|rescheduled|renamed|cancell?ed|shortened|extended|dropped)\b`,
    ],
    [
      "decision",
      "proposal",
      String.raw`\bwe (?:should|could(?! have\b| lose| miss| end up| run out)|can|want it to)\b|\b(?:let'?s(?! talk| move| start| see| say)|I (?:propose|suggest|vote)|how about|going forward)\b|\b(?:should|will) (?:only|always|not|remain|stay)\b`,
    ],
    [
      "risk",
      "named",
      String.raw`\b(?:my|our|the|one|a) (?:\w+ )?(?:concern|worry|fear) (?:here )?is,? (?:that |about )?(?<title>)`,
    ],
    [
      "risk",
      "worry",
      String.raw`\b(?:(?:'m|am|'re|are|is) (?:\w+ ){0,2}(?:worried|concerned|nervous)|I (?:worry|fear)|^(?:some |general )?(?:concern(?:s|ed)?|worr(?:y|ied))(?: (?:was |were )?raised)?(?= that| about)),? (?:that |about )?(?<title>)`,
    ],
    [
      "risk",
      "harm",
      String.raw`\b(?:may|might|(?<!\b(?:we|I|you) )could|will (?:likely|probably)) (?:well |also |easily )?${HARM}\b|\bat risk\b|^(?:if\b.{0,80}(?:\bnot|n't)|unless)\b.{1,80}\b(?:we|it|they)(?:'ll| will| would)? ${HARM}\b`,
    ],
    [
      "question",
      "doubt",
      String.raw`\b(?:unsure|unclear|not (?:sure|clear)|open question)(?: \w+){0,2}? (?:if|whether|how|who|what|which)\b`,
    ],
    [
      "dependency",
      "waiting",
      String.raw`\b(?:(?<!no longer |were |was |while |of )(?:waiting (?:on|for|to hear)|awaiting)|(?:is|are) (?:still )?awaited|(?:we|I) depend on|no (?:response|reply|answer) (?:yet|from)|not (?:yet )?heard back|can(?:no|')t (?:start|begin|finish|proceed|go|test|release|deploy)\b.{0,60} until)\b`,
    ],
    [
      "issue",
      "named",
      String.raw`\b(?:is|are|been|keeps?) (?:still |now |currently |completely )?(?:broken|failing|down|crashing|timing out|not working|out of (?:order|date|stock|action)|stalled|stuck|blocked)\b|\bstill (?:has|have)(?:n't| not)\b|\b(?:is|are) (?:an?|our|the) (?:\w+ )?(?:problem|bottleneck|blocker)\b|\b(?:the|one|our) (?:\w+ )?(?:problem|trouble) is\b`,
    ],
    [
      "issue",
      "fault",
      String.raw`\b(?:fail(?:s|ed|ing|ures?)|crash(?:es|ed|ing)?|hangs|broken?|breaks|errors?|exception|regression|bugs?|outage|slow(?:ness)?|40[34]|50[0-4]|unable to|(?:doesn't|does not|isn't|not|no longer|stop(?:s|ped)) work(?:s|ing)?|(?:can't|cannot) (?:get|log|access|connect|build|run|work|use|change|switch|find)|(?:is|are) (?:\w+ )?(?:missing|overdue|delayed|unclear|leaking)|(?:needs?|need of) (?:attention|repair|fixing)|causing (?:problems|issues)|(?:got|was|were) (?:rejected|refused)|(?:having|have|had|hit|ran into|running into) (?:an? |some )?(?:\w+ )?(?:trouble|problems?|issues?))\b`,
    ],
  ] satisfies [ItemType, Sign, string][]
).map(([type, sign, form]) => [type, sign, new RegExp(form, "di")]);

const BODIES: Sign[] = ["we", "group"];
const VOTED =
  /\bunanimous|\bunopposed|\belected\b|\bmotion\b|\bvot(?:e[sd]?|ing)\b|\bin favou?r\b|\bno objections?\b|\b\d+ ?[-/] ?\d+ ?[-/] ?\d+\b/i;
const UNREAL =
  /\b(?:if|once|when|unless|until|whether|maybe|perhaps|would|in case)\b|^(?:since|because|as|although) |\b(?:be|yet|previously|already|last \w+,? \w+) $/i;
const FIRST_HAND =
  /\b(?:I|we)(?: ?'m| ?'re| ?'ve| am| are)? (?:\w+ )?(?:get|getting|got|see|seeing|hit|having|ran|running|noticed?|found|keep|can't)\b|\b(?:there(?:'s| is| was| are)|seems?|still|again)\b|\b(?:fails|crashes|hangs|breaks|failing) (?:on|when|with|in|at|for)\b|\bwork(?:s|ing)?\b/i;
const MENDED =
  /\b(?:fix(?:ed|es)|resolved|solved|works now|no (?:more )?(?:errors?|problems?|issues?|bugs?))\b/i;

/** `sentence` is in its plain form. */
export function statementsIn(setting: Setting, sentence: string): Claim[] {
  const asked = /\?\W*$/.test(sentence.slice(-10));
  const formed = FORMS.flatMap(([type, sign, form]): Claim[] => {
    const match = form.exec(sentence);
    if (!match) return [];
    const before = sentence.slice(0, match.index);
    const isDenied =
      isNegated(/(?:\S+ ){0,3}$/.exec(before.slice(-60))?.[0] ?? "") ||
      /\bnot (?:\w+ )?(?:worr|conc)/.test(match[0]);
    const isTally =
      sign === "ruled" && /\bsecond(?:ed|s)\b/i.test(before) && !/\b(?:to|that)\b/.test(sentence);
    if (isDenied || isTally || (type === "issue" && MENDED.test(sentence))) return [];
    const own = type === "decision" ? decisionSigns(setting, sign, sentence, match) : [sign];
    // "Did we decide to hire?" settles nothing.
    if (asked && sign === "settled" && /(?:^|: )(?:is|are|do|did|has|have|was|can|should)\b/i.test(before))
      return [];
    const others = signsOf({
      asked: asked && sign !== "proposal",
      supposed: sign !== "proposal" && type !== "risk" && UNREAL.test(before),
      firstHand: sign === "fault" && FIRST_HAND.test(sentence),
    });
    return [{ type, signs: [...own, ...others], start: match.indices?.groups?.title?.[0] ?? 0 }];
  });
  const cued = cuesOf(setting, sentence).flatMap(({ type, isFirm }): Claim[] => {
    // The forms above say more of these, and nearly any "not" hints at an issue.
    const isCovered = type === "action" || type === "decision" || (type === "issue" && !isFirm);
    return isCovered ? [] : [{ type, signs: [isFirm ? "named" : "hinted"], start: 0 }];
  });
  // "I assume" is a manner of speaking.
  return [...formed, ...cued.filter(({ type }) => type !== "assumption" || /^(?:we|assum)/i.test(sentence))];
}

/** It matters who decided: a body's "agreed" is a decision, and one person's is an opinion. */
function decisionSigns(setting: Setting, sign: Sign, sentence: string, match: RegExpExecArray): Sign[] {
  const before = sentence.slice(0, match.index);
  const { sign: who } = doerOf(setting, before.replace(/(?:'ve| ha(?:s|ve|d))(?: \w+ly)? $/, " "));
  const isOpinion =
    /^agree/i.test(match[0]) && ["teammate", "speaker"].includes(who) && !/ and /.test(before);
  // "The model agreed upon in Paris" tells of an older decision.
  const isOlder =
    /^agreed (?:up)?on (?:in|at|by|last|during)\b/i.test(sentence.slice(match.index)) && who === "thing";
  if (isOpinion || isOlder) return [];
  const isPassive = /\b(?:was|were|is|are|been)(?: \w+ly)? $/i.test(before);
  const isTerse =
    before === "" ||
    (/^(?:approved|rejected|agreed)/i.test(match[0]) &&
      /^\W*$|^ (?:to|by)\b/.test(sentence.slice(match.index + match[0].length)));
  const byBody =
    sign === "ruled" &&
    (BODIES.includes(who) ||
      isPassive ||
      isTerse ||
      /^the (?:\w+s|board|committee|council|team|group) (?:.* and )?$/i.test(before));
  const voted = sign === "ruled" && VOTED.test(sentence);
  return [sign, ...signsOf({ byBody, voted, procedure: sign !== "course" && isProcedure(sentence) })];
}
