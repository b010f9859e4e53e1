// What a heading, or a line that leads into a list, says of the lines under it.
import { fold } from "../../base/text.ts";
import { pluralOf, RECORD_TYPES, TYPES } from "../../register/items/record-types.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { readOpening } from "../entries/opening.ts";
import type { Given } from "../entries/phrases.ts";
import { peopleNamed } from "../entries/roster.ts";
import { createRuns, merged } from "../entries/runs.ts";
import type { Setting } from "../entries/values.ts";
import { wordCount } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { doerOf, teammateEnding, teammateStarting } from "./claims/doers.ts";

export interface Heading {
  /**
   * `records`: each line is one, of `given.type`. `likely`: it is if it reads like one. `old`: they may be over.
   * `agenda`: only what is plain counts. `ideas`: nothing was settled. `past`: finished work. `people`: who came.
   * Absent if it only names an owner.
   */
  holds?: "records" | "likely" | "old" | "agenda" | "ideas" | "past" | "people";
  /** The types that it allows beside `given.type`, as "Risks and issues" does. */
  also?: ItemType[];
  given: Given;
}

/** Words that mean a list of records wherever they stand in a heading. */
const UNMISTAKABLE: Partial<Record<ItemType, string>> = {
  action:
    "^actions? \\w+$|action[ -]?(?:items?|points?|list|log|plan|steps)|actionables?|to[ -]?do'?s?|next (?:steps|actions)|^plan(?:s|ned \\w+)? (?:for|before) (?:the )?(?:next|this|coming) (?:week|sprint|scrum)",
  decision: "decisions (?:made|taken|reached)|decision log|^(?:conclusion|resolution|outcome)(?: ?/ ?\\w+)?$",
  question: "(?:open|outstanding|unanswered) questions",
};
const MORE_WORDS: Partial<Record<ItemType, string>> = {
  action: "action|ai'?s?|tasks|tasking|jobs(?= for)|next step|next|follow[ -]?ups?|homework|assignments",
  decision:
    "decision|outcomes|resolutions|agreements|(?:agreed|decided|consensed(?: on)?|resolved)(?! to \\w)",
  question: "queries",
  risk: "risk|concerns",
  issue: "blockers|roadblocks|problems|impediments|snags|bugs",
};
const BEFORE =
  "(?:new|open|key|top|main|major|biggest|current|resulting|specific|agreed|immediate|our|my|the|some|other|more|project|meeting|team|group|individual|assigned|upcoming|future|final|important|summary of|list of|\\S+'s|outstanding|potential|identified|\\d+|\\w+ ?(?:&|and|/))";
const AFTER =
  "(?:(?:and|or|&) \\w+(?: \\w+)?|(?:for|from|to|this|today|by|before|until|moving|made|raised|identified|assigned|agreed|arising|relating|regarding|so far|right now|faced|encountered|are|were|list|summary)\\b.*|/.*)";
const TYPED = TYPES.map((type) => {
  // "Changes" heads what has changed more often than it heads requests for one.
  const own = [pluralOf(type), ...RECORD_TYPES[type].words.filter((word) => word.includes(" "))].filter(
    (word) => word !== "changes",
  );
  const words = [...own, ...[MORE_WORDS[type] ?? []].flat()].join("|");
  const anywhere = UNMISTAKABLE[type] ? `|\\b(?:${UNMISTAKABLE[type]})\\b` : "";
  return { type, pattern: new RegExp(`^(?:${BEFORE} ?){0,3}\\b(?:${words})(?: ?${AFTER})?$${anywhere}`) };
});
/** Headings that look ahead, or sum up. Their lines are often records, and often not. */
const LEANING: [ItemType, RegExp][] = [
  [
    "action",
    /\b(?:(?:this|next|coming|following) (?:\w+ )?(?:week(?:end)?|sprint|time|iteration)|(?:for|before|by|until) (?:the |our )?(?:next|\w+day)|(?:going|moving) forward|what'?s next|up next|will (?:do|work)|to (?:be|get) done|actions|tasks?(?! ?force)|deliverables|responsibilities|priorities|delegat\w+|assign\w+|work (?:allocation|distribution|split))\b|^(?:today|tomorrow|plans?|planned|upcoming|doing|in progress|reminders?|(?:key )?takeaways?|wrap[ -]?up)$/,
  ],
  ["decision", /\b(?:decisions|outcomes?|conclusions?|motions?|votes?|approvals?|policy|policies)\b/],
  ["issue", /\b(?:challenges|difficulties|obstacles|problems|blockers|went wrong)\b/],
];
const OLD =
  /\b(?:previous|last (?:week|meeting|time|month)|old|past|prior|parked|review\w*|prs?|pull requests|discuss\w*|updates?|status)\b/;
/** These head whatever was settled, and a task may be that. */
const SETTLED = /^(?:agreed|resolved|resolution|outcome|conclusion)s?\b/;
const OTHER_MATTER =
  /\b(?:comments|answers|feedback|thoughts|ideas|highlights|topics|notes|proposals|announcements|discussions?)$/;
const IDEAS = /\b(?:ideas?|brainstorm\w*|options|suggestions|advice|tips|features|examples|pros|cons)\b/;
const PEOPLE =
  /\b(?:attend\w*|apologies|absent\w*|participants|regrets|roll call)\b|^(?:\w+ )?(?:present|guests)$/;
const PAST =
  /^(?:(?:what (?:was|we|i) )?(?:done|did|completed|finished)\b.*|(?:since )?last(?: week| sprint| time)?|yesterday|accomplishments|last \w+'s (?:minutes|notes)|actions? taken|(?:completed|closed|done|finished|resolved) \w+(?: items)?)$/;
const AGENDA =
  /\bagenda\b(?! ?(?:&|and|\/))|^(?:goals?|topics|announcements)(?: items)?$|^(?:(?:date|time) of (?:the )?)?next meeting$|\bto discuss\b|^(?:\w+ )?(?:topics|items) for next\b/;
const DECIDES =
  /\b(?:decided|agreed|resolved|approved|voted)(?: (?:to|that|on|upon))?(?: the following(?: \w+)?| as follows)?$|\bfollowing (?:\w+ )?(?:was|were) (?:decided|agreed|approved)$/;
/** "A few queries from the depots", "for me, three tasks". */
const COUNTED = /^(?:\w+,? ){0,2}(?:two|three|four|five|a few|a couple of) (?:new |more |quick )?(\w+s)\b/;
/** A template's prompts. Any other question says nothing of the lines under it. */
const ASKED: [RegExp, Heading][] = [
  [
    /\bwhat (?:needs? to be (?:done|completed)|(?:will|shall) (?:we|i|you) (?:do|work))/,
    { holds: "records", given: { type: "action" } },
  ],
  [
    /\bwhat (?:did (?:we|i|you) (?:do|accomplish|achieve)|(?:has|have) (?:been|we|i|you) (?:done|completed)|went well)/,
    { holds: "past", given: {} },
  ],
];
const LONGEST_WORDS = 9;
const LONGEST_LEAD_IN = 200;

/** Undefined for words that say nothing of what follows. */
export function readHeading(setting: Setting, text: string): Heading | undefined {
  const plain = plainForm(text).replace(
    /^(?::\w+:|\W|(?:(?:[Ii]tem )?\d[\d./:]*[.)]?|[IVX]+[.)]) )+|(?::\w+:|[^\w)?]){1,40}$/g,
    "",
  );
  const words = fold(plain.replace(/:? ?\([^()]*\):?/g, ""));
  // A lead-in such as "log these risks and share them:" may be of any length.
  const opening = readOpening(setting, `${plain}:`);
  if (opening?.several && opening.end > plain.length && words !== "changes")
    return { holds: "records", given: opening.given };
  const leadIn = text.length < LONGEST_LEAD_IN && text.endsWith(":") ? readLeadIn(setting, plain) : undefined;
  if (leadIn || wordCount(plain) > LONGEST_WORDS) return leadIn;
  if (plain.endsWith("?")) return ASKED.find(([pattern]) => pattern.test(words))?.[1];

  if (PEOPLE.test(words)) return { holds: "people", given: {} };
  if (PAST.test(words)) return { holds: "past", given: {} };
  const owner = ownerIn(setting, plain);
  const type = typeOf(words);
  if (type) {
    const phrases = createRuns({ ...setting, type }, plain).closing(0, plain.length)?.run.phrases ?? [];
    const given = merged([owner ?? {}, ...phrases.map((phrase) => phrase.given), { type }]);
    const parts = words.split(/ ?(?:\band\b|\bor\b|[&/]) ?/);
    // "Highlights and decisions" lists more than decisions.
    const isMixed = parts.some((part) => OTHER_MATTER.test(part) && !typeOf(part));
    const also = SETTLED.test(words)
      ? (["action"] satisfies ItemType[])
      : parts.flatMap((part) => typeOf(part) ?? leaningOf(part) ?? []);
    const isOld = OLD.test(words) || /\((?:from )?(?:the )?(?:previous|last)\b/i.test(plain);
    return { holds: isOld ? "old" : isMixed ? "likely" : "records", given, also };
  }
  if (AGENDA.test(words)) return { holds: "agenda", given: {} };
  if (IDEAS.test(words)) return { holds: "ideas", given: {} };
  const leaning = leaningOf(words);
  if (leaning) return { holds: OLD.test(words) ? "old" : "likely", given: { ...owner, type: leaning } };
  const isName = teammateEnding(setting, plain.replace(/^(?:person|owner): ?|'s$/i, ""))?.lead === "";
  return owner && isName ? { given: owner } : undefined;
}

/** A heading with its one line after it, as in "Blockers: no access to the site". */
export function headingWithin(setting: Setting, text: string): (Heading & { end: number }) | undefined {
  const [start, words = ""] = /^([\p{L} ]{4,20}): (?=\S)/u.exec(text) ?? [];
  const heading = start ? readHeading(setting, words) : undefined;
  if (!start || !heading?.holds || !["records", "likely", "past"].includes(heading.holds)) return undefined;
  return { ...heading, end: start.length };
}

const typeOf = (words: string) => TYPED.find(({ pattern }) => pattern.test(words))?.type;
const leaningOf = (words: string) => LEANING.find(([, pattern]) => pattern.test(words))?.[0];

/** The one teammate whom a heading starts or ends with. */
function ownerIn(setting: Setting, plain: string): Given | undefined {
  const words = plain.replace(/'s\b|\)$/g, "");
  const name = teammateStarting(setting, words) ?? teammateEnding(setting, words)?.name;
  const [owner, ...others] = name ? peopleNamed(setting, name) : [];
  return owner && others.length === 0 ? { owner } : undefined;
}

/** A sentence that its list completes: "We agreed on the following", "Tess will". */
function readLeadIn(setting: Setting, plain: string): Heading | undefined {
  const link = / (?:will|to|needs? to|(?:is|are) going to|agreed to)(?: do the following)?$/i.exec(plain);
  const { sign, name = "" } = link ? doerOf(setting, plain.slice(0, link.index)) : {};
  if (sign === "teammate") return { holds: "records", given: { ...ownerIn(setting, name), type: "action" } };
  const [, noun] = COUNTED.exec(fold(plain)) ?? /[,-] (?:all|both) (\w+s)$/.exec(fold(plain)) ?? [];
  const type = typeOf(noun ?? "");
  if (type && !OLD.test(fold(plain))) return { holds: "records", given: { type } };
  if (DECIDES.test(fold(plain)) && !/\b(?:not|be)\b/i.test(plain))
    return { holds: "records", given: { type: "decision" }, also: ["action"] };
  return sign === "we" || sign === "group" ? { holds: "likely", given: { type: "action" } } : undefined;
}
