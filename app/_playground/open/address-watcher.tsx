import { useSearchParams } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { errorMessage } from '../error-message';
import { usePlaygroundContext } from '../store/context';
import type { PlaygroundStore } from '../store/state';
import { showFound } from './found';

const addressOf = ({ search, hash }: URL | Location) => search + hash;

async function follow(store: PlaygroundStore, address: string, isLatest: () => boolean) {
  const { openDraft, notify } = store.getState();
  if (address === '') return openDraft();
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

/** Opens what the address names, and clears the address once the page shows something else. */
export function AddressWatcher() {
  const { store } = usePlaygroundContext();
  const query = useSearchParams();
  const followed = useRef<string>(undefined);

  // A link within the site changes the query without any event.
  useEffect(() => {
    function visit(address: string) {
      if (followed.current === address) return;
      followed.current = address;
      void follow(store, address, () => followed.current === address);
    }
    // The router repeats a clearing of the address a moment later, so `location` may have lost the new fragment.
    const onHashChange = ({ newURL }: HashChangeEvent) => visit(addressOf(new URL(newURL)));
    visit(addressOf(location));
    window.addEventListener('hashchange', onHashChange);
    return () => window.removeEventListener('hashchange', onHashChange);
  }, [store, query]);

  useEffect(() => {
    // Otherwise a reload would show the link again, and not the draft that grew out of it.
    const unsubscribe = store.subscribe((state, before) => {
      const movedOn = state.generation !== before.generation || state.draftId !== before.draftId;
      if (!movedOn || state.address !== '' || !followed.current) return;
      if (addressOf(location) === followed.current) history.replaceState(null, '', location.pathname);
      followed.current = '';
    });
    return () => {
      unsubscribe();
      followed.current = undefined;
    };
  }, [store]);

  return null;
}
