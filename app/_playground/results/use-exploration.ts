import { useEffect, useState } from 'react';
import type { Runner } from '@/lib/engine/host';
import type { Injection, Job } from '@/lib/engine/job';
import { type CaseTrace, failedTrace } from '@/lib/engine/trace';
import { snapshotJob } from '@/lib/share/snapshot-job';
import { errorMessage } from '../error-message';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { selectedIndex } from '../store/session';
import type { PlaygroundStore } from '../store/state';
import { withInjections } from '../store/steps';

type Explore<Report> = (job: Job, trace: CaseTrace, runner: Runner) => Promise<Report[]>;

/** With neither, the search is still going on. */
interface Exploration<Report> {
  reports?: Report[];
  error?: string;
}

/** Reports on the selected step of the latest run. */
export function useExploration<Report extends { step: number }>(explore: Explore<Report>): Exploration<Report> {
  const { store } = usePlaygroundContext();
  const run = usePlayground((state) => state.run);
  const [found, setFound] = useState<Exploration<Report> & { trace: CaseTrace }>();
  const trace = run?.trace;

  // One search serves every step of a session, so selecting another does not start it again.
  useEffect(() => {
    const snapshot = store.getState().run?.snapshot;
    if (!snapshot || !trace || trace.error) return;
    let wanted = true;
    let queue: Promise<unknown> = Promise.resolve();
    const cancelled = failedTrace({ kind: 'cancelled', message: 'No longer wanted.' }, trace.folders);
    const runner: Runner = {
      // One at a time, so that the run after an edit waits for one job at most.
      run(job) {
        const next = queue.then(() => (wanted ? store.getState().runJob(job) : cancelled));
        queue = next;
        return next;
      },
      dispose: async () => {},
    };
    const finish = (result: Exploration<Report>) => wanted && setFound({ ...result, trace });
    explore(snapshotJob(snapshot), trace, runner).then(
      (reports) => finish({ reports }),
      (error) => finish({ error: errorMessage(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [store, trace, explore]);

  if (!run) return {};
  if (found?.trace !== run.trace) return {};
  return { error: found.error, reports: found.reports?.filter(({ step }) => step === selectedIndex(run.snapshot)) };
}

export function replay(store: PlaygroundStore, inject: Injection[]): void {
  const { editShown, run } = store.getState();
  editShown((session) => withInjections(session, inject, run?.trace));
  store.setState({ view: 'trace' });
}
