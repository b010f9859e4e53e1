// What a sentence's own wording says that it is, where no label or heading does.
import { fold } from "../../base/text.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { plainForm } from "../words.ts";
import { subjectOf } from "./subject.ts";
import type { Setting } from "./values.ts";
import { startsWithVerb } from "./verbs.ts";

export interface Cue {
  type: ItemType;
  /** The words all but state it, as "we agreed to" does. Otherwise they only suggest it. */
  isFirm: boolean;
}

const GROUP = "(?:we|i|they|team|group|board|committee|council|members|everyone|all|\\w+ and \\w+)";
const SETTLED = "(?:decided|agreed|resolved|voted|chose|chosen|opted|settled|concluded|committed)";
const OBJECT = "(?:to|that|not|on|upon|we|against|for|the|it|:)";

const CUES: [ItemType, "firm" | "faint", RegExp][] = [
  [
    "lesson",
    "firm",
    /^next time,? we (?:should|must|need to|ought to)\b|^(?:(?:a |one )?(?:note|tip) |one )?for next time(?:[:,]| -) /,
  ],
  [
    "decision",
    "firm",
    new RegExp(
      `(?:^|[,;:(] ?|\\b(?:${GROUP}|was|has|have|been|so|and)(?:'ve)? )(?:\\w+ly |also |all )?${SETTLED}(?: \\w+ly| this (?:morning|afternoon)| today| yesterday)? ${OBJECT}\\b`,
    ),
  ],
  [
    "decision",
    "firm",
    /^(?:agree|decide|approved?) (?:to|that) |\bconsensus (?:is|was|on|that|to)\b|\bunanimous|\bmotion\b.{0,60}\b(?:approved|passed|carrie[sd])|\b(?:decision|verdict) (?:is|was)(?: made)? (?:to|that)\b|\b(?:we(?:'re| are|'ll| will)? (?:go|going|went) with|moving forward (?:with|on))\b/,
  ],
  [
    "risk",
    "firm",
    /\b(?:there(?:'s| is| may be) an? (?:\w+ )?(?:risk|danger|chance)|(?:the|a|one|another) (?:\w+ )?risk (?:is|that)|run the risk)\b|^risk (?:that|of)\b|^(?:my|our|the|one) (?:\w+ )?(?:worry|fear) is\b.*\b(?:may|might|could|will|won't)\b/,
  ],
  [
    "assumption",
    "firm",
    /^(?:we(?:'re| are)?|i(?:'m| am)?) (?:are )?assum(?:e|ing)\b|\bassumption (?:is|that)\b/,
  ],
  [
    "issue",
    "firm",
    /\bthere(?:'s| is) an? (?:\w+ )?(?:issue|problem|bug) (?:with|in|where)\b|^there(?:'s| is) (?:an? )?(?:issue|problem|bug):|(?<!not |n't |really )\bblocked (?:on|by)\b/,
  ],
  [
    "question",
    "faint",
    /\?["')]*$|\b(?:unclear|unsure|clarity on|need to know|wondering|establish(?:ed)?) (?:wh\w+|how|if)\b/,
  ],
  [
    "decision",
    "faint",
    /\b(?:decided|agreed|agreement|approved|accepted|chose|going with|postponed|(?:we|we'll|we will) (?:won't|not|use|keep|stick))\b/,
  ],
  [
    "dependency",
    "faint",
    /\b(?:waiting (?:on|for)|depend(?:s|ent|ant|ing)? (?:up)?on|rel(?:y|ies|iant) on|can't \w+ (?:until|without))\b/,
  ],
  [
    "risk",
    "faint",
    /\b(?:may|might|could|risks?|risky|concern(?:s|ed)?|worr(?:y|ied|ies)|danger|afraid|nervous|likely to|unlikely to|possible that|can cause|in case|exposed)\b/,
  ],
  ["assumption", "faint", /\b(?:assum|presum)(?:e|es|ed|ing|ption)\b/],
  [
    "issue",
    "faint",
    /\b(?:broken?|breaks|fail\w*|crash\w*|errors?|bugs?|down|stuck|stalled|blocked|missing|wrong|incorrect|late|overdue|delayed|slow|leak\w*|lost|unable|cannot|can't|won't|doesn't|don't|didn't|isn't|aren't|hasn't|haven't|not|no longer|never|problems?|issues?|outage|stop(?:s|ped)?|expired|rejected|overspent|behind|twice|timing out|times out)\b/,
  ],
];

const NEEDED =
  /(?:^|[,;] |\b(?:we|i|also|still|and|but|someone|somebody) )(?:(?:still|also|really|will) )?(?:needs? to|have to|must) (?:also |still )?/;
const PROMISED =
  /(?:^|[;,] )(?:we'll|will|i'll|i will|remember to|remind \w+ to|don't forget to|(?:everyone|everybody|all),? please) (?:also )?/;
const SUGGESTED =
  /(?:^|\b(?:we|someone) )(?:should|will|let's|lets|please|plan to|aim(?:ing)? to|going to|want to) (?:also |probably )?/;

/** With its capital, within a sentence, it is no "may". */
const MONTH = /(?<= )May\b/g;

/** The likeliest first. */
export function cuesOf(setting: Setting, sentence: string): Cue[] {
  const words = fold(plainForm(sentence.slice(0, 600)).replace(MONTH, "")).replace(/https?:\/\/\S+/g, "");
  const isQuestion = /\?["')]*$/.test(words);
  const verbAfter = (pattern: RegExp) => {
    const match = pattern.exec(words);
    return match !== null && startsWithVerb(words.slice(match.index + match[0].length));
  };
  const subject = subjectOf(setting, sentence);
  const isTask = subject ? subject.isFirm : !isQuestion && (verbAfter(NEEDED) || verbAfter(PROMISED));
  const mayBeTask = !!subject || verbAfter(SUGGESTED) || (!isQuestion && startsWithVerb(words));
  const found = CUES.filter(([, , pattern]) => pattern.test(words)).map(([type, strength]) => ({
    type,
    isFirm:
      strength === "firm" &&
      !isQuestion &&
      !/^(?:if|once|when|unless)\b|\b(?:not|n't|be|never) (?:yet |been )*(?:decided|agreed)/.test(words),
  }));
  const cues: Cue[] = [
    ...found,
    ...(isTask || mayBeTask ? [{ type: "action", isFirm: isTask } as const] : []),
  ];
  // "Tom agreed to ring them" is his action, though it has a decision's words.
  const rank = ({ type, isFirm }: Cue) => (isFirm ? 2 + Number(type === "action" && !!subject) : 0);
  return cues.sort((one, other) => rank(other) - rank(one));
}
