/** One line of `qri doctor`. */
export interface Check {
  name: string;
  ok: boolean;
  /** Passed, but the operator should read it. */
  warning?: boolean;
  detail: string;
  fix?: string;
}
