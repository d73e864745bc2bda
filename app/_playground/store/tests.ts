import { describeStep } from '@/app/_trace/describe-step';
import { caseSetup } from '@/lib/scenario/jobs';
import { expectationFor } from '@/lib/scenario/suggest';
import type { PlannedCase, ScenarioCase } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';
import { withScenario } from './files';
import type { Run } from './state';

/** Why a run cannot be pinned as a test, if it cannot. */
export function whyNoTest({ snapshot, trace }: Run): string | undefined {
  if (trace.error || trace.steps.length <= (snapshot.before?.length ?? 0))
    return 'This run gave no verdict to test for.';
  if (trace.steps.some(({ outcome }) => outcome === 'unknown'))
    return 'A hook could not be run here, so there is no verdict to test for.';
}

/** A case that expects what the run showed. */
export function caseFor(run: Run, name: string): ScenarioCase {
  const obstacle = whyNoTest(run);
  if (obstacle) throw new Error(obstacle);
  const { before = [], step, permissionMode } = run.snapshot;
  const seen = run.trace.steps[before.length];
  const checked = { ...step, expect: seen && expectationFor(seen, run.trace.folders) };
  const head = { name, ...(permissionMode && { permissionMode }) };
  return before.length > 0 ? { ...head, steps: [...before, checked] } : { ...head, ...checked };
}

export function suggestedName({ snapshot, trace }: Run): string {
  const verb = { blocked: 'is blocked', deferred: 'is deferred', proceeded: 'goes ahead', unknown: 'is unknown' };
  return `${describeStep(snapshot.step)} ${verb[trace.steps.at(-1)?.outcome ?? 'unknown']}`;
}

/** Replaces a test of the same name. */
export function saveTest(snapshot: Snapshot, saved: ScenarioCase): Snapshot {
  const { cases } = snapshot.scenario;
  const at = cases.findIndex(({ name }) => name === saved.name);
  return withScenario(snapshot, { cases: at < 0 ? [...cases, saved] : cases.with(at, saved) });
}

export function deleteTest(snapshot: Snapshot, { index, row }: PlannedCase): Snapshot {
  const cases = snapshot.scenario.cases.flatMap((each, at) => {
    if (at !== index) return [each];
    const rows = 'each' in each && row !== undefined ? each.each?.toSpliced(row, 1) : undefined;
    return rows?.length ? [{ ...each, each: rows }] : [];
  });
  return withScenario(snapshot, { cases });
}

/** Selects a test's step. Undefined where the test has a set-up of its own, which the snapshot cannot hold beside its own. */
export function selectTest(snapshot: Snapshot, { index, job }: PlannedCase, stepIndex: number): Snapshot | undefined {
  const {
    permissionMode,
    serial: _serial,
    silence: _silence,
    ...own
  } = caseSetup({}, snapshot.scenario.cases[index] ?? {});
  const step = job.steps[stepIndex];
  if (!step || Object.keys(own).length > 0) return undefined;
  return { ...snapshot, step, before: stepIndex > 0 ? job.steps.slice(0, stepIndex) : undefined, permissionMode };
}
