// A worker serves many cases, so whatever a case does to the process is undone, or else the worker is replaced.
import { Server } from 'node:net';
import type { EventEmitter } from 'node:stream';
import { rememberBuiltIns, restoreBuiltIns } from './built-ins';

const emitter: EventEmitter = process;

let serversStarted = 0;

// A server that only listens is no work to wait for: it must not tie the clock to real time.
const realListen = Server.prototype.listen as (this: Server, ...args: unknown[]) => Server;
Server.prototype.listen = function (this: Server, ...args: unknown[]) {
  serversStarted += 1;
  return realListen.apply(this, args).unref();
};

export function setEnvironment(env: Record<string, string>): void {
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (process.env[name] !== value) process.env[name] = value;
}

/** The function returned removes the listeners that have been added to `process` since. */
function rememberListeners(): () => void {
  const own = new Set(emitter.eventNames().flatMap((event) => emitter.rawListeners(event)));
  return () => {
    for (const event of emitter.eventNames()) {
      const added = emitter.rawListeners(event).filter((listener) => !own.has(listener));
      for (const listener of added) emitter.removeListener(event, listener as () => void);
    }
  };
}

/** Assigning to one of these changes no property, since Node keeps the value behind a setter. */
const BEHIND_SETTERS = ['process', 'Buffer', 'performance'];

/** Notes the state of the process. The function returned puts it back, and tells whether that was possible. */
export function rememberGlobals(): () => boolean {
  rememberBuiltIns();
  const hidden = BEHIND_SETTERS.map((name) => [name, Reflect.get(globalThis, name)] as const);
  const restoreListeners = rememberListeners();
  const umask = process.umask(0o022);
  process.umask(umask);

  return () => {
    const isWhole = restoreBuiltIns() && serversStarted === 0;
    for (const [name, value] of hidden)
      if (Reflect.get(globalThis, name) !== value) Reflect.set(globalThis, name, value);
    restoreListeners();
    process.umask(umask);
    process.exitCode = undefined;
    return isWhole;
  };
}
