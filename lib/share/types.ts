import type { Step } from '../engine/job';
import type { CaseTrace } from '../engine/trace';
import type { PermissionMode } from '../protocol/names';
import type { Scenario } from '../scenario/types';

/** All that the playground shows: what a link, a draft and an example hold. */
export interface Snapshot {
  /** Files, set-up and mocks, with the tests as its cases. It may have no cases, and has no `root`. */
  scenario: Scenario;
  /** The selected event or tool call. */
  step: Step;
  /** Steps that run before it in the same session. */
  before?: Step[];
  /** Steps that run after it. */
  after?: Step[];
  /** Replaces the scenario's mode for the selected step, and leaves its tests alone. */
  permissionMode?: PermissionMode;
  activeFile?: string;
}

/** A finished run, which the playground draws without running anything. */
export interface TraceFile {
  format: 'hooklab-trace';
  version: 1;
  name: string;
  snapshot: Snapshot;
  trace: CaseTrace;
}

/** What `hooklab ui` serves as `project.json`. */
export interface ServedProject {
  name: string;
  snapshots: { label: string; snapshot: Snapshot }[];
  /** Sentences on what was left out. */
  skipped?: string[];
}
