// Whether a message is this reader's. It goes first, so a statement or an order that it took would be lost.
import { pointsBack } from "./follow-up.ts";
import { isEnquiry, isStatement, opening } from "./moods.ts";
import type { Parsed } from "./parse.ts";
import { has, isA, NOT_KNOWN, wordsOf } from "./token.ts";

const PLURAL = /s\b|stuff|thing|workload|ever|log|register|plate|list|load|^$/;
const RANKS_OR_SPLITS = "most|least|order|ranked|by|each|split|versus";
const FIGURES = `${RANKS_OR_SPLITS}|count|amount|measure|money|speed|duration|average|total|share|trend`;
const MOST_UNKNOWN = 4;

export const ARROW = /[-=]>|→/;

/** Whatever else it says, such a message asks for something to be written or set up. */
const WRITES = [
  ARROW,
  /\b(?:log|record|track|register|note|write|get|put|keep|bung|make) (?:it|this|that|down)\b(?! (?:week|month|by|per|split|broken))|\bput down\b/i,
  /\bfor the (?:open )?(?:log|\w+ list|questions?)\b|\bas an? (?:open )?(?:risk|issue|question|action|decision)\b|\blogged please\b/i,
  /\b(?:goes|move|(?:can|should|must) go) (?:to|under) |\bworth (?:having|putting|logging|adding|noting|raising|tracking)\b|\bbelongs with\b|\bgo (?:in|on) (?:for|as|the)\b|\btake over (?:all|h\w+|my|the)\b|\bgive (?:it|them) to\b|\bon the (?:list|log|key dates) please\b/i,
  /\bevery \w+ (?:days|weeks)\b|(?<!\b(?:before|until) (?:we|i) (?:can )?)\bclose the project\b|\bassign \w+$|^how (?:do|can) i\b|\badd .{0,40}\bsections?\b/i,
];

export const asksToWrite = (text: string) => WRITES.some((words) => words.test(text));

const nounsIn = ({ line }: Parsed) => line.terms.filter((term) => isA(term, "type|things"));
const hasConditions = ({ asked }: Parsed) => Object.keys(asked.filter).some((name) => name !== "type");

function isOfSeveral(parsed: Parsed): boolean {
  return (
    nounsIn(parsed).some(({ words }) => PLURAL.test(words)) ||
    !!parsed.line.any("log|measure:exposure|implies|supposed") ||
    // "How long does a question take?" is about any of them.
    (!!parsed.asked.measure?.startsWith("time_to") &&
      nounsIn(parsed).some(({ lead }) => /\ban?$/.test(lead))) ||
    parsed.line.says(/\b(?:every|each) (?:open )?(?:risk|issue|action|item)/)
  );
}

/** A bare "who" is not yet one. */
function isFigure({ asked, line }: Parsed): boolean {
  return !!asked.measure && (!asked.by || !!line.any(`${FIGURES}|bound|field|log|where`));
}

/** No other reader has figures, or these conditions. */
function isOursAlone(parsed: Parsed): boolean {
  const { stale, changed, strategy, as_of, closed, decided } = parsed.asked.filter;
  const isFigured = isFigure(parsed) && parsed.line.any(FIGURES);
  return !!(
    isFigured ||
    parsed.asked.filter.sort === "idle" ||
    parsed.asked.across ||
    stale ||
    changed ||
    strategy ||
    as_of ||
    closed ||
    decided
  );
}

/** "What's the exposure on the Wi-Fi risk?" is answered by that risk's card. */
function describesOneItem({ line }: Parsed): boolean {
  const [first] = line.all("unknown");
  const noun = first && line.terms.slice(line.terms.indexOf(first)).find((term) => !isA(term, "unknown"));
  return (
    /\bthe$/.test(first?.lead ?? "") &&
    noun?.kind === "type" &&
    !noun.lead &&
    !PLURAL.test(noun.words) &&
    !line.any("by|each|most|least|not")
  );
}

/** It ranks or counts several items, where "the latest on the licence" and "how old is that risk?" are about one. */
export function isOfNoOneItem(parsed: Parsed): boolean {
  const { line, asked, tokens } = parsed;
  if (describesOneItem(parsed) || asked.filter.text || pointsBack(tokens) || line.any("others")) return false;
  if (isOfSeveral(parsed)) return !!line.any("type|overdue|stale|measure") || line.unplaced.length === 0;
  const isRanked = line.terms.some(
    (term, at) =>
      isA(term, "order|most|least") &&
      isA(line.terms[at + 1], "type|things") &&
      line.terms[at + 1]?.words !== "one",
  );
  return isRanked && !line.any("unknown") && !!line.any("event|status|person|section");
}

/** Whether to say what was not understood, since to pass the question on would invite an answer to another. */
export function isPlainlyFigure(parsed: Parsed): boolean {
  const { asked, line, main } = parsed;
  if (line.any("others") && !line.says(/\bhow many\b/)) return false;
  // What somebody wants to know about something else may be a question to be logged.
  if (line.says(/\b(?:know|show) (?:if|whether)\b/) && !line.any("type")) return false;
  if (line.all("unknown").length > MOST_UNKNOWN || describesOneItem(parsed)) return false;
  if (!isEnquiry(main)) {
    const [first, second] = line.terms;
    return (
      isA(first, "type|things|measure|overdue") &&
      (isOfSeveral(parsed) || !isA(first, "type")) &&
      isA(second, "by|each") &&
      !second?.lead &&
      !first?.lead
    );
  }
  // A search of lessons would drop these conditions, and the team's list would drop the ranking.
  if (line.any("type:lesson") && !asked.measure)
    return !asked.filter.text && isOfSeveral(parsed) && !!line.any("person|period|project|section|not");
  const ranks = asked.by && line.says(/^(?:who|which)/) && line.any("most|least|measure|overdue");
  // Any other reader would answer "which sections have no risks?" with the sections, or with the risks.
  const splitsItems =
    line.any("type|overdue|stale") &&
    line.says(/^(?:which|what|how many) (?:\w+s|people)\b/) &&
    isA(line.terms[1], "field:section|field:holder|field:owner|field:project");
  return (
    !!splitsItems || (isOfSeveral(parsed) && isOursAlone(parsed)) || (!!ranks && nounsIn(parsed).length === 0)
  );
}

/** "Are we getting better or worse?" names nothing to measure. */
export function asksHowThingsMove({ asked, line }: Parsed): boolean {
  return (
    !!asked.versus &&
    asked.measure === "count" &&
    Object.keys(asked.filter).length === 0 &&
    line.says(/^(?:how )?(?:are|is|have|has) (?:we|things|the project)\b.*\b(?:better|worse|improv|trend)/)
  );
}

function hasSubject(parsed: Parsed): boolean {
  const { asked, line, main } = parsed;
  if (isOfSeveral(parsed) || nounsIn(parsed).some(({ words }) => words !== "one")) return true;
  const isOfState =
    line.any("overdue|stale|status:open|status:proposed|period|section|strategy|across") ||
    (isEnquiry(main) && line.any("role:holder|event:raised|event:decided"));
  if (asksHowThingsMove(parsed)) return true;
  if (isFigure(parsed)) {
    const isGrouped =
      asked.by &&
      line.any("field|who|versus|compared") &&
      line.any("most|least|order|split|by|measure|speed|duration|count|versus");
    const isTimed =
      line.any("speed|measure:age|measure:days_overdue|average") ||
      (line.any("duration") && line.any("event|most|person"));
    return !!(isGrouped || isTimed || isOfState || (line.any("count|total|share") && hasConditions(parsed)));
  }
  if (isEnquiry(main)) return hasConditions(parsed) && !!(isOfState || isOursAlone(parsed));
  const isOverTime = line.terms.some(
    ({ kind, words }) => kind === "period" && /^(?:since|between|in|over|during) |last \d/.test(words),
  );
  const { stale, changed, closed, decided, top, section } = asked.filter;
  return !!(
    stale ||
    (changed && line.any("span|period") && line.any("not|stale")) ||
    (isOverTime && (closed || decided)) ||
    (asked.filter.as_of && line.says(/\bas (?:of|at|on)\b|snapshot|rewind/)) ||
    (line.any("overdue") && (asked.across || top || section))
  );
}

/** "Have we had vendor problems before?", but not "did Sam ever reply?" or "should it come before dinner?". */
function asksForPrecedent({ main, tokens, chat, isAsking }: Parsed): boolean {
  const words = wordsOf(opening(main));
  const isCued =
    has(tokens, "across|elsewhere") ||
    /\bbefore(?:$| (?:on|in|with|at|now|here)\b)|\b(?:previously|in the past|history|precedent|prior art|first (?:time|rodeo)|deja vu|round this loop|earlier also|track record|have form|any previous)\b/.test(
      words,
    ) ||
    (/\bever\b/.test(words) && (/^(?:has|have|ever)\b/.test(words) || has(main, "type:issue")));
  const isOfLessons =
    has([...main, ...chat], "type:lesson") || /\b(?:learn\w*|advice|experience do)\b/.test(words);
  return isAsking && isCued && !isOfLessons;
}

/** Among other words, only what could hardly be anything else is taken for the question. */
function standsOut(parsed: Parsed): boolean {
  const { main, line, asked } = parsed;
  if (isEnquiry(main))
    return (
      isOfSeveral(parsed) ||
      (isOursAlone(parsed) && line.terms.length > 2) ||
      (hasConditions(parsed) && !!line.any("overdue|order"))
    );
  const namesItems = main.some(
    (token) => isA(token, "type|things") && /(?:s|log|list|register)$/.test(token.words),
  );
  const namesFigure =
    /\bexposure|\bat risk$/.test(wordsOf(main)) ||
    (has(main, "measure|speed|overdue") && has(main, "by|each") && has(main, "field"));
  return (
    (namesFigure && !!asked.measure) ||
    (namesItems && isOursAlone(parsed) && (!asked.by || has(main, "field|who")))
  );
}

/** Each is a reason to leave a message to the other readers. */
const DOUBTS: Record<string, (parsed: Parsed, hasCard: boolean) => unknown> = {
  "it names no items": (parsed) => !hasSubject(parsed),
  "it asks nothing of them": (parsed) =>
    !hasConditions(parsed) &&
    !isFigure(parsed) &&
    !parsed.line.any("implies") &&
    !parsed.line.says(/^(?:the )?\w+ (?:log|register)$/) &&
    !(parsed.asked.across && isOfSeveral(parsed)) &&
    !(parsed.asked.by && isOfSeveral(parsed)),
  "it narrows a list in another thread": (parsed) => pointsBack(parsed.tokens) && !isFigure(parsed),
  "it is about the item in view": (parsed) =>
    nounsIn(parsed).length === 0 &&
    !isOfSeveral(parsed) &&
    !parsed.asked.filter.as_of &&
    !parsed.line.any("average|share|most|least|by|each|split|or") &&
    parsed.line.says(/\b(?:it|this|that)\b(?! (?:take|took|week|month|quarter|year|look|stood|is))/),
  "it is about one item": (parsed) =>
    nounsIn(parsed).length > 0 &&
    !isOfSeveral(parsed) &&
    ((!parsed.line.any(
      `${RANKS_OR_SPLITS}|count|average|speed|duration|total|which|money|amount|measure:age`,
    ) &&
      !parsed.line.says(/\bany\b/)) ||
      /\b(?:that|first|top|last) (?:one|last)\b/.test(wordsOf(parsed.tokens))),
  "words to search for may describe one item": (parsed) =>
    parsed.asked.filter.text &&
    !parsed.asked.across &&
    !(isEnquiry(parsed.main) && isOfSeveral(parsed) && isOursAlone(parsed)),
  "lessons have a search of their own": ({ asked, tokens }) =>
    has(tokens, "type:lesson") &&
    !asked.measure &&
    (asked.filter.text || (asked.across && !asked.projects && !asked.filter.sort)),
  "the contingency gives the expected cost, and what is left": ({ asked, line }) =>
    line.says(
      /\bexpected cost\b|\b(?:money|much) (?:is|do we have|have we got) (?:left|remaining)\b|\bpot\b/,
    ) &&
    !asked.by &&
    Object.keys(asked.filter).every((name) => /^(?:type|status)$/.test(name)),
  "it asks how the log is laid out": (parsed) =>
    !hasConditions(parsed) &&
    (parsed.line.says(/\bdifference between an? |\bcounts as\b|\bstatuses can\b/) ||
      (parsed.asked.by &&
        nounsIn(parsed).length === 0 &&
        parsed.line.terms.every((term) => isA(term, "log|split|which|field:section|sorted")) &&
        parsed.line.says(/\b(?:what|how|under)\b/))),
  "it asks how often items are reviewed": ({ line }) => line.says(/\b(?:often|frequen\w+)\b.* review/),
  "it supposes something": ({ chat, line }) =>
    /^if\b/.test(wordsOf(chat)) && line.says(/\bwould\b/) && has(chat, NOT_KNOWN),
  "the words beside it may be the point": (parsed) =>
    (has(parsed.chat, NOT_KNOWN) ||
      parsed.asked.unused ||
      (parsed.chat.length > 0 && !isEnquiry(parsed.main))) &&
    !standsOut(parsed),
  "a remark or an order is made of a question's words": (parsed) =>
    !isEnquiry(parsed.main) &&
    ((isStatement(parsed.main) &&
      !parsed.line.says(/\b(?:which|how|what|whom?)\b/) &&
      !(parsed.isAsking && isOfSeveral(parsed) && parsed.chat.length === 0)) ||
      parsed.line.says(
        /^(?:no \w+s|(?:my|many) thanks|well done|great|nice|share|give|let|have|change|rate|break the \w+ \w+ into)\b(?! requests?| orders?| of| me| us| out| the \d| spend| cost| value)|^no \w+ from\b|\bno changes\b(?! (?:in|for|since))|\b(?:should|become|(?<!you )can(?! i| you)|could(?! i| you| we lose))\b/,
      )),
  "it tells of a single item": (parsed) =>
    !isEnquiry(parsed.main) &&
    !isOfSeveral(parsed) &&
    nounsIn(parsed).some(({ lead }) => /\ban?$/.test(lead)) &&
    !parsed.line.any("average|speed|duration"),
  "it hands items to someone": ({ line, main }) =>
    !/^(?:wh|how|any)/.test(wordsOf(opening(main))) &&
    !line.any(FIGURES) &&
    line.terms.some(
      ({ kind, lead }, at, all) =>
        /^(?:person|period)$/.test(kind) && /\bto$/.test(lead) && !isA(all[at - 1], "role|as_of"),
    ),
  "the portfolio has a summary of its own": (parsed) =>
    parsed.asked.measure === "count" &&
    (parsed.asked.across || /^(?:week|month)$/.test(parsed.asked.by ?? "")) &&
    !isOfSeveral(parsed) &&
    !hasConditions(parsed) &&
    !parsed.line.any("type|things|event|count"),
  "it asks for the portfolio over a period": ({ asked, line }) =>
    asked.across &&
    !asked.measure &&
    !asked.filter.text &&
    line.terms.every((term) => isA(term, "across|period")),
  "keywords may correct a card": (parsed, hasCard) =>
    hasCard && !parsed.isAsking && !(isOursAlone(parsed) && (isOfSeveral(parsed) || isFigure(parsed))),
};

export function isPlainlyAsked(parsed: Parsed, hasCard: boolean): boolean {
  if (parsed.asked.across === "ever") return asksForPrecedent(parsed);
  return !Object.values(DOUBTS).some((holds) => holds(parsed, hasCard));
}
