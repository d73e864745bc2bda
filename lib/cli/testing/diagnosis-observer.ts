import { diagnose, diagnoseSteps } from '../../diagnose';
import type { CaseTrace } from '../../engine/trace';
import type { CaseResult } from '../../scenario/types';
import { placed } from '../diagnoses';
import { noHooksSentence } from '../project/looked-at';
import type { Observer } from './observer';
import { byPlace, type PlacedDiagnosis, type Report } from './report';
import { filesOf, placeOnDisk, projectKey, rootOf, type TestCase } from './select';

/** These look at the files as they were before `setup`. A script that really is missing still fails in its case. */
const MENDED_BY_SETUP = ['script-missing', 'script-not-executable'];

/** The same for cases whose hooks are registered alike. */
function setupKey(testCase: TestCase): string {
  const { source, planned } = testCase;
  const { callbacks, plugins, managedSettings, trusted, permissionMode, env } = planned.job;
  const ownFiles = source.scenario.cases[planned.index]?.files && planned.index;
  const isInPlace = 'root' in planned.job.project && !planned.job.project.copy;
  const project = [
    rootOf(testCase),
    ...(isInPlace ? [] : [source.file, ownFiles, planned.job.setup, planned.job.executable]),
  ];
  return JSON.stringify([project, callbacks, plugins, managedSettings, trusted, permissionMode, env, planned.silence]);
}

/** Neither a hook nor a rule was found, nor was `canUseTool` asked, and the case does not say that this is meant. */
function testsNothing({ planned }: TestCase, { config, steps }: CaseTrace): boolean {
  if (!config || config.groups.length + config.rules.length > 0) return false;
  const isAsked = steps.some(({ phases }) => phases.some(({ kind }) => kind === 'callback'));
  return !isAsked && !planned.expectations.some((expectation) => expectation?.hooks);
}

/** Gives each mistake once, however many cases show it. */
export class DiagnosisObserver implements Observer {
  private readonly found = new Map<string, PlacedDiagnosis>();
  /** Diagnosing a configuration costs as much as running a case, so each is done once. */
  private readonly setups = new Set<string>();

  constructor(private readonly silence: string[] = []) {}

  onCase(testCase: TestCase, { trace, warnings }: CaseResult): undefined {
    if (!trace.config) return;
    const root = rootOf(testCase);
    if (root && testsNothing(testCase, trace)) warnings.push(noHooksSentence(root, testCase.planned.job));
    const setup = setupKey(testCase);
    const find = this.setups.has(setup) ? diagnoseSteps : diagnose;
    this.setups.add(setup);
    const silence = [
      ...this.silence,
      ...testCase.planned.silence,
      ...(testCase.planned.job.setup ? MENDED_BY_SETUP : []),
    ];
    for (const diagnosis of find(trace, filesOf(testCase, trace), { silence })) {
      const { rule, location, message, hookId } = diagnosis;
      // A message about a run may quote its input, which differs from case to case.
      const key = JSON.stringify([projectKey(testCase, location), rule, location, hookId ?? message]);
      const known = this.found.get(key);
      if (!known || (diagnosis.severity === 'error' && known.severity !== 'error'))
        this.found.set(
          key,
          placed(diagnosis, (place) => placeOnDisk(place, testCase)),
        );
    }
  }

  onEnd(report: Report): void {
    report.diagnoses = [...this.found.values()].sort(byPlace);
  }
}
