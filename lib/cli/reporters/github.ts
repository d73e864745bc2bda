import { relative } from 'node:path';
import type { SourceLocation } from '../../config/types';
import { formatFailure } from '../format-failure';
import {
  type CaseReport,
  type CoverageReport,
  idleRuntimes,
  isBelowThreshold,
  type PlacedDiagnosis,
  type Report,
} from '../testing/report';
import { printable, render } from '../text';
import { exampleLines } from './bypasses';
import { gapSentence, thresholdSentence } from './coverage';
import { distinctFaults, openSentence } from './explore';
import { disagreementLines, IDLE, tallySentence, unconfirmedSentences } from './real';
import { REAL_HINT } from './step';
import { distinctAssumptions, distinctWarnings } from './terminal';

function escapeData(text: string): string {
  return text.replaceAll('%', '%25').split(/\r?\n/).map(printable).join('%0A');
}

function escapeProperty(text: string): string {
  return escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

function annotation(level: string, location: Partial<SourceLocation> | undefined, title: string, message: string) {
  // GitHub reads paths from the repository's top, wherever the step runs.
  const file = location?.file && relative(process.env.GITHUB_WORKSPACE ?? '.', location.file);
  const given = Object.entries({ file, line: location?.line, title }).filter(([, value]) => value !== undefined);
  const properties = given.map(([key, value]) => `${key}=${escapeProperty(String(value))}`);
  return `::${level} ${properties.join(',')}::${escapeData(message)}\n`;
}

export function diagnosisAnnotation({ severity, location, rule, message, cure }: PlacedDiagnosis): string {
  return annotation(severity, location, rule, `${message}\n${cure}`);
}

function coverageAnnotations(coverage: CoverageReport): string[] {
  const gaps = coverage.gaps.map((gap) => annotation('notice', gap.location, 'Coverage', gapSentence(gap)));
  if (!isBelowThreshold(coverage)) return gaps;
  return [annotation('error', undefined, 'Coverage', thresholdSentence(coverage)), ...gaps];
}

function realAnnotations(report: Report): string[] {
  const ofCases = report.cases.flatMap((each) =>
    (each.real ?? []).flatMap((real) => {
      const texts = {
        'The simulation disagrees': render(disagreementLines(real)).trimEnd(),
        'Not confirmed': unconfirmedSentences(real).join('\n'),
      };
      const given = Object.entries(texts).filter(([, text]) => text);
      return given.map(([title, text]) => annotation('warning', each, `${title}: ${each.name}`, text));
    }),
  );
  return [
    ...(report.runtimes ?? []).map((tally) => annotation('notice', undefined, 'Real runtime', tallySentence(tally))),
    ...idleRuntimes(report).map(({ runtime }) => annotation('error', undefined, `Claude Code ${runtime}`, IDLE)),
    ...ofCases,
  ];
}

function failureText(report: CaseReport): string {
  return `${formatFailure(report)}\n${render(exampleLines([report]))}`.trimEnd();
}

export function githubReport(whole: Report): string {
  const { errors, cases, diagnoses, coverage } = whole;
  const failed = cases.filter(({ status }) => status === 'failed');
  return [
    ...errors.map((error) => annotation('error', error, 'Hooklab cannot run', error.message)),
    ...failed.map((report) =>
      annotation('error', { file: report.file, line: report.mismatches[0]?.line }, report.name, failureText(report)),
    ),
    ...distinctWarnings(cases).map(({ message, first }) => annotation('warning', first, first.name, message)),
    ...distinctAssumptions(cases).map(({ message, first }) =>
      annotation('notice', first, `Assumed: ${first.name}`, `${message}\n${REAL_HINT}`),
    ),
    ...(whole.skippedCases ?? []).map((note) =>
      annotation('notice', note, `Skipped: ${note.name}`, note.reason || 'It has `skip`.'),
    ),
    ...realAnnotations(whole),
    // They do not fail a test run, so none is shown as an error.
    ...diagnoses.map((diagnosis) => diagnosisAnnotation({ ...diagnosis, severity: 'warning' })),
    ...distinctFaults(cases).flatMap(({ summary }) => {
      const sentence = openSentence(summary);
      return sentence ? annotation('warning', summary.location, 'Fails open', sentence) : [];
    }),
    ...(coverage ? coverageAnnotations(coverage) : []),
  ].join('');
}
