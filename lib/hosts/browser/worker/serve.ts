import { Buffer } from 'buffer/index.js';
import type { Probe } from '../../../engine/host';
import { runJob } from '../../../engine/run-job';
import { type CaseTrace, failedTrace, type LogLine, type RunError } from '../../../engine/trace';
import { LayoutError } from '../../shared/project-layout';
import { describeThrown } from '../../shared/stack';
import { installVirtualClock } from '../../shared/virtual-clock';
import { addWarning } from '../../shared/warnings';
import { SANDBOX_FOLDERS } from '../folders';
import { type FromWorker, MOST_EARLY_LINES, type SandboxJob, type ToWorker, type Work } from '../messages';
import { SANDBOX_START } from '../start';
import { createAssetLoader } from './asset-loader';
import { mapFrame } from './frames';
import { guardGlobals } from './globals-guard';
import { createHost, type SandboxHost } from './host';
import { prepareProject } from './prepare-project';
import { Scheduler } from './scheduler';
import { adaptWebGlobals } from './web-globals';

/** A count, not a time, so that the same code is stopped on every machine. */
const TURN_LIMIT = 40_000;
const HEARTBEAT_MS = 100;

/** Takes jobs from the page, one at a time, for as long as the worker lives. */
export function serve(port: MessagePort): void {
  // Users' code can reach the prototypes, and must not get hold of the port through them.
  const post: (message: FromWorker) => void = port.postMessage.bind(port);
  const realNow = performance.now.bind(performance);
  const { stringify } = JSON;
  const scheduler = new Scheduler();
  const reseed = adaptWebGlobals(scheduler);
  const clock = installVirtualClock(scheduler, Date.parse(SANDBOX_START));
  const guard = guardGlobals(Buffer, Buffer.prototype);
  const assets = createAssetLoader(post, scheduler, guard);
  let host: SandboxHost | undefined;

  function start(job: SandboxJob): void {
    let ended = false;
    let turns = 0;
    let work: Work | undefined;
    let announcedAt = 0;
    let logged = 0;

    function onLog(line: LogLine): void {
      if (!ended && ++logged <= MOST_EARLY_LINES) post({ type: 'logged', line });
    }

    function announce(next: Work | undefined): void {
      if (ended || (next?.label === work?.label && realNow() - announcedAt < HEARTBEAT_MS)) return;
      work = next;
      announcedAt = realNow();
      post({ type: 'alive', work });
    }

    function end(trace: CaseTrace, clean: boolean): void {
      if (ended) return;
      const picked = host?.picked;
      ended = true;
      host = undefined;
      scheduler.stop();
      const reusable = guard.restore() && clean && !assets.isBusy();
      post({ type: 'done', traceJson: stringify(picked?.qualify(trace) ?? trace), reusable });
    }

    // The code that caused it may have caught the error and still be running, so the worker is not used again.
    const fail = (error: RunError) => end(failedTrace(error, SANDBOX_FOLDERS), false);

    function onTurn(probe: Probe | undefined): void {
      announce(probe?.owner);
      if (++turns > TURN_LIMIT && probe) fail(tooManyTurns(probe));
    }

    function onIdle(): boolean {
      if (clock.next()) return true;
      const message = 'The module never finished loading: a top-level `await` waits for something that cannot happen.';
      end(failedTrace({ kind: 'load', message }, SANDBOX_FOLDERS), true);
      return false;
    }

    async function run(): Promise<CaseTrace> {
      host = createHost(job, { scheduler, clock, assets, announce, onLog, fail, hasEnded: () => ended });
      const own = host;
      if (job.setup) await prepareProject(job.setup, own);
      const trace = await runJob(job, own);
      for (const last of trace.steps.slice(-1)) for (const warning of own.warnings) addWarning(last, warning);
      // One more quiet moment, in which the browser reports rejections that nothing handled.
      await clock.settle(0);
      return trace;
    }

    post({ type: 'alive' });
    reseed();
    clock.reset(Date.parse(job.now ?? SANDBOX_START));
    scheduler.start({ onTurn, onIdle });
    run().then(
      (trace) => end(trace, true),
      (thrown) =>
        fail({ kind: thrown instanceof LayoutError ? 'setup' : 'crash', ...describeThrown(thrown, mapFrame) }),
    );
  }

  port.onmessage = ({ data }: MessageEvent<ToWorker>) => (data.type === 'run' ? start(data.job) : assets.receive(data));
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    host?.reportUncaught(event.reason);
  });
  addEventListener('error', (event) => {
    event.preventDefault();
    host?.reportUncaught(event.error);
  });
}

function tooManyTurns({ owner }: Probe): RunError {
  const message = `${owner?.label ?? 'The code'} was still setting timers after ${TURN_LIMIT} of them and was stopped. Look for a loop that waits for something that never happens.`;
  return { kind: 'runaway', message, location: owner?.location };
}
