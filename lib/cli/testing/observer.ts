import type { Runner } from '../../engine/host';
import type { Job } from '../../engine/job';
import type { CaseResult } from '../../scenario/types';
import type { CaseReport, Report } from './report';
import type { TestCase } from './select';

/** Sees each case while its trace is still there, and adds to the report. */
export interface Observer {
  /** May change the job of the case's own run. */
  prepare?(testCase: TestCase, job: Job): Job;
  /** Runs before the case is judged, and may add mismatches. What it returns goes into the case's report. */
  onCase(
    testCase: TestCase,
    result: CaseResult,
    runner: Runner,
    signal: AbortSignal,
  ): Promise<Partial<CaseReport>> | undefined;
  onEnd?(report: Report): void;
}
