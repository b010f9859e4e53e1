// From words to calls of the features' commands: by exact form, by likeness to an example, or by the network's kind.

import { ifRefused } from "../../base/errors.ts";
import { targetsOf } from "../../language/clause-items.ts";
import { likeness, tellingWords } from "../../language/descriptions.ts";
import { isSmallTalk } from "../../language/gist/chatter.ts";
import { likenessTo, sentence } from "../../language/likeness.ts";
import { Parts } from "../../language/parts.ts";
import { namesIn } from "../../language/reader.ts";
import type { Tagger } from "../../language/tagger.ts";
import { plainForm, readWords } from "../../language/words.ts";
import type { CommandCall } from "../../register/operations/operations.ts";
import { type Command, examplesOf } from "../../toolkit/commands/command.ts";
import { type ChatTurn, commandsOf } from "../../toolkit/services.ts";
import { inProject } from "../../toolkit/turn.ts";
import { expectedGist } from "./read-gist.ts";
import { situationOf } from "./situation.ts";

const NO_NAMES = { people: [], sections: [], fields: [] };
/** No example is nearly this long, so a longer message is not compared. */
const LONGEST_VARIANT = 400;
const LIKELY = 0.5;

export async function byExactForm(turn: ChatTurn, text: string): Promise<CommandCall | undefined> {
  for (const command of commandsOf(turn.features)) {
    for (const form of command.forms) {
      const args = await form(text.trim(), turn);
      if (args) return command.call(args);
    }
  }
  return undefined;
}

/** For a clause that the network has given a kind. Undefined if no command takes it. */
export async function byKind(turn: ChatTurn, parts: Parts): Promise<CommandCall[] | undefined> {
  const all = commandsOf(turn.features);
  const confused = all.filter(({ mistakenFor }) => mistakenFor?.includes(parts.kind));
  for (const command of [...confused, ...all.filter(({ name }) => name === parts.kind)]) {
    const calls = await callsIn(turn, command, parts);
    if (calls && (confused.includes(command) || hasOwnWord(command, parts))) return calls;
    const args = command.name === parts.kind && (await expectedGist(turn, command, parts));
    if (args) return [command.call(args)];
  }
  return undefined;
}

/** A yes or no to a card, or being lost, has no set words: "nvm", "lgtm". */
const IN_ANY_WORDS = ["approve", "cancel", "help"];

/** The network gives every message some kind. Its guess counts only beside a word that the command is known by. */
function hasOwnWord(command: Command, { mended }: Parts): boolean {
  if (command.cue || IN_ANY_WORDS.includes(command.name)) return true;
  const known = [command.name.replaceAll("_", " "), ...examplesOf(command).map(({ text }) => text)];
  const own = tellingWords([...known, command.help?.does].join(" ")).filter((word) => !isSmallTalk(word));
  return tellingWords(mended).some((word) => likeness(word, own) > 0);
}

/** The reader needs a project, but a command that needs none must not be met with "Which project?". */
export async function withoutProject(turn: ChatTurn, tagger: Tagger, text: string) {
  const [clause, ...more] = await tagger(text, readWords(text, NO_NAMES));
  const [likeliest] = clause?.kinds ?? [];
  if (!clause || !likeliest || likeliest.chance < LIKELY || more.length > 0) return undefined;
  const calls = await byKind(turn, new Parts(text, clause.as(likeliest.kind), NO_NAMES));
  const needsNone = ({ name }: CommandCall) =>
    commandsOf(turn.features).some((one) => one.name === name && ["anywhere", "private"].includes(one.where));
  return calls?.length && calls.every(needsNone) ? calls : undefined;
}

const comparers = new WeakMap<Command, ReturnType<typeof likenessTo>>();

/** A message that is an example sentence, or a close variant of one, whatever the network has learned. */
export async function byLikeness(turn: ChatTurn, tagger: Tagger, text: string) {
  if (text.length > LONGEST_VARIANT || text.trim().includes("\n")) return undefined;
  const plain = plainForm(text);
  const said = sentence(plain);
  const near = commandsOf(turn.features)
    .filter(({ cue }) => cue?.test(plain) ?? true)
    .flatMap((command) => {
      const compare = comparers.get(command) ?? likenessTo(examplesOf(command));
      comparers.set(command, compare);
      const alike = compare(said);
      return alike ? [{ command, ...alike }] : [];
    })
    .sort((one, other) => other.share - one.share || other.shared - one.shared);
  if (near.length === 0) return undefined;

  const names = turn.scope ? await namesIn(inProject(turn)) : NO_NAMES;
  const clauses = await tagger(text, readWords(text, names));
  for (const { command, accountsFor } of near) {
    const kind = clauses[0]?.kinds.find(({ kind }) => kind === command.name)?.kind ?? "none";
    const spans = clauses.flatMap((clause) => clause.as(kind).spans);
    const parts = new Parts(text, { kind, spans, clarity: 1 }, names);
    // The reader asks back about an item that is unclear, so such a message is left to it.
    const calls = await callsIn(turn, command, parts).catch(ifRefused);
    // Several clauses may be several requests, unless they are just the example's own words.
    if (
      calls?.length &&
      accountsFor(
        calls.map(({ args }) => args),
        clauses.length > 1,
      )
    )
      return calls;
  }
  return undefined;
}

async function callsIn(turn: ChatTurn, command: Command, parts: Parts): Promise<CommandCall[] | undefined> {
  const text = plainForm(parts.whole);
  if (command.cue?.test(text) === false) return undefined;
  const refs = async () => (await targetsOf(await situationOf(inProject(turn)), parts)).map(({ ref }) => ref);
  const said = { text, parts, people: peopleIn(turn, parts), refs };
  const args = command.fromWords ? await command.fromWords(said, turn) : {};
  return args === undefined ? undefined : [args].flat().map((one) => command.call(one));
}

function peopleIn({ mentions }: ChatTurn, { message, tagging, whole }: Parts): string[] {
  const mentioned = mentions.map(({ name }) => `@${name}`).filter((name) => whole.includes(name));
  const runs: { start: number; end: number }[] = [];
  for (const { mark, start, end } of tagging.spans.flatMap(({ words }) => words)) {
    if (mark !== "person") continue;
    const last = runs.at(-1);
    if (last && start - last.end <= 1) last.end = end;
    else runs.push({ start, end });
  }
  const named = runs
    .filter(({ start }) => message[start - 1] !== "@")
    .map(({ start, end }) => message.slice(start, end));
  return [...mentioned, ...named];
}
