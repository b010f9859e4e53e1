/** What starts a lesson's advice, at the start of a sentence or after a pause. It captures `advice`. */
export const ADVICE_LABEL =
  /(?<=^|[,;.!?] |\n| [-|] | (?=so ))(?:so,? )?(?<advice>(?:for )?(?:the )?next time(?: round| around)?|in (?:the )?future|from now on|going forward|(?:recommendation|advice|what to do differently)(?=:))\b[,:]? +(?=\S)/giu;
