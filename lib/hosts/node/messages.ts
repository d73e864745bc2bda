// Everything that passes between the runner and a worker process.
import type { Job } from '../../engine/job';
import { type CaseTrace, failedTrace, type HookError, type RunError } from '../../engine/trace';
import type { JsonObject } from '../../protocol/json';
import type { PythonSettings } from './python/find';
import type { WorkFolder } from './work-folder';

export interface WorkerSettings {
  /** A throw-away folder that belongs to this worker. */
  folder: string;
  /** What every case inherits: `PATH`, the locale, and the places of tools' caches. */
  env: Record<string, string>;
  allowNetwork: boolean;
  /** Cuts the worker off from the network, with all that it starts. */
  offline?: boolean;
  /** The user's own home folder, where they have opted in to it. */
  realHome?: string;
  python: PythonSettings;
  /** The real time that a case may take. */
  limitMs: number;
  /** The folder of the whole run, which holds `folder`. */
  work: WorkFolder;
}

/** The copy that the runner has lent to a job with `copy`. */
export interface LentCopy {
  project: string;
  /** Holds the project, and is put back after the case. */
  holder: string;
}

export interface LiveCall {
  id: number;
  callback: number;
  /** A hook's input and tool use id, or the tool and the input of `canUseTool`. */
  first: unknown;
  second?: unknown;
  /** The third argument, but for its signal. */
  context: JsonObject;
}

export type LiveAnswer = { value?: unknown } | { error: HookError };

export interface Order {
  job: Job;
  /** SDK options whose functions stay in the runner's process. */
  liveOptions?: string;
  copy?: LentCopy;
}

export type ToWorker = { type: 'run'; orders: Order[] } | { type: 'live-answer'; id: number; answer: LiveAnswer };

export interface Done {
  type: 'done';
  trace: CaseTrace;
  /** The case left something behind that could reach the next one. */
  spent: boolean;
  /** The case's folder, if it was written to. The runner removes it, so that the worker does not wait for the disk. */
  used?: string;
}

export type FromWorker =
  | { type: 'ready' }
  | Done
  /** The case has started processes. `leaders` are those with a session of their own. */
  | { type: 'sessions'; leaders: number[] }
  /** The case is waiting for processes that use no CPU. */
  | { type: 'asleep' }
  /** A step of a replay has ended. */
  | { type: 'step' }
  | { type: 'live-call'; call: LiveCall }
  | { type: 'live-abort'; id: number };

/** The trace of a job whose throw-away folders are not known. */
export function traceOfFailure(job: Job, error: RunError): CaseTrace {
  const project = 'root' in job.project ? job.project.root : '{{project}}';
  return failedTrace(error, { project, home: '{{home}}' });
}
