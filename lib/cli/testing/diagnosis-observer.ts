import { createHash } from 'node:crypto';
import { diagnose } from '../../diagnose';
import { type CaseTrace, hookPhases } from '../../engine/trace';
import type { CaseResult } from '../../scenario/types';
import { placed } from '../diagnoses';
import { byPlace, type PlacedDiagnosis, type Report } from './report';
import type { Observer } from './run-tests';
import { filesOf, placeOnDisk, projectKey, rootOf, type TestCase } from './select';

/** What diagnoses depend on: the project and what its hooks did, but not the input that they did it for. */
function behaviourOf(testCase: TestCase, { config, steps }: CaseTrace): string {
  const { source, planned } = testCase;
  const ownFiles = source.scenario.cases[planned.index]?.files && planned.index;
  const conduct = steps.map((step) => [
    step.outcome,
    step.verdict.quirk,
    'error' in step.step,
    hookPhases(step).map(({ subject, input, effects, runs }) => [
      subject,
      input.stop_hook_active,
      effects,
      runs.map((run) => [run.reply, run.late, run.mutatedInput, run.injected, run.forced, run.activities]),
    ]),
  ]);
  const json = JSON.stringify([rootOf(testCase), source.file, ownFiles, planned.silence, config, conduct]);
  return createHash('sha1').update(json).digest('base64');
}

/** Gives each mistake once, however many cases show it. */
export class DiagnosisObserver implements Observer {
  private readonly found = new Map<string, PlacedDiagnosis>();

  /** Most cases repeat another's behaviour, and diagnosing costs as much as running. */
  private readonly seen = new Set<string>();

  constructor(private readonly silence: string[] = []) {}

  onCase(testCase: TestCase, { trace }: CaseResult): undefined {
    const behaviour = behaviourOf(testCase, trace);
    if (!trace.config || this.seen.has(behaviour)) return;
    this.seen.add(behaviour);
    const silence = [...this.silence, ...testCase.planned.silence];
    for (const diagnosis of diagnose(trace, filesOf(testCase, trace), { silence })) {
      const { rule, location, message } = diagnosis;
      const key = JSON.stringify([projectKey(testCase, location), rule, location ?? message]);
      if (!this.found.has(key))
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
