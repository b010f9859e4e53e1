import { respell } from "../base/spelling.ts";
import { fold } from "../base/text.ts";
import type { Kind, Role } from "./labels.ts";
import type { Span, Tagging } from "./tagger.ts";
import { type Names, plainForm, readWords, type Word } from "./words.ts";

const ME =
  /^(?:me|myself|mine|my(?: name| own)?|i|im|ill|'ll|i'.*|i (?:will|am|can|shall)|us|we|our|ours|we'll)$/;
const NOBODY = /^(?:no[ -]?(?:body|one|owner)|none|un(?:assign|own)(?:ed)?|anyone|anybody)(?:'s)?$/;

const TURNS_DOWN = /\b(?:than|instead of|not|off|from)(?: (?:to|an?|with|on))? $/i;

/** A tagged clause, while it is being interpreted. It keeps count of what has been made use of. */
export class Parts {
  readonly kind: Kind;
  /** What the asker should be told about how their words were taken. */
  readonly remarks: string[] = [];
  /** Lowered by each guess. */
  certainty = 1;
  /** Filler that means something, and that no request holds. */
  readonly strays: string[] = [];
  /** Filler that is only a way of asking. It is not named, though a model might make more of it. */
  readonly wording: string[] = [];
  readonly #used = new Set<Span>();

  constructor(
    readonly message: string,
    readonly tagging: Tagging,
    readonly names: Names,
  ) {
    this.kind = tagging.kind;
  }

  /** Looks without taking. */
  spans(...roles: Role[]): Span[] {
    return this.tagging.spans.filter(({ role }) => roles.includes(role));
  }

  has(...roles: Role[]): boolean {
    return this.spans(...roles).length > 0;
  }

  take(...roles: Role[]): Span[] {
    const spans = this.spans(...roles);
    for (const span of spans) this.#used.add(span);
    return spans;
  }

  /** The value of the last span of this role that `read` makes sense of. The others stay unexplained. */
  value<T>(role: Role, read: (typed: string) => T | undefined): T | undefined {
    // "Fraser rather than Helen" turns the last one down.
    const [first, ...later] = this.spans(role);
    for (const span of later)
      if (TURNS_DOWN.test(this.message.slice(first?.words[0]?.start, span.words[0]?.start)))
        span.role = "filler";
    for (const span of this.spans(role).reverse()) {
      const value = read(plainForm(span.text));
      if (value === undefined) continue;
      for (const same of this.spans(role)) if (read(plainForm(same.text)) === value) this.#used.add(same);
      return value;
    }
    return undefined;
  }

  explain(span: Span): void {
    this.#used.add(span);
  }

  /** For a clause that code has read whole, whatever its spans. */
  explainAll(): void {
    for (const span of this.tagging.spans) this.#used.add(span);
  }

  /** Free text as it was typed: one unbroken run, from the first span of these roles to the last. */
  text(...roles: Role[]): string | undefined {
    const words = this.take(...roles).flatMap((span) => span.words);
    const end = words.at(-1)?.end ?? 0;
    return (
      balanced(this.message.slice(words[0]?.start ?? 0, end).trim(), this.message.charAt(end)) || undefined
    );
  }

  /** Gives the spans of one role another. */
  recast(role: Role, as: Role): void {
    for (const span of this.spans(role)) span.role = as;
  }

  /** The words that no span holds, folded, with a gap for each span. */
  get filler(): string {
    const texts = this.tagging.spans.map(({ role, words }) =>
      role === "filler" ? this.#mended(words) : "…",
    );
    return fold(plainForm(texts.join(" ")));
  }

  /** The whole clause, with the slips in its filler mended. */
  get mended(): string {
    const kept = ({ meant: _, ...word }: Word) => word;
    return this.#mended(
      this.tagging.spans.flatMap(({ role, words }) => (role === "filler" ? words : words.map(kept))),
    );
  }

  #mended(words: Word[]): string {
    const typed = (from?: number, to?: number) => this.message.slice(from, to);
    return words
      .map(
        ({ start, end, meant }, at) =>
          typed(words[at - 1]?.end ?? start, start) + (meant ?? typed(start, end)),
      )
      .join("");
  }

  get whole(): string {
    const { spans } = this.tagging;
    return this.message.slice(spans[0]?.words[0]?.start, spans.at(-1)?.words.at(-1)?.end).trim();
  }

  get unexplained(): string[] {
    const unused = this.tagging.spans.filter(
      (span) => span.role !== "filler" && !this.#used.has(span) && /[\p{L}\p{N}]/u.test(span.text),
    );
    return [...unused.map(({ text }) => text), ...this.strays];
  }

  /** Whom "her" means, in "Bea is away, so give her risks to Tom". */
  #firstNamed(): string | undefined {
    const unused = this.spans("filler").flatMap(({ words }) => words);
    const named = readWords(this.message, this.names).find(({ mark }) => mark === "person");
    const isElsewhere = named && named.start < (this.tagging.spans[0]?.words[0]?.start ?? 0);
    return named && (isElsewhere || unused.some(({ start }) => start === named.start))
      ? named.text
      : undefined;
  }

  /** The people that a span names, as `resolvePerson` takes them. A slip in a name is mended, and said. */
  people(typed: string): string[] {
    const known = [...new Set(this.names.people.flatMap((name) => fold(name).split(" ")))];
    const each = this.names.people.some((name) => fold(name) === fold(typed))
      ? [typed]
      : typed.split(/,|\/| & | (?:and|or) | (?=@)/i);
    return each.flatMap((part) => {
      const name = part
        .trim()
        .replace(/(?<=\p{L}{2})(?:'(?:s|ll)?| (?:will|can|to|is|im|i|as|he|she|pls))$/iu, "");
      const words = fold(name);
      if (!/\p{L}/u.test(words)) return [];
      if (ME.test(words)) return "me";
      if (NOBODY.test(words)) return "nobody";
      if (name.startsWith("@")) return name;
      if (/^(?:s?he|hers?|him|his)$/.test(words)) return this.#firstNamed() ?? name;
      if (/^(?:the |our )?(?:client|customer)$/.test(words) && this.names.clients?.length)
        return this.names.clients;
      const titleless = words.replace(/^(?:mr|mrs|ms|miss|dr)\.? /, "");
      const meant = titleless.replace(/\p{L}+/gu, (word) =>
        respell(known.includes(word) ? word : unpossessed(word, known), known),
      );
      if (meant === words) return name;
      if (!titleless.startsWith(meant) && known.includes(meant.split(" ")[0] ?? "")) {
        const proper = this.names.people.find((one) => fold(one).includes(meant)) ?? meant;
        this.remarks.push(`I took "${name}" to mean ${proper}.`);
        this.certainty *= 0.9;
      }
      return meant;
    });
  }
}

/** "Devons", typed for "Devon's". */
function unpossessed(word: string, known: string[]): string {
  return word.endsWith("s") && known.includes(word.slice(0, -1)) ? word.slice(0, -1) : word;
}

/** Without quotes around it or stray punctuation at its ends, and with the bracket or quote that closes it. */
function balanced(text: string, next: string): string {
  const opener = { ")": "(", '"': '"', "”": "“" }[next];
  const isOpen = opener && text.split(opener).length > (opener === next ? 1 : text.split(next).length);
  const whole = isOpen && (opener !== next || text.split(next).length % 2 === 0) ? text + next : text;
  return whole.replace(/^["“]([^"“”]*)["”]$/, "$1").replace(/^[\s,:;–—]+|[\s,:;–—-]+$/g, "");
}
