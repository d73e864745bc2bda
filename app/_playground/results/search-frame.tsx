import type { ReactNode } from 'react';
import { searchObstacle } from '@/lib/scenario/explore/obstacle';
import { Caveats } from '../../_trace/caveats';
import { Banner, Stack, TextButton } from '../../_trace/parts';
import { Prose } from '../../_trace/prose';
import { usePlayground } from '../store/context';
import { selectedIndex } from '../store/session';
import { withoutAnyInjection } from '../store/steps';
import { TraceView } from './trace-view';

/** Shows a search only where it can tell something, and with the doubts about the run that it starts from. */
export function SearchFrame({ status, children }: { status: 'Races' | 'Faults'; children: ReactNode }) {
  const run = usePlayground((state) => state.run);
  const editShown = usePlayground((state) => state.editShown);
  if (!run) return children;
  if (run.trace.error) return <TraceView />;
  const index = selectedIndex(run.snapshot);
  const step = run.trace.steps[index];
  const obstacle = searchObstacle(run.trace, index);
  return (
    <Stack>
      {obstacle ? (
        <Banner status={status} tone="warn" headline={<Prose text={`Cannot tell: ${obstacle.why}`} />}>
          {obstacle.isInjected && (
            <p>
              <TextButton onClick={() => editShown(withoutAnyInjection)}>Back to the real run</TextButton>
            </p>
          )}
        </Banner>
      ) : (
        children
      )}
      {step && !obstacle && <Caveats step={step} />}
    </Stack>
  );
}
