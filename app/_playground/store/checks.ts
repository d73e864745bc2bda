import type { Runner } from '@/lib/engine/host';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import type { CaseResult, Scenario } from '@/lib/scenario/types';

/** Stops early, with no results, once they are no longer wanted. */
export async function runTests(
  scenario: Scenario,
  run: Runner['run'],
  isWanted: () => boolean,
): Promise<CaseResult[] | undefined> {
  const results: CaseResult[] = [];
  for (const planned of planCases(scenario)) {
    if (!isWanted()) return undefined;
    results.push(checkCase(planned, await run(planned.job), { strict: false }));
  }
  return results;
}
