import { resolve } from 'path-browserify';
import type { EmulationKit } from '../worker/emulation-kit';
import { type DiskStat, diskError, type MemoryDisk } from '../worker/memory-disk';
import { sameInLocale } from './locale';
import { complain, type Process, refuse } from './process';
import { type Input, type Output, SOCKETS } from './streams';
import { isSystemPath } from './system-paths';

export type Entry = DiskStat;

const READS_CHARACTERS = /(^|\/)([ef]?grep|sed|wc)$/;
const FILE_LIMIT_BYTES = 16 * 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: 'No such file or directory',
  EISDIR: 'Is a directory',
  ENOTDIR: 'Not a directory',
  EACCES: 'Permission denied',
  ENXIO: 'No such device or address',
};

/** The sandbox's disk as scripts see it. What a real machine holds in its system folders is refused, not guessed. */
export class Files {
  readonly disk: MemoryDisk;
  private home: string;
  private pipes = new Map<string, string>();

  constructor({ disk, folders }: EmulationKit) {
    this.disk = disk;
    this.home = folders.home;
  }

  isSystem(path: string): boolean {
    return isSystemPath(path, this.home);
  }

  /** Passes on a path that the sandbox can speak for. */
  known(path: string): string {
    return this.isSystem(path) ? refuse(`\`${path}\`, outside the project`) : path;
  }

  stat(path: string): Entry | undefined {
    if (this.pipes.has(path) || path === '/dev/null') return { kind: 'file', size: 0, mode: 0o666, mtimeMs: 0 };
    return this.disk.stat(path) ?? this.disk.stat(this.known(path));
  }

  list(path: string): string[] {
    return this.disk.list(this.known(path));
  }

  read(path: string): string {
    if (path === '/dev/null') return '';
    return this.pipes.get(path) ?? this.disk.read(this.permitted(path, 0o400));
  }

  openForWriting(path: string, append: boolean): Output {
    const { disk } = this;
    // A hook has no terminal.
    if (path === '/dev/tty') throw diskError('ENXIO', 'open', path);
    if (append) disk.append(this.permitted(path, 0o200), '');
    else disk.write(this.permitted(path, 0o200), '');
    return {
      write(text) {
        // What is written to a file that has since been removed is lost.
        const size = disk.isUnread(path) ? 0 : disk.peek(path)?.size;
        if (size === undefined) return;
        if (size + text.length > FILE_LIMIT_BYTES) refuse(`a file of over ${FILE_LIMIT_BYTES / 1024 / 1024} MB`);
        disk.append(path, text);
      },
    };
  }

  /** The path of a process substitution's output. */
  pipeFile(text: string): string {
    const path = `/dev/fd/${63 + this.pipes.size}`;
    this.pipes.set(path, text);
    return path;
  }

  /** The system's words for an error of the disk. Anything else is thrown again. */
  reason(thrown: unknown): string {
    const reason = REASONS[Object(thrown).code];
    if (reason) return reason;
    throw thrown;
  }

  private permitted(path: string, bit: number): string {
    const mode = this.disk.peek(this.known(path))?.mode ?? bit;
    if (!(mode & bit)) throw diskError('EACCES', 'open', path);
    return path;
  }
}

export const DEVICES = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

/** Opens one of `DEVICES` by name. */
export function reopen<Stream extends Input | Output>(stream: Stream, path: string): Stream {
  if (SOCKETS.has(stream)) throw diskError('ENXIO', 'open', path);
  return stream;
}

/** Those of `DEVICES` that a process cannot open. */
export function closedDevices({ stdin, stdout, stderr }: Process): string[] {
  return DEVICES.filter((_, descriptor) => SOCKETS.has([stdin, stdout, stderr][descriptor] ?? stdin));
}

/** The text of a program's file operand. Undefined, after a message, where it cannot be read. */
export async function readOperand(process: Process, name: string): Promise<string | undefined> {
  const text = await readNamed(process, name);
  return text && READS_CHARACTERS.test(process.name) ? sameInLocale(text, (variable) => process.env[variable]) : text;
}

async function readNamed(process: Process, name: string): Promise<string | undefined> {
  const { files } = process.machine;
  if (name === '-') return process.stdin.take();
  try {
    if (name === '/dev/stdin') return await reopen(process.stdin, name).take();
    if (name === '') throw diskError('ENOENT', 'open', name);
    return files.read(resolve(process.cwd, name));
  } catch (thrown) {
    complain(process, `${name}: ${files.reason(thrown)}`);
    return undefined;
  }
}
