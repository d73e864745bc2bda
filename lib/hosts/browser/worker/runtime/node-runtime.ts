import { Buffer } from 'buffer/index.js';
import type { SourceLocation } from '../../../../config/types';
import type { Clock } from '../../../../engine/host';
import type { Folders } from '../../../../protocol/placeholders';
import { createConsole, type WriteLog } from '../../../shared/console';
import type { SourceFile } from '../../../shared/source-outline';
import type { MemoryDisk } from '../memory-disk';
import type { Scheduler } from '../scheduler';
import { format } from './format';
import { createFs } from './fs';
import { createModuleSystem } from './modules';
import { createOs, createPath, createUrl, fileURLToPath } from './small-builtins';
import { createTimers } from './timers';
import { offerOnly, type Unsupported } from './unsupported';

export interface RuntimeOptions {
  cwd: string;
  env: Record<string, string>;
  argv: string[];
  /** As under `node` with no loader: ES modules lack `require` and `__dirname`, and import whole file names. */
  plainNode?: boolean;
  /** What `node:fs` works on, in place of the sandbox's disk. */
  disk?: MemoryDisk;
  /** Names such as `/dev/stdin` that cannot be opened, though their descriptors work. */
  closedDevices?: string[];
  /** For `readFileSync(0)` and `/dev/stdin`. */
  readStdin?(): string;
  /** Gets what is written to stdout and stderr, through `process` and `fs`. */
  onOutput(fd: 1 | 2, text: string): void;
  /** Gets the console's lines. Without it they go to `onOutput`. */
  onLog?: WriteLog;
  /** The code needs something that the sandbox lacks, so what it does from here on means nothing. */
  onUnsupported(message: string, location?: SourceLocation): void;
  /** An exception in a timer, or a rejection that nothing handles. */
  onUncaught(error: unknown): void;
  /** Laid over `process`, the importable modules (by name, without `node:`) and the globals. */
  process?: object;
  builtins?: Record<string, object>;
  globals?: object;
  /** Further modules, each made when it is first imported. */
  packages?: Record<string, () => object>;
}

/** One Node-style program: its globals, modules and timers. */
export interface NodeRuntime {
  /** What its code knows as `globalThis`. */
  global: object;
  process: Record<string, unknown>;
  /** The modules that it has loaded, the first one first. */
  sources: SourceFile[];
  /** Runs a module, given by its absolute path, and resolves with its exports. */
  importFile(path: string, epilogue?: string): Promise<unknown>;
  evaluate(text: string, path: string): Promise<unknown>;
  /** Resolves when no timer or request is left that would keep Node running. */
  idle(): Promise<void>;
  /** Keeps `idle` waiting until `work` ends. */
  keepAlive<T>(work: Promise<T>): Promise<T>;
  /** Drops its timers. */
  stop(): void;
}

export interface RuntimeSurroundings {
  disk: MemoryDisk;
  whileCompiling<T>(text: string, work: () => T): T;
  folders: Folders;
  scheduler: Scheduler;
  clock: Clock;
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
}

/** Node has these. Here they are missing, or would run on real time behind the virtual clock's back. */
const MISSING_GLOBALS = (
  'WebSocket WebAssembly MessageChannel BroadcastChannel Atomics SharedArrayBuffer ReadableStream WritableStream ' +
  'TransformStream CompressionStream DecompressionStream TextDecoderStream TextEncoderStream'
).split(' ');

export function createNodeRuntime(around: RuntimeSurroundings, options: RuntimeOptions): NodeRuntime {
  const { disk, folders, scheduler, clock } = around;
  const unsupported: Unsupported = (what, location) => {
    const message = `${what} is not available in the browser, so this cannot be run here. Use the CLI, which runs real Node.`;
    options.onUnsupported(message, location);
    throw new Error(message);
  };
  const offer = <T extends object>(name: string, members: T) => offerOnly(name, members, unsupported);
  const timers = createTimers(scheduler, options.onUncaught);
  const process = offer('process', createProcess(options, timers.globals.queueMicrotask));
  const path = createPath(() => process.cwd());
  const known = [folders.project, folders.home, '/tmp'];
  const { fs, promises } = createFs({ disk, ...options, known, cwd: () => process.cwd(), unsupported }, (work) =>
    timers.globals.setImmediate(work),
  );
  const fsPromises = offer('fs.promises', promises);

  const scope = createScope(unsupported, {
    ...timers.globals,
    process,
    Buffer,
    console: createConsole(options.onLog ?? writeLines(options), format),
    fetch: (input: string | URL | Request, init?: RequestInit) => {
      scheduler.claim();
      return timers.keepAlive(around.fetch(input, init));
    },
    crypto: offer('crypto', { randomUUID: crypto.randomUUID, getRandomValues: crypto.getRandomValues }),
    ...options.globals,
  });
  const createRequire = (from: string | URL) =>
    modules.requireFrom(String(from).startsWith('file:') ? fileURLToPath(from) : String(from));
  const builtins: Record<string, object> = {
    process,
    fs: offer('fs', { ...fs, promises: fsPromises }),
    'fs/promises': fsPromises,
    path: offer('path', path),
    'path/posix': offer('path', path),
    os: offer('os', createOs(process.env, folders.home)),
    url: offer('url', createUrl(path.resolve)),
    buffer: offer('buffer', { Buffer, Blob }),
    module: offer('module', { createRequire }),
    timers: offer('timers', timers.globals),
    'timers/promises': offer('timers/promises', timers.promises),
    ...options.builtins,
  };
  const modules = createModuleSystem({
    ...around,
    scope,
    builtins,
    packages: options.packages ?? {},
    plainNode: !!options.plainNode,
    unsupported,
  });

  return {
    global: scope,
    process,
    sources: modules.sources,
    importFile: (file, epilogue) => modules.evaluate(file, undefined, epilogue),
    evaluate: (text, file) => modules.evaluate(file, text),
    async idle() {
      // A timer of no length fires once every turn and all real work is done.
      const quiet = () => new Promise<void>((resolve) => clock.after(0, resolve));
      for (await quiet(); timers.isBusy(); await quiet()) await timers.changed();
    },
    keepAlive: timers.keepAlive,
    stop: timers.stop,
  };
}

function writeLines({ onOutput }: RuntimeOptions): WriteLog {
  return (level, text) => onOutput(level === 'warn' || level === 'error' ? 2 : 1, `${text}\n`);
}

function createProcess(options: RuntimeOptions, soon: (work: () => void) => void) {
  const stream = (fd: 1 | 2) => ({
    fd,
    isTTY: undefined,
    write(data: string | Uint8Array, ...rest: unknown[]) {
      options.onOutput(fd, typeof data === 'string' ? data : Buffer.from(data).toString());
      const callback = rest.at(-1);
      if (typeof callback === 'function') soon(() => callback());
      return true;
    },
  });
  const process = {
    env: { ...options.env },
    argv: options.argv,
    cwd: () => options.cwd,
    platform: 'linux',
    arch: 'x64',
    pid: 1,
    version: 'v20.19.0',
    versions: { node: '20.19.0' },
    exitCode: undefined,
    stdout: stream(1),
    stderr: stream(2),
    uptime: () => performance.now() / 1000,
    nextTick: (fire: (...args: unknown[]) => void, ...args: unknown[]) => soon(() => fire(...args)),
  };
  return Object.defineProperties(process, Object.getOwnPropertyDescriptors(options.process ?? {}));
}

/** A program's own global object, so that what it sets there is gone with it. The built-ins show through. */
function createScope(unsupported: Unsupported, globals: object): object {
  // Called on anything but the real global object, these throw.
  const bound = { atob: atob.bind(self), btoa: btoa.bind(self), structuredClone: structuredClone.bind(self) };
  const scope = { ...bound, performance, self: undefined, navigator: undefined, location: undefined };
  for (const name of MISSING_GLOBALS) {
    Object.defineProperty(scope, name, { configurable: true, get: () => unsupported(`\`${name}\``) });
  }
  Object.defineProperties(scope, Object.getOwnPropertyDescriptors({ ...globals, globalThis: scope, global: scope }));
  return Object.setPrototypeOf(scope, globalThis);
}
