import { useEffect, useMemo, useState } from 'react';
import type { CaseTrace } from '@/lib/engine/trace';
import { snapshotJob } from '@/lib/share/snapshot-job';
import { AllEventsGrid } from '../../_trace/all-events-grid';
import { describeStep } from '../../_trace/describe-step';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { withSteps } from '../store/session';
import { cellsOf } from './cells';
import { TraceView } from './trace-view';
import { RESULT_ID } from './verdict-strip';

export default function AllEvents() {
  const { store } = usePlaygroundContext();
  const trace = usePlayground(({ run }) => run?.trace);
  const [traces, setTraces] = useState<CaseTrace[]>([]);
  // The work as of the last run, so that the grid waits for a pause in the typing as the trace does.
  const work = useMemo(() => store.getState().work, [store, trace]);
  const cells = useMemo(() => cellsOf(work), [work]);
  // Code that does not load would fail every cell in the same way.
  const broken = trace?.error?.kind === 'load';

  useEffect(() => {
    if (!trace || broken) return;
    let wanted = true;
    setTraces([]);
    void (async () => {
      for (const { step } of cells) {
        const result = await store.getState().runJob(snapshotJob(withSteps(work.snapshot, [step], 0)));
        if (!wanted) return;
        setTraces((earlier) => [...earlier, result]);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [store, trace, broken, work, cells]);

  function handleOpen(index: number) {
    const step = cells[index]?.step;
    if (!step) return;
    const { permissionMode } = work.snapshot;
    store.getState().showPreview({ label: describeStep(step), session: { step }, permissionMode });
    store.setState({ view: 'trace', panel: 'event' });
    // The cell leaves the page, and the focus must not go with it.
    document.getElementById(RESULT_ID)?.focus();
  }

  if (broken) return <TraceView />;
  const results = cells.map(({ label, group }, index) => ({ label, group, trace: traces[index] }));
  return <AllEventsGrid cells={results} onOpen={handleOpen} />;
}
