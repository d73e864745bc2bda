import { useCallback } from 'react';
import type { Injection } from '@/lib/engine/job';
import { findRaces } from '@/lib/scenario/explore/races';
import { RacesView } from '../../_trace/races-view';
import { shareUrl } from '../export/share-url';
import { usePlaygroundContext } from '../store/context';
import { shownSnapshot } from '../store/shown';
import { withInjections } from '../store/steps';
import { SearchFrame } from './search-frame';
import { replay, useExploration } from './use-exploration';

export default function Races() {
  const { store } = usePlaygroundContext();
  const search = useExploration(findRaces);
  const linkFor = useCallback(
    (inject: Injection[]) => shareUrl(withInjections(shownSnapshot(store.getState()), inject)),
    [store],
  );
  return (
    <SearchFrame status="Races">
      <RacesView {...search} onReplay={(inject) => replay(store, inject)} linkFor={linkFor} />
    </SearchFrame>
  );
}
