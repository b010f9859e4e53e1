// The words of one new item, as its title, description and fields. The title is one unbroken run of them.

import { capitalize, clip } from "../../base/text.ts";
import { fieldsFor } from "../../register/items/fields.ts";
import { STEP_TYPE } from "../../register/items/record-types.ts";
import { type ItemType, WORKFLOW } from "../../register/items/workflow.ts";
import type { CreateRequest } from "../../register/proposals/requests.ts";
import { type Stretch, sentencesOf, trimmed, wordCount } from "../sentences.ts";
import { asksToShare } from "../sharing.ts";
import type { Span } from "../tagger.ts";
import { plainForm } from "../words.ts";
import { ADVICE_LABEL } from "./advice.ts";
import { isOnlyFrame, titleIn } from "./framing.ts";
import { answerDue, doerHinted, hintedIn, inScoreOrder, partyNamed } from "./hints.ts";
import type { Given } from "./phrases.ts";
import { peopleNamed } from "./roster.ts";
import { createRuns, merged } from "./runs.ts";
import { nameAtStart, subjectOf } from "./subject.ts";
import type { Setting } from "./values.ts";
import { startsWithVerb } from "./verbs.ts";

export interface Entry {
  item: CreateRequest;
  /** What the asker should be told about how their words were taken. */
  remarks: string[];
  /** Whether any phrase gave a field. */
  hasFields: boolean;
  /** The name that a remark asks about. */
  stranger?: string;
}

export interface EntryOptions {
  type: ItemType;
  /** What an opening or a heading has said already. */
  given?: Given;
  /** Which sentence states the item, where that need not be the first. */
  isTitle?(sentence: string): boolean;
  /** What the network made of the same words. */
  spans?: Span[];
  /** It shares a card with others, so a doubt about it is a remark and cannot be a question. */
  isOneOfMany?: boolean;
  /** Whether words that stand where an owner would are plainly no person's name. They are not asked about. */
  isNobody?(name: string): boolean;
}

const TEXT_LABEL =
  /(?<=[,;.!?(] ?|\n| - )(?:(?:the |our )?(?:(?<response>mitigation|rationale|reason|answer|resolution)|(?<description>description|details?|context|background)|(?<note>note|comment))(?: ?:| -| (?:is|would be|will be)(?! (?:need|requir|expect|want)ed| due)(?: to| that)?)|(?:we(?:'ll| can| will)? )?mitigated?(?: it| this)? (?:by|with)) ?| and we(?:'ll| can| will) mitigate(?: it| this| that)? (?:by|with) /giu;
const SMALL_TALK =
  /^(?:hi|hiya|hello|hey|dear|good \w+|morning|thanks|thank you|sorry|fyi|ok|okay|ugh|oh|well|right|heads up)\b/i;

export function readEntry(outer: Setting, typed: string, options: EntryOptions): Entry {
  const { type, isTitle } = options;
  const spans = inScoreOrder(options.spans ?? []);
  const setting = { ...outer, type };
  const text = typed.trimEnd();
  const plain = plainForm(text);
  const runs = createRuns(setting, plain);
  const givens: Given[] = [];

  /** The sentences of a stretch, less those that only give fields, and less the phrases that close the others. */
  function prose(stretch: Stretch): Stretch[] {
    const sentences = sentencesOf(text.slice(stretch.start, stretch.end));
    return sentences.flatMap((sentence, at) => {
      const [start, end] = [stretch.start + sentence.start, stretch.start + sentence.end];
      const closing = runs.closing(start, end);
      // The only words of "issue: high" are its title.
      if (!closing || (closing.cut === start && at === 0 && sentences.length === 1)) return [{ start, end }];
      // "Tess to find out by Friday" keeps its day, which is a field all the same.
      const isMidway = at > 0 && closing.cut > start && !/^[,;] |^ [-(]/.test(plain.slice(closing.cut));
      givens.push(...closing.run.phrases.map(({ given }) => given));
      if (isMidway) return [{ start, end }];
      const isQuestion = type === "question" && plain[end - 1] === "?";
      return (
        trimmed(plain, { start, end: closing.cut + Number(isQuestion && plain[closing.cut] === "?") }) ?? []
      );
    });
  }
  const covering = (some: Stretch[]) => (some.length > 0 ? text.slice(some[0]?.start, some.at(-1)?.end) : "");

  // Advice that opens a lesson is its title.
  const advice = WORKFLOW[type].response === "next time" ? [...plain.matchAll(ADVICE_LABEL)] : [];
  const labels = [
    ...plain.matchAll(TEXT_LABEL),
    ...advice.filter(({ index }) => plain.slice(0, index).trim()).slice(0, 1),
  ].sort((one, other) => one.index - other.index);
  const sentences = prose({ start: 0, end: labels[0]?.index ?? text.length });
  const texts: Given = {};
  for (const [at, { index, 0: label, groups = {} }] of labels.entries()) {
    const name = groups.note
      ? "note"
      : groups.description || !takesResponse(type, groups)
        ? "description"
        : "response";
    const start = name === "description" && !groups.description ? index : index + label.length;
    const words = covering(prose({ start, end: labels[at + 1]?.index ?? text.length }));
    texts[name] = [texts[name], tidy(words)].filter(Boolean).join("\n");
  }

  const telling = sentences.filter((one) => !isOnlyFrame(setting, plain, one, []));
  const stated = chooseTitle(text, telling.length > 0 ? telling : sentences, isTitle) ?? {
    start: 0,
    end: text.length,
  };
  const whole = sentencesOf(text).find(({ end }) => end > stated.start) ?? stated;
  const framed = titleIn(
    setting,
    plain,
    { start: stated.start, end: labels.length > 0 ? stated.end : Math.max(whole.end, stated.end) },
    spans,
  );
  const bare =
    framed.start < stated.end ? { start: framed.start, end: Math.min(framed.end, stated.end) } : stated;
  // Fields that stood before the chat now close the title.
  const title = bare.end < stated.end ? (prose(bare)[0] ?? bare) : bare;
  const around = [
    { start: stated.start, end: title.start },
    { start: bare.end, end: stated.end },
  ];
  const parts = sentences.flatMap((one) =>
    one.start === stated.start ? around : one.end <= stated.end && one.start > stated.start ? [] : [one],
  );
  const chat = parts.filter(
    ({ start, end }) => wordCount(text.slice(start, end)) > 0 && !isSmallTalk(text.slice(start, end)),
  );
  const [before, after] = [
    chat.filter(({ end }) => end <= title.start),
    chat.filter(({ start }) => start >= title.end),
  ];
  const named = [
    ...framed.givens,
    ...doerHinted(setting, plain, title, spans),
    ...hintedIn(setting, plain, [...before, ...after], spans),
    ...[...before, ...after].flatMap(({ start, end }) => runs.within(start, end).map(({ given }) => given)),
  ];
  const doer = withoutDoer(setting, covering([title]));
  const tidied = tidy(doer.rest);
  const isCut = tidied.length > setting.limits.titleChars;
  const says = (one: Stretch) => !isOnlyFrame(setting, plain, one, spans);
  const rest =
    isCut || (before.some(says) && after.some(says))
      ? sentences
      : before.some(says)
        ? before
        : after.some(says)
          ? after
          : [];

  const given = merged([
    partyNamed(setting, plain),
    answerDue(setting, covering([stated])),
    ...named,
    options.given ?? {},
    doer.given,
    ...givens,
    { type },
  ]);
  // A phrase that shares counts only if nothing round it takes that back.
  if (given.visibility === "shared" && !options.given?.visibility && !asksToShare(text))
    given.visibility = undefined;
  // The words that only lead in to the title would leave the description hanging.
  const kept = rest === before ? rest.slice(0, rest.findLastIndex(says) + 1) : rest;
  const description = [covering(kept).replace(/^[\s,;-]+/, ""), texts.description].filter(Boolean).join("\n");
  const shown = isCut ? cutAtPause(tidied, setting.limits.titleChars) : tidied;
  const values = {
    ...given,
    ...texts,
    title: doer.rest === covering([title]) ? shown : asTitle(shown),
    description,
  };
  return { ...finished(setting, type, values, options), hasFields: givens.some((one) => !one.asked) };
}

const isSmallTalk = (words: string) => SMALL_TALK.test(words) && wordCount(words) <= 2;

function takesResponse(
  type: ItemType,
  { response = "mitigation", advice }: Record<string, string | undefined>,
): boolean {
  return (
    advice !== undefined || WORKFLOW[type].response === response.toLowerCase().replace("rationale", "reason")
  );
}

function chooseTitle(
  text: string,
  sentences: Stretch[],
  isTitle: EntryOptions["isTitle"],
): Stretch | undefined {
  const words = ({ start, end }: Stretch) => text.slice(start, end);
  const substantial = sentences.filter((one) => !(SMALL_TALK.test(words(one)) && wordCount(words(one)) < 5));
  const [first, second] = substantial;
  const chosen = substantial.find((one) => isTitle?.(words(one)));
  // "Login. It hangs on Safari" needs both.
  const isTooShort =
    first && second && wordCount(words(first)) < 3 && !text.slice(first.end, second.start).includes("\n");
  return chosen ?? (isTooShort ? { start: first.start, end: second.end } : first) ?? sentences[0];
}

/** An action's "Tess to", or the "Tess:" before any item, is its owner and no part of its title. */
function withoutDoer(setting: Setting, title: string): { rest: string; given: Given } {
  const role = setting.type === "question" ? "assignee" : "owner";
  const owning = ({ name, people: [only, ...others] }: { name: string; people: string[] }): Given =>
    only && others.length === 0 ? { [role]: only } : { stranger: name, ...(only && { [role]: name }) };

  const subject = setting.type === STEP_TYPE ? subjectOf(setting, title) : undefined;
  const heading = nameAtStart(setting, title);
  const after = title.slice(heading?.end);
  if (
    heading &&
    heading.people.length > 0 &&
    after &&
    (setting.type === STEP_TYPE || setting.type === "question")
  ) {
    const inner = withoutDoer({ ...setting, speaker: heading.people[0] }, after);
    const isKept =
      heading.isShared || heading.people.length > 1 || (inner.given.owner && inner.rest === after);
    if (!subject || !heading.isHandle)
      return {
        rest: isKept ? title : inner.rest,
        given: Object.keys(inner.given).length > 0 ? inner.given : owning(heading),
      };
  }
  const decided = WORKFLOW[setting.type ?? STEP_TYPE].loggedFinished ? subjectOf(setting, title) : undefined;
  if (decided?.task && decided.people[0] !== "me") return { rest: title, given: owning(decided) };
  if (subject) return { rest: title.slice(subject.task), given: subject.isGroup ? {} : owning(subject) };
  const [first = ""] = title.split(" ");
  const [doer, ...namesakes] =
    setting.type === STEP_TYPE && /^\p{Lu}\p{Ll}+$/u.test(first) ? peopleNamed(setting, first) : [];
  // In "Yuki bump the SDK" the "to" is left out. "Mark review done" and "Will review it" may name nobody.
  const isBareTask =
    doer &&
    namesakes.length === 0 &&
    !startsWithVerb(first) &&
    !/^(?:Will|May|We)$/.test(first) &&
    startsWithVerb(title.slice(first.length + 1));
  if (isBareTask) return { rest: title.slice(first.length + 1), given: { owner: doer } };
  const isStranger =
    heading && !heading.isGroup && setting.type === STEP_TYPE && /^@|^\p{Lu}\p{Ll}+$/u.test(heading.name);
  return {
    rest: title,
    given: isStranger && startsWithVerb(after) && !startsWithVerb(heading.name) ? owning(heading) : {},
  };
}

/** Drops what the type has no field for, and says so. */
function finished(setting: Setting, type: ItemType, values: Given, { isOneOfMany, isNobody }: EntryOptions) {
  const { asked: _, stranger, slip, ...item } = values;
  const remarks: string[] = [];
  const which = isOneOfMany ? `"${clip(String(item.title), 40, "…")}"` : "it";
  const open = fieldsFor(type, setting.scope.role === "client" ? "external" : "internal");
  if ((item.likelihood || item.impact) && !open.includes("likelihood")) {
    remarks.push(`I left out the score of ${which}, since only a risk has one.`);
    Object.assign(item, { likelihood: undefined, impact: undefined });
  }
  if (slip) remarks.push(`I took "${slip}" to mean ${item.owner ?? item.assignee}.`);
  const isSeveral = stranger !== undefined && [item.owner, item.assignee].includes(stranger);
  const isUnowned = stranger && (isOneOfMany || !isSeveral) && (isSeveral || !item.owner);
  const isAsked = isUnowned && !isNobody?.(stranger);
  if (isUnowned) {
    const why = isSeveral ? `"${stranger}" could be several people` : `I don't know "${stranger}"`;
    if (isAsked) remarks.push(`${why}, so ${which} has no owner. Who should have it?`);
    Object.assign(item, { owner: undefined, assignee: undefined, clear: ["owner"] });
  }
  if (isOneOfMany && item.due && !/^\d{4}-\d\d-\d\d$/.test(String(item.due))) {
    remarks.push(`I can't tell which day "${item.due}" is, so ${which} has no date.`);
    item.due = undefined;
  }
  const { loggedFinished, finished: status } = WORKFLOW[type];
  return {
    remarks,
    ...(isAsked && { stranger }),
    item: { ...(loggedFinished && { status }), ...item, type },
  };
}

/** Without quotes round it, or a full stop or stray punctuation at its end. */
function tidy(words: string): string {
  const bare = words.replace(/^[\s,:;–—]+|[\s,:;(–—-]+$/g, "").replace(/(?<![.\s]|\b(?:etc|\p{L}))\.$/u, "");
  return bare.replace(/^["“]([^"“”]*)["”]$/, "$1");
}

/** The start of a sentence that is too long for a title, up to the last pause that fits. */
function cutAtPause(words: string, limit: number): string {
  const start = words.slice(0, limit - 1);
  const pause = [...start.matchAll(/[,;:] | [-–—] /g)].at(-1)?.index ?? 0;
  return `${start.slice(0, pause > limit / 3 ? pause : Math.max(start.lastIndexOf(" "), limit / 2))}…`;
}

/** With a capital, unless its first word has its own way of writing them. */
export function asTitle(typed: string): string {
  return /^\p{Ll}+(?:[\s,'-]|$)/u.test(typed) ? capitalize(typed) : typed;
}
