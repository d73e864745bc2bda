// What reporters read, and what `--reporter json` prints. It holds no traces, so that it stays small.
import type { SourceLocation } from '../../config/types';
import type { Diagnosis } from '../../diagnose/types';
import type { Outcome } from '../../engine/trace';
import type { HookEvent } from '../../protocol/names';
import type { Confirmation } from '../../real/confirm';
import type { BypassReport } from '../../scenario/bypass/types';
import type { FaultResult } from '../../scenario/explore/types';
import type { Mismatch } from '../../scenario/types';

export interface RaceSummary {
  step: number;
  event: HookEvent;
  hooks: string[];
  coverage: 'all' | 'sample';
  tried: number;
  /** Two orders that end differently, where there are any. */
  orders?: { names: string[]; result: string; inject: string; link?: string }[];
  differs?: string[];
}

export interface FaultSummary {
  step: number;
  event: HookEvent;
  hook: string;
  location?: SourceLocation;
  results: Omit<FaultResult, 'inject'>[];
}

export interface StepReport {
  outcome: Outcome;
  asked: boolean;
  halted: boolean;
  verdict: string;
  /** What the simulation's verdict rests on, though it was never recorded. */
  assumed?: string[];
}

/** What one version of the real runtime made of a case. */
export interface RealReport extends Confirmation {
  steps?: StepReport[];
  durationMs?: number;
  /** Where a disagreement was written down. */
  recordingFile?: string;
}

export type RuntimeTally = { runtime: string } & Record<Confirmation['status'], number>;

export interface CaseReport {
  file: string;
  name: string;
  status: 'passed' | 'failed';
  /** Given where the case failed, or has something to report. */
  line?: number;
  /** The real time that the simulation took over it, without the wait for a worker. */
  durationMs?: number;
  steps: StepReport[];
  /** `runtime` is set where the real runtime found it. */
  mismatches: (Mismatch & { line: number; runtime?: string })[];
  warnings: string[];
  /** What the hooks of a failed case logged. */
  logs?: string[];
  races?: RaceSummary[];
  faults?: FaultSummary[];
  bypasses?: BypassReport[];
  traceFile?: string;
  /** With `--real`, one for each of the report's `runtimes`. */
  real?: RealReport[];
}

/** A case that was left alone, and why. The reason of a `skip` may be empty. */
export interface CaseNote {
  file: string;
  line: number;
  name: string;
  reason: string;
}

export interface FileError {
  file?: string;
  line?: number;
  message: string;
}

/** Its `location` is from the current folder. In a project of `files`, it is the place in the scenario. */
export type PlacedDiagnosis = Omit<Diagnosis, 'groupId' | 'hookId' | 'quickFix'>;

export interface CoverageGap {
  kind: 'matcher' | 'hook' | 'never-blocked' | 'never-passed';
  event: HookEvent;
  /** The matcher, or the hook's name. */
  name: string;
  location?: SourceLocation;
}

export interface Tally {
  covered: number;
  total: number;
}

/** Lines count from 1. `covered` are those of which every part has run. */
export interface FileLines extends Tally {
  file: string;
  /** The scenario whose `files` hold it, where it is not on disk. */
  inScenario?: string;
  missed: number[];
  partial: number[];
  /** How often each line with code was reached. */
  hits: Record<number, number>;
}

export interface LineCoverage extends Tally {
  files: FileLines[];
  /** The command hooks of whose own code V8 has counted nothing. */
  unmeasured: string[];
}

export interface CoverageReport {
  percent: number;
  threshold?: number;
  matchers: Tally;
  hooks: Tally;
  guards: Tally;
  gaps: CoverageGap[];
  /** It has no part in `percent`. */
  lines?: LineCoverage;
}

export interface Report {
  passed: number;
  failed: number;
  /** Cases with `skip`, and those that `--bail` or an interruption kept from finishing. They are not in `cases`. */
  skipped: number;
  /** Those with `skip`. */
  skippedCases?: CaseNote[];
  durationMs: number;
  cases: CaseReport[];
  /** Files that cannot be used. With any, nothing is run. */
  errors: FileError[];
  diagnoses: PlacedDiagnosis[];
  coverage?: CoverageReport;
  /** With `--real`: the version of Claude Code, or the first of several, and how the cases did on each. */
  runtime?: string;
  runtimes?: RuntimeTally[];
  /** The files that `--update` changed. */
  updated?: { file: string; cases: number }[];
  /** The cases that it could not change. */
  notUpdated?: CaseNote[];
  /** The files that `--save-bypasses` added cases to. */
  savedBypasses?: { file: string; cases: number }[];
}

export function emptyReport(): Report {
  return { passed: 0, failed: 0, skipped: 0, durationMs: 0, cases: [], errors: [], diagnoses: [] };
}

export function isBelowThreshold({ percent, threshold = 0 }: CoverageReport): boolean {
  return percent < threshold;
}

export const isCutShort = ({ skipped, skippedCases = [] }: Report) => skipped > skippedCases.length;

/** A run on which a runtime judged nothing at all must not look like a pass. */
export function idleRuntimes({ runtimes = [] }: Report): RuntimeTally[] {
  return runtimes.filter(
    ({ confirmed, partly, failed, unconfirmed }) => unconfirmed > 0 && confirmed + partly + failed === 0,
  );
}

export function byPlace(
  { location: a }: { location?: SourceLocation },
  { location: b }: { location?: SourceLocation },
): number {
  if (a?.file !== b?.file) return (a?.file ?? '') < (b?.file ?? '') ? -1 : 1;
  return (a?.line ?? 0) - (b?.line ?? 0);
}

export function byFile<T extends { file: string }>(cases: T[]): Map<string, T[]> {
  const files = new Map<string, T[]>();
  for (const report of cases) {
    if (!files.has(report.file)) files.set(report.file, []);
    files.get(report.file)?.push(report);
  }
  return files;
}
