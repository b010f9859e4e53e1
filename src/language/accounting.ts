// Each word of a request is in a field, is a lead-in or courtesy, or is named as not used. This finds the last kind.

import { respell } from "../base/spelling.ts";
import { isNegated } from "./negation.ts";
import type { Parts } from "./parts.ts";
import type { Span } from "./tagger.ts";
import { prioritiesIn, typesIn } from "./vocabulary.ts";
import type { Word } from "./words.ts";

const listOf = (words: string) => words.split(/\s+/);

/** Courtesies, and the small words of any request. An apostrophe splits a word, which leaves "s" and "ll". */
const SMALL =
  listOf(`a an the this that these those it its them they one ones is are was were be been being am s d ll
  m re ve to of for on in at as by with from into and or but so then also too now just actually please pls plz kindly
  thanks thank thx cheers ta many hi hello hey dear good morning afternoon evening ok okay oh ah right well yes yep
  yeah sorry oops wait fyi btw can could would will should shall may must you u we i me my us our your let lets do does
  did have has had got get need needs want wants like love grateful if possible quick quickly all any some there here
  go ahead item items ticket entry qri qris log register list number mind regards kind bot very really um erm er uh hmm`);

export const CHANGING_WORDS = [
  ...SMALL,
  ...listOf(`make change set put move give assign assigned reassign hand pass transfer update mark marked add note notes
  comment remark record say says saying tell read reads take takes taking taken own owns owner owned ownership assignee
  priority prio severity due date deadline target likelihood probability chance impact consequence score scored rescore
  rescored reassessed residual cost costs exposure section workstream under file filed link linked related relates unlink
  belongs blocks blocked duplicate duplicates dupe up down back out forward off over until till before push bump drop
  raise lower increase decrease reduce extend jot postpone pull bring shift defer slip swap switch amend correct edit clear remove delete wipe blank
  title rename retitle reword call called name description details mitigation mitigate mitigated plan response answer
  answers answered strategy status instead rather meant mean new about around both each every everything goes going client
  customer team share shared visible visibility internal decided decider party depends no not t wrong anymore more
  longer than x reason resolution reckon think better keep leave stick pop work working only still again yet`),
];

export const ASKING_WORDS = [
  ...SMALL,
  ...listOf(`what whats wat wats which wich who whose where when how many number count show ls see view display give tell know
  find search look looking pull dig up out bring fetch check remind wondering provide send anything everything every
  something smth sth whatever things stuff still already ever again currently current mo atm moment today about regarding
  concerning around related relating re mention mentions mentioning mentioned exist exists under due owned own owns owner
  owning name assigned assignee raised logged recorded created opened added reported asked changed updated modified
  priority prio status stage type kind score scored scoring rated impact likelihood probability residual cost costing worth
  exposure section workstream area after myself response linked belong belongs blocking blocked blocks plate working doing dealing handling
  fall falls finish finished made tracking carrying sitting waiting open left remain remains remaining outstanding only same including incl include either both between
  ordered sorted sort order first top marked project raid side coming land lands since overview summary rundown going new
  latest else other yet far anyone somebody someone owe owes against down through he she his her their r n`),
];

export const SHOWING_WORDS = [
  ...ASKING_WORDS,
  ...listOf(`details detail history notes news happening happened update updates progress state full info more say says
  whos said mitigation plan answer answered resolution reason why done closed resolved fixed overdue date deadline responsible`),
];

export function isCourtesy(word: string): boolean {
  return SMALL.includes(word) || !/[\p{L}\p{N}]/u.test(word);
}

function isStray(parts: Parts, { text, mark }: Word, known: string[]): boolean {
  if (!/[\p{L}\p{N}]/u.test(text) || known.includes(text) || typesIn(text).length > 0) return false;
  // A short word is too often one letter from another, so only a swap of its letters is forgiven.
  const meant = mark === "plain" && !isNegated(text) ? respell(text, known) : text;
  const isSlip = meant !== text && (text.length > 4 || [...text].sort().join() === [...meant].sort().join());
  return !isSlip && !parts.names.project?.includes(text);
}

/** The words of a span of filler that mean something, from the first to the last. */
export function strayIn(parts: Parts, { role, words }: Span, known: string[], also?: RegExp): Word[] {
  const isLoose = (word: Word) =>
    role === "filler" && isStray(parts, word, known) && !also?.test(word.meant ?? word.text);
  return words.slice(words.findIndex(isLoose) >>> 0, words.findLastIndex(isLoose) + 1);
}

export function typedWords({ message }: Parts, words: Word[]): string {
  // The "t" of "hasn't" is a word of its own.
  const stem =
    /\p{L}+['’]$/u.exec(message.slice(Math.max(0, (words[0]?.start ?? 0) - 12), words[0]?.start))?.[0] ?? "";
  return (stem + message.slice(words[0]?.start, words.at(-1)?.end)).replace(/^[\s\p{P}]+|[\s,;:.-]+$/gu, "");
}

const TEXT_ROLES = ["note", "response", "description", "title"];
const isPause = (word?: Word) => word !== undefined && /^[,;:.!?¶"(]$/.test(word.text);

/** The 3 of "S3" is no score. */
const endsWord = (last?: Word, next?: Word) =>
  last?.end === next?.start && /^\p{L}+\d+$/u.test(`${last?.text}${next?.text}`);

/** The network can cut free text short. Filler that runs on from it, or means something beside it, is part of it. */
export function lengthenTexts(parts: Parts, also?: RegExp): void {
  const { spans } = parts.tagging;
  for (const [at, span] of spans.entries()) {
    if (!TEXT_ROLES.includes(span.role)) continue;
    const [before, after] = [spans[at - 1], spans[at + 1]];
    if (after?.role === "filler") {
      const last = strayIn(parts, after, CHANGING_WORDS, also).at(-1);
      const isLast = at + 2 === spans.length && !isPause(after.words[0]) && !isPause(span.words.at(-1));
      const runsOn =
        isLast && after.words.some(({ text }) => !/^(?:please|pls|thanks|instead|\W)$/.test(text));
      const from = last ? after.words.indexOf(last) : runsOn ? 0 : -1;
      const pause = after.words.findIndex(
        (word, index) => index > from && isPause(word) && word.text !== ".",
      );
      if (from >= 0) span.words.push(...after.words.splice(0, pause < 0 ? after.words.length : pause));
    }
    const next = spans.slice(at + 1).find(({ words }) => words.length > 0);
    if (next && endsWord(span.words.at(-1), next.words[0])) {
      span.words.push(...next.words.splice(0, 1));
      if (next.words.length === 0) next.role = "filler";
    }
    if (before?.role === "filler" && span.role !== "title" && !isPause(before.words.at(-1))) {
      const [first] = strayIn(parts, before, CHANGING_WORDS, also);
      const denial = before.words.slice(-3).find(({ text }) => /^(?:not|no|t|never)$/.test(text));
      const from = before.words.indexOf(first ?? denial ?? { text: "", start: 0, end: 0, mark: "plain" });
      if (from >= 0)
        span.words.unshift(...before.words.splice(before.words.slice(0, from).findLastIndex(isPause) + 1));
    }
  }
  for (const span of spans)
    span.text = parts.message.slice(span.words[0]?.start ?? 0, span.words.at(-1)?.end ?? 0);
}

/** Ways of asking for a change, or of leading up to one. None says anything of its own about an item. */
const WORDING =
  listOf(`kindly enough grateful obliged appreciate appreciated possible accordingly regarding concerning respect
  effect immediate immediately hereby herewith same further following advise advised inform informed confirm report
  pleased happy glad afraid regret regrettably unfortunately sadly luckily finally honestly basically anyway obviously
  apparently probably definitely officially official properly already news great lovely brilliant phew yay hooray ugh argh
  soz sry lol haha folks everyone team guys gang mate hiya forgot noticed realised heard turns turned looks seems sounds
  said told asked asking agreed offered volunteered replied responded reply spoke came come comes went gone done doing made
  making happen wanted ought shud b wud gonna guess suppose say believe feel see show shows reflect treat consider regard
  revise adjust alter modify allocate allocated place placed moving moved pushed bumped nudge shunt bung chuck giv delay
  delayed reschedule rescheduled slips slipped allow extra another later earlier sooner given giving handed handing picked
  pick picking responsible responsibility charge lead look looking after handle handling deal inherits field value state
  rating rated level way thing bit side what how which who he she his her him their hers mine yours currently today
  stating noting effect against connect connected tie together cross reference step part nest open opened up prevent
  guard reduce im ive ill thats its whats lets one two ask add adding adds sure fine best really pretty quite fairly much
  likely raised logged created entered cancel end through last patience jus frm n hav wiv w`);

const HAPPENING = listOf(
  "if hit hits happens occur occurs materialises materializes bites lands ll roughly around",
);

/** How sure the network must be that a word is filler, for it to pass as the request's own verb. */
const CLEAR_FILLER = 0.8;

/** Sorts a change's filler into the clauses that it must name as not used, and mere wording. `titled` are the words of its items' titles. */
export function nameStrays(parts: Parts, also?: RegExp, titled: string[] = []): void {
  const { spans } = parts.tagging;
  const endsClause = (word?: Word) => isPause(word) && !/\S/.test(parts.message.charAt(word?.end ?? 0));
  for (const span of parts.spans("filler")) {
    const { words, clarity = 0 } = span;
    const pauses = [...words.keys()].filter((at) => endsClause(words[at]));
    const clauses = [-1, ...pauses].map((from, at) => words.slice(from + 1, pauses[at]));
    const telling = clauses.filter((clause, at) => {
      const typed = typedWords(parts, clause);
      // A value that is turned down, or that the item is moved from, is no loss.
      if (/^(?:not|rather than|instead of|from|off) \S+$/i.test(typed)) return false;
      const move = also?.exec(clause.map(({ text, meant = text }) => meant).join(" "))?.[0].split(" ") ?? [];
      // Words that only name the item again, or say when its cost would fall, are no loss either.
      const supposed = parts.has("cost") && /\b(?:if|should)\b/.test(parts.filler) ? HAPPENING : [];
      const known = [
        ...CHANGING_WORDS,
        ...WORDING,
        ...move,
        ...supposed,
        ...(isNegated(typed) ? [] : titled),
      ];
      const [odd, ...more] = clause.filter(
        (word) => isStray(parts, word, known) && !also?.test(word.meant ?? word.text),
      );
      const touches = (at === 0 && span !== spans[0]) || (at === pauses.length && span !== spans.at(-1));
      const isVerb =
        touches && more.length === 0 && clarity >= CLEAR_FILLER && isPlainWord(odd) && !isNegated(typed);
      return odd && !isVerb;
    });
    const [first, last] = [telling[0]?.[0], telling.at(-1)?.at(-1)];
    if (first && last)
      parts.strays.push(typedWords(parts, words.slice(words.indexOf(first), words.indexOf(last) + 1)));
    else if (strayIn(parts, span, CHANGING_WORDS, also).length > 0)
      parts.wording.push(typedWords(parts, words));
  }
}

/** No name, number, day or level, any of which might have been meant as a value. */
function isPlainWord(word?: Word): boolean {
  const isValue = /\d|day$|^(?:tom|tm|week|month|mon|tue|wed|thu|fri|sat|sun)/.test(word?.text ?? "");
  return word?.mark === "plain" && !isValue && prioritiesIn(word.text).length === 0;
}

/** The stretches of filler that hold a word with a meaning of its own. */
export function strayPhrases(parts: Parts, known: string[], also?: RegExp): string[] {
  return parts.tagging.spans
    .filter((span) => strayIn(parts, span, known, also).length > 0)
    .map(({ words }) => typedWords(parts, words));
}
