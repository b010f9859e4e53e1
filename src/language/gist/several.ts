// One message that asks the same of several items: "CR-2 and CR-3 are approved", "pilot to 1 Nov and cutover to 22 Nov".
import { REF_PATTERN } from "../../register/items/refs.ts";
import type { Names } from "../words.ts";
import { Gist } from "./gist.ts";
import { escaped } from "./slips.ts";

const MOST_ITEMS = 5;
const JOINED = /^(?:,| ?&|,? and) (?:the )?$/i;
const PARTING = /[,;]? and (?:then )?|[,;] (?:but )?/i;

/** The message as one sentence for each item that it names. Empty unless it names several, and parts plainly. */
export function sentenceForEach(text: string, { milestones = [] }: Names): string[] {
  const items = new Gist(text).find([REF_PATTERN, ...milestones.map(({ name }) => escaped(name))].join("|"));
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last || first === last || items.length > MOST_ITEMS) return [];
  const gaps = items.slice(1).map(({ start }, at) => text.slice(items[at]?.end, start));
  if (gaps.every((gap) => JOINED.test(gap)))
    return items.map((item) => text.slice(0, first.start) + item.text + text.slice(last.end));

  const parting = items.length === 2 ? PARTING.exec(gaps[0] ?? "") : undefined;
  const cut = first.end + (parting?.index ?? 0);
  return parting ? [text.slice(0, cut), text.slice(cut + parting[0].length)] : [];
}
