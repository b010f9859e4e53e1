// The words of a new item, once the request for it and its values have been taken.
import { isCourtesy } from "../accounting.ts";
import { isNegated } from "../negation.ts";
import type { Stretch } from "../sentences.ts";
import { isChatter } from "./chatter.ts";
import type { Gist } from "./gist.ts";
import { overlap } from "./taken.ts";

/** What ties a value or the item's own words to the rest of the sentence. */
const JOINING =
  /^(?:called|named|about|around|roughly|planned|pencill?ed|slated|scheduled|fixed|booked|target|aiming|due|deadline|dated?|falls|delay|price|priced|costs?|estimated?|reckon|think|adds?|takes?|effort|worth|set|next|s|time|extra|no|yet|not|thats|owner|quoted?|raise|which|approx|impact|schedule|namely|ballpark|expected)$/;
const LEADS_UP = /(?:\b(?:for|to|that|wants?|like|after|about|requests?)|[,:]) $/;
/** What someone wants follows this. */
export const WANTING =
  "(?<!n't |not |might |may |never )(?:wants?|(?:would|'d) (?:like|love)|ask(?:s|ed|ing) (?:us )?(?:for|to|(?:if|whether) we (?:can|could))|request(?:s|ed|ing)|(?:is|are|'s|'re) after|keen (?:on|to)|pushing for)";
const WANTED = new RegExp(String.raw`^(?:[^,;]*?\S ?)\b${WANTING} (?:us )?(?:to (?:have |get )?)?(?=\S)`);

/** The runs of words that are left. The title's comes first: what is wanted, or what the network points at, or else the fullest. */
export function wordsLeft(gist: Gist, title?: Stretch, isWanted = false): string[] {
  const runs = [...gist.rest.matchAll(/(?:[^¦|.!?]|[.!?](?! ))+[.!?]?/g)]
    .flatMap(({ index, 0: run }) => withoutJoins(gist, index, run) ?? [])
    .sort((one, other) => other.weight - one.weight);
  const wanting = ({ start, end }: Stretch) =>
    (isWanted && WANTED.exec(gist.plain.slice(start, end))?.[0]) || "";
  const main = runs.find(wanting) ?? runs.find((run) => title && overlap(run, title)) ?? runs[0];
  if (!main) return [];
  // The network can start a title late, so words before it are cut only if they plainly lead up to it.
  const lead = title && overlap(main, title) ? gist.plain.slice(main.start, title.start) : "";
  const start =
    main.start + (wanting(main).length || (LEADS_UP.test(lead) && !isNegated(lead) ? lead.length : 0));
  const others = runs
    .filter((run) => run !== main && run.weight > 0)
    .sort((one, other) => one.start - other.start);
  return [{ ...main, start }, ...others].map((run) => gist.typed.slice(run.start, run.end));
}

/** A run without the small words at its ends. Its `weight` is how many of its words tell anything. */
function withoutJoins({ rest }: Gist, at: number, run: string) {
  const telling = [...run.matchAll(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu)].filter(
    ([word]) => !isCourtesy(word) && !JOINING.test(word),
  );
  const [first, last] = [telling[0], telling.at(-1)];
  if (!first || !last) return undefined;
  // A statement keeps its "we" and its "not": only what joins it to the request is cut.
  const weighty = telling.filter(([word]) => !isChatter(word));
  const opening = [...run.matchAll(/\p{L}+/gu)].find(([word]) => !isChatter(word)) ?? first;
  const [chat = ""] =
    /^.*(?:[,:] | - )/.exec(run.slice(0, Math.min(opening.index, (weighty[0] ?? first).index))) ?? [];
  const [joins = ""] =
    /^(?:[\s,;:.?!="“→>-]|(?:for|to|that|call it|saying|called|named|about|is|and|please|pls|hi|morning|so|also|btw|ugh|oh|um+|erm?|ok|okay|yeah)\b)*/.exec(
      run.slice(chat.length),
    ) ?? [];
  const tail = run.slice(last.index);
  const endsClause = (rest[at + run.length] !== "¦" || /[,;]\s*$/.test(tail)) && !/[,;] \S/.test(tail);
  const end = endsClause ? run.replace(/[\s,;:.!?"”-]+$/, "").length : last.index + last[0].length;
  if (chat.length + joins.length >= end) return undefined;
  return { weight: weighty.length, start: at + chat.length + joins.length, end: at + end };
}
