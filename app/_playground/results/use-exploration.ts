import { useEffect, useState } from 'react';
import type { Runner } from '@/lib/engine/host';
import type { Injection, Job } from '@/lib/engine/job';
import { type CaseTrace, failedTrace } from '@/lib/engine/trace';
import { snapshotJob } from '@/lib/share/snapshot-job';
import { usePlayground, usePlaygroundContext } from '../store/context';
import type { PlaygroundStore } from '../store/state';
import { withInjections } from '../store/steps';

type Explore<Report> = (job: Job, trace: CaseTrace, runner: Runner) => Promise<Report[]>;

/** Reports on the selected step of the latest run. Undefined while they are being worked out. */
export function useExploration<Report extends { step: number }>(explore: Explore<Report>): Report[] | undefined {
  const { store } = usePlaygroundContext();
  const run = usePlayground((state) => state.run);
  const [found, setFound] = useState<{ run: typeof run; reports: Report[] }>();

  useEffect(() => {
    if (!run || run.trace.error) return;
    let wanted = true;
    let queue: Promise<unknown> = Promise.resolve();
    const cancelled = failedTrace({ kind: 'cancelled', message: 'No longer wanted.' }, run.trace.folders);
    const runner: Runner = {
      // One at a time, so that the run after an edit waits for one job at most.
      run(job) {
        const trace = queue.then(() => (wanted ? store.getState().runJob(job) : cancelled));
        queue = trace;
        return trace;
      },
      dispose: async () => {},
    };
    const step = run.snapshot.before?.length ?? 0;
    void explore(snapshotJob(run.snapshot), run.trace, runner).then((reports) => {
      if (wanted) setFound({ run, reports: reports.filter((report) => report.step === step) });
    });
    return () => {
      wanted = false;
    };
  }, [store, run, explore]);

  return found?.run === run ? found?.reports : undefined;
}

export function replay(store: PlaygroundStore, inject: Injection[]): void {
  store.getState().edit((snapshot) => withInjections(snapshot, inject));
  store.setState({ view: 'trace' });
}
