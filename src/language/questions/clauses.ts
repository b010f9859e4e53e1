// The question itself, out of a message that also greets, explains itself or chats.
import { withAntecedents } from "./antecedents.ts";
import { isAsking, isOrder, isStatement, opening } from "./moods.ts";
import { has, isA, NOT_KNOWN, type Token, typedOf, wordsOf } from "./token.ts";

export interface Core {
  tokens: Token[];
  /** It is put as a question or a request, and is no mere string of keywords. */
  isAsking: boolean;
  /** Another question in the message, which is not answered. */
  unused?: string;
  /** Its own clause, as it was put. */
  main: Token[];
  /** The clauses that are not a part of it. */
  chat: Token[];
}

const SUBJECTS = "type|things|log|measure|overdue|stale|topic|linked";
const FIGURES = "count|amount|measure|speed|duration|each|by|split|share|most|least";
const NAMES = "type|things|section|person|priority|status|project|across|overdue|strategy|choice|as_of";
const RESTRICTS =
  /^(?:only|just|but|for|in|on|at|of|out of|from|with|across|under|among|between|since|if|as)\b/;
const OPENER =
  /^(?:wh(?:at|ich|o)|how\b.*|(?:show|give|tell) me|i (?:just )?(?:need|want|require|would (?:like|love))|it would help|want|(?:can|could) i .+)$/;

const isClear = (clause: Token[]) => !has(clause, NOT_KNOWN);
const namesItems = (clause: Token[]) => clause.some((token) => isA(token, NAMES) && token.value !== "me");
const isAboutAsker = (clause: Token[]) => /^i\b/.test(wordsOf(opening(clause)));
const isWhole = (clause: Token[]) =>
  has(clause, "measure") || (has(clause, `${SUBJECTS}|speed`) && has(clause, FIGURES));

/** Dictation has no commas: "I'm seeing Fraser later so what has he got open", "Gareth wants the top risks". */
function parted(clause: Token[]): Token[][] {
  const reason = clause.findIndex((token, at) => at > 0 && isA(token, "because"));
  const tokens = reason > 0 ? clause.slice(0, reason) : clause;
  const at = tokens.findLastIndex((_, index) => opensQuestion(tokens.slice(0, index), tokens.slice(index)));
  if (at <= 0) return [tokens.map((token) => (isA(token, "relays") ? unrelayed(token) : token))];
  const [opener, ...rest] = tokens.slice(at);
  if (!opener || !isA(opener, "relays")) return [tokens.slice(0, at), tokens.slice(at)];
  return [tokens.slice(0, at + 1), [{ ...opener, kind: "filler", words: "show", typed: "" }, ...rest]];
}

/** In "changes that Ruth asked for", nobody is passing a question on. */
const unrelayed = (token: Token): Token =>
  /^asked for$|asking$/.test(token.words)
    ? { ...token, kind: "event", value: "raised" }
    : { ...token, kind: "filler" };

function opensQuestion(before: Token[], after: Token[]): boolean {
  const [opener] = after;
  const isSo = before.at(-1)?.words === "so" && before.length > 2 && (isAsking(after) || isWhole(after));
  const isLong = before.length > 2 || has(before, "occasion|person") || opener?.words === "want";
  const isOpener =
    isA(opener, "relays") || isSo || (OPENER.test(opener?.words ?? "") && isLong && !isClear(before));
  if (
    !isOpener ||
    /^what (?:we|i|they|you)\b/.test(wordsOf(after)) ||
    has(before.slice(-2), "duration|amount") ||
    !has(after, `${SUBJECTS}|status|event|speed`)
  )
    return false;
  // In "chase whoever is late" and "log what came up", what follows is the object of an order.
  const isObject =
    (isOrder(before) && !isStatement(before)) || /^(?:log|raise|add|close)$/.test(before.at(-1)?.words ?? "");
  const isBegun = has(before, "type|things|about|who|count|which");
  return (
    !isObject &&
    (!isBegun ||
      (isStatement(before) &&
        !isAsking(before) &&
        (isSo || /^(?:which ones|how many)\b/.test(wordsOf(after)))))
  );
}

const isOnlySupposed = (clause: Token[]) => has(clause, "supposed") && !isAsking(clause);

/** The commas of "high, medium and low" part no clauses, and nor does the one after "if they all landed". */
function withListsJoined(clauses: Token[][]): Token[][] {
  const kindOf = (token?: Token) =>
    isA(token, "event:closed|event:resolved|event:answered") ? "status" : token?.kind;
  const all: Token[][] = [];
  for (const clause of clauses) {
    const [last, kind = ""] = [all.at(-1), kindOf(clause[0])];
    const isListed =
      /^(?:type|priority|status|section|strategy)$/.test(kind) && kind === kindOf(last?.at(-1));
    if (last && isListed && !isWhole(clause)) last.push(...clause);
    else if (last && isOnlySupposed(clause) && isAsking(last)) last.push(...clause);
    else if (last && isOnlySupposed(last)) last.unshift(...clause);
    else all.push([...clause]);
  }
  return all;
}

/** A reason comes first and the question after it, so of two that would do, the later is taken. */
function mainOf(clauses: Token[][]): Token[] | undefined {
  const asking = clauses.filter(isAsking);
  const last = clauses.at(-1);
  const isKeywords = (clause: Token[]) => has(clause, SUBJECTS) && isClear(clause) && !isStatement(clause);
  if (
    last &&
    isClear(last) &&
    isWhole(last) &&
    has(last, "type|things|measure") &&
    (isAsking(last) || !isStatement(last)) &&
    !asking.some((one) => one !== last && isWhole(one) && isClear(one))
  )
    return last;
  return (
    asking.find((clause) => has(clause, "type") && (isClear(clause) || !isAboutAsker(clause))) ??
    asking.find((clause) => isClear(clause) && has(clause, `${SUBJECTS}|status`)) ??
    asking.findLast((clause) => has(clause, SUBJECTS)) ??
    asking.find((clause) => isClear(clause) && has(clause, FIGURES) && has(clause, "who|field")) ??
    clauses.find(isKeywords) ??
    asking.at(-1) ??
    clauses.findLast((clause) => has(clause, SUBJECTS) && !isStatement(clause)) ??
    (clauses.length === 1 || clauses.every(isClear) ? clauses[0] : undefined)
  );
}

/** Before the question, only a phrase that narrows it is a part of it: "in Payments", "excluding the low ones", "open risks". */
function isPreamble(clause: Token[], main: Token[]): boolean {
  const tokens = opening(clause);
  const words = wordsOf(tokens);
  const isQuestion = isAsking(clause) && !isAboutAsker(clause);
  if (isQuestion && !isAsking(main) && !isWhole(main)) return false;
  if (isQuestion)
    return isWhole(main) && has(main, "type|measure")
      ? !isClear(clause) || !has(clause, `${FIGURES}|person|who`) || has(clause, "type")
      : !isClear(clause) && !has(clause, "type|things");
  // "Setting aside what is in progress" and "taking each owner in turn" narrow or split the question, whatever else they say.
  const rulesOut =
    isA(tokens[0], "not") && !/^(?:no|not|never|nothing|none|missing)$/.test(tokens[0]?.words ?? "");
  if (rulesOut || /^\w+ing each\b/.test(words)) return false;
  if (isStatement(clause) || isA(tokens[0], "because")) return true;
  if (/\b(?:aside|apart|excluded|included|as well)$/.test(words) && has(clause, NAMES)) return false;
  const narrows =
    RESTRICTS.test(words) || isA(tokens[0], "by|each|not|across|as_of|period|about") || has(clause, "across");
  if (!isClear(clause)) {
    const isName = /^(?:for|in|on|from) \w+$/.test(words) && /^\p{Lu}/u.test(tokens[1]?.typed ?? "");
    const endsInNoun =
      isA(tokens.at(-1), `${NOT_KNOWN}|occasion`) && /^(?:for|to|with|if|in case)\b/.test(words);
    // "Portfolio call in ten minutes" names a meeting.
    const namesOther = isA(tokens[0], "across") && isA(tokens[1], NOT_KNOWN);
    return !isName && !(narrows && namesItems(clause) && !endsInNoun && !namesOther);
  }
  if (/^if .*\bnot\b/.test(words) && !has(clause, NAMES)) return true;
  return (
    !narrows &&
    /^(?:\w+ing|need|want)\b/.test(words) &&
    !isA(tokens[0], "status|overdue|stale|strategy") &&
    !/^(?:looking|taking|counting|considering|speaking|thinking) /.test(words)
  );
}

function isAfterthought(clause: Token[], main: Token[]): boolean {
  const narrows = RESTRICTS.test(wordsOf(clause)) || isA(clause[0], "by|each|not|across");
  const hasConcept = clause.some((token) => !isA(token, `filler|occasion|${NOT_KNOWN}`));
  if (
    has(clause, "across|project") ||
    isA(clause[0], "by|each") ||
    (hasConcept && narrows && !isStatement(clause))
  )
    return false;
  if (isAsking(clause) && !isAboutAsker(clause))
    return (isAsking(main) || isWhole(main)) && !isClear(clause) && !has(clause, "type|things|each|by");
  // A word or two after the question may qualify it: "what could they cost, undiscounted".
  return (
    isStatement(clause) ||
    isA(clause[0], "because") ||
    (!isClear(clause) && clause.length > 2 && !namesItems(clause))
  );
}

/** "Be honest with me" is not about the asker's items, as "just me" is. */
function saysSomething(clause: Token[]): boolean {
  const isAside =
    clause.length > 1 &&
    !RESTRICTS.test(wordsOf(clause)) &&
    !/^(?:and|what about|how about)\b/.test(wordsOf(clause));
  return clause.some((token) => !isA(token, "filler|occasion") && !(isAside && token.words === "me"));
}

/** Undefined if the message holds no question, or an order besides, which must not be dropped. */
export function coreOf(typed: Token[][], endsInQuestionMark: boolean): Core | undefined {
  const clauses = withListsJoined(typed).flatMap(parted).filter(saysSomething);
  const main = mainOf(clauses);
  if (!main || (!isAsking(main) && isStatement(main) && !endsInQuestionMark)) return undefined;
  const hasObject = (clause: Token[]) =>
    has(clause, "type") || /\b(?:it|them|this|that)\b/.test(wordsOf(clause));
  if (clauses.some((clause) => isOrder(clause) && (clause === main || hasObject(clause)))) return undefined;

  // Two questions are never run together, as "how many risks? which issues are late?" would be.
  const isAnother = (clause: Token[]) =>
    [main, clause].every(
      (one) => has(one, "type|measure") && isAsking(one) && /\b(?:wh(?:at|ich|o)|how)\b/.test(wordsOf(one)),
    );
  const at = clauses.indexOf(main);
  const chat = clauses.filter(
    (clause, index) =>
      index !== at &&
      (isAnother(clause) || (index < at ? isPreamble(clause, main) : isAfterthought(clause, main))),
  );
  const other = chat.find(
    (clause) =>
      isAnother(clause) || (clauses.indexOf(clause) > at && /^(?:and )?(?:wh|how)/.test(wordsOf(clause))),
  );
  return {
    tokens: withAntecedents(clauses.filter((clause) => !chat.includes(clause)).flat(), chat.flat()),
    isAsking: clauses.some(isAsking) || endsInQuestionMark,
    main,
    chat: chat.flat(),
    unused: other && typedOf(other),
  };
}
