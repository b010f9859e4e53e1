// Who the words before a verb stand for.
import type { Given } from "../../entries/phrases.ts";
import { peopleNamed, type Roster } from "../../entries/roster.ts";
import { nameAtStart } from "../../entries/subject.ts";
import { startsWithVerb } from "../../entries/verbs.ts";
import type { Sign } from "./weights.ts";

export interface Doer {
  sign: Sign;
  /** As typed, or "me". */
  name?: string;
  /** The words before it. */
  lead: string;
}

const PRONOUNS: [RegExp, Sign][] = [
  [/^i$/i, "speaker"],
  [/^we$/i, "we"],
  [/^(?:he|she|they|who)$/i, "they"],
  [/^you$/i, "you"],
  [/^(?:some|any)(?:one|body)$/i, "someone"],
];
const GROUP =
  /(?:^|[-@])(?:every(?:one|body)|all|teams?|groups?|wg|sig|board|(?:sub)?committee|council|exec|staff|members?|volunteers|directors|trustees|supervisors|councill?ors|officers|secretary|treasurer|chairs?|president|leads?|managers?|maintainers)$/i;
const LEADS_IN = /^(?:unable|remember|reminder|attempt|similar)$/i;
const NO_NAME =
  /^(?:it|this|that|these|those|there|what|which|how|where|when|time|ways?|ability|able|nice|good|hard|easy|happy|ok|due|up|back|goal|idea|proposal|motion|thanks|welcome|not|only|yes|no|people|\w+'(?:d|ll|ve|re)|\w{3,}(?:ed|ing|tion|ment|[^aeiu]s))$/i;
const ASIDES = /(?:\s(?:also|then|now|still|just|really|both|each|uh|um|\w{4,}ly),?|\s?\([^()]*\))*\s*$/i;
const JOINED = /(?:,? and|,| ?[&/+]) ?$/;
const LONGEST_NAME_WORDS = 3;

/** The teammate whose name ends these words. Of "Tom and Priya" it is the first. */
export function teammateEnding(roster: Roster, words: string): Required<Omit<Doer, "sign">> | undefined {
  const starts = [...words.matchAll(/(?<![\p{L}\p{N}@'._-])[@\p{L}]/gu)].slice(-LONGEST_NAME_WORDS);
  const index = starts.find((one) => isTeammate(roster, words.slice(one.index)))?.index;
  if (index === undefined) return undefined;
  const lead = words.slice(0, index);
  const earlier = JOINED.test(lead) ? teammateEnding(roster, lead.replace(JOINED, "")) : undefined;
  // In "I asked Tom, and Priya will ring" only Priya rings.
  return earlier && startsClause(earlier.lead) ? earlier : { name: words.slice(index), lead };
}

/** The teammate whose name starts these words. */
export function teammateStarting(roster: Roster, words: string): string | undefined {
  const ends = [
    ...words.slice(0, 80).matchAll(/(?<=[\p{L}\p{N}])(?=[\s,:;)\]}>/+&]|(?<= \p{Lu})\.|$)/gu),
  ].slice(0, LONGEST_NAME_WORDS);
  return ends.map(({ index }) => words.slice(0, index)).findLast((name) => isTeammate(roster, name));
}

/** The teammate whom a line starts with, or has in brackets or after a dash. One letter in brackets may be enough. */
export function teammateIn(roster: Roster, line: string): string | undefined {
  const starts = [
    0,
    ...[...line.slice(0, 600).matchAll(/[([{<\n]| [-=]+>? /g)].map(
      ({ index, 0: mark }) => index + mark.length,
    ),
  ];
  const name = starts.map((start) => teammateStarting(roster, line.slice(start))).find(Boolean);
  const [, initial] = / [[(](\p{Lu})(?:[,/ ][^[\]()]{0,20})?[\])]$/u.exec(line.slice(-30)) ?? [];
  const [only, ...others] = initial ? roster.people.filter((one) => one.startsWith(initial)) : [];
  // "Ring them. @tess"
  const last = teammateEnding(roster, line.slice(-80));
  const signed = last && /\. $/.test(last.lead) ? last.name : undefined;
  return name ?? signed ?? (others.length === 0 ? only : undefined);
}

function isTeammate(roster: Roster, name: string): boolean {
  // "Will" and "mark" are names only with their capital, and "me" does nothing.
  if (/^(?:i|me|myself|mine)$/i.test(name) || (/^\p{Ll}/u.test(name) && startsWithVerb(name))) return false;
  // A handle is often written without its sign.
  return name !== "will" && [name, `@${name}`].some((one) => peopleNamed(roster, one).length > 0);
}

export function startsClause(lead: string): boolean {
  return /(?:^|[^\p{L}\s]|\b(?:and|so|but|then|first|next|ok|okay|yes|yeah|uh|um))\s*$/iu.test(lead);
}

/** `before` is a sentence up to its "will", "needs to" or the like. */
export function doerOf(roster: Roster, before: string): Doer {
  const words = before.replace(ASIDES, "");
  const [last = ""] = /[@\p{L}\p{N}_'-]*$/u.exec(words) ?? [];
  const lead = words.slice(0, words.length - last.length);
  const [, pronoun] = PRONOUNS.find(([pattern]) => pattern.test(last)) ?? [];
  if (pronoun === "speaker") return { sign: pronoun, name: "me", lead };
  // "Tom said that he will ring them."
  const earlier = pronoun === "they" && !/^who$/i.test(last) ? firstDoer(roster, lead) : undefined;
  if (earlier?.sign === "teammate") return earlier;
  if (pronoun) return { sign: pronoun, lead };

  const teammate = teammateEnding(roster, words.replace(/\s*[:,\]-]+$/, ""));
  if (teammate && (/[\p{L}\p{N}]$/u.test(words) || startsClause(teammate.lead)))
    return { sign: "teammate", ...teammate };
  // "Tom looked at it and will ring them."
  if (/^(?:and|but)$/i.test(last) && lead) return firstDoer(roster, lead) ?? { sign: "unsaid", lead: words };
  if (startsClause(words) || /^(?:also|still|just|probably|now)$/i.test(words))
    return { sign: "unsaid", lead: words };
  if (GROUP.test(last) || /\b[Tt]he (?:\p{Lu}\p{L}* )*\p{Lu}{2,}$/u.test(words))
    return {
      sign: "group",
      lead: lead.replace(/(?:(?:the|each|our|\p{Lu}\p{L}*) ){0,3}$/u, (words) =>
        startsWithVerb(words) ? words : "",
      ),
    };
  const [name] = /(?:@\S+|(?:\p{Lu}[\p{L}'-]* ){0,2}\p{Lu}[\p{L}'-]+)$/u.exec(words) ?? [];
  const rest = words.slice(0, words.length - (name?.length ?? 0));
  const isName = name?.startsWith("@")
    ? name
    : name &&
      !NO_NAME.test(last) &&
      !LEADS_IN.test(last) &&
      !startsWithVerb(name) &&
      !/\b(?:the|an?|of|for|in|on) $/i.test(rest);
  return name && isName
    ? { sign: name.startsWith("@") ? "teammate" : "stranger", name, lead: rest }
    : { sign: "thing", lead };
}

function firstDoer(roster: Roster, sentence: string): Doer | undefined {
  const name = teammateStarting(roster, sentence);
  if (name) return { sign: "teammate", name, lead: "" };
  if (/^I\b/i.test(sentence)) return { sign: "speaker", name: "me", lead: "" };
  if (/^we\b/i.test(sentence)) return { sign: "we", lead: "" };
  return undefined;
}

/** Someone not on the team whom a task starts with: "Zed: …", "(Zed Ash): …", "@zed is …", "Zed asked, and will …". */
export function strangerStarting(roster: Roster, task: string): string | undefined {
  const name = nameAtStart(roster, task)?.name ?? /^(\S+) \w+ed .{0,200} and will /.exec(task)?.[1];
  if (!name || teammateIn(roster, task)) return undefined;
  const doer = doerOf(roster, name);
  return doer.name === name && ["stranger", "teammate"].includes(doer.sign) ? name : undefined;
}

/** "Everyone", "The board" and "Reminder" stand where a name would, but there is nobody to ask about. */
export function isNobody(name: string): boolean {
  const isBody = GROUP.test(name.split(" ").at(-1) ?? "") || /^the /i.test(name);
  return isBody || LEADS_IN.test(name);
}

/** A name as an item's owner. One that fits nobody, or several, is asked about. */
export function ownerNamed(roster: Roster, name: string | undefined): Given {
  if (!name || GROUP.test(name)) return {};
  const first = teammateStarting(roster, name) ?? name;
  const [owner, ...others] =
    [first, `@${first}`].map((one) => peopleNamed(roster, one)).find(({ length }) => length) ?? [];
  return owner && others.length === 0 ? { owner } : { stranger: name };
}
