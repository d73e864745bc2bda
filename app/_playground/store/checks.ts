import { absolutePath } from '@/lib/config/paths';
import type { ProjectFiles } from '@/lib/config/types';
import { diagnose } from '@/lib/diagnose';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { Runner } from '@/lib/engine/host';
import type { CaseTrace } from '@/lib/engine/trace';
import { UNSEEN_PROJECT } from '@/lib/hosts/browser/messages';
import { memoryFiles } from '@/lib/hosts/shared/memory-files';
import { isInside } from '@/lib/hosts/shared/project-layout';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import type { CaseResult, Scenario } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';
import { filesOf } from './files';

/** A script that was not read, or may lie in a folder that was not, must not be called missing. */
function withUnread(files: ProjectFiles, unread: string[]): ProjectFiles {
  const paths = new Set(unread.map((name) => absolutePath(name, files)));
  const folders = unread.filter((name) => name.endsWith('/')).map((name) => absolutePath(name, files));
  const isUnread = (path: string) =>
    !files.kind(path) && (paths.has(path) || folders.some((folder) => isInside(folder, path)));
  return {
    ...files,
    kind: (path) => (isUnread(path) ? 'file' : files.kind(path)),
    isExecutable: (path) => isUnread(path) || (files.isExecutable?.(path) ?? false),
  };
}

export function diagnoseRun(snapshot: Snapshot, trace: CaseTrace, unread: string[] = []): Diagnosis[] {
  if (!trace.config) return [];
  const files = memoryFiles(filesOf(snapshot), trace.folders, snapshot.scenario.executable);
  const known = unread.filter((name) => name !== UNSEEN_PROJECT);
  return diagnose(trace, withUnread(files, known), { silence: snapshot.scenario.silence });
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
