import distance from "damerau-levenshtein";

/** Whether one word could be a slip of the fingers for the other. Short words must match exactly. */
export function isNearMiss(typed: string, word: string): boolean {
  const length = Math.max(typed.length, word.length);
  const allowed = length < 4 ? 0 : length < 8 ? 1 : 2;
  return Math.abs(typed.length - word.length) <= allowed && distance(typed, word).steps <= allowed;
}

/** The known word that was meant: itself, or the only one that it is a slip for. Otherwise as typed. */
export function respell(typed: string, known: readonly string[]): string {
  if (known.includes(typed)) return typed;
  const [only, ...others] = known.filter((word) => word[0] === typed[0] && isNearMiss(typed, word));
  return only && others.length === 0 ? only : typed;
}
