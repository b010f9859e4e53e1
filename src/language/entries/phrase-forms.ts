import { FIELDS, type FieldName } from "../../register/items/fields.ts";
import { STEP_TYPE } from "../../register/items/record-types.ts";
import { REF_PATTERN, refsIn } from "../../register/items/refs.ts";
import { type ItemType, WORKFLOW } from "../../register/items/workflow.ts";
import type { Typed } from "../../register/proposals/requests.ts";
import { nearestName, peopleNamed } from "./roster.ts";
import { dayFrom, moneyFrom, priorityFrom, type Setting, sectionFrom, stepFrom } from "./values.ts";

/** What phrases give: fields, and what else they tell of the item. */
export interface Given extends Typed {
  type?: ItemType;
  /** They ask for it to be logged. */
  asked?: true;
  /** The words for an owner who is nobody on the team, or could be several. */
  stranger?: string;
  /** A name that was mended, as it was typed. */
  slip?: string;
}

/** Where a phrase is believed: only `alone` between punctuation, after a `pause`, or at the very `end` too. */
export type Standing = "alone" | "pause" | "end";

export interface Phrase {
  end: number;
  given: Given;
  standing: Standing;
  /** It names its field, so it counts even in the middle of other words. */
  isNamed?: boolean;
}

export type Read = (typed: string, setting: Setting) => Given | undefined;

export interface Form {
  before: RegExp;
  read: Read;
  after?: RegExp;
  standing: Standing | ((setting: Setting) => Standing);
  isNamed?: boolean;
}

const WORD_END = String.raw`(?![\p{L}\p{N}])`;
export const sticky = (pattern: string) => new RegExp(pattern, "iuy");

/** In `pattern`, "…" stands for the value. */
export function form(pattern: string, standing: Form["standing"], read: Read, isNamed = false): Form {
  const [before = "", after] = pattern.split("…");
  return {
    before: sticky(before),
    after: after ? sticky(after + WORD_END) : undefined,
    read,
    standing,
    isNamed,
  };
}
export const named = (pattern: string, standing: Form["standing"], read: Read) =>
  form(pattern, standing, read, true);

export function field(
  name: keyof Typed,
  read: (typed: string, setting: Setting) => string | number | undefined,
): Read {
  return (typed, setting) => {
    const value = read(typed, setting);
    return value === undefined ? undefined : { [name]: value };
  };
}

/** `isPlain` is for a phrase that can only hold a person, so that even a stranger's name is one. */
export function person(name: "owner" | "assignee" | "decider" | "either", isPlain = false): Read {
  return (typed, setting) => {
    const role = name !== "either" ? name : setting.type === "question" ? "assignee" : "owner";
    const [found, ...others] = peopleNamed(setting, typed);
    if (found) return others.length > 0 ? { stranger: typed, [role]: typed } : { [role]: found };
    const isName = /^@\S+(?: \p{Lu}\.?)?$|^\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+)?$/u.test(typed);
    const near = isPlain && !typed.includes(" ") && nearestName(setting, typed);
    if (near) return { [role]: near, slip: typed };
    return name !== "decider" && (isPlain || typed.startsWith("@")) && isName
      ? { stranger: typed }
      : undefined;
  };
}

export const has = ({ type }: Setting, name: FieldName) => !type || FIELDS[name].types.includes(type);
export const isChange = ({ type }: Setting) => type !== undefined && WORKFLOW[type].verdict !== undefined;
export const due = field("due", (typed, setting) => dayFrom(setting, typed));
export const priority = field("priority", priorityFrom);
export const section = field("section", (typed, setting) => sectionFrom(setting, typed));
export const step = (name: keyof Typed, axis: "likelihood" | "impact") =>
  field(name, (typed, setting) => stepFrom(setting, axis, typed));
const HARMS: [level: string, words: RegExp][] = [
  [
    "severe",
    /^(?:be (?:an? )?(?:disaster|disastrous|catastroph\w+|fatal|showstopper)|(?:kill|sink) (?:us|the project))$/i,
  ],
  [
    "major",
    /^(?:really hurt(?: us)?|hurt(?: us)? (?:a lot|badly)|be (?:very |really |pretty )?(?:bad|painful|serious|nasty))$/i,
  ],
  ["minor", /^(?:be (?:minor|a nuisance)|(?:only )?hurt a (?:bit|little)|barely (?:hurt|matter))$/i],
];
/** What a risk would do, as its impact. */
export const harm = field("impact", (typed, setting) => {
  const [level] = HARMS.find(([, words]) => words.test(typed)) ?? [];
  return level && stepFrom(setting, "impact", level);
});
export const cost = (isNamed: boolean) =>
  field("cost", (typed, setting) => (has(setting, "cost") ? moneyFrom(typed, isNamed) : undefined));
export const link = (name: keyof Typed | "parent"): Read => {
  const whole = new RegExp(`^${REF_PATTERN}(?: (?:and|&) ${REF_PATTERN})*$`, "iu");
  return (typed, { type }) =>
    whole.test(typed)
      ? { [name !== "parent" ? name : type === STEP_TYPE ? "belongsTo" : "links"]: refsIn(typed) }
      : undefined;
};
export const both: Read = (typed, setting) => {
  const [likelihood, impact] = [stepFrom(setting, "likelihood", typed), stepFrom(setting, "impact", typed)];
  return likelihood && impact ? { likelihood, impact } : undefined;
};

export function score(likelihood: keyof Typed, impact: keyof Typed, joiner = "x|by|\\*"): Read {
  const pair = new RegExp(`^(?:(\\d) ?(?:${joiner}) ?(\\d)|[lp] ?(\\d)[ /x]*i ?(\\d))$`, "i");
  return (typed) => {
    const [first, second] = pair.test(typed) ? (typed.match(/\d/g) ?? []) : [];
    return first && second ? { [likelihood]: Number(first), [impact]: Number(second) } : undefined;
  };
}
