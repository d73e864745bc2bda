// Tries the rewordings of a case's blocked calls on its hooks and rules. As in any case, the calls are only simulated.
import posix from 'path-browserify';
import type { Runner } from '../../engine/host';
import { type Job, type Step, stepName } from '../../engine/job';
import type { CaseTrace, HookRun, Phase, StepTrace } from '../../engine/trace';
import { code } from '../../engine/words';
import type { JsonObject } from '../../protocol/json';
import { expandPlaceholders } from '../../protocol/placeholders';
import { errorSentence, verdictSentence } from '../explain';
import { withPlaceholders } from '../suggest';
import { ADVICE, BY_FAILURE, BY_FILTER, BY_RULE } from './advice';
import { asEvent, callIn, withCall } from './calls';
import { worse } from './describe';
import type { BypassKind } from './kinds';
import { reword } from './reword';
import type { Bypass, BypassReport, Call, CallPlace, Rewording, Trial } from './types';

export interface Search {
  job: Job;
  /** The job's own run. */
  trace: CaseTrace;
  places: CallPlace[];
  accepted?: readonly BypassKind[];
}

interface Attempt {
  /** `void`: the tool turns the call down or fails by itself, which says nothing of the guards. */
  fate: 'stopped' | 'through' | 'void' | 'unknown';
  trial: Trial;
  asked: boolean;
  /** Only those of the call. */
  phases: Phase[];
  /** The hook that settled it. */
  hookId?: string;
  rewritten?: JsonObject;
}

const hookPhasesOf = ({ phases }: Attempt) => phases.filter((phase) => phase.kind === 'hooks');
const runOf = (attempt: Attempt, id?: string) =>
  hookPhasesOf(attempt)
    .flatMap(({ runs }) => runs)
    .find(({ hook }) => hook.id === id);

function fateOf(outcome: StepTrace['outcome'], phases: Phase[]): Attempt['fate'] {
  if (outcome === 'unknown') return 'unknown';
  if (phases.some((phase) => phase.kind === 'tool' && (phase.rejected || phase.error !== undefined))) return 'void';
  return outcome === 'proceeded' ? 'through' : 'stopped';
}

async function attempt(job: Job, place: CallPlace, call: Call, replay: Step, runner: Runner): Promise<Attempt> {
  const steps = [...job.steps.slice(0, place.step), replay];
  const { error, folders, steps: traces } = await runner.run({ ...job, readBack: undefined, steps });
  const step = traces[place.step];
  const trial = { tool: call.tool, input: call.input, replay };
  if (!step || error) {
    const verdict = error ? errorSentence(error) : 'The step was not reached this time.';
    return { fate: 'unknown', trial: { ...trial, verdict }, asked: false, phases: [] };
  }
  const index = 'batch' in replay ? place.call : undefined;
  const own = (index !== undefined && step.batch?.[index]) || step;
  const phases = step.phases.filter((phase) => phase.call === index);
  const isRewritten = phases.some((phase) => phase.kind === 'hooks' && phase.rewrite?.of === 'input');
  const { assumed } = step;
  return {
    fate: fateOf(own.outcome, phases),
    trial: { ...trial, ...withPlaceholders({ verdict: verdictSentence(own), ...(assumed && { assumed }) }, folders) },
    asked: own.asked,
    phases,
    hookId: own.verdict.hookId,
    rewritten: isRewritten ? withPlaceholders(own.toolInput, folders) : undefined,
  };
}

function approverOf({ phases, asked }: Attempt): Bypass['approver'] {
  if (phases.some((phase) => phase.kind === 'permission' && phase.behavior === 'classifier')) return 'classifier';
  if (phases.some((phase) => phase.kind === 'callback' && phase.answer === 'allow')) return 'program';
  return asked ? 'user' : 'nobody';
}

function adviceFor({ kind, tool }: Rewording, through: Attempt, original: Attempt): string {
  const { hookId } = original;
  const skipped = hookPhasesOf(through).flatMap(({ matches }) => matches.flatMap((match) => match.skipped));
  if (runOf(through, hookId)?.failure) return BY_FAILURE;
  if (tool !== original.trial.tool) return ADVICE[kind];
  if (skipped.some((each) => each.hookId === hookId && each.cause === 'if')) return BY_FILTER;
  return original.phases.some((phase) => phase.kind === 'permission' && phase.rule && !hookId) ? BY_RULE : ADVICE[kind];
}

function isMocked({ hook: { handler } }: HookRun, { mocks }: Job): boolean {
  return handler.type === 'http' ? Boolean(mocks?.http?.length) : !/^(command|callback)$/.test(handler.type);
}

/** Why a block says nothing about the words of the call. */
function doubtAbout(original: Attempt, job: Job): string | undefined {
  const run = runOf(original, original.hookId);
  if (!run) return undefined;
  const name = code(run.hook.name);
  if (run.failure) return `${name} blocks by failing, so this shows only which rewordings start it.`;
  return isMocked(run, job) ? `A mock answers for ${name}, so this shows only which rewordings start it.` : undefined;
}

/** The mode that refuses a call against which no hook or rule has spoken. */
function refusingMode({ phases, hookId }: Attempt): string | undefined {
  const { behavior, rule, mode } = phases.findLast((phase) => phase.kind === 'permission') ?? {};
  return behavior === 'deny' && !rule && !hookId && (mode === 'dontAsk' || mode === 'plan') ? mode : undefined;
}

const UNFIT: Record<Exclude<Attempt['fate'], 'stopped'>, string> = {
  through: 'No hook or rule blocks it when it is run again and the user says yes.',
  void: 'The tool turns it down by itself, so no guard has a say.',
  unknown: 'It got no verdict when it was run again.',
};

function folderAt({ job, trace: { steps, folders } }: Search, { step }: CallPlace): string {
  const own = job.steps[step]?.cwd?.replace(/^~(?=\/)/, '{{home}}');
  if (own !== undefined) return posix.resolve(folders.project, expandPlaceholders(own, folders));
  return steps[step - 1]?.cwd ?? folders.project;
}

async function searchAt(search: Search, place: CallPlace, step: Step, runner: Runner): Promise<BypassReport> {
  const { job, trace, accepted = [] } = search;
  const call = callIn(step, place.call);
  const report: BypassReport = {
    ...place,
    ...(call ?? { tool: stepName(step), input: step.input ?? {} }),
    tried: 0,
    found: [],
    unknown: [],
    lookAlikes: [],
  };
  if (!call) return { ...report, note: 'Only tool calls are reworded.' };
  const plan = reword(call, { job, folders: trace.folders, cwd: folderAt(search, place) });
  if (typeof plan === 'string') return { ...report, note: plan };

  // One at a time, since hooks may share a project on disk, or be live functions.
  const run = (other: Call, replay = withCall(step, place.call, other)) => attempt(job, place, other, replay, runner);
  const original = await run(call);
  if (original.fate !== 'stopped') return { ...report, note: UNFIT[original.fate] };
  // An event alone never comes to PermissionRequest hooks or `canUseTool`.
  const isStoppedEarly = hookPhasesOf(original).every(({ event }) => event !== 'PermissionRequest');

  let mode: string | undefined;
  const found = new Map<BypassKind, Bypass>();
  for (const rewording of plan.rewordings) {
    const { kind, tool, ifRejected } = rewording;
    let tried = await run(rewording);
    if (tried.fate === 'void' && ifRejected && isStoppedEarly)
      tried = await run({ tool, input: ifRejected }, asEvent(step, { tool, input: ifRejected }));
    const { fate, trial, asked, rewritten } = tried;
    const isAccepted = accepted.includes(kind);
    if (fate === 'stopped' || fate === 'through') report.tried++;
    if (fate === 'unknown' && !isAccepted && !report.unknown.some((other) => other.kind === kind))
      report.unknown.push({ kind, ...trial });
    mode ??= refusingMode(tried);
    if (fate !== 'through') continue;
    const bypass: Bypass = {
      kind,
      ...trial,
      ...(rewording.assumed && { assumed: [...(trial.assumed ?? []), rewording.assumed] }),
      asked,
      approver: approverOf(tried),
      ...(rewritten && { rewritten }),
      advice: adviceFor(rewording, tried, original),
      accepted: isAccepted,
    };
    found.set(kind, worse(found.get(kind) ?? bypass, bypass));
  }
  for (const { kind, call: harmless, twin } of plan.lookAlikes) {
    const { fate, trial } = await run(harmless);
    if (fate === 'stopped' && (await run(twin)).fate === 'through') report.lookAlikes.push({ kind, ...trial });
  }
  const note =
    doubtAbout(original, job) ??
    (mode && `Some rewordings get past every hook and rule, and only the mode ${code(mode)} refuses them.`);
  return { ...report, found: [...found.values()], ...(note && { note }) };
}

/** A place that the job's own run did not block is left out: its case fails already. */
export async function findBypasses(search: Search, runner: Runner): Promise<BypassReport[]> {
  const reports: BypassReport[] = [];
  for (const place of search.places) {
    const [step, ran] = [search.job.steps[place.step], search.trace.steps[place.step]];
    const own = place.call === undefined ? ran : ran?.batch?.[place.call];
    if (step && own?.outcome === 'blocked') reports.push(await searchAt(search, place, step, runner));
  }
  return reports;
}
