import * as v from 'valibot';
import type { RunOptions } from '../../engine/host';
import type { Job } from '../../engine/job';
import { type CaseTrace, failedTrace, type LogLine, type RunError } from '../../engine/trace';
import { traceSchema } from '../../share/trace-schema';
import type { Assets } from './assets';
import { SANDBOX_FOLDERS } from './folders';
import type { Frame } from './frame';
import { type FromWorker, fromWorkerSchema, MOST_EARLY_LINES, type ToWorker, type Work } from './messages';
import { LIMITS, type Limit, startWatchdog } from './watchdog';

const MAX_TRACE_CHARACTERS = 32_000_000;

export const CANCELLED: RunError = { kind: 'cancelled', message: 'The run was cancelled.' };

export interface FrameResult {
  trace: CaseTrace;
  /** Whether the frame can take another job. */
  reusable: boolean;
  /** The worker never took the job, so none of its code has run. */
  unanswered?: boolean;
}

/** Runs one job in a frame's worker, and watches over it. Never rejects. */
export function runInFrame({ port }: Frame, job: Job, assets: Assets, options: RunOptions): Promise<FrameResult> {
  return new Promise((resolve) => {
    let work: Work | undefined;
    const logs: LogLine[] = [];
    const send = (message: ToWorker, transfer: Transferable[] = []) => port.postMessage(message, transfer);
    const fail = (error: RunError) => finish(failure(error));
    const cancel = () => fail(CANCELLED);
    const watchdog = startWatchdog((limit) =>
      finish({ ...failure(overrun(limit, work)), unanswered: limit === 'start' }),
    );

    function finish(result: FrameResult): void {
      watchdog.stop();
      port.onmessage = null;
      options.signal?.removeEventListener('abort', cancel);
      const isLost = result.trace.error && !result.trace.config && result.trace.logs.length === 0;
      resolve(isLost ? { ...result, trace: { ...result.trace, logs } } : result);
    }

    function receive(message: FromWorker): void {
      switch (message.type) {
        case 'alive':
          work = message.work;
          watchdog.feed();
          break;
        case 'logged':
          if (logs.length < MOST_EARLY_LINES) logs.push(message.line);
          break;
        case 'preparing':
          watchdog.setPreparing(message.label !== undefined);
          if (message.label) options.onProgress?.({ label: message.label });
          break;
        case 'load-asset':
          assets.load(message.name, options.onProgress).then(
            (bytes) => send({ type: 'asset', name: message.name, bytes }, [bytes]),
            (error: Error) => send({ type: 'asset-failed', name: message.name, message: error.message }),
          );
          break;
        case 'done':
          finish(readResult(message.traceJson, message.reusable));
      }
    }

    port.onmessage = ({ data }) => {
      const message = v.safeParse(fromWorkerSchema, data);
      if (message.success) receive(message.output);
      else fail(DAMAGED);
    };
    options.signal?.addEventListener('abort', cancel);
    send({ type: 'run', job });
  });
}

const DAMAGED: RunError = {
  kind: 'crash',
  message: 'The sandbox sent back something that is not a trace. Check whether the code changes built-in objects.',
};

export function failure(error: RunError): FrameResult {
  return { trace: failedTrace(error, SANDBOX_FOLDERS), reusable: false };
}

function readResult(traceJson: string, reusable: boolean): FrameResult {
  if (traceJson.length > MAX_TRACE_CHARACTERS) {
    const message = `The trace is larger than ${MAX_TRACE_CHARACTERS / 1e6} million characters. Make the hooks return less.`;
    return failure({ kind: 'runaway', message });
  }
  try {
    const trace: unknown = JSON.parse(traceJson);
    return v.is(traceSchema, trace) ? { trace: trace as CaseTrace, reusable } : failure(DAMAGED);
  } catch {
    return failure(DAMAGED);
  }
}

function overrun(limit: Limit, work: Work | undefined): RunError {
  const seconds = LIMITS[limit] / 1000;
  if (limit === 'start' || limit === 'preparation') {
    return { kind: 'crash', message: `The sandbox was not ready after ${seconds} s. Run again, or reload the page.` };
  }
  const who = work?.label ?? 'The code';
  const message =
    limit === 'total'
      ? `The run was stopped after ${seconds} s of real time. ${who} was still at work.`
      : `${who} ran for ${seconds} s without a pause and was stopped. Look for an endless loop, an endless promise chain or a regular expression that backtracks.`;
  return { kind: 'runaway', message, ...(work?.location && { location: work.location }) };
}
