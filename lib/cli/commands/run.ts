import type { Runner } from '../../engine/host';
import type { Job, Mocks, Step } from '../../engine/job';
import { diskFiles } from '../../hosts/node/disk-files';
import type { PermissionMode, Surface } from '../../protocol/names';
import { inputCautions } from '../../scenario/cautions';
import { toJob } from '../../scenario/jobs';
import { MAX_SCENARIO_BYTES } from '../../scenario/limits';
import { mocksSchema, stepSchema } from '../../scenario/schema';
import { schemaProblem } from '../../scenario/validate';
import { withoutListedValues } from '../../share/leaving-trace';
import { Secrets } from '../../share/secrets';
import { checkSilence, diagnoseProject } from '../diagnoses';
import { EXIT, UsageError } from '../errors';
import { readStdin } from '../files';
import { parseObject } from '../json-flag';
import type { ProjectFlags, RealFlags, ReporterChoice, RunnerFlags } from '../options';
import { type PayloadStep, readPayload } from '../payload';
import { installedClaudeVersion } from '../project/claude-version';
import { projectRoot } from '../project/root';
import { projectSetup } from '../project/setup';
import { emit, withTerminal } from '../reporters';
import { RUN_REPORTERS, type RunReport } from '../reporters/run';
import { withRunner } from '../with-runner';

interface RunFlags extends RunnerFlags, ProjectFlags, RealFlags {
  surface?: Surface;
  claudeVersion?: string;
  tool?: string;
  event?: string;
  input?: string;
  mode?: PermissionMode;
  answer?: Step['answer'];
  agent?: string;
  root?: string;
  mocks?: string;
  reporter?: ReporterChoice[];
  silence?: string[];
  showWithheld?: boolean;
}

const WITHHELD =
  'Values that may be secrets are left out, and personal hooks and rules are named by their place. To see them, add --show-withheld.';

function parseField(field: string): [string, string] {
  const [, key, value = ''] = /^(\w+)=(.*)$/s.exec(field) ?? [];
  if (key) return [key, value];
  throw new UsageError(
    `"${field}" is not key=value. Name the tool or event by a flag: hooklab run --tool Bash command=ls`,
  );
}

async function readStep({ tool, event }: RunFlags, root: string): Promise<PayloadStep> {
  if (tool !== undefined) return { step: { tool } };
  if (event !== undefined) return { step: { event } as Step };
  const text = process.stdin.isTTY ? '' : await readStdin(MAX_SCENARIO_BYTES);
  if (text.trim() === '') throw new UsageError('Say what happens: give --tool or --event, or pipe a hook payload in.');
  const read = readPayload(parseObject(text, 'The payload'), root);
  if (typeof read === 'string') throw new UsageError(read);
  return read;
}

async function readJob(fields: string[], flags: RunFlags, root: string) {
  const given = { ...parseObject(flags.input ?? '{}', '--input'), ...Object.fromEntries(fields.map(parseField)) };
  const mocks = parseObject(flags.mocks ?? '{}', '--mocks');
  const read = await readStep(flags, root);
  const { answer, agent = read.step.agent, mode = read.permissionMode } = flags;
  const step = { ...read.step, input: { ...read.step.input, ...given }, answer, agent };
  const problem = schemaProblem(stepSchema, step) ?? schemaProblem(mocksSchema, mocks);
  if (problem) throw new UsageError(problem.message);
  return toJob(
    {
      ...projectSetup(root, flags),
      root,
      permissionMode: mode,
      surface: flags.surface,
      claudeVersion: flags.claudeVersion ?? installedClaudeVersion(root),
      mocks: mocks as Mocks,
    },
    [step],
  );
}

async function runBoth(job: Job, root: string, flags: RunFlags, runner: Runner, signal: AbortSignal) {
  const [{ withReal }, { runOnReal }, { inCopy }] = await Promise.all([
    import('../real/runtimes'),
    import('../real/run-once'),
    import('../../real/runner'),
  ]);
  return withReal(flags, [root, '.'], signal, async (real) => {
    const trace = await runner.run(inCopy(job), { signal });
    return { trace, real: await runOnReal(real, job, root, trace) };
  });
}

/** The output gets pasted into bug reports and CI logs. What the user has typed is no secret. */
function withoutSecrets(report: RunReport, job: Job, root: string): RunReport {
  const typed = JSON.stringify([job.steps, job.mocks]);
  const secrets = new Secrets((text) => typed.includes(text));
  secrets.learn(report.trace, diskFiles({ ...report.trace.folders, project: root }));
  const real = report.real?.map((each) => ({ ...each, trace: each.trace && withoutListedValues(each.trace, secrets) }));
  const hidden = secrets.hide({ ...report, trace: withoutListedValues(report.trace, secrets), real });
  const said = ({ trace, diagnoses }: RunReport) => JSON.stringify([trace.steps, trace.error, diagnoses]);
  return said(hidden) === said(report) ? hidden : { ...hidden, warnings: [...hidden.warnings, WITHHELD] };
}

export async function run(fields: string[], flags: RunFlags): Promise<number> {
  checkSilence(flags.silence);
  const reporters = withTerminal(flags.reporter);
  const root = projectRoot(flags.root);
  const job = await readJob(fields, flags, root);
  return withRunner(flags, async (runner, signal) => {
    const { trace, real }: Pick<RunReport, 'trace' | 'real'> = flags.real
      ? await runBoth(job, root, flags, runner, signal)
      : { trace: await runner.run(job, { signal }) };
    const warnings = trace.steps.flatMap((step) => [...inputCautions(step), ...(step.warnings ?? [])]);
    const report = { trace, real, warnings, diagnoses: diagnoseProject(trace, flags.silence) };
    emit(flags.showWithheld ? report : withoutSecrets(report, job, root), RUN_REPORTERS, reporters);
    const lacksVerdict = trace.error || trace.steps[0]?.outcome === 'unknown' || real?.some((each) => !each.trace);
    return lacksVerdict ? EXIT.failed : EXIT.passed;
  });
}
