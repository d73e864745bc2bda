import type { BatchStep, Job, Step, ToolUse } from '../engine/job';
import type { CaseTrace } from '../engine/trace';
import type { JsonObject } from '../protocol/json';
import type { BypassKind } from './bypass/kinds';

export interface Setup extends Omit<Job, 'project' | 'steps' | 'readBack'> {
  /** Content that is not a string is written as JSON. */
  files?: Record<string, unknown>;
  root?: string;
  /** Runs in a throw-away copy of the project on disk, with `files` laid over it. */
  copy?: boolean;
  /** Runs alone among the cases that share its project on disk. */
  serial?: boolean;
  /** Ids of diagnoses that are not to be shown. */
  silence?: string[];
  /** Kinds of rewording that may get past the guards without failing a case. */
  acceptBypasses?: BypassKind[];
}

export interface TextExpectation {
  includes?: string[];
  excludes?: string[];
  /** Regular expressions, bare or as `/pattern/flags`. */
  matches?: string[];
  notMatches?: string[];
}

/** Whether the file exists, its whole text, or what its text holds. */
export type FileExpectation = boolean | string | TextExpectation;

export interface RequestExpectation {
  /** A piece of the URL. */
  url: string;
  method?: string;
  headers?: Record<string, string>;
  /** A piece of the text, or keys that the body holds as JSON. */
  body?: string | JsonObject;
}

export const HOOK_DECISIONS = ['allow', 'deny', 'ask', 'defer', 'none', 'failed'] as const;

export interface AnswerExpectation {
  /** `deny` stands for every kind of block, `none` for no opinion, and `failed` for a hook that `failures` would list. */
  decision?: (typeof HOOK_DECISIONS)[number];
  exitCode?: number;
}

export interface Expectation {
  outcome?: 'proceeded' | 'blocked' | 'deferred';
  asked?: boolean;
  halted?: boolean;
  toolInput?: JsonObject;
  hooks?: string[];
  failures?: string[];
  /** By a hook's name, as in `hooks`. */
  answers?: Record<string, AnswerExpectation>;
  model?: TextExpectation;
  user?: TextExpectation;
  result?: JsonObject;
  toolOutput?: unknown;
  /** Exactly the calls of stubbed programs, each named by a piece of its command line. */
  calls?: string[];
  /** Exactly the HTTP requests that were sent. */
  requests?: RequestExpectation[];
  files?: Record<string, FileExpectation>;
}

/** What one call of a batch can expect. Hooks and texts belong to the whole step. */
export type CallExpectation = Pick<Expectation, 'outcome' | 'asked' | 'toolInput' | 'toolOutput'>;

interface ScenarioBatch extends BatchStep {
  batch: (ToolUse & { expect?: CallExpectation })[];
}

export type ScenarioStep = (Exclude<Step, BatchStep> | ScenarioBatch) & { expect?: Expectation; notes?: unknown };

/** A step's `expect` with those of its batch's calls. */
export interface StepExpectation extends Expectation {
  batch?: (CallExpectation | undefined)[];
}

/** With `each`, the step runs as one case a row, the row being laid over `input`. */
type OneStep = ScenarioStep & { each?: JsonObject[] };

export type ScenarioCase = Setup & { name: string /** True, or the reason. */; skip?: boolean | string } & (
    | OneStep
    | { steps: ScenarioStep[]; notes?: unknown }
  );

export interface Scenario extends Setup {
  version: 1;
  name?: string;
  cases: ScenarioCase[];
}

/** The keys and indexes that lead to a value in a scenario file. */
export type ValuePath = (string | number)[];

export interface PlannedCase {
  name: string;
  job: Job;
  /** One for each of the job's steps. */
  expectations: (StepExpectation | undefined)[];
  /** Where the case, or its row of a table, is written. */
  path: ValuePath;
  /** Where each step is written. */
  stepPaths: ValuePath[];
  /** The case's index in `cases`. */
  index: number;
  /** Its row's index in `each`. */
  row?: number;
  serial: boolean;
  silence: string[];
  acceptBypasses?: BypassKind[];
  /** Why the case is not to be run, where it is not. It may be empty. */
  skip?: string;
  /** Surprises in its set-up. */
  warnings?: string[];
}

export interface Mismatch {
  /** The index of the step. */
  step: number;
  /** The key of `expect`, such as `outcome` or `model.includes`; `run` where the step gave no verdict to check. */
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
