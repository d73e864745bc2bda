import type { Job } from '../engine/job';
import { type CaseTrace, type StepTrace, startedRuns } from '../engine/trace';
import { blindSpots } from './blind-spots';
import { inputCautions } from './cautions';
import { checkStep } from './check-step';
import { errorSentence, failureSentence, verdictSentence } from './explain';
import type { CaseResult, Mismatch, PlannedCase, StepExpectation } from './types';

export interface CheckOptions {
  /** A hook's failure that `failures` does not list fails the case. Otherwise it is a warning. */
  strict?: boolean;
}

const ERROR_WORDS = {
  setup: 'the case could not be set up',
  load: 'the callbacks did not load',
  runaway: 'the case was stopped',
  crash: 'the case crashed',
  cancelled: 'the case was cancelled',
};

function expectsSomething({ model, user, files, answers, batch = [], ...rest }: StepExpectation = {}): boolean {
  if (batch.some((call) => expectsSomething(call))) return true;
  const pieces = [model, user].flatMap((text) => Object.values(text ?? {}).flat());
  return pieces.length > 0 || [files, answers, rest].some((map) => Object.keys(map ?? {}).length > 0);
}

/** Such a case could never fail, so it is refused. */
export function expectsNothing(planned: Pick<PlannedCase, 'expectations'>): boolean {
  return !planned.expectations.some(expectsSomething);
}

/** Why the steps from here on gave no verdict. */
function earlyEnd(trace: CaseTrace, stepCount: number): Mismatch | undefined {
  const step = Math.min(trace.steps.length, stepCount - 1);
  const last = trace.steps.at(-1);
  const base = { step, key: 'run', expected: 'a verdict' };
  if (trace.error) return { ...base, actual: ERROR_WORDS[trace.error.kind], why: errorSentence(trace.error) };
  if (trace.steps.length >= stepCount || last?.outcome === 'unknown') return undefined;
  const why = last ? `Step ${trace.steps.length} ended the turn. ${verdictSentence(last)}` : 'No step ran.';
  return { ...base, actual: 'the step was not reached', why };
}

function stepMismatches(expectation: StepExpectation, step: StepTrace, trace: CaseTrace, strict: boolean) {
  if (step.outcome === 'unknown') {
    return [{ key: 'run', expected: 'a verdict', actual: 'unknown', why: verdictSentence(step) }];
  }
  const injected = startedRuns(step).filter((run) => run.failure && run.injected?.fault);
  const failures = injected.map(({ hook }) => hook.id);
  return checkStep(strict ? { failures, ...expectation } : expectation, step, trace);
}

export function checkCase(
  planned: Pick<PlannedCase, 'name' | 'expectations' | 'warnings'> & { job?: Job },
  trace: CaseTrace,
  { strict = false }: CheckOptions = {},
): CaseResult {
  const mismatches: Mismatch[] = [];
  const warnings = [...(planned.warnings ?? [])];
  for (const [index, step] of trace.steps.entries()) {
    const expectation = planned.expectations[index] ?? {};
    const found = [...stepMismatches(expectation, step, trace, strict), ...blindSpots(expectation, trace, planned.job)];
    mismatches.push(...found.map((mismatch) => ({ step: index, ...mismatch })));
    warnings.push(...inputCautions(step, expectation), ...(step.warnings ?? []));
    if (strict || expectation.failures) continue;
    const failed = startedRuns(step).filter((run) => run.failure && !run.injected?.fault);
    warnings.push(...failed.map(failureSentence));
  }
  const end = earlyEnd(trace, planned.expectations.length);
  if (end) mismatches.push(end);
  return { name: planned.name, status: mismatches.length > 0 ? 'failed' : 'passed', mismatches, warnings, trace };
}
