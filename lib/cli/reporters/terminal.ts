import { failureLines } from '../format-failure';
import { byFile, type CaseNote, type CaseReport, type FileError, idleRuntimes, type Report } from '../testing/report';
import { count, duration, indented, type Line, labelled, type Piece, place } from '../text';
import { bypassLines } from './bypasses';
import { coverageLines } from './coverage';
import { diagnosisLines } from './diagnoses';
import { conflictLines, faultLines, raceLines } from './explore';
import { IDLE, realSections, tallySentence } from './real';
import { REAL_HINT } from './step';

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

export function assumptionsOf(steps: CaseReport['steps']): string[] {
  return [...new Set(steps.flatMap(({ assumed }) => assumed ?? []))];
}

/** All that is known of why a case failed. */
export function caseFailureLines({
  mismatches,
  warnings,
  logs = [],
  races = [],
  traceFile,
  steps,
}: CaseReport): Line[] {
  return [
    ...failureLines(mismatches),
    ...assumptionsOf(steps).flatMap((sentence) => labelled('assumed  ', sentence)),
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

interface Remark {
  message: string;
  first: CaseReport;
  others: number;
}

/** Each distinct message of the cases that passed, with the first case that has it. */
function distinct(cases: CaseReport[], messagesOf: (report: CaseReport) => string[]): Remark[] {
  const remarks = new Map<string, Remark>();
  for (const report of cases.filter(({ status }) => status === 'passed')) {
    for (const message of new Set(messagesOf(report))) {
      const known = remarks.get(message);
      if (known) known.others++;
      else remarks.set(message, { message, first: report, others: 0 });
    }
  }
  return [...remarks.values()];
}

export const distinctWarnings = (cases: CaseReport[]) => distinct(cases, ({ warnings }) => warnings);
export const distinctAssumptions = (cases: CaseReport[]) => distinct(cases, ({ steps }) => assumptionsOf(steps));

function remarkLines(title: string, remarks: Remark[]): Line[] {
  return remarks.flatMap(({ message, first, others }): Line[] => [
    [
      ['yellow', title],
      first.name,
      others > 0 ? ` (and ${count(others, 'other case')})` : '',
      '  ',
      ['cyan', place(first)],
    ],
    ...labelled('  ', message),
  ]);
}

function assumptionLines({ cases, runtimes }: Report): Line[] {
  const isAssumed = !runtimes && cases.some(({ steps }) => steps.some(({ assumed }) => assumed?.length));
  return [...remarkLines('assumed ', distinctAssumptions(cases)), ...(isAssumed ? [[['dim', REAL_HINT]] as Line] : [])];
}

function runtimeLines(report: Report): Line[] {
  const idle = idleRuntimes(report);
  return (report.runtimes ?? []).map((tally) => [
    idle.includes(tally) ? ['red', `${tallySentence(tally)}. ${IDLE}`] : tallySentence(tally),
  ]);
}

function noteLines(title: string, notes: CaseNote[] = []): Line[] {
  return notes.flatMap((note): Line[] => [
    [['yellow', title], note.name, '  ', ['cyan', place(note)]],
    ...(note.reason ? labelled('  ', note.reason) : []),
  ]);
}

function summaryLines({ passed, failed, skipped, skippedCases = [], durationMs, updated = [] }: Report): Line[] {
  const stopped = skipped - skippedCases.length;
  const tally: Line = [
    ...(failed > 0 ? [['red', `${failed} failed`] as Piece, ', '] : []),
    [passed > 0 ? 'green' : 'dim', `${passed} passed`],
    skippedCases.length > 0 ? `, ${skippedCases.length} skipped` : '',
    stopped > 0 ? `, ${stopped} not run` : '',
    ['dim', ` (${duration(durationMs)})`],
  ];
  return [...updated.map(({ file, cases }): Line => [`Updated ${count(cases, 'case')} in ${file}.`]), tally];
}

export function terminalReport(report: Report, verbose = false): Line[] {
  if (report.errors.length > 0) return [];
  const sections = [
    [...byFile(report.cases)].flatMap(([file, cases]) => fileLines(file, cases, verbose)),
    ...failureSections(report.cases),
    noteLines('skipped ', report.skippedCases),
    noteLines('not updated ', report.notUpdated),
    ...realSections(report),
    remarkLines('warning ', distinctWarnings(report.cases)),
    assumptionLines(report),
    ...report.diagnoses.map(diagnosisLines),
    raceLines(report.cases),
    faultLines(report.cases),
    bypassLines(report),
    report.coverage ? coverageLines(report.coverage) : [],
    [...runtimeLines(report), ...summaryLines(report)],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));
}
