// What `import ... from 'hooklab'` gives. It is described in docs/cli.md.
import type { CaseTrace } from '../engine/trace';
import type { PlannedCase, Scenario } from '../scenario/types';
import { liveOptionsOf, planObject, planScenario } from './plan';
import { runCase } from './run-case';
import type { CaseReport, Findings, RunOptions, ScenarioReport, StepRequest, StepResult, TestCase } from './types';

export type { Diagnosis } from '../diagnose/types';
export type { CaseTrace } from '../engine/trace';
export type { BypassKind } from '../scenario/bypass/kinds';
export type { Bypass, BypassReport } from '../scenario/bypass/types';
export type { FaultReport, RaceReport } from '../scenario/explore/types';
export type { Expectation, Scenario } from '../scenario/types';
export type * from './types';

/**
 * Runs one tool call or event. Rejects if the step misses its `expect`, or if there is no verdict to give:
 * the callbacks did not load, say, or a prompt hook has no mock.
 */
export async function runStep(request: StepRequest): Promise<StepResult & Findings & { trace: CaseTrace }> {
  const { hooks, options, strict, limitMs, allowNetwork, realHome, python, races, faults, bypasses, signal, ...step } =
    request;
  if ('steps' in step || 'each' in step) throw new TypeError('runStep takes one step. Use runScenario for several.');
  if (bypasses && !('batch' in step) && step.expect?.outcome !== 'blocked')
    throw new TypeError(
      '"bypasses" rewords a call that is expected to be blocked. Add expect: { outcome: "blocked" }.',
    );
  const [planned] = planObject({ version: 1, cases: [{ name: 'step', ...step }] }, request);
  const { name, status, warnings, failure, steps, ...findings } = await runCase(planned as PlannedCase, request);
  if (failure) throw new Error(failure);
  return { ...(steps[0] as StepResult), ...findings };
}

/** Runs a scenario, given as a file's path or as an object. A failing case is reported, not thrown. */
export async function runScenario(
  scenario: string | URL | Scenario,
  options: RunOptions = {},
): Promise<ScenarioReport> {
  const all = planScenario(scenario, options);
  const planned = all.filter(({ skip }) => skip === undefined);
  const skipped = all.filter(({ skip }) => skip !== undefined).map(({ name }) => name);
  // Live functions keep their state from case to case, so their order must be the written one.
  const waitsItsTurn = (one: PlannedCase) => liveOptionsOf(options) || (one.serial && 'root' in one.job.project);
  const together = await Promise.all(planned.map((one) => (waitsItsTurn(one) ? undefined : runCase(one, options))));
  const cases: CaseReport[] = [];
  for (const [index, one] of planned.entries()) cases.push(together[index] ?? (await runCase(one, options)));
  const passed = cases.filter(({ status }) => status === 'passed').length;
  return { passed, failed: cases.length - passed, skipped, cases };
}

/** A scenario's cases, to register one by one with a test runner: `test(name, run)`. */
export function loadCases(scenario: string | URL | Scenario, options: RunOptions = {}): TestCase[] {
  return planScenario(scenario, options).map((planned) => ({
    name: planned.name,
    skip: planned.skip !== undefined,
    async run() {
      if (planned.skip !== undefined) return;
      const { failure } = await runCase(planned, options);
      if (failure) throw new Error(planned.place ? `${planned.place()}\n${failure}` : failure);
    },
  }));
}
