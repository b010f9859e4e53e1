// "If they all landed" says what is asked for, and picks no items.
import { conceptsIn, has, isA, type Token, wordsOf } from "./token.ts";

const OPENER = /^(?:if|should|assuming|supposing|suppose|were)\b/;
const HAPPENS =
  /^(?:land|hit|happen|occur|materiali|crystalli|reali[sz]|c[ao]mes? (?:true|in|off|to pass)|(?:go|goes|went) wrong|bl[oe]ws? up|bit|fire)/;
const IS_APPROVED = /^(?:approv|accept|sa(?:y|id) yes|sign(?:s|ed)? off|through$|ahead$)/;
const SUBJECT = /\b(?:they|them|it|all|every\w*|each|lot|these|those|risks?|changes?|crs?|one)\b/;

/** The words of the supposition give way to what it means. What names the items stays. */
export function withSupposition(clause: Token[]): Token[] {
  const from = clause.findIndex(({ words }, at) => OPENER.test(words) && (words !== "were" || at === 0));
  const until = clause.findIndex(
    ({ words }, at) =>
      at > from && (HAPPENS.test(words) || IS_APPROVED.test(words)) && !isA(clause[at + 1], "type"),
  );
  const [opener, verb] = [clause[from], clause[until]];
  if (!opener || !verb) return clause;
  const between = clause.slice(from + 1, until);
  const isOfItems = SUBJECT.test(wordsOf(clause.slice(from, until + 3))) || between.length === 0;
  // "Were any approved?" and "tell me if any risks occurred" ask whether they did.
  const asksWhether =
    /\b(?:any|as)\b/.test(wordsOf(between)) ||
    (opener.words === "were" && between.at(-1)?.words !== "to") ||
    /\b(?:me|know|see|check|wonder\w*|ask\w*)$/.test(wordsOf(clause.slice(0, from)));
  if (!isOfItems || asksWhether || has(between, "unknown|beyond|not")) return clause;

  const meaning = HAPPENS.test(verb.words)
    ? "measure:cost implies:risk"
    : "measure:cost implies:change status:proposed";
  const meant = conceptsIn(`supposed ${meaning}`).map((concept) => ({ ...concept, words: "", typed: "" }));
  const passed = (token: Token): Token => ({ ...token, kind: "filler", value: "", words: "" });
  const rest = clause.map((token, at) =>
    at === from ||
    at === until ||
    (at > from && /^(?:all|every|each|one|everything|the lot)$/.test(token.words))
      ? passed(token)
      : token,
  );
  return rest.toSpliced(until + 1, 0, ...meant);
}
