import { isObject } from '../protocol/json';

const LONGEST_SHOWN = 600;

/** Objects match, at every depth, when they hold at least the expected keys. Arrays match whole. */
export function holds(actual: unknown, expected: unknown): boolean {
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || actual.length !== expected.length) return false;
    return expected.every((item, index) => holds(actual[index], item));
  }
  if (!isObject(expected)) return actual === expected;
  return isObject(actual) && Object.entries(expected).every(([key, value]) => holds(actual[key], value));
}

export function isSame(a: unknown, b: unknown): boolean {
  return holds(a, b) && holds(b, a);
}

/**
 * Pairs entries with items one to one, as many as can be, and gives those left over.
 * Taking the first fit is not enough: `guard` must leave `guard-env.sh` to the entry `env`.
 */
export function pairUp<E, I>(entries: E[], items: I[], fits: (entry: E, item: I) => boolean) {
  const entryOfItem = new Map<number, E>();
  const place = (entry: E, tried: Set<number>): boolean =>
    items.some((item, index) => {
      if (tried.has(index) || !fits(entry, item)) return false;
      tried.add(index);
      const holder = entryOfItem.get(index);
      if (holder !== undefined && !place(holder, tried)) return false;
      entryOfItem.set(index, entry);
      return true;
    });
  const missing = entries.filter((entry) => !place(entry, new Set()));
  return { missing, extra: items.filter((_, index) => !entryOfItem.has(index)) };
}

/** A value as one line of a failure. */
export function show(value: unknown): string {
  const json = JSON.stringify(value) ?? 'nothing';
  return json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN)}… (${json.length} characters)` : json;
}
