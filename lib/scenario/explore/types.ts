import type { RegisteredHook } from '../../config/types';
import type { Fault, Injection } from '../../engine/job';
import type { Outcome, StepTrace } from '../../engine/trace';
import type { HookEvent } from '../../protocol/names';

/** `input` is what the tool ran with; `output` is what it, or the event, yielded. */
export type Difference = 'outcome' | 'asked' | 'halted' | 'input' | 'output';

export interface FinishOrder {
  /** The hooks' names, first to finish first. */
  names: string[];
  /** As the step's `inject`, this replays the order. */
  inject: Injection[];
  trace: StepTrace;
}

/** The orders tried for the hooks of one event. */
export interface RaceReport {
  /** The index of the step. */
  step: number;
  event: HookEvent;
  /** The names of the hooks that say anything. */
  hooks: string[];
  coverage: 'all' | 'sample';
  tried: number;
  /** Two orders that end differently, where there are any. */
  conflict?: {
    differs: Difference[];
    orders: [FinishOrder, FinishOrder];
  };
}

export interface FaultResult {
  fault: Fault;
  /** As the step's `inject`, this replays the fault. */
  inject: Injection[];
  outcome: Outcome;
  /** `open`: what the hook held back goes ahead. `closed`: it is held back. `unchanged`: the hook held nothing back, and neither does its failure. */
  fails: 'open' | 'closed' | 'unchanged';
  /** The verdict under the fault, as one sentence. */
  verdict: string;
  /** Where it fails open and the step is blocked all the same: the hook or rule that then blocks it. */
  coveredBy?: string;
  /** The setting that makes it fail closed, where one was found to. */
  remedy?: string;
}

/** What each fault does to one hook that decides a step. */
export interface FaultReport {
  step: number;
  event: HookEvent;
  hook: RegisteredHook;
  results: FaultResult[];
}
