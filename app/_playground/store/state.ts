import type { StoreApi } from 'zustand';
import type { SourceLocation } from '@/lib/config/types';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { Job, Step } from '@/lib/engine/job';
import type { CaseTrace } from '@/lib/engine/trace';
import type { PermissionMode } from '@/lib/protocol/names';
import type { CaseResult, Setup } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';
import type { PickedFile } from '../open/picked-files';
import type { Session } from './session';

/** Why nothing runs until the visitor presses Run. */
export const HOLDS = ['foreign', 'crash'] as const;
export type Hold = (typeof HOLDS)[number];

/** What the visitor is working on. A draft keeps all of it. */
export interface Work {
  title: string;
  snapshot: Snapshot;
  /** The payload as typed, which may not be JSON yet. Absent where it has not been typed in. */
  payloadText?: string;
  /** The steps that others have replaced, the latest first. The pickers lead back to them. */
  shelf?: Step[];
  /** Text that the snapshot cannot hold yet, by the field that it was typed in. */
  unfinished?: Record<string, string>;
  /** Where the files came from a picked folder: the paths of its other files, which a hook must not miss unnoticed. */
  unread?: string[];
  hold?: Hold;
}

/** Other steps than the work's, run on the work's files. Looking at them changes nothing, and no draft keeps them. */
export interface Preview {
  /** Such as `the test “ls runs”`. */
  label: string;
  session: Session;
  permissionMode?: PermissionMode;
  /** A test's own set-up, which is laid over the work's. */
  setup?: Setup;
}

export interface Opening extends Work {
  /** What kind of thing it is, such as `Example`. */
  origin?: string;
  /** The panel that tells most about it. */
  panel?: PanelId;
  /** The query and fragment that lead to it. */
  address?: string;
  /** Set where it is a saved draft. */
  draftId?: string;
  /** A finished run to draw in place of running. */
  trace?: CaseTrace;
  /** What its run will give, to draw until then. */
  firstTrace?: CaseTrace;
  preview?: Preview;
}

export interface Run {
  /** What was run, which edits may since have left behind. */
  snapshot: Snapshot;
  trace: CaseTrace;
  /** It comes from a trace file. */
  recorded?: boolean;
}

export interface Notice {
  /** A later notice with the same topic replaces it. */
  topic: 'open' | 'run' | 'export' | 'storage' | 'tabs' | 'what-if';
  tone: 'block' | 'warn' | 'neutral';
  text: string;
}

/** The work before a change that took something away. */
interface Undo {
  text: string;
  work: Work;
  /** Set where the change before it took something away too. */
  earlier?: Undo;
}

export interface Choice extends Pick<Work, 'snapshot' | 'unread'> {
  label: string;
}

export type PanelId = 'event' | 'tests' | 'mocks' | 'setup' | 'problems' | 'console';
export type ViewId = 'trace' | 'races' | 'faults' | 'bypasses' | 'all-events';

export interface PlaygroundState {
  work: Work;
  preview?: Preview;
  undo?: Undo;
  /** Counts openings, so that editors and forms can start afresh. */
  generation: number;
  origin: string;
  address: string;
  /** Absent until the visitor changes what was opened. */
  draftId?: string;
  /** The title of the draft that an opening has set aside. */
  setAside?: { draftId: string; title: string };
  /** The scenario files of the project that was opened. */
  projectChoices: Choice[];
  /** Dropped transcripts. They hold secrets, so they are no part of the work, and no draft or link gets them. */
  transcript?: PickedFile[];

  running: boolean;
  progress?: { label: string; fraction?: number };
  run?: Run;
  /** Something has changed since `run`. */
  outdated: boolean;
  diagnoses: Diagnosis[];
  /** In the order of the planned cases. Absent until all have run, and empty where the code crashed or ran away. */
  testResults?: CaseResult[];
  notices: Notice[];

  panel: PanelId;
  view: ViewId;
  /** A new object for each request, so that the same place can be shown twice. */
  revealed?: { location: SourceLocation };
}

export interface EditOptions {
  /** Waits for a pause in the typing before it runs. */
  typing?: boolean;
  payloadText?: string;
  /** Keeps the step that the change replaces, so that it can be picked again. */
  shelve?: boolean;
  /** Says what the change takes away, and offers to undo it. */
  undoable?: string;
}

interface PlaygroundActions {
  open(opening: Opening): void;
  /** Opens a draft: by default this tab's or the latest, and where there is none the starting snapshot. */
  openDraft(draftId?: string): Promise<void>;
  edit(change: (snapshot: Snapshot) => Snapshot, options?: EditOptions): void;
  /** Changes the steps on show: a preview's, or else the work's. */
  editShown(change: <T extends Session>(session: T) => T): void;
  undoEdit(): void;
  /** Keeps a field's text that cannot be applied yet, or forgets it. */
  keepUnfinished(key: string, text: string | undefined): void;
  /** Without a preview, it goes back to the work's own steps. */
  showPreview(preview?: Preview): void;
  selectStep(index: number): void;
  /** Makes what is open the latest draft, changed or not. */
  keep(): void;
  selectFile(path: string): void;
  reveal(location: SourceLocation): void;
  /** Runs now, and lifts any hold. */
  runNow(): void;
  /** Runs another job in the same sandbox. */
  runJob(job: Job): Promise<CaseTrace>;
  notify(notice: Notice): void;
  dismiss(topic: Notice['topic']): void;
  dispose(): void;
}

export type Playground = PlaygroundState & PlaygroundActions;
export type PlaygroundStore = StoreApi<Playground>;
