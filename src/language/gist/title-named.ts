// The item that a loose sentence calls by words of its title: "Cleo turned down the vouchers".
import { typesInUse } from "../../register/items/items.ts";
import { CORE_TYPES, isLandmark, nameOf, TYPES } from "../../register/items/record-types.ts";
import { type ItemType, isOpen } from "../../register/items/workflow.ts";
import { candidates, likeness, type Target, tellingWords } from "../descriptions.ts";
import { endsName } from "../milestone-names.ts";
import type { Stretch } from "../sentences.ts";
import type { Situation } from "../situation.ts";
import { isChatter } from "./chatter.ts";
import type { Gist } from "./gist.ts";
import type { Taken } from "./taken.ts";

/** What an item is called after its own words, as in "the Welsh thing". */
const CALLED = new RegExp(
  `^ (?:${[...TYPES.map(nameOf), ...TYPES].join("|")}|cr|one|thing|stuff|idea|request|piece|work|business|proposal|variation|extra|problem|situation)\\b`,
);
/** The best must have this many times as much of the sentence as the next. */
const CLEAR_LEAD = 1.5;

/** Several commands ask about one message, and one search serves them all. */
const searched = new WeakMap<Situation, Promise<{ targets: Target[] }>>();

interface Titled {
  ref: string;
  words: [Stretch, ...Stretch[]];
  /** At least half of its title is there, in two words or more. */
  isWhole: boolean;
}

/** One word could be chance, so it will do only as a whole "the …", and with its type unless that is a rare one. */
export async function titleIn(
  gist: Gist,
  situation: Situation,
  fits?: (type: ItemType) => boolean,
): Promise<Titled | undefined> {
  const said = gist
    .find(String.raw`[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*`)
    .map((one) => ({ ...one, parts: tellingWords(one.text).filter((word) => !isChatter(word)) }))
    .filter(({ parts }) => parts.length > 0);
  if (said.length === 0) return undefined;
  // Most projects have no change requests, and that is quicker to learn than what a search finds.
  if (fits && !CORE_TYPES.some(fits) && !(await typesInUse(situation.db, situation.scope)).some(fits))
    return undefined;
  const search = searched.get(situation) ?? candidates(situation, tellingWords(gist.plain));
  searched.set(situation, search);

  const all = (await search).targets.map((target) => {
    const title = tellingWords(target.title);
    const own = [...title, ...title.slice(1).map((word, at) => `${title[at]}${word}`)];
    const held = said.filter(({ parts }) => parts.some((word) => likeness(word, own) > 0));
    const firm = held.filter(({ parts }) => parts.some((word) => likeness(word, own) === 1));
    return { target, title, held, weight: firm.length && held.length + (isOpen(target.status) ? 0.6 : 0) };
  });
  const isFit = ({ type }: Target) => fits?.(type) ?? !isLandmark(type);
  const [best, next] = all
    .filter(({ target }) => isFit(target))
    .sort((one, other) => other.weight - one.weight);
  const [first, ...more] = best?.held ?? [];
  if (!best?.weight || !first || best.weight < (next?.weight ?? 0) * CLEAR_LEAD) return undefined;
  if (all.some(({ held }) => held.length > best.held.length + 1)) return undefined;

  const last = more.at(-1) ?? first;
  const [called = ""] = CALLED.exec(gist.rest.slice(last.end)) ?? [];
  const isNamed =
    more.length > 0
      ? called || best.held.some((word, at) => isNextTo(gist, word, more[at]))
      : (called || (fits && !CORE_TYPES.includes(best.target.type) && endsPhrase(gist, first))) &&
        isDefinite(gist, first);
  if (!isNamed || (more.length === 0 && !called && all.some(({ held }) => held.length > 1))) return undefined;
  return {
    ref: best.target.ref,
    words: [first, ...more, { start: last.end, end: last.end + called.length }],
    isWhole: more.length > 0 && 2 * best.held.length >= best.title.length,
  };
}

/** With at most three small words between them. */
function isNextTo({ plain }: Gist, one: Taken, next?: Taken): boolean {
  return !!next && /^(?:'s)? (?:\w{1,7} ){0,3}$/.test(plain.slice(one.end, next.start));
}

function isDefinite({ plain }: Gist, { start }: Taken): boolean {
  return /(?:^|\b(?:the|that|those|our|their|her|his|on|to)|'s) ?(?:[\w-]+ )?$/.test(plain.slice(0, start));
}

function endsPhrase({ rest }: Gist, { end }: Taken): boolean {
  return endsName(/^ (\p{L}+)/u.exec(rest.slice(end))?.[1] ?? "");
}
