import { EventEmitter } from 'events';
import { resolve } from 'path-browserify';
import type { MemoryDisk } from '../../worker/memory-disk';
import type { NodeRuntime } from '../../worker/runtime/node-runtime';
import { offerOnly } from '../../worker/runtime/unsupported';
import type { Process } from '../process';
import { OUTPUT_LIMIT } from '../streams';
import type { Attempt, ChildCall } from './attempt';
import { createBuiltins } from './builtins';
import { createBun } from './bun';
import { definedValues } from './child-process';
import { type Journal, watchDisk } from './journal';
import { createOutput } from './output';
import { Readable } from './readable';
import type { ChildResult, Script, Services } from './script';

type Ending = { exitCode: number } | { child: ChildCall; key: string };

/** Thrown to leave the script. It may be caught, but from then on nothing that the script does has an effect. */
const LEAVE = Object.freeze({ toString: () => 'The process has ended.' });
const UNSETTLED_AWAIT = 13;
const EMITTER_METHODS = ['on', 'once', 'off', 'addListener', 'removeListener', 'removeAllListeners'] as const;

export class ScriptRun implements Attempt {
  cwd: string;
  tookStdin = false;
  readonly output: [descriptor: 1 | 2, text: string][] = [];
  private written = { 1: 0, 2: 0 };
  private ended = false;
  private exiting = false;
  /** Starting again would repeat an asynchronous child. */
  private repeatable = true;
  private readonly startedAt: number;
  private readonly events = new EventEmitter();
  private readonly disk: MemoryDisk;
  private readonly runtime: NodeRuntime;
  private settle: (ending: () => Ending) => void = () => {};

  constructor(
    readonly process: Process,
    private script: Script,
    private services: Services,
    private journal: Journal,
    private input: string,
  ) {
    const { kit } = process.machine;
    this.cwd = process.cwd;
    this.startedAt = kit.clock.now();
    this.disk = watchDisk(kit.disk, (key, call) => (this.ended ? this.leave() : journal.once(key, call)));
    this.runtime = this.createRuntime();
  }

  start(epilogue?: string): Promise<Ending> {
    const { path, text } = this.script;
    const { signal } = this.process;
    const kill = () => this.fail(this.services.killed());
    const ending = new Promise<() => Ending>((resolve) => {
      this.settle = resolve;
    });
    signal.addEventListener('abort', kill);
    if (signal.aborted) kill();

    let loaded = false;
    (text === undefined ? this.runtime.importFile(path, epilogue) : this.runtime.evaluate(text, path)).then(
      () => {
        loaded = true;
      },
      (error) => this.guarded(() => this.uncaught(error)),
    );
    this.runtime.idle().then(() => this.finish(this.runtime.process.exitCode ?? (loaded ? 0 : UNSETTLED_AWAIT)));
    return ending.then((read) => read()).finally(() => signal.removeEventListener('abort', kill));
  }

  env(): Record<string, string> {
    return definedValues(Object(this.runtime.process.env));
  }

  takeStdin = (): string => {
    const text = this.tookStdin ? '' : this.input;
    this.tookStdin = true;
    return text;
  };

  write = (descriptor: 1 | 2, text: string): void => {
    if (this.ended || this.written[descriptor] > OUTPUT_LIMIT) return;
    this.written[descriptor] += text.length;
    this.output.push([descriptor, text]);
  };

  later(work: () => void): void {
    Reflect.get(this.runtime.global, 'setImmediate')(work);
  }

  offer<T extends object>(name: string, members: T): T {
    return offerOnly(name, members, (what) => this.refuse(what));
  }

  refuse(need: string): never {
    this.end(() => this.services.refuse(need));
    return this.leave();
  }

  exit = (code?: unknown): never => {
    this.finish(code ?? this.runtime.process.exitCode);
    return this.leave();
  };

  runChildSync(child: ChildCall): ChildResult {
    if (this.ended) this.leave();
    const key = JSON.stringify([child.name, child.args]);
    const known = this.journal.next(key);
    if (known) return known.replay() as ChildResult;
    if (!this.repeatable || this.process.machine.kit.clock.now() > this.startedAt) {
      this.refuse('a synchronous child process after a timer or an asynchronous one');
    }
    this.end(() => ({ child, key }));
    return this.leave();
  }

  runChild(child: ChildCall, done: (result: ChildResult) => void): { unref(): void } {
    if (this.ended) this.leave();
    this.repeatable = false;
    const running = this.startChild(child).then(
      (result) => this.later(() => done(result)),
      (thrown) => this.fail(thrown),
    );
    let unref = () => {};
    const waited = new Promise<void>((resolve) => {
      unref = resolve;
      running.then(resolve);
    });
    this.runtime.keepAlive(waited);
    return { unref };
  }

  startChild({ timeoutMs, ...child }: ChildCall): Promise<ChildResult> {
    const expiry = new AbortController();
    const cancel = timeoutMs ? this.process.machine.kit.clock.after(timeoutMs, () => expiry.abort()) : undefined;
    const signal = AbortSignal.any([this.process.signal, expiry.signal]);
    return this.services.runChild(this.process, { ...child, signal }).finally(cancel);
  }

  private leave(): never {
    throw LEAVE;
  }

  private end(ending: () => Ending): void {
    if (this.ended) return;
    this.ended = true;
    this.runtime.stop();
    this.settle(ending);
  }

  private fail(thrown: unknown): void {
    this.end(() => {
      throw thrown;
    });
  }

  private finish(code: unknown): void {
    const { process } = this.runtime;
    process.exitCode = code;
    if (!this.exiting && !this.ended) {
      this.exiting = true;
      this.guarded(() => this.events.emit('exit', Number(code ?? 0)));
    }
    const exitCode = Number(process.exitCode ?? 0) & 255;
    this.end(() => ({ exitCode }));
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.crash(error);
    }
  }

  private crash(error: unknown): void {
    this.write(2, `${error}\n`);
    this.finish(1);
  }

  private uncaught(error: unknown): void {
    if (this.ended || error === LEAVE) return;
    const isHandled = ['uncaughtException', 'unhandledRejection'].some((name) => this.events.listenerCount(name) > 0);
    // The sandbox reports both kinds of error in one way.
    if (isHandled) this.refuse('a handler for `uncaughtException` or `unhandledRejection` to be called');
    this.crash(error);
  }

  private createProcess(): object {
    const listening = EMITTER_METHODS.map((method) => [
      method,
      (event: string, listener: () => void) => {
        if (event === 'beforeExit') this.refuse('the `beforeExit` event');
        this.events[method](event, listener);
        return this.runtime.process;
      },
    ]);
    return {
      ...Object.fromEntries(listening),
      stdin: this.offer('process.stdin', new Readable(this).open(this.takeStdin)),
      stdout: createOutput(this, 1),
      stderr: createOutput(this, 2),
      exit: this.exit,
      cwd: () => this.cwd,
      chdir: (folder: string) => {
        const path = resolve(this.cwd, folder);
        this.disk.list(path);
        this.cwd = path;
      },
      execPath: '/usr/bin/node',
      pid: this.journal.once('pid', () => this.process.machine.newPid()),
      ppid: 1,
    };
  }

  private createRuntime(): NodeRuntime {
    const { flavour, path, args, text } = this.script;
    return this.process.machine.kit.createNodeRuntime({
      cwd: this.cwd,
      env: this.process.env,
      argv: ['/usr/bin/node', ...(text === undefined ? [path] : []), ...args],
      plainNode: flavour === 'node',
      disk: this.disk,
      closedDevices: this.services.closedDevices(this.process),
      readStdin: this.takeStdin,
      onOutput: this.write,
      onUnsupported: (message) => this.end(() => this.services.refuse(asNeed(message))),
      onUncaught: (error) => this.guarded(() => this.uncaught(error)),
      process: this.createProcess(),
      builtins: createBuiltins(this),
      globals: {
        // As in the CLI, mocks do not answer a script's requests.
        fetch: () => this.refuse('the network'),
        ...(flavour === 'bun' && { Bun: createBun(this, this.disk, () => this.runtime.process) }),
      },
    });
  }
}

/** Fits the runtime's sentence about what is not available into "The hook needs ...". */
function asNeed(message: string): string {
  return message
    .replace(/,? is not available.*/s, '')
    .replace(/^The /, 'the ')
    .replace(/^[A-Z]\w+ing\b[^`]*/, '');
}
