import { diagnose } from '../../diagnose';
import type { CaseResult } from '../../scenario/types';
import { placed } from '../diagnoses';
import { byPlace, type PlacedDiagnosis, type Report } from './report';
import type { Observer } from './run-tests';
import { filesOf, placeOnDisk, projectKey, type TestCase } from './select';

/** Gives each mistake once, however many cases show it. */
export class DiagnosisObserver implements Observer {
  private readonly found = new Map<string, PlacedDiagnosis>();

  constructor(private readonly silence: string[] = []) {}

  onCase(testCase: TestCase, { trace }: CaseResult): undefined {
    if (!trace.config) return;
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
