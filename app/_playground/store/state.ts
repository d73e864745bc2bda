import type { StoreApi } from 'zustand';
import type { SourceLocation } from '@/lib/config/types';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { Job } from '@/lib/engine/job';
import type { CaseTrace } from '@/lib/engine/trace';
import type { CaseResult } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';

/** Why nothing runs until the visitor presses Run. */
export const HOLDS = ['foreign', 'crash'] as const;
export type Hold = (typeof HOLDS)[number];

/** What the visitor is working on. A draft keeps all of it. */
export interface Work {
  title: string;
  snapshot: Snapshot;
  /** The payload as typed, which may not be JSON yet. Absent where it has not been typed in. */
  payloadText?: string;
  hold?: Hold;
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
  topic: 'open' | 'run' | 'export' | 'storage' | 'tabs';
  tone: 'block' | 'warn' | 'neutral';
  text: string;
}

export interface Choice {
  label: string;
  snapshot: Snapshot;
}

export type PanelId = 'event' | 'tests' | 'mocks' | 'setup' | 'problems' | 'console';
export type ViewId = 'trace' | 'races' | 'faults' | 'all-events';

export interface PlaygroundState {
  work: Work;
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

  running: boolean;
  progress?: { label: string; fraction?: number };
  run?: Run;
  diagnoses: Diagnosis[];
  /** In the order of the planned cases. Absent until all have run. */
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
}

export interface PlaygroundActions {
  open(opening: Opening): void;
  /** Opens a draft: by default this tab's or the latest, and where there is none the starting snapshot. */
  openDraft(draftId?: string): Promise<void>;
  edit(change: (snapshot: Snapshot) => Snapshot, options?: EditOptions): void;
  /** Makes what is open a draft, changed or not. */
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
