// The forms of a formal meeting: motions, seconds and votes.

export const RULED =
  "(?:approve[sd]|accepted|rejected|ratified|adopted|passed|carrie[sd]|endorsed|elected|appointed|authori[sz]ed|granted|declined|postponed|deferred|tabled|agreed|decided|chosen)";

const VERDICT_WORDS = new RegExp(
  String.raw`\b(?:${RULED}|passes|motion(?:ed)?|proposal|resolution|vot(?:e[sd]?|ing)|mov(?:ed|er)|proposed|second(?:ed|er|s)?|2nd|made|making|(?:to )?(?:approve|accept|adopt)|an?|the|this|it|there|was|were|is|and|by|with(?:out)?|all|unanimous(?:ly)?|unopposed|in favou?r|(?:no )?objections?|none|opposed|against|for|abst\w+|consensus|consent|ayes?|nays?|\d+)\b`,
  "gi",
);
const CARRIED = new RegExp(
  String.raw`\b(?:${RULED}|passes|all in favou?r|(?:no|without) objections?)\b`,
  "i",
);
const MOVED = /\b(?:second(?:ed|s)|second\b(?! [a-z])|motion(?:ed)? (?:to \w+ )?by|made (?:the|a) motion)\b/i;

/** "Approved", "motion carried" and "moved by Tess, seconded by Lex" say nothing themselves. They settle the words before them. */
export function isVerdict(sentence: string): boolean {
  if (sentence.length > 160) return false;
  const rest = sentence.replace(VERDICT_WORDS, "");
  const isMoved = MOVED.test(sentence) || /\bmotion\b.*\bsecond\b/i.test(sentence);
  return isMoved
    ? !/(?<![\p{L}\p{N}'’-])\p{Ll}/u.test(rest)
    : CARRIED.test(sentence) && !/[\p{L}\p{N}]/u.test(rest);
}

/** What every meeting votes on, and nobody logs. */
export function isProcedure(sentence: string): boolean {
  if (/\b(?:agreed|decided) to (?!approve|accept|adopt|adjourn|close|end|sign)/i.test(sentence)) return false;
  return /\b(?:minutes|agenda|adjourn\w*|(?:close|open|end) the (?:\w+ ){0,2}meeting|(?:treasurer|secretary|financ\w+)(?:['’]s)? reports?)\b/i.test(
    sentence,
  );
}

/** A motion that was put and not passed is no decision to do it. */
export function isLost(text: string): boolean {
  return /\b(?:motion|vote|resolution|proposal) (?:was |is )?(?:fail(?:ed|s)|lost|defeated|withdrawn|(?:did )?not (?:carr|pass))|^(?:failed|defeated|withdrawn|not carried)\b/i.test(
    text,
  );
}
