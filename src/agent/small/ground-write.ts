import { fold } from "../../base/text.ts";
import type { Call } from "../contract.ts";
import { refsIn } from "../references.ts";
import {
  dayIn,
  given,
  hasStatusCue,
  personIn,
  prioritiesIn,
  quoted,
  scoreIn,
  sectionIn,
  shareIn,
  single,
  typesIn,
  without,
  wordsOf,
} from "./cues.ts";
import type { Reading } from "./reading.ts";

type Args = Call["args"];

/** Words that ask for an item or give it a value, and say nothing of what it is about. */
const ASKING = new Set(
  "log raise add new create record note this that it a an the please pls risk issue question priority by due for to give".split(
    " ",
  ),
);

export function groundCreate(reading: Reading, args: Args, alone: boolean): Args {
  const { text } = reading;
  const title = titleOf(reading, String(args.title ?? ""), alone);
  const rest = without(text, title);
  const asks = args.type === "question" && /\?|\b(?:ask|whether|if)\b/i.test(text);
  const hedged = typesIn(text).length === 0 && /\b(?:may|might|could)\b/i.test(text) && !asks;
  const type = (alone && single(typesIn(rest))) || (hedged ? "risk" : args.type);
  const fields = groundFields(reading, args, rest, alone);
  return {
    type,
    title: title || undefined,
    ...fields,
    // Whoever a question is for answers it; the asker still owns it.
    ...(type === "question" && !fields.assignee && { owner: undefined, assignee: fields.owner }),
    ...(type !== "risk" && { likelihood: undefined, impact: undefined }),
  };
}

/** The model's title without the fields that trail it. If it says nothing, the first clause that does. */
function titleOf(reading: Reading, proposed: string, alone: boolean): string {
  const hasSubject = (clause: string) => subjectOf(reading, clause) !== "";
  const clauses = proposed.split(/(?=[,?] )/);
  const title = clauses.slice(0, clauses.findLastIndex(hasSubject) + 1).join("");
  if (shareIn(reading.text, subjectOf(reading, title)) > 0) return title;
  const [, ...afterOpening] = reading.text.split(/[,:\n]\s*/);
  return (alone && afterOpening.find(hasSubject)) || "";
}

function subjectOf({ names }: Reading, clause: string): string {
  const values = [personIn(clause, names), dayIn(clause), ...prioritiesIn(clause)].join(" ");
  const words = wordsOf(without(clause, values));
  return words.filter((word) => !ASKING.has(word) && !scoreIn(word)).join(" ");
}

export function groundUpdate(reading: Reading, args: Args, alone: boolean): Args {
  const { text } = reading;
  const ref = groundRef(reading, args);
  const words = {
    title: /title|rename|call it/i.test(text) ? quoted(text, args.title) : undefined,
    ...groundRemarks(text, ref, args),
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

/** Words after a question's ref answer it. Any other item's response needs a word that calls for one. */
function groundRemarks(text: string, ref: string, args: Args) {
  const [response, note] = [quoted(text, args.response), quoted(text, args.note)];
  if (ref.startsWith("Q-")) {
    const noted = /\b(?:note|comment|fyi|update)/i.test(text);
    return noted || response ? { response, note } : { response: note };
  }
  const responds =
    /\b(?:mitigat|resol|fix|plan|respon)/i.test(text) || hasStatusCue(text, String(args.status));
  if (responds) return { response, note };
  const saysMore = args.status !== undefined || prioritiesIn(text).length > 0;
  return { note: note ?? (saysMore ? undefined : response) };
}

/** `rest` is the message without its free text. With several calls, it can't be told whose a value is. */
function groundFields({ text, names, sections }: Reading, args: Args, rest: string, alone: boolean) {
  const may = (name: string) => alone || /\bboth\b/.test(rest) || args[name] !== undefined;
  const role = args.assignee !== undefined && args.owner === undefined ? "assignee" : "owner";
  const priorities = prioritiesIn(rest);
  const deadline = /\b(?:by|due|until|to|before)\b/.test(rest);
  const dated = args.due !== undefined || (alone && deadline);
  const scale = (name: string, cue: RegExp) => (cue.test(text) ? quoted(rest, args[name]) : undefined);
  return {
    priority:
      priorities.find((one) => one === args.priority) ?? (may("priority") ? single(priorities) : undefined),
    owner: groundPerson(rest, names, args.owner, role === "owner" && may("owner")),
    assignee: groundPerson(rest, names, args.assignee, role === "assignee"),
    due: dated ? (dayIn(rest) ?? (deadline ? quoted(rest, args.due) : undefined)) : undefined,
    section: may("section") ? sectionIn(rest, sections) : undefined,
    visibility: may("visibility") ? visibilityIn(rest) : undefined,
    likelihood: scale("likelihood", /likelihood|probability/i),
    impact: scale("impact", /impact/i),
    ...(may("impact") && scoreIn(text)),
  };
}

function groundPerson(rest: string, names: string[], value: unknown, fills: boolean): string | undefined {
  const typed = fold(quoted(rest, value) ?? "");
  const named = personIn(rest, names);
  // The rest of the message may say which of two namesakes is meant.
  if (typed && named?.startsWith(typed)) return named;
  // A stranger's name is kept, and so refused by name, only where it reads as a person.
  const introduced =
    ["to", "for", "ask", "owner", "assign"].some((word) => rest.includes(`${word} ${typed}`)) ||
    (typed !== "who" && ["can", "will", "to"].some((word) => rest.includes(`${typed} ${word}`)));
  if (typed && (introduced || personIn(typed, names))) return typed;
  return fills ? named : undefined;
}

export function groundRef({ targets }: Reading, { ref }: Args): string {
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
