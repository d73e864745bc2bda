// What a lesson can ask for beyond its checks. The page loads this once those pass.
import type { Runner } from '@/lib/engine/host';
import { type HookPhase, hookPhases } from '@/lib/engine/trace';
import { isObject } from '@/lib/protocol/json';
import { blockedPlaces } from '@/lib/scenario/bypass/calls';
import { findBypasses } from '@/lib/scenario/bypass/find';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import type { CaseResult, Scenario } from '@/lib/scenario/types';
import type { Demand } from './goals';
import { casesOf, type Lesson } from './lesson';

const BRIEF_MS = 100;

/** The learner's project, with the results of the lesson's checks. */
interface Attempt {
  lesson: Lesson;
  scenario: Scenario;
  results: CaseResult[];
  runner: Runner;
}

const phasesOf = (results: CaseResult[]) => results.flatMap(({ trace }) => trace.steps.flatMap(hookPhases));

function rewritesAgree({ runs }: HookPhase): boolean {
  const rewrites = runs.flatMap(({ output }) => {
    const specific = output?.hookSpecificOutput;
    return isObject(specific) && isObject(specific.updatedInput) ? [specific.updatedInput] : [];
  });
  return new Set(rewrites.map((input) => JSON.stringify(Object.entries(input).sort()))).size <= 1;
}

/** Giving up on the request is quick too, so the first check's must last until the server answers. */
function sendsWithoutWaiting({ lesson, results }: Attempt): boolean {
  const delayMs = lesson.setup.mocks?.http?.[0]?.delayMs ?? 0;
  const activities = phasesOf(results.slice(0, 1)).flatMap(({ runs }) => runs.flatMap((run) => run.activities));
  return (
    phasesOf(results).every(({ startMs, endMs }) => endMs - startMs < BRIEF_MS) &&
    activities.some(({ kind, startMs, endMs = 0 }) => kind === 'fetch' && endMs - startMs >= delayMs)
  );
}

async function stopsRewordings({ scenario, results, runner }: Attempt): Promise<boolean> {
  for (const [index, planned] of planCases(scenario).entries()) {
    const trace = results[index]?.trace;
    const reports = trace && (await findBypasses({ ...planned, trace, places: blockedPlaces(planned) }, runner));
    if (reports?.some(({ tried, found, unknown }) => tried === 0 || found.length + unknown.length > 0) ?? true)
      return false;
  }
  return true;
}

async function passesUnseen({ lesson, scenario, runner }: Attempt): Promise<boolean> {
  for (const planned of planCases({ ...scenario, cases: casesOf(lesson, lesson.unseen ?? []) })) {
    if (checkCase(planned, await runner.run(planned.job)).status === 'failed') return false;
  }
  return true;
}

const DEMANDS: Record<Demand, (attempt: Attempt) => boolean | Promise<boolean>> = {
  'no-waiting': sendsWithoutWaiting,
  'no-race': ({ results }) => phasesOf(results).every(rewritesAgree),
  'no-bypass': stopsRewordings,
  unseen: passesUnseen,
};

export async function meetsDemand(attempt: Attempt): Promise<boolean> {
  const { demand } = attempt.lesson;
  return demand === undefined || DEMANDS[demand](attempt);
}
