import type { Runner } from '../../engine/host';
import type { Job } from '../../engine/job';
import type { CaseTrace } from '../../engine/trace';
import type { TestFlags } from '../options';
import { caseNote, toCaseReport } from './case-report';
import { DiagnosisObserver } from './diagnosis-observer';
import { judge } from './judge';
import type { Observer } from './observer';
import { showProgress } from './progress';
import { type CaseReport, emptyReport, type Report } from './report';
import { schedule } from './schedule';
import { SecretsObserver } from './secrets-observer';
import { rootOf, type Selection, type TestCase } from './select';

/** Most are loaded only where its flag is given, which keeps the start quick. */
async function observersFor(flags: TestFlags): Promise<Observer[]> {
  const observers: Observer[] = [new DiagnosisObserver(flags.silence)];
  if (flags.races) observers.push((await import('./explore')).raceObserver);
  if (flags.faults) observers.push((await import('./explore')).faultObserver);
  if (flags.bypasses) observers.push(new (await import('./bypasses')).BypassObserver(flags.saveBypasses));
  if (flags.coverage) observers.push(new (await import('./coverage')).CoverageObserver(flags.coverageThreshold));
  if (flags.coverage) observers.push(new (await import('./lines/observer')).LineObserver());
  // Last, since the others can make a case fail.
  if (flags.traces) observers.push((await import('./traces')).traceObserver(flags.traces));
  return observers;
}

function isCancelled(trace: CaseTrace): boolean {
  return trace.error?.kind === 'cancelled';
}

export async function runTests(
  { cases: all, errors }: Selection,
  flags: TestFlags,
  sharedRunner: Runner,
  interruption: AbortSignal,
  more: Observer[] = [],
): Promise<Report> {
  const report: Report = { ...emptyReport(), errors };
  if (errors.length > 0) return report;
  const cases = all.filter(({ planned }) => planned.skip === undefined);
  const skipped = all.flatMap((each) => (each.planned.skip === undefined ? [] : caseNote(each, each.planned.skip)));
  if (skipped.length > 0) report.skippedCases = skipped;
  // A shard may get only such cases by chance.
  if (cases.length === 0 && skipped.length > 0 && !flags.shard)
    report.errors = [{ message: 'Every case has `skip`, so nothing was tested.' }];
  const startMs = performance.now();
  const bail = new AbortController();
  const signal = AbortSignal.any([interruption, bail.signal]);
  const runner: Runner = { run: (job) => sharedRunner.run(job, { signal }), dispose: () => sharedRunner.dispose() };
  const observers: Observer[] = [...more, ...(await observersFor(flags)), new SecretsObserver()];
  const reports: CaseReport[] = [];

  const runCase = async (testCase: TestCase, index: number) => {
    const additions: Partial<CaseReport> = {};
    const timed = { signal, onTimed: (ms: number) => Object.assign(additions, { durationMs: Math.round(ms) }) };
    const planned = { brief: !flags.traces, ...testCase.planned.job };
    const job = observers.reduce<Job>((given, each) => each.prepare?.(testCase, given) ?? given, planned);
    const trace = await sharedRunner.run(job, timed);
    if (isCancelled(trace)) return;
    const result = judge(testCase.planned, trace, flags);
    for (const observer of observers) Object.assign(additions, await observer.onCase(testCase, result, runner, signal));
    if (signal.aborted) return;
    const caseReport = { ...toCaseReport(testCase, result), ...additions };
    reports[index] = caseReport;
    report[caseReport.status]++;
    if (flags.bail && caseReport.status === 'failed') bail.abort();
  };

  const hideProgress = showProgress(cases.length, report);
  const claimOf = (testCase: TestCase) => ({ root: rootOf(testCase), serial: testCase.planned.serial });
  await schedule(cases, claimOf, runCase, signal).finally(hideProgress);

  report.cases = reports.filter(Boolean);
  report.skipped = all.length - report.cases.length;
  for (const observer of observers) observer.onEnd?.(report);
  return { ...report, durationMs: Math.round(performance.now() - startMs) };
}
