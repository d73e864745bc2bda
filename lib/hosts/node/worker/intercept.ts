// Turns what users' code does to the process into events of the case that is running.
import { format } from 'node:util';
import type { LogLevel, RunError } from '../../../engine/trace';
import { createConsole } from '../../shared/console';
import { rememberModule } from './built-ins';
import type { CaseHost } from './case-host';

export interface RunningCase {
  host: CaseHost;
  log(level: LogLevel, text: string): void;
  /** Ends the case, and the worker with it. Does not return to the caller. */
  abort(error: RunError): never;
}

const IN_A_SESSION = 'In a real session this ends the program that runs the agent.';
const DISK_READERS = ['chdir', 'loadEnvFile', 'getBuiltinModule'] as const;

function captureStream(stream: NodeJS.WriteStream, write: (text: string) => void): void {
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
    if (chunk.length > 0) write(Buffer.from(chunk).toString().replace(/\n$/, ''));
    const written = rest.at(-1);
    if (typeof written === 'function') queueMicrotask(() => written());
    return true;
  };
}

/** Returns a function that gives the next case a console of its own. */
export function intercept(running: () => RunningCase): () => void {
  function crash(thrown: unknown, sentence: (message: string) => string): never {
    const error = running().host.describeError(thrown);
    return running().abort({ ...error, kind: 'crash', message: `${sentence(error.message)} ${IN_A_SESSION}` });
  }

  process.exit = (code) => crash(new Error(), () => `The code called \`process.exit(${code ?? ''})\`.`);
  // A program with a handler of its own survives these.
  process.on('uncaughtException', (thrown, origin) => {
    if (process.listenerCount('uncaughtException') > 1) return;
    const what =
      origin === 'unhandledRejection' ? 'A promise was rejected and nothing handled it' : 'Nothing caught an error';
    crash(thrown, (message) => `${what}: ${message.replace(/\.$/, '')}.`);
  });

  for (const name of DISK_READERS) {
    const original = process[name] as (...args: unknown[]) => unknown;
    const exposing = (...args: unknown[]) => {
      running().host.workspace.expose();
      return rememberModule(original.apply(process, args));
    };
    Object.assign(process, { [name]: exposing });
  }

  const log = (level: LogLevel, text: string) => running().log(level, text);
  captureStream(process.stdout, (text) => log('log', text));
  captureStream(process.stderr, (text) => log('error', text));
  globalThis.fetch = (input, init) => running().host.fetch(input, init);
  return () => void Object.assign(console, createConsole(log, format));
}
