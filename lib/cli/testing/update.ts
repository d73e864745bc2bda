import { isObject } from '../../protocol/json';
import { expectsNothing } from '../../scenario/check';
import { isSame } from '../../scenario/compare';
import { type Edit, editScenario } from '../../scenario/edit';
import { MAX_SCENARIO_BYTES } from '../../scenario/limits';
import { refreshEdits } from '../../scenario/refresh';
import type { CaseResult, PlannedCase } from '../../scenario/types';
import { UsageError } from '../errors';
import { readText, writeText } from '../files';
import type { ScenarioFile } from '../scenario-files';
import type { Report } from './report';
import type { Observer } from './run-tests';
import type { TestCase } from './select';

/** The rows of a table share one `expect`, so it gets only what holds for them all. */
function agreedEdits(rows: PlannedCase[], editsByRow: Map<PlannedCase, Edit[]>): Edit[] {
  const [first = [], ...others] = rows.map((row) => editsByRow.get(row) ?? []);
  if (others.every((edits) => isSame(edits, first))) return first;
  const [whole] = first;
  if (!rows.every(expectsNothing) || !isObject(whole?.value)) return [];
  const shared = Object.entries(whole.value).filter(([key, value]) =>
    others.every(([edit]) => isObject(edit?.value) && isSame(edit.value[key], value)),
  );
  return shared.some(([key]) => key === 'outcome') ? [{ path: whole.path, value: Object.fromEntries(shared) }] : [];
}

/** Makes the edits of as many cases as it can. Halving finds the few that cannot be made without trying each. */
function editCases(text: string, file: string, cases: Edit[][]): { text: string; count: number } {
  const edited = editScenario(text, file, cases.flat());
  if (edited !== undefined) return { text: edited, count: cases.length };
  if (cases.length <= 1) return { text, count: 0 };
  const first = editCases(text, file, cases.slice(0, cases.length >> 1));
  const second = editCases(first.text, file, cases.slice(cases.length >> 1));
  return { text: second.text, count: first.count + second.count };
}

export class UpdateObserver implements Observer {
  private readonly edits = new Map<PlannedCase, Edit[]>();
  private readonly sources = new Set<ScenarioFile>();

  onCase({ source, planned }: TestCase, { trace }: CaseResult): undefined {
    const edits = refreshEdits(planned, trace);
    if (edits.length === 0) return;
    this.edits.set(planned, edits);
    this.sources.add(source);
  }

  onEnd(report: Report): void {
    report.updated = report.skipped > 0 ? [] : [...this.sources].flatMap((source) => this.write(source));
  }

  private write({ file, text, cases }: ScenarioFile): NonNullable<Report['updated']> {
    const tables: PlannedCase[][] = [];
    for (const planned of cases) {
      tables[planned.index] ??= [];
      tables[planned.index]?.push(planned);
    }
    const edits = tables.map((rows) => agreedEdits(rows, this.edits)).filter((each) => each.length > 0);
    const edited = editCases(text, file, edits);
    if (edited.count === 0) return [];
    if (readText(file, MAX_SCENARIO_BYTES) !== text) {
      throw new UsageError(`${file} changed during the run, so it was not updated. Run the command again.`);
    }
    writeText(file, edited.text);
    return [{ file, cases: edited.count }];
  }
}
