import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { BASE_PATH } from '../../_ui/base-path';
import { errorMessage } from '../error-message';
import { usePlaygroundContext } from '../store/context';
import type { Opening, PlaygroundStore } from '../store/state';
import { addressOf } from './addresses';
import { showFound } from './found';

async function follow(store: PlaygroundStore, address: string, isLatest: () => boolean, own?: Opening) {
  const { open, openDraft, notify } = store.getState();
  if (address === '') return openDraft();
  if (address === own?.address) return open(own);
  try {
    const { resolveAddress } = await import('./resolve-address');
    const found = await resolveAddress(new URL(address, location.href));
    if (!isLatest()) return;
    if (!found) return await openDraft();
    showFound(store, found, address);
  } catch (error) {
    await openDraft();
    notify({ topic: 'open', tone: 'block', text: errorMessage(error) });
  }
}

/** Opens what the address names, and clears the address once the page shows something else. `own` is what the page brought along. */
export function AddressWatcher({ own }: { own?: Opening }) {
  const { store } = usePlaygroundContext();
  const query = useSearchParams();
  const path = usePathname();
  const followed = useRef<string>(undefined);

  // A link within the site changes the query or the path without any event.
  useEffect(() => {
    function visit(address: string) {
      if (followed.current === address) return;
      followed.current = address;
      void follow(store, address, () => followed.current === address, own);
    }
    // The router repeats a clearing of the address a moment later, so `location` may have lost the new fragment.
    const onHashChange = ({ newURL }: HashChangeEvent) => visit(addressOf(new URL(newURL)));
    visit(addressOf(location));
    window.addEventListener('hashchange', onHashChange);
    return () => window.removeEventListener('hashchange', onHashChange);
  }, [store, own, query, path]);

  useEffect(() => {
    // Otherwise a reload would show the link again, and not the draft that grew out of it.
    const unsubscribe = store.subscribe((state, before) => {
      const movedOn = state.generation !== before.generation || state.draftId !== before.draftId;
      // An example's page has the example's title.
      if (movedOn && own) document.title = state.address === own.address ? `${own.title} · Hooklab` : 'Hooklab';
      if (!movedOn || state.address !== '' || !followed.current) return;
      if (addressOf(location) === followed.current) history.replaceState(null, '', `${BASE_PATH}/`);
      followed.current = '';
    });
    return () => {
      unsubscribe();
      followed.current = undefined;
    };
  }, [store, own]);

  return null;
}
