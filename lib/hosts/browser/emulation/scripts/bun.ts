import { Buffer } from 'buffer/index.js';
import { dirname, resolve } from 'path-browserify';
import type { MemoryDisk } from '../../worker/memory-disk';
import type { Attempt } from './attempt';

function readers(read: () => string) {
  const bytes = () => new Uint8Array(Buffer.from(read()));
  return {
    text: async () => read(),
    json: async () => JSON.parse(read()),
    bytes: async () => bytes(),
    arrayBuffer: async () => bytes().buffer,
    stream: () => new Blob([bytes()]).stream(),
  };
}

/** The part of Bun's global that hooks use. */
export function createBun(attempt: Attempt, disk: MemoryDisk, process: () => Record<string, unknown>): object {
  const locate = (name: string) => {
    const path = resolve(attempt.cwd, name);
    return attempt.process.machine.files.isSystem(path) ? attempt.refuse(`\`${path}\`, outside the project`) : path;
  };
  const file = (name: string) =>
    attempt.offer('Bun.file()', {
      ...readers(() => disk.read(locate(name))),
      exists: async () => disk.stat(locate(name))?.kind === 'file',
    });
  return attempt.offer('Bun', {
    stdin: attempt.offer('Bun.stdin', readers(attempt.takeStdin)),
    file,
    async write(name: unknown, text: unknown) {
      if (typeof name !== 'string' || typeof text !== 'string')
        attempt.refuse('`Bun.write` with anything but a path and text');
      disk.mkdir(dirname(locate(name)), { recursive: true });
      disk.write(locate(name), text);
      return Buffer.byteLength(text);
    },
    get env() {
      return process().env;
    },
    get argv() {
      return process().argv;
    },
  });
}
