import type { Runner } from '../../engine/host';
import { EXIT } from '../errors';
import type { TestFlags } from '../options';
import { emitTestReport, withTerminal } from '../reporters';
import { idleRuntimes, isBelowThreshold, type Report } from './report';
import { runTests } from './run-tests';
import { selectCases } from './select';
import { withVersions } from './with-versions';

const casesOf = (paths: string[], flags: TestFlags) => withVersions(selectCases(paths, flags), flags.claudeVersion);

function exitCode(report: Report): number {
  const { errors, failed, coverage } = report;
  if (errors.length > 0) return EXIT.unusable;
  if (idleRuntimes(report).length > 0) return EXIT.failed;
  return failed > 0 || (coverage && isBelowThreshold(coverage)) ? EXIT.failed : EXIT.passed;
}

/** Runs again after writing, which also shows an expectation that holds only once, such as a time of day. */
async function updateAndRun(paths: string[], flags: TestFlags, runner: Runner, signal: AbortSignal): Promise<Report> {
  const { UpdateObserver } = await import('./update');
  const first = await runTests(casesOf(paths, flags), flags, runner, signal, [new UpdateObserver()]);
  if (!first.updated?.length) return first;
  return {
    ...(await runTests(casesOf(paths, flags), flags, runner, signal)),
    updated: first.updated,
    notUpdated: first.notUpdated,
  };
}

async function reportOn(paths: string[], flags: TestFlags, runner: Runner, signal: AbortSignal): Promise<Report> {
  if (flags.update) return updateAndRun(paths, flags, runner, signal);
  const run = flags.real ? (await import('../real/run-tests')).runRealTests : runTests;
  return run(casesOf(paths, flags), flags, runner, signal);
}

/** Reads, runs and reports. Returns the exit code. */
export async function testOnce(
  paths: string[],
  flags: TestFlags,
  runner: Runner,
  signal: AbortSignal,
): Promise<number> {
  const reporters = withTerminal(flags.reporter);
  const coverage = flags.coverage || reporters.some(({ name }) => name === 'lcov');
  const report = await reportOn(paths, { ...flags, coverage }, runner, signal);
  emitTestReport(report, reporters, flags.verbose);
  return exitCode(report);
}
