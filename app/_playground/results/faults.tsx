import { findFaults } from '@/lib/scenario/explore/faults';
import { FaultsView } from '../../_trace/faults-view';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { TraceView } from './trace-view';
import { replay, useExploration } from './use-exploration';

export default function Faults() {
  const { store } = usePlaygroundContext();
  const failed = usePlayground((state) => state.run?.trace.error !== undefined);
  const search = useExploration(findFaults);
  if (failed) return <TraceView />;
  return <FaultsView {...search} onReplay={(inject) => replay(store, inject)} onReveal={store.getState().reveal} />;
}
