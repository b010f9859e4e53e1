// Whether words ask to share something with the client, or to keep it from them. Code alone decides this:
// a wrong "share" cannot be taken back, so only a few whole clauses count, and every doubt keeps it inside.
import { fold } from "../base/text.ts";
import { REF_PATTERN } from "../register/items/refs.ts";
import { NOT } from "./negation.ts";
import { plainForm } from "./words.ts";

const CLIENT = "(?:(?:the|our) )?(?:clients?|customers?)";
const IT = "(?:it|this|that|these|those|them)(?: one| ones| bit| part| note| item)?";
const PRIVATE = `(?:internal(?:ly)?|confidential(?:ly)?|private(?:ly)?|secret|sensitive|team[ -]only|in[ -]house|off the record|between (?:us|ourselves|you and me)|just us|(?:team|our) eyes only|for the team only)`;
const DO_NOT = "(?:don'?t|do not|never|(?:must|should|can|let's) ?(?:not|n'?t)|can'?t|no need to)";
const KEEP = `(?:keep|kept|keeping|leave) (?:${IT} |all this )?(?:strictly )?(?:${PRIVATE}|quiet|hidden|under wraps|to (?:ourselves|yourself)|(?:with)?in(?:side)? the team|(?:away |hidden |back )?from (?:${CLIENT}|\\p{L}+))`;
const NOT_FOR = `not (?:for|to be (?:shared|seen|shown)(?: with| by| to)?) ?(?:${CLIENT}(?:'s eyes| eyes)?|them|sharing|external \\w+|outside \\w+)|not (?:to be shared|client[ -](?:facing|visible)|for sharing)`;

/** A whole remark about privacy, such as "don't tell the client". */
const ASIDE = [
  `(?:(?:this is|it'?s|it is|that'?s) )?(?:strictly |highly )?(?:${PRIVATE}(?: use)?(?: only)?|${NOT_FOR})`,
  `${KEEP}(?: from ${CLIENT})?`,
  `(?:we )?${DO_NOT} (?:tell|share|show|mention|let|say|disclose)(?: ${IT}| anything)?(?: with| to)?(?: ${CLIENT}| them| anyone| outside| externally)?(?: know| see)?(?: about)?(?: ${IT})?`,
  `${CLIENT} (?:(?:must|should|need) ?(?:not|n'?t)|doesn'?t need to) (?:see|know|hear|find out)(?: about)?(?: ${IT})?`,
]
  .map((form) => `(?:please |pls |just )?${form}(?: yet| for now| though| please| pls| obviously)*`)
  .join("|");
const ASIDES = `(?:${ASIDE})(?:[,;.!]? (?:and |so )?(?:${ASIDE})){0,3}`;
const CLOSING_ASIDE = new RegExp(
  `(?:(?:[,;.!]| -+) (?:and |but )?| (?:and|but) | ?[(\\[])${ASIDES}[)\\].! ]*$`,
  "iu",
);
const OPENING_ASIDE = new RegExp(`^[(\\[]?${ASIDES}(?:[)\\]:,;.!]| -+) +(?:but )?`, "iu");

const PRIVACY = new RegExp(
  [
    `(?<!(?:not|n't|no longer) )\\b(?:confidential(?:ly)?|privately|off the record|(?<!what'?s |stands? |standing )between (?:us|ourselves|you and me)|team[ -]only|internal(?: use)? only|eyes only)\\b`,
    `\\b${PRIVATE} (?:note|comment|remark|update|answer|item|risk|issue|question|action|decision)s?\\b(?! (?:is|are|was|has))`,
    `\\b(?:note|comment|log|record|raise|add)(?: ${IT})?(?: as)? \\(?${PRIVATE}\\b`,
    `(?:^|[,;.(\\[] ?| - )${PRIVATE}(?: only)?(?:[)\\]:,;.!]| - |$)`,
    `\\b${KEEP}|\\b(?:${NOT_FOR})`,
    `\\b(?:${DO_NOT}|without|not to|stop|won'?t) (?:\\w+ ){0,2}(?:shar(?:e|ed|ing)|disclos\\w+)\\b`,
    `\\b(?:don'?t|do not|never|mustn'?t|shouldn'?t|without|not to|not be) (?:\\w+ )?(?:tell(?:ing)?|told|mention\\w*|reveal\\w*)\\b`,
    `(?:${NOT}) (?:[\\w'-]+ ){0,3}(?:shar\\w+|show\\w*|tell|told|visible|let|expos\\w+|seen|go|reach|want)(?: [\\w'-]+){0,3} ${CLIENT}\\b`,
    `\\b${CLIENT} (?:(?:must|should|need) ?(?:not|n'?t|never)|doesn'?t need to|is not to) (?:\\w+ )?(?:see|know|hear|find out|read|learn|told)`,
    `\\b(?:hide|hidden|hiding|withhold|withheld|away)\\b(?: [\\w'-]+){0,4} from ${CLIENT}\\b`,
  ].join("|"),
  "iu",
);

/** Whether the writer asks, anywhere, that the client not get these words. */
export function wantsPrivacy(text: string): boolean {
  const words = fold(plainForm(text).replaceAll("\n", ". "));
  return PRIVACY.test(words) || CLOSING_ASIDE.test(words) || OPENING_ASIDE.test(words);
}

const WHOLE_ASIDE = new RegExp(`^(?:${ASIDE})$`, "iu");

/** Whether these words are a remark about privacy, and no more. */
export function isAside(words: string): boolean {
  return WHOLE_ASIDE.test(words);
}

const OUTSIDE = /\b(?:clients?|customers?|shar(?:e|ed|ing)|extern\w+|outside\w*|visible)\b/;

/** Also any negation beside the client or sharing. For where keeping words inside costs the writer little. */
export function mayWantPrivacy(text: string): boolean {
  const isNegative = (clause: string) => OUTSIDE.test(clause) && new RegExp(NOT).test(clause);
  return wantsPrivacy(text) || clausesOf(text).some(isNegative);
}

/** The message without a remark about privacy at either end, if enough is left to stand alone. */
export function withoutAsides(text: string): string {
  const plain = plainForm(text);
  const start = OPENING_ASIDE.exec(plain)?.[0].length ?? 0;
  const rest = text.slice(start, CLOSING_ASIDE.exec(plain)?.index).trim();
  return rest.split(/\s+/).length > 1 && !/^(?:no|oh|oops|sorry|actually|wait)\W+\w+$/i.test(rest)
    ? rest
    : text;
}

const REFS = `(?:(?:the \\w+ )?${REF_PATTERN}|\\w+ \\d+)(?:(?:,| and| &) (?:${REF_PATTERN}))*`;
const HEDGES = "with|to|for|if|unless|until|once|when|after|before|except|but|only|later|yet|internally";
const DESCRIBED = `(?:the|all|every|everything|both|my|our)(?: (?!(?:${HEDGES})\\b|${NOT})[\\p{L}\\p{N}'-]+){0,8}`;
const THING = `(?:${REFS}|${IT}|${DESCRIBED})`;
const SHARED = `(?:shared(?: with ${CLIENT})?|(?:client|customer)[ -](?:visible|facing)|(?:visible|disclosed|shown) (?:to|for) ${CLIENT}|external|public)`;
const FORMS = [
  `(?:share?|publish|unhide)(?: ${THING})?(?: (?:with|w/|to) ${CLIENT})?`,
  `(?:show|expose|disclose|open up) ${THING} to ${CLIENT}`,
  `(?:let ${CLIENT} see|show ${CLIENT}|share with ${CLIENT})(?: ${THING})?`,
  `(?:make|mark|set) ${THING} (?:as |to )?${SHARED}`,
  `make ${SHARED} ${REFS}`,
  `${THING} (?:can|may|should|must|needs? to|is to)(?: now| also)? be (?:made )?${SHARED}`,
  `${CLIENT} may see(?: ${THING})?`,
  `(?:${REFS} |visibility )?${SHARED}`,
  `(?:add |post |leave )?(?:an? )?(?:(?:shared|client[ -]visible) (?:note|comment)|(?:note|comment) for ${CLIENT})(?: (?:to|on|for) ${THING})?`,
  `(?:add |post |leave )?(?:an? )?(?:note|comment) (?:to |on )?${REFS} for ${CLIENT}`,
  `(?:add |raise |log )?(?:an? )?(?:new )?(?:shared|client[ -]visible) \\w+`,
];
const COURTESY =
  "(?:please|pls|ok|okay|yes|also|now|then|just|actually|no|go ahead and|let's|(?:it'?s )?(?:fine|ok) to)";
const ASKING = "(?:can|could|would|will) you";
const SHARING = new RegExp(
  `^(?:(?:${COURTESY}|${ASKING}) )*(?:${FORMS.join("|")})(?: (?:please|pls|now|too|as well|thanks))*$`,
  "iu",
);
const CONDITION =
  /^(?:but )?(?:if|unless|until|once|when|after|before|provided|assuming|as soon as|only|except|maybe|perhaps|not|never|don'?t|do not|should)\b/;

/** Whether one whole clause asks for sharing, and nothing round it takes that back or makes it wait. */
export function asksToShare(text: string): boolean {
  if (wantsPrivacy(text)) return false;
  // In "the client should see it, so share it with them", it is plain who they are.
  const clauses = clausesOf(
    text.replace(/(?<=\bthe client\b.{1,120}\bshare \S+ with) them\b/i, " the client"),
  );
  const isQuestion = /\?\s*$/.test(text) && !new RegExp(ASKING, "i").test(text);
  return clauses.some(
    (clause, at) =>
      SHARING.test(clause) &&
      !(isQuestion && at === clauses.length - 1) &&
      !CONDITION.test(clauses[at - 1] ?? "") &&
      !clauses.slice(at + 1).some((later) => CONDITION.test(later) || /^(?:no|nope|wait)\b/.test(later)),
  );
}

const CLAUSE_END = new RegExp(
  `[;:!?()\\n]|\\.(?= |$)| -+ |(?:,| and)(?! (?:${REF_PATTERN})\\b)(?= )| (?=but )| (?:then|so) `,
  "iu",
);

function clausesOf(text: string): string[] {
  return plainForm(text)
    .split(CLAUSE_END)
    .map((clause) => fold(clause).replace(/^and /, ""))
    .filter(Boolean);
}
