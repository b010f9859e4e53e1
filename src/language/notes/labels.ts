// The labels that mark a record within a line: "Risk:", "[AI]", "#agreed", "… ACTION: Tess".
import type { ItemType } from "../../register/items/workflow.ts";
import { readOpening } from "../entries/opening.ts";
import type { Given } from "../entries/phrases.ts";
import { nameAtStart } from "../entries/subject.ts";
import type { Setting } from "../entries/values.ts";
import { sentencesOf, wordCount } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { ownerNamed, teammateStarting } from "./claims/doers.ts";
import { isVerdict } from "./claims/motions.ts";

export interface Labelled {
  type: ItemType;
  text: string;
  given: Given;
}

export const NOTHING =
  /^\W*(?:n\/?a|none(?: \w+ed(?: \w+){0,3})?|nil|nothing|tb[cd]|no (?:\w+ )?(?:actions?|items?|decisions?|risks?|issues?|blockers?|questions?|updates?|concerns?|conclusions?|threats?|tasks?|steps|problems?|quorum))(?: \w+){0,2}\W*$|^\W*$|^https?:\S+$/i;
const TALLY = /^(?:[\d\W]|\b(?:yes|no|for|against|in favou?r|abst\w+|unanimous\w*|ayes?|nays?)\b)*$/i;
const MIDWAY =
  /(?<=[.;!?] |\s[-–=>→]+ |\s(?=#to-?do\b|[#[(]?(?:AI:|AP:|(?:Outcome|Decision|Conclusion|Agreed):|ACTION\b|TODO\b|DECISION\b|RESOLVED\b|AGREED\b)|[[(]?Action(?: [Ii]tem| [Pp]oint)?[:\]]))(?=\S)/g;

const WORDS: [ItemType, string][] = [
  ["action", "action(?: items?| points?)?|a[ip]|to[ -]?do(?: item)?|next steps?|task|takeaway"],
  [
    "decision",
    "decision|decided|agreed|resolved|resolution|motion|outcome|conclusion|determination|consensus|vote|approved|final (?:choice|decision)|verdict",
  ],
];
/** Minute-takers mark a label in many ways: by capitals, brackets, a hash, or a colon after a number or a name. */
const TAGS = WORDS.map(([type, words]) => ({
  type,
  forms: [
    new RegExp(
      String.raw`^[^\w#]{0,4}(?:${words})(?: ?#?\d[\d./-]*)?(?: ?\((?<who>[^()]{1,40})\)| (?:for|on) (?<for>\S+(?: \S+)?))?(?: ?:| -+>?| =>) `,
      "i",
    ),
    new RegExp(String.raw`^(?:[[(](?:${words})[\])]|#(?:${words})\b):? ?`, "i"),
    new RegExp(`^(?:${words.replace("a[ip]|", "").toUpperCase()}),? `),
    ...(type === "action" ? [/^\(?to-?do\b ?/i] : []),
  ],
}));

/** Each labelled part of a line. Words before the first label stay with it, to say what it is about. */
export function labelsIn(setting: Setting, text: string): Labelled[] {
  const named = nameAtStart(setting, text);
  const starts = [0, ...(named ? [named.end] : []), ...[...text.matchAll(MIDWAY)].map(({ index }) => index)];
  const labels = [...new Set(starts)]
    .sort((one, other) => one - other)
    .flatMap((start) => {
      const opening = labelAt(setting, text.slice(start), start > 0);
      return opening ? [{ ...opening, start, end: start + opening.end }] : [];
    });
  const distinct = labels.filter(({ start }, at) => start >= (labels[at - 1]?.end ?? 0));
  return distinct.flatMap(({ start, end, type, given }, at) => {
    const own = text.slice(end, distinct[at + 1]?.start).trim();
    // A count of votes says nothing without the words before it.
    if (NOTHING.test(own) || (start === 0 && type === "decision" && TALLY.test(own))) return [];
    const isNamed = start === named?.end && named.people.length === 1 && type === "action";
    const context =
      at === 0 && !isNamed
        ? text
            .slice(0, start)
            .replace(/\bIt (?:was|is) $/i, "")
            .trim()
        : "";
    // In "The gate needs oil. ACTION: Tess" the label follows its record.
    const name = teammateStarting(setting, own);
    const last = sentencesOf(context).at(-1);
    if (last && ((name && wordCount(own.slice(name.length)) <= 1) || isVerdict(own))) {
      const words = [context.slice(last.start).replace(/[\s=>→-]{1,9}$/, ""), context.slice(0, last.start)];
      return [{ type, given: { ...ownerNamed(setting, name), ...given }, text: words.join("\n").trim() }];
    }
    const owner = isNamed ? { owner: named.people[0] } : {};
    return [{ type, given: { ...owner, ...given }, text: context ? `${own}\n${context}` : own }];
  });
}

function labelAt(setting: Setting, text: string, isMidway: boolean) {
  const opening = readOpening(setting, text);
  const type = opening?.given.type;
  // In minutes "open an issue about it" is somebody's task, and "Agreed, but" somebody's remark.
  const isLabel = opening && /(?::|-|>)[*_]*\s*$/.test(plainForm(text.slice(0, opening.end)));
  const isAsked = opening && !isMidway && /^(?:new|(?:please )?(?:log|raise)) /i.test(text);
  if (type && opening && (isLabel || isAsked)) return { ...opening, type };

  const plain = plainForm(text.slice(0, 120));
  for (const { type, forms } of TAGS) {
    const match = forms.map((form) => form.exec(plain)).find(Boolean);
    if (!match) continue;
    const given = type === "action" ? ownerNamed(setting, match.groups?.who ?? match.groups?.for) : {};
    return { end: match[0].length, type, given };
  }
  return undefined;
}
