import { isDeepStrictEqual } from 'node:util';
import { stepsOf } from '@/lib/scenario/jobs';
import type { Expectation, Scenario, ScenarioCase } from '@/lib/scenario/types';
import type { Recording } from './types';

/** A key left out of an earlier recording is one that the recorder cannot see truly in that case. */
const SOMETIMES_UNSEEN = ['hooks', 'asked'];

export function keepSeenKeys(earlier: Expectation | undefined, fresh: Expectation): Expectation {
  const unseen = SOMETIMES_UNSEEN.filter((key) => earlier && !(key in earlier));
  return Object.fromEntries(Object.entries(fresh).filter(([key]) => !unseen.includes(key)));
}

/** A line for each key that differs. */
export function changesBetween(earlier: Expectation, fresh: Expectation): string[] {
  const keys = Object.keys({ ...earlier, ...fresh }) as (keyof Expectation)[];
  const show = (value: unknown) => JSON.stringify(value) ?? 'nothing';
  return keys
    .filter((key) => !isDeepStrictEqual(earlier[key], fresh[key]))
    .map((key) => `${key}: ${show(earlier[key])} -> ${show(fresh[key])}`);
}

function refresh(holder: { expect?: Expectation }, seen: Expectation): string[] {
  const fresh = keepSeenKeys(holder.expect, seen);
  const lines = holder.expect ? changesBetween(holder.expect, fresh) : [JSON.stringify(fresh)];
  if (lines.length > 0) holder.expect = fresh;
  return lines;
}

/** Writes what was recorded into the case, and drops the steps that were never reached. Gives a line for each change. */
export function applyRecording(scenarioCase: ScenarioCase, recording: Pick<Recording, 'steps'>): string[] {
  const steps = stepsOf(scenarioCase);
  const label = (index: number) => (steps.length > 1 ? `step ${index + 1}, ` : '');
  const changes = steps.flatMap((step, index) => {
    const recorded = recording.steps[index];
    if (!recorded) return `${label(index)}never reached`;
    const lines = refresh(step, recorded.expect);
    if (lines.length > 0) step.notes = recorded.notes;
    const calls = 'batch' in step ? step.batch : [];
    const ofCalls = calls.flatMap((call, at) =>
      refresh(call, recorded.batch?.[at] ?? {}).map((line) => `call ${at + 1}, ${line}`),
    );
    return [...lines, ...ofCalls].map((line) => label(index) + line);
  });
  steps.splice(recording.steps.length);
  return changes;
}

/** Stamps the recorded cases with the runtime's version: once at the top, and on each case that has another. */
export function stamp(scenario: Scenario, recorded: Map<ScenarioCase, string | undefined>): void {
  const versions = scenario.cases.map((each) => recorded.get(each) ?? each.claudeVersion ?? scenario.claudeVersion);
  scenario.claudeVersion = versions.find(Boolean);
  for (const [index, each] of scenario.cases.entries()) {
    each.claudeVersion = versions[index] === scenario.claudeVersion ? undefined : versions[index];
  }
}
