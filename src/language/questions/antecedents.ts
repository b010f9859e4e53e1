// What a question takes from the chat around it: "Tom looks busy, how many does he have?".
import { isPoint } from "./lexicon/periods.ts";
import { has, isA, type Token, wordsOf } from "./token.ts";

const QUALIFIERS = "status|priority|overdue|stale|visibility|strategy|section|choice";
const CONDITIONS = `${QUALIFIERS}|person|period|span|money|number|project`;
const LEAVES_NOUN_OUT =
  /\b(?:how many|which|them|they|those|these|ones|any|most|fewest|worst|biggest|oldest)\b/;
/** These lean on the chat in a way that is not followed here. */
const POINTER =
  /\b(?:(?:is|does|than|of|for) that$|does that|the rest|else$|the others|(?:is|was) it really|really (?:is|are)$)/;

const first = (tokens: Token[], concepts: string) =>
  tokens.find((token) => isA(token, concepts) && token.value !== "me");

export function withAntecedents(question: Token[], chat: Token[]): Token[] {
  const words = wordsOf(question);
  const [pointer] = (has(chat, CONDITIONS) && POINTER.exec(words)) || [];
  if (pointer) return [...question, { kind: "beyond", value: "", words: pointer, typed: pointer }];
  const resolved = withDay(withField(withPeople(question, chat), chat), chat);
  const leansOnPlace =
    !has(question, "section|project") && /\b(?:it|its|(?<!(?:are|is|was|were) )there|that)\b/.test(words);
  const borrowed = [
    !has(question, "number") &&
      has(question, "size|order") &&
      has(chat, "type|occasion") &&
      first(chat, "number"),
    leansOnPlace && first(chat, "section|project"),
  ];
  return [...resolved, ...itemsMeant(resolved, chat), ...borrowed.filter((token) => !!token)];
}

function withPeople(question: Token[], chat: Token[]): Token[] {
  const person = first(chat, "person");
  return question.map((token, at) => {
    if (token.kind === "pronoun") {
      // "Does Tom close his actions?" leans on itself.
      const isOwn = first(question.slice(0, at), "person") || (has(question, "who|field") && !person);
      return isOwn ? { ...token, kind: "filler" } : person ? { ...person, words: token.words } : token;
    }
    const isClient =
      person?.value === "client" && !has(question, "person") && /^(?:they|them|their)$/.test(token.words);
    if (isClient) return { ...person, words: token.words };
    // "Our questions to them" are those put to somebody whom only the chat names.
    const isParty = token.words === "them" && /^(?:to|from|with)$/.test(question[at - 1]?.words ?? "");
    return isParty && isA(question[at - 2], "type|things") ? { ...token, kind: "beyond" } : token;
  });
}

/** "The board met on 1 May. What has closed since then?" */
function withDay(question: Token[], chat: Token[]): Token[] {
  const [day, another] = chat.filter((token) => isA(token, "period"));
  if (!day || another || !isPoint(day.value)) return question;
  return question.map((token) => {
    const [, bound] = /^(before|since|until|by) then$/.exec(token.words) ?? [];
    return bound ? { ...token, kind: "period", value: `${bound} ${day.value}` } : token;
  });
}

/** "I can visit one workstream. Which has the most?" */
function withField(question: Token[], chat: Token[]): Token[] {
  const field = first(chat, "field:section|field:owner|field:holder|field:project");
  const at = question.findIndex(
    (token, index) =>
      (isA(token, "which") && /^(?:has|one has|is|one is)\b/.test(wordsOf(question.slice(index + 1)))) ||
      (isA(token, "each") && !has(question.slice(index), "field|type|things")),
  );
  return field && at >= 0 && !has(question, "field") ? question.toSpliced(at + 1, 0, field) : question;
}

/** The last items that the chat names, with whatever it says of them that the question does not say otherwise. */
function itemsMeant(question: Token[], chat: Token[]): Token[] {
  const words = wordsOf(question);
  const isPointing = /\b(?:them|they|those|these)\b/.test(words);
  const hasNoun = question.some((token) => isA(token, "type|things") && !/^ones?$/.test(token.words));
  if (hasNoun || !LEAVES_NOUN_OUT.test(words) || (has(question, "measure") && !isPointing)) return [];
  const at = chat.findLastIndex((token) => isA(token, "type"));
  const from = chat.findLastIndex((token, index) => index < at && !isA(token, QUALIFIERS)) + 1;
  // "Vendor risks" are not all risks, so a word that is not known comes too.
  const isQualified = isA(chat[at - 1], "unknown") && !/(?:ing|ed|s)$/.test(chat[at - 1]?.words ?? "");
  const items = at < 0 ? [] : chat.slice(isQualified ? at - 1 : from, at + 1);
  return isPointing
    ? items
    : items.filter(
        ({ kind }) => kind === "unknown" || !has(question, kind === "status" ? "status|event" : kind),
      );
}
