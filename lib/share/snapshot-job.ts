// The page needs this module for its first verdict, so it imports no library.
import type { Job } from '../engine/job';
import { bareStep, caseSetup, fileTexts, stepsOf, toJob } from '../scenario/jobs';
import type { Scenario } from '../scenario/types';
import type { Snapshot } from './types';

export function snapshotJob({ scenario, before = [], step, after = [], permissionMode }: Snapshot): Job {
  return toJob({ ...scenario, permissionMode: permissionMode ?? scenario.permissionMode }, [...before, step, ...after]);
}

/**
 * Selects the last step of a case, or of one row of its table, and lays the case's set-up over the top's.
 * The other cases stay as tests, unless that would change their set-up.
 */
export function caseSnapshot(scenario: Scenario, index: number, row = 0): Snapshot {
  const chosen = scenario.cases[index];
  if (!chosen) throw new RangeError(`The scenario has no case ${index + 1}.`);
  const { permissionMode, files: ownFiles, ...own } = caseSetup({}, chosen);
  const { files, ...setup } = caseSetup(scenario, { ...own, files: ownFiles });
  const keepsItsSetup = (other: Scenario['cases'][number]) =>
    Object.keys(own).every((key) => key in other) &&
    Object.keys(ownFiles ?? {}).every((path) => other.files?.[path] !== undefined);
  // The playground edits the top's files, which the case's own would hide.
  const lifted = Object.fromEntries(Object.entries(chosen).filter(([key]) => key !== 'files' && !(key in own)));
  const cases = scenario.cases.flatMap((other, at) => {
    if (at === index) return [lifted as typeof chosen];
    return keepsItsSetup(other) ? [other] : [];
  });

  const steps = stepsOf(chosen).map(bareStep);
  const step = steps.pop() as Snapshot['step'];
  if ('each' in chosen && chosen.each) step.input = { ...step.input, ...chosen.each[row] };
  return {
    scenario: { version: 1, ...(scenario.name && { name: scenario.name }), ...setup, files: fileTexts(files), cases },
    step,
    ...(steps.length > 0 && { before: steps }),
    ...(permissionMode && { permissionMode }),
  };
}
