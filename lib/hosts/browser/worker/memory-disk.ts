import path from 'path-browserify';

export interface DiskStat {
  kind: 'file' | 'folder';
  size: number;
  mode: number;
  mtimeMs: number;
}

interface Entry {
  /** Absent for a folder. */
  bytes?: Uint8Array;
  mode: number;
  mtimeMs: number;
}

const REASONS = {
  ENOENT: 'no such file or directory',
  EEXIST: 'file already exists',
  EISDIR: 'illegal operation on a directory',
  ENOTDIR: 'not a directory',
  ENOTEMPTY: 'directory not empty',
  EACCES: 'permission denied',
  EINVAL: 'invalid argument',
  ENXIO: 'no such device or address',
};

/** An error as `node:fs` throws it. */
export function diskError(code: keyof typeof REASONS, syscall: string, file: string): Error {
  return Object.assign(new Error(`${code}: ${REASONS[code]}, ${syscall} '${file}'`), { code, syscall, path: file });
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const toBytes = (data: string | Uint8Array) => (typeof data === 'string' ? encoder.encode(data) : new Uint8Array(data));
const normal = (file: string) => path.resolve('/', file);

/** The sandbox's only disk: files and folders by absolute path, with no links and no owners. */
export class MemoryDisk {
  readonly #entries = new Map<string, Entry>([['/', { mode: 0o755, mtimeMs: Date.now() }]]);

  /** Undefined where nothing has that path. */
  stat(file: string): DiskStat | undefined {
    const entry = this.#entries.get(normal(file));
    if (!entry) return undefined;
    const { bytes, mode, mtimeMs } = entry;
    return { kind: bytes ? 'file' : 'folder', size: bytes?.length ?? 4096, mode, mtimeMs };
  }

  readBytes(file: string): Uint8Array {
    const { bytes } = this.#existing(file, 'open');
    if (!bytes) throw diskError('EISDIR', 'read', file);
    return bytes;
  }

  /** With its BOM, if it has one. */
  read(file: string): string {
    return decoder.decode(this.readBytes(file));
  }

  /** The folder must exist. */
  write(file: string, data: string | Uint8Array): void {
    const before = this.stat(file);
    if (before?.kind === 'folder') throw diskError('EISDIR', 'open', file);
    this.#add(file, 'open', { bytes: toBytes(data), mode: before?.mode ?? 0o644, mtimeMs: Date.now() });
  }

  append(file: string, data: string | Uint8Array): void {
    const before = this.stat(file) ? this.readBytes(file) : new Uint8Array();
    const added = toBytes(data);
    const joined = new Uint8Array(before.length + added.length);
    joined.set(before);
    joined.set(added, before.length);
    this.write(file, joined);
  }

  mkdir(folder: string, { recursive = false } = {}): void {
    const before = this.stat(folder);
    if (before?.kind === 'folder' && recursive) return;
    if (before) throw diskError('EEXIST', 'mkdir', folder);
    const parent = path.dirname(normal(folder));
    if (recursive && !this.stat(parent)) this.mkdir(parent, { recursive });
    this.#add(folder, 'mkdir', { mode: 0o755, mtimeMs: Date.now() });
  }

  /** The names in a folder, sorted. */
  list(folder: string): string[] {
    if (this.#existing(folder, 'scandir').bytes) throw diskError('ENOTDIR', 'scandir', folder);
    const children = this.below(folder).filter((file) => path.dirname(file) === normal(folder));
    return children.map((file) => path.basename(file));
  }

  /** The absolute paths of everything under a folder, sorted. */
  below(folder: string): string[] {
    const prefix = path.join(normal(folder), '/');
    return [...this.#entries.keys()].filter((file) => file !== '/' && file.startsWith(prefix)).sort();
  }

  remove(file: string, { recursive = false } = {}): void {
    this.#existing(file, 'unlink');
    const inside = this.below(file);
    if (inside.length > 0 && !recursive) throw diskError('ENOTEMPTY', 'rmdir', file);
    for (const gone of [...inside, normal(file)]) this.#entries.delete(gone);
  }

  rename(from: string, to: string): void {
    const [source, target] = [normal(from), normal(to)];
    const entry = this.#existing(source, 'rename');
    if (source === target) return;
    if (target.startsWith(`${source}/`)) throw diskError('EINVAL', 'rename', from);
    if (entry.bytes && this.stat(target)?.kind === 'folder') throw diskError('EISDIR', 'rename', from);
    if (this.below(target).length > 0) throw diskError('ENOTEMPTY', 'rename', from);
    this.#add(target, 'rename', entry);
    for (const file of this.below(source)) {
      this.#entries.set(target + file.slice(source.length), this.#existing(file, 'rename'));
    }
    this.remove(source, { recursive: true });
  }

  chmod(file: string, mode: number): void {
    this.#existing(file, 'chmod').mode = mode & 0o7777;
  }

  #existing(file: string, syscall: string): Entry {
    const entry = this.#entries.get(normal(file));
    if (!entry) throw diskError('ENOENT', syscall, file);
    return entry;
  }

  #add(file: string, syscall: string, entry: Entry): void {
    const parent = this.stat(path.dirname(normal(file)));
    if (parent?.kind !== 'folder') throw diskError(parent ? 'ENOTDIR' : 'ENOENT', syscall, file);
    this.#entries.set(normal(file), entry);
  }
}
