import type { CaseTrace } from '../../engine/trace';
import type { CaseResult } from '../../scenario/types';
import { Secrets } from '../../share/secrets';
import type { ScenarioFile } from '../scenario-files';
import type { Observer } from './observer';
import type { Report } from './report';
import { filesOf, rootOf, type TestCase } from './select';

const bySource = new WeakMap<ScenarioFile, Secrets>();

/** Those of this case, and of the cases before it in its file. What that file itself holds is no secret. */
export function secretsOf(testCase: TestCase, trace: CaseTrace): Secrets {
  const { source } = testCase;
  const secrets = bySource.get(source) ?? new Secrets((text) => source.text.includes(text));
  bySource.set(source, secrets);
  const root = rootOf(testCase);
  secrets.learn(trace, root === undefined ? undefined : filesOf(testCase, trace), root);
  return secrets;
}

/** Reports become CI logs and artifacts. It must be the last observer, to see what the others add. */
export class SecretsObserver implements Observer {
  private readonly byFile = new Map<string, Secrets>();

  onCase(testCase: TestCase, result: CaseResult): undefined {
    this.byFile.set(testCase.source.file, secretsOf(testCase, result.trace));
  }

  onEnd(report: Report): void {
    report.cases = report.cases.map((each) => this.byFile.get(each.file)?.hide(each) ?? each);
    for (const secrets of this.byFile.values()) {
      report.diagnoses = secrets.hide(report.diagnoses);
      report.coverage &&= secrets.hide(report.coverage);
    }
  }
}
