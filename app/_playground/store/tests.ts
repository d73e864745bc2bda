import { describeStep } from '@/app/_trace/describe-step';
import type { Step } from '@/lib/engine/job';
import { SANDBOX_START } from '@/lib/hosts/browser/start';
import { bareStep, caseSetup, fileTexts, stepsOf } from '@/lib/scenario/jobs';
import { expectationFor, withPlaceholders } from '@/lib/scenario/suggest';
import type { PlannedCase, Scenario, ScenarioCase } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';
import { readsTheClock } from '../export/portable';
import { filesOf, withoutUndefined, withScenario } from './files';
import { allSteps, selectedIndex, withSteps } from './session';
import type { Preview, Run } from './state';

const LONGEST_NAMED_SUBJECT = 300;

/** Why a run cannot be pinned as a test, if it cannot. */
export function whyNoTest({ snapshot, trace }: Run): string | undefined {
  if (trace.error) return 'This run gave no verdict to test for.';
  if (trace.steps.some(({ outcome }) => outcome === 'unknown'))
    return 'A hook could not be run here, so there is no verdict to test for.';
  if (trace.steps.length < allSteps(snapshot).length)
    return `Step ${trace.steps.length + 1} is not reached, because the turn ends before it. Remove it, or put a prompt before it.`;
}

/** A case that expects what the run showed at every step, in words that hold on another machine and another day. */
export function caseFor(run: Run, name: string): ScenarioCase {
  const obstacle = whyNoTest(run);
  if (obstacle) throw new Error(obstacle);
  const { snapshot, trace } = run;
  const steps = allSteps(snapshot).map((step, index) => {
    const seen = trace.steps[index];
    return { ...withPlaceholders(step, trace.folders), expect: seen && expectationFor(seen, trace.folders) };
  });
  const needsDate = !snapshot.scenario.now && readsTheClock(snapshot.scenario);
  const head = withoutUndefined({
    name,
    permissionMode: snapshot.permissionMode,
    now: needsDate ? SANDBOX_START : undefined,
  });
  const [only, ...more] = steps;
  return only && more.length === 0 ? { ...head, ...only } : { ...head, steps };
}

/** It is the name of a saved test only where that one has the same steps, so that saving replaces nothing else. */
export function suggestedName({ snapshot, trace }: Run): string {
  const verb = { blocked: 'is blocked', deferred: 'is deferred', proceeded: 'goes ahead', unknown: 'is unknown' };
  const steps = withPlaceholders(allSteps(snapshot), trace.folders);
  const outcome = trace.steps[selectedIndex(snapshot)]?.outcome ?? 'unknown';
  const setting = steps.length > 1 ? ` in a session of ${steps.length} steps` : '';
  const textOf = (list: Step[]) => JSON.stringify(list.map(bareStep));
  const others = snapshot.scenario.cases.filter((each) => textOf(stepsOf(each)) !== textOf(steps));
  const taken = new Set(others.map((each) => each.name));
  const nameWith = (subject: string) => `${subject} ${verb[outcome]}${setting}`;
  const short = nameWith(describeStep(snapshot.step));
  // Two long commands can differ only in the part that the short name leaves out.
  const name = taken.has(short) ? nameWith(describeStep(snapshot.step, undefined, LONGEST_NAMED_SUBJECT)) : short;
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return free;
}

/** Replaces a test of the same name. */
export function saveTest(snapshot: Snapshot, saved: ScenarioCase): Snapshot {
  const { cases } = snapshot.scenario;
  const at = cases.findIndex(({ name }) => name === saved.name);
  return withScenario(snapshot, { cases: at < 0 ? [...cases, saved] : cases.with(at, saved) });
}

/** Takes the cases and set-up of a scenario. Its files are laid over the snapshot's, so that none is deleted. */
export function withTests(snapshot: Snapshot, scenario: Scenario): Snapshot {
  return withScenario(snapshot, { ...scenario, files: { ...filesOf(snapshot), ...fileTexts(scenario.files) } });
}

/** What `withTests` replaces beside the tests: files by their path, and parts of the set-up by their key. */
export function replacedBeside(snapshot: Snapshot, { files, cases: _cases, ...setup }: Scenario): string[] {
  const overwritten = (own: object, given: object) =>
    Object.entries(given).flatMap(([key, value]) => {
      const earlier = (own as Record<string, unknown>)[key];
      return Object.hasOwn(own, key) && JSON.stringify(earlier) !== JSON.stringify(value) ? key : [];
    });
  return [...overwritten(filesOf(snapshot), fileTexts(files)), ...overwritten(snapshot.scenario, setup)];
}

export function deleteTest(snapshot: Snapshot, { index, row }: PlannedCase): Snapshot {
  const cases = snapshot.scenario.cases.flatMap((each, at) => {
    if (at !== index) return [each];
    const rows = 'each' in each && row !== undefined ? each.each?.toSpliced(row, 1) : undefined;
    return rows?.length ? [{ ...each, each: rows }] : [];
  });
  return withScenario(snapshot, { cases });
}

export function testPreview({ scenario }: Snapshot, { name, index, job }: PlannedCase, stepIndex: number): Preview {
  const [step] = job.steps;
  if (!step) throw new RangeError(`The test “${name}” has no steps.`);
  const { permissionMode, serial: _serial, ...setup } = caseSetup({}, scenario.cases[index] ?? {});
  return {
    label: `the test “${name}”`,
    session: withSteps({ step }, job.steps, stepIndex),
    permissionMode,
    setup: Object.keys(setup).length > 0 ? setup : undefined,
  };
}
