// How a command is read from loose words, and how much such a reading rests on.
import { refsIn } from "../../register/items/refs.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { startsWithVerb } from "../entries/verbs.ts";
import type { Kind, Role } from "../labels.ts";
import type { Slots } from "./slots.ts";
import type { Evidence } from "./taken.ts";

type Later<T> = T | Promise<T>;

export interface GistReader<Args> {
  /** Whole words that name the command. They are not needed once the network has taken a sentence for it. */
  cue: string;
  /** If the network takes a whole message for one of these kinds, the command is tried, cue or none. */
  kinds?: Kind[];
  /** For a kind that is wider than the command: the network must also have found one of these. */
  roles?: Role[];
  /** Its values say enough, as a milestone and a day do. So it is tried with no cue, if the reader has nothing better. */
  byValues?: true;
  /** One that `tells` is never read from a question, or after a "not" or an "if". */
  mood: "asks" | "tells" | "any";
  /** Any other command gives way to words that ask for a new item. */
  raises?: ItemType;
  /** Words of its own that may be left over. */
  known?: string;
  /** How many other words may be, in the cue's clause, before the reader goes first. One unless given. */
  spare?: number;
  /** A list is of what might be meant, to be offered. */
  read(slots: Slots): Later<Args | Args[] | undefined>;
  /** The words of a button. Without them, a reading that is too slight for a card is dropped. */
  label?(args: Args): string;
}

export interface Found<Args> {
  /** Of a slight reading, the choices. Otherwise one for each call. */
  args: Args[];
  evidence: Evidence;
  /** Words that the reply must name, since nothing holds them. */
  unused: string[];
}

/** Past this many words that nothing holds, a sentence is likely to be about something else. */
const MOST_LEFT = { cued: 5, byValues: 2 };

export async function readWith<Args>(gist: GistReader<Args>, slots: Slots): Promise<Found<Args> | undefined> {
  if (!(slots.takeCue(gist.cue) || slots.isExpected || gist.byValues)) return undefined;
  if (gist.mood === "asks" ? !slots.isAsking : gist.mood === "tells" && slots.isQuestion) return undefined;
  if (gist.known) slots.knows(gist.known);
  const read = await gist.read(slots);
  if (!read || (gist.mood === "tells" && slots.isInDoubt && !Array.isArray(read))) return undefined;
  if (!slots.isCued && !slots.isExpected && gist.mood !== "asks" && slots.isAside) return undefined;
  // An item that the command has no use for means that more is being asked.
  if (slots.takeRefs().length > 0 || (gist.mood === "tells" && !gist.raises && slots.hasMilestoneLeft))
    return undefined;

  slots.doubt(Array.isArray(read) ? "slight" : evidenceOf(gist, slots));
  const { evidence } = slots;
  const args = Array.isArray(read) ? read : [read];
  if (evidence === "slight" && !(gist.label && args.length > 0)) return undefined;
  // "Book a call with Sam" has none of the command's words, and orders something else.
  if (
    evidence === "slight" &&
    !slots.isCued &&
    startsWithVerb(slots.typed) &&
    refsIn(slots.typed).length === 0
  )
    return undefined;
  // Chat round a question is no loss, and a new item keeps all of its words.
  return { args, evidence, unused: gist.mood === "asks" || gist.raises ? [] : slots.unused };
}

function evidenceOf({ spare = 1, kinds, mood }: GistReader<unknown>, slots: Slots): Evidence {
  const { isCued, isExpected, leftOver } = slots;
  if (mood !== "asks" && slots.isAside) return "slight";
  if (!isCued && !isExpected) return leftOver <= MOST_LEFT.byValues ? "faint" : "slight";
  if (leftOver > spare) return leftOver <= MOST_LEFT.cued ? "faint" : "slight";
  return isCued && (isExpected || !kinds) && slots.isWhole ? "whole" : "plain";
}
