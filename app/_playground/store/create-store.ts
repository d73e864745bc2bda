import { createStore } from 'zustand/vanilla';
import type { Runner } from '@/lib/engine/host';
import type { Snapshot } from '@/lib/share/types';
import type { CrashGuard } from '../drafts/crash-guard';
import type { Drafts } from '../drafts/drafts';
import { errorMessage } from '../error-message';
import { filesOf, withTextFiles } from './files';
import { createRunLoop } from './run-loop';
import type { Notice, Playground, PlaygroundStore, Work } from './state';

export interface StoreOptions {
  /** What is shown where there is no draft. */
  initial: Snapshot;
  /** The tests of `initial` replace those of whatever is opened. */
  fixedTests?: boolean;
  drafts: Drafts;
  crashGuard: CrashGuard;
  createRunner(): Runner;
}

const NOT_STORED: Notice = {
  topic: 'storage',
  tone: 'warn',
  text: "Your draft is not saved: this browser's storage is blocked or full. Use Share or Export before you close the page.",
};

const FORKED: Notice = {
  topic: 'tabs',
  tone: 'neutral',
  text: 'Another tab has changed this draft, so this tab now keeps a copy of its own. Both are under Open › Drafts.',
};

export function titleOf(snapshot: Snapshot): string {
  return snapshot.scenario.name ?? 'Untitled';
}

/** What a reload would open and run again. Empty where it would run nothing of the visitor's: a link waits anyway. */
function subjectOf(draftId: string | undefined, address: string): string {
  return draftId ?? (address.includes('#') ? '' : address);
}

export function createPlaygroundStore(options: StoreOptions): PlaygroundStore {
  const { initial, fixedTests, drafts, crashGuard } = options;
  let runner: Runner | undefined;

  function prepare(snapshot: Snapshot): Snapshot {
    const { cases } = (fixedTests ? initial : snapshot).scenario;
    return withTextFiles({ ...snapshot, scenario: { ...snapshot.scenario, cases } });
  }

  /** Saving comes before running, because a run can take the tab down. */
  function save(work: Work) {
    const { draftId, notify, dismiss } = store.getState();
    const { id, stored } = drafts.save(work, draftId);
    store.setState({ work, draftId: id, address: '' });
    if (draftId !== undefined && id !== draftId) notify(FORKED);
    if (stored) dismiss('storage');
    else notify(NOT_STORED);
  }

  /** For changes that do not make a draft of something that was only opened. */
  function touch(change: Partial<Work>) {
    const { work, draftId } = store.getState();
    if (draftId === undefined) store.setState({ work: { ...work, ...change } });
    else save({ ...work, ...change });
  }

  const store = createStore<Playground>()((set, get) => ({
    work: { title: titleOf(initial), snapshot: prepare(initial) },
    generation: 0,
    origin: 'Example',
    address: '',
    projectChoices: [],
    running: false,
    diagnoses: [],
    notices: [],
    panel: 'event',
    view: 'trace',

    open({ origin = 'Example', address = '', panel, draftId, trace, ...work }) {
      const snapshot = prepare(work.snapshot);
      const hold = work.hold ?? (crashGuard.crashed(subjectOf(draftId, address)) ? 'crash' : undefined);
      const lastDraft = draftId === undefined ? drafts.current() : undefined;
      set((state) => ({
        work: { ...work, snapshot, hold },
        generation: state.generation + 1,
        origin,
        address,
        panel: panel ?? state.panel,
        draftId,
        setAside: lastDraft && { draftId: lastDraft.id, title: lastDraft.title },
        run: trace && { snapshot, trace, recorded: true },
        diagnoses: [],
        testResults: undefined,
        notices: state.notices.filter(({ topic }) => topic === 'storage'),
        view: 'trace',
        revealed: undefined,
      }));
      loop.request();
    },

    async openDraft(draftId) {
      const draft = draftId === undefined ? drafts.current() : drafts.list().find(({ id }) => id === draftId);
      const openInitial = () => get().open({ title: titleOf(initial), snapshot: initial });
      if (!draft) return openInitial();
      try {
        const { readDraft } = await import('../drafts/read-draft');
        const work = readDraft(draft.text);
        drafts.adopt(draft);
        get().open({ ...work, draftId: draft.id });
      } catch (error) {
        if (get().generation === 0) openInitial();
        set({ setAside: undefined });
        const text = `Your draft cannot be opened: ${errorMessage(error)}. Its text is kept under Open › Drafts.`;
        get().notify({ topic: 'open', tone: 'block', text });
      }
    },

    edit(change, { typing, payloadText } = {}) {
      const { work } = get();
      const snapshot = change(work.snapshot);
      const samePayload = snapshot.step.input === work.snapshot.step.input;
      const title = snapshot.scenario.name === work.snapshot.scenario.name ? work.title : titleOf(snapshot);
      save({ ...work, title, snapshot, payloadText: payloadText ?? (samePayload ? work.payloadText : undefined) });
      // Results go by position, so they cannot outlive a change to the list.
      if (snapshot.scenario.cases !== work.snapshot.scenario.cases) set({ testResults: undefined });
      get().dismiss('run');
      loop.request({ typing });
    },

    keep: () => save(get().work),

    selectFile: (activeFile) => touch({ snapshot: { ...get().work.snapshot, activeFile } }),

    reveal(location) {
      if (!Object.hasOwn(filesOf(get().work.snapshot), location.file)) return;
      get().selectFile(location.file);
      set({ revealed: { location } });
    },

    runNow() {
      if (get().work.hold) touch({ hold: undefined });
      get().dismiss('run');
      loop.request({ afresh: true });
    },

    async runJob(job) {
      runner ??= options.createRunner();
      const sandbox = runner;
      const onProgress = (progress: Playground['progress']) => set({ progress });
      const subject = subjectOf(get().draftId, get().address);
      const run = () => sandbox.run(job, { onProgress });
      const trace = await (subject ? crashGuard.during(subject, run) : run());
      if (get().progress) set({ progress: undefined });
      return trace;
    },

    notify(notice) {
      if (get().notices.includes(notice)) return;
      set({ notices: [...get().notices.filter(({ topic }) => topic !== notice.topic), notice] });
    },

    dismiss(topic) {
      const notices = get().notices.filter((notice) => notice.topic !== topic);
      if (notices.length < get().notices.length) set({ notices });
    },

    dispose() {
      loop.cancel();
      void runner?.dispose();
      runner = undefined;
    },
  }));
  const loop = createRunLoop(store);
  return store;
}
