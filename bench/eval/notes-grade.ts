import type { Change } from "../../src/register/items/changes.ts";
import { breaksOff, endsClause, keepsNegations, sharedWords, startsClause, wordsOf } from "./kept-words.ts";

/** Something in a set of notes that belongs in the register. */
export interface NoteRecord {
  /** Any of them will do. */
  type: string[];
  /** The words that state it. */
  words: string;
  owner: string | null;
  /** A manager could fairly log it or not. */
  optional: boolean;
}

export interface Item {
  type: string;
  title: string;
  description: string;
  people: string[];
}

export interface GradedNotes {
  items: number;
  /** Every record that is not optional, with the item that stands for it. */
  records: { record: NoteRecord; item?: Item; rightType: boolean; rightOwner: boolean }[];
  junk: Item[];
}

/** A title that holds less than half of a record needs this many words to say anything. */
const SHORTEST_PART = 4;
/** The share of a title's words that must be the record's, for it to lie within the record. */
const WITHIN = 0.8;

export function itemsOf(changes: Change[]): Item[] {
  return changes.flatMap((change) => {
    if (change.kind !== "create") return [];
    const { title, description, owner, assignee } = change.values;
    const people = [owner, assignee].flatMap((person) => person?.name ?? []);
    return [{ type: change.type, title, description: description ?? "", people }];
  });
}

/** The lines that a reply offers apart, each under a letter. */
export function offeredIn(reply: string): Item[] {
  return [...reply.matchAll(/^[a-z]\. (\w+): (.*)$/gm)].map(([, type, title]) => ({
    type: type.toLowerCase(),
    title,
    description: "",
    people: [],
  }));
}

/** Whether no line would have to be dropped or corrected. An empty card is clean only for notes with no record. */
export function isClean({ items, records, junk }: GradedNotes): boolean {
  const isRight = records.every(
    ({ record, item, rightType, rightOwner }) => !item || (rightType && (rightOwner || !record.owner)),
  );
  return junk.length === 0 && isRight && (items > 0 || records.length === 0);
}

/** Pairs records with items one to one, closest first, so a second item for one record is junk. */
export function gradeNotes(text: string, records: NoteRecord[], items: Item[]): GradedNotes {
  const pairs = records
    .flatMap((record) => items.map((item) => ({ record, item, fit: fitOf(text, record, item) })))
    .filter(({ fit }) => fit > 0)
    .sort((one, other) => Number(one.record.optional) - Number(other.record.optional) || other.fit - one.fit);
  const found = new Map<NoteRecord, Item>();
  const junk = new Set(items);
  for (const { record, item } of pairs) {
    if (!found.has(record) && junk.delete(item)) found.set(record, item);
  }
  return {
    items: items.length,
    records: records
      .filter(({ optional }) => !optional)
      .map((record) => {
        const item = found.get(record);
        const rightType = record.type.includes(item?.type ?? "");
        return { record, item, rightType, rightOwner: item?.people.includes(record.owner ?? "") ?? false };
      }),
    junk: [...junk],
  };
}

/** "Sam to book room" is all in the title "Book room", once Sam is the owner. */
function withoutOwner(words: string, owner: string): string {
  const [lead = "", doer = ""] = /^((?:\S+ ){1,3}?)(?:is to|to|will) (?=\S+ \S)/.exec(words) ?? [];
  return wordsOf(doer).some((word) => wordsOf(owner).includes(word)) ? words.slice(lead.length) : words;
}

/** 0 unless the title is a fair one for the record, and otherwise higher the more alike they are. */
function fitOf(text: string, { words, owner }: NoteRecord, { title, description, people }: Item): number {
  const task = owner && people.includes(owner) ? withoutOwner(words, owner) : words;
  const covered = Math.max(...[words, task].map((some) => sharedWords(some, title) / wordsOf(some).length));
  const within = sharedWords(title, words) / wordsOf(title).length;
  const isClause = startsClause(title, words) && endsClause(title, words);
  const isPart = within >= WITHIN && wordsOf(title).length >= SHORTEST_PART && isClause;
  const isFair =
    (covered > 0.5 || isPart) && !breaksOff(title, text) && keepsNegations(`${title} ${description}`, words);
  return isFair ? covered + within : 0;
}
