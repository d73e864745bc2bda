// A worker serves many cases, so whatever a case does to the process is undone, or else the worker is replaced.
import { Server } from 'node:net';
import type { EventEmitter } from 'node:stream';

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

/** Node loads some globals on first use and then replaces the getter, so only plain values can be compared. */
function plainGlobals(): [PropertyKey, unknown][] {
  return Reflect.ownKeys(globalThis).flatMap((key) => {
    const descriptor = Object.getOwnPropertyDescriptor(globalThis, key);
    return descriptor?.writable ? [[key, descriptor.value]] : [];
  });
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

/** Notes the state of the process. The function returned puts it back, and tells whether that was possible. */
export function rememberGlobals(): () => boolean {
  const keys = new Set<PropertyKey>(Reflect.ownKeys(globalThis));
  const values = plainGlobals();
  const restoreListeners = rememberListeners();
  const { env } = process;

  return () => {
    const added = Reflect.ownKeys(globalThis).filter((key) => !keys.has(key));
    // Node's own `fetch` keeps its state under symbols, which cannot be deleted.
    const stuck = added.filter((key) => !Reflect.deleteProperty(globalThis, key) && typeof key === 'string');
    for (const [key, value] of values) if (Reflect.get(globalThis, key) !== value) Reflect.set(globalThis, key, value);
    restoreListeners();
    process.env = env;
    process.exitCode = undefined;
    return stuck.length === 0 && serversStarted === 0;
  };
}
