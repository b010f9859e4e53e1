// The items that a clause is about: those that it names, points at, speaks of or picks by a filter.
import { isRefusal, Refusal } from "../base/errors.ts";
import { fold } from "../base/text.ts";
import { listItems } from "../register/items/items.ts";
import { refsIn } from "../register/items/refs.ts";
import { resolveFilter } from "../register/operations/filter-request.ts";
import { isCourtesy, typedWords } from "./accounting.ts";
import { readSelection } from "./asking.ts";
import { itemSpokenOf, matchDescription, type Target } from "./descriptions.ts";
import type { Parts } from "./parts.ts";
import type { Situation } from "./situation.ts";
import type { Span } from "./tagger.ts";
import { findTargets, rangeIn, UNNAMED } from "./targets.ts";
import { markPossessor, markReceiver, markSelectors } from "./unmarked-values.ts";
import { typesIn } from "./vocabulary.ts";

const PLURAL = /\b(?:them|these|those|both|they)\b/;
const GUESSED = 0.6;

type Fits = (target: Target) => boolean;
const hasRef = ({ words }: Span) => words.some(({ mark }) => mark === "ref");

/** The items that a clause names, or else points at. */
export async function targetsOf(
  situation: Situation,
  parts: Parts,
  fits: Fits = () => true,
): Promise<Target[]> {
  const range = await rangeIn(situation, parts);
  if (range) return range;
  takeListedRefs(parts);
  const tagged = parts.take("item");
  // Beside a clear description, a doubtful one that no "and" joins to it is only chat.
  const clear = tagged.filter((span) => hasRef(span) || (span.clarity ?? 1) >= GUESSED);
  const spans = clear.length > 0 && !/\b(?:and|both|also)\b|&/.test(parts.filler) ? clear : tagged;
  parts.strays.push(...tagged.filter((span) => !spans.includes(span)).map(({ text }) => text));
  // "The supplier risk: … put that on R-4" names one item twice, and the ref is the surer.
  const byRef = spans.filter(hasRef);
  const isNamedTwice = byRef.length === 1 && !/\b(?:and|both|also)\b|&/.test(parts.filler);
  const texts = (isNamedTwice ? byRef : spans).map(({ text }) => text).filter((text) => !/^the$/i.test(text));
  // "The decision to pilot on the Mull route" is one description, though the network may leave a gap in it.
  const [one, other, ...more] = byRef.length === 0 ? spans : [];
  const gap = parts.message.slice(one?.words.at(-1)?.end, other?.words[0]?.start);
  if (one && other && more.length === 0 && /^ (?:on|in|at|of|for|with|about) $/i.test(gap))
    texts.splice(0, 2, one.text + gap + other.text);
  const named = (await Promise.all(texts.map((text) => eachDescribed(situation, text, fits)))).flat();

  const targets = new Map<string, Target>();
  const unfound: unknown[] = [];
  for (const typed of named.length > 0 ? named : [pointerIn(situation, parts)]) {
    const found = await findTargets(situation, typed, fits).catch(async (error: unknown) => {
      if (!isRefusal(error, "no-item", "unknown-ref") || refsIn(parts.message).length > 0) throw error;
      const isOne = named.length <= 1 && !PLURAL.test(typed);
      const spoken = isOne && (await itemSpokenOf(situation, parts.message, fits));
      // A few words that the network took for a title or a topic were its description.
      for (const span of spoken ? parts.spans("topic") : []) if (span.words.length <= 4) parts.explain(span);
      if (spoken) return { targets: [spoken], certainty: GUESSED };
      // Beside one that fits, a description that fits nothing was more likely never one.
      if (/\band\b/.test(parts.filler)) throw error;
      unfound.push(error);
      parts.strays.push(typed);
      return { targets: [], certainty: GUESSED };
    });
    parts.certainty *= found.certainty;
    for (const target of found.targets) targets.set(target.ref, target);
  }
  if (targets.size === 0 && unfound.length > 0) throw unfound[0];
  const described = isNamedTwice ? spans.map((span) => besideRef(parts, span)).filter(Boolean) : [];
  for (const text of described)
    if (!(await mayDescribe(situation, text, [...targets.keys()]))) parts.strays.push(text);
  return [...targets.values()];
}

/** What an item's span says apart from its ref: "crane", in "r2 the crane one". */
function besideRef(parts: Parts, span: Span): string {
  if (!hasRef(span)) return span.text;
  const words = span.words.filter(
    ({ mark, text }) => mark !== "ref" && !isCourtesy(text) && typesIn(text).length === 0,
  );
  return words.length > 0 ? typedWords(parts, words) : "";
}

/** "The printer jam and the pen test question" are two descriptions, if each fits an item. */
async function eachDescribed(situation: Situation, text: string, fits: Fits): Promise<string[]> {
  const each = text.split(/(?:,? and|,| &) (?=(?:the|that|my|our) )/i);
  if (each.length === 1) return each;
  const matches = await Promise.all(each.map((one) => matchDescription(situation, one, fits)));
  return matches.every(([best]) => best && best.share > GUESSED) ? each : [text];
}

/** What stands for the item where the network saw none: a ref that it passed over, "them" or "it". */
function pointerIn({ threadItem }: Situation, parts: Parts): string {
  const ref = parts
    .spans("filler")
    .flatMap(({ words }) => words)
    .find(({ mark }) => mark === "ref");
  if (ref) return parts.message.slice(ref.start, ref.end);
  return PLURAL.test(parts.filler) && !/\bit\b/.test(parts.filler) && !threadItem ? "them" : UNNAMED;
}

function mayDescribe(situation: Situation, text: string, refs: string[]): Promise<boolean> {
  const isAmong = ({ ref }: Target) => refs.includes(ref);
  return findTargets(situation, text, isAmong).then(
    ({ targets }) => targets.some(isAmong),
    (error: unknown) => (error instanceof Refusal ? error.code !== "unknown-ref" : Promise.reject(error)),
  );
}

/** In "M-1, M-2 and Q-1", the refs that stand in a list with an item are items too. */
function takeListedRefs({ tagging: { spans }, message }: Parts): void {
  const refs = spans.filter(hasRef);
  const listed = message.slice(refs[0]?.words[0]?.start, refs.at(-1)?.words.at(-1)?.end);
  const isList = refsIn(listed).length > 2 && /^(?:\S+(?: and |, ))+\S+$/.test(listed);
  if (isList && refs.some(({ role }) => role === "item")) for (const span of refs) span.role = "item";
}

/** The items that a filter in the clause picks, as in "give all of Devon's open risks to Archie". */
export async function selected(situation: Situation, parts: Parts) {
  const isBareType = ({ words, text }: Span) =>
    words.length === 1 && words[0]?.mark !== "ref" && typesIn(fold(text)).length > 0;
  if (/\b(?:every|each)\b/i.test(parts.whole) && parts.spans("item").every(isBareType))
    parts.recast("item", "type");
  const namesOne = parts
    .spans("item")
    .some(({ text }) => !/^(?:all|both of|every\w*|anything)\b(?! (?:of )?th(?:em|ese|ose))/i.test(text));
  if (!namesOne && parts.has("type")) markPossessor(parts);
  const picks = parts.has("person", "raiser", "status", "from_priority", "from_section", "from_due");
  const ofType = parts.has("type") && /\b(?:all|every|each)\b/i.test(parts.whole);
  if (namesOne || !(picks || ofType)) return undefined;
  parts.take("item");
  markSelectors(parts);
  markReceiver(parts);
  markPossessor(parts);
  const filter = await resolveFilter(situation, readSelection(situation, parts));
  const { items } = await listItems(situation.db, situation.scope, filter, situation.limits.batchChanges + 1);
  if (items.length === 0) throw new Refusal("No item fits that, so there is nothing to change.");
  return { items, from: filter.involving?.id };
}
