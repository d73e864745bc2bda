import { failureLines } from '../format-failure';
import { byFile, type CaseReport, type FileError, type Report } from '../testing/report';
import { count, duration, indented, type Line, labelled, type Piece, place } from '../text';
import { coverageLines } from './coverage';
import { diagnosisLines } from './diagnoses';
import { conflictLines, faultLines, raceLines } from './explore';

/** Past this, a failure gets one line. The JSON and JUnit reports hold them all. */
const MOST_FAILURES_IN_FULL = 50;
const MARKS: Record<CaseReport['status'], Piece> = { passed: ['green', '✓ '], failed: ['red', '✗ '] };

export function errorLines(errors: FileError[]): Line[] {
  return errors.map((error) => [['red', 'error'], ': ', error.line ? `${place(error)}: ` : '', error.message]);
}

function fileLines(file: string, cases: CaseReport[], verbose: boolean): Line[] {
  const failed = cases.filter(({ status }) => status === 'failed').length;
  const tally = count(cases.length, 'case') + (failed > 0 ? `, ${failed} failed` : '');
  const listed = cases.filter(({ status }) => verbose || status === 'failed');
  return [
    [MARKS[failed > 0 ? 'failed' : 'passed'], file, ['dim', ` (${tally})`]],
    ...indented(listed.map(({ status, name }) => [MARKS[status], name])),
  ];
}

/** All that is known of why a case failed. */
export function caseFailureLines({ mismatches, warnings, logs = [], races = [], traceFile }: CaseReport): Line[] {
  return [
    ...failureLines(mismatches),
    ...races.flatMap(conflictLines),
    ...warnings.flatMap((warning) => labelled('warning  ', warning)),
    ...(logs.length > 0 ? labelled('logs  ', logs.join('\n')) : []),
    ...(traceFile ? labelled('trace  ', `hooklab ui ${traceFile}`) : []),
  ];
}

function failureSections(cases: CaseReport[]): Line[][] {
  const failed = cases.filter(({ status }) => status === 'failed');
  const sections = failed
    .slice(0, MOST_FAILURES_IN_FULL)
    .map((report): Line[] => [
      [
        ['red', 'FAIL '],
        ['bold', report.name],
        '  ',
        ['cyan', place({ file: report.file, line: report.mismatches[0]?.line })],
      ],
      ...indented(caseFailureLines(report)),
    ]);
  const more = failed.length - MOST_FAILURES_IN_FULL;
  return more > 0 ? [...sections, [[`…and ${count(more, 'more failure')}. Pick one with --filter.`]]] : sections;
}

/** Each distinct warning of the cases that passed, with the first case that has it. */
export function distinctWarnings(cases: CaseReport[]): { message: string; first: CaseReport; others: number }[] {
  const warnings = new Map<string, { message: string; first: CaseReport; others: number }>();
  for (const report of cases.filter(({ status }) => status === 'passed')) {
    for (const message of new Set(report.warnings)) {
      const known = warnings.get(message);
      if (known) known.others++;
      else warnings.set(message, { message, first: report, others: 0 });
    }
  }
  return [...warnings.values()];
}

function warningLines(cases: CaseReport[]): Line[] {
  return distinctWarnings(cases).flatMap(({ message, first, others }): Line[] => [
    [
      ['yellow', 'warning '],
      first.name,
      others > 0 ? ` (and ${count(others, 'other case')})` : '',
      '  ',
      ['cyan', place(first)],
    ],
    ...labelled('  ', message),
  ]);
}

function summaryLines({ passed, failed, skipped, durationMs, updated = [] }: Report): Line[] {
  const tally: Line = [
    ...(failed > 0 ? [['red', `${failed} failed`] as Piece, ', '] : []),
    [passed > 0 ? 'green' : 'dim', `${passed} passed`],
    skipped > 0 ? `, ${skipped} not run` : '',
    ['dim', ` (${duration(durationMs)})`],
  ];
  return [...updated.map(({ file, cases }): Line => [`Updated ${count(cases, 'case')} in ${file}.`]), tally];
}

export function terminalReport(report: Report, verbose = false): Line[] {
  if (report.errors.length > 0) return [];
  const sections = [
    [...byFile(report.cases)].flatMap(([file, cases]) => fileLines(file, cases, verbose)),
    ...failureSections(report.cases),
    warningLines(report.cases),
    ...report.diagnoses.map(diagnosisLines),
    raceLines(report.cases),
    faultLines(report.cases),
    report.coverage ? coverageLines(report.coverage) : [],
    summaryLines(report),
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));
}
