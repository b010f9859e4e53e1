// Runs of field phrases at either end of a sentence, and the small words that join them.
import { isLandmark } from "../../register/items/record-types.ts";
import { DANGLING, endsInBrackets, wordCount } from "../sentences.ts";
import { type Given, type Phrase, phrasesAt } from "./phrases.ts";
import { peopleNamed } from "./roster.ts";
import type { Setting } from "./values.ts";

/** Words that may stand beside a bare value, as in "high please". */
const LIGHT = new Set("and please pls plz thanks thx probably maybe about also so both all".split(" "));
/** Words that may stand beside a phrase that says what it is, as in "can you give it to Tess". */
export const JOINING = new Set([
  ...LIGHT,
  ...`a an the it its it's this that that's one them they they're is are be being as at with of to for i i'd i'm we
  we'd you can could would will should let's lets think say reckon guess go ahead then but just now ok okay thank
  many cheers ta kindly make set put mark call need needs needed want wants like get got has have doing done fixing
  answered fixed sorting sorted resolving answering answer back best better really quite pretty very if possible ideally
  latest`.split(/\s+/),
]);
const THANKS = /^(?:please|pls|plz|thanks|thank|thx|cheers|ta)$/;

const PAUSE = /[\s,;:.!?()[\]|/&+>=→~*_-]*/uy;
const WORD = /[\p{L}']+(?![\p{L}\p{N}]|[.:/-]\w)/uy;
/** Longer than any real run, and it keeps the search short. */
const LONGEST_RUN = 240;

export interface Run {
  phrases: Phrase[];
  /** It has "please" or "thanks". */
  isPolite: boolean;
}

/** Reads runs in one text, and remembers its work. `text` is in its plain form. */
export function createRuns(setting: Setting, text: string) {
  const phrases = new Map<number, Phrase[]>();
  const phrasesFrom = (at: number) => {
    if (!phrases.has(at)) phrases.set(at, phrasesAt(setting, text, at));
    return phrases.get(at) ?? [];
  };

  /** The phrases from `start` to `end`, if nothing but they and joining words stand there. */
  function between(start: number, end: number): Run | undefined {
    const failed = new Set<string>();
    // Since the last pause there has been a `bare` value, or a `joining` word, but there cannot be both.
    function from(position: number, had?: "bare" | "joining"): Run | undefined {
      PAUSE.lastIndex = position;
      const gap = PAUSE.exec(text)?.[0] ?? "";
      const at = position + gap.length;
      if (at >= end) return { phrases: [], isPolite: false };
      const since = gap.trim() || gap.includes("\n") ? undefined : had;
      if (failed.has(`${at} ${since}`)) return undefined;

      for (const phrase of phrasesFrom(at).filter((one) => one.end <= end)) {
        const isBare = phrase.standing === "alone";
        const rest =
          isBare && since === "joining" ? undefined : from(phrase.end, isBare ? "bare" : undefined);
        if (rest) return { ...rest, phrases: [phrase, ...rest.phrases] };
      }
      WORD.lastIndex = at;
      const word = WORD.exec(text)?.[0].toLowerCase() ?? "";
      const fits = LIGHT.has(word) || (JOINING.has(word) && since !== "bare");
      const rest = fits ? from(at + word.length, LIGHT.has(word) ? since : "joining") : undefined;
      if (!rest) failed.add(`${at} ${since}`);
      return rest && { ...rest, isPolite: rest.isPolite || THANKS.test(word) };
    }
    return end - start > LONGEST_RUN ? undefined : from(start);
  }

  const wordStarts = (start: number, end: number) =>
    [...text.slice(start, end).matchAll(/(?<=^|[\s([|])[\p{L}\p{N}\p{Sc}@#]/gu)].map(
      ({ index }) => start + index,
    );

  /** The longest run that closes the stretch, and where the words before it end. */
  function closing(start: number, end: number): { cut: number; run: Run } | undefined {
    for (const at of wordStarts(start, end).filter((one) => end - one <= LONGEST_RUN)) {
      const before = text.slice(start, at);
      const kept = before.replace(/[\s,;:([|/>=→-]+$/u, "");
      const hasPause = /[,;.!?([|\n→]\s*$|\s(?:-+>?|\/)\s*$|--\s*$|:\s+$/.test(before) || before === "";
      const isMidway =
        !hasPause &&
        wordCount(kept) >=
          ((setting.type && isLandmark(setting.type)) || /^(?:on|by) /i.test(text.slice(at)) ? 1 : 2) &&
        (!DANGLING.test(kept) || /^ (?:in|on) (?:by|before) /i.test(text.slice(at - 4)));
      const run =
        (hasPause || isMidway) && !endsInBrackets(kept) && !continuesList(kept, at)
          ? between(at, end)
          : undefined;
      const [first] = run?.phrases ?? [];
      const people = run?.phrases.filter(({ standing, given }) => standing === "alone" && given.owner) ?? [];
      if (!run || people.length > 1 || !(first || (run.isPolite && hasPause))) continue;
      const afterAnd = at + (/^and (?:please )?/i.exec(text.slice(at))?.[0].length ?? 0);
      // No sentence ends in a level and a name, as "the lift is stuck critical Tess" does.
      const isTerse =
        first?.standing === "alone" &&
        people.length === 1 &&
        run.phrases.some(({ given }) => given.priority) &&
        phrasesFrom(at).includes(first);
      if (hasPause || isTerse || (first?.standing === "end" && phrasesFrom(afterAnd).includes(first)))
        return { cut: start + kept.length, run };
    }
    return undefined;
  }

  /** "Meet Tom, Priya" and "on Friday, 12 March" go on after their comma. */
  function continuesList(kept: string, at: number): boolean {
    const last = /\S+$/.exec(kept)?.[0] ?? "";
    const { given, standing } = phrasesFrom(at)[0] ?? {};
    if (!/^, $/.test(text.slice(at - 2, at)) || standing === "pause") return false;
    const isPerson = standing === "alone" && (given?.owner ?? given?.assignee) !== undefined;
    return isPerson ? peopleNamed(setting, last).length > 0 : !!given?.due && /day$/i.test(last);
  }

  /** Phrases that name their field, wherever they stand in the stretch. */
  function within(start: number, end: number): Phrase[] {
    const isDenied = (at: number) =>
      /(?:\bnot|n't|(?<!(?:sorry|oh|wait|actually),? )\bno|\bwas|\bwere)\s+(?:\w+ )?$/i.test(
        text.slice(start, at),
      );
    return wordStarts(start, Math.min(end, start + LONGEST_RUN)).flatMap((at) => {
      const phrase = phrasesFrom(at).find(({ isNamed, given }) => isNamed && !given.stranger && !given.slip);
      return phrase && phrase.end <= end && !isDenied(at) ? [phrase] : [];
    });
  }

  return { between, closing, within };
}

/** What several phrases give together. The last word on a field counts. */
export function merged(all: Given[]): Given {
  return all.reduce(
    (sum, given) => Object.assign(sum, given, given.fields && { fields: { ...sum.fields, ...given.fields } }),
    {},
  );
}
