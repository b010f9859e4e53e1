import type { ConditionName } from "../../register/operations/conditions.ts";
import type { FilterRequest } from "../../register/operations/filter-request.ts";
import { sidesOf, termOf } from "../../register/operations/filter-request.ts";
import { isA, type Token, wordsOf } from "./token.ts";

/** A concept in a question. `lead` is the small words just before it, such as "from the". */
export interface Term extends Token {
  lead: string;
}

/** These only colour the concept before them, so they need no placing and part no neighbours. */
const SHADES = "implies|fresh|ahead|size|compared|supposed|elsewhere";

/**
 * A question whose concepts are placed one by one, with the filter that they make. It is understood only once none is left.
 * A pattern is a run of neighbours, of which one that ends in `?` may be missing: `not event:changed span|period?`.
 */
export class Line {
  readonly terms: Term[] = [];
  readonly filter: FilterRequest = {};
  readonly #words: string;
  readonly #placed = new Set<Term>();
  readonly #shades = new Map<Token, Term | undefined>();

  constructor(tokens: Token[]) {
    let lead: string[] = [];
    for (const token of tokens) {
      if (isA(token, SHADES)) this.#shades.set(token, this.terms.at(-1));
      else if (token.kind === "filler") lead.push(token.words);
      else {
        this.terms.push({ ...token, lead: lead.join(" ") });
        lead = [];
      }
    }
    this.#words = wordsOf(tokens);
  }

  get unplaced(): Term[] {
    return this.terms.filter((term) => !this.#placed.has(term));
  }

  /** Whether the question has these very words. */
  says(words: RegExp): boolean {
    return words.test(this.#words);
  }

  /** The first such concept, placed or not. */
  any(concepts: string): Token | undefined {
    return [...this.terms, ...this.#shades.keys()].find((token) => isA(token, concepts));
  }

  isShaded(term: Term | undefined, shade: string): boolean {
    return [...this.#shades].some(([token, of]) => of === term && isA(token, shade));
  }

  /** The concept so many steps after this one, or before it. */
  beside(term: Term, steps: number): Term | undefined {
    return this.terms[this.terms.indexOf(term) + steps];
  }

  /** The first unplaced match, with a gap for each part that is missing. */
  find(pattern: string): (Term | undefined)[] | undefined {
    for (const start of this.terms.keys()) {
      const match = this.#matchAt(start, pattern.split(" "));
      if (match) return match;
    }
    return undefined;
  }

  take(pattern: string): (Term | undefined)[] | undefined {
    const match = this.find(pattern);
    if (match) this.place(...match);
    return match;
  }

  takeAll(pattern: string): (Term | undefined)[][] {
    const all = [];
    for (let match = this.take(pattern); match; match = this.take(pattern)) all.push(match);
    return all;
  }

  /** Every unplaced one of these concepts. */
  all(concepts: string): Term[] {
    return this.unplaced.filter((term) => isA(term, concepts));
  }

  place(...terms: (Term | undefined)[]): void {
    for (const term of terms) if (term) this.#placed.add(term);
  }

  unplace(concepts: string): void {
    for (const term of this.terms) if (isA(term, concepts)) this.#placed.delete(term);
  }

  /** A condition that is given twice takes either value. */
  add(name: ConditionName, value: string, isRuledOut = false): void {
    const { wanted, unwanted } = sidesOf(this.filter[name]);
    if ((isRuledOut ? unwanted : wanted).includes(value)) return;
    this.filter[name] = [...[this.filter[name] ?? []].flat(), termOf(value, isRuledOut)];
  }

  wanted(name: ConditionName): string[] {
    return sidesOf(this.filter[name]).wanted;
  }

  #matchAt(start: number, parts: string[]): (Term | undefined)[] | undefined {
    const match = [];
    let at = start;
    for (const part of parts) {
      const term = this.terms[at];
      const fits = term && !this.#placed.has(term) && isA(term, part.replace(/\?$/, ""));
      if (!fits && !part.endsWith("?")) return undefined;
      match.push(fits ? term : undefined);
      if (fits) at += 1;
    }
    return match;
  }
}
