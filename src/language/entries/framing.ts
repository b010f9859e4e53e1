// The words that frame a new item in its own sentence, such as "right, so log an issue" and "so that needs logging".
// The network says where the item's words start and end, and code checks what it would leave out of the title.

import { STEP_TYPE, TYPES } from "../../register/items/record-types.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { isCourtesy } from "../accounting.ts";
import { isNegated } from "../negation.ts";
import { DANGLING, endsInBrackets, type Stretch, wordCount } from "../sentences.ts";
import type { Clause, Span } from "../tagger.ts";
import { typesIn } from "../vocabulary.ts";
import { mendSlip, plainForm } from "../words.ts";
import { logTalkAt, typeNamedIn } from "./asking-to-log.ts";
import { hintedIn, hintOf } from "./hints.ts";
import { JOINING } from "./runs.ts";
import type { Setting } from "./values.ts";

/** The words that the network leaves out of the item, with a gap for each span. */
export function fillerOf(spans: Span[]): string {
  return plainForm(spans.map(({ role, text }) => (role === "filler" ? text : "…")).join(" "));
}

const ASKS_BEFORE =
  /\b(?:log|raise|record|add|register|list|note|one for|priority|problems?|things?|first|second|third|risks?|issues?|actions?|questions?|decisions?)\b[^:]*(?:[:,]|, but| is(?: that)?) $/i;
const ASKS_AFTER =
  /(?:[,;] | - |\p{Extended_Pictographic} )(?:and |so )?(?=(?:can|could|would) (?:you|we)\b|(?:for us )?(?:this is|that's|it's)\b|or i'll\b|please\b|i(?:'d| would| reckon| think)\b|(?:give|assign|put|tie|link|make|file) (?:it|that|this)\b)/iu;

/** Words that only bring in what follows them: "I am sorry to report that", "we were wondering". */
const BRINGS_IN =
  /(?:\b(?:(?:report|say|advised|informed|noted?|mention|pass on|premise|basis|footing|as given|understanding|problem|trouble|worry|concern|fact|attention)(?: is)? that|you (?:please )?(?:tell (?:us|me)|confirm|clarify)|(?:i|we)(?:'m|'re| am| are)? (?:\w+ )?(?:fear|afraid|worried|concerned|have a (?:\w+ )?feeling)(?: that)?|wonder(?:ing|ed)?|enquire|(?:to|we|please) (?:ask|know|understand|establish|clarify)|clarity on|remind me to|(?:there'?s|there is) (?:an?|every) (?:\w+ )?(?:chance|risk|possibility)(?: that)?)|^(?:(?:so|ok|okay|right|oh|and|um+|erm?|uh|well|yeah|you know|basically|apparently|actually|hey|hi|hello|bot),? )*(?:so|ok|okay|right|um+|erm?|uh|you know|basically|apparently|actually|bot),?) $/i;
const LONGEST_LEAD_IN = 12;

/** "Q for Gus", "two actions". */
function opensWithType(words: string): boolean {
  return (words.toLowerCase().match(/\p{L}+/gu) ?? []).slice(0, 3).some(typeMeant);
}

/** Talk of the log leads in to a title only if it stands this near. */
const NEAR_CHARS = 36;

/** Where one remark ends and the next starts, in speech that may have no punctuation. */
const JOINT = /[,;] | - | (?=(?:and|so|but|which|um+|erm?|yeah|that's|it's)\b)/g;
/** How sure the network must be that words past a comma are no part of the title, and of a title that it cuts elsewhere. */
const CLEAR = { chat: 0.8, title: 0.6 };

const within = (spans: Span[], { start, end }: Stretch) =>
  spans.flatMap((span) => {
    const words = span.words.filter((word) => word.start >= start && word.end <= end);
    return words.length > 0 ? [{ ...span, words }] : [];
  });

/** Where the title of a sentence starts and ends, and the values among words that only frame it. */
export function titleIn(setting: Setting, plain: string, sentence: Stretch, spans: Span[]) {
  const { start, end } = sentence;
  const titles = within(spans, sentence).filter(({ role }) => role === "title");
  const [one, two] = titles[0]?.words ?? [];
  const isJoining = one?.text === "that" && / is $/.test(plain.slice(start, one.start));
  const [first, last] = [isJoining ? two : one, titles.at(-1)?.words.at(-1)];
  if (!first || !last || endsInBrackets(plain.slice(start, last.end))) return { start, end, givens: [] };
  const words = plain.slice(first.start, last.end);
  const [before, after] = [
    { start, end: first.start },
    { start: last.end, end },
  ];
  const [head, tail] = [plain.slice(start, first.start), plain.slice(last.end, end)];
  const isClear = titles.every(({ clarity = 0 }) => clarity >= CLEAR.title) && wordCount(words) > 2;
  const isPlainlyChat = (side: Stretch) =>
    within(spans, side).every(({ role, clarity = 0 }) => clarity >= CLEAR.chat && role !== "description") &&
    !isNegated(plain.slice(side.start, side.end));

  // A cut inside "v2.1" or "GOV.UK" is no end of a phrase.
  const isPhrase = titles.length === 1 && wordCount(words) > 1 && !/\S$/.test(head);
  const mayEnd = !DANGLING.test(words) && !/^\S?[\p{L}\p{N}]/u.test(tail);
  const [opening, closing] = [before, after].map((side) =>
    isPhrase ? frameOf(setting, plain, side, spans) : undefined,
  );
  const isFramed = [opening, closing].some((frame) => frame && (frame.asks || frame.givens.length > 0));

  // A name that heads a statement is part of it, and so is an "if".
  const isSubject = opening?.givens.some(({ owner }) => owner) && !/[,:/-] (?:that )?$/.test(head);
  const isDone = setting.type === STEP_TYPE || !isSubject;
  const near = head.split(/[,;] (?=\S)/).at(-1) ?? "";
  const isOnlyLeadIn =
    opening?.asks || (opening?.givens.length ? isDone : opening && isFramed && closing && mayEnd);
  const startsLater =
    (isOnlyLeadIn && !/\bif\b/i.test(near)) ||
    ASKS_BEFORE.test(head) ||
    (/(?:[,:]| -|, but) $/.test(head) && isPlainlyChat(before)) ||
    (isClear &&
      head.endsWith(" ") &&
      !isNegated(near) &&
      (logTalkAt(head.slice(-NEAR_CHARS)) >= 0 ||
        (titles.length === 1 && opensWithType(head)) ||
        BRINGS_IN.test(head)));

  const joints = [...tail.matchAll(JOINT)].map(({ index }) => index);
  const asking = logTalkAt(tail);
  const value = within(spans, after).find((span) => hintedIn(setting, plain, [after], [span]).length > 0);
  const request = Math.min(asking < 0 ? end : last.end + asking, value?.words[0]?.start ?? end);
  const leadsToRequest =
    request < end &&
    (joints[0] === 0 || (mayEnd && !!frameOf(setting, plain, { start: last.end, end: request }, []))) &&
    (!value ||
      request < (value.words[0]?.start ?? 0) ||
      joints[0] === 0 ||
      isField(setting, plain, value, spans));
  const endsAtOnce =
    (closing && mayEnd && isFramed && (opening || isClear)) ||
    (tail.startsWith(", ") && isPlainlyChat(after)) ||
    (isClear && leadsToRequest);
  const cuts = [
    ASKS_AFTER.exec(tail)?.index,
    endsAtOnce ? Number(tail.startsWith("?")) : undefined,
    joints.find((at) => at < asking && (isClear || wordCount(tail.slice(at, asking)) <= 4)),
  ].filter((at) => at !== undefined);
  return {
    start: startsLater ? first.start : start,
    end: Math.min(end, ...cuts.map((at) => last.end + at)),
    givens: [startsLater && opening, endsAtOnce && closing].flatMap((frame) => (frame ? frame.givens : [])),
  };
}

/** "It may not be ready by Friday" sets no date. A day counts in a task, after another value, or where words call it due. */
function isField(setting: Setting, plain: string, { role, words: [first] }: Span, spans: Span[]): boolean {
  if (role !== "due" || setting.type === STEP_TYPE || setting.type === "dependency") return true;
  const led = plain.slice(0, first?.start).slice(-NEAR_CHARS);
  const follows = spans.some(
    (one) => /owner|assignee|priority|section/.test(one.role) && led.trimEnd().endsWith(one.text),
  );
  return (
    follows ||
    /\b(?:due|deadline|(?:needed|need it|confirm|check|answer)\b.*) ?(?:by |on |is )?$|, [^,]*\bby $/i.test(
      led,
    )
  );
}

/** Undefined unless each word of a stretch is a lead-in or a value that code reads. `asks` is whether they speak of the log. */
function frameOf(setting: Setting, plain: string, stretch: Stretch, spans: Span[]) {
  const values = within(spans, stretch).flatMap((span) => {
    const given = span.role !== "response" && isField(setting, plain, span, spans) && hintOf(setting, span);
    return given ? [{ given, words: span.words }] : [];
  });
  const isValue = (at: number) =>
    values.some(({ words }) => words.some(({ start, end }) => start <= at && at < end));
  const words = [...plain.slice(stretch.start, stretch.end).matchAll(/[\p{L}\p{N}]+(?:'t)?/gu)]
    .filter(({ index }) => !isValue(stretch.start + index))
    .map(([word]) => word.toLowerCase());
  if (!words.every(isLeadIn)) return undefined;
  const asks = words.some((word) => typeMeant(word) || /^(?:log|raise|track|record)$/.test(word));
  return { asks, givens: values.map(({ given }) => given) };
}

/** Besides courtesies, and the words that join phrases. */
const LEAD_INS =
  `new more another raise add record track note create give assign assigned own owns owner due priority
  prio likelihood impact probability section under about q worried concern concerned both each first
  second third stick pop take task file flag jot down goes suppose basically obviously anyway two
  three raising lol hers his chasing confirm check fairly learned learnt fix b4 before blocks blocked
  link linked related relates enter open accordingly among proposed flagging popping logging adding
  working planning yo gimme heads up eek ugh folks team excuse found lot silly probably keep treat
  capture document chuck pile ask asking write recorded logged matter`.split(/\s+/);

function isLeadIn(word: string): boolean {
  return (
    isCourtesy(word) || JOINING.has(word) || LEAD_INS.includes(mendSlip(word, LEAD_INS)) || !!typeMeant(word)
  );
}

/** Whether a stretch only asks for the item and gives values that code reads, as "two actions Yuki to" does. */
export function isOnlyFrame(setting: Setting, plain: string, stretch: Stretch, spans: Span[]): boolean {
  const words = plain.slice(stretch.start, stretch.end);
  const isPlain =
    wordCount(words) <= LONGEST_LEAD_IN && !/\d|[a-z] \p{Lu}\p{Ll}|,.*,/u.test(words) && !isNegated(words);
  const frame = frameOf(setting, plain, stretch, spans);
  const isScrap = spans.length > 0 && wordCount(words) <= 4 && !/done|fix|block|answer|sort/i.test(words);
  return (
    (isPlain && BRINGS_IN.test(words)) || (!!frame && (frame.asks || frame.givens.length > 0 || isScrap))
  );
}

function typeMeant(word: string): ItemType | undefined {
  return word === "q" ? "question" : typesIn(mendSlip(word, TYPES))[0];
}

/** The type that the words round an item state, where no opening reads whole. */
export function typeStated(clause: Clause): ItemType | undefined {
  const { spans } = clause.as("raise_risk");
  const hasTitle = spans.some(({ role }) => role === "title");
  return typeInLeadIn(clause) ?? (hasTitle ? typeNamedIn(fillerOf(spans)) : undefined);
}

/** The type in "qustion for Tess do we need hats", where no opening reads whole but the network sees a title after it. */
function typeInLeadIn(clause: Clause): ItemType | undefined {
  const { spans } = clause.as("raise_question");
  const title = spans.findIndex(({ role }) => role === "title");
  const leadIn = spans
    .slice(0, Math.max(title, 0))
    .flatMap(({ role, words }) => (role === "filler" ? words : []));
  if (
    !leadIn.every(({ text, mark }) => mark !== "ref" && isLeadIn(text) && !/^(?:the|this|that)$/.test(text))
  )
    return undefined;
  const [type, ...others] = leadIn.flatMap(({ text }) => (text.endsWith("s") ? [] : (typeMeant(text) ?? [])));
  return others.length === 0 ? type : undefined;
}
