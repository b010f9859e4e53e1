// What dictation leaves in a message: numbers in words, and second thoughts.
import { nameOf, RECORD_TYPES, TYPES } from "../../register/items/record-types.ts";
import { formatRef } from "../../register/items/refs.ts";

const SMALL =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const MULTIPLES: Record<string, number> = { thousand: 1e3, grand: 1e3, k: 1e3, million: 1e6 };

/** One to ninety-nine, in words. */
export const COUNT = `(?:(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(0, 9).join("|")}))?|${SMALL.toReversed().join("|")})`;
const HUNDREDS = `(?:(?:a|${COUNT}) hundred(?: (?:and )?${COUNT})?)`;
const UNIT = "(?:pounds|quid|dollars|euros)";
/** "Fifteen hundred", "eight and a half grand", "a hundred and twenty thousand pounds". */
export const SPOKEN_AMOUNT = `(?:(?:${HUNDREDS}|${COUNT}|half a|a(?! k))(?: and a half)? (?:thousand|grand|k|million)(?: (?:and )?${HUNDREDS})?|${HUNDREDS}|${COUNT}(?= ${UNIT}))(?: ${UNIT})?`;

/** Of digits, or of words that `COUNT` or `SPOKEN_AMOUNT` matched. "A" is one. */
export function numberOf(typed: string): number {
  let [total, part] = [0, 0];
  for (const word of typed.toLowerCase().split(/[ -]/)) {
    const multiple = MULTIPLES[word];
    if (multiple) [total, part] = [total + (part || 1) * multiple, 0];
    else if (word === "hundred") part = (part || 1) * 100;
    else if (word === "half") part += 0.5;
    else
      part += Number(word) || (TENS.includes(word) ? TENS.indexOf(word) * 10 + 20 : SMALL.indexOf(word) + 1);
  }
  return typed === "a" ? 1 : total + part;
}

const TYPE_NAMES = new Map(
  TYPES.flatMap((type) => {
    const { prefix, called } = RECORD_TYPES[type];
    // "A 3" and "I 4" are ordinary words, and "change 2" is more often a verb.
    const names = [nameOf(type), ...(called ? [prefix.toLowerCase()] : [])];
    return names.map((name) => [name, type] as const);
  }),
);
/** "Risk two", "CR 3". In "issue two invoices" the number counts something. */
export const SPOKEN_REF = String.raw`(?<!\b(?:an?|new|another|to) )(${[...TYPE_NAMES.keys()].join("|")}) (?:number )?(\d{1,5}|${COUNT})(?![.,]?\d| of\b| ?(?:k|grand|thousand|hundred|times|weeks?|days?|months?)\b| (?!(?:is|was|has|needs|blocks|\w+'s)\b)\w{3,}s\b)`;

export function spokenRef([name = "", number = ""]: (string | undefined)[]): string {
  const type = TYPE_NAMES.get(name);
  return type ? formatRef({ type, number: numberOf(number) }) : "";
}

/** After a value that the speaker takes back. */
export const SECOND_THOUGHT =
  /^[ ,.-]*(?:no,? (?:sorry|wait)|sorry|i mean|scratch that|(?:actually,? |no,? )?make that|or rather)(?:,? (?:make (?:that|it)|i mean))?,? /;
