import { Buffer } from 'buffer/index.js';
import { EventEmitter } from 'events';
import type { Attempt } from './attempt';

/** `process.stdout` or `process.stderr`. */
export function createOutput(attempt: Attempt, fd: 1 | 2): object {
  function write(data: string | Uint8Array, ...rest: unknown[]): boolean {
    if (typeof data !== 'string' && !(data instanceof Uint8Array)) {
      throw new TypeError('The "chunk" argument must be of type string or an instance of Buffer.');
    }
    attempt.write(fd, typeof data === 'string' ? data : Buffer.from(data).toString());
    const callback = rest.at(-1);
    if (typeof callback === 'function') attempt.later(() => callback());
    return true;
  }
  const members = { fd, write, isTTY: undefined, columns: undefined };
  return attempt.offer(fd === 1 ? 'process.stdout' : 'process.stderr', Object.assign(new EventEmitter(), members));
}
