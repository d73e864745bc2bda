// The page needs this module for its first verdict, so it imports no library.
import type { Job, ProjectSource, Step, ToolUse } from '../engine/job';
import type { JsonObject } from '../protocol/json';
import type { PlannedCase, Scenario, ScenarioCase, ScenarioStep, Setup, StepExpectation } from './types';

const JOB_KEYS = [
  'executable',
  'callbacks',
  'plugins',
  'managedSettings',
  'trusted',
  'permissionMode',
  'env',
  'setup',
  'now',
  'surface',
  'claudeVersion',
  'mocks',
  'transcript',
] as const;
export const SETUP_KEYS = ['files', 'root', 'copy', ...JOB_KEYS, 'serial', 'silence', 'acceptBypasses'] as const;
/** A step has exactly one of these. */
export const STEP_KINDS = ['tool', 'event', 'prompt', 'reply', 'batch'] as const;
const CALL_KEYS = ['tool', 'input', 'answer', 'response', 'error'];
export const STEP_KEYS = [
  ...STEP_KINDS,
  'input',
  'answer',
  'response',
  'error',
  'agent',
  'cwd',
  'inject',
  'callSkipped',
] as const;
const ROW_LABEL_LENGTH = 80;

export function pick<T extends object>(source: object, keys: readonly string[]): T {
  const picked: JsonObject = {};
  for (const key of keys) {
    const value = (source as JsonObject)[key];
    if (value !== undefined) picked[key] = value;
  }
  return picked as T;
}

export function fileText(content: unknown): string {
  return typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`;
}

export function fileTexts(files: Setup['files'] = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, fileText(content)]));
}

/** A step without its expectation and notes. */
export function bareStep(step: ScenarioStep): Step {
  const bare = pick<Step>(step, STEP_KEYS);
  return 'batch' in bare ? { ...bare, batch: bare.batch.map((call) => pick<ToolUse>(call, CALL_KEYS)) } : bare;
}

function expectationOf(step: ScenarioStep): StepExpectation | undefined {
  if (!('batch' in step) || !step.batch.some((call) => call.expect)) return step.expect;
  return { ...step.expect, batch: step.batch.map((call) => call.expect) };
}

function projectOf({ root, copy, files }: Setup): ProjectSource {
  if (root === undefined) return { files: fileTexts(files) };
  return copy ? { root, copy: { files: fileTexts(files) } } : { root };
}

export function stepsOf(scenarioCase: ScenarioCase): ScenarioStep[] {
  return 'steps' in scenarioCase ? scenarioCase.steps : [scenarioCase];
}

/** A case's set-up laid over the file's. */
export function caseSetup(top: Setup, own: Setup): Setup {
  const setup = { ...pick<Setup>(top, SETUP_KEYS), ...pick<Setup>(own, SETUP_KEYS) };
  if (top.files && own.files) setup.files = { ...top.files, ...own.files };
  if (top.executable && own.executable) setup.executable = { ...top.executable, ...own.executable };
  return setup;
}

/** `setup.root` must be absolute by now. With neither it nor `files`, the project is empty. */
export function toJob(setup: Setup, steps: ScenarioStep[]): Job {
  const job: Job = {
    ...pick<Partial<Job>>(setup, JOB_KEYS),
    project: projectOf(setup),
    steps: steps.map(bareStep),
  };
  const readBack = new Set(steps.flatMap((step) => Object.keys(step.expect?.files ?? {})));
  if (readBack.size > 0) job.readBack = [...readBack];
  return job;
}

function rowLabel(row: JsonObject): string {
  const values = Object.values(row).map((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
  const label = values.join(', ').replace(/\s+/g, ' ');
  return label.length > ROW_LABEL_LENGTH ? `${label.slice(0, ROW_LABEL_LENGTH - 1)}…` : label;
}

/** A case's `mocks` replace the top's whole, and a program that loses its stub really runs. */
function lostStubs({ mocks: top }: Setup, { mocks: own }: Setup): string[] {
  if (!own || own.programs?.length === 0) return [];
  const isKept = (name: string) => own.programs?.some(({ program }) => program === name);
  const lost = new Set(top?.programs?.map(({ program }) => program).filter((name) => !isKept(name)));
  return [...lost].map(
    (name) => `This case's \`mocks\` replace the file's, so the real \`${name}\` runs. Repeat its stub in the case.`,
  );
}

function planCase(scenarioCase: ScenarioCase, index: number, setup: Setup, warnings: string[]): PlannedCase[] {
  const { skip = false } = scenarioCase;
  const path = ['cases', index];
  const plan = (steps: ScenarioStep[]): PlannedCase => {
    const job = toJob(setup, steps);
    return {
      name: scenarioCase.name,
      job,
      expectations: steps.map(expectationOf),
      path,
      stepPaths: steps.map((_, step) => ('steps' in scenarioCase ? [...path, 'steps', step] : path)),
      index,
      serial: setup.serial === true || (job.readBack !== undefined && !setup.copy),
      silence: setup.silence ?? [],
      ...(setup.acceptBypasses && { acceptBypasses: setup.acceptBypasses }),
      ...(skip !== false && { skip: skip === true ? '' : skip }),
      ...(warnings.length > 0 && { warnings }),
    };
  };
  if ('steps' in scenarioCase || !scenarioCase.each) return [plan(stepsOf(scenarioCase))];
  return scenarioCase.each.map((input, row) => ({
    ...plan([{ ...scenarioCase, input: { ...scenarioCase.input, ...input } }]),
    name: `${scenarioCase.name} [${rowLabel(input)}]`,
    path: [...path, 'each', row],
    row,
  }));
}

/** `resolveRoot` gives the absolute folder for a case on disk, from its `root` if it has one. */
export function planCases(scenario: Scenario, resolveRoot?: (root: string | undefined) => string): PlannedCase[] {
  // Written out once, so that thousands of cases share the texts.
  const top = scenario.files ? { ...scenario, files: fileTexts(scenario.files) } : scenario;
  return scenario.cases.flatMap((scenarioCase, index) => {
    const setup = caseSetup(top, scenarioCase);
    if (resolveRoot && (setup.copy || !setup.files)) setup.root = resolveRoot(setup.root);
    return planCase(scenarioCase, index, setup, lostStubs(top, scenarioCase));
  });
}
