import { dirname } from 'node:path';
import type { Runner } from '../../engine/host';
import { inCopy } from '../../real/runner';
import type { TestFlags } from '../options';
import { emptyReport, type Report } from '../testing/report';
import { runTests } from '../testing/run-tests';
import { type Selection, toFileError } from '../testing/select';
import { RealObserver } from './observer';
import { withReal } from './runtimes';

/** Runs each case in the simulation and then on the real runtimes. Where those cannot be run, nothing is. */
export async function runRealTests(
  selection: Selection,
  flags: TestFlags,
  runner: Runner,
  signal: AbortSignal,
): Promise<Report> {
  if (selection.errors.length > 0) return runTests(selection, flags, runner, signal);
  const cases = selection.cases.map((each) => {
    return { ...each, planned: { ...each.planned, job: inCopy(each.planned.job), serial: false } };
  });
  const folders = new Set(['.', ...cases.map(({ source }) => dirname(source.file))]);
  try {
    return await withReal(flags, [...folders], signal, (real) =>
      runTests({ cases, errors: [] }, flags, runner, signal, [new RealObserver(real, flags)]),
    );
  } catch (error) {
    return { ...emptyReport(), errors: [toFileError(error)] };
  }
}
