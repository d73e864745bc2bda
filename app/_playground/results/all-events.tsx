import { useEffect, useState } from 'react';
import type { Step } from '@/lib/engine/job';
import type { CaseTrace } from '@/lib/engine/trace';
import { EVENT_DOCS } from '@/lib/protocol/event-docs';
import { HOOK_EVENTS } from '@/lib/protocol/names';
import { snapshotJob } from '@/lib/share/snapshot-job';
import { AllEventsGrid } from '../../_trace/all-events-grid';
import { firstStep, stepChoices } from '../panels/step-choices';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { TraceView } from './trace-view';

const CELLS: { label: string; group: string; step: Step }[] = [
  ...HOOK_EVENTS.map((event) => ({ label: event, group: EVENT_DOCS[event].group, step: firstStep(event) })),
  ...stepChoices('tool')
    .filter(({ dangerous, step }) => dangerous && !step.agent)
    .map(({ label, step }) => ({ label, group: 'Dangerous tool calls', step })),
];

export default function AllEvents() {
  const { store } = usePlaygroundContext();
  const run = usePlayground((state) => state.run);
  const [traces, setTraces] = useState<CaseTrace[]>([]);
  // Code that does not load would fail every cell in the same way.
  const broken = run?.trace.error?.kind === 'load';

  useEffect(() => {
    if (!run || broken) return;
    let wanted = true;
    setTraces([]);
    void (async () => {
      for (const { step } of CELLS) {
        const trace = await store.getState().runJob(snapshotJob({ ...run.snapshot, step, before: undefined }));
        if (!wanted) return;
        setTraces((earlier) => [...earlier, trace]);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [store, run, broken]);

  function handleOpen(index: number) {
    const step = CELLS[index]?.step;
    if (step) store.getState().edit((snapshot) => ({ ...snapshot, step, before: undefined }));
    store.setState({ view: 'trace', panel: 'event' });
  }

  if (broken) return <TraceView />;
  const cells = CELLS.map(({ label, group }, index) => ({ label, group, trace: traces[index] }));
  return <AllEventsGrid cells={cells} onOpen={handleOpen} />;
}
