// The senses of small words, and of those that are otherwise passed over.
import { ENDING, type Sense } from "./sense.ts";

const CONDITION = "overdue|stale|event|status|priority";

/** Words that mostly add nothing, where they do. */
export const OF_FILLERS: Sense[] = [
  {
    of: /^(?:quick|quickly|fast|prompt|promptly)$/,
    precedes: /^(?:at|to|with|enough)$/,
    needs: [ENDING],
    means: "speed",
  },
  { of: /^quickly$/, follows: `${ENDING}|type`, needs: [ENDING], means: "speed" },

  {
    of: /^(?:nearly|potentially|possibly|probably|originally|initially|always)$/,
    precedes: CONDITION,
    means: "beyond",
  },
  {
    of: /^just$/,
    follows: /^(?:has|have|was|were|we|been)$/,
    precedes: `event:raised|${ENDING}`,
    unless: "period",
    means: "period:recently",
  },
  {
    of: /^(?:(?:for|in) (?:ages|a while)|ages ago|a while (?:ago|back))$/,
    unless: "not|nobody|stale|speed|duration|measure|most|order",
    means: "order:oldest",
  },
  {
    of: /^(?:up|down)$/,
    needs: [/^(?:is|are|has|have) .* (?:up|down)(?: (?:on|from|since|compared|vs|versus|this|or)\b|$)/],
    unless: "split|sorted|total|trend|event|role",
    means: "trend",
  },
  { of: /^last (?:thing|one)$/, follows: /^(?:the|our)$/, means: "order:newest things" },
  { of: /^last (?:question|q)$/, follows: /^(?:the|our|'s)$/, means: "order:newest type:question" },
  { of: /^fast$/, needs: [`${ENDING}|event:raised`], unless: "count|measure|by|each", means: "speed" },
  {
    of: /^(?:mostly|mainly|largely|primarily)$/,
    needs: ["or|who|where|field"],
    unless: "most|least",
    means: "most compared",
  },
  {
    of: /^bottom line$/,
    follows: /^the$/,
    needs: ["type:change|type:risk"],
    unless: "measure|money",
    means: "total amount",
  },
  { of: /^first$/, follows: /^(?:the|our)$/, precedes: "type|things", means: "order:oldest" },
  {
    of: /^or not$/,
    follows: "status|event",
    unless: /^(?:is|are|was|were|has|have|did)\b/,
    means: "status:any",
  },
  { of: /^and by how /, needs: ["overdue"], unless: "who|field", means: "measure:days_overdue" },
  { of: /^(?:and by )?how much$/, needs: [/^(?:and )?by how much$/], means: "measure:days_overdue" },
];

export const OF_SMALL_WORDS: Sense[] = [
  { of: /^since$/, precedes: "bound" },
  // A table by week says when, and so does a list in order of its dates.
  { of: /^when$/, needs: [/\b(?:by|per|each) (?:week|month)\b/] },
  { of: /^when$/, needs: ["order:due", "event:due", "type"] },
  { of: /^when$/, needs: ["order:newest", "type:decision"] },
  // None of these sets a limit: "more risks or more issues", "approved + implemented", "under Hardware", "over in Ports".
  { of: /^or (?:more|less|fewer)$/, unless: "number|money|span|period|priority|aged", means: "or compared" },
  {
    of: /^(?:\+|plus)$/,
    precedes: /./,
    unless: /(?:\d\w*|days|weeks|months|high|medium|low|priority) (?:\+|plus)/,
    means: "filler:and",
  },
  {
    of: /^per$/,
    follows: "priority|type",
    precedes: "priority|type",
    needs: [/^(?!.*\b(?:how many|count|number|average|avg)\b)/],
    means: "or",
  },
  { of: /^under$/, precedes: "section|person|choice|project|each|strategy|status|which" },
  { of: /^over$/, unless: "number|money|span|priority|field:due|most|unknown", means: "filler:across" },
  { of: /^(?:leaving|putting|setting)$/, needs: [/ aside\b/], means: "not" },
  { of: /^aside$/, needs: [/\b(?:leaving|putting|setting)\b/] },
  // These only ask, or frame the question.
  { of: /^(?:identify|report)$/, needs: [/^(?:(?:please|kindly|can you|could you) )?(?:identify|report)\b/] },
  { of: /^report$/, follows: "measure" },
  { of: "number", follows: /^(?:the|our|those|these)$/, precedes: "type|status", needs: ["count|share"] },
  { of: /^sort of$/, precedes: "speed|duration|measure|money" },
  { of: /^part$/, needs: [/\b(?:which|what) part\b/], means: "field:section" },
  { of: /^revert$/, needs: [/\b(?:please|pls|kindly) revert$/] },
  { of: /^put(?:s|ting)?$/, needs: ["duration|speed|count|amount|nobody|not"] },
  { of: /^make up$/, needs: ["most|share"] },
  { of: /^count(?:ing)?$/, follows: /^(?:only|just|we|you|i|not)$/, needs: ["measure"] },
  // "Since the board met" ends with the milestone's own verb.
  { of: /^(?:met|meets|meeting|starts|started|begins|began)$/, follows: /^(?:since|before|after|until) ./ },
];
