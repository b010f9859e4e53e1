// Which items some words mean: by ref, by pointing, by place in a list, or by description.

import { Refusal } from "../base/errors.ts";
import { clip, count, fold } from "../base/text.ts";
import { findItem, getItem, listItems } from "../register/items/items.ts";
import { formatRef, parseRef, REF_PATTERN, refsIn } from "../register/items/refs.ts";
import { isOpen } from "../register/items/workflow.ts";
import { aliasOf, ambiguous } from "../register/lookup.ts";
import { resolveFilter } from "../register/operations/filter-request.ts";
import { CARD, cardLines } from "../register/operations/waiting-card.ts";
import { matchDescription, type Target } from "./descriptions.ts";
import { parseList } from "./list-command.ts";
import type { Parts } from "./parts.ts";
import { cardInView, lastList, lastShown, ownExchanges, type Situation } from "./situation.ts";
import { numbersIn, typesIn } from "./vocabulary.ts";
import { plainForm } from "./words.ts";

export interface Targets {
  targets: Target[];
  certainty: number;
}

/** Stands for the item of a message that names none. An answer to "Which item?" is its alias. */
export const UNNAMED = "it";

const PRONOUN = /^(?:it|this|that|its)(?: one| item)?$/;
const ALL =
  /^(?:(?:all|both|each|every one|everything)(?: of)?(?: (?:the|\d+|two|three|four))? ?)?(?:them|these|those|they|the lot|above)?(?: all| both| two| ones| items)?$/;
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
/** One item must lead the next by this much to be taken without asking. */
const CLEAR_LEAD = 0.14;
/** Of an item that fits a description only in part, or hardly but for its meaning. Neither is enough to be sure. */
export const CERTAINTY = { fair: 0.75, faint: 0.5 };
const CHOICES = 3;

/** For a tool's `ref`. A ref is only spelled out, since whoever uses it will look for it. */
export async function refsMeant(situation: Situation, typed: string): Promise<string[]> {
  const parts = parseRef(typed);
  if (parts) return [formatRef(parts)];
  const isCard = /^(?:card|pending|draft)$/i.test(typed.trim());
  if (isCard && situation.card) return [CARD];
  const { targets } = await findTargets(situation, isCard ? UNNAMED : typed);
  return targets.map(({ ref }) => ref);
}

export async function findTargets(
  situation: Situation,
  typed: string,
  suits = (_: Target) => true,
): Promise<Targets> {
  const words = fold(plainForm(aliasOf(situation, typed) ?? typed));
  const lines = cardLines(situation.card);
  const whole = ALL.test(words) && !cardInView(situation) ? await wholeList(situation) : undefined;
  if (whole) return { targets: whole, certainty: 1 };
  const refs = namedRefs(words) ?? pointedAt(situation, words) ?? atPlaces(situation, words);
  if (refs) {
    const load = (ref: string) =>
      lines.find((line) => line.ref === ref) ?? getItem(situation.db, situation.scope, ref);
    const most = situation.limits.batchChanges + 1;
    return { targets: await Promise.all(refs.slice(0, most).map(load)), certainty: 1 };
  }

  const picked = await pickedBy(situation, words);
  if (picked) return { targets: picked, certainty: CERTAINTY.fair };
  const [best, ...rest] = await matchDescription(situation, words, suits, lines);
  if (!best) {
    const remedy = 'Give its ref, such as R-12, or say "find" and a few words.';
    throw new Refusal(`I can't find an item like "${clip(typed, 60, "…")}".`, {
      code: "unknown-ref",
      value: typed,
      remedy,
    });
  }
  const rivals = rest.filter(({ score }) => best.score - score < CLEAR_LEAD);
  if (rivals.length === 0) {
    const lead = best.score - (rest[0]?.score ?? 0);
    const doubted = best.share > 0.35 ? CERTAINTY.fair : CERTAINTY.faint;
    return { targets: [best.target], certainty: best.share > 0.6 && lead > 0.25 ? 1 : doubted };
  }
  const choices = [best, ...rivals].slice(0, CHOICES).map(({ target: { ref, title } }) => {
    return { label: `${parseRef(ref) ? ref : "New:"} ${clip(title, 50, "…")}`, value: ref };
  });
  throw ambiguous(typed, choices);
}

/** "Both of the overdue issues", or "the overdue one" of the last list. The count must bear the words out. */
async function pickedBy(situation: Situation, words: string): Promise<Target[] | undefined> {
  const { db, scope, limits } = situation;
  const asked = parseList(words.replace(/\b(?:both|two|ones?)\b/g, ""));
  if (!asked || Object.keys(asked).every((name) => name === "status" || name === "type")) return undefined;
  const { items } = await listItems(
    db,
    scope,
    await resolveFilter(situation, asked),
    limits.batchChanges + 1,
  );
  const listed = lastList(situation);
  const among =
    /\bones?$/.test(words) && listed.length > 1 ? items.filter(({ ref }) => listed.includes(ref)) : items;
  const wanted = /\b(?:both|two)\b/.test(words) ? 2 : /\bone$/.test(words) ? 1 : among.length;
  return among.length > 0 && among.length === wanted ? among : undefined;
}

/** "All of those" is everything that the last list matched, and not only the rows that it showed. */
async function wholeList(situation: Situation): Promise<Target[] | undefined> {
  const { db, scope, limits } = situation;
  const { filter, refs = [] } = ownExchanges(situation).findLast((one) => (one.refs?.length ?? 0) > 1) ?? {};
  if (!filter || filter.text || filter.top || refs.length < limits.listRows) return undefined;
  return (await listItems(db, scope, filter, limits.batchChanges + 1)).items;
}

const RANGE = new RegExp(
  String.raw`(${REF_PATTERN}) ?(?:to|through|thru|-|\.\.\.?) ?(${REF_PATTERN}|\d+\b(?! ?[a-z/]))`,
  "iu",
);

/** "R-1 to R-21" is every risk between them. */
export async function rangeIn({ db, scope, limits }: Situation, parts: Parts): Promise<Target[] | undefined> {
  const [, from = "", to = ""] = RANGE.exec(plainForm(parts.whole)) ?? [];
  const first = parseRef(from);
  const last =
    parseRef(to) ??
    (first && /^\d+$/.test(to) && /close|void|reopen/.test(parts.kind)
      ? { ...first, number: Number(to) }
      : undefined);
  const isLink =
    /\b(?:link|relate|connect|attach|tie)/.test(parts.filler) ||
    (parts.kind === "set_fields" &&
      !parts.has("owner", "assignee", "due", "priority", "section", "visibility"));
  if (!first || last?.type !== first.type || last.number <= first.number || isLink) return undefined;
  const size = last.number - first.number + 1;
  if (size > limits.batchChanges)
    throw new Refusal(`That is ${size} items, and one card takes ${limits.batchChanges}.`);

  for (const span of parts.tagging.spans)
    if (refsIn(span.text).length > 0 || span.text === to) span.role = "item";
  parts.take("item");
  const found = Array.from({ length: size }, (_, at) =>
    findItem(db, scope, { ...first, number: first.number + at }),
  );
  const items = (await Promise.all(found)).flatMap((item) => item ?? []);
  // What has ended already is passed over, unless it is to be reopened.
  const wanted = items.filter(({ status }) => isOpen(status) !== (parts.kind === "reopen"));
  return wanted.length > 0 ? wanted : items;
}

/** "R3 and r4", "risk number 3", "issues 4 and 6", "question two". */
function namedRefs(words: string): string[] | undefined {
  const whole = parseRef(words);
  if (whole) return [formatRef(whole)];
  if (/^card \d+$/.test(words)) return [words];
  const refs = refsIn(words);
  if (refs.length > 0) return refs;
  const [, noun = "", numbers = ""] =
    /^(?:the (?!\w+ one$))?([a-z]+) (?:(?:no|nr|num|number)\.? ?|#)?(\d[\d, &and]*|[a-z]+(?: and [a-z]+)?)$/.exec(
      words,
    ) ?? [];
  const type = typesIn(noun)[0] ?? parseRef(`${noun}-1`)?.type;
  const named = type ? numbersIn(numbers).map((number) => formatRef({ type, number })) : [];
  return named.length > 0 ? named : undefined;
}

/** "It" is the card that waits, or else the item last shown, or else the thread's. */
function pointedAt(situation: Situation, words: string): string[] | undefined {
  const isPlural = ALL.test(words);
  if (!isPlural && !PRONOUN.test(words)) return undefined;
  const card = cardInView(situation);
  if (card?.request.kind === "create") return cardLines(card).map(({ ref }) => ref);
  if (card?.request.kind === "update") return card.request.changes.map(({ ref }) => ref);
  const shown = isPlural ? lastList(situation) : lastShown(situation);
  if (shown.length === 1 || (isPlural && shown.length > 0)) return shown;
  if (situation.threadItem && shown.length === 0) return [situation.threadItem];
  throw whichItem();
}

/** "The second one", "the first two", "number 3", "the last risk". */
function atPlaces(situation: Situation, words: string): string[] | undefined {
  const plain = words.replace(/ (?:on|in|of|from) (?:the |that |this )?(?:list|card|those|them|these)$/, "");
  const parts = (plain.match(/[a-z\d]+/g) ?? []).filter(
    (word) => !/^(?:the|that|and|ones?|items?|lines?|rows?|number|numbers|no|nr)$/.test(word),
  );
  const [type] = typesIn(parts.join(" "));
  const places = placesIn(parts.filter((word) => typesIn(word).length === 0));
  if (!places) return undefined;

  const lines = cardLines(cardInView(situation)).map(({ ref }) => ref);
  const list =
    lines.length > 1 ? lines : lastList(situation).filter((ref) => !type || parseRef(ref)?.type === type);
  if (list.length === 0) throw whichItem();
  return places.map((place) => {
    const ref = list.at(place);
    if (ref) return ref;
    throw new Refusal(`Your last list had only ${count(list.length, "item")}. Which one do you mean?`, {
      code: "no-item",
    });
  });
}

/** Indexes into a list, counting from its end if negative. Undefined unless every word is a place. */
export function placesIn(words: string[]): number[] | undefined {
  const placeOf = (word: string) => {
    if (word === "last" || word === "bottom") return -1;
    const number =
      word === "top" ? 1 : ORDINALS.indexOf(word) + 1 || Number(/^(\d\d?)(?:st|nd|rd|th)?$/.exec(word)?.[1]);
    return (number || (numbersIn(/\d/.test(word) ? "" : word)[0] ?? Number.NaN)) - 1;
  };
  const [first = "", second = ""] = words;
  if (
    words.length === 2 &&
    /^(?:first|top|last|bottom)$/.test(first) &&
    /^(?:\d|two|three|four|five)$/.test(second)
  ) {
    const [size = 0] = numbersIn(second);
    return Array.from({ length: size }, (_, at) => (placeOf(first) < 0 ? at - size : at));
  }
  const places = words.map(placeOf);
  return places.length > 0 && !places.some(Number.isNaN) ? places : undefined;
}

function whichItem(): Refusal {
  return new Refusal("Which item do you mean? Give its ref, such as R-12.", { code: "no-item" });
}
