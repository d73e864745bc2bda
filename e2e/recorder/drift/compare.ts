import type { Runner } from '@/lib/engine/host';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import type { CaseResult, Scenario } from '@/lib/scenario/types';
import { isFalseBlock } from '../../conformance/recordings';

export interface Comparison extends CaseResult {
  falseBlock: boolean;
}

/** Runs recorded cases in Hooklab. */
export function compare(scenario: Scenario, runner: Runner): Promise<Comparison[]> {
  return Promise.all(
    planCases(scenario).map(async (planned) => {
      const result = checkCase(planned, await runner.run(planned.job));
      return { ...result, falseBlock: isFalseBlock(planned, result.trace) };
    }),
  );
}

export function describeDisagreement({ name, mismatches, falseBlock }: Comparison): string {
  const lines = mismatches.map(
    ({ step, key, expected, actual }) => `step ${step + 1}, ${key}: runtime ${expected}, Hooklab ${actual}`,
  );
  return [`${falseBlock ? 'FALSE BLOCK' : 'differs'}: ${name}`, ...lines].join('\n    ');
}

export function summarise(comparisons: Comparison[]): string {
  const agreeing = comparisons.filter(({ status }) => status === 'passed').length;
  const percent = ((100 * agreeing) / comparisons.length).toFixed(1);
  const falseBlocks = comparisons.filter(({ falseBlock }) => falseBlock).length;
  return `${agreeing} of ${comparisons.length} agree (${percent}%); ${falseBlocks} called blocked where the runtime went ahead`;
}
