import type { CreateRequest } from "../../register/proposals/requests.ts";
import type { Found } from "./found.ts";
import { isSameMatter, overlap } from "./topics.ts";

type Read = { item: CreateRequest } & Pick<Found, "certainty" | "list" | "topic">;

const STRENGTH = { marked: 2, plain: 1, doubtful: 0 };
/** How many earlier records one is compared with. */
const REMEMBERED = 150;

/**
 * Minutes often say an action where it came up, and again in a list at the end, which is the better one.
 * The other is dropped if it plainly is the same, and otherwise is only offered.
 */
export function withoutRepeats<T extends Read>(entries: T[]): T[] {
  const kept: T[] = [];
  for (const entry of entries) {
    const twins = kept.slice(-REMEMBERED).filter((earlier) => mayRepeat(earlier, entry));
    const twin = twins.findLast(({ certainty }) => certainty !== "doubtful") ?? twins.at(-1);
    kept.push(entry);
    if (!twin) continue;
    const [better, worse] = rankOf(entry) > rankOf(twin) ? [entry, twin] : [twin, entry];
    const [one, other] = [String(better.item.title), String(worse.item.title)];
    const isSame = one === other || (worse.certainty !== "marked" && isSameMatter(one, other));
    kept.splice(kept.lastIndexOf(worse), 1, ...(isSame ? [] : [{ ...worse, certainty: "doubtful" }]));
  }
  return kept;
}

function rankOf({ certainty, item }: Read): number {
  return 2 * STRENGTH[certainty] + Number(item.owner !== undefined);
}

function mayRepeat(one: Read, other: Read): boolean {
  const [first, second] = [one.item, other.item];
  const differ = (field: "owner" | "belongsTo") =>
    first[field] && second[field] && first[field] !== second[field];
  if (differ("owner") || differ("belongsTo")) return false;
  const [title, again] = [String(first.title), String(second.title)];
  const isMarked = one.certainty === "marked" && other.certainty === "marked";
  // Two lines of one list are two records however alike, and so are two that have a label each.
  if (isMarked && one.list === other.list) return false;
  // "Follow it up" under two subjects is two tasks.
  if (one.topic && other.topic && one.topic !== other.topic && one.certainty === other.certainty)
    return false;
  if (title === again) return true;
  if (first.type !== second.type) return false;
  if (one.certainty === other.certainty && one.list === other.list) return false;
  if (figuresIn(title) && figuresIn(again) && figuresIn(title) !== figuresIn(again)) return false;
  const { shared, part } = overlap(title, again);
  const isOwners = first.owner !== undefined && first.owner === second.owner;
  return isSameMatter(title, again) || (shared >= (isOwners ? 2 : 3) && part >= (isMarked ? 0.6 : 0.5));
}

/** "Test gate 1" and "Test gate 2" differ in nothing else. */
const figuresIn = (title: string) => title.match(/\d+/g)?.join();
