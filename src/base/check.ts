/** One line of `qri doctor`. */
export interface Check {
  name: string;
  ok: boolean;
  detail: string;
  fix?: string;
}
