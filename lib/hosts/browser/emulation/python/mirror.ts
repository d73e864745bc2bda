import type { MemoryDisk } from '../../worker/memory-disk';
import type { Interpreter } from './interpreter';

type PythonFs = Interpreter['fs'];

/** By path, each folder before what it holds. A folder has no bytes. */
type Snapshot = Map<string, { bytes?: Uint8Array; mode: number }>;

const PYTHONS_OWN = ['/dev', '/lib', '/proc'];

function takeSnapshot(fs: PythonFs, folder = '', snapshot: Snapshot = new Map()): Snapshot {
  for (const name of fs.readdir(`${folder}/`)) {
    const path = `${folder}/${name}`;
    if (name === '.' || name === '..' || PYTHONS_OWN.includes(path)) continue;
    const { mode } = fs.stat(path);
    fs.chmod(path, mode | 0o700);
    snapshot.set(path, { mode: mode & 0o777, bytes: fs.isDir(mode) ? undefined : fs.readFile(path) });
    if (fs.isDir(mode)) takeSnapshot(fs, path, snapshot);
    fs.chmod(path, mode);
  }
  return snapshot;
}

function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a && b ? a.length === b.length && a.every((byte, at) => byte === b[at]) : a === b;
}

/** Python works on a mirror. Doing the same on the disk shows whether the answer is known. */
export function touch(disk: MemoryDisk, deed: 'looks' | 'reads' | 'lists', path: string): void {
  const kind = disk.stat(path)?.kind;
  if (deed === 'reads' && kind === 'file') disk.readBytes(path);
  if (deed === 'lists' && kind === 'folder') disk.list(path);
}

/** Python has a file system of its own. This fills it from the sandbox's disk, and carries changes back. */
export class Mirror {
  private last: Snapshot = new Map();

  constructor(
    private fs: PythonFs,
    private disk: MemoryDisk,
  ) {
    fs.chdir('/');
    const leftOver = [...takeSnapshot(fs)];
    for (const [path] of leftOver) fs.chmod(path, 0o700);
    for (const [path, { bytes }] of leftOver.reverse()) {
      if (bytes) fs.unlink(path);
      else fs.rmdir(path);
    }
    this.refresh();
  }

  /** Brings over what has changed on the disk. Files that Python holds open stay the same files. */
  refresh(): void {
    const { fs, disk, last } = this;
    const gone = [...last].filter(([path, { bytes }]) => disk.peek(path)?.kind !== (bytes ? 'file' : 'folder'));
    for (const [path, { bytes }] of gone.reverse()) {
      if (bytes) fs.unlink(path);
      else fs.rmdir(path);
      last.delete(path);
    }
    for (const path of disk.below('/')) {
      const { kind, mode = 0, mtimeMs = 0 } = disk.peek(path) ?? {};
      const bytes = kind === 'folder' ? undefined : disk.isUnread(path) ? new Uint8Array() : disk.readBytes(path);
      if (last.has(path) && sameBytes(last.get(path)?.bytes, bytes)) continue;
      if (bytes) fs.writeFile(path, bytes);
      else fs.mkdir(path);
      fs.chmod(path, bytes ? mode : mode | 0o700);
      fs.utime(path, mtimeMs, mtimeMs);
    }
    this.last = takeSnapshot(fs);
  }

  /** Notes what has changed since last time. The function returned makes those changes on the disk. */
  changes(): () => void {
    const { disk, last: before } = this;
    const after = takeSnapshot(this.fs);
    this.last = after;
    const gone = [...before].filter(([path, { bytes }]) => !after.has(path) || !after.get(path)?.bytes !== !bytes);
    const changed = [...after].filter(
      ([path, { bytes, mode }]) => before.get(path)?.mode !== mode || !sameBytes(before.get(path)?.bytes, bytes),
    );
    return () => {
      for (const [path] of gone) if (disk.stat(path)) disk.remove(path, { recursive: true });
      for (const [path, { bytes, mode }] of changed) {
        // What was added to an unread file is only a part of it.
        if (disk.peek(path) && disk.isUnread(path)) continue;
        if (bytes) disk.write(path, bytes);
        else disk.mkdir(path, { recursive: true });
        disk.chmod(path, mode);
      }
    };
  }
}
