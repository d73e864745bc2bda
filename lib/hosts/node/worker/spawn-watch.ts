// Every way of starting a process in Node passes through one of the four functions that are wrapped here.
import childProcess, { ChildProcess } from 'node:child_process';
import { SDK_PACKAGE } from '../../shared/sdk-stub';

export interface SpawnDetails {
  file: string;
  envPairs: string[];
  detached?: boolean;
}

export interface SpawnWatcher {
  aroundSpawn<T>(child: ChildProcess, details: SpawnDetails, spawn: () => T): T;
  aroundSyncRun<T>(run: () => T): T;
}

let watcher: SpawnWatcher | undefined;

export function watchSpawns(next: SpawnWatcher): void {
  watcher = next;
}

/** Starts a process that is Hooklab's own, and no hook's. */
export function unwatched<T>(work: () => T): T {
  const before = watcher;
  watcher = undefined;
  try {
    return work();
  } finally {
    watcher = before;
  }
}

const prototype = ChildProcess.prototype as ChildProcess & { spawn(details: SpawnDetails): unknown };
const realSpawn = prototype.spawn;
prototype.spawn = function (details) {
  // A package that loads the SDK behind the interception's back must still not start an agent.
  if (details.file.includes(`/node_modules/${SDK_PACKAGE}`)) {
    throw new Error('A package tried to start a real agent. Export `hooks` from a module that does not load it.');
  }
  const spawn = () => realSpawn.call(this, details);
  return watcher ? watcher.aroundSpawn(this, details, spawn) : spawn();
};

for (const name of ['spawnSync', 'execSync', 'execFileSync'] as const) {
  const original = childProcess[name] as (...args: unknown[]) => unknown;
  const wrapped = (...args: unknown[]) =>
    watcher ? watcher.aroundSyncRun(() => original(...args)) : original(...args);
  Object.assign(childProcess, { [name]: wrapped });
}
