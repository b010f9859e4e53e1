/** `Object.keys` for a table whose keys are all known. */
export function keysOf<T extends object>(table: T): (keyof T & string)[] {
  return Object.keys(table).filter((key): key is keyof T & string => key in table);
}

/** A table with the same keys and new values. */
export function mapValues<K extends string, V, R>(
  table: Record<K, V>,
  map: (value: V, key: K) => R,
): Record<K, R> {
  // TypeScript cannot see that `fromEntries` gets every key back.
  return Object.fromEntries(keysOf(table).map((key) => [key, map(table[key], key)])) as Record<K, R>;
}

export function inBatches<T>(values: readonly T[], size: number): T[][] {
  const count = Math.ceil(values.length / size);
  return Array.from({ length: count }, (_, index) => values.slice(index * size, (index + 1) * size));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(values: readonly T[], keyOf: (value: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const group = groups.get(keyOf(value));
    if (group) group.push(value);
    else groups.set(keyOf(value), [value]);
  }
  return groups;
}
