import type { Runner } from '../../engine/host';
import { EXIT } from '../errors';
import type { TestFlags } from '../options';
import { emitTestReport, withTerminal } from '../reporters';
import { isBelowThreshold, type Report } from './report';
import { runTests } from './run-tests';
import { selectCases } from './select';

function exitCode({ errors, failed, coverage }: Report): number {
  if (errors.length > 0) return EXIT.unusable;
  return failed > 0 || (coverage && isBelowThreshold(coverage)) ? EXIT.failed : EXIT.passed;
}

/** Runs again after writing, which also shows an expectation that holds only once, such as a time of day. */
async function updateAndRun(paths: string[], flags: TestFlags, runner: Runner, signal: AbortSignal): Promise<Report> {
  const { UpdateObserver } = await import('./update');
  const first = await runTests(selectCases(paths, flags), flags, runner, signal, [new UpdateObserver()]);
  if (!first.updated?.length) return first;
  return { ...(await runTests(selectCases(paths, flags), flags, runner, signal)), updated: first.updated };
}

/** Reads, runs and reports. Returns the exit code. */
export async function testOnce(
  paths: string[],
  flags: TestFlags,
  runner: Runner,
  signal: AbortSignal,
): Promise<number> {
  const reporters = withTerminal(flags.reporter);
  const report = await (flags.update
    ? updateAndRun(paths, flags, runner, signal)
    : runTests(selectCases(paths, flags), flags, runner, signal));
  emitTestReport(report, reporters, flags.verbose);
  return exitCode(report);
}
