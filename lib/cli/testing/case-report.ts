import { type CaseTrace, type HookRun, startedRuns } from '../../engine/trace';
import { verdictSentence } from '../../scenario/explain';
import type { CaseResult, Mismatch } from '../../scenario/types';
import type { CaseNote, CaseReport, StepReport } from './report';
import type { TestCase } from './select';

const MOST_LOG_LINES = 20;
const LONGEST_LOG_LINE = 300;

/** What a hook wrote with `console` or to stderr. */
export function loggedBy({ logs, reply }: HookRun): string[] {
  const stderr = reply.kind === 'exited' ? [reply.stderr] : [];
  return [...logs.map(({ text }) => text), ...stderr]
    .flatMap((text) => text.split(/\r?\n/, MOST_LOG_LINES + 1))
    .filter(Boolean);
}

function logsOf(trace: CaseTrace): string[] {
  const runs = trace.steps.flatMap(startedRuns);
  const lines = [
    ...trace.logs.map(({ text }) => text),
    ...runs.flatMap((run) => loggedBy(run).map((line) => `${run.hook.name}: ${line}`)),
  ];
  // Copied, since a slice would keep the hook's whole output in memory.
  const cut = (line: string) => (line.length > LONGEST_LOG_LINE ? `${line.slice(0, LONGEST_LOG_LINE)}…` : line);
  const kept = lines.slice(0, MOST_LOG_LINES).map((line) => structuredClone(cut(line)));
  return lines.length > MOST_LOG_LINES ? [...kept, '…'] : kept;
}

function lineOfMismatch({ step, key }: Mismatch, { source, planned }: TestCase): number {
  const stepPath = planned.stepPaths[step];
  if (planned.row !== undefined || !stepPath) return source.lineOf(planned.path);
  if (key === 'run' || key === 'races' || key === 'bypasses') return source.lineOf(stepPath);
  const keys = key.startsWith('files.') ? ['files', key.slice('files.'.length)] : key.split('.');
  return source.lineOf([...stepPath, 'expect', ...keys]);
}

export function caseNote({ source, planned }: TestCase, reason: string): CaseNote {
  return { file: source.file, line: source.lineOf(planned.path), name: planned.name, reason };
}

export function stepReports({ steps }: CaseTrace): StepReport[] {
  return steps.map((step) => {
    const { outcome, asked, halted, assumed } = step;
    return { outcome, asked, halted, verdict: verdictSentence(step), assumed };
  });
}

export function toCaseReport(testCase: TestCase, { name, mismatches, warnings, trace }: CaseResult): CaseReport {
  const hasFailed = mismatches.length > 0;
  const steps = stepReports(trace);
  const isMentioned = hasFailed || warnings.length > 0 || steps.some(({ assumed }) => assumed);
  return {
    file: testCase.source.file,
    name,
    status: hasFailed ? 'failed' : 'passed',
    line: isMentioned ? testCase.source.lineOf(testCase.planned.path) : undefined,
    steps,
    mismatches: mismatches.map((mismatch) => ({ ...mismatch, line: lineOfMismatch(mismatch, testCase) })),
    warnings,
    logs: hasFailed ? logsOf(trace) : undefined,
  };
}
