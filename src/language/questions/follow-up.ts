// "And by section?" is the last question again, with one thing changed.
import type { Asked } from "./compose.ts";
import { withDefaults } from "./defaults.ts";
import { plainPeriod } from "./lexicon/periods.ts";
import { type Parsed, parse } from "./parse.ts";
import { has, isA, type Token, typedOf, wordsOf } from "./token.ts";
import type { Names } from "./tokenize.ts";

const CARRIES_ON =
  /^(?:(?:ok|okay|hmm|so|right) )?(?:and|now|what about|how about|but|just|only|by|per|not|without|excluding|except)\b|\bonly$|^in \S+$/;
const POINTS_BACK =
  /\b(?:(?:is|split|break|group|sort) that|them|they|those|these|the \w+ ones)\b|^\w+ ones$/;
const DATES = ["raised", "closed", "decided", "as_of"] as const;
const NOBODY_NAMED = { involving: undefined, owner: undefined, assignee: undefined };

export const pointsBack = (tokens: Token[]) =>
  has(tokens, "same") ||
  (POINTS_BACK.test(wordsOf(tokens)) &&
    !has(tokens, "type") &&
    !/\b(?:items|things|stuff|everything|anything)\b.*\bthe[ym]\b|\b(?:who|each|per|client)\b.*\bthey\b/.test(
      wordsOf(tokens),
    ));
export const followsOn = (tokens: Token[]) => pointsBack(tokens) || CARRIES_ON.test(wordsOf(tokens));

/** Undefined if it is a whole question after all, as "and how many risks are open?" is. */
export function followUp(
  parsed: Parsed,
  earlier: string[],
  names: Names,
): Asked | { unplaced: string } | undefined {
  const { asked, line, tokens } = parsed;
  const isWhole =
    line.any("type|measure") && line.any("count|who|which|amount|duration") && !pointsBack(tokens);
  if (isWhole) return undefined;
  // "Which ones?" asks for the items behind the last figure.
  if (Object.keys(asked.filter).length === 0 && !asked.measure && !asked.across)
    return line.any("which") && pointsBack(tokens) ? { filter: {}, narrows: true } : undefined;

  const last = lastAsked(earlier, names);
  const next = changed(last, asked);
  const isList = (!next.measure || (next.measure === "count" && !next.by)) && !next.across;
  // A list is narrowed as it was shown, whoever read its question.
  if (isList) return { ...asked, narrows: true, filter: withDefaults({ ...asked, narrows: true }, line) };
  return last ? { ...next, filter: withDefaults(next, line) } : { unplaced: typedOf(tokens) };
}

/** "And in July?" has no verb, so its period takes the place of the last question's. */
export function inNewPeriod({ line }: Parsed, earlier: string[], names: Names): Asked | undefined {
  const [period, other] = line.terms;
  const last = period && isA(period, "period") && !other ? lastAsked(earlier, names) : undefined;
  const [date, another] = DATES.filter((name) => last?.filter[name]);
  if (!period || !last || !date || another) return undefined;
  return { ...last, filter: { ...last.filter, [date]: plainPeriod(period.value) } };
}

/** The second of two questions in one message is about the items of the first. */
export function leaningOn(first: Parsed, { asked, line }: Parsed): Asked {
  const items = withDefaults(first.asked, first.line);
  // "Who has most of it?" is still about the exposure.
  const measure = asked.by && line.says(/\b(?:it|that)\b/) ? first.asked.measure : asked.measure;
  const next = { ...first.asked, ...asked, measure, across: asked.across ?? first.asked.across };
  return { ...next, filter: withDefaults({ ...next, filter: { ...items, ...asked.filter } }, line) };
}

/** What is said takes the place of the same part of the question before. */
function changed(last: Asked | undefined, { filter, measure, by, across }: Asked): Asked {
  const namesSomeone = filter.involving || filter.owner || filter.assignee;
  return {
    ...last,
    filter: { ...last?.filter, ...(namesSomeone && NOBODY_NAMED), ...filter },
    measure: (measure === "count" ? last?.measure : measure) ?? last?.measure ?? measure,
    by: by ?? last?.by,
    across: across ?? last?.across,
    unused: undefined,
  };
}

function lastAsked(earlier: string[], names: Names): Asked | undefined {
  const parsed = parse(earlier.at(-1) ?? "", names, true);
  if (!parsed || parsed.line.unplaced.length > 0) return undefined;
  const before = followsOn(parsed.tokens) ? lastAsked(earlier.slice(0, -1), names) : undefined;
  const asked = before ? changed(before, parsed.asked) : parsed.asked;
  return { ...asked, filter: withDefaults(asked, parsed.line) };
}
