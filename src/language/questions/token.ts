export interface Token {
  /** A concept of the lexicon, a kind of name, or `unknown`. */
  kind: string;
  value: string;
  /** Its words, in lower case and with slips mended. Only the first concept of a phrase has them. */
  words: string;
  typed: string;
}

export const NOT_KNOWN = "unknown|beyond|others";

/** Whether a token is one of some concepts, written as `status|event:closed`. */
export function isA(token: Token | undefined, concepts: string): boolean {
  // It is asked thousands of times a message, and the answer is mostly no.
  if (!token || !concepts.includes(token.kind)) return false;
  return concepts.split("|").some((one) => one === token.kind || one === `${token.kind}:${token.value}`);
}

export const has = (tokens: Token[], concepts: string) => tokens.some((token) => isA(token, concepts));
export const wordsOf = (tokens: Token[]) => tokens.flatMap(({ words }) => words || []).join(" ");
export const typedOf = (tokens: Token[]) => tokens.flatMap(({ typed }) => typed || []).join(" ");

export type Concept = Pick<Token, "kind" | "value">;

/** Reads a meaning of the lexicon, such as `most type:risk`. */
export function conceptsIn(meaning: string): Concept[] {
  return meaning.split(" ").map((concept) => {
    const [kind = "", value = ""] = concept.split(":");
    return { kind, value };
  });
}
