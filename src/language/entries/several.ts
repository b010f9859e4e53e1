// One sentence is one item, unless its writer counts or labels several.
import { REF_PATTERN } from "../../register/items/refs.ts";
import { type Stretch, sentencesOf, wordCount } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { type Opening, readOpening } from "./opening.ts";
import type { Given } from "./phrases.ts";
import { createRuns, merged } from "./runs.ts";
import type { Setting } from "./values.ts";

/** A part of a message. One with no opening is some other request, or words that lead up to one. */
export interface Piece {
  text: string;
  opening?: Opening;
}

const JOINT = /(?:[;,] (?:and |then |plus )?| and | plus )(?:also |then )?/gi;
const OTHER_REQUEST = new RegExp(
  `^(?:(?:oh |and |also |then |please |can you )*(?:close|reopen|resolve|assign|give|mark|set|move|push|void|make|bump|rescore|update|show(?: me)?) ${REF_PATTERN}\\b|(?:oh |and )*also,? (?:${REF_PATTERN}\\b|show|list|what))`,
  "iu",
);
const LONGEST_SPLIT = 2000;

/** Cuts a message wherever a new request starts. */
export function piecesOf(setting: Setting, text: string): Piece[] {
  const plain = plainForm(text);
  const joints = [...plain.slice(0, LONGEST_SPLIT).matchAll(JOINT)].map(({ index, 0: joint }) => ({
    cut: index,
    start: index + joint.length,
  }));
  const stops = sentencesOf(text).map(({ start }) => ({ cut: start, start }));
  const starts = [{ cut: 0, start: 0, opening: readOpening(setting, text) }];
  for (const { cut, start } of [...joints, ...stops].sort((one, other) => one.start - other.start)) {
    const last = starts.at(-1);
    if (!last || cut <= last.start + (last.opening?.end ?? 0)) continue;
    const rest = plain.slice(start);
    const opening = readOpening(setting, text.slice(start));
    const isNew =
      opening &&
      // After other words, "log it, and give it to Tom" is about those.
      (opening.given.type || (!last.opening && !/,\s*$/.test(rest.slice(0, opening.end)))) &&
      hasWords(setting, rest, opening) &&
      (cut === start || isPlainMidway(rest, opening, last.opening));
    if (isNew || OTHER_REQUEST.test(rest)) starts.push({ cut, start, opening: isNew ? opening : undefined });
  }
  return starts.map(({ start, opening }, at) => ({
    opening,
    text: text.slice(start, starts[at + 1]?.cut).trimEnd(),
  }));
}

/** "Can you raise an issue? Tess, high" closes the words before it, and starts nothing. */
function hasWords(setting: Setting, plain: string, { end, given }: Opening): boolean {
  // "Add this as a risk" is about the words before it, unless a colon brings more.
  if (/\bas an? \w+(?![^:]*:)|\bas (?:issue|risk)\b/i.test(plain.slice(0, end))) return false;
  const isPointer = /^(?:it|this|that|me)\b\W*(?:please\W*)?$/i.test(plain.slice(end));
  return !isPointer && !createRuns({ ...setting, type: given.type }, plain).between(end, plain.length);
}

/** Within a sentence, "and open an issue on GitHub" may be the rest of a task. */
function isPlainMidway(plain: string, { end }: Opening, last?: Opening): boolean {
  const words = plain.slice(0, end);
  if (/:\s*$/.test(words)) return true;
  return last?.given.type !== "action"
    ? !/[,.]\s*$/.test(words)
    : /^(?:another|an? new|a \w+ that)\b/i.test(words);
}

const NUMBERED = /(?:^|\s)\(?(?:\d\d?|[a-e])[.)] /g;
const FOR_ALL = /(?:[,.;] | )(?=(?:both|all|each)\b)/gi;

/** The items after "two new issues", and what is said of them all. */
export function listedIn(setting: Setting, text: string, count?: number): { each: string[]; given: Given } {
  const plain = plainForm(text);
  const runs = createRuns(setting, plain);
  const [closing] = [...plain.matchAll(FOR_ALL)].flatMap(({ index }) => {
    const { phrases = [] } = runs.between(index, plain.length) ?? {};
    return phrases.length > 0 ? [{ index, phrases }] : [];
  });
  const list = plain.slice(0, closing?.index);
  const ways = [
    cutAt(list, NUMBERED),
    cutAt(list, /;(?: and)?/g),
    sentencesOf(list),
    cutAt(list, /,? and (?:also |then )?|, (?:then )?/g),
    cutAt(list, /,? and (?:also )?/g),
  ];
  // A piece that only gives fields belongs to the one before it.
  const joined = ways.map((pieces) => {
    const items = pieces.filter(({ start, end }, at) => at === 0 || !runs.between(start, end));
    const endOf = (next?: Stretch) => pieces.findLast(({ start }) => !next || start < next.start)?.end ?? 0;
    return items.map(({ start }, at) => ({ start, end: endOf(items[at + 1]) }));
  });
  const isLongEnough = ({ start, end }: Stretch) => wordCount(list.slice(start, end)) > 1;
  const chosen =
    joined.find(({ length }) => length === count) ??
    joined.find((some) => some.length > 1 && some.every(isLongEnough));
  return {
    each: (chosen ?? [{ start: 0, end: list.length }]).map(({ start, end }) => text.slice(start, end)),
    given: merged(closing?.phrases.map(({ given }) => given) ?? []),
  };
}

function cutAt(text: string, pattern: RegExp): Stretch[] {
  const cuts = [...text.matchAll(pattern)];
  return [0, ...cuts.map(({ index, 0: cut }) => index + cut.length)]
    .map((start, at) => ({ start, end: cuts[at]?.index ?? text.length }))
    .filter(({ start, end }) => wordCount(text.slice(start, end)) > 0);
}
