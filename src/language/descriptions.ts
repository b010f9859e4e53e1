import { isNearMiss } from "../base/spelling.ts";
import { fold } from "../base/text.ts";
import type { Values } from "../register/items/fields.ts";
import { listItems } from "../register/items/items.ts";
import { isLandmark } from "../register/items/record-types.ts";
import { type ItemType, isOpen } from "../register/items/workflow.ts";
import { searchItems } from "../register/search/search.ts";
import { isCourtesy } from "./accounting.ts";
import { onlyDescribes } from "./milestone-names.ts";
import type { Parts } from "./parts.ts";
import type { Stretch } from "./sentences.ts";
import { lastList, type Situation } from "./situation.ts";
import { statusesIn, typesIn } from "./vocabulary.ts";
import { plainForm, readWords } from "./words.ts";

/** An item, or a line of a waiting card. */
export type Target = Values & { ref: string; type: ItemType };

export interface Match {
  target: Target;
  /** The share of the description's words that it has, the rare ones counting most. */
  share: number;
  score: number;
}

const SEARCHED = 30;
const LATEST = 150;
const EMPTY_WORDS = new Set(
  `the a an that this those these one ones thing things item items ticket entry about on of for with to in at by and or re
  regarding concerning around over my our your his her their its s is are was were be being been we i it which who whether
  if what how when where do does not no from as business stuff matter point old whole mess saga situation`.split(
    /\s+/,
  ),
);

/** The items that words such as "the invoice one" could mean, likeliest first. */
export async function matchDescription(
  situation: Situation,
  typed: string,
  suits: (target: Target) => boolean,
  others: Target[] = [],
): Promise<Match[]> {
  const types = typesIn(typed.replace(/\b(?:about|on|of|with|that|re)\b.*/is, ""));
  const words = tellingWords(typed);
  const { targets, nearest } = await candidates(situation, words, others);

  const fits = targets.map((target) => {
    const fields = weightedWords(target);
    return words.map((word) => Math.max(...fields.map(([weight, own]) => weight * likeness(word, own))));
  });
  const rarity = words.map((_, at) => {
    const holders = fits.filter((fit) => (fit[at] ?? 0) > 0.6).length;
    return holders === 0 ? 0.5 : 1 / Math.sqrt(holders) + 0.3;
  });
  const total = rarity.reduce((sum, weight) => sum + weight, 0);
  const listed = lastList(situation);

  const matches = targets.map((target, index) => {
    const held = rarity.reduce((sum, weight, at) => sum + weight * (fits[index]?.[at] ?? 0), 0);
    const ofType = types.includes(target.type);
    const inView = listed.includes(target.ref) || others.includes(target);
    // With no words, as in "that risk", only what is on the screen can be meant.
    const share = words.length > 0 ? held / total : Number(ofType && inView);
    const hints = [
      [ofType, 0.3],
      [suits(target), 0.3],
      [inView, 0.2],
      [isOpen(target.status), 0.1],
    ] as const;
    const evidence = Math.max(share, target.ref === nearest ? 0.35 : 0);
    return {
      target,
      share: evidence,
      score: hints.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), evidence),
    };
  });
  return matches
    .filter(({ share, target }) => share >= 0.25 && !isOnlyDescribing(target, typed))
    .sort((one, other) => other.score - one.score);
}

/** Search knows the whole register, and meaning if there is an embedder. The latest items cover typos. */
export async function candidates(situation: Situation, words: string[], others: Target[] = []) {
  const [found, latest] = await Promise.all([
    words.length > 0 ? searchItems(situation, { text: words.join(" ") }, SEARCHED) : undefined,
    listItems(situation.db, situation.scope, { sort: "changed" }, LATEST),
  ]);
  const items = [...others, ...(found?.items ?? []), ...latest.items];
  return {
    targets: [...new Map(items.map((item): [string, Target] => [item.ref, item])).values()],
    nearest: found?.by === "hybrid" ? found.items[0]?.ref : undefined,
  };
}

/** A message speaks of an item if it has this much of its title, and this many times as much as of any other. */
const SPOKEN = { share: 0.3, lead: 1.5 };

/** The one item that some news is about, as in "the lift is running again, so close that one". */
export async function itemSpokenOf(
  situation: Situation,
  text: string,
  suits: (target: Target) => boolean,
  among = (_: Target) => true,
  nameOf = ({ title }: Target) => title,
): Promise<Target | undefined> {
  const said = tellingWords(text).filter((word) => !isCourtesy(word) && statusesIn(word).length === 0);
  const targets = (await candidates(situation, said)).targets.filter(among);
  const titles = targets.map((target) => tellingWords(nameOf(target)));
  // People speak in fewer words of what is their own to close.
  const isTheirs = ({ owner }: Target) =>
    owner?.id === situation.scope.person?.id && /\b(?:close|resolve) (?:it|that)\b/i.test(text);
  const holders = (word: string) => titles.filter((title) => title.includes(word)).length;
  const [best, next] = targets
    .map((target, at) => {
      const title = titles[at] ?? [];
      const held = title.filter((word) => likeness(word, said) === 1);
      const weight = held.reduce((sum, word) => sum + 1 / holders(word), 0) * (suits(target) ? 1 : 0.5);
      return {
        target,
        weight,
        isEnough:
          held.length > 1 ||
          held.length >= title.length * SPOKEN.share ||
          (held.length > 0 && isTheirs(target)),
      };
    })
    .sort((one, other) => other.weight - one.weight);
  const leads = best && best.weight >= Math.max(1, (next?.weight ?? 0) * SPOKEN.lead);
  return leads && best.isEnough && !isOnlyDescribing(best.target, text) ? best.target : undefined;
}

const DETERMINER = /^(?:the|that|this|his|her|my|our)$/;
const LONGEST_GAP = 3;

/** Where a text has the words of an item's title close together, as "his hosting price one" has. */
export function placeOfTitle({ title }: Target, text: string): Stretch | undefined {
  const own = tellingWords(title);
  const words = readWords(text, { people: [], sections: [], fields: [] });
  const runs: number[][] = [];
  for (const [at, word] of words.entries()) {
    if (tellingWords(word.text).length === 0 || likeness(word.text, own) === 0) continue;
    const between = words.slice((runs.at(-1)?.at(-1) ?? 0) + 1, at);
    const goesOn = between.length <= LONGEST_GAP && between.every((one) => /^[\p{L}'-]/u.test(one.text));
    if (runs.length === 0 || !goesOn) runs.push([]);
    runs.at(-1)?.push(at);
  }
  const [run = []] = runs.sort((one, other) => other.length - one.length);
  const [from = 0, to = 0] = [run[0], run.at(-1)];
  const next = words[to + 1]?.text ?? "";
  const hasNoun = /^(?:one|thing|item|q)$/.test(next) || typesIn(next).length > 0;
  const first = words[DETERMINER.test(words[from - 1]?.text ?? "") ? from - 1 : from];
  const last = words[to + Number(hasNoun)];
  return first && last && run.length + Number(hasNoun) > 1
    ? { start: first.start, end: last.end }
    : undefined;
}

function isOnlyDescribing({ type, title }: Target, text: string): boolean {
  return isLandmark(type) && onlyDescribes(title, text);
}

export function tellingWords(text: string | null | undefined): string[] {
  return wordsOf(text).filter((word) => !EMPTY_WORDS.has(word) && typesIn(word).length === 0);
}

const NEARLY_ALL = 0.87;

/** The network can end a description too soon. Words that run on from it belong to it, if one item has them too. */
export async function lengthenDescription(situation: Situation, parts: Parts): Promise<void> {
  const { spans } = parts.tagging;
  const first = spans.findIndex(({ role }) => role === "item");
  const last = spans.findIndex(({ role }, at) => at > first && role !== "filler");
  const run = first < 0 ? [] : spans.slice(first, last + 1);
  const words = run.flatMap((span) => span.words);
  const text = parts.message.slice(words[0]?.start, words.at(-1)?.end);
  const runsOn = ["note", "response", "title"].includes(run.at(-1)?.role ?? "");
  if (!runsOn || words.some(({ mark }) => mark === "ref") || /[,;:.!?] | - |\n/.test(plainForm(text))) return;
  const isDescribed = (await matchDescription(situation, text, () => true)).some(
    ({ share }) => share >= NEARLY_ALL,
  );
  // "Rename the VPN one to VPN down" ends its description at "to".
  if (isDescribed && !run.some((span) => span.role === "filler" && /\b(?:to|as)\b/i.test(span.text)))
    spans.splice(first, run.length, { role: "item", words, text });
}

function wordsOf(text: string | null | undefined): string[] {
  return fold(plainForm((text ?? "").slice(0, 600))).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function weightedWords({
  title,
  description,
  response,
  section,
  owner,
  assignee,
  priority,
  party,
}: Target): [number, string[]][] {
  const inTitle = wordsOf(title);
  // "Signoff" for "sign-off".
  const joined = inTitle.slice(1).map((word, at) => `${inTitle[at]}${word}`);
  return [
    [1, [...inTitle, ...joined]],
    [0.8, wordsOf([owner?.name, assignee?.name, priority, party].join(" "))],
    [0.55, [description, response, section?.name].flatMap(wordsOf)],
  ];
}

/** 1 for the same word in any form, less for its start or a slip. */
export function likeness(word: string, others: string[]): number {
  const stem = (whole: string) =>
    whole.replace(/(?<=.{3})(?:ies|ings?|ed|es|s|e|y)$/, "").replace(/(?<=..)(\D)\1$/, "$1");
  const own = stem(word);
  const alike = others.filter((other) => other[0] === word[0]);
  if (alike.some((other) => stem(other) === own)) return 1;
  // "Dup" and "feb" are short for long words, where "car" is not for "card".
  const starts = (long: string, short: string) =>
    short.length >= (long.length > 7 ? 3 : 4) && long.startsWith(short);
  return alike.some(
    (other) =>
      starts(other, word) || starts(other, own) || starts(word, stem(other)) || isNearMiss(word, other),
  )
    ? 0.85
    : 0;
}
