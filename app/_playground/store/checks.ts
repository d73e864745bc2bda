import { diagnose } from '@/lib/diagnose';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { Runner } from '@/lib/engine/host';
import type { CaseTrace } from '@/lib/engine/trace';
import { memoryFiles } from '@/lib/hosts/shared/memory-files';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import type { CaseResult, Scenario } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';
import { filesOf } from './files';

export function diagnoseRun(snapshot: Snapshot, trace: CaseTrace): Diagnosis[] {
  if (!trace.config) return [];
  return diagnose(trace, memoryFiles(filesOf(snapshot), trace.folders, snapshot.scenario.executable), {
    silence: snapshot.scenario.silence,
  });
}

/** A case with `skip` has no result. Stops early, with no results, once they are no longer wanted. */
export async function runTests(
  scenario: Scenario,
  run: Runner['run'],
  isWanted: () => boolean,
): Promise<CaseResult[] | undefined> {
  const results: CaseResult[] = [];
  for (const planned of planCases(scenario)) {
    if (!isWanted()) return undefined;
    if (planned.skip !== undefined) continue;
    results.push(checkCase(planned, await run(planned.job), { strict: false }));
  }
  return results;
}
