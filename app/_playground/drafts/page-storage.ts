import { DRAFT_PREFIX } from './drafts';
import { type BrowserStorage, safeStorage } from './storage';

/** One for the whole page, so that a draft held in memory outlasts a visit to another route. */
export const PAGE_STORAGE: BrowserStorage = {
  shared: safeStorage(() => window.localStorage),
  tab: safeStorage(() => window.sessionStorage),
};

export function warnOfUnsavedDrafts(event: BeforeUnloadEvent): void {
  if (PAGE_STORAGE.shared.refusedKeys().some((key) => key.startsWith(DRAFT_PREFIX))) event.preventDefault();
}
