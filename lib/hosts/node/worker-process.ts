import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
// Not the globals, which the caller's tests may have replaced with fake timers.
import timers from 'node:timers';
import type { Job } from '../../engine/job';
import type { CaseTrace, RunError } from '../../engine/trace';
import type { LiveOptions } from './live-options';
import { type FromWorker, type ToWorker, traceOfFailure, type WorkerSettings } from './messages';
import { packagePath } from './package-path';
import { killSessions } from './process-table';

const { setTimeout, clearTimeout } = timers;

const HEAP_LIMIT_MB = 2048;
const NODE_FLAGS = [
  '--experimental-vm-modules',
  '--experimental-import-meta-resolve',
  '--no-warnings',
  `--max-old-space-size=${HEAP_LIMIT_MB}`,
];
const STDERR_KEPT = 4000;

export interface Task {
  job: Job;
  live?: LiveOptions;
  finish(trace: CaseTrace): void;
}

export interface WorkerEvents {
  /** It has become ready, free, asleep or dead. */
  onChange(): void;
  onSessions(): void;
}

/** One worker, seen from the runner. It is a process, since a thread has no working folder or environment of its own. */
export class WorkerProcess {
  task?: Task;
  ready = false;
  asleep = false;
  dead = false;
  /** Its own process group, then those of the commands it runs. */
  leaders: number[];
  readonly exited: Promise<void>;
  private readonly child: ChildProcess;
  private limit?: NodeJS.Timeout;
  private stderr = '';

  constructor(
    settings: WorkerSettings,
    private readonly limitMs: number,
    private readonly events: WorkerEvents,
  ) {
    this.child = spawn(process.execPath, [...NODE_FLAGS, packagePath('dist/worker.js'), JSON.stringify(settings)], {
      detached: true,
      env: settings.allowNetwork ? { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS } : {},
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    } as Parameters<typeof spawn>[2]);
    this.leaders = this.child.pid ? [this.child.pid] : [];
    this.child.stderr?.on('data', (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk).slice(-STDERR_KEPT);
    });
    this.child.on('message', (message: FromWorker) => this.receive(message));
    this.exited = new Promise((resolve) => {
      this.child.on('error', (error) => resolve(this.kill({ kind: 'crash', message: error.message })));
      // What it started may hold its stderr open.
      this.child.on('exit', () => killSessions(this.leaders));
      this.child.on('close', (code, signal) => resolve(this.kill(this.describeDeath(code, signal))));
    });
    this.keepAlive(false);
  }

  run(task: Task): void {
    this.task = task;
    this.stderr = '';
    this.keepAlive(true);
    if (this.ready) this.startLimit();
    this.send({ type: 'run', job: task.job, liveOptions: task.live?.packed });
  }

  /** Kills it with all that it started. A case that it was running ends with `error`. */
  kill(error: RunError): void {
    if (this.dead) return;
    this.dead = true;
    this.keepAlive(true);
    killSessions(this.leaders);
    this.child.kill('SIGKILL');
    this.child.stderr?.destroy();
    this.leaders = [];
    this.events.onSessions();
    if (this.task) this.finish(traceOfFailure(this.task.job, error));
    this.events.onChange();
  }

  private receive(message: FromWorker): void {
    if (this.dead) return;
    switch (message.type) {
      case 'ready':
        this.ready = true;
        if (this.task) this.startLimit();
        break;
      case 'done':
        this.finish(message.trace);
        if (message.spent) this.kill({ kind: 'cancelled', message: 'The worker was replaced.' });
        break;
      case 'asleep':
        this.asleep = true;
        break;
      case 'sessions':
        this.leaders = [...this.leaders.slice(0, 1), ...message.leaders];
        this.events.onSessions();
        return;
      case 'live-call':
        this.task?.live
          ?.call(message.call)
          .then((answer) => this.send({ type: 'live-answer', id: message.call.id, answer }));
        return;
      case 'live-abort':
        this.task?.live?.abort(message.id);
        return;
    }
    this.events.onChange();
    if (!this.task && !this.dead) this.keepAlive(false);
  }

  private finish(trace: CaseTrace): void {
    const { task } = this;
    clearTimeout(this.limit);
    this.task = undefined;
    this.asleep = false;
    task?.live?.abortAll();
    task?.finish(trace);
  }

  private startLimit(): void {
    if (!Number.isFinite(this.limitMs)) return;
    const message =
      `The case was stopped at its real-time limit of ${this.limitMs / 1000} s. ` +
      'A hook may be in an endless loop, or waiting for a process or a connection that never ends. ' +
      'If it only needs longer, raise the limit.';
    this.limit = setTimeout(() => this.kill({ kind: 'runaway', message }), this.limitMs);
  }

  /** A worker that cannot be reached is dying, and its `close` event reports that. */
  private send(message: ToWorker): void {
    this.child.send(message, () => {});
  }

  /** An idle worker must not keep the caller's process from ending. */
  private keepAlive(wanted: boolean): void {
    for (const handle of [this.child, this.child.channel, this.child.stderr as Socket | null]) {
      if (wanted) handle?.ref();
      else handle?.unref();
    }
  }

  private describeDeath(code: number | null, signal: NodeJS.Signals | null): RunError {
    if (this.stderr.includes('heap out of memory')) {
      return { kind: 'runaway', message: `The case was stopped at its memory limit of ${HEAP_LIMIT_MB} MB.` };
    }
    const ending = signal ? `was killed by ${signal}` : `exited with code ${code}`;
    return { kind: 'crash', message: `The process that ran the hooks ${ending}.\n${this.stderr}`.trim() };
  }
}
