// The words that people use for time.
import { Info } from "luxon";
import { respell } from "../../base/spelling.ts";
import { fold } from "../../base/text.ts";

export const UNITS = ["day", "week", "month", "quarter", "year"] as const;

const english = (names: string[]) => names.map((name) => name.toLowerCase());
export const WEEKDAYS = english(Info.weekdays("long", { locale: "en-US" }));
export const MONTHS = english(Info.months("long", { locale: "en-US" }));
const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
/** A day of the month as it is spoken. "First thing" and "second week" are none. */
const SPOKEN_DAY = new RegExp(
  String.raw`\b(?:(twenty|thirty)[ -])?(${ORDINALS.join("|")}|thirtieth)(?=$| (?:of )?(?:${MONTHS.join("|")})\b)`,
);
const SPELLINGS = [...WEEKDAYS, ...MONTHS, "tomorrow", "today", "yesterday", "week", "month", "next"];
export const WEEKDAY = "(?:mon|tue|wed|thu|fri|sat|sun)(?!th)[a-z]*";
export const AMOUNT = String.raw`(\d{1,3}) ?((?:working|business|work) ?day|day|week|month|quarter|year)s?`;

/** Words that leave the day open. A date parser would make one up. */
export const VAGUE = new RegExp(
  String.raw`\b(?:few|several|some|sometime|soon|shortly)\b|\b(?:this|next|last|past) (?:${UNITS.join("|")})s\b`,
);

/** Chat shorthand, in plainer words. */
const SHORTHAND: [RegExp, string][] = [
  [/\b(?:tmrw?|tmw|tmoro|tomm?o|to?moz|2moro)\b/, "tomorrow"],
  [/\b(?:(?:to|2)ni(?:ght|te)|2day|later today|this (?:morning|afternoon|evening))\b/, "today"],
  [/^b4 |^till? /, ""],
  [/(?<=[a-z]) (?:am|pm|eve)$|^the (?:morning|afternoon|evening) of /, ""],
  [/^later (?=this )/, ""],
  [new RegExp(`^(${WEEKDAY}) next$`), "next $1"],
  [/\bweek after next$/, "in 2 weeks"],
  [/\b(\d\d?)\.(\d\d)\.$/, "$1.$2"],
  [/^(\d\d?)\.(0[1-9]|1[0-2])$/, "$1/$2"],
  [/\b(tue|wed|thu)r?s?\b\.?/, "$1"],
  [/\bnxt\b/, "next"],
  [/\b(?:ahead of|before of|prior to|in advance of|in time for)\b/, "before"],
  [/\bthe day (?=before|after (?!tomorrow))/, "1 day "],
  [/\b(?:christmas|xmas) eve$/, "24 december"],
  [/\b(?:christmas|xmas)(?: day)?$/, "25 december"],
  [/\bnew year'?s eve$/, "31 december"],
  [/\b(\d{4})-?w(\d\d)$/, "week $2 $1"],
  [/\b(?:(?:calendar )?week|wk|cw|w)\.? ?(?:no\.? ?|number |#)?(\d\d?)\b/, "week $1"],
  [/\b(week \d\d?),? (?:of )?(\d{4})$/, "$1 $2"],
  [/(?<![a-z])wk(s?)\b/, "week$1"],
  [/\b(?:this |the )?coming week\b/, "next 7 days"],
  [/\b(?:this )?coming\b/, "this"],
  [/\b(?:eod|cob|eop|cop|end of (?:the )?day|(?:close|end) of (?:business|play))\b/, "eod"],
  [/^eod$/, "today"],
  [/^(?:eod|first thing) (?:on )?| (?:by )?(?:eod|at the latest|latest|first thing|lunchtime)$/, ""],
  [/\beow\b/, "end of week"],
  [/\beom\b/, "end of month"],
  [/\beoq\b/, "end of quarter"],
  [/\beoy\b/, "end of year"],
  [/\b(week|month|quarter|year)[ -]end\b/, "end of $1"],
  [/\bday after tomorrow$/, "in 2 days"],
  [/\b(?:a further|another(?= \d| fortnight)) /, ""],
  [/\b(?:a |1 )?fortnight\b/, "2 weeks"],
  [/\b(?:a )?couple(?: of)?\b/, "2"],
  [/\b(?:an?|another|an extra) (?=(?:working )?day|week|month|quarter|year)/, "1 "],
  [/(?:'s?|s) time$/, "s"],
  [/\bday (\d\d?)$/, "$1th"],
  [/\bday (?=\d)/, ""],
  [new RegExp(`^(${WEEKDAY}) week$`), "1 week from $1"],
];

/** Typed words about time, respelled and without shorthand. */
export function timeWords(typed: string): string {
  const spelled = fold(typed.slice(0, 100))
    .replace(SPOKEN_DAY, (_, tens, ordinal) => {
      const day = (ORDINALS.indexOf(ordinal) + 1 || 30) + (tens ? (tens === "twenty" ? 20 : 30) : 0);
      return `${day}th`;
    })
    .replace(/[a-z]{4,}/g, (word) => (/^(?:week|month)s$/.test(word) ? word : respell(word, SPELLINGS)))
    .replace(/[a-z]+/g, (word) => (NUMBERS.includes(word) ? String(NUMBERS.indexOf(word) + 1) : word));
  return SHORTHAND.reduce((text, [short, long]) => text.replace(short, long), spelled);
}
