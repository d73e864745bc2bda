import type { HookGroup, ProjectFiles, RegisteredHook } from '../config/types';
import type { CaseTrace, Effect, HookPhase, HookRun, StepTrace } from '../engine/trace';
import type { TraceConfig } from '../engine/trace-config';
import type { QuirkId } from '../protocol/quirks';
import type { HookSource } from './source';
import type { Diagnosis } from './types';

/** A hook that the runtime registers, with what can be read of its code. */
export interface Site {
  group: HookGroup;
  hook: RegisteredHook;
  source: HookSource;
}

/** One run of a hook, as it really went. */
export interface Sighting extends Site {
  step: StepTrace;
  phase: HookPhase;
  run: HookRun;
  effects: Effect[];
}

export interface Project {
  trace: CaseTrace;
  config: TraceConfig;
  files: ProjectFiles;
  /** The groups that the runtime registers. */
  groups: HookGroup[];
  sites: Site[];
}

/** Its location defaults to that of the group or hook. */
export type Finding = Omit<Diagnosis, 'rule' | 'severity'> & Partial<Pick<Diagnosis, 'severity'>>;

type Found = Finding | false | undefined;

/** One mistake. It has a check for each level at which the mistake can show. */
export interface Rule {
  id: string;
  severity: Diagnosis['severity'];
  quirk?: QuirkId;
  /** It is reported only where no other rule finds an error in the same hook, which would be its cause. */
  isSymptom?: boolean;
  /** Its run says more than its text, and so replaces that finding. */
  prefersRun?: boolean;
  inProject?(project: Project): Finding[];
  inGroup?(group: HookGroup, project: Project): Found;
  inHook?(site: Site, project: Project): Found | Finding[];
  inSteps?(project: Project): Finding[];
  inRun?(sighting: Sighting, project: Project): Found;
}
