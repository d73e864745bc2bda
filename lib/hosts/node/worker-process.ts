import { type ChildProcess, spawn } from 'node:child_process';
import { rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
// Not the globals, which the caller's tests may have replaced with fake timers.
import timers from 'node:timers';
import type { Job } from '../../engine/job';
import type { CaseTrace, RunError } from '../../engine/trace';
import type { LiveOptions } from './live-options';
import {
  type FromWorker,
  type LentCopy,
  type Order,
  type ToWorker,
  traceOfFailure,
  type WorkerSettings,
} from './messages';
import { WITHOUT_NETWORK } from './offline';
import { packagePath } from './package-path';
import { killSessions, killStrays } from './process-table';

const { setTimeout, clearTimeout } = timers;
const { uptime } = process;

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const HEAP_LIMIT_MB = 2048;
const NODE_FLAGS = [
  '--experimental-vm-modules',
  '--experimental-import-meta-resolve',
  '--no-warnings',
  // V8 keeps every compilation of one text in a list that it searches, so each case would be slower than the last.
  '--no-compilation-cache',
  `--max-old-space-size=${HEAP_LIMIT_MB}`,
  // A case's garbage dies young, so a small nursery costs no time and saves about 30 MB a worker.
  '--max-semi-space-size=4',
  // Growing it step by step would cost collections during the start.
  '--min-semi-space-size=4',
  // Optimising the engine's many lukewarm functions costs more than it saves. Later versions have a cheaper compiler.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : []),
];
const STDERR_KEPT = 4000;
/** A worker whose cases keep ending this fast gets several at a time, which spares it a wait after each. */
const QUICK_MS = 20;
const QUICK_STREAK = 8;
const MOST_TASKS = 24;

export interface Task {
  job: Job;
  live?: LiveOptions;
  copy?: LentCopy;
  signal?: AbortSignal;
  onTimed?(ms: number): void;
  onStep?(): void;
  finish(trace: CaseTrace): void;
}

export interface WorkerEvents {
  /** It has become ready, free, asleep or dead. */
  onChange(): void;
  onSessions(): void;
  /** It died before it got to these. */
  onReturn(tasks: Task[]): void;
}

/** One worker, seen from the runner. It is a process, since a thread has no working folder or environment of its own. */
export class WorkerProcess {
  /** The first is running, and the others wait in the worker. */
  readonly tasks: Task[] = [];
  asleep = false;
  dead = false;
  /** Its own process group, then those of the commands it runs. */
  leaders: number[];
  readonly exited: Promise<void>;
  private readonly child: ChildProcess;
  private limit?: NodeJS.Timeout;
  private stderr = '';
  private ready = false;
  private startedAtS = 0;
  private quickStreak = 0;
  private usedCopy = false;
  /** They go as one message, once the runner has handed out what it can. */
  private readonly unsent: Order[] = [];

  constructor(
    private readonly settings: WorkerSettings,
    private readonly events: WorkerEvents,
  ) {
    const node = [process.execPath, ...NODE_FLAGS, packagePath('dist/worker.js'), JSON.stringify(settings)] as const;
    const [program, ...args] = settings.offline ? [...WITHOUT_NETWORK, ...node] : node;
    this.child = spawn(program as string, args, {
      detached: true,
      // With no variable at all, another worker would take this one for a process that its hook is just starting.
      env: {
        HOOKLAB_WORKER: '1',
        ...(settings.allowNetwork && { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS }),
      },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    } as unknown as Parameters<typeof spawn>[2]);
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

  get task(): Task | undefined {
    return this.tasks[0];
  }

  /** Whether `task` may wait in the worker. It can be cancelled there only together with the one that is running. */
  canQueue(task: Task): boolean {
    // Filling up only from half saves most messages.
    const most = this.unsent.length > 0 ? MOST_TASKS : MOST_TASKS / 2;
    const hasRoom = this.quickStreak >= QUICK_STREAK && this.tasks.length < most && !this.asleep;
    return hasRoom && this.task !== undefined && this.task.signal === task.signal;
  }

  run(task: Task): void {
    this.tasks.push(task);
    this.usedCopy ||= task.copy !== undefined;
    if (this.unsent.length === 0)
      Promise.resolve().then(() => this.send({ type: 'run', orders: this.unsent.splice(0) }));
    this.unsent.push({ job: task.job, liveOptions: task.live?.packed, copy: task.copy });
    if (this.tasks.length > 1) return;
    this.keepAlive(true);
    if (this.ready) this.startLimit();
  }

  /** Kills it with all that it started. A case that it was running ends with `error`. */
  kill(error: RunError): void {
    if (this.dead) return;
    this.dead = true;
    this.keepAlive(true);
    killSessions(this.leaders);
    this.child.kill('SIGKILL');
    // It may have started a process that it had no time to announce, or a daemon in a copy that others will use.
    if (this.task || this.usedCopy) killStrays(this.settings.folder);
    this.child.stderr?.destroy();
    this.leaders = [];
    this.events.onSessions();
    this.events.onReturn(this.tasks.splice(1));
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
        if (message.spent) this.events.onReturn(this.tasks.splice(1));
        this.finish(message.trace, message.used);
        if (message.spent) this.kill({ kind: 'cancelled', message: 'The worker was replaced.' });
        else if (this.task) this.startLimit();
        break;
      case 'asleep':
        this.asleep = true;
        break;
      case 'step':
        this.task?.onStep?.();
        this.limit?.refresh();
        return;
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

  private finish(trace: CaseTrace, usedFolder?: string): void {
    const task = this.tasks.shift();
    clearTimeout(this.limit);
    const tookMs = this.ready ? (uptime() - this.startedAtS) * 1000 : 0;
    this.quickStreak = tookMs < QUICK_MS ? this.quickStreak + 1 : 0;
    this.stderr = '';
    this.asleep = false;
    task?.live?.abortAll();
    task?.onTimed?.(tookMs);
    const hand = () => task?.finish(trace);
    // What is read-only, or still in use by a dying process, is left for the janitor.
    if (usedFolder) rm(usedFolder, { recursive: true, force: true }).then(hand, hand);
    else hand();
  }

  private startLimit(): void {
    this.startedAtS = uptime();
    if (this.settings.limitMs > LONGEST_TIMER_MS) return;
    const message =
      `The case was stopped at its real-time limit of ${this.settings.limitMs / 1000} s. ` +
      'A hook may be in an endless loop, or waiting for a process or a connection that never ends. ' +
      'If it only needs longer, raise the limit.';
    this.limit = setTimeout(() => this.kill({ kind: 'runaway', message }), this.settings.limitMs);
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
