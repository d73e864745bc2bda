import type { Runner, RunOptions } from '../../engine/host';
import type { Job } from '../../engine/job';
import type { CaseTrace } from '../../engine/trace';
import { createAssets } from './assets';
import { type Frame, openFrame } from './frame';
import { CANCELLED, failure, runInFrame } from './run-in-frame';

export interface BrowserRunnerOptions {
  /** The URL of the folder that the asset build writes, without a closing slash. */
  assetBase: string;
}

/** How long a cancelled job may go on. One that ends by itself leaves a warm worker, perhaps with Python loaded. */
const CANCEL_GRACE_MS = 250;

/** Runs jobs one after another in a sandboxed worker, which is replaced whenever a job spoils it. */
export function createBrowserRunner({ assetBase }: BrowserRunnerOptions): Runner {
  const assets = createAssets(assetBase);
  const disposal = new AbortController();
  let frame: Frame | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function runNow(job: Job, options: RunOptions, isRetry = false): Promise<CaseTrace> {
    const script = await assets.workerScript();
    if (options.signal?.aborted || disposal.signal.aborted) return failure(CANCELLED).trace;
    if (!frame?.isOpen()) frame = openFrame(script);
    const kill = killSwitch(options.signal, disposal.signal);
    const { trace, reusable, unanswered } = await runInFrame(frame, job, assets, {
      signal: kill.signal,
      onProgress(progress) {
        kill.spare();
        if (!options.signal?.aborted) options.onProgress?.(progress);
      },
    });
    kill.release();
    if (!reusable) {
      frame?.remove();
      frame = disposal.signal.aborted ? undefined : openFrame(script);
    }
    // The browser may have ended an idle worker to free memory.
    return unanswered && !isRetry ? runNow(job, options, true) : trace;
  }

  return {
    run(job, options = {}) {
      const finished = queue.then(() => runNow(job, options)).catch(couldNotStart);
      queue = finished.then(() => {});
      return new Promise((resolve) => {
        const cancel = () => resolve(failure(CANCELLED).trace);
        options.signal?.addEventListener('abort', cancel);
        finished.then(resolve).finally(() => options.signal?.removeEventListener('abort', cancel));
      });
    },
    async dispose() {
      disposal.abort();
      frame?.remove();
      frame = undefined;
    },
  };
}

/** Aborts on disposal, and shortly after `cancel` unless the job was spared for what it is loading. */
function killSwitch(cancel: AbortSignal | undefined, disposal: AbortSignal) {
  const kill = new AbortController();
  const listeners = new AbortController();
  let spared = false;
  const killUnlessSpared = () => spared || kill.abort();
  cancel?.addEventListener('abort', () => setTimeout(killUnlessSpared, CANCEL_GRACE_MS), { signal: listeners.signal });
  disposal.addEventListener('abort', () => kill.abort(), { signal: listeners.signal });
  return {
    signal: kill.signal,
    spare() {
      spared = true;
    },
    release: () => listeners.abort(),
  };
}

function couldNotStart(error: Error): CaseTrace {
  const message = `The sandbox could not be started: ${error.message}. Check the connection and run again.`;
  return failure({ kind: 'crash', message }).trace;
}
