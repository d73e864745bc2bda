import type { EmulationKit } from '../worker/emulation-kit';
import { type DiskStat, diskError, type MemoryDisk } from '../worker/memory-disk';
import { refuse } from './interruptions';
import type { Output } from './streams';
import { isSystemPath } from './system-paths';

export type Entry = DiskStat;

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
