// Sets the real runtime's result beside the simulation's, key by key.

import { type StepTrace, startedRuns } from '../engine/trace';
import type { HookEvent } from '../protocol/names';
import { show } from '../scenario/compare';
import type { CaseResult, Mismatch, StepExpectation } from '../scenario/types';
import type { RealRun } from './read/run';

export interface Unconfirmed {
  /** Both are absent where the whole case is meant. */
  step?: number;
  key?: string;
  reason: string;
}

interface Disagreement {
  step: number;
  key: string;
  runtime: string;
  simulation: string;
}

export interface Confirmation {
  /** The version of Claude Code. */
  runtime: string;
  /** `confirmed`: every key held on the runtime. `partly`: those that could be checked did. `unconfirmed`: none could. */
  status: 'confirmed' | 'partly' | 'unconfirmed' | 'failed';
  /** What the runtime did otherwise than expected. */
  mismatches: Mismatch[];
  unconfirmed: Unconfirmed[];
  disagreements: Disagreement[];
}

const VERDICT_KEYS = ['outcome', 'asked', 'halted'] as const;
/** The same verdict for another reason is a disagreement too. */
export const ALWAYS_COMPARED: string[] = [...VERDICT_KEYS, 'hooks'];
/** Any other key of `expect` is left to the simulation. `run` is that a step was reached. */
const SHOWN_KEYS = [
  ...ALWAYS_COMPARED,
  'toolInput',
  'toolOutput',
  'failures',
  'model',
  'user',
  'calls',
  'requests',
  'files',
  'run',
];
/** The parts of `result` that a session shows. */
const SHOWN_RESULTS: Partial<Record<HookEvent | 'reply', string[]>> = {
  reply: ['displayContent'],
  MessageDisplay: ['displayContent'],
  PermissionDenied: ['retry'],
  ElicitationResult: ['action', 'content'],
  Elicitation: ['action', 'content'],
  WorktreeCreate: ['worktreePath'],
};

/** The key of `expect` that a mismatch is about. */
export const keyOf = ({ key }: Pick<Mismatch, 'key'>) => (key.startsWith('batch.') ? key : String(key.split('.')[0]));

function keysOf({ batch = [], ...own }: StepExpectation = {}): string[] {
  const ofCalls = batch.flatMap((call, index) => Object.keys(call ?? {}).map((key) => `batch.${index + 1}.${key}`));
  return [...Object.keys(own), ...ofCalls];
}

function whyNoResult({ step, asked }: StepTrace, expected: StepExpectation | undefined): string | undefined {
  const kind = 'reply' in step ? 'reply' : 'event' in step && step.event;
  const shown = (kind && !asked && SHOWN_RESULTS[kind]) || [];
  const hidden = Object.keys(expected?.result ?? {}).find((key) => !shown.includes(key));
  return hidden && `a session does not show \`${hidden}\``;
}

/** What one side made of a key: its value where that is short, and else how it met the expectation. */
function told({ trace, mismatches }: CaseResult, step: number, key: string): string | undefined {
  const seen = trace.steps[step];
  const plain = VERDICT_KEYS.find((each) => each === key);
  if (!seen) return 'not reached';
  if (plain) return String(seen[plain]);
  if (key === 'hooks')
    return show(
      startedRuns(seen)
        .map(({ hook }) => hook.name)
        .sort(),
    );
  return mismatches.find((each) => each.step === step && keyOf(each) === key)?.actual;
}

function disagreementsOn(keys: string[], step: number, real: CaseResult, simulated: CaseResult): Disagreement[] {
  return keys.flatMap((key) => {
    const [runtime, simulation] = [told(real, step, key), told(simulated, step, key)];
    // Two sides that both miss an expectation may word it differently.
    const differ = ALWAYS_COMPARED.includes(key) ? runtime !== simulation : !runtime !== !simulation;
    return differ ? { step, key, runtime: runtime ?? 'as expected', simulation: simulation ?? 'as expected' } : [];
  });
}

export function unconfirmedCase(runtime: string, reason: string): Confirmation {
  return { runtime, status: 'unconfirmed', mismatches: [], unconfirmed: [{ reason }], disagreements: [] };
}

/** `real` and `simulated` are the same expectations, checked against the two traces. */
export function confirm(
  expectations: (StepExpectation | undefined)[],
  { trace, doubts }: RealRun,
  real: CaseResult,
  simulated: CaseResult,
): Confirmation {
  const doubtOn = (step: number, key: string) => {
    const seen = trace.steps[step];
    if (key === 'result') return seen && whyNoResult(seen, expectations[step]);
    const name = String(key.split('.').at(-1));
    return SHOWN_KEYS.includes(name) ? doubts[step]?.[name] : `a session does not show \`${name}\``;
  };
  const expected = expectations.flatMap((each, step) => keysOf(each).map((key) => ({ step, key })));
  const unconfirmed = expected.flatMap(({ step, key }) => {
    const reason = doubtOn(step, key);
    return reason ? { step, key, reason } : [];
  });
  const mismatches = real.mismatches.filter((mismatch) => !doubtOn(mismatch.step, keyOf(mismatch)));
  const disagreements = expectations.flatMap((each, step) => {
    const isBoth = step < Math.min(trace.steps.length, simulated.trace.steps.length);
    const keys = isBoth ? [...new Set([...ALWAYS_COMPARED, ...keysOf(each)])] : ['outcome'];
    return disagreementsOn(
      keys.filter((key) => !doubtOn(step, key)),
      step,
      real,
      simulated,
    );
  });
  const doubted = unconfirmed.length === expected.length ? 'unconfirmed' : 'partly';
  const passed = unconfirmed.length === 0 ? 'confirmed' : doubted;
  return {
    runtime: String(trace.runtime),
    status: mismatches.length > 0 ? 'failed' : passed,
    mismatches,
    unconfirmed,
    disagreements,
  };
}
