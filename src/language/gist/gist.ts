// A loosely worded sentence, from which a command takes what it needs in any order. It keeps track of the words that are left.
import { MONTHS } from "../../register/dates/time-words.ts";
import type { Role } from "../labels.ts";
import { type Stretch, trimmed } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { isChatter, isFiller } from "./chatter.ts";
import { BECAUSE, isDoubted, isQuestion, SHOWING } from "./moods.ts";
import { clausesOf } from "./pauses.ts";
import { wholeWord, wordsIn } from "./slips.ts";
import { SECOND_THOUGHT } from "./spoken.ts";
import { EVIDENCE, type Evidence, type Expected, overlap, type Taken } from "./taken.ts";

/** Stands in for each character that has been taken. */
const TAKEN = "¦";
const WORD = /[\p{L}\p{N}]+(?:'t\b)?/gu;
const EMOJI_NAME = /(?<!\S):[a-z+][a-z\d_+-]{1,40}:(?!\S)/g;
/** "The last Friday in May" is not last Friday. */
const OF_A_MONTH = new RegExp(`^ (?:in|of) (?:${MONTHS.join("|")})\\b`);
const LONGEST_RUN = 9;
const FEW_WORDS = 3;
const FREE_TEXT: Role[] = ["title", "note", "response"];

export class Gist {
  /** In lower case, and as long as `typed`. */
  readonly plain: string;
  readonly #clauses: Stretch[];
  /** Only those that punctuation parts. A "not" may reach across the others. */
  readonly #marked: Stretch[];
  #rest: string;
  #cue?: Stretch;
  /** A reason can start only after this place. */
  #reasonAfter = Number.POSITIVE_INFINITY;
  /** The words that the command is content to leave. */
  #known: RegExp[] = [];
  #evidence: Evidence = "whole";
  #allowed = 0;

  constructor(
    readonly typed: string,
    readonly expected?: Expected,
  ) {
    this.plain = plainForm(typed)
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .replace(EMOJI_NAME, (name) => (name.includes("check_mark") ? "✔" : "").padEnd(name.length));
    this.#rest = this.plain;
    this.#clauses = clausesOf(this.plain, "guessed");
    this.#marked = clausesOf(this.plain, "marked");
  }

  /** Whether the network took the sentence for this command. It then needs no cue, and may have more chat in it. */
  get isExpected(): boolean {
    return this.expected !== undefined;
  }

  get isCued(): boolean {
    return this.#cue !== undefined;
  }

  get isQuestion(): boolean {
    return isQuestion(this.plain);
  }

  /** A question, a request to be shown something, or a few words with no verb. */
  get isAsking(): boolean {
    const isBare = this.plain.split(" ").length <= 5 && !this.says("is|are|was|were|has|have|will");
    return this.isQuestion || SHOWING.test(this.plain) || isBare || this.isExpected;
  }

  /** Whether a "not", an "if" or the like governs the cue, or with no cue, stands beside a value. */
  get isInDoubt(): boolean {
    const cue = this.#cue;
    const clauses = this.#marked;
    const values = this.expected?.spans.filter(({ role }) => !FREE_TEXT.includes(role)) ?? [];
    const holds = (clause: Stretch) => !this.isFree(clause) || values.some((value) => overlap(clause, value));
    const clause = cue ? clauses.findLast(({ start }) => start <= cue.start) : clauses.find(holds);
    if (!clause) return false;
    const end = Math.min(clause.end, this.#because()?.start ?? this.plain.length);
    const next = clauses.find(({ start }) => start > clause.start);
    return isDoubted(this.plain, { start: clause.start, end }, cue, next);
  }

  /** Takes the words that name the command. What comes after them can be its reason. */
  takeCue(pattern: string): boolean {
    const cue = this.take(pattern);
    if (cue) this.#cue = cue;
    this.#reasonAfter = (cue ?? this.expected?.spans[0])?.end ?? this.#reasonAfter;
    return cue !== undefined;
  }

  /** From here on, what follows "because" is searched like any other words. */
  readReasonToo(): void {
    this.#reasonAfter = Number.POSITIVE_INFINITY;
  }

  get cue(): Stretch {
    return this.#cue ?? { start: 0, end: 0 };
  }

  /** Whether these whole words are anywhere outside the reason, taken or not. */
  says(pattern: string): boolean {
    return this.#matches(pattern, this.plain).length > 0;
  }

  /** The same, in the clauses that something was taken from. What is said beside a request has no bearing on it. */
  saysHere(pattern: string): boolean {
    const telling = this.#clauses.filter((clause) => !this.isFree(clause));
    return this.#matches(pattern, this.plain).some((one) => telling.some((clause) => overlap(clause, one)));
  }

  /** The matches that are still free. */
  find(pattern: string): Taken[] {
    return this.#matches(pattern, this.#rest);
  }

  /** The words that the network gave one of these roles, taken or not. */
  tagged(...roles: Role[]): Taken[] {
    return (this.expected?.spans ?? [])
      .filter(({ role }) => roles.includes(role))
      .map(({ start, end }) => ({ start, end, text: this.typed.slice(start, end), groups: [] }));
  }

  isFree({ start, end }: Stretch): boolean {
    return !this.#rest.slice(start, end).includes(TAKEN);
  }

  take(pattern: string): Taken | undefined {
    const [first] = this.find(pattern);
    return first && this.place(first);
  }

  takeAll(pattern: string): Taken[] {
    return this.find(pattern).map((one) => this.place(one));
  }

  place<Some extends Stretch>(stretch: Some): Some {
    const { start, end } = stretch;
    this.#rest = this.#rest.slice(0, start) + TAKEN.repeat(end - start) + this.#rest.slice(end);
    return stretch;
  }

  /** Takes the longest run of free words that passes the test, straight after the `marker` if there is one. */
  takeRun(passes: (words: string) => boolean, marker?: string): string | undefined {
    const starts = marker ? this.find(`(?:${marker}) (?=\\S)`) : this.find(String.raw`(?<![^ (])(?=\w)`);
    const runs = starts.flatMap(({ start, end: from }) => {
      const [free = ""] = this.#rest.slice(from).split(/¦|[,;:.!?)](?=\s|$)/);
      const ends = [...free.matchAll(/\S+/g)]
        .slice(0, LONGEST_RUN)
        .map((word) => word.index + word[0].length);
      return ends.map((length) => ({
        start,
        end: from + length,
        text: this.typed.slice(from, from + length),
      }));
    });
    const run = runs
      .sort((one, other) => other.text.length - one.text.length)
      .find(({ text, end }) => !OF_A_MONTH.test(this.#rest.slice(end)) && passes(text));
    if (!run) return undefined;
    this.place(run);
    const again = this.takeSecondThought(run) && this.takeRun(passes);
    // "The 20th of May, no sorry, the 21st" keeps its month.
    const [day] = /^(?:the )?\d\d?(?:st|nd|rd|th)$/i.exec(again ?? "") ?? [];
    return day ? run.text.replace(/(?:the )?\d\d?(?:st|nd|rd|th)?/i, day) : (again ?? run.text);
  }

  /** Takes what is left of the clause after a stretch. */
  takeWordsAfter({ start, end: from }: Stretch): string | undefined {
    const [words = ""] = this.#rest.slice(from).split(/¦|[,;:.!?](?=\s|$)| - /);
    this.place({ start, end: from + words.length });
    return this.typed.slice(from, from + words.length).trim() || undefined;
  }

  /** The "no sorry" after a value, which puts the next value in its place. */
  takeSecondThought({ end }: Stretch): Stretch | undefined {
    const [words] = SECOND_THOUGHT.exec(this.plain.slice(end)) ?? [];
    return words ? this.place({ start: end, end: end + words.length }) : undefined;
  }

  /** What follows "because" or the like, or else the network's reason, or the clauses that nothing was taken from. Call it last. */
  takeReason(): string | undefined {
    const because = this.#because();
    const idle = this.#clauses.filter((clause) => this.isFree(clause) && this.#strays(clause).length > 0);
    // What leads up to a request is mostly chat, unless a "so" follows it.
    const lead = idle.find(({ end }) => /^\W+(?:so|therefore|hence)\b/.test(this.plain.slice(end)));
    const marked = this.tagged("note", "response").find((one) => this.isFree(one));
    // The network can start a reason late, after its "nobody" or "not".
    const tagged = marked && (idle.find((clause) => overlap(clause, marked)) ?? marked);
    const trailing = idle.find(({ start }) => start > this.#rest.indexOf(TAKEN));
    const from = because?.end ?? (tagged ?? trailing ?? lead)?.start;
    if (from === undefined) return undefined;
    if (!because) this.doubt("plain");
    const next = this.#clauses.find((clause) => clause.start > from && !this.isFree(clause));
    const taken = this.#rest.indexOf(TAKEN, from);
    const end = Math.min(
      next?.start ?? this.typed.length,
      taken > from && !because ? taken : this.typed.length,
    );
    this.place({ start: because?.start ?? from, end });
    return (
      this.typed
        .slice(from, end)
        .replace(/(?:[\s,;:.!-]|\b(?:please|pls|thanks|(?<!(?:do|did|said|say|think|or) )so)\b)+$/i, "") ||
      undefined
    );
  }

  /** Words that the command is content to leave. */
  knows(pattern: string): void {
    this.#known.push(wholeWord(pattern));
  }

  /** After a guess, such as that one word of a title names its item, the reading rests on no more than this. */
  doubt(most: Evidence): void {
    if (EVIDENCE.indexOf(most) > EVIDENCE.indexOf(this.#evidence)) this.#evidence = most;
  }

  get evidence(): Evidence {
    return this.#evidence;
  }

  /** For a cue so plain that this many more words may be left. */
  allow(words: number): void {
    this.#allowed = words;
  }

  isKnown(word: string): boolean {
    return this.#known.some((known) => known.test(word));
  }

  /**
   * How many words are left in the cue's clause, chat and known ones aside. Other clauses with a value may have a few.
   * Where the network expects the command, only the words to which it gave a role need to be accounted for.
   */
  get leftOver(): number {
    const left = (stretch: Stretch) => this.#strays(stretch).length;
    if (this.expected?.spans.every((span) => left(span) === 0)) return 0;
    const telling = this.#clauses.filter((clause) => !this.isFree(clause) || overlap(clause, this.cue));
    const allowed = (clause: Stretch) =>
      !this.#cue || overlap(clause, this.#cue) ? this.#allowed : FEW_WORDS;
    return Math.max(0, ...telling.map((clause) => left(clause) - allowed(clause)));
  }

  isPlain(known: string, most = 0): boolean {
    this.knows(known);
    return this.leftOver <= most;
  }

  /** Whether no pause stands between a stretch and the cue. With no cue, any stretch is beside it. */
  isBesideCue({ start }: Stretch): boolean {
    const from = (at: number) => this.#clauses.findLast((clause) => clause.start <= at)?.start;
    return !this.#cue || from(start) === from(this.#cue.start);
  }

  /** The runs of free words that mean something: whole clauses, and what is left of the others. */
  get unused(): string[] {
    return this.#clauses
      .flatMap(({ start, end }) =>
        [...this.#rest.slice(start, end).matchAll(/[^¦]+/g)].flatMap(
          ({ index, 0: run }) =>
            trimmed(this.plain, { start: start + index, end: start + index + run.length }) ?? [],
        ),
      )
      .filter((run) => this.#strays(run).length > 1)
      .map(({ start, end }) => this.typed.slice(start, end));
  }

  /** Whether every word is taken, small, or known to the command. */
  get isExplained(): boolean {
    return this.#strays({ start: 0, end: this.plain.length }).length === 0;
  }

  /** The same, without even small talk. */
  get isWhole(): boolean {
    return (this.#rest.match(WORD) ?? []).every((word) => isFiller(word) || this.isKnown(word));
  }

  /** The words of its clause that come before a stretch. */
  before({ start }: Stretch): string {
    return this.plain.slice(this.#marked.findLast((clause) => clause.start <= start)?.start, start);
  }

  /** The words that nothing has taken, with a mark for each that something has. */
  get rest(): string {
    return this.#rest;
  }

  #matches(pattern: string, text: string): Taken[] {
    return wordsIn(text, pattern)
      .map(({ index: start, 0: words, ...match }) => ({
        ...{ start, end: start + words.length, text: this.typed.slice(start, start + words.length) },
        groups: [match[1], match[2]],
      }))
      .filter((one) => one.start < (this.#because()?.start ?? text.length) || this.before(one).trim() === "");
  }

  #because(): Stretch | undefined {
    const match = [...this.plain.matchAll(BECAUSE)].find(({ index }) => index >= this.#reasonAfter);
    return match && { start: match.index, end: match.index + match[0].length };
  }

  #strays({ start, end }: Stretch): string[] {
    return (this.#rest.slice(start, end).match(WORD) ?? []).filter(
      (word) => !isChatter(word) && !this.isKnown(word),
    );
  }
}
