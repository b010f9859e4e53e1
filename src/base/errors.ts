/** Why something was refused. Programs branch on these, and never on the wording. */
export type RefusalCode =
  /** Input that cannot be used, with no more particular code. */
  | "invalid"
  /** Words with several meanings: ask, and try again with one of `choices`. */
  | "ambiguous"
  /** No such item, or one that is hidden from this audience: the two are never told apart. */
  | "unknown-ref"
  /** The request names no item, and none is in view. */
  | "no-item"
  /** A title, note or answer is missing. `value` is the start of a message that would give it. */
  | "no-words"
  /** The item is already as the request would make it. */
  | "no-change"
  | "unknown-person"
  | "unknown-section"
  /** The asker has no role here, or no project is settled. */
  | "no-access"
  /** The asker's role does not allow it. */
  | "forbidden"
  /** Something internal was asked for where outsiders read. It can continue in a direct message. */
  | "confidential"
  /** A scored item's priority was set directly. `value` is its ref. */
  | "needs-rescore"
  /** Words about sharing did not plainly ask for it. `value` has the refs that a button may offer to share. */
  | "not-shared"
  /** The project is archived, and so read-only. */
  | "archived"
  /** These five are for programs: a token that is missing or dead, a bad address, and a limit of size or rate. */
  | "no-token"
  | "not-found"
  | "wrong-method"
  | "too-large"
  | "too-many"
  /** What the asker saw has changed since. */
  | "stale";

export interface RefusalDetails {
  code?: RefusalCode;
  /** The field at fault, so that a form can show the message beside it. */
  field?: string;
  /** The words at fault, as they were given. */
  value?: string;
  /** What to do about it, as a sentence. A surface that has a better way, such as buttons, leaves it out. */
  remedy?: string;
  /** For "ambiguous": each meaning, and the alias that settles it. */
  choices?: { label: string; alias: Record<string, string> }[];
}

/** Bad input, or a request that is not allowed. `message` is the reason and then the remedy, for the asker. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
  readonly reason: string;
  readonly code: RefusalCode;
  readonly field: string | undefined;
  readonly value: string | undefined;
  readonly remedy: string | undefined;
  readonly choices: NonNullable<RefusalDetails["choices"]>;

  /** A bare string names the field at fault. */
  constructor(reason: string, about: string | RefusalDetails = {}) {
    const details = typeof about === "string" ? { field: about } : about;
    super(details.remedy ? `${reason} ${details.remedy}` : reason);
    this.reason = reason;
    this.code = details.code ?? "invalid";
    this.field = details.field;
    this.value = details.value;
    this.remedy = details.remedy;
    this.choices = details.choices ?? [];
  }
}

/** Whether an error is a refusal with one of these codes. */
export function isRefusal<Code extends RefusalCode>(
  error: unknown,
  ...codes: [Code, ...Code[]]
): error is Refusal & { code: Code } {
  return error instanceof Refusal && codes.some((code) => code === error.code);
}

/** For `catch`: a refusal gives nothing, and any other error is thrown on. */
export function ifRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

/** A failure of Slack, Teams or a model service. The message never holds anyone's text or a secret. */
export class ServiceError extends Error {
  override readonly name = "ServiceError";
  /** True when trying again cannot help: spent credit, a removed bot, a refused payload. */
  readonly final: boolean;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, advice: { final: boolean; retryAfterMs?: number }) {
    super(message);
    this.final = advice.final;
    this.retryAfterMs = advice.retryAfterMs;
  }
}

/** How long an HTTP answer asks us to wait. A 429 that names no time still asks for a pause. */
export function retryAfterMs(status: number, seconds: number): number | undefined {
  if (seconds > 0) return seconds * 1000;
  return status === 429 ? 2000 : undefined;
}

/** The platform refuses the bot's posts in a channel that it is still in. */
export class PostingBlocked extends ServiceError {
  constructor(message: string) {
    super(message, { final: true });
  }
}

/** Names an error for logs and `qri doctor`. Other libraries' messages can quote data, so they are left out. */
export function describeError(error: unknown): string {
  if (error instanceof ServiceError) return error.message;
  if (!(error instanceof Error)) return "unknown error";
  return "code" in error ? `${error.name} ${String(error.code)}` : error.name;
}
