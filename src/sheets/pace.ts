import { setImmediate } from "node:timers/promises";
import { inBatches } from "../base/records.ts";

const ROWS_AT_A_TIME = 500;

/** `map`, but other people's requests get their turn in between. */
export async function mapPaced<T, R>(values: readonly T[], map: (value: T) => R): Promise<R[]> {
  const results: R[] = [];
  for (const batch of inBatches(values, ROWS_AT_A_TIME)) {
    results.push(...batch.map((value) => map(value)));
    await setImmediate();
  }
  return results;
}
