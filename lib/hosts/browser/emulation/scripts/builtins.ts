import { md5, sha1 } from '@noble/hashes/legacy';
import { sha256 } from '@noble/hashes/sha2';
import { Buffer } from 'buffer/index.js';
import { EventEmitter } from 'events';
import { format } from '../../worker/runtime/format';
import type { Attempt } from './attempt';
import { createChildProcess, PROMISIFIED } from './child-process';
import { createLineReader, type Readable, readText } from './readable';

const HASHES = { md5, sha1, sha256 };

function createHash(attempt: Attempt, algorithm: string): object {
  const state = HASHES[algorithm as keyof typeof HASHES]?.create() ?? attempt.refuse(`the hash \`${algorithm}\``);
  const hash: object = attempt.offer('Hash', {
    update(data: string, encoding?: string) {
      state.update(Buffer.from(data, encoding));
      return hash;
    },
    digest: (encoding?: string) =>
      encoding ? Buffer.from(state.digest()).toString(encoding) : Buffer.from(state.digest()),
  });
  return hash;
}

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
    crypto: {
      createHash: (algorithm: string) => createHash(attempt, algorithm),
      randomBytes: (size: number) => Buffer.from(crypto.getRandomValues(new Uint8Array(size))),
      randomUUID: () => crypto.randomUUID(),
    },
    readline,
    'readline/promises': readline,
    'stream/consumers': { text: readText, json: (stream: Readable) => readText(stream).then(JSON.parse) },
    util: { promisify, format, TextDecoder, TextEncoder },
  };
  const offered = Object.entries(modules).map(([name, members]) => [name, attempt.offer(name, members)]);
  return { ...Object.fromEntries(offered), events: EventEmitter };
}
