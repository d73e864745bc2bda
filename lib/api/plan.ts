import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withPluginsOnDisk } from '../cli/project/plugin-paths';
import { defaultRoot } from '../cli/project/root';
import { loadScenarioFile } from '../cli/scenario-files';
import { expectsNothing } from '../scenario/check';
import { ScenarioError } from '../scenario/error';
import { planCases } from '../scenario/jobs';
import type { PlannedCase, Scenario } from '../scenario/types';
import { scenarioProblem } from '../scenario/validate';
import type { RunOptions } from './types';

export interface PlacedCase extends PlannedCase {
  /** `file:line`, for a case from a file. */
  place?(): string;
}

export function liveOptionsOf({ hooks, options }: RunOptions): object | undefined {
  return hooks ? { ...options, hooks } : options;
}

function planFile(path: string): PlacedCase[] {
  try {
    const { file, cases, lineOf } = loadScenarioFile(path);
    return cases.map((planned) => ({ ...planned, place: () => `${file}:${lineOf(planned.path)}` }));
  } catch (error) {
    throw error instanceof ScenarioError ? new Error(`${error.file}:${error.line}: ${error.message}`) : error;
  }
}

export function planObject(given: Scenario, options: RunOptions): PlannedCase[] {
  // As in a file, a key whose value is undefined is absent.
  const scenario: Scenario = JSON.parse(JSON.stringify(given));
  const problem = scenarioProblem(scenario);
  if (problem) throw new TypeError(problem.message);
  // Live functions are tested alone, unless the case names a project.
  const isAlone = ({ job, index }: PlannedCase) =>
    liveOptionsOf(options) && 'files' in job.project && !(scenario.cases[index]?.copy ?? scenario.copy);
  const onDisk = planCases(scenario, (root) => (root === undefined ? defaultRoot('.') : resolve(root)));
  const cases = planCases(scenario).map((planned, at) => (isAlone(planned) ? planned : (onDisk[at] as PlannedCase)));
  return withPluginsOnDisk(cases, '.');
}

export function planScenario(scenario: string | URL | Scenario, options: RunOptions): PlacedCase[] {
  const source = scenario instanceof URL ? fileURLToPath(scenario) : scenario;
  const cases: PlacedCase[] = typeof source === 'string' ? planFile(source) : planObject(source, options);
  const idle = cases.find(expectsNothing);
  if (idle) {
    const place = idle.place ? `${idle.place()}: ` : '';
    throw new Error(`${place}The case "${idle.name}" expects nothing, so it could never fail. Add "expect".`);
  }
  if (cases.length === 0) throw new Error('The scenario has no cases.');
  return cases;
}
