import { EventEmitter } from 'events';
import { createCrypto } from '../../packages/crypto';
import { format } from '../../worker/runtime/format';
import type { Attempt } from './attempt';
import { createChildProcess, PROMISIFIED } from './child-process';
import { createLineReader, type Readable, readText } from './readable';

function promisify(work: (...args: unknown[]) => void): unknown {
  const promised = (...args: unknown[]) =>
    new Promise((resolve, reject) =>
      work(...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
    );
  return Reflect.get(work, PROMISIFIED) ?? promised;
}

/** The modules that scripts get beside those that callbacks have. */
export function createBuiltins(attempt: Attempt): Record<string, object> {
  const readline = { createInterface: (options: Readable) => createLineReader(attempt, options) };
  const modules = {
    child_process: createChildProcess(attempt),
    readline,
    'readline/promises': readline,
    'stream/consumers': { text: readText, json: (stream: Readable) => readText(stream).then(JSON.parse) },
    util: { promisify, format, TextDecoder, TextEncoder },
  };
  const offered = Object.entries(modules).map(([name, members]) => [name, attempt.offer(name, members)]);
  return { ...Object.fromEntries(offered), crypto: createCrypto(attempt), events: EventEmitter };
}
