import { setMaxListeners } from 'node:events';
import { mkdtempSync, realpathSync } from 'node:fs';
import { availableParallelism, homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Runner, RunOptions } from '../../engine/host';
import type { Job } from '../../engine/job';
import type { CaseTrace, RunError } from '../../engine/trace';
import { type Janitor, startJanitor } from './janitor';
import { serveLiveOptions } from './live-options';
import { traceOfFailure } from './messages';
import { killStrays } from './process-table';
import { type Task, WorkerProcess } from './worker-process';

export const DEFAULT_LIMIT_MS = 30_000;

/** How many more workers than cores there may be while cases only sleep. */
const SPARE_WORKERS = 6;
const CANCELLED: RunError = { kind: 'cancelled', message: 'The run was cancelled.' };

export interface NodeRunnerOptions {
  /** How many cases run at once. Default: one a core, and more while their hooks only sleep. */
  jobs?: number;
  /** The real time that a case may take. Default: 30 s. */
  limitMs?: number;
  /** Sends requests that no mock answers. Default: false. */
  allowNetwork?: boolean;
  /** Gives hooks the user's own home folder and its settings. Default: false. */
  realHome?: boolean;
}

export interface NodeRunOptions extends RunOptions {
  /** SDK options with live functions, in place of the job's `callbacks` module. */
  liveOptions?: object;
}

export class NodeRunner implements Runner {
  private readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'hooklab-')));
  private readonly janitor: Janitor;
  private readonly queue: Task[] = [];
  /** A dead one stays until its process has gone. */
  private readonly workers = new Set<WorkerProcess>();
  private readonly cores = availableParallelism();
  private workersStarted = 0;
  private disposal?: Promise<void>;

  constructor(private readonly options: NodeRunnerOptions) {
    this.janitor = startJanitor(this.folder);
    // The first worker boots while the caller is still reading its scenarios.
    this.startWorker();
  }

  run(job: Job, { signal, liveOptions }: NodeRunOptions = {}): Promise<CaseTrace> {
    if (this.disposal || signal?.aborted) return Promise.resolve(traceOfFailure(job, CANCELLED));
    return new Promise((resolve) => {
      const cancel = () => this.cancel(task);
      const task: Task = {
        job,
        live: liveOptions && serveLiveOptions(liveOptions),
        finish(trace) {
          signal?.removeEventListener('abort', cancel);
          resolve(trace);
        },
      };
      if (signal) setMaxListeners(0, signal);
      signal?.addEventListener('abort', cancel);
      this.queue.push(task);
      this.dispatch();
    });
  }

  dispose(): Promise<void> {
    this.disposal ??= this.cleanUp();
    return this.disposal;
  }

  private async cleanUp(): Promise<void> {
    for (const task of this.queue.splice(0)) task.finish(traceOfFailure(task.job, CANCELLED));
    const workers = [...this.workers];
    for (const worker of workers) worker.kill(CANCELLED);
    killStrays(this.folder);
    await Promise.all([...workers.map((worker) => worker.exited), this.janitor.finish()]);
  }

  private cancel(task: Task): void {
    const place = this.queue.indexOf(task);
    if (place >= 0) {
      this.queue.splice(place, 1);
      task.finish(traceOfFailure(task.job, CANCELLED));
      return;
    }
    // Later, so that the place it frees does not go to a task whose own cancellation is yet to be heard.
    queueMicrotask(() => [...this.workers].find((worker) => worker.task === task)?.kill(CANCELLED));
  }

  private dispatch(): void {
    while (this.queue.length > 0 && this.hasRoom()) {
      const free = [...this.workers].find((worker) => !worker.task && !worker.dead);
      (free ?? this.startWorker()).run(this.queue.shift() as Task);
    }
  }

  private hasRoom(): boolean {
    const occupied = [...this.workers].filter((worker) => worker.task);
    if (this.options.jobs) return occupied.length < this.options.jobs;
    const awake = occupied.filter((worker) => !worker.asleep);
    return awake.length < this.cores && occupied.length < this.cores + SPARE_WORKERS;
  }

  private startWorker(): WorkerProcess {
    const { limitMs = DEFAULT_LIMIT_MS, allowNetwork = false, realHome } = this.options;
    const settings = {
      folder: join(this.folder, String(++this.workersStarted)),
      path: process.env.PATH ?? '/usr/bin:/bin',
      allowNetwork,
      realHome: realHome ? homedir() : undefined,
    };
    const worker = new WorkerProcess(settings, limitMs, {
      onChange: () => this.dispatch(),
      onSessions: () => this.reportGroups(),
    });
    this.workers.add(worker);
    worker.exited.then(() => this.workers.delete(worker));
    this.reportGroups();
    return worker;
  }

  private reportGroups(): void {
    this.janitor.watch([...this.workers].flatMap((worker) => worker.leaders));
  }
}

/** Runs jobs in worker processes. `run` may be called many times at once. */
export function createNodeRunner(options: NodeRunnerOptions = {}): NodeRunner {
  return new NodeRunner(options);
}
