import { fold } from "../../base/text.ts";
import { listTeam } from "../../register/people.ts";
import { listSections, type Section } from "../../register/sections.ts";
import type { AgentTurn, Exchange } from "../contract.ts";
import { amends, CARD } from "../corrections.ts";
import { lastList, ownExchanges, refsIn } from "../references.ts";
import { wordsOf } from "./cues.ts";

/** What a small model's answer is checked against. */
export interface Reading {
  /** The message, after the one before it if that drew a question. */
  text: string;
  /** The turn whose question this message answers. */
  answers?: Exchange;
  /** The items that it names, or the words that point at one. */
  targets: string[];
  names: string[];
  sections: Section[];
}

const POSITION =
  /\bthe (first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|\d\w\w) (?:one|item)\b/;
/** In a longer message, "it" usually means something in the same sentence. */
const SHORT_WORDS = 7;

export async function readMessage(turn: AgentTurn, hasCard: boolean): Promise<Reading> {
  const { db, scope, aliases } = turn;
  const last = ownExchanges(turn).at(-1);
  const answers = last?.reply.endsWith("?") && refsIn(turn.text).length === 0 ? last : undefined;
  const text = answers ? `${answers.said}\n${turn.text}` : turn.text;
  const [team, sections] = await Promise.all([listTeam(db, scope), listSections(db, scope)]);
  const names = [...new Set([...team.map(({ name }) => fold(name)), ...Object.keys(aliases)])];
  return { text, answers, targets: targetsOf(turn, text, hasCard), names, sections };
}

function targetsOf(turn: AgentTurn, text: string, hasCard: boolean): string[] {
  const refs = refsIn(text);
  if (refs.length > 0) return refs;
  const [, position] = POSITION.exec(fold(text)) ?? [];
  if (position) return [position];
  if (hasCard && amends(turn.text)) return [CARD];
  const words = wordsOf(text);
  const remembers = hasCard || lastList(turn).length === 1;
  const points = words.includes("it") || words.at(-1) === "that" || words[0] === "that";
  return points && words.length <= (remembers ? SHORT_WORDS : SHORT_WORDS / 2) ? ["it"] : [];
}
