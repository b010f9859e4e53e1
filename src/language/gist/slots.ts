// The things that a loosely worded sentence names: items, people, amounts and days.

import { ifRefused, isRefusal, Refusal } from "../../base/errors.ts";
import { type Calendar, resolveDay } from "../../register/dates/dates.ts";
import { isLandmark, nameOf, TYPES } from "../../register/items/record-types.ts";
import { parseRef, REF_PATTERN, refsIn } from "../../register/items/refs.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import type { Stretch } from "../sentences.ts";
import type { Situation } from "../situation.ts";
import { findTargets, UNNAMED } from "../targets.ts";
import { typesIn } from "../vocabulary.ts";
import type { Names } from "../words.ts";
import { isChatter, isSmallTalk } from "./chatter.ts";
import { Gist } from "./gist.ts";
import { milestoneIn } from "./milestone-named.ts";
import { escaped } from "./slips.ts";
import { COUNT, numberOf, SPOKEN_AMOUNT, SPOKEN_REF, spokenRef } from "./spoken.ts";
import type { Expected, Taken } from "./taken.ts";
import { titleIn } from "./title-named.ts";

/** A sum of money: with a currency, a multiple, or three digits. */
export const AMOUNT = String.raw`${SPOKEN_AMOUNT}|(?:[a-z]{0,2}\p{Sc} ?|(?:gbp|usd|eur) ?)?(?:\d{1,3}(?: \d{3})+|\d(?:[\d,.]*\d)?)(?: ?(?:k|m|bn|grand|thousand|million))?(?: ?\p{Sc}| (?:gbp|usd|eur|quid|pounds|dollars|euros))?`;
/** What stands before a value that is being replaced. */
const OLD_VALUE = /\b(?:not|from|was|of the|instead of|rather than) $/;
const TYPE_WORD = [...TYPES.map(nameOf), ...TYPES, "cr"].join("|");
/** In "the snag with cutover" the item only says which snag. */
const OWNED_BY = /(\p{L}{3,}) (?:for|on|of|with|about|in|during|at|after|before|around|re) (?:the |our )?$/u;
const GIVES_A_TIME = /\b(?:before|ahead of|since|until|during)(?: of| than)? (?:the )?$/;
/** Names that are words too, unless they have a capital. */
const AMONG_WORDS = /^(?:will|may|mark|bill|grant|hope|sue|pat|chase|frank|page|price|long|june|april)$/;

export class Slots extends Gist {
  /** Where the items that were taken stand. */
  readonly #items: Stretch[] = [];

  constructor(
    readonly situation: Situation,
    readonly names: Names,
    typed: string,
    expected?: Expected,
  ) {
    super(typed, expected);
  }

  takeRefs(fits: (type: ItemType) => boolean = () => true, most?: number): string[] {
    const refs = [...this.find(REF_PATTERN), ...this.find(SPOKEN_REF)]
      .map((one) => ({ ...one, ref: refsIn(one.text)[0] ?? spokenRef(one.groups) }))
      .filter(({ ref }) => [parseRef(ref)?.type].some((type) => type && fits(type)))
      .slice(0, most)
      .map((one) => this.#placeItem(one) && one.ref);
    return [...new Set(refs)];
  }

  #placeItem(stretch: Stretch): true {
    this.#items.push(this.place(stretch));
    return true;
  }

  /** Whether the only item is there to say which other thing is spoken of, as in "the quote for CR-2 is done". */
  get isAside(): boolean {
    const isOwned = (item: Stretch) => {
      const [, owner] = OWNED_BY.exec(this.rest.slice(0, item.start)) ?? [];
      const isNoun = !!owner && !isSmallTalk(owner) && !this.isKnown(owner) && !owner.endsWith("ed");
      return (isNoun || GIVES_A_TIME.test(this.plain.slice(0, item.start))) && this.isBesideCue(item);
    };
    const [, object = ""] = /^ (?:the|an?|our|their) (\p{L}+)/u.exec(this.rest.slice(this.cue.end)) ?? [];
    // In "Cleo signed the NDA, CR-2 is next" the cue is said of something else.
    const isBeyond = (item: Stretch) =>
      !isChatter(object) && !this.isKnown(object) && !this.isBesideCue(item);
    return this.#items.length === 1 && this.#items.every((item) => isOwned(item) || isBeyond(item));
  }

  /** The one item of a fitting type that is named by its ref, called by words of its title, described, or pointed at. */
  async takeItem(fits?: (type: ItemType) => boolean, pointer = "this|that|it"): Promise<string | undefined> {
    const [ref, another] = this.takeRefs(fits);
    if (ref) return another ? undefined : ref;
    const titled = await titleIn(this, this.situation, fits);
    if (titled) {
      for (const word of titled.words.slice(1)) this.place(word);
      if (!titled.isWhole) this.doubt("plain");
      return this.#placeItem(titled.words[0]) && titled.ref;
    }
    const [described] = this.find(
      `(?:the|that|this) (?:(?!(?:and|i|we|the) )[\\w'-]+ ){1,4}(?:${TYPE_WORD}|one)|` +
        `the (?:${TYPE_WORD}) (?:of|about|around|on|for|to|that|with|re|regarding|concerning)(?: (?!(?:for|until|till|to|by|is|has|i|we) )[\\w-]+){1,6}`,
    );
    // "The UAT milestone" is no risk, however near one comes to its words.
    if (described && fits && !typesIn(described.text).every(fits)) return undefined;
    if (described) {
      this.doubt("plain");
      return this.#placeItem(described) && this.itemMeant(described.text, fits);
    }
    const isPointed = this.take(`(?:this|that|the) (?:${TYPE_WORD}|one)|${pointer}`);
    return isPointed && this.itemMeant(UNNAMED, fits);
  }

  async itemMeant(
    words: string,
    fits: (type: ItemType) => boolean = () => true,
  ): Promise<string | undefined> {
    const found = await findTargets(this.situation, words, ({ type }) => fits(type)).catch(ifRefused);
    const [only, another] = found?.targets ?? [];
    return only && !another && fits(only.type) && parseRef(only.ref) ? only.ref : undefined;
  }

  /** The first that is named, unless that one only gives the day, as in "a week before the pilot". */
  takeMilestone(): string | undefined {
    const all = this.names.milestones ?? [];
    const [ref] = all.length > 0 ? this.takeRefs(isLandmark, 1) : [];
    if (ref) return all.some((one) => one.ref === ref) ? ref : undefined;
    const named = milestoneIn(this, this.#milestones);
    if (named?.isPart && !this.isQuestion) this.doubt(/^[A-Z]+$/.test(named.text) ? "plain" : "faint");
    return named && this.#placeItem(named) && named.name;
  }

  /** As in "move the pilot and cutover", where only one was taken. */
  get hasMilestoneLeft(): boolean {
    const left = milestoneIn(this, this.#milestones);
    return !!left && !left.isPart && /(?:and|&) (?:the )?$/.test(this.plain.slice(0, left.start));
  }

  get #milestones(): string[] {
    return (this.names.milestones ?? []).map(({ name }) => name);
  }

  /** Teammates, mentions and "the client", in the order in which they are named. `doing` must follow the name, and `label` come before it. */
  takePeople(doing = "", label?: string): Taken[] {
    const names = this.names.people.flatMap((name) => [name, name.split(" ")[0] ?? name]).map(escaped);
    const anyone = [...new Set(names)].sort((one, other) => other.length - one.length).join("|");
    const person = `@?(?:${anyone || "(?!)"})|(?:the |our )?(?:client|customer)`;
    return this.find(`(${label ? `(?:${label}) ` : ""})(${person})${doing}`)
      .map((one) => ({ ...one, text: one.text.slice(one.groups[0]?.length).slice(0, one.groups[1]?.length) }))
      .filter(({ text }) => !AMONG_WORDS.test(text))
      .map((one) => this.place(one));
  }

  /** In "Sam rather than Jo", Jo is taken and not given. */
  takeNewPeople(): Taken[] {
    return this.takePeople().filter((one) => !OLD_VALUE.test(this.plain.slice(0, one.start)));
  }

  /** Those that are being replaced, as in "9k, not 7k", are taken and not given. */
  takeAmounts(fits = (_: Taken) => true): Taken[] {
    const isMoney = ({ text, end }: Taken) =>
      /\d{3}|[^\d,.]/.test(text) && !/^ ?(?:%|days?|weeks?)/.test(this.plain.slice(end));
    const all = this.find(AMOUNT).filter((one) => isMoney(one) && fits(one));
    // In "the freight was 7k" nothing replaces it.
    const isOld = ({ start }: Taken) =>
      OLD_VALUE.test(this.rest.slice(0, start)) && (all.length > 1 || !this.plain.endsWith("was ", start));
    return all
      .map((one) => this.place(one))
      .filter((one) => !isOld(one) && !this.takeSecondThought(one))
      .map((one) => ({
        ...one,
        text: !/\d/.test(one.text)
          ? String(numberOf(one.text))
          : one.text.replace(/ ?grand/i, "k").replace(/ (?:quid|pounds|dollars|euros)/i, ""),
      }));
  }

  /** How many days something adds. A week counts as seven, and a month as thirty. */
  takeDays(): number | undefined {
    const [labelled] = this.take("(?:days|effort|duration|delay) ?[:=] ?(\\d{1,4})(?! ?[a-z])")?.groups ?? [];
    if (labelled) return Number(labelled);
    const plan = "(?:schedule|time(?:line|scale)?|programme|dates?)";
    const none = `(?:no|zero) (?:${plan} impact|(?:impact on|change to) (?:the )?${plan}|delay|extra (?:time|days))`;
    if (this.take(`${none}(?= ?(?:$|[,.;)]|and ))`)) return 0;
    const length = `(?<!(?:in|by|within|(?<!(?:delay|impact|extension|effort) )of|to|for|last|next|saves?) )\\+?(\\d{1,4}|(?:a )?couple of|a|${COUNT}) ?(?:more |extra |additional |fewer |less |working |calendar )?(d|days?|w|wks?|weeks?|fortnight|months?)(?:'?s?'? (?:of )?(?:work|effort))?(?! (?:of|late|ago|old|overdue|early)\\b)`;
    const [amount = "", unit] = this.take(length)?.groups ?? [];
    return unit
      ? numberOf(amount.replace(/.*couple of/, "2")) * ({ w: 7, f: 14, m: 30 }[unit.charAt(0)] ?? 1)
      : undefined;
  }

  /** A day of the calendar, or one counted from a milestone. A milestone's bare name is never one. */
  takeDate(marker?: string): string | undefined {
    const isCounted = (words: string) =>
      /^\w+ (?:day|week|month)s? (?:before|after|ahead of|prior to) /i.test(words) &&
      this.reads((calendar) => resolveDay(calendar, words));
    return this.takeRun(
      (words) =>
        !/^(?:at )?\d+$/.test(words) &&
        (makesSense(() => resolveDay(this.situation, words)) || isCounted(words)),
      marker,
    );
  }

  isDate(words: string): boolean {
    return makesSense(() => resolveDay(this.situation, asDay(this.situation, words)));
  }

  /** A day or a milestone, in the words that the date reader takes. It passes over those that are `idle`. */
  takeDay(marker?: string, idle = "\\d+"): string | undefined {
    const isIdle = new RegExp(`^(?:(?:at )?\\d+|${idle})$|\\d.*(?<!prior) to `, "i");
    // The date reader would take the "off" of "a week off" for the milestone "Sign-off".
    const isDay = (words: string) =>
      this.isDate(words) ||
      ((refsIn(words).length > 0 || !!milestoneIn(new Gist(words), this.#milestones)) &&
        this.reads((calendar) => resolveDay(calendar, words)));
    // The date reader would take "3 May to 17 May" for its first day.
    return this.takeRun((words) => !isIdle.test(words) && isDay(words), marker);
  }

  /** Whether a date reader makes sense of something, even if it would have to ask which day is meant. */
  reads(read: (calendar: Calendar) => unknown): boolean {
    return makesSense(() =>
      read({ ...this.situation, landmarks: this.names.milestones?.filter(({ day }) => day) }),
    );
  }
}

export function makesSense(read: () => unknown): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return isRefusal(error, "ambiguous");
  }
}

/** A month or a quarter stands for its first day, as in "park it until April". */
export function asDay(calendar: Calendar, words: string): string {
  const start = `start of ${words.replace(/^in /i, "")}`;
  const isDay = (typed: string) => makesSense(() => resolveDay(calendar, typed, "future"));
  return !isDay(words) && isDay(start) ? start : words;
}
