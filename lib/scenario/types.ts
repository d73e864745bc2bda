import type { Job, Step } from '../engine/job';
import type { CaseTrace } from '../engine/trace';
import type { JsonObject } from '../protocol/json';

export interface Setup extends Omit<Job, 'project' | 'steps' | 'readBack'> {
  /** Content that is not a string is written as JSON. */
  files?: Record<string, unknown>;
  root?: string;
}

export interface TextExpectation {
  includes?: string[];
  excludes?: string[];
}

export interface Expectation {
  outcome?: 'proceeded' | 'blocked' | 'deferred';
  asked?: boolean;
  halted?: boolean;
  toolInput?: JsonObject;
  hooks?: string[];
  failures?: string[];
  model?: TextExpectation;
  user?: TextExpectation;
  result?: JsonObject;
}

export type ScenarioStep = Step & { expect?: Expectation; notes?: unknown };

export type ScenarioCase = Setup & { name: string } & (ScenarioStep | { steps: ScenarioStep[]; notes?: unknown });

export interface Scenario extends Setup {
  version: 1;
  name?: string;
  cases: ScenarioCase[];
}

export interface Mismatch {
  /** The index of the step. */
  step: number;
  /** The key of `expect`, such as `outcome` or `model.includes`. */
  key: string;
  expected: string;
  actual: string;
  /** The reason, from the trace. */
  why: string;
}

export interface CaseResult {
  name: string;
  status: 'passed' | 'failed';
  mismatches: Mismatch[];
  warnings: string[];
  trace: CaseTrace;
}
