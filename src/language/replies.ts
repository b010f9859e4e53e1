// In an item's thread a reply is a note on that item, whole. A change that it plainly asks for goes with it.
import { capitalize } from "../base/text.ts";
import { fieldsFor } from "../register/items/fields.ts";
import { findItem, getItem } from "../register/items/items.ts";
import { findRefs, parseRef } from "../register/items/refs.ts";
import { type ItemType, isOpen, type Status, WORKFLOW } from "../register/items/workflow.ts";
import type { UpdateRequest } from "../register/proposals/requests.ts";
import { onlyANote } from "./changing.ts";
import { createRuns, merged } from "./entries/runs.ts";
import { offersInThread } from "./offers.ts";
import type { Reader } from "./raising.ts";
import { isExact, LIKELY, plainReading, type Reading } from "./reading.ts";
import { sentencesOf, wordCount } from "./sentences.ts";
import { cardInView, settingOf } from "./situation.ts";
import { stanceOf } from "./stance.ts";
import { onlyAcknowledges } from "./vocabulary.ts";
import { plainForm } from "./words.ts";

const ENDED =
  /^(?:(?:ok|okay|yes|right|good news|great)[,!:-]* )?(?:(?:this|it|that)(?: one)?(?: is|'s| has been| was) |all |now )*(?<word>fixed|resolved|done|sorted|solved|completed?|finished)(?: now)?(?:\W*$|[,.:;!]| - | (?:in|by|with|it|this|that|today|yesterday)\b)/i;
const DOUBT = /\?|\b(?:but|however|although|though|except|still|not|partly|almost|might|should)\b|n't\b/i;
/** News, and then what follows from it for the item. */
const CONCLUDES =
  /(?:[,.;!] | - )(?:so,? )(?:this|it|that)(?: one)?(?:( holds| can be closed|(?: is|'s)(?: now)? (?:confirmed|done|fixed|resolved|sorted|met|decided))| (doesn't hold|has happened|was wrong))(?: now)?[.!]*$/i;
const CLOSING =
  /(?:^|[,.;!] | - )(?:so,? )?(?:(?:i'm |i am )?closing|(?:we |you )?can close)(?: (?:it|this|that)(?: one)?)?(?: (?:now|off|out)){0,2}[.!]*$/i;
const IS_WELL = /\b(?:all (?:good|fine|ok)|works|working|fixed|resolved|sorted|passes|passed|done)\b/i;
const HEDGED = /\?|\b(?:if|once|when|unless|hope\w*|might|should)\b/i;
const LABELLED = /^(?:add (?:an? )?)?(note|comment|update|mitigation|answer|resolution) ?:\s*(?=\S)/i;
/** A question that the item's own card answers. */
const ASKS_OF_ITEM =
  /^(?:(?:so|and|ok),? )?(?:wh(?:at|o|ich)(?:'?s)?|is there|are there|do we have|have we got|any) (?!if |about )[^.!?]{0,40}\b(?:fall[- ]?back|plan b|(?:back-?up|contingency) plan|mitigations?|the plan|actions?|next steps?)\b[^.!?]{0,60}\?\s*$/i;
const CHANGES_PRIORITY = /\b(?:rais|lower|bump|chang|increas|reduc|dropp?)\w* (?:the |its )?priority\b/i;
/** Under a waiting card, a reply this short that gives a value puts the card right. */
const CORRECTION_WORDS = 12;

/** `best` is what the message would be outside a thread. Undefined if that stands here too. */
export async function readReply(
  reader: Reader,
  ref: string,
  text: string,
  best?: Reading,
): Promise<Reading | undefined> {
  const { situation, names } = reader;
  const plain = plainForm(text);
  const ended = DOUBT.test(plain) ? undefined : ENDED.exec(plain)?.groups?.word;
  const [label = "", called = "note"] = LABELLED.exec(plain) ?? [];
  const givesValue = best?.kind === "set_fields" && wordCount(text) <= CORRECTION_WORDS;
  if (cardInView(situation) && (stanceOf(text).amends || givesValue) && best?.requests.length)
    return undefined;
  const parts = parseRef(ref);
  const found = parts && (await findItem(situation.db, situation.scope, parts));
  const offers = found && !label ? offersInThread(reader, found, text) : [];
  // "Agreed" is no mere nod under a decision that waits, nor "yes" under a question.
  const settles = offers.length > 0 && /^\W*(?:yes|no|agreed|approved)\b/i.test(plain);
  const cancelsNothing = settles && best?.kind === "cancel" && !situation.card;
  if (!label && !ended && !cancelsNothing && best && isRequest(best, plain)) return undefined;
  if (found && ASKS_OF_ITEM.test(plain)) return plainReading("show", [{ kind: "get", ref }]);
  if (onlyAcknowledges(text) && !settles) return plainReading("none", []);
  if (wordCount(text) < 2 && !ended && !settles) return undefined;

  const item = found ?? (await getItem(situation.db, situation.scope, ref));
  const { response, needsResponse, finished, endsWithResponse } = WORKFLOW[item.type];
  const words = text.slice(label.length);
  const reading = (kind: Reading["kind"], change: Omit<UpdateRequest, "ref">, more?: Partial<Reading>) =>
    plainReading(kind, [{ kind: "update", changes: [{ ref, ...change }] }], more);
  if (called.toLowerCase() === response)
    return reading("answer", { response: words, status: isOpen(item.status) ? needsResponse : undefined });
  if (ended && isOpen(item.status) && !endsWithResponse) {
    const after = plain.slice(plain.indexOf(ended) + ended.length);
    const said = /^(?:\W|now|thanks|cheers)*$/i.test(after) ? undefined : text;
    const kept = needsResponse && !item.response ? { response: said ?? capitalize(ended) } : { note: said };
    return reading("close", { status: finished, ...kept }, { confidence: said ? 0.7 : 1 });
  }

  const status = statusConcluded(item.type, plain);
  if (status && isOpen(item.status) && !endsWithResponse) {
    const kept = status === needsResponse && !item.response ? { response: words } : { note: words };
    return reading("close", { status, ...kept }, { confidence: 0.7 });
  }

  const runs = createRuns({ ...settingOf(situation, names), type: item.type }, plain);
  const phrases = sentencesOf(text).flatMap(({ start, end }) => {
    const { cut = start, run } = runs.closing(start, end) ?? {};
    // Within a sentence, "the patch is due Friday" is about the patch.
    return cut === start || /^[,;] |^ (?:-|and|so) /.test(plain.slice(cut)) ? (run?.phrases ?? []) : [];
  });
  const given = merged(
    phrases.filter(({ isNamed, given }) => isNamed && !given.stranger).map((one) => one.given),
  );
  const fields = fieldsFor(item.type, situation.scope.audience).flatMap((name) =>
    given[name] ? [[name, given[name]]] : [],
  );
  const asksPriority = CHANGES_PRIORITY.test(plain) && !given.priority;
  const remarks = asksPriority ? ["Which priority should it have: low, medium, high or critical?"] : [];
  const seemsMore =
    best &&
    best.chance >= LIKELY &&
    /^(?:set_fields|close|failed|start|reopen|mitigation|answer)$/.test(best.kind);
  if (!asksPriority && fields.length === 0 && (seemsMore || offers.length > 0))
    remarks.push(onlyANote(seemsMore && offers.length === 0 ? best.kind : "note", item));
  // A short message that the network takes for something else may be a request in words that it barely knows.
  const isDoubtful =
    asksPriority ||
    (ASKING.test(plain) && /\?\s*$/.test(plain)) ||
    (best?.kind !== "note" && best?.kind !== "none" && !best?.kind.startsWith("raise_"));
  return reading(
    "note",
    { ...Object.fromEntries(fields), note: words },
    { remarks, offers: fields.length === 0 ? offers : [], confidence: isDoubtful ? 0.6 : 1 },
  );
}

/** "Closing" finishes a piece of work only if all is said to be well. It never decides or approves anything. */
function statusConcluded(type: ItemType, plain: string): Status | undefined {
  if (HEDGED.test(plain)) return undefined;
  const { finished, wentWrong, underWay, done } = WORKFLOW[type];
  const [, good, bad] = CONCLUDES.exec(plain) ?? [];
  if (good || bad) return good ? finished : wentWrong;
  if (!CLOSING.test(plain)) return undefined;
  return underWay && IS_WELL.test(plain) && !DOUBT.test(plain)
    ? finished
    : done.find((one) => one === "closed");
}

const FREE_TEXT = ["note", "response", "description", "title", "topic"];
export const ORDER =
  /^\W*(?:(?:please|pls|can you|could you|ok|now) )*(?:close|give|assign|make|push|move|increase|raise|lower|bump|reopen|void|rename|retitle|mark|set|change|update|escalate|find|search|add (?:a )?(?:note|comment)|note that|(?:the (?:answer|mitigation)(?: to (?:that|this|it))? is|(?:our )?mitigation (?:is|will be|would be) to)|mitigate)\b/i;

const OF_THE_ITEM = /\b(?:it|th(?:at|is) one) (?:should|ought to|must|needs to)\b/i;

const ASKING =
  /^\W*(?:wh\w+|how|any|show|list|send|give|can|could|please|pls|escalate|watch|unwatch|follow|stop|export|undo|cancel|keep me|let me|tell me|i want|never)\b/i;

/** Whether the message is some request other than a note: it opens with an item's ref, or a sentence of it plainly asks. */
function isRequest(reading: Reading, plain: string): boolean {
  const { kind, spans, unexplained, chance, requests, refusal } = reading;
  if (kind === "none" || kind === "outside" || (requests.length === 0 && !refusal)) return false;
  if (kind.startsWith("raise_"))
    return requests.some((one) => one.kind === "create" && one.items.every(({ from }) => from));
  const [named] = findRefs(plain);
  if (named && !refusal && (kind !== "note" || wordCount(plain.slice(0, named.start)) <= 3)) return true;

  const isOrder = plain.split(/[,.!?;] +/).some((clause) => ORDER.test(clause));
  const isLost =
    refusal?.code === "unknown-ref" || spans.some(({ role, words }) => role === "item" && words.length > 2);
  if (chance < 0.5 || (isLost && !ORDER.test(plain))) return false;
  if (
    kind === "list" &&
    /^\W*(?:which|what) \w+s\b/i.test(plain) &&
    spans.some(({ role }) => role === "type")
  )
    return true;
  if (requests.some((one) => one.kind === "command" || one.kind === "search"))
    return (
      unexplained.length === 0 && (wordCount(plain) <= 4 || (wordCount(plain) <= 12 && ASKING.test(plain)))
    );
  if (spans.some(({ role }) => FREE_TEXT.includes(role)) || kind === "note")
    return ORDER.test(plain) && unexplained.length === 0;
  const isTerse = wordCount(plain) <= 4 || (wordCount(plain) <= CORRECTION_WORDS && OF_THE_ITEM.test(plain));
  return isExact(reading) || ((isOrder || isTerse) && kind === "set_fields" && chance > 0.9);
}
