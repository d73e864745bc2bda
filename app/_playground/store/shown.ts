import { caseSetup } from '@/lib/scenario/jobs';
import type { Snapshot } from '@/lib/share/types';
import { withoutUndefined, withTextFiles } from './files';
import type { Session } from './session';
import type { PlaygroundState, Run } from './state';

type Showing = Pick<PlaygroundState, 'work' | 'preview'>;

export function shownSession({ work, preview }: Showing): Session {
  return preview?.session ?? work.snapshot;
}

/** What the result is a run of: the work, or the work's files with the steps and set-up of a preview. */
export function shownSnapshot({ work: { snapshot }, preview }: Showing): Snapshot {
  if (!preview) return snapshot;
  const { session, permissionMode, setup } = preview;
  const { scenario, activeFile } = snapshot;
  // The other tests would mean something else under this one's set-up.
  const shown = setup ? { ...scenario, ...caseSetup(scenario, setup), cases: [] } : scenario;
  return withTextFiles(withoutUndefined({ scenario: shown, ...session, permissionMode, activeFile }));
}

/** Absent until the run has caught up with the last change. */
export function currentRun({ run, outdated }: PlaygroundState): Run | undefined {
  return outdated ? undefined : run;
}
