import { isDeepStrictEqual } from 'node:util';
import type { Expectation } from '@/lib/scenario/types';

/** A key left out of an earlier recording is one that the recorder cannot see truly in that case. */
const SOMETIMES_UNSEEN = ['hooks', 'asked'];

export function keepSeenKeys(earlier: Expectation | undefined, fresh: Expectation): Expectation {
  const unseen = SOMETIMES_UNSEEN.filter((key) => earlier && !(key in earlier));
  return Object.fromEntries(Object.entries(fresh).filter(([key]) => !unseen.includes(key)));
}

/** A line for each key that differs. */
export function changesBetween(earlier: Expectation, fresh: Expectation): string[] {
  const keys = Object.keys({ ...earlier, ...fresh }) as (keyof Expectation)[];
  const show = (value: unknown) => JSON.stringify(value) ?? 'nothing';
  return keys
    .filter((key) => !isDeepStrictEqual(earlier[key], fresh[key]))
    .map((key) => `${key}: ${show(earlier[key])} -> ${show(fresh[key])}`);
}
