// Tabs of the playground without a browser, for the store's tests.
import { expect, vi } from 'vitest';
import type { Job } from '@/lib/engine/job';
import type { CaseTrace } from '@/lib/engine/trace';
import type { Snapshot } from '@/lib/share/types';
import { createCrashGuard } from '../drafts/crash-guard';
import { createDrafts } from '../drafts/drafts';
import { safeStorage } from '../drafts/storage';
import { createPlaygroundStore } from './create-store';
import { filesOf, writeFile } from './files';

export const FOLDERS = { project: '/project', home: '/home' };
export const TRACE: CaseTrace = { version: 1, folders: FOLDERS, loneCallbacks: [], logs: [], steps: [] };

export const snapshotOf = (text: string): Snapshot => ({
  scenario: { version: 1, files: { 'a.ts': text }, cases: [] },
  step: { event: 'Stop' },
});

export function webStorage() {
  const items = new Map<string, string>();
  return {
    items,
    full: false,
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    clear: () => items.clear(),
    setItem(key: string, text: string) {
      if (this.full) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

export const codeOf = ({ project }: Job) => ('files' in project ? project.files['a.ts'] : undefined);

export async function openTab(
  disk: Storage,
  answer: (job: Job) => Promise<CaseTrace> = async () => TRACE,
  locks?: LockManager,
) {
  const session = webStorage();
  const storage = { shared: safeStorage(() => disk), tab: safeStorage(() => session) };
  const drafts = createDrafts('test', storage);
  const crashGuard = createCrashGuard(storage.shared, locks);
  const ran: (string | undefined)[] = [];
  const jobs: Job[] = [];
  const run = (job: Job) => {
    jobs.push(job);
    ran.push(codeOf(job));
    return answer(job);
  };
  const createRunner = () => ({ run, dispose: async () => {} });
  const store = createPlaygroundStore({ initial: snapshotOf('initial'), drafts, crashGuard, createRunner });
  await store.getState().openDraft();
  const patience = { timeout: 20_000, interval: 1 };
  return {
    store,
    state: store.getState,
    drafts,
    crashGuard,
    ran,
    jobs,
    settled: () =>
      vi.waitFor(() => expect(store.getState().testResults && !store.getState().outdated).toBe(true), patience),
    text: () => filesOf(store.getState().work.snapshot)['a.ts'],
    type: (text: string) => store.getState().edit((snapshot) => writeFile(snapshot, 'a.ts', text)),
    hasRun: (text: string) => vi.waitFor(() => expect(ran.at(-1)).toBe(text), patience),
  };
}
