// Words that people put round any request, and that say little of what is asked.
import { isCourtesy } from "../accounting.ts";

const wordSet = (words: string) => new Set(words.split(/\s+/));

/** These never change a request. */
const FILLERS = wordSet(
  `honestly basically anyway anyhow obviously hiya alright ugh yay lol welp phew woohoo hooray afraid sadly unfortunately
  regrettably happily finally officially formally hereby definitely fwiw tbh psa folks everyone guys mate
  mark marked record recorded set put make update`,
);
/** These seldom do. */
const SMALL_TALK = wordSet(
  `great brilliant lovely nice cool fine bad heads literally totally apparently imo bit lot such kinda sort
  going gonna gotta wanna looks looking seems turns think reckon guess sure pleased glad delighted
  write written jot logged capture save enter accordingly updated note noted minute flag stick pop bung chuck reflect show advised up out down off back over about
  say says said saying tell told tells hear heard confirm confirms confirmed confirming announce know inform
  he she him his her their im ive weve ill thats today yesterday tonight earlier last already once after following per
  thought spoke spoken talked chatted rang called phoned emailed messaged replied came come news word`,
);
/** Where and when something was heard. Beside a name they make another thing of it: "the pilot meeting". */
const OCCASIONS = wordSet("phone call meeting email chat steerco board standup team thing night report");

export function isFiller(word: string): boolean {
  return FILLERS.has(word) || isCourtesy(word) || /^(?:um+|erm?|a+nd|so+|o+k+)$/.test(word);
}

export const isSmallTalk = (word: string) => SMALL_TALK.has(word) || isFiller(word);
export const isChatter = (word: string) => OCCASIONS.has(word) || isSmallTalk(word);
