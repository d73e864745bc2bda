/** Web storage that never throws. What the browser refuses to store is held in memory. */
export interface SafeStorage {
  keys(): string[];
  get(key: string): string | undefined;
  /** False where the browser refused. */
  set(key: string, text: string): boolean;
  remove(key: string): void;
  /** The keys whose text will be gone when the page closes. */
  refusedKeys(): string[];
}

export interface BrowserStorage {
  shared: SafeStorage;
  tab: SafeStorage;
}

/** Takes a function because the mere mention of `localStorage` throws where storage is blocked. */
export function safeStorage(reach: () => Storage): SafeStorage {
  const refused = new Map<string, string>();

  function attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(reach());
    } catch {
      return undefined;
    }
  }

  function storedKeys(storage: Storage): string[] {
    return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
  }

  return {
    keys: () => [...new Set([...(attempt(storedKeys) ?? []), ...refused.keys()])],
    get: (key) => refused.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined,
    set(key, text) {
      refused.set(key, text);
      attempt((storage) => {
        storage.setItem(key, text);
        refused.delete(key);
      });
      return !refused.has(key);
    },
    remove(key) {
      refused.delete(key);
      attempt((storage) => storage.removeItem(key));
    },
    refusedKeys: () => [...refused.keys()],
  };
}
