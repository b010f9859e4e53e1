// The words that a change gives as an item's answer, resolution or mitigation.
import { Refusal } from "../base/errors.ts";
import { isOpen, WORKFLOW } from "../register/items/workflow.ts";
import { matchNames } from "../register/lookup.ts";
import type { Target } from "./descriptions.ts";
import type { Fields } from "./fields.ts";
import type { Parts } from "./parts.ts";
import type { Situation } from "./situation.ts";

export function answer(target: Target, parts: Parts): Fields | undefined {
  if (!["question", "decision", "issue"].includes(target.type)) return respond("answer")(target, parts);
  const status = isOpen(target.status) ? WORKFLOW[target.type].finished : undefined;
  return { status, response: withoutRelaying(wordsFor("answer", target, parts), parts) };
}

const RELAYS = /^(?:please )?(?:tell (the client|\S+?)|let (the client|\S+) know)([,:]| that)? (?=\S+)/i;

/** "Tell Cleo yes" is said to the bot. In "answer Q-2: tell Cleo at once", the telling is the answer. */
function withoutRelaying(words: string, { whole, names }: Parts): string {
  const [lead = "", told, whom = told ?? "", joint] = RELAYS.exec(words) ?? [];
  const rest = words.slice(lead.length);
  const isPerson =
    /^(?:the client|them|her|him)$/i.test(whom) ||
    matchNames(whom, names.people, (name) => [name]).length > 0;
  return lead && isPerson && (joint || /^(?:yes|no)\b/i.test(rest) || whole.startsWith(words)) ? rest : words;
}

const FALLBACK = /\b(?:plan b|fall[- ]?back|back-?up plan|contingency plan)\b/i;
const FURTHER =
  /\b(?:another|additional|further|extra|second) mitigation\b|\badd\b.* to (?:the|its) mitigation\b/i;

/** A plan B, or a further mitigation, goes beside the one that there is. */
export function besideMitigation(
  { scope }: Situation,
  change: Fields,
  target: Target,
  { whole }: Parts,
): Fields {
  const { response, ...rest } = change;
  if (!response || WORKFLOW[target.type].response !== "mitigation") return change;
  const words = String(response);
  const asking = whole.replace(words, "");
  const isFallback = FALLBACK.test(asking);
  const isAdded = isFallback || FURTHER.test(asking) || FALLBACK.exec(words)?.index === 0;
  if (!isAdded || /\b(?:replace|overwrite) (?:the|its) mitigation\b/i.test(asking)) return change;
  const added = isFallback ? `Fallback: ${words}` : words;
  // Where the client reads, the old words are not loaded, so they could not be kept.
  if (scope.audience !== "internal") return { ...rest, note: added, noteVisibility: "internal" };
  return { ...rest, response: [target.response, added].filter(Boolean).join("\n") };
}

/** Words that would be the response of another type are this one's note. */
export function respond(called: string) {
  return (target: Target, parts: Parts): Fields => {
    const words = wordsFor(called, target, parts);
    return WORKFLOW[target.type].response === called ? { response: words } : { note: words };
  };
}

export function wordsFor(called: string, { ref }: Target, parts: Parts): string {
  const words = parts.text("note", "response");
  if (words) return words;
  throw new Refusal(`What is the ${called}?`, { code: "no-words", value: `${called} ${ref}:` });
}
