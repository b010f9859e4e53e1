// A title is read in a list, far from the words that stood round it.
import { asTitle } from "../entries/entry.ts";
import type { Roster } from "../entries/roster.ts";
import { startsTask, startsWithVerb } from "../entries/verbs.ts";
import { DANGLING, wordCount } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { ownerNamed } from "./claims/doers.ts";
import { isVerdict } from "./claims/motions.ts";
import { topicWords } from "./topics.ts";

/** A later "it" is as a rule something that the title has named. */
const POINTS_BACK =
  /^(?:\S+ ){0,5}?(?:it(?!['’]s)|them|him|(?:this|that|these|those|her)(?=\W*$|,| (?:about|back|to|in|into|with|for|on|up|out|by|at|and|is|as|after|before|during|soon|now|today|tomorrow|next|further)\b))\b/i;

const NO_SUBJECT =
  /^(?:take|have) a(?:nother)? look\b(?! (?:at|into|through))|^(?:give|provide) an update$|^(?:\S+ ){1,2}(?:will|to) (?:follow[ -]up|investigate|coordinate|check|chase|confirm|report back)$|^(?:\S+ ){1,7}about (?:it|this|that)$|^the \w+ (?:was|were) (?:approved|accepted|agreed)$/i;

/** "Tess will look into it" means nothing by itself. */
export function pointsBack(title: string): boolean {
  return POINTS_BACK.test(title) || NO_SUBJECT.test(title) || topicWords(title).size < 2;
}

/** Whether a title leaves out what it is about, as "Move it forward" and "Take a look this week" do. */
export function leans(title: string): boolean {
  const [upToPronoun] = POINTS_BACK.exec(title) ?? [];
  // In "Call Acme and let them know" the title has named them.
  if (!upToPronoun || / and /.test(upToPronoun)) return NO_SUBJECT.test(title);
  return topicWords(title).size < 4 || (startsWithVerb(title) && topicWords(upToPronoun).size <= 2);
}

/** "Contact the council" does not say what about. */
export function lacksPurpose(title: string): boolean {
  return /^(?:contact|chase|(?:speak|talk|reach out) (?:to|with)|(?:follow up|check) with)(?: (?!about|re\b|regarding|to\b|on\b|for\b)\S+){1,4}$/i.test(
    title,
  );
}

const LONGEST_PAIR = 160;

/** The sentence before one that points back, and that one, if they are short enough for one title. */
export function withAntecedent(before: string | undefined, sentence: string): string | undefined {
  const pair = `${before} ${sentence}`;
  const isFit =
    before && /[.?,;–-]$/.test(before) && topicWords(before).size >= 2 && pair.length <= LONGEST_PAIR;
  return isFit ? asTitle(pair.replace(/\.$/, "")) : undefined;
}

const BINDING =
  /^(?:unassigned(?::| -) )?(?:(?:we |I )?(?:(?:still |also )?needs? to|should|must|will|to) (?:also )?|(?:we|I)'ll |let's |please )?(?:be (?=\w+ing\b)|is (?=\w+ing\b))?/i;

/** An action's title starts at its verb, where the words before that name nobody. */
export function fromVerb(title: string): string {
  const rest = title.slice(BINDING.exec(plainForm(title))?.[0].length);
  const isTask = startsTask(rest) || (startsWithVerb(rest) && !/^be /i.test(rest));
  return asTitle(isTask && wordCount(rest) >= 3 && !title.endsWith("?") ? rest : title);
}

/** Where a task's words start in a title, which may have lost those that gave its fields. */
export function startOf(task: string, title: string): number | undefined {
  const at = title.toLowerCase().indexOf(task.toLowerCase().split(" ", 3).join(" ").replace(/[.,]$/, ""));
  return at < 0 ? undefined : at;
}

/** "Tess hopes to send the forms" is "Send the forms", once she is its owner. `task` starts at the verb. */
export function fromTask(title: string, task: string): string {
  const rest = title.slice(startOf(task, title) ?? 0);
  return pointsBack(rest) ? title : asTitle(rest);
}

/** Without the arrows, tags and brackets that only set a line apart from its neighbours. */
export function withoutMarks(title: string): string {
  const words = title.replace(
    /^(?:(?:[-–—=>→•+*:;)]{1,4}|\?+:|@todo:?|and|(?:also|additionally|however|in sum),|(?:(?:old|new|any other) business|matters arising|aob|correspondence):|\p{Extended_Pictographic}\uFE0F?) ){1,3}/iu,
    "",
  );
  // The rest of "[S. Lee]" became the owner.
  const unbracketed = /^\(([^()]+)\)$/.exec(words)?.[1] ?? words.replace(/ \[\p{Lu}\.?$/u, "");
  const inside = /["“]/.test(unbracketed.slice(0, -1)) ? unbracketed : unbracketed.replace(/\??”$/, "");
  return asTitle(inside.includes("(") ? inside : inside.replace(/(?: [:;]-?)?\)$/, "")) || title;
}

/** "{Tess} Book the van", "Book the van [T]" and "She will book the van", once she is its owner. */
export function withoutOwner(roster: Roster, title: string, owner: unknown): string {
  if (!owner) return title;
  const [tag = "", tagged, bare] = /^(?:[{<]([^{}<>]{1,40})[}>]:?|(\S+)) /.exec(title) ?? [];
  const rest = title.slice(tag.length);
  const isOwner =
    ownerNamed(roster, tagged ?? bare).owner === owner &&
    (!!tagged || (!startsWithVerb(title) && startsWithVerb(rest)));
  const said = /^s?he(?: will|['’]ll)(?: also)? (?=\S+ \S+ \S)/i.exec(title)?.[0];
  return (isOwner ? rest : title.slice(said?.length)).replace(/ \[\p{Lu}\]$/u, "");
}

/** An address at a title's end goes in the description. */
export function withoutLink(title: string): { kept: string; link?: string } {
  const { index, 1: link } = /(?::| -)? \(?(https?:\/\/[^\s)]+)\)?$/.exec(title) ?? {
    index: 0,
    1: undefined,
  };
  const kept = title.slice(0, index);
  const isObject = DANGLING.test(kept) || (wordCount(kept) < 5 && /^ \(?h/.test(title.slice(index)));
  return wordCount(kept) >= 3 && !isObject ? { kept, link } : { kept: title };
}

const RULING =
  /^that (?=(?:the|an?|we|all) )|^(?:(?:the |it was (?=(?:further|also|unanimously) ))?(?:\p{L}+ ){0,2}(?:decided|agreed|resolved)(?: by (?:the \p{L}+|\p{L}+ vote))?|decision|consensus was) (?:to|that) (?!not\b|be\b)/iu;

/** A decision's title is what was decided, without "the board resolved to" before it or its mover after it. */
export function fromRuling(title: string): string {
  const [lead = ""] = RULING.exec(title) ?? [];
  const words =
    /\b(?:not|never|nobody|no)\b/i.test(lead) || wordCount(title.slice(lead.length)) < 4
      ? title
      : title.slice(lead.length);
  const end = [...words.matchAll(/[,;] | with | - /g)].find(
    ({ index }) =>
      index > 12 && /\b(?:second|motion)/i.test(words.slice(index)) && isVerdict(words.slice(index)),
  );
  return words.slice(0, end?.index);
}

/** "Fit new locks to" is no title without the few words listed under it. */
export function completed(title: string, listed: string[]): string {
  const list = listed.join(", ");
  const isOpen = DANGLING.test(title) || /\b(?:as follows|the following(?: \w+)?)$/.test(title);
  return isOpen && list && title.length + list.length <= LONGEST_PAIR ? `${title}: ${list}` : title;
}

const COMFORTABLE_CHARS = 110;
const SHORTEST_HEAD = 40;
/** What follows one of these adds to what came before it. After "but" it would take something back. */
const AFTERTHOUGHT = / [-–—]{1,2} |; |,? so (?=if|that|we|I|let)|, (?=which |I'll |I will )/g;

/** Where a long title can end, if its own words, which start at `from`, have been said by then. */
export function endOfPoint(title: string, from: number): number | undefined {
  if (title.length <= COMFORTABLE_CHARS) return undefined;
  return [...plainForm(title).matchAll(AFTERTHOUGHT)].find(({ index }) => {
    const head = title.slice(0, index);
    return index >= from + SHORTEST_HEAD && head.lastIndexOf("(") <= head.lastIndexOf(")");
  })?.index;
}
