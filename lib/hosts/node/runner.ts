import { availableParallelism, homedir } from 'node:os';
import { join } from 'node:path';
import type { Runner, RunOptions } from '../../engine/host';
import type { Job } from '../../engine/job';
import type { CaseTrace } from '../../engine/trace';
import { CANCELLED } from './cancelled';
import { type Janitor, startJanitor } from './janitor';
import { serveLiveOptions } from './live-options';
import { type LentCopy, traceOfFailure } from './messages';
import { killStrays } from './process-table';
import type { Copies } from './project/copies';
import { toolCaches } from './tool-caches';
import { makeWorkFolder, type WorkFolder } from './work-folder';
import { type Task, WorkerProcess } from './worker-process';

const DEFAULT_LIMIT_MS = 30_000;

/** How many more workers than cores there may be while cases only sleep. */
const SPARE_WORKERS = 6;
/** People's terminals are in UTF-8, and without it `grep -i` and its kin know only ASCII. */
const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

export interface NodeRunnerOptions {
  /** How many cases run at once. Default: one a core, and more while their hooks only sleep. */
  jobs?: number;
  /** The real time that a case may take. Default: 30 s. */
  limitMs?: number;
  /** Sends requests that no mock answers. Default: false. */
  allowNetwork?: boolean;
  /** Cuts the programs that hooks start off from the network too. Only where `canCutNetwork` says so. */
  offline?: boolean;
  /** Gives hooks the user's own home folder and its settings. Default: false. */
  realHome?: boolean;
  /** The Python for callbacks in Python. Default: the project's own, or else `python3`. */
  python?: string;
}

export interface NodeRunOptions extends RunOptions {
  /** SDK options with live functions, in place of the job's `callbacks` module. */
  liveOptions?: object;
  /** Is told how long the worker took over the job. */
  onTimed?(ms: number): void;
}

export class NodeRunner implements Runner {
  private readonly work: WorkFolder;
  private readonly realHome?: string;
  private readonly caches: Record<string, string>;
  private readonly janitor: Janitor;
  private queue: Task[] = [];
  private readonly signals = new WeakSet<AbortSignal>();
  /** A dead one stays until its process has gone. */
  private readonly workers = new Set<WorkerProcess>();
  private readonly cores = availableParallelism();
  private workersStarted = 0;
  private startedProcesses = false;
  /** Loaded by the first job that needs one. */
  private copies?: Promise<Copies>;
  private disposal?: Promise<void>;

  constructor(private readonly options: NodeRunnerOptions) {
    this.realHome = options.realHome ? homedir() : undefined;
    this.work = makeWorkFolder(this.realHome);
    this.caches = toolCaches(join(this.work.path, 'caches'));
    // The first worker boots while the janitor starts and the caller is still reading its scenarios.
    this.startWorker();
    this.janitor = startJanitor(this.work.path);
    this.reportGroups();
  }

  run(job: Job, options: NodeRunOptions = {}): Promise<CaseTrace> {
    if (this.disposal || !('root' in job.project && job.project.copy)) return this.enqueue(job, options);
    const { root } = job.project;
    const most = this.options.jobs ?? this.cores;
    this.copies ??= import('./project/copies').then(({ Copies }) => new Copies(this.work.path, most));
    const run = (placed: Job, copy: LentCopy) => this.enqueue(placed, options, copy);
    return this.copies.then((copies) => copies.runIn(root, job, run, options.signal));
  }

  private enqueue(
    job: Job,
    { signal, liveOptions, onTimed, onStep }: NodeRunOptions,
    copy?: LentCopy,
  ): Promise<CaseTrace> {
    if (this.disposal || signal?.aborted) return Promise.resolve(traceOfFailure(job, CANCELLED));
    if (signal && !this.signals.has(signal)) {
      this.signals.add(signal);
      signal.addEventListener('abort', () => this.cancel((task) => task.signal === signal));
    }
    return new Promise((finish) => {
      this.queue.push({
        job,
        copy,
        signal,
        finish,
        onTimed,
        onStep,
        live: liveOptions && serveLiveOptions(liveOptions),
      });
      this.dispatch();
    });
  }

  dispose(): Promise<void> {
    this.disposal ??= this.cleanUp();
    return this.disposal;
  }

  private async cleanUp(): Promise<void> {
    const workers = [...this.workers];
    this.cancel(() => true);
    for (const worker of workers) worker.kill(CANCELLED);
    if (this.startedProcesses) killStrays(this.work.path);
    await (await this.copies)?.close();
    await Promise.all([...workers.map((worker) => worker.exited), this.janitor.finish()]);
  }

  private cancel(applies: (task: Task) => boolean): void {
    const doomed = [...this.workers].filter(({ task }) => task && applies(task));
    // The waiting ones go first, or they would take the places that the running ones free.
    const waiting = [...this.queue.filter(applies), ...doomed.flatMap((worker) => worker.tasks.splice(1))];
    this.queue = this.queue.filter((task) => !applies(task));
    for (const task of waiting) task.finish(traceOfFailure(task.job, CANCELLED));
    for (const worker of doomed) worker.kill(CANCELLED);
  }

  private dispatch(): void {
    for (let task = this.queue[0]; task; task = this.queue[0]) {
      const worker = this.workerFor(task);
      if (!worker) return;
      this.queue.shift();
      worker.run(task);
    }
  }

  private workerFor(task: Task): WorkerProcess | undefined {
    const living = [...this.workers].filter((worker) => !worker.dead);
    if (this.hasRoom()) return living.find((worker) => !worker.task) ?? this.startWatchedWorker();
    return living.filter((worker) => worker.canQueue(task)).sort((a, b) => a.tasks.length - b.tasks.length)[0];
  }

  private hasRoom(): boolean {
    const occupied = [...this.workers].filter((worker) => worker.task);
    if (this.options.jobs) return occupied.length < this.options.jobs;
    const awake = occupied.filter((worker) => !worker.asleep);
    return awake.length < this.cores && occupied.length < this.cores + SPARE_WORKERS;
  }

  private startWorker(): WorkerProcess {
    const { limitMs = DEFAULT_LIMIT_MS, allowNetwork = false } = this.options;
    const settings = {
      folder: join(this.work.path, String(++this.workersStarted)),
      env: { ...this.caches, PATH: process.env.PATH ?? '/usr/bin:/bin', LANG: LOCALE },
      allowNetwork,
      offline: this.options.offline,
      realHome: this.realHome,
      python: { given: this.options.python, cwd: process.cwd(), userHome: homedir() },
      limitMs,
      work: this.work,
    };
    const worker: WorkerProcess = new WorkerProcess(settings, {
      onChange: () => this.dispatch(),
      onSessions: () => {
        this.startedProcesses ||= !worker.dead;
        this.reportGroups();
      },
      onReturn: (tasks) => this.queue.unshift(...tasks),
    });
    this.workers.add(worker);
    worker.exited.then(() => this.workers.delete(worker));
    return worker;
  }

  private startWatchedWorker(): WorkerProcess {
    const worker = this.startWorker();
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
