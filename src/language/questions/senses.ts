// Gives each word the sense that it has in this question.
import type { Sense, Test } from "./lexicon/sense.ts";
import { SENSES } from "./lexicon/senses.ts";
import { conceptsIn, has, isA, type Token, wordsOf } from "./token.ts";

const ENDED = "event:closed|event:resolved|event:answered|event:decided|status";
const COMPARABLE = "person|section|period|type|priority|project|status|strategy";

export function inContext(all: Token[]): Token[] {
  const read = all.flatMap((token, at) => {
    const sense = SENSES.find((one) => applies(one, all, at));
    const means = sense ? (sense.means ?? "filler") : byNeighbours(all, at);
    if (!means) return token;
    // A filler's value is the small word that it stands for.
    return conceptsIn(means).map(({ kind, value }) => ({
      ...token,
      kind,
      value: value.replace(/(?<=^last)_/, " "),
      words: (kind === "filler" && value) || token.words,
    }));
  });
  return withNotByItsVerb(read);
}

const fits = (token: Token | undefined, test?: Test) =>
  !test || (typeof test === "string" ? isA(token, test) : !!token && test.test(token.words));
const holds = (all: Token[], test: Test) =>
  typeof test === "string" ? has(all, test) : test.test(wordsOf(all));

function applies({ of, follows, precedes, needs = [], unless }: Sense, all: Token[], at: number): boolean {
  return (
    fits(all[at], of) &&
    fits(all[at - 1], follows) &&
    fits(all[at + 1], precedes) &&
    needs.every((test) => holds(all, test)) &&
    !(unless && holds(all, unless))
  );
}

function byNeighbours(all: Token[], at: number): string | undefined {
  const next = all.slice(at + 1).find(({ kind }) => kind !== "filler");
  // What "nobody has answered" is not answered.
  if (isA(all[at], "nobody") && isA(next, ENDED)) return "not";
  // "July against August" sets them side by side.
  const isCompared = next && isA(next, COMPARABLE) && has(all.slice(0, at), next.kind);
  return all[at]?.words === "against" && isCompared ? "versus" : undefined;
}

/** "What hasn't Sam closed?" is "what has Sam not closed?", and "owned by anyone but Sam" is "not owned by Sam". */
function withNotByItsVerb(tokens: Token[]): Token[] {
  const verb = tokens.findIndex(
    (token, at) => isA(token, "role|event") && isA(tokens[at + 1], "by") && isA(tokens[at + 2], "not"),
  );
  const other = verb < 0 ? undefined : tokens[verb + 2];
  if (other) return tokens.toSpliced(verb + 2, 1).toSpliced(verb, 0, other);
  const at = tokens.findIndex(
    ({ words }, index) =>
      words === "not" &&
      /^(?:has|have|did|does|do)$/.test(tokens[index - 1]?.words ?? "") &&
      isA(tokens[index + 1], "person"),
  );
  const [not, person] = at < 0 ? [] : tokens.slice(at, at + 2);
  return not && person ? tokens.toSpliced(at, 2, person, not) : tokens;
}
