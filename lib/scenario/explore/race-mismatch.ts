import type { Mismatch } from '../types';
import type { RaceReport } from './types';

/** A race fails its case. */
export function raceMismatch({ step, event, hooks, conflict, coverage, tried }: RaceReport): Mismatch | undefined {
  if (!conflict) return undefined;
  const { differs } = conflict;
  const orders = coverage === 'all' ? `all ${tried} orders` : `a seeded sample of ${tried} orders`;
  return {
    step,
    key: 'races',
    expected: 'the same result in every order',
    actual: `${differs.join(', ')} ${differs.length > 1 ? 'differ' : 'differs'} (${orders} tried)`,
    why: `The ${event} hooks ${hooks.join(', ')} run in parallel, and which of them finishes first matters.`,
  };
}
