import { fold } from "../../base/text.ts";
import { matchNames } from "../../register/lookup.ts";
import type { Call } from "../contract.ts";
import { refsIn } from "../references.ts";
import {
  dayIn,
  hasStatusCue,
  meansAsker,
  nameIn,
  prioritiesIn,
  scoreIn,
  shareIn,
  typesIn,
  without,
  wordsOf,
} from "./cues.ts";
import type { Reading } from "./reading.ts";

// A small model is good at telling what kind of request a message is, and at picking out its free text.
// It also makes values up and leaves others out, so each one is checked against the message here.

type Args = Call["args"];

const ASKING = new Set(
  "log raise add new create record note this that it a an the please pls risk issue question".split(" "),
);

export function groundCall(reading: Reading, { name, args }: Call, alone: boolean): Call {
  const grounders: Record<string, () => Args> = {
    search_qris: () => groundSearch(reading, args),
    get_qri: () => ({ ref: groundRef(reading, args) }),
    create_qris: () => groundCreate(reading, args, alone),
    update_qris: () => groundUpdate(reading, args, alone),
    run_command: () => ({
      command: args.command,
      for_client: /\b(?:client|customer)/i.test(reading.text),
      since: args.since && dayIn(reading.text),
    }),
  };
  // A batch is not what was offered, and is left as it came.
  const ground = Object.hasOwn(grounders, name) && !args.items && !args.changes ? grounders[name] : undefined;
  return { name, args: given(ground?.() ?? args) };
}

function groundSearch({ text, names, sections }: Reading, args: Args): Args {
  const types = typesIn(text);
  const person = nameIn(text, names) ?? (meansAsker(text) ? "me" : undefined);
  const section = sections.find(({ title }) => shareIn(text, title) === 1 && args.section !== undefined);
  const priority = prioritiesIn(text);
  const day = dayIn(text);
  const changed = args.changed_since !== undefined || /\b(?:since|changed)\b/i.test(text);
  const overdue =
    /\b(?:overdue|late|past|behind|missed)\b/i.test(text) && (args.due !== undefined || !args.text);

  // Words that went to the wrong argument are the topic, unless a filter accounts for them.
  const filters = [
    person,
    section?.title,
    day,
    ...priority,
    ...types.flatMap((type) => [type, `${type}s`]),
  ].join(" ");
  const topic = [args.text, args.section, args.involving]
    .map((value) => without(quoted(text, value) ?? "", filters).trim())
    .find((words) => wordsOf(words).length > 0 && words !== "me");
  const status = typeof args.status === "string" && hasStatusCue(text, args.status) ? args.status : undefined;
  return {
    type: types.length === 0 ? unreadType(text, args.type) : single(types),
    status: status ?? (topic || (changed && day) || /\b(?:all|every)/i.test(text) ? undefined : "open"),
    priority: priority.length > 0 ? priority : undefined,
    involving: person,
    section: section?.name,
    due: overdue ? "overdue" : (!changed && day) || undefined,
    changed_since: changed ? day : undefined,
    text: topic,
  };
}

/** A type that the message may name in another language, or misspelt: some word starts as the type does. */
function unreadType(text: string, type: unknown): unknown {
  return wordsOf(text).some((word) => word.length > 3 && word.startsWith(String(type).slice(0, 2)))
    ? type
    : undefined;
}

function groundCreate(reading: Reading, args: Args, alone: boolean): Args {
  const { text } = reading;
  const title = typeof args.title === "string" ? args.title : "";
  const subject = wordsOf(title).filter((word) => !ASKING.has(word));
  const rest = without(text, title);
  const type = (alone && single(typesIn(rest))) || args.type;
  const fields = groundFields(reading, args, rest, alone);
  // Whoever a question is for answers it; the asker still owns it.
  const people = type === "question" && !fields.assignee ? { owner: undefined, assignee: fields.owner } : {};
  const unscored = type === "risk" ? {} : { likelihood: undefined, impact: undefined };
  const section = reading.sections.find(
    ({ number }) => number?.includes(".") && wordsOf(text).includes(number),
  );
  return {
    type,
    title: shareIn(text, subject.join(" ")) > 0 ? title : undefined,
    ...fields,
    section: fields.section ?? section?.name,
    ...people,
    ...unscored,
  };
}

function groundUpdate(reading: Reading, args: Args, alone: boolean): Args {
  const { text } = reading;
  const ref = groundRef(reading, args);
  const words = {
    title: /title|rename|call it/i.test(text) ? quoted(text, args.title) : undefined,
    response: quoted(text, args.response),
    note: quoted(text, args.note),
  };
  const rest = without(text, Object.values(words).join(" "));
  const links = refsIn(String(args.links)).filter(
    (other) => other !== ref && reading.targets.includes(other),
  );
  const changes = given({
    ...words,
    ...groundFields(reading, args, rest, alone),
    links: links.length > 0 ? links : undefined,
    clear: clearedIn(rest),
    reviewed: args.reviewed === true || /\b(?:no change|unchanged|reviewed)\b/.test(rest) || undefined,
  });
  // With no cue and nothing else to change, the status was probably asked for in words that code can't read.
  const keepsStatus = hasStatusCue(text, String(args.status)) || Object.keys(changes).length === 0;
  const status = keepsStatus ? args.status : undefined;
  return { ref, ...changes, status, response: changes.response ?? reasonFor(text, ref, status) };
}

/** `rest` is the message without its free text. With several calls, it can't be told whose a value is. */
function groundFields({ text, names, sections }: Reading, args: Args, rest: string, alone: boolean) {
  const may = (name: string) => alone || args[name] !== undefined;
  const role = args.assignee !== undefined && args.owner === undefined ? "assignee" : "owner";
  const named = nameIn(rest, names) ?? (meansAsker(rest) ? "me" : undefined);
  const person = (name: string) => {
    const typed = quoted(text, args[name]);
    // The rest of the message may say which of two namesakes is meant.
    if (typed) return named?.startsWith(fold(typed)) ? named : typed;
    return name === role && may(name) ? named : undefined;
  };
  const priorities = prioritiesIn(rest);
  const day = args.due !== undefined || (alone && /\b(?:by|due|until|to|before)\b/.test(rest));
  const section = quoted(text, args.section) ?? "";
  return {
    priority:
      priorities.find((one) => one === args.priority) ?? (may("priority") ? single(priorities) : undefined),
    owner: person("owner"),
    assignee: person("assignee"),
    due: day ? (dayIn(rest) ?? quoted(text, args.due)) : undefined,
    section: matchNames(section, sections, ({ name }) => [name]).length > 0 ? section : undefined,
    visibility: may("visibility") ? visibilityIn(rest) : undefined,
    ...(may("impact") && scoreIn(text)),
    ...(/likelihood|probability/i.test(text) &&
      !scoreIn(text) && { likelihood: quoted(text, args.likelihood) }),
    ...(/impact/i.test(text) && !scoreIn(text) && { impact: quoted(text, args.impact) }),
  };
}

function groundRef({ targets }: Reading, { ref }: Args): string {
  const [named = ""] = refsIn(String(ref));
  return targets.includes(named) ? named : (targets[0] ?? "it");
}

function visibilityIn(rest: string): string | undefined {
  if (/\b(?:internal|private|unshare|(?:don'?t|not) share)/.test(rest)) return "internal";
  return /\bshared?\b/.test(rest) ? "shared" : undefined;
}

function clearedIn(rest: string): string[] | undefined {
  const [, field] =
    /\b(?:remove|clear|drop|no) (?:the )?(due|owner|assignee|section|priority)\b/.exec(rest) ?? [];
  return field ? [field] : undefined;
}

/** What follows the ref in "close I-4, the disk was replaced", as the `close` command reads it. */
function reasonFor(text: string, ref: string, status: unknown): string | undefined {
  if (!ref.startsWith("I-") || !["closed", "resolved"].includes(String(status))) return undefined;
  const [, reason = ""] = new RegExp(`\\bi-?${ref.slice(2)}\\b[\\s,:-]*(.*)`, "is").exec(text) ?? [];
  return wordsOf(reason).length >= 3 && refsIn(reason).length === 0 ? reason : undefined;
}

/** A value, if most of its words are the message's. */
function quoted(text: string, value: unknown): string | undefined {
  const words = typeof value === "string" || typeof value === "number" ? String(value) : "";
  return shareIn(text, words) > 0.5 ? words : undefined;
}

function single<T>(values: T[]): T | undefined {
  return values.length === 1 ? values[0] : undefined;
}

function given(args: Args): Args {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));
}
