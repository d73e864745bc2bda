import type { Callback, CallbackModule } from '../config/types';
import { isObject } from '../protocol/json';
import { RUNTIME_VERSION } from '../protocol/names';
import { expandPlaceholders } from '../protocol/placeholders';
import { surfaceRow } from '../protocol/surfaces';
import type { Host } from './host';
import type { Job } from './job';
import { recordingProbe } from './run/probe';
import { type CanUseTool, openSession } from './session';
import { setupError } from './setup-errors';
import { loadOnSurface } from './surface/load';
import { type CaseTrace, TRACE_VERSION } from './trace';
import { traceConfig } from './trace-config';
import { replaySteps } from './turn/replay-steps';
import { runSteps } from './turn/run-steps';

/** Runs one case on a host. This runs beside the user's code, on its clock. */
export async function runJob(written: Job, host: Host): Promise<CaseTrace> {
  const folders = { project: host.files.project, home: host.files.home };
  const { project, ...rest } = written;
  const job: Job = Object.assign(expandPlaceholders(rest, folders), { project });
  const trace: CaseTrace = {
    version: TRACE_VERSION,
    runtime: RUNTIME_VERSION,
    folders,
    loneCallbacks: [],
    logs: [],
    steps: [],
  };
  if (job.surface) trace.surface = job.surface;
  if (job.claudeVersion) trace.claudeVersion = job.claudeVersion;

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
  const { plugins, managedSettings, permissionMode, env, surface, trusted = true } = job;
  const loaded = loadOnSurface({
    files: host.files,
    module,
    plugins,
    managedSettings,
    permissionMode,
    env,
    surface,
    trusted,
  });
  trace.config = traceConfig(loaded.config);
  trace.loneCallbacks = module?.loneCallbacks ?? [];
  const canUseTool = surfaceRow(surface).hasProgram ? canUseToolOf(module) : undefined;
  if (canUseTool) trace.canUseTool = { location: canUseTool.location };
  const error = setupError(job, loaded.config, host.files);
  if (error) return { ...trace, error };
  const run = job.replay ? replaySteps : runSteps;
  if (job.steps.length > 0) trace.steps = await run(openSession(job, host, loaded, canUseTool));
  return trace;
}

function canUseToolOf(module: CallbackModule | undefined): CanUseTool | undefined {
  const call = isObject(module?.options) ? module.options.canUseTool : undefined;
  if (typeof call !== 'function') return undefined;
  return { call: call as CanUseTool['call'], location: module?.locateCallback(call as Callback) };
}
