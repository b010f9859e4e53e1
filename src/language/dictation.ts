// Dictation does not always turn "comma" and "full stop" into their marks.

const MARKS: Record<string, string> = { comma: ",", colon: ":", "full stop": ".", "question mark": "?" };
export const SPOKEN_MARKS = Object.keys(MARKS);
const SPOKEN = new RegExp(
  `(?<!\\b(?:an?|the|no|or|and|of|with|by|as)) (${SPOKEN_MARKS.join("|")})(?= |$)(?! (?:or|and|separat|delimit))`,
  "gi",
);

/** One such word may be meant as a word. Several, or a "full stop", in a message with no punctuation of its own, are not. */
export function withSpokenMarks(text: string): string {
  const [first, second] = text.match(SPOKEN) ?? [];
  const isDictated = !/[.,:;?!\n]/.test(text) && (second || first?.toLowerCase() === " full stop");
  return isDictated ? text.replace(SPOKEN, (_, name: string) => MARKS[name.toLowerCase()] ?? "") : text;
}

const NUMBERS =
  `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);
const SPOKEN_REF = new RegExp(
  `\\b([QRID]|DP|AS|(?<= )A) (${NUMBERS.join("|")})\\b(?![ -](?:${NUMBERS.join("|")}|of|days?|weeks?|times)\\b)`,
  "g",
);

/** "Close I six" is about I-6. */
export function withSpokenRefs(text: string): string {
  return text.replace(SPOKEN_REF, (_, prefix, number) => `${prefix}-${NUMBERS.indexOf(number) + 1}`);
}
