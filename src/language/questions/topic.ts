// The words of a question that are to be searched for. Only a cue makes an unknown word a topic.
import type { Core } from "./clauses.ts";
import { has, isA, NOT_KNOWN, type Token, typedOf, wordsOf } from "./token.ts";

export interface Topic {
  /** The question without it. */
  tokens: Token[];
  text?: string;
  /** It asks whether this has happened before, on any project. */
  isPrecedent?: boolean;
}

const NAMES = "section|person|project|choice";
const ENDS = "period|across|each|by|log|occasion|earlier|versus|as_of|split|sorted";
const ENDING_WORDS =
  /^(?:that|which|is|are|was|were|do|does|did|have|has|we|please|pls|thanks|still|at all|so far|if)\b/;
const ARTICLE = /^(?:the|an?|our|any|some|this)$/;
/** What stands before a noun that qualifies a type, as in "how many vendor risks". */
const BEFORE_NOUN = "which|count|status|priority|overdue|stale|size|order|number|all";
/** A word that may be an adjective is a condition that we lack, and no topic. */
const ADJECTIVE = /^(?:un|non)|(?:ed|est|ly|ant|ous|ive|al|ble|ful|ish|ic|y)$/;
const HAPPENING =
  /^(?:trouble|troubles|difficult\w+|similar|encounter\w*|experienc\w+|suffer\w*|struggl\w+|burn(?:ed|t)|bitten|bit|stung|caught|ran|run|cause[ds]?|problem\w*|cropped|sort|kind|experience|past|trip(?:ped)?|hurt|stumbl\w+|feels?|familiar|sounds?|seems?|like|let|bother\w*|hit|come|crop|arise|occurr?\w*)$/;

export function takeTopic({ tokens, chat, isAsking }: Core): Topic {
  // Keywords alone may be a report, such as "problems with the printer".
  if (!isAsking && !has(tokens, "about")) return { tokens };
  return (
    asPrecedent(tokens, chat) ?? asHinted(tokens) ?? afterCue(tokens) ?? beforeType(tokens) ?? { tokens }
  );
}

function asHinted(tokens: Token[]): Topic | undefined {
  const text = tokens.flatMap(({ kind, value }) => (kind === "topic" ? value : [])).join(" ");
  return has(tokens, "topic|linked")
    ? { tokens: tokens.filter((token) => !isA(token, "topic|about")), text }
    : undefined;
}

/** "Have we had vendor problems before?" Whatever is not known is what it is about. */
function asPrecedent(tokens: Token[], chat: Token[]): Topic | undefined {
  const isPast = tokens.some(
    (token, at) =>
      isA(token, "earlier") &&
      !(
        token.words === "before" &&
        isA(
          tokens.slice(at + 1).find(({ kind }) => kind !== "filler"),
          "unknown",
        )
      ),
  );
  // "Has any project had trouble with customs?" needs no "before".
  const looksAround =
    has(tokens, "across") &&
    has(tokens, "unknown") &&
    !has(tokens, "about|most|least|status|overdue|priority|period|stale") &&
    /^(?:we )?(?:has|have|had|did|was|were)\b/.test(wordsOf(tokens));
  const isAboutNow =
    has(tokens, "count|amount|each|duration|speed|average|person|type:lesson|measure:exposure|versus") ||
    tokens.some((token) => isA(token, "who") && !token.words.startsWith("any")) ||
    tokens.some((token, at) => isA(token, "by") && isA(tokens[at + 1], "field"));
  if (!(isPast || looksAround) || isAboutNow) return undefined;
  const isNew = (token?: Token) =>
    isA(token, "unknown|section|choice|topic") && !HAPPENING.test(token?.words ?? "");
  // A known word is a part of it when it leans on one that is not: "late deliveries".
  const newIn = (some: Token[]) =>
    some.filter(
      (token, at) =>
        isNew(token) ||
        (isA(token, "overdue|measure|money|others|field") && (isNew(some[at - 1]) || isNew(some[at + 1]))),
    );
  // "The VPN is down. Has that happened before?"
  const words = tokens.some(isNew) ? newIn(tokens) : newIn(chat);
  return words.length > 0 ? { tokens: [], text: typedOf(words), isPrecedent: true } : undefined;
}

function isCue(tokens: Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (isA(token, "about")) return true;
  const follows =
    isA(before, "type|things|log|status") ||
    /^(?:got|have|there|logged|recorded|raised)$/.test(before?.words ?? "");
  const isLoose = /^(?:on|around|like)$/.test(token?.words ?? "")
    ? follows
    : token?.words === "with" && isA(before, "type:issue");
  const next = tokens.slice(at + 1).filter(({ words }) => !ARTICLE.test(words));
  return isLoose && (isA(next[0], "unknown") || (isA(next[0], "section|overdue") && isA(next[1], "unknown")));
}

function afterCue(tokens: Token[]): Topic | undefined {
  const cue = tokens.findIndex((_, at) => isCue(tokens, at));
  if (cue < 0) return undefined;
  // "Search all my projects for asbestos" says where, and then what.
  const [verb, where, small] = tokens.slice(cue);
  if (verb && where && isA(where, "across|log") && small?.words === "for")
    return afterCue(tokens.toSpliced(cue, 3, where, verb));
  const rest = tokens.slice(cue + 1);
  const from = rest.findIndex(({ words }) => !ARTICLE.test(words));
  const stop = rest.findIndex(
    (token, at) => at > from && (isA(token, ENDS) || ENDING_WORDS.test(token.words)),
  );
  // "About which cards the kiosks accept" is all topic.
  if (/^(?:wh(?:ich|ether|at|o|ere|en|y)|how)$/.test(rest[0]?.words ?? "") && has(rest, "unknown"))
    return { tokens: tokens.slice(0, cue), text: typedOf(rest) };
  const run = rest.slice(from, stop < 0 ? undefined : stop);
  const lastNew = run.findLastIndex((token) => isA(token, NOT_KNOWN));
  // "About Payments" names a section, and "about 5" nothing at all.
  if (from < 0 || (lastNew < 0 && isA(run[0], `${NAMES}|number|span|money|period|count|amount|which|who`)))
    return { tokens: tokens.toSpliced(cue, 1) };
  const after = run.findIndex(
    (token, at) =>
      at > Math.max(lastNew, 0) && !isA(token, "section|measure|field|money") && token.words !== "tickets",
  );
  const words = run.slice(0, after < 0 ? undefined : after);
  if (words.every(({ kind }) => kind === "filler")) return undefined;
  return { tokens: tokens.toSpliced(cue, 1 + from + words.length), text: typedOf(words) };
}

function beforeType(tokens: Token[]): Topic | undefined {
  const first = tokens.findIndex(({ kind }) => kind === "unknown");
  const from = isA(tokens[first - 1], "section") ? first - 1 : first;
  const until = tokens.findIndex((token, at) => at > first && !isA(token, "unknown|section"));
  const [before, words] = [tokens[from - 1], tokens.slice(from, until)];
  const type = tokens[until]?.words === "related" ? tokens[until + 1] : tokens[until];
  const isLed =
    isA(before, BEFORE_NOUN) || /^(?:the|any|our|of|'s|on|show(?: me)?|list)$/.test(before?.words ?? "");
  const isNoun = words.length <= 2 && !ADJECTIVE.test(words.at(-1)?.words.replace(/(?:er|it)y$/, "") ?? "");
  if (first < 0 || !isLed || !isNoun || !isA(type, "type") || !type?.words.endsWith("s")) return undefined;
  return { tokens: tokens.toSpliced(from, words.length), text: typedOf(words) };
}
