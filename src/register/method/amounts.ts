// Numbers and money, as people type and read them.
import { Refusal } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import type { Scale } from "./scale.ts";

const MULTIPLES: Record<string, number> = {
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  million: 1e6,
  bn: 1e9,
  billion: 1e9,
};
/** A comma or space only ever separates thousands, so "1,5" is refused and not taken for 15. */
const NUMBER = /^(-?(?:\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.\d+)?|-?\.\d+) ?(k|thousand|m|million|bn|billion)?$/i;
const CURRENCY_MARK = /^(?:[a-z]{0,2}\p{Sc}|[a-z]{3}) ?|(?: ?\p{Sc}| ?[a-z]{3}(?<![a-z]{4}))$/iu;
/** Below this, a double holds every cent exactly. */
const LARGEST = 1e13;

/** "120.000", "1.200.000,50" or "1 200,50". */
const DOTTED = /^(\D*[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:\s\d{3})+(?=,\d\d?\b)))(?:,(\d\d?))?(\s?\p{Sc})?$/u;

/** Money has at most two decimals, so a dot before three digits can only separate thousands. */
export function parseAmount(typed: string): number | undefined {
  const [, whole, cents = "0"] = DOTTED.exec(typed.trim()) ?? [];
  return parseNumber(whole ? `${whole.replaceAll(".", "")}.${cents}` : typed);
}

/** "12000", "12,000.50", "£12k" or "1.2m". Undefined for anything else. */
export function parseNumber(typed: string): number | undefined {
  const [, digits, multiple = ""] =
    NUMBER.exec(
      typed
        .normalize("NFKC")
        .replace(/^\s*\p{Sc}|\p{Sc}\s*$/u, "")
        .trim(),
    ) ?? [];
  const value = Number(digits?.replace(/[, ]/g, "")) * (MULTIPLES[multiple.toLowerCase()] ?? 1);
  return Math.abs(value) < LARGEST ? Number(value.toPrecision(15)) : undefined;
}

/** Nobody writes the zeros of "120.000" or "1.500" as decimals without a reason, so that is asked about. */
export function readNumber(typed: string): number {
  const [value, grouped] = [parseNumber(typed), parseAmount(typed)];
  if (value === undefined || value === grouped || !typed.endsWith("0"))
    return value ?? grouped ?? unreadable(typed);
  throw new Refusal(`Is "${typed}" ${showNumber(grouped ?? value)} or ${showNumber(value)}?`, {
    value: typed,
    remedy: `Write it as ${grouped} or as ${value}.`,
  });
}

function unreadable(typed: string): never {
  const remedy = "Write it as 12000, 12,000.50 or 12k.";
  throw new Refusal(`I can't read "${clip(typed, 40, "…")}" as a number.`, { value: typed, remedy });
}

/** An amount, with or without the currency's sign or code. Another currency is refused, never converted. */
export function readMoney(typed: string, currency: string | null): number {
  const [mark = ""] = CURRENCY_MARK.exec(typed.trim()) ?? [];
  const digits = typed.replace(mark, "");
  const amount = parseAmount(digits) ?? unreadable(digits);
  if (amount < 0) throw new Refusal("A cost cannot be below zero.", { value: typed });
  if (mark && currency && !marksOf(currency).includes(mark.trim().toUpperCase())) {
    const reason = `This project counts money in ${currency}, and "${clip(typed, 40, "…")}" is not.`;
    throw new Refusal(reason, { value: typed, remedy: `Give the amount in ${currency}.` });
  }
  return Math.round(amount * 100) / 100;
}

/** "10k / 20k / 50k", "10-20-50k", "10k to 50k, likely 20k" or "low 10k, likely 20k, high 50k". Undefined for one amount. */
export function splitEstimate(typed: string): { low: string; likely?: string; high: string } | undefined {
  const parts = typed
    .replace(/\b(?:between|from|low|high|best|worst|case|most|min|max)\b:?|\blikely(?= ?[,/;])|[()]/gi, " ")
    .split(
      /\s*(?:[/;–]|(?<=\S ?)-|,(?!\d{3}\b|\d\d?\s*\D{0,3}$)|\b(?:to|and)\b|(?=\b(?:likely|probably)\b))\s*/i,
    )
    .map((part) => part.trim())
    .filter(Boolean);
  if (parts.length < 2 || parts.length > 3) return undefined;
  // "10-20-50k" and "10 to 50k, likely 20" say "k" once.
  const [, multiple = ""] = [...typed.matchAll(/\d ?(k|m|bn)\b/gi)].at(-1) ?? [];
  const amounts = parts.map((part) =>
    part.replace(/^(?:likely|probably):? ?/i, "").replace(/^\D?\d{1,3}$/, `$&${multiple}`),
  );
  const [low = "", second = "", third] = amounts;
  if (!third) return { low, high: second };
  return /^[lp]/i.test(parts[2] ?? "")
    ? { low, likely: third, high: second }
    : { low, likely: second, high: third };
}

function marksOf(currency: string): string[] {
  const signs = (["symbol", "narrowSymbol"] as const).flatMap((currencyDisplay) =>
    new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay })
      .formatToParts(0)
      .filter(({ type }) => type === "currency"),
  );
  return [currency, ...signs.map(({ value }) => value.toUpperCase())];
}

export function showNumber(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 10 });
}

/** "£12,000", or "12,000" in a project that has named no currency. */
export function showMoney(amount: number, currency: string | null): string {
  const decimals = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString("en", {
    ...(currency && { style: "currency", currency }),
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/** The cost times the chance that the likelihood stands for. Null without both. */
export function exposureOf(
  cost: number | null,
  likelihood: number | null,
  { percents }: Scale,
): number | null {
  const percent = likelihood === null ? undefined : percents[likelihood - 1];
  return cost === null || percent === undefined ? null : Math.round(cost * percent) / 100;
}
