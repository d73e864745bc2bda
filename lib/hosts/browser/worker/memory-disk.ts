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
  /** It stands for this file or folder on the visitor's disk, whose contents the page has not read. */
  unread?: string;
}

/** Hears of what the disk cannot answer for. */
export interface DiskWatcher {
  /** Something needs an unread file's contents or, with `folder`, a path in an unread folder. */
  onUnread(file: string, folder?: string): void;
  onAbsent(file: string): void;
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

function foldersAbove(file: string): string[] {
  const parent = path.dirname(file);
  return parent === file ? [] : [...foldersAbove(parent), parent];
}

/** The sandbox's only disk: files and folders by absolute path, with no links and no owners. */
export class MemoryDisk {
  readonly #entries = new Map<string, Entry>([['/', { mode: 0o755, mtimeMs: Date.now() }]]);

  watcher?: DiskWatcher;

  /** Undefined where nothing has that path. */
  stat(file: string): DiskStat | undefined {
    return this.#find(file) && this.peek(file);
  }

  /** Like `stat`, but no verdict rests on the answer, so the watcher is not told of a path that is absent. */
  peek(file: string): DiskStat | undefined {
    const entry = this.#entries.get(normal(file));
    if (!entry) return undefined;
    const { bytes, mode, mtimeMs } = entry;
    const measure = () => (bytes ? this.#contents(entry).length : 4096);
    return {
      kind: bytes ? 'file' : 'folder',
      mode,
      mtimeMs,
      get size() {
        return measure();
      },
    };
  }

  /** Adds a file or folder that is known to exist, and no more. A file that is here already stays as it is. */
  addUnread(file: string, kind: DiskStat['kind']): void {
    const unread = normal(file);
    const before = this.#entries.get(unread);
    if (before?.bytes || (before && kind === 'file')) return;
    const chain = foldersAbove(unread);
    if (chain.some((folder) => this.#entries.get(folder)?.bytes)) return;
    const mtimeMs = Date.now();
    for (const folder of chain) if (!this.#entries.has(folder)) this.#entries.set(folder, { mode: 0o755, mtimeMs });
    const facts = kind === 'file' ? { bytes: new Uint8Array(), mode: 0o644 } : { mode: 0o755 };
    this.#entries.set(unread, { ...facts, mtimeMs, unread });
  }

  /** Whether it is an unread file, or a path that an unread folder may hold. */
  isUnread(file: string): boolean {
    const entry = this.#entries.get(normal(file));
    if (entry) return entry.bytes !== undefined && entry.unread !== undefined;
    return this.#unreadFolderOf(file) !== undefined;
  }

  readBytes(file: string): Uint8Array {
    const entry = this.#existing(file, 'open');
    if (!entry.bytes) throw diskError('EISDIR', 'read', file);
    return this.#contents(entry);
  }

  /** With its BOM, if it has one. */
  read(file: string): string {
    return decoder.decode(this.readBytes(file));
  }

  /** The folder must exist. */
  write(file: string, data: string | Uint8Array): void {
    const before = this.peek(file);
    if (before?.kind === 'folder') throw diskError('EISDIR', 'open', file);
    this.#add(file, 'open', { bytes: toBytes(data), mode: before?.mode ?? 0o644, mtimeMs: Date.now() });
  }

  append(file: string, data: string | Uint8Array): void {
    if (this.peek(file) && this.isUnread(file)) return;
    const before = this.peek(file) || this.isUnread(file) ? this.readBytes(file) : new Uint8Array();
    const added = toBytes(data);
    const joined = new Uint8Array(before.length + added.length);
    joined.set(before);
    joined.set(added, before.length);
    this.write(file, joined);
  }

  mkdir(folder: string, { recursive = false } = {}): void {
    const before = this.peek(folder);
    if (before?.kind === 'folder' && recursive) return;
    if (before) throw diskError('EEXIST', 'mkdir', folder);
    const parent = path.dirname(normal(folder));
    if (recursive && !this.peek(parent)) this.mkdir(parent, { recursive });
    this.#add(folder, 'mkdir', { mode: 0o755, mtimeMs: Date.now() });
  }

  /** The names in a folder, sorted. */
  list(folder: string): string[] {
    if (this.#existing(folder, 'scandir').bytes) throw diskError('ENOTDIR', 'scandir', folder);
    const unread = this.#unreadFolderOf(`${folder}/*`);
    if (unread) this.watcher?.onUnread(normal(folder), unread);
    return this.names(folder);
  }

  /** Like `list`, but of an unread folder it gives what is known. */
  names(folder: string): string[] {
    const children = this.below(folder).filter((file) => path.dirname(file) === normal(folder));
    return children.map((file) => path.basename(file));
  }

  /** Like `below`, for a search whose result depends on what unread folders hold. */
  listAll(folder: string): string[] {
    const below = this.below(folder);
    for (const each of [folder, ...below])
      if (this.#unreadFolderOf(`${each}/*`) && this.peek(each)?.kind === 'folder') this.list(each);
    return below;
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
    if (entry.bytes && this.peek(target)?.kind === 'folder') throw diskError('EISDIR', 'rename', from);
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

  #contents({ bytes = new Uint8Array(), unread }: Entry): Uint8Array {
    if (unread) this.watcher?.onUnread(unread);
    return bytes;
  }

  #unreadFolderOf(file: string): string | undefined {
    if (!this.watcher) return undefined;
    const above = foldersAbove(normal(file)).map((folder) => this.#entries.get(folder));
    return above.find((entry) => entry?.unread && !entry.bytes)?.unread;
  }

  #find(file: string): Entry | undefined {
    const entry = this.#entries.get(normal(file));
    if (entry) return entry;
    const folder = this.#unreadFolderOf(file);
    if (folder) this.watcher?.onUnread(normal(file), folder);
    else this.watcher?.onAbsent(normal(file));
  }

  #existing(file: string, syscall: string): Entry {
    const entry = this.#find(file);
    if (!entry) throw diskError('ENOENT', syscall, file);
    return entry;
  }

  #add(file: string, syscall: string, entry: Entry): void {
    const parent = this.stat(path.dirname(normal(file)));
    if (parent?.kind !== 'folder') throw diskError(parent ? 'ENOTDIR' : 'ENOENT', syscall, file);
    this.#entries.set(normal(file), entry);
  }
}
