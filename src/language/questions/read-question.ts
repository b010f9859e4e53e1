// Reads a question about the log: a list, or a figure. Nothing here is learned, and nothing is answered on a guess.
import { isDeepStrictEqual } from "node:util";
import { refsIn } from "../../register/items/refs.ts";
import { withSpokenMarks } from "../dictation.ts";
import { parseList } from "../list-command.ts";
import {
  ARROW,
  asksHowThingsMove,
  asksToWrite,
  isOfNoOneItem,
  isPlainlyAsked,
  isPlainlyFigure,
} from "./claim.ts";
import type { Asked } from "./compose.ts";
import { withDefaults } from "./defaults.ts";
import { followsOn, followUp, inNewPeriod, leaningOn } from "./follow-up.ts";
import { isEnquiry } from "./moods.ts";
import { type Parsed, parse } from "./parse.ts";
import { has, isA, type Token, typedOf } from "./token.ts";
import { clausesIn, type Names, NO_NAMES } from "./tokenize.ts";

/** `unplaced` are the words that were not understood. */
export type Reading = (Asked & { second?: Asked }) | { unplaced: string };

export interface Project {
  /** Names cost a query, so they are looked up only for what may be a question. */
  lookUp(): Promise<Names>;
  /** What the asker has asked in this conversation, oldest first. */
  earlier?: string[];
  /** A card waits, so a few keywords may be a correction of it. */
  hasCard?: boolean;
}

const LONGEST = 300;
/** Here "Q4" is no question's ref. */
const QUARTER = /\b(?:in|of|since|during|for) q[1-4]\b/gi;
/** The log keeps such a reason with its decision. */
const WHY_CHOSEN =
  /^(?:(?:remind|tell) me,? )?why (?:we (?:went|chose|picked|opted)|did we (?:go(?! (?:red|amber|green|over|live)\b)|choose|pick|opt))(?: with| for)? (?!red\b|amber\b|green\b)([^?,.]{3,80})\??$/i;
/** The log cannot say what is best to do, but it knows what is on the asker's plate. */
const WHAT_TO_DO =
  /^what (?:should|do|must) i (?:(?:need|have) to )?(?:be (?:doing|working on|focus+ing on)|do|work on|focus on)(?= (?:today|tomorrow|this week|next week)\W*$|\W*$)/i;
/** "Who has the last action on this?" may be about one item, and only the situation says which. */
export const ON_THIS = /^[^,.;:]*? ((?:on|for|against|under) (?:this|that|it)(?: one)?)[?\s]*$/i;
/** A message with none of these is not worth a query. */
const TELLING =
  "type|things|log|measure|money|overdue|stale|status|event|role|strategy|earlier|speed|making|most|least|average|each|count|duration|where|about|split|across|share|as_of|trend|versus";

const RANKS_OR_COUNTS = "count|most|least|order|average|total|share|speed|duration";

/** For any message. Undefined unless it is plainly such a question, since every other reader comes after this one. */
export async function readQuestion(typed: string, project: Project): Promise<Reading | undefined> {
  if (typed.length > LONGEST || typed.includes("\n") || asksToWrite(typed)) return undefined;
  const text = withSpokenMarks(typed).replace(WHAT_TO_DO, "what's on my plate");
  if (refsIn(text.replace(QUARTER, "")).length > 0) return undefined;
  const [, chosen] = WHY_CHOSEN.exec(text) ?? [];
  if (chosen) return { filter: { type: ["decision"], text: chosen, status: ["any"] } };
  const label = labelOf(text);
  if (label && !(isA(label, "type") && /s$/.test(label.words) && !/^questions/.test(label.words)))
    return undefined;

  const { earlier = [], hasCard = false } = project;
  const tokens = clausesIn(text, NO_NAMES).flat();
  const mayFollow = earlier.length > 0 && followsOn(tokens);
  if (!mayFollow && (parseList(text) || !has(tokens, TELLING))) return undefined;

  const names = await project.lookUp();
  const parsed = parse(text, names);
  // "Risks: how many are open?" asks, but what is not understood after such a label may be a new risk.
  if (
    !parsed ||
    (label &&
      (parsed.line.unplaced.length > 0 ||
        parsed.chat.length > 0 ||
        !(parsed.asked.measure || parsed.asked.filter.sort)))
  )
    return undefined;
  const other = asTwo(text, parsed, names) ?? (mayFollow ? inNewPeriod(parsed, earlier, names) : undefined);
  if (other) return other;
  if (parsed.line.unplaced.length > 0) return isPlainlyFigure(parsed) ? notUnderstood(parsed) : undefined;
  const following = mayFollow ? followUp(parsed, earlier, names) : undefined;
  return following ?? (isPlainlyAsked(parsed, hasCard) ? inBothSenses(parsed) : undefined);
}

/** For a message that is known to ask for a list. Undefined if it holds no question after all. */
export function readListing(text: string, names: Names, earlier: string[]): Reading | undefined {
  const parsed = !ARROW.test(text) && parse(text, names, true);
  if (!parsed) return undefined;
  if (parsed.line.unplaced.length > 0) return notUnderstood(parsed);
  const mayFollow = earlier.length > 0 && followsOn(parsed.tokens);
  const isEmpty = Object.keys(parsed.asked.filter).length === 0 && !parsed.line.any("things|log|all");
  return (
    (mayFollow ? followUp(parsed, earlier, names) : undefined) ?? (isEmpty ? undefined : inBothSenses(parsed))
  );
}

/**
 * For a message that the network takes for a request for some card, such as the sections or the portfolio.
 * No such card ranks or counts items, so a question that does is answered here or not at all.
 */
export async function readMistaken(text: string, lookUp: Project["lookUp"]): Promise<Reading | undefined> {
  const tokens = text.length > LONGEST || asksToWrite(text) ? [] : clausesIn(text, NO_NAMES).flat();
  if (!has(tokens, "type|things|overdue|stale|measure") || !has(tokens, RANKS_OR_COUNTS)) return undefined;
  const parsed = refsIn(text).length === 0 && parse(text, await lookUp(), true);
  if (!parsed || !isOfNoOneItem(parsed)) return undefined;
  return parsed.line.unplaced.length > 0 ? notUnderstood(parsed) : inBothSenses(parsed);
}

const SECOND_QUESTION =
  /(?:[,;.?] (?:and |also )*| and (?:also )?)(?=(?:tell me )?(?:how|wh(?:at|ich|o))\b)/gi;

/** "How many issues are open, and how old is the oldest?" gets both answers. The second may lean on the first. */
function asTwo(text: string, whole: Parsed, names: Names): Reading | undefined {
  const isOne = whole.line.unplaced.length === 0 && !whole.asked.unused;
  for (const { index, 0: join } of text.matchAll(SECOND_QUESTION)) {
    const [before, after] = [text.slice(0, index), text.slice(index + join.length)];
    const [one, other] = [parse(before, names), parse(after, names, true)];
    if (!one || !other || one.line.unplaced.length + other.line.unplaced.length > 0) continue;
    if (!isEnquiry(one.main) || !isPlainlyAsked(one, false)) continue;
    const first = answerable(one);
    const second = other.line.any("type") ? answerable(other) : leaningOn(one, other);
    const measures = [first, second].flatMap(({ measure }) => measure ?? []);
    // "How many are late, and who owns them?" is one table.
    if (isOne && new Set(measures).size < 2) return undefined;
    return isDeepStrictEqual(first, second) ? first : { ...first, second };
  }
  return undefined;
}

function notUnderstood({ line }: Parsed): Reading {
  return { unplaced: typedOf(line.unplaced) || typedOf(line.terms) };
}

function answerable({ asked, line }: Parsed): Asked {
  return { ...asked, filter: withDefaults(asked, line) };
}

/** A question that can fairly be taken in two ways gets both answers, each under its own heading. */
function inBothSenses(parsed: Parsed): Reading {
  const asked = answerable(parsed);
  if (asksHowThingsMove(parsed))
    return { ...asked, second: { ...asked, filter: { ...asked.filter, due: ["overdue"] } } };
  // To a manager, the risks that "I have" on each project are that project's.
  const { involving, ...anyones } = asked.filter;
  const mayBeAll =
    asked.across &&
    asked.measure &&
    String(involving) === "me" &&
    parsed.line.says(/\b(?:i have|have i)\b/) &&
    !parsed.line.any("role|type:action|type:question");
  return mayBeAll ? { ...asked, filter: anyones, second: asked } : asked;
}

/** "Question: how many…" is one to be logged. */
function labelOf(text: string): Token | undefined {
  const [label = "", ...rest] = text.split(/(?<!:\w{1,40}|^):(?!\d|\w{1,40}:)/);
  const tokens = (rest.length > 0 && clausesIn(label, NO_NAMES).at(-1)) || [];
  return tokens.find(
    (token) => isA(token, "type|event:raised") || /^(?:q|tbd|notes?|comments?)$/.test(token.words),
  );
}
