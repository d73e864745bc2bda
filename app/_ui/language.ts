// The language in which the visitor wants the SDK's examples and starters.
import { useSyncExternalStore } from 'react';

export type Language = 'typescript' | 'python';

const KEY = 'hooklab:language';
const listeners = new Set<() => void>();
/** Without storage the choice lasts until the page is left. */
let unsaved: Language | undefined;

export function chosenLanguage(): Language {
  try {
    return unsaved ?? (localStorage.getItem(KEY) === 'python' ? 'python' : 'typescript');
  } catch {
    return 'typescript';
  }
}

export function chooseLanguage(language: Language): void {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    unsaved = language;
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, chosenLanguage, () => 'typescript');
}
