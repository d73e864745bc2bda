// Has the real runtimes judge each case after the simulation. Their verdict stands, and the simulation's fills its gaps.
import { join } from 'node:path';
import type { Runner } from '../../engine/host';
import type { CaseTrace } from '../../engine/trace';
import { type Confirmation, confirm, keyOf, unconfirmedCase } from '../../real/confirm';
import type { RealRun } from '../../real/read/run';
import type { ProvenRuntime } from '../../real/runner';
import { caseSetup } from '../../scenario/jobs';
import type { CaseResult, Mismatch } from '../../scenario/types';
import { UsageError } from '../errors';
import type { TestFlags } from '../options';
import { portableCase } from '../project/portable';
import { caseFileName } from '../testing/case-file-name';
import { stepReports } from '../testing/case-report';
import { judge } from '../testing/judge';
import type { Observer } from '../testing/observer';
import type { CaseReport, RealReport, Report, RuntimeTally } from '../testing/report';
import { secretsOf } from '../testing/secrets-observer';
import type { TestCase } from '../testing/select';
import { RECORDINGS_FOLDER, recordingOf, saveRecording } from './recording';
import type { Real } from './runtimes';

/** The simulation's mismatches on what a runtime could not judge. */
function leftToSimulation(mismatches: Mismatch[], { unconfirmed }: Confirmation): Mismatch[] {
  const isLeft = (mismatch: Mismatch) =>
    unconfirmed.some(({ step, key }) => key === undefined || (step === mismatch.step && key === keyOf(mismatch)));
  return mismatches.filter(isLeft);
}

function strictMismatches({ runtime, unconfirmed }: Confirmation): Mismatch[] {
  return unconfirmed.map(({ step = 0, key = 'run', reason }) => {
    return { step, key, expected: `a verdict from Claude Code ${runtime}`, actual: 'not confirmed', why: reason };
  });
}

export class RealObserver implements Observer {
  private readonly taken = new Set<string>();

  constructor(
    private readonly real: Real,
    private readonly flags: TestFlags,
  ) {}

  async onCase(testCase: TestCase, result: CaseResult, _: Runner, signal: AbortSignal): Promise<Partial<CaseReport>> {
    const real = await Promise.all(
      this.real.runtimes.map((runtime) => this.judgeOn(runtime, testCase, result, signal)),
    );
    const left = new Set(real.flatMap((each) => leftToSimulation(result.mismatches, each)));
    const strict = this.flags.strict && left.size === 0 ? real.flatMap(strictMismatches) : [];
    const fromRuntimes = real.flatMap(({ runtime, mismatches }) => mismatches.map((each) => ({ ...each, runtime })));
    result.mismatches = [...fromRuntimes, ...left, ...strict];
    const steps = (real.find(({ status }) => status === 'failed') ?? real[0])?.steps;
    return { real, line: testCase.source.lineOf(testCase.planned.path), ...(steps && { steps }) };
  }

  onEnd(report: Report): void {
    report.runtimes = this.real.runtimes.map(({ version }, index) => {
      const tally: RuntimeTally = { runtime: version, confirmed: 0, partly: 0, unconfirmed: 0, failed: 0 };
      for (const { real } of report.cases) tally[real?.[index]?.status ?? 'unconfirmed']++;
      return tally;
    });
    report.runtime = report.runtimes[0]?.runtime;
  }

  private async judgeOn(
    runtime: ProvenRuntime,
    testCase: TestCase,
    simulated: CaseResult,
    signal: AbortSignal,
  ): Promise<RealReport> {
    const { planned } = testCase;
    const run = await this.real.runner.play(planned.job, simulated.trace, runtime, signal);
    if (typeof run === 'string') return unconfirmedCase(runtime.version, run);
    const confirmation = confirm(planned.expectations, run, judge(planned, run.trace, this.flags), simulated);
    const report = { ...confirmation, steps: stepReports(run.trace), durationMs: run.durationMs };
    if (confirmation.disagreements.length === 0) return report;
    try {
      return { ...report, recordingFile: this.record(testCase, simulated.trace, run, confirmation) };
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      simulated.warnings.push(`No recording was saved. ${error.message}`);
      return report;
    }
  }

  private record(testCase: TestCase, simulated: CaseTrace, run: RealRun, confirmation: Confirmation): string {
    const { source, planned } = testCase;
    const { scenario, permissionMode } = portableCase(source, planned, [planned]).snapshot;
    const setup = caseSetup(scenario, { permissionMode });
    const name = `${caseFileName(testCase, this.taken)}-${confirmation.runtime}.recording.yaml`;
    const file = join(this.flags.traces ?? RECORDINGS_FOLDER, name);
    return saveRecording(file, recordingOf({ ...planned, setup }, run, confirmation), secretsOf(testCase, simulated));
  }
}
