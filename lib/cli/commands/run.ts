import type { Diagnosis } from '../../diagnose/types';
import type { Mocks, Step } from '../../engine/job';
import type { CaseTrace } from '../../engine/trace';
import { isObject, type JsonObject } from '../../protocol/json';
import type { PermissionMode } from '../../protocol/names';
import { inputCautions } from '../../scenario/cautions';
import { errorSentence, verdictSentence } from '../../scenario/explain';
import { toJob } from '../../scenario/jobs';
import { MAX_SCENARIO_BYTES, pastLimit } from '../../scenario/limits';
import { mocksSchema, stepSchema } from '../../scenario/schema';
import { schemaProblem } from '../../scenario/validate';
import { checkSilence, diagnoseProject } from '../diagnoses';
import { EXIT, UsageError } from '../errors';
import { readStdin } from '../files';
import type { ProjectFlags, ReporterChoice, RunnerFlags } from '../options';
import { type PayloadStep, readPayload } from '../payload';
import { projectRoot } from '../project/root';
import { projectSetup } from '../project/setup';
import { emit, type Reporters, withTerminal } from '../reporters';
import { diagnosisLines } from '../reporters/diagnoses';
import { stepLines } from '../reporters/step';
import { type Line, labelled, printableJson, render } from '../text';
import { withRunner } from '../with-runner';

interface RunFlags extends RunnerFlags, ProjectFlags {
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
}

interface RunReport {
  trace: CaseTrace;
  warnings: string[];
  diagnoses: Diagnosis[];
}

function terminalLines({ trace, warnings, diagnoses }: RunReport): Line[] {
  return [
    ...trace.steps.flatMap(stepLines),
    ...(trace.error ? labelled('No verdict: ', errorSentence(trace.error), 'red') : []),
    ...warnings.flatMap((warning) => [[], ...labelled('warning  ', warning, 'yellow')]),
    ...diagnoses.flatMap((diagnosis) => [[], ...diagnosisLines(diagnosis)]),
  ];
}

const REPORTERS: Reporters<RunReport> = {
  terminal: (report, { colour }) => render(terminalLines(report), colour),
  json({ trace, warnings, diagnoses }) {
    const [step] = trace.steps;
    const { outcome = 'unknown', asked, halted, toolInput, result, model, user } = step ?? {};
    const verdict = trace.error ? errorSentence(trace.error) : step && verdictSentence(step);
    return printableJson({
      outcome,
      verdict,
      asked,
      halted,
      toolInput,
      result,
      model,
      user,
      warnings,
      diagnoses,
      trace,
    });
  },
};

function parseObject(text: string, name: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new UsageError(`${name} is not valid JSON: ${(error as Error).message}.`);
  }
  const limit = pastLimit(value);
  if (limit) throw new UsageError(`${name} ${limit}.`);
  if (!isObject(value)) throw new UsageError(`${name} must be a JSON object, such as {"key": "value"}.`);
  return value;
}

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

async function readJob(fields: string[], flags: RunFlags) {
  const root = projectRoot(flags.root);
  const given = { ...parseObject(flags.input ?? '{}', '--input'), ...Object.fromEntries(fields.map(parseField)) };
  const mocks = parseObject(flags.mocks ?? '{}', '--mocks');
  const read = await readStep(flags, root);
  const { answer, agent = read.step.agent, mode = read.permissionMode } = flags;
  const step = { ...read.step, input: { ...read.step.input, ...given }, answer, agent };
  const problem = schemaProblem(stepSchema, step) ?? schemaProblem(mocksSchema, mocks);
  if (problem) throw new UsageError(problem.message);
  return toJob({ ...projectSetup(root, flags), root, permissionMode: mode, mocks: mocks as Mocks }, [step]);
}

export async function run(fields: string[], flags: RunFlags): Promise<number> {
  checkSilence(flags.silence);
  const reporters = withTerminal(flags.reporter);
  const job = await readJob(fields, flags);
  return withRunner(flags, async (runner, signal) => {
    const trace = await runner.run(job, { signal });
    const warnings = trace.steps.flatMap((step) => inputCautions(step));
    emit({ trace, warnings, diagnoses: diagnoseProject(trace, flags.silence) }, REPORTERS, reporters);
    return trace.error || trace.steps[0]?.outcome === 'unknown' ? EXIT.failed : EXIT.passed;
  });
}
