import type { Entry } from '@/lib/real/types';
import type { CallExpectation, Expectation, ScenarioStep, Setup } from '@/lib/scenario/types';

/** One case with its file's set-up laid under it. */
export interface RecorderJob extends Setup {
  steps: ScenarioStep[];
  /** The Bash tool gets the stand-in shell, so that no command runs. */
  standIn?: boolean;
}

export interface RecordedStep {
  expect: Expectation;
  /** For each call of a batch. */
  batch?: CallExpectation[];
  /** The runtime's wording around the tracers. */
  notes?: { model?: string[]; user?: string[] };
}

export interface Recording {
  /** The version of Claude Code. */
  version?: string;
  /** The steps that were reached. */
  steps: RecordedStep[];
  log: Entry[];
  /** The text of each transcript file when the session had ended. */
  transcripts: Record<string, string>;
}
