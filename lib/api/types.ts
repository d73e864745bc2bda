import type { Diagnosis } from '../diagnose/types';
import type { CaseTrace } from '../engine/trace';
import type { JsonObject } from '../protocol/json';
import type { HookEvent } from '../protocol/names';
import type { HookInput } from '../protocol/sdk-types/sdk';
import type { BypassReport } from '../scenario/bypass/types';
import type { FaultReport, RaceReport } from '../scenario/explore/types';
import type { ScenarioStep, Setup } from '../scenario/types';

interface LiveCallbackHolder {
  // A method, so that callbacks typed for one event or by another version of the SDK fit too.
  call(input: HookInput, toolUseID: string | undefined, options: { signal: AbortSignal }): unknown;
}

export type LiveCallback = LiveCallbackHolder['call'];

export interface LiveMatcher {
  matcher?: string;
  hooks: readonly LiveCallback[];
  /** In seconds. */
  timeout?: number;
  onFailure?: 'continue' | 'block';
}

export type LiveHooks = Partial<Record<HookEvent, readonly LiveMatcher[]>>;

export interface RunOptions {
  /** The SDK's `options.hooks`, in place of a `callbacks` module. The functions run in your process, in real time. */
  hooks?: LiveHooks;
  /** SDK options such as `hooks`, `canUseTool`, `permissionMode` and `allowedTools`, in place of a `callbacks` module. */
  options?: object;
  /** A hook's failure that `failures` does not list fails the case. Default: false. */
  strict?: boolean;
  /** The real time that a case may take. Default: 30,000. */
  limitMs?: number;
  /** Sends requests that no mock answers. Default: false. */
  allowNetwork?: boolean;
  /** Gives hooks your own home folder and its settings. Default: false. */
  realHome?: boolean;
  /** The Python for callbacks in Python. Default: the project's own, or else `python3`. */
  python?: string;
  /** Also tries the orders in which hooks can finish. A race fails the case. Default: false. */
  races?: boolean;
  /** Also tries how each deciding hook fails. Default: false. */
  faults?: boolean;
  /** Also rewords each call that is expected to be blocked. One that gets through fails the case. Default: false. */
  bypasses?: boolean;
  signal?: AbortSignal;
}

/** One step with its set-up, written as in a scenario file. */
export type StepRequest = ScenarioStep & Setup & RunOptions;

/** What happened in a step. The keys mean what they do under `expect`. */
export interface StepResult {
  outcome: 'proceeded' | 'blocked' | 'deferred' | 'unknown';
  asked: boolean;
  halted: boolean;
  toolInput?: JsonObject;
  toolOutput?: unknown;
  result?: JsonObject;
  /** The hooks that were started: a callback's name, or a handler's command line, URL or prompt. */
  hooks: string[];
  /** Those that threw, timed out, could not start or had their output discarded. */
  failures: string[];
  /** The text that reaches the model, a message a line. */
  model: string;
  /** The text that reaches the user, a message a line. */
  user: string;
  /** The outcome and its cause, in a sentence for people. */
  verdict: string;
  /** What the outcome or the asking rests on, though it was never recorded. `hooklab test --real` can confirm it. */
  assumed?: string[];
  /** What became of each call of a `batch` step. */
  batch?: ({ tool: string } & Pick<StepResult, 'outcome' | 'asked' | 'toolInput' | 'toolOutput' | 'verdict'>)[];
}

/** What a run shows beside its steps. */
export interface Findings {
  /** Mistakes in the hooks and their configuration, errors first. */
  diagnoses: Diagnosis[];
  /** With the option `races`. */
  races?: RaceReport[];
  /** With the option `faults`. */
  faults?: FaultReport[];
  /** With the option `bypasses`. */
  bypasses?: BypassReport[];
}

export interface CaseReport extends Findings {
  name: string;
  status: 'passed' | 'failed';
  /** Expected, actual and why, where it failed. */
  failure?: string;
  warnings: string[];
  steps: StepResult[];
  trace: CaseTrace;
}

export interface ScenarioReport {
  passed: number;
  failed: number;
  /** The names of the cases with `skip`, which are not in `cases`. */
  skipped: string[];
  cases: CaseReport[];
}

export interface TestCase {
  name: string;
  /** The case has `skip`. */
  skip: boolean;
  /** Rejects with expected, actual and why if the case fails. */
  run(): Promise<void>;
}
