import { createStore } from 'zustand/vanilla';
import type { Runner } from '@/lib/engine/host';
import type { CaseTrace } from '@/lib/engine/trace';
import type { SandboxJob } from '@/lib/hosts/browser/messages';
import type { Snapshot } from '@/lib/share/types';
import type { CrashGuard } from '../drafts/crash-guard';
import type { Drafts } from '../drafts/drafts';
import { errorMessage } from '../error-message';
import { filesOf, withTextFiles } from './files';
import { createRunLoop } from './run-loop';
import { allSteps, hasSameSteps, withSelection } from './session';
import { shownSession } from './shown';
import type { EditOptions, Notice, Playground, PlaygroundStore, Work } from './state';
import { titleOf, withSnapshot, withStepShelved, withUnfinished } from './work';

export interface StoreOptions {
  /** What is shown where there is no draft. */
  initial: Snapshot;
  /** The trace of `initial`, made at build time. */
  firstTrace?: CaseTrace;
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

  function commit(work: Work, { typing, undoable }: EditOptions = {}) {
    const { work: earlier, preview, undo, dismiss } = store.getState();
    const sameTests = work.snapshot.scenario.cases === earlier.snapshot.scenario.cases;
    save(work);
    store.setState({
      undo: undoable === undefined ? undefined : { text: undoable, work: earlier, earlier: undo },
      // A preview follows changes to the code, which is how a failing test gets mended.
      preview: sameTests && hasSameSteps(work.snapshot, earlier.snapshot) ? preview : undefined,
      // Results go by position, so they cannot outlive a change to the list.
      ...(!sameTests && { testResults: undefined }),
    });
    dismiss('run');
    loop.request({ typing });
  }

  /** For a change that is no edit, and so makes no draft of what was only opened. */
  function amend(work: Work) {
    if (store.getState().draftId === undefined) store.setState({ work });
    else save(work);
  }

  /** For what only changes the view. It is saved with the next edit, so that looking never forks another tab's draft. */
  function look(snapshot: Snapshot) {
    store.setState(({ work }) => ({ work: withSnapshot(work, snapshot) }));
  }

  /** A run that is going on in another tab leaves the same mark as one that crashed. */
  async function liftFalseHold(subject: string) {
    const { generation } = store.getState();
    if (!(await crashGuard.isAliveElsewhere(subject)) || store.getState().generation !== generation) return;
    store.setState(({ work }) => ({ work: { ...work, hold: undefined } }));
    loop.request();
  }

  const store = createStore<Playground>()((set, get) => ({
    work: { title: titleOf(initial), snapshot: prepare(initial) },
    generation: 0,
    origin: 'Example',
    address: '',
    projectChoices: [],
    run: options.firstTrace && { snapshot: prepare(initial), trace: options.firstTrace },
    running: false,
    outdated: false,
    diagnoses: [],
    notices: [],
    panel: 'event',
    view: 'trace',

    open({ origin = 'Example', address = '', panel, draftId, trace, firstTrace, preview, ...work }) {
      const snapshot = prepare(work.snapshot);
      const hold = work.hold ?? (crashGuard.crashed(subjectOf(draftId, address)) ? 'crash' : undefined);
      const lastDraft = draftId === undefined ? drafts.current() : undefined;
      set((state) => ({
        work: { ...work, snapshot, hold },
        preview,
        undo: undefined,
        generation: state.generation + 1,
        origin,
        address,
        panel: panel ?? state.panel,
        draftId,
        setAside: lastDraft && { draftId: lastDraft.id, title: lastDraft.title },
        run: trace ? { snapshot, trace, recorded: true } : firstTrace && { snapshot, trace: firstTrace },
        diagnoses: [],
        testResults: undefined,
        notices: state.notices.filter(({ topic }) => topic === 'storage'),
        view: 'trace',
        revealed: undefined,
      }));
      loop.request();
      if (trace) set({ outdated: false });
      if (hold !== work.hold) void liftFalseHold(subjectOf(draftId, address));
    },

    async openDraft(draftId) {
      const draft = draftId === undefined ? drafts.current() : drafts.list().find(({ id }) => id === draftId);
      const openInitial = () =>
        get().open({ title: titleOf(initial), snapshot: initial, firstTrace: options.firstTrace });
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

    edit(change, options = {}) {
      const snapshot = change(get().work.snapshot);
      const work = options.shelve ? withStepShelved(get().work, snapshot.step) : get().work;
      commit(withSnapshot(work, snapshot, options.payloadText), options);
    },

    editShown(change) {
      const { preview, showPreview, edit } = get();
      if (preview) showPreview({ ...preview, session: change(preview.session) });
      else edit(change);
      get().dismiss('what-if');
    },

    undoEdit() {
      const { undo, work } = get();
      if (!undo) return;
      commit({ ...undo.work, hold: work.hold });
      set({ undo: undo.earlier });
    },

    keepUnfinished(key, text) {
      if (get().work.unfinished?.[key] === text) return;
      save(withUnfinished(get().work, key, text));
      set({ undo: undefined });
    },

    showPreview(preview) {
      set({ preview });
      loop.request();
    },

    selectStep(index) {
      const { work, preview, run } = get();
      if (preview) set({ preview: { ...preview, session: withSelection(preview.session, index) } });
      else look(withSelection(work.snapshot, index));
      // The run holds every step, so nothing runs again.
      if (run && allSteps(run.snapshot).length === allSteps(shownSession(get())).length) {
        set({ run: { ...run, snapshot: withSelection(run.snapshot, index) } });
      }
    },

    keep() {
      const { work, draftId } = get();
      // Opening the same files again adds nothing to the list.
      const twin = draftId === undefined ? drafts.holding(work) : undefined;
      if (twin) {
        drafts.adopt(twin);
        set(({ setAside }) => ({ draftId: twin.id, setAside: setAside?.draftId === twin.id ? undefined : setAside }));
      }
      save(work);
    },

    selectFile: (activeFile) => look({ ...get().work.snapshot, activeFile }),

    reveal(location) {
      if (!Object.hasOwn(filesOf(get().work.snapshot), location.file)) return;
      get().selectFile(location.file);
      set({ revealed: { location } });
    },

    runNow() {
      const { work } = get();
      if (work.hold) amend({ ...work, hold: undefined });
      get().dismiss('run');
      loop.request({ afresh: true });
    },

    async runJob(job) {
      runner ??= options.createRunner();
      const sandbox = runner;
      const onProgress = (progress: Playground['progress']) => set({ progress });
      const subject = subjectOf(get().draftId, get().address);
      const sandboxJob: SandboxJob = { ...job, unread: get().work.unread };
      const run = () => sandbox.run(sandboxJob, { onProgress });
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
  const loop = createRunLoop(store, amend);
  return store;
}
