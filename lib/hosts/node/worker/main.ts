// A worker process: it runs one job after another, each with the engine, a fresh host and fresh modules.

import { AsyncLocalStorage } from 'node:async_hooks';
import type { Probe } from '../../../engine/host';
import { runJob } from '../../../engine/run-job';
import { failedTrace, type RunError } from '../../../engine/trace';
import { FLOOD_MESSAGE, limitLogs } from '../../shared/console';
import { LayoutError } from '../../shared/project-layout';
import { callerLocation } from '../../shared/stack';
import { installVirtualClock } from '../../shared/virtual-clock';
import { type Done, type Order, traceOfFailure, type WorkerSettings } from '../messages';
import { killStrays } from '../process-table';
import { CaseHost } from './case-host';
import { keepListening, onMessage, send } from './channel';
import { rememberGlobals, setEnvironment } from './globals';
import { intercept, type RunningCase } from './intercept';
import { saveCounts } from './line-counts';
import { dropLiveCalls, takeLiveAnswer } from './live-callbacks';
import { Pacer } from './pacer';
import type { WorkerParts } from './parts';
import { realChdir, realDate, realExit } from './real';
import { watchSpawns } from './spawn-watch';
import { Workspace } from './workspace';

/** How long the event loop gets to fall quiet after a case, before the worker counts as spent. */
const WIND_DOWN_MS = 100;
/** Modules that Node cannot free add up, so a worker is replaced at this size. */
const RETIRE_AT_BYTES = 128 * 1024 * 1024;
const WEIGH_EVERY = 32;
const STANDSTILL: RunError = {
  kind: 'load',
  message: 'The module never finishes loading: it awaits a promise that nothing can resolve.',
};

const settings: WorkerSettings = JSON.parse(process.argv[2] as string);
const attribution = new AsyncLocalStorage<Probe | undefined>();
const clock = installVirtualClock(attribution, realDate.now());
const pacer = new Pacer(clock);
const parts: WorkerParts = { settings, attribution, clock, pacer, abort: (error) => running.abort(error) };
let running: RunningCase;
let restoreGlobals: () => boolean;
let casesServed = 0;
const renewConsole = intercept(() => running);

function enter(host: CaseHost, epochMs: number): void {
  const abort = (error: RunError): never => {
    // A message this short is written at once.
    send({
      type: 'done',
      trace: failedTrace({ ...error, message: error.message.slice(0, 4000) }, host.workspace.folders),
      spent: true,
    });
    process.removeAllListeners('exit');
    return realExit(0);
  };
  const log = limitLogs(
    (level, text) => attribution.getStore()?.log(level, text, callerLocation(host.mapFrame)),
    () => abort({ kind: 'runaway', message: `The hooks ${FLOOD_MESSAGE}.`, location: callerLocation(host.mapFrame) }),
  );
  running = { host, log, abort };
  restoreGlobals ??= rememberGlobals();
  clock.reset(epochMs);
  renewConsole();
  setEnvironment(host.env);
  realChdir(host.workspace.folders.project);
  watchSpawns(host.processes);
  pacer.pace({ work: host.processes, onStandstill: () => abort(STANDSTILL), onAsleep: () => send({ type: 'asleep' }) });
}

/** Tells whether the process is as it was before the case. */
async function leave(host: CaseHost): Promise<boolean> {
  clock.reset(realDate.now());
  host.killProcesses();
  // A daemon would go on writing into the copy, during the next case that gets it.
  if (host.workspace.copy && host.processes.startedAny) killStrays(settings.folder);
  dropLiveCalls();
  keepListening(false);
  const fellQuiet = await Promise.race([clock.settle(0).then(() => true), pacer.afterWaiting(WIND_DOWN_MS)]);
  keepListening(true);
  pacer.pace(undefined);
  return restoreGlobals() && fellQuiet === true && !host.usedNetwork;
}

/** Asking takes a while, so it is seldom done after cases that can only have been small. */
function hasGrown({ workspace }: CaseHost): boolean {
  casesServed += 1;
  return (workspace.exposed || casesServed % WEIGH_EVERY === 0) && process.memoryUsage.rss() > RETIRE_AT_BYTES;
}

async function pinClock(now: string, workspace: Workspace) {
  const { Pin } = await import('../clock/pin');
  workspace.expose();
  return new Pin(now, `${workspace.scratch}/clock`);
}

async function serve({ job, liveOptions, copy }: Order): Promise<Done> {
  try {
    const workspace = new Workspace(job, settings, copy);
    const pin = job.now === undefined ? undefined : await pinClock(job.now, workspace);
    const host = new CaseHost(job, workspace, parts, liveOptions, pin);
    enter(host, pin?.epochMs ?? realDate.now());
    host.setUp();
    keepListening(false);
    const trace = await runJob(liveOptions === undefined ? job : { ...job, callbacks: 'live hooks' }, host);
    host.addWarnings(trace);
    const clean = await leave(host);
    saveCounts();
    const used = workspace.exposed ? workspace.base : undefined;
    return { type: 'done', trace, spent: !clean || hasGrown(host), used };
  } catch (error) {
    const kind = error instanceof LayoutError ? 'setup' : 'crash';
    return { type: 'done', trace: traceOfFailure(job, { kind, message: (error as Error).message }), spent: true };
  }
}

/** The runner takes the arrival of one result for the start of the next case. A spent worker waits to be killed. */
let turn = Promise.resolve();

onMessage((message) => {
  if (message.type === 'live-answer') return takeLiveAnswer(message.id, message.answer);
  for (const order of message.orders) {
    turn = turn.then(async () => {
      const done = await serve(order);
      await new Promise<void>((sent) => send(done, done.spent ? undefined : sent));
    });
  }
});
keepListening(true);
send({ type: 'ready' });
