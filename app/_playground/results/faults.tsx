import { findFaults } from '@/lib/scenario/explore/faults';
import { FaultsView } from '../../_trace/faults-view';
import { usePlaygroundContext } from '../store/context';
import { SearchFrame } from './search-frame';
import { replay, useExploration } from './use-exploration';

export default function Faults() {
  const { store } = usePlaygroundContext();
  const search = useExploration(findFaults);
  return (
    <SearchFrame status="Faults">
      <FaultsView {...search} onReplay={(inject) => replay(store, inject)} onReveal={store.getState().reveal} />
    </SearchFrame>
  );
}
