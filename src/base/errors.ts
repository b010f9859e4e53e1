/** Bad input, or a request that is not allowed. The message is for the person who asked. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
  /** The field at fault, so that a form can show the message beside it. */
  readonly field: string | undefined;

  constructor(message: string, field?: string) {
    super(message);
    this.field = field;
  }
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

/** Names an error for logs and `qri doctor`. Other libraries' messages can quote data, so they are left out. */
export function describeError(error: unknown): string {
  if (error instanceof ServiceError) return error.message;
  if (!(error instanceof Error)) return "unknown error";
  return "code" in error ? `${error.name} ${String(error.code)}` : error.name;
}
