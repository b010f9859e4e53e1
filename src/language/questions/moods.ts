// Whether a clause asks, tells or orders.
import { has, isA, type Token, wordsOf } from "./token.ts";

const PLEASANTRY =
  /^(?:please|pls|plz|kindly|hi|hey|hello|morning|ok|okay|so|and|but|right|well|um|uh|erm?|hmm|oh|just|now|also|quick\b.*|then)$/;
const ASKS = [
  /^(?:wh(?!ile|en (?:they|we|i)\b)|wat|wich|any|ever\b|exist|seen|wonder|curious|let me|grep|search|compare\b)|\bhow\b/,
  /\b(?:with|from|in|to|by) (?:whom|which \w+)$/,
  /^(?:show|shw|give|gimme|tell|list|find|pull|fetch|display|get|bring|see|remind|provide|advise|need|want|dig)\b/,
  /^(?:break|split|rank|group|count|total|sum|add up|tot up|calculate|summari[sz]e|quantify|tabulate|breakdown)\b/,
  /^(?:state|report|extract|identify|enumerate|confirm|detail|supply|set out|outline|present|name)\b/,
  /^(?:am i|is|are|was|were|do(?! not)|does|did|has|have|had|can|could|may|might|would)\b/,
  /^i (?:just )?(?:want|need|would|should like|wonder|am (?:after|wondering|curious|looking))\b/,
  /\b(?:i|we) (?:require|request)\b|\bwould (?:be (?:\w+ )?(?:appreciated|helpful|useful)|help)/,
];
const FINITE = /\b(?:is|are|am|was|were|has|have|had|will|would|do|does|did|looks|keeps|wants|needs|got)\b/;
const RELATIVE = /\b(?:that|which|what|who|where|nobody|no one|if|whether)\b/;
const TELLS =
  /^(?:(?:that|this) (?:is|was)|(?:off|heading|going) (?:in)?to|we|i|they|it|thanks? (?:you )?(?:to|for))\b/;
const ADDRESSING =
  /^(?:please|pls|kindly|ok|so|and|just|now|can|could|would|you|we|let 's|lets|to|like|i .+)$/;
const NO_IMPERATIVE =
  /(?:ed|ing|s|ion|ure|ance|ly)$|^(?:new|due|done|fresh|did|do|we|made|taken|under|in|on|to|must|should|need|brand)$/;

/** Without its greeting. */
export function opening(tokens: Token[]): Token[] {
  const first = tokens.findIndex(({ words }) => !PLEASANTRY.test(words));
  return tokens.slice(Math.max(0, first));
}

export function isAsking(clause: Token[]): boolean {
  const words = wordsOf(opening(clause)).replace(/^(?:in|on|for|to|with|of|by|under|from) (?=wh)/, "");
  return !clause.every((token) => isA(token, "across")) && ASKS.some((asks) => asks.test(words));
}

/** It has a verb of its own, and not only one that qualifies its noun, as "risks we have accepted" has. */
export function isStatement(clause: Token[]): boolean {
  const tokens = opening(clause).filter((token) => !isA(token, "as_of"));
  const noun = tokens.findIndex((token) => isA(token, "type|things"));
  const isQualified =
    noun >= 0 && (isA(tokens[noun + 1], "person") || /^(?:we|you)\b/.test(tokens[noun + 1]?.words ?? ""));
  const [main = ""] = wordsOf(isQualified ? tokens.slice(0, noun) : tokens).split(RELATIVE);
  const isTold =
    isA(tokens[0], "person|pronoun") &&
    (isA(tokens[1], "event|role|strategy|about") ||
      (isA(tokens[1], "status:approved|status:rejected") && !isA(tokens[2], "type")) ||
      /^'s \w+ (?:across|over|up|off)\b/.test(wordsOf(tokens.slice(1))) ||
      /^'s (?:on|in|at|off|got|been|not|a|\w+ing)\b/.test(wordsOf(tokens.slice(1))));
  return (
    isTold ||
    /^(?:every|any|no|some)thing 's|\b(?:that|this) ones\b/.test(wordsOf(tokens)) ||
    FINITE.test(main) ||
    TELLS.test(wordsOf(tokens)) ||
    has(tokens, "relays")
  );
}

/** "Close the stale risks" is made of a question's words. */
export function isOrder(clause: Token[]): boolean {
  const at = clause.findIndex(({ kind, words }) => kind !== "filler" || !ADDRESSING.test(words));
  const [first, next] = [clause[at], clause[at + 1]];
  const verb = first?.words ?? "";
  if (/^do (?:as|what|whatever|so)\b/.test(wordsOf(clause.slice(at)))) return true;
  // "Identify the late actions" and "close time by month" ask.
  const asks =
    /^(?:identify|report)$/.test(verb) && has(clause, "type|things|measure") && !has(clause, "unknown");
  if (asks || isA(next, "duration|speed")) return false;
  if (
    /^(?:change|open|register|log)$/.test(verb) &&
    /^(?:up|my|the|this|it|like|as)$/.test(next?.words ?? "")
  )
    return true;
  // "Mitigate risks that are late" names a strategy.
  if (isA(first, "strategy") && isA(next, "type") && next?.words.endsWith("s")) return false;
  const isVerb = isA(first, "event|strategy|making|status:approved|status:rejected|status:void|role|others");
  return isVerb && !NO_IMPERATIVE.test(verb.split(" ")[0] ?? "");
}

const ENQUIRES = [
  /^(?:(?:in|on|for|to|with|of|by|under|from|at|since) )?(?:wh(?:at|ich|o|om|ose|ere)|wat|wich|how(?! (?:do|can|should) i| about))\b|\bhow (?:many|much|long|old)\b/,
  /^(?:am|is|are|was|were|do|does|did|has|have|had) (?!not|a |to )|^any(?:thing|one|body)?\b(?!.* can be)|\b(?:whom|which \w+)$/,
  /^(?:(?:can|could|would|will) (?:you|u) (?:please |just )?)?(?:show|shw|list|count|search|tell|give (?:me|us)|gimme|pull|fetch|dig|display|provide|remind|rank|compare|(?:add|tot|sum) up|calculate|summari[sz]e|quantify|tabulate|identify|enumerate)\b/,
  /^(?:(?:can|could|may|might) i|i (?:just )?(?:want|need|require|would|should like|wonder|am (?:after|wondering|curious))|curious|wonder|need|want|it would (?:help|be)|would you mind|when (?:were|was|did) most|when (?:is|was) (?:the|our) (?:next|last|latest|most recent))\b/,
];

/** It asks by its very form, where `isAsking` only allows that it may. */
export function isEnquiry(clause: Token[]): boolean {
  const words = wordsOf(opening(clause));
  return ENQUIRES.some((form) => form.test(words));
}
