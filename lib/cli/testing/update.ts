import { isObject } from '../../protocol/json';
import { expectsNothing } from '../../scenario/check';
import { isSame } from '../../scenario/compare';
import { type Edit, editScenario } from '../../scenario/edit';
import { MAX_SCENARIO_BYTES } from '../../scenario/limits';
import { refreshEdits } from '../../scenario/refresh';
import type { CaseResult, PlannedCase } from '../../scenario/types';
import type { Secrets } from '../../share/secrets';
import { UsageError } from '../errors';
import { readText, replaceText } from '../files';
import type { ScenarioFile } from '../scenario-files';
import { caseNote } from './case-report';
import type { Observer } from './observer';
import { type CaseNote, isCutShort, type Report } from './report';
import { secretsOf } from './secrets-observer';
import type { TestCase } from './select';

const ROWS_DIFFER = 'The rows of its table share one `expect`, and were not all run or do not agree. Split the table.';
const NOT_EDITABLE =
  'An edit there would change something else, as with a YAML alias or a `|+` block. Edit it by hand.';
const HOLDS_SECRET =
  'What happened holds a personal hook, or a value of `env`, `headers` or a secret file. Write its `expect` by hand.';

/** A text to look for can do without the secret in it. */
function withPublicPieces(edits: Edit[], secrets: Secrets): Edit[] {
  const pieces = (texts: string[]) => texts.map((text) => secrets.publicPiece(text)).filter((text) => text.trim());
  const within = (key: unknown, part: unknown): unknown => {
    if (key === 'includes' && Array.isArray(part)) return pieces(part).length > 0 ? pieces(part) : part;
    if (!isObject(part) || key === 'toolInput' || key === 'toolOutput') return part;
    return Object.fromEntries(Object.entries(part).map(([name, inner]) => [name, within(name, inner)]));
  };
  return edits.map(({ path, value }) => ({ path, value: within(path.at(-1), value) }));
}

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

/** Makes the edits of as many cases as it can, and gives the others. Halving finds those without trying each. */
function editCases(text: string, file: string, cases: Edit[][]): { text: string; refused: Edit[][] } {
  const edited = editScenario(text, file, cases.flat());
  if (edited !== undefined) return { text: edited, refused: [] };
  if (cases.length <= 1) return { text, refused: cases };
  const first = editCases(text, file, cases.slice(0, cases.length >> 1));
  const second = editCases(first.text, file, cases.slice(cases.length >> 1));
  return { text: second.text, refused: [...first.refused, ...second.refused] };
}

export class UpdateObserver implements Observer {
  private readonly edits = new Map<PlannedCase, Edit[]>();
  private readonly notUpdated: CaseNote[] = [];
  private readonly sources = new Set<ScenarioFile>();

  onCase(testCase: TestCase, { trace }: CaseResult): undefined {
    const { source, planned } = testCase;
    const secrets = secretsOf(testCase, trace);
    const edits = withPublicPieces(refreshEdits(planned, trace), secrets);
    if (edits.length === 0) return;
    if (JSON.stringify(secrets.hide(edits)) !== JSON.stringify(edits)) {
      this.notUpdated.push(caseNote(testCase, HOLDS_SECRET));
      return;
    }
    this.edits.set(planned, edits);
    this.sources.add(source);
  }

  onEnd(report: Report): void {
    report.updated = isCutShort(report) ? [] : [...this.sources].flatMap((source) => this.write(source));
    if (this.notUpdated.length > 0) report.notUpdated = this.notUpdated;
  }

  private write(source: ScenarioFile): NonNullable<Report['updated']> {
    const { file, text, cases } = source;
    const tables: PlannedCase[][] = [];
    for (const planned of cases) {
      tables[planned.index] ??= [];
      tables[planned.index]?.push(planned);
    }
    const stale = tables.flatMap((rows) => {
      const planned = rows.find((row) => this.edits.has(row));
      return planned ? { planned, edits: agreedEdits(rows, this.edits) } : [];
    });
    const wanted = stale.map(({ edits }) => edits).filter((edits) => edits.length > 0);
    const edited = editCases(text, file, wanted);
    for (const { planned, edits } of stale) {
      const reason = edits.length === 0 ? ROWS_DIFFER : edited.refused.includes(edits) && NOT_EDITABLE;
      if (reason) this.notUpdated.push(caseNote({ source, planned }, reason));
    }
    if (edited.refused.length === wanted.length) return [];
    if (readText(file, MAX_SCENARIO_BYTES) !== text) {
      throw new UsageError(`${file} changed during the run, so it was not updated. Run the command again.`);
    }
    replaceText(file, edited.text);
    return [{ file, cases: wanted.length - edited.refused.length }];
  }
}
