'use client';

import { lazy, type Ref, Suspense, startTransition, useEffect, useImperativeHandle, useState } from 'react';
import { useStore } from 'zustand';
import type { Job } from '@/lib/engine/job';
import type { CaseTrace } from '@/lib/engine/trace';
import { createBrowserRunner } from '@/lib/hosts/browser/runner';
import type { CaseResult } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';
import { BASE_PATH } from '../_ui/base-path';
import { createCrashGuard } from './drafts/crash-guard';
import { createDrafts } from './drafts/drafts';
import { PAGE_STORAGE, warnOfUnsavedDrafts } from './drafts/page-storage';
import type { ReadDraft } from './drafts/read-draft';
import { FirstPaint } from './first-paint';
import styles from './layout.module.css';
import { AddressWatcher } from './open/address-watcher';
import { PlaygroundContext } from './store/context';
import { createPlaygroundStore } from './store/create-store';
import { FIRST_EXAMPLE } from './store/first-example';
import type { PlaygroundState } from './store/state';
import { titleOf } from './store/work';

const Workbench = lazy(() => import('./workbench'));

export interface PlaygroundHandle {
  /** Opens it as a new draft. The one that was open is kept. */
  load(snapshot: Snapshot): void;
  snapshot(): Snapshot;
  /** Runs another job in the same sandbox. */
  runJob(job: Job): Promise<CaseTrace>;
  /** The drafts that can be read, but for the open one. The latest is first. */
  otherDrafts(): Promise<ReadDraft[]>;
  /** Goes on with that draft. The one that was open is kept. */
  resume(draftId: string): Promise<void>;
}

interface PlaygroundProps {
  /** For a lesson: it ignores the address, has a toolbar of its own, and always runs the tests of `initial`. */
  embedded?: boolean;
  /** What is shown where there is no draft. Read once. */
  initial?: Snapshot;
  /** The address that stands for `initial`, on a page that opens it whatever drafts there are. Read once. */
  initialAddress?: string;
  /** The trace of `initial`, made at build time. Read once. */
  firstTrace?: CaseTrace;
  /** Playgrounds with different keys keep their drafts apart. Read once. */
  draftKey?: string;
  onTests?(results: CaseResult[]): void;
  ref?: Ref<PlaygroundHandle>;
}

function setUp(initial: Snapshot, firstTrace: CaseTrace | undefined, draftKey: string, embedded: boolean) {
  const drafts = createDrafts(draftKey, PAGE_STORAGE);
  const crashGuard = createCrashGuard(PAGE_STORAGE.shared, globalThis.navigator?.locks);
  const createRunner = () => createBrowserRunner({ assetBase: `${BASE_PATH}/generated` });
  const store = createPlaygroundStore({ initial, firstTrace, fixedTests: embedded, drafts, crashGuard, createRunner });
  return { store, drafts, crashGuard, embedded };
}

/** Until there is a verdict, it has the network to itself, unless there is something else to wait for or to tell. */
function wantsWorkbench({ run, work, progress, notices, generation }: PlaygroundState): boolean {
  return Boolean((run && generation > 0) || work.hold || progress) || notices.length > 0 || generation > 1;
}

export function Playground({
  embedded = false,
  initial = FIRST_EXAMPLE,
  initialAddress,
  firstTrace,
  draftKey = 'playground',
  onTests,
  ref,
}: PlaygroundProps) {
  const [context] = useState(() => setUp(initial, firstTrace, draftKey, embedded));
  const { store, crashGuard } = context;
  const [own] = useState(() =>
    initialAddress ? { title: titleOf(initial), snapshot: initial, firstTrace, address: initialAddress } : undefined,
  );
  const [started, setStarted] = useState(false);
  const wanted = useStore(store, wantsWorkbench);
  useEffect(() => {
    // As a transition, it leaves the first paint in place until the workbench's script has arrived.
    if (wanted) startTransition(() => setStarted(true));
  }, [wanted]);

  useImperativeHandle(ref, () => ({
    load(snapshot) {
      store.getState().open({ title: titleOf(snapshot), snapshot });
      store.getState().keep();
    },
    snapshot: () => store.getState().work.snapshot,
    runJob: (job) => store.getState().runJob(job),
    async otherDrafts() {
      const openId = store.getState().draftId ?? context.drafts.current()?.id;
      const others = context.drafts.list().filter(({ id }) => id !== openId);
      return others.length > 0 ? (await import('./drafts/read-draft')).readableDrafts(others) : [];
    },
    async resume(draftId) {
      await store.getState().openDraft(draftId);
      store.getState().keep();
    },
  }));

  useEffect(() => {
    if (embedded) void store.getState().openDraft();
    // It stays on after the playground has gone, as the drafts in memory do.
    window.addEventListener('beforeunload', warnOfUnsavedDrafts);
    window.addEventListener('pagehide', crashGuard.release);
    return () => {
      window.removeEventListener('pagehide', crashGuard.release);
      crashGuard.release();
      store.getState().dispose();
    };
  }, [store, crashGuard, embedded]);

  useEffect(
    () =>
      store.subscribe(({ testResults }, before) => {
        if (testResults && testResults !== before.testResults) onTests?.(testResults);
      }),
    [store, onTests],
  );

  const firstPaint = <FirstPaint draftKey={own ? undefined : draftKey} />;
  return (
    <PlaygroundContext value={context}>
      <div className={styles.playground}>
        <Suspense>{!embedded && <AddressWatcher own={own} />}</Suspense>
        <Suspense fallback={firstPaint}>{started ? <Workbench /> : firstPaint}</Suspense>
      </div>
    </PlaygroundContext>
  );
}
