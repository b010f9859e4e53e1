import { isNearMiss } from "../base/spelling.ts";
import { fold } from "../base/text.ts";
import type { Request } from "../register/operations/operations.ts";
import type { Typed } from "../register/proposals/requests.ts";
import { priorityFrom } from "./entries/values.ts";
import { cardInView, type Situation } from "./situation.ts";
import { numbersIn } from "./vocabulary.ts";
import { plainForm } from "./words.ts";

const RIGHT_NOT_WRONG =
  /(?:^|[,.:;!]\s|\b(?:it'?s|is|was|meant|be|say) )([^,.:;!]{1,60}?),? not ([^,.:;!]{1,60})[.!]*$/i;

const WRONG_THEN_RIGHT =
  /^(?:(?:no|sorry|oops)[,.!]? )*(?:it'?s )?not ([^,.:;!]{1,60})(?:[,.;] (?:but )?| but | - )(?:it'?s |i meant )?([^,.:;!]{1,60})[.!]*$/i;

const WORDED = ["title", "note", "response"] as const;

/** "I meant seven years" and "it's the Tiree kiosk" leave unsaid that the card has "five years" or "Barra kiosk". */
function wordMeant(text: string, entries: Typed[]): string[] | undefined {
  const words = entries.flatMap((entry) =>
    WORDED.flatMap((field) => String(entry[field] ?? "").match(/\w+/g) ?? []),
  );
  // "*lock" mends the word that was a slip for it.
  const [, starred = ""] = /^\*(\w+)$/.exec(text) ?? [];
  const slip = words.find((one) => one !== starred && isNearMiss(one.toLowerCase(), starred.toLowerCase()));
  if (slip) return [text, starred, slip];

  const [all = "", said = "", word = "", noun] =
    /\b(?:meant|it's|it is)(?: the)? ((\w+) (\w+))\W*$/i.exec(text) ?? [];
  const had = words[words.indexOf(noun ?? "") - 1] ?? "";
  const areAlike = (test: (one: string) => boolean) => test(word) && test(had);
  const isMeant =
    areAlike((one) => numbersIn(one).length > 0) || areAlike((one) => /^(?!The$)\p{Lu}\p{Ll}/u.test(one));
  return isMeant ? [all, said, `${had} ${noun}`] : undefined;
}

/** "It's room 5, not room 2" mends the words on the waiting card, if they stand there just once. */
export function rewordCard(situation: Situation, text: string): Request | undefined {
  const card = cardInView(situation);
  if (!card) return undefined;
  const entries = card.request.kind === "create" ? card.request.items : card.request.changes;
  const plain = plainForm(text).replace(WRONG_THEN_RIGHT, "$2, not $1");
  const [, said, wrong] = RIGHT_NOT_WRONG.exec(plain) ?? wordMeant(plain, entries) ?? [];
  if (!said || !wrong) return undefined;
  const meant = said.replace(/^.*\b(?:it'?s|meant) /i, "");
  // "It's the label printers, not ticket printers" brings no second "the".
  const right = /^(?:the|an?) /i.test(wrong) ? meant : meant.replace(/^(?:the|an?) /i, "");
  const places = entries.flatMap((entry) =>
    WORDED.flatMap((field) => {
      const words = String(entry[field] ?? "");
      const at = ` ${words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, " ")} `.indexOf(` ${fold(wrong)} `);
      return at < 0 ? [] : [{ entry, [field]: words.slice(0, at) + right + words.slice(at + wrong.length) }];
    }),
  );
  const priority = priorityFrom(wrong) && priorityFrom(meant.split(" ").at(-1) ?? "");
  const levels = entries.filter((entry) => priority && entry.priority === priorityFrom(wrong));
  const [place, ...others] = levels.length > 0 ? levels.map((entry) => ({ entry, priority })) : places;
  if (!place || others.length > 0) return undefined;
  const { entry: wrongOne, ...patch } = place;
  const mend = <T extends object>(entry: T): T => (entry === wrongOne ? { ...entry, ...patch } : entry);
  const { request, id: replaces } = card;
  return request.kind === "create"
    ? { kind: "create", items: request.items.map(mend), replaces }
    : { kind: "update", changes: request.changes.map(mend), replaces };
}
