// For commands whose plain sentences have a shape that code can read.
import { isRefusal, Refusal } from "../../base/errors.ts";
import { asDay } from "../../language/gist/slots.ts";
import { plainForm } from "../../language/words.ts";
import { resolveDay } from "../../register/dates/dates.ts";
import { withMilestones } from "../../register/dates/milestone-days.ts";
import { REF_PATTERN } from "../../register/items/refs.ts";
import { inProject, type Turn } from "../turn.ts";
import type { ExactForm, Said } from "./command.ts";

/** Parts of a pattern. Each captures nothing. */
export const REF = `(?:${REF_PATTERN})\\b`;
/** Up to three words, as a name or a mention is. */
export const NAME = String.raw`@?\p{L}[\p{L}.'-]*(?: \p{L}[\p{L}.'-]*){0,2}?`;
export const BECAUSE = String.raw`(?:[,;]? (?:because|since|as(?! an? | \S+ as | per | of )(?= \S+ \S+ \S)|given that|on the grounds that)\b,? | ?: | [-–—] )`;

const LEAD_IN =
  /^(?:(?:please|pls|ok|okay|so|hi|hey|fyi|btw|just|heads up|(?:can|could|would|will) (?:you|we)|let'?s|(?:i|we)(?:'d| would)? (?:want|need|like) to)\b[,:]? )+/i;
const ASKS_POLITELY = /\b(?:(?:can|could|would|will) (?:you|u|we)|please|pls)\b/i;
const COURTESY = /(?:,? (?:please|pls|thanks|thank you))?[.!?\s]*$/i;
/** After a request, these take it back, set a condition on it, or go on to more of it. So they are no mere reason. */
const MORE_THAN_A_REASON = new RegExp(
  String.raw`^(?:\p{Sc}?\d|but|only|now$|not yet|no\b|and|then|also|please)|\b(?:if|unless|provided|subject to|maybe|apparently|probably|i think|until|till|review|${REF})|\?`,
  "iu",
);

type Groups = Partial<Record<string, string>>;
type Later<T> = T | Promise<T>;

/**
 * A command's `forms` and `fromWords`, from patterns that each match a whole sentence, lead-ins and courtesies
 * aside. `read` gets the named groups of the first that matches, as they were typed.
 * No model sees what a form takes, so one that `tells` takes no question, and its `reason` or `note` is no more than that.
 */
export function sentences<Args>(
  patterns: string[],
  read: (groups: Groups, turn: Turn) => Later<Args | undefined>,
  mood: "asks" | "tells" = "tells",
) {
  const whole = patterns.map((pattern) => new RegExp(`^(?:${pattern})$`, "disu"));
  const form: ExactForm<Args> = async (text, turn) => {
    // Patterns with several free parts are slow on a long text, and no such sentence is one.
    if (text.length > LONGEST) return undefined;
    if (mood === "tells" && /\?\W*$/.test(text) && !ASKS_POLITELY.test(text)) return undefined;
    const typed = text.replace(LEAD_IN, "").replace(COURTESY, "");
    for (const pattern of whole) {
      const match = pattern.exec(plainForm(typed));
      if (MORE_THAN_A_REASON.test(match?.groups?.reason ?? match?.groups?.note ?? "")) continue;
      const places = Object.entries(match?.indices?.groups ?? {});
      const args =
        match &&
        (await read(
          Object.fromEntries(places.map(([name, place]) => [name, place && typed.slice(...place).trim()])),
          turn,
        ));
      if (args) return args;
    }
    return undefined;
  };
  return { forms: [form], fromWords: ({ text }: Said, turn: Turn) => form(text, turn) };
}

const LONGEST = 1000;

/** Whether the words are a day or a milestone, and nothing more, even if the bot would have to ask which. */
export async function namesDay(turn: Turn, typed: string, orMonth = true): Promise<boolean> {
  if (!turn.scope) return false;
  const here = inProject(turn);
  return withMilestones(here, typed, (calendar) =>
    resolveDay(calendar, orMonth ? asDay(here, typed) : typed),
  ).then(
    () => true,
    (error: unknown) => (error instanceof Refusal ? isRefusal(error, "ambiguous") : Promise.reject(error)),
  );
}
