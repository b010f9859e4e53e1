// What words that ask for nothing may still have meant. Each is only a button, so a wrong guess costs nothing.
import { clip } from "../base/text.ts";
import { RAISES } from "../register/access/permissions.ts";
import { STEP_TYPE } from "../register/items/record-types.ts";
import { refsIn } from "../register/items/refs.ts";
import { isOpen, type Status, statusLabel, WORKFLOW } from "../register/items/workflow.ts";
import type { Offer, UpdateRequest } from "../register/proposals/requests.ts";
import { itemSpokenOf, likeness, type Target, tellingWords } from "./descriptions.ts";
import { asTitle, readEntry } from "./entries/entry.ts";
import { subjectOf } from "./entries/subject.ts";
import { isHedged } from "./plain-asking.ts";
import { inSituation, type Reader } from "./raising.ts";
import type { Reading } from "./reading.ts";
import { sentencesOf, wordCount } from "./sentences.ts";
import { type Situation, settingOf } from "./situation.ts";
import { plainForm } from "./words.ts";

export const NO_ANSWER_YET =
  /\?|\b(?:yet|(?:not|\w+n'?t) (?:know|sure|decided|heard|had|have an?|answer|say|mark)|no (?:idea|news|answer)|(?:get|come) back to|let you know|find out|still|chas\w+|looking into|(?:will|shall|'ll) (?:ask|check|confirm|answer|reply|respond|send))\b/i;
const REFUSES = /^\W*(?:no\b(?! (?:objection|problem))|nope|rejected)|\b(?:let'?s not|not going ahead)\b/i;
const ASSENTS =
  /^\W*(?:yes|yep|yeah|no objections?)\b|\b(?:agreed?|approved?|go (?:with|ahead|for)|do it|(?:fine|ok|good) (?:by|with) me|sounds good|signed off)\b/i;

const changing = (label: string, change: UpdateRequest): Offer => ({
  label,
  request: { kind: "update", changes: [change] },
});

function moving({ ref, type, response }: Target, status: Status, words: string): Offer {
  const kept = status === WORKFLOW[type].needsResponse && !response ? { response: words } : { note: words };
  return changing(`Mark ${ref} ${statusLabel(status)}`, { ref, status, ...kept });
}

/** For a reply in an item's thread: it may answer the question, settle the decision, or give someone a task. */
export function offersInThread(reader: Reader, item: Target, text: string): Offer[] {
  return [endingIn(item, text), taskIn(reader, text)].flatMap((offer) => offer ?? []);
}

function endingIn(item: Target, text: string): Offer | undefined {
  const { ref, type, status } = item;
  const { endsWithResponse, loggedFinished, finished } = WORKFLOW[type];
  const plain = plainForm(text);
  if (!isOpen(status) || NO_ANSWER_YET.test(plain)) return undefined;
  if (endsWithResponse) return changing("Make it the answer", { ref, status: finished, response: text });
  if (!loggedFinished) return undefined;
  if (REFUSES.test(plain)) return moving(item, "closed", text);
  return ASSENTS.test(plain) && !/(?:\bnot|n't) (?:agree|approve|go|do)/i.test(plain)
    ? moving(item, finished, text)
    : undefined;
}

function taskIn({ situation, names }: Reader, text: string): Offer | undefined {
  if (!RAISES[situation.scope.role].includes(STEP_TYPE)) return undefined;
  const setting = settingOf(situation, names);
  const task = sentencesOf(text)
    .map(({ start, end }) => text.slice(start, end).replace(/(?:,? please)?\?$/i, ""))
    .find((sentence) => {
      const subject = subjectOf(setting, sentence);
      return subject?.isFirm && subject.people.length === 1;
    });
  if (!task) return undefined;
  const { item } = readEntry(setting, task, { type: STEP_TYPE });
  const description = wordCount(text) > wordCount(task) + 1 ? text : item.description;
  const items = [inSituation(situation, { ...item, title: asTitle(String(item.title)), description })];
  return { label: "Make it an action", request: { kind: "create", items } };
}

const nameOf = ({ title, party }: Target) => `${title} ${party ?? ""}`;

/** A remark that has the words of one open item may be news of it. */
export async function withNewsOffered(situation: Situation, text: string, remark: Reading): Promise<Reading> {
  if (wordCount(text) < 4 || text.includes("?") || refsIn(text).length > 0) return remark;
  const item = await itemSpokenOf(
    situation,
    text,
    () => true,
    ({ status }) => isOpen(status),
    nameOf,
  );
  if (!item) return remark;
  const { ref, type, title } = item;
  // Chat often shares one word with some title.
  const said = tellingWords(text);
  if (tellingWords(nameOf(item)).filter((word) => likeness(word, said) === 1).length < 2) return remark;
  const mayEnd = WORKFLOW[type].endsWithNews && !isHedged(text);
  return {
    ...remark,
    remarks: [`I changed nothing. Is that news of ${ref}, "${clip(String(title), 80, "…")}"?`],
    offers: [
      ...(mayEnd ? [moving(item, WORKFLOW[type].finished, text)] : []),
      changing(`Add it to ${ref} as a note`, { ref, note: text }),
    ],
  };
}
