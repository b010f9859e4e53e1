// A command is declared once, here. Exact forms, plain words, the model and buttons all yield a call of it,
// and chat/turn/router.ts runs the call.

import type { z } from "zod";
import type { Place } from "../../base/place.ts";
import type { Action, ActionButton } from "../../cards/reply.ts";
import type { GistReader } from "../../language/gist/evidence.ts";
import type { Parts } from "../../language/parts.ts";
import type { Role } from "../../register/access/scope.ts";
import type { CommandCall } from "../../register/operations/operations.ts";
import type { Effect } from "../effects.ts";
import { inProject, type ProjectTurn, type Turn } from "../turn.ts";
import type { HelpLine } from "./help.ts";

export const MANAGERS: readonly Role[] = ["manager"];
export const INSIDERS: readonly Role[] = ["manager", "member", "viewer"];
export const WRITERS: readonly Role[] = ["manager", "member", "client"];

type Later<T> = T | Promise<T>;

/** Reads a whole message, trimmed but otherwise as typed. Undefined unless it accounts for every word. */
export type ExactForm<Args> = (text: string, turn: Turn) => Later<Args | undefined>;

/** A plain sentence that was taken for a command. */
export interface Said {
  text: string;
  /** Its tagged roles. It has none until the network has learned them for this command. */
  parts: Parts;
  /** The teammates that it names, and its @mentions, as typed. */
  people: string[];
  /** The items that it names, describes or points at. */
  refs(): Promise<string[]>;
}

export const defineGist = <Args>(reader: GistReader<Args>) => reader;

interface Declared<Args> {
  /** In snake case. It is also the network's kind, and the kind of the command's buttons. */
  name: string;
  /** People, dates and items come as typed, and `run` resolves them. */
  args: z.ZodType<Args>;
  role?: {
    needs: readonly Role[] | "admin";
    /** Ends "As a viewer you can't …". */
    to: string;
    /** Whether these arguments need the role. Showing a setting is often open to all. */
    when?(args: Args): boolean;
    evenIfArchived?: true;
  };
  /** Asked before a call that was read from plain words or made by a model. Undefined asks nothing. */
  confirm?(args: Args, turn: Turn): Later<string | undefined>;
  forms: ExactForm<NoInfer<Args>>[];
  /** For a command whose forms read loose words too: whether this match yields to another's `gist`, or to a plain change. */
  givesWay?(args: Args): boolean;
  /** The arguments in a plain sentence: a list for several calls, and undefined if it is not this command. */
  fromWords?(said: Said, turn: Turn): Later<NoInfer<Args> | NoInfer<Args>[] | undefined>;
  gist?: GistReader<NoInfer<Args>>;
  /** A plain sentence without this is never taken for the command. */
  cue?: RegExp;
  /** The kinds that the network confuses it with. It gets the first try at those, so it must check its own words. */
  mistakenFor?: string[];
  /** Eight or more plain sentences, each with the arguments that it must yield, if there are any. */
  examples: (string | [string, NoInfer<Args>])[];
  /** In place of examples: the reader's own kind that says the same in plain words. */
  shorthandFor?: string;
  help?: HelpLine;
}

/**
 * Where a command is answered. `askedIn` is where it was asked, which differs after a move.
 * - anywhere: in place, with or without a project.
 * - private: by direct message, with or without a project.
 * - project: in place, about the project there.
 * - channel: the same, but it is about the place itself, so it is refused if the readers are unknown.
 * - team: about the project, and by direct message if outsiders read the place.
 */
type Answering<Args> =
  | { where: "anywhere" | "private"; run(turn: Turn, args: Args, askedIn: Place): Promise<Effect[]> }
  | {
      where: "project" | "channel" | "team";
      run(turn: ProjectTurn, args: Args, askedIn: Place): Promise<Effect[]>;
    };

/** A command as the router holds it. Its arguments are parsed with `args` before any step sees them. */
export interface Command<Args = unknown> extends Declared<Args> {
  where: Answering<Args>["where"];
  run(turn: Turn, args: Args, askedIn: Place): Promise<Effect[]>;
  call(args: Args): CommandCall;
  button(label: string, args: Args, options?: ButtonOptions): ActionButton;
}

export function defineCommand<Args>(declared: Declared<Args> & Answering<Args>): Command<Args> {
  const { name } = declared;
  return {
    ...declared,
    run(turn, args, askedIn) {
      const needsNoProject = declared.where === "anywhere" || declared.where === "private";
      return needsNoProject
        ? declared.run(turn, args, askedIn)
        : declared.run(inProject(turn), args, askedIn);
    },
    call: (args) => ({ kind: "command", name, args }),
    button: buttonFor(name),
  };
}

export type ButtonOptions = Pick<ActionButton, "style"> & Pick<Action, "only" | "project">;

/** Makes the buttons of a handler or a command. By name, it also serves for another feature's command. */
export function buttonFor(kind: string) {
  return (label: string, args: unknown, { style, ...action }: ButtonOptions = {}): ActionButton => ({
    label,
    style,
    action: { kind, args, ...action },
  });
}

type Groups = (string | undefined)[];

/** A pattern that must match the whole message, closing punctuation aside. `read` gets its groups. */
export function form(pattern: RegExp): ExactForm<Record<string, never>>;
export function form<const Args>(
  pattern: RegExp,
  read: (groups: Groups, turn: Turn) => Later<Args | undefined>,
): ExactForm<Args>;
export function form(pattern: RegExp, read = (_: Groups, __: Turn): unknown => ({})): ExactForm<unknown> {
  const whole = new RegExp(`^(?:${pattern.source})[.!?]{0,3}$`, "isu");
  return (text, turn) => {
    const match = whole.exec(text);
    return match ? read(match.slice(1), turn) : undefined;
  };
}

/** The exact forms that ask for one of the project's cards: "team", "show me the project team". */
export function showing(nouns: string) {
  return form(new RegExp(`(?:(?:show|list)(?: me)? )?(?:the )?(?:project )?(?:${nouns})`));
}

export interface CommandExample {
  name: string;
  text: string;
  args: unknown;
}

export function examplesOf({ name, examples }: Command): CommandExample[] {
  return examples.map((example) => {
    const [text, args] = typeof example === "string" ? [example, {}] : example;
    return { name, text, args };
  });
}
