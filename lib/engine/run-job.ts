import posix from 'path-browserify';
import { loadConfig } from '../config/load';
import type { CallbackModule, Config } from '../config/types';
import { RUNTIME_VERSION } from '../protocol/names';
import { expandPlaceholders } from '../protocol/placeholders';
import type { Host } from './host';
import type { Job } from './job';
import { isNamed } from './run/inject';
import { recordingProbe } from './run/probe';
import { openSession, type Session } from './session';
import { endBackground } from './steps/background';
import { conclude } from './steps/conclude';
import { runEvent } from './steps/event-step';
import { StepLog } from './steps/step-log';
import { runToolCall } from './steps/tool-call';
import { type CaseTrace, type RunError, type StepTrace, startedRuns, TRACE_VERSION } from './trace';
import { traceConfig } from './trace-config';
import { transcriptText } from './transcript';
import { code } from './words';

/** How much virtual time the end of a job gives to what callbacks left running, unless `asyncTimeout` asks for more. */
const SETTLE_MS = 15_000;

/** Runs one case on a host. This runs beside the user's code, on its clock. */
export async function runJob(written: Job, host: Host): Promise<CaseTrace> {
  const folders = { project: host.files.project, home: host.files.home };
  const { project, ...rest } = written;
  const job: Job = { ...expandPlaceholders(rest, folders), project };
  const trace: CaseTrace = {
    version: TRACE_VERSION,
    runtime: RUNTIME_VERSION,
    folders,
    loneCallbacks: [],
    logs: [],
    steps: [],
  };
  if (job.surface) trace.surface = job.surface;

  let module: CallbackModule | undefined;
  try {
    if (job.callbacks)
      module = await host.loadCallbacks(
        job.callbacks,
        recordingProbe(() => 0, trace.logs),
      );
  } catch (thrown) {
    return { ...trace, error: { kind: 'load', ...host.describeError(thrown) } };
  }
  const { plugins, managedSettings, permissionMode, trusted = true } = job;
  const loaded = loadConfig({ files: host.files, module, plugins, managedSettings, permissionMode, trusted });
  trace.config = traceConfig(loaded.config);
  trace.loneCallbacks = module?.loneCallbacks ?? [];
  const error = unknownInjection(job, loaded.config);
  if (error) return { ...trace, error };
  if (job.steps.length > 0) trace.steps = await runSteps(openSession(job, host, loaded));
  return trace;
}

function unknownInjection({ steps }: Job, { groups }: Config): RunError | undefined {
  const hooks = groups.flatMap((group) => group.hooks);
  const stray = steps
    .flatMap((step) => step.inject ?? [])
    .find(({ hook: name }) => !hooks.some((hook) => isNamed(hook, name)));
  if (!stray) return undefined;
  const known = [...new Set(hooks.map((hook) => code(hook.name)))].join(', ') || 'none';
  return {
    kind: 'setup',
    message: `\`inject\` names ${code(stray.hook)}, which is no registered hook. The hooks are: ${known}.`,
  };
}

async function runSteps(session: Session): Promise<StepTrace[]> {
  const { job, host } = session;
  host.writeFile(session.transcriptPath, transcriptText(host.files.project, job.transcript));
  const traces: StepTrace[] = [];
  for (const [index, step] of job.steps.entries()) {
    const log = new StepLog(session, step);
    if (!('tool' in step || 'event' in step)) throw new Error('This kind of step cannot be run.');
    const trace = conclude(log, await ('tool' in step ? runToolCall(log, step) : runEvent(log, step)));
    traces.push(trace);
    const isLast =
      index === job.steps.length - 1 || trace.halted || trace.outcome === 'deferred' || trace.outcome === 'unknown';
    if (isLast) {
      await endBackground(session);
      const asked = startedRuns(trace).map(
        ({ background, hook }) => (hook.handler.type === 'callback' && background?.untilMs) || 0,
      );
      await host.settle(Math.max(SETTLE_MS, ...asked));
    }
    if (job.readBack) trace.files = readBack(host, job.readBack);
    if (isLast) break;
  }
  return traces;
}

function readBack({ files }: Host, paths: string[]): Record<string, string | null> {
  const resolve = (path: string) =>
    path.startsWith('~/') ? posix.join(files.home, path.slice(2)) : posix.resolve(files.project, path);
  return Object.fromEntries(paths.map((path) => [path, files.read(resolve(path)) ?? null]));
}
