// Who a sentence says will do something: "Tess to book the van", "@devon will chase them", "Tom, can you ring".
import { isChatter } from "../gist/chatter.ts";
import { plainForm } from "../words.ts";
import { peopleNamed, type Roster } from "./roster.ts";
import type { Setting } from "./values.ts";
import { startsTask, startsWithVerb } from "./verbs.ts";

export interface Subject {
  /** As typed. */
  name: string;
  /** Whom that could be. None, for a stranger or a group. */
  people: string[];
  isGroup: boolean;
  /** Where the task's own words start, if the words before them say no more than who does it. */
  task?: number;
  isFirm: boolean;
}

const NAME = String.raw`@?[\p{L}][\p{L}\p{N}'._-]*(?: \p{Lu}[\p{L}'-]*\.?){0,2}`;
const OTHERS = String.raw`(?<others>(?:(?:, ?| and | & |/|\+)@?\p{L}[\p{L}\p{N}_-]*(?: \p{Lu}\p{L}*)?){0,3})`;
const FIRM =
  "to|will|shall|is to|are to|(?:is|are|am) going to|needs? to|ha(?:s|ve) to|must|(?:has |have )?(?:agreed|offered|promised|volunteer(?:s|ed|ing)) to|please";
const DOER = new RegExp(
  `(?<=^|[,;:>→] ?| - | (?:and|so|but|then) )(?<name>${NAME})${OTHERS}(?:(?<firm>'ll|'[ms] going to|'s (?:agreed|offered) to|,? (?:${FIRM})|,? (?:can|could) you(?: please)?)| (?:can|should|plans to|is planning to|may))(?: also| now| then)? `,
  "gu",
);
const GROUP = /^(?:everyone|everybody|all|team|group|each\b.*|[\w-]+-(?:wg|team))$/i;
const NOT_A_NAME =
  /^(?:we|he|she|they|it|this|that|these|those|there|you|who|what|which|how|where|when|need|needs|want|plan|plans|aim|time|way|ways|ability|option|able|going|nice|good|hard|easy|important|free|try|happy|ok|due|up|back|something|nothing|anyone|someone|nobody|people|users?|and|but|so|also|still|goal|idea|proposal|suggestion|request|motion|reminder|decision|agree|not|only|just|then|now|yes|no|\w+(?:ed|ing|tion|ment)s?)$/i;

const SAYS_LITTLE = /^\w+(?: (?:up|out|on|into|at|with))?(?: (?:it|this|that|them|him|her))?\W*$/i;

export function subjectOf(setting: Setting, sentence: string): Subject | undefined {
  const plain = plainForm(sentence.slice(0, 600));
  for (const match of plain.matchAll(DOER)) {
    const { name = "", others, firm } = match.groups ?? {};
    const end = match.index + match[0].length;
    const people = peopleNamed(setting, name);
    const isGroup = GROUP.test(name);
    const [first = ""] = name.split(" ");
    // A stranger's name is believed only at the start, and only in the form that minutes use.
    const isStranger =
      name.startsWith("@") ||
      (match.index === 0 &&
        /^ (?:to|will|(?:can|could) you(?: please)?)$/.test(firm ?? "") &&
        !(firm?.includes("you") && isChatter(first.toLowerCase())) &&
        /^\p{Lu}/u.test(name) &&
        !NOT_A_NAME.test(first) &&
        !startsWithVerb(first));
    // After a teammate's name and "to", "will" or "should", the verb need not be a known one.
    const isBound =
      people.length > 0 && people[0] !== "me" && match.index === 0 && (!!firm || / should $/.test(match[0]));
    const isTask = startsWithVerb(plain.slice(end)) || (isBound && startsTask(plain.slice(end)));
    if (!isTask || !(people.length > 0 || isGroup || isStranger)) continue;
    // "Follow up" says too little without "Karen will".
    const isAlone =
      match.index === 0 && !others && people.length === 1 && !SAYS_LITTLE.test(plain.slice(end));
    const isOffer =
      people.length > 0 && people[0] !== "me" && match.index === 0 && / (?:can|should) $/.test(match[0]);
    const isFirm =
      isOffer || (!!firm && (people.length > 0 || isGroup || firm === " to" || name.startsWith("@")));
    return { name, people, isGroup, isFirm, task: isAlone ? end : undefined };
  }
  return undefined;
}

const ADDRESSED = new RegExp(
  `^(?:[[(](?:name=)?(?<bracketed>${NAME})[\\])](?::| -+)? ?|(?<name>${NAME})${OTHERS}(?: ?: ?| -+ | ?-> ?)|(?<handle>@\\S+(?: \\p{Lu}\\p{L}*)?),? )`,
  "u",
);

/** A name that heads a line: "Tess:", "[Tess]", "@tess". Whether it is the speaker's or the owner's is not told. */
export function nameAtStart(setting: Roster, line: string) {
  const match = ADDRESSED.exec(plainForm(line.slice(0, 120)));
  const { bracketed, name = bracketed, others, handle } = match?.groups ?? {};
  // "@Tess Book the van" has a capital that is no part of the name.
  const tried = name ? [name] : handle ? [handle, handle.split(" ")[0] ?? ""] : [];
  const typed = tried.find((one) => peopleNamed(setting, one).length > 0) ?? tried.at(-1);
  if (!match || !typed) return undefined;
  const people = peopleNamed(setting, typed);
  const end = handle && typed !== handle ? typed.length + 1 : match[0].length;
  return {
    name: typed,
    people,
    end,
    isShared: !!others,
    isHandle: !!handle,
    isGroup: GROUP.test(typed.replace("@", "")),
  };
}
