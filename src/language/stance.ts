import { fold } from "../base/text.ts";
import type { Stance } from "../register/operations/waiting-card.ts";
import { plainForm } from "./words.ts";

const AMENDS =
  /^(?:oh |ah )?(?:no|nope|nah|non|nein|oops|whoops|sorry|soz|sry|apologies|excuse me|forgive me|i beg your pardon|my mistake|wait|hang on|actually|hmm+|on second thoughts?|on reflection|correction|amend(?:ment)?(?=:)|i meant?|make (?:it|that))\b/;
const ADDS = /^no (?:change|news|update|one|body)|\b(?:also|another|one more|as well)\b/;
const RETRACTS =
  /^(?:no|nope|nah)(?:[,.!]| (?:make|it|not|that)\b)|\b(?:mea?nt|wrong (?:one|item|number|ref)|scrap that|scratch that)\b/;
const STARTS_OVER = /\b(?:instead|just|only|don'?t|not the (?:impact|likelihood|priority|owner|date))\b/;

/** How a message stands to the asker's waiting card, whoever reads the rest of it. */
export function stanceOf(message: string): Stance {
  const words = fold(plainForm(message));
  const adds = ADDS.test(words);
  return {
    amends: !adds && AMENDS.test(words),
    retracts: !adds && RETRACTS.test(words),
    startsOver: STARTS_OVER.test(words),
  };
}
