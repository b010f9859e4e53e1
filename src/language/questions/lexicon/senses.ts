// Words whose sense depends on the rest of the question.

import { ENDING, type Sense } from "./sense.ts";
import { OF_FILLERS, OF_SMALL_WORDS } from "./small-senses.ts";

const OF_ITEMS: Sense[] = [
  // Decisions are made or taken. Of anything else those verbs say nothing.
  { of: "making", needs: ["type:decision"], means: "event:decided" },
  { of: "making", needs: [/\bcalls\b/], means: "event:decided" },
  { of: "making" },
  { of: /^calls$/, needs: [/\bma[kd]e\b/], means: "type:decision" },
  { of: /^points$/, follows: /^(?:which|how many|pending|overdue|stale)$/, means: "things" },
  {
    of: /^respond(?:ing)?$/,
    needs: ["type:risk", /\b(?:way|how)\b/],
    unless: "duration|speed",
    means: "field:strategy",
  },
  { of: /^reached$/, needs: ["type:decision"], means: "event:decided" },
  { of: /^q$/, precedes: "speed|measure|count", means: "type:question" },
  { of: /^q$/, follows: "order|status|overdue|stale|priority|each|size", means: "type:question" },
  // "Any changes since Monday?" is not about change requests.
  {
    of: /^changes?$/,
    needs: ["period"],
    unless: "event|status|money|measure|amount|count|not|nobody",
    means: "event:changed",
  },
  // "Whose answer are we waiting for?" and "how late are their answers?" are about questions.
  {
    of: /^(?:answer|reply|answers|replies|responses)$/,
    follows: /^(?:whose|most|fewest|least|how many)$/,
    needs: ["role:holder"],
    means: "type:question",
  },
  { of: /^(?:answers|replies|responses)$/, needs: ["overdue|measure:days_overdue"], means: "type:question" },
  { of: /^answer$/, precedes: /^(?:'s|is|was)$/, follows: /^the$/, means: "event:answered" },
  { of: /\bjob$/, follows: /^for$/, means: "beyond" },
  // An answer that is needed, owed or awaited has not been given.
  {
    of: /^(?:answers?|reply|replies|responses)$/,
    needs: [/.\b(?:need\w*|owe\w*|(?:a?wait|expect|chas)\w*|outstanding|due|pending)\b/],
    unless: "duration|speed|type:risk",
    means: "status:open implies:question",
  },
  // "No mitigation strategy" is no strategy at all, and not any strategy but that one.
  {
    of: /^mitigation (?:strategy|approach)$/,
    follows: /^(?:an?|any|no|without|by|per)$/,
    needs: ["not|by|each"],
    means: "field:strategy",
  },
  // Only changes wait for approval with a price on them.
  {
    of: "money",
    needs: [/\b(?:a?wait\w*|pending)\b.*\b(?:approval|sign ?off)\b/],
    unless: "type",
    means: "measure:cost implies:change",
  },
  {
    of: /^(?:approve|sign off)$/,
    follows: /^to$/,
    needs: ["type:change", "measure:cost|amount"],
    unless: "duration|speed",
    means: "status:proposed",
  },
  { of: /^decision$/, needs: ["type:change", "duration|speed"], means: "event:decided" },
  {
    of: /^mitigation$/,
    needs: [/\b(?:response|strategy|approach|treatment)\b/],
    unless: "not",
    means: "strategy:reduce",
  },
  { of: "field:due", precedes: "period", unless: "not|nobody", means: "event:due" },
  { of: /^delays$/, unless: "average|duration|size", means: "overdue things" },
  // "The response is avoid" names the strategy. "Mitigated risks" have one, and those "not mitigated" have no mitigation.
  { of: /^responses?$/, needs: ["strategy|field:mitigation"], means: "field:strategy" },
  { of: /^responses?$/, needs: ["type:risk", "by|each|not"], means: "field:strategy" },
  { of: /^mitigated$/, unless: "not|nobody", means: "strategy:reduce" },
  { of: /^mitigating$/, follows: /^(?:we|are|actively)$/, needs: [/\bwe\b/], means: "strategy:reduce" },
  // "The state of the log" is all of it, where "by state" groups.
  { of: "field:status", precedes: /^of$/, needs: ["log"], means: "as_of" },
];

const OF_STATES: Sense[] = [
  // What is "to close" or "to decide" has not been yet, unless the question is how long that takes.
  { of: ENDING, follows: /^to$/, unless: "duration|speed|period", means: "status:open" },
  { of: "event:decided", follows: /^to$/, unless: "duration|speed|period", means: "status:proposed" },
  {
    of: /^(?:needs?|ha(?:s|ve)) to (?:close|finish|complete)$/,
    needs: ["duration"],
    unless: "period",
    means: "event:closed",
  },
  { of: "outcome", needs: ["type:milestone"], means: "status:reached" },
  // What is only supposed is spoken of as still to come.
  { of: /^(?:will|going to|add)$/, needs: ["supposed"] },
  { of: "status:open", needs: ["supposed", "status:proposed"] },
  { of: "status:open", needs: [/\bcost to (?:approve|sign off)\b/] },

  { of: /^happened$/, needs: ["type:risk"], unless: "period", means: "status:occurred" },
  { of: /^happened$/, means: "event:changed" },
  // "How many remain open?" is a count, and "how long do they remain open?" a time.
  {
    of: /^(?:stays?|remain|sit|live) (?:open|on the \w+)$/,
    unless: "duration|average",
    means: "status:open",
  },
  { of: /^(?:open|closed) (?:and|or) /, needs: ["split"], unless: "field", means: "each field:progress" },
  // What is stuck with somebody may still have been updated, and with nobody to wait on, what waits is open.
  { of: /^stuck$/, needs: ["role|status:proposed|status:pending|status:in_progress|person"] },
  { of: /^waiting$/, unless: "person|who|status|duration|speed|most|field|span", means: "status:pending" },
  // The bottleneck on questions is whoever has the most of them, late or not.
  { of: "overdue", follows: /^(?:bottleneck|holding)/, needs: ["type"] },
  // "Nothing on them for a month", "no update was done", "last updated in May".
  {
    of: /^nothing$/,
    precedes: "filler",
    needs: ["span"],
    unless: "event:changed|event:due|event:raised",
    means: "not event:changed",
  },
  { of: /^done$/, needs: [/\b(?:updat\w+|review) (?:is|was|has been) done/] },
  { of: /^last$/, precedes: "event:changed", needs: ["span|period"] },
  { of: "order:changed", needs: ["span|period"], means: "event:changed" },
  // "What did we get done?" is about what was finished, and not what came in.
  { of: /^(?:did|do) we (?:get|receive)$/, needs: [`${ENDING}|status:approved`] },
  {
    of: /^(?:needs?|needing)$/,
    needs: [
      /\bneed(?:s|ing)? an? (?:owner|assignee|due date|date|deadline|strategy|mitigation|plan|cost|score|section|priority)\b/,
    ],
    means: "not",
  },
];

export const VERDICT = "sign off|signoff|approval|decision|verdict|go ahead|ruling";
const WHOSE = /^(?:my|his|her|'s)$/;
const WAITS = /\b(?:a?wait\w*|need\w*|requir\w+|pending|up for)\b/;

const OF_PEOPLE: Sense[] = [
  { of: /^some(?:one|body)$/, precedes: "event" },
  // What waits for somebody's approval or answer does not have it.
  { of: new RegExp(`^(?:${VERDICT})$`), follows: WHOSE, needs: [WAITS], means: "status:proposed" },
  {
    of: /^(?:answer|reply|response)$/,
    follows: WHOSE,
    needs: [WAITS],
    means: "status:open implies:question",
  },
  { of: /^asked$/, follows: /^(?:been|was|am|were)$/, precedes: /^to\b/, means: "role:assignee" },
  { of: /^due$/, precedes: /^to$/ },
  // "Didn't we have one?" asks whether we did.
  {
    of: /^not$/,
    precedes: /^(?:we|there|you)$/,
    needs: [/^(?:did|do|is|are|was|were) not (?:we|there|you)\b/],
  },
  { of: /^i$/, needs: ["across", "measure:exposure"], unless: "role|type" },
  // "Break it down for me" is not about the asker's items, as "anything for me?" is. Nor is "my worst project".
  { of: /^me$/, follows: /^for$/, needs: ["split|by|each|total|ranked|measure|money|amount"] },
  {
    of: /^me$/,
    follows: /^for$/,
    needs: [/^(?:can|could|would|please|list|pull|find|count|show|get|dig)\b/],
  },
  { of: /^my$/, precedes: "total|measure:exposure", needs: ["across"] },
  { of: /^my$/, precedes: "most|least", needs: ["field:project"] },
  { of: /^myself$/, needs: [/\b(?:i|my)\b.* myself/] },
  // A dependency waits on a party and not on a person, and its row names that party.
  { of: /^wait(?:ing|s)? (?:on|for) us$/, needs: ["type:dependency"], unless: "not" },
  // A person is on the hook for their items, and a project for money.
  { of: /^on the hook$/, needs: ["person|who"], unless: "amount|money" },
  // "Risks whose cost is over 20k" asks for no person, and "risks where Sam is the owner" for no place.
  { of: /^whose$/, follows: "type|things" },
  { of: /^which$/, follows: "type|things", precedes: "field" },
  { of: "where", precedes: "field|type|measure|person|nobody", unless: /^where/ },
];

const OF_FIGURES: Sense[] = [
  // "The most critical risks" are the worst, where "who has the most critical risks" counts them.
  { of: "priority:high|priority:critical", follows: /^most$/, unless: "who|field|where", means: "size" },
  { of: "priority:high", follows: "most", precedes: "measure|money", means: "size" },
  { of: /^how high$/, unless: "measure|money", means: "beyond" },
  { of: /^different$/, precedes: "field" },
  // The biggest change is the dearest.
  {
    of: "size",
    follows: /^(?:biggest|largest|smallest)$/,
    needs: ["type:change"],
    unless: "measure|money|who|field",
    means: "size measure:cost",
  },
  // What the project spends is not in the log, but what its changes cost is.
  {
    of: /^(?:spen[dt]|spending|expenditure|expenses?|bill|charges?)$/,
    unless: "type|supposed",
    means: "beyond",
  },
  { of: /^pay(?:ing)?$/, needs: ["amount"], means: "measure:cost" },
  { of: /^how much$/, follows: /^by$/, needs: ["overdue"], means: "measure:days_overdue" },
  { of: /^soonest$/, needs: [ENDING], means: "least speed" },
  // "More than a month of age" is a condition.
  { of: /^aged?$/, follows: /^of$/, needs: ["span", "bound|upwards"], means: "aged" },
  { of: /^aged?$/, precedes: "bound|span", needs: ["span", "bound|upwards"], means: "aged" },
  // "How many do we raise a month?", "are we raising more lately?", "rank my projects".
  {
    of: /^a week$/,
    needs: ["count|average", /(?:s|raise|log|close|get|getting|ing) a week(?! (?:overdue|late|old|or))/],
    means: "each field:week",
  },
  {
    of: /^a month$/,
    needs: ["count|average", /(?:s|raise|log|close|get|getting|ing) a month(?! (?:overdue|late|old|or))/],
    means: "each field:month",
  },
  {
    of: /^(?:lately|recently|these days|nowadays)$/,
    needs: ["compared", "event"],
    unless: "who|field",
    means: "each field:month",
  },
  { of: /^(?:all )?(?:my|our) projects$/, follows: "ranked|versus|sorted", means: "each field:project" },
  { of: /^(?:all )?(?:my|our) projects$/, precedes: "versus|ranked", means: "each field:project" },
  { of: /^across everything$/, precedes: /^(?:that|which|overdue|late|open)$/, means: "things" },
  { of: /^each of/, needs: [/\beach of the (?:last|past|next) \w+ weeks/], means: "each field:week" },
  { of: /^each of/, needs: [/\beach of the (?:last|past|next) \w+ months/], means: "each field:month" },
  // "More this month than last" leaves out the second "month".
  { of: /^last$/, needs: [/\bthis week\b/], means: "period:last_week" },
  { of: /^last$/, needs: [/\bthis month\b/], means: "period:last_month" },
];

/** The first that applies is taken. */
export const SENSES = [
  ...OF_ITEMS,
  ...OF_STATES,
  ...OF_PEOPLE,
  ...OF_FIGURES,
  ...OF_FILLERS,
  ...OF_SMALL_WORDS,
];
