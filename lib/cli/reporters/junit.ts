import {
  byFile,
  type CaseNote,
  type CaseReport,
  type FileError,
  idleRuntimes,
  isBelowThreshold,
  type Report,
} from '../testing/report';
import { place, printable, render, unicodeEscape } from '../text';
import { exampleLines } from './bypasses';
import { gapSentence, thresholdSentence } from './coverage';
import { disagreementLines, IDLE, tallySentence, unconfirmedSentences } from './real';
import { assumptionsOf, caseFailureLines } from './terminal';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML 1.0 cannot hold control characters or half a surrogate pair, even as references. */
function escapeXml(text: string): string {
  return text
    .split('\n')
    .map((line) => printable(line).replace(/[\p{Cs}\ufffe\uffff]/gu, unicodeEscape))
    .map((line) => line.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? ''))
    .join('&#10;');
}

type Attributes = Record<string, string | number | undefined>;

/** Text is escaped. A list holds elements. */
function element(name: string, attributes: Attributes, content: string | string[] = []): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const open = name + given.map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`).join('');
  if (content.length === 0) return `<${open}/>`;
  if (typeof content === 'string') return `<${open}>${escapeXml(content)}</${name}>`;
  return `<${open}>\n${content.join('\n').replace(/^/gm, '  ')}\n</${name}>`;
}

interface Suite {
  name: string;
  tests: string[];
  failures: number;
  errors: number;
  skipped?: number;
}

/** It passed, but only in the simulation. */
const isSkipped = ({ status, real = [] }: CaseReport) =>
  status === 'passed' && real.some((each) => each.status === 'unconfirmed');

function testElement(report: CaseReport): string {
  const { file, name, line, mismatches, warnings, steps, real = [] } = report;
  const unconfirmed = real.flatMap(unconfirmedSentences);
  const notes = [
    ...warnings,
    ...assumptionsOf(steps).map((sentence) => `Assumed: ${sentence}`),
    ...unconfirmed,
    ...real.map((each) => render(disagreementLines(each)).trimEnd()).filter(Boolean),
  ];
  const [first] = mismatches;
  const message = first && `${first.key}: expected ${first.expected}, actual ${first.actual}`;
  const failure = () => render([...caseFailureLines(report), ...exampleLines([report])]);
  const content = [
    ...(first ? [element('failure', { message, type: first.key }, failure())] : []),
    ...(isSkipped(report) ? [element('skipped', { message: unconfirmed.join('\n') })] : []),
    ...(notes.length > 0 ? [element('system-err', {}, notes.join('\n'))] : []),
  ];
  const time = [report, ...real].reduce((sum, { durationMs = 0 }) => sum + durationMs, 0) / 1000;
  return element('testcase', { classname: file, name, file, line, time }, content);
}

function errorSuite({ file = 'hooklab', line, message }: FileError): Suite {
  const error = element('error', { message }, `${place({ file, line })}: ${message}`);
  const test = element('testcase', { classname: file, name: 'can be used', line, time: 0 }, [error]);
  return { name: file, tests: [test], failures: 0, errors: 1 };
}

/** Without this, a run that fails for its coverage would look green. */
function coverageSuites({ coverage }: Report): Suite[] {
  if (!coverage || !isBelowThreshold(coverage)) return [];
  const failure = element(
    'failure',
    { message: thresholdSentence(coverage) },
    coverage.gaps.map(gapSentence).join('\n'),
  );
  const test = element('testcase', { classname: 'coverage', name: 'meets the threshold', time: 0 }, [failure]);
  return [{ name: 'coverage', tests: [test], failures: 1, errors: 0 }];
}

/** Names each runtime, and fails for one that could judge nothing. */
function runtimeSuites(report: Report): Suite[] {
  return (report.runtimes ?? []).map((tally) => {
    const name = `Claude Code ${tally.runtime}`;
    const failures = idleRuntimes(report).includes(tally) ? [element('failure', { message: IDLE })] : [];
    const content = [...failures, element('system-out', {}, tallySentence(tally))];
    const test = element('testcase', { classname: name, name: 'judges the cases', time: 0 }, content);
    return { name, tests: [test], failures: failures.length, errors: 0 };
  });
}

function skippedElement({ file, name, line, reason }: CaseNote): string {
  const skipped = element('skipped', { message: reason || undefined });
  return element('testcase', { classname: file, name, file, line, time: 0 }, [skipped]);
}

function fileSuite(name: string, all: (CaseReport | CaseNote)[]): Suite {
  const run = all.filter((each) => 'status' in each);
  return {
    name,
    tests: all.map((each) => ('status' in each ? testElement(each) : skippedElement(each))),
    failures: run.filter(({ status }) => status === 'failed').length,
    errors: 0,
    skipped: all.length - run.length + run.filter(isSkipped).length,
  };
}

export function junitReport(report: Report): string {
  const files = byFile([...report.cases, ...(report.skippedCases ?? [])]);
  const fileSuites = [...files].map(([name, cases]) => fileSuite(name, cases));
  const suites = [...report.errors.map(errorSuite), ...fileSuites, ...runtimeSuites(report), ...coverageSuites(report)];
  const sum = (measure: (suite: Suite) => number) => suites.reduce((total, suite) => total + measure(suite), 0);
  const totals = {
    name: 'hooklab',
    tests: sum(({ tests }) => tests.length),
    failures: sum(({ failures }) => failures),
    errors: sum(({ errors }) => errors),
    time: report.durationMs / 1000,
  };
  const elements = suites.map(({ name, tests, failures, errors, skipped = 0 }) =>
    element('testsuite', { name, tests: tests.length, failures, errors, skipped }, tests),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, elements)}\n`;
}
