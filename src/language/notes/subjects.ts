// Which of the lines above a record says what it is about.
import type { Roster } from "../entries/roster.ts";
import { DANGLING, wordCount } from "../sentences.ts";
import { teammateStarting } from "./claims/doers.ts";
import type { Heading } from "./headings.ts";
import { type Line, RANKS } from "./outline.ts";

const anyOf = (words: string) => words.trim().split(/\s+/).join("|");

/** The words of the parts that all minutes have, and of dates. */
const GENERIC = new RegExp(
  String.raw`\b(?:${anyOf(`discuss\\w* point item note minute meeting mtg summary agenda topic subject update general
  main key other new old any business aob misc\\w* admin\\w* announcement welcome overview report action decision task
  issue question comment thought detail progress status review standing housekeeping matter arising continuation
  highlight important additional following proposal proposed goal plan planned next last previous this step team
  project work week weekly daily monthly sprint round open floor close closing opening intro\\w* information reminder
  outcome conclusion takeaway motion vote idea upcoming future today tomorrow time check-?in stand-?up sync covered
  made took place what we our it is are was were will do did should need and of the an? in on at to for from with by
  challenge problem faced happening activities recap session possible option suggestion draft solution change all how
  allowing scheduled extra further assign\\w* distribut\\w* now prior info think happen feedback outstanding be so far
  etc e\\.g min am pm st nd rd th [ivx]+ (?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)? jan(?:uary)?
  feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? (?:nov|dec)(?:ember)?`)})s?\b`,
  "gi",
);
/** Who came, when and where, and the name of the meeting. */
const FRONT_MATTER = new RegExp(
  String.raw`^\W*(?:\w+ )?(?:minutes|notes)\b|\b(?:minutes|notes|agenda)\W*$|\b(?:mtg|attend(?:ees?|ance|ing|ed)|apologies|chaired)\b|\bmeeting\W*(?:$|\d|with|on|at|held)|^\W*(?:${anyOf(
    "present absent date time when where who location venue chair scribe facilitator held",
  )})(?:\W*$| ?[:/–-]| (?:at|on|in|were) )|\d ?[ap]m\b`,
  "i",
);
const NUMBERING =
  /^(?:(?:item|topic|point) #?\d+ ?[.:–-]|\d+[./:)][\d./:)]*|[IVX]+[.)]|topic:|subject:|re:|\[\w+\]|-) /i;
/** "The members asked" only leads in to what is under it. */
const LEAD_IN = /\b(?:the following|as follows|(?:moved|asked|said|noted|reported)$)|https?:/i;
const LONGEST_WORDS = 12;

/** A line without its number, its address or the marks at its end. */
export function unadorned(text: string): string {
  const words = text.slice(0, 300).replace(/ \(?https?:\S+$| \{#.*| \(\d+ ?min\w*\)/g, "");
  return words
    .replace(NUMBERING, "")
    .replace(/[\s:*.\\–-]{1,9}$/, "")
    .trim();
}

/** The nearest subject that the lines above a record name. */
export function topicUnder(
  roster: Roster,
  above: { line: Line; heading?: Heading }[],
  lines: Line[],
): string | undefined {
  const list = above.findLastIndex(
    ({ line, heading }, at) => heading?.given.type && sumsUp(line, above[at - 1]?.line, lines),
  );
  return above
    .slice(list + 1)
    .map(({ line, heading }) =>
      isFrontMatter(roster, line, lines) ? undefined : subjectIn(roster, line, heading),
    )
    .findLast(Boolean);
}

/** The one "Actions" at the end of some minutes is for all their sections, though it lies under the last. */
function sumsUp(list: Line, section: Line | undefined, lines: Line[]): boolean {
  if (!section || list.rank > RANKS.bullet) return false;
  const earlier = lines.slice(0, lines.indexOf(section));
  const later = lines.slice(lines.indexOf(list));
  return (
    earlier.some(({ rank }) => rank === section.rank) &&
    !earlier.some(({ text }) => text === list.text) &&
    !later.some(({ rank, text }) => rank === section.rank && !FRONT_MATTER.test(text))
  );
}

/** The subject that a line names for those under it. "2. Discussion", a date and a list of people name none. */
export function subjectIn(roster: Roster, line: Line, heading?: Heading): string | undefined {
  const isOwners = heading?.given.owner && !heading.holds;
  if (line.cells || isOwners || ["records", "people", "past"].includes(heading?.holds ?? ""))
    return undefined;
  const whole = unadorned(line.text);
  // A plain line that is a sentence, or a field such as "In the room: Tess", only happens to come before a list.
  if (line.form === "prose" && (/[.!]$/.test(line.text) || /\S: \S/.test(whole))) return undefined;
  const [words = ""] = wordCount(whole) > LONGEST_WORDS ? whole.split(/[.:] | [-–—(]/) : [whole];
  if (wordCount(words) > LONGEST_WORDS || [DANGLING, LEAD_IN, FRONT_MATTER].some((one) => one.test(words)))
    return undefined;
  const isName = (part: string) => teammateStarting(roster, part) === part;
  const parts = words
    .replace(/\([^()]*\)|['’]s\b/g, "")
    .split(/[,&/:+]| (?:and|from|with|[-–]) /)
    .map((part) => (isName(part.trim()) ? part : part.replace(/\d/g, " ").replace(GENERIC, "")).trim());
  const named = parts.filter(isName);
  // "Tess, Lex, Zed" is who came, though Zed is a guest.
  const isRoll = line.form === "prose" && named.length > 0 && words.includes(",");
  return !isRoll && parts.some((part) => !named.includes(part) && /\p{L}{2}/u.test(part)) ? words : undefined;
}

/** Whether a line that opens a text is its title or says who came, and does not head the first of its sections. */
function isFrontMatter(roster: Roster, line: Line, lines: Line[]): boolean {
  if (line.form === "bullet") return false;
  if (line === lines[0] || line.rank === 1)
    return !lines.some((one) => one !== line && one.form === "heading" && one.rank === line.rank);
  const isOpening = lines.find((one) => one === line || one.form === "bullet") === line;
  if (!isOpening || line.form === "heading" || line.text.endsWith(":")) return false;
  const headsAnother = (one: Line, at: number) =>
    one !== line && one.form === "prose" && lines[at + 1]?.form === "bullet" && subjectIn(roster, one);
  return line.text.includes(",") || !!teammateStarting(roster, line.text) || !lines.some(headsAnother);
}
