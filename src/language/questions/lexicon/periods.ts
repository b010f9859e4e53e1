// Words with a form rather than a list: periods, lengths of time and numbers.

const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri";
const UNIT = "day|week|fortnight|month|quarter|year";
export const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const AMOUNT = String.raw`\d{1,3}|an?|${NUMBER_WORDS.join("|")}|(?:a )?few|(?:a )?couple(?: of)?`;
const ORDINALS = ["first", "second", "third", "fourth"];
const NTH = String.raw`(?:\d\d?(?:st|nd|rd|th)?|(?:${ORDINALS.join("|")})(?= of))`;
const YEAR = String.raw`(?: 20\d\d)?`;

const SPAN = `(?:${AMOUNT}) (?:${UNIT})s?`;
const DAY = [
  "today|yesterday|tomorrow|this (?:morning|afternoon)",
  `(?:(?:${WEEKDAY}) )?(?:the )?${NTH} (?:of )?(?:${MONTH})${YEAR}|(?:${MONTH}) (?:the )?${NTH}${YEAR}`,
  `(?:last |next |this )?(?:${WEEKDAY})`,
  String.raw`\d{4}-\d\d-\d\d|(?:the )?\d\d?/\d\d?(?:/\d{2,4})?|(?:the )?\d\d?(?:st|nd|rd|th)|${SPAN} (?:ago|back|earlier|before$)`,
].join("|");
const NAMED = String.raw`(?:this|last|next|(?:the )?(?:previous|preceding|prior|current|present)) (?:calendar )?(?:${UNIT})|(?:the )?(?:${ORDINALS.join("|")}) quarter|(?:(?:the )?month of )?(?:${MONTH})${YEAR}|q[1-4]${YEAR}|20\d\d`;
const EDGE = `(?:the )?(?:start|beginning|middle|end|close) of (?:${NAMED}|(?:the )?(?:${UNIT}))|(?:week|month|quarter|year) end|mid (?:${MONTH})`;
const POINT = `(?:the )?week (?:of|commencing|beginning|starting) (?:${DAY})|${EDGE}|${DAY}|this time last (?:${UNIT})|${NAMED}`;
const COUNTED = `(?:the )?(?:last|past|previous|preceding|prior|next|coming|following) ${SPAN}|(?:the (?:last|next|coming)|(?:the |this )?past) (?:${UNIT})|(?:last|next) fortnight`;
const STRETCH = `(?:between|from) (?:${POINT}|now|(?:the )?${NTH}) (?:and|to|until) (?:${POINT}|now)|(?:since|before|after|by|until|till|up to|prior to|ahead of)(?: of)? (?:${POINT})|since ${SPAN}`;

const whole = (pattern: string) => new RegExp(`^(?:${pattern})(?= |$)`);

/** The first group is the value. */
export const FORMS = {
  period: whole(`(?:(?:over|within|in|during) )?(${STRETCH}|${COUNTED}|${POINT}|recent(?:ly)?|lately|soon)`),
  span: whole(`(${SPAN}|fortnight)`),
  money: whole(
    String.raw`([£$€]\d[\d,.]{0,15}(?: ?(?:k|m|grand|thousand|million))?|\d[\d,.]{0,15} ?(?:k|m|grand|thousand|million)|\d{1,3}(?:,\d{3}){1,4}|\d{4,12})`,
  ),
  number: whole(String.raw`(\d{1,3}|${NUMBER_WORDS.slice(1).join("|")}|few|handful)`),
};

const is = (pattern: string) => (period: string) => whole(pattern).exec(period)?.[0] === period;
export const isDay = is(DAY);
export const isMoment = is(`${EDGE}|${DAY}|this time last (?:${UNIT})`);
export const isPoint = is(POINT);
export const isMonth = is(MONTH);
export const isAhead = (period: string) => /\b(?:next|coming|tomorrow|soon|now and)\b/.test(period);

const PLAINER: [RegExp, string][] = [
  [/\bthis time last (\w+)/, "a $1 ago"],
  [/\b(?:a )?few\b(?=.* (?:ago|back|earlier)$)/, "3"],
  [/\b(?:back|earlier|before)$/, "ago"],
  [/\b(?:the )?(?:current|present) /, "this "],
  [/^(?:prior to|ahead of|before of) /, "before "],
  [/\bcalendar /, ""],
  [/^(20\d\d)$/, "january $1 to december $1"],
  [/\bweek (?:commencing|beginning|starting) /, "week of "],
  ...ORDINALS.map((nth, at): [RegExp, string] => [new RegExp(`\\b${nth} of`, "g"), `${at + 1}`]),
  [new RegExp(`^since (?=${SPAN}$)`), "the last "],
  [/\b(?:the )?(?:previous|preceding|prior) /, "last "],
  [/\bfollowing /, "next "],
  ...ORDINALS.map((nth, at): [RegExp, string] => [new RegExp(`(?:the )?${nth} quarter`), `q${at + 1}`]),

  [/\b(?:the )?month of /, ""],
  [/\bclose of /, "end of "],
  [/^before (?=(?:the )?end of|\w+ end$)/, "by "],
  [/^the coming (?=\w+$)/, "the next 1 "],
  [/\bcoming /, "next "],
  [/^the (last|next) (day|week|month|quarter|year)$/, "the $1 1 $2"],
  [/^this past /, "past "],
  [/\bnow\b/, "today"],
];

/** In words that the date reader takes. */
export function plainPeriod(period: string): string {
  return PLAINER.reduce((words, [from, to]) => words.replace(from, to), period);
}

const BOUNDS = {
  since: "since",
  before: "before",
  "ahead of": "before",
  "prior to": "before",
  after: "after",
  by: "by",
  until: "until",
  "in time for": "by",
};
const WHICH = ["", "the ", "the last ", "the next ", "last ", "next "];

/** The ways to say "before the pilot", each with the period that it means. "UAT start" may be just "UAT". */
export function periodsAt(milestone: string, plain: string): [phrase: string, period: string][] {
  const names = [...new Set([plain, `${plain}s`, plain.replace(/ (?:starts?|begins|meeting)$/, "")])];
  return Object.entries(BOUNDS).flatMap(([said, bound]) =>
    WHICH.flatMap((which) =>
      names.map((name): [string, string] => [`${said} ${which}${name}`, `${bound} ${which}${milestone}`]),
    ),
  );
}
