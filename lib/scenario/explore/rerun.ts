import type { Runner } from '../../engine/host';
import type { Injection, Job } from '../../engine/job';
import type { BatchedCall, StepTrace } from '../../engine/trace';
import { isObject } from '../../protocol/json';
import type { Folders } from '../../protocol/placeholders';
import { withPlaceholders } from '../suggest';
import type { Difference } from './types';

export interface Rerun {
  /** The step's whole `inject`, its own entries included. */
  inject: Injection[];
  trace: StepTrace;
  folders: Folders;
}

/** Runs a job up to one of its steps, with further injections in that step. */
export async function rerun(job: Job, index: number, more: Injection[], runner: Runner): Promise<Rerun> {
  const inject = [...(job.steps[index]?.inject ?? []), ...more];
  const steps = job.steps.slice(0, index + 1).map((step, at) => (at === index ? { ...step, inject } : step));
  const { steps: traces, folders, error } = await runner.run({ ...job, steps });
  const trace = traces[index];
  if (!trace)
    throw new Error(`Step ${index + 1} could not be run again: ${error?.message ?? 'it was not reached this time'}`);
  return { inject, trace, folders };
}

/** Two runs cannot be compared where one has no verdict. */
export function known(run: Rerun, course: string): Rerun {
  if (run.trace.outcome === 'unknown') throw new Error(`${course}, ${run.trace.verdict.cause}`);
  return run;
}

/** JSON in which the order of keys does not matter. */
export function canonical(value: unknown): string {
  const sortKeys = (_: string, part: unknown) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  return JSON.stringify([value], sortKeys);
}

const callsOf = (trace: StepTrace): Omit<BatchedCall, 'tool'>[] => trace.batch ?? [trace];

/** The ways in which two runs of a step ended differently. Each may have had throw-away folders of its own. */
export function differences(...runs: [Omit<Rerun, 'inject'>, Omit<Rerun, 'inject'>]): Difference[] {
  const aspects: Record<Difference, (trace: StepTrace) => unknown> = {
    outcome: (trace) => callsOf(trace).map(({ outcome }) => outcome),
    asked: (trace) => callsOf(trace).map(({ asked }) => asked),
    halted: ({ halted }) => halted,
    input: (trace) => callsOf(trace).map(({ toolInput }) => toolInput),
    output: (trace) => [callsOf(trace).map(({ toolOutput }) => toolOutput), trace.result],
  };
  return (Object.keys(aspects) as Difference[]).filter((aspect) => {
    const [a, b] = runs.map(({ trace, folders }) => canonical(withPlaceholders(aspects[aspect](trace), folders)));
    return a !== b;
  });
}
