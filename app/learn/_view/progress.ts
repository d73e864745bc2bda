import { useSyncExternalStore } from 'react';
import { PAGE_STORAGE } from '@/app/_playground/drafts/page-storage';

/** A key a lesson, so that two tabs cannot overwrite each other's progress. */
const PREFIX = 'hooklab:lesson-done:';
const CHANGE = 'hooklab-progress';

function subscribe(listener: () => void) {
  addEventListener('storage', listener);
  addEventListener(CHANGE, listener);
  return () => {
    removeEventListener('storage', listener);
    removeEventListener(CHANGE, listener);
  };
}

const savedKeys = () => PAGE_STORAGE.shared.keys().filter((key) => key.startsWith(PREFIX));

export function markDone(lessonId: string): void {
  PAGE_STORAGE.shared.set(PREFIX + lessonId, '1');
  dispatchEvent(new Event(CHANGE));
}

export function useProgress(): (lessonId: string) => boolean {
  const keys = useSyncExternalStore(
    subscribe,
    () => savedKeys().join(),
    () => '',
  );
  return (lessonId) => keys.split(',').includes(PREFIX + lessonId);
}
